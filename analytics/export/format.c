#include "analytics/export/format.h"

#include "base/text.h"

const char *const CHESS_GAMES[] = {"chess", "chess960", NULL};
const char *const OTHELLO_GAMES[] = {"othello", NULL};

Outcome export_outcome(const Rows *rows, int row, int column) {
    int result = text_index(rows_text(rows, row, column), RESULT_NAMES);
    int termination = text_index(rows_text(rows, row, column + 1), TERMINATION_NAMES);
    REQUIRE(result >= 0);
    return (Outcome){(Result)result,
                     termination < 0 ? TERMINATION_UNKNOWN : (Termination)termination};
}

void export_add_extras(const Export *export, const Rows *rows, int row, int column, Buffer *out,
                       void (*add)(Buffer *out, const char *name, const char *value)) {
    for (; column < rows_column_count(rows); column++)
        for (const ExportTag *tag = export->extras->tags; tag->name; tag++)
            if (strcmp(tag->column, rows_column_name(rows, column)) == 0)
                add(out, tag->name, rows_text(rows, row, column));
}
