#include "dashboards/terminal/run/reel.h"

#include "analytics/json_member.h"
#include "dashboards/terminal/game_feed.h"

void reel_clear(Reel *reel) {
    feed_close(reel->stored);
    json_decref(reel->live);
    *reel = (Reel){0};
}

static const json_t *stored_game(Reel *reel, const Watched *watched) {
    if (!reel->stored) reel->stored = game_feed_open(watched->app, watched->id, reel->game);
    return feed_document(reel->stored);
}

static void show_live(BoardScene *scene, SceneKind kind, const json_t *game) {
    scene->kind = kind;
    scene->game = game;
    scene->board = json_object_get(game, "board");
    scene->moves = json_object_get(game, "last_moves");
    scene->move_count = (int)json_array_size(scene->moves);
    scene->ply = (int)json_integer_at(game, "plies");
}

static void show_stored(BoardScene *scene, const json_t *document, int ply) {
    scene->game = json_object_get(document, "game");
    scene->moves = json_object_get(document, "plies");
    scene->kind = (size_t)ply < json_array_size(scene->moves) ? SCENE_REPLAY : SCENE_OVER;
    scene->board = ply ? json_object_get(json_array_get(scene->moves, (size_t)ply - 1), "board")
                       : json_object_get(document, "start");
    scene->move_count = scene->ply = ply;
}

BoardScene reel_scene(Reel *reel, const Watched *watched, Seat *seat) {
    if (reel->game != seat->game) reel_clear(reel);
    reel->game = seat->game;
    BoardScene scene = {.number = seat->game, .look = watched_part(watched, "look")};
    if (!seat->game) return scene;

    const json_t *live = watched_live_game(watched, seat->game);
    if (live) {
        json_t *kept = json_incref((json_t *)live);
        json_decref(reel->live);
        reel->live = kept;
        seat->state = SEAT_LIVE;
        show_live(&scene, SCENE_LIVE, live);
        return scene;
    }
    const json_t *stored = stored_game(reel, watched);
    if (stored) {
        int start = watched_replay_start(watched, json_object_get(stored, "game"));
        int plies = (int)json_array_size(json_object_get(stored, "plies")) - start;
        show_stored(&scene, stored,
                    start + seat_plies_shown(seat, plies, watched->speed, watched->now_ms));
    } else if (reel->live) {
        show_live(&scene, SCENE_STOPPED, reel->live);
    } else if (feed_error(reel->stored)) {
        scene.kind = SCENE_MISSING;
    }
    return scene;
}

const char *scene_near_side(const BoardScene *scene) {
    return json_text_at(scene->look, "first_color");
}

const char *scene_far_side(const BoardScene *scene) {
    return json_text_is(scene->look, "first_color", "white") ? "black" : "white";
}
