#include "jobs/job_book.h"

#include "base/log.h"
#include "base/text.h"
#include "engine/players/engine_protocol.h"
#include "jobs/kind.h"
#include "jobs/openings_spec.h"

/* Whether a message holds something like `:12:`. */
static bool names_a_line(const char *message) {
    for (const char *colon = strchr(message, ':'); colon; colon = strchr(colon + 1, ':')) {
        size_t digits = strspn(colon + 1, "0123456789");
        if (digits && colon[1 + digits] == ':') return true;
    }
    return false;
}

static bool players_can_start(const Job *job, const Book *book, Error *err) {
    for (int i = 0; i < job->player_count; i++)
        if (!engine_protocol_check_book(job->rules, &job->players[i], book, err)) return false;
    return true;
}

bool job_read_book(const Job *job, Book **book, Error *err) {
    *book = NULL;
    if (job->openings.source != OPENINGS_BOOK) return true;
    *book = openings_spec_read_book(&job->openings, job->rules, err);
    if (*book && players_can_start(job, *book, err)) return true;
    book_free(*book);
    *book = NULL;
    /* With no line of the book to look at, the line to change is the job's. */
    if (!names_a_line(err->text)) error_add_context(err, "%s", job->book_origin);
    return false;
}

static void notice_random_repeats(const Job *job, RunSize size) {
    int plies = job->openings.random_plies;
    if (job->openings.source != OPENINGS_RANDOM || !plies || !job->rules->count_openings) return;
    int64_t count = job->rules->count_openings(plies);
    if (count && count < size.rounds)
        log_notice("random_plies: %d gives %lld distinct opening%s for %s%lld rounds, so openings "
                   "%s repeat; raise it for more",
                   plies, (long long)count, text_plural(count), size.is_ceiling ? "up to " : "",
                   (long long)size.rounds, size.is_ceiling ? "may" : "will");
}

void job_notice_repeats(const Job *job, int64_t book_size) {
    RunSize size = job->kind->size(job);
    notice_random_repeats(job, size);
    if (book_size && book_size < size.rounds)
        log_notice("the book has %lld opening%s for %s%lld rounds, so openings %s repeat",
                   (long long)book_size, text_plural(book_size), size.is_ceiling ? "up to " : "",
                   (long long)size.rounds, size.is_ceiling ? "may" : "will");
}
