/* When the referee ends a game that the rules have not. */
#pragma once

/* Zero turns a rule off. */
typedef struct {
    int max_plies; /* Played after the opening; the game is then a draw. */
} Adjudication;
