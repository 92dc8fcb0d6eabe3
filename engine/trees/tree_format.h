/* One way of writing a tree as text. A game lists its own in `Rules.tree_formats`. */
#pragma once

#include "engine/files/text_source.h"
#include "engine/trees/finding.h"
#include "engine/trees/tree_builder.h"

typedef struct TreeWriter TreeWriter;

struct TreeFormat {
    const char *name; /* As `trees --format` spells it. */
    /* Whether a line, with its indent removed, gives the file away as one of this format. The
     * first line that any format claims decides. */
    bool (*recognises)(const Rules *rules, const char *line);
    /* What is wrong with a move or a field is a finding, and what depends on it is left out. Only a
     * file that cannot be read fails; that error starts with its file and line. */
    bool (*read)(TextSource *source, const Rules *rules, TreeBuilder *builder, Findings *findings,
                 Error *err);
    /* Or NULL. Fails only for a tree that the format cannot hold. */
    bool (*write)(TreeWriter *writer);
    const char *hint; /* Or NULL: what a file that no format claims may lack. */
};

/* OpeningIQ's, which suits any game. */
extern const TreeFormat TREE_JSON;
