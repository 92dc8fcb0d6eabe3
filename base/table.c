#include "base/table.h"

#include "base/memory.h"
#include "base/text.h"

#include <locale.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <wchar.h>

enum { GAP = 2 };

typedef struct {
    Align align;
    size_t width;
} Column;

struct Table {
    Column *columns;
    size_t column_count, column_capacity;
    Buffer cells; /* Each ends with a NUL. The headings are the first row. */
    size_t cell_count;
    bool has_headed;
};

/* Arbiter's text is UTF-8 whatever the user's locale says. */
static locale_t utf8;
static void load_utf8(void) { utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL); }

static size_t character_width(const char *character) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_utf8);
    if (!utf8) return 1;
    locale_t usual = uselocale(utf8);
    wchar_t code = 0;
    mbrtowc(&code, character, strnlen(character, 4), &(mbstate_t){0});
    int width = wcwidth(code);
    uselocale(usual);
    return width < 0 ? 1 : (size_t)width;
}

size_t table_text_width(const char *text) {
    size_t width = 0;
    for (; *text; text++) {
        unsigned char byte = (unsigned char)*text;
        width += byte < 0x80 ? 1 : byte < 0xC0 ? 0 : character_width(text);
    }
    return width;
}

Table *table_new(void) { return memory_new(1, sizeof(Table)); }

void table_free(Table *table) {
    if (!table) return;
    buffer_free(&table->cells);
    free(table->columns);
    free(table);
}

void table_add_column(Table *table, const char *heading, Align align) {
    REQUIRE(table->cell_count == table->column_count);
    table->columns = memory_reserve(table->columns, &table->column_capacity,
                                    table->column_count + 1, sizeof *table->columns);
    table->columns[table->column_count++] = (Column){.align = align};
    table_add_cell(table, heading);
}

void table_add_cell(Table *table, const char *text) {
    REQUIRE(table->column_count > 0);
    size_t start = table->cells.length;
    text_add_printable(&table->cells, text, strlen(text));
    buffer_add_char(&table->cells, '\0');
    size_t width = table_text_width(table->cells.data + start);
    if (width > TABLE_WIDTH_MAX) width = TABLE_WIDTH_MAX;
    Column *column = &table->columns[table->cell_count++ % table->column_count];
    if (width > column->width) column->width = width;
}

void table_add_format(Table *table, const char *format, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    REQUIRE(length >= 0);
    table_add_cell(table, text);
    free(text);
}

static void add_repeated(Buffer *out, char c, size_t count) {
    memset(buffer_reserve(out, count), c, count);
    out->length += count;
}

/* Spaces are owed until text follows them, so that no line ends in any. Returns the next row. */
static const char *write_row(const Table *table, const char *cell, Buffer *out) {
    size_t owed = 0;
    for (size_t i = 0; i < table->column_count; i++, cell += strlen(cell) + 1) {
        const Column *column = &table->columns[i];
        size_t width = table_text_width(cell);
        size_t padding = column->width > width ? column->width - width : 0;
        if (column->align == ALIGN_RIGHT) owed += padding;
        if (*cell) {
            add_repeated(out, ' ', owed);
            buffer_add_text(out, cell);
            owed = 0;
        }
        owed += GAP + (column->align == ALIGN_LEFT ? padding : 0);
    }
    buffer_add_char(out, '\n');
    return cell;
}

static void write_rule(const Table *table, Buffer *out) {
    for (size_t i = 0; i < table->column_count; i++) {
        add_repeated(out, ' ', i ? GAP : 0);
        add_repeated(out, '-', table->columns[i].width);
    }
    buffer_add_char(out, '\n');
}

void table_write(Table *table, Buffer *out) {
    REQUIRE(table->column_count > 0 && table->cell_count % table->column_count == 0);
    const char *row = table->cells.data, *end = row + table->cells.length;
    if (!table->has_headed) {
        row = write_row(table, row, out);
        write_rule(table, out);
        table->has_headed = true;
    }
    while (row < end) row = write_row(table, row, out);
    table->cells.length = 0;
}

size_t table_size(const Table *table) { return table->cells.length; }
