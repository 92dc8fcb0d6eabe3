#include "broker/rig.h"

#include "base/log.h"
#include "base/memory.h"
#include "broker/reservations.h"

#include <inttypes.h>

typedef enum { RIG_IDLE, RIG_DRAINING, RIG_PLAYING, RIG_STORING } Phase;

struct Rig {
    Outlet *outlet;
    Workforce workforce;
    Scheduler *scheduler;
    const Roster *roster;
    Phase phase;
    int64_t rests_until_ms; /* Other runs' turn. */

    /* Unless it is idle. */
    Claim claim;
    Range items;
    WorkerId *crew; /* Reserved, and in order of name. */
    int crew_count;
    Attempt *attempt; /* While it is playing. */
    bool is_warm_up;
};

Rig *rig_new(Outlet *outlet, Workforce workforce, Scheduler *scheduler, const Roster *roster) {
    Rig *rig = memory_new(1, sizeof *rig);
    *rig =
        (Rig){.outlet = outlet, .workforce = workforce, .scheduler = scheduler, .roster = roster};
    return rig;
}

/* `run` is NULL if it is no longer served. */
static void release(Rig *rig, ServedRun *run) {
    attempt_free(rig->attempt, run);
    rig->attempt = NULL;
    for (int i = 0; i < rig->crew_count; i++) reservation_end(rig->scheduler, rig->crew[i]);
    free(rig->crew);
    rig->crew = NULL;
    rig->crew_count = 0;
    rig->phase = RIG_IDLE;
}

void rig_free(Rig *rig) {
    if (rig) release(rig, NULL);
    free(rig);
}

Attempt *rig_attempt(const Rig *rig, RunToken token) {
    return rig->attempt && attempt_token(rig->attempt) == token ? rig->attempt : NULL;
}

RunToken rig_run_of(const Rig *rig, RunToken token) {
    return rig_attempt(rig, token) ? rig->claim.token : token;
}

void rig_hello(Rig *rig, const Peer *peer, const Hello *hello, int64_t now_ms) {
    Hello rest = *hello;
    Holding *others = NULL;
    if (rig->attempt) {
        const Holding *own = NULL;
        rest.holdings = others = memory_new(hello->holding_count + 1, sizeof *others);
        rest.holding_count = 0;
        for (size_t i = 0; i < hello->holding_count; i++) {
            if (rig_attempt(rig, hello->holdings[i].run))
                own = &hello->holdings[i];
            else
                others[rest.holding_count++] = hello->holdings[i];
        }
        attempt_hello(rig->attempt, peer, own, now_ms);
    }
    scheduler_hello(rig->scheduler, peer->id, &rest, now_ms);
    free(others);
}

static int stage_of(const ServedRun *run, int64_t item) {
    return run->job->kind->plan(run->job, item).stage;
}

static TrialTerms terms_of(const ServedRun *run, int64_t item) {
    return run->job->kind->trial(run->job, stage_of(run, item));
}

static int64_t next_item(const Rig *rig, const ServedRun *run) {
    return scheduler_first_missing(rig->scheduler, run->terms.run);
}

/* Takes `text`. */
static void fail(Rig *rig, ServedRun *run, char *text) {
    run->trials.has_failed = true;
    rig->outlet->post(rig->outlet, &(Memo){.type = MEMO_FAIL, .claim = run->claim, .text = text});
    rig->outlet->hurry(rig->outlet);
}

static void say_waiting(ServedRun *run, const char *reason) {
    figures_set_text(run->trials.waiting, reason);
}

/* Choosing. */

/* Before any game is played, rather than when that trial is reached. */
static bool suits_one_worker(Rig *rig, ServedRun *run) {
    for (int64_t item = next_item(rig, run); item <= run->terms.item_count;
         item = served_run_stage_end(run, item) + 1) {
        int wanted = terms_of(run, item).workers;
        if (wanted <= 1) continue;
        fail(rig, run,
             memory_format("it needs %d workers, and only this command's own can take part; resume "
                           "it with --listen so that others can join, or with --detach",
                           wanted));
        return false;
    }
    return true;
}

static int compare_names(const void *a, const void *b) {
    const Peer *x = *(const Peer *const *)a, *y = *(const Peer *const *)b;
    int order = strcmp(x->name, y->name);
    return order ? order : (x->id > y->id) - (x->id < y->id);
}

static bool is_able(const Rig *rig, const ServedRun *run, WorkerId worker) {
    return reservation_suits(rig->scheduler, worker, run->terms.run);
}

