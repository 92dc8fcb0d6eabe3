/* Usage: store_played GAME WHITE BLACK MOVES [DRILL]
 * Stores a game as `arbiter play` does. A player with a bot's name is that bot. If the rules do not
 * end the game, White resigns. */
#include "kinds/play/record.h"
#include "store/db.h"

#include <stdio.h>

int main(int argc, char **argv) {
    static Game game;
    Error err = {0};
    REQUIRE(argc >= 5);
    const Rules *rules = rules_find(argv[1], &err);
    REQUIRE(rules);
    Position start;
    rules->start(&start);
    game_begin(&game, rules, &start);
    REQUIRE(game_play_line(&game, argv[4], &err));
    PlayedGame played = {.id = rng_unpredictable(),
                         .game = &game,
                         .outcome = game.outcome,
                         .drill = argv[5],
                         .hints = argc > 5};
    if (!outcome_is_over(game.outcome))
        played.outcome = (Outcome){RESULT_BLACK, TERMINATION_RESIGNATION};
    PlayerSpec specs[COLOR_COUNT];
    for (Color color = 0; color < COLOR_COUNT; color++) {
        char *name = argv[color == COLOR_WHITE ? 2 : 3];
        specs[color] = (PlayerSpec){.name = name, .bot = bot_find(rules, name, &err)};
        played.seats[color] = (PlaySeat){name, specs[color].bot ? &specs[color] : NULL};
    }
    Db *db = db_open(NULL, &err);
    bool stored = db && play_store_game(db, &played, &(PlayReceipt){0}, &err);
    if (!stored) fprintf(stderr, "store_played: %s\n", err.text);
    db_close(db);
    return !stored;
}
