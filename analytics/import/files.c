#include "analytics/import/files.h"

#include "base/memory.h"
#include "base/text.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

/* PGN takes any line that starts with a move of chess, so it comes after the choosier ones. */
static const ImportFormat *const FORMATS[] = {&IMPORT_WTHOR, &IMPORT_GGF, &IMPORT_RECORD,
                                              &IMPORT_TRANSCRIPT, &IMPORT_PGN};

#define FILE_SIZE_MAX (INT64_C(1) << 42)

struct ImportFiles {
    const char *const *paths; /* Those not yet opened. */
    Unpacker *unpacker;
    TextSource *source;
    const ImportFormat *format;
    ImportReader *reader;
    Neighbours neighbours;
    bool are_mixed;
};

static bool check_path(const char *path, Error *err) {
    struct stat status;
    if (strcmp(path, "-") == 0) return true;
    if (access(path, R_OK) != 0 || stat(path, &status) != 0)
        return error_input(err, "cannot read %s: %s", path, strerror(errno));
    return !S_ISDIR(status.st_mode) ||
           error_input(err, "%s is a folder; name the files in it, as in %s/*.pgn", path, path);
}

ImportFiles *import_files_open(const char *const *paths, Error *err) {
    for (const char *const *path = paths; *path; path++)
        if (!check_path(*path, err)) return NULL;
    ImportFiles *files = memory_new(1, sizeof *files);
    files->paths = paths;
    return files;
}

static void close_member(ImportFiles *files) {
    if (files->reader) files->format->close(files->reader);
    text_source_free(files->source);
    files->reader = NULL;
    files->source = NULL;
}

static void close_file(ImportFiles *files) {
    close_member(files);
    unpacker_close(files->unpacker);
    files->unpacker = NULL;
    neighbours_move(&files->neighbours, NULL);
}

void import_files_close(ImportFiles *files) {
    if (!files) return;
    close_file(files);
    free(files);
}

static bool suits(const ImportFormat *format, const Rules *rules) {
    return !rules || text_index(rules->name, format->games) >= 0;
}

/* `1. c4 c5` starts a game of chess or of Othello, so the run's own formats come first. */
static const ImportFormat *format_of_line(const char *line, const Rules *rules) {
    const ImportFormat *foreign = NULL;
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        if (!FORMATS[i]->recognises || !FORMATS[i]->recognises(line)) continue;
        if (suits(FORMATS[i], rules)) return FORMATS[i];
        if (!foreign) foreign = FORMATS[i];
    }
    return foreign;
}

static void refuse_member(const ImportFiles *files, int64_t line_number, Error *err) {
    error_set(err, ERROR_INPUT, "no game starts here or below; give a file of");
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        const char *before = i + 1 == COUNT_OF(FORMATS) ? " or" : i ? "," : "";
        error_set(err, ERROR_INPUT, "%s%s %s", err->text, before, FORMATS[i]->name);
    }
    text_source_locate(files->source, line_number, err);
}

/* READ_END if the member is blank. */
static ReadStatus find_text_format(ImportFiles *files, const Rules *rules, Error *err) {
    TextSource *source = files->source = text_source_new(files->unpacker);
    int64_t first_line = 0;
    const char *line = NULL;
    ReadStatus status = READ_OK;
    while (text_source_in_head(source) &&
           (status = text_source_read(source, &line, err)) == READ_OK) {
        line += strspn(line, " \t");
        if (*line && !first_line) first_line = text_source_line_number(source);
        if (!(files->format = format_of_line(line, rules))) continue;
        text_source_rewind(source);
        return READ_OK;
    }
    if (status == READ_FAILED || (status == READ_END && !first_line)) return status;
    refuse_member(files, first_line ? first_line : 1, err);
    return READ_FAILED;
}

static ReadStatus find_format(ImportFiles *files, const Rules *rules, Error *err) {
    const char *bytes = NULL;
    size_t length = 0;
    if (!unpacker_peek(files->unpacker, IMPORT_SIGNATURE_SIZE, &bytes, &length, err))
        return READ_FAILED;
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        files->format = FORMATS[i];
        if (FORMATS[i]->recognises_bytes && FORMATS[i]->recognises_bytes(bytes, length))
            return READ_OK;
    }
    return find_text_format(files, rules, err);
}

static ReadStatus open_member(ImportFiles *files, const Rules *rules, Error *err) {
    ReadStatus status = find_format(files, rules, err);
    if (status != READ_OK) return status;
    const ImportFormat *format = files->format;
    if (!suits(format, rules)) {
        files->are_mixed = true;
        error_set(err, ERROR_INPUT,
                  "%s holds %s (%s), but this run is of %s; import each game's files by themselves",
                  unpacker_member_name(files->unpacker), format->games[0], format->name,
                  rules->name);
        return READ_FAILED;
    }
    files->reader =
        format->open(&(ImportInput){files->unpacker, files->source, &files->neighbours});
    return READ_OK;
}

/* An unpacker that has failed repeats its error, which has been told once already. */
static void give_up_member(ImportFiles *files) {
    close_member(files);
    size_t length = 0;
    if (!unpacker_read(files->unpacker, (char[1]){0}, 1, &length, &(Error){0})) close_file(files);
}

/* READ_END after the last file. */
static ReadStatus next_member(ImportFiles *files, Error *err) {
    for (;;) {
        if (!files->unpacker && !*files->paths) return READ_END;
        if (!files->unpacker) {
            neighbours_move(&files->neighbours, *files->paths);
            files->unpacker = unpacker_open(*files->paths++, FILE_SIZE_MAX, err);
        }
        ReadStatus status =
            files->unpacker ? unpacker_next_member(files->unpacker, err) : READ_FAILED;
        if (status != READ_OK) close_file(files);
        if (status != READ_END) return status;
    }
}

ReadStatus import_files_next(ImportFiles *files, const Rules *rules, ImportedGame *game,
                             Error *err) {
    for (;;) {
        ReadStatus status = READ_OK;
        if (!files->reader) {
            if ((status = next_member(files, err)) != READ_OK) return status;
            status = open_member(files, rules, err);
        }
        if (status == READ_OK) status = files->format->next(files->reader, rules, game, err);
        if (status == READ_FAILED) give_up_member(files);
        if (status != READ_END) return status;
        close_member(files);
    }
}

void import_files_locate(const ImportFiles *files, const ImportedGame *game, Error *err) {
    if (files->source)
        text_source_locate(files->source, game->line_number, err);
    else
        error_add_context(err, "%s", unpacker_member_name(files->unpacker));
}

bool import_files_are_mixed(const ImportFiles *files) { return files->are_mixed; }
