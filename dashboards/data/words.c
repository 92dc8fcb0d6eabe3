#include "dashboards/data/words.h"

#include "analytics/figure.h"
#include "base/time.h"

#include <math.h>

json_t *words_take_text(Buffer *text) {
    json_t *string = text->length ? json_stringn(text->data, text->length) : NULL;
    buffer_free(text);
    return string ? string : json_null();
}

json_t *words_count(int64_t count) {
    Buffer text = {0};
    figure_add_count(&text, count);
    return words_take_text(&text);
}

json_t *words_share(double share) {
    Buffer text = {0};
    if (!isnan(share)) figure_add_share(&text, share);
    return words_take_text(&text);
}

json_t *words_duration(double duration_ms) {
    if (!isfinite(duration_ms)) return json_null();
    if (duration_ms >= 999.5)
        return json_string(
            time_format_duration(llround(duration_ms), (char[DURATION_TEXT_SIZE]){0}));
    Buffer text = {0};
    figure_add_measure(&text, duration_ms);
    buffer_add_text(&text, "ms");
    return words_take_text(&text);
}
