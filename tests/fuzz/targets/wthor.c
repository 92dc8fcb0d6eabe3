/* A WTHOR base, imported. "JOU:" starts the list of players beside it, and then "TRN:" that of
 * tournaments. */
#include "tests/fuzz/importing.h"
#include "tests/fuzz/sandbox.h"
#include "tests/fuzz/targets.h"

#include <string.h>

/* Returns the length of what comes before the mark. */
static size_t write_list(const char *name, const char *mark, const char *bytes, size_t length) {
    const char *found = memmem(bytes, length, mark, strlen(mark));
    const char *list = found ? found + strlen(mark) : bytes + length;
    sandbox_write(name, list, (size_t)(bytes + length - list));
    return found ? (size_t)(found - bytes) : length;
}

bool fuzz_wthor(const char *bytes, size_t length) {
    length = write_list("WTHOR.TRN", "TRN:", bytes, length);
    length = write_list("WTHOR.JOU", "JOU:", bytes, length);
    return importing_check(sandbox_write("games.wtb", bytes, length), NULL);
}
