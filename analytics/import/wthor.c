#include "engine/othello/formats/wthor.h"

#include "analytics/export/othello_game.h"
#include "analytics/import/transcriber.h"
#include "base/memory.h"

#include <inttypes.h>
#include <stdio.h>

struct ImportReader {
    ImportInput input;
    WthorHeader header;
    const Buffer *player_list, *tournament_list; /* NULL until the header has been read. */
    int64_t game_count;
    Buffer players[COLOR_COUNT], tournament;
    Transcriber transcriber;
};

static bool recognises(const char *bytes, size_t length) {
    return wthor_parse_header(bytes, length, &(WthorHeader){0});
}

static ImportReader *open_reader(const ImportInput *input) {
    ImportReader *reader = memory_new(1, sizeof *reader);
    reader->input = *input;
    return reader;
}

static void close_reader(ImportReader *reader) {
    for (Color color = 0; color < COLOR_COUNT; color++) buffer_free(&reader->players[color]);
    buffer_free(&reader->tournament);
    transcriber_clear(&reader->transcriber);
    free(reader);
}

static const char *file_name(const ImportReader *reader) {
    return unpacker_member_name(reader->input.unpacker);
}

/* `*length` is less than `size` only at the end. */
static bool read_record(ImportReader *reader, char *bytes, size_t size, size_t *length,
                        Error *err) {
    *length = 0;
    for (size_t added = 1; added && *length < size; *length += added)
        if (!unpacker_read(reader->input.unpacker, bytes + *length, size - *length, &added, err))
            return false;
    return true;
}

static const Buffer *read_list(ImportReader *reader, const char *name, Error *err) {
    const Buffer *list = neighbours_read(reader->input.neighbours, name, WTHOR_LIST_SIZE_MAX, err);
    WthorHeader header;
    if (!list || !list->length ||
        (wthor_parse_header(list->data, list->length, &header) && !header.game_count))
        return list;
    error_set(err, ERROR_INPUT, "%s: the %s beside it is not a list of names; replace or remove it",
              file_name(reader), name);
    return NULL;
}

/* READ_END for a list of names, which `arbiter import base/WTH*` brings along with the games. */
static ReadStatus begin(ImportReader *reader, Error *err) {
    char bytes[WTHOR_HEADER_SIZE];
    size_t length = 0;
    if (!read_record(reader, bytes, sizeof bytes, &length, err)) return READ_FAILED;
    REQUIRE(wthor_parse_header(bytes, length, &reader->header));
    if (wthor_is_list(&reader->header)) return READ_END;
    if (!wthor_check_games(&reader->header, err)) {
        error_add_context(err, "%s", file_name(reader));
        return READ_FAILED;
    }
    return (reader->player_list = read_list(reader, "WTHOR.JOU", err)) &&
                   (reader->tournament_list = read_list(reader, "WTHOR.TRN", err))
               ? READ_OK
               : READ_FAILED;
}

static const char *name_of(const Buffer *list, size_t name_size, const char *noun, int number,
                           Buffer *name) {
    name->length = 0;
    if (!wthor_add_name(list->data, list->length, name_size, number, name))
        buffer_add_format(name, "%s %d", noun, number);
    return buffer_text(name);
}

static void add_number(ImportReader *reader, const char *name, int number, ImportedGame *game) {
    char text[16];
    snprintf(text, sizeof text, "%d", number);
    transcriber_add_tag(&reader->transcriber, name, text, game);
}

static bool read_game(ImportReader *reader, const WthorGame *record, ImportedGame *game,
                      Error *err) {
    Outcome outcome;
    if (!wthor_play(record, &reader->transcriber.game, &outcome, err))
        return error_context(err, "%s: game %" PRId64, file_name(reader), reader->game_count);
    transcriber_describe(&reader->transcriber, 0, 0, game);
    game->row.outcome = outcome;
    for (Color color = 0; color < COLOR_COUNT; color++)
        game->players[color] = name_of(reader->player_list, WTHOR_PLAYER_SIZE, "Player",
                                       record->players[color], &reader->players[color]);
    transcriber_add_tag(&reader->transcriber, "Tournament",
                        name_of(reader->tournament_list, WTHOR_TOURNAMENT_SIZE, "Tournament",
                                record->tournament, &reader->tournament),
                        game);
    if (reader->header.year) add_number(reader, "Year", reader->header.year, game);
    add_number(reader, "Score", record->score, game);
    add_number(reader, "TheoreticalScore", record->theoretical_score, game);
    add_number(reader, "TheoreticalEmpties", reader->header.solved_empties, game);
    return true;
}

/* Old ways of copying a file fill up its last block with NULs or Ctrl-Zs. */
static bool is_padding(const char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++)
        if (bytes[i] && bytes[i] != '\x1A') return false;
    return true;
}

static ReadStatus next(ImportReader *reader, const Rules *rules, ImportedGame *game, Error *err) {
    (void)rules;
    ReadStatus status = reader->tournament_list ? READ_OK : begin(reader, err);
    if (status != READ_OK) return status;
    char bytes[WTHOR_GAME_SIZE];
    size_t length = 0;
    if (!read_record(reader, bytes, sizeof bytes, &length, err)) return READ_FAILED;
    int64_t promised = reader->header.game_count;
    if (reader->game_count == promised) {
        if (is_padding(bytes, length)) return READ_END;
        error_set(err, ERROR_INPUT,
                  "%s: more follows the %" PRId64 " games that its header counts; if files were "
                  "joined, give them one by one",
                  file_name(reader), promised);
        return READ_FAILED;
    }
    if (length < sizeof bytes) {
        error_set(err, ERROR_INPUT,
                  "%s: the file is cut short after %" PRId64 " of its %" PRId64
                  " games; download or copy it again",
                  file_name(reader), reader->game_count, promised);
        return READ_FAILED;
    }
    reader->game_count++;
    const WthorGame record = wthor_parse_game(bytes);
    return read_game(reader, &record, game, err) ? READ_OK : READ_BAD_RECORD;
}

const ImportFormat IMPORT_WTHOR = {.name = "WTHOR",
                                   .games = OTHELLO_GAMES,
                                   .recognises_bytes = recognises,
                                   .open = open_reader,
                                   .next = next,
                                   .close = close_reader};
