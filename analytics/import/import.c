#include "analytics/import/import.h"

#include "analytics/core_ratings.h"
#include "analytics/figure.h"
#include "analytics/import/dates.h"
#include "analytics/import/field.h"
#include "analytics/import/files.h"
#include "analytics/import/pairer.h"
#include "analytics/import/sender.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "engine/letters.h"
#include "store/imports.h"

#include <inttypes.h>
#include <math.h>

enum { BATCH_SIZE = 1 << 20 };

/* Something that many games may share, and that is told once. */
typedef struct {
    int64_t games;
    Error first;
} Doubt;

typedef struct {
    Db *db;
    const ImportOrder *order;
    ImportSummary *summary;
    const Rules *rules;
    ImportFiles *files;
    ImportField field;
    Pairer *pairer;
    GameBatch batch;
    Sender sender;
    Doubt dates, scores;
} Import;

static void add_to_batch(Import *import, GameRow row, int64_t pair_number) {
    char *const *names = import->field.names;
    row.item.pair_number = pair_number;
    games_add(&import->batch, import->summary->run_id, names[row.item.players[COLOR_WHITE]],
              names[row.item.players[COLOR_BLACK]], &row);
}

static void take_from_pairer(void *context, const GameRow *row, const GameRow *partner) {
    Import *import = context;
    int64_t pair_number = partner ? ++import->summary->pairs : 0;
    add_to_batch(import, *row, pair_number);
    if (!partner) return;
    add_to_batch(import, *partner, pair_number);
    field_add_pair(&import->field, row, partner);
}

static void count_discs(const Rules *rules, GameRow *row) {
    if (!rules->count_discs) return;
    Position end;
    REQUIRE(
        rules->parse_position(row->final_position, strlen(row->final_position), &end, &(Error){0}));
    rules->count_discs(&end, row->discs);
}

static bool add_game(Import *import, ImportedGame *game, Error *err) {
    const ImportOrder *order = import->order;
    ImportSummary *summary = import->summary;
    import->rules = import->field.rules = game->rules;
    if (!summary->run_id && !imports_begin(import->db, IMPORT_KIND, order->name, game->rules->name,
                                           order->tags, &summary->run_id, err))
        return false;
    GameRow *row = &game->row;
    if (summary->games == JOB_GAMES_MAX)
        return error_input(err, "a run holds %d games at most; split the files", JOB_GAMES_MAX);
    count_discs(game->rules, row);
    if (!field_add_game(&import->field, game->players, row, err)) return false;
    row->item.game_number = ++summary->games;
    summary->unfinished += !outcome_is_over(row->outcome);
    summary->against_self += !row->item.cell;
    pairer_add(import->pairer, row, game->pair_key);
    if (import->batch.data.length < BATCH_SIZE) return true;
    order->progress(order->context, summary->games);
    return sender_start(&import->sender, &import->batch, err);
}

static void note_doubts(Import *import, const ImportedGame *game) {
    if (game->row.finished_unix_us == GAME_DATE_UNKNOWN && game->date &&
        dates_is_stated(game->date) && !import->dates.games++) {
        error_set(&import->dates.first, ERROR_INPUT,
                  "the date \"%s\" is not clearly one day, so finished_at is null; write year, "
                  "month and day, as in 2024.03.10",
                  letters_quote(game->date, strlen(game->date)).text);
        import_files_locate(import->files, game, &import->dates.first);
    }
    if (game->has_doubtful_score && !import->scores.games++) {
        error_set(&import->scores.first, ERROR_INPUT,
                  "a score like [%%eval 1,25] is read as ChessBase's centipawns and depth; if it "
                  "means pawns, write 1.25");
        import_files_locate(import->files, game, &import->scores.first);
    }
}

static void tell_doubt(const Doubt *doubt) {
    if (doubt->games)
        log_notice("%s (%" PRId64 " such game%s)", doubt->first.text, doubt->games,
                   text_plural(doubt->games));
}

