#include "kinds/validation/rows.h"

#include "base/memory.h"
#include "kinds/validation/blunders.h"
#include "kinds/validation/lopsided.h"
#include "store/copy_writer.h"
#include "store/db.h"
#include "store/sql_array.h"

#include <math.h>

enum { POSITIONS_A_BATCH = 20000, POSITION_COLUMNS = 6, ANALYSIS_COLUMNS = 11 };

static bool insert_positions(Db *db, int64_t run_id, int tree, const Spot *spots, int32_t count,
                             Error *err) {
    Game *game = memory_new(1, sizeof *game);
    Buffer out = {0}, variation = {0};
    copy_begin(&out);
    for (const Spot *spot = spots; spot < spots + count; spot++) {
        char position[POSITION_TEXT_SIZE];
        tree_set_up(spot->lines, spot->place, game);
        game->rules->format_position(&game->position, position);
        variation.length = 0;
        tree_add_variation(spot->lines, spot->place, &variation);
        copy_row(&out, POSITION_COLUMNS);
        copy_number(&out, COPY_INTEGER, run_id);
        copy_number(&out, COPY_INTEGER, tree);
        copy_number(&out, COPY_INTEGER, spot->position + 1);
        copy_number(&out, COPY_INTEGER, spot->leaf == LEAF_NONE ? COPY_NULL : spot->leaf + 1);
        copy_text(&out, buffer_text(&variation));
        copy_text(&out, position);
    }
    buffer_free(&variation);
    free(game);
    return copy_send(db,
                     "COPY arbiter_data.tree_positions (run_id, tree, number, cell, variation, "
                     "position) FROM STDIN (FORMAT binary)",
                     &out, err);
}

static bool insert_tree(Db *db, int64_t run_id, const Validation *validation, int number,
                        Error *err) {
    const JobTree *tree = &validation->forest.trees[number];
    const Survey *survey = &validation->survey;
    int32_t first = survey->tree_starts[number], end = survey->tree_starts[number + 1], leaves = 0;
    for (int32_t i = first; i < end; i++) leaves += survey->spots[i].leaf != LEAF_NONE;
    bool inserted = db_execute(
        db,
        "INSERT INTO arbiter_data.validated_trees (run_id, number, id, origin, color, positions, "
        "leaves) VALUES ($1, $2, $3, $4, $5, $6, $7)",
        PARAMS(P_INT(run_id), P_INT(number), P_TEXT(tree->id), P_TEXT(tree->origin),
               P_TEXT(tree->has_color ? COLOR_NAMES[tree->color] : NULL), P_INT(end - first),
               P_INT(leaves)),
        err);
    for (; inserted && first < end; first += POSITIONS_A_BATCH)
        inserted = insert_positions(
            db, run_id, number, survey->spots + first,
            end - first < POSITIONS_A_BATCH ? end - first : POSITIONS_A_BATCH, err);
    return inserted;
}

bool validation_create(Db *db, int64_t run_id, const Job *job, Error *err) {
    const Validation *validation = validation_of(job);
    const Forest *forest = &validation->forest;
    for (int tree = 0; tree < forest->count; tree++)
        if (!insert_tree(db, run_id, validation, tree, err)) return false;
    Ledger ledger = {.db = db, .run_id = run_id, .validation = validation, .err = err};
    for (int tree = 0; tree < forest->count; tree++) {
        const Findings *findings = &forest->trees[tree].findings;
        for (size_t i = 0; i < findings->count; i++)
            ledger_add(&ledger, tree, &findings->list[i], (Stakes){NAN, NAN});
    }
    return ledger_close(&ledger);
}

/* Where the rules end the game, they give the score. */
static Thought thought_of(const GameRow *row, Color mover) {
    if (row->analysis_count) return row->analyses[0].thought;
    if (row->outcome.result == RESULT_DRAW) return (Thought){.score_kind = SCORE_POINTS};
    bool is_lost = row->outcome.result != result_won_by(mover);
    return (Thought){.score_kind = is_lost ? SCORE_MATE : SCORE_NONE};
}

