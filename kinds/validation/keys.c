#include "kinds/validation/keys.h"

#include "base/memory.h"
#include "engine/players/engine_protocol.h"
#include "engine/trees/finding_kinds.h"
#include "jobs/adjudication_spec.h"
#include "jobs/node_value.h"
#include "jobs/player_spec.h"

enum { DEFAULT_BLUNDER_CP = 150, DEFAULT_DECIDED_CP = 500, DEFAULT_PLAYOUTS = 20, CP_MAX = 100000 };
/* In hundredths of a disc, of which sound moves often differ by a few. */
enum { DEFAULT_BLUNDER_DISCS = 600, DEFAULT_DECIDED_DISCS = 2000 };

/* `games` is what --games sets. `counts` is written for the plan, and read only in a stored job. */
const char *const VALIDATION_KEYS[] = {
    "trees",    "analyst", "blunder_cp", "decided_cp",   "sides",  "fail_on", "ignore",
    "playouts", "games",   "each",       "adjudication", "counts", NULL};

static const char *const PLAYOUT_KEYS[] = {"games", "player", NULL};
static const char *const SIDES_NAMES[] = {"learner", "both", NULL};

static const Node *unless_none(const Node *node) { return node_is(node, "none") ? NULL : node; }

static bool add_player(Job *job, const Node *node, const Node *root, int *index, Error *err) {
    *index = job->player_count++;
    PlayerSpec *player = &job->players[*index];
    if (!player_spec_read(node, node_get(root, "each"), job->rules, player, err)) return false;
    if (*index == 0 || strcmp(player->name, job->players[0].name) != 0) return true;
    free(player->name);
    player->name = memory_text(strcmp(job->players[0].name, "player") ? "player" : "player-2");
    return true;
}

static bool add_analyst(Job *job, const Node *node, const Node *root, int *index, Error *err) {
    if (!add_player(job, node, root, index, err)) return false;
    const EngineSpec *engine = job->players[*index].engine;
    return !engine || !engine->protocol || !(engine->protocol->lacks & LACKS_SCORES) ||
           node_fault(node, err,
                      "speaks %s, which gives no scores, so no move would be judged; use a bot, or "
                      "an engine of another protocol",
                      engine->protocol->name);
}

static bool read_playouts(Job *job, const Node *root, Validation *validation, Error *err) {
    const Node *playouts = unless_none(node_get(root, "playouts")),
               *games = node_get(root, "games");
    if (!playouts)
        return !games || node_fault(games, err,
                                    "counts play-outs, and there are none; add playouts: "
                                    "{games: 20, player: {bot: medium}}");
    job->games = DEFAULT_PLAYOUTS;
    if (!node_check_keys(playouts, PLAYOUT_KEYS, err) ||
        !node_integer(node_get(playouts, "games"), 1, JOB_GAMES_MAX, &job->games, err) ||
        !node_integer(games, 1, JOB_GAMES_MAX, &job->games, err))
        return false;
    const Node usual = {.type = NODE_TEXT, .origin = playouts->origin, .text = "medium"};
    const Node *player = node_get(playouts, "player");
    return add_player(job, player ? player : &usual, root, &validation->player, err);
}

/* One kind, or a list of them. */
static bool read_kinds(const Node *node, FindingKinds *kinds, Error *err) {
    bool is_list = node && node->type == NODE_LIST;
    for (const Node *each = is_list ? node->first : node; each;
         each = is_list ? each->next : NULL) {
        const char *names = NULL;
        if (!node_text(each, &names, err)) return false;
        if (!finding_kinds_add(kinds, names, err)) return node_locate(each, err);
    }
    return true;
}

static bool read_standards(const Node *root, Validation *validation, Error *err) {
    int sides = SIDES_LEARNER;
    if (!node_choice(node_get(root, "sides"), SIDES_NAMES, &sides, err)) return false;
    validation->sides = (ValidationSides)sides;
    return node_int(node_get(root, "blunder_cp"), 1, CP_MAX, &validation->blunder_cp, err) &&
           node_int(node_get(root, "decided_cp"), 1, CP_MAX, &validation->decided_cp, err) &&
           read_kinds(node_get(root, "fail_on"), &validation->fail_on, err) &&
           read_kinds(node_get(root, "ignore"), &validation->ignore, err);
}

/* A kind that nothing looks for would let every tree pass. `warnings` means those that there are.
 */
