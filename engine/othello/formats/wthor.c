#include "engine/othello/formats/wthor.h"

#include "base/text.h"
#include "engine/letters.h"
#include "engine/othello/othello.h"

static int read_16(const uint8_t *bytes) { return bytes[0] | bytes[1] << 8; }

/* There is no signature, but the file starts with the date on which it was made, and no text starts
 * with the control character that is its century. */
bool wthor_parse_header(const char *bytes, size_t length, WthorHeader *header) {
    const uint8_t *at = (const uint8_t *)bytes;
    if (length < WTHOR_HEADER_SIZE || at[0] < 19 || at[0] > 21 || at[2] > 12 || at[3] > 31)
        return false;
    *header = (WthorHeader){.game_count = read_16(at + 4) | (int64_t)read_16(at + 6) << 16,
                            .name_count = read_16(at + 8),
                            .year = read_16(at + 10),
                            .board_size = at[12] ? at[12] : 8,
                            .has_puzzles = at[13] == 1,
                            /* Files from before 2001 leave it out. */
                            .solved_empties = at[14] ? at[14] : 22};
    return true;
}

bool wthor_check_games(const WthorHeader *header, Error *err) {
    if (header->board_size != 8)
        return error_input(err, "this WTHOR base is for a %dx%d board; only 8x8 is played here",
                           header->board_size, header->board_size);
    return !header->has_puzzles ||
           error_input(err, "this WTHOR file holds puzzles; give a .wtb file of games");
}

WthorGame wthor_parse_game(const char bytes[WTHOR_GAME_SIZE]) {
    const uint8_t *at = (const uint8_t *)bytes;
    WthorGame game = {.tournament = read_16(at),
                      .players = {[COLOR_BLACK] = read_16(at + 2), [COLOR_WHITE] = read_16(at + 4)},
                      .score = at[6],
                      .theoretical_score = at[7]};
    memcpy(game.moves, at + 8, sizeof game.moves);
    return game;
}

/* A move is ten times its row plus its column, both from 1. Zeros follow the last. */
static bool play_moves(const WthorGame *record, Game *game, Error *err) {
    int count = WTHOR_MOVES;
    while (count && !record->moves[count - 1]) count--;
    for (int i = 0; i < count; i++) {
        int row = record->moves[i] / 10, column = record->moves[i] % 10;
        if (row < 1 || row > 8 || column < 1 || column > 8)
            return error_input(err, "ply %d: %d is not a square; the file is damaged",
                               game->ply_count + 1, record->moves[i]);
        char word[2];
        letters_write_square(word, square_at(column - 1, row - 1));
        if (!game_play_word(game, word, sizeof word, err)) return false;
    }
    return true;
}

bool wthor_play(const WthorGame *record, Game *game, Outcome *outcome, Error *err) {
    Position start;
    OTHELLO_RULES.start(&start);
    game_begin(game, &OTHELLO_RULES, &start);
    if (!play_moves(record, game, err)) return false;
    if (record->score > SQUARE_COUNT)
        return error_input(err, "Black's score is %d discs of 64; the file is damaged",
                           record->score);
    int lead = record->score - SQUARE_COUNT / 2;
    Result stated = lead > 0 ? RESULT_BLACK : lead < 0 ? RESULT_WHITE : RESULT_DRAW;
    *outcome = (Outcome){stated, game->outcome.termination};
    if (!outcome_is_over(game->outcome) || game->outcome.result == stated) return true;
    int discs[COLOR_COUNT];
    OTHELLO_RULES.count_discs(&game->position, discs);
    return error_input(err, "Black's score is %d but the moves end %d-%d; correct one of them",
                       record->score, discs[COLOR_BLACK], discs[COLOR_WHITE]);
}

static void add_latin_1(Buffer *out, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        unsigned code = (unsigned char)text[i];
        if (code < ' ' || (code >= 0x7F && code <= 0xA0))
            buffer_add_char(out, ' ');
        else if (code < 0x80)
            buffer_add_char(out, text[i]);
        else
            buffer_add(out, (char[]){(char)(0xC0 | code >> 6), (char)(0x80 | (code & 0x3F))}, 2);
    }
}

bool wthor_add_name(const char *list, size_t length, size_t name_size, int number, Buffer *out) {
    size_t at = WTHOR_HEADER_SIZE + (size_t)number * name_size, start = out->length;
    if (at + name_size > length) return false;
    const char *name = list + at;
    size_t name_length = strnlen(name, name_size);
    if (text_is_printable(name, name_length))
        buffer_add(out, name, name_length);
    else
        add_latin_1(out, name, name_length);
    while (out->length > start && out->data[out->length - 1] == ' ') out->length--;
    return out->length > start;
}
