#include "tests/support/sample_job.h"

#include "engine/referee.h"
#include "kinds/kinds.h"
#include "tests/support/test.h"

Job *sample_job(void) {
    Error err = {0};
    Job *job = job_from_json(SAMPLE_JOB, strlen(SAMPLE_JOB), KINDS, &err);
    assert_string_equal(err.text, "");
    return job;
}

int64_t sample_run(Db *db, Venue venue) {
    Job *job = sample_job();
    int64_t id = 0;
    assert_true(
        run_create(db, &(NewRun){.job = job, .tags = "{}", .venue = venue}, &id, &(Error){0}));
    job_free(job);
    return id;
}

Record sample_record(int64_t item) {
    static Pulse pulse;
    static Referee *referee;
    if (!referee) referee = referee_new(&pulse);
    Job *job = sample_job();
    Item planned = job->kind->plan(job, item);
    Record record;
    assert_int_equal(job->kind->play(job, &planned, NULL, referee, &record, &(Error){0}),
                     PLAYER_OK);
    job_free(job);
    return record;
}
