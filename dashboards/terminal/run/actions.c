#include "dashboards/terminal/run/actions.h"

#include "analytics/json_member.h"
#include "dashboards/terminal/review/review_screen.h"
#include "dashboards/terminal/run/jump.h"
#include "dashboards/terminal/run/save.h"

#include <inttypes.h>

void actions_list_keys(const Watched *watched, const KeyHelp *own, KeyHelp out[ACTIONS_KEYS_MAX]) {
    size_t count = 0;
    for (; own[count].label; count++) {
        REQUIRE(count + ORDERS_KEYS_MAX + 1 < ACTIONS_KEYS_MAX);
        out[count] = own[count];
    }
    count += orders_list_keys(json_text_at(watched_part(watched, "run"), "state"), out + count);
    out[count] = (KeyHelp){0};
}

void actions_key(Watched *watched, int key, Answered *jump) {
    const json_t *run = watched_part(watched, "run");
    if ((key == 'g' || key == 's') && !watched_has_games(watched))
        app_notice(watched->app, STYLE_WARNING, "This run has no games");
    else if (key == 'g')
        app_prompt(watched->app, "Go to game", "", jump);
    else if (key == 's')
        save_export(watched->app, watched->id);
    else if (key == ' ')
        watched_switch_speed(watched);
    else
        orders_key(watched->app, key, watched->id, json_text_at(run, "name"),
                   json_text_at(run, "state"));
}

bool actions_read_jump(const Watched *watched, const char *answer, int64_t *game, Error *err) {
    int64_t planned = json_integer_at(watched_part(watched, "run"), "games_planned");
    return jump_read_number(answer, watched_last_game(watched), planned, game, err);
}

bool actions_review(const Watched *watched, int64_t game, Error *err) {
    if (watched_live_game(watched, game))
        return error_input(err, "game %" PRId64 " is still being played", game);
    app_push_take(watched->app, review_screen_new(watched->app, watched->id, game, -1));
    return true;
}
