#include "store/books.h"

#include "store/copy_writer.h"

#include <sodium.h>

enum { PAGE_OPENINGS = 1024, PAGE_WEIGHTED_SIZE = 1024 * 1024, COPY_SIZE = 4 * 1024 * 1024 };

static const char *whole_bytes(const Book *book, size_t *length) {
    return book_weighted(book) ? weighted_book_bytes(book_weighted(book), length)
                               : book_bytes(book, 0, book_count(book), length);
}

/* NULL past the last page. */
static const char *page_bytes(const Book *book, size_t page, size_t *length) {
    size_t step = PAGE_OPENINGS, count = book_count(book);
    const char *weighted = NULL;
    if (book_weighted(book)) {
        weighted = whole_bytes(book, &count);
        step = PAGE_WEIGHTED_SIZE;
    }
    size_t first = page * step;
    if (first >= count) return NULL;
    *length = count - first < step ? count - first : step;
    return weighted ? weighted + first : book_bytes(book, first, *length, length);
}

/* Leaves out each position that is the same as the one before it: half of a book of moves. */
static void shorten_page(const char *bytes, size_t length, Buffer *out) {
    out->length = 0;
    const char *position = "";
    for (const char *end = bytes + length; bytes < end; bytes = opening_packed_end(bytes)) {
        Opening opening = opening_unpack(bytes);
        if (strcmp(opening.position, position) == 0) opening.position = "";
        opening_pack(&opening, out);
        position = bytes;
    }
}

static bool store_pages(Db *db, const Book *book, int64_t book_id, Error *err) {
    Buffer data = {0}, shortened = {0};
    bool stored = true;
    size_t page = 0, length = 0;
    for (const char *bytes = page_bytes(book, page, &length); stored && bytes;) {
        data.length = 0;
        copy_begin(&data);
        for (; bytes && data.length < COPY_SIZE; bytes = page_bytes(book, ++page, &length)) {
            copy_row(&data, 3);
            copy_number(&data, COPY_INTEGER, book_id);
            copy_number(&data, COPY_INTEGER, (int64_t)page);
            if (book_weighted(book)) {
                copy_bytes(&data, bytes, length);
            } else {
                shorten_page(bytes, length, &shortened);
                copy_bytes(&data, shortened.data, shortened.length);
            }
        }
        copy_end(&data);
        stored = db_copy(db, "COPY arbiter_data.book_pages FROM STDIN (FORMAT binary)", data.data,
                         data.length, err);
    }
    buffer_free(&shortened);
    buffer_free(&data);
    return stored;
}

bool books_store(Db *db, const Book *book, int64_t *book_id, Error *err) {
    if (sodium_init() < 0) return error_failed(err, "cannot set up libsodium");
    size_t length = 0;
    const char *bytes = whole_bytes(book, &length);
    unsigned char hash[crypto_generichash_BYTES];
    crypto_generichash(hash, sizeof hash, (const unsigned char *)bytes, length, NULL, 0);

    /* The update changes nothing, but it waits for anyone who is storing the same book. */
    Rows *rows =
        db_query(db,
                 "INSERT INTO arbiter_data.books (hash, opening_count) VALUES ($1, nullif($2, 0)) "
                 "ON CONFLICT (hash) DO UPDATE SET hash = $1 RETURNING id",
                 PARAMS(P_BYTES(hash, sizeof hash), P_INT((int64_t)book_count(book))), err);
    if (!rows) return false;
    *book_id = rows_integer(rows, 0, 0);
    rows_free(rows);
    rows = db_query(db, "SELECT FROM arbiter_data.book_pages WHERE book_id = $1 LIMIT 1",
                    PARAMS(P_INT(*book_id)), err);
    bool stored = rows && (rows_count(rows) > 0 || store_pages(db, book, *book_id, err));
    rows_free(rows);
    return stored;
}

static Rows *read_page(Db *db, int64_t book_id, int64_t page, Error *err) {
    return db_query_binary(
        db, "SELECT openings FROM arbiter_data.book_pages WHERE book_id = $1 AND page = $2",
        PARAMS(P_INT(book_id), P_INT(page)), err);
}

static bool read_all_pages(Db *db, int64_t book_id, Buffer *bytes, Error *err) {
    for (int64_t page = 0;; page++) {
        Rows *rows = read_page(db, book_id, page, err);
        if (!rows) return false;
        bool found = rows_count(rows) == 1;
        if (found) buffer_add(bytes, rows_text(rows, 0, 0), rows_length(rows, 0, 0));
        rows_free(rows);
        if (!found) return true;
    }
}

static Deck *load_weighted(Db *db, int64_t book_id, const Job *job, Error *err) {
    Buffer bytes = {0};
    WeightedBook *book = NULL;
    if (read_all_pages(db, book_id, &bytes, err)) {
        book = weighted_book_take(job->rules, &bytes, err);
        if (!book) error_failed(err, "the run's book is damaged");
    }
    buffer_free(&bytes);
    return book
               ? deck_take_dealer(dealer_take(book, job->openings.plies, job->seed), &job->openings)
               : NULL;
}

/* Adds what the deck needs from the page that holds its next opening. */
static bool load_page(Db *db, int64_t book_id, Deck *deck, Error *err) {
    int64_t page = deck_next_needed(deck) / PAGE_OPENINGS, first = page * PAGE_OPENINGS;
    Rows *rows = read_page(db, book_id, page, err);
    if (!rows) return false;
    Book *openings = book_new();
    bool whole = rows_count(rows) == 1 &&
                 book_add_bytes(openings, rows_text(rows, 0, 0), rows_length(rows, 0, 0));
    const char *position = "";
    for (size_t i = 0; whole && i < book_count(openings); i++) {
        Opening opening = book_opening(openings, i);
        if (*opening.position) position = opening.position;
        opening.position = position;
        if (deck_next_needed(deck) == first + (int64_t)i) deck_add(deck, &opening);
    }
    int64_t next = deck_next_needed(deck);
    whole = whole && (next < 0 || next >= first + PAGE_OPENINGS);
    book_free(openings);
    rows_free(rows);
    return whole || error_failed(err, "page %lld of the run's book is damaged", (long long)page);
}

Deck *books_load_deck(Db *db, int64_t book_id, const Job *job, Error *err) {
    Rows *rows = db_query(db, "SELECT opening_count FROM arbiter_data.books WHERE id = $1",
                          PARAMS(P_INT(book_id)), err);
    if (!rows) return NULL;
    int64_t book_size = rows_count(rows) ? rows_integer(rows, 0, 0) : 0;
    bool is_weighted = rows_count(rows) && rows_is_null(rows, 0, 0);
    rows_free(rows);
    if (is_weighted) return load_weighted(db, book_id, job, err);
    if (!book_size) {
        error_failed(err, "the run's book is missing");
        return NULL;
    }
    Deck *deck = deck_new(&job->openings, job->seed, book_size, job->kind->size(job).rounds);
    while (deck_next_needed(deck) >= 0) {
        if (load_page(db, book_id, deck, err)) continue;
        deck_free(deck);
        return NULL;
    }
    return deck;
}
