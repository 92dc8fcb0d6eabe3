#include "analytics/export/format.h"

#include "base/text.h"

const char *const CHESS_GAMES[] = {"chess", "chess960", NULL};

Outcome export_outcome(const Rows *rows, int row, int column) {
    int result = text_index(rows_text(rows, row, column), RESULT_NAMES);
    int termination = text_index(rows_text(rows, row, column + 1), TERMINATION_NAMES);
    REQUIRE(result >= 0);
    return (Outcome){(Result)result,
                     termination < 0 ? TERMINATION_UNKNOWN : (Termination)termination};
}
