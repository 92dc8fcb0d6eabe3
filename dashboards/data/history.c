#include "dashboards/data/history.h"

#include "analytics/import/core_ratings.h"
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
} Replay;

static void append(const json_t *object, const char *key, json_t *value) {
    json_array_append_new(json_object_get(object, key), value);
}

static void add_band(const json_t *series, double elo, double low, double high) {
    append(series, "elo", json_figure(elo));
    append(series, "low", json_figure(low));
    append(series, "high", json_figure(high));
}

static void add_ratings(const Replay *replay, const json_t *series) {
    Rating ratings[FIELD_MAX];
    const Pairings *pairings = &replay->pairings;
    if (replay->run->has_plan)
        ratings_fit(pairings->cells, pairings->count, ratings, replay->player_count);
    else
        core_ratings_fit(pairings, CORE_PLAYERS_MAX, ratings, replay->player_count);
    for (size_t i = 0; i < json_array_size(series); i++) {
        Rating rating = ratings[replay->shown[i]];
        add_band(json_array_get(series, i), rating.elo, rating.elo - rating.elo95,
                 rating.elo + rating.elo95);
    }
}

static void add_llr(const Replay *replay, int64_t games, double llr) {
    const json_t *sprt = json_object_get(replay->document, "sprt");
    append(sprt, "games", json_integer(games));
    append(sprt, "llr", json_figure(llr));
}

static void add_point(const Replay *replay) {
    append(replay->document, "games", json_integer(replay->games));
    const json_t *series = json_object_get(replay->document, "elo");
    if (replay->player_count > 2) {
        add_ratings(replay, series);
        return;
    }
    Sample sample = head_to_head_sample(&replay->pairings.cells[0]);
    EloEstimate estimate = elo_estimate(&sample);
    add_band(json_array_get(series, 0), estimate.elo, estimate.elo_low, estimate.elo_high);
    /* The test stops at the first game that is missing, and its last point is the stored one. */
    if (replay->games < replay->sprt.games)
        add_llr(replay, replay->games, sprt_llr(&replay->sprt.test, &sample));
}

static void count_game(Replay *replay, const Mark *mark) {
    if (mark->result == RESULT_UNFINISHED || mark->cell < 1 ||
        (size_t)mark->cell > replay->pairings.count)
        return;
    HeadToHead *results = &replay->pairings.cells[mark->cell - 1];
    int points =
        result_half_points(mark->result, mark_color(mark, results->first, results->second));
    head_to_head_add_game(results, points);
    if (mark->pair_number < 1 || (size_t)mark->pair_number >= replay->half_count) return;
    uint8_t *half = &replay->halves[mark->pair_number];
    if (*half) results->pentanomial[*half - 1 + points]++;
    *half = (uint8_t)(points + 1);
}

static void count_games(void *context, const Mark *marks, size_t count) {
    Replay *replay = context;
    for (size_t i = 0; i < count; i++) {
        if (replay->games == replay->next_point) {
            add_point(replay);
            replay->next_point += replay->step;
        }
        count_game(replay, &marks[i]);
        replay->games++;
    }
}

/* A power of two, so that the points of a growing run stay where they are. */
static int64_t choose_step(int64_t games, int64_t players) {
    int64_t points = CUBES_MAX / (players * players * players), step = 2;
    if (points > HISTORY_POINTS_MAX) points = HISTORY_POINTS_MAX;
    while (step * points < games) step *= 2;
    return step;
}

static void add_series(Replay *replay, const char *player, const char *opponent) {
    append(replay->document, "elo",
           json_pack("{ss ss? s[] s[] s[]}", "player", player, "opponent", opponent, "elo", "low",
                     "high"));
}

