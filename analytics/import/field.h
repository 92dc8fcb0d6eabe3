/* The players of an import, as they turn up, and the results between them. */
#pragma once

#include "analytics/pairings.h"
#include "jobs/game_row.h"

#include <jansson.h>

enum { FIELD_PLAYERS_MAX = 2000000, FIELD_PAIRINGS_MAX = 5000000, FIELD_NAME_MAX = 1000 };

/* `ImportField field = {0}` is empty, and ready once it has its rules. */
typedef struct {
    const Rules *rules;
    char **names; /* By number. */
    size_t player_count;
    Pairings pairings;

    size_t name_capacity, pairing_capacity;
    /* For each cell, how many more pairs `first` began with the first colour than without. */
    int32_t *leads;
    size_t lead_capacity;
    json_t *numbers, *cells;
} ImportField;

void field_clear(ImportField *field);

/* Whether a game between these could be entered in a field that had room. */
bool field_check_names(const char *const players[COLOR_COUNT], Error *err);
/* Counts a game, and sets the players and the cell of its item. A player's games against itself
 * belong to no pairing, and have cell 0. Fails when the field is full. */
bool field_add_game(ImportField *field, const char *const players[COLOR_COUNT], GameRow *row,
                    Error *err);
/* Both games have been added, in this order. */
void field_add_pair(ImportField *field, const GameRow *one, const GameRow *other);
/* After the last game: decides which pairings are measured by their pairs, and puts first the
 * player whom the runner listed first, who has the first colour in the game that starts a pair. */
void field_settle(ImportField *field);
