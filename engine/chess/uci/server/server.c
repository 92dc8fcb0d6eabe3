#include "engine/chess/uci/server/server.h"

#include "base/memory.h"
#include "base/text.h"
#include "engine/chess/uci/server/position.h"
#include "engine/chess/uci/server/thinker.h"

/* Only `go` waits for a search, which works on its own copy of all this. */
typedef struct {
    FILE *out;
    const char *version;
    UciOptions defaults, options;
    Thinker *thinker;
    bool has_quit;
    Game game;
} Server;

/* On false, an ERROR_INPUT is for the GUI and any other error ends the server. */
typedef bool Handler(Server *server, GuiWords *words, Error *err);

static void complain(Server *server, const Error *err) {
    char *text = text_printable(err->text);
    fprintf(server->out, "info string %s\n", text);
    free(text);
}

static bool introduce(Server *server, GuiWords *words, Error *err) {
    (void)words, (void)err;
    flockfile(server->out);
    fprintf(server->out, "id name Arbiter %s %s\nid author the Arbiter project\n", server->version,
            server->options.bot->name);
    uci_options_describe(&server->defaults, server->out);
    fputs("uciok\n", server->out);
    funlockfile(server->out);
    return true;
}

static bool say_ready(Server *server, GuiWords *words, Error *err) {
    (void)words, (void)err;
    fputs("readyok\n", server->out);
    return true;
}

static bool set_option(Server *server, GuiWords *words, Error *err) {
    return uci_options_set(words, &server->options, err);
}

static bool set_position(Server *server, GuiWords *words, Error *err) {
    return uci_position_read(words, server->options.rules, &server->game, err);
}

static bool begin_game(Server *server, GuiWords *words, Error *err) {
    (void)words, (void)err;
    thinker_forget(server->thinker);
    return true;
}

static bool start_search(Server *server, GuiWords *words, Error *err) {
    const Game *game = &server->game;
    const Board *board = board_view(&game->position);
    Go go;
    if (!uci_go_read(words, board, server->options.overhead_ms, &go, err)) complain(server, err);
    /* Tied to the position, so that a game goes the same way whatever was played before it. */
    Rng rng = rng_stream((uint64_t)server->options.seed, RNG_PLAY, board->key + board->move_number);
    return thinker_start(server->thinker, server->options.bot, game, &go, rng, err);
}

static bool stop_search(Server *server, GuiWords *words, Error *err) {
    (void)words, (void)err;
    thinker_stop(server->thinker);
    return true;
}

static bool confirm_ponder(Server *server, GuiWords *words, Error *err) {
    (void)words, (void)err;
    thinker_ponderhit(server->thinker);
    return true;
}

static bool quit(Server *server, GuiWords *words, Error *err) {
    server->has_quit = true;
    return stop_search(server, words, err);
}

static const struct {
    const char *name;
    Handler *handle; /* NULL where there is nothing to do. */
} COMMANDS[] = {
    {"uci", introduce},
    {"isready", say_ready},
    {"setoption", set_option},
    {"ucinewgame", begin_game},
    {"position", set_position},
    {"go", start_search},
    {"stop", stop_search},
    {"ponderhit", confirm_ponder},
    {"quit", quit},
    {"debug", NULL},
    {"register", NULL},
};

/* The protocol has an engine pass over words until it knows one. */
static bool obey(Server *server, Buffer *line, Error *err) {
    if (line->length > UCI_LINE_MAX)
        return error_input(err, "a line of over %d MiB was ignored", UCI_LINE_MAX >> 20);
    GuiWords words = gui_words_of_line(line);
    const char *first = words.word;
    for (; gui_words_are_left(&words); gui_words_take(&words))
        for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
            if (gui_words_accept(&words, COMMANDS[i].name))
                return !COMMANDS[i].handle || COMMANDS[i].handle(server, &words, err);
    return !*first || error_input(err, "unknown command \"%.40s\"", first);
}

bool uci_serve(FILE *in, FILE *out, const char *version, UciOptions defaults, Error *err) {
    Server *server = memory_new(1, sizeof *server);
    server->out = out;
    server->version = version;
    server->options = server->defaults = defaults;
    server->thinker = thinker_new(out);
    Position start;
    defaults.rules->start(&start);
    game_begin(&server->game, defaults.rules, &start);

    Buffer line = {0};
    bool sound = true;
    while (sound && !server->has_quit && !ferror(out) &&
           gui_words_read_line(in, UCI_LINE_MAX, &line)) {
        if (!obey(server, &line, err)) {
            complain(server, err);
            sound = err->kind == ERROR_INPUT;
        }
        fflush(out);
    }
    if (ferror(out)) thinker_stop(server->thinker);
    buffer_free(&line);
    thinker_free(server->thinker);
    free(server);
    return sound;
}
