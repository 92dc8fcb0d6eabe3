#include "worker/cast.h"

#include "base/memory.h"
#include "base/text.h"
#include "jobs/shipment.h"
#include "jobs/stored_job.h"

struct Cast {
    Job *job;
    Speed speed;
    RangeSet due; /* Players, and perhaps EVERY_PLAYER. */
    char *
        reasons[1 + JOB_PLAYERS_MAX]; /* For the run, then each player; NULL if it can be played. */
    int fault_streaks[JOB_PLAYERS_MAX];
    CacheHold holds[JOB_PLAYERS_MAX];
};

static void give_up(Cast *cast, int player, const char *reason) {
    /* A message that was cut short may end in half a character. */
    if (!cast->reasons[player + 1])
        cast->reasons[player + 1] =
            memory_text_part(reason, text_valid_length(reason, strlen(reason)));
}

Cast *cast_new(const Equipment *equipment, const Lease *lease) {
    Cast *cast = memory_new(1, sizeof *cast);
    Error err;
    Job *job = cast->job = job_from_stored(lease->job, lease->plan_version, lease->bots_version,
                                           equipment->kinds, &err);
    if (!job) {
        error_set(&err, err.kind, "%s; give the worker the broker's release", err.text);
        give_up(cast, EVERY_PLAYER, err.text);
    }
    for (int i = 0; job && i < job->player_count; i++) {
        PlayerSpec *player = &job->players[i];
        if (!catalogue_resolve(equipment->catalogue, equipment->trust, job->rules, player, &err))
            give_up(cast, i == 0 && job->reference_nps ? EVERY_PLAYER : i, err.text);
        else if (player->engine && engine_is_packed(player->engine))
            shipment_locate(player->engine, equipment->cache);
    }
    return cast;
}

void cast_free(Cast *cast) {
    if (!cast) return;
    for (size_t i = 0; i < COUNT_OF(cast->reasons); i++) free(cast->reasons[i]);
    for (size_t i = 0; i < COUNT_OF(cast->holds); i++) cache_release(&cast->holds[i]);
    range_set_free(&cast->due);
    job_free(cast->job);
    free(cast);
}

Job *cast_job(const Cast *cast) { return cast->job; }

/* The broker would not have leased it had it heard, so it is told again. */
static bool can_field(Cast *cast, int player) {
    if (cast->reasons[player + 1]) range_set_add(&cast->due, range_of(player));
    return !cast->reasons[player + 1];
}

bool cast_plan(Cast *cast, int64_t number, Item *item) {
    if (!can_field(cast, EVERY_PLAYER)) return false;
    *item = cast->job->kind->plan(cast->job, number);
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (!can_field(cast, item->players[seat])) return false;
    return true;
}

void cast_decline(Cast *cast, int player, const char *reason) {
    give_up(cast, player, reason);
    range_set_add(&cast->due, range_of(player));
}

void cast_review(Cast *cast, const Item *item, const Record *record) {
    const Fault *last = record->fault_count ? &record->faults[record->fault_count - 1] : NULL;
    /* Losing on time is part of the game. */
    bool ended_it =
        last && last->kind == record->outcome.termination && last->kind != TERMINATION_TIME_FORFEIT;
    for (Color color = 0; item->game_number && color < COLOR_COUNT; color++) {
        int player = item->players[color];
        if (!ended_it) cast->fault_streaks[player] = 0;
        if (!ended_it || last->color != color || ++cast->fault_streaks[player] != CAST_FAULTS_MAX)
            continue;
        int length = (int)strcspn(last->detail, "\n");
        char *reason = memory_format("it failed in %d games in a row; the last time: %.*s",
                                     CAST_FAULTS_MAX, length < 500 ? length : 500, last->detail);
        cast_decline(cast, player, reason);
        free(reason);
    }
}

Speed *cast_speed(Cast *cast) { return &cast->speed; }

CacheHold *cast_holds(Cast *cast) { return cast->holds; }

bool cast_has_decline_due(const Cast *cast) { return cast->due.size > 0; }

void cast_take_decline(Cast *cast, Decline *decline) {
    Range first = range_set_front(&cast->due, 1);
    range_set_remove(&cast->due, first);
    decline->player = (int)first.first;
    decline->reason = cast->reasons[decline->player + 1];
}
