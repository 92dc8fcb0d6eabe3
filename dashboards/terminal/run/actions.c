#include "dashboards/terminal/run/actions.h"

#include "dashboards/terminal/fields.h"
#include "dashboards/terminal/run/jump.h"
#include "dashboards/terminal/run/save.h"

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
        orders_key(watched->app, key, watched->id, field_text(run, "name"),
                   field_text(run, "state"));
}

bool actions_read_jump(const Watched *watched, const char *answer, int64_t *game, Error *err) {
    int64_t planned = field_integer(watched_part(watched, "run"), "games_planned");
    return jump_read_number(answer, watched_last_game(watched), planned, game, err);
}
