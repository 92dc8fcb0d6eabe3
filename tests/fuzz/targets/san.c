/* Moves, of any game. The first line is the position, if it is one. The other lines are tried there
 * as single moves, and then played as a line. */
#include "base/memory.h"
#include "engine/chess/coordinates.h"
#include "engine/othello/transcript.h"
#include "tests/fuzz/promises.h"
#include "tests/fuzz/targets.h"

static void try_coordinates(const Rules *rules, const Position *position, const char *text,
                            size_t length) {
    const Board *board = board_view(position);
    Move move = 0, again = 0;
    if (!chess_parse_coordinates(board, text, length, &move)) return;
    promise_move(rules, position, move);
    char written[MOVE_TEXT_SIZE];
    length = chess_format_coordinates(board, move, written);
    PROMISE(chess_parse_coordinates(board, written, length, &again) && again == move, written);
}

/* Each parser gets a copy with no byte to spare, so that reading past its end is seen. */
static bool try_move(const Rules *rules, const Position *position, const char *text,
                     size_t length) {
    char *copy = memcpy(memory_new(length, 1), text, length);
    Move move = 0;
    Error err = {0};
    bool parsed = rules->parse_move(position, copy, length, &move, &err);
    if (parsed)
        promise_move(rules, position, move);
    else
        promise_error(&err);
    if (strncmp(rules->name, "chess", strlen("chess")) == 0)
        try_coordinates(rules, position, copy, length);
    free(copy);
    return parsed;
}

static bool try_line(const Rules *rules, const Position *position, const char *text,
                     size_t length) {
    static Game game;
    char *line = memory_text_part(text, length);
    Error err = {0};
    game_begin(&game, rules, position);
    bool played = rules->next_word ? othello_play_transcript(&game, line, &err)
                                   : game_play_line(&game, line, &err);
    if (!played) promise_error(&err);
    if (game.ply_count) promise_position(rules, &game.position);
    free(line);
    return played && game.ply_count;
}

static size_t line_length(const char *line, const char *end) {
    const char *next = memchr(line, '\n', (size_t)(end - line));
    return (size_t)((next ? next : end) - line);
}

bool fuzz_san(const char *bytes, size_t length) {
    bool accepted = false;
    for (size_t i = 0; RULES[i]; i++) {
        Error err;
        const Rules *rules = rules_find(RULES[i]->name, &err);
        Position position;
        size_t at = line_length(bytes, bytes + length) + 1;
        if (!rules->parse_position(bytes, at - 1, &position, &err)) {
            rules->start(&position);
            at = 0;
        }
        while (at < length) {
            size_t size = line_length(bytes + at, bytes + length);
            accepted |= try_move(rules, &position, bytes + at, size);
            accepted |= try_line(rules, &position, bytes + at, size);
            at += size + 1;
        }
    }
    return accepted;
}
