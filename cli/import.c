#include "cli/commands.h"

#include "analytics/core_ratings.h"
#include "analytics/figure.h"
#include "analytics/import/import.h"
#include "analytics/json_figure.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/draft.h"
#include "cli/progress.h"
#include "cli/sudden_end.h"

#include <inttypes.h>
#include <stdio.h>

static char *choose_name(const Arguments *arguments, Error *err) {
    const char *name = arguments_value(arguments, "name");
    if (!name) return job_name_from_path(arguments_operand(arguments, 0));
    size_t length = strlen(name);
    if (!name[strspn(name, " ")] || length > JOB_NAME_MAX || !text_is_printable(name, length))
        error_input(err, "--name must be one line of UTF-8, of 1 to %d bytes", JOB_NAME_MAX);
    else if (job_name_is_reserved(name))
        error_input(err,
                    "--name is \"%s\", but a number or \"last\" picks a run by its id or age; "
                    "try \"import-%s\"",
                    name, name);
    else
        return memory_text(name);
    return NULL;
}

/* The caller frees the array. */
static const char **list_paths(const Arguments *arguments) {
    int count = 0;
    while (arguments_operand(arguments, count)) count++;
    const char **paths = memory_new((size_t)count + 1, sizeof *paths);
    for (int i = 0; i < count; i++) paths[i] = arguments_operand(arguments, i);
    return paths;
}

/* Adds nothing for a count of 0. */
static void add_clause(Buffer *out, const char *before, int64_t count, const char *noun,
                       const char *after) {
    if (!count) return;
    buffer_add_text(out, before);
    figure_add_counted(out, count, noun);
    buffer_add_text(out, after);
}

static void tell_summary(const ImportOrder *order, const ImportSummary *summary) {
    Buffer text = {0};
    add_clause(&text, "imported ", summary->games, "game", "");
    add_clause(&text, " of ", summary->players, "player", "");
    add_clause(&text, ", with ", summary->pairs, "pair", "");
    add_clause(&text, "\n", summary->skipped, "game", " skipped");
    add_clause(&text, "\n", summary->broken_files, "file", " not read to the end");
    add_clause(&text, "\n", summary->unfinished, "game", " unfinished, and not rated");
    add_clause(&text, "\n", summary->against_self, "game",
               " of a player against itself, and not rated");
    add_clause(&text, "\n", summary->unrated, "player", " left unrated: ");
    if (summary->unrated == summary->players)
        buffer_add_text(&text, "there is too little to tell");
    else if (summary->unrated)
        buffer_add_format(&text,
                          "ratings cover the largest group that games link, and its %d most "
                          "active players at most",
                          CORE_PLAYERS_MAX);
    log_notice("run %" PRId64 " (%s): %s", summary->run_id, order->name, buffer_text(&text));
    buffer_free(&text);
}

static void print_document(const ImportOrder *order, const ImportSummary *summary) {
    json_t *document = json_pack("{sI ss}", "id", (json_int_t)summary->run_id, "name", order->name);
    json_object_update_new(document, import_describe(order, summary));
    Buffer text = {0};
    json_add_document(&text, document);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
    json_decref(document);
}

static void show_progress(void *progress, int64_t games) { progress_count(progress, games, 0); }

static bool carry_out(const ImportOrder *order, const Arguments *arguments, Error *err) {
    Db *db = db_open(arguments_value(arguments, "db"), err);
    if (!db) return false;
    ImportSummary summary;
    sudden_end_watch(db, NULL);
    bool stored = import_run(db, order, &summary, err);
    sudden_end_watch(NULL, NULL);
    progress_end();
    db_close(db);
    if (!stored) return false;

    tell_summary(order, &summary);
    if (arguments_has(arguments, "json"))
        print_document(order, &summary);
    else
        printf("%" PRId64 "\n", summary.run_id);
    return (!summary.skipped && !summary.broken_files) || error_failed(err, "%s", "");
}

static bool import(const Arguments *arguments, Error *err) {
    const char *game = arguments_value(arguments, "game");
    const Rules *rules = game ? rules_find(game, err) : NULL;
    if (game && !rules) return false;
    char *name = choose_name(arguments, err);
    char *tags = name ? draft_read_tags(arguments, err) : NULL;
    const char **paths = list_paths(arguments);
    Progress progress = {0};
    const ImportOrder order = {paths, name, tags, rules, show_progress, &progress};
    bool done = tags && carry_out(&order, arguments, err);
    free(paths);
    free(tags);
    free(name);
    return done;
}

const Command COMMAND_IMPORT = {
    .name = "import",
    .operands = "FILE...",
    .operands_min = 1,
    .operands_max = 100000,
    .summary = "Store the games of some files as a finished run and print its id",
    .details = "Reads chess from PGN, and Othello from WTHOR, GGF, transcripts or record sheets.\n"
               "Files may be compressed or archived; `-` is standard input. A game that cannot be\n"
               "read is reported and skipped, and the exit status is then 1; it is 2, and nothing\n"
               "is stored, if none can be read.",
    .example = "arbiter report \"$(arbiter import games.pgn)\"\n"
               "arbiter import 2023/*.pgn.gz --name old-tests --tag source=cutechess\n"
               "arbiter import wthor/*.wtb",
    .options = (const Option[]){{"name", "S", "the run's name; default: the first file's", 0},
                                OPTION_TAG,
                                {"game", "G",
                                 "chess, chess960 or othello; default: as the first game says", 0},
                                OPTION_JSON,
                                OPTION_DB,
                                {0}},
    .run = import,
};
