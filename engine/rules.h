/* The one interface that every game wears. Nothing outside a game's folder asks which it is. */
#pragma once

#include "base/error.h"
#include "base/rng.h"
#include "engine/outcome.h"

#include <stddef.h>

enum {
    MOVES_MAX = 256,          /* Legal moves in one position. */
    MOVE_TEXT_SIZE = 16,      /* With the NUL. */
    POSITION_TEXT_SIZE = 128, /* With the NUL. */
};

/* Only its game knows what the bits mean. They travel between worker and broker but are never
 * stored, so a change to them needs a new protocol version and nothing more. */
typedef uint16_t Move;

/* Room for any game's position, which the game views through a `may_alias` type of its own. */
typedef struct {
    uint64_t words[20];
} Position;

typedef struct BoardLook BoardLook;
typedef struct Bot Bot;
typedef struct BookFormat BookFormat;
typedef struct TreeFormat TreeFormat;
typedef struct WeightedFormat WeightedFormat;
typedef struct EngineProtocol EngineProtocol;
typedef struct EndingSolver EndingSolver;

typedef struct Rules {
    const char *name;
    Color first_color;        /* What the first-listed player has in the odd game of a pair. */
    const Bot *bots;          /* Weakest first, ended by one without a name. */
    int bots_version;         /* Raised whenever a bot could choose another move than before. */
    int default_random_plies; /* For a job that names no openings. */

    const BoardLook *look;                  /* How it is drawn. */
    const BookFormat *const *book_formats;  /* NULL-terminated. */
    const TreeFormat *const *tree_formats;  /* NULL-terminated. */
    const WeightedFormat *weighted_format;  /* Or NULL. */
    const EngineProtocol *const *protocols; /* NULL-terminated. The first is the default. */
    const EndingSolver *solver;             /* Or NULL. A game that has one also has `next_word`. */

    /* The usual start position. */
    void (*start)(Position *position);
    /* One of the start positions, for a game that has several; else the usual one. */
    void (*draw_start)(Position *position, Rng *rng);

    /* The parsers read `length` bytes, which need no NUL and may hold anything. They take what
     * people write; the formatters give the one strict form, and return its length. */
    bool (*parse_position)(const char *text, size_t length, Position *position, Error *err);
    size_t (*format_position)(const Position *position, char out[POSITION_TEXT_SIZE]);
    bool (*parse_move)(const Position *position, const char *text, size_t length, Move *move,
                       Error *err);
    size_t (*format_move)(const Position *position, Move move, char out[MOVE_TEXT_SIZE]);
    /* Optional, for moves that are written without spaces. Takes the next from `*text`, passing
     * over move numbers, and gives its length; 0 at the end. */
    size_t (*next_word)(const char **text, const char **word);

    Color (*mover)(const Position *position);
    int (*move_number)(const Position *position);
    /* Whether the move that led here got the game on, so that draw adjudication counts afresh: in
     * chess, a capture or a pawn's move. */
    bool (*follows_progress)(const Position *position);
    /* Equal for positions that count as the same one. */
    uint64_t (*key)(const Position *position);

    /* In an order that is the same on every machine, for seeded choices depend on it. */
    int (*legal_moves)(const Position *position, Move out[MOVES_MAX]);
    /* Optional. A quicker way to the move that one call of rng_below picks from that list. */
    Move (*random_move)(const Position *position, Rng *rng);
    /* `move` must be legal. */
    void (*play)(Position *position, Move move);
    /* Optional. Whether the one legal move is a pass, and if so gives it. People may leave it out
     * of what they write, and the referee plays it without asking. */
    bool (*must_pass)(const Position *position, Move *pass);
    /* Optional. Whether every legal move comes to the same, so that there is nothing to decide: a
     * pass, or first moves that are mirror images. */
    bool (*is_forced)(const Position *position);
    /* For a move that cannot be trusted, whatever its bits. If it is legal, plays it, writes it as
     * format_move would and returns the length; else changes nothing and returns 0. */
    size_t (*replay)(Position *position, Move move, char out[MOVE_TEXT_SIZE]);

    /* Whether the rules end the game here. `keys[0..ply_count]` are the keys of the game's
     * positions, the last being that of `position`. */
    Outcome (*outcome)(const Position *position, const uint64_t *keys, int ply_count);
    /* Optional. `play`, `key` into `keys[ply_count]` and `outcome`, in one quicker call. */
    Outcome (*play_and_judge)(Position *position, Move move, uint64_t *keys, int ply_count);
    /* Optional, for a game that is won by counting them. */
    void (*count_discs)(const Position *position, int discs[COLOR_COUNT]);
    /* With it: by how much `color` won, or lost, a game that the rules ended with these discs. */
    int (*disc_lead)(const int discs[COLOR_COUNT], Color color);
    /* Whether `color` could still win; if not, the other's loss on time is a draw. */
    bool (*can_win)(const Position *position, Color color);
    /* Screens random openings: neither side is already lost. Cheap, and it never changes. */
    bool (*is_level)(const Position *position);
    /* Optional, for a game so narrow that independent draws would soon repeat. Gives a round's
     * random opening, `plies` moves from the usual start, after which the game goes on. */
    void (*deal_opening)(int plies, uint64_t seed, int64_t round, Move *moves);
    /* With it: for how many rounds they are all different; 0 if there is no such limit. */
    int64_t (*count_openings)(int plies);
    /* Optional. The name of the position's structure, such as "hanging-pawns", or "unknown". */
    const char *(*structure)(const Position *position);
    /* Optional. A sentence or two on what `side` should aim for, by the structure if it has one. */
    const char *(*plan)(const Position *position, Color side);

    /* The number of move sequences of length `depth`. */
    uint64_t (*perft)(const Position *position, int depth);
} Rules;

/* Every game, NULL-terminated. The first is the default. */
extern const Rules *const RULES[];

/* The game of that name, ready for use from any thread; or NULL and an error that lists them. */
const Rules *rules_find(const char *name, Error *err);

/* Whether the mover must pass, and the written move is something else; if so gives the pass. */
bool rules_pass_is_left_out(const Rules *rules, const Position *position, const char *text,
                            size_t length, Move *pass);

static inline bool rules_is_forced(const Rules *rules, const Position *position) {
    return rules->is_forced && rules->is_forced(position);
}

/* In a game that counts discs: the score of a finished position for `color`, in hundredths of a
 * disc as its players' scores are. The empty squares go to the winner. */
int32_t rules_final_score(const Rules *rules, const Position *position, Color color);
