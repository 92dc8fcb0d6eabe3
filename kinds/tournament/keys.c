#include "kinds/tournament/keys.h"

#include "base/memory.h"
#include "jobs/adjudication_spec.h"
#include "jobs/node_value.h"
#include "jobs/openings_spec.h"
#include "jobs/player_spec.h"
#include "kinds/tournament/plan.h"
#include "kinds/tournament/sprt_key.h"

const char *const TOURNAMENT_KEYS[] = {TOURNAMENT_KEY_LIST, NULL};

static const char *const FORMAT_NAMES[] = {"round-robin", "gauntlet", NULL};
static const char *const COLORS_NAMES[] = {"alternate", "fixed", "unpaired", NULL};

static bool read_players(Job *job, const Node *root, Error *err) {
    const Node *list = node_get(root, "players");
    if (!list)
        return node_error(root, err, "there are no players; list some, like players: [hard, easy]");
    if (list->type != NODE_LIST)
        return node_fault(
            list, err, "is not a list; write [hard, easy], or each on its own line after \"- \"");
    if (list->count < 2) return node_fault(list, err, "lists %d; use 2 or more", list->count);
    if (list->count > JOB_PLAYERS_MAX)
        return node_fault(list, err, "lists %d; use %d at most", list->count, JOB_PLAYERS_MAX);
    job->players = memory_new((size_t)list->count, sizeof *job->players);
    job->player_count = list->count;
    return player_specs_read(list, node_get(root, "each"), job->rules, job->players, err);
}

static bool read_settings(Job *job, const Node *root, Error *err) {
    int format = FORMAT_ROUND_ROBIN, colors = COLORS_ALTERNATE, seeds = 1;
    const Node *seeds_node = node_get(root, "seeds");
    if (!node_choice(node_get(root, "format"), FORMAT_NAMES, &format, err) ||
        !node_choice(node_get(root, "colors"), COLORS_NAMES, &colors, err) ||
        !node_int(seeds_node, 1, job->player_count, &seeds, err))
        return false;
    if (seeds > 1 && format != FORMAT_GAUNTLET)
        return node_fault(seeds_node, err, "is for a gauntlet; ask for one, or leave it out");
    Tournament *tournament = memory_new(1, sizeof *tournament);
    *tournament = (Tournament){.base = {job->kind},
                               .format = (TournamentFormat)format,
                               .seeds = seeds,
                               .colors = (TournamentColors)colors};
    tournament_make_pairings(tournament, job->player_count);
    job->settings = &tournament->base;
    return sprt_key_read(node_get(root, "sprt"), job, tournament, err);
}

static bool read_length(Job *job, const Node *root, Error *err) {
    const Node *games = node_get(root, "games"), *rounds = node_get(root, "rounds");
    if (games && rounds) return node_fault(rounds, err, "cannot go with games; keep one of them");
    int64_t round_size = tournament_round_games(job, 1);
    int64_t rounds_max = JOB_GAMES_MAX / round_size;
    if (games) return node_integer(games, 1, rounds_max * round_size, &job->games, err);
    int64_t usual =
        tournament_of(job)->has_sprt ? TOURNAMENT_DEFAULT_SPRT_GAMES : TOURNAMENT_DEFAULT_GAMES;
    int64_t count = tournament_round_games(job, usual) / round_size;
    if (!node_integer(rounds, 1, rounds_max, &count, err)) return false;
    job->games = count * round_size;
    return true;
}

static bool read_reference(const Node *node, Job *job, Error *err) {
    if (!node_integer(node, 1, LIMITS_NODES_MAX, &job->reference_nps, err)) return false;
    return !node || job_is_timed(job) ||
           node_fault(node, err, "scales clocks, and no player has one; add tc or movetime");
}

bool tournament_read(Job *job, const Node *root, Error *err) {
    return read_players(job, root, err) && read_settings(job, root, err) &&
           read_length(job, root, err) &&
           openings_spec_read(node_get(root, "openings"), job, err) &&
           adjudication_spec_read(node_get(root, "adjudication"), &job->adjudication, err) &&
           read_reference(node_get(root, "reference_nps"), job, err);
}

void tournament_write(const Job *job, json_t *root) {
    const Tournament *tournament = tournament_of(job);
    json_t *players = json_array();
    for (int i = 0; i < job->player_count; i++)
        json_array_append_new(players, player_spec_to_json(&job->players[i]));
    json_object_set_new(root, "games", json_integer(job->games));
    json_object_set_new(root, "format", json_string(FORMAT_NAMES[tournament->format]));
    if (tournament->seeds > 1) json_object_set_new(root, "seeds", json_integer(tournament->seeds));
    json_object_set_new(root, "colors", json_string(COLORS_NAMES[tournament->colors]));
    json_object_set_new(root, "players", players);
    json_object_set_new(root, "openings", openings_spec_to_json(&job->openings));
    json_object_set_new(root, "adjudication", adjudication_spec_to_json(&job->adjudication));
    if (job->reference_nps)
        json_object_set_new(root, "reference_nps", json_integer(job->reference_nps));
    if (tournament->has_sprt)
        json_object_set_new(root, "sprt", sprt_key_to_json(&tournament->sprt));
}

void tournament_free(KindSettings *settings) {
    Tournament *tournament = (Tournament *)settings;
    free(tournament->pairings);
    free(tournament);
}
