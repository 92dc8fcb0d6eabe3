#include "tests/fuzz/promises.h"

#include "base/log.h"
#include "base/text.h"
#include "engine/openings/set_up.h"

#include <stdlib.h>

void promise_broken(const char *condition, const char *detail, const char *file, int line) {
    log_error("%s:%d: %s is false: %s", file, line, condition, detail);
    abort();
}

void promise_error(const Error *err) { PROMISE(err->kind && *err->text, err->text); }

void promise_valid(const char *text) { PROMISE(text_is_valid(text, strlen(text)), text); }

void promise_printable(const char *text) { PROMISE(text_is_printable(text, strlen(text)), text); }

void promise_same_text(const char *text, const char *other) {
    if (strcmp(text, other) == 0) return;
    log_error("one is %s", text);
    promise_broken("the same", other, __FILE__, __LINE__);
}

void promise_same_bytes(const Buffer *bytes, const Buffer *other) {
    REQUIRE(bytes->length == other->length);
    REQUIRE(!bytes->length || memcmp(bytes->data, other->data, bytes->length) == 0);
}

void promise_position(const Rules *rules, const Position *position) {
    char text[POSITION_TEXT_SIZE], again[POSITION_TEXT_SIZE];
    size_t length = rules->format_position(position, text);
    Position read;
    Error err;
    PROMISE(length == strlen(text), text);
    PROMISE(rules->parse_position(text, length, &read, &err), err.text);
    PROMISE(rules->key(&read) == rules->key(position), text);
    rules->format_position(&read, again);
    promise_same_text(text, again);
}

void promise_move(const Rules *rules, const Position *position, Move move) {
    char text[MOVE_TEXT_SIZE], replayed[MOVE_TEXT_SIZE];
    Position after = *position;
    REQUIRE(rules->replay(&after, move, replayed));
    size_t length = rules->format_move(position, move, text);
    promise_same_text(text, replayed);
    Move read = 0;
    Error err;
    PROMISE(rules->parse_move(position, text, length, &read, &err), err.text);
    PROMISE(read == move, text);
}

static void promise_opening(const Rules *rules, const Opening *opening) {
    static Game game;
    Error err;
    PROMISE(set_up_from_book(&game, rules, opening, &err), err.text);
    promise_printable(opening->name);
    promise_printable(opening->eco);
    REQUIRE(strlen(opening->name) <= OPENING_NAME_MAX && strlen(opening->eco) <= OPENING_NAME_MAX);
}

static bool promise_end(void *context, const Game *line) {
    (void)context;
    REQUIRE(!outcome_is_over(line->outcome));
    return true;
}

static void promise_lines(const Rules *rules, const WeightedBook *book) {
    static Game game;
    weighted_book_visit_ends(book, 0, promise_end, NULL);
    for (uint64_t seed = 0; seed < 2; seed++) {
        Buffer moves = {0};
        char start[POSITION_TEXT_SIZE];
        weighted_book_draw(book, 0, (Rng){seed}, &game, &moves);
        rules->format_position(&game.start, start);
        promise_opening(rules, &(Opening){start, buffer_text(&moves), "", ""});
        buffer_free(&moves);
    }
}

void promise_book(const Rules *rules, const Book *book) {
    if (book_weighted(book)) {
        promise_lines(rules, book_weighted(book));
        return;
    }
    REQUIRE(book_count(book));
    for (size_t i = 0; i < book_count(book); i++) {
        const Opening opening = book_opening(book, i);
        promise_opening(rules, &opening);
    }
    size_t length = 0;
    const char *stored = book_bytes(book, 0, book_count(book), &length);
    Book *loaded = book_new();
    REQUIRE(book_add_bytes(loaded, stored, length) && book_count(loaded) == book_count(book));
    book_free(loaded);
}
