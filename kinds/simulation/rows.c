#include "kinds/simulation/rows.h"

#include "analytics/figure.h"
#include "analytics/pairings.h"
#include "kinds/simulation/course.h"
#include "kinds/simulation/course_rows.h"
#include "kinds/simulation/kept_figures.h"
#include "store/copy_writer.h"
#include "store/sql_array.h"

#include <inttypes.h>
#include <math.h>

/* Adds the run's games that meet a further condition to its totals. */
#define ADD_TO_TOTALS(condition)                                                                   \
    "INSERT INTO arbiter_data.simulation_totals AS t (run_id, cell, games, decisions, "            \
    "deviations, games_deviated, games_broken, wins, draws, losses) "                              \
    "SELECT $1::integer, cell, count(*), sum(decisions), sum(deviations), count(deviation_ply), "  \
    "count(broken_ply), count(*) FILTER (WHERE half_points = 2), "                                 \
    "count(*) FILTER (WHERE half_points = 1), count(*) FILTER (WHERE half_points = 0) "            \
    "FROM arbiter_data.simulation_games WHERE run_id = $1 AND " condition " GROUP BY cell "        \
    "ON CONFLICT (run_id, cell) DO UPDATE SET games = t.games + excluded.games, "                  \
    "decisions = t.decisions + excluded.decisions, "                                               \
    "deviations = t.deviations + excluded.deviations, "                                            \
    "games_deviated = t.games_deviated + excluded.games_deviated, "                                \
    "games_broken = t.games_broken + excluded.games_broken, wins = t.wins + excluded.wins, "       \
    "draws = t.draws + excluded.draws, losses = t.losses + excluded.losses"

const ExportExtras SIMULATION_EXPORTS = {
    .query = "SELECT s.tree, mode, defense, probability, learner_color, learner_points, decisions, "
             "deviations, book_exit_ply, book_exit_by, exit_score, final_score, broken_ply, "
             "broken_rule, ply AS deviation_ply, move AS deviation_move, "
             "position AS deviation_position, left_book, structure, transposes_to "
             "FROM arbiter.simulation_games AS s "
             "LEFT JOIN arbiter.deviations AS d USING (run_id, game_number) "
             "WHERE s.run_id = games.run_id AND s.game_number = games.game_number",
    /* The standard has its own meaning for `Mode`. */
    .tags = (const ExportTag[]){{"Tree", "tree"},
                                {"OpponentMode", "mode"},
                                {"Defense", "defense"},
                                {"DeviationProbability", "probability"},
                                {"Learner", "learner_color"},
                                {"BookExitPly", "book_exit_ply"},
                                {"BookExitBy", "book_exit_by"},
                                {"DeviationPly", "deviation_ply"},
                                {"Structure", "structure"},
                                {"TransposesTo", "transposes_to"},
                                {"ExitScore", "exit_score"},
                                {"FinalScore", "final_score"},
                                {0}}};

/* The learner meets the opponent, the fallback player or both. */
enum { RIVALS_MAX = 2 };

static HeadToHead *pairing_of_cell(Pairings *pairings, const Simulation *simulation, int index) {
    int rival = simulation->cells[index].mode == MODE_NEVER_DEVIATE ? simulation->fallback
                                                                    : simulation->opponent;
    for (size_t i = 0; i < pairings->count; i++)
        if (pairings->cells[i].second == rival) return &pairings->cells[i];
    pairings->cells[pairings->count] = (HeadToHead){.first = simulation->learner, .second = rival};
    return &pairings->cells[pairings->count++];
}

/* Makes `pairings`, and so `standings`, from the cells' totals. The players get no ratings, for
 * the trees decide much of the result. */
static bool save_pairings(Db *db, int64_t run_id, const Simulation *simulation, Error *err) {
    Rows *totals = db_query(db,
                            "SELECT cell - 1, wins, draws, losses "
                            "FROM arbiter_data.simulation_totals WHERE run_id = $1",
                            PARAMS(P_INT(run_id)), err);
    if (!totals) return false;
    HeadToHead rivals[RIVALS_MAX] = {0};
    Pairings pairings = {rivals, 0};
    for (int i = 0; i < simulation->cell_count; i++) pairing_of_cell(&pairings, simulation, i);
    for (int row = 0; row < rows_count(totals); row++) {
        HeadToHead *results =
            pairing_of_cell(&pairings, simulation, (int)rows_integer(totals, row, 0));
        results->wins += rows_integer(totals, row, 1);
        results->draws += rows_integer(totals, row, 2);
        results->losses += rows_integer(totals, row, 3);
    }
    rows_free(totals);
    return pairings_save_results(db, run_id, &pairings, NULL, err);
}

/* One mate must not outweigh all else in a mean; a margin of discs needs no cap. */
enum { CENTIPAWNS_CAP = 1000, DISCS_CAP = 6400 };

