#include "cli/draft.h"

#include "analytics/figure.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "jobs/job_book.h"
#include "jobs/shipment.h"
#include "kinds/kinds.h"

#include <inttypes.h>
#include <jansson.h>

enum { TAGS_MAX = 100, TAG_SIZE_MAX = 4096 };

static bool add_tag(json_t *tags, const char *tag, Error *err) {
    size_t key_length = strcspn(tag, "="), length = strlen(tag);
    if (key_length == 0 || key_length == length)
        return error_input(err, "--tag is \"%.80s\"; write KEY=VALUE, such as branch=main", tag);
    if (length > TAG_SIZE_MAX || json_object_size(tags) >= TAGS_MAX)
        return error_input(err, "--tag %.80s: a run has at most %d tags, of %d bytes each", tag,
                           TAGS_MAX, TAG_SIZE_MAX);
    if (!text_is_valid(tag, length)) return error_input(err, "--tag %.80s is not UTF-8", tag);
    char *key = memory_text_part(tag, key_length);
    json_object_set_new(tags, key, json_string(tag + key_length + 1));
    free(key);
    return true;
}

char *draft_read_tags(const Arguments *arguments, Error *err) {
    json_t *tags = json_object();
    bool read = true;
    for (int i = 0; read && arguments_value_at(arguments, "tag", i); i++)
        read = add_tag(tags, arguments_value_at(arguments, "tag", i), err);
    char *text = read ? json_dumps(tags, JSON_COMPACT) : NULL;
    json_decref(tags);
    return text;
}

bool draft_read(const Arguments *arguments, RunDraft *draft, Error *err) {
    *draft = (RunDraft){.tags = draft_read_tags(arguments, err)};
    if (draft->tags) draft->job = job_from_arguments(arguments, err);
    return draft->job && job_read_book(draft->job, &draft->book, err);
}

bool draft_copy(const Job *job, const Arguments *arguments, RunDraft *draft, Error *err) {
    *draft = (RunDraft){.tags = draft_read_tags(arguments, err)};
    if (draft->tags) draft->job = job_copy(job, KINDS, err);
    return draft->job && job_read_book(job, &draft->book, err);
}

void draft_clear(RunDraft *draft) {
    book_free(draft->book);
    job_free(draft->job);
    free(draft->tags);
    *draft = (RunDraft){0};
}

bool draft_store(const RunDraft *draft, Db *db, Venue venue, int priority, int64_t *run_id,
                 Error *err) {
    const Job *job = draft->job;
    if (!shipment_pack(draft->job, err) ||
        !run_create(db, &(NewRun){job, draft->book, draft->tags, venue, priority}, run_id, err))
        return false;
    Buffer games = {0};
    RunSize size = job->kind->size(job);
    if (size.items > size.games) {
        figure_add_count(&games, size.items - size.games);
        buffer_add_text(&games, size.games ? " analyses, " : " analyses");
    }
    if (size.is_ceiling) buffer_add_text(&games, "at most ");
    if (size.games) figure_add_count(&games, size.games);
    buffer_add_text(&games, size.games ? " games" : size.items ? "" : "nothing to play");
    if (size.cells > 1) {
        buffer_add_text(&games, " (");
        figure_add_count(&games, job->games);
        buffer_add_format(&games, " in each of %d cells)", size.cells);
    }
    log_notice("run %" PRId64 " (%s): %s, seed %" PRIu64 "%s", *run_id, job->name,
               buffer_text(&games), job->seed,
               venue == VENUE_QUEUE && size.items ? ", queued" : "");
    job_notice_repeats(job, draft->book ? (int64_t)book_count(draft->book) : 0);
    buffer_free(&games);
    return true;
}
