/* What several targets require of whatever a parser accepts or refuses. */
#pragma once

#include "engine/game.h"
#include "engine/openings/book.h"

_Noreturn void promise_broken(const char *condition, const char *detail, const char *file,
                              int line);

/* As REQUIRE, and shows a text that explains the failure, such as an error's. */
#define PROMISE(condition, detail)                                                                 \
    ((condition) ? (void)0 : promise_broken(#condition, detail, __FILE__, __LINE__))

/* It has a kind, and says something. */
void promise_error(const Error *err);
/* Text that PostgreSQL takes. */
void promise_valid(const char *text);
void promise_printable(const char *text);
void promise_same_text(const char *text, const char *other);
void promise_same_bytes(const Buffer *bytes, const Buffer *other);

/* It is written in a form that reads back as the same position. */
void promise_position(const Rules *rules, const Position *position);
/* The move is legal, and is written in a form that reads back as the same move. */
void promise_move(const Rules *rules, const Position *position, Move move);
/* A game can start from each opening. */
void promise_book(const Rules *rules, const Book *book);
