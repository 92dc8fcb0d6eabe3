#include "engine/trees/finding_text.h"

#include "base/text.h"
#include "engine/trees/numbering.h"

void finding_add_text(Buffer *out, const Finding *finding, const char *label, const char *file,
                      const Tree *tree) {
    buffer_add_text(out, file);
    if (finding->line) buffer_add_format(out, ":%ld", finding->line);
    buffer_add_format(out, ": %s: %s%s", label ? label : finding_severity(finding->kind),
                      FINDING_NAMES[finding->kind], *finding->variation ? ": " : "");
    /* Nobody knows at which move an unreachable defense starts. */
    if (finding->kind == FINDING_UNREACHABLE_DEFENSE)
        buffer_add_text(out, finding->variation);
    else
        numbering_add_in_tree(out, tree, finding->variation);
    buffer_add_format(out, "\n    %s\n", finding->message);
}

static void add_member(Buffer *out, const char *key, const char *value) {
    buffer_add_format(out, ", \"%s\": ", key);
    text_add_json(out, value);
}

void finding_add_json(Buffer *out, const Finding *finding, const char *file, const Tree *tree) {
    buffer_add_text(out, "{\"file\": ");
    text_add_json(out, file);
    if (finding->line)
        buffer_add_format(out, ", \"line\": %ld", finding->line);
    else
        buffer_add_text(out, ", \"line\": null");
    add_member(out, "tree", tree_facts(tree)->id);
    add_member(out, "severity", finding_severity(finding->kind));
    add_member(out, "kind", FINDING_NAMES[finding->kind]);
    add_member(out, "variation", finding->variation);
    add_member(out, "message", finding->message);
    buffer_add_char(out, '}');
}
