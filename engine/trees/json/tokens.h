/* A JSON text as a stream of tokens, in constant memory. */
#pragma once

#include "engine/files/text_source.h"

enum { JSON_VALUE_MAX = 4 << 20 }; /* Bytes in one string or number. */

typedef enum {
    JSON_TOKEN_NULL,
    JSON_TOKEN_BOOLEAN,
    JSON_TOKEN_NUMBER,
    JSON_TOKEN_STRING,
    JSON_TOKEN_OBJECT, /* Its start. */
    JSON_TOKEN_LIST,
    JSON_TOKEN_KEY,
    JSON_TOKEN_END, /* Of an object or a list. */
} JsonTokenKind;

typedef struct {
    JsonTokenKind kind;
    const char *text; /* Of a number, a string or a key; without a NUL. */
    size_t length;
    uint32_t line;
    uint32_t string_number; /* How many strings and keys there have been, this one included. */
} JsonToken;

typedef bool JsonTokenHandler(void *context, const JsonToken *token, Error *err);

/* Errors, the handler's too, start with the file, the line and the column. */
bool json_tokens_read(TextSource *source, JsonTokenHandler *handler, void *context, Error *err);
