/* A line of GGF for each game of Othello. The remarks are for our own import. */
#include "analytics/export/othello_game.h"
#include "analytics/export/ply_array.h"
#include "engine/othello/discs.h"
#include "engine/othello/formats/ggf_write.h"

#include <jansson.h>

enum {
    DATE = OTHELLO_COLUMN_COUNT,
    KEPT_TAGS,
    PAIR,
    BOOK_PLIES,
    OPENING_NAME,
    SCORES,
    TIMES,
    EXTRAS
};

#define COLUMNS                                                                                    \
    OTHELLO_COLUMNS                                                                                \
    ", to_char(finished_at AT TIME ZONE 'UTC', 'YYYY.MM.DD_HH24:MI:SS\".UTC\"'), "                 \
    "tags, pair_number, nullif(book_plies, 0), opening_name, notes.scores, notes.times_us"

static void add_known(Buffer *out, const char *name, const char *value) {
    if (*value) ggf_add_property(out, name, value);
}

static void add_known_remark(Buffer *out, const char *name, const char *value) {
    if (*value) ggf_add_remark(out, name, value);
}

/* An imported game's own property wins over `value`. */
static const char *kept_or(const json_t *kept, const char *name, const char *value) {
    const char *own = json_string_value(json_object_get(kept, name));
    return own ? own : value;
}

static void add_header(Export *export, const Rows *rows, int row, const ExportedOthello *game,
                       const json_t *kept) {
    static const char *const ONLY_KEPT[] = {"RB", "RW", "TI", "TB", "TW"};
    Buffer *out = &export->text;
    add_known(out, "PC", kept_or(kept, "PC", kept ? "" : export->run->name));
    add_known(out, "DT", kept_or(kept, "DT", rows_text(rows, row, DATE)));
    ggf_add_property(out, "PB", game->players[COLOR_BLACK]);
    ggf_add_property(out, "PW", game->players[COLOR_WHITE]);
    for (size_t i = 0; i < COUNT_OF(ONLY_KEPT); i++)
        add_known(out, ONLY_KEPT[i], kept_or(kept, ONLY_KEPT[i], ""));
    add_known_remark(out, "pair_number", rows_text(rows, row, PAIR));
    add_known_remark(out, "book_plies", rows_text(rows, row, BOOK_PLIES));
    add_known_remark(out, "opening_name", rows_text(rows, row, OPENING_NAME));
}

/* Black's lead. A game that was won before its end is won by every disc, and GGF has only three
 * marks to say why: time, resignation and an agreed score. */
static void add_result(Buffer *out, const Rules *rules, const ExportedOthello *game,
                       const json_t *kept) {
    Outcome outcome = game->outcome;
    if (outcome.termination == TERMINATION_NO_MOVES) {
        buffer_add_format(out, "RE[%+d.000]", rules->disc_lead(game->discs, COLOR_BLACK));
        return;
    }
    const char *given = kept_or(kept, "RE", outcome_is_over(outcome) ? "" : "?");
    if (*given) {
        ggf_add_property(out, "RE", given);
    } else {
        int lead = (result_half_points(outcome.result, COLOR_BLACK) - 1) * SQUARE_COUNT;
        bool on_time = outcome.termination == TERMINATION_TIME_FORFEIT;
        buffer_add_format(out, "RE[%+d.000:%c]", lead, !lead ? 's' : on_time ? 't' : 'r');
    }
    ggf_add_remark(out, "termination", TERMINATION_NAMES[outcome.termination]);
}

static void add_extra(Buffer *comment, const char *name, const char *value) {
    if (*value) buffer_add_format(comment, "%s%s=%s", comment->length ? ", " : "", name, value);
}

static void add_comment(Export *export, const Rows *rows, int row, const json_t *kept) {
    Buffer comment = {0};
    export_add_extras(export, rows, row, EXTRAS, &comment, add_extra);
    add_known(&export->text, "CO", kept_or(kept, "CO", buffer_text(&comment)));
    buffer_free(&comment);
}

/* The mover's score in discs and its time in seconds, each after a slash. */
static void add_details(Buffer *out, int64_t score, int64_t time_us) {
    if (score == PLY_ABSENT && time_us < 0) return;
    buffer_add_char(out, '/');
    if (score != PLY_ABSENT) {
        if (score < 0) buffer_add_char(out, '-');
        ply_add_decimal(out, llabs(score), 100, 2);
    }
    if (time_us < 0) return;
    buffer_add_char(out, '/');
    ply_add_decimal(out, (time_us + 500) / 1000, 1000, 3);
}

static void add_moves(Export *export, const Rows *rows, int row, ExportedOthello *game) {
    const char *scores = rows_text(rows, row, SCORES), *times_us = rows_text(rows, row, TIMES);
    Color mover = export->rules->mover(&game->start);
    Buffer details = {0};
    for (Move move = 0; exported_othello_next(game, &move); mover = color_other(mover)) {
        details.length = 0;
        add_details(&details, ply_next_element(&scores), ply_next_element(&times_us));
        ggf_add_move(&export->text, mover, move, buffer_text(&details));
    }
    buffer_free(&details);
}

static bool add(Export *export, const Rows *rows, int row, Error *err) {
    ExportedOthello game;
    if (!exported_othello_read(export, rows, row, &game, err)) return false;
    Buffer *out = &export->text;
    buffer_add_text(out, GGF_OPEN);
    json_t *kept = rows_is_null(rows, row, KEPT_TAGS)
                       ? NULL
                       : json_loads(rows_text(rows, row, KEPT_TAGS), 0, NULL);
    add_header(export, rows, row, &game, kept);
    add_result(out, export->rules, &game, kept);
    add_comment(export, rows, row, kept);
    json_decref(kept);
    ggf_add_board(out, &game.start);
    add_moves(export, rows, row, &game);
    buffer_add_text(out, GGF_CLOSE "\n");
    return true;
}

const ExportFormat EXPORT_GGF = {.name = "ggf",
                                 .description = "Games with scores and times, for Othello programs",
                                 .games = OTHELLO_GAMES,
                                 .columns = COLUMNS,
                                 .needs_notes = true,
                                 .add = add};
