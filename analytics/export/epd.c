/* Final positions. EPD has four fields, so a FEN's two counters become operations. */
#include "analytics/ending_words.h"
#include "analytics/export/format.h"

enum { NUMBER, POSITION, RESULT };

static bool add(Export *export, const Rows *rows, int row, Error *err) {
    const char *fen = rows_text(rows, row, POSITION);
    const char *move_number = strrchr(fen, ' ');
    const char *clock = move_number ? memrchr(fen, ' ', (size_t)(move_number - fen)) : NULL;
    if (!clock)
        return error_failed(err, "game %s: its final position is not a FEN",
                            rows_text(rows, row, NUMBER));
    buffer_add_format(&export->text, "%.*s hmvc%.*s; fmvn%s; id \"run %lld game %s\"; c9 \"%s\";\n",
                      (int)(clock - fen), fen, (int)(move_number - clock), clock, move_number,
                      (long long)export->run->id, rows_text(rows, row, NUMBER),
                      ending_score(export_outcome(rows, row, RESULT).result));
    return true;
}

const ExportFormat EXPORT_EPD = {.name = "epd",
                                 .description = "The final positions",
                                 .games = CHESS_GAMES,
                                 .columns = "game_number, final_position, result, termination",
                                 .add = add};
