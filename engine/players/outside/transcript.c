#include "engine/players/outside/transcript.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/time.h"

#include <stdarg.h>
#include <time.h>

enum {
    HANDSHAKE_MAX = 1 << 20,
    TAIL_LINES = 32,
    TAIL_LINE_MAX = 200,
    OUTPUT_LINES_SHOWN = 3,
    REMARK_SIZE = 1024,
};

typedef struct {
    struct {
        size_t length;
        char text[TAIL_LINE_MAX];
    } lines[TAIL_LINES]; /* A ring. */
    size_t count;
} Tail;

struct Transcript {
    char *player;
    FILE *file;
    size_t logged;
    Buffer line;
    Buffer handshake;
    bool in_handshake;
    Tail output;
    Tail errors;
};

Transcript *transcript_new(const char *player) {
    Transcript *transcript = memory_new(1, sizeof *transcript);
    transcript->player = memory_text(player);
    return transcript;
}

void transcript_free(Transcript *transcript) {
    buffer_free(&transcript->handshake);
    buffer_free(&transcript->line);
    free(transcript->player);
    free(transcript);
}

void transcript_log_to(Transcript *transcript, FILE *file) {
    transcript->file = file;
    transcript->logged = 0;
}

static bool is_keeping(const Transcript *transcript) {
    return transcript->in_handshake && transcript->handshake.length < HANDSHAKE_MAX;
}

static bool is_logging(const Transcript *transcript) {
    return transcript->file && transcript->logged < TRANSCRIPT_LOG_MAX;
}

static void write_line(Transcript *transcript, Speaker speaker, const char *text, size_t length) {
    int64_t now_us = time_unix_us();
    struct tm utc;
    gmtime_r(&(time_t){now_us / 1000000}, &utc);
    Buffer *line = &transcript->line;
    line->length = 0;
    buffer_add_format(line, "%02d:%02d:%02d.%06dZ ", utc.tm_hour, utc.tm_min, utc.tm_sec,
                      (int)(now_us % 1000000));
    text_add_printable(line, transcript->player, strlen(transcript->player));
    buffer_add_format(line, " %c ", speaker);
    text_add_printable(line, text, length);
    buffer_add_char(line, '\n');
    if (is_keeping(transcript)) buffer_add(&transcript->handshake, line->data, line->length);
    if (transcript->file) fwrite(line->data, 1, line->length, transcript->file);
    transcript->logged += line->length;
}

static void remember(Tail *tail, const char *line, size_t length) {
    if (!length) return;
    size_t at = tail->count++ % TAIL_LINES;
    tail->lines[at].length = length < TAIL_LINE_MAX ? length : TAIL_LINE_MAX;
    memcpy(tail->lines[at].text, line, tail->lines[at].length);
}

void transcript_add(Transcript *transcript, Speaker speaker, const char *line, size_t length) {
    if (speaker == SPEAKER_OUTPUT) remember(&transcript->output, line, length);
    if (speaker == SPEAKER_ERRORS) remember(&transcript->errors, line, length);
    if (!is_logging(transcript) && !is_keeping(transcript)) return;
    write_line(transcript, speaker, line, length);
    if (transcript->logged >= TRANSCRIPT_LOG_MAX)
        transcript_remark(transcript, "the rest is left out: it passes %d MB",
                          TRANSCRIPT_LOG_MAX >> 20);
}

void transcript_add_sent(Transcript *transcript, const char *lines, size_t length) {
    if (!is_logging(transcript) && !is_keeping(transcript)) return;
    for (const char *end = NULL; (end = memchr(lines, '\n', length)); lines = end + 1) {
        transcript_add(transcript, SPEAKER_US, lines, (size_t)(end - lines));
        length -= (size_t)(end + 1 - lines);
    }
}

void transcript_remark(Transcript *transcript, const char *format, ...) {
    if (!transcript->file && !is_keeping(transcript)) return;
    char text[REMARK_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    write_line(transcript, SPEAKER_REMARK, text, strlen(text));
}

void transcript_begin_handshake(Transcript *transcript) {
    transcript->output.count = transcript->errors.count = transcript->handshake.length = 0;
    transcript->in_handshake = true;
}

void transcript_end_handshake(Transcript *transcript) { transcript->in_handshake = false; }

void transcript_repeat_handshake(Transcript *transcript) {
    if (!transcript->file) return;
    fputs(buffer_text(&transcript->handshake), transcript->file);
    transcript_remark(transcript, "its earlier games are left out");
}

static void add_tail_line(const Tail *tail, size_t age, const char *label, Buffer *out) {
    size_t at = (tail->count - age) % TAIL_LINES;
    buffer_add_format(out, "\n%s: ", label);
    text_add_printable(out, tail->lines[at].text, tail->lines[at].length);
}

static void add_tail(const Tail *tail, size_t most, const char *label, size_t room, Buffer *out) {
    size_t start = out->length, fitting = 0;
    while (fitting < most && fitting < tail->count) {
        add_tail_line(tail, fitting + 1, label, out);
        if (out->length - start > room) break;
        fitting++;
    }
    out->length = start;
    for (size_t age = fitting; age > 0; age--) add_tail_line(tail, age, label, out);
}

void transcript_last_words(const Transcript *transcript, size_t room, Buffer *out) {
    size_t start = out->length;
    add_tail(&transcript->output, OUTPUT_LINES_SHOWN, "stdout", room / 3, out);
    add_tail(&transcript->errors, TAIL_LINES, "stderr", room - (out->length - start), out);
}
