#include "dashboards/data/board.h"

#include <string.h>

json_t *data_look(const Rules *rules) {
    const BoardLook *look = rules->look;
    json_t *pieces = json_object();
    for (const PieceLook *piece = look->pieces; piece->letter; piece++)
        json_object_set_new(pieces, (char[]){piece->letter, '\0'},
                            json_pack("{ss ss ss ss}", "color", COLOR_NAMES[piece->color], "name",
                                      piece->name, "glyph", piece->glyph, "solid", piece->solid));
    return json_pack("{ss ss sb sb so ss ss si}", "files", look->files, "ranks", look->ranks,
                     "checkered", look->is_checkered, "discs", look->has_discs, "pieces", pieces,
                     "first_color", COLOR_NAMES[rules->first_color], "score_unit", look->score_unit,
                     "score_span", look->score_span);
}

static json_t *square_or_null(int square) {
    return square < 0 ? json_null() : json_integer(square);
}

static json_t *describe_captured(const Rules *rules, const BoardPicture *picture) {
    if (!rules->look->has_captures) return json_null();
    return json_pack("{ss ss}", "white", picture->captured[COLOR_WHITE], "black",
                     picture->captured[COLOR_BLACK]);
}

static json_t *describe_discs(const Rules *rules, const Position *position) {
    if (!rules->count_discs) return json_null();
    int discs[COLOR_COUNT];
    rules->count_discs(position, discs);
    return json_pack("{si si}", "white", discs[COLOR_WHITE], "black", discs[COLOR_BLACK]);
}

/* `move` led from `before`, which is NULL if no move is to be marked. */
static json_t *describe(const Rules *rules, const Position *position, const Position *before,
                        Move move) {
    BoardPicture picture, earlier;
    rules->look->picture(position, &picture);
    MoveSquares marks = {-1, -1};
    json_t *changed = json_array();
    if (before) {
        marks = rules->look->move_squares(before, move);
        rules->look->picture(before, &earlier);
        for (int i = 0; i < BOARD_SQUARES; i++)
            if (picture.squares[i] != earlier.squares[i] && i != marks.from && i != marks.to)
                json_array_append_new(changed, json_integer(i));
    }
    char text[POSITION_TEXT_SIZE];
    rules->format_position(position, text);
    return json_pack("{ss ss ss si so so so so so so}", "squares", picture.squares, "position",
                     text, "mover", COLOR_NAMES[rules->mover(position)], "move_number",
                     rules->move_number(position), "from", square_or_null(marks.from), "to",
                     square_or_null(marks.to), "changed", changed, "check",
                     square_or_null(picture.check), "captured", describe_captured(rules, &picture),
                     "discs", describe_discs(rules, position));
}

json_t *data_board(const Rules *rules, const Position *position) {
    return describe(rules, position, NULL, 0);
}

json_t *data_board_after(const Rules *rules, Position *position, Move move) {
    Position before = *position;
    rules->play(position, move);
    return describe(rules, position, &before, move);
}

json_t *data_move_label(const Rules *rules, const Position *before, const char *move) {
    return json_sprintf("%d%s %s", rules->move_number(before),
                        rules->mover(before) == rules->first_color ? "." : "...", move);
}
