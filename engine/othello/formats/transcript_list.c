#include "engine/othello/formats/transcript_list.h"

#include "base/text.h"
#include "engine/files/typography.h"
#include "engine/othello/formats/obf.h"
#include "engine/othello/transcript.h"

#include <ctype.h>

/* What parts moves from each other, and what else may part them from a name. */
#define GAPS " \t,"
#define BREAKS GAPS "\";:=|#%"

static bool is_letter(char c) { return isalpha((unsigned char)c); }
static bool is_digit(char c) { return c >= '0' && c <= '9'; }

static bool spells_one_of(const char *text, size_t length, const char *const *words) {
    for (; *words; words++)
        if (text_spells(text, length, *words)) return true;
    return false;
}

/* Whether the text up to the next break is meant for moves, rightly written or not. `Parallel`
 * is a name, though it starts as a pass does. */
static bool looks_like_moves(const char *text) {
    const char *end = text + strcspn(text, BREAKS), *word = NULL;
    size_t digits = strspn(text, "0123456789");
    if (digits) return text[digits] == '.' && !is_digit(text[digits + 1]);
    if (text == end) return false;
    size_t length = othello_next_word(&text, &word);
    if (!spells_one_of(word, length, (const char *const[]){"pass", "pa", "--", NULL}))
        return is_letter(word[0]) && is_digit(word[1]);
    return text == end || (is_letter(text[0]) && is_digit(text[1]));
}

/* A slip among spaced moves must not pass for the start of a name. */
static bool is_slip(const char *text) {
    size_t length = strcspn(text, BREAKS);
    if (length == 2 && is_digit(text[0]) && is_letter(text[1])) return true;
    bool has_digit = strcspn(text, "0123456789") < length;
    return length && (has_digit || length <= 2) &&
           looks_like_moves(text + length + strspn(text + length, GAPS));
}

/* A line that does not start with moves is all moves, so that its first word is refused. */
static size_t measure_moves(const char *line) {
    const char *end = line;
    for (const char *at = line; looks_like_moves(at) || is_slip(at); at = end + strspn(end, GAPS))
        end = at + strcspn(at, BREAKS);
    return end > line ? (size_t)(end - line) : strlen(line);
}

/* Spreadsheets put quotes round a cell. */
static const char *skip_indent(const char *line) { return line + strspn(line, " \t\""); }

/* Whether the line gives each move a cell, as in `f5;d6;c3` or `"f5","d6"`. Otherwise a semicolon
 * or a quote starts the name. */
static bool is_row_of_cells(const char *line) {
    for (int cell = 0; cell < 2; cell++) {
        if (!is_letter(line[0]) || !is_digit(line[1])) return false;
        line += 2;
        if (*line != ';' && *line != '"') return cell && !*line;
        line += strspn(line, ";\",\t");
    }
    return true;
}

static bool is_header(const char *line) {
    return spells_one_of(line, strcspn(line, BREAKS),
                         (const char *const[]){"moves", "transcript", NULL});
}

static void copy_name(const char *rest, Buffer *name) {
    rest += strspn(rest, BREAKS);
    size_t mark =
        strncmp(rest, "- ", 2) == 0 || strncmp(rest, "//", 2) == 0 ? 2 : typography_dash(rest);
    rest += mark + strspn(rest + mark, BREAKS);
    size_t length = strlen(rest);
    while (length && strchr(GAPS "\";", rest[length - 1])) length--;
    name->length = 0;
    buffer_add(name, rest, length);
}

bool transcript_list_recognises(const Rules *rules, const char *line) {
    Position start;
    rules->start(&start);
    line = skip_indent(line);
    const char *word = NULL;
    size_t length = othello_next_word(&line, &word);
    Move move = 0;
    Error ignored;
    return rules->parse_move(&start, word, length, &move, &ignored);
}

bool transcript_list_split(const char *line, Buffer *moves, Buffer *name) {
    line = skip_indent(line);
    if (obf_is_blank(line) || is_header(line)) return false;
    moves->length = 0;
    buffer_add_text(moves, line);
    if (is_row_of_cells(line))
        for (size_t i = 0; i < moves->length; i++)
            if (line[i] == ';' || line[i] == '"') moves->data[i] = ' ';
    moves->length = measure_moves(buffer_text(moves));
    copy_name(line + moves->length, name);
    return true;
}

bool transcript_list_read(TextSource *source, TranscriptVisitor *visit, void *context, Error *err) {
    Buffer moves = {0}, name = {0};
    const char *line = NULL;
    ReadStatus status = READ_OK;
    while ((status = text_source_read(source, &line, err)) == READ_OK) {
        if (!transcript_list_split(line, &moves, &name)) continue;
        const ListedTranscript transcript = {buffer_text(&moves), buffer_text(&name),
                                             text_source_line_number(source)};
        if (visit(context, &transcript, err)) continue;
        text_source_locate(source, transcript.line_number, err);
        break;
    }
    buffer_free(&name);
    buffer_free(&moves);
    return status == READ_END;
}
