#include "analytics/report_elo.h"

#include "analytics/figure.h"
#include "analytics/json_member.h"

#include <math.h>
#include <stdio.h>

#define TOO_LITTLE "too little to tell"
#define SURE_LOS 0.99
enum { FEW_GAMES = 10 }; /* Fewer than this may well be all alike by chance. */

static const char *explain_lack(const Sample *sample) {
    if (sample_has_spread(sample)) return NULL;
    int64_t count = 0;
    for (int i = 0; i < sample->cells; i++) count += sample->counts[i];
    if (count * sample_unit_games(sample) < FEW_GAMES) return TOO_LITTLE;
    bool is_sweep = sample->counts[0] || sample->counts[sample->cells - 1];
    return is_sweep ? "too one-sided to give an Elo" : "too uniform to give an Elo";
}

void report_elo_describe(json_t *row, const Sample *sample) {
    EloEstimate estimate = elo_estimate(sample);
    json_object_set_new(row, "elo", json_figure(estimate.elo));
    json_object_set_new(row, "elo95", json_figure(estimate.elo95));
    json_object_set_new(row, "elo_low", json_figure(estimate.elo_low));
    json_object_set_new(row, "elo_high", json_figure(estimate.elo_high));
    json_object_set_new(row, "nelo", json_figure(estimate.nelo));
    json_object_set_new(row, "nelo95", json_figure(estimate.nelo95));
    json_object_set_new(row, "los", json_figure(estimate.los));
    const char *lack = explain_lack(sample);
    json_object_set_new(row, "no_elo", lack ? json_string(lack) : json_null());
}

static double figure_of(const json_t *row, const char *key, const char *suffix) {
    char whole_key[64];
    snprintf(whole_key, sizeof whole_key, "%s%s", key, suffix);
    return json_number_or_nan(row, whole_key);
}

static void add_ends(Buffer *out, double low, double high) {
    if (!isnan(low) && !isnan(high))
        buffer_add_format(out, " (%+.1f to %+.1f)", low, high);
    else if (!isnan(low))
        buffer_add_format(out, " (%+.1f or more)", low);
    else if (!isnan(high))
        buffer_add_format(out, " (%+.1f or less)", high);
}

void report_elo_add_text(Buffer *out, const json_t *row, const char *key) {
    double elo = figure_of(row, key, ""), margin = figure_of(row, key, "95");
    if (isnan(elo)) {
        const char *lack = json_text_or_null(row, "no_elo");
        buffer_add_text(out, lack ? lack : TOO_LITTLE);
        return;
    }
    /* A lopsided score's interval reaches much further from zero than towards it, so half of its
     * width on either side would take in a zero that the interval, and LOS, rule out. */
    double los = figure_of(row, "los", "");
    bool misleads = margin >= fabs(elo) && (los > SURE_LOS || los < 1 - SURE_LOS);
    figure_add_elo(out, elo, misleads ? NAN : margin, 1);
    if (misleads) add_ends(out, figure_of(row, key, "_low"), figure_of(row, key, "_high"));
}

void report_elo_add_lead(Buffer *out, const json_t *row, const char *key) {
    figure_add_elo(out, figure_of(row, key, ""), figure_of(row, key, "95"), 1);
}
