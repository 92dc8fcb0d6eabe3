#include "engine/openings/book.h"

#include "base/memory.h"

enum { FIELD_COUNT = 4 };

void opening_pack(const Opening *opening, Buffer *out) {
    const char *fields[FIELD_COUNT] = {opening->position, opening->moves, opening->name,
                                       opening->eco};
    for (int i = 0; i < FIELD_COUNT; i++) buffer_add(out, fields[i], strlen(fields[i]) + 1);
}

static const char *next_field(const char *field) {
    return *field ? field + strlen(field) + 1 : field + 1;
}

Opening opening_unpack(const char *packed) {
    Opening opening = {.position = packed};
    opening.moves = next_field(opening.position);
    opening.name = next_field(opening.moves);
    opening.eco = next_field(opening.name);
    return opening;
}

const char *opening_packed_end(const char *packed) {
    return next_field(opening_unpack(packed).eco);
}

struct Book {
    Buffer bytes;
    size_t *starts; /* Of each opening in `bytes`. */
    size_t count;
    size_t capacity;
    WeightedBook *weighted;
};

Book *book_new(void) { return memory_new(1, sizeof(Book)); }

Book *book_take_weighted(WeightedBook *weighted) {
    Book *book = book_new();
    book->weighted = weighted;
    return book;
}

void book_free(Book *book) {
    if (!book) return;
    weighted_book_free(book->weighted);
    buffer_free(&book->bytes);
    free(book->starts);
    free(book);
}

const WeightedBook *book_weighted(const Book *book) { return book->weighted; }

static void add_start(Book *book, size_t start) {
    book->starts = memory_reserve(book->starts, &book->capacity, book->count + 1, sizeof(size_t));
    book->starts[book->count++] = start;
}

void book_add(Book *book, const Opening *opening) {
    add_start(book, book->bytes.length);
    opening_pack(opening, &book->bytes);
}

void book_move_all(Book *book, Book *later) {
    for (size_t i = 0; i < later->count; i++)
        add_start(book, book->bytes.length + later->starts[i]);
    buffer_add(&book->bytes, later->bytes.data, later->bytes.length);
    later->count = later->bytes.length = 0;
}

size_t book_count(const Book *book) { return book->count; }

Opening book_opening(const Book *book, size_t index) {
    REQUIRE(index < book->count);
    return opening_unpack(book->bytes.data + book->starts[index]);
}

const char *book_bytes(const Book *book, size_t first, size_t count, size_t *length) {
    REQUIRE(count > 0 && first + count <= book->count);
    size_t end = first + count < book->count ? book->starts[first + count] : book->bytes.length;
    *length = end - book->starts[first];
    return book->bytes.data + book->starts[first];
}

bool book_add_bytes(Book *book, const char *bytes, size_t length) {
    if (length && bytes[length - 1] != '\0') return false;
    size_t count_before = book->count, fields = 0;
    for (size_t at = 0; at < length; at += strlen(bytes + at) + 1)
        if (fields++ % FIELD_COUNT == 0) add_start(book, book->bytes.length + at);
    if (fields % FIELD_COUNT) {
        book->count = count_before;
        return false;
    }
    buffer_add(&book->bytes, bytes, length);
    return true;
}
