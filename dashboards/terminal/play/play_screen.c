#include "dashboards/terminal/play/play_screen.h"

#include "base/memory.h"
#include "dashboards/terminal/play/bulletin.h"
#include "dashboards/terminal/play/question.h"
#include "dashboards/terminal/review/review_screen.h"
#include "dashboards/terminal/table/table.h"

#include <stdio.h>
#include <string.h>

enum {
    COACH_KEYS_MAX = 4,
    KEYS_MAX = 8 + COACH_KEYS_MAX,
    LINE_SIZE = 512,
    DOT_MS = 300,
    DOTS_MAX = 3
};

enum { KEY_LEAVE = 'q' };

typedef struct {
    Screen screen;
    Contest *contest;
    GameTable *table;
    int64_t seen_changes, now_ms;
    int plies_back; /* How far before the present the board is shown. */
    Question question;
    char letters[4]; /* The key that raised the question, and those that have followed it. */
    char title[LINE_SIZE], status[LINE_SIZE];
    KeyHelp keys[KEYS_MAX];
} PlayScreen;

static const KeyHelp UNDO = {"u", "undo", "Take back your last move, and the reply", 'u'},
                     HINT = {"i", "hint", "Show a good move", 'i'},
                     RESIGN = {"r", "resign", "Give the game up", 'r'},
                     RETRY = {"y", "ask again", "Ask the engine for its move again", 'y'},
                     REVIEW = {"w", "review", "Step through the game, and try other moves", 'w'},
                     AGAIN = {"p", "new game", "Play a new game on the same terms", 'p'},
                     LOOK_BACK = {"PgUp PgDn", NULL, "Look at earlier and later positions", 0},
                     ENDS = {"Home End", NULL, "Look at the first position, or the present", 0};

static bool coach_has_keys(const PlayScreen *play) {
    const Sitting *sitting = &play->contest->sitting;
    return sitting->coach && !sitting_is_over(sitting) && coach_is_asking(sitting->coach);
}

static const StoreStatus *storing_of(const Contest *contest) {
    return sitting_is_over(&contest->sitting)
               ? store_queue_status(contest->queue, contest->sitting.id)
               : NULL;
}

static const char *title(Screen *screen) {
    PlayScreen *play = (PlayScreen *)screen;
    const Sitting *sitting = &play->contest->sitting;
    if (sitting->coach) return coach_title(sitting->coach);
    snprintf(play->title, sizeof play->title, "Playing %s against %s", sitting->terms.rules->name,
             sitting->terms.opponent.name);
    return play->title;
}

static const char *status_of(PlayScreen *play) {
    const Contest *contest = play->contest;
    const char *opponent = contest->sitting.terms.opponent.name;
    int dots = (int)(play->now_ms / DOT_MS % DOTS_MAX) + 1;
    if (play->plies_back) return "Looking back; End returns";
    if (contest->engine_failure)
        snprintf(play->status, sizeof play->status, "%s has failed", opponent);
    else if (contest_awaits_machine(contest))
        snprintf(play->status, sizeof play->status, "%s is thinking%.*s", opponent, dots, "...");
    else if (mind_is_busy(contest->adviser))
        snprintf(play->status, sizeof play->status, "Looking for a hint%.*s", dots, "...");
    else
        return NULL;
    return play->status;
}

static TableView view_of(PlayScreen *play) {
    const Contest *contest = play->contest;
    const Sitting *sitting = &contest->sitting;
    if (play->seen_changes != contest->changes) play->plies_back = 0;
    play->seen_changes = contest->changes;
    return (TableView){
        .sheet = sitting->sheet,
        .ply_count = sitting->sheet->game.ply_count - play->plies_back,
        .players = {sitting_name(sitting, COLOR_WHITE), sitting_name(sitting, COLOR_BLACK)},
        .takes_moves = !play->plies_back && contest_awaits_person(contest),
        .has_hint = !play->plies_back && contest->has_hint,
        .hint = contest->hint,
        .status = status_of(play)};
}

