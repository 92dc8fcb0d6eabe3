#include "engine/othello/gtp/server/server.h"

#include "base/memory.h"
#include "base/text.h"
#include "engine/othello/gtp/server/state.h"
#include "engine/players/gui_words.h"

enum { SECONDS_MAX = INT32_MAX };

typedef struct {
    const char *version;
    const Bot *bot;
    bool has_quit;
    Buffer reply;
    GtpState state;
} Server;

/* Adds to the reply; or fails, and the error is the reply. */
typedef bool Handler(Server *server, GuiWords *words, Error *err);

static bool take_color(GuiWords *words, Color *color, Error *err) {
    bool is_black = gui_words_accept(words, "black") || gui_words_accept(words, "b");
    *color = is_black ? COLOR_BLACK : COLOR_WHITE;
    return is_black || gui_words_accept(words, "white") || gui_words_accept(words, "w") ||
           error_input(err, "syntax error: expected black or white");
}

/* GTP's are whole, but a fraction does no harm. */
static bool take_seconds(GuiWords *words, int64_t *time_us, Error *err) {
    double seconds = 0;
    if (!text_to_real(gui_words_take(words), &seconds) || seconds < 0 || seconds > SECONDS_MAX)
        return error_input(err, "syntax error: expected seconds, from 0 to %d", SECONDS_MAX);
    *time_us = (int64_t)(seconds * 1e6);
    return true;
}

static bool take_count(GuiWords *words, int *count, Error *err) {
    int64_t number = 0;
    if (!text_to_integer(gui_words_take(words), &number) || number < 0 || number >= INT32_MAX)
        return error_input(err, "syntax error: expected a whole number");
    *count = (int)number;
    return true;
}

static bool tell_version(Server *server, GuiWords *words, Error *err) {
    (void)words, (void)err;
    buffer_add_format(&server->reply, "%s %s", server->version, server->bot->name);
    return true;
}

static bool end_session(Server *server, GuiWords *words, Error *err) {
    (void)words, (void)err;
    server->has_quit = true;
    return true;
}

static bool set_game(Server *server, GuiWords *words, Error *err) {
    (void)server;
    return gui_words_accept(words, "Othello") || gui_words_accept(words, "Reversi") ||
           error_input(err, "unsupported game");
}

static bool clear_board(Server *server, GuiWords *words, Error *err) {
    (void)words;
    return gtp_state_clear(&server->state, err);
}

static bool set_size(Server *server, GuiWords *words, Error *err) {
    int size = 0;
    return take_count(words, &size, err) && (size == 8 || error_input(err, "unacceptable size")) &&
           gtp_state_clear(&server->state, err);
}

static bool play(Server *server, GuiWords *words, Error *err) {
    Color color = COLOR_BLACK;
    return take_color(words, &color, err) &&
           (gui_words_are_left(words) || error_input(err, "syntax error: expected a move")) &&
           gtp_state_play(&server->state, color, gui_words_take(words), err);
}

static bool generate(Server *server, GuiWords *words, Error *err) {
    Color color = COLOR_BLACK;
    char move[MOVE_TEXT_SIZE];
    if (!take_color(words, &color, err) || !gtp_state_generate(&server->state, color, move, err))
        return false;
    buffer_add_text(&server->reply, move);
    return true;
}

static bool suggest(Server *server, GuiWords *words, Error *err) {
    int move_count = server->state.move_count;
    return generate(server, words, err) &&
           (server->state.move_count == move_count || gtp_state_undo(&server->state, err));
}

static bool undo(Server *server, GuiWords *words, Error *err) {
    (void)words;
    return gtp_state_undo(&server->state, err);
}

static bool show_board(Server *server, GuiWords *words, Error *err) {
    (void)words, (void)err;
    gtp_state_show(&server->state, &server->reply);
    return true;
}

static bool tell_score(Server *server, GuiWords *words, Error *err) {
    (void)words;
    return gtp_state_score(&server->state, &server->reply, err);
}

static bool set_time(Server *server, GuiWords *words, Error *err) {
    int64_t main_us = 0, period_us = 0;
    int moves = 0;
    if (!take_seconds(words, &main_us, err) || !take_seconds(words, &period_us, err) ||
        !take_count(words, &moves, err))
        return false;
    for (int color = 0; color < COLOR_COUNT; color++)
        server->state.timers[color] = gtp_timer_start(main_us, period_us, moves);
    return true;
}

