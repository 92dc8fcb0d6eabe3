#include "dashboards/web/gate.h"

#include <arpa/inet.h>
#include <errno.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#define TOKEN_VARIABLE "ARBITER_TOKEN"

/* Those that need no escape in a link, a cookie or a header. */
static const char TOKEN_CHARACTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~";

static bool take_token(const char *text, const char *source, Token *token, Error *err) {
    size_t length = strlen(text);
    if (length < TOKEN_LENGTH_MIN || length > TOKEN_LENGTH_MAX ||
        strspn(text, TOKEN_CHARACTERS) < length)
        return error_input(err,
                           "%s: a token is %d to %d letters, digits and - . _ ~; "
                           "`openssl rand -hex 16` makes one",
                           source, TOKEN_LENGTH_MIN, TOKEN_LENGTH_MAX);
    memcpy(token->text, text, length + 1);
    return true;
}

bool gate_read_token(const char *path, Token *token, Error *err) {
    *token = (Token){0};
    if (!path) {
        const char *text = getenv(TOKEN_VARIABLE);
        return !text || !*text || take_token(text, TOKEN_VARIABLE, token, err);
    }
    char line[TOKEN_LENGTH_MAX + 2] = "";
    FILE *file = fopen(path, "re");
    bool read = file && (fgets(line, sizeof line, file) || !ferror(file));
    if (!read) error_set(err, ERROR_INPUT, "cannot read %s: %s", path, strerror(errno));
    if (file) fclose(file);
    line[strcspn(line, "\r\n")] = '\0';
    return read && take_token(line, path, token, err);
}

Token gate_make_token(void) {
    unsigned char secret[16];
    REQUIRE(sodium_init() >= 0);
    randombytes_buf(secret, sizeof secret);
    Token token = {0};
    sodium_bin2hex(token.text, sizeof token.text, secret, sizeof secret);
    return token;
}

bool gate_accepts(const Token *token, const char *offered) {
    if (!offered || !*token->text || strlen(offered) > TOKEN_LENGTH_MAX) return false;
    Token padded = {0};
    memcpy(padded.text, offered, strlen(offered) + 1);
    return sodium_memcmp(padded.text, token->text, sizeof padded.text) == 0;
}

bool gate_is_loopback(const char *authority) {
    bool bracketed = *authority == '[';
    const char *start = authority + bracketed;
    size_t length = strcspn(start, bracketed ? "]" : ":");
    char host[INET6_ADDRSTRLEN] = "";
    if (length >= sizeof host || (bracketed && !start[length])) return false;
    memcpy(host, start, length);

    const char *port = start + length + bracketed;
    if (*port && (*port != ':' || port[1 + strspn(port + 1, "0123456789")])) return false;
    struct in6_addr six;
    if (bracketed) return inet_pton(AF_INET6, host, &six) == 1 && IN6_IS_ADDR_LOOPBACK(&six);
    struct in_addr four;
    if (inet_pton(AF_INET, host, &four) == 1) return ntohl(four.s_addr) >> 24 == IN_LOOPBACKNET;
    return strcasecmp(host, "localhost") == 0;
}
