#include "kinds/validation/lopsided.h"

#include "base/memory.h"
#include "kinds/validation/reach.h"
#include "store/db.h"

#include "analytics/proportion.h"

static const double FALSE_ALARM_RATE = 0.05;

static double score_of(LeafResults results) {
    return ((double)results.wins + (double)results.draws / 2) /
           (double)(results.wins + results.draws + results.losses);
}

bool lopsided_test(LeafResults results, int64_t test_count) {
    return results.losses && 2 * results.losses >= 4 * results.wins + results.draws &&
           proportion_p_value(results.wins, results.wins + results.losses, 0.5) / 2 <=
               FALSE_ALARM_RATE / (double)test_count;
}

typedef struct {
    const Validation *validation;
    LeafResults *results; /* White's, by leaf. */
    int64_t test_count;
} LeafTests;

static bool take_results(void *context, const Rows *rows, Error *err) {
    (void)err;
    const LeafTests *tests = context;
    for (int row = 0; row < rows_count(rows); row++) {
        int64_t cell = rows_integer(rows, row, 0);
        if (cell < 1 || cell > tests->validation->leaf_count) continue;
        LeafResults *results = &tests->results[cell - 1];
        Result result = (Result)rows_integer(rows, row, 1);
        *(result == RESULT_WHITE   ? &results->wins
          : result == RESULT_BLACK ? &results->losses
                                   : &results->draws) += rows_integer(rows, row, 2);
    }
    return true;
}

/* A leaf that several trees share is one test for each side that any of them cares about. */
static int64_t count_tests(const Validation *validation) {
    const Survey *survey = &validation->survey;
    bool(*tested)[COLOR_COUNT] = memory_new((size_t)survey->leaf_count, sizeof *tested);
    int64_t count = 0;
    for (int tree = 0; tree < validation->forest.count; tree++) {
        for (int32_t i = survey->tree_starts[tree]; i < survey->tree_starts[tree + 1]; i++) {
            int32_t leaf = survey->spots[i].leaf;
            for (Color color = COLOR_WHITE; leaf != LEAF_NONE && color < COLOR_COUNT; color++) {
                if (!validation_judges(validation, &validation->forest.trees[tree], color))
                    continue;
                count += !tested[leaf][color];
                tested[leaf][color] = true;
            }
        }
    }
    free(tested);
    return count;
}

static void judge_leaf(Ledger *ledger, const LeafTests *tests, int tree, const Spot *spot,
                       Color color, double reach) {
    LeafResults results = tests->results[spot->leaf];
    if (color == COLOR_BLACK) results = (LeafResults){results.losses, results.draws, results.wins};
    if (!lopsided_test(results, tests->test_count)) return;
    Buffer variation = {0};
    tree_add_variation(spot->lines, spot->place, &variation);
    Finding finding = {FINDING_LOPSIDED_LEAF, buffer_take(&variation),
                       memory_format("%s scores %.0f%% from here: +%lld =%lld -%lld",
                                     color == COLOR_WHITE ? "White" : "Black",
                                     100 * score_of(results), (long long)results.wins,
                                     (long long)results.draws, (long long)results.losses),
                       0};
    ledger_add(ledger, tree, &finding, (Stakes){1 - score_of(results), reach});
    free(finding.variation);
    free(finding.message);
}

static void judge_tree(Ledger *ledger, const LeafTests *tests, int tree) {
    const Validation *validation = tests->validation;
    const Survey *survey = &validation->survey;
    double *reach = reach_measure(survey, &validation->forest, tree);
    int32_t first = survey->tree_starts[tree];
    for (int32_t i = first; i < survey->tree_starts[tree + 1]; i++)
        for (Color color = COLOR_WHITE; color < COLOR_COUNT; color++)
            if (survey->spots[i].leaf != LEAF_NONE &&
                validation_judges(validation, &validation->forest.trees[tree], color))
                judge_leaf(ledger, tests, tree, &survey->spots[i], color, reach[i - first]);
    free(reach);
}

void lopsided_find(Ledger *ledger, const PlayerSpec *player) {
    const Validation *validation = ledger->validation;
    LeafTests tests = {validation, memory_new((size_t)validation->leaf_count, sizeof(LeafResults)),
                       count_tests(validation)};
    /* A bot draws afresh for each game. An engine may only be repeating itself, which is no new
     * evidence. */
    ledger->failed = !db_stream(
        ledger->db,
        "SELECT cell, result, CASE WHEN $2 THEN count(*) ELSE count(DISTINCT line_hash) END "
        "FROM arbiter_data.games WHERE run_id = $1 GROUP BY cell, result",
        PARAMS(P_INT(ledger->run_id), P_BOOL(player->bot)), take_results, &tests, ledger->err);
    for (int tree = 0; !ledger->failed && tree < validation->forest.count; tree++)
        judge_tree(ledger, &tests, tree);
    free(tests.results);
}
