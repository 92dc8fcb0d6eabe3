#include "engine/openings/file_search.h"

#include "base/memory.h"
#include "base/text.h"
#include "engine/openings/weighted_book.h"

enum { QUOTE_MAX = 40, HEAD_SIZE = 64 << 10, CHUNK_SIZE = 1 << 20 };

/* A whole tree may be on one line, longer than can be read at once. Rewinds the source. */
static bool claims_long_line(const FileSearch *search, TextSource *source) {
    TextPiece piece = {.text = "", .ends_line = true};
    Error ignored;
    while (!piece.length && text_source_in_head(source))
        if (text_source_read_piece(source, &piece, &ignored) != READ_OK) break;
    bool claimed =
        !piece.ends_line && search->claims(search->context, piece.text + strspn(piece.text, " \t"));
    text_source_rewind(source);
    return claimed;
}

/* Whether `other` would claim the line for a format that the search's game lacks. */
static bool suits(const FileSearch *search, const Rules *other, const char *line) {
    Recogniser *theirs = NULL, *ours = NULL;
    for (size_t i = 0; (theirs = search->recogniser(other, i)); i++) {
        size_t at = 0;
        while ((ours = search->recogniser(search->rules, at)) && ours != theirs) at++;
        if (!ours && theirs(other, line)) return true;
    }
    return false;
}

static void guess_game(FileSearch *search, const char *line) {
    for (const Rules *const *other = RULES; *other && !search->likely_game; other++)
        if (suits(search, *other, line)) search->likely_game = *other;
}

/* Rewinds the source if the member is claimed. Else gives the reason, unless it is blank. */
static bool recognise(FileSearch *search, TextSource *source, Error *why_not) {
    if (claims_long_line(search, source)) return true;
    const char *line = NULL;
    ReadStatus status = READ_OK;
    while (text_source_in_head(source) &&
           (status = text_source_read(source, &line, why_not)) == READ_OK) {
        line += strspn(line, " \t");
        if (search->claims(search->context, line)) {
            text_source_rewind(source);
            return true;
        }
        guess_game(search, line);
        if (!*line || why_not->kind) continue;
        /* A page about a book may well quote it, so its other lines must not count. */
        bool web_page = *line == '<';
        if (web_page)
            error_set(why_not, ERROR_INPUT, "this is an HTML page, not a %s; download the raw file",
                      search->noun);
        else
            error_set(why_not, ERROR_INPUT, "\"%.*s\" is not the start of %s",
                      (int)text_fitting_length(line, QUOTE_MAX), line, search->record);
        text_source_locate(source, text_source_line_number(source), why_not);
        if (web_page) break;
    }
    if (why_not->kind && status == READ_OK && !text_source_in_head(source))
        error_set(why_not, why_not->kind, "%s (only the first %d KiB are searched)", why_not->text,
                  TEXT_HEAD_SIZE >> 10);
    if (!search->claims_anyway || !search->claims_anyway(search->context) || status == READ_FAILED)
        return false;
    text_source_rewind(source);
    return true;
}

static bool claim_member(FileSearch *search, const Unpacker *unpacker, Error *err) {
    const char *name = unpacker_member_name(unpacker);
    if (search->member_name)
        return error_input(err, "%s: the archive holds another %s, %s; unpack the one you want",
                           search->member_name, search->noun, name);
    search->member_name = memory_text(name);
    return true;
}

static bool try_text(FileSearch *search, Unpacker *unpacker, Error *err) {
    TextSource *source = text_source_new(unpacker);
    Error why_not = {0};
    bool claimed = recognise(search, source, &why_not);
    if (!claimed && !search->why_not.kind) search->why_not = why_not;
    bool sound = !claimed || (claim_member(search, unpacker, err) &&
                              search->read_text(search->context, source, err));
    text_source_free(source);
    return sound;
}

static bool read_whole(Unpacker *unpacker, Buffer *bytes, Error *err) {
    for (size_t length = 1; length; bytes->length += length) {
        if (bytes->length > WEIGHTED_BOOK_SIZE_MAX)
            return error_input(err, "%s: the book is larger than %d MiB; make it with fewer plies",
                               unpacker_member_name(unpacker), WEIGHTED_BOOK_SIZE_MAX >> 20);
        if (!unpacker_read(unpacker, buffer_reserve(bytes, CHUNK_SIZE), CHUNK_SIZE, &length, err))
            return false;
    }
    return true;
}

static bool try_member(FileSearch *search, Unpacker *unpacker, Error *err) {
    const WeightedFormat *format = search->rules->weighted_format;
    const char *head = NULL;
    size_t length = 0;
    if (!unpacker_peek(unpacker, HEAD_SIZE, &head, &length, err)) return false;
    if (!format || !format->recognises(head, length)) return try_text(search, unpacker, err);
    Buffer bytes = {0};
    bool read = claim_member(search, unpacker, err) && read_whole(unpacker, &bytes, err) &&
                (search->read_weighted(search->context, &bytes, err) ||
                 error_context(err, "%s", search->member_name));
    buffer_free(&bytes);
    return read;
}

bool file_search_run(FileSearch *search, Unpacker *unpacker, Error *err) {
    ReadStatus status = READ_OK;
    do status = unpacker_next_member(unpacker, err);
    while (status == READ_OK && try_member(search, unpacker, err));
    return status == READ_END;
}

void file_search_add_hint(const FileSearch *search, Error *err) {
    if (!search->likely_game || err->kind != ERROR_INPUT) return;
    const char *name = search->likely_game->name;
    error_set(err, ERROR_INPUT, "%s; if it is for %s, give --game %s, or `game: %s` in a job",
              err->text, name, name, name);
}
