#include "engine/othello/gtp/client.h"

#include "base/text.h"
#include "engine/othello/answer.h"
#include "engine/othello/notation.h"
#include "engine/word.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

enum { COMMAND_SIZE = 96 };

typedef struct {
    Session session;
    bool knows_time_settings;
    bool knows_time_left;
    bool expects_clock; /* Its last time_settings set one. */
    bool has_moved;     /* In this game. */
    int ply_count;      /* That it has on its board, */
    Position position;  /* and where they lead. */
} GtpSession;

typedef enum { REPLY_NONE, REPLY_DONE, REPLY_REFUSED } ReplyKind;

typedef struct {
    ReplyKind kind;
    Word text; /* The rest of its first line, valid until the next command. */
} Reply;

/* A banner's `=====` is no reply. */
static bool starts_reply(Word word) {
    return word.length && (*word.text == '=' || *word.text == '?') &&
           (word.length == 1 || !strchr("=?-", word.text[1]));
}

/* `line` ends in a line break. Nothing that is asked needs more than the first line of its reply;
 * the others are passed over before the next, like any chatter. */
static Reply exchange(Session *session, const char *line, Error *err) {
    process_say(session->process, line, strlen(line));
    for (const char *rest = NULL; (rest = process_next_line(session->process));) {
        Word first = word_take(&rest);
        if (!starts_reply(first)) continue;
        rest = first.text + 1 + strspn(first.text + 1, "0123456789");
        Reply reply = {*first.text == '=' ? REPLY_DONE : REPLY_REFUSED,
                       word_take_until(&rest, NULL)};
        if (reply.kind == REPLY_REFUSED)
            error_failed(err, "it refused \"%.*s\", saying \"%s\"", (int)strcspn(line, "\n"), line,
                         letters_quote(reply.text.text, reply.text.length).text);
        return reply;
    }
    error_failed(err, "\"=\" to \"%.*s\"", (int)strcspn(line, "\n"), line);
    return (Reply){REPLY_NONE, {"", 0}};
}

