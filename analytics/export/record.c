/* A sheet of text for each game of Othello, for people to read. Black's count always comes first.
 */
#include "analytics/ending_words.h"
#include "analytics/export/othello_game.h"
#include "base/text.h"
#include "engine/othello/discs.h"

enum { DATE = OTHELLO_COLUMN_COUNT, OPENING_NAME, EXTRAS };

static void add_field(Buffer *out, const char *name, const char *value) {
    if (!value || !*value) return;
    buffer_add_text(out, name);
    buffer_add_text(out, ": ");
    text_add_printable(out, value, strlen(value));
    buffer_add_char(out, '\n');
}

static void add_result(Buffer *out, const Rules *rules, const ExportedOthello *game) {
    buffer_add_text(out, "Result: ");
    ending_add_words(out, game->outcome);
    if (game->outcome.termination == TERMINATION_NO_MOVES) {
        int black = (SQUARE_COUNT + rules->disc_lead(game->discs, COLOR_BLACK)) / 2;
        buffer_add_format(out, " %d-%d", black, SQUARE_COUNT - black);
    }
    buffer_add_char(out, '\n');
}

static void add_moves(Buffer *out, ExportedOthello *game, Color mover) {
    buffer_add_text(out, "\nMoves:");
    int number = 0;
    for (Move move = 0; exported_othello_next(game, &move); mover = color_other(mover)) {
        if (mover == COLOR_BLACK || !number)
            buffer_add_format(out, "\n%d%s", ++number, mover == COLOR_BLACK ? "." : "...");
        const char square[] = {' ', (char)('A' + move % 8), (char)('1' + move / 8)};
        buffer_add(out, move == OTHELLO_PASS ? " --" : square, sizeof square);
    }
}

static bool add(Export *export, const Rows *rows, int row, Error *err) {
    ExportedOthello game;
    if (!exported_othello_read(export, rows, row, &game, err)) return false;
    Buffer *out = &export->text;
    if (export->games) buffer_add_char(out, '\n');
    buffer_add_text(out, "[Othello Game Record]\n");
    add_field(out, "Date", rows_text(rows, row, DATE));
    add_field(out, "Mode", export->run->kind);
    add_field(out, "Run", export->run->name);
    add_field(out, "Game", game.number);
    add_field(out, "Black", game.players[COLOR_BLACK]);
    add_field(out, "White", game.players[COLOR_WHITE]);
    add_field(out, "Start", game.other_start);
    add_field(out, "Opening", rows_text(rows, row, OPENING_NAME));
    export_add_extras(export, rows, row, EXTRAS, out, add_field);
    add_result(out, export->rules, &game);
    add_moves(out, &game, export->rules->mover(&game.start));
    buffer_add_format(out, "\n\nFinal: ● %d - ○ %d\n", game.discs[COLOR_BLACK],
                      game.discs[COLOR_WHITE]);
    return true;
}

const ExportFormat EXPORT_RECORD = {
    .name = "record",
    .description = "A numbered list of moves for each game",
    .games = OTHELLO_GAMES,
    .columns =
        OTHELLO_COLUMNS ", to_char(finished_at AT TIME ZONE 'UTC', 'YYYY-MM-DD'), opening_name",
    .add = add};
