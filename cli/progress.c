#include "cli/progress.h"

#include "analytics/figure.h"
#include "base/log.h"
#include "base/text.h"
#include "base/time.h"
#include "kinds/kinds.h"
#include "store/run_orders.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { LINE_EVERY_MS = 10000, SAMPLE_EVERY_MS = 1000, MESSAGE_AFTER_MS = 2000, BAR_MAX = 30 };

/* 0 unless standard error is a terminal that can redraw a line. */
static int terminal_width(void) {
    const char *term = getenv("TERM");
    struct winsize size = {0};
    if (!isatty(STDERR_FILENO) || (term && strcmp(term, "dumb") == 0)) return 0;
    ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
    return size.ws_col == 0 ? 80 : size.ws_col < 200 ? size.ws_col : 200;
}

/* Only changes are sampled, so that slow games get a rate over many of them. */
static void add_sample(Progress *progress, int64_t games, int64_t now_ms) {
    int count = progress->sample_count;
    if (count && (games == progress->samples[count - 1].games ||
                  now_ms - progress->samples[count - 1].time_ms < SAMPLE_EVERY_MS))
        return;
    if (count == PROGRESS_SAMPLES)
        memmove(progress->samples, progress->samples + 1,
                (size_t)--count * sizeof *progress->samples);
    progress->samples[count].time_ms = now_ms;
    progress->samples[count].games = games;
    progress->sample_count = count + 1;
}

static void add_pace(Buffer *out, const Progress *progress, int64_t done, int64_t total,
                     int64_t now_ms) {
    int64_t played = done - progress->samples[0].games;
    int64_t elapsed_ms = now_ms - progress->samples[0].time_ms;
    if (played <= 0 || elapsed_ms <= 0) return;
    double per_second = (double)played * 1000 / (double)elapsed_ms;
    buffer_add_text(out, "  ");
    if (per_second >= 10) {
        figure_add_count(out, (int64_t)(per_second + 0.5));
        buffer_add_text(out, "/s");
    } else {
        buffer_add_format(out, per_second >= 1 ? "%.1f/s" : "%.1f/min",
                          per_second >= 1 ? per_second : per_second * 60);
    }
    if (!total) return;
    double left_ms = (double)(total - done) * 1000 / per_second;
    buffer_add_format(out, progress->to_ceiling ? "  up to %s left" : "  %s left",
                      time_format_duration((int64_t)left_ms, (char[DURATION_TEXT_SIZE]){0}));
}

static void show_bar(int64_t done, int64_t total, Buffer *words, int width) {
    /* A line that wrapped could not be redrawn. No character is wider than its bytes. */
    size_t room = (size_t)width - 1;
    if (words->length > room) {
        /* Half a figure would mislead, so whole phrases go. */
        const char *text = buffer_text(words);
        size_t cut = room;
        while (cut > 0 && !(strchr(", ", text[cut]) && text[cut + 1] == ' ')) cut--;
        words->length = cut ? cut : text_valid_length(words->data, room);
    }
    int cells = (int)(room - words->length) - 3;
    Buffer line = {0};
    if (total && cells >= 5) {
        cells = cells < BAR_MAX ? cells / 5 * 5 : BAR_MAX;
        int64_t full = done * cells / total;
        buffer_add_char(&line, '[');
        for (int i = 0; i < cells; i++) buffer_add_char(&line, i < full ? '#' : '-');
        buffer_add_text(&line, "] ");
    }
    buffer_add(&line, words->data, words->length);
    log_set_footer(buffer_text(&line));
    buffer_free(&line);
}

static bool is_due(Progress *progress, int64_t now_ms) {
    if (!progress->line_ms) progress->line_ms = now_ms;
    if (!terminal_width() && now_ms - progress->line_ms < LINE_EVERY_MS) return false;
    progress->line_ms = now_ms;
    return true;
}

static void show_count(const Progress *progress, int64_t done, int64_t total, const Buffer *score,
                       int64_t now_ms) {
    Buffer words = {0};
    figure_add_count(&words, done);
    if (total) {
        buffer_add_char(&words, '/');
        figure_add_count(&words, total);
    }
    add_pace(&words, progress, done, total, now_ms);
    if (score->length) buffer_add_text(&words, "  ");
    text_add_printable(&words, score->data, score->length);
    int width = terminal_width();
    if (width)
        show_bar(done, total, &words, width);
    else
        log_notice("%s", buffer_text(&words));
    buffer_free(&words);
}

static bool show(Progress *progress, Db *db, const Run *run, int64_t now_ms, Error *err) {
    if (!is_due(progress, now_ms)) return true;
    Buffer score = {0};
    const Kind *kind = kinds_find(run->kind, err);
    bool scored = kind && kind->score(db, run->id, &score, err);
    progress->to_ceiling = run->is_ceiling;
    show_count(progress, run_items_stored(run), run->analyses_planned + run->games_planned, &score,
               now_ms);
    buffer_free(&score);
    return scored;
}

void progress_count(Progress *progress, int64_t done, int64_t total) {
    int64_t now_ms = time_now_ms();
    if (now_ms - progress->line_ms < PROGRESS_EVERY_MS) return;
    add_sample(progress, done, now_ms);
    if (is_due(progress, now_ms)) show_count(progress, done, total, &(Buffer){0}, now_ms);
}

/* A passing wait, as for a worker that is just starting, is not worth a word. */
static void mention_wait(Progress *progress, const Run *run, int64_t now_ms) {
    const char *message = run->state == RUN_QUEUED    ? "waiting for a broker"
                          : run->state == RUN_RUNNING ? run->message
                                                      : "";
    if (!*message)
        progress->message_ms = 0;
    else if (!progress->message_ms)
        progress->message_ms = now_ms;
    else if (now_ms - progress->message_ms >= MESSAGE_AFTER_MS) {
        log_notice("run %" PRId64 ": %s", run->id, message);
        progress->message_ms = INT64_MAX;
    }
}

bool progress_refresh(Progress *progress, Db *db, int64_t run_id, Run *run, Error *err) {
    run_clear(run);
    if (!(db_is_connected(db) || db_reconnect(db, err)) || !run_load(db, run_id, run, err))
        return false;
    int64_t now_ms = time_now_ms();
    add_sample(progress, run_items_stored(run), now_ms);
    mention_wait(progress, run, now_ms);
    return show(progress, db, run, now_ms, err);
}

void progress_end(void) { log_set_footer(""); }

bool progress_verdict(Db *db, const Run *run, Error *err) {
    if (run->state == RUN_FINISHED) return true;
    if (run->state == RUN_CANCELLED)
        return error_failed(err, "run %" PRId64 " is cancelled", run->id);
    bool analysing = run->analyses_stored < run->analyses_planned;
    bool has_failed = run->state == RUN_FAILED;
    error_set(err, ERROR_FAILED, "run %" PRId64 " %s at %" PRId64 " of %" PRId64 " %s%s%s", run->id,
              has_failed ? "failed" : "is paused",
              analysing ? run->analyses_stored : run->games_stored,
              analysing ? run->analyses_planned : run->games_planned,
              analysing ? "analyses" : "games", *run->message ? ": " : "", run->message);
    if (has_failed && run_is_foreign(db, run->id, KINDS)) return false;
    return error_failed(err, "%s\n`arbiter resume %" PRId64 "` plays the rest", err->text, run->id);
}