static bool check_fail_on(const Node *node, const Validation *validation, Error *err) {
    FindingKinds kinds = validation->fail_on;
    if (finding_kinds_have_all_warnings(kinds)) return true;
    FindingKind analysed =
        finding_kinds_have(kinds, FINDING_BLUNDER) ? FINDING_BLUNDER : FINDING_UNCOVERED_REPLY;
    if (validation->analyst == SEAT_EMPTY && finding_kinds_have(kinds, analysed))
        return node_fault(node, err,
                          "names %s, which only an analyst finds; add analyst: {bot: hard}",
                          FINDING_NAMES[analysed]);
    return validation->player != SEAT_EMPTY || !finding_kinds_have(kinds, FINDING_LOPSIDED_LEAF) ||
           node_fault(node, err,
                      "names lopsided_leaf, which only play-outs find; add playouts: {games: 20}");
}

static bool read_counts(const Job *job, const Node *root, Validation *validation, Error *err) {
    const Node *counts = node_get(root, "counts");
    if (job->is_stored)
        return node_integer(node_get(counts, "positions"), 0, INT32_MAX,
                            &validation->position_count, err) &&
               node_integer(node_get(counts, "leaves"), 0, INT32_MAX, &validation->leaf_count, err);
    survey_make(&validation->survey, &validation->forest);
    validation->position_count = validation->survey.position_count;
    validation->leaf_count = validation->survey.leaf_count;
    return validation->leaf_count * job->games <= JOB_GAMES_MAX ||
           node_fault(node_get(root, "playouts"), err,
                      "from %lld leaves come to over %d games; ask for fewer",
                      (long long)validation->leaf_count, JOB_GAMES_MAX);
}

bool validation_read(Job *job, const Node *root, Error *err) {
    Validation *validation = memory_new(1, sizeof *validation);
    const bool counts_discs = job->rules->count_discs != NULL;
    *validation =
        (Validation){.base = {job->kind},
                     .analyst = SEAT_EMPTY,
                     .player = SEAT_EMPTY,
                     .blunder_cp = counts_discs ? DEFAULT_BLUNDER_DISCS : DEFAULT_BLUNDER_CP,
                     .decided_cp = counts_discs ? DEFAULT_DECIDED_DISCS : DEFAULT_DECIDED_CP};
    job->settings = &validation->base;
    job->players = memory_new(2, sizeof *job->players);
    const Node *analyst = unless_none(node_get(root, "analyst"));
    return (!analyst || add_analyst(job, analyst, root, &validation->analyst, err)) &&
           read_playouts(job, root, validation, err) && read_standards(root, validation, err) &&
           check_fail_on(node_get(root, "fail_on"), validation, err) &&
           adjudication_spec_read(node_get(root, "adjudication"), &job->adjudication, err) &&
           forest_read(root, job, FOREST_TO_CHECK, &validation->forest, err) &&
           read_counts(job, root, validation, err);
}

static json_t *list_kinds(FindingKinds kinds) {
    json_t *list = json_array();
    for (int kind = 0; kind < FINDING_KIND_COUNT; kind++)
        if (finding_kinds_have(kinds, (FindingKind)kind))
            json_array_append_new(list, json_string(FINDING_NAMES[kind]));
    return list;
}

void validation_write(const Job *job, json_t *root) {
    const Validation *validation = validation_of(job);
    json_object_set_new(root, "trees", forest_to_json(&validation->forest));
    if (validation->analyst != SEAT_EMPTY)
        json_object_set_new(root, "analyst",
                            player_spec_to_json(&job->players[validation->analyst]));
    json_object_set_new(root, "blunder_cp", json_integer(validation->blunder_cp));
    json_object_set_new(root, "decided_cp", json_integer(validation->decided_cp));
    json_object_set_new(root, "sides", json_string(SIDES_NAMES[validation->sides]));
    json_object_set_new(root, "fail_on", list_kinds(validation->fail_on));
    json_object_set_new(root, "ignore", list_kinds(validation->ignore));
    if (validation->player != SEAT_EMPTY)
        json_object_set_new(root, "playouts",
                            json_pack("{sI so}", "games", (json_int_t)job->games, "player",
                                      player_spec_to_json(&job->players[validation->player])));
    json_object_set_new(root, "adjudication", adjudication_spec_to_json(&job->adjudication));
    json_object_set_new(root, "counts",
                        json_pack("{sI sI}", "positions", (json_int_t)validation->position_count,
                                  "leaves", (json_int_t)validation->leaf_count));
}

void validation_free(KindSettings *settings) {
    Validation *validation = (Validation *)settings;
    survey_clear(&validation->survey);
    forest_clear(&validation->forest);
    free(validation);
}

bool validation_open_annex(Job *job, Error *err) {
    Validation *validation = (Validation *)job->settings;
    if (!forest_open(&validation->forest, job, err)) return false;
    survey_clear(&validation->survey);
    survey_make(&validation->survey, &validation->forest);
    return (validation->survey.position_count == validation->position_count &&
            validation->survey.leaf_count == validation->leaf_count) ||
           error_failed(err, "the run's trees do not have the positions that its job counts");
}
