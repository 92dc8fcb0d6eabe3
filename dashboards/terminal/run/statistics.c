#include "dashboards/terminal/run/statistics.h"

#include "analytics/json_member.h"
#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>

enum { LABEL_WIDTH = 13, BLOCK_WIDTH_MIN = 37, BLOCK_GAP = 3, RESULTS = 5, WORKERS_SHOWN = 20 };
enum { STALE_MS = 5000 };

static Style state_style(const json_t *run) {
    if (json_text_is(run, "state", "running")) return STYLE_GOOD;
    if (json_text_is(run, "state", "failed")) return STYLE_BAD;
    return json_text_is(run, "state", "finished") ? STYLE_ACCENT : STYLE_WARNING;
}

/* Half a figure would mislead, so one that does not fit is left out. */
static int draw_fact(Area row, int x, Style style, const char *text) {
    if (!*text || x + 3 + draw_width(row, text) > row.width) return x;
    draw_text(row, x + 1, 0, STYLE_MUTED, area_glyph(row, GLYPH_DOT));
    return draw_text(row, x + 3, 0, style, text);
}

static void draw_bar(Area row, const json_t *run, const json_t *pace) {
    enum { PERCENT_WIDTH = 5, LEFT_WIDTH = 19 };
    Area time = area_cut_right(&row, LEFT_WIDTH);
    const char *left = json_text_at(pace, "left_text"),
               *elapsed = json_text_at(pace, "elapsed_text");
    char words[64] = "";
    if (*left)
        snprintf(words, sizeof words, "%s left", left);
    else if (*elapsed && json_text_is(run, "state", "finished"))
        snprintf(words, sizeof words, "took %s", elapsed);
    draw_right(time, 0, STYLE_TEXT, words);

    double share = json_number_at(run, "progress");
    draw_format(area_cut_right(&row, PERCENT_WIDTH), 0, 0, STYLE_STRONG, "%4d%%",
                (int)(share * 100 + 1e-9));
    draw_progress(row, STYLE_ACCENT, share);
}

void statistics_draw_progress(Area area, const Watched *watched, int taken) {
    const json_t *run = watched_part(watched, "run");
    area = area_part(area, 1, 0, area.width - 2, area.height);
    Area row = area_part(area, 0, 0, area.width - taken, 1);
    char sort[64];
    snprintf(sort, sizeof sort, "%s %s", json_text_at(run, "game"), json_text_at(run, "kind"));
    int x = draw_text(row, 0, 0, state_style(run), json_text_at(run, "state"));
    char age[32] = "";
    if (watched_age_ms(watched) >= STALE_MS)
        snprintf(age, sizeof age, "as of %" PRId64 " s ago", watched_age_ms(watched) / 1000);
    x = draw_fact(row, x, STYLE_WARNING, age);
    x = draw_fact(row, x, STYLE_TEXT, json_text_at(run, "progress_text"));
    draw_fact(row, x, STYLE_MUTED, sort);

    draw_bar(area_row(area, 1), run, watched_part(watched, "pace"));
    if (*json_text_at(run, "message"))
        draw_text(area, 0, 2, STYLE_WARNING, json_text_at(run, "message"));
    else
        draw_text(area, 0, 2, STYLE_STRONG, json_text_at(run, "score"));
}

int statistics_draw_heading(Area area, int y, const char *title) {
    int x = draw_text(area, 0, y, STYLE_ACCENT, title) + 1;
    draw_repeat(area, x, y, area.width - x, STYLE_MUTED, GLYPH_ACROSS);
    return y + 1;
}

static int draw_figure(Area area, int y, const char *label, const char *text) {
    if (!*text) return y;
    draw_text(area, 0, y, STYLE_MUTED, label);
    y += draw_width(area, label) >= LABEL_WIDTH;
    area_cut_left(&area, LABEL_WIDTH);
    return draw_wrapped(area, y, STYLE_TEXT, text);
}

/* `game_key` names the game that has that length, or is NULL. */
static int draw_length(Area area, int y, const char *label, const json_t *lengths, const char *key,
                       const char *game_key) {
    if (!json_is_object(lengths)) return y;
    char text[96];
    int length = snprintf(text, sizeof text, "%.32s plies", json_text_at(lengths, key));
    if (game_key && json_integer_at(lengths, game_key))
        snprintf(text + length, sizeof text - (size_t)length, ", game %" PRId64,
                 json_integer_at(lengths, game_key));
    return draw_figure(area, y, label, text);
}

static int draw_activity(Area area, int y, const Watched *watched) {
    if (watched->is_active && watched_has_games(watched)) {
        json_int_t count = json_integer_value(watched_part(watched, "games_in_play"));
        char text[32];
        snprintf(text, sizeof text, "%lld game%s", count, text_plural(count));
        y = draw_figure(area, y, "In progress", text);
    }
    const json_t *lengths = watched_part(watched, "lengths");
    y = draw_length(area, y, "Average", lengths, "mean_text", NULL);
    y = draw_length(area, y, "Longest", lengths, "longest_text", "longest_game");
    y = draw_length(area, y, "Shortest", lengths, "shortest_text", "shortest_game");
    return draw_figure(area, y, "Speed", json_text_at(watched_part(watched, "pace"), "rate_text"));
}

