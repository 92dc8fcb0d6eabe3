#include "base/interrupt.h"
#include "base/table.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/play_terms.h"
#include "dashboards/terminal/console.h"
#include "dashboards/terminal/play/opponent.h"
#include "dashboards/terminal/play/play_screen.h"
#include "jobs/job.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { PAUSE_MS = 400 };

static void add_row(Table *table, const Saves *saves, SaveEntry entry) {
    char when[32] = "";
    struct tm local;
    if (localtime_r(&(time_t){entry.written_unix_ns / 1000000000}, &local))
        strftime(when, sizeof when, "%F %R", &local);
    Sitting sitting;
    Error err = {0};
    bool is_sound = saves_read(saves, entry.number, &sitting, &err);
    table_add_format(table, "%d", entry.number);
    table_add_cell(table, when);
    for (Color color = 0; color < COLOR_COUNT; color++)
        table_add_cell(table, is_sound ? sitting_name(&sitting, color) : "");
    table_add_format(table, "%d", is_sound ? sitting.sheet->game.ply_count : 0);
    table_add_cell(table, !is_sound                   ? err.text
                          : sitting_is_over(&sitting) ? "finished, and not stored yet"
                          : sitting.coach             ? coach_title(sitting.coach)
                                                      : "");
    sitting_clear(&sitting);
}

static bool list_saves(const Saves *saves) {
    static const char *const HEADINGS[] = {"number", "saved", "white", "black", "plies", "note"};
    Table *table = table_new();
    for (size_t i = 0; i < COUNT_OF(HEADINGS); i++)
        table_add_column(table, HEADINGS[i], ALIGN_LEFT);
    size_t count = 0;
    SaveEntry *entries = saves_list(saves, &count);
    for (size_t i = 0; i < count; i++) add_row(table, saves, entries[i]);
    Buffer text = {0};
    table_write(table, &text);
    fputs(count ? buffer_text(&text) : "No game is saved.\n", stdout);
    buffer_free(&text);
    free(entries);
    table_free(table);
    return true;
}

/* What is saved, apart from finished games. */
typedef struct {
    int idle_count; /* Not being played in another terminal. */
    int chosen;     /* The one that was asked for, else the last written of those; or 0. */
} SavedGames;

/* Finished games go to the queue, oldest first. */
static SavedGames sort_saves(Saves *saves, StoreQueue *queue, int64_t wanted) {
    SavedGames saved = {0};
    size_t count = 0;
    SaveEntry *entries = saves_list(saves, &count);
    while (count--) {
        int number = entries[count].number;
        Sitting sitting = {0};
        bool is_idle = saves_hold(saves, number);
        if (is_idle && saves_read(saves, number, &sitting, &(Error){0}) &&
            sitting_is_over(&sitting)) {
            store_queue_add(queue, &sitting, number);
        } else {
            saves_let_go(saves, number);
            saved.idle_count += is_idle;
            if (wanted ? number == wanted : is_idle) saved.chosen = number;
        }
        sitting_clear(&sitting);
    }
    free(entries);
    return saved;
}

static bool resume(const Arguments *arguments, int number, Contest *contest, Error *err) {
    const char *game = arguments_operand(arguments, 0);
    if (!number)
        return error_input(
            err, "there is no such game to resume; `arbiter play %s --saved` lists them", game);
    if (!saves_hold(contest->saves, number))
        return error_input(
            err, "saved game %d is being played in another terminal; leave it there first", number);
    contest->number = number;
    return saves_read(contest->saves, number, &contest->sitting, err) &&
           (!sitting_is_over(&contest->sitting) ||
            error_input(err, "saved game %d has just been finished in another terminal", number)) &&
           play_terms_amend(arguments, &contest->sitting.terms, err);
}

static bool begin(const Arguments *arguments, Sitting *sitting, Error *err) {
    int64_t seed = (int64_t)(rng_unpredictable() & JOB_SEED_MAX);
    return arguments_integer(arguments, "seed", 0, JOB_SEED_MAX, &seed, err) &&
           play_terms_read(arguments, &sitting->terms, err) &&
           sitting_begin(sitting, (uint64_t)seed, err);
}

static bool try_opponent(const Contest *contest, Error *err) {
    const Game *game = &contest->sitting.sheet->game;
    if (opponent_try(&contest->sitting.terms.opponent, game->rules, &game->start, err)) return true;
    if (contest->number)
        error_set(err, err->kind,
                  "%s\nthe game is still saved; --engine or --opponent replaces the engine",
                  err->text);
    return false;
}

