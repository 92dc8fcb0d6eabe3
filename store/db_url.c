#include "store/db_url.h"

#include "base/memory.h"

#include <ctype.h>
#include <libpq-fe.h>

static const char *find_setting(const PQconninfoOption *settings, const char *keyword) {
    for (; settings->keyword; settings++)
        if (strcmp(settings->keyword, keyword) == 0) return settings->val;
    return NULL;
}

/* A bare @ or / in a password still parses, and leaves the rest of it in the host, the port or the
 * database's name, all of which errors repeat. */
static bool is_split_wrongly(const PQconninfoOption *settings) {
    const char *host = find_setting(settings, "host"), *port = find_setting(settings, "port");
    const char *name = find_setting(settings, "dbname");
    return (host && *host && *host != '/' && strchr(host + 1, '@')) ||
           (port && port[strspn(port, "0123456789,")]) ||
           (name && strchr(name, '@') && !find_setting(settings, "user"));
}

bool db_url_check(const char *url, Error *err) {
    PQconninfoOption *settings = strpbrk(url, ":=") ? PQconninfoParse(url, NULL) : NULL;
    bool sound = settings && !is_split_wrongly(settings);
    PQconninfoFree(settings);
    return sound || error_input(err, "the database URL is malformed; write it like "
                                     "postgresql://user:password@host:5432/name?sslmode=require, "
                                     "with @ / %% in a password as %%40 %%2F %%25");
}

/* NULL if it has none. It need not be well formed. */
static const char *find_password(const char *word) {
    const char *user = strstr(word, "://"), *colon = user ? strchr(user + 1, ':') : NULL;
    if (colon && strchr(colon, '@')) return colon + 1;
    const char *key = strstr(word, "password");
    const char *equals = key ? key + strlen("password") : "";
    equals += strspn(equals, " ");
    return *equals == '=' ? equals + 1 : NULL;
}

void db_url_hide_password(const char *word, Error *err) {
    const char *password = find_password(word);
    if (!password || !*password) return;
    size_t harmless = (size_t)(password - word);
    Buffer hidden = {0};
    const char *rest = err->text;
    for (const char *quote; (quote = memmem(rest, strlen(rest), word, harmless + 1));) {
        buffer_add(&hidden, rest, (size_t)(quote - rest) + harmless);
        buffer_add_text(&hidden, "***");
        for (rest = quote; *rest && *rest == word[rest - quote];) rest++;
    }
    buffer_add_text(&hidden, rest);
    error_set(err, err->kind, "%s", buffer_text(&hidden));
    buffer_free(&hidden);
}

void db_url_add_encoded(Buffer *url, const char *text) {
    for (; *text; text++) {
        if (isalnum((unsigned char)*text) || strchr("-._~/", *text))
            buffer_add_char(url, *text);
        else
            buffer_add_format(url, "%%%02X", (unsigned char)*text);
    }
}

static PQconninfoOption *parse_checked(const char *url) {
    PQconninfoOption *settings = PQconninfoParse(url, NULL);
    REQUIRE(settings);
    return settings;
}

char *db_url_setting(const char *url, const char *keyword) {
    PQconninfoOption *settings = parse_checked(url);
    const char *value = find_setting(settings, keyword);
    char *copy = value ? memory_text(value) : NULL;
    PQconninfoFree(settings);
    return copy;
}

char *db_url_without_password(const char *url) {
    PQconninfoOption *settings = parse_checked(url);
    Buffer rebuilt = {0};
    buffer_add_text(&rebuilt, "postgresql:///");
    bool has_secret = false;
    char separator = '?';
    for (const PQconninfoOption *setting = settings; setting->keyword; setting++) {
        if (!setting->val) continue;
        if (*setting->dispchar == '*') {
            has_secret = true;
            continue;
        }
        buffer_add_format(&rebuilt, "%c%s=", separator, setting->keyword);
        db_url_add_encoded(&rebuilt, setting->val);
        separator = '&';
    }
    PQconninfoFree(settings);
    if (has_secret) return buffer_take(&rebuilt);
    buffer_free(&rebuilt);
    return memory_text(url);
}