static void add_cell_row(Buffer *out, int64_t run_id, const Simulation *simulation, int index) {
    const Cell *cell = &simulation->cells[index];
    const JobTree *tree = &simulation->forest.trees[cell->tree];
    copy_row(out, 9);
    copy_number(out, COPY_INTEGER, run_id);
    copy_number(out, COPY_INTEGER, index + 1);
    copy_number(out, COPY_INTEGER, tree_facts(course_book(simulation, cell))->place_count);
    copy_real(out, cell->mode == MODE_HYBRID ? cell->probability : NAN);
    copy_text(out, tree->id);
    copy_text(out, MODE_NAMES[cell->mode]);
    copy_text(out, cell->mode == MODE_SPECIFIC_DEFENSE ? tree->defense_ids[cell->defense] : NULL);
    copy_text(out, COLOR_NAMES[cell->learner_color]);
    copy_number(out, COPY_INTEGER,
                tree_facts(tree->tree)->rules->count_discs ? DISCS_CAP : CENTIPAWNS_CAP);
}

bool simulation_create(Db *db, int64_t run_id, const Job *job, Error *err) {
    const Simulation *simulation = simulation_of(job);
    Buffer data = {0};
    copy_begin(&data);
    for (int i = 0; i < simulation->cell_count; i++) add_cell_row(&data, run_id, simulation, i);
    bool copied =
        copy_send(db,
                  "COPY arbiter_data.simulation_cells (run_id, cell, positions, probability, "
                  "tree, mode, defense, learner_color, score_cap) FROM STDIN (FORMAT binary)",
                  &data, err);
    /* A planner that took the run to have one cell would sum up all its games again for each. */
    return copied &&
           db_execute(db, "ANALYZE (SKIP_LOCKED) arbiter_data.simulation_cells", NULL, err) &&
           save_pairings(db, run_id, simulation, err);
}

bool simulation_tally(Db *db, int64_t run_id, const Job *job, const GameRow *rows, size_t count,
                      Error *err) {
    if (!count) return true;
    Buffer numbers = {0};
    for (size_t i = 0; i < count; i++) sql_array_add(&numbers, rows[i].item.game_number);
    /* Without the range, the planner may read all of the run to find these few. */
    bool tallied =
        course_rows_insert(db, run_id, job, rows, count, err) &&
        db_execute(
            db,
            ADD_TO_TOTALS("game_number BETWEEN $3 AND $4 AND game_number = ANY ($2::integer[])"),
            PARAMS(P_INT(run_id), P_TEXT(sql_array_text(&numbers)), P_INT(rows[0].item.game_number),
                   P_INT(rows[count - 1].item.game_number)),
            err) &&
        save_pairings(db, run_id, simulation_of(job), err) && kept_figures_renew(db, run_id, err);
    buffer_free(&numbers);
    return tallied;
}

/* OFFSET makes the test a look-up by key for each game, whatever the planner's statistics say. */
bool simulation_recount(Db *db, int64_t run_id, const Job *job, Error *err) {
    const Param *run = PARAMS(P_INT(run_id));
    return db_execute(db,
                      "DELETE FROM arbiter_data.simulation_games AS s WHERE run_id = $1 AND "
                      "NOT EXISTS (SELECT FROM arbiter_data.games AS g "
                      "WHERE g.run_id = $1 AND g.game_number = s.game_number OFFSET 0)",
                      run, err) &&
           db_execute(db, "DELETE FROM arbiter_data.simulation_totals WHERE run_id = $1", run,
                      err) &&
           db_execute(db, ADD_TO_TOTALS("true"), run, err) &&
           save_pairings(db, run_id, simulation_of(job), err);
}

static void begin_clause(Buffer *out, size_t start, const char *words) {
    buffer_add_format(out, "%s%s", out->length > start ? ", " : "", words);
}

bool simulation_score(Db *db, int64_t run_id, Buffer *out, Error *err) {
    enum { BROKEN, RATE, PROBABILITY, WINS, DRAWS, LOSSES, FINISHED };
    /* With several probabilities, the rate is set against their mean over the decisions. */
    Rows *sums = db_query(
        db,
        "SELECT sum(games_broken), "
        "sum(deviations) FILTER (WHERE mode = 'hybrid') / "
        "    nullif(sum(decisions) FILTER (WHERE mode = 'hybrid'), 0), "
        "sum(probability * decisions) / nullif(sum(decisions) FILTER (WHERE mode = 'hybrid'), 0), "
        "sum(wins), sum(draws), sum(losses), sum(wins + draws + losses) "
        "FROM arbiter_data.simulation_totals AS t, LATERAL (SELECT mode, probability "
        "FROM arbiter_data.simulation_cells WHERE run_id = $1 AND cell = t.cell OFFSET 0) AS c "
        "WHERE run_id = $1",
        PARAMS(P_INT(run_id)), err);
    if (!sums) return false;
    size_t start = out->length;
    if (rows_integer(sums, 0, BROKEN)) begin_clause(out, start, "a rule was broken");
    if (!rows_is_null(sums, 0, RATE)) {
        begin_clause(out, start, "deviation rate ");
        figure_add_share(out, rows_real(sums, 0, RATE));
        buffer_add_text(out, " for ");
        figure_add_share(out, rows_real(sums, 0, PROBABILITY));
    }
    if (rows_integer(sums, 0, FINISHED)) {
        begin_clause(out, start, "learner ");
        buffer_add_format(out, "+%s =%s -%s", rows_text(sums, 0, WINS), rows_text(sums, 0, DRAWS),
                          rows_text(sums, 0, LOSSES));
    }
    rows_free(sums);
    return true;
}
