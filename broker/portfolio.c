#include "broker/portfolio.h"

#include "base/log.h"
#include "base/machine.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/time.h"
#include "store/audits.h"
#include "store/bars.h"
#include "store/books.h"
#include "store/ingest.h"
#include "store/players.h"

#include <inttypes.h>

enum {
    QUEUE_RUNS_MAX = 64, /* The rest wait their turn. */
    LOCK_WAIT_MS = 3000, /* For the server to notice that a killed owner has gone. */
};

typedef struct OwnedRun {
    struct OwnedRun *next;
    Claim claim;
    bool locked;
    Job *job; /* NULL until it is served. */
    int64_t item_count;
    int priority;
    char *waiting;
} OwnedRun;

struct Portfolio {
    Db *db;
    Venue venue;
    const Kind *const *kinds;
    Mailbox *to_loop;
    OwnedRun *runs;
    bool leads;   /* Holds the standing broker's lock. */
    bool deposed; /* Has lost that lock, and a run or the database with it. */
    bool has_met_rival;
    enum { ROLE_UNKNOWN, ROLE_SERVING, ROLE_STANDBY } role;
};

Portfolio *portfolio_new(Db *db, Venue venue, const Kind *const *kinds, Mailbox *to_loop) {
    Portfolio *portfolio = memory_new(1, sizeof *portfolio);
    *portfolio = (Portfolio){.db = db, .venue = venue, .kinds = kinds, .to_loop = to_loop};
    return portfolio;
}

static void forget(Portfolio *portfolio, OwnedRun *run) {
    OwnedRun **link = &portfolio->runs;
    while (*link && *link != run) link = &(*link)->next;
    *link = run->next;
    job_free(run->job);
    free(run->waiting);
    free(run);
}

void portfolio_free(Portfolio *portfolio) {
    if (!portfolio) return;
    while (portfolio->runs) forget(portfolio, portfolio->runs);
    free(portfolio);
}

static void tell(const Portfolio *portfolio, const Memo *memo) {
    mailbox_post(portfolio->to_loop, memo);
    wakeup_raise(mailbox_bell(portfolio->to_loop));
}

static OwnedRun *find_by_id(const Portfolio *portfolio, int64_t run_id) {
    OwnedRun *run = portfolio->runs;
    while (run && run->claim.run_id != run_id) run = run->next;
    return run;
}

static OwnedRun *find(const Portfolio *portfolio, Claim claim) {
    OwnedRun *run = find_by_id(portfolio, claim.run_id);
    return run && claim_equals(run->claim, claim) ? run : NULL;
}

static bool end(Portfolio *portfolio, OwnedRun *run, const char *how, Error *err) {
    log_event("run %" PRId64 " %s", run->claim.run_id, how);
    bool unlocked = !run->locked || claim_unlock(portfolio->db, run->claim.run_id, err);
    tell(portfolio, &(Memo){.type = MEMO_ENDED, .claim = run->claim});
    forget(portfolio, run);
    return unlocked;
}

bool portfolio_fail(Portfolio *portfolio, Claim claim, const char *text, Error *err) {
    OwnedRun *run = find(portfolio, claim);
    if (!run) return true;
    /* A message that was cut short may end in half a character, which the server would refuse. */
    char *how = memory_format("failed: %.*s", (int)text_valid_length(text, strlen(text)), text);
    bool failed = claim_give_up(portfolio->db, claim, RUN_FAILED, how + strlen("failed: "), err) &&
                  end(portfolio, run, how, err);
    free(how);
    return failed;
}

/* After an error with a run. A full disk or a lost server may mend itself; anything else would
 * only come again, and must not hold up the other runs. */
static bool retry_or_fail(Portfolio *portfolio, Claim claim, Error *err) {
    static const char *const passing[] = {"08", "25", "40", "53", "55", "57", "58"};
    if (!db_is_connected(portfolio->db)) return false;
    for (size_t i = 0; i < COUNT_OF(passing); i++)
        if (strncmp(db_error_state(portfolio->db), passing[i], 2) == 0) return false;
    const Error cause = *err;
    return portfolio_fail(portfolio, claim, cause.text, err);
}

