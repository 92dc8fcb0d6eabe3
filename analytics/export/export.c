#include "analytics/export/export.h"

#include "analytics/export/format.h"
#include "analytics/snapshot.h"
#include "base/memory.h"
#include "base/text.h"

#include <strings.h>

const ExportFormat EXPORT_HTML = {.name = "html",
                                  .description = "This report as one file that opens offline"};

/* The first that suits a game is its default. */
static const ExportFormat *const FORMATS[] = {&EXPORT_PGN,    &EXPORT_GGF,  &EXPORT_TRANSCRIPT,
                                              &EXPORT_RECORD, &EXPORT_JSON, &EXPORT_JSONL,
                                              &EXPORT_CSV,    &EXPORT_EPD,  &EXPORT_HTML};
enum { WRITE_SIZE = 64 * 1024 };

static bool suits(const ExportFormat *format, const char *game) {
    return !game || !format->games || text_index(game, format->games) >= 0;
}

/* Ends an error with the formats that suit `game`, or with all of them if that is NULL. */
static bool suggest_format(const char *word, const char *game, Error *err) {
    const char *names[COUNT_OF(FORMATS) + 1] = {0};
    for (size_t i = 0, count = 0; i < COUNT_OF(FORMATS); i++)
        if (suits(FORMATS[i], game)) names[count++] = FORMATS[i]->name;
    Buffer remedy = {0};
    text_add_suggestion(&remedy, word, names);
    error_input(err, "%s; %s", err->text, buffer_text(&remedy));
    buffer_free(&remedy);
    return false;
}

static const ExportFormat *format_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
        if (strcasecmp(name, FORMATS[i]->name) == 0) return FORMATS[i];
    return NULL;
}

const ExportFormat *export_find_format(const char *name, Error *err) {
    const ExportFormat *format = format_named(name);
    if (format) return format;
    error_input(err, "unknown format \"%.60s\"", name);
    suggest_format(name, NULL, err);
    return NULL;
}

static const ExportFormat *format_of_ending(const char *ending, const char *game) {
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        const char *other = FORMATS[i]->other_ending;
        if (other && suits(FORMATS[i], game) && strcasecmp(ending, other) == 0) return FORMATS[i];
    }
    return format_named(ending);
}

const ExportFormat *export_choose_format(const char *game, const char *path, Error *err) {
    const ExportFormat *usual = &EXPORT_JSON;
    for (size_t i = COUNT_OF(FORMATS); i-- > 0;)
        if (suits(FORMATS[i], game)) usual = FORMATS[i];
    if (!path) return usual;
    const char *dot = strrchr(path, '.');
    const ExportFormat *format = dot ? format_of_ending(dot + 1, game) : NULL;
    if (!format)
        error_input(err, "name a format, as in --format %s or -o games.%s", usual->name,
                    usual->name);
    return format;
}

const ExportFormat *export_format_at(const char *game, size_t index) {
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
        if (suits(FORMATS[i], game) && index-- == 0) return FORMATS[i];
    return NULL;
}

char *export_file_name(const ExportFormat *format, int64_t run_id) {
    return memory_format("run-%lld.%s", (long long)run_id,
                         format->other_ending ? format->other_ending : format->name);
}

static bool blame_condition(const Db *db, Error *err) {
    return db_error_is_mistake(db) && error_input(err, "--where: %s", err->text);
}

/* OFFSET makes each further table a look-up by key for each game, whatever the planner's statistics
 * say. */
static void add_games_source(Buffer *sql, const ExportExtras *extras) {
    buffer_add_text(sql, " FROM arbiter.games");
    if (extras) buffer_add_format(sql, ", LATERAL (%s OFFSET 0) AS extras", extras->query);
}

/* The condition is the user's own SQL, and goes into the export's query in brackets. Text that
 * also parses without them cannot close them early, so it stays a condition. */
static bool check_condition(Db *db, const ExportExtras *extras, const char *where, Error *err) {
    if (!text_is_valid(where, strlen(where))) return error_input(err, "--where is not UTF-8");
    if (!where[strspn(where, " \t\r\n")])
        return error_input(err, "--where is empty; give a condition such as \"plies > 100\"");
    Buffer sql = {0};
    buffer_add_text(&sql, "SELECT");
    add_games_source(&sql, extras);
    buffer_add_format(&sql, " WHERE\n%s\nLIMIT 0", where);
    bool valid = db_execute(db, buffer_text(&sql), NULL, err) || blame_condition(db, err);
    buffer_free(&sql);
    return valid;
}

