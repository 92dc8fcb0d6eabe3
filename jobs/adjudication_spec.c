#include "jobs/adjudication_spec.h"

#include "jobs/node_value.h"

static const char *const KEYS[] = {"resign", "draw", "max_plies", NULL};
static const char *const RESIGN_KEYS[] = {"score", "moves", "two_sided", NULL};
static const char *const DRAW_KEYS[] = {"score", "moves", "after", NULL};

/* NULL for a rule that is off. */
static const Node *rule_node(const Node *node, const char *key) {
    const Node *rule = node_get(node, key);
    return node_is(rule, "none") ? NULL : rule;
}

/* No threshold suits every engine, so neither has a default. */
static bool read_threshold(const Node *rule, const char *example, int *score, int *moves,
                           Error *err) {
    if (!rule) return true;
    const Node *score_node = node_get(rule, "score"), *moves_node = node_get(rule, "moves");
    if (!score_node || !moves_node)
        return node_fault(
            rule, err,
            "needs a score, in hundredths of a pawn or disc, and a number of moves, like %s",
            example);
    return node_int(score_node, 0, ADJUDICATION_SCORE_MAX, score, err) &&
           node_int(moves_node, 1, ADJUDICATION_PLIES_MAX, moves, err);
}

bool adjudication_spec_read(const Node *node, Adjudication *adjudication, Error *err) {
    *adjudication = (Adjudication){0};
    if (node_is(node, "none")) return true;
    const Node *resign = rule_node(node, "resign"), *draw = rule_node(node, "draw");
    return node_check_keys(node, KEYS, err) && node_check_keys(resign, RESIGN_KEYS, err) &&
           read_threshold(resign, "{score: 600, moves: 3}", &adjudication->resign.score,
                          &adjudication->resign.moves, err) &&
           node_switch(node_get(resign, "two_sided"), &adjudication->resign.two_sided, err) &&
           node_check_keys(draw, DRAW_KEYS, err) &&
           read_threshold(draw, "{score: 20, moves: 8}", &adjudication->draw.score,
                          &adjudication->draw.moves, err) &&
           node_int(node_get(draw, "after"), 0, ADJUDICATION_PLIES_MAX, &adjudication->draw.after,
                    err) &&
           node_int(rule_node(node, "max_plies"), 1, ADJUDICATION_PLIES_MAX,
                    &adjudication->max_plies, err);
}

json_t *adjudication_spec_to_json(const Adjudication *adjudication) {
    json_t *object = json_object();
    if (adjudication->resign.moves)
        json_object_set_new(object, "resign",
                            json_pack("{si si sb}", "score", adjudication->resign.score, "moves",
                                      adjudication->resign.moves, "two_sided",
                                      adjudication->resign.two_sided));
    if (adjudication->draw.moves)
        json_object_set_new(object, "draw",
                            json_pack("{si si si}", "score", adjudication->draw.score, "moves",
                                      adjudication->draw.moves, "after", adjudication->draw.after));
    if (adjudication->max_plies)
        json_object_set_new(object, "max_plies", json_integer(adjudication->max_plies));
    return object;
}
