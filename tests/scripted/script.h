/* A UCI engine for tests. With no arguments it answers at once with a legal move that depends only
 * on the game so far. Its arguments are its script:
 *
 *   do=MISDEED   What it does when it is asked for a move:
 *                  crash        aborts, after a line on standard error
 *                  exit         exits with status 3
 *                  orphan       the same, but leaves a child that holds its pipes
 *                  close        closes its output and lives on
 *                  hang         neither reads nor answers, for ever
 *                  babble       sends `info` lines for ever
 *                  illegal      plays a1a1
 *                  none         plays (none)
 *                  missing      says `bestmove` alone
 *                and these, after which it moves as usual:
 *                  late         waits for `delay`
 *                  flood        sends 8 MB of `info` lines
 *                  flood-errors sends 8 MB to standard error
 *                  huge-line    sends one line of 8 MB
 *                  garbage      sends control characters and broken UTF-8 to both outputs
 *   at=N         It does so on its Nth move of each game; default 1. 0 is every move. Or, instead
 *                of a number, on a command: at=uci, at=isready, at=ucinewgame, at=quit. Or
 * at=moved, just after each of its moves. game=N       Only in the Nth game of this process.
 *   once=FILE    Only if FILE does not exist, which it then creates.
 *   delay=MS     Default 300.
 *   moves=A,B,.. The game's first plies, both sides', as in e2e4.
 *   scores=A,B.. What it reports on its own moves, the last for all further ones: 35, m-2 (mated
 *                in 2) or none. Default 0.
 *   name=TEXT    What it calls itself.
 *   forgetful    Its move depends only on the FEN, for runners that leave out earlier moves.
 *   no-chess960  It does not offer UCI_Chess960.
 *   heard=FILE   It appends every line that it reads.
 *   pids=FILE    It appends its process id, and that of any child.
 *
 * It offers Threads, Hash, Ponder, Style (a combo), Log File and Clear Hash, and ignores them. */
#pragma once

/* NULL-terminated. */
void script_load(char **arguments);
/* The value of `key=value`, "" for `key` alone, or `otherwise`. */
const char *script_text(const char *key, const char *otherwise);
long script_number(const char *key, long otherwise); /* -1 if it is no number. */
/* Appends a line to the file that `key` names, if it names one. */
void script_append(const char *key, const char *line);
void script_note_pid(int pid);

/* Does the script's misdeed. Returns what to play instead of a move, or NULL. */
const char *script_misbehave(void);
