#include "analytics/import/pgn_tags.h"

#include "base/text.h"
#include "jobs/game_row.h"

#include <strings.h>
#include <time.h>

enum { SECOND_US = 1000000 };

const char *pgn_tags_value(const PgnGame *game, const char *name, const char *otherwise) {
    const PgnTag *tag = pgn_game_tag(game, name);
    return tag ? tag->value : otherwise;
}

/* The one of the NULL-terminated `names` that is `name` in any case; or NULL. */
static const char *find_name(const char *name, const char *const *names) {
    while (*names && ((**names ^ *name) & ~0x20 || strcasecmp(*names, name) != 0)) names++;
    return *names;
}

void pgn_tags_add_json(const PgnGame *game, Buffer *out) {
    static const char *const IN_COLUMNS[] = {
        "White",   "Black",     "Result",       "FEN",      "SetUp",      "Variant", "ECO",
        "Opening", "Variation", "SubVariation", "PlyCount", "GameNumber", NULL};
    /* The export looks for these, so they get one spelling. */
    static const char *const USUAL[] = {"Event", "Site", "Date", "Round", "Termination", NULL};
    size_t start = out->length;
    /* Backwards: of two tags with one name the first counts, and jsonb keeps the last. */
    for (size_t i = game->tag_count; i-- > 0;) {
        const PgnTag *tag = &game->tags[i];
        if (!tag->value[strspn(tag->value, "?. ")] || find_name(tag->name, IN_COLUMNS)) continue;
        const char *usual = find_name(tag->name, USUAL);
        buffer_add_char(out, out->length == start ? '{' : ',');
        text_add_json(out, usual ? usual : tag->name);
        buffer_add_char(out, ':');
        text_add_json(out, tag->value);
    }
    buffer_add_text(out, out->length == start ? "{}" : "}");
}

/* These return what follows, or NULL. */

static const char *read_day(const char *text, int64_t *unix_s) {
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

static const char *add_time_of_day(const char *text, int64_t *time_s) {
    struct tm parts = {0};
    const char *rest = strptime(text, "%H:%M:%S", &parts);
    if (!rest) return NULL;
    *time_s += parts.tm_hour * 3600 + parts.tm_min * 60 + parts.tm_sec;
    return rest + strspn(rest, ".0123456789");
}

/* A zone's abbreviation will not do: CST and IST each stand for three. */
static bool read_stamp(const char *text, int64_t *unix_s) {
    if (!(text = read_day(text, unix_s)) || !*text || !(text = add_time_of_day(text + 1, unix_s)))
        return false;
    text += strspn(text, " ");
    if (strcmp(text, "UTC") == 0 || strcmp(text, "GMT") == 0) return true;
    struct tm zone = {0};
    if (!strptime(text, "%z", &zone)) return false;
    *unix_s -= zone.tm_gmtoff;
    return true;
}

int64_t pgn_tags_date_unix_us(const PgnGame *game) {
    int64_t unix_s = 0;
    if (read_stamp(pgn_tags_value(game, "GameEndTime", ""), &unix_s)) return unix_s * SECOND_US;
    if (read_day(pgn_tags_value(game, "UTCDate", ""), &unix_s))
        add_time_of_day(pgn_tags_value(game, "UTCTime", ""), &unix_s);
    else if (!read_day(pgn_tags_value(game, "Date", ""), &unix_s))
        return GAME_DATE_UNKNOWN;
    return unix_s * SECOND_US;
}

int64_t pgn_tags_duration_us(const PgnGame *game) {
    int64_t duration_s = 0;
    return add_time_of_day(pgn_tags_value(game, "GameDuration", ""), &duration_s)
               ? duration_s * SECOND_US
               : -1;
}
