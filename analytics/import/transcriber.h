/* Makes an ImportedGame of a Game, for the formats whose games stop where the rules end them. */
#pragma once

#include "analytics/import/format.h"
#include "engine/game.h"

/* Over 100 KB. All zero is ready. */
typedef struct {
    Game game;
    Buffer moves, tags;
    char start_position[POSITION_TEXT_SIZE];
    char final_position[POSITION_TEXT_SIZE];
} Transcriber;

void transcriber_clear(Transcriber *transcriber);

/* Describes `transcriber->game`, with the outcome that the rules give it and no tags, times or
 * pair. The players are called after their colours. `out` lasts until the next call. */
void transcriber_describe(Transcriber *transcriber, int64_t line_number, int book_plies,
                          ImportedGame *out);
/* Adds a tag to the game last described, unless the value is empty. */
void transcriber_add_tag(Transcriber *transcriber, const char *name, const char *value,
                         ImportedGame *out);
