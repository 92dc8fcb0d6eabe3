#include "dashboards/terminal/run/single.h"

#include "dashboards/terminal/run/game_panel.h"
#include "dashboards/terminal/run/sections.h"
#include "dashboards/terminal/run/statistics.h"

enum { FIGURES_WIDTH_MIN = 30 };

void single_clear(Single *single) { reel_clear(&single->reel); }

void single_pin(Single *single, int64_t game, const Watched *watched) {
    single->is_pinned = true;
    single->seat = (Seat){.state = SEAT_REPLAY, .game = game, .since_ms = watched->now_ms};
}

void single_rewind(Single *single, const Watched *watched) {
    if (single->is_pinned) single->seat.state = SEAT_REPLAY;
    single->seat.since_ms = watched->now_ms;
}

static void choose_game(Single *single, const Watched *watched) {
    if (single->is_pinned) return;
    if (watched->was_active)
        watched_fill_seats(watched, &single->seat, 1);
    else if (watched_last_game(watched))
        single_pin(single, 1, watched);
}

void single_draw(Single *single, Area area, const Watched *watched) {
    choose_game(single, watched);
    BoardScene scene = reel_scene(&single->reel, watched, &single->seat);
    SingleLayout layout = layout_single(area.width, area.height);
    if (area.height > layout.height + 6) area_cut_top(&area, 1);
    Area sidebar = area_cut_right(&area, layout.sidebar_width);
    Area below = area_part(area, 1, layout.height + 1, area.width - 1, area.height);
    bool is_tight = layout.square.width == 2;
    area_cut_left(&area, !is_tight);
    game_panel_draw_board(area_cut_left(&area, layout.width), &scene, &layout);
    area_cut_left(&area, is_tight ? 1 : 5);
    area_cut_top(&area, game_panel_draw_details(area, &scene));
    if (sidebar.width) {
        statistics_draw_sidebar(sidebar, watched);
        sections_draw(below, 0, watched_part(watched, "sections"));
    } else if (area.width >= FIGURES_WIDTH_MIN) {
        statistics_draw_figures(area, 1, watched);
        statistics_draw_results(area_cut_left(&below, layout.width + 3), 0, watched);
    }
}

void single_key(Single *single, int key, const Watched *watched) {
    int64_t game = single->seat.game, last = watched_last_game(watched);
    switch (key) {
    case PRESS_LEFT:
    case PRESS_UP: game--; break;
    case PRESS_RIGHT:
    case PRESS_DOWN: game++; break;
    case PRESS_HOME: game = 1; break;
    case PRESS_END: game = last; break;
    case 'f':
        if (watched->is_active)
            *single = (Single){.reel = single->reel};
        else
            app_notice(watched->app, STYLE_WARNING, "The run is not being played");
        return;
    default: return;
    }
    if (game >= 1 && game <= last) single_pin(single, game, watched);
}
