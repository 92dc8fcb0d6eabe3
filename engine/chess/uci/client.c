#include "engine/chess/uci/client.h"

#include "engine/chess/coordinates.h"
#include "engine/chess/fen.h"
#include "engine/chess/uci/info.h"
#include "engine/chess/uci/options.h"
#include "engine/word.h"

enum {
    GO_LINE_MAX = 256,
    REQUEST_SIZE = 2 * POSITION_TEXT_SIZE + GAME_PLIES_MAX * sizeof "e7e8q" + GO_LINE_MAX,
};

typedef struct {
    Session session;
    /* The `position` line grows from turn to turn. Each `go` line is written behind it. */
    int ply_count;
    char *position_end;
    char request[REQUEST_SIZE];
} UciSession;

static void say(Session *session, const char *lines) {
    process_say(session->process, lines, strlen(lines));
}

static bool hear_offers(Session *session, UciOffers *offers, Buffer *name, Error *err) {
    for (const char *rest = NULL; (rest = process_next_line(session->process));) {
        Word first = word_take(&rest);
        if (word_is(first, "uciok")) return true;
        if (word_is(first, "option")) uci_offers_add(offers, rest);
        if (word_is(first, "id") && word_is(word_take(&rest), "name")) {
            Word all = word_take_until(&rest, NULL);
            name->length = 0;
            buffer_add(name, all.text, all.length);
        }
    }
    return error_failed(err, "\"uciok\"");
}

static bool greet(Session *session, const Rules *rules, const Settings *options, Buffer *name,
                  Error *err) {
    Position start;
    rules->start(&start);
    bool is_chess960 = board_view(&start)->variant == VARIANT_CHESS960;
    UciOffers offers = {0};
    Buffer commands = {0};
    say(session, "uci\n");
    bool greeted = hear_offers(session, &offers, name, err) &&
                   uci_offers_set(&offers, options, is_chess960, &commands, err);
    if (greeted && commands.length) say(session, buffer_text(&commands));
    buffer_free(&commands);
    uci_offers_free(&offers);
    return greeted;
}

static bool begin(Session *session, const Game *game, Error *err) {
    UciSession *uci = (UciSession *)session;
    char fen[POSITION_TEXT_SIZE];
    chess_format_engine_fen(board_view(&game->start), fen);
    uci->ply_count = 0;
    uci->position_end = strcmp(fen, FEN_START) == 0
                            ? stpcpy(uci->request, "position startpos")
                            : stpcpy(stpcpy(uci->request, "position fen "), fen);
    say(session, "ucinewgame\nisready\n");
    for (const char *rest = NULL; (rest = process_next_line(session->process));)
        if (word_is(word_take(&rest), "readyok")) return true;
    return error_failed(err, "\"readyok\"");
}

static void extend_position(UciSession *uci, const Game *game) {
    char *end = uci->position_end;
    for (; uci->ply_count < game->ply_count; uci->ply_count++) {
        end = stpcpy(end, uci->ply_count ? " " : " moves ");
        /* The board only tells it which game this is. */
        end += chess_format_coordinates(board_view(&game->start), game->moves[uci->ply_count], end);
    }
    uci->position_end = end;
}

/* Writes nothing for 0. */
static char *write_limit(char *out, const char *word, int64_t value) {
    if (value <= 0) return out;
    char digits[sizeof "9223372036854775807"] = "";
    char *first = digits + sizeof digits - 1;
    for (; value; value /= 10) *--first = (char)('0' + value % 10);
    return stpcpy(stpcpy(out, word), first);
}

static char *write_clocks(char *out, const Clock clocks[COLOR_COUNT], Color mover) {
    static const char *const TIMES[] = {" wtime ", " btime "};
    static const char *const INCREMENTS[] = {" winc ", " binc "};
    for (Color color = COLOR_WHITE; color < COLOR_COUNT; color++) {
        /* Engines take a time of 0 to mean that there is no clock. */
        int64_t remaining_ms = clocks[color].remaining_us / 1000;
        if (clocks[color].is_running)
            out = write_limit(out, TIMES[color], remaining_ms ? remaining_ms : 1);
    }
    for (Color color = COLOR_WHITE; color < COLOR_COUNT; color++)
        out = write_limit(out, INCREMENTS[color], clocks[color].increment_us / 1000);
    return write_limit(out, " movestogo ", clocks[mover].moves_to_go);
}

static char *write_go(char *out, const Turn *turn) {
    const Limits *limits = turn->limits;
    out = write_limit(stpcpy(out, "\ngo"), " nodes ", limits->nodes);
    out = write_limit(out, " depth ", limits->depth);
    out = write_limit(out, " movetime ", limits->movetime_ms);
    if (limits_have_tc(limits))
        out = write_clocks(out, turn->clocks, board_mover(board_view(&turn->game->position)));
    return stpcpy(out, "\n");
}

static bool read_move(const Board *board, Word word, Move *move, Error *err) {
    if (chess_parse_coordinates(board, word.text, word.length, move)) return true;
    if (!word.length) return error_failed(err, "it said \"bestmove\" without a move");
    char fen[POSITION_TEXT_SIZE];
    chess_format_fen(board, fen);
    return error_failed(err, "it played \"%s\", which is not a legal move in %s",
                        letters_quote(word.text, word.length).text, fen);
}

static bool choose(Session *session, const Turn *turn, Choice *choice, Error *err) {
    UciSession *uci = (UciSession *)session;
    extend_position(uci, turn->game);
    const char *end = write_go(uci->position_end, turn);
    process_say(session->process, uci->request, (size_t)(end - uci->request));
    UciInfo info = {0};
    for (const char *rest = NULL; (rest = process_next_line(session->process));) {
        Word first = word_take(&rest);
        if (word_is(first, "info")) uci_info_read(&info, rest);
        if (!word_is(first, "bestmove")) continue;
        choice->thought = info.thought;
        return read_move(board_view(&turn->game->position), word_take(&rest), &choice->move, err);
    }
    return error_failed(err, "\"bestmove\"");
}

const EngineProtocol UCI_PROTOCOL = {
    .name = "uci",
    .farewell = "quit\n",
    .session_size = sizeof(UciSession),
    .greet = greet,
    .begin = begin,
    .choose = choose,
};
