/* A book in any format, for the first game that takes it. */
#include "engine/openings/book_file.h"
#include "tests/fuzz/promises.h"
#include "tests/fuzz/sandbox.h"
#include "tests/fuzz/targets.h"

bool fuzz_book(const char *bytes, size_t length) {
    const char *path = sandbox_write("book", bytes, length);
    int plies_max = length % 2 ? 0 : 5;
    for (size_t i = 0; RULES[i]; i++) {
        Error err = {0};
        const Rules *rules = rules_find(RULES[i]->name, &err);
        Book *book = book_read(path, rules, plies_max, &err);
        if (!book) {
            promise_error(&err);
            continue;
        }
        promise_book(rules, book);
        book_free(book);
        return true;
    }
    return false;
}
