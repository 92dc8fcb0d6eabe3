/* A file of Othello games as text, imported: GGF, game records or transcripts. */
#include "tests/fuzz/importing.h"
#include "tests/fuzz/sandbox.h"
#include "tests/fuzz/targets.h"

bool fuzz_ggf(const char *bytes, size_t length) {
    return importing_check(sandbox_write("games.ggf", bytes, length),
                           rules_find("othello", &(Error){0}));
}