static bool set_time_left(Server *server, GuiWords *words, Error *err) {
    Color color = COLOR_BLACK;
    if (!take_color(words, &color, err)) return false;
    GtpTimer timer = server->state.timers[color];
    if (!take_seconds(words, &timer.left_us, err) || !take_count(words, &timer.moves_left, err))
        return false;
    timer.is_set = true;
    server->state.timers[color] = timer;
    return true;
}

static Handler tell_whether_known, list_commands;

typedef struct {
    const char *name;
    Handler *handle;
    const char *reply; /* Where there is no handler. */
} GtpCommand;

static const GtpCommand COMMANDS[] = {
    {"protocol_version", NULL, "2"},
    {"name", NULL, "Arbiter"},
    {"version", tell_version, NULL},
    {"known_command", tell_whether_known, NULL},
    {"list_commands", list_commands, NULL},
    {"quit", end_session, NULL},
    {"list_games", NULL, "Othello"},
    {"set_game", set_game, NULL},
    {"boardsize", set_size, NULL},
    {"clear_board", clear_board, NULL},
    {"komi", NULL, ""},
    {"play", play, NULL},
    {"genmove", generate, NULL},
    {"reg_genmove", suggest, NULL},
    {"undo", undo, NULL},
    {"showboard", show_board, NULL},
    {"final_score", tell_score, NULL},
    {"time_settings", set_time, NULL},
    {"time_left", set_time_left, NULL},
};

static const GtpCommand *take_command(GuiWords *words) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        if (gui_words_accept(words, COMMANDS[i].name)) return &COMMANDS[i];
    return NULL;
}

static bool tell_whether_known(Server *server, GuiWords *words, Error *err) {
    (void)err;
    buffer_add_text(&server->reply, take_command(words) ? "true" : "false");
    return true;
}

static bool list_commands(Server *server, GuiWords *words, Error *err) {
    (void)words, (void)err;
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        buffer_add_format(&server->reply, "%s%s", i ? "\n" : "", COMMANDS[i].name);
    return true;
}

static bool carry_out(Server *server, GuiWords *words, Error *err) {
    const GtpCommand *command = take_command(words);
    if (!command) return error_input(err, "unknown command");
    if (command->handle) return command->handle(server, words, err);
    buffer_add_text(&server->reply, command->reply);
    return true;
}

/* The protocol drops comments, and all control characters but the tab. */
static void strip(Buffer *line) {
    size_t kept = 0;
    for (size_t i = 0; i < line->length && line->data[i] != '#'; i++) {
        char c = line->data[i];
        if (c == '\t' || ((unsigned char)c >= ' ' && c != '\x7F')) line->data[kept++] = c;
    }
    line->length = kept;
}

static void answer(Server *server, Buffer *line, FILE *out) {
    bool fits = line->length <= GTP_LINE_MAX;
    strip(line);
    GuiWords words = gui_words_of_line(line);
    if (!gui_words_are_left(&words)) return;
    const char *id = words.word[strspn(words.word, "0123456789")] ? "" : gui_words_take(&words);
    Error err;
    server->reply.length = 0;
    bool done = fits ? carry_out(server, &words, &err)
                     : error_input(&err, "a line may have %d bytes at most", GTP_LINE_MAX);
    fprintf(out, "%c%s %s\n\n", done ? '=' : '?', id,
            done ? buffer_text(&server->reply) : err.text);
    fflush(out);
}

bool gtp_serve(FILE *in, FILE *out, const char *version, const GtpOptions *options, Error *err) {
    Server *server = memory_new(1, sizeof *server);
    server->version = version;
    server->bot = options->bot;
    GtpState *state = &server->state;
    state->player = options->bot->open();
    state->limits = options->limits;
    state->seed = (uint64_t)options->seed;

    Buffer line = {0};
    bool ready = gtp_state_clear(state, err);
    while (ready && !server->has_quit && !ferror(out) &&
           gui_words_read_line(in, GTP_LINE_MAX, &line))
        answer(server, &line, out);
    buffer_free(&line);
    buffer_free(&server->reply);
    state->player->close(state->player);
    free(server);
    return ready;
}
