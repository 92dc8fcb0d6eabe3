/* A table with tabs between its cells, as Lichess publishes its opening names. */
#include "engine/chess/formats/pgn_syntax.h"
#include "engine/chess/formats/trees.h"
#include "engine/trees/line_merger.h"

#include <strings.h>

enum { COLUMN_NONE = -1 };

typedef struct {
    const char *text;
    size_t length;
    bool quoted; /* By a spreadsheet, which doubles the quotes inside. */
} Cell;

/* The quote that closes the cell which `text` opens, or NULL if it is not a quoted one. */
static const char *closing_quote(const char *text, char separator) {
    const char *quote = *text == '"' ? strchr(text + 1, '"') : NULL;
    while (quote && quote[1] == '"') quote = strchr(quote + 2, '"');
    if (!quote) return NULL;
    char next = quote[1 + strspn(quote + 1, " ")];
    return !next || next == separator ? quote : NULL;
}

/* Gives the cell at `*at`, trimmed, and moves that to the next cell; to NULL after the last. */
static Cell next_cell(const char **at, char separator) {
    const char *text = *at + strspn(*at, " ");
    const char *quote = closing_quote(text, separator);
    const char *end = strchr(quote ? quote : text, separator);
    *at = end ? end + 1 : NULL;
    if (quote) return (Cell){text + 1, (size_t)(quote - text) - 1, true};
    size_t length = end ? (size_t)(end - text) : strlen(text);
    while (length && text[length - 1] == ' ') length--;
    return (Cell){text, length, false};
}

static int find_column(const char *header, char separator, const char *name) {
    for (int column = 0; header; column++) {
        const Cell cell = next_cell(&header, separator);
        if (cell.length == strlen(name) && strncasecmp(cell.text, name, cell.length) == 0)
            return column;
    }
    return COLUMN_NONE;
}

/* What parts the cells of a header; 0 if the line is none. Spreadsheets save with any of these. */
static char header_separator(const char *line) {
    for (const char *separator = "\t,;"; *separator; separator++)
        if (find_column(line, *separator, "pgn") != COLUMN_NONE) return *separator;
    return 0;
}

/* "" if the row has no such cell. */
static const char *copy_cell(const char *row, char separator, int column, Buffer *out) {
    Cell cell = {0};
    int passed = 0;
    for (; row && passed <= column; passed++) cell = next_cell(&row, separator);
    out->length = 0;
    for (size_t i = 0; passed > column && i < cell.length; i++) {
        buffer_add_char(out, cell.text[i]);
        if (cell.quoted && cell.text[i] == '"' && cell.text[i + 1] == '"') i++;
    }
    return buffer_text(out);
}

typedef struct {
    LineMerger merger;
    char separator; /* 0 until a header comes. */
    int pgn_column, name_column, eco_column;
    Buffer pgn, name, eco;
} Table;

/* The length of the number, comment, mark or result that `text` starts with; else 0. */
static size_t scan_filler(const char *text) {
    const char *result = NULL, *close = *text == '{' ? strchr(text, '}') : NULL;
    if (close) return (size_t)(close - text) + 1;
    size_t length = pgn_scan_result(text, &result);
    if (!length) length = pgn_scan_move_number(text);
    return length ? length : pgn_scan_nag(text);
}

static bool add_row(Table *table, const char *row, int64_t line_number, Error *err) {
    LineMerger *merger = &table->merger;
    Position start;
    merger->rules->start(&start);
    LinePoint point = line_merger_begin(merger, &start);
    const char *at =
        pgn_skip_spaces(copy_cell(row, table->separator, table->pgn_column, &table->pgn));
    if (!*at)
        findings_add(
            merger->findings, FINDING_MISSING_FIELD, (long)line_number, "",
            "the row has nothing in its pgn column; add its moves, and keep each row on one line");
    for (size_t length = 0; *at && !point.broken; at = pgn_skip_spaces(at + length)) {
        if ((length = scan_filler(at))) continue;
        length = pgn_scan_word(at);
        if (!length) length = 1;
        if (!line_merger_play(merger, &point, at, length, line_number, err)) return false;
    }
    line_merger_end(merger, &point,
                    copy_cell(row, table->separator, table->name_column, &table->name),
                    copy_cell(row, table->separator, table->eco_column, &table->eco));
    return true;
}

/* A header may come again, as when files are joined, and then holds for the rows after it. */
static bool add_line(Table *table, const char *line, int64_t line_number, Error *err) {
    if (*line == '#' || !line[strspn(line, " \t,;")]) return true;
    const char separator = header_separator(line);
    if (!separator) return !table->separator || add_row(table, line, line_number, err);
    table->separator = separator;
    table->pgn_column = find_column(line, separator, "pgn");
    table->name_column = find_column(line, separator, "name");
    table->eco_column = find_column(line, separator, "eco");
    return true;
}

static bool read_tsv(TextSource *source, const Rules *rules, TreeBuilder *builder,
                     Findings *findings, Error *err) {
    Table table = {.merger = {.rules = rules, .builder = builder, .findings = findings}};
    const char *line = NULL;
    ReadStatus status = READ_OK;
    do status = text_source_read(source, &line, err);
    while (status == READ_OK && add_line(&table, line, text_source_line_number(source), err));
    if (status == READ_OK) text_source_locate(source, text_source_line_number(source), err);
    buffer_free(&table.eco);
    buffer_free(&table.name);
    buffer_free(&table.pgn);
    return status == READ_END;
}

static bool recognises_tsv(const Rules *rules, const char *line) {
    (void)rules;
    return header_separator(line) != 0;
}

const TreeFormat TREE_TSV = {.name = "tsv", .recognises = recognises_tsv, .read = read_tsv};
