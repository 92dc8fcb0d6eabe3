#include "broker/checked_game.h"

#include "base/memory.h"
#include "base/time.h"
#include "store/players.h"

static bool check_opening(const ServedRun *run, const Replay *replay, GameRow *row, Error *err) {
    if (!outcome_is_over(row->outcome)) return error_input(err, "it is unfinished");
    const OpeningsSpec *spec = &run->job->openings;
    bool right = false;
    if (run->deck) {
        Opening opening = deck_opening(run->deck, row->item.round, &row->opening_number);
        row->opening_name = opening.name;
        row->eco = opening.eco;
        right = strcmp(opening.position, replay->start_position) == 0 &&
                strlen(opening.moves) == replay->opening_length &&
                strncmp(opening.moves, row->moves, replay->opening_length) == 0;
    } else {
        /* Drawing a random opening again would cost the broker as much as the replay. */
        right = row->book_plies == (spec->source == OPENINGS_RANDOM ? spec->random_plies : 0);
    }
    return right || error_input(err, "it does not begin with its opening");
}

static bool check_faults(const Job *job, const Game *game, const GameRow *row, Error *err) {
    if (!row->item.game_number)
        return !row->fault_count || error_input(err, "an analysis has no faults");
    const PlayerSpec *mover = &job->players[row->item.players[job->rules->mover(&game->position)]];
    if (row->outcome.termination == TERMINATION_RESIGNATION && mover->bot)
        return error_input(err, "%s is a bot, and never resigns", mover->name);
    return row->outcome.termination != TERMINATION_TIME_FORFEIT ||
           limits_are_timed(&mover->limits) ||
           error_input(err, "%s has no clock to lose on", mover->name);
}

static bool check_builds(ServedRun *run, const Record *record, GameRow *row, int *blamed,
                         Error *err) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        int index = row->item.players[seat];
        const Identity *found = record->identities[seat];
        bool is_idle = seat == SEAT_ANALYST && !record->analysis_count;
        if (index == SEAT_EMPTY && (found || (seat == SEAT_ANALYST && !is_idle)))
            return error_input(err, "it has a player too many");
        if (index == SEAT_EMPTY || (is_idle && !found)) continue;
        const PlayerSpec *player = &run->job->players[index];
        if (!player->engine != !found)
            return error_input(err, "%s did not play in it", player->name);
        if (found && !players_check_build(player, &run->builds[index], found, err)) {
            *blamed = index;
            return false;
        }
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const Identity *found = record->identities[seat];
        Identity *pinned = found ? &run->builds[row->item.players[seat]] : NULL;
        if (!found || strcmp(found->sha256, pinned->sha256) == 0) continue;
        *pinned = *found;
        row->new_builds[seat] = found;
    }
    return true;
}

/* With no block yet, only counts the bytes. */
typedef struct {
    char *block;
    size_t size;
} Storage;

static const void *keep(Storage *storage, const void *data, size_t size) {
    if (!data) return NULL;
    if (storage->block) data = memcpy(storage->block + storage->size, data, size);
    storage->size += (size + 7) / 8 * 8;
    return data;
}

static void keep_row(Storage *storage, GameRow *row) {
    const char **texts[] = {&row->opening_name,   &row->eco,   &row->start_position,
                            &row->final_position, &row->moves, &row->worker};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        *texts[i] = keep(storage, *texts[i], strlen(*texts[i]) + 1);
    row->notes = keep(storage, row->notes, (size_t)row->ply_count * sizeof(PlyNote));
    row->played = keep(storage, row->played, (size_t)row->ply_count * sizeof(Move));
    row->sources = keep(storage, row->sources, (size_t)row->ply_count);
    row->analyses = keep(storage, row->analyses, (size_t)row->analysis_count * sizeof(RowAnalysis));
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        row->new_builds[seat] = keep(storage, row->new_builds[seat], sizeof(Identity));
    Fault faults[RECORD_FAULTS_MAX];
    for (int i = 0; i < row->fault_count; i++) {
        faults[i] = row->faults[i];
        faults[i].detail = keep(storage, faults[i].detail, strlen(faults[i].detail) + 1);
    }
    const Fault *kept = keep(storage, faults, (size_t)row->fault_count * sizeof(Fault));
    if (storage->block) row->faults = kept;
}

/* Moves all that the row points to into one block. */
static void own_storage(CheckedGame *game) {
    Storage storage = {0};
    keep_row(&storage, &game->row);
    game->size = sizeof *game + storage.size;
    game->storage = memory_resize(NULL, storage.size, 1);
    keep_row(&(Storage){game->storage, 0}, &game->row);
}

bool checked_game_make(ServedRun *run, const ItemRecord *sent, const char *worker, Replay *replay,
                       CheckedGame *game, int *blamed, Error *err) {
    *blamed = EVERY_PLAYER;
    const Job *job = run->job;
    const Record *record = &sent->record;
    if (!replay_record(replay, job->rules, &job->adjudication, record, err)) return false;
    RowAnalysis analyses[RECORD_ANALYSES_MAX];
    for (int i = 0; i < record->analysis_count; i++) {
        analyses[i] =
            (RowAnalysis){.ply = record->analyses[i].ply, .thought = record->analyses[i].thought};
        memcpy(analyses[i].best_move, replay->best_moves[i], MOVE_TEXT_SIZE);
    }
    game->row = (GameRow){.item = job->kind->plan(job, sent->item),
                          .outcome = record->outcome,
                          .ply_count = record->ply_count,
                          .book_plies = record->book_plies,
                          .first_mover = job->rules->mover(&replay->game.start),
                          .opening_length = replay->opening_length,
                          .opening_name = "",
                          .eco = "",
                          .start_position = replay->start_position,
                          .final_position = replay->final_position,
                          .moves = buffer_text(&replay->moves),
                          .played = record->sources ? record->moves : NULL,
                          .worker = worker,
                          .duration_us = record->duration_us,
                          .time_us = {record->time_us[0], record->time_us[1]},
                          .finished_unix_us = time_unix_us(),
                          .notes = record->notes,
                          .clock_permille = record->clock_permille,
                          .faults = record->faults,
                          .fault_count = record->fault_count,
                          .sources = record->sources,
                          .analysis_count = record->analysis_count,
                          .analyses = analyses};
    if (job->rules->count_discs) job->rules->count_discs(&replay->game.position, game->row.discs);
    bool is_planned = job->kind->check ? job->kind->check(job, &replay->game, &game->row, err)
                                       : check_opening(run, replay, &game->row, err);
    if (!is_planned || !check_faults(job, &replay->game, &game->row, err)) return false;
    if (!check_builds(run, record, &game->row, blamed, err)) return false;
    own_storage(game);
    return true;
}
