#include "dashboards/terminal/runs_screen.h"

#include "analytics/json_member.h"
#include "base/memory.h"
#include "dashboards/data/documents.h"
#include "dashboards/terminal/app.h"
#include "dashboards/terminal/orders.h"
#include "dashboards/terminal/run/run_screen.h"
#include "dashboards/terminal/runs_table.h"
#include "dashboards/terminal/scroll.h"

#include <assert.h>
#include <string.h>

/* Only the rows in view are fetched, and some on either side. */
enum { REFRESH_MS = 1000, SPARE_ROWS = 10, FETCHED_MAX = 200, DETAIL_HEIGHT = 4, KEYS_MAX = 8 };

typedef struct {
    Screen screen;
    Feed *feed;
    int64_t version;
    int cursor, first, page; /* Rows, counted from the newest run. */
    int64_t selected_id;     /* The cursor stays on it as runs come and go; 0 if not yet known. */
    KeyHelp keys[KEYS_MAX];
} RunsScreen;

static int count_of(const json_t *object, const char *key) {
    return (int)json_integer_at(object, key);
}

static int64_t id_of(const json_t *run) { return json_integer_at(run, "id"); }

static json_t *fetch_rows(Db *db, const json_t *request, Error *err) {
    return data_runs_from(db, count_of(request, "from"), count_of(request, "count"), err);
}

/* NULL if it is not among those fetched. */
static const json_t *run_at(RunsScreen *list, int row) {
    const json_t *document = feed_document(list->feed);
    int index = row - count_of(document, "from");
    return index < 0 ? NULL : json_array_get(json_object_get(document, "runs"), (size_t)index);
}

static int run_count(RunsScreen *list) { return count_of(feed_document(list->feed), "total"); }

static void move_to(RunsScreen *list, int row) {
    list->cursor = scroll_by_key(row, run_count(list) - 1, 0, 0);
    list->selected_id = id_of(run_at(list, list->cursor));
}

static void find_selected(RunsScreen *list) {
    int row = count_of(feed_document(list->feed), "from");
    while (run_at(list, row) && id_of(run_at(list, row)) != list->selected_id) row++;
    move_to(list, run_at(list, row) ? row : list->cursor);
}

static void keep_cursor_in_view(RunsScreen *list) {
    if (list->first > list->cursor) list->first = list->cursor;
    if (list->first <= list->cursor - list->page) list->first = list->cursor - list->page + 1;
    list->first = scroll_by_key(list->first, run_count(list) - list->page, 0, 0);
}

static void tick(Screen *screen, int64_t now_ms) {
    (void)now_ms;
    RunsScreen *list = (RunsScreen *)screen;
    if (list->version != feed_version(list->feed)) find_selected(list);
    list->version = feed_version(list->feed);
    keep_cursor_in_view(list);
    int from = list->first < SPARE_ROWS ? 0 : (list->first / SPARE_ROWS - 1) * SPARE_ROWS;
    int count = list->page + 3 * SPARE_ROWS;
    feed_ask_take(list->feed, json_pack("{si si}", "from", from, "count",
                                        count < FETCHED_MAX ? count : FETCHED_MAX));
}

static void draw_detail(RunsScreen *list, Area area) {
    char place[48];
    snprintf(place, sizeof place, " %d of %d ", list->cursor + 1, run_count(list));
    draw_repeat(area, 0, 0, area.width, STYLE_MUTED, GLYPH_ACROSS);
    draw_right(area_part(area, 0, 0, area.width - 2, 1), 0, STYLE_MUTED, place);
    const json_t *run = run_at(list, list->cursor);
    if (!run) return;
    area = area_part(area, 2, 1, area.width - 3, area.height);
    int x = draw_text(area, 0, 0, STYLE_STRONG, json_text_at(run, "name"));
    const char *dot = area_glyph(area, GLYPH_DOT), *message = json_text_at(run, "message");
    draw_format(area, x + 2, 0, STYLE_MUTED, "%s %s %s %s", json_text_at(run, "game"),
                json_text_at(run, "kind"), dot, json_text_at(run, "progress_text"));
    draw_text(area, 0, 1, STYLE_TEXT, json_text_at(run, "score"));
    draw_text(area, 0, 2, STYLE_WARNING, message);
}

