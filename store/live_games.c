#include "store/live_games.h"

#include <jansson.h>

bool live_games_write(Db *db, Claim claim, const LiveGames *live, Error *err) {
    char *games = json_dumps(live->games, JSON_COMPACT);
    bool written =
        db_execute(db,
                   "INSERT INTO arbiter_data.live_runs "
                   "SELECT id, epoch, now(), $3, $4 FROM arbiter_data.runs "
                   "WHERE token = $1 AND epoch = $2 AND state = 'running' FOR KEY SHARE "
                   "ON CONFLICT (run_id) DO UPDATE SET epoch = excluded.epoch, updated_at = now(), "
                   "games_in_play = excluded.games_in_play, games = excluded.games",
                   PARAMS(P_INT((int64_t)claim.token), P_INT(claim.epoch), P_INT(live->in_play),
                          P_TEXT(games)),
                   err);
    free(games);
    return written;
}
