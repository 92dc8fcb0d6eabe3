#include "dashboards/terminal/orders.h"

#include "base/memory.h"
#include "base/text.h"
#include "dashboards/terminal/app.h"
#include "store/run_orders.h"

#include <inttypes.h>

static json_t *pause_run(Db *db, const json_t *request, Error *err) {
    int64_t id = json_integer_value(request);
    if (!run_pause(db, id, err)) return NULL;
    return json_sprintf("Run %" PRId64 " is paused; `arbiter resume %" PRId64 "` goes on with it",
                        id, id);
}

static json_t *cancel_run(Db *db, const json_t *request, Error *err) {
    int64_t id = json_integer_value(request);
    if (!run_cancel(db, id, err)) return NULL;
    return json_sprintf("Run %" PRId64 " is cancelled; its games are kept", id);
}

static bool is_allowed(int key, int state) {
    return state != RUN_FINISHED && state != RUN_CANCELLED &&
           (key != 'p' || (state != RUN_PAUSED && state != RUN_FAILED));
}

size_t orders_list_keys(const char *state, KeyHelp out[ORDERS_KEYS_MAX]) {
    static const KeyHelp KEYS[ORDERS_KEYS_MAX] = {
        {"p", "pause", "Pause the run, after asking", 'p'},
        {"c", "cancel", "Cancel the run, after asking", 'c'}};
    int now = state ? text_index(state, RUN_STATE_NAMES) : -1;
    size_t count = 0;
    for (size_t i = 0; i < ORDERS_KEYS_MAX && now >= 0; i++)
        if (is_allowed(KEYS[i].key, now)) out[count++] = KEYS[i];
    return count;
}

void orders_key(App *app, int key, int64_t run_id, const char *name, const char *state) {
    if (key != 'p' && key != 'c') return;
    bool pauses = key == 'p';
    int now = state ? text_index(state, RUN_STATE_NAMES) : -1;
    if (!is_allowed(key, now)) {
        app_notice(app, STYLE_WARNING, "Run %" PRId64 " %s %s, so there is nothing to %s", run_id,
                   now == RUN_FAILED ? "has" : "is", state, pauses ? "pause" : "cancel");
        return;
    }
    const char *action = pauses ? "Pause" : "Cancel";
    char *question = memory_format("%s run %" PRId64 " (%s)?", action, run_id, name ? name : "");
    app_confirm_to_do_take(
        app, question,
        pauses ? "Games in progress are played again when it is resumed."
               : "Its games are kept, but it can be neither resumed nor extended.",
        pauses ? "Pause" : "Cancel the run", pauses ? pause_run : cancel_run, json_integer(run_id));
    free(question);
}
