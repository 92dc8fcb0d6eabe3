/* A board of any game, drawn from the `look` and `board` of docs/api.md. Without colour or Unicode
 * its pieces are letters, and without colour the last move is marked by signs. */
#pragma once

#include "dashboards/terminal/draw.h"
#include "engine/board_look.h"

#include <jansson.h>

/* In columns and rows of the terminal. */
typedef struct {
    int width, height;
} SquareSize;

/* What the labels of ranks and files take, to the left of the squares and below them. */
enum { BOARD_LABEL_COLUMNS = 2, BOARD_LABEL_ROWS = 1 };

/* From the area's top left corner. A NULL `board` is an empty one. */
void board_draw(Area area, SquareSize size, const json_t *look, const json_t *board);
void board_draw_labelled(Area area, SquareSize size, const json_t *look, const json_t *board);

/* What a square means to someone who is making a move. Each has a sign as well as a shade. */
enum {
    MARK_CURSOR = 1,       /* >P< */
    MARK_PICKED = 2,       /* (P) */
    MARK_TARGET = 4,       /* A star on an empty square, or on both sides of a piece. */
    MARK_HINT = 8,         /* {P} */
    MARK_DANGER = 16,      /* ? */
    MARK_GREAT_DANGER = 32 /* ! */
};

typedef struct {
    uint8_t squares[BOARD_SQUARES];
    bool is_turned;    /* The last square is at the top left. */
    bool hides_labels; /* Their room stays. */
    int first_target;  /* If above 0, a click on a square carries this plus its number. */
} BoardMarks;

/* As board_draw_labelled. Marks need squares of 3 columns or more. */
void board_draw_marked(Area area, SquareSize size, const json_t *look, const json_t *board,
                       const BoardMarks *marks);

/* Pieces by their letters, as they look on the board. Several alike are one and their number. */
void board_draw_pieces(Area area, const json_t *look, const char *letters);
/* For "white" or "black": W or B, or the letter of its discs where the board shows that. */
char board_side_letter(Area area, const json_t *look, const char *color);
