#include "engine/othello/answer.h"

#include "engine/othello/notation.h"

bool othello_read_answer(const Position *position, Word word, Move *move, Error *err) {
    if (!word.length) return error_failed(err, "it answered without a move");
    if (othello_parse_move(position, word.text, word.length, move, err)) return true;
    char text[POSITION_TEXT_SIZE];
    othello_format_position(position, text);
    return error_failed(err, "it played \"%s\", which is not a legal move in %s",
                        letters_quote(word.text, word.length).text, text);
}
