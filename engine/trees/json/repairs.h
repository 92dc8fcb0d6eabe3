/* Strings of a JSON file that are to be replaced, and a copy of the file with that done. */
#pragma once

#include "base/buffer.h"
#include "base/output.h"
#include "engine/trees/finding.h"

#include <stdint.h>
#include <stdio.h>

typedef struct {
    uint32_t string_number; /* As in JsonToken. */
    size_t text_at;
} Repair;

/* `Repairs repairs = {0}` is empty and ready. */
typedef struct {
    Findings *findings; /* What they put right. */
    Repair *list;
    size_t count, capacity;
    Buffer texts;
} Repairs;

/* `text` is ASCII that needs no escapes. */
void repairs_add(Repairs *repairs, uint32_t string_number, const char *text);
void repairs_clear(Repairs *repairs);

/* Copies every other byte as it is, and writes the new strings in the file's own encoding. Fails
 * before it writes anything if the file is packed. */
bool repairs_apply(Repairs *repairs, FILE *file, Output *output, Error *err);
