/* The French federation's WTHOR files: a header, then records of one size. A .wtb file has games,
 * which give their players and tournament as places in the lists WTHOR.JOU and WTHOR.TRN. */
#pragma once

#include "engine/game.h"

enum {
    WTHOR_HEADER_SIZE = 16,
    WTHOR_MOVES = 60,
    WTHOR_GAME_SIZE = 8 + WTHOR_MOVES,
    WTHOR_PLAYER_SIZE = 20,
    WTHOR_TOURNAMENT_SIZE = 26,
    /* Games number their names in 16 bits. */
    WTHOR_LIST_SIZE_MAX = WTHOR_HEADER_SIZE + (WTHOR_TOURNAMENT_SIZE << 16),
};

typedef struct {
    int64_t game_count;
    int name_count;
    int year;
    int board_size;
    bool has_puzzles;
    int solved_empties; /* Where each game's theoretical score was worked out. */
} WthorHeader;

typedef struct {
    int tournament;
    int players[COLOR_COUNT];
    int score, theoretical_score; /* Black's discs, the empty squares going to the winner. */
    uint8_t moves[WTHOR_MOVES];
} WthorGame;

/* False if the bytes do not start as a WTHOR file does. */
bool wthor_parse_header(const char *bytes, size_t length, WthorHeader *header);
static inline bool wthor_is_list(const WthorHeader *header) {
    return !header->game_count && header->name_count;
}
/* Fails unless it heads games on the usual board. */
bool wthor_check_games(const WthorHeader *header, Error *err);

WthorGame wthor_parse_game(const char bytes[WTHOR_GAME_SIZE]);
/* Plays it from the start. Its score decides a game that stops short. */
bool wthor_play(const WthorGame *record, Game *game, Outcome *outcome, Error *err);

/* Adds as UTF-8 the name with that number, from the bytes of a list. False if there is none. */
bool wthor_add_name(const char *list, size_t length, size_t name_size, int number, Buffer *out);
