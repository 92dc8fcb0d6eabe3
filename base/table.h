/* Text in aligned columns, safe to show on a terminal:
 *     player  games
 *     ------  -----
 *     easy       12
 */
#pragma once

#include "base/buffer.h"

typedef struct Table Table;
typedef enum { ALIGN_LEFT, ALIGN_RIGHT } Align;

/* A longer cell is shown whole, but does not widen its column further. */
enum { TABLE_WIDTH_MAX = 120 };

Table *table_new(void);
void table_free(Table *table); /* Accepts NULL. */

/* All the columns come first, then the cells, row by row. Control characters are spelled out. */
void table_add_column(Table *table, const char *heading, Align align);
void table_add_cell(Table *table, const char *text);
void table_add_format(Table *table, const char *format, ...) PRINTF_LIKE(2, 3);

/* Moves the rows so far, which must be whole, to `out`; the first time, below the headings. */
void table_write(Table *table, Buffer *out);
/* The bytes held for rows not yet written. */
size_t table_size(const Table *table);

/* How many of a terminal's columns printable UTF-8 takes. */
size_t table_text_width(const char *text);
