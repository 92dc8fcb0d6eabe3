#include "analytics/import/dates.h"

#include "base/check.h"

#include <string.h>
#include <time.h>

/* NULL also for a day that its month lacks. */
static const char *read_as(const char *text, const char *format, int64_t *unix_s) {
    struct tm parts = {0};
    const char *rest = strptime(text, format, &parts);
    /* A year of two digits may be a day. */
    if (!rest || parts.tm_year + 1900 < 1000) return NULL;
    int day = parts.tm_mday;
    *unix_s = timegm(&parts);
    return parts.tm_mday == day ? rest : NULL;
}

const char *dates_read_day(const char *text, int64_t *unix_s) {
    static const struct {
        const char *year_first, *day_first, *month_first;
    } FORMATS[] = {{"%Y.%m.%d", "%d.%m.%Y", "%m.%d.%Y"},
                   {"%Y-%m-%d", "%d-%m-%Y", "%m-%d-%Y"},
                   {"%Y/%m/%d", "%d/%m/%Y", "%m/%d/%Y"}};
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        const char *rest = read_as(text, FORMATS[i].year_first, unix_s);
        if (rest) return rest;
        int64_t by_day_s = 0, by_month_s = 0;
        const char *by_day = read_as(text, FORMATS[i].day_first, &by_day_s);
        const char *by_month = read_as(text, FORMATS[i].month_first, &by_month_s);
        if (!by_day && !by_month) continue;
        if (by_day && by_month && by_day_s != by_month_s) return NULL;
        *unix_s = by_day ? by_day_s : by_month_s;
        return by_day ? by_day : by_month;
    }
    return NULL;
}

bool dates_is_stated(const char *text) { return strpbrk(text, "123456789") && !strchr(text, '?'); }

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
