/* The run that is being watched: its documents, kept fresh for as long as a view reads them. */
#pragma once

#include "dashboards/terminal/app.h"
#include "dashboards/terminal/run/seats.h"

enum { LIVE_MAX = 256 };

typedef struct {
    App *app;
    int64_t id;
    ReplaySpeed speed;
    int64_t now_ms;
    bool was_active; /* It has been seen queued or running. */
    bool is_active;
    Feed *summary, *live, *newest;
} Watched;

void watched_open(Watched *watched, App *app, int64_t run_id);
void watched_close(Watched *watched);
void watched_tick(Watched *watched, int64_t now_ms);
/* From one move a second to instant, or back. It is remembered. */
void watched_switch_speed(Watched *watched);

/* A key of the run's document in docs/api.md; NULL until that has come. */
json_t *watched_part(const Watched *watched, const char *key);
/* How far that document may lag behind the run: 0 unless it is being played. */
int64_t watched_age_ms(const Watched *watched);
/* Whether it has games, or will have. */
bool watched_has_games(const Watched *watched);
int watched_live_count(const Watched *watched);
/* NULL unless that game is in progress. */
const json_t *watched_live_game(const Watched *watched, int64_t number);
/* The highest number of a game that is stored or in progress; or 0. */
int64_t watched_last_game(const Watched *watched);

void watched_fill_seats(const Watched *watched, Seat *seats, int count);

/* How many of a game's plies its replay skips: in a what-if, those before the choice. */
int watched_replay_start(const Watched *watched, const json_t *game);
