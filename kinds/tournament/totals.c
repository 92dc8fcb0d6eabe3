#include "kinds/tournament/totals.h"

#include "analytics/figure.h"
#include "analytics/pairings.h"
#include "analytics/scoreline.h"
#include "analytics/sprt_totals.h"
#include "base/memory.h"
#include "kinds/tournament/plan.h"
#include "store/sql_array.h"

#include <inttypes.h>
#include <math.h>

enum { ALWAYS_RATED_PLAYERS_MAX = 32, RATINGS_A_ROUND = 4 };

static Pairings empty_pairings(const Job *job) {
    const Tournament *tournament = tournament_of(job);
    size_t count = (size_t)tournament->pairing_count;
    Pairings pairings = {memory_new(count, sizeof *pairings.cells), count};
    for (size_t i = 0; i < count; i++)
        pairings.cells[i] = (HeadToHead){.first = tournament->pairings[i].first,
                                         .second = tournament->pairings[i].second,
                                         .paired = tournament->colors == COLORS_ALTERNATE};
    return pairings;
}

bool tournament_create(Db *db, int64_t run_id, const Job *job, Error *err) {
    const Tournament *tournament = tournament_of(job);
    Pairings pairings = empty_pairings(job);
    bool created = pairings_save_results(db, run_id, &pairings, NULL, err) &&
                   (!tournament->has_sprt ||
                    sprt_totals_create(db, run_id, &tournament->sprt, &pairings.cells[0], err));
    free(pairings.cells);
    return created;
}

static HeadToHead *pairing_of(const Pairings *pairings, const Item *item) {
    REQUIRE(item->cell >= 1 && (size_t)item->cell <= pairings->count);
    return &pairings->cells[item->cell - 1];
}

static Color first_color(const Job *job, const Item *item) {
    int first = tournament_of(job)->pairings[item->cell - 1].first;
    return item->players[COLOR_WHITE] == first ? COLOR_WHITE : COLOR_BLACK;
}

static Scoreline first_scoreline(const Job *job, const GameRow *row) {
    return scoreline_of(job->rules, row->outcome, row->discs, first_color(job, &row->item));
}

static int64_t other_game(const GameRow *row) {
    return row->item.game_number % 2 ? row->item.game_number + 1 : row->item.game_number - 1;
}

/* Counts the pairs that `rows[lone[i]]` complete, if their other games were stored earlier. */
static bool count_split_pairs(Db *db, int64_t run_id, const Job *job, Pairings *pairings,
                              const GameRow *rows, const size_t *lone, size_t lone_count,
                              Error *err) {
    Buffer numbers = {0};
    for (size_t i = 0; i < lone_count; i++) sql_array_add(&numbers, other_game(&rows[lone[i]]));
    /* The limit makes each a look-up by key, whatever the planner believes of the table. */
    Rows *others = db_query(db,
                            "SELECT place - 1, other.* "
                            "FROM unnest($2::integer[]) WITH ORDINALITY AS wanted (number, place), "
                            "LATERAL (SELECT " SCORELINE_COLUMNS " FROM arbiter_data.games "
                            "WHERE run_id = $1 AND game_number = number LIMIT 1) AS other",
                            PARAMS(P_INT(run_id), P_TEXT(sql_array_text(&numbers))), err);
    buffer_free(&numbers);
    if (!others) return false;
    for (int i = 0; i < rows_count(others); i++) {
        const GameRow *row = &rows[lone[rows_integer(others, i, 0)]];
        Color swapped = color_other(first_color(job, &row->item));
        scoreline_count_pair(pairing_of(pairings, &row->item), first_scoreline(job, row),
                             scoreline_read(job->rules, others, i, 1, swapped));
    }
    rows_free(others);
    return true;
}

/* A pair is counted once, when the later of its games arrives. */
static bool count_pairs(Db *db, int64_t run_id, const Job *job, Pairings *pairings,
                        const GameRow *rows, size_t count, Error *err) {
    size_t *lone = memory_new(count, sizeof *lone);
    size_t lone_count = 0;
    for (size_t i = 0; i < count; i++) {
        const GameRow *row = &rows[i];
        if (!row->item.pair_number) continue;
        if (i + 1 < count && rows[i + 1].item.pair_number == row->item.pair_number)
            scoreline_count_pair(pairing_of(pairings, &row->item), first_scoreline(job, row),
                                 first_scoreline(job, &rows[++i]));
        else
            lone[lone_count++] = i;
    }
    bool counted =
        !lone_count || count_split_pairs(db, run_id, job, pairings, rows, lone, lone_count, err);
    free(lone);
    return counted;
}

/* A fit reads every pairing and takes time as the cube of the players. So a large field is rated
 * only a few times a round, and with its last game. */
static bool find_ratings_due(Db *db, int64_t run_id, const Job *job, size_t added, bool *due,
                             Error *err) {
    *due = job->player_count <= ALWAYS_RATED_PLAYERS_MAX;
    if (*due) return true;
    Rows *rows =
        db_query(db, "SELECT games_stored, games_planned FROM arbiter_data.runs WHERE id = $1",
                 PARAMS(P_INT(run_id)), err);
    if (!rows) return false;
    int64_t before = rows_integer(rows, 0, 0), after = before + (int64_t)added;
    int64_t interval = tournament_round_games(job, 1) / RATINGS_A_ROUND;
    *due = after == rows_integer(rows, 0, 1) || after / interval > before / interval;
    rows_free(rows);
    return true;
}

static bool load_cells(Db *db, int64_t run_id, const Job *job, const bool *wanted,
                       Pairings *pairings, Error *err) {
    size_t count = (size_t)tournament_of(job)->pairing_count;
    *pairings = (Pairings){memory_new(count, sizeof *pairings->cells), count};
    return pairings_load_some(db, run_id, pairings, wanted, err);
}

