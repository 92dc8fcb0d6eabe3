#include "dashboards/terminal/review/review_screen.h"

#include "analytics/json_member.h"
#include "base/memory.h"
#include "base/text.h"
#include "dashboards/terminal/game_feed.h"
#include "dashboards/terminal/review/alternatives.h"
#include "dashboards/terminal/review/panel.h"
#include "dashboards/terminal/review/ranking_screen.h"
#include "dashboards/terminal/review/words.h"
#include "dashboards/terminal/table/hand.h"
#include "dashboards/terminal/table/table.h"
#include "engine/letters.h"

#include <inttypes.h>
#include <stdio.h>

enum { PAGE_PLIES = 10, OWN_KEYS_MAX = 16, PLAYOUTS_MAX = 100000 };

typedef struct {
    Screen screen;
    int64_t run_id, game_number;
    int first_ply;
    Feed *feed;
    Error failure;    /* Of reading the game. */
    GameTable *table; /* NULL until the game has come. */
    Lines lines;
    ReviewAnalysis analysis;
    bool bot_replies;
    char held_letter;    /* A q or r that the next key will show to be a command or a move; or 0. */
    Buffer alternatives; /* Between a what-if's two questions. */
    Playouts playouts;
    char title[40];
    KeyHelp keys[OWN_KEYS_MAX];
} ReviewScreen;

static TableView view_of(ReviewScreen *self) {
    const json_t *game = json_object_get(feed_document(self->feed), "game");
    const Lines *lines = &self->lines;
    return (TableView){.sheet = lines_sheet(lines),
                       .ply_count = lines->ply,
                       .players = {json_text_at(game, "white"), json_text_at(game, "black")},
                       .takes_moves = lines_can_move(lines),
                       .shows_sources = true,
                       .branch_ply = lines->depth ? lines_shared_plies(lines) + 1 : 0,
                       .has_hint = self->analysis.has_hint,
                       .hint = self->analysis.best.move};
}

static const char *title(Screen *screen) { return ((ReviewScreen *)screen)->title; }

static bool is_offered(const ReviewScreen *self, int key) {
    if (key == 'r' || key == 'u') return self->lines.depth > (key == 'u');
    if (key == 's') return self->playouts.run_id != 0;
    return (key != 'i' && key != 'p' && key != 'w') || lines_can_move(&self->lines);
}

static const KeyHelp *keys(Screen *screen) {
    static const KeyHelp KEYS[] = {
        {"r", "return", "Return to the game, where the branch left it", 'r'},
        {"Left Right", "step", "Step back or on; also the wheel", 0},
        {"i", "hint", "Show the best move that the bot or the solver finds", 'i'},
        {"w", "what if", "Play out alternatives from here, and rank them", 'w'},
        {"s", "scores", "Show the last what-if's ranking", 's'},
        {"p", "bot", "Let the bot play the next move", 'p'},
        {"j", "jump", "Jump to a move by its number; or click it", 'j'},
        {"u", NULL, "Leave this branch for the one that it came from", 'u'},
        {"m", NULL, "Switch between moving both sides and having the bot reply", 'm'},
        {"Up Down", NULL, "Step by two plies", 0},
        {"PgUp PgDn", NULL, "Step by ten plies", 0},
        {"Home End", NULL, "Go to the start or the end", 0}};
    ReviewScreen *self = (ReviewScreen *)screen;
    if (!self->table) return self->keys;
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(KEYS); i++)
        if (is_offered(self, KEYS[i].key)) self->keys[count++] = KEYS[i];
    self->keys[count] = (KeyHelp){0};
    const TableView view = view_of(self);
    return game_table_keys(self->table, &view, self->keys);
}

static void draw(Screen *screen, Area area) {
    ReviewScreen *self = (ReviewScreen *)screen;
    const char *error = *self->failure.text ? self->failure.text : feed_error(self->feed);
    if (!self->table) {
        draw_message(area, error ? STYLE_BAD : STYLE_MUTED,
                     error ? "This game cannot be reviewed" : "Loading", error ? error : "");
        return;
    }
    const TableView view = view_of(self);
    review_panel_draw(game_table_draw(self->table, area, &view, REVIEW_PANEL_ROWS), &self->lines,
                      &self->analysis, &self->playouts);
}

static void go(ReviewScreen *self, int ply) {
    lines_go(&self->lines, ply);
    analysis_restart(&self->analysis, &self->lines);
}

/* Returns whether the other side is now to move. */
static bool play(ReviewScreen *self, Move move, ScoresheetNote note) {
    Lines *lines = &self->lines;
    Color mover = lines_rules(lines)->mover(&lines->position);
    bool has_passed = lines_play(lines, move, note);
    analysis_restart(&self->analysis, lines);
    if (has_passed)
        app_notice(self->screen.app, STYLE_ACCENT, "%s has no move, and passes",
                   letters_of_side(color_other(mover)));
    return !has_passed;
}

