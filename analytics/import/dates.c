#include "analytics/import/dates.h"

#include "base/check.h"

#include <string.h>
#include <time.h>

const char *dates_read_day(const char *text, int64_t *unix_s) {
    static const char *const FORMATS[] = {"%Y.%m.%d", "%Y-%m-%d", "%Y/%m/%d"};
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        struct tm parts = {0};
        const char *rest = strptime(text, FORMATS[i], &parts);
        /* A year of two digits may be a day. */
        if (!rest || parts.tm_year + 1900 < 1000) continue;
        int day = parts.tm_mday;
        *unix_s = timegm(&parts);
        return parts.tm_mday == day ? rest : NULL;
    }
    return NULL;
}

const char *dates_add_time(const char *text, int64_t *time_s) {
    struct tm parts = {0};
    const char *rest = strptime(text, "%H:%M:%S", &parts);
    if (!rest) return NULL;
    *time_s += parts.tm_hour * 3600 + parts.tm_min * 60 + parts.tm_sec;
    return rest + strspn(rest, ".0123456789");
}

bool dates_read_stamp(const char *text, int64_t *unix_s) {
    if (!(text = dates_read_day(text, unix_s)) || !*text ||
        !(text = dates_add_time(text + 1, unix_s)))
        return false;
    text += strspn(text, " ");
    if (strcmp(text, "UTC") == 0 || strcmp(text, "GMT") == 0) return true;
    struct tm zone = {0};
    if (!strptime(text, "%z", &zone)) return false;
    *unix_s -= zone.tm_gmtoff;
    return true;
}