static bool add_games(Import *import, Error *err) {
    ImportedGame game;
    Error fault = {0};
    for (ReadStatus status;
         (status = import_files_next(import->files, import->rules, &game, &fault)) != READ_END;) {
        if (import_files_are_mixed(import->files)) return error_input(err, "%s", fault.text);
        if (status == READ_OK && !field_check_names(game.players, &fault)) {
            import_files_locate(import->files, &game, &fault);
            status = READ_BAD_RECORD;
        }
        if (status == READ_OK) note_doubts(import, &game);
        if (status == READ_OK && !add_game(import, &game, err)) return false;
        if (status != READ_OK) log_warning("%s", fault.text);
        import->summary->skipped += status == READ_BAD_RECORD;
        import->summary->broken_files += status == READ_FAILED;
    }
    if (!import->summary->games)
        return error_input(err, "no game could be read, so nothing was stored");
    tell_doubt(&import->dates);
    tell_doubt(&import->scores);
    pairer_finish(import->pairer);
    return sender_start(&import->sender, &import->batch, err) && sender_wait(&import->sender, err);
}

static bool store_field(Import *import, Error *err) {
    ImportField *field = &import->field;
    ImportSummary *summary = import->summary;
    field_settle(field);
    size_t count = field->player_count;
    Rating *ratings = memory_new(count, sizeof *ratings);
    core_ratings_fit(&field->pairings, CORE_PLAYERS_MAX, ratings, count);
    ImportedPlayer *players = memory_new(count, sizeof *players);
    for (size_t i = 0; i < count; i++) {
        players[i] = (ImportedPlayer){field->names[i], ratings[i].elo, ratings[i].elo95};
        summary->unrated += isnan(ratings[i].elo) != 0;
    }
    summary->players = (int64_t)count;
    bool stored = imports_add_players(import->db, summary->run_id, players, count, err) &&
                  pairings_save_results(import->db, summary->run_id, &field->pairings, NULL, err);
    free(players);
    free(ratings);
    return stored;
}

json_t *import_describe(const ImportOrder *order, const ImportSummary *summary) {
    json_t *files = json_array();
    for (const char *const *path = order->paths; *path; path++) {
        Buffer text = {0};
        text_add_printable(&text, *path, strlen(*path));
        json_array_append_new(files, json_string(buffer_text(&text)));
        buffer_free(&text);
    }
    return json_pack(
        "{so sI sI sI sI sI sI sI sI}", "files", files, "games", (json_int_t)summary->games,
        "skipped", (json_int_t)summary->skipped, "broken_files", (json_int_t)summary->broken_files,
        "unfinished", (json_int_t)summary->unfinished, "against_self",
        (json_int_t)summary->against_self, "pairs", (json_int_t)summary->pairs, "players",
        (json_int_t)summary->players, "unrated", (json_int_t)summary->unrated);
}

static bool finish_run(Import *import, Error *err) {
    const ImportSummary *summary = import->summary;
    json_t *description = import_describe(import->order, summary);
    char *job = json_dumps(description, JSON_COMPACT);
    bool finished = imports_finish(import->db, summary->run_id, summary->games, job, err);
    free(job);
    json_decref(description);
    return finished;
}

static bool store_run(Import *import, Error *err) {
    if (!db_begin(import->db, err)) return false;
    bool added = add_games(import, err);
    sender_clear(&import->sender);
    return db_end(import->db, added && store_field(import, err) && finish_run(import, err), err);
}

bool import_run(Db *db, const ImportOrder *order, ImportSummary *summary, Error *err) {
    *summary = (ImportSummary){0};
    Import import = {db, order, summary, order->rules, .sender = {.db = db}};
    import.files = import_files_open(order->paths, err);
    import.pairer = pairer_new(take_from_pairer, &import);
    bool stored = import.files && store_run(&import, err);
    games_free_batch(&import.batch);
    pairer_free(import.pairer);
    field_clear(&import.field);
    import_files_close(import.files);
    return stored;
}