/* Returns whether the event was the table's. */
static bool obey(ReviewScreen *self, TableEvent event) {
    if (event.kind == TABLE_JUMP) go(self, event.ply_count);
    if (event.kind == TABLE_MOVE && play(self, event.move, (ScoresheetNote){0}) &&
        self->bot_replies)
        analysis_ask(&self->analysis, &self->lines, WISH_MOVE);
    return event.kind != TABLE_IGNORED;
}

static bool jump(Screen *screen, const char *answer, Error *err) {
    ReviewScreen *self = (ReviewScreen *)screen;
    int ply = 0;
    if (!review_read_place(lines_sheet(&self->lines), answer, &ply, err)) return false;
    go(self, ply);
    return true;
}

static bool take_games(Screen *screen, const char *answer, Error *err) {
    ReviewScreen *self = (ReviewScreen *)screen;
    WhatIfQuestion question = {.run_id = self->run_id, .game_number = self->game_number};
    if (*answer && (!text_to_integer(answer, &question.games) || question.games < 1 ||
                    question.games > PLAYOUTS_MAX))
        return error_input(err, "use a whole number from 1 to %d", PLAYOUTS_MAX);
    Buffer branch = {0};
    question.ply = alternatives_locate(&self->lines, &branch);
    if (branch.length) question.branch = buffer_text(&branch);
    if (self->alternatives.length) question.moves = buffer_text(&self->alternatives);
    playouts_start(&self->playouts, screen->app, &question);
    buffer_free(&branch);
    app_push_take(screen->app, ranking_screen_new(screen->app, &self->playouts));
    return true;
}

static bool take_alternatives(Screen *screen, const char *answer, Error *err) {
    ReviewScreen *self = (ReviewScreen *)screen;
    if (!alternatives_read(&self->lines, answer, &self->alternatives, err)) return false;
    app_prompt(screen->app, "How many games for each move?", "50", take_games);
    return true;
}

static void ask_what_if(ReviewScreen *self) {
    Move legal[MOVES_MAX];
    /* A move that the bot was about to make would change the position under the questions. */
    if (self->analysis.wish == WISH_MOVE) self->analysis.wish = WISH_HINT;
    char *question = memory_format(
        "What if: which moves, with commas between?\nEnter alone tries all %d.%s",
        lines_rules(&self->lines)->legal_moves(&self->lines.position, legal),
        playouts_are_busy(&self->playouts) ? "\nThis pauses the what-if that is playing." : "");
    app_prompt(self->screen.app, question, "", take_alternatives);
    free(question);
}

static void think(ReviewScreen *self, int key) {
    if (key == 'w' && lines_can_move(&self->lines))
        ask_what_if(self);
    else if (!analysis_ask(&self->analysis, &self->lines, key == 'i' ? WISH_HINT : WISH_MOVE))
        app_notice(self->screen.app, STYLE_WARNING, "The rules end the game here; step back first");
}

/* Where `letter` could also begin a move, as in qd4 or rd1, it has to be pressed twice. `before` is
 * the letter that was held until now. */
static bool hold(ReviewScreen *self, char letter, char before, const char *again) {
    const TableView view = view_of(self);
    bool is_held = letter != before && game_table_could_type(self->table, &view, letter);
    self->held_letter = is_held ? letter : '\0';
    if (is_held)
        app_notice(self->screen.app, STYLE_ACCENT, "%c again %s; or type the rest of a move",
                   letter, again);
    return is_held;
}

static bool defers_quit(Screen *screen) {
    ReviewScreen *self = (ReviewScreen *)screen;
    return self->table && hold(self, 'q', self->held_letter, "leaves");
}

static void leave_branch(ReviewScreen *self, int key) {
    if (!self->lines.depth) {
        app_notice(self->screen.app, STYLE_MUTED, "This is the game itself");
        return;
    }
    (key == 'r' ? lines_return_to_game : lines_leave_branch)(&self->lines);
    analysis_restart(&self->analysis, &self->lines);
}