static bool show(const char *db_url, Contest *contest, int saved_count, Error *err) {
    interrupt_catch();
    App *app = app_open(db_url, STDOUT_FILENO, err);
    if (!app) return false;
    contest_open(contest);
    app_push_take(app, play_screen_new(app, contest));
    if (saved_count && !contest->number)
        app_notice(app, STYLE_ACCENT, "This is a new game. %d saved: arbiter play %s --resume",
                   saved_count, contest->sitting.terms.rules->name);
    bool was_left = app_run_take(app, err);
    contest_close(contest);
    return was_left;
}

static bool read_number(const Arguments *arguments, int64_t *number, Error *err) {
    const char *text = arguments_operand(arguments, 1);
    return !text ||
           (arguments_has(arguments, "resume") && text_to_integer(text, number) && *number > 0) ||
           error_input(err,
                       "\"%.60s\" is not expected; only a saved game's number may follow "
                       "GAME, with --resume",
                       text);
}

static bool sit_down(const Arguments *arguments, const Rules *rules, Saves *saves, Error *err) {
    const char *db_url = arguments_value(arguments, "db");
    Contest contest = {.sitting.terms.rules = rules, .saves = saves, .pause_ms = PAUSE_MS};
    int64_t wanted = 0;
    if (!read_number(arguments, &wanted, err) ||
        !arguments_duration(arguments, "pause", &contest.pause_ms, err))
        return false;
    contest.queue = store_queue_open(db_url, saves);
    SavedGames saved = sort_saves(saves, contest.queue, wanted);
    bool played =
        (arguments_has(arguments, "resume") ? resume(arguments, saved.chosen, &contest, err)
                                            : begin(arguments, &contest.sitting, err)) &&
        try_opponent(&contest, err) && console_check(STDOUT_FILENO, err) &&
        show(db_url, &contest, saved.idle_count, err);
    sitting_clear(&contest.sitting);
    store_queue_close(contest.queue);
    return played;
}

static bool play(const Arguments *arguments, Error *err) {
    const Rules *rules = rules_find(arguments_operand(arguments, 0), err);
    Saves *saves = rules ? saves_open(rules, err) : NULL;
    bool done =
        saves && (arguments_has(arguments, "saved") ? list_saves(saves)
                                                    : sit_down(arguments, rules, saves, err));
    saves_close(saves);
    return done;
}

const Command COMMAND_PLAY = {
    .name = "play",
    .operands = "GAME [NUMBER]",
    .operands_min = 1,
    .operands_max = 2,
    .summary = "Play a bot, an engine or a friend, or drill a repertoire",
    .details = "GAME is chess, chess960 or othello. Move by typing, with the cursor or with the\n"
               "mouse; ? shows the keys. A finished game is stored in a run of kind play.",
    .example = "arbiter play othello --opponent hard\n"
               "arbiter play chess --color black --opponent '{command: stockfish, depth: 5}'\n"
               "arbiter play chess --tree italian-game --mode hybrid\n"
               "arbiter play chess --resume",
    .options =
        (const Option[]){
            {"opponent", "PLAYER", "a bot, a player as in a job, or person; default: medium", 0},
            {"engine", "CMD", "an outside engine, at a second a move or at its own level", 0},
            {"engines", "FILE", "a catalogue, for --opponent '{engine: NAME}'", 0},
            {"color", "C", "yours: white, black or random", 0},
            {"position", "P", "where to start, as the game writes it", 0},
            {"name", "NAME", "yours, and again for a second person's; default: $USER", 0},
            {"seed", "N", "what colours and the bot's variety come from; default: drawn", 0},
            {"pause", "T", "the least time before a reply; default: 400ms", 0},
            {"resume", NULL, "go on with the last saved game, or with NUMBER", 0},
            {"saved", NULL, "list the saved games", 0},
            {"tree", "T", "drill this opening tree: a shipped name or a file", 0},
            {"mode", "M", "never-deviate, hybrid or specific-defense; default: the last used", 0},
            {"defense", "D", "the defense to meet, in specific-defense", 0},
            {"probability", "P", "of a deviation at each move, in hybrid", 0},
            OPTION_DB,
            {0},
        },
    .run = play,
};
