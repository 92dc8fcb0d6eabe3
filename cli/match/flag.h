/* A flag in fastchess's style, `-draw movecount=8 score=10`, and the ways to read its words. Every
 * error is bad input, and begins with the words at fault. */
#pragma once

#include "jobs/node.h"

#include <stdint.h>

typedef struct {
    const char *name; /* With its dash. */
    const char *const *words;
    int count;
    Document *document; /* Owns all that is made from it. */
} Flag;

/* One of its words, split at the first `=`. */
typedef struct {
    const char *key;
    const char *value;
    Origin origin; /* `-draw score=10` */
} FlagPair;

/* Whether the word starts a flag. A negative number does not. */
bool flag_starts(const char *word);
Origin flag_origin(const Flag *flag);

bool flag_bare(const Flag *flag, Error *err);
/* Its one word, as a pair whose key is the flag's name. */
bool flag_value(const Flag *flag, FlagPair *pair, Error *err);
/* Its words with spaces between, of which there must be some. */
bool flag_phrase(const Flag *flag, const char **phrase, Error *err);
/* Its `index`th word. The key must be among the NULL-terminated `keys`, in which one that ends in
 * a dot stands for all that go on from there. */
bool flag_pair(const Flag *flag, int index, const char *const *keys, FlagPair *pair, Error *err);

bool flag_pair_is(const FlagPair *pair, const char *key);
bool flag_pair_integer(const FlagPair *pair, int64_t least, int64_t most, int64_t *value,
                       Error *err);
/* One of the NULL-terminated `names`. `index` may be NULL. */
bool flag_pair_choice(const FlagPair *pair, const char *const *names, int *index, Error *err);
bool flag_pair_switch(const FlagPair *pair, bool *value, Error *err);

/* These write into a job's tree. Sets `key` in `map`, in place of any value that it had. */
void flag_put(const Flag *flag, Node *map, const char *key, const char *text, Origin origin);
/* The map or list under `key`, which is made if need be. */
Node *flag_branch(const Flag *flag, Node *map, const char *key, NodeType type);
