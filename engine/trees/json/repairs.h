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

/* The caller sets the first two, and zeroes the rest. */
typedef struct {
    FindingKinds kinds; /* Those that may be repaired. */
    Findings *findings; /* What they put right. */
    Repair *list;
    size_t count, capacity;
    Buffer texts;
} Repairs;

/* `text` is ASCII that needs no escapes. */
void repairs_add(Repairs *repairs, uint32_t string_number, const char *text);
void repairs_clear(Repairs *repairs);

/* Whether the file starts as JSON does, which a packed one does not. Rewinds it. */
bool repairs_suit(FILE *file);
/* Copies every other byte as it is, and writes the new strings in the file's own encoding. */
bool repairs_apply(Repairs *repairs, FILE *file, Output *output, Error *err);
