/* What a JSON tree says, in compact records and not yet checked. Keys come in any order, so a node
 * may give its children before its own move: nothing can be replayed until all has been read. */
#pragma once

#include "base/buffer.h"
#include "engine/files/text_source.h"

enum { SHEET_TEXT_MAX = 2000 << 20 }; /* Bytes of moves, positions and commentary. */

/* All zero when it was left out, null or of the wrong type. */
typedef struct {
    uint32_t at; /* In the sheet's text. */
    uint32_t line;
} SheetText;

typedef struct {
    uint32_t first; /* Among the sheet's items. */
    uint32_t count;
} SheetList;

/* Nodes refer to each other by index; 0 is none. */
typedef struct {
    uint32_t line;
    SheetText move;
    SheetText position;
    uint32_t position_string_number; /* As in JsonToken. */
    SheetText commentary;
    SheetText hint;
    SheetText opening_name, opening_eco;
    SheetList responses;
    SheetList weights;
    uint32_t first_child;
    uint32_t next_sibling;
    bool is_root;
    const char *mistyped; /* What to say of the first field of the wrong type; or NULL. */
} SheetNode;

/* The tree itself, or a defense. */
typedef struct {
    SheetText id, name, color, eco, description, moves, profile;
    SheetList from; /* A string is a list of one. */
    uint32_t root;  /* A node without a move. Its siblings are the tree's other roots. */
} SheetPart;

/* `Sheet sheet = {0}` is ready to be read into. */
typedef struct {
    Buffer text;
    SheetText *items;
    size_t item_count, item_capacity;
    SheetNode *nodes;
    size_t node_count, node_capacity;
    SheetPart *parts; /* The tree, and then its defenses. */
    size_t part_count, part_capacity;
} Sheet;

bool sheet_read(Sheet *sheet, TextSource *source, Error *err);
void sheet_clear(Sheet *sheet);

/* Trimmed, with spaces for control characters; "" if there is none. */
static inline const char *sheet_text(const Sheet *sheet, SheetText text) {
    return sheet->text.data + text.at;
}
