#include "analytics/ending_words.h"
#include "analytics/export/format.h"
#include "analytics/export/movetext.h"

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
    SCORES,
    MATES,
    DEPTHS,
    TIMES,
    NODES,
    SELDEPTHS,
    FAULT
};

#define COLUMNS                                                                                    \
    "game_number, pair_number, white, black, result, termination, plies, book_plies, "             \
    "opening_name, eco, start_position, moves, "                                                   \
    "to_char(finished_at AT TIME ZONE 'UTC', 'YYYY-MM-DD\"T\"HH24:MI:SS\"Z\"'), "                  \
    "notes.scores, notes.mates, notes.depths, notes.times_us, notes.nodes, notes.seldepths, "      \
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

static void add_date(Buffer *out, const char *time) {
    char date[] = "????.??.??";
    if (strlen(time) >= strlen(date))
        for (size_t i = 0; date[i]; i++)
            if (date[i] == '?') date[i] = time[i];
    add_tag(out, "Date", date);
}

static void add_tags(Export *export, const Rows *rows, int row, Outcome outcome) {
    const Pgn *pgn = export->state;
    Buffer *out = &export->text;
    add_tag(out, "Event", export->style.event ? export->style.event : export->run->name);
    add_tag(out, "Site", export->style.site ? export->style.site : "?");
    add_date(out, rows_text(rows, row, END_TIME));
    add_tag(out, "Round", rows_text(rows, row, rows_is_null(rows, row, PAIR) ? NUMBER : PAIR));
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
    add_known_tag(out, "GameEndTime", rows_text(rows, row, END_TIME));
    add_tag(out, "PlyCount", rows_text(rows, row, PLIES));
    add_known_tag(out, "Termination", ending_pgn_termination(outcome));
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
                         .fault = rows_text(rows, row, FAULT),
                         .outcome = export_outcome(rows, row, RESULT)};
    add_tags(export, rows, row, movetext.outcome);
    buffer_add_char(&export->text, '\n');
    movetext_add(&export->text, &movetext);
    buffer_add_char(&export->text, '\n');
    return true;
}

const ExportFormat EXPORT_PGN = {.name = "pgn",
                                 .games = CHESS_GAMES,
                                 .columns = COLUMNS,
                                 .needs_notes = true,
                                 .state_size = sizeof(Pgn),
                                 .begin = begin,
                                 .add = add};
