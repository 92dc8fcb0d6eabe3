#include "kinds/play/record.h"

#include "analytics/pairings.h"
#include "analytics/scoreline.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/time.h"
#include "engine/replay.h"
#include "jobs/player_spec.h"
#include "kinds/play/roster.h"
#include "store/games.h"
#include "store/imports.h"

/* "arb play" in ASCII. */
#define LOCK_KEY "7021782660488651129"

static bool is_fit(const char *text, size_t limit) {
    size_t length = strlen(text);
    return length > 0 && length <= limit && text_is_printable(text, length);
}

static bool check(const PlayedGame *played, Error *err) {
    for (Color color = 0; color < COLOR_COUNT; color++)
        if (!is_fit(played->seats[color].name, PLAYER_NAME_MAX))
            return error_input(err, "the name of %s must be 1 to %d bytes of printable text",
                               COLOR_NAMES[color], PLAYER_NAME_MAX);
    if (played->drill && !is_fit(played->drill, PLAY_DRILL_MAX))
        return error_input(err, "a drill's title must be 1 to %d bytes of printable text",
                           PLAY_DRILL_MAX);
    return outcome_is_over(played->outcome) ||
           error_input(err, "the game is not over; finish it or resign");
}

/* The advisory lock keeps two first games from each making the run. The row's lock keeps it from
 * being deleted meanwhile, or else waits until it has been. */
static bool lock_run(Db *db, const Rules *rules, int64_t *run_id, int64_t *games, Error *err) {
    if (!db_execute(db, "SELECT pg_advisory_xact_lock(" LOCK_KEY ")", NULL, err)) return false;
    Rows *rows = db_query(db,
                          "SELECT id, games_stored FROM arbiter_data.runs "
                          "WHERE kind = '" PLAY_KIND "' AND game = $1 FOR NO KEY UPDATE",
                          PARAMS(P_TEXT(rules->name)), err);
    if (!rows) return false;
    bool exists = rows_count(rows) > 0;
    if (exists) *run_id = rows_integer(rows, 0, 0);
    *games = exists ? rows_integer(rows, 0, 1) : 0;
    rows_free(rows);
    char *name = memory_format(PLAY_KIND "-%s", rules->name);
    bool locked = exists || imports_begin(db, PLAY_KIND, name, rules->name, "{}", run_id, err);
    free(name);
    return locked;
}

/* Leaves the receipt's number 0 if the game is new. */
static bool find_stored(Db *db, const PlayedGame *played, PlayReceipt *receipt, Error *err) {
    return db_query_integer(
        db, "SELECT game_number FROM arbiter_data.play_games WHERE run_id = $1 AND id = $2",
        PARAMS(P_INT(receipt->run_id), P_INT((int64_t)played->id)), &receipt->game_number, err);
}

/* The row borrows from `replay` and `played`. */
static bool make_row(const PlayedGame *played, Replay *replay, GameRow *row, Error *err) {
    const Game *game = played->game;
    const Rules *rules = game->rules;
    Glimpse glimpse = {.moves = game->moves, .ply_count = game->ply_count};
    rules->format_position(&game->start, glimpse.start_position);
    if (!replay_glimpse(replay, rules, &glimpse, err)) return false;
    *row = (GameRow){.outcome = played->outcome,
                     .ply_count = game->ply_count,
                     .first_mover = rules->mover(&game->start),
                     .opening_name = "",
                     .eco = "",
                     .start_position = replay->start_position,
                     .final_position = replay->final_position,
                     .moves = buffer_text(&replay->moves),
                     .duration_us = played->duration_us,
                     .finished_unix_us = time_unix_us(),
                     .notes = played->notes,
                     .sources = played->sources};
    if (rules->count_discs) rules->count_discs(&game->position, row->discs);
    Position position = game->start;
    for (int ply = 0; played->notes && ply < game->ply_count; ply++) {
        if (played->notes[ply].time_us > 0)
            row->time_us[rules->mover(&position)] += played->notes[ply].time_us;
        rules->play(&position, game->moves[ply]);
    }
    return true;
}

static HeadToHead *find_pairing(Pairings *pairings, int first, int second) {
    for (HeadToHead *cell = pairings->cells; cell < pairings->cells + pairings->count; cell++)
        if ((cell->first == first && cell->second == second) ||
            (cell->first == second && cell->second == first))
            return cell;
    pairings->cells = memory_resize(pairings->cells, pairings->count + 1, sizeof *pairings->cells);
    pairings->cells[pairings->count] = (HeadToHead){.first = first, .second = second};
    return &pairings->cells[pairings->count++];
}

