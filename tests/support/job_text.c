#include "tests/support/job_text.h"

#include "kinds/kinds.h"
#include "tests/support/scratch_file.h"
#include "tests/support/test.h"

#include <stdlib.h>

Job *job_text_try(const char *text, const JobOverrides *overrides, Error *err) {
    const char *path = scratch_text(text);
    Job *job = job_read(path, overrides, KINDS, err);
    if (!job && strncmp(err->text, path, strlen(path)) == 0)
        error_set(err, err->kind, "job%s", err->text + strlen(path));
    return job;
}

Job *job_text_read(const char *text, const JobOverrides *overrides) {
    Error err = {0};
    Job *job = job_text_try(text, overrides, &err);
    assert_string_equal(err.text, "");
    REQUIRE(job);
    return job;
}

void job_text_expect_take(Job *job, const char *part) {
    Error err = {0};
    char *json = job_to_json(job);
    Job *stored = job_from_json(json, strlen(json), KINDS, &err);
    assert_string_equal(err.text, "");
    char *again = job_to_json(stored);
    assert_string_equal(again, json);
    for (char *quote = json; (quote = strchr(quote, '"'));) *quote = '\'';
    assert_contains(json, part);
    free(again);
    job_free(stored);
    free(json);
    job_free(job);
}

void job_text_expect_refusal(const char *text, const JobOverrides *overrides, const char *start) {
    Error err = {0};
    if (job_text_try(text, overrides, &err))
        fail_msg("wanted [%s], but it passed:\n%.400s", start, text);
    if (strncmp(err.text, start, strlen(start)) != 0)
        fail_msg("wanted [%s], got [%s]", start, err.text);
    assert_int_equal(err.kind, ERROR_INPUT);
}
