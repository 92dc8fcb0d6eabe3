#include "analytics/import/pgn_tags.h"

#include "analytics/import/dates.h"
#include "base/text.h"
#include "jobs/game_row.h"

#include <strings.h>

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

int64_t pgn_tags_date_unix_us(const PgnGame *game) {
    int64_t unix_s = 0;
    if (dates_read_stamp(pgn_tags_value(game, "GameEndTime", ""), &unix_s))
        return unix_s * SECOND_US;
    if (dates_read_day(pgn_tags_value(game, "UTCDate", ""), &unix_s))
        dates_add_time(pgn_tags_value(game, "UTCTime", ""), &unix_s);
    else if (!dates_read_day(pgn_tags_value(game, "Date", ""), &unix_s))
        return GAME_DATE_UNKNOWN;
    return unix_s * SECOND_US;
}

int64_t pgn_tags_duration_us(const PgnGame *game) {
    int64_t duration_s = 0;
    return dates_add_time(pgn_tags_value(game, "GameDuration", ""), &duration_s)
               ? duration_s * SECOND_US
               : -1;
}