/* Hands the run, as the database now has it, to the socket loop. Takes `claimed->stored`. */
static bool serve(Portfolio *portfolio, OwnedRun *run, ClaimedRun *claimed, Error *err) {
    ServedRun *served = memory_new(1, sizeof *served);
    *served =
        (ServedRun){.claim = run->claim,
                    .stored = claimed->stored,
                    .job = run_read_job(portfolio->db, run->claim.run_id, portfolio->kinds, err)};
    if (served->job && claimed->book_id)
        served->deck = books_load_deck(portfolio->db, claimed->book_id, served->job, err);
    if (served->job && (served->deck || !claimed->book_id))
        served->builds = players_load_builds(portfolio->db, run->claim.run_id, served->job, err);
    if (served->builds) served->barred = bars_load(portfolio->db, run->claim.run_id, err);
    if (served->barred) served->spool = spool_load(portfolio->db, served->job, err);
    if (!served->spool) {
        served_run_free(served);
        return retry_or_fail(portfolio, run->claim, err);
    }
    /* The size comes from the job that was read, in case the run has just been extended again. */
    RunSize size = served->job->kind->size(served->job);
    run->item_count = size.items;
    run->priority = claimed->priority;
    bool repeatable = job_is_repeatable(served->job);
    served->terms = (RunTerms){.run = run->claim.token,
                               .priority = run->priority,
                               .item_count = run->item_count,
                               .analysis_count = size.items - size.games,
                               .repeatable = repeatable,
                               .keeps_pairs = !repeatable,
                               .job = served->job};
    served->declines = memory_new((size_t)served->job->player_count + 1, sizeof *served->declines);
    served->job_json = job_to_json(served->job);
    job_free(run->job);
    run->job = job_copy(served->job, portfolio->kinds, err);
    REQUIRE(run->job);
    log_event("run %" PRId64 " (%s): %" PRId64 " of %" PRId64 " to play", run->claim.run_id,
              run->job->name, run->item_count - served->stored.size, run->item_count);
    tell(portfolio, &(Memo){.type = MEMO_RUN, .claim = run->claim, .run = served});
    return true;
}

/* Workers are answered only once the runs are known, or they would be told to drop their games. */
static void announce_role(Portfolio *portfolio) {
    if (portfolio->leads) portfolio->deposed = false;
    bool serving = portfolio->leads || (portfolio->runs && !portfolio->deposed);
    if (portfolio->role == (serving ? ROLE_SERVING : ROLE_STANDBY)) return;
    portfolio->role = serving ? ROLE_SERVING : ROLE_STANDBY;
    log_event("%s", serving ? "serving the queue"
                            : "another broker is serving this database; standing by");
    tell(portfolio, &(Memo){.type = MEMO_SERVING, .serving = serving});
}

/* The epoch has moved on. If that was an order's doing, such as a bar, the run is still ours, and
 * is served afresh at the next review. */
static bool renew_or_end(Portfolio *portfolio, OwnedRun *run, Error *err) {
    char owner[MACHINE_NAME_SIZE];
    Claim renewed = run->claim;
    if (run->locked && !claim_renew(portfolio->db, &renewed, machine_process_name(owner), err))
        return false;
    /* Workers are sent on first, or they would drop the games that our successor wants. */
    if (portfolio->venue == VENUE_QUEUE && !portfolio->leads) {
        portfolio->deposed = true;
        announce_role(portfolio);
    }
    if (!run->locked || !renewed.epoch)
        return end(portfolio, run, "is no longer this broker's", err);
    run->claim = renewed;
    job_free(run->job);
    run->job = NULL;
    return true;
}

static bool review_run(Portfolio *portfolio, OwnedRun *run, Error *err) {
    /* After a reconnection our old session may have the lock for a while yet. The epoch is what
     * makes writing safe, so the run goes on meanwhile. */
    bool may_lock = portfolio->venue == VENUE_HERE || portfolio->leads;
    if (!run->locked && may_lock &&
        !claim_lock(portfolio->db, run->claim.run_id, &run->locked, err))
        return false;
    ClaimedRun claimed;
    if (!claim_check(portfolio->db, run->claim, &claimed, err)) return false;
    if (!claimed.held) return renew_or_end(portfolio, run, err);
    if (!run->job || claimed.item_count > run->item_count || claimed.priority != run->priority)
        return serve(portfolio, run, &claimed, err);
    range_set_free(&claimed.stored);
    return true;
}

/* With the run's lock held, which is given back if the run cannot be taken. */
static bool take(Portfolio *portfolio, int64_t run_id, Error *err) {
    char owner[MACHINE_NAME_SIZE];
    Claim claim = {0};
    bool asked = claim_take(portfolio->db, run_id, portfolio->venue, machine_process_name(owner),
                            &claim, err);
    if (!claim.epoch)
        return claim_unlock(portfolio->db, run_id, asked ? err : &(Error){0}) && asked;
    OwnedRun *run = memory_new(1, sizeof *run);
    *run = (OwnedRun){.next = portfolio->runs, .claim = claim, .locked = true};
    portfolio->runs = run;
    return review_run(portfolio, run, err);
}

