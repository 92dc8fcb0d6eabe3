#include "dashboards/data/history.h"

#include "analytics/core_ratings.h"
#include "analytics/json_figure.h"
#include "analytics/sprt_totals.h"
#include "base/memory.h"
#include "dashboards/data/subject.h"
#include "store/marks.h"

/* A fit of the ratings takes time as the cube of the players, so a large field gets fewer points.
 */
enum { FIELD_MAX = 200, CUBES_MAX = 4 * FIELD_MAX * FIELD_MAX * FIELD_MAX };

/* The run's games, counted again in order. */
typedef struct {
    const Run *run;
    size_t player_count;
    Pairings pairings;
    SprtTotals sprt;
    int64_t games, step, next_point;
    uint8_t *halves; /* By pair: 0, or 1 more than the half points of the game that came first. */
    size_t half_count;
    int shown[HISTORY_PLAYERS_MAX]; /* The number of each series' player. */
    json_t *document;
} Recount;

static void append(const json_t *object, const char *key, json_t *value) {
    json_array_append_new(json_object_get(object, key), value);
}

static void add_band(const json_t *series, double elo, double low, double high) {
    append(series, "elo", json_figure(elo));
    append(series, "low", json_figure(low));
    append(series, "high", json_figure(high));
}

static void add_ratings(const Recount *recount, const json_t *series) {
    Rating ratings[FIELD_MAX];
    const Pairings *pairings = &recount->pairings;
    if (recount->run->has_plan)
        ratings_fit(pairings->cells, pairings->count, ratings, recount->player_count);
    else
        core_ratings_fit(pairings, CORE_PLAYERS_MAX, ratings, recount->player_count);
    for (size_t i = 0; i < json_array_size(series); i++) {
        Rating rating = ratings[recount->shown[i]];
        add_band(json_array_get(series, i), rating.elo, rating.elo - rating.elo95,
                 rating.elo + rating.elo95);
    }
}

static void add_llr(const Recount *recount, int64_t games, double llr) {
    const json_t *sprt = json_object_get(recount->document, "sprt");
    append(sprt, "games", json_integer(games));
    append(sprt, "llr", json_figure(llr));
}

static void add_point(const Recount *recount) {
    append(recount->document, "games", json_integer(recount->games));
    const json_t *series = json_object_get(recount->document, "elo");
    if (recount->player_count > 2) {
        add_ratings(recount, series);
        return;
    }
    Sample sample = head_to_head_sample(&recount->pairings.cells[0]);
    EloEstimate estimate = elo_estimate(&sample);
    add_band(json_array_get(series, 0), estimate.elo, estimate.elo_low, estimate.elo_high);
    /* The test stops at the first game that is missing, and its last point is the stored one. */
    if (recount->games < recount->sprt.games)
        add_llr(recount, recount->games, sprt_llr(&recount->sprt.test, &sample));
}

static void count_game(Recount *recount, const Mark *mark) {
    if (mark->result == RESULT_UNFINISHED || mark->cell < 1 ||
        (size_t)mark->cell > recount->pairings.count)
        return;
    HeadToHead *results = &recount->pairings.cells[mark->cell - 1];
    int points =
        result_half_points(mark->result, mark_color(mark, results->first, results->second));
    head_to_head_add_game(results, points);
    if (mark->pair_number < 1 || (size_t)mark->pair_number >= recount->half_count) return;
    uint8_t *half = &recount->halves[mark->pair_number];
    if (*half) results->pentanomial[*half - 1 + points]++;
    *half = (uint8_t)(points + 1);
}

static void count_games(void *context, const Mark *marks, size_t count) {
    Recount *recount = context;
    for (size_t i = 0; i < count; i++) {
        if (recount->games == recount->next_point) {
            add_point(recount);
            recount->next_point += recount->step;
        }
        count_game(recount, &marks[i]);
        recount->games++;
    }
}

/* A power of two, so that the points of a growing run stay where they are. */
static int64_t choose_step(int64_t games, int64_t players) {
    int64_t points = CUBES_MAX / (players * players * players), step = 2;
    if (points > HISTORY_POINTS_MAX) points = HISTORY_POINTS_MAX;
    while (step * points < games) step *= 2;
    return step;
}

