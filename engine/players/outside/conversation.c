#include "engine/players/outside/conversation.h"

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

struct Conversation {
    char *player;
    FILE *file;
    size_t logged;
    Buffer line;
    Buffer handshake;
    bool in_handshake;
    Tail output;
    Tail errors;
};

Conversation *conversation_new(const char *player) {
    Conversation *conversation = memory_new(1, sizeof *conversation);
    conversation->player = memory_text(player);
    return conversation;
}

void conversation_free(Conversation *conversation) {
    buffer_free(&conversation->handshake);
    buffer_free(&conversation->line);
    free(conversation->player);
    free(conversation);
}

void conversation_log_to(Conversation *conversation, FILE *file) {
    conversation->file = file;
    conversation->logged = 0;
}

static bool is_keeping(const Conversation *conversation) {
    return conversation->in_handshake && conversation->handshake.length < HANDSHAKE_MAX;
}

static bool is_logging(const Conversation *conversation) {
    return conversation->file && conversation->logged < CONVERSATION_LOG_MAX;
}

static void write_line(Conversation *conversation, Speaker speaker, const char *text,
                       size_t length) {
    int64_t now_us = time_unix_us();
    struct tm utc;
    gmtime_r(&(time_t){now_us / 1000000}, &utc);
    Buffer *line = &conversation->line;
    line->length = 0;
    buffer_add_format(line, "%02d:%02d:%02d.%06dZ ", utc.tm_hour, utc.tm_min, utc.tm_sec,
                      (int)(now_us % 1000000));
    text_add_printable(line, conversation->player, strlen(conversation->player));
    buffer_add_format(line, " %c ", speaker);
    text_add_printable(line, text, length);
    buffer_add_char(line, '\n');
    if (is_keeping(conversation)) buffer_add(&conversation->handshake, line->data, line->length);
    if (conversation->file) fwrite(line->data, 1, line->length, conversation->file);
    conversation->logged += line->length;
}

static void remember(Tail *tail, const char *line, size_t length) {
    if (!length) return;
    size_t at = tail->count++ % TAIL_LINES;
    tail->lines[at].length = length < TAIL_LINE_MAX ? length : TAIL_LINE_MAX;
    memcpy(tail->lines[at].text, line, tail->lines[at].length);
}

void conversation_add(Conversation *conversation, Speaker speaker, const char *line,
                      size_t length) {
    if (speaker == SPEAKER_OUTPUT) remember(&conversation->output, line, length);
    if (speaker == SPEAKER_ERRORS) remember(&conversation->errors, line, length);
    if (!is_logging(conversation) && !is_keeping(conversation)) return;
    write_line(conversation, speaker, line, length);
    if (conversation->logged >= CONVERSATION_LOG_MAX)
        conversation_remark(conversation, "the rest is left out: it passes %d MiB",
                            CONVERSATION_LOG_MAX >> 20);
}

void conversation_add_sent(Conversation *conversation, const char *lines, size_t length) {
    if (!is_logging(conversation) && !is_keeping(conversation)) return;
    for (const char *end = NULL; (end = memchr(lines, '\n', length)); lines = end + 1) {
        conversation_add(conversation, SPEAKER_US, lines, (size_t)(end - lines));
        length -= (size_t)(end + 1 - lines);
    }
}

void conversation_remark(Conversation *conversation, const char *format, ...) {
    if (!conversation->file && !is_keeping(conversation)) return;
    char text[REMARK_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    write_line(conversation, SPEAKER_REMARK, text, strlen(text));
}

void conversation_begin_handshake(Conversation *conversation) {
    conversation->output.count = conversation->errors.count = conversation->handshake.length = 0;
    conversation->in_handshake = true;
}

void conversation_end_handshake(Conversation *conversation) { conversation->in_handshake = false; }

void conversation_repeat_handshake(Conversation *conversation) {
    if (!conversation->file) return;
    fputs(buffer_text(&conversation->handshake), conversation->file);
    conversation_remark(conversation, "its earlier games are left out");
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

void conversation_last_words(const Conversation *conversation, size_t room, Buffer *out) {
    size_t start = out->length;
    add_tail(&conversation->output, OUTPUT_LINES_SHOWN, "stdout", room / 3, out);
    add_tail(&conversation->errors, TAIL_LINES, "stderr", room - (out->length - start), out);
}
