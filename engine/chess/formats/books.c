#include "engine/chess/formats/books.h"

const BookFormat *const CHESS_BOOK_FORMATS[] = {&EPD_BOOK, &PGN_BOOK, NULL};
