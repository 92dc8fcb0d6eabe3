/* A job's `openings`: `none`, a book's path, {file or tree, order, plies, start} or
 * {random_plies}. */
#pragma once

#include "jobs/job.h"
#include "jobs/node.h"

#include <jansson.h>

enum { OPENINGS_START_MAX = 1000 * 1000 * 1000 };

/* Sets the job's `openings` and `book_origin`. With a NULL node, the game's default. */
bool openings_spec_read(const Node *node, Job *job, Error *err);
json_t *openings_spec_to_json(const OpeningsSpec *openings); /* A new reference. */

/* Whether `file` is the id of a shipped tree, and so no path. */
bool openings_spec_is_shipped(const OpeningsSpec *openings, const Rules *rules);
/* For OPENINGS_BOOK: reads the book, or makes it of the tree's lines. */
Book *openings_spec_read_book(const OpeningsSpec *openings, const Rules *rules, Error *err);