static void reserve_crew(Rig *rig, const ServedRun *run, int count) {
    const Peer **able = memory_new(rig->roster->count, sizeof(Peer *));
    size_t able_count = 0;
    for (size_t i = 0; i < rig->roster->count; i++)
        if (is_able(rig, run, rig->roster->peers[i]->id))
            able[able_count++] = rig->roster->peers[i];
    qsort(able, able_count, sizeof(Peer *), compare_names);
    rig->crew = memory_new((size_t)count, sizeof *rig->crew);
    rig->crew_count = count;
    for (int i = 0; i < count; i++) reservation_make(rig->scheduler, rig->crew[i] = able[i]->id);
    free(able);
}

static void explain_shortage(Rig *rig, ServedRun *run, int wanted, int able) {
    const char *decline = NULL;
    for (int i = 0; (size_t)able < rig->roster->count && i <= run->job->player_count; i++)
        if (!decline) decline = run->declines[i];
    if (decline && rig->workforce == WORKERS_OWN) {
        fail(rig, run, memory_format("no worker can play it (%s)", decline));
        return;
    }
    char *reason = wanted == 1 ? memory_text("waiting for a worker")
                               : memory_format("waiting for %d workers; it has %d", wanted, able);
    char *whole = decline ? memory_format("%s (%s)", reason, decline) : memory_text(reason);
    say_waiting(run, whole);
    free(whole);
    free(reason);
}

/* How many workers the run's next trial should take now; or 0, and the run says why. */
static int crew_size(Rig *rig, ServedRun *run, int64_t now_ms) {
    TrialLog *log = &run->trials;
    int able = 0;
    for (size_t i = 0; i < rig->roster->count; i++)
        able += is_able(rig, run, rig->roster->peers[i]->id);
    int wanted = terms_of(run, next_item(rig, run)).workers;
    if (!wanted) {
        if (able >= log->all_count) log->complete_ms = now_ms;
        if (able && now_ms - log->complete_ms >= RIG_REPLACE_MS) {
            log_warning("run %" PRId64 " goes on with %d of its %d workers", run->claim.run_id,
                        able, log->all_count);
            log->all_count = able;
        }
        wanted = log->all_count ? log->all_count : able ? able : 1;
    }
    if (able < wanted) {
        explain_shortage(rig, run, wanted, able);
        return 0;
    }
    say_waiting(run, "");
    if (!log->gathered_ms)
        log->gathered_ms = now_ms + (rig->workforce == WORKERS_ANY ? RIG_GATHER_MS : 0);
    return now_ms >= log->gathered_ms ? wanted : 0;
}

static bool has_trial_due(Rig *rig, ServedRun *run, int64_t now_ms) {
    if (!run->job->kind->trial || run->trials.has_failed || now_ms < run->terms.opens_ms ||
        next_item(rig, run) > run->terms.item_count)
        return false;
    if (rig->workforce == WORKERS_OWN && !run->trials.gathered_ms && !suits_one_worker(rig, run))
        return false;
    if (!crew_size(rig, run, now_ms)) return false;
    if (scheduler_is_outranked(rig->scheduler, run->terms.run))
        say_waiting(run, "waiting for a run of higher priority");
    else if (now_ms < rig->rests_until_ms &&
             reservation_has_rival(rig->scheduler, run->terms.priority))
        say_waiting(run, "waiting while other runs take their turn");
    return !*run->trials.waiting;
}

/* The higher priority; among equals, the one whose last trial is longer ago. */
static bool goes_before(const ServedRun *a, const ServedRun *b) {
    if (a->terms.priority != b->terms.priority) return a->terms.priority > b->terms.priority;
    return a->trials.began_ms < b->trials.began_ms;
}

static ServedRun *choose_trial(Rig *rig, ServedRun *runs, int64_t now_ms) {
    ServedRun *best = NULL;
    for (ServedRun *run = runs; run; run = run->next)
        if (has_trial_due(rig, run, now_ms) && (!best || goes_before(run, best))) best = run;
    if (!best) return NULL;
    for (ServedRun *run = runs; run; run = run->next)
        if (run != best && run->job->kind->trial && !*run->trials.waiting)
            say_waiting(run, "waiting while another run is measured");
    int64_t item = next_item(rig, best);
    rig->phase = RIG_DRAINING;
    rig->claim = best->claim;
    rig->items = (Range){served_run_stage_start(best, item), served_run_stage_end(best, item)};
    reserve_crew(rig, best, crew_size(rig, best, now_ms));
    if (!terms_of(best, item).workers) best->trials.all_count = rig->crew_count;
    return best;
}

/* Playing. */

/* One of the crew that has gone or declined the run's games; or NULL. */
static const WorkerId *find_dropout(const Rig *rig, const ServedRun *run) {
    for (int i = 0; i < rig->crew_count; i++)
        if (!is_able(rig, run, rig->crew[i])) return &rig->crew[i];
    return NULL;
}

