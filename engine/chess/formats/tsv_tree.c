/* A table with tabs between its cells, as Lichess publishes its opening names. */
#include "base/text.h"
#include "engine/chess/formats/pgn_syntax.h"
#include "engine/chess/formats/trees.h"
#include "engine/trees/line_merger.h"

enum { COLUMN_NONE = -1, ROW_LINES_MAX = 100 };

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

/* Whether the line ends inside a quoted cell, as when a spreadsheet's cell holds a line break.
 * `is_open` says the same of the line before. */
static bool ends_in_quotes(const char *line, char separator, bool is_open) {
    for (const char *at = line; at; is_open = false) {
        at += strspn(at, " ");
        if (is_open || *at == '"') {
            at = strchr(at + !is_open, '"');
            while (at && at[1] == '"') at = strchr(at + 2, '"');
            if (!at) return true;
        }
        if ((at = strchr(at, separator))) at++;
    }
    return false;
}

static bool quotes_are_whole(const char *row, char separator) {
    while (row) {
        const Cell cell = next_cell(&row, separator);
        if (!cell.quoted && *cell.text == '"') return false;
    }
    return true;
}

/* Up to the last that holds something, if `filled`. */
static int count_cells(const char *row, char separator, bool filled) {
    int count = 0;
    for (int passed = 1; row; passed++)
        if (next_cell(&row, separator).length || !filled) count = passed;
    return count;
}

static int find_column(const char *header, char separator, const char *name) {
    for (int column = 0; header; column++) {
        const Cell cell = next_cell(&header, separator);
        if (text_spells(cell.text, cell.length, name)) return column;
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
    int column_count, pgn_column, name_column, eco_column;
    Buffer row, pgn, name, eco;
} TsvTree;

/* The length of the number, comment, mark, comma or result that `text` starts with; else 0. */
static size_t scan_filler(const char *text) {
    const char *result = NULL, *close = *text == '{' ? strchr(text, '}') : NULL;
    if (*text == ',') return 1;
    if (close) return (size_t)(close - text) + 1;
    size_t length = pgn_scan_result(text, &result);
    if (!length) length = pgn_scan_move_number(text);
    return length ? length : pgn_scan_nag(text);
}

static bool add_row(TsvTree *tree, const char *row, int64_t line_number, Error *err) {
    LineMerger *merger = &tree->merger;
    /* Names and moves hold commas, but no tabs: a cell past the last heading is then a note. */
    if (tree->separator != '\t' && count_cells(row, tree->separator, true) > tree->column_count) {
        findings_add(
            merger->findings, FINDING_MISSING_FIELD, (long)line_number, "",
            "the row has more cells than the header; put quotes round a cell that holds \"%c\"",
            tree->separator);
        return true;
    }
    Position start;
    merger->rules->start(&start);
    LinePoint point = line_merger_begin(merger, &start);
    const char *at = pgn_skip_spaces(copy_cell(row, tree->separator, tree->pgn_column, &tree->pgn));
    if (!*at)
        findings_add(merger->findings, FINDING_MISSING_FIELD, (long)line_number, "",
                     "the row has nothing in its pgn column; add its moves, and put quotes round a "
                     "cell of several lines");
    for (size_t length = 0; *at && !point.broken; at = pgn_skip_spaces(at + length)) {
        if ((length = scan_filler(at))) continue;
        length = pgn_scan_word(at);
        if (!length) length = 1;
        if (!line_merger_play(merger, &point, at, length, line_number, err)) return false;
    }
    line_merger_end(merger, &point, copy_cell(row, tree->separator, tree->name_column, &tree->name),
                    copy_cell(row, tree->separator, tree->eco_column, &tree->eco));
    return true;
}

/* A header may come again, as when files are joined, and then holds for the rows after it. */
static bool add_line(TsvTree *tree, const char *line, int64_t line_number, Error *err) {
    if (*line == '#' || strncmp(line, "```", 3) == 0 || !line[strspn(line, " \t,;")]) return true;
    const char separator = header_separator(line);
    if (!separator) return !tree->separator || add_row(tree, line, line_number, err);
    tree->separator = separator;
    tree->pgn_column = find_column(line, separator, "pgn");
    tree->name_column = find_column(line, separator, "name");
    if (tree->name_column == COLUMN_NONE)
        tree->name_column = find_column(line, separator, "opening");
    tree->column_count = count_cells(line, separator, false);
    tree->eco_column = find_column(line, separator, "eco");
    return true;
}

/* Adds the row that `line` starts, with a space for each line break inside its quoted cells. */
static bool add_whole_row(TsvTree *tree, TextSource *source, const char *line, Error *err) {
    const int64_t line_number = text_source_line_number(source);
    bool is_open = tree->separator && *line != '#' && ends_in_quotes(line, tree->separator, false);
    tree->row.length = 0;
    buffer_add_text(&tree->row, line);
    for (int count = 1; is_open && count < ROW_LINES_MAX && tree->row.length < TEXT_LINE_MAX;
         count++) {
        ReadStatus status = text_source_read(source, &line, err);
        if (status == READ_FAILED) return false;
        if (status == READ_END) break;
        buffer_add_char(&tree->row, ' ');
        buffer_add_text(&tree->row, line);
        is_open = ends_in_quotes(line, tree->separator, true);
        /* A stray quote must not swallow the rows up to the next one. */
        if (is_open || quotes_are_whole(buffer_text(&tree->row), tree->separator)) continue;
        is_open = true;
        break;
    }
    if (is_open)
        error_set(err, ERROR_INPUT,
                  "a quote opened in this row is not closed within %d lines; close it at the end "
                  "of its cell",
                  ROW_LINES_MAX);
    else if (add_line(tree, buffer_text(&tree->row), line_number, err))
        return true;
    text_source_locate(source, line_number, err);
    return false;
}

static bool read_tsv(TextSource *source, const Rules *rules, TreeBuilder *builder,
                     Findings *findings, Error *err) {
    TsvTree tree = {.merger = {.rules = rules, .builder = builder, .findings = findings}};
    const char *line = NULL;
    ReadStatus status = READ_OK;
    do status = text_source_read(source, &line, err);
    while (status == READ_OK && add_whole_row(&tree, source, line, err));
    buffer_free(&tree.row);
    buffer_free(&tree.eco);
    buffer_free(&tree.name);
    buffer_free(&tree.pgn);
    return status == READ_END;
}

static bool recognises_tsv(const Rules *rules, const char *line) {
    (void)rules;
    return header_separator(line) != 0;
}

const TreeFormat TREE_TSV = {.name = "tsv",
                             .hint = "TSV needs a header with a pgn column",
                             .recognises = recognises_tsv,
                             .read = read_tsv};
