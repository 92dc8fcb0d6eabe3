#include "analytics/export/othello_game.h"
#include "analytics/import/dates.h"
#include "analytics/import/transcriber.h"
#include "base/memory.h"
#include "base/text.h"
#include "engine/othello/formats/ggf_game.h"

#include <inttypes.h>

struct ImportReader {
    TextSource *source;
    GgfReader *ggf;
    Transcriber transcriber;
    Buffer pair_key;
    PlyNote notes[GAME_PLIES_MAX];
};

static ImportReader *open_reader(const ImportInput *input) {
    ImportReader *reader = memory_new(1, sizeof *reader);
    reader->source = input->source;
    reader->ggf = ggf_reader_new(input->source);
    return reader;
}

static void close_reader(ImportReader *reader) {
    ggf_reader_free(reader->ggf);
    transcriber_clear(&reader->transcriber);
    buffer_free(&reader->pair_key);
    free(reader);
}

static int64_t read_date_unix_us(const char *text) {
    const int64_t year_3000_s = INT64_C(32503680000), year_1980_s = 315532800;
    int64_t unix_s = 0;
    bool is_known = text_to_integer(text, &unix_s)
                        ? unix_s > year_1980_s && unix_s < year_3000_s
                        : dates_read_stamp(text, &unix_s) || dates_read_day(text, &unix_s);
    return is_known ? unix_s * SECOND_US : GAME_DATE_UNKNOWN;
}

static bool has_column(const GgfProperty *property) {
    static const char *const NAMES[] = {"GM", "PB", "PW", "BO", "B", "W", NULL};
    static const char *const REMARKS[] = {"pair_number", "book_plies", "opening_name",
                                          "termination"};
    for (size_t i = 0; i < COUNT_OF(REMARKS); i++)
        if (ggf_as_remark(property, REMARKS[i])) return true;
    return text_index(property->name, NAMES) >= 0;
}

static void read_tags(ImportReader *reader, const GgfGame *ggf, ImportedGame *game) {
    /* Backwards: of two with one name the first counts, and jsonb keeps the last. */
    for (size_t i = ggf->property_count; i-- > 0;) {
        const GgfProperty *property = &ggf->properties[i];
        if (!has_column(property))
            transcriber_add_tag(&reader->transcriber, property->name, property->value, game);
    }
    for (Color color = 0; color < COLOR_COUNT; color++) {
        const char *name = ggf_value(ggf, color == COLOR_BLACK ? "PB" : "PW", "");
        if (*name) game->players[color] = name;
    }
    game->row.opening_name = ggf_remark(ggf, "opening_name", "");
    game->date = ggf_value(ggf, "DT", "");
    game->row.finished_unix_us = read_date_unix_us(game->date);
}

static void read_notes(const ImportReader *reader, GameRow *row) {
    for (int ply = 0; ply < row->ply_count; ply++)
        if (reader->notes[ply].thought.score_kind || reader->notes[ply].time_us >= 0)
            row->notes = reader->notes;
    import_sum_times(row);
}

/* Our export numbers its pairs. The two games of a server's synchro match, of type `s8r20`
 * or the like, share their date and board. */
static const char *pair_key(ImportReader *reader, const GgfGame *ggf, const GameRow *row) {
    const char *round = ggf_remark(ggf, "pair_number", NULL);
    if (!round && ggf_value(ggf, "TY", "")[0] == 's') round = ggf_value(ggf, "DT", "");
    if (!round) return NULL;
    Buffer *key = &reader->pair_key;
    key->length = 0;
    buffer_add_format(key, "%s\n%s\n", round, row->start_position);
    buffer_add(key, row->moves, row->opening_length);
    return buffer_text(key);
}

static int read_book_plies(const GgfGame *ggf, int ply_count) {
    int64_t plies = 0;
    if (!text_to_integer(ggf_remark(ggf, "book_plies", ""), &plies) || plies < 0) return 0;
    return plies < ply_count ? (int)plies : ply_count;
}

static bool read_game(ImportReader *reader, const GgfGame *ggf, ImportedGame *game, Error *err) {
    Game *played = &reader->transcriber.game;
    int64_t line_number = ggf->line_number;
    Outcome outcome;
    if (!ggf_check_kind(ggf, err) || !ggf_play(ggf, played, reader->notes, &line_number, err) ||
        !ggf_read_ending(ggf, played, &outcome, err)) {
        error_add_context(err, "game %" PRId64, ggf->number);
        text_source_locate(reader->source, line_number, err);
        return false;
    }
    transcriber_describe(&reader->transcriber, line_number, read_book_plies(ggf, played->ply_count),
                         game);
    game->row.outcome = outcome;
    read_tags(reader, ggf, game);
    read_notes(reader, &game->row);
    game->pair_key = pair_key(reader, ggf, &game->row);
    return true;
}

static ReadStatus next(ImportReader *reader, const Rules *rules, ImportedGame *game, Error *err) {
    (void)rules;
    GgfGame ggf;
    ReadStatus status = ggf_reader_next(reader->ggf, &ggf, err);
    if (status != READ_OK) return status;
    return read_game(reader, &ggf, game, err) ? READ_OK : READ_BAD_RECORD;
}

const ImportFormat IMPORT_GGF = {.name = "GGF",
                                 .games = OTHELLO_GAMES,
                                 .recognises = ggf_starts_line,
                                 .open = open_reader,
                                 .next = next,
                                 .close = close_reader};
