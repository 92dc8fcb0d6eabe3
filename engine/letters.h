/* The spelling that positions and moves share, in every game. None of it depends on the locale. */
#pragma once

#include "engine/bitboard.h"

#include <stddef.h>

static inline char letters_lower(char c) { return (char)(c >= 'A' && c <= 'Z' ? c + 32 : c); }
static inline char letters_upper(char c) { return (char)(c >= 'a' && c <= 'z' ? c - 32 : c); }
static inline bool letters_is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
static inline bool letters_is_file(char c) { return c >= 'a' && c <= 'h'; }
static inline bool letters_is_rank(char c) { return c >= '1' && c <= '8'; }

static inline char letters_of_file(int square) { return (char)('a' + square_file(square)); }
static inline char letters_of_rank(int square) { return (char)('1' + square_rank(square)); }

/* Returns the end of what it wrote. */
static inline char *letters_write_square(char *out, int square) {
    *out++ = letters_of_file(square);
    *out++ = letters_of_rank(square);
    return out;
}

/* The square that two characters name, or -1. */
static inline int letters_read_square(char file, char rank) {
    return letters_is_file(file) && letters_is_rank(rank) ? square_at(file - 'a', rank - '1') : -1;
}

/* "White" or "Black". */
static inline const char *letters_of_side(Color color) {
    return color == COLOR_WHITE ? "White" : "Black";
}

enum { QUOTE_BYTES_MAX = 24 };

typedef struct {
    char text[4 * QUOTE_BYTES_MAX + sizeof "..."];
} Quote;

/* The start of any bytes, fit to show in an error. */
Quote letters_quote(const char *text, size_t length);