static void press(Screen *screen, int key) {
    ReviewScreen *self = (ReviewScreen *)screen;
    if (!self->table) return;
    const TableView view = view_of(self);
    char held = self->held_letter;
    self->held_letter = 0;
    if (held && hand_follows_piece(key)) game_table_type(self->table, (char[]){held, '\0'});
    if (obey(self, game_table_key(self->table, &view, key))) return;
    if (key == 'r' && hold(self, 'r', held, "returns to the game")) return;
    int ply = self->lines.ply;
    switch (key) {
    case PRESS_LEFT: go(self, ply - 1); break;
    case PRESS_RIGHT: go(self, ply + 1); break;
    case PRESS_UP: go(self, ply - 2); break;
    case PRESS_DOWN: go(self, ply + 2); break;
    case PRESS_PAGE_UP: go(self, ply - PAGE_PLIES); break;
    case PRESS_PAGE_DOWN: go(self, ply + PAGE_PLIES); break;
    case PRESS_HOME: go(self, 0); break;
    case PRESS_END: go(self, GAME_PLIES_MAX); break;
    case 'j':
        app_prompt(screen->app, "Jump to move (12, 12... for its reply, or p23 for a ply)", "",
                   jump);
        break;
    case 'i':
    case 'p':
    case 'w': think(self, key); break;
    case 'r':
    case 'u': leave_branch(self, key); break;
    case 'm':
        self->bot_replies = !self->bot_replies;
        app_notice(screen->app, STYLE_ACCENT, "%s",
                   self->bot_replies ? "The bot replies to your moves" : "You move both sides");
        break;
    case 's':
        if (self->playouts.run_id)
            app_push_take(screen->app, ranking_screen_new(screen->app, &self->playouts));
        else
            app_notice(screen->app, STYLE_MUTED, "No what-if has been played; w starts one");
        break;
    default: break;
    }
}

static bool claims(Screen *screen, int key) {
    const ReviewScreen *self = (ReviewScreen *)screen;
    return self->table && game_table_claims(self->table, key);
}

static void use_mouse(Screen *screen, Mouse mouse) {
    ReviewScreen *self = (ReviewScreen *)screen;
    if (!self->table) return;
    const TableView view = view_of(self);
    self->held_letter = 0;
    if (!obey(self, game_table_mouse(self->table, &view, mouse)) && mouse.action != MOUSE_CLICK)
        go(self, self->lines.ply + (mouse.action == MOUSE_WHEEL_UP ? -1 : 1));
}

static void lay_table(ReviewScreen *self) {
    const json_t *document = feed_document(self->feed);
    if (!document || *self->failure.text || !lines_read(&self->lines, document, &self->failure))
        return;
    const Rules *rules = lines_rules(&self->lines);
    self->table = game_table_new(self->screen.app, rules, rules->first_color, ARROWS_STEP);
    analysis_open(&self->analysis, rules);
    go(self, self->first_ply < 0 ? GAME_PLIES_MAX : self->first_ply);
}

static void tick(Screen *screen, int64_t now_ms) {
    (void)now_ms;
    ReviewScreen *self = (ReviewScreen *)screen;
    if (!self->table) lay_table(self);
    playouts_tick(&self->playouts, screen->app);
    if (!self->table || analysis_collect(&self->analysis) != WISH_MOVE) return;
    const Choice best = self->analysis.best;
    if (!play(self, best.move,
              (ScoresheetNote){.thought = best.thought, .time_us = best.time_us}) &&
        self->bot_replies)
        analysis_ask(&self->analysis, &self->lines, WISH_MOVE);
}

static void leave(Screen *screen) { app_leave(screen->app); }

static bool may_leave(Screen *screen) {
    Playouts *playouts = &((ReviewScreen *)screen)->playouts;
    playouts_tick(playouts, screen->app);
    if (!playouts_are_busy(playouts)) return true;
    app_confirm(screen->app, "Leave, and pause the what-if?",
                "Its games are kept, and `arbiter resume` plays the rest.", "Leave", leave);
    return false;
}

static void release(Screen *screen) {
    ReviewScreen *self = (ReviewScreen *)screen;
    playouts_clear(&self->playouts);
    buffer_free(&self->alternatives);
    analysis_close(&self->analysis);
    game_table_free(self->table);
    lines_clear(&self->lines);
    feed_close(self->feed);
    free(self);
}

Screen *review_screen_new(App *app, int64_t run_id, int64_t game_number, int ply) {
    static const WaysOut WAYS_OUT = {"Leave; it asks first if a what-if is playing",
                                     "Leave at once, and pause whatever this command plays"};
    static const ScreenType TYPE = {.title = title,
                                    .keys = keys,
                                    .draw = draw,
                                    .key = press,
                                    .claims = claims,
                                    .defers_quit = defers_quit,
                                    .mouse = use_mouse,
                                    .tick = tick,
                                    .may_leave = may_leave,
                                    .ways_out = &WAYS_OUT,
                                    .free = release};
    ReviewScreen *self = memory_new(1, sizeof *self);
    self->screen = (Screen){&TYPE, app};
    self->run_id = run_id;
    self->game_number = game_number;
    self->first_ply = ply;
    snprintf(self->title, sizeof self->title, "Review of game %" PRId64, game_number);
    self->feed = game_feed_open(app, run_id, game_number);
    return &self->screen;
}
