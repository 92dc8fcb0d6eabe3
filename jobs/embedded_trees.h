/* The files of jobs/trees/, as the build embeds them. */
#pragma once

typedef struct {
    const char *game;
    const char *id;
    const char *text;
} EmbeddedTree;

/* In the shipped order, ended by one without an id. */
extern const EmbeddedTree EMBEDDED_TREES[];
