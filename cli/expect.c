#include "cli/expect.h"

#include "analytics/sprt.h"
#include "base/text.h"
#include "kinds/kinds.h"

#include <inttypes.h>
#include <stdio.h>

static bool suits(const Arguments *arguments, bool has_sprt, const char *subject, Error *err) {
    const char *expected = arguments_value(arguments, "expect");
    if (!expected) return true;
    if (text_index(expected, SPRT_DECISION_NAMES) < 0)
        return error_input(err, "--expect is \"%.60s\"; use H0 or H1", expected);
    if (arguments_has(arguments, "detach"))
        return error_input(err, "--detach does not wait for a verdict; give --expect to "
                                "`arbiter wait` instead");
    return has_sprt || error_input(err,
                                   "--expect needs a verdict, and this %s has no SPRT; drop it, or "
                                   "use a job with a key like sprt: {elo0: 0, elo1: 5}",
                                   subject);
}

bool expect_suits_job(const Arguments *arguments, const Job *job, Error *err) {
    return suits(arguments, job->kind->size(job).is_ceiling, "job", err);
}

bool expect_suits_run(const Arguments *arguments, const Run *run, Error *err) {
    return suits(arguments, run->is_ceiling || *run->sprt_decision, "run", err);
}

static bool check_decision(const Run *run, const char *expected, Error *err) {
    return !expected || strcmp(run->sprt_decision, expected) == 0 ||
           error_failed(err, "expected %s, but the SPRT of run %" PRId64 " %s%s", expected, run->id,
                        run->is_ceiling ? "is undecided" : "accepted ", run->sprt_decision);
}

bool expect_is_met(const Arguments *arguments, Db *db, int64_t run_id, Error *err) {
    if (arguments_has(arguments, "detach")) return true;
    fflush(stdout); /* So that a log of both streams has the report first. */
    Run run;
    if (!run_load(db, run_id, &run, err)) return false;
    const Kind *kind = kinds_find(run.kind, err);
    bool met = kind && check_decision(&run, arguments_value(arguments, "expect"), err) &&
               (!kind->verdict || kind->verdict(db, run_id, err));
    run_clear(&run);
    return met;
}
