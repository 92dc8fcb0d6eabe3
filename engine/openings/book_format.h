/* One way of writing a book. A game lists its own in `Rules.book_formats`. */
#pragma once

#include "engine/files/text_source.h"
#include "engine/openings/book_builder.h"

struct BookFormat {
    const char *name; /* For messages: "PGN". */
    /* Whether a line, with its indent removed, gives the file away as one of this format. The
     * first line that any format claims decides. */
    bool (*recognises)(const Rules *rules, const char *line);
    /* Hands every opening to `builder`. An error starts with its file and line. */
    bool (*read)(TextSource *source, const Rules *rules, BookBuilder *builder, Error *err);
};
