/* Database URLs, and libpq's `key=value` strings, which serve as well. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

/* The error repeats nothing of `url`, since any part of a malformed one may be a password. */
bool db_url_check(const char *url, Error *err);

/* If `word` looks like a URL with a password and `err` quotes it, even in part, puts stars in place
 * of all from the password on. */
void db_url_hide_password(const char *word, Error *err);

/* Adds `text` with percent signs wherever a URL needs them. */
void db_url_add_encoded(Buffer *url, const char *text);

/* These take a checked URL, and the caller frees what they return. */
char *db_url_setting(const char *url, const char *keyword); /* NULL if it has none. */
char *db_url_without_password(const char *url);