/* `players` are the number and name of each, strongest first. */
static void choose_series(Replay *replay, const Rows *players) {
    if (replay->player_count == 2) {
        int first = rows_integer(players, 0, 0) == replay->pairings.cells[0].first ? 0 : 1;
        add_series(replay, rows_text(players, first, 1), rows_text(players, 1 - first, 1));
        return;
    }
    for (int i = 0; i < rows_count(players); i++) {
        replay->shown[i] = (int)rows_integer(players, i, 0);
        add_series(replay, rows_text(players, i, 1), NULL);
    }
    if (replay->player_count > HISTORY_PLAYERS_MAX)
        json_object_set_new(replay->document, "note",
                            json_sprintf("The %d strongest of %zu players.", HISTORY_PLAYERS_MAX,
                                         replay->player_count));
}

static bool replay_games(Db *db, Replay *replay, const Rows *players, Error *err) {
    const Run *run = replay->run;
    if (!pairings_load(db, run->id, &replay->pairings, err)) return false;
    if (!replay->pairings.count) return true;
    for (size_t i = 0; i < replay->pairings.count; i++) {
        HeadToHead *results = &replay->pairings.cells[i];
        *results = (HeadToHead){
            .first = results->first, .second = results->second, .paired = results->paired};
    }
    choose_series(replay, players);
    replay->step = replay->next_point =
        choose_step(run->games_stored, (int64_t)replay->player_count);
    replay->half_count = (size_t)run->games_planned / 2 + 2;
    replay->halves = memory_new(replay->half_count, 1);
    if (!marks_read(db, run->id, MARK_NO_KEY, count_games, replay, err)) return false;
    add_point(replay);
    if (replay->sprt.games) add_llr(replay, replay->sprt.games, replay->sprt.llr);
    return true;
}

static bool begin_sprt(Db *db, Replay *replay, Error *err) {
    SprtTotals *sprt = &replay->sprt;
    if (!sprt_totals_load(db, replay->run->id, sprt, err)) return false;
    if (sprt->exists)
        json_object_set_new(replay->document, "sprt",
                            json_pack("{s[] s[] sf sf ss?}", "games", "llr", "lower",
                                      sprt_lower(&sprt->test), "upper", sprt_upper(&sprt->test),
                                      "decision", SPRT_DECISION_NAMES[sprt->decision]));
    return true;
}

static bool fill(const Subject *subject, Replay *replay, Error *err) {
    Db *db = subject->db;
    if (!begin_sprt(db, replay, err)) return false;
    Rows *players =
        db_query(db,
                 "SELECT number, name, (SELECT max(number) + 1 FROM arbiter_data.players "
                 "WHERE run_id = $1) FROM arbiter_data.players WHERE run_id = $1 "
                 "AND number <= $3 ORDER BY elo DESC NULLS LAST, number LIMIT $2",
                 PARAMS(P_INT(subject->run.id), P_INT(HISTORY_PLAYERS_MAX), P_INT(FIELD_MAX)), err);
    if (!players) return false;
    replay->player_count = rows_count(players) ? (size_t)rows_integer(players, 0, 2) : 0;
    json_object_set_new(replay->document, "players",
                        json_integer((json_int_t)replay->player_count));
    bool filled = true;
    if (replay->player_count > FIELD_MAX)
        json_object_set_new(
            replay->document, "note",
            json_sprintf("Elo over time is drawn for %d players at most.", FIELD_MAX));
    else if (subject->kind->is_rated && replay->player_count >= 2 && subject->run.games_stored)
        filled = replay_games(db, replay, players, err);
    rows_free(players);
    return filled;
}

json_t *data_history(Db *db, int64_t run_id, const json_t *query, Error *err) {
    Subject subject;
    if (!query_check(query, QUERY_NONE, err) || !subject_open(db, run_id, &subject, err))
        return NULL;
    Replay replay = {.run = &subject.run,
                     .document = json_pack("{s[] s[] sn sn}", "games", "elo", "sprt", "note")};
    bool filled = fill(&subject, &replay, err);
    free(replay.pairings.cells);
    free(replay.halves);
    return subject_close(&subject, data_finish(replay.document, filled), err);
}
