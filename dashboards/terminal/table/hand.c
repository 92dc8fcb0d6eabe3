#include "dashboards/terminal/table/hand.h"

#include "engine/letters.h"

#include <stdio.h>
#include <string.h>

Hand hand_new(const Rules *rules) { return (Hand){.rules = rules, .picked = -1}; }

static void put_down(Hand *hand) {
    hand->picked = -1;
    hand->choice_count = 0;
    *hand->refusal = '\0';
}

void hand_face(Hand *hand, const Position *position, bool may_move) {
    if (may_move == (hand->move_count > 0) &&
        memcmp(position, &hand->position, sizeof *position) == 0)
        return;
    put_down(hand);
    hand->position = *position;
    hand->move_count = may_move ? hand->rules->legal_moves(position, hand->moves) : 0;
    for (int i = 0; i < hand->move_count; i++)
        hand->gestures[i] = hand->rules->look->gesture(position, hand->moves[i]);
}

bool hand_could_type(const Hand *hand, char letter) {
    for (int i = 0; i < hand->move_count; i++) {
        char text[MOVE_TEXT_SIZE];
        hand->rules->format_move(&hand->position, hand->moves[i], text);
        if (letters_lower(*text) == letters_lower(letter)) return true;
    }
    return false;
}

bool hand_follows_piece(int key) {
    return key > ' ' && key <= 'z' && strchr("abcdefghxABCDEFGHX12345678", key);
}

bool hand_is_empty(const Hand *hand) { return !*hand->typed && hand->picked < 0; }

void hand_drop(Hand *hand) {
    put_down(hand);
    *hand->typed = '\0';
}

void hand_refuse(Hand *hand, const char *reason) {
    hand_drop(hand);
    snprintf(hand->refusal, sizeof hand->refusal, "%.*s", HAND_REFUSAL_SIZE - 1, reason);
}

static bool refuse_move(Hand *hand, Error *err) {
    error_add_context(err, "Not played");
    hand_refuse(hand, err->text);
    return false;
}

void hand_type(Hand *hand, char character) {
    put_down(hand);
    size_t length = strlen(hand->typed);
    if (length == HAND_TYPED_MAX) return;
    hand->typed[length] = character;
    hand->typed[length + 1] = '\0';
}

void hand_erase(Hand *hand) {
    put_down(hand);
    if (*hand->typed) hand->typed[strlen(hand->typed) - 1] = '\0';
}

bool hand_enter_typed(Hand *hand, Move *move) {
    Error err = {0};
    if (!hand->rules->look->read_typed(&hand->position, hand->typed, move, &err))
        return refuse_move(hand, &err);
    hand_drop(hand);
    return true;
}

static bool lands_on(const Hand *hand, int index, int square) {
    const Gesture *gesture = &hand->gestures[index];
    return gesture->from == hand->picked && (gesture->to == square || gesture->also_to == square);
}

bool hand_can_land(const Hand *hand, int square) {
    for (int i = 0; i < hand->move_count; i++)
        if (lands_on(hand, i, square)) return true;
    return false;
}

static bool can_pick(const Hand *hand, int square) {
    for (int i = 0; i < hand->move_count; i++)
        if (hand->gestures[i].from == square) return true;
    return false;
}

bool hand_can_use(const Hand *hand, int square) {
    return hand_can_land(hand, square) || (hand->picked < 0 && can_pick(hand, square));
}

bool hand_must_pass(const Hand *hand) { return hand->move_count == 1 && hand->gestures[0].to < 0; }

static bool holds_movers_piece(const Hand *hand, int square) {
    BoardPicture picture;
    hand->rules->look->picture(&hand->position, &picture);
    for (const PieceLook *piece = hand->rules->look->pieces; piece->letter; piece++)
        if (piece->letter == picture.squares[square])
            return piece->color == hand->rules->mover(&hand->position);
    return false;
}

static bool refuse_square(Hand *hand, int square) {
    bool is_placing = hand->gestures[0].from < 0;
    bool is_landing = is_placing || (hand->picked >= 0 && !holds_movers_piece(hand, square));
    Error err = {0};
    hand->rules->look->explain(&hand->position, is_landing ? hand->picked : square,
                               is_landing ? square : -1, &err);
    return refuse_move(hand, &err);
}

bool hand_point(Hand *hand, int square, Move *move) {
    int picked = hand->picked;
    hand_drop(hand);
    if (hand_must_pass(hand)) {
        *move = hand->moves[0];
        return true;
    }
    if (square == picked) return false;
    hand->picked = picked;
    for (int i = 0; i < hand->move_count && hand->choice_count < HAND_CHOICES_MAX; i++)
        if (lands_on(hand, i, square)) hand->choices[hand->choice_count++] = i;
    if (hand->choice_count) return hand->choice_count == 1 && hand_choose(hand, 0, move);
    if (!can_pick(hand, square)) return refuse_square(hand, square);
    hand->picked = square;
    return false;
}

bool hand_choose(Hand *hand, int choice, Move *move) {
    if (choice < 0 || choice >= hand->choice_count) return false;
    *move = hand->moves[hand->choices[choice]];
    hand_drop(hand);
    return true;
}
