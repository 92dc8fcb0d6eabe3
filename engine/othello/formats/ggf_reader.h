/* Splits a file in the Generic Game Format into games, and those into their properties. A line may
 * hold many games, with the count that servers put in front, and a game may take many lines. */
#pragma once

#include "engine/files/text_source.h"

enum { GGF_GAME_SIZE_MAX = 1 << 20, GGF_PROPERTIES_MAX = 1000, GGF_NAME_MAX = 31 };

typedef struct {
    char name[GGF_NAME_MAX + 1]; /* In capitals. */
    const char *value;           /* With its escapes undone. */
    int64_t line_number;
} GgfProperty;

typedef struct {
    int64_t number; /* In its file, from 1. */
    int64_t line_number;
    const GgfProperty *properties;
    size_t property_count;
} GgfGame;

typedef struct GgfReader GgfReader;

/* Whether a game starts the line. */
bool ggf_starts_line(const char *line);

GgfReader *ggf_reader_new(TextSource *source); /* Borrows `source`. */
void ggf_reader_free(GgfReader *reader);

/* `game` lasts until the next call. Errors start with their file and line. */
ReadStatus ggf_reader_next(GgfReader *reader, GgfGame *game, Error *err);

/* The value of the first property of that name, or `otherwise`. */
const char *ggf_value(const GgfGame *game, const char *name, const char *otherwise);

/* If the property is the remark CO[name=value], its value; else NULL. */
const char *ggf_as_remark(const GgfProperty *property, const char *name);
/* The value of the first remark of that name, or `otherwise`. */
const char *ggf_remark(const GgfGame *game, const char *name, const char *otherwise);
