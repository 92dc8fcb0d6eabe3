/* A move in the making: what has been typed, or picked up and pointed at. */
#pragma once

#include "engine/board_look.h"

enum { HAND_TYPED_MAX = 15, HAND_CHOICES_MAX = 4, HAND_REFUSAL_SIZE = 192 };

/* Read it freely, and change it through these functions. */
typedef struct {
    const Rules *rules;
    Position position;
    int move_count; /* 0 while no move may be made. */
    Move moves[MOVES_MAX];
    Gesture gestures[MOVES_MAX];

    char typed[HAND_TYPED_MAX + 1];
    int picked;                      /* A square, or -1. */
    int choice_count;                /* Above 0 while a promotion waits for its piece. */
    int choices[HAND_CHOICES_MAX];   /* Places in `moves`. */
    char refusal[HAND_REFUSAL_SIZE]; /* Why the last try failed; or "". */
} Hand;

Hand hand_new(const Rules *rules);
/* What was picked up is put down if these have changed. What was typed stays. */
void hand_face(Hand *hand, const Position *position, bool may_move);

/* Whether a legal move is written with that first letter, in either case. */
bool hand_could_type(const Hand *hand, char letter);
/* Whether the key could come after a piece's letter. */
bool hand_follows_piece(int key);

bool hand_is_empty(const Hand *hand);
void hand_drop(Hand *hand);
void hand_refuse(Hand *hand, const char *reason);

void hand_type(Hand *hand, char character);
void hand_erase(Hand *hand);

/* Each of these gives true if it has made a move, which is legal. */
bool hand_enter_typed(Hand *hand, Move *move);
bool hand_point(Hand *hand, int square, Move *move);
bool hand_choose(Hand *hand, int choice, Move *move);

/* Whether pointing at the square would end a move. */
bool hand_can_land(const Hand *hand, int square);
/* That, or with nothing picked up, whether a move starts there. */
bool hand_can_use(const Hand *hand, int square);
bool hand_must_pass(const Hand *hand);