/* How many items the crew should play and throw away first. */
static int64_t warm_up_size(const Rig *rig, const ServedRun *run) {
    int64_t count = terms_of(run, rig->items.first).warm_up_items;
    bool is_needed = false;
    for (int i = 0; i < rig->crew_count; i++)
        is_needed |= !reservation_is_warm(rig->scheduler, rig->crew[i], run->terms.run);
    if (!is_needed || !count) return 0;
    /* A worker that played none would fetch its engines while it was being timed. */
    if (count < rig->crew_count) count = rig->crew_count;
    return count < range_size(rig->items) ? count : range_size(rig->items);
}

static void await_drain(Rig *rig, ServedRun *run, int64_t now_ms) {
    if (find_dropout(rig, run)) {
        release(rig, run);
        return;
    }
    say_waiting(run, "waiting for other runs' games to end");
    for (int i = 0; i < rig->crew_count; i++)
        if (!reservation_is_clear(rig->scheduler, rig->crew[i])) return;
    say_waiting(run, "");
    AttemptTerms terms = {rig->items, terms_of(run, rig->items.first).concurrency, rig->crew,
                          rig->crew_count};
    int64_t warm_up = warm_up_size(rig, run);
    rig->is_warm_up = warm_up > 0;
    if (warm_up) terms.items.last = terms.items.first + warm_up - 1;
    rig->attempt = attempt_new(rig->outlet, rig->roster, &terms, now_ms);
    rig->phase = RIG_PLAYING;
    run->trials.attempts++;
    run->trials.began_ms = now_ms;
}

/* Other runs then have the workers for as long as the trial had them. */
static void end_turn(Rig *rig, ServedRun *run, int64_t now_ms) {
    rig->rests_until_ms = now_ms + (now_ms - run->trials.began_ms);
    run->trials.complete_ms = now_ms;
    release(rig, run);
}

static void give_up_attempt(Rig *rig, ServedRun *run, const char *cause, int64_t now_ms) {
    const Item first = run->job->kind->plan(run->job, rig->items.first);
    char *trial = memory_format("the measurement of games %lld to %lld", item_ordinal(&first),
                                item_ordinal(&first) + range_size(rig->items) - 1);
    if (run->trials.attempts >= TRIAL_ATTEMPTS_MAX)
        fail(rig, run,
             memory_format("%s was disturbed %d times; the last time, %s", trial,
                           run->trials.attempts, cause));
    else
        log_warning("run %" PRId64 ": %s will be made again: %s", run->claim.run_id, trial, cause);
    free(trial);
    end_turn(rig, run, now_ms);
}

static void end_warm_up(Rig *rig, ServedRun *run) {
    for (int i = 0; i < rig->crew_count; i++)
        reservation_note_warm(rig->scheduler, rig->crew[i], run->terms.run);
    attempt_free(rig->attempt, run);
    rig->attempt = NULL;
    rig->phase = RIG_DRAINING;
    run->trials.attempts--;
}

static void play_trial(Rig *rig, ServedRun *run, int64_t now_ms) {
    Error cause;
    AttemptStatus status = attempt_tick(rig->attempt, run, now_ms, &cause);
    const WorkerId *dropout = status == ATTEMPT_GOING ? find_dropout(rig, run) : NULL;
    const Peer *decliner = dropout ? roster_find(rig->roster, *dropout) : NULL;
    if (decliner) error_failed(&cause, "worker %s could not play its games", decliner->name);
    if (decliner || status == ATTEMPT_DISTURBED) {
        give_up_attempt(rig, run, cause.text, now_ms);
    } else if (status == ATTEMPT_DONE && rig->is_warm_up) {
        end_warm_up(rig, run);
        await_drain(rig, run, now_ms);
    } else if (status == ATTEMPT_DONE) {
        PlayedTrial *trial = attempt_take_trial(rig->attempt);
        trial->figures.attempts = run->trials.attempts;
        run->trials.attempts = 0;
        rig->outlet->post(rig->outlet,
                          &(Memo){.type = MEMO_TRIAL, .claim = run->claim, .trial = trial});
        rig->outlet->hurry(rig->outlet);
        end_turn(rig, run, now_ms);
        /* The commit would take time from the next trial on a machine that has both. */
        rig->phase = RIG_STORING;
    }
}

void rig_tick(Rig *rig, ServedRun *runs, Leasing leasing, int64_t now_ms) {
    ServedRun *run = runs;
    while (run && !claim_equals(run->claim, rig->claim)) run = run->next;
    if (!run || (rig->phase == RIG_STORING && next_item(rig, run) > rig->items.last))
        release(rig, run);
    if (rig->phase == RIG_IDLE && leasing == LEASING_OPEN) run = choose_trial(rig, runs, now_ms);
    if (!run) return;
    if (rig->phase == RIG_DRAINING) await_drain(rig, run, now_ms);
    if (rig->phase == RIG_PLAYING) play_trial(rig, run, now_ms);
}
