/* One game a line: its moves, and perhaps a remark. */
#include "engine/othello/transcript.h"

#include "analytics/export/othello_game.h"
#include "analytics/import/transcriber.h"
#include "base/memory.h"
#include "engine/letters.h"
#include "engine/othello/formats/transcript_list.h"
#include "engine/othello/notation.h"
#include "engine/othello/othello.h"

#include <inttypes.h>

/* No three plies are legal both here and in chess. */
enum { TELLING_PLIES = 3 };

struct ImportReader {
    TextSource *source;
    int64_t game_count;
    Buffer moves, remark;
    Transcriber transcriber;
};

static bool is_square(const char *text) {
    return *text && letters_read_square(letters_lower(text[0]), text[1]) >= 0;
}

static bool starts_with_legal_moves(const char *line) {
    /* Of short lines, only the likes of `1. c4 c5` and `1. d3` are chess too. */
    bool may_be_chess = strchr(line, '.') && !strpbrk(line, "fFCDE6");
    Position position;
    OTHELLO_RULES.start(&position);
    const char *word = NULL;
    for (int ply = 0; ply < TELLING_PLIES; ply++) {
        size_t length = othello_next_word(&line, &word);
        Move move = 0;
        if (!length) return ply && !may_be_chess;
        if (!othello_parse_move(&position, word, length, &move, &(Error){0})) return false;
        OTHELLO_RULES.play(&position, move);
    }
    return true;
}

/* As when a spreadsheet has given each move a cell. */
static bool starts_with_legal_cells(const char *line) {
    if (!is_square(line) || (line[2] != ';' && line[2] != '"')) return false;
    Buffer moves = {0}, remark = {0};
    bool legal = transcript_list_split(line, &moves, &remark) && moves.length > 2 &&
                 starts_with_legal_moves(buffer_text(&moves));
    buffer_free(&remark);
    buffer_free(&moves);
    return legal;
}

static bool recognises(const char *line) {
    line += *line == '"';
    return starts_with_legal_moves(line) || starts_with_legal_cells(line) ||
           (is_square(line) && is_square(line + 2) && is_square(line + 4));
}

static ImportReader *open_reader(const ImportInput *input) {
    ImportReader *reader = memory_new(1, sizeof *reader);
    reader->source = input->source;
    return reader;
}

static void close_reader(ImportReader *reader) {
    buffer_free(&reader->moves);
    buffer_free(&reader->remark);
    transcriber_clear(&reader->transcriber);
    free(reader);
}

static bool play_moves(ImportReader *reader, Error *err) {
    Position start;
    OTHELLO_RULES.start(&start);
    game_begin(&reader->transcriber.game, &OTHELLO_RULES, &start);
    return othello_play_transcript(&reader->transcriber.game, buffer_text(&reader->moves), err);
}

static ReadStatus next(ImportReader *reader, const Rules *rules, ImportedGame *game, Error *err) {
    (void)rules;
    const char *line = "";
    while (!transcript_list_split(line, &reader->moves, &reader->remark)) {
        ReadStatus status = text_source_read(reader->source, &line, err);
        if (status != READ_OK) return status;
    }
    int64_t line_number = text_source_line_number(reader->source);
    reader->game_count++;
    if (!play_moves(reader, err)) {
        error_add_context(err, "game %" PRId64, reader->game_count);
        text_source_locate(reader->source, line_number, err);
        return READ_BAD_RECORD;
    }
    transcriber_describe(&reader->transcriber, line_number, 0, game);
    transcriber_add_tag(&reader->transcriber, "Remark", buffer_text(&reader->remark), game);
    return READ_OK;
}

const ImportFormat IMPORT_TRANSCRIPT = {.name = "transcripts",
                                        .games = OTHELLO_GAMES,
                                        .recognises = recognises,
                                        .open = open_reader,
                                        .next = next,
                                        .close = close_reader};
