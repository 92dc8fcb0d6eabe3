#include "dashboards/terminal/run/watched.h"

#include "analytics/json_member.h"
#include "base/time.h"
#include "dashboards/data/documents.h"
#include "dashboards/terminal/run/layout.h"
#include "kinds/kinds.h"

enum { SUMMARY_EVERY_MS = 1000, LIVE_EVERY_MS = 500, NEWEST_EVERY_MS = 2000 };

static const char *const SPEED_NAMES[SPEED_COUNT + 1] = {"normal", "instant"};

static json_t *fetch_summary(Db *db, const json_t *request, Error *err) {
    int64_t asked_ms = time_now_ms();
    json_t *summary = data_run(db, json_integer_at(request, "run"), NULL, err);
    if (summary) json_object_set_new(summary, "asked_ms", json_integer(asked_ms));
    return summary;
}

static json_t *fetch_live(Db *db, const json_t *request, Error *err) {
    return data_live(db, json_integer_at(request, "run"), json_object_get(request, "query"), err);
}

static json_t *fetch_games(Db *db, const json_t *request, Error *err) {
    return data_games(db, json_integer_at(request, "run"), json_object_get(request, "query"), err);
}

static Feed *open_feed(const Watched *watched, Lane lane, Fetch *fetch, int64_t every_ms,
                       json_t *query) {
    Feed *feed = feed_open(app_fetcher(watched->app), lane, fetch, every_ms);
    feed_ask_take(feed, json_pack("{sI so*}", "run", (json_int_t)watched->id, "query", query));
    return feed;
}

void watched_open(Watched *watched, App *app, int64_t run_id) {
    *watched = (Watched){.app = app, .id = run_id};
    watched->speed = (ReplaySpeed)preferences_choice(app_preferences(app), "speed", SPEED_NAMES);
    watched->summary = open_feed(watched, LANE_SLOW, fetch_summary, SUMMARY_EVERY_MS, NULL);
    watched->live = open_feed(watched, LANE_QUICK, fetch_live, LIVE_EVERY_MS,
                              json_pack("{si}", "limit", LIVE_MAX));
    watched->newest = open_feed(watched, LANE_QUICK, fetch_games, NEWEST_EVERY_MS,
                                json_pack("{ss si}", "order", "desc", "limit", CELLS_MAX));
}

void watched_close(Watched *watched) {
    feed_close(watched->summary);
    feed_close(watched->live);
    feed_close(watched->newest);
}

void watched_tick(Watched *watched, int64_t now_ms) {
    const json_t *run = watched_part(watched, "run");
    watched->now_ms = now_ms;
    watched->is_active =
        json_text_is(run, "state", "running") || json_text_is(run, "state", "queued");
    watched->was_active |= watched->is_active;
}

void watched_switch_speed(Watched *watched) {
    watched->speed = watched->speed == SPEED_NORMAL ? SPEED_INSTANT : SPEED_NORMAL;
    preferences_set(app_preferences(watched->app), "speed", SPEED_NAMES[watched->speed]);
}

json_t *watched_part(const Watched *watched, const char *key) {
    return json_object_get(feed_document(watched->summary), key);
}

int64_t watched_age_ms(const Watched *watched) {
    const json_t *asked_ms = watched_part(watched, "asked_ms");
    return watched->is_active && asked_ms ? watched->now_ms - json_integer_value(asked_ms) : 0;
}

bool watched_has_games(const Watched *watched) {
    const json_t *run = watched_part(watched, "run");
    return json_integer_at(run, "games_planned") || json_integer_at(run, "games_stored");
}

static const json_t *live_games(const Watched *watched) {
    return watched->is_active ? json_object_get(feed_document(watched->live), "games") : NULL;
}

int watched_live_count(const Watched *watched) { return (int)json_array_size(live_games(watched)); }

const json_t *watched_live_game(const Watched *watched, int64_t number) {
    const json_t *games = live_games(watched);
    for (size_t i = 0; i < json_array_size(games); i++)
        if (json_integer_at(json_array_get(games, i), "game_number") == number)
            return json_array_get(games, i);
    return NULL;
}

int64_t watched_last_game(const Watched *watched) {
    const json_t *games = live_games(watched);
    int64_t live =
        json_integer_at(json_array_get(games, json_array_size(games) - 1), "game_number");
    int64_t stored =
        json_integer_at(json_array_get(watched_part(watched, "recent"), 0), "game_number");
    return live > stored ? live : stored;
}

int watched_replay_start(const Watched *watched, const json_t *game) {
    int set_plies = (int)json_integer_at(game, "book_plies");
    const Kind *kind = kinds_find(json_text_at(watched_part(watched, "run"), "kind"), &(Error){0});
    return kind && kind->replays_from_choice && set_plies > 0 ? set_plies - 1 : 0;
}

static int list_candidates(const Watched *watched, const json_t *games, Candidate *out, int most) {
    int count = 0;
    for (const json_t *game; count < most && (game = json_array_get(games, (size_t)count)); count++)
        out[count] =
            (Candidate){json_integer_at(game, "game_number"),
                        (int)json_integer_at(game, "plies") - watched_replay_start(watched, game)};
    return count;
}

void watched_fill_seats(const Watched *watched, Seat *seats, int count) {
    Candidate live[LIVE_MAX], finished[CELLS_MAX];
    const json_t *newest = json_object_get(feed_document(watched->newest), "games");
    Candidates candidates = {live, list_candidates(watched, live_games(watched), live, LIVE_MAX),
                             finished, list_candidates(watched, newest, finished, CELLS_MAX)};
    seats_update(seats, count, &candidates, watched->speed, watched->now_ms);
}
