#include "cli/commands.h"

#include "base/interrupt.h"
#include "base/text.h"
#include "dashboards/data/documents.h"
#include "dashboards/terminal/console.h"
#include "dashboards/terminal/review/review_screen.h"
#include "store/run.h"

#include <inttypes.h>
#include <unistd.h>

static bool is_in_play(Db *db, int64_t run_id, int64_t number) {
    int64_t listed = 0;
    db_query_integer(db, "SELECT 1 FROM arbiter.live_games WHERE run_id = $1 AND game_number = $2",
                     PARAMS(P_INT(run_id), P_INT(number)), &listed, &(Error){0});
    return listed;
}

static bool check_game(Db *db, const Run *run, int64_t number, int64_t ply, Error *err) {
    json_t *game = data_game(db, run->id, number, err);
    if (!game && err->kind != ERROR_INPUT) return false;
    if (!game && is_in_play(db, run->id, number))
        return error_input(
            err, "game %" PRId64 " is still being played; `arbiter watch %" PRId64 "` shows it",
            number, run->id);
    if (!game) return error_input(err, "%s; it has %" PRId64, err->text, run->games_stored);
    int64_t plies = (int64_t)json_array_size(json_object_get(game, "plies"));
    json_decref(game);
    return ply <= plies ||
           error_input(err, "--ply is %" PRId64 ", past the game's end; use 0 to %" PRId64, ply,
                       plies);
}

static bool show(const char *db_url, int64_t run_id, int64_t number, int ply, Error *err) {
    interrupt_catch();
    App *app = app_open(db_url, STDOUT_FILENO, err);
    if (!app) return false;
    app_push_take(app, review_screen_new(app, run_id, number, ply));
    return app_run_take(app, err);
}

static bool review(const Arguments *arguments, Error *err) {
    const char *db_url = arguments_value(arguments, "db"), *word = arguments_operand(arguments, 1);
    int64_t number = 0, ply = -1;
    if (!text_to_integer(word, &number) || number < 1 || number > INT32_MAX)
        return error_input(err, "NUMBER is \"%.40s\"; use a game's number, from 1", word);
    if (!arguments_integer(arguments, "ply", 0, INT32_MAX, &ply, err)) return false;
    Db *db = console_check(STDOUT_FILENO, err) ? db_open(db_url, err) : NULL;
    Run run = {0};
    bool reviewed = db && run_find(db, arguments_operand(arguments, 0), &run, err) &&
                    check_game(db, &run, number, ply, err) &&
                    show(db_url, run.id, number, (int)ply, err);
    run_clear(&run);
    db_close(db);
    return reviewed;
}

const Command COMMAND_REVIEW = {
    .name = "review",
    .operands = "RUN NUMBER",
    .operands_min = 2,
    .operands_max = 2,
    .summary = "Step through a stored game, and try other moves",
    .details = "RUN is an id, a name or `last`. The arrows step, a move that you type or click\n"
               "begins a branch, and r returns to the game, which never changes. i gives a hint,\n"
               "w plays out alternatives and ranks them, ? shows every key and q leaves.",
    .example = "arbiter review last 7\narbiter review last 7 --ply 20",
    .options = (const Option[]){{"ply", "N", "open it after so many plies; default: at its end", 0},
                                OPTION_DB,
                                {0}},
    .run = review,
};
