#include "engine/openings/book_builder.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "engine/game.h"

#include <inttypes.h>

typedef struct {
    int64_t count;
    int64_t first_line;
} Skipped;

struct BookBuilder {
    const Rules *rules;
    int plies_max;
    Book *book;
    Skipped over, empty;

    /* The opening in hand. */
    int64_t line_number;
    Game game;                           /* As far as the cut, or the end of the game. */
    bool went_on;                        /* Past that... */
    Position ahead;                      /* ...to here. */
    char start_text[POSITION_TEXT_SIZE]; /* Or "". The lines of a book tend to share their start. */
    Buffer moves;
};

BookBuilder *book_builder_new(const Rules *rules, int plies_max) {
    BookBuilder *builder = memory_new(1, sizeof *builder);
    builder->rules = rules;
    builder->plies_max = plies_max;
    builder->book = book_new();
    return builder;
}

BookBuilder *book_builder_new_like(const BookBuilder *other) {
    return book_builder_new(other->rules, other->plies_max);
}

void book_builder_free(BookBuilder *builder) {
    if (!builder) return;
    buffer_free(&builder->moves);
    book_free(builder->book);
    free(builder);
}

void book_builder_begin(BookBuilder *builder, const Position *start, int64_t line_number) {
    builder->line_number = line_number;
    if (memcmp(start, &builder->game.start, sizeof *start) != 0) *builder->start_text = '\0';
    game_begin(&builder->game, builder->rules, start);
    builder->went_on = false;
    builder->moves.length = 0;
}

static bool add_move(BookBuilder *builder, Move parsed, Error *err) {
    Game *game = &builder->game;
    bool past_cut = builder->plies_max && game->ply_count == builder->plies_max;
    if (past_cut || outcome_is_over(game->outcome)) {
        if (!builder->went_on) builder->ahead = game->position;
        builder->went_on = true;
        builder->rules->play(&builder->ahead, parsed);
        return true;
    }
    if (game->ply_count == OPENING_PLIES_MAX)
        return error_input(err, "the opening is longer than %d plies; set `plies` to cut it",
                           OPENING_PLIES_MAX);
    if (game->ply_count) buffer_add_char(&builder->moves, ' ');
    bool legal = game_replay(game, parsed, &builder->moves);
    REQUIRE(legal);
    return true;
}

static const Position *position_reached(const BookBuilder *builder) {
    return builder->went_on ? &builder->ahead : &builder->game.position;
}

bool book_builder_play(BookBuilder *builder, const char *move, size_t length, Error *err) {
    const Rules *rules = builder->rules;
    Move parsed = 0;
    if (rules_pass_is_left_out(rules, position_reached(builder), move, length, &parsed) &&
        !add_move(builder, parsed, err))
        return false;
    return rules->parse_move(position_reached(builder), move, length, &parsed, err) &&
           add_move(builder, parsed, err);
}

static void skip(Skipped *skipped, int64_t line_number) {
    if (skipped->count++ == 0) skipped->first_line = line_number;
}

void book_builder_skip_empty(BookBuilder *builder, int64_t line_number) {
    skip(&builder->empty, line_number);
}

/* Control characters become spaces. */
static const char *tidy_name(const char *name, char out[OPENING_NAME_MAX + 1]) {
    size_t length = text_fitting_length(name, OPENING_NAME_MAX), kept = 0;
    for (size_t at = 0, size = 1; at < length; at += size) {
        for (size = 1; at + size < length && (name[at + size] & 0xC0) == 0x80;) size++;
        if (text_is_printable(name + at, size)) {
            memcpy(out + kept, name + at, size);
            kept += size;
        } else {
            out[kept++] = ' ';
        }
    }
    out[kept] = '\0';
    return out;
}

bool book_builder_end(BookBuilder *builder, const char *name, const char *eco, Error *err) {
    if (outcome_is_over(builder->game.outcome)) {
        skip(&builder->over, builder->line_number);
        return true;
    }
    if (book_count(builder->book) == BOOK_OPENINGS_MAX)
        return error_input(err, "the book has more than %d openings; split it", BOOK_OPENINGS_MAX);
    char tidied[2][OPENING_NAME_MAX + 1];
    if (!*builder->start_text)
        builder->rules->format_position(&builder->game.start, builder->start_text);
    book_add(builder->book, &(Opening){builder->start_text, buffer_text(&builder->moves),
                                       tidy_name(name, tidied[0]), tidy_name(eco, tidied[1])});
    return true;
}

static void move_skipped(Skipped *skipped, Skipped *later) {
    if (!skipped->count) skipped->first_line = later->first_line;
    skipped->count += later->count;
    *later = (Skipped){0};
}

bool book_builder_absorb(BookBuilder *builder, BookBuilder *later) {
    if (book_count(builder->book) + book_count(later->book) > BOOK_OPENINGS_MAX) return false;
    book_move_all(builder->book, later->book);
    move_skipped(&builder->over, &later->over);
    move_skipped(&builder->empty, &later->empty);
    return true;
}

static void give_notice(const Skipped *skipped, const char *file_name, const char *reason) {
    if (skipped->count)
        log_notice("%s: skipped %" PRId64 " opening%s %s (%s line %" PRId64 ")", file_name,
                   skipped->count, text_plural(skipped->count), reason,
                   skipped->count == 1 ? "at" : "the first at", skipped->first_line);
}

Book *book_builder_finish(BookBuilder *builder, const char *file_name, Error *err) {
    give_notice(&builder->over, file_name, "whose game is already over");
    give_notice(&builder->empty, file_name, "with neither moves nor a position");
    if (!book_count(builder->book)) {
        error_set(err, ERROR_INPUT, "%s: no openings%s", file_name,
                  builder->over.count ? " are left to play; use positions where the game goes on, "
                                        "or set `plies` to cut whole games short"
                                      : "; give each record its moves or a position");
        return NULL;
    }
    Book *book = builder->book;
    builder->book = NULL;
    return book;
}
