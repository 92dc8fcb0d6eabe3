#include "kinds/simulation/figures.h"

#include "analytics/json_member.h"
#include "base/memory.h"
#include "store/db_json.h"

/* Only the commonest of what has no bound. SQL has the rest. */
#define COMMONEST " LIMIT 100"

static const struct {
    const char *key;
    const char *query;
} LISTS[] = {
    {"modes",
     "SELECT mode, probability, count(*) AS cells, sum(games) AS games, "
     "sum(decisions) AS decisions, sum(deviations) AS deviations, "
     "sum(games_deviated) AS games_deviated, "
     "sum(games_deviated)::float8 / sum(games) AS deviated_share, "
     "sum(games_broken) AS games_broken, sum(wins + draws + losses) AS games_finished, "
     "sum(wins + draws * 0.5)::float8 / nullif(sum(wins + draws + losses), 0) AS learner_score "
     "FROM arbiter_data.simulation_cells JOIN arbiter_data.simulation_totals USING (run_id, cell) "
     "WHERE run_id = $1 GROUP BY mode, probability ORDER BY min(cell)"},
    {"cells",
     "SELECT cell, r.tree, r.mode, r.defense, r.probability, r.games, distinct_games, decisions, "
     "deviations, rate, rate_low, rate_high, games_deviated, "
     "games_deviated::float8 / r.games AS deviated_share, games_broken, mean_deviation_ply, "
     "games_left_book, games_transposed, games_finished, learner_score, score_deviated, "
     "score_undeviated, mean_exit_ply, exits_by_opponent, exits_by_learner, exits_by_tree, "
     "mean_exit_score, mean_final_score, finished_deviated, finished_undeviated "
     "FROM arbiter.deviation_rates AS r JOIN arbiter.simulation_results USING (run_id, cell) "
     "WHERE run_id = $1 ORDER BY cell"},
    {"broken", "SELECT game_number, tree, mode, broken_ply, broken_rule "
               "FROM arbiter.simulation_games WHERE run_id = $1 AND broken_ply IS NOT NULL "
               "ORDER BY game_number" COMMONEST},
    {"first_plies",
     "SELECT ply, count(*) AS games, count(*)::float8 / sum(count(*)) OVER () AS share, "
     "(sum(count(*)) OVER (ORDER BY ply))::float8 / sum(count(*)) OVER () AS share_so_far "
     "FROM arbiter.deviations WHERE run_id = $1 GROUP BY ply ORDER BY ply"},
    {"moves", "SELECT tree, variation, ply, move, left_book, count(*) AS games "
              "FROM arbiter.deviations WHERE run_id = $1 GROUP BY 1, 2, 3, 4, 5 "
              "ORDER BY games DESC, tree, variation, move" COMMONEST},
    {"structures",
     "SELECT structure, count(*) AS games, count(*)::float8 / sum(count(*)) OVER () AS share, "
     "count(half_points) AS games_finished, avg(half_points)::float8 / 2 AS learner_score "
     "FROM arbiter_data.simulation_games "
     "WHERE run_id = $1 AND structure IS NOT NULL GROUP BY structure "
     "ORDER BY games DESC, structure"},
    {"transpositions",
     "SELECT tree, transposes_to, count(*) AS games, "
     "count(*) FILTER (WHERE left_book) AS games_left_book FROM arbiter.deviations "
     "WHERE run_id = $1 AND transposes_to IS NOT NULL GROUP BY 1, 2 "
     "ORDER BY games DESC, tree, transposes_to" COMMONEST},
    {"coverage", "SELECT tree, defense, positions, visited, share FROM arbiter.tree_coverage "
                 "WHERE run_id = $1 ORDER BY tree, defense NULLS FIRST"},
    {"exits", "SELECT tree, variation, book_exit_by, sum(games) AS games FROM arbiter.book_exits "
              "WHERE run_id = $1 AND defense IS NULL GROUP BY 1, 2, 3 "
              "ORDER BY games DESC, tree, variation, book_exit_by" COMMONEST},
};

/* The columns of `cells` that need no game to be read. */
static const char CELL_TOTALS[] =
    "SELECT cell, tree, mode, defense, probability, r.games, r.decisions, r.deviations, rate, "
    "rate_low, rate_high, r.games_deviated, r.games_deviated::float8 / r.games AS deviated_share, "
    "r.games_broken, wins + draws + losses AS games_finished, "
    "(wins + draws * 0.5)::float8 / nullif(wins + draws + losses, 0) AS learner_score "
    "FROM arbiter.deviation_rates AS r JOIN arbiter_data.simulation_totals USING (run_id, cell) "
    "WHERE run_id = $1 ORDER BY cell";

bool simulation_refresh_totals(Db *db, int64_t run_id, json_t *figures, Error *err) {
    json_t *modes = db_query_objects(db, LISTS[0].query, PARAMS(P_INT(run_id)), err);
    json_t *cells = modes ? db_query_objects(db, CELL_TOTALS, PARAMS(P_INT(run_id)), err) : NULL;
    const json_t *old = json_object_get(figures, "cells");
    for (size_t i = 0, next = 0; i < json_array_size(cells); i++) {
        json_t *cell = json_array_get(cells, i), *known = json_array_get(old, next);
        if (json_integer_at(known, "cell") != json_integer_at(cell, "cell")) continue;
        json_object_update_missing(cell, known);
        next++;
    }
    json_object_set_new(figures, "modes", modes);
    return json_object_set_new(figures, "cells", cells) == 0;
}

json_t *simulation_load_figures(Db *db, int64_t run_id, Error *err) {
    /* The planner's statistics take a fresh run to be tiny, so it would read all of its games
     * again for each cell. */
    if (!db_script(db, "SET LOCAL enable_nestloop = off; SET LOCAL enable_sort = on", NULL, NULL,
                   err))
        return NULL;
    json_t *figures = json_object();
    for (size_t i = 0; i < COUNT_OF(LISTS); i++) {
        json_t *list = db_query_objects(db, LISTS[i].query, PARAMS(P_INT(run_id)), err);
        if (!list) {
            json_decref(figures);
            return NULL;
        }
        json_object_set_new(figures, LISTS[i].key, list);
    }
    return figures;
}
