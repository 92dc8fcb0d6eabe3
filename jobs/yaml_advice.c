#include "jobs/yaml_advice.h"

#include <string.h>

#define TAB_ADVICE "YAML does not allow a tab here; indent with spaces"
#define BACKSLASH_ADVICE                                                                           \
    "between double quotes a \\ starts an escape; write a path with /, or in single quotes"
#define INDENT_ADVICE                                                                              \
    "this line does not fit those above it; line up keys that belong together, and put quotes "    \
    "round the whole of a value or none of it"

typedef struct {
    const char *context; /* Parts of libyaml's two phrases. */
    const char *problem;
    bool at_context; /* The fault is where the construct began, not where libyaml gave up. */
    const char *advice;
} Advice;

static const Advice ADVICE[] = {
    {"", "tab character", false, TAB_ADVICE},
    {"alias", "", false, "YAML takes a value that starts with * for an alias; put it in quotes"},
    {"anchor", "", false, "YAML takes a value that starts with & for an anchor; put it in quotes"},
    {"quoted scalar", "escape", false, BACKSLASH_ADVICE},
    {"quoted scalar", "hex", false, BACKSLASH_ADVICE},
    {"quoted scalar", "", true, "a quote opened on this line is never closed; close it"},
    {"flow sequence", "", true, "the list that starts here lacks a comma or its closing ]"},
    {"flow mapping", "", true, "the map that starts here lacks a comma or its closing }"},
    {"flow node", "", false, "a value or a closing bracket is missing here or just above"},
    {"simple key", "", true,
     "this line has no key; write key: value, with a space after the colon"},
    {"", "mapping values", false,
     "a key cannot start here; make the line above key: value and line this one up with it, or "
     "quote a value that holds \": \""},
    {"", "sequence entries", false,
     "a list cannot start here; put each - on a line of its own, below the key"},
    {"block mapping", "", false, INDENT_ADVICE},
    {"block collection", "", false, INDENT_ADVICE},
    {"", "document start", false, INDENT_ADVICE},
};

/* The text as code units, which is enough to find line breaks and tabs in any encoding. */
typedef struct {
    const unsigned char *bytes;
    size_t count;
    yaml_encoding_t encoding;
} Units;

static size_t unit_size(yaml_encoding_t encoding) {
    return encoding == YAML_UTF16LE_ENCODING || encoding == YAML_UTF16BE_ENCODING ? 2 : 1;
}

static unsigned unit_at(Units units, size_t index) {
    if (index >= units.count) return 0;
    if (unit_size(units.encoding) == 1) return units.bytes[index];
    size_t high = units.encoding == YAML_UTF16LE_ENCODING;
    return (unsigned)units.bytes[2 * index + high] << 8 | units.bytes[2 * index + 1 - high];
}

static bool ends_line(Units units, size_t index) {
    unsigned unit = unit_at(units, index);
    return unit == '\n' || (unit == '\r' && unit_at(units, index + 1) != '\n');
}

static size_t lines_before(Units units, size_t end) {
    size_t lines = 0;
    for (size_t i = 0; i < end; i++) lines += ends_line(units, i);
    return lines;
}

static bool line_holds(Units units, size_t line, unsigned unit) {
    for (size_t i = 0, at = 0; i < units.count; at += ends_line(units, i++))
        if (at == line && unit_at(units, i) == unit) return true;
    return false;
}

/* libyaml does not say which character it could not take. */
static const char *advise_on_stray(Units units, size_t line) {
    if (line_holds(units, line, '\t')) return TAB_ADVICE;
    if (line_holds(units, line, '`'))
        return "YAML does not allow a ` here; remove Markdown's ``` lines, or quote the value";
    return "YAML does not allow a value to start with @ or %; put it in quotes";
}

static size_t advise_on_bytes(const yaml_parser_t *parser, Units units, Error *err) {
    size_t size = unit_size(parser->encoding);
    size_t at = parser->problem_offset / size;
    if (!strstr(parser->problem, "control characters")) {
        error_input(err, "this line is not %s text; save the file as UTF-8",
                    size == 1 ? "UTF-8" : "UTF-16");
    } else {
        error_input(err,
                    "this line holds the control character U+%04X; remove it, or save the file as "
                    "plain text in UTF-8",
                    (unsigned)parser->problem_value);
    }
    return lines_before(units, at);
}

size_t yaml_advise(const yaml_parser_t *parser, const char *text, size_t length, Error *err) {
    REQUIRE(parser->error != YAML_MEMORY_ERROR);
    Units units = {(const unsigned char *)text, length / unit_size(parser->encoding),
                   parser->encoding};
    if (parser->error == YAML_READER_ERROR) return advise_on_bytes(parser, units, err);

    size_t line = parser->problem_mark.line;
    if (strstr(parser->problem, "cannot start any token")) {
        error_input(err, "%s", advise_on_stray(units, line));
        return line;
    }
    const char *context = parser->context ? parser->context : "";
    for (const Advice *advice = ADVICE; advice < ADVICE + COUNT_OF(ADVICE); advice++) {
        if (!strstr(context, advice->context) || !strstr(parser->problem, advice->problem))
            continue;
        error_input(err, "%s", advice->advice);
        return advice->at_context ? parser->context_mark.line : line;
    }
    error_input(err, "this is not valid YAML: %s; if it is text, put it in quotes",
                parser->problem);
    return line;
}
