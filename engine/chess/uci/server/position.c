#include "engine/chess/uci/server/position.h"

#include "base/text.h"
#include "engine/chess/bots/score.h"
#include "engine/chess/coordinates.h"
#include "engine/chess/fen.h"

enum { FIELD_QUIET_PLIES = 4 };

static bool read_fen(GuiWords *words, const Rules *rules, Position *start, Error *err) {
    Buffer fen = {0};
    for (int field = 0; gui_words_are_left(words) && !gui_words_accept(words, "moves"); field++) {
        const char *word = gui_words_take(words);
        int64_t quiet_plies = 0;
        if (field == FIELD_QUIET_PLIES && text_to_integer(word, &quiet_plies) &&
            quiet_plies > FEN_QUIET_PLIES_MAX)
            buffer_add_format(&fen, "%d ", FEN_QUIET_PLIES_MAX);
        else
            buffer_add_format(&fen, "%s ", word);
    }
    const char *text = buffer_text(&fen);
    bool read = rules->parse_position(text, fen.length, start, err);
    buffer_free(&fen);
    return read;
}

static bool read_start(GuiWords *words, const Rules *rules, Position *start, Error *err) {
    if (gui_words_accept(words, "fen")) return read_fen(words, rules, start, err);
    if (!gui_words_accept(words, "startpos"))
        return error_input(err, "\"%.40s\" is neither startpos nor fen", words->word);
    rules->start(start);
    gui_words_accept(words, "moves");
    return true;
}

static void begin_unjudged(Game *game, const Rules *rules, Position start) {
    game_begin(game, rules, &start);
    game->outcome = (Outcome){0};
}

static bool play_moves(GuiWords *words, Game *game, Error *err) {
    while (gui_words_are_left(words)) {
        const char *text = gui_words_take(words);
        Move move = MOVE_NONE;
        if (!chess_parse_coordinates(board_view(&game->position), text, strlen(text), &move))
            return error_input(err, "illegal move \"%.40s\"; the position is the one before it",
                               text);
        game_play(game, move);
        game->outcome = (Outcome){0};
        if (game->ply_count == GAME_PLIES_MAX - SEARCH_PLIES_MAX)
            begin_unjudged(game, game->rules, game->position);
    }
    return true;
}

bool uci_position_read(GuiWords *words, const Rules *rules, Game *game, Error *err) {
    Position start;
    if (!read_start(words, rules, &start, err)) return error_context(err, "position ignored");
    begin_unjudged(game, rules, start);
    bool played = play_moves(words, game, err);
    /* The search would take every quiet move for a draw, and give pieces away. */
    Board *board = board_edit(&game->position);
    if (board->quiet_plies >= BOARD_FIFTY_MOVES) board->quiet_plies = 0;
    return played;
}
