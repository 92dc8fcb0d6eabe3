#include "jobs/adjudication_spec.h"

#include "jobs/node_value.h"

static const char *const KEYS[] = {"max_plies", NULL};

bool adjudication_spec_read(const Node *node, Adjudication *adjudication, Error *err) {
    *adjudication = (Adjudication){0};
    if (node_is(node, "none")) return true;
    if (!node_check_keys(node, KEYS, err)) return false;
    const Node *max_plies = node_get(node, "max_plies");
    return node_is(max_plies, "none") ||
           node_int(max_plies, 1, ADJUDICATION_PLIES_MAX, &adjudication->max_plies, err);
}

json_t *adjudication_spec_to_json(const Adjudication *adjudication) {
    json_t *object = json_object();
    if (adjudication->max_plies)
        json_object_set_new(object, "max_plies", json_integer(adjudication->max_plies));
    return object;
}