static const KeyHelp *keys(Screen *screen) {
    PlayScreen *play = (PlayScreen *)screen;
    const Contest *contest = play->contest;
    if (play->question) return question_keys(play->question);
    if (coach_has_keys(play)) return coach_keys(contest->sitting.coach);
    const KeyHelp *more = contest->sitting.coach ? coach_keys(contest->sitting.coach) : NULL;
    KeyHelp *key = play->keys;
    if (contest->engine_failure) *key++ = RETRY;
    if (sitting_is_over(&contest->sitting)) {
        *key++ = REVIEW;
    } else {
        *key++ = UNDO;
        *key++ = HINT;
        *key++ = RESIGN;
    }
    for (int i = 0; more && i < COACH_KEYS_MAX && more[i].label; i++) *key++ = more[i];
    *key++ = AGAIN;
    *key++ = LOOK_BACK;
    *key++ = ENDS;
    *key = (KeyHelp){0};
    const TableView view = view_of(play);
    return game_table_keys(play->table, &view, play->keys);
}

static int draw_panel(const Contest *contest, Area area) {
    const Bulletin bulletin = {.sitting = &contest->sitting,
                               .last = contest->last,
                               .engine_failure = contest->engine_failure,
                               .save_failure = contest->save_failure,
                               .storing = storing_of(contest)};
    int rows = bulletin_draw(&bulletin, area);
    if (!contest->sitting.coach) return rows;
    if (rows) rows++;
    area_cut_top(&area, rows);
    return rows + coach_draw(contest->sitting.coach, area);
}

static Color resigner(const Sitting *sitting) {
    return terms_have_machine(&sitting->terms) ? sitting->color : sitting_mover(sitting);
}

static void draw_question(const PlayScreen *play, Area area) {
    const Sitting *sitting = &play->contest->sitting;
    char detail[LINE_SIZE] = "It cannot be brought back.";
    if (play->question == QUESTION_SAVE)
        snprintf(detail, sizeof detail, "`arbiter play %s --resume` goes on with a saved game.",
                 sitting->terms.rules->name);
    if (play->question == QUESTION_RESIGN)
        snprintf(detail, sizeof detail, "The game will be stored as a win for %s.",
                 sitting_name(sitting, color_other(resigner(sitting))));
    question_draw(play->question, area, detail);
}

static void draw(Screen *screen, Area area) {
    PlayScreen *play = (PlayScreen *)screen;
    const TableView view = view_of(play);
    Area ruler = area_part(area, 0, 0, game_table_panel_width(area), 0);
    int rows = draw_panel(play->contest, ruler);
    draw_panel(play->contest, game_table_draw(play->table, area, &view, rows));
    if (play->question) draw_question(play, area);
}

static void lay_table(PlayScreen *play) {
    const Sitting *sitting = &play->contest->sitting;
    game_table_free(play->table);
    play->table =
        game_table_new(play->screen.app, sitting->terms.rules, sitting->color, ARROWS_MOVE_CURSOR);
}

static void play_again(PlayScreen *play) {
    Error err = {0};
    if (contest_play_again(play->contest, &err))
        lay_table(play);
    else
        app_notice(play->screen.app, STYLE_BAD, "No new game: %s", err.text);
}

static void ask(PlayScreen *play, Question question, int key) {
    play->question = question;
    snprintf(play->letters, sizeof play->letters, "%c", key);
}

/* Returns whether it may go ahead without a question. */
static bool begin_departure(PlayScreen *play, int key) {
    if (!contest_is_worth_saving(play->contest)) return true;
    ask(play, QUESTION_SAVE, key);
    return false;
}

static void depart(PlayScreen *play, bool keeps_game) {
    Contest *contest = play->contest;
    App *app = play->screen.app;
    if (!keeps_game)
        contest_discard(contest);
    else if (contest_save(contest))
        app_notice(app, STYLE_GOOD, "Saved: arbiter play %s --resume %d",
                   contest->sitting.terms.rules->name, contest->number);
    else
        return;
    if (*play->letters == KEY_LEAVE)
        app_leave(app);
    else
        play_again(play);
}

static void answer(PlayScreen *play, int key) {
    Question question = play->question;
    Reply reply = question_read(question, key);
    if (reply == REPLY_NONE) return;
    play->question = reply == REPLY_DISCARD ? QUESTION_DISCARD : QUESTION_NONE;
    if (reply == REPLY_DISCARD || reply == REPLY_MOVE) {
        size_t length = strlen(play->letters);
        snprintf(play->letters + length, sizeof play->letters - length, "%c", key);
    }
    if (reply == REPLY_MOVE && !coach_has_keys(play)) game_table_type(play->table, play->letters);
    if (reply != REPLY_YES) return;
    if (question == QUESTION_RESIGN)
        contest_resign(play->contest, resigner(&play->contest->sitting));
    else
        depart(play, question == QUESTION_SAVE);
}