static void add_analysis(Buffer *out, int64_t run_id, const Rules *rules, const GameRow *row) {
    Position position;
    bool parsed = rules->parse_position(row->final_position, strlen(row->final_position), &position,
                                        &(Error){0});
    REQUIRE(parsed);
    Color mover = rules->mover(&position);
    Thought thought = thought_of(row, mover);
    copy_row(out, ANALYSIS_COLUMNS);
    copy_number(out, COPY_INTEGER, run_id);
    copy_number(out, COPY_INTEGER, row->item.number);
    copy_number(out, COPY_INTEGER, row->item.players[SEAT_ANALYST]);
    copy_number(out, COPY_INTEGER, thought.score_kind == SCORE_POINTS ? thought.score : COPY_NULL);
    copy_number(out, COPY_INTEGER, thought.score_kind == SCORE_MATE ? thought.score : COPY_NULL);
    copy_number(out, COPY_INTEGER, thought.depth ? thought.depth : COPY_NULL);
    copy_number(out, COPY_BIGINT, thought.nodes ? thought.nodes : COPY_NULL);
    copy_number(out, COPY_SMALLINT, row->outcome.result);
    copy_number(out, COPY_BOOLEAN, mover == COLOR_WHITE);
    copy_text(out, row->analysis_count ? row->analyses[0].best_move : NULL);
    copy_text(out, row->worker);
}

static bool insert_analyses(Db *db, int64_t run_id, const Job *job, const GameRow *rows,
                            size_t count, Error *err) {
    Buffer out = {0};
    copy_begin(&out);
    for (size_t i = 0; i < count; i++) add_analysis(&out, run_id, job->rules, &rows[i]);
    return copy_send(db,
                     "COPY arbiter_data.analyses (run_id, number, analyst, score, mate, depth, "
                     "nodes, result, white_moves, best_move, worker) FROM STDIN (FORMAT binary)",
                     &out, err);
}

#define ADD_TO_LEAVES(games)                                                                       \
    "INSERT INTO arbiter_data.leaves AS old (run_id, cell, games, white_half_points) "             \
    "SELECT $1::integer, cell, count(*), sum(half_points) FROM " games " GROUP BY cell "           \
    "ON CONFLICT (run_id, cell) DO UPDATE SET games = old.games + excluded.games, "                \
    "white_half_points = old.white_half_points + excluded.white_half_points"

static bool count_playouts(Db *db, int64_t run_id, const GameRow *rows, size_t count, Error *err) {
    Buffer cells = {0}, points = {0};
    for (size_t i = 0; i < count; i++) {
        sql_array_add(&cells, rows[i].item.cell);
        sql_array_add(&points, result_half_points(rows[i].outcome.result, COLOR_WHITE));
    }
    bool counted = db_execute(
        db, ADD_TO_LEAVES("unnest($2::integer[], $3::integer[]) AS played (cell, half_points)"),
        PARAMS(P_INT(run_id), P_TEXT(sql_array_text(&cells)), P_TEXT(sql_array_text(&points))),
        err);
    buffer_free(&points);
    buffer_free(&cells);
    return counted;
}

bool validation_tally(Db *db, int64_t run_id, const Job *job, const GameRow *rows, size_t count,
                      Error *err) {
    size_t analyses = 0;
    while (analyses < count && !rows[analyses].item.game_number) analyses++;
    return (!analyses || insert_analyses(db, run_id, job, rows, analyses, err)) &&
           (analyses == count ||
            count_playouts(db, run_id, rows + analyses, count - analyses, err));
}

bool validation_recount(Db *db, int64_t run_id, const Job *job, Error *err) {
    Ledger ledger = {.db = db, .run_id = run_id, .validation = validation_of(job), .err = err};
    ledger_retract(&ledger);
    return ledger_close(&ledger) &&
           db_execute(db, "DELETE FROM arbiter_data.leaves WHERE run_id = $1",
                      PARAMS(P_INT(run_id)), err) &&
           db_execute(
               db,
               ADD_TO_LEAVES("(SELECT cell, CASE result WHEN $2 THEN 2 WHEN $3 THEN 0 ELSE 1 "
                             "END AS half_points FROM arbiter_data.games "
                             "WHERE run_id = $1) AS played"),
               PARAMS(P_INT(run_id), P_INT(RESULT_WHITE), P_INT(RESULT_BLACK)), err);
}

bool validation_conclude(Db *db, int64_t run_id, const Job *job, Error *err) {
    const Validation *validation = validation_of(job);
    Ledger ledger = {.db = db, .run_id = run_id, .validation = validation, .err = err};
    ledger_retract(&ledger);
    if (!ledger.failed && validation->analyst != SEAT_EMPTY) blunders_find(&ledger);
    if (!ledger.failed && validation->player != SEAT_EMPTY)
        lopsided_find(&ledger, &job->players[validation->player]);
    return ledger_close(&ledger);
}
