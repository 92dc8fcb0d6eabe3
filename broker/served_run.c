#include "broker/served_run.h"

#include "base/memory.h"
#include "base/time.h"

enum { LEASE_TEXT_MAX = 512 * 1024 };

void served_run_free(ServedRun *run) {
    if (!run) return;
    range_set_free(&run->stored);
    job_free(run->job);
    free(run->job_json);
    deck_free(run->deck);
    free(run->decline);
    free(run);
}

static Item plan(const ServedRun *run, int64_t number) {
    return run->job->kind->plan(run->job, number);
}

int64_t served_run_stage_end(const ServedRun *run, int64_t item) {
    int64_t last = run->terms.item_count;
    if (item >= last) return last;
    int stage = plan(run, item).stage;
    while (item < last) {
        int64_t middle = last - (last - item) / 2;
        if (plan(run, middle).stage == stage)
            item = middle;
        else
            last = middle - 1;
    }
    return last;
}

Lease served_run_lease(const ServedRun *run, Range items, LeasedOpening openings[LEASE_ITEMS_MAX]) {
    Lease lease = {.run = run->terms.run,
                   .job = run->job_json,
                   .plan_version = run->job->kind->plan_version,
                   .bots_version = run->job->rules->bots_version,
                   .items = items,
                   .openings = openings};
    REQUIRE(range_size(items) <= LEASE_ITEMS_MAX);
    size_t text_size = 0;
    int64_t last_round = -1;
    for (int64_t number = items.first; run->deck && number <= items.last; number++) {
        int64_t round = plan(run, number).round, opening_number = 0;
        if (round != last_round || !lease.opening_count) {
            if (text_size > LEASE_TEXT_MAX) break;
            Opening opening = deck_opening(run->deck, round, &opening_number);
            openings[lease.opening_count++] = (LeasedOpening){0, opening.position, opening.moves};
            text_size += strlen(opening.position) + strlen(opening.moves);
            last_round = round;
        }
        lease.items.last = openings[lease.opening_count - 1].last_item = number;
    }
    return lease;
}

static bool check_opening(const ServedRun *run, const Replay *replay, GameRow *row, Error *err) {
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

/* Moves all that the row points to into one block. */
static void own_storage(CheckedGame *game) {
    GameRow *row = &game->row;
    const char **texts[] = {&row->opening_name,   &row->eco,   &row->start_position,
                            &row->final_position, &row->moves, &row->worker};
    size_t sizes[COUNT_OF(texts)];
    size_t used = row->notes ? (size_t)row->ply_count * sizeof(PlyNote) : 0;
    game->size = used;
    for (size_t i = 0; i < COUNT_OF(texts); i++) game->size += sizes[i] = strlen(*texts[i]) + 1;
    char *block = game->storage = memory_resize(NULL, game->size, 1);
    if (row->notes) row->notes = memcpy(block, row->notes, used);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        *texts[i] = memcpy(block + used, *texts[i], sizes[i]);
        used += sizes[i];
    }
    game->size += sizeof *game;
}

bool served_run_check(const ServedRun *run, const ItemRecord *sent, const char *worker,
                      Replay *replay, CheckedGame *game, Error *err) {
    const Job *job = run->job;
    const Record *record = &sent->record;
    if (!replay_record(replay, job->rules, &job->adjudication, record, err)) return false;
    game->row = (GameRow){.item = plan(run, sent->item),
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
                          .worker = worker,
                          .duration_us = record->duration_us,
                          .time_us = {record->time_us[0], record->time_us[1]},
                          .finished_unix_us = time_unix_us(),
                          .notes = record->notes};
    if (!check_opening(run, replay, &game->row, err)) return false;
    const PlayerSpec *mover =
        &job->players[game->row.item.players[job->rules->mover(&replay->game.position)]];
    if (record->outcome.termination == TERMINATION_TIME_FORFEIT &&
        !limits_are_timed(&mover->limits))
        return error_input(err, "%s has no clock to lose on", mover->name);
    own_storage(game);
    return true;
}
