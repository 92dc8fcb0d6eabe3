#include "broker/clerk.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/thread.h"
#include "base/time.h"
#include "broker/portfolio.h"
#include "store/bars.h"
#include "store/workers.h"

#include <inttypes.h>

enum {
    COMMIT_EVERY_MS = 50, /* A commit costs as much as a hundred games. */
    REVIEW_EVERY_MS = 1000,
    RETRY_EVERY_MS = 250,
    COMPLAIN_EVERY_MS = 15000,
    DATABASE_DEADLINE_MS = 30000,
    BEHIND_BYTES = 4 * 1024 * 1024,
};

struct Clerk {
    Db *db;
    Portfolio *portfolio;
    Mailbox *inbox;
    Mailbox *outbox;
    pthread_t thread;
    bool started;
    atomic_bool closing;
    atomic_size_t waiting_bytes;
    pthread_mutex_t figures_lock;
    ClerkFigures figures;

    /* The thread's own. */
    Memo *memos; /* Not yet dealt with, oldest first. */
    bool session_ready;
    int64_t review_ms;
    int64_t complained_ms; /* 0 while all is well. */
};

Clerk *clerk_open(const char *db_url, Venue venue, const Kind *const *kinds, Error *err) {
    Db *db = db_open(db_url, err);
    if (!db) return NULL;
    db_set_deadline(db, DATABASE_DEADLINE_MS);
    Clerk *clerk = memory_new(1, sizeof *clerk);
    clerk->db = db;
    pthread_mutex_init(&clerk->figures_lock, NULL);
    clerk->inbox = mailbox_new();
    clerk->outbox = mailbox_new();
    clerk->portfolio = portfolio_new(db, venue, kinds, clerk->outbox);
    return clerk;
}

static bool ready_session(Clerk *clerk, Error *err) {
    if (!db_is_connected(clerk->db)) {
        clerk->session_ready = false;
        clerk->review_ms = 0;
        portfolio_forget_locks(clerk->portfolio);
        if (!db_reconnect(clerk->db, err)) return false;
    }
    if (!clerk->session_ready) clerk->session_ready = claim_prepare_session(clerk->db, err);
    return clerk->session_ready;
}

bool clerk_claim(Clerk *clerk, int64_t run_id, Error *err) {
    return ready_session(clerk, err) && portfolio_claim_here(clerk->portfolio, run_id, err);
}

static bool carries_game(const Memo *memo) {
    return memo->type == MEMO_GAME || memo->type == MEMO_AUDIT;
}

/* Unlinks the memo that `link` points to. */
static void discard(Clerk *clerk, Memo **link) {
    Memo *memo = *link;
    *link = memo->next;
    if (carries_game(memo)) clerk->waiting_bytes -= memo->game.size;
    memo_free(memo);
}

static bool is_game_of(const Memo *memo, Claim claim) {
    return memo->type == MEMO_GAME && claim_equals(memo->claim, claim);
}

static void note_commit(Clerk *clerk, Claim claim, size_t count, int64_t duration_us) {
    log_debug("run %" PRId64 ": a batch of %zu took %.1f ms to store", claim.run_id, count,
              (double)duration_us / 1000);
    pthread_mutex_lock(&clerk->figures_lock);
    commit_times_add(&clerk->figures.commits, duration_us);
    pthread_mutex_unlock(&clerk->figures_lock);
}

/* Commits all the waiting games of one run. */
static bool store_games(Clerk *clerk, Claim claim, Error *err) {
    GameRow *rows = NULL;
    size_t count = 0, capacity = 0;
    for (const Memo *memo = clerk->memos; memo; memo = memo->next) {
        if (!is_game_of(memo, claim)) continue;
        rows = memory_reserve(rows, &capacity, count + 1, sizeof *rows);
        rows[count++] = memo->game.row;
    }
    int64_t began_us = time_now_us();
    bool stored = portfolio_store(clerk->portfolio, claim, rows, count, NULL, err);
    if (stored) note_commit(clerk, claim, count, time_now_us() - began_us);
    free(rows);
    for (Memo **link = &clerk->memos; stored && *link;) {
        if (is_game_of(*link, claim))
            discard(clerk, link);
        else
            link = &(*link)->next;
    }
    return stored;
}

static bool store_trial(Clerk *clerk, Claim claim, const PlayedTrial *trial, Error *err) {
    GameRow *rows = memory_new(trial->game_count, sizeof *rows);
    for (size_t i = 0; i < trial->game_count; i++) rows[i] = trial->games[i].row;
    int64_t began_us = time_now_us();
    bool stored =
        portfolio_store(clerk->portfolio, claim, rows, trial->game_count, &trial->figures, err);
    if (stored) note_commit(clerk, claim, trial->game_count, time_now_us() - began_us);
    free(rows);
    return stored;
}

/* Only for show, so a refusal must not keep games from being stored. */
static bool show_games(Clerk *clerk, const Memo *memo, Error *err) {
    if (live_games_write(clerk->db, memo->claim, &memo->live, err)) return true;
    log_debug("run %" PRId64 ": its games in play are not shown: %s", memo->claim.run_id,
              err->text);
    return db_is_connected(clerk->db);
}

