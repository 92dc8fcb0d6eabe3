/* The sheets that `export --format record` writes: a title, `Name: value` lines, the moves and the
 * final count. */
#include "analytics/ending_words.h"
#include "analytics/export/othello_game.h"
#include "analytics/import/dates.h"
#include "analytics/import/transcriber.h"
#include "base/memory.h"
#include "base/text.h"
#include "engine/letters.h"
#include "engine/othello/othello.h"
#include "engine/othello/transcript.h"

#include <inttypes.h>
#include <strings.h>

#define TITLE "[Othello Game Record]"
#define BLANKS " \t"
#define DIGITS "0123456789"

enum { FIELDS_MAX = 100, FIELD_SIZE_MAX = 4096 };

typedef struct {
    char *name, *value;
} Field;

struct ImportReader {
    TextSource *source;
    int64_t game_count;
    int64_t title_line; /* Of a sheet whose title has been read, and no more; or 0. */
    Field fields[FIELDS_MAX];
    size_t field_count;
    bool in_moves;
    Transcriber transcriber;
};

static bool starts_with(const char *text, const char *start) {
    return strncasecmp(text, start, strlen(start)) == 0;
}

static bool recognises(const char *line) { return starts_with(line + strspn(line, BLANKS), TITLE); }

static ImportReader *open_reader(const ImportInput *input) {
    ImportReader *reader = memory_new(1, sizeof *reader);
    reader->source = input->source;
    return reader;
}

static void forget_sheet(ImportReader *reader) {
    for (size_t i = 0; i < reader->field_count; i++) {
        free(reader->fields[i].name);
        free(reader->fields[i].value);
    }
    reader->field_count = 0;
    reader->in_moves = false;
}

static void close_reader(ImportReader *reader) {
    forget_sheet(reader);
    transcriber_clear(&reader->transcriber);
    free(reader);
}

static const char *value_of(const ImportReader *reader, const char *name) {
    for (size_t i = 0; i < reader->field_count; i++)
        if (strcasecmp(reader->fields[i].name, name) == 0) return reader->fields[i].value;
    return "";
}

static char *copy_trimmed(const char *text, const char *end) {
    text += strspn(text, BLANKS);
    while (end > text && letters_is_space(end[-1])) end--;
    return memory_text_part(text, (size_t)(end - text));
}

static bool begin_moves(ImportReader *reader, Error *err) {
    const char *text = value_of(reader, "Start");
    Position start;
    OTHELLO_RULES.start(&start);
    if (*text && !OTHELLO_RULES.parse_position(text, strlen(text), &start, err))
        return error_context(err, "Start is not a position");
    game_begin(&reader->transcriber.game, &OTHELLO_RULES, &start);
    reader->in_moves = true;
    return true;
}

static bool read_line(ImportReader *reader, const char *line, Error *err) {
    Game *game = &reader->transcriber.game;
    line += strspn(line, BLANKS);
    if (!*line || *line == '#') return true;
    const char *colon = strchr(line, ':');
    if (!reader->in_moves && starts_with(line, "Moves") &&
        line + 5 + strspn(line + 5, BLANKS) == colon)
        return begin_moves(reader, err) && othello_play_transcript(game, colon + 1, err);
    if (!colon && reader->in_moves) return othello_play_transcript(game, line, err);
    if (!colon)
        return error_input(err, "\"%s\" is not `Name: value`; put `Moves:` before the moves",
                           letters_quote(line, strlen(line)).text);
    if (reader->field_count == FIELDS_MAX || strlen(line) > FIELD_SIZE_MAX)
        return error_input(err, "a sheet may have %d fields of %d bytes; shorten it", FIELDS_MAX,
                           FIELD_SIZE_MAX);
    reader->fields[reader->field_count++] =
        (Field){copy_trimmed(line, colon), copy_trimmed(colon + 1, strchr(colon, '\0'))};
    return true;
}

/* The outcome whose words, as we write them, are the longest that `text` starts with. */
static Outcome read_result(const char *text) {
    /* The others are chess's, or have the words of one of these. */
    static const Termination TOLD[] = {TERMINATION_UNKNOWN,      TERMINATION_ADJUDICATION,
                                       TERMINATION_TIME_FORFEIT, TERMINATION_ILLEGAL_MOVE,
                                       TERMINATION_CRASH,        TERMINATION_STALL,
                                       TERMINATION_RESIGNATION,  TERMINATION_AGREEMENT};
    Outcome best = {0};
    Buffer words = {0};
    size_t longest = 0;
    for (Result result = RESULT_WHITE; result < RESULT_COUNT; result++) {
        for (size_t i = 0; i < COUNT_OF(TOLD); i++) {
            words.length = 0;
            ending_add_words(&words, (Outcome){result, TOLD[i]});
            if (words.length <= longest || !starts_with(text, buffer_text(&words))) continue;
            longest = words.length;
            best = (Outcome){result, TOLD[i]};
        }
    }
    buffer_free(&words);
    return best;
}

