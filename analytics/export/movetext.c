#include "analytics/export/movetext.h"

#include "analytics/ending_words.h"
#include "engine/guide.h"

#include <stdint.h>
#include <stdlib.h>

enum { LINE_WIDTH = 79, FAULT_WIDTH = 160 };
#define ABSENT INT64_MIN

/* Each word is written with a space after it. When one overflows, the space before it becomes a
 * line break, so a comment or a numbered move is never split. */
typedef struct {
    Buffer *out;
    size_t line_start;
    size_t word_start;
} Lines;

static void end_word(Lines *lines) {
    Buffer *out = lines->out;
    if (out->length - lines->line_start > LINE_WIDTH && lines->word_start > lines->line_start) {
        out->data[lines->word_start - 1] = '\n';
        lines->line_start = lines->word_start;
    }
    buffer_add_char(out, ' ');
    lines->word_start = out->length;
}

/* printf would take longer than all the rest of an export. */
static void add_digits(Buffer *out, int64_t number, int at_least) {
    char digits[20];
    size_t start = sizeof digits;
    for (; number > 0 || at_least > 0; number /= 10, at_least--)
        digits[--start] = (char)('0' + number % 10);
    buffer_add(out, digits + start, sizeof digits - start);
}

/* `*array` is at the brace or comma before an element, and moves to the one after it. */
static int64_t next_element(const char **array) {
    if (!*array || (**array != '{' && **array != ',')) return ABSENT;
    const char *element = *array + 1;
    bool negative = *element == '-';
    const char *digits = element + negative;
    int64_t value = 0;
    const char *end = digits;
    for (; *end >= '0' && *end <= '9'; end++) value = value * 10 + (*end - '0');
    *array = end > digits ? end : end + strcspn(end, ",}");
    return end == digits ? ABSENT : negative ? -value : value;
}

typedef struct {
    int64_t score;
    int64_t mate;
    int64_t depth;
    int64_t time_us;
    int64_t nodes;
    int64_t seldepth;
} Note;

static Note next_note(PlyArrays *notes) {
    return (Note){next_element(&notes->scores), next_element(&notes->mates),
                  next_element(&notes->depths), next_element(&notes->times_us),
                  next_element(&notes->nodes),  next_element(&notes->seldepths)};
}

static void add_score(Buffer *out, Note note) {
    if (note.mate != ABSENT) {
        buffer_add(out, note.mate > 0 ? "+M" : "-M", 2);
        /* In plies, as fastchess and cutechess count. */
        add_digits(out, 2 * llabs(note.mate) - (note.mate > 0), 1);
    } else {
        if (note.score) buffer_add_char(out, note.score > 0 ? '+' : '-');
        add_digits(out, llabs(note.score) / 100, 1);
        buffer_add_char(out, '.');
        add_digits(out, llabs(note.score) % 100, 2);
    }
    buffer_add_char(out, '/');
    add_digits(out, note.depth == ABSENT ? 0 : note.depth, 1);
}

/* Those who ask for a count expect it in every comment. */
static void add_count(Buffer *out, const char *label, int64_t count) {
    buffer_add_text(out, label);
    add_digits(out, count == ABSENT ? 0 : count, 1);
}

static void add_note(Lines *lines, Note note, const PlyArrays *wanted) {
    Buffer *out = lines->out;
    bool has_score = note.score != ABSENT || note.mate != ABSENT;
    bool has_time = note.time_us >= 0;
    if (!has_score && !has_time) return;
    buffer_add_char(out, '{');
    if (has_score) add_score(out, note);
    if (has_score && has_time) buffer_add_char(out, ' ');
    if (has_time) {
        int64_t time_ms = (note.time_us + 500) / 1000;
        add_digits(out, time_ms / 1000, 1);
        buffer_add_char(out, '.');
        add_digits(out, time_ms % 1000, 3);
        buffer_add_char(out, 's');
    }
    if (wanted->nodes) add_count(out, ", n=", note.nodes);
    if (wanted->seldepths) add_count(out, ", sd=", note.seldepth);
    buffer_add_char(out, '}');
    end_word(lines);
}

/* The fault quotes an engine, so only plain ASCII that cannot end the comment is kept. */
static void add_ending(Lines *lines, const Movetext *movetext) {
    Buffer *out = lines->out;
    buffer_add_char(out, '{');
    ending_add_words(out, movetext->outcome);
    const char *fault = movetext->fault ? movetext->fault : "";
    if (*fault) buffer_add_text(out, ": ");
    for (size_t i = 0; fault[i] && i < FAULT_WIDTH; i++) {
        char c = fault[i];
        buffer_add(out, c >= ' ' && c <= '~' && c != '{' && c != '}' ? &c : "?", 1);
    }
    buffer_add_char(out, '}');
    end_word(lines);
}

static MoveSource source_of(const Movetext *movetext, int ply) {
    _Static_assert(SOURCE_COUNT <= 10, "a source is read as one decimal digit");
    if (movetext->sources && *movetext->sources)
        return (MoveSource)(movetext->sources[2 * ply + 1] - '0');
    return ply < movetext->book_plies ? SOURCE_BOOK : SOURCE_PLAYER;
}

static void add_mark(Lines *lines, const char *mark) {
    buffer_add_text(lines->out, mark);
    end_word(lines);
}

void movetext_add(Buffer *out, const Movetext *movetext) {
    Lines lines = {out, out->length, out->length};
    PlyArrays notes = movetext->notes;
    bool has_notes = *notes.scores || *notes.mates || *notes.times_us;
    int number = movetext->first_move_number;
    Color mover = movetext->first_mover;
    const char *move = movetext->moves;
    for (int ply = 0; *move; ply++, mover = color_other(mover)) {
        if (mover == COLOR_WHITE || ply == 0) {
            add_digits(out, number, 1);
            buffer_add_text(out, mover == COLOR_WHITE ? ". " : "... ");
        }
        number += mover == COLOR_BLACK;
        const char *end = strchrnul(move, ' ');
        buffer_add(out, move, (size_t)(end - move));
        end_word(&lines);
        move = *end ? end + 1 : end;

        Note note = has_notes ? next_note(&notes) : (Note){0};
        MoveSource source = source_of(movetext, ply);
        if (source_is_book(source))
            add_mark(&lines, "{book}");
        else if (has_notes)
            add_note(&lines, note, &notes);
        if (source == SOURCE_DEVIATION) add_mark(&lines, "{deviation}");
        if (source == SOURCE_RANDOM) add_mark(&lines, "{random}");
    }
    add_ending(&lines, movetext);
    buffer_add_text(out, ending_score(movetext->outcome.result));
    end_word(&lines);
    out->data[out->length - 1] = '\n';
}
