#include "kinds/whatif/choice_keys.h"

#include "jobs/node_value.h"

#include <jansson.h>

#define SEPARATORS ", \t\r\n"

/* A game whose moves may be written without spaces reads its own words. */
static bool play_line(Game *stem, const char *line, Error *err) {
    if (!stem->rules->next_word) return game_play_line(stem, line, err);
    const char *word = NULL;
    for (size_t length; (length = stem->rules->next_word(&line, &word));)
        if (!game_play_word(stem, word, length, err)) return false;
    return true;
}

static bool read_stem(const Node *root, const Rules *rules, Game *stem, Error *err) {
    const Node *position = node_get(root, "position"), *line = node_get(root, "line");
    const char *text = "", *moves = "";
    Position start;
    rules->start(&start);
    if (!node_text(position, &text, err) || !node_text(line, &moves, err)) return false;
    if (position && !rules->parse_position(text, strlen(text), &start, err))
        return node_locate(position, err);
    game_begin(stem, rules, &start);
    if (line && !play_line(stem, moves, err)) return node_locate(line, err);
    const Node *last = line ? line : position;
    return !outcome_is_over(stem->outcome) ||
           node_error(last ? last : root, err,
                      "the game is over there (%s), so there is no move to choose; start earlier",
                      TERMINATION_NAMES[stem->outcome.termination]);
}

static bool read_move(const Game *stem, const Node *node, const char *word, size_t length,
                      Move *move, Error *err) {
    const Rules *rules = stem->rules;
    if (rules_pass_is_left_out(rules, &stem->position, word, length, move))
        return node_error(node, err, "%s can only pass after ply %d; ask about the next ply",
                          COLOR_NAMES[rules->mover(&stem->position)], stem->ply_count);
    return rules->parse_move(&stem->position, word, length, move, err) || node_locate(node, err);
}

/* Moves that differ are MOVES_MAX at most. */
static bool add_moves(WhatIf *whatif, const Node *node, Error *err) {
    const char *word = "";
    if (!node_text(node, &word, err)) return false;
    while (*(word += strspn(word, SEPARATORS))) {
        size_t length = strcspn(word, SEPARATORS);
        Move move = 0;
        if (!read_move(&whatif->stem, node, word, length, &move, err)) return false;
        for (int i = 0; i < whatif->move_count; i++)
            if (whatif->moves[i] == move)
                return node_error(node, err, "\"%.*s\" is move %d of the list again; keep one",
                                  (int)length, word, i + 1);
        whatif->moves[whatif->move_count++] = move;
        word += length;
    }
    return true;
}

static bool read_moves(const Node *node, WhatIf *whatif, Error *err) {
    if (!node || node_is(node, "all")) {
        whatif->move_count = whatif->stem.rules->legal_moves(&whatif->stem.position, whatif->moves);
        return true;
    }
    if (!node_check_count(node, MOVES_MAX, err)) return false;
    for (const Node *each = node_first_value(node); each; each = node_next_value(node, each))
        if (!add_moves(whatif, each, err)) return false;
    return whatif->move_count || node_error(node, err, "no move is named; list some, or write all");
}

bool choice_keys_read(const Node *root, const Rules *rules, WhatIf *whatif, Error *err) {
    const Node *played = node_get(root, "played");
    const char *word = "";
    whatif->has_played = played != NULL;
    return read_stem(root, rules, &whatif->stem, err) &&
           read_moves(node_get(root, "moves"), whatif, err) && node_text(played, &word, err) &&
           (!played || read_move(&whatif->stem, played, word, strlen(word), &whatif->played, err));
}

static json_t *move_to_json(const Game *stem, Move move) {
    char text[MOVE_TEXT_SIZE];
    stem->rules->format_move(&stem->position, move, text);
    return json_string(text);
}

static json_t *line_to_json(const Game *stem) {
    Buffer line = {0};
    Position position = stem->start;
    for (int ply = 0; ply < stem->ply_count; ply++) {
        char text[MOVE_TEXT_SIZE];
        stem->rules->replay(&position, stem->moves[ply], text);
        buffer_add_format(&line, "%s%s", ply ? " " : "", text);
    }
    json_t *value = json_string(buffer_text(&line));
    buffer_free(&line);
    return value;
}

void choice_keys_write(const WhatIf *whatif, json_t *root) {
    const Game *stem = &whatif->stem;
    char position[POSITION_TEXT_SIZE];
    stem->rules->format_position(&stem->start, position);
    json_object_set_new(root, "position", json_string(position));
    if (stem->ply_count) json_object_set_new(root, "line", line_to_json(stem));
    json_t *moves = json_array();
    for (int i = 0; i < whatif->move_count; i++)
        json_array_append_new(moves, move_to_json(stem, whatif->moves[i]));
    json_object_set_new(root, "moves", moves);
    if (whatif->has_played) json_object_set_new(root, "played", move_to_json(stem, whatif->played));
}