static bool says_unfinished(const char *result) {
    static const char *const WORDS[] = {"Game interrupted", "Unfinished", "In progress",
                                        "Game in progress", "Ongoing"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        if (starts_with(result, WORDS[i])) return true;
    return !result[strspn(result, "*?-")];
}

/* The count may be of the board, or give the empty squares to the winner. */
static bool check_final(const char *text, const Game *game, Error *err) {
    char *end = NULL;
    const char *first = strpbrk(text, DIGITS);
    if (!first) return true;
    long black = strtol(first, &end, 10), white = strtol(end + strcspn(end, DIGITS), NULL, 10);
    int discs[COLOR_COUNT];
    game->rules->count_discs(&game->position, discs);
    int filled = (SQUARE_COUNT + game->rules->disc_lead(discs, COLOR_BLACK)) / 2;
    return (black == discs[COLOR_BLACK] && white == discs[COLOR_WHITE]) ||
           (outcome_is_over(game->outcome) && black == filled && white == SQUARE_COUNT - filled) ||
           error_input(err, "Final says %ld-%ld but the moves end %d-%d; correct one of them",
                       black, white, discs[COLOR_BLACK], discs[COLOR_WHITE]);
}

static bool read_ending(const ImportReader *reader, Outcome *outcome, Error *err) {
    const Game *game = &reader->transcriber.game;
    if (!reader->in_moves) return error_input(err, "it has no `Moves:` line; add the rest");
    if (!check_final(value_of(reader, "Final"), game, err)) return false;
    const char *result = value_of(reader, "Result");
    const Outcome stated = read_result(result);
    *outcome = stated;
    if (!outcome_is_over(game->outcome) && !outcome_is_over(stated) && !says_unfinished(result))
        return error_input(err,
                           "Result says \"%s\", and the board does not decide; write Black wins, "
                           "White wins, Draw or Unfinished",
                           letters_quote(result, strlen(result)).text);
    if (!outcome_is_over(game->outcome))
        return *value_of(reader, "Final") || stated.termination || !outcome_is_over(stated) ||
               error_input(err, "it is cut short after %d plies; add the rest", game->ply_count);
    if (stated.termination) return true;
    *outcome = game->outcome;
    return !outcome_is_over(stated) || stated.result == outcome->result ||
           error_input(err, "the Result line does not fit the final board; correct it");
}

static bool finish_sheet(ImportReader *reader, int64_t line_number, ImportedGame *game,
                         Error *err) {
    static const char *const IN_COLUMNS[] = {"Game",    "Black",  "White", "Start",
                                             "Opening", "Result", "Final", NULL};
    Outcome outcome;
    if (!read_ending(reader, &outcome, err)) return false;
    transcriber_describe(&reader->transcriber, line_number, 0, game);
    game->row.outcome = outcome;
    game->row.opening_name = value_of(reader, "Opening");
    for (Color color = 0; color < COLOR_COUNT; color++) {
        const char *name = value_of(reader, letters_of_side(color));
        if (*name) game->players[color] = name;
    }
    int64_t unix_s = 0;
    game->date = value_of(reader, "Date");
    if (dates_read_day(game->date, &unix_s)) game->row.finished_unix_us = unix_s * SECOND_US;
    for (size_t i = reader->field_count; i-- > 0;) {
        const Field *field = &reader->fields[i];
        const char *const *column = IN_COLUMNS;
        while (*column && strcasecmp(*column, field->name) != 0) column++;
        if (!*column) transcriber_add_tag(&reader->transcriber, field->name, field->value, game);
    }
    return true;
}

/* READ_END also at a title, whose line it notes. */
static ReadStatus next_line(ImportReader *reader, const char **line, Error *err) {
    ReadStatus status = text_source_read(reader->source, line, err);
    if (status != READ_OK || !recognises(*line)) return status;
    reader->title_line = text_source_line_number(reader->source);
    return READ_END;
}

static ReadStatus blame(const ImportReader *reader, int64_t line_number, Error *err) {
    error_add_context(err, "game %" PRId64, reader->game_count);
    text_source_locate(reader->source, line_number, err);
    return READ_BAD_RECORD;
}

static ReadStatus next(ImportReader *reader, const Rules *rules, ImportedGame *game, Error *err) {
    (void)rules;
    const char *line = NULL;
    ReadStatus status = READ_OK;
    while (!reader->title_line && status == READ_OK) status = next_line(reader, &line, err);
    int64_t title_line = reader->title_line;
    if (!title_line) return status;
    reader->title_line = 0;
    reader->game_count++;
    forget_sheet(reader);
    while (!*value_of(reader, "Final") || !reader->in_moves) {
        if ((status = next_line(reader, &line, err)) == READ_END) break;
        if (status != READ_OK) return status;
        if (!read_line(reader, line, err))
            return blame(reader, text_source_line_number(reader->source), err);
    }
    return finish_sheet(reader, title_line, game, err) ? READ_OK : blame(reader, title_line, err);
}

const ImportFormat IMPORT_RECORD = {.name = "record sheets",
                                    .games = OTHELLO_GAMES,
                                    .recognises = recognises,
                                    .open = open_reader,
                                    .next = next,
                                    .close = close_reader};