bool tournament_tally(Db *db, int64_t run_id, const Job *job, const GameRow *rows, size_t count,
                      Error *err) {
    bool rate = false;
    if (!find_ratings_due(db, run_id, job, count, &rate, err)) return false;
    bool *changed = memory_new((size_t)tournament_of(job)->pairing_count, sizeof *changed);
    for (size_t i = 0; i < count; i++) changed[rows[i].item.cell - 1] = true;
    Pairings pairings;
    bool tallied = rate ? pairings_load(db, run_id, &pairings, err)
                        : load_cells(db, run_id, job, changed, &pairings, err);
    for (size_t i = 0; tallied && i < count; i++)
        scoreline_count_game(pairing_of(&pairings, &rows[i].item), first_scoreline(job, &rows[i]));
    tallied = tallied && count_pairs(db, run_id, job, &pairings, rows, count, err) &&
              (rate ? pairings_save(db, run_id, &pairings, changed, (size_t)job->player_count, err)
                    : pairings_save_results(db, run_id, &pairings, changed, err));
    free(changed);
    free(pairings.cells);
    return tallied;
}

typedef struct {
    const Job *job;
    Pairings pairings;
    Scoreline last;
    int64_t last_pair;
} Recount;

static bool recount_games(void *context, const Rows *games, Error *err) {
    (void)err;
    Recount *recount = context;
    const Job *job = recount->job;
    for (int i = 0; i < rows_count(games); i++) {
        Item item = tournament_plan(job, rows_integer(games, i, 0));
        HeadToHead *results = pairing_of(&recount->pairings, &item);
        Scoreline game = scoreline_read(job->rules, games, i, 1, first_color(job, &item));
        scoreline_count_game(results, game);
        if (item.pair_number && item.pair_number == recount->last_pair)
            scoreline_count_pair(results, game, recount->last);
        recount->last = game;
        recount->last_pair = item.pair_number;
    }
    return true;
}

/* An SPRT starts over, and walks the games again when the next are stored. */
bool tournament_recount(Db *db, int64_t run_id, const Job *job, Error *err) {
    const Tournament *tournament = tournament_of(job);
    Recount recount = {.job = job, .pairings = empty_pairings(job)};
    const SprtTotals fresh = {
        .test = tournament->sprt, .results = recount.pairings.cells[0], .decision = SPRT_UNDECIDED};
    bool recounted =
        db_stream(db,
                  "SELECT game_number, " SCORELINE_COLUMNS " FROM arbiter_data.games "
                  "WHERE run_id = $1 ORDER BY 1",
                  PARAMS(P_INT(run_id)), recount_games, &recount, err) &&
        pairings_save(db, run_id, &recount.pairings, NULL, (size_t)job->player_count, err) &&
        (!tournament->has_sprt || sprt_totals_save(db, run_id, &fresh, err));
    free(recount.pairings.cells);
    return recounted;
}

static void add_elo(Buffer *out, double elo, double elo95) {
    if (isnan(elo)) return;
    buffer_add_text(out, ", Elo ");
    figure_add_elo(out, elo, elo95, elo95 < 10 ? 1 : 0);
}

/* It goes first, since a narrow terminal cuts off the end. */
static bool add_sprt(Db *db, int64_t run_id, Buffer *out, Error *err) {
    SprtTotals totals;
    if (!sprt_totals_load(db, run_id, &totals, err)) return false;
    if (!totals.exists) return true;
    const Sprt *test = &totals.test;
    if (totals.decision != SPRT_UNDECIDED)
        buffer_add_format(out, "%s accepted, ", SPRT_DECISION_NAMES[totals.decision]);
    buffer_add_text(out, "LLR ");
    figure_add_llr(out, totals.llr);
    buffer_add_format(out, " (%.2f, %.2f) for [%g, %g] %s, ", sprt_lower(test), sprt_upper(test),
                      test->elo0, test->elo1, SPRT_MODEL_NAMES[test->model]);
    return true;
}

static bool add_match_score(Db *db, int64_t run_id, Buffer *out, Error *err) {
    Rows *rows = db_query(db,
                          "SELECT wins, draws, losses, elo, elo95 FROM arbiter_data.pairings "
                          "WHERE run_id = $1 AND wins + draws + losses > 0",
                          PARAMS(P_INT(run_id)), err);
    if (!rows) return false;
    bool added = rows_count(rows) == 0 || add_sprt(db, run_id, out, err);
    if (added && rows_count(rows) > 0) {
        buffer_add_format(out, "+%s =%s -%s", rows_text(rows, 0, 0), rows_text(rows, 0, 1),
                          rows_text(rows, 0, 2));
        add_elo(out, rows_real(rows, 0, 3), rows_real(rows, 0, 4));
    }
    rows_free(rows);
    return added;
}

bool tournament_score(Db *db, int64_t run_id, Buffer *out, Error *err) {
    Rows *best = db_query(db,
                          "SELECT name, elo, elo95 FROM arbiter_data.players WHERE run_id = $1 "
                          "ORDER BY elo DESC NULLS LAST, number LIMIT 3",
                          PARAMS(P_INT(run_id)), err);
    if (!best) return false;
    bool is_match = rows_count(best) < 3;
    if (!is_match && !rows_is_null(best, 0, 1)) {
        buffer_add_format(out, "%s leads", rows_text(best, 0, 0));
        add_elo(out, rows_real(best, 0, 1), rows_real(best, 0, 2));
    }
    rows_free(best);
    return !is_match || add_match_score(db, run_id, out, err);
}
