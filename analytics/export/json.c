/* One document of games and their totals. The totals come last, so that one pass is enough. */
#include "analytics/export/format.h"
#include "analytics/json_figure.h"
#include "base/memory.h"
#include "store/rows_format.h"

#include <time.h>

enum { NUMBER, WHITE, BLACK, RESULT, TERMINATION, PLIES };

#define COLUMNS                                                                                    \
    "game_number, white, black, initcap(result) AS result, "                                       \
    "initcap(replace(termination, '_', ' ')) AS termination, plies AS move_count, "                \
    "string_to_array(moves, ' ') AS moves, start_position AS start_fen, "                          \
    "final_position AS final_fen"

typedef struct {
    JsonKeys *keys;
    char *first_white;
    char *first_black;
    json_int_t white_wins;
    json_int_t black_wins;
    json_int_t draws;
    int64_t plies;
} Totals;

static void begin(Export *export, const Rows *header) {
    Totals *sums = export->state;
    sums->keys = json_keys_new(header);
    char timestamp[32];
    strftime(timestamp, sizeof timestamp, "%Y-%m-%dT%H:%M:%SZ",
             gmtime_r(&(time_t){time(NULL)}, &(struct tm){0}));
    buffer_add_format(&export->text, "{\n  \"timestamp\": \"%s\",\n  \"games\": [", timestamp);
}

static bool add(Export *export, const Rows *rows, int row, Error *err) {
    (void)err;
    Totals *sums = export->state;
    if (!export->games) {
        sums->first_white = memory_text(rows_text(rows, row, WHITE));
        sums->first_black = memory_text(rows_text(rows, row, BLACK));
    }
    const char *result = rows_text(rows, row, RESULT);
    sums->white_wins += strcmp(result, "White") == 0;
    sums->black_wins += strcmp(result, "Black") == 0;
    sums->draws += strcmp(result, "Draw") == 0;
    sums->plies += rows_integer(rows, row, PLIES);
    buffer_add_text(&export->text, export->games ? ",\n    " : "\n    ");
    rows_add_json_object(&export->text, sums->keys, rows, row);
    return true;
}

static void end(Export *export) {
    const Totals *sums = export->state;
    json_t *totals =
        json_pack("{ss? ss? sI sI sI sI so}", "white_bot", sums->first_white, "black_bot",
                  sums->first_black, "total_games", (json_int_t) export->games, "white_wins",
                  sums->white_wins, "black_wins", sums->black_wins, "draws", sums->draws,
                  "average_moves", json_ratio((double)sums->plies, export->games));
    buffer_add_text(&export->text, export->games ? "\n  ]," : "],");
    /* They go on in the object that is already open. */
    Buffer object = {0};
    json_add_document(&object, totals);
    buffer_add_text(&export->text, buffer_text(&object) + 1);
    buffer_free(&object);
    json_decref(totals);
}

static void release(Export *export) {
    const Totals *sums = export->state;
    json_keys_free(sums->keys);
    free(sums->first_white);
    free(sums->first_black);
}

const ExportFormat EXPORT_JSON = {.name = "json",
                                  .description = "All games and their totals in one document",
                                  .columns = COLUMNS,
                                  .adds_discs = true,
                                  .state_size = sizeof(Totals),
                                  .begin = begin,
                                  .add = add,
                                  .end = end,
                                  .release = release};
