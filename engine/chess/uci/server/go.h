/* The command `go`. */
#pragma once

#include "engine/chess/board.h"
#include "engine/players/gui_words.h"
#include "engine/players/player.h"

/* What the answer must wait for, however soon the search ends. */
typedef enum { HOLD_NONE, HOLD_FOR_PONDERHIT, HOLD_FOR_STOP } Hold;

typedef struct {
    Limits limits;
    Clock clocks[COLOR_COUNT]; /* Only the mover's is set. */
    Hold hold;
    Move moves[MOVES_MAX]; /* The legal ones among `searchmoves`. */
    int move_count;
} Go;

/* Reads what follows the command's name, taking `overhead_ms` off the time that it gives. A word
 * that makes no sense is passed over: `go` is still fit for use, and `err` names the first. */
bool uci_go_read(GuiWords *words, const Board *board, int64_t overhead_ms, Go *go, Error *err);