static void draw_list(RunsScreen *list, Area area) {
    Area detail = area_part(area, 0, area.height - DETAIL_HEIGHT, area.width, DETAIL_HEIGHT);
    Area rows = area_part(area, 0, 2, area.width, area.height - DETAIL_HEIGHT - 2);
    list->page = rows.height;
    keep_cursor_in_view(list);
    draw_scroll_bar(rows, list->first, list->page, run_count(list));
    if (run_count(list) > list->page) area_cut_right(&rows, 1);
    const RunsTable table =
        runs_table_fit(rows, json_object_get(feed_document(list->feed), "runs"));
    runs_table_draw_heading(&table, area_row(area, 1));
    for (int y = 0; y < rows.height; y++) {
        const json_t *run = run_at(list, list->first + y);
        if (!run) continue;
        runs_table_draw_run(&table, area_row(rows, y), run, list->first + y == list->cursor);
        area_set_target(area_row(rows, y), list->first + y + 1);
    }
    draw_detail(list, detail);
}

static void draw(Screen *screen, Area area) {
    RunsScreen *list = (RunsScreen *)screen;
    if (feed_error(list->feed))
        draw_message(area, STYLE_BAD, "The runs cannot be read", feed_error(list->feed));
    else if (!feed_document(list->feed))
        draw_message(area, STYLE_MUTED, "Reading the runs", NULL);
    else if (!run_count(list))
        draw_message(area, STYLE_ACCENT, "No runs yet",
                     "Start one in another terminal, and it will appear here:\n\n"
                     "  arbiter run jobs/examples/quick.yaml\n\n"
                     "If your runs are in another database, name it with --db URL.");
    else
        draw_list(list, area);
}

static void press(Screen *screen, int key) {
    RunsScreen *list = (RunsScreen *)screen;
    if (!run_count(list)) return;
    move_to(list, scroll_by_key(list->cursor, run_count(list) - 1, list->page, key));
    const json_t *run = run_at(list, list->cursor);
    if (!run) return;
    if (key == PRESS_ENTER)
        app_push_take(screen->app, run_screen_new(screen->app, id_of(run)));
    else
        orders_key(screen->app, key, id_of(run), json_text_at(run, "name"),
                   json_text_at(run, "state"));
}

static void point(Screen *screen, Mouse mouse) {
    RunsScreen *list = (RunsScreen *)screen;
    if (mouse.action != MOUSE_CLICK)
        press(screen, scroll_key_of(mouse));
    else if (mouse.target == list->cursor + 1)
        press(screen, PRESS_ENTER);
    else if (mouse.target)
        move_to(list, mouse.target - 1);
}

static const char *title(Screen *screen) {
    (void)screen;
    return "Runs";
}

static const KeyHelp *keys(Screen *screen) {
    static const KeyHelp OPEN = {"Enter", "open", "Watch the selected run; or click it again",
                                 PRESS_ENTER},
                         REST[] = {KEYS_SCROLL, {0}};
    RunsScreen *list = (RunsScreen *)screen;
    KeyHelp *key = list->keys;
    *key++ = OPEN;
    key += orders_list_keys(json_text_at(run_at(list, list->cursor), "state"), key);
    static_assert(1 + ORDERS_KEYS_MAX + COUNT_OF(REST) <= KEYS_MAX, "room for every key");
    memcpy(key, REST, sizeof REST);
    return list->keys;
}

static void release(Screen *screen) {
    feed_close(((RunsScreen *)screen)->feed);
    free(screen);
}

Screen *runs_screen_new(App *app, int64_t run_id) {
    static const ScreenType TYPE = {.title = title,
                                    .keys = keys,
                                    .draw = draw,
                                    .key = press,
                                    .mouse = point,
                                    .tick = tick,
                                    .free = release};
    RunsScreen *list = memory_new(1, sizeof *list);
    *list = (RunsScreen){.screen = {&TYPE, app},
                         .feed = feed_open(app_fetcher(app), LANE_QUICK, fetch_rows, REFRESH_MS),
                         .page = SPARE_ROWS,
                         .selected_id = run_id};
    return &list->screen;
}
