#include "analytics/export/othello_game.h"

#include "engine/letters.h"
#include "engine/othello/discs.h"

enum { NUMBER, BLACK, WHITE, RESULT, TERMINATION, BLACK_DISCS, WHITE_DISCS, START, MOVES };
_Static_assert(MOVES + 1 == OTHELLO_COLUMN_COUNT, "every column has a name");

bool exported_othello_read(const Export *export, const Rows *rows, int row, ExportedOthello *game,
                           Error *err) {
    *game = (ExportedOthello){.number = rows_text(rows, row, NUMBER),
                              .players = {[COLOR_BLACK] = rows_text(rows, row, BLACK),
                                          [COLOR_WHITE] = rows_text(rows, row, WHITE)},
                              .outcome = export_outcome(rows, row, RESULT),
                              .discs = {[COLOR_BLACK] = (int)rows_integer(rows, row, BLACK_DISCS),
                                        [COLOR_WHITE] = (int)rows_integer(rows, row, WHITE_DISCS)},
                              .moves = rows_text(rows, row, MOVES)};
    const Rules *rules = export->rules;
    char usual[POSITION_TEXT_SIZE];
    rules->start(&game->start);
    rules->format_position(&game->start, usual);
    const char *start = rows_text(rows, row, START);
    if (strcmp(start, usual) == 0) return true;
    game->other_start = start;
    return rules->parse_position(start, strlen(start), &game->start, err) ||
           error_failed(err, "game %s: %s", game->number, err->text);
}

bool exported_othello_next(ExportedOthello *game, Move *move) {
    const char *word = game->moves;
    if (!*word) return false;
    int square = letters_read_square(word[0], word[1]);
    *move = square < 0 ? OTHELLO_PASS : (Move)square;
    const char *end = strchrnul(word, ' ');
    game->moves = *end ? end + 1 : end;
    return true;
}
