/* Who may ask the web server anything. */
#pragma once

#include "base/error.h"

enum { TOKEN_LENGTH_MIN = 16, TOKEN_LENGTH_MAX = 256 };

typedef struct {
    char text[TOKEN_LENGTH_MAX + 1]; /* Empty if there is none. */
} Token;

/* From the first line of `path`; with a NULL `path`, from $ARBITER_TOKEN; or else none. */
bool gate_read_token(const char *path, Token *token, Error *err);
Token gate_make_token(void);
/* Its time says nothing of how much of `offered`, which may be NULL, is right. */
bool gate_accepts(const Token *token, const char *offered);

/* Whether HOST or HOST:PORT can only be this machine. Any other name may be one that a foreign
 * page has pointed here, to read the answers as its own. */
bool gate_is_loopback(const char *authority);
