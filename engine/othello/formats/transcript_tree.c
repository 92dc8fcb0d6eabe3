#include "engine/othello/formats/transcript_tree.h"

#include "engine/othello/discs.h"
#include "engine/othello/formats/transcript_list.h"
#include "engine/othello/transcript.h"
#include "engine/trees/line_merger.h"
#include "engine/trees/tree_lines.h"
#include "engine/trees/tree_writer.h"

static bool merge_transcript(void *context, const ListedTranscript *transcript, Error *err) {
    LineMerger *merger = context;
    Position start;
    merger->rules->start(&start);
    LinePoint point = line_merger_begin(merger, &start);
    const char *text = transcript->moves, *word = NULL;
    for (size_t length; !point.broken && (length = othello_next_word(&text, &word));)
        if (!line_merger_play(merger, &point, word, length, transcript->line_number, err))
            return false;
    line_merger_end(merger, &point, transcript->name, NULL);
    return true;
}

static bool read_tree(TextSource *source, const Rules *rules, TreeBuilder *builder,
                      Findings *findings, Error *err) {
    LineMerger merger = {.rules = rules, .builder = builder, .findings = findings};
    return transcript_list_read(source, merge_transcript, &merger, err);
}

static bool write_line(void *context, const Game *line, const Defense *defense) {
    TreeWriter *writer = context;
    Position position = line->start;
    for (int ply = 0; ply < line->ply_count; ply++) {
        char text[MOVE_TEXT_SIZE];
        line->rules->replay(&position, line->moves[ply], text);
        /* Only a later move implies a pass. */
        if (line->moves[ply] != OTHELLO_PASS || ply + 1 == line->ply_count)
            buffer_add_text(&writer->text, text);
    }
    Place end = tree_find(writer->tree, line->keys[line->ply_count]);
    const char *name = defense ? defense->name : tree_label(writer->tree, end).name;
    /* The semicolon keeps a name such as "c4 line" from being read as moves. */
    buffer_add_format(&writer->text, "%s%s\n", *name ? " ; " : "", name);
    tree_writer_drain(writer);
    return !writer->has_failed;
}

static bool write_tree(TreeWriter *writer) {
    const TreeFacts *facts = &writer->facts;
    Position start;
    facts->rules->start(&start);
    for (int i = 0; i < facts->root_count; i++)
        if (tree_key(writer->tree, facts->roots[i]) != facts->rules->key(&start))
            return error_input(writer->err, "the tree has a start position of its own, which a "
                                            "transcript cannot give; use --format json");
    tree_visit_lines(writer->tree, 0, write_line, writer);
    return true;
}

const TreeFormat TREE_TRANSCRIPT = {.name = "transcript",
                                    .recognises = transcript_list_recognises,
                                    .read = read_tree,
                                    .write = write_tree};
