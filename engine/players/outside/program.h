/* The file that an engine's command names, and which build it is. */
#pragma once

#include "engine/players/outside/switchboard.h"

#include <limits.h>
#include <sys/stat.h>

typedef struct {
    char path[PATH_MAX]; /* Absolute. */
    struct stat status;  /* When it was found. */
} Program;

/* A command without a slash is looked for on the PATH, and then in /usr/games. */
bool program_find(const char *command, Program *program, Error *err);
/* Whether the path still leads to the file as it was found. */
bool program_is_unchanged(const Program *program);

/* The file is read once for all threads, and again only when it has changed. */
PlayerStatus program_hash(const Program *program, const Switchboard *switchboard,
                          char sha256[SHA256_TEXT_SIZE], Error *err);
