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

/* Gives the cell at `*at`, trimmed, and moves that to the next cell; to NULL after the last. */
static Cell next_cell(const char **at) {
    Cell cell = {.text = *at + strspn(*at, " ")};
    cell.length = strcspn(cell.text, "\t");
    *at = cell.text[cell.length] ? cell.text + cell.length + 1 : NULL;
    while (cell.length && cell.text[cell.length - 1] == ' ') cell.length--;
    if (cell.length < 2 || cell.text[0] != '"' || cell.text[cell.length - 1] != '"') return cell;
    return (Cell){cell.text + 1, cell.length - 2, true};
}

static int find_column(const char *header, const char *name) {
    for (int column = 0; header; column++) {
        const Cell cell = next_cell(&header);
        if (cell.length == strlen(name) && strncasecmp(cell.text, name, cell.length) == 0)
            return column;
    }
    return COLUMN_NONE;
}

/* "" if the row has no such cell. */
static const char *copy_cell(const char *row, int column, Buffer *out) {
    Cell cell = {0};
    int passed = 0;
    for (; row && passed <= column; passed++) cell = next_cell(&row);
    out->length = 0;
    for (size_t i = 0; passed > column && i < cell.length; i++) {
        buffer_add_char(out, cell.text[i]);
        if (cell.quoted && cell.text[i] == '"' && cell.text[i + 1] == '"') i++;
    }
    return buffer_text(out);
}

typedef struct {
    LineMerger merger;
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
    const char *at = pgn_skip_spaces(copy_cell(row, table->pgn_column, &table->pgn));
    if (!*at)
        findings_add(merger->findings, FINDING_MISSING_FIELD, (long)line_number, "",
                     "the row has nothing in its pgn column; put tabs between its cells");
    for (size_t length = 0; *at && !point.broken; at = pgn_skip_spaces(at + length)) {
        if ((length = scan_filler(at))) continue;
        length = pgn_scan_word(at);
        if (!length) length = 1;
        if (!line_merger_play(merger, &point, at, length, line_number, err)) return false;
    }
    line_merger_label(merger, &point, copy_cell(row, table->name_column, &table->name),
                      copy_cell(row, table->eco_column, &table->eco));
    return true;
}

/* A header may come again, as when files are joined, and then holds for the rows after it. */
static bool add_line(Table *table, const char *line, int64_t line_number, Error *err) {
    if (*line == '#' || !line[strspn(line, " \t")]) return true;
    int pgn_column = find_column(line, "pgn");
    if (pgn_column == COLUMN_NONE)
        return table->pgn_column == COLUMN_NONE || add_row(table, line, line_number, err);
    table->pgn_column = pgn_column;
    table->name_column = find_column(line, "name");
    table->eco_column = find_column(line, "eco");
    return true;
}

static bool read_tsv(TextSource *source, const Rules *rules, TreeBuilder *builder,
                     Findings *findings, Error *err) {
    Table table = {.merger = {.rules = rules, .builder = builder, .findings = findings},
                   .pgn_column = COLUMN_NONE};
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
    return find_column(line, "pgn") != COLUMN_NONE;
}

const TreeFormat TREE_TSV = {.name = "tsv", .recognises = recognises_tsv, .read = read_tsv};
