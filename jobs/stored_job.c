#include "jobs/stored_job.h"

static bool has_bot(const Job *job) {
    for (int i = 0; i < job->player_count; i++)
        if (job->players[i].bot) return true;
    return false;
}

static bool check_version(const char *what, int stored, int ours, Error *err) {
    return stored == ours ||
           error_failed(err,
                        "the run was made with version %d of the %s, and this Arbiter has version "
                        "%d",
                        stored, what, ours);
}

Job *job_from_stored(const char *json, int plan_version, int bots_version, const Kind *const *kinds,
                     Error *err) {
    Job *job = job_from_json(json, strlen(json), kinds, err);
    if (!job) {
        error_failed(err, "this Arbiter cannot read the run's job: %s", err->text);
        return NULL;
    }
    if (check_version("plan", plan_version, job->kind->plan_version, err) &&
        (!has_bot(job) || check_version("bots", bots_version, job->rules->bots_version, err)))
        return job;
    job_free(job);
    return NULL;
}