bool portfolio_claim_here(Portfolio *portfolio, int64_t run_id, Error *err) {
    bool locked = false;
    for (int64_t deadline_ms = time_now_ms() + LOCK_WAIT_MS;; time_sleep_ms(20)) {
        if (!claim_lock(portfolio->db, run_id, &locked, err)) return false;
        if (locked) break;
        if (time_now_ms() >= deadline_ms)
            return error_failed(err,
                                "run %" PRId64 " is already being played; `arbiter wait %" PRId64
                                "` follows it",
                                run_id, run_id);
    }
    if (!take(portfolio, run_id, err)) return false;
    tell(portfolio, &(Memo){.type = MEMO_SERVING, .serving = true});
    return true;
}

void portfolio_forget_locks(Portfolio *portfolio) {
    portfolio->leads = false;
    for (OwnedRun *run = portfolio->runs; run; run = run->next) run->locked = false;
}

void portfolio_stand_down(Portfolio *portfolio) {
    if (!portfolio->has_met_rival || portfolio->role != ROLE_SERVING) return;
    portfolio->deposed = true;
    portfolio->role = ROLE_STANDBY;
    log_warning("another broker may have taken over; sending the workers on and standing by");
    tell(portfolio, &(Memo){.type = MEMO_SERVING, .serving = false});
}

static bool take_queued_runs(Portfolio *portfolio, Error *err) {
    Rows *queue = claim_list_queue(portfolio->db, QUEUE_RUNS_MAX, err);
    bool taken = queue != NULL;
    for (int i = 0; taken && i < rows_count(queue); i++) {
        int64_t run_id = rows_integer(queue, i, 0);
        bool locked = false;
        if (find_by_id(portfolio, run_id)) continue;
        taken = claim_lock(portfolio->db, run_id, &locked, err) &&
                (!locked || take(portfolio, run_id, err));
    }
    rows_free(queue);
    return taken;
}

bool portfolio_review(Portfolio *portfolio, Error *err) {
    bool standing = portfolio->venue == VENUE_QUEUE, has_rival = false;
    if (standing && !claim_find_rival(portfolio->db, &has_rival, err)) return false;
    if (has_rival) portfolio->has_met_rival = true;
    if (standing && !portfolio->leads &&
        !claim_lock(portfolio->db, CLAIM_QUEUE, &portfolio->leads, err))
        return false;
    for (OwnedRun *run = portfolio->runs, *next = NULL; run; run = next) {
        next = run->next;
        if (!review_run(portfolio, run, err)) return false;
    }
    if (portfolio->leads && !take_queued_runs(portfolio, err)) return false;
    if (standing) announce_role(portfolio);
    return true;
}

bool portfolio_store(Portfolio *portfolio, Claim claim, const GameRow *rows, size_t count,
                     const TrialFigures *trial, Error *err) {
    OwnedRun *run = find(portfolio, claim);
    if (!run) return true;
    IngestStatus status = ingest_games(portfolio->db, claim, run->job, rows, count, trial, err);
    if (status == INGEST_FAILED) return retry_or_fail(portfolio, claim, err);
    if (status == INGEST_DISOWNED) return renew_or_end(portfolio, run, err);
    Memo stored = {.type = MEMO_STORED, .claim = claim, .items = {0}};
    for (size_t i = 0; i < count; i++) range_set_add(&stored.items, range_of(rows[i].item.number));
    tell(portfolio, &stored);
    return status != INGEST_FINISHED || end(portfolio, run, "finished", err);
}

bool portfolio_audit(Portfolio *portfolio, Claim claim, const GameRow *second, Error *err) {
    return audits_compare(portfolio->db, claim, second, err) ||
           retry_or_fail(portfolio, claim, err);
}

bool portfolio_set_waiting(Portfolio *portfolio, Claim claim, const char *text, Error *err) {
    OwnedRun *run = find(portfolio, claim);
    if (!run || strcmp(text, run->waiting ? run->waiting : "") == 0) return true;
    if (!claim_set_message(portfolio->db, claim, text, err)) return false;
    free(run->waiting);
    run->waiting = memory_text(text);
    return true;
}

bool portfolio_release(Portfolio *portfolio, Error *err) {
    RunState state = portfolio->venue == VENUE_HERE ? RUN_PAUSED : RUN_QUEUED;
    while (portfolio->runs)
        if (!claim_give_up(portfolio->db, portfolio->runs->claim, state, NULL, err) ||
            !end(portfolio, portfolio->runs, "is left for another broker", err))
            return false;
    return true;
}
