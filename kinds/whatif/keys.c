#include "kinds/whatif/keys.h"

#include "base/memory.h"
#include "engine/players/engine_protocol.h"
#include "jobs/adjudication_spec.h"
#include "jobs/node_value.h"
#include "jobs/player_spec.h"
#include "kinds/whatif/choice_keys.h"

enum { DEFAULT_GAMES = 50, DEFAULT_VARIED_PLIES = 8 };
enum { DEFAULT_TOLERANCE_CP = 20, DEFAULT_TOLERANCE_DISCS = 200, TOLERANCE_MAX = 100000 };

const char *const WHATIF_KEYS[] = {"position", "line",   "moves",   "played",       "source",
                                   "games",    "player", "variety", "adjudication", NULL};

static const char *const SOURCE_KEYS[] = {"run_id", "game_number", NULL};
static const char *const VARIETY_KEYS[] = {"plies", "tolerance", "judge", NULL};

/* Where there is a solver, `hard` is quick and plays endings perfectly. */
static const char *usual_bot(const Rules *rules) { return rules->solver ? "hard" : "medium"; }

static bool add_player(Job *job, const Node *node, const Node *root, Error *err) {
    const Node usual = {.type = NODE_TEXT, .origin = root->origin, .text = usual_bot(job->rules)};
    return player_spec_read(node ? node : &usual, NULL, job->rules,
                            &job->players[job->player_count++], err);
}

static const EngineProtocol *protocol_of(const Job *job) {
    return job->players[0].engine ? job->players[0].engine->protocol : NULL;
}

static bool read_player(Job *job, const Node *root, Error *err) {
    const Node *node = node_get(root, "player");
    if (!add_player(job, node, root, err)) return false;
    const EngineProtocol *protocol = protocol_of(job);
    return !protocol ||
           engine_protocol_check_start(protocol, job->rules, &whatif_of(job)->stem.start, err) ||
           node_locate(node, err);
}

static bool read_judge(Job *job, const Node *node, const Node *root, Variety *variety, Error *err) {
    const EngineProtocol *protocol = protocol_of(job);
    if (!node && !(protocol && protocol->lacks & LACKS_SCORES)) return true;
    variety->judge = job->player_count;
    if (!add_player(job, node, root, err)) return false;
    PlayerSpec *judge = &job->players[variety->judge];
    free(judge->name);
    judge->name = memory_text(strcmp(job->players[0].name, "judge") ? "judge" : "judge-2");
    return judge->bot ||
           node_fault(node, err, "is an engine; name a bot, or leave it out and the player judges");
}

static bool read_variety(Job *job, const Node *root, Variety *variety, Error *err) {
    const Node *node = node_get(root, "variety");
    if (node_is(node, "none")) return true;
    variety->plies = DEFAULT_VARIED_PLIES;
    variety->tolerance = job->rules->count_discs ? DEFAULT_TOLERANCE_DISCS : DEFAULT_TOLERANCE_CP;
    return node_check_keys(node, VARIETY_KEYS, err) &&
           node_int(node_get(node, "plies"), 1, VARIETY_PLIES_MAX, &variety->plies, err) &&
           node_int(node_get(node, "tolerance"), 0, TOLERANCE_MAX, &variety->tolerance, err) &&
           read_judge(job, node_get(node, "judge"), root, variety, err);
}

static bool read_source(const Node *node, WhatIf *whatif, Error *err) {
    return node_check_keys(node, SOURCE_KEYS, err) &&
           node_integer(node_get(node, "run_id"), 1, INT32_MAX, &whatif->source_run_id, err) &&
           node_integer(node_get(node, "game_number"), 1, INT32_MAX, &whatif->source_game_number,
                        err) &&
           (!whatif->source_run_id == !whatif->source_game_number ||
            node_fault(node, err, "needs both keys, like {run_id: 3, game_number: 17}"));
}

/* A cap at or before the choice would draw every play-out unplayed. */
static bool read_adjudication(Job *job, const Node *node, Error *err) {
    if (!adjudication_spec_read(node, &job->adjudication, err)) return false;
    int cap = job->adjudication.max_plies, before = whatif_of(job)->stem.ply_count + 1;
    return !cap || cap > before ||
           node_fault(node_get(node, "max_plies"), err,
                      "is %d, but counts the %d plies before each play-out too; raise it", cap,
                      before);
}

bool whatif_read(Job *job, const Node *root, Error *err) {
    WhatIf *whatif = memory_new(1, sizeof *whatif);
    whatif->base.kind = job->kind;
    job->settings = &whatif->base;
    job->players = memory_new(2, sizeof *job->players);
    job->games = DEFAULT_GAMES;
    return choice_keys_read(root, job->rules, whatif, err) &&
           read_source(node_get(root, "source"), whatif, err) &&
           node_integer(node_get(root, "games"), 1, JOB_GAMES_MAX / whatif->move_count, &job->games,
                        err) &&
           read_player(job, root, err) && read_variety(job, root, &whatif->variety, err) &&
           read_adjudication(job, node_get(root, "adjudication"), err);
}

static json_t *variety_to_json(const Job *job, const Variety *variety) {
    if (!variety->plies) return json_string("none");
    return json_pack("{si si so*}", "plies", variety->plies, "tolerance", variety->tolerance,
                     "judge",
                     variety->judge ? player_spec_to_json(&job->players[variety->judge]) : NULL);
}

void whatif_write(const Job *job, json_t *root) {
    const WhatIf *whatif = whatif_of(job);
    choice_keys_write(whatif, root);
    if (whatif->source_run_id)
        json_object_set_new(root, "source",
                            json_pack("{sI sI}", "run_id", (json_int_t)whatif->source_run_id,
                                      "game_number", (json_int_t)whatif->source_game_number));
    json_object_set_new(root, "games", json_integer(job->games));
    json_object_set_new(root, "player", player_spec_to_json(&job->players[0]));
    json_object_set_new(root, "variety", variety_to_json(job, &whatif->variety));
    json_object_set_new(root, "adjudication", adjudication_spec_to_json(&job->adjudication));
}

void whatif_free(KindSettings *settings) { free(settings); }
