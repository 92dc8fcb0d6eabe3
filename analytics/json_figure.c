#include "analytics/json_figure.h"

#include <math.h>
#include <stdlib.h>

json_t *json_figure(double value) { return isfinite(value) ? json_real(value) : json_null(); }

json_t *json_ratio(double part, int64_t whole) {
    return whole ? json_real(part / (double)whole) : json_null();
}

void json_add_document(Buffer *out, const json_t *document) {
    /* Fifteen digits are all exact, so 0.1 is not written as 0.10000000000000001. */
    char *text = json_dumps(document, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    REQUIRE(text);
    buffer_add_text(out, text);
    buffer_add_char(out, '\n');
    free(text);
}
