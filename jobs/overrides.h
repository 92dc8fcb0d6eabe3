/* Writes what the command line says into a job's tree, before any of it is read. */
#pragma once

#include "jobs/job.h"
#include "jobs/node.h"

/* Each --set in order, then --games and --seed. `root` is a map, and borrows from `overrides`. */
bool overrides_apply(const JobOverrides *overrides, Document *document, Node *root, Error *err);
