/* An outside engine, as a job or a worker's catalogue describes it. */
#pragma once

#include "base/sha256.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct EngineProtocol EngineProtocol;

typedef struct {
    char *name;
    char *value; /* As text: `16`, `true`; "" for a button. */
    /* It comes from a job that the worker does not trust, so it may not be an option of free text,
     * which could name a file for the engine to write. */
    bool untrusted;
} Setting;

typedef struct {
    Setting *items; /* In the order given. */
    size_t count;
} Settings;

typedef struct {
    char *name;                    /* Without a folder. */
    char *source;                  /* Where it is read from, until its run is stored; else NULL. */
    char sha256[SHA256_TEXT_SIZE]; /* "" until it is packed. */
    int64_t size;
} ShippedFile;

/* Owns all that it points to but the protocol. */
typedef struct {
    char *entry;   /* Its name in workers' catalogues; NULL if the job gives a command. */
    char *command; /* An absolute path, or a name on the PATH. NULL until an entry is looked up. */
    char **args;
    size_t arg_count;
    const EngineProtocol *protocol;
    Settings options;
    Settings env;         /* Added to the worker's own. */
    char *dir;            /* Its working folder; NULL for the worker's. */
    bool restart;         /* A fresh process for every game. */
    ShippedFile *shipped; /* If it travels with its run: the program, then the files beside it. */
    size_t shipped_count;
} EngineSpec;

static inline bool engine_is_packed(const EngineSpec *spec) {
    return spec->shipped_count && *spec->shipped[0].sha256;
}

EngineSpec *engine_spec_copy(const EngineSpec *spec);
void engine_spec_free(EngineSpec *spec); /* Accepts NULL. */
/* Whether a process started for one would serve for the other. */
bool engine_spec_equal(const EngineSpec *a, const EngineSpec *b);

/* Copies the setting, in place of one of the same name if there is one. */
void settings_put(Settings *settings, const Setting *setting);
void settings_free(Settings *settings);
