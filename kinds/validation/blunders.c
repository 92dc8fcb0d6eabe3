#include "kinds/validation/blunders.h"

#include "base/memory.h"
#include "kinds/validation/reach.h"
#include "store/db.h"

#include <stdio.h>

/* A worth is a side's score as its players give it, or this less the moves to mate: above any
 * score. */
#define WON (INT64_C(1) << 40)
#define MATES (WON / 2)

typedef struct {
    int64_t worth; /* The mover's. */
    bool has_worth;
    Color mover;
    char best_move[MOVE_TEXT_SIZE];
} Appraisal;

typedef struct {
    Ledger *ledger;
    const Validation *validation;
    Appraisal *appraisals; /* By position. */
    Game *game;
    int tree;
} Review;

enum { NUMBER, WHITE_MOVES, SCORE, MATE, RESULT, BEST_MOVE };

static Appraisal read_appraisal(const Rows *rows, int row) {
    Appraisal appraisal = {.has_worth = true,
                           .mover = rows_bool(rows, row, WHITE_MOVES) ? COLOR_WHITE : COLOR_BLACK};
    snprintf(appraisal.best_move, MOVE_TEXT_SIZE, "%s", rows_text(rows, row, BEST_MOVE));
    Result result = (Result)rows_integer(rows, row, RESULT);
    int64_t mate = rows_integer(rows, row, MATE);
    if (result != RESULT_UNFINISHED)
        appraisal.worth = (result_half_points(result, appraisal.mover) - 1) * WON;
    else if (!rows_is_null(rows, row, MATE))
        appraisal.worth = (mate > 0 ? WON : -WON) - mate;
    else if (!rows_is_null(rows, row, SCORE))
        appraisal.worth = rows_integer(rows, row, SCORE);
    else
        appraisal.has_worth = false;
    return appraisal;
}

/* Where discs are counted, a win by two is not worth a win by forty. */
static void count_margin(const Review *review, int64_t position, Appraisal *appraisal) {
    const Survey *survey = &review->validation->survey;
    const Spot *spot = &survey->spots[survey->position_spots[position]];
    const Rules *rules = tree_facts(spot->lines)->rules;
    if (!rules->count_discs) return;
    tree_set_up(spot->lines, spot->place, review->game);
    appraisal->worth = rules_final_score(rules, &review->game->position, appraisal->mover);
}

static bool take_appraisals(void *context, const Rows *rows, Error *err) {
    (void)err;
    const Review *review = context;
    for (int row = 0; row < rows_count(rows); row++) {
        int64_t number = rows_integer(rows, row, NUMBER);
        if (number < 1 || number > review->validation->position_count) continue;
        Appraisal *appraisal = &review->appraisals[number - 1];
        *appraisal = read_appraisal(rows, row);
        if (rows_integer(rows, row, RESULT) != RESULT_UNFINISHED)
            count_margin(review, number - 1, appraisal);
    }
    return true;
}

static const Appraisal *appraisal_after(const Review *review, const Step *step) {
    return &review->appraisals[review->validation->survey.spots[step->to].position];
}

static int64_t worth_to(Color color, const Appraisal *appraisal) {
    return appraisal->mover == color ? appraisal->worth : -appraisal->worth;
}

/* A side that was lost anyway, or is still winning, has thrown nothing away. */
static bool drop_matters(const Validation *validation, int64_t best, int64_t played) {
    return best - played >= validation->blunder_cp && best > -validation->decided_cp &&
           played < validation->decided_cp;
}

/* Scores count up to twice that of a decided game, so that one mate does not outweigh all else. */
static double loss_between(const Validation *validation, int64_t best, int64_t played) {
    int64_t most = 2 * (int64_t)validation->decided_cp;
    return (double)((best < most ? best : most) - (played > -most ? played : -most));
}

static void add_worth(Buffer *out, int64_t worth) {
    if (worth == WON || worth == -WON)
        buffer_add_text(out, worth > 0 ? "wins" : "loses");
    else if (worth > MATES)
        buffer_add_format(out, "mates in %lld", (long long)(WON - worth));
    else if (worth < -MATES)
        buffer_add_format(out, "allows mate in %lld", (long long)(WON + worth));
    else
        buffer_add_format(out, "scores %+.2f", (double)worth / 100);
}

static void word_move(const Review *review, const Position *position, const Step *step,
                      char text[MOVE_TEXT_SIZE]) {
    review->game->rules->format_move(position, step->move, text);
}

/* The analyst's choice at the spot, which has that position; NULL if the tree lacks it. */
static const Step *find_best_step(const Review *review, const Spot *spot,
                                  const Position *position) {
    char move[MOVE_TEXT_SIZE];
    for (const Step *step = spot->steps; step < spot->steps + spot->step_count; step++) {
        word_move(review, position, step, move);
        if (strcmp(move, review->appraisals[spot->position].best_move) == 0) return step;
    }
    return NULL;
}

/* A shallow search can be far out. Where the tree has the analyst's choice, the position after it
 * gives a second opinion; elsewhere this repeats the first. */
static int64_t second_opinion(const Review *review, const Spot *spot, const Position *position,
                              Color color) {
    const Step *best = find_best_step(review, spot, position);
    const Appraisal *after = best ? appraisal_after(review, best) : NULL;
    return worth_to(color, after && after->has_worth ? after : &review->appraisals[spot->position]);
}

/* What is lost by `step` from where the review's game is, on the kinder of the two opinions at each
 * end. If that is too little to matter, it is 0 and the message says so. */