static int draw_figures(Area area, int y, const Watched *watched) {
    size_t i;
    const json_t *figure;
    json_array_foreach(watched_part(watched, "headline"), i, figure) {
        y = draw_figure(area, y, json_text_at(figure, "label"), json_text_at(figure, "text"));
    }
    return draw_activity(area, y, watched);
}

int statistics_draw_figures(Area area, int y, const Watched *watched) {
    size_t i;
    const json_t *figure;
    json_array_foreach(watched_part(watched, "headline"), i, figure) {
        if (!json_text_is(figure, "key", "score") && !json_text_is(figure, "key", "los"))
            y = draw_figure(area, y, json_text_at(figure, "label"), json_text_at(figure, "text"));
    }
    return draw_activity(area, y, watched);
}

/* Like a score sheet: the number, a player, the result, the other player. */
static void draw_result(Area area, int y, const json_t *game, const char *first, int digits) {
    enum { RESULT_WIDTH = 9, NAME_WIDTH_MAX = 14, ENDING_WIDTH = 21 };
    const char *second = strcmp(first, "white") == 0 ? "black" : "white";
    draw_format(area_cut_left(&area, digits + 1), 0, y, STYLE_MUTED, "%*" PRId64, digits,
                json_integer_at(game, "game_number"));
    if (area.width >= 2 * NAME_WIDTH_MAX + RESULT_WIDTH + ENDING_WIDTH)
        draw_text(area_cut_right(&area, ENDING_WIDTH), 0, y, STYLE_MUTED,
                  json_text_at(game, "termination_text"));
    draw_right(area_cut_left(&area, (area.width - RESULT_WIDTH) / 2), y,
               json_text_is(game, "result", first) ? STYLE_GOOD : STYLE_TEXT,
               json_text_at(game, first));
    draw_centred(area_cut_left(&area, RESULT_WIDTH), y, STYLE_STRONG,
                 json_text_at(game, "result_text"));
    draw_text(area, 0, y, json_text_is(game, "result", second) ? STYLE_GOOD : STYLE_TEXT,
              json_text_at(game, second));
}

int statistics_draw_results(Area area, int y, const Watched *watched) {
    const json_t *recent = watched_part(watched, "recent"), *game;
    const char *first = json_text_at(watched_part(watched, "look"), "first_color");
    int digits =
        snprintf(NULL, 0, "%" PRId64, json_integer_at(json_array_get(recent, 0), "game_number"));
    if (!json_array_size(recent)) draw_text(area, 0, y, STYLE_MUTED, "No game has ended yet");
    size_t i;
    json_array_foreach(recent, i, game) draw_result(area, y + (int)i, game, first, digits);
    return y + RESULTS;
}

static void draw_worker(Area area, int y, const json_t *worker) {
    bool is_online = json_true_at(worker, "online");
    int slots = (int)json_integer_at(worker, "slots");
    char text[64];
    snprintf(text, sizeof text, " %d slot%s", slots, text_plural(slots));
    draw_right(area_cut_right(&area, 8), y, is_online ? STYLE_GOOD : STYLE_MUTED,
               is_online ? "online" : "offline");
    draw_text(area_cut_right(&area, (int)strlen(text)), 0, y, STYLE_MUTED, text);
    draw_text(area, 0, y, STYLE_TEXT, json_text_at(worker, "name"));
}

static int draw_workers(Area area, int y, const Watched *watched) {
    const json_t *workers = watched_part(watched, "workers");
    size_t count = json_array_size(workers);
    for (size_t i = 0; i < count && i < WORKERS_SHOWN; i++)
        draw_worker(area, y++, json_array_get(workers, i));
    if (count > WORKERS_SHOWN)
        draw_format(area, 0, y++, STYLE_MUTED, "and %zu more", count - WORKERS_SHOWN);
    return y;
}

typedef struct {
    const char *title;
    int (*draw)(Area area, int y, const Watched *watched);
} Block;

int statistics_draw(Area area, int y, const Watched *watched) {
    Block blocks[3];
    int count = 0;
    if (watched_has_games(watched)) {
        blocks[count++] = (Block){"Figures", draw_figures};
        blocks[count++] = (Block){"Last results", statistics_draw_results};
    }
    if (json_array_size(watched_part(watched, "workers")))
        blocks[count++] = (Block){"Workers", draw_workers};

    int columns = (area.width + BLOCK_GAP) / (BLOCK_WIDTH_MIN + BLOCK_GAP);
    if (columns > 3) columns = 3;
    if (columns < 1) columns = 1;
    int stride = (area.width + BLOCK_GAP) / columns, bottom = y;
    for (int i = 0; i < count; i++) {
        if (i % columns == 0) y = bottom;
        Area column = area_part(area, i % columns * stride, 0, stride - BLOCK_GAP, area.height);
        int top = statistics_draw_heading(column, y, blocks[i].title);
        int end = blocks[i].draw(column, top, watched) + 1;
        if (end > bottom) bottom = end;
    }
    return bottom;
}

void statistics_draw_sidebar(Area area, const Watched *watched) {
    statistics_draw(area_part(area, 2, 0, area.width - 3, area.height), 0, watched);
}
