/* A line of squares for each game of Othello, without passes: f5d6c3... */
#include "analytics/export/othello_game.h"
#include "engine/letters.h"
#include "engine/othello/discs.h"

static bool add(Export *export, const Rows *rows, int row, Error *err) {
    ExportedOthello game;
    if (!exported_othello_read(export, rows, row, &game, err)) return false;
    if (game.other_start)
        return error_input(err,
                           "game %s has its own start position, which a transcript cannot hold; "
                           "use --format ggf, or leave such games out with --where",
                           game.number);
    for (Move move = 0; exported_othello_next(&game, &move);) {
        if (move == OTHELLO_PASS) continue;
        char square[MOVE_TEXT_SIZE];
        buffer_add(&export->text, square, (size_t)(letters_write_square(square, move) - square));
    }
    buffer_add_char(&export->text, '\n');
    return true;
}

const ExportFormat EXPORT_TRANSCRIPT = {.name = "transcript",
                                        .description = "A line of moves for each game",
                                        .other_ending = "txt",
                                        .games = OTHELLO_GAMES,
                                        .columns = OTHELLO_COLUMNS,
                                        .add = add};
