#include "dashboards/terminal/game_feed.h"

#include "analytics/json_member.h"
#include "dashboards/data/documents.h"

static json_t *fetch_game(Db *db, const json_t *request, Error *err) {
    return data_game(db, json_integer_at(request, "run"), json_integer_at(request, "game"), err);
}

Feed *game_feed_open(App *app, int64_t run_id, int64_t game_number) {
    Feed *feed = feed_open(app_fetcher(app), LANE_QUICK, fetch_game, 0);
    feed_ask_take(feed,
                  json_pack("{sI sI}", "run", (json_int_t)run_id, "game", (json_int_t)game_number));
    return feed;
}