static void add_series(Recount *recount, const char *player, const char *opponent) {
    append(recount->document, "elo",
           json_pack("{ss ss? s[] s[] s[]}", "player", player, "opponent", opponent, "elo", "low",
                     "high"));
}

/* `players` are the number and name of each, strongest first. */
static void choose_series(Recount *recount, const Rows *players) {
    if (recount->player_count == 2) {
        int first = rows_integer(players, 0, 0) == recount->pairings.cells[0].first ? 0 : 1;
        add_series(recount, rows_text(players, first, 1), rows_text(players, 1 - first, 1));
        return;
    }
    for (int i = 0; i < rows_count(players); i++) {
        recount->shown[i] = (int)rows_integer(players, i, 0);
        add_series(recount, rows_text(players, i, 1), NULL);
    }
    if (recount->player_count > HISTORY_PLAYERS_MAX)
        json_object_set_new(recount->document, "note",
                            json_sprintf("The %d strongest of %zu players.", HISTORY_PLAYERS_MAX,
                                         recount->player_count));
}

static bool recount_games(Db *db, Recount *recount, const Rows *players, Error *err) {
    const Run *run = recount->run;
    if (!pairings_load(db, run->id, &recount->pairings, err)) return false;
    if (!recount->pairings.count) return true;
    for (size_t i = 0; i < recount->pairings.count; i++) {
        HeadToHead *results = &recount->pairings.cells[i];
        *results = (HeadToHead){
            .first = results->first, .second = results->second, .paired = results->paired};
    }
    choose_series(recount, players);
    recount->step = recount->next_point =
        choose_step(run->games_stored, (int64_t)recount->player_count);
    recount->half_count = (size_t)run->games_planned / 2 + 2;
    recount->halves = memory_new(recount->half_count, 1);
    if (!marks_read(db, run->id, MARK_NO_KEY, count_games, recount, err)) return false;
    add_point(recount);
    if (recount->sprt.games) add_llr(recount, recount->sprt.games, recount->sprt.llr);
    return true;
}

static bool begin_sprt(Db *db, Recount *recount, Error *err) {
    SprtTotals *sprt = &recount->sprt;
    if (!sprt_totals_load(db, recount->run->id, sprt, err)) return false;
    if (sprt->exists)
        json_object_set_new(recount->document, "sprt",
                            json_pack("{s[] s[] sf sf ss?}", "games", "llr", "lower",
                                      sprt_lower(&sprt->test), "upper", sprt_upper(&sprt->test),
                                      "decision", SPRT_DECISION_NAMES[sprt->decision]));
    return true;
}

static bool fill(const Subject *subject, Recount *recount, Error *err) {
    Db *db = subject->db;
    if (!begin_sprt(db, recount, err)) return false;
    Rows *players =
        db_query(db,
                 "SELECT number, name, (SELECT max(number) + 1 FROM arbiter_data.players "
                 "WHERE run_id = $1) FROM arbiter_data.players WHERE run_id = $1 "
                 "AND number <= $3 ORDER BY elo DESC NULLS LAST, number LIMIT $2",
                 PARAMS(P_INT(subject->run.id), P_INT(HISTORY_PLAYERS_MAX), P_INT(FIELD_MAX)), err);
    if (!players) return false;
    recount->player_count = rows_count(players) ? (size_t)rows_integer(players, 0, 2) : 0;
    json_object_set_new(recount->document, "players",
                        json_integer((json_int_t)recount->player_count));
    bool filled = true;
    if (recount->player_count > FIELD_MAX)
        json_object_set_new(
            recount->document, "note",
            json_sprintf("Elo over time is drawn for %d players at most.", FIELD_MAX));
    else if (subject->kind->is_rated && recount->player_count >= 2 && subject->run.games_stored)
        filled = recount_games(db, recount, players, err);
    rows_free(players);
    return filled;
}

json_t *data_history(Db *db, int64_t run_id, const json_t *query, Error *err) {
    Subject subject;
    if (!query_check(query, QUERY_NONE, err) || !subject_open(db, run_id, &subject, err))
        return NULL;
    Recount recount = {.run = &subject.run,
                       .document = json_pack("{s[] s[] sn sn}", "games", "elo", "sprt", "note")};
    bool filled = fill(&subject, &recount, err);
    free(recount.pairings.cells);
    free(recount.halves);
    return subject_close(&subject, data_finish(recount.document, filled), err);
}