/* Writing out arrays is most of the server's work, so it is spared those that nobody reads. */
static void add_notes_source(Buffer *sql, const ExportFormat *format, const PgnStyle *style) {
    bool all = !format->counts_on_request;
    buffer_add_format(
        sql,
        ", LATERAL (SELECT scores, mates, depths, times_us, %s nodes, %s seldepths, sources "
        "FROM arbiter_data.games AS stored WHERE stored.run_id = games.run_id "
        "AND stored.game_number = games.game_number OFFSET 0) AS notes",
        all || style->nodes ? "" : "NULL AS", all || style->seldepth ? "" : "NULL AS");
}

static char *games_query(const Export *export, const ExportFormat *format, const char *where) {
    Buffer sql = {0};
    buffer_add_format(&sql, "SELECT %s", format->columns);
    if (format->adds_discs && export->rules->count_discs)
        buffer_add_text(&sql, ", black_discs, white_discs");
    if (export->extras) buffer_add_text(&sql, ", extras.*");
    add_games_source(&sql, export->extras);
    if (format->needs_notes) add_notes_source(&sql, format, &export->style);
    buffer_add_format(&sql, " WHERE run_id = %lld AND (\n%s\n) ORDER BY game_number",
                      (long long)export->run->id, where ? where : "true");
    return buffer_take(&sql);
}

typedef struct {
    Export export;
    const ExportFormat *format;
    Output *output; /* NULL to keep all the text. */
} Writer;

static bool flush(Writer *writer, Error *err) {
    if (!writer->output) return true;
    Buffer *text = &writer->export.text;
    size_t length = text->length;
    text->length = 0;
    return output_write(writer->output, text->data, length, err);
}

static bool take_games(void *context, const Rows *rows, Error *err) {
    Writer *writer = context;
    for (int row = 0; row < rows_count(rows); row++) {
        if (!writer->format->add(&writer->export, rows, row, err)) return false;
        writer->export.games++;
        if (writer->export.text.length >= WRITE_SIZE && !flush(writer, err)) return false;
    }
    return true;
}

static bool begin_format(Db *db, const char *sql, Writer *writer, Error *err) {
    char *header_sql = memory_format("%s LIMIT 0", sql);
    Rows *header = db_query(db, header_sql, NULL, err);
    free(header_sql);
    if (!header) return false;
    if (writer->format->begin) writer->format->begin(&writer->export, header);
    rows_free(header);
    return true;
}

static bool write_games(Db *db, const char *where, Writer *writer, Error *err) {
    if (where && !check_condition(db, writer->export.extras, where, err)) return false;
    char *sql = games_query(&writer->export, writer->format, where);
    bool written =
        begin_format(db, sql, writer, err) && db_stream(db, sql, NULL, take_games, writer, err);
    free(sql);
    if (!written) return where && blame_condition(db, err);
    if (writer->format->end) writer->format->end(&writer->export);
    return flush(writer, err);
}

/* Leaves the writer's text for the caller to free. */
static bool run_writer(Db *db, const char *where, Writer *writer, Error *err) {
    const ExportFormat *format = writer->format;
    Export *export = &writer->export;
    REQUIRE(format != &EXPORT_HTML);
    if (!suits(format, export->run->game)) {
        error_input(err, "%s cannot hold games of %s", format->name, export->run->game);
        return suggest_format("", export->run->game, err);
    }
    export->rules = rules_find(export->run->game, err);
    if (!export->rules || !snapshot_begin(db, err)) return false;
    export->state = memory_new(1, format->state_size);
    bool written = db_end(db, write_games(db, where, writer, err), err);
    if (format->release) format->release(export);
    free(export->state);
    return written;
}

bool export_games(Db *db, const Run *run, const ExportExtras *extras, const ExportFormat *format,
                  const char *where, Output *output, int64_t *games, Error *err) {
    Writer writer = {{.run = run, .extras = extras}, format, output};
    bool written = run_writer(db, where, &writer, err);
    *games = writer.export.games;
    buffer_free(&writer.export.text);
    return written;
}

bool export_pgn_text(Db *db, const Run *run, const PgnStyle *style, Range games, Buffer *text,
                     Error *err) {
    Writer writer = {{.run = run, .style = *style}, &EXPORT_PGN, NULL};
    char *where = memory_format("game_number BETWEEN %lld AND %lld", (long long)games.first,
                                (long long)games.last);
    bool written = run_writer(db, where, &writer, err);
    free(where);
    *text = writer.export.text;
    return written;
}
