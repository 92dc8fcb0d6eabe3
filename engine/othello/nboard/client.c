#include "engine/othello/nboard/client.h"

#include "base/text.h"
#include "engine/othello/answer.h"
#include "engine/othello/formats/ggf_write.h"
#include "engine/othello/nboard/report.h"
#include "engine/othello/notation.h"

#include <inttypes.h>

enum {
    DEPTH_MAX = 60, /* To the end, from the start. */
    /* A game has under 128 plies, and each takes at most "move F5\n". */
    REQUEST_SIZE = 2048,
};

typedef struct {
    Session session;
    int depth;     /* That it was last set to. */
    bool has_game; /* It has been sent this one, */
    int ply_count; /* and so much of it. */
    unsigned pings;
    char request[REQUEST_SIZE];
} NboardSession;

/* The protocol has no search without a depth. */
static int depth_for(int limit) { return limit && limit < DEPTH_MAX ? limit : DEPTH_MAX; }

/* No command but `ping` is acknowledged, so one follows the others. `name` may be NULL. */
static bool send_and_wait(NboardSession *nboard, Buffer *lines, Buffer *name, Error *err) {
    Process *process = nboard->session.process;
    char number[sizeof "4294967295"];
    snprintf(number, sizeof number, "%u", ++nboard->pings % INT32_MAX);
    buffer_add_format(lines, "ping %s\n", number);
    process_say(process, lines->data, lines->length);
    for (const char *rest = NULL; (rest = process_next_line(process));) {
        Word first = word_take(&rest), second = word_take(&rest);
        if (word_is(first, "pong") && word_is(second, number)) return true;
        if (name && word_is(first, "set") && word_is(second, "myname")) {
            Word all = word_take_until(&rest, NULL);
            name->length = 0;
            buffer_add(name, all.text, all.length);
        }
    }
    return error_failed(err, "\"pong\"");
}

/* An engine lists no options, and ignores those that it does not know. */
static bool add_option(const Setting *option, Buffer *lines, Error *err) {
    if (strcmp(option->name, "depth") == 0 || strcmp(option->name, "game") == 0)
        return error_input(err, "\"%s\" is not an option; %s", option->name,
                           *option->name == 'd' ? "give it as the player's depth" : "remove it");
    double contempt = 0;
    if (option->untrusted &&
        !(strcmp(option->name, "contempt") == 0 && text_to_real(option->value, &contempt)))
        return error_input(err,
                           "a worker takes the option \"%s\" from a job only with --trust-jobs, "
                           "for it could name a file; or set it in the worker's catalogue",
                           option->name);
    buffer_add_format(lines, "set %s%s%s\n", option->name, *option->value ? " " : "",
                      option->value);
    return true;
}

static bool greet(Session *session, const Rules *rules, const Settings *options, Buffer *name,
                  Error *err) {
    (void)rules;
    NboardSession *nboard = (NboardSession *)session;
    nboard->depth = depth_for(session->first_depth);
    Buffer lines = {0};
    buffer_add_format(&lines, "nboard 2\nset depth %d\n", nboard->depth);
    bool greeted = true;
    for (size_t i = 0; greeted && i < options->count; i++)
        greeted = add_option(&options->items[i], &lines, err);
    greeted = greeted && send_and_wait(nboard, &lines, name, err);
    buffer_free(&lines);
    return greeted;
}

/* Over the session's own bytes, which it never outgrows. It is not to be freed. */
static Buffer new_request(NboardSession *nboard) {
    return (Buffer){nboard->request, 0, sizeof nboard->request};
}

static bool begin(Session *session, const Game *game, Error *err) {
    (void)game;
    NboardSession *nboard = (NboardSession *)session;
    nboard->has_game = false;
    Buffer lines = new_request(nboard);
    return send_and_wait(nboard, &lines, NULL, err);
}

/* The moves carry no times, so the clock that the game starts with is what is left now. */
static void add_clock(const Turn *turn, Buffer *lines) {
    const Limits *limits = turn->limits;
    int64_t left_ms = turn->clocks[othello_view(&turn->game->position)->mover].remaining_us / 1000;
    if (limits->movetime_ms && (!limits_have_tc(limits) || limits->movetime_ms < left_ms))
        left_ms = limits->movetime_ms;
    int64_t seconds = left_ms < 1000 ? 1 : left_ms / 1000; /* Zero could mean no clock. */
    buffer_add_format(lines, "TI[%" PRId64 ":%02d]", seconds / 60, (int)(seconds % 60));
}

static void add_game(const Turn *turn, Buffer *lines) {
    const Game *game = turn->game;
    buffer_add_text(lines, "set game " GGF_OPEN);
    if (limits_are_timed(turn->limits)) add_clock(turn, lines);
    ggf_add_board(lines, &game->start);
    Color mover = othello_view(&game->start)->mover;
    for (int ply = 0; ply < game->ply_count; ply++, mover = color_other(mover))
        ggf_add_move(lines, mover, game->moves[ply], "");
    buffer_add_text(lines, GGF_CLOSE "\n");
}

/* Its own among them: an engine plays no move until it is told to. */
static void add_moves(const Game *game, int first_ply, Buffer *lines) {
    for (int ply = first_ply; ply < game->ply_count; ply++) {
        char text[MOVE_TEXT_SIZE];
        othello_format_move(&game->start, game->moves[ply], text);
        buffer_add_format(lines, "move %c%c\n", letters_upper(text[0]), letters_upper(text[1]));
    }
}

static bool catch_up(NboardSession *nboard, const Turn *turn, Error *err) {
    Buffer lines = new_request(nboard);
    int depth = depth_for(turn->limits->depth);
    if (depth != nboard->depth) buffer_add_format(&lines, "set depth %d\n", depth);
    if (nboard->has_game && !limits_are_timed(turn->limits))
        add_moves(turn->game, nboard->ply_count, &lines);
    else
        add_game(turn, &lines);
    nboard->depth = depth;
    nboard->has_game = true;
    nboard->ply_count = turn->game->ply_count;
    return send_and_wait(nboard, &lines, NULL, err);
}

static bool choose(Session *session, const Turn *turn, Choice *choice, Error *err) {
    const Position *position = &turn->game->position;
    if (!catch_up((NboardSession *)session, turn, err)) return false;
    process_say(session->process, "go\n", strlen("go\n"));
    NboardReport report = {.empties = bitboard_count(discs_empty(othello_view(position)->discs))};
    Word move;
    for (const char *line = NULL; (line = process_next_line(session->process));)
        if (nboard_report_read(&report, line, &move, &choice->thought))
            return othello_read_answer(position, move, &choice->move, err);
    return error_failed(err, "\"===\"");
}

const EngineProtocol NBOARD_PROTOCOL = {
    .name = "nboard",
    .farewell = "quit\n",
    .session_size = sizeof(NboardSession),
    .lacks = LACKS_NODES,
    .greet = greet,
    .begin = begin,
    .choose = choose,
};
