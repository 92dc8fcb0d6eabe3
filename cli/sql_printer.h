/* Prints what `sql` gets from the database, as it arrives and in constant memory. */
#pragma once

#include "store/db.h"

typedef struct Printer Printer;
typedef enum { PRINT_TABLE, PRINT_CSV, PRINT_JSON } PrintFormat;

Printer *printer_new(PrintFormat format);
void printer_free(Printer *printer);

/* The RowsTaker for db_script. A closed pipe is a failure without words. */
bool printer_take(void *printer, const Rows *rows, Error *err);
/* After the last statement has succeeded. */
bool printer_finish(Printer *printer, Error *err);
