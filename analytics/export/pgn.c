#include "analytics/ending_words.h"
#include "analytics/export/format.h"
#include "analytics/export/movetext.h"

#include <jansson.h>

enum {
    NUMBER,
    PAIR,
    WHITE,
    BLACK,
    RESULT,
    TERMINATION,
    PLIES,
    BOOK_PLIES,
    OPENING_NAME,
    ECO,
    START,
    MOVES,
    END_TIME,
    KEPT_TAGS,
    SCORES,
    MATES,
    DEPTHS,
    TIMES,
    NODES,
    SELDEPTHS,
    SOURCES,
    FAULT,
    EXTRAS
};

#define COLUMNS                                                                                    \
    "game_number, pair_number, white, black, result, termination, plies, book_plies, "             \
    "opening_name, eco, start_position, moves, "                                                   \
    "to_char(finished_at AT TIME ZONE 'UTC', 'YYYY-MM-DD\"T\"HH24:MI:SS\"Z\"'), "                  \
    "tags, notes.scores, notes.mates, notes.depths, notes.times_us, notes.nodes, "                 \
    "notes.seldepths, encode(notes.sources, 'hex'), "                                              \
    "CASE WHEN termination IN ('crash', 'stall', 'illegal_move', 'time_forfeit') THEN "            \
    "(SELECT split_part(detail, E'\\n', 1) FROM arbiter_data.faults AS f "                         \
    "WHERE (f.run_id, f.game_number) = (games.run_id, games.game_number) AND scored LIMIT 1) END"

typedef struct {
    bool is_chess960;
    char usual_start[POSITION_TEXT_SIZE];
} Pgn;

static void begin(Export *export, const Rows *header) {
    (void)header;
    Pgn *pgn = export->state;
    pgn->is_chess960 = strcmp(export->rules->name, "chess960") == 0;
    Position start;
    export->rules->start(&start);
    export->rules->format_position(&start, pgn->usual_start);
}

/* PGN has no way to write a control character, so each becomes a space. */
static void add_tag(Buffer *out, const char *name, const char *value) {
    buffer_add_char(out, '[');
    buffer_add_text(out, name);
    buffer_add_text(out, " \"");
    for (; *value; value++) {
        if (*value == '"' || *value == '\\') buffer_add_char(out, '\\');
        buffer_add_char(out, (unsigned char)*value < ' ' || *value == '\x7F' ? ' ' : *value);
    }
    buffer_add_text(out, "\"]\n");
}

static void add_known_tag(Buffer *out, const char *name, const char *value) {
    if (value && *value) add_tag(out, name, value);
}

/* An imported game's own tag, which is taken out of `kept`, wins over `value`. */
static void add_kept_tag(Buffer *out, json_t *kept, const char *name, const char *value) {
    const char *own = json_string_value(json_object_get(kept, name));
    if (own || value) add_tag(out, name, own ? own : value);
    if (own) json_object_del(kept, name);
}

static void add_date(Buffer *out, json_t *kept, const char *time) {
    char date[] = "????.??.??";
    if (strlen(time) >= strlen(date))
        for (size_t i = 0; date[i]; i++)
            if (date[i] == '?') date[i] = time[i];
    add_kept_tag(out, kept, "Date", date);
}

static void add_tags(Export *export, const Rows *rows, int row, Outcome outcome) {
    const Pgn *pgn = export->state;
    Buffer *out = &export->text;
    bool played = rows_is_null(rows, row, KEPT_TAGS);
    json_t *kept = played ? NULL : json_loads(rows_text(rows, row, KEPT_TAGS), 0, NULL);
    const char *round = rows_text(rows, row, rows_is_null(rows, row, PAIR) ? NUMBER : PAIR);
    const char *event = export->style.event ? export->style.event : export->run->name;
    add_kept_tag(out, kept, "Event", played ? event : "?");
    add_kept_tag(out, kept, "Site", export->style.site ? export->style.site : "?");
    const char *end_time = rows_text(rows, row, END_TIME);
    add_date(out, kept, end_time);
    add_kept_tag(out, kept, "Round", played ? round : "?");
    add_tag(out, "White", rows_text(rows, row, WHITE));
    add_tag(out, "Black", rows_text(rows, row, BLACK));
    add_tag(out, "Result", ending_score(outcome.result));
    if (pgn->is_chess960) add_tag(out, "Variant", "Chess960");
    const char *start = rows_text(rows, row, START);
    if (pgn->is_chess960 || strcmp(start, pgn->usual_start) != 0) {
        add_tag(out, "SetUp", "1");
        add_tag(out, "FEN", start);
    }
    add_known_tag(out, "ECO", rows_text(rows, row, ECO));
    add_known_tag(out, "Opening", rows_text(rows, row, OPENING_NAME));
    add_tag(out, "GameNumber", rows_text(rows, row, NUMBER));
    add_kept_tag(out, kept, "GameEndTime", played && *end_time ? end_time : NULL);
    add_tag(out, "PlyCount", rows_text(rows, row, PLIES));
    add_kept_tag(out, kept, "Termination", ending_pgn_termination(outcome));
    add_kept_tag(out, kept, "TerminationDetails",
                 outcome.termination == TERMINATION_MAX_PLIES ? "maximal game length" : NULL);
    for (void *tag = json_object_iter(kept); tag; tag = json_object_iter_next(kept, tag))
        add_known_tag(out, json_object_iter_key(tag),
                      json_string_value(json_object_iter_value(tag)));
    json_decref(kept);
    export_add_extras(export, rows, row, EXTRAS, out, add_known_tag);
}

static bool add(Export *export, const Rows *rows, int row, Error *err) {
    const Rules *rules = export->rules;
    Position start;
    if (!rules->parse_position(rows_text(rows, row, START), rows_length(rows, row, START), &start,
                               err))
        return error_failed(err, "game %s: %s", rows_text(rows, row, NUMBER), err->text);
    Movetext movetext = {.moves = rows_text(rows, row, MOVES),
                         .first_mover = rules->mover(&start),
                         .first_move_number = rules->move_number(&start),
                         .book_plies = (int)rows_integer(rows, row, BOOK_PLIES),
                         .notes = {rows_text(rows, row, SCORES), rows_text(rows, row, MATES),
                                   rows_text(rows, row, DEPTHS), rows_text(rows, row, TIMES),
                                   export->style.nodes ? rows_text(rows, row, NODES) : NULL,
                                   export->style.seldepth ? rows_text(rows, row, SELDEPTHS) : NULL},
                         .sources = rows_text(rows, row, SOURCES),
                         .fault = rows_text(rows, row, FAULT),
                         .outcome = export_outcome(rows, row, RESULT)};
    add_tags(export, rows, row, movetext.outcome);
    buffer_add_char(&export->text, '\n');
    movetext_add(&export->text, &movetext);
    buffer_add_char(&export->text, '\n');
    return true;
}

const ExportFormat EXPORT_PGN = {.name = "pgn",
                                 .description = "Games with scores and times, for chess programs",
                                 .games = CHESS_GAMES,
                                 .columns = COLUMNS,
                                 .needs_notes = true,
                                 .counts_on_request = true,
                                 .state_size = sizeof(Pgn),
                                 .begin = begin,
                                 .add = add};
