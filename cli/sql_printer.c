#include "cli/sql_printer.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "store/rows_format.h"

#include <errno.h>
#include <unistd.h>

/* A table is aligned a page at a time. */
enum { WRITE_SIZE = 64 * 1024, TABLE_PAGE_SIZE = 1024 * 1024 };

struct Printer {
    PrintFormat format;
    Buffer pending; /* Whole characters. */
    bool in_result;
    bool has_printed; /* A table; or an object, for all results share one array. */
    Table *table;
    JsonKeys *keys;
};

Printer *printer_new(PrintFormat format) {
    Printer *printer = memory_new(1, sizeof *printer);
    printer->format = format;
    return printer;
}

static void forget_result(Printer *printer) {
    table_free(printer->table);
    json_keys_free(printer->keys);
    printer->table = NULL;
    printer->keys = NULL;
    printer->in_result = false;
}

void printer_free(Printer *printer) {
    forget_result(printer);
    buffer_free(&printer->pending);
    free(printer);
}

/* CSV and JSON hold text as it is, which a terminal might obey. */
static void spell_out_controls(Buffer *text) {
    Buffer shown = {0};
    for (const char *line = buffer_text(text); *line;) {
        size_t length = strcspn(line, "\n");
        text_add_printable(&shown, line, length);
        line += length;
        if (*line) buffer_add_char(&shown, *line++);
    }
    buffer_free(text);
    *text = shown;
}

static bool write_pending(Printer *printer, Error *err) {
    Buffer *pending = &printer->pending;
    if (isatty(STDOUT_FILENO)) spell_out_controls(pending);
    for (size_t done = 0; done < pending->length;) {
        ssize_t count = write(STDOUT_FILENO, pending->data + done, pending->length - done);
        if (count < 0 && errno == EPIPE) return error_failed(err, "%s", "");
        if (count < 0)
            return error_failed(err, "cannot write to standard output: %s", strerror(errno));
        done += (size_t)count;
    }
    pending->length = 0;
    return true;
}

static void begin_result(Printer *printer, const Rows *rows) {
    printer->in_result = true;
    switch (printer->format) {
    case PRINT_CSV: rows_add_csv_header(&printer->pending, rows); break;
    case PRINT_JSON: printer->keys = json_keys_new(rows); break;
    case PRINT_TABLE:
        if (printer->has_printed) buffer_add_char(&printer->pending, '\n');
        printer->has_printed = true;
        printer->table = rows_new_table(rows);
        break;
    }
}

static void add_row(Printer *printer, const Rows *rows, int row) {
    Buffer *out = &printer->pending;
    switch (printer->format) {
    case PRINT_CSV: rows_add_csv_line(out, rows, row); break;
    case PRINT_JSON:
        buffer_add_text(out, printer->has_printed ? ",\n" : "[\n");
        printer->has_printed = true;
        rows_add_json_object(out, printer->keys, rows, row);
        break;
    case PRINT_TABLE:
        rows_add_to_table(printer->table, rows, row);
        if (table_size(printer->table) >= TABLE_PAGE_SIZE) table_write(printer->table, out);
        break;
    }
}

static bool end_result(Printer *printer, Error *err) {
    if (printer->table) table_write(printer->table, &printer->pending);
    forget_result(printer);
    /* Held back, so that a later mistake seldom leaves half a document. */
    return printer->format == PRINT_JSON || write_pending(printer, err);
}

bool printer_take(void *context, const Rows *rows, Error *err) {
    Printer *printer = context;
    if (rows_column_count(rows) == 0) {
        if (rows_count(rows) == 0 && *rows_command(rows)) log_notice("%s", rows_command(rows));
        return true;
    }
    if (!printer->in_result) begin_result(printer, rows);
    if (rows_count(rows) == 0) return end_result(printer, err);
    for (int row = 0; row < rows_count(rows); row++) add_row(printer, rows, row);
    return printer->pending.length < WRITE_SIZE || write_pending(printer, err);
}

bool printer_finish(Printer *printer, Error *err) {
    if (printer->format == PRINT_JSON)
        buffer_add_text(&printer->pending, printer->has_printed ? "\n]\n" : "[]\n");
    return write_pending(printer, err);
}
