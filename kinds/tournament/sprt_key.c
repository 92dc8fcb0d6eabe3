#include "kinds/tournament/sprt_key.h"

#include "jobs/node_value.h"

#include <jansson.h>

static const char *const KEYS[] = {"elo0", "elo1", "alpha", "beta", "model", NULL};

bool sprt_key_read(const Node *node, const Job *job, Tournament *tournament, Error *err) {
    if (!node || node_is(node, "none")) return true;
    if (!node_check_keys(node, KEYS, err)) return false;
    if (job->player_count != 2)
        return node_fault(node, err, "compares two players, and there are %d; list only two",
                          job->player_count);
    const Node *elo0 = node_get(node, "elo0"), *elo1 = node_get(node, "elo1");
    if (!elo0 || !elo1)
        return node_fault(node, err, "needs both of its bounds, like {elo0: 0, elo1: 5}");
    Sprt sprt = SPRT_DEFAULTS;
    int model = (int)sprt.model;
    if (!node_real(elo0, &sprt.elo0, err) || !node_real(elo1, &sprt.elo1, err) ||
        !node_real(node_get(node, "alpha"), &sprt.alpha, err) ||
        !node_real(node_get(node, "beta"), &sprt.beta, err) ||
        !node_choice(node_get(node, "model"), SPRT_MODEL_NAMES, &model, err))
        return false;
    sprt.model = (SprtModel)model;
    if (!sprt_check(&sprt, err)) return node_error(node, err, "in sprt, %s", err->text);
    tournament->has_sprt = true;
    tournament->sprt = sprt;
    return true;
}

json_t *sprt_key_to_json(const Sprt *sprt) {
    return json_pack("{sf sf sf sf ss}", "elo0", sprt->elo0, "elo1", sprt->elo1, "alpha",
                     sprt->alpha, "beta", sprt->beta, "model", SPRT_MODEL_NAMES[sprt->model]);
}
