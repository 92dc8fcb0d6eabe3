#include "tests/fuzz/importing.h"

#include "analytics/import/field.h"
#include "analytics/import/files.h"
#include "analytics/import/pairer.h"
#include "store/games.h"
#include "tests/fuzz/promises.h"

static void check_moves(const Rules *rules, const GameRow *row) {
    Position position;
    Error err;
    PROMISE(
        rules->parse_position(row->start_position, strlen(row->start_position), &position, &err),
        err.text);
    REQUIRE(rules->mover(&position) == row->first_mover);
    int ply_count = 0;
    for (const char *word = row->moves; *word; ply_count++) {
        size_t length = strcspn(word, " ");
        Move move = 0;
        PROMISE(rules->parse_move(&position, word, length, &move, &err), err.text);
        rules->play(&position, move);
        word += length + (word[length] == ' ');
    }
    char final[POSITION_TEXT_SIZE];
    rules->format_position(&position, final);
    promise_same_text(final, row->final_position);
    promise_position(rules, &position);
    REQUIRE(ply_count == row->ply_count && row->book_plies >= 0 && row->book_plies <= ply_count);
    REQUIRE(row->opening_length <= strlen(row->moves));
}

static void check_game(const ImportedGame *game) {
    const GameRow *row = &game->row;
    check_moves(game->rules, row);
    REQUIRE(row->outcome.result < RESULT_COUNT && row->outcome.termination < TERMINATION_COUNT);
    for (Color color = 0; color < COLOR_COUNT; color++) promise_valid(game->players[color]);
    if (row->opening_name) promise_valid(row->opening_name);
    if (row->eco) promise_valid(row->eco);
    if (!row->tags) return;
    json_t *tags = json_loads(row->tags, 0, NULL);
    PROMISE(json_is_object(tags), row->tags);
    json_decref(tags);
}

typedef struct {
    ImportField field;
    GameBatch batch;
} Import;

static void take_games(void *context, const GameRow *row, const GameRow *partner) {
    Import *import = context;
    games_add(&import->batch, 1, "white", "black", row);
    if (partner) field_add_pair(&import->field, row, partner);
}

bool importing_check(const char *path, const Rules *rules) {
    Error err = {0};
    const char *const paths[] = {path, NULL};
    ImportFiles *files = import_files_open(paths, &err);
    PROMISE(files, err.text);
    Import import = {0};
    Pairer *pairer = pairer_new(take_games, &import);
    ImportedGame game;
    int64_t game_count = 0;
    for (ReadStatus status; (status = import_files_next(files, rules, &game, &err)) != READ_END;) {
        if (status != READ_OK || !field_check_names(game.players, &err)) {
            promise_error(&err);
            err.kind = ERROR_NONE;
            continue;
        }
        check_game(&game);
        rules = import.field.rules = game.rules;
        PROMISE(field_add_game(&import.field, game.players, &game.row, &err), err.text);
        game.row.item.game_number = ++game_count;
        pairer_add(pairer, &game.row, game.pair_key);
    }
    pairer_finish(pairer);
    if (game_count) field_settle(&import.field);
    pairer_free(pairer);
    games_free_batch(&import.batch);
    field_clear(&import.field);
    import_files_close(files);
    return game_count > 0;
}
