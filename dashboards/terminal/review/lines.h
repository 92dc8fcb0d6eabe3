/* A stored game, the branches that have been played from it, and the place that is shown. */
#pragma once

#include "dashboards/terminal/table/scoresheet.h"

#include <jansson.h>

enum { BRANCHES_MAX = 32 };

typedef struct {
    Scoresheet *sheet;
    int fork; /* How many plies it shares with the line that it left. */
} ReviewLine;

/* Read it freely, and change it through these functions. All zero holds no game. */
typedef struct {
    ReviewLine lines[BRANCHES_MAX + 1]; /* The game, and then each branch off the line before it. */
    int depth;                          /* The index of the one that is shown... */
    int ply;                            /* ...after so many plies. */
    Position position;
} Lines;

/* From a game's document in docs/api.md. Shows its end. */
bool lines_read(Lines *lines, const json_t *document, Error *err);
void lines_clear(Lines *lines);

static inline const Scoresheet *lines_sheet(const Lines *lines) {
    return lines->lines[lines->depth].sheet;
}
static inline const Rules *lines_rules(const Lines *lines) {
    return lines_sheet(lines)->game.rules;
}
/* How many plies the line that is shown shares with the game. */
int lines_shared_plies(const Lines *lines);
/* Whether the rules allow a move in the position shown. */
bool lines_can_move(const Lines *lines);
/* Makes `game` lead to the position shown. False if no player can be asked to move there. */
bool lines_copy_game(const Lines *lines, Game *game);

/* Stops at either end. */
void lines_go(Lines *lines, int ply);
/* Steps if the line goes on with `move`, which is legal; else branches, or makes the branch longer.
 * Then plays any pass that is forced, and returns whether there was one. */
bool lines_play(Lines *lines, Move move, ScoresheetNote note);
/* Each shows the position where the line that is left began. There must be a branch. */
void lines_leave_branch(Lines *lines);
void lines_return_to_game(Lines *lines);
