#include "analytics/export/movetext.h"

#include "analytics/ending_words.h"
#include "analytics/export/ply_array.h"
#include "engine/guide.h"

#include <stdint.h>
#include <stdlib.h>

enum { LINE_WIDTH = 79, FAULT_WIDTH = 160 };

/* Each word is written with a space after it. When one overflows, the space before it becomes a
 * line break, so a comment or a numbered move is never split. */
typedef struct {
    Buffer *out;
    size_t line_start;
    size_t word_start;
} Wrapper;

static inline void end_word(Wrapper *wrapper) {
    Buffer *out = wrapper->out;
    if (out->length - wrapper->line_start > LINE_WIDTH &&
        wrapper->word_start > wrapper->line_start) {
        out->data[wrapper->word_start - 1] = '\n';
        wrapper->line_start = wrapper->word_start;
    }
    buffer_add_char(out, ' ');
    wrapper->word_start = out->length;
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
    return (Note){ply_next_element(&notes->scores), ply_next_element(&notes->mates),
                  ply_next_element(&notes->depths), ply_next_element(&notes->times_us),
                  ply_next_element(&notes->nodes),  ply_next_element(&notes->seldepths)};
}

static void add_score(Buffer *out, Note note) {
    if (note.mate != PLY_ABSENT) {
        buffer_add(out, note.mate > 0 ? "+M" : "-M", 2);
        /* In plies, as fastchess and cutechess count. */
        ply_add_digits(out, 2 * llabs(note.mate) - (note.mate > 0), 1);
    } else {
        if (note.score) buffer_add_char(out, note.score > 0 ? '+' : '-');
        ply_add_decimal(out, llabs(note.score), 100, 2);
    }
    buffer_add_char(out, '/');
    ply_add_digits(out, note.depth == PLY_ABSENT ? 0 : note.depth, 1);
}

/* Those who ask for a count expect it in every comment. */
static void add_count(Buffer *out, const char *label, int64_t count) {
    buffer_add_text(out, label);
    ply_add_digits(out, count == PLY_ABSENT ? 0 : count, 1);
}

static void add_note(Wrapper *wrapper, Note note, const PlyArrays *wanted) {
    Buffer *out = wrapper->out;
    bool has_score = note.score != PLY_ABSENT || note.mate != PLY_ABSENT;
    bool has_time = note.time_us >= 0;
    if (!has_score && !has_time) return;
    buffer_add_char(out, '{');
    if (has_score) add_score(out, note);
    if (has_score && has_time) buffer_add_char(out, ' ');
    if (has_time) {
        ply_add_decimal(out, (note.time_us + 500) / 1000, 1000, 3);
        buffer_add_char(out, 's');
    }
    if (wanted->nodes) add_count(out, ", n=", note.nodes);
    if (wanted->seldepths) add_count(out, ", sd=", note.seldepth);
    buffer_add_char(out, '}');
    end_word(wrapper);
}

/* The fault quotes an engine, so only plain ASCII that cannot end the comment is kept. */
static void add_ending(Wrapper *wrapper, const Movetext *movetext) {
    Buffer *out = wrapper->out;
    buffer_add_char(out, '{');
    ending_add_words(out, movetext->outcome);
    const char *fault = movetext->fault ? movetext->fault : "";
    if (*fault) buffer_add_text(out, ": ");
    for (size_t i = 0; fault[i] && i < FAULT_WIDTH; i++) {
        char c = fault[i];
        buffer_add(out, c >= ' ' && c <= '~' && c != '{' && c != '}' ? &c : "?", 1);
    }
    buffer_add_char(out, '}');
    end_word(wrapper);
}

static MoveSource source_of(const Movetext *movetext, int ply) {
    _Static_assert(SOURCE_COUNT <= 10, "a source is read as one decimal digit");
    if (movetext->sources && *movetext->sources)
        return (MoveSource)(movetext->sources[2 * ply + 1] - '0');
    return ply < movetext->book_plies ? SOURCE_BOOK : SOURCE_PLAYER;
}

static void add_mark(Wrapper *wrapper, const char *mark) {
    buffer_add_text(wrapper->out, mark);
    end_word(wrapper);
}

/* Returns the next move. They are too short to repay a call to search or to copy. */
static const char *add_move(Wrapper *wrapper, const char *move) {
    for (; *move && *move != ' '; move++) buffer_add_char(wrapper->out, *move);
    end_word(wrapper);
    return move + (*move == ' ');
}

void movetext_add(Buffer *out, const Movetext *movetext) {
    Wrapper wrapper = {out, out->length, out->length};
    PlyArrays notes = movetext->notes;
    bool has_notes = *notes.scores || *notes.mates || *notes.times_us;
    int number = movetext->first_move_number;
    Color mover = movetext->first_mover;
    const char *move = movetext->moves;
    for (int ply = 0; *move; ply++, mover = color_other(mover)) {
        if (mover == COLOR_WHITE || ply == 0) {
            ply_add_digits(out, number, 1);
            if (mover == COLOR_BLACK) buffer_add_text(out, "..");
            buffer_add_text(out, ". ");
        }
        number += mover == COLOR_BLACK;
        move = add_move(&wrapper, move);

        Note note = has_notes ? next_note(&notes) : (Note){0};
        MoveSource source = source_of(movetext, ply);
        if (source_is_book(source))
            add_mark(&wrapper, "{book}");
        else if (has_notes)
            add_note(&wrapper, note, &notes);
        if (source == SOURCE_DEVIATION) add_mark(&wrapper, "{deviation}");
        if (source == SOURCE_RANDOM) add_mark(&wrapper, "{random}");
    }
    add_ending(&wrapper, movetext);
    buffer_add_text(out, ending_score(movetext->outcome.result));
    end_word(&wrapper);
    out->data[out->length - 1] = '\n';
}
