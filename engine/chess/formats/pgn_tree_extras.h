/* Reads back the tags and comment commands that pgn_tree_write.h adds. */
#pragma once

#include "engine/chess/formats/pgn_game.h"
#include "engine/trees/line_merger.h"

/* What the commands say in the comments that follow one move, or open a game. */
typedef struct {
    Buffer weight, hint, opening, eco;
} PgnCommands;

/* From the game's `first`th token on. */
void pgn_commands_read(PgnCommands *commands, const PgnGame *game, size_t first);
void pgn_commands_clear(PgnCommands *commands);

/* Sends each game's moves to the main tree or to a defense. Set `main` and `findings`. */
typedef struct {
    TreeBuilder *main;
    Findings *findings;
    TreeBuilder *lines; /* Of the defense in hand, or NULL. */
    char *id, *name, *moves, *profile;
    int lead_plies;
    long line;
    size_t findings_before; /* How many there were when it began. */
    char *seen_ids[TREE_DEFENSES_MAX];
    int seen_count;
} PgnParts;

/* Points the merger at the game's part, and takes its tags. `preface` is the comment that opens
 * it, and is emptied if it describes the part. False, with a finding, if the game is left out. */
bool pgn_parts_begin_game(PgnParts *parts, const PgnGame *game, const Position *start,
                          Buffer *preface, LineMerger *merger);
/* After the last game, or a failure. */
void pgn_parts_finish(PgnParts *parts);
