/* Finds where in the main tree each of a sheet's defenses starts. */
#pragma once

#include "engine/trees/json/walk.h"

/* A defense with neither `from` nor a first position is tried everywhere. Past this many tries in
 * all, it has to say where it starts. */
enum { ANCHORS_TRIES_MAX = 4 * 1000 * 1000 };

typedef struct Anchors Anchors;

Anchors *anchors_new(const Sheet *sheet, const Rules *rules);
void anchors_free(Anchors *anchors);

/* A `Walk.visit` for the main tree, with the anchors as its context. */
void anchors_visit(void *context, const Walk *walk);

/* After that walk: plays the moves that lead to the sheet's `part`th part on `walk`, which must be
 * at its root. Else `reason` says why there are none. */
bool anchors_lead_in(const Anchors *anchors, size_t part, const TreeBuilder *main_tree, Walk *walk,
                     Error *reason);
