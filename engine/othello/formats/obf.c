#include "engine/othello/formats/obf.h"

#include "engine/letters.h"
#include "engine/othello/notation.h"

#include <stdlib.h>
#include <string.h>

/* Spreadsheets put quotes round a line. */
#define BLANKS " \t\r\n\f\""

static bool is_comment(const char *text) {
    return *text == '#' || *text == '%' || strncmp(text, "//", 2) == 0;
}

bool obf_is_blank(const char *line) {
    line += strspn(line, BLANKS ",");
    return !*line || *line == ';' || is_comment(line);
}

bool obf_starts_with_board(const char *line) {
    line += strspn(line, BLANKS);
    int squares = 0, discs = 0;
    for (; *line && strchr("XxBbOoWw*-. ", *line); line++) {
        squares += *line != ' ';
        discs += letters_upper(*line) == 'O' || letters_upper(*line) == 'W' ||
                 letters_upper(*line) == 'X' || letters_upper(*line) == 'B';
    }
    /* A row of dashes or stars is a rule under a title. */
    return squares > SQUARE_COUNT / 2 && discs > 0;
}

static bool read_score(const char *field, size_t length, ObfRecord *record, Error *err) {
    size_t move_length = strcspn(field, ":;" BLANKS);
    const char *colon = field + move_length + strspn(field + move_length, " \t");
    bool is_pass = move_length && move_length <= 4 && letters_upper(field[0]) == 'P' &&
                   strchr("AaSs", field[move_length - 1]);
    bool is_square = move_length == 2 && field[1] >= '0' && field[1] <= '9';
    if (*colon != ':' || !(is_pass || is_square)) return true;

    /* Edax writes a pass as PS. */
    ObfScore entry = {0};
    if (!othello_parse_move(&record->position, is_pass ? "PA" : field, 2, &entry.move, err))
        return false;
    char *end = NULL;
    long score = strtol(colon + 1, &end, 10);
    if (end == colon + 1 || end + strspn(end, BLANKS ",") < field + length ||
        score < -SQUARE_COUNT || score > SQUARE_COUNT)
        return error_input(err,
                           "\"%s\" has no score; write whole discs from -64 to +64, as in G8:+18",
                           letters_quote(field, length).text);
    for (int i = 0; i < record->score_count; i++)
        if (record->scores[i].move == entry.move)
            return error_input(err, "%.2s has two scores; keep one", field);
    entry.score = (int)score;
    record->scores[record->score_count++] = entry;
    return true;
}

bool obf_parse(const char *line, ObfRecord *record, Error *err) {
    line += strspn(line, BLANKS);
    size_t length = strcspn(line, ";,\"#%");
    Error cause;
    if (!othello_parse_position(line, length, &record->position, &cause))
        return error_input(err, "not a position: %s", cause.text);
    record->score_count = 0;
    for (;;) {
        line += length + strspn(line + length, BLANKS ";,");
        if (!*line || is_comment(line)) return true;
        length = strcspn(line, ";#%");
        if (!read_score(line, length, record, err)) return false;
    }
}
