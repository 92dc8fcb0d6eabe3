#include "engine/chess/uci/server/go.h"

#include "base/bounds.h"
#include "base/text.h"
#include "base/time.h"
#include "engine/chess/coordinates.h"

enum { WTIME, BTIME, WINC, BINC, MOVESTOGO, MOVETIME, DEPTH, NODES, MATE, NUMBER_COUNT };
enum { ABSENT = -1, MOVES_TO_GO_MAX = 1000 };

static const char *const NAMES[] = {"wtime",    "btime", "winc",  "binc", "movestogo",
                                    "movetime", "depth", "nodes", "mate", NULL};

/* The overhead takes half at most, or a short time would leave nothing. */
static int64_t usable_ms(int64_t given_ms, int64_t overhead_ms) {
    given_ms = clamp_to(given_ms, 1, DURATION_MAX_MS);
    return given_ms - clamp_to(overhead_ms, 0, given_ms / 2);
}

static void set_limits(const int64_t numbers[NUMBER_COUNT], Color mover, int64_t overhead_ms,
                       Go *go) {
    Limits *limits = &go->limits;
    int64_t time_ms = numbers[mover == COLOR_WHITE ? WTIME : BTIME];
    if (time_ms != ABSENT) {
        limits->tc =
            (TimeControl){.moves = (int)clamp_to(numbers[MOVESTOGO], 0, MOVES_TO_GO_MAX),
                          .base_ms = usable_ms(time_ms, overhead_ms),
                          .increment_ms = clamp_to(numbers[mover == COLOR_WHITE ? WINC : BINC], 0,
                                                   DURATION_MAX_MS)};
        go->clocks[mover] = (Clock){limits->tc.base_ms * 1000, limits->tc.increment_ms * 1000,
                                    limits->tc.moves, true};
    }
    if (numbers[MOVETIME] != ABSENT)
        limits->movetime_ms = usable_ms(numbers[MOVETIME], overhead_ms);
    if (numbers[NODES] != ABSENT) limits->nodes = clamp_to(numbers[NODES], 1, INT64_MAX);
    if (numbers[DEPTH] != ABSENT)
        limits->depth = (int)clamp_to(numbers[DEPTH], 1, LIMITS_DEPTH_MAX);
    else if (numbers[MATE] != ABSENT) /* Twice its plies, since reductions can hide a mate. */
        limits->depth = 4 * (int)clamp_to(numbers[MATE], 1, LIMITS_DEPTH_MAX / 4);
    else if (go->hold == HOLD_FOR_STOP)
        limits->depth = LIMITS_DEPTH_MAX;
}

static void add_move(Go *go, Move move) {
    for (int i = 0; i < go->move_count; i++)
        if (go->moves[i] == move) return;
    go->moves[go->move_count++] = move;
}

bool uci_go_read(GuiWords *words, const Board *board, int64_t overhead_ms, Go *go, Error *err) {
    *go = (Go){0};
    int64_t numbers[NUMBER_COUNT];
    for (int i = 0; i < NUMBER_COUNT; i++) numbers[i] = ABSENT;
    bool sound = true, takes_moves = false;
    while (gui_words_are_left(words)) {
        const char *word = gui_words_take(words);
        int index = text_index(word, NAMES);
        int64_t number = 0;
        Move move = MOVE_NONE;
        if (index >= 0 && text_to_integer(words->word, &number)) {
            /* GUIs that forgive an overrun send a negative time. */
            numbers[index] = clamp_to(number, 0, INT64_MAX);
            gui_words_take(words);
        } else if (strcmp(word, "infinite") == 0) {
            go->hold = HOLD_FOR_STOP;
        } else if (strcmp(word, "ponder") == 0) {
            if (go->hold == HOLD_NONE) go->hold = HOLD_FOR_PONDERHIT;
        } else if (strcmp(word, "searchmoves") == 0) {
            takes_moves = true;
        } else if (takes_moves && chess_parse_coordinates(board, word, strlen(word), &move)) {
            add_move(go, move);
        } else if (sound) {
            sound = error_input(err, "go: \"%.40s\" ignored: %s", word,
                                index >= 0
                                    ? "it needs a whole number"
                                    : "it is neither a limit nor a legal move after searchmoves");
        }
    }
    set_limits(numbers, board_mover(board), overhead_ms, go);
    return sound;
}
