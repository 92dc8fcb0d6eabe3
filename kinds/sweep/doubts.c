#include "kinds/sweep/doubts.h"

#include "analytics/json_member.h"
#include "base/text.h"

#include <math.h>

#define WALL_S_LEAST 1.0
#define SPREAD_MOST 0.1
/* Slots stand idle while a cell's last games end, for about half a game each. */
enum { GAMES_A_SLOT_LEAST = 5 };

typedef struct {
    double shortest_s, widest_spread;
    int64_t most_slots, fewest_repeats;
} Extremes;

static Extremes find_extremes(const json_t *points) {
    Extremes found = {.shortest_s = INFINITY, .fewest_repeats = INT64_MAX};
    for (size_t i = 0; i < json_array_size(points); i++) {
        const json_t *point = json_array_get(points, i);
        int64_t slots = json_integer_at(point, "slots"),
                repeats = json_integer_at(point, "repeats");
        found.shortest_s = fmin(found.shortest_s, json_number_at(point, "wall_s"));
        found.widest_spread = fmax(found.widest_spread, json_number_at(point, "spread"));
        if (slots > found.most_slots) found.most_slots = slots;
        if (repeats < found.fewest_repeats) found.fewest_repeats = repeats;
    }
    return found;
}

static void add_doubt(json_t *doubts, const char *kind, json_t *message) {
    json_array_append_new(doubts, json_pack("{ss so}", "kind", kind, "message", message));
}

json_t *sweep_doubts(const json_t *figures) {
    json_t *doubts = json_array();
    Extremes found = find_extremes(json_object_get(figures, "points"));
    long long enough = found.most_slots * GAMES_A_SLOT_LEAST;
    if (json_is_false(json_object_get(figures, "same_games")))
        add_doubt(doubts, "different_games",
                  json_string("the points did not all play the same games; `games_hash` in "
                              "sweep_points shows which differ"));
    if (found.shortest_s < WALL_S_LEAST)
        add_doubt(doubts, "too_short",
                  json_sprintf("a point took %.2g s, too short to trust; raise games until each "
                               "takes %g s or more",
                               found.shortest_s, WALL_S_LEAST));
    if (json_integer_at(figures, "games") < enough)
        add_doubt(doubts, "few_games",
                  json_sprintf("too few games to keep %lld slot%s busy; use %lld or more",
                               (long long)found.most_slots, text_plural(found.most_slots), enough));
    if (found.fewest_repeats == 1)
        add_doubt(doubts, "one_repeat",
                  json_string("a point has one repeat, so its noise is assumed, not measured"));
    if (found.widest_spread > SPREAD_MOST)
        add_doubt(doubts, "noisy",
                  json_sprintf("a point's repeats have a spread of %.0f%%; use idle machines, or "
                               "more games",
                               100 * found.widest_spread));
    return doubts;
}