static double confirm_loss(const Review *review, const Spot *spot, const Step *step,
                           Buffer *message) {
    const Validation *validation = review->validation;
    const Appraisal *before = &review->appraisals[spot->position];
    Position position = review->game->position;
    int64_t best = second_opinion(review, spot, &position, before->mover);
    if (best > before->worth) best = before->worth;
    review->game->rules->play(&position, step->move);
    int64_t played = worth_to(before->mover, appraisal_after(review, step));
    int64_t later =
        second_opinion(review, &validation->survey.spots[step->to], &position, before->mover);
    if (played < later) played = later;
    if (drop_matters(validation, best, played)) return loss_between(validation, best, played);
    buffer_add_text(message, " (doubtful: not borne out a move later)");
    return 0;
}

/* `last_move` may be NULL. Frees the message. */
static void add_finding(const Review *review, FindingKind kind, const Spot *spot,
                        const char *last_move, Buffer *message, Stakes stakes) {
    Buffer variation = {0};
    tree_add_variation(spot->lines, spot->place, &variation);
    if (last_move) buffer_add_format(&variation, "%s%s", variation.length ? " " : "", last_move);
    Finding finding = {kind, buffer_take(&variation), buffer_take(message), 0};
    ledger_add(review->ledger, review->tree, &finding, stakes);
    free(finding.variation);
    free(finding.message);
}

static void review_move(const Review *review, const Spot *spot, const Step *step, double reach) {
    const Appraisal *before = &review->appraisals[spot->position];
    const Appraisal *after = appraisal_after(review, step);
    int64_t played = worth_to(before->mover, after);
    if (!after->has_worth || !drop_matters(review->validation, before->worth, played)) return;
    tree_set_up(spot->lines, spot->place, review->game);
    if (rules_is_forced(review->game->rules, &review->game->position)) return;
    char move[MOVE_TEXT_SIZE];
    word_move(review, &review->game->position, step, move);
    /* When its own choice turns out badly, the analyst has only seen further. */
    if (strcmp(move, before->best_move) == 0) return;
    Buffer message = {0};
    buffer_add_format(&message, "%s ", move);
    add_worth(&message, played);
    if (*after->best_move) buffer_add_format(&message, " (reply %s)", after->best_move);
    buffer_add_format(&message, "; better is %s, which ", before->best_move);
    add_worth(&message, before->worth);
    const Stakes stakes = {confirm_loss(review, spot, step, &message),
                           reach * reach_share(spot, step)};
    add_finding(review, FINDING_BLUNDER, spot, move, &message, stakes);
}

static void review_replies(const Review *review, const Spot *spot, double reach) {
    const Appraisal *before = &review->appraisals[spot->position];
    const Step *strongest = spot->steps;
    int64_t given = INT64_MIN;
    for (const Step *step = spot->steps; step < spot->steps + spot->step_count; step++) {
        const Appraisal *after = appraisal_after(review, step);
        if (!after->has_worth) return;
        if (worth_to(before->mover, after) <= given) continue;
        given = worth_to(before->mover, after);
        strongest = step;
    }
    if (!drop_matters(review->validation, before->worth, given)) return;
    tree_set_up(spot->lines, spot->place, review->game);
    if (rules_is_forced(review->game->rules, &review->game->position) ||
        find_best_step(review, spot, &review->game->position))
        return;
    char move[MOVE_TEXT_SIZE];
    word_move(review, &review->game->position, strongest, move);
    Buffer message = {0};
    buffer_add_format(&message, "add the reply %s, which ", before->best_move);
    add_worth(&message, before->worth);
    buffer_add_format(&message, "; the best one given, %s, ", move);
    add_worth(&message, given);
    const Stakes stakes = {confirm_loss(review, spot, strongest, &message), reach};
    add_finding(review, FINDING_UNCOVERED_REPLY, spot, NULL, &message, stakes);
}

static void review_tree(const Review *review) {
    const Validation *validation = review->validation;
    const Survey *survey = &validation->survey;
    const JobTree *tree = &validation->forest.trees[review->tree];
    double *reach = reach_measure(survey, &validation->forest, review->tree);
    int32_t first = survey->tree_starts[review->tree];
    for (int32_t i = first; i < survey->tree_starts[review->tree + 1]; i++) {
        const Spot *spot = &survey->spots[i];
        const Appraisal *appraisal = &review->appraisals[spot->position];
        if (!spot->step_count || !appraisal->has_worth || !*appraisal->best_move) continue;
        if (validation_judges(validation, tree, appraisal->mover))
            for (int step = 0; step < spot->step_count; step++)
                review_move(review, spot, &spot->steps[step], reach[i - first]);
        if (tree->has_color && appraisal->mover != tree->color)
            review_replies(review, spot, reach[i - first]);
    }
    free(reach);
}

void blunders_find(Ledger *ledger) {
    const Validation *validation = ledger->validation;
    Review review = {.ledger = ledger,
                     .validation = validation,
                     .appraisals =
                         memory_new((size_t)validation->position_count, sizeof(Appraisal)),
                     .game = memory_new(1, sizeof(Game))};
    ledger->failed =
        !db_stream(ledger->db,
                   "SELECT number, white_moves, score, mate, result, best_move "
                   "FROM arbiter_data.analyses WHERE run_id = $1",
                   PARAMS(P_INT(ledger->run_id)), take_appraisals, &review, ledger->err);
    for (; !ledger->failed && review.tree < validation->forest.count; review.tree++)
        review_tree(&review);
    free(review.game);
    free(review.appraisals);
}