/* The colour of the person, from whose side results are told; of two, the one who starts. */
static Color person_color(const PlayedGame *played) {
    Color first = played->game->rules->first_color;
    return played->seats[first].spec ? color_other(first) : first;
}

/* Sets the row's cell, which stays 0 for a player against itself. */
static bool tally(Db *db, int64_t run_id, const PlayedGame *played, GameRow *row, Error *err) {
    const int *players = row->item.players;
    if (players[COLOR_WHITE] == players[COLOR_BLACK]) return true;
    int64_t player_count = 0;
    Pairings pairings;
    if (!roster_count(db, run_id, &player_count, err) || !pairings_load(db, run_id, &pairings, err))
        return false;
    Color person = person_color(played);
    HeadToHead *results = find_pairing(&pairings, players[person], players[color_other(person)]);
    Color first = players[person] == results->first ? person : color_other(person);
    scoreline_count_game(results,
                         scoreline_of(played->game->rules, row->outcome, row->discs, first));
    row->item.cell = (int)(results - pairings.cells) + 1;
    bool saved = pairings_save(db, run_id, &pairings, NULL, (size_t)player_count, err);
    free(pairings.cells);
    return saved;
}

static bool insert_game(Db *db, int64_t run_id, const PlayedGame *played, GameRow *row,
                        Error *err) {
    RosterEntry entries[COLOR_COUNT] = {0};
    GameBatch batch = {0};
    Color person = person_color(played);
    bool inserted = roster_enter(db, run_id, &played->seats[person], &entries[person], err) &&
                    roster_enter(db, run_id, &played->seats[color_other(person)],
                                 &entries[color_other(person)], err);
    for (Color color = 0; color < COLOR_COUNT; color++)
        row->item.players[color] = entries[color].number;
    inserted = inserted && tally(db, run_id, played, row, err);
    if (inserted)
        games_add(&batch, run_id, entries[COLOR_WHITE].name, entries[COLOR_BLACK].name, row);
    inserted = inserted && games_send(db, &batch, err);
    games_free_batch(&batch);
    for (Color color = 0; color < COLOR_COUNT; color++) free(entries[color].name);
    return inserted;
}

static bool append(Db *db, const PlayedGame *played, GameRow *row, PlayReceipt *receipt,
                   Error *err) {
    int64_t games = 0;
    if (!lock_run(db, played->game->rules, &receipt->run_id, &games, err) ||
        !find_stored(db, played, receipt, err))
        return false;
    if (receipt->game_number) return true;
    receipt->game_number = row->item.number = row->item.game_number = games + 1;
    return insert_game(db, receipt->run_id, played, row, err) &&
           db_execute(
               db,
               "INSERT INTO arbiter_data.play_games (run_id, game_number, id, undos, hints, drill) "
               "VALUES ($1, $2, $3, $4, $5, $6)",
               PARAMS(P_INT(receipt->run_id), P_INT(receipt->game_number),
                      P_INT((int64_t)played->id), P_INT(played->undos), P_INT(played->hints),
                      P_TEXT(played->drill)),
               err) &&
           imports_finish(db, receipt->run_id, receipt->game_number, "{}", err);
}

static bool load_record(Db *db, PlayReceipt *receipt, Error *err) {
    Rows *rows = db_query(
        db,
        "SELECT wins, losses, draws FROM arbiter.play_records "
        "JOIN arbiter_data.games USING (run_id) WHERE run_id = $1 AND game_number = $2 "
        "AND opponent_sort <> 'person' AND (player, opponent) IN ((white, black), (black, white))",
        PARAMS(P_INT(receipt->run_id), P_INT(receipt->game_number)), err);
    if (!rows) return false;
    if (rows_count(rows)) {
        receipt->wins = rows_integer(rows, 0, 0);
        receipt->losses = rows_integer(rows, 0, 1);
        receipt->draws = rows_integer(rows, 0, 2);
    }
    rows_free(rows);
    return true;
}

bool play_store_game(Db *db, const PlayedGame *played, PlayReceipt *receipt, Error *err) {
    *receipt = (PlayReceipt){0};
    Replay *replay = replay_new();
    GameRow row;
    bool stored =
        check(played, err) && make_row(played, replay, &row, err) && db_begin(db, err) &&
        db_end(db, append(db, played, &row, receipt, err) && load_record(db, receipt, err), err);
    replay_free(replay);
    if (!stored) *receipt = (PlayReceipt){0};
    return stored;
}
