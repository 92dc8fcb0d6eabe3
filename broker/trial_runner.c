#include "broker/trial_runner.h"

#include "base/log.h"
#include "base/memory.h"
#include "broker/reservations.h"

#include <inttypes.h>

typedef enum { PHASE_IDLE, PHASE_DRAINING, PHASE_PLAYING, PHASE_STORING } Phase;

struct TrialRunner {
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

TrialRunner *trial_runner_new(Outlet *outlet, Workforce workforce, Scheduler *scheduler,
                              const Roster *roster) {
    TrialRunner *runner = memory_new(1, sizeof *runner);
    *runner = (TrialRunner){
        .outlet = outlet, .workforce = workforce, .scheduler = scheduler, .roster = roster};
    return runner;
}

/* `run` is NULL if it is no longer served. */
static void release(TrialRunner *runner, ServedRun *run) {
    attempt_free(runner->attempt, run);
    runner->attempt = NULL;
    for (int i = 0; i < runner->crew_count; i++)
        reservation_end(runner->scheduler, runner->crew[i]);
    free(runner->crew);
    runner->crew = NULL;
    runner->crew_count = 0;
    runner->phase = PHASE_IDLE;
}

void trial_runner_free(TrialRunner *runner) {
    if (runner) release(runner, NULL);
    free(runner);
}

Attempt *trial_runner_attempt(const TrialRunner *runner, RunToken token) {
    return runner->attempt && attempt_token(runner->attempt) == token ? runner->attempt : NULL;
}

RunToken trial_runner_run_of(const TrialRunner *runner, RunToken token) {
    return trial_runner_attempt(runner, token) ? runner->claim.token : token;
}

void trial_runner_hello(TrialRunner *runner, const Peer *peer, const Hello *hello, int64_t now_ms) {
    Hello rest = *hello;
    Holding *others = NULL;
    if (runner->attempt) {
        const Holding *own = NULL;
        rest.holdings = others = memory_new(hello->holding_count + 1, sizeof *others);
        rest.holding_count = 0;
        for (size_t i = 0; i < hello->holding_count; i++) {
            if (trial_runner_attempt(runner, hello->holdings[i].run))
                own = &hello->holdings[i];
            else
                others[rest.holding_count++] = hello->holdings[i];
        }
        attempt_hello(runner->attempt, peer, own, now_ms);
    }
    scheduler_hello(runner->scheduler, peer->id, &rest, now_ms);
    free(others);
}

static int stage_of(const ServedRun *run, int64_t item) {
    return run->job->kind->plan(run->job, item).stage;
}

static TrialTerms terms_of(const ServedRun *run, int64_t item) {
    return run->job->kind->trial(run->job, stage_of(run, item));
}

static int64_t next_item(const TrialRunner *runner, const ServedRun *run) {
    return scheduler_first_missing(runner->scheduler, run->terms.run);
}

/* Takes `text`. */
static void fail(TrialRunner *runner, ServedRun *run, char *text) {
    run->trials.has_failed = true;
    runner->outlet->post(runner->outlet,
                         &(Memo){.type = MEMO_FAIL, .claim = run->claim, .text = text});
    runner->outlet->hurry(runner->outlet);
}

static void say_waiting(ServedRun *run, const char *reason) {
    figures_set_text(run->trials.waiting, reason);
}

/* Choosing. */

/* Before any game is played, rather than when that trial is reached. */
static bool suits_one_worker(TrialRunner *runner, ServedRun *run) {
    for (int64_t item = next_item(runner, run); item <= run->terms.item_count;
         item = served_run_stage_end(run, item) + 1) {
        int wanted = terms_of(run, item).workers;
        if (wanted <= 1) continue;
        fail(runner, run,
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

static bool is_able(const TrialRunner *runner, const ServedRun *run, WorkerId worker) {
    return reservation_suits(runner->scheduler, worker, run->terms.run);
}

static void reserve_crew(TrialRunner *runner, const ServedRun *run, int count) {
    const Peer **able = memory_new(runner->roster->count, sizeof(Peer *));
    size_t able_count = 0;
    for (size_t i = 0; i < runner->roster->count; i++)
        if (is_able(runner, run, runner->roster->peers[i]->id))
            able[able_count++] = runner->roster->peers[i];
    qsort(able, able_count, sizeof(Peer *), compare_names);
    runner->crew = memory_new((size_t)count, sizeof *runner->crew);
    runner->crew_count = count;
    for (int i = 0; i < count; i++)
        reservation_make(runner->scheduler, runner->crew[i] = able[i]->id);
    free(able);
}

static void explain_shortage(TrialRunner *runner, ServedRun *run, int wanted, int able) {
    const char *decline = NULL;
    for (int i = 0; (size_t)able < runner->roster->count && i <= run->job->player_count; i++)
        if (!decline) decline = run->declines[i];
    if (decline && runner->workforce == WORKERS_OWN) {
        fail(runner, run, memory_format("no worker can play it (%s)", decline));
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
static int crew_size(TrialRunner *runner, ServedRun *run, int64_t now_ms) {
    TrialLog *log = &run->trials;
    int able = 0;
    for (size_t i = 0; i < runner->roster->count; i++)
        able += is_able(runner, run, runner->roster->peers[i]->id);
    int wanted = terms_of(run, next_item(runner, run)).workers;
    if (!wanted) {
        if (able >= log->all_count) log->complete_ms = now_ms;
        if (able && now_ms - log->complete_ms >= TRIAL_REPLACE_MS) {
            log_warning("run %" PRId64 " goes on with %d of its %d workers", run->claim.run_id,
                        able, log->all_count);
            log->all_count = able;
        }
        wanted = log->all_count ? log->all_count : able ? able : 1;
    }
    if (able < wanted) {
        explain_shortage(runner, run, wanted, able);
        return 0;
    }
    say_waiting(run, "");
    if (!log->gathered_ms)
        log->gathered_ms = now_ms + (runner->workforce == WORKERS_ANY ? TRIAL_GATHER_MS : 0);
    return now_ms >= log->gathered_ms ? wanted : 0;
}

static bool has_trial_due(TrialRunner *runner, ServedRun *run, int64_t now_ms) {
    if (!run->job->kind->trial || run->trials.has_failed || now_ms < run->terms.opens_ms ||
        next_item(runner, run) > run->terms.item_count)
        return false;
    if (runner->workforce == WORKERS_OWN && !run->trials.gathered_ms &&
        !suits_one_worker(runner, run))
        return false;
    if (!crew_size(runner, run, now_ms)) return false;
    if (scheduler_is_outranked(runner->scheduler, run->terms.run))
        say_waiting(run, "waiting for a run of higher priority");
    else if (now_ms < runner->rests_until_ms &&
             reservation_has_rival(runner->scheduler, run->terms.priority))
        say_waiting(run, "waiting while other runs take their turn");
    return !*run->trials.waiting;
}

/* The higher priority; among equals, the one whose last trial is longer ago. */
static bool goes_before(const ServedRun *a, const ServedRun *b) {
    if (a->terms.priority != b->terms.priority) return a->terms.priority > b->terms.priority;
    return a->trials.began_ms < b->trials.began_ms;
}

static ServedRun *choose_trial(TrialRunner *runner, ServedRun *runs, int64_t now_ms) {
    ServedRun *best = NULL;
    for (ServedRun *run = runs; run; run = run->next)
        if (has_trial_due(runner, run, now_ms) && (!best || goes_before(run, best))) best = run;
    if (!best) return NULL;
    for (ServedRun *run = runs; run; run = run->next)
        if (run != best && run->job->kind->trial && !*run->trials.waiting)
            say_waiting(run, "waiting while another run is measured");
    int64_t item = next_item(runner, best);
    runner->phase = PHASE_DRAINING;
    runner->claim = best->claim;
    runner->items = (Range){served_run_stage_start(best, item), served_run_stage_end(best, item)};
    reserve_crew(runner, best, crew_size(runner, best, now_ms));
    if (!terms_of(best, item).workers) best->trials.all_count = runner->crew_count;
    return best;
}

/* Playing. */

/* One of the crew that has gone or declined the run's games; or NULL. */
static const WorkerId *find_dropout(const TrialRunner *runner, const ServedRun *run) {
    for (int i = 0; i < runner->crew_count; i++)
        if (!is_able(runner, run, runner->crew[i])) return &runner->crew[i];
    return NULL;
}

/* How many items the crew should play and throw away first. */
static int64_t warm_up_size(const TrialRunner *runner, const ServedRun *run) {
    int64_t count = terms_of(run, runner->items.first).warm_up_items;
    bool is_needed = false;
    for (int i = 0; i < runner->crew_count; i++)
        is_needed |= !reservation_is_warm(runner->scheduler, runner->crew[i], run->terms.run);
    if (!is_needed || !count) return 0;
    /* A worker that played none would fetch its engines while it was being timed. */
    if (count < runner->crew_count) count = runner->crew_count;
    return count < range_size(runner->items) ? count : range_size(runner->items);
}

static void await_drain(TrialRunner *runner, ServedRun *run, int64_t now_ms) {
    if (find_dropout(runner, run)) {
        release(runner, run);
        return;
    }
    say_waiting(run, "waiting for other runs' games to end");
    for (int i = 0; i < runner->crew_count; i++)
        if (!reservation_is_clear(runner->scheduler, runner->crew[i])) return;
    say_waiting(run, "");
    AttemptTerms terms = {runner->items, terms_of(run, runner->items.first).concurrency,
                          runner->crew, runner->crew_count};
    int64_t warm_up = warm_up_size(runner, run);
    runner->is_warm_up = warm_up > 0;
    if (warm_up) terms.items.last = terms.items.first + warm_up - 1;
    runner->attempt = attempt_new(runner->outlet, runner->roster, &terms, now_ms);
    runner->phase = PHASE_PLAYING;
    run->trials.attempts++;
    run->trials.began_ms = now_ms;
}

/* Other runs then have the workers for as long as the trial had them. */
static void end_turn(TrialRunner *runner, ServedRun *run, int64_t now_ms) {
    runner->rests_until_ms = now_ms + (now_ms - run->trials.began_ms);
    run->trials.complete_ms = now_ms;
    release(runner, run);
}

static void give_up_attempt(TrialRunner *runner, ServedRun *run, const char *cause,
                            int64_t now_ms) {
    const Item first = run->job->kind->plan(run->job, runner->items.first);
    char *trial = memory_format("the measurement of games %lld to %lld", item_ordinal(&first),
                                item_ordinal(&first) + range_size(runner->items) - 1);
    if (run->trials.attempts >= TRIAL_ATTEMPTS_MAX)
        fail(runner, run,
             memory_format("%s was disturbed %d times; the last time, %s", trial,
                           run->trials.attempts, cause));
    else
        log_warning("run %" PRId64 ": %s will be made again: %s", run->claim.run_id, trial, cause);
    free(trial);
    end_turn(runner, run, now_ms);
}

static void end_warm_up(TrialRunner *runner, ServedRun *run) {
    for (int i = 0; i < runner->crew_count; i++)
        reservation_note_warm(runner->scheduler, runner->crew[i], run->terms.run);
    attempt_free(runner->attempt, run);
    runner->attempt = NULL;
    runner->phase = PHASE_DRAINING;
    run->trials.attempts--;
}

static void play_trial(TrialRunner *runner, ServedRun *run, int64_t now_ms) {
    Error cause;
    AttemptStatus status = attempt_tick(runner->attempt, run, now_ms, &cause);
    const WorkerId *dropout = status == ATTEMPT_GOING ? find_dropout(runner, run) : NULL;
    const Peer *decliner = dropout ? roster_find(runner->roster, *dropout) : NULL;
    if (decliner) error_failed(&cause, "worker %s could not play its games", decliner->name);
    if (decliner || status == ATTEMPT_DISTURBED) {
        give_up_attempt(runner, run, cause.text, now_ms);
    } else if (status == ATTEMPT_DONE && runner->is_warm_up) {
        end_warm_up(runner, run);
        await_drain(runner, run, now_ms);
    } else if (status == ATTEMPT_DONE) {
        PlayedTrial *trial = attempt_take_trial(runner->attempt);
        trial->figures.attempts = run->trials.attempts;
        run->trials.attempts = 0;
        runner->outlet->post(runner->outlet,
                             &(Memo){.type = MEMO_TRIAL, .claim = run->claim, .trial = trial});
        runner->outlet->hurry(runner->outlet);
        end_turn(runner, run, now_ms);
        /* The commit would take time from the next trial on a machine that has both. */
        runner->phase = PHASE_STORING;
    }
}

void trial_runner_tick(TrialRunner *runner, ServedRun *runs, Leasing leasing, int64_t now_ms) {
    ServedRun *run = runs;
    while (run && !claim_equals(run->claim, runner->claim)) run = run->next;
    if (!run || (runner->phase == PHASE_STORING && next_item(runner, run) > runner->items.last))
        release(runner, run);
    if (runner->phase == PHASE_IDLE && leasing == LEASING_OPEN)
        run = choose_trial(runner, runs, now_ms);
    if (!run) return;
    if (runner->phase == PHASE_DRAINING) await_drain(runner, run, now_ms);
    if (runner->phase == PHASE_PLAYING) play_trial(runner, run, now_ms);
}
