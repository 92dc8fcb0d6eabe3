#include "dashboards/terminal/play/bulletin.h"

#include "engine/letters.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

static int say(Area area, int y, Style style, const char *format, ...) PRINTF_LIKE(4, 5);
static int say(Area area, int y, Style style, const char *format, ...) {
    char text[ERROR_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return draw_wrapped(area, y, style, text);
}

/* The table tells of a pass while it is the last move, but a bot's reply soon hides the person's.
 */
static int tell_progress(const Bulletin *bulletin, Area area, int y) {
    const Sitting *sitting = bulletin->sitting;
    int passes = bulletin->last.passes;
    if (!terms_have_machine(&sitting->terms)) return y;
    if (bulletin->last.ply < 0 && !sitting->coach) {
        y = say(area, y, STYLE_STRONG, "You play %s.", letters_of_side(sitting->color));
        y = say(area, y, STYLE_MUTED, "Seed %" PRIu64, sitting->seed);
    }
    if (passes == 1) y = say(area, y, STYLE_WARNING, "You had no move, and passed.");
    if (passes > 1)
        y = say(area, y, STYLE_WARNING, "You had no move, and passed %d times.", passes);
    return y;
}

static int tell_result(const Sitting *sitting, Area area, int y) {
    Result result = sitting->sheet->outcome.result;
    Color winner = result == RESULT_WHITE ? COLOR_WHITE : COLOR_BLACK;
    if (result == RESULT_DRAW) return say(area, y, STYLE_STRONG, "The game is drawn.");
    if (terms_have_machine(&sitting->terms) && winner == sitting->color)
        return say(area, y, STYLE_GOOD, "You win!");
    return say(area, y, sitting_is_person(sitting, winner) ? STYLE_GOOD : STYLE_BAD, "%s wins.",
               sitting_name(sitting, winner));
}

static int tell_storing(const Bulletin *bulletin, Area area, int y) {
    const StoreStatus *storing = bulletin->storing;
    const PlayReceipt *receipt = &storing->receipt;
    const Terms *terms = &bulletin->sitting->terms;
    if (storing->failure)
        return say(area, y, STYLE_WARNING, "Not stored yet%s: %s",
                   bulletin->save_failure ? "" : ", but kept until it can be", storing->failure);
    if (!storing->is_stored) return say(area, y, STYLE_MUTED, "Storing the game.");
    if (terms_have_machine(terms))
        y = say(area, y, STYLE_TEXT,
                "Against %s: %" PRId64 " won, %" PRId64 " lost, %" PRId64 " drawn.",
                terms->opponent.name, receipt->wins, receipt->losses, receipt->draws);
    return say(area, y, STYLE_MUTED, "Stored as game %" PRId64 " of run %" PRId64 ".",
               receipt->game_number, receipt->run_id);
}

int bulletin_draw(const Bulletin *bulletin, Area area) {
    const Sitting *sitting = bulletin->sitting;
    int y = bulletin->storing ? tell_storing(bulletin, area, tell_result(sitting, area, 0))
                              : tell_progress(bulletin, area, 0);
    if (bulletin->save_failure && !(bulletin->storing && bulletin->storing->is_stored))
        y = say(area, y, STYLE_BAD, "The game is not saved: %s", bulletin->save_failure);
    if (bulletin->engine_failure) {
        y = say(area, y, STYLE_BAD, "The engine failed: %s", bulletin->engine_failure);
        y = say(area, y, STYLE_STRONG, "The game stands; y asks again.");
    }
    return y;
}
