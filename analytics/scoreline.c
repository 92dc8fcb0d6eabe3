#include "analytics/scoreline.h"

Scoreline scoreline_of(const Rules *rules, Outcome outcome, const int discs[COLOR_COUNT],
                       Color color) {
    bool has_lead = outcome.termination == TERMINATION_NO_MOVES && rules->disc_lead;
    return (Scoreline){outcome_is_over(outcome), result_half_points(outcome.result, color),
                       has_lead, has_lead ? rules->disc_lead(discs, color) : 0};
}

Scoreline scoreline_read(const Rules *rules, const Rows *rows, int row, int column, Color color) {
    Outcome outcome = {(Result)rows_integer(rows, row, column),
                       (Termination)rows_integer(rows, row, column + 1)};
    int discs[COLOR_COUNT] = {0};
    for (int i = 0; rules->disc_lead && i < COLOR_COUNT; i++)
        discs[i] = (int)rows_integer(rows, row, column + 2 + i);
    return scoreline_of(rules, outcome, discs, color);
}

void scoreline_count_game(HeadToHead *results, Scoreline game) {
    if (!game.is_over) return;
    head_to_head_add_game(results, game.half_points);
    if (!game.has_lead) return;
    results->discs[DISC_GAMES]++;
    results->discs[DISC_LEADS] += game.disc_lead;
    results->discs[DISC_SQUARES] += (int64_t)game.disc_lead * game.disc_lead;
}

void scoreline_count_pair(HeadToHead *results, Scoreline one, Scoreline other) {
    if (!one.is_over || !other.is_over) return;
    results->pentanomial[one.half_points + other.half_points]++;
    if (!one.has_lead || !other.has_lead) return;
    results->discs[DISC_PAIRS]++;
    results->discs[DISC_PAIR_LEADS] += one.disc_lead + other.disc_lead;
    results->discs[DISC_PAIR_PRODUCTS] += (int64_t)one.disc_lead * other.disc_lead;
}
