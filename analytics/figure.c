#include "analytics/figure.h"

#include "base/text.h"

#include <math.h>

void figure_add_count(Buffer *out, int64_t count) {
    if (count < 1000) {
        buffer_add_format(out, "%lld", (long long)count);
        return;
    }
    figure_add_count(out, count / 1000);
    buffer_add_format(out, ",%03d", (int)(count % 1000));
}

void figure_add_counted(Buffer *out, int64_t count, const char *noun) {
    figure_add_count(out, count);
    buffer_add_format(out, " %s%s", noun, text_plural(count));
}

void figure_add_elo(Buffer *out, double elo, double margin, int decimals) {
    double least = pow(10, -decimals);
    if (fabs(elo) <= least / 2)
        buffer_add_format(out, "%.*f", decimals, 0.0);
    else
        buffer_add_format(out, "%+.*f", decimals, elo);
    /* A margin that rounded to nothing would claim certainty. */
    if (!isnan(margin)) buffer_add_format(out, " +/- %.*f", decimals, fmax(margin, least));
}

void figure_add_llr(Buffer *out, double llr) {
    buffer_add_format(out, "%.2f", fabs(llr) < 0.005 ? 0 : llr);
}

void figure_add_share(Buffer *out, double share) {
    if (share > 0 && share < 0.0005)
        buffer_add_text(out, "<0.1%");
    else if (share < 1 && share >= 0.9995)
        buffer_add_text(out, ">99.9%");
    else
        buffer_add_format(out, "%.1f%%", 100 * share);
}

void figure_add_measure(Buffer *out, double value) {
    if (value == 0 || fabs(value) >= 99.95)
        figure_add_count(out, llround(value));
    else
        buffer_add_format(out, "%.*f", 2 - (int)floor(log10(fabs(value) / 0.9995)), value);
}