PRINTF_LIKE(3, 4) static Reply ask(Session *session, Error *err, const char *format, ...) {
    char line[COMMAND_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    return exchange(session, line, err);
}

static bool ask_whether_known(Session *session, const char *command, bool *known, Error *err) {
    Reply reply = ask(session, err, "known_command %s\n", command);
    *known = reply.kind == REPLY_DONE && text_spells(reply.text.text, reply.text.length, "true");
    return reply.kind != REPLY_NONE;
}

static bool add_to_name(Session *session, const char *line, Buffer *name, Error *err) {
    Reply reply = exchange(session, line, err);
    if (reply.kind == REPLY_DONE && reply.text.length) {
        if (name->length) buffer_add_char(name, ' ');
        buffer_add(name, reply.text.text, reply.text.length);
    }
    return reply.kind != REPLY_NONE;
}

/* An engine does not say what its commands do, so any of them might write a file. */
static bool set_option(Session *session, const Setting *option, Error *err) {
    if (option->untrusted)
        return error_input(err,
                           "the option \"%s\" would be a GTP command, which a worker takes from a "
                           "job only with --trust-jobs; or set it in the worker's catalogue",
                           option->name);
    Buffer line = {0};
    buffer_add_format(&line, "%s%s%s\n", option->name, *option->value ? " " : "", option->value);
    ReplyKind kind = exchange(session, buffer_text(&line), err).kind;
    buffer_free(&line);
    if (kind == REPLY_REFUSED)
        return error_input(err, "%s; each of its options must be a GTP command that it knows",
                           err->text);
    return kind == REPLY_DONE;
}

static bool greet(Session *session, const Rules *rules, const Settings *options, Buffer *name,
                  Error *err) {
    (void)rules;
    GtpSession *gtp = (GtpSession *)session;
    bool has_games = false;
    bool greeted =
        add_to_name(session, "name\n", name, err) && add_to_name(session, "version\n", name, err) &&
        ask_whether_known(session, "time_settings", &gtp->knows_time_settings, err) &&
        ask_whether_known(session, "time_left", &gtp->knows_time_left, err) &&
        ask_whether_known(session, "set_game", &has_games, err) &&
        (!has_games || exchange(session, "set_game Othello\n", err).kind == REPLY_DONE) &&
        exchange(session, "boardsize 8\n", err).kind == REPLY_DONE;
    for (size_t i = 0; greeted && i < options->count; i++)
        greeted = set_option(session, &options->items[i], err);
    return greeted;
}

static bool begin(Session *session, const Game *game, Error *err) {
    GtpSession *gtp = (GtpSession *)session;
    gtp->has_moved = false;
    gtp->ply_count = 0;
    gtp->position = game->start;
    return exchange(session, "clear_board\n", err).kind == REPLY_DONE;
}

static const char *mover_name(const GtpSession *gtp) {
    return COLOR_NAMES[othello_view(&gtp->position)->mover];
}

static void advance(GtpSession *gtp, const Rules *rules, Move move) {
    rules->play(&gtp->position, move);
    gtp->ply_count++;
}

static bool catch_up(GtpSession *gtp, const Game *game, Error *err) {
    while (gtp->ply_count < game->ply_count) {
        Move move = game->moves[gtp->ply_count];
        char square[MOVE_TEXT_SIZE];
        othello_format_move(&gtp->position, move, square);
        if (move != OTHELLO_PASS &&
            ask(&gtp->session, err, "play %s %s\n", mover_name(gtp), square).kind != REPLY_DONE)
            return false;
        advance(gtp, game->rules, move);
    }
    return true;
}

/* So much time for so many moves, or with 0 for the rest of the game. GTP counts whole seconds,
 * and has no increment: that shows in the next move's time. */
typedef struct {
    int64_t seconds;
    int moves;
} Period;

static Period period_of(const Limits *limits, int64_t clock_ms, int moves) {
    bool by_move =
        limits->movetime_ms && (!limits_have_tc(limits) || limits->movetime_ms < clock_ms);
    return by_move ? (Period){limits->movetime_ms / 1000, 1} : (Period){clock_ms / 1000, moves};
}

static Reply tell_control(GtpSession *gtp, const Limits *limits, Error *err) {
    gtp->expects_clock = limits_are_timed(limits);
    if (!gtp->expects_clock) return exchange(&gtp->session, "time_settings 0 1 0\n", err);
    Period period =
        period_of(limits, limits->tc.base_ms + limits->tc.increment_ms, limits->tc.moves);
    int64_t seconds = period.seconds ? period.seconds : 1; /* Zeros would mean no clock. */
    return period.moves
               ? ask(&gtp->session, err, "time_settings 0 %" PRId64 " %d\n", seconds, period.moves)
               : ask(&gtp->session, err, "time_settings %" PRId64 " 0 0\n", seconds);
}

/* An engine that will not hear of its clock is held to it all the same. */
static bool tell_time(GtpSession *gtp, const Turn *turn, Error *err) {
    const Limits *limits = turn->limits;
    bool timed = limits_are_timed(limits);
    if (!gtp->has_moved && gtp->knows_time_settings && (timed || gtp->expects_clock) &&
        tell_control(gtp, limits, err).kind == REPLY_NONE)
        return false;
    if (!timed || !gtp->knows_time_left) return true;
    const Clock *clock = &turn->clocks[othello_view(&gtp->position)->mover];
    Period left = period_of(limits, clock->remaining_us / 1000, clock->moves_to_go);
    return ask(&gtp->session, err, "time_left %s %" PRId64 " %d\n", mover_name(gtp), left.seconds,
               left.moves)
               .kind != REPLY_NONE;
}

static bool choose(Session *session, const Turn *turn, Choice *choice, Error *err) {
    GtpSession *gtp = (GtpSession *)session;
    const Game *game = turn->game;
    if (!catch_up(gtp, game, err) || !tell_time(gtp, turn, err)) return false;
    gtp->has_moved = true;
    Reply reply = ask(session, err, "genmove %s\n", mover_name(gtp));
    if (reply.kind != REPLY_DONE) return false;
    const char *rest = reply.text.text;
    Word answer = word_take(&rest);
    if (text_spells(answer.text, answer.length, "resign")) {
        choice->resigns = true;
        return true;
    }
    if (!othello_read_answer(&game->position, answer, &choice->move, err)) return false;
    advance(gtp, game->rules, choice->move);
    return true;
}

const EngineProtocol GTP_PROTOCOL = {
    .name = "gtp",
    .farewell = "quit\n",
    .session_size = sizeof(GtpSession),
    .lacks = LACKS_DEPTH | LACKS_NODES | LACKS_SET_UP | LACKS_SCORES,
    .has_own_level = true,
    .greet = greet,
    .begin = begin,
    .choose = choose,
};
