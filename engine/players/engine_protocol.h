/* A language in which outside engines are spoken to. A game lists its own in its Rules. A protocol
 * knows only the words: starting, deadlines, logs and faults are the same for all. */
#pragma once

#include "engine/openings/book.h"
#include "engine/players/outside/process.h"

/* The first member of what a protocol remembers of its talk with one process. */
typedef struct {
    Process *process;
    int first_depth; /* The limit of the player that it was opened for, or 0. */
} Session;

/* What a protocol may have no words for. */
enum { LACKS_DEPTH = 1, LACKS_NODES = 2, LACKS_SET_UP = 4, LACKS_SCORES = 8 };

/* A step returns false if the process is no longer well, and `err` then names what was awaited
 * (`"uciok"`); or if the answer will not do, and `err` then says why (`it has no option "X"`). */
struct EngineProtocol {
    const char *name;     /* As a job spells it. */
    const char *farewell; /* The lines that make it quit. */
    size_t session_size;  /* So many bytes are allocated and zeroed for each process. */
    unsigned lacks;
    bool has_own_level; /* Its engines end a search by themselves, and so need no limit. */

    /* Once for each process: learns what it calls itself, in any bytes, and sets its options. */
    bool (*greet)(Session *session, const Rules *rules, const Settings *options, Buffer *name,
                  Error *err);
    /* Before each game. Returns when the engine is ready. */
    bool (*begin)(Session *session, const Game *game, Error *err);
    /* Gives a legal move or resigns, and allocates nothing. The clock runs from its last
     * process_say. */
    bool (*choose)(Session *session, const Turn *turn, Choice *choice, Error *err);
};

/* Whether the player's limits can be passed on, and will end a search. The error names the player.
 */
bool engine_protocol_check_limits(const EngineProtocol *protocol, const PlayerSpec *player,
                                  Error *err);
/* Whether an engine can be given a game that starts there. */
bool engine_protocol_check_start(const EngineProtocol *protocol, const Rules *rules,
                                 const Position *start, Error *err);
/* The same for every opening of a book, which may be NULL. The error names the player. */
bool engine_protocol_check_book(const Rules *rules, const PlayerSpec *player, const Book *book,
                                Error *err);
