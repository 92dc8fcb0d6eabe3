/* A job's `trees`. What a plan needs of them is in the job's JSON; the trees themselves are its
 * annex. */
#pragma once

#include "engine/trees/finding.h"
#include "engine/trees/tree.h"
#include "jobs/job.h"

typedef struct json_t json_t;

enum { FOREST_TREES_MAX = 1000 };

typedef struct {
    char *id;     /* Unique in the forest: the job may rename a tree, and a repeat gets a suffix. */
    char *origin; /* The shipped id or the file's path, for people. */
    bool is_named;  /* By itself, not through a folder or `all`. */
    bool has_color; /* From the job, else from the file. */
    Color color;
    char **defense_ids;
    int defense_count;
    Tree *tree;        /* NULL in a stored job until its annex is opened. */
    Findings findings; /* Only when read from a file. */
} JobTree;

typedef struct {
    JobTree *trees;
    int count; /* The job's own, in its order. */
    /* Those are followed by the other shipped trees, if they were asked for. In a stored job they
     * appear when its annex is opened. */
    int count_with_shipped;
} Forest;

typedef enum {
    FOREST_TO_PLAY,  /* Refuses a tree with an error or no colour; adds the other shipped trees. */
    FOREST_TO_CHECK, /* Takes any tree that can be read. A repeated id is a finding. */
} ForestUse;

/* Reads the key `trees` of `root`. Unless the job is a stored one, this reads the trees' files and
 * makes the job's annex. The caller clears the forest even if it fails. */
bool forest_read(const Node *root, Job *job, ForestUse use, Forest *forest, Error *err);
json_t *forest_to_json(const Forest *forest);
/* For a kind's `open_annex`. */
bool forest_open(Forest *forest, const Job *job, Error *err);
void forest_clear(Forest *forest);