static void press_in_game(PlayScreen *play, int key) {
    Contest *contest = play->contest;
    App *app = play->screen.app;
    if (key == UNDO.key && !contest_undo(contest))
        app_notice(app, STYLE_MUTED, "There is no move to take back");
    if (key == HINT.key && contest_awaits_person(contest)) {
        play->plies_back = 0;
        contest_ask_for_hint(contest);
    } else if (key == HINT.key) {
        app_notice(app, STYLE_MUTED, "Hints are for your own turn");
    }
    if (key == RESIGN.key) ask(play, QUESTION_RESIGN, key);
    if (key == RETRY.key) contest_retry(contest);
}

static void press_after_game(PlayScreen *play, int key) {
    const StoreStatus *storing = storing_of(play->contest);
    App *app = play->screen.app;
    if (key == UNDO.key)
        app_notice(app, STYLE_MUTED, "The result stands; w reviews the game, to try other moves");
    if (key != REVIEW.key) return;
    if (storing && storing->is_stored)
        app_push_take(
            app, review_screen_new(app, storing->receipt.run_id, storing->receipt.game_number, -1));
    else
        app_notice(app, STYLE_MUTED, "The game can be reviewed once it is stored");
}

static void look_back(PlayScreen *play, int key) {
    int ply_count = play->contest->sitting.sheet->game.ply_count;
    if (key == PRESS_PAGE_UP && play->plies_back < ply_count) play->plies_back++;
    if (key == PRESS_PAGE_DOWN && play->plies_back > 0) play->plies_back--;
    if (key == PRESS_HOME) play->plies_back = ply_count;
    if (key == PRESS_END) play->plies_back = 0;
}

/* Returns whether the input was the table's. */
static bool obey_table(PlayScreen *play, TableEvent event) {
    if (event.kind == TABLE_MOVE) contest_move(play->contest, event.move);
    if (event.kind == TABLE_JUMP)
        play->plies_back = play->contest->sitting.sheet->game.ply_count - event.ply_count;
    return event.kind != TABLE_IGNORED;
}

static void press(Screen *screen, int key) {
    PlayScreen *play = (PlayScreen *)screen;
    const TableView view = view_of(play);
    if (play->question) {
        answer(play, key);
    } else if (coach_has_keys(play)) {
        contest_answer_coach(play->contest, key);
    } else if (!obey_table(play, game_table_key(play->table, &view, key))) {
        look_back(play, key);
        if (play->contest->sitting.coach) coach_key(play->contest->sitting.coach, key);
        (sitting_is_over(&play->contest->sitting) ? press_after_game : press_in_game)(play, key);
        if (key == AGAIN.key && begin_departure(play, key)) play_again(play);
    }
}

static bool claims(Screen *screen, int key) {
    const PlayScreen *play = (PlayScreen *)screen;
    return play->question ? key == PRESS_ESCAPE : game_table_claims(play->table, key);
}

static void mouse(Screen *screen, Mouse event) {
    PlayScreen *play = (PlayScreen *)screen;
    const TableView view = view_of(play);
    if (!play->question) obey_table(play, game_table_mouse(play->table, &view, event));
}

/* While a question stands, the game stays as it was asked about. */
static void tick(Screen *screen, int64_t now_ms) {
    PlayScreen *play = (PlayScreen *)screen;
    play->now_ms = now_ms;
    if (!play->question) contest_tick(play->contest);
}

/* A second q leaves, with the game saved. */
static bool may_leave(Screen *screen) {
    PlayScreen *play = (PlayScreen *)screen;
    return (play->question && *play->letters == KEY_LEAVE) || begin_departure(play, KEY_LEAVE);
}

static void release(Screen *screen) {
    game_table_free(((PlayScreen *)screen)->table);
    free(screen);
}

static const WaysOut WAYS_OUT = {"Leave, after asking whether to save the game",
                                 "Leave at once, with the game saved"};

static const ScreenType PLAY_SCREEN = {.title = title,
                                       .keys = keys,
                                       .draw = draw,
                                       .key = press,
                                       .claims = claims,
                                       .mouse = mouse,
                                       .tick = tick,
                                       .may_leave = may_leave,
                                       .ways_out = &WAYS_OUT,
                                       .free = release};

Screen *play_screen_new(App *app, Contest *contest) {
    PlayScreen *play = memory_new(1, sizeof *play);
    play->screen = (Screen){&PLAY_SCREEN, app};
    play->contest = contest;
    lay_table(play);
    return &play->screen;
}
