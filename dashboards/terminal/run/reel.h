/* One board's game, in progress or stored, as it is to be shown at this moment. */
#pragma once

#include "dashboards/terminal/run/watched.h"

/* All zero is ready. */
typedef struct {
    int64_t game;
    Feed *stored;
    json_t *live; /* As last seen in progress, which stands in until the stored game comes. */
} Reel;

typedef enum {
    SCENE_NONE, /* No game, or it has yet to come. */
    SCENE_MISSING,
    SCENE_LIVE,
    SCENE_STOPPED, /* No longer in progress, and not stored so far. */
    SCENE_REPLAY,
    SCENE_OVER,
} SceneKind;

/* Borrows from the documents, until the next tick. */
typedef struct {
    SceneKind kind;
    int64_t number;
    const json_t *look, *game, *board;
    const json_t *moves; /* The first `move_count` of these led to the board. */
    int move_count;
    int ply;
} BoardScene;

/* Fetches what the seat needs. A game found in progress makes the seat live, so that its result
 * follows, not its replay. */
BoardScene reel_scene(Reel *reel, const Watched *watched, Seat *seat);
void reel_clear(Reel *reel);

/* "white" or "black": the side at the bottom of the board, who moves first; or the other. */
const char *scene_near_side(const BoardScene *scene);
const char *scene_far_side(const BoardScene *scene);
