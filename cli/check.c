#include "analytics/figure.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/host/engine_check.h"
#include "cli/host/host.h"
#include "cli/job_arguments.h"
#include "jobs/job_book.h"
#include "jobs/kind.h"
#include "jobs/shipment.h"

#include <inttypes.h>
#include <jansson.h>

enum { KEY_WIDTH_MIN = 13 };

/* The job as it would be stored, less a seed that a run would draw afresh. */
static json_t *describe_job(const Job *job) {
    char *text = job_to_json(job);
    json_t *keys = json_loads(text, 0, NULL);
    free(text);
    if (job->seed_was_drawn) json_object_set_new(keys, "seed", json_null());
    return keys;
}

static void add_identities(json_t *keys, const Job *job, const EngineCheck *tried) {
    json_t *found = json_array();
    for (int i = 0; i < job->player_count; i++) {
        const Identity *identity = &tried->identities[i];
        if (*identity->sha256)
            json_array_append_new(found, json_pack("{ss ss ss}", "player", job->players[i].name,
                                                   "engine_name", identity->name, "sha256",
                                                   identity->sha256));
    }
    json_object_set_new(keys, "engines", found);
}

static void print_value(json_t *value);

/* Brackets show where a list or map within a line ends. */
static void print_member(json_t *value) {
    bool is_nested = json_array_size(value) || json_object_size(value);
    if (is_nested) putchar('(');
    print_value(value);
    if (is_nested) putchar(')');
}

static void print_value(json_t *value) {
    if (json_is_string(value)) {
        fputs(json_string_value(value), stdout);
    } else if (json_is_array(value)) {
        if (!json_array_size(value)) fputs("none", stdout);
        for (size_t i = 0; i < json_array_size(value); i++) {
            if (i) fputs(", ", stdout);
            print_member(json_array_get(value, i));
        }
    } else if (json_is_object(value)) {
        if (!json_object_size(value)) fputs("none", stdout);
        const char *key = NULL, *separator = "";
        json_t *member = NULL;
        json_object_foreach(value, key, member) {
            printf("%s%s: ", separator, key);
            print_member(member);
            separator = ", ";
        }
    } else {
        json_dumpf(value, stdout, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    }
}

/* A list takes a line for each entry. */
static void print_key(const char *key, int width, json_t *value) {
    bool is_list = json_is_array(value);
    for (size_t i = 0; i < (is_list ? json_array_size(value) : 1); i++) {
        printf("%-*s ", width, i == 0 ? key : "");
        print_value(is_list ? json_array_get(value, i) : value);
        putchar('\n');
    }
}

/* One or both are 0. */
typedef struct {
    int64_t openings, moves;
} BookSize;

static BookSize measure_book(const Book *book) {
    if (!book) return (BookSize){0};
    const WeightedBook *weighted = book_weighted(book);
    return (BookSize){(int64_t)book_count(book),
                      weighted ? (int64_t)weighted_book_move_count(weighted) : 0};
}

static void print_size(RunSize size) {
    int64_t analyses = size.items - size.games;
    fputs("\nReady to ", stdout);
    if (size.games)
        printf("play %s%" PRId64 " game%s in %" PRId64 " round%s",
               size.is_ceiling ? "at most " : "", size.games, text_plural(size.games), size.rounds,
               text_plural(size.rounds));
    if (size.cells) printf(" of %d cell%s", size.cells, text_plural(size.cells));
    if (analyses)
        printf("%s %" PRId64 " position%s", size.games ? ", after analysing" : "analyse", analyses,
               text_plural(analyses));
    if (!size.items) fputs("report, with nothing to play", stdout);
}

/* Takes the shipped files out of the players, to give each a line of its own. */
static void list_shipped(json_t *keys) {
    json_t *lines = json_array(), *players = json_object_get(keys, "players");
    for (size_t i = 0; i < json_array_size(players); i++) {
        json_t *player = json_array_get(players, i), *file = NULL;
        size_t at = 0;
        json_array_foreach(json_object_get(player, "shipped"), at, file) {
            Buffer size = {0};
            figure_add_counted(&size, json_integer_value(json_object_get(file, "size")), "byte");
            json_array_append_new(
                lines, json_pack("{sO sO ss}", "player", json_object_get(player, "name"), "file",
                                 json_object_get(file, "name"), "size", buffer_text(&size)));
            buffer_free(&size);
        }
        json_object_del(player, "shipped");
    }
    json_object_set_new(keys, "shipped", lines);
}

static void print_summary(json_t *keys, RunSize size, BookSize book) {
    const char *key = NULL;
    json_t *value = NULL;
    if (json_is_null(json_object_get(keys, "seed")))
        json_object_set_new(keys, "seed", json_string("drawn when the run is made"));
    json_object_del(keys, "annex");
    int width = KEY_WIDTH_MIN;
    json_object_foreach(keys, key, value) width =
        (int)strlen(key) > width ? (int)strlen(key) : width;
    json_object_foreach(keys, key, value) print_key(key, width, value);
    print_size(size);
    if (book.openings)
        printf(", from a book of %" PRId64 " opening%s", book.openings, text_plural(book.openings));
    if (book.moves)
        printf(", on lines drawn by weight from a book of %" PRId64 " move%s", book.moves,
               text_plural(book.moves));
    puts(".");
}

static void print_json(json_t *keys, RunSize size, BookSize book) {
    json_t *document = json_pack("{sO sI sI so so}", "job", keys, "games", (json_int_t)size.games,
                                 "rounds", (json_int_t)size.rounds, "book_openings",
                                 book.openings ? json_integer(book.openings) : json_null(),
                                 "book_moves", book.moves ? json_integer(book.moves) : json_null());
    json_object_set_new(document, "analyses", json_integer(size.items - size.games));
    json_object_set(document, "engines", json_object_get(keys, "engines"));
    json_object_del(keys, "engines");
    json_dumpf(document, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    putchar('\n');
    json_decref(document);
}

static bool check(const Arguments *arguments, Error *err) {
    Job *job = job_from_arguments(arguments, err);
    Book *book = NULL;
    EngineCheck tried = {0};
    const char *engines = arguments_value(arguments, "engines");
    bool sound = job && job_read_book(job, &book, err) &&
                 engine_check_run(job, book, engines,
                                  engines ? ABSENCE_IS_ERROR : ABSENCE_IS_NOTICE, &tried, err) &&
                 shipment_pack(job, err);
    if (sound) {
        RunSize size = job->kind->size(job);
        BookSize book_size = measure_book(book);
        job_notice_repeats(job, book_size.openings);
        json_t *keys = describe_job(job);
        add_identities(keys, job, &tried);
        bool as_json = arguments_has(arguments, "json");
        if (!as_json) list_shipped(keys);
        (as_json ? print_json : print_summary)(keys, size, book_size);
        json_decref(keys);
    }
    engine_check_clear(&tried);
    book_free(book);
    job_free(job);
    return sound;
}

const Command COMMAND_CHECK = {
    .name = "check",
    .operands = "JOB",
    .operands_min = 1,
    .operands_max = 1,
    .summary = "Read a job and its book, try its engines, and say what would be played",
    .details =
        "Plays nothing and touches no database. Exits 2 on a mistake in the job or the book.",
    .example = "arbiter check blitz.yaml\n"
               "arbiter check blitz.yaml --games 1000 --set each.tc=10+0.1 --json",
    .options = (const Option[]){OPTIONS_JOB, OPTION_ENGINES, OPTION_JSON, {0}},
    .run = check,
};
