#include "engine/othello/gtp/server/server.h"

#include "base/memory.h"
#include "base/text.h"
#include "engine/othello/gtp/server/table.h"
#include "engine/players/gui_words.h"

enum { SECONDS_MAX = INT32_MAX };

typedef struct {
    const char *version;
    const Bot *bot;
    bool has_quit;
    Buffer reply;
    GtpTable table;
} Server;

/* Adds to the reply; or fails, and the error is the reply. */
typedef bool Handler(Server *server, Words *words, Error *err);

static bool take_color(Words *words, Color *color, Error *err) {
    bool is_black = words_accept(words, "black") || words_accept(words, "b");
    *color = is_black ? COLOR_BLACK : COLOR_WHITE;
    return is_black || words_accept(words, "white") || words_accept(words, "w") ||
           error_input(err, "syntax error: expected black or white");
}

/* GTP's are whole, but a fraction does no harm. */
static bool take_seconds(Words *words, int64_t *time_us, Error *err) {
    double seconds = 0;
    if (!text_to_real(words_take(words), &seconds) || seconds < 0 || seconds > SECONDS_MAX)
        return error_input(err, "syntax error: expected seconds, from 0 to %d", SECONDS_MAX);
    *time_us = (int64_t)(seconds * 1e6);
    return true;
}

static bool take_count(Words *words, int *count, Error *err) {
    int64_t number = 0;
    if (!text_to_integer(words_take(words), &number) || number < 0 || number >= INT32_MAX)
        return error_input(err, "syntax error: expected a whole number");
    *count = (int)number;
    return true;
}

static bool tell_version(Server *server, Words *words, Error *err) {
    (void)words, (void)err;
    buffer_add_format(&server->reply, "%s %s", server->version, server->bot->name);
    return true;
}

static bool end_session(Server *server, Words *words, Error *err) {
    (void)words, (void)err;
    server->has_quit = true;
    return true;
}

static bool set_game(Server *server, Words *words, Error *err) {
    (void)server;
    return words_accept(words, "Othello") || words_accept(words, "Reversi") ||
           error_input(err, "unsupported game");
}

static bool clear_board(Server *server, Words *words, Error *err) {
    (void)words;
    return gtp_table_clear(&server->table, err);
}

static bool set_size(Server *server, Words *words, Error *err) {
    int size = 0;
    return take_count(words, &size, err) && (size == 8 || error_input(err, "unacceptable size")) &&
           gtp_table_clear(&server->table, err);
}

static bool play(Server *server, Words *words, Error *err) {
    Color color = COLOR_BLACK;
    return take_color(words, &color, err) &&
           (words_are_left(words) || error_input(err, "syntax error: expected a move")) &&
           gtp_table_play(&server->table, color, words_take(words), err);
}

static bool generate(Server *server, Words *words, Error *err) {
    Color color = COLOR_BLACK;
    char move[MOVE_TEXT_SIZE];
    if (!take_color(words, &color, err) || !gtp_table_generate(&server->table, color, move, err))
        return false;
    buffer_add_text(&server->reply, move);
    return true;
}

static bool suggest(Server *server, Words *words, Error *err) {
    int move_count = server->table.move_count;
    return generate(server, words, err) &&
           (server->table.move_count == move_count || gtp_table_undo(&server->table, err));
}

static bool undo(Server *server, Words *words, Error *err) {
    (void)words;
    return gtp_table_undo(&server->table, err);
}

static bool show_board(Server *server, Words *words, Error *err) {
    (void)words, (void)err;
    gtp_table_show(&server->table, &server->reply);
    return true;
}

static bool tell_score(Server *server, Words *words, Error *err) {
    (void)words;
    return gtp_table_score(&server->table, &server->reply, err);
}

static bool set_time(Server *server, Words *words, Error *err) {
    int64_t main_us = 0, period_us = 0;
    int moves = 0;
    if (!take_seconds(words, &main_us, err) || !take_seconds(words, &period_us, err) ||
        !take_count(words, &moves, err))
        return false;
    for (int color = 0; color < COLOR_COUNT; color++)
        server->table.timers[color] = gtp_timer_start(main_us, period_us, moves);
    return true;
}

static bool set_time_left(Server *server, Words *words, Error *err) {
    Color color = COLOR_BLACK;
    if (!take_color(words, &color, err)) return false;
    GtpTimer timer = server->table.timers[color];
    if (!take_seconds(words, &timer.left_us, err) || !take_count(words, &timer.moves_left, err))
        return false;
    timer.is_set = true;
    server->table.timers[color] = timer;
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

static const GtpCommand *take_command(Words *words) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        if (words_accept(words, COMMANDS[i].name)) return &COMMANDS[i];
    return NULL;
}

static bool tell_whether_known(Server *server, Words *words, Error *err) {
    (void)err;
    buffer_add_text(&server->reply, take_command(words) ? "true" : "false");
    return true;
}

static bool list_commands(Server *server, Words *words, Error *err) {
    (void)words, (void)err;
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        buffer_add_format(&server->reply, "%s%s", i ? "\n" : "", COMMANDS[i].name);
    return true;
}

static bool carry_out(Server *server, Words *words, Error *err) {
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
    Words words = words_of_line(line);
    if (!words_are_left(&words)) return;
    const char *id = words.word[strspn(words.word, "0123456789")] ? "" : words_take(&words);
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
    GtpTable *table = &server->table;
    table->player = options->bot->open();
    table->limits = options->limits;
    table->seed = (uint64_t)options->seed;

    Buffer line = {0};
    bool ready = gtp_table_clear(table, err);
    while (ready && !server->has_quit && !ferror(out) && words_read_line(in, GTP_LINE_MAX, &line))
        answer(server, &line, out);
    buffer_free(&line);
    buffer_free(&server->reply);
    table->player->close(table->player);
    free(server);
    return ready;
}
