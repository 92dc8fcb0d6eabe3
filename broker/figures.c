#include "broker/figures.h"

#include "base/text.h"

const int64_t COMMIT_BUCKET_LIMITS_US[COMMIT_BUCKET_COUNT] = {
    1000, 2500, 5000, 10000, 25000, 50000, 100000, 250000, 500000, 1000000, 2500000, 10000000};

void commit_times_add(CommitTimes *times, int64_t duration_us) {
    for (int i = 0; i < COMMIT_BUCKET_COUNT; i++)
        times->within[i] += duration_us <= COMMIT_BUCKET_LIMITS_US[i];
    times->count++;
    times->total_us += duration_us;
}

void figures_set_text(char out[FIGURES_TEXT_SIZE], const char *text) {
    size_t length = strcspn(text, "\n");
    length = text_valid_length(text, length < FIGURES_TEXT_SIZE ? length : FIGURES_TEXT_SIZE - 1);
    memcpy(out, text, length);
    out[length] = '\0';
}