static bool handle_first_memo(Clerk *clerk, Error *err) {
    const Memo *memo = clerk->memos;
    Portfolio *portfolio = clerk->portfolio;
    bool handled = false;
    switch (memo->type) {
    case MEMO_GAME: return store_games(clerk, memo->claim, err);
    case MEMO_TRIAL: handled = store_trial(clerk, memo->claim, memo->trial, err); break;
    case MEMO_AUDIT: handled = portfolio_audit(portfolio, memo->claim, &memo->game.row, err); break;
    case MEMO_REFUSAL:
        handled = bars_note_refusal(clerk->db, memo->claim, memo->refusal.worker,
                                    memo->refusal.reason, err);
        break;
    case MEMO_SEEN: handled = workers_note_seen(clerk->db, memo->workers, err); break;
    case MEMO_LIVE: handled = show_games(clerk, memo, err); break;
    case MEMO_FAIL: handled = portfolio_fail(portfolio, memo->claim, memo->text, err); break;
    default: handled = portfolio_set_waiting(portfolio, memo->claim, memo->text, err);
    }
    if (handled) discard(clerk, &clerk->memos);
    return handled;
}

static bool work(Clerk *clerk, Error *err) {
    if (!ready_session(clerk, err)) return false;
    if (time_now_ms() >= clerk->review_ms) {
        if (!portfolio_review(clerk->portfolio, err)) return false;
        clerk->review_ms = time_now_ms() + REVIEW_EVERY_MS;
    }
    while (clerk->memos)
        if (!handle_first_memo(clerk, err)) return false;
    return true;
}

static void collect(Clerk *clerk) {
    Memo **link = &clerk->memos;
    while (*link) {
        /* These come again every second, and would pile up while the database is away. */
        if ((*link)->type == MEMO_SEEN || (*link)->type == MEMO_WAITING ||
            (*link)->type == MEMO_LIVE)
            discard(clerk, link);
        else
            link = &(*link)->next;
    }
    *link = mailbox_collect(clerk->inbox);
}

static void report_trouble(Clerk *clerk, const Error *trouble) {
    int64_t now_ms = time_now_ms();
    pthread_mutex_lock(&clerk->figures_lock);
    figures_set_text(clerk->figures.trouble, trouble ? trouble->text : "");
    if (!trouble) clerk->figures.answered_ms = now_ms;
    pthread_mutex_unlock(&clerk->figures_lock);
    if (!trouble) {
        if (clerk->complained_ms) log_notice("the database is working again");
        clerk->complained_ms = 0;
    } else if (!clerk->complained_ms || now_ms - clerk->complained_ms >= COMPLAIN_EVERY_MS) {
        log_warning("%s\nfinished games are kept until they can be stored", trouble->text);
        clerk->complained_ms = now_ms;
    }
}

/* Only the clerk's thread writes the figures, so it needs no lock to read them. */
static bool is_cut_off(const Clerk *clerk) {
    return !db_is_connected(clerk->db) &&
           time_now_ms() - clerk->figures.answered_ms >= CLAIM_SILENCE_MS;
}

static void *run_clerk(void *argument) {
    Clerk *clerk = argument;
    Wakeup bell = mailbox_bell(clerk->inbox);
    for (;;) {
        collect(clerk);
        if (clerk->closing) return NULL;
        Error err = {0};
        bool worked = work(clerk, &err);
        report_trouble(clerk, worked ? NULL : &err);
        if (is_cut_off(clerk)) portfolio_stand_down(clerk->portfolio);
        if (!worked)
            time_sleep_ms(RETRY_EVERY_MS);
        else if (db_await_notification(clerk->db, bell.fd, COMMIT_EVERY_MS))
            clerk->review_ms = 0;
    }
}

bool clerk_start(Clerk *clerk, Error *err) {
    return clerk->started = thread_start(&clerk->thread, "clerk", run_clerk, clerk, err);
}

static void wind_up(Clerk *clerk) {
    Error err = {0};
    collect(clerk);
    bool stored = ready_session(clerk, &err);
    while (stored && clerk->memos) stored = handle_first_memo(clerk, &err);
    if (!stored || !portfolio_release(clerk->portfolio, &err))
        log_warning("%s\ngames that were not stored will be played again", err.text);
}

void clerk_close(Clerk *clerk) {
    if (!clerk) return;
    clerk->closing = true;
    clerk_hurry(clerk);
    if (clerk->started) pthread_join(clerk->thread, NULL);
    wind_up(clerk);
    while (clerk->memos) discard(clerk, &clerk->memos);
    portfolio_free(clerk->portfolio);
    mailbox_free(clerk->outbox);
    mailbox_free(clerk->inbox);
    db_close(clerk->db);
    pthread_mutex_destroy(&clerk->figures_lock);
    free(clerk);
}

void clerk_post(Clerk *clerk, const Memo *memo) {
    if (carries_game(memo)) clerk->waiting_bytes += memo->game.size;
    mailbox_post(clerk->inbox, memo);
}

void clerk_hurry(Clerk *clerk) { wakeup_raise(mailbox_bell(clerk->inbox)); }

bool clerk_is_behind(const Clerk *clerk) { return clerk->waiting_bytes > BEHIND_BYTES; }

Mailbox *clerk_outbox(Clerk *clerk) { return clerk->outbox; }

ClerkFigures clerk_figures(Clerk *clerk) {
    pthread_mutex_lock(&clerk->figures_lock);
    ClerkFigures figures = clerk->figures;
    pthread_mutex_unlock(&clerk->figures_lock);
    figures.waiting_bytes = (int64_t)clerk->waiting_bytes;
    return figures;
}
