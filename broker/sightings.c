#include "broker/sightings.h"

#include "base/bounds.h"
#include "base/memory.h"

#include <jansson.h>

/* One block: this, its scenes, their glimpses, and then those glimpses' moves. */
struct Sighting {
    int64_t seen_ms;
    size_t scene_count;
    Scene scenes[];
};

typedef struct {
    const Peer *peer;
    const ItemGlimpse *game;
} Candidate;

int sightings_glimpses_wanted(const Roster *roster) {
    size_t share = (size_t)2 * SIGHTINGS_GAMES_MAX / (roster->count ? roster->count : 1);
    return clamp_to((int)share, 1, GLIMPSES_MAX);
}

static Sighting *allocate_sighting(const Hello *hello, size_t wanted, size_t *glimpse_count) {
    size_t ply_count = 0;
    for (const Scene *scene = hello->scenes; scene < hello->scenes + hello->scene_count; scene++)
        for (size_t i = 0; i < scene->glimpse_count && *glimpse_count < wanted; i++) {
            ply_count += (size_t)scene->glimpses[i].glimpse.ply_count;
            ++*glimpse_count;
        }
    return memory_new(1, sizeof(Sighting) + hello->scene_count * sizeof(Scene) +
                             *glimpse_count * sizeof(ItemGlimpse) + ply_count * sizeof(Move));
}

void sightings_note(const Roster *roster, Peer *peer, const Hello *hello, int64_t now_ms) {
    if (!hello->has_scenes) return;
    free(peer->sighting);
    peer->sighting = NULL;
    if (!hello->scene_count) return;
    size_t left = 0;
    Sighting *sighting = allocate_sighting(hello, (size_t)sightings_glimpses_wanted(roster), &left);
    *sighting = (Sighting){now_ms, hello->scene_count};
    ItemGlimpse *game = (ItemGlimpse *)(sighting->scenes + hello->scene_count);
    Move *moves = (Move *)(game + left);
    for (size_t i = 0; i < hello->scene_count; i++) {
        const Scene *sent = &hello->scenes[i];
        size_t count = sent->glimpse_count < left ? sent->glimpse_count : left;
        sighting->scenes[i] = (Scene){sent->run, sent->games_in_play, game, count};
        for (size_t n = 0; n < count; n++, left--, game++) {
            *game = sent->glimpses[n];
            size_t plies = (size_t)game->glimpse.ply_count;
            game->glimpse.moves = memcpy(moves, game->glimpse.moves, plies * sizeof(Move));
            moves += plies;
        }
    }
    peer->sighting = sighting;
}

/* NULL if the worker has said nothing of the run lately. */
static const Scene *find_scene(const Peer *peer, RunToken run, int64_t now_ms) {
    const Sighting *sighting = peer->sighting;
    if (!sighting || now_ms - sighting->seen_ms > 3 * (int64_t)SCENES_EVERY_MS) return NULL;
    for (size_t i = 0; i < sighting->scene_count; i++)
        if (sighting->scenes[i].run == run) return &sighting->scenes[i];
    return NULL;
}

static int compare_candidates(const void *a, const void *b) {
    int64_t x = ((const Candidate *)a)->game->item, y = ((const Candidate *)b)->game->item;
    return (x > y) - (x < y);
}

static json_t *clock_to_json(int64_t clock_ms) {
    return clock_ms < 0 ? NULL : json_integer(clock_ms);
}

/* NULL if it is not a legal game. */
static json_t *describe(const Candidate *candidate, const Job *job, Replay *replay,
                        int64_t now_ms) {
    const Glimpse *glimpse = &candidate->game->glimpse;
    const Item item = job->kind->plan(job, candidate->game->item);
    if (!item.game_number || !replay_glimpse(replay, job->rules, glimpse, &(Error){0})) return NULL;
    json_int_t elapsed_ms = glimpse->elapsed_ms + now_ms - candidate->peer->sighting->seen_ms;
    json_t *game = json_pack("{sI sI si so* so*}", "game_number", (json_int_t)item.game_number,
                             "elapsed_ms", elapsed_ms, "plies", glimpse->ply_count,
                             "white_clock_ms", clock_to_json(glimpse->clocks_ms[COLOR_WHITE]),
                             "black_clock_ms", clock_to_json(glimpse->clocks_ms[COLOR_BLACK]));
    const char *const texts[][2] = {{"white", job->players[item.players[COLOR_WHITE]].name},
                                    {"black", job->players[item.players[COLOR_BLACK]].name},
                                    {"worker", candidate->peer->name},
                                    {"start_position", replay->start_position},
                                    {"position", replay->final_position},
                                    {"moves", buffer_text(&replay->moves)}};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        json_object_set_new(game, texts[i][0], json_string(texts[i][1]));
    return game;
}

/* The lowest numbers, so that a game which is shown stays shown until it ends. */
static json_t *choose(Candidate *candidates, size_t count, const Job *job, Replay *replay,
                      int64_t now_ms) {
    json_t *games = json_array();
    if (count) qsort(candidates, count, sizeof *candidates, compare_candidates);
    for (size_t i = 0; i < count && json_array_size(games) < SIGHTINGS_GAMES_MAX; i++) {
        if (i && compare_candidates(&candidates[i - 1], &candidates[i]) == 0) continue;
        json_t *game = describe(&candidates[i], job, replay, now_ms);
        if (game) json_array_append_new(games, game);
    }
    return games;
}

LiveGames sightings_collect(const Roster *roster, Scheduler *scheduler, const ServedRun *run,
                            Replay *replay, int64_t now_ms) {
    LiveGames live = {0};
    Candidate *candidates = NULL;
    size_t count = 0, capacity = 0;
    for (size_t i = 0; i < roster->count; i++) {
        const Peer *peer = roster->peers[i];
        const Scene *scene = find_scene(peer, run->terms.run, now_ms);
        const RangeSet *leased = scene ? scheduler_leased(scheduler, peer->id, scene->run) : NULL;
        if (!leased) continue;
        live.in_play += min_of(scene->games_in_play, min_of(peer->slots, leased->size));
        for (size_t n = 0; n < scene->glimpse_count; n++) {
            if (!range_set_has(leased, scene->glimpses[n].item)) continue;
            candidates = memory_reserve(candidates, &capacity, count + 1, sizeof *candidates);
            candidates[count++] = (Candidate){peer, &scene->glimpses[n]};
        }
    }
    live.games = choose(candidates, count, run->job, replay, now_ms);
    free(candidates);
    return live;
}
