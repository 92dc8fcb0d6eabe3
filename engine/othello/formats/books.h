/* The formats of Othello's books. */
#pragma once

#include "engine/openings/book_format.h"

extern const BookFormat TRANSCRIPT_BOOK;
extern const BookFormat OBF_BOOK;
