#include "jobs/job.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"
#include "jobs/document.h"
#include "jobs/kind.h"
#include "jobs/node_value.h"
#include "jobs/overrides.h"
#include "jobs/player_spec.h"

#include <inttypes.h>
#include <strings.h>
#include <unistd.h>

#define DIGITS "0123456789"
#define NAME_PREFIX "job-"

enum { KINDS_MAX = 16 };

static const char *const COMMON_KEYS[] = {"name", "kind", "game", "seed", NULL};
static const char *const STORED_KEYS[] = {"name", "kind", "game", "seed", "annex", NULL};

bool job_name_is_reserved(const char *name) {
    const char *digits = name + (*name == '-' || *name == '+');
    return !digits[strspn(digits, DIGITS)] || strcmp(name, "last") == 0;
}

char *job_name_from_path(const char *path) {
    const char *file = strcmp(path, "-") == 0 ? "stdin" : path_file_name(path);
    file += strspn(file, " ");
    const char *dot = strrchr(file, '.');
    Buffer stem = {0};
    text_add_printable(&stem, file, dot && dot > file ? (size_t)(dot - file) : strlen(file));
    stem.length = text_fitting_length(buffer_text(&stem), JOB_NAME_MAX - strlen(NAME_PREFIX));
    const char *text = buffer_text(&stem);
    char *name = memory_format("%s%s", job_name_is_reserved(text) ? NAME_PREFIX : "", text);
    buffer_free(&stem);
    return name;
}

static bool read_name(Job *job, const Node *node, Error *err) {
    const char *name = NULL;
    if (!node) return true;
    if (!node_name(node, JOB_NAME_MAX, &name, err)) return false;
    if (job_name_is_reserved(name))
        return node_fault(node, err,
                          "is \"%s\", but a number or \"last\" picks a run by its id or age; try "
                          "\"" NAME_PREFIX "%s\"",
                          name, name);
    job->name = memory_text(name);
    return true;
}

static bool read_kind(Job *job, const Node *node, const Kind *const *kinds, Error *err) {
    const char *names[KINDS_MAX + 1] = {0};
    for (size_t i = 0; i < KINDS_MAX && kinds[i]; i++) names[i] = kinds[i]->name;
    int index = 0;
    if (!node_choice(node, names, &index, err)) return false;
    job->kind = kinds[index];
    return true;
}

static bool read_rules(Job *job, const Node *node, Error *err) {
    const char *name = RULES[0]->name;
    if (!node_text(node, &name, err)) return false;
    job->rules = rules_find(name, err);
    return job->rules || (node && node_locate(node, err));
}

static bool read_seed(Job *job, const Node *node, Error *err) {
    int64_t seed = 0;
    if (!node_integer(node, 0, JOB_SEED_MAX, &seed, err)) return false;
    job->seed_was_drawn = !node;
    job->seed = node ? (uint64_t)seed : rng_unpredictable() & JOB_SEED_MAX;
    return true;
}

static bool check_root(const Node *root, Error *err) {
    return root->type == NODE_MAP ||
           node_error(root, err,
                      "this is not a job; write lines of key: value, like players: [hard, easy]");
}

/* Leaves the name NULL if none is given, and the games unrounded. */
static Job *read_root(const Node *root, const Kind *const *kinds, bool is_stored, Error *err) {
    Job *job = memory_new(1, sizeof *job);
    job->is_stored = is_stored;
    /* A job that was copied out of `runs` still has the key; its files are read afresh. */
    const Node *annex = node_get(root, "annex");
    if (read_kind(job, node_get(root, "kind"), kinds, err) &&
        node_check_keys_of(root, annex && job->kind->open_annex ? STORED_KEYS : COMMON_KEYS,
                           job->kind->keys, err) &&
        (!is_stored || annex_read(annex, &job->annex, err)) &&
        read_name(job, node_get(root, "name"), err) &&
        read_rules(job, node_get(root, "game"), err) &&
        read_seed(job, node_get(root, "seed"), err) && job->kind->read(job, root, err))
        return job;
    job_free(job);
    return NULL;
}

/* `each` is written out for every player, so a small file can make a job too large to read back. */
static bool check_storable(const Job *job, Origin origin, Error *err) {
    char *json = job_to_json(job);
    Document *document = document_new();
    bool storable = document_read_json(document, json, strlen(json), origin, err) ||
                    origin_error(origin, err,
                                 "with each written out for every player, this job is over 1 MiB "
                                 "or %d values; use fewer players or options",
                                 DOCUMENT_VALUES_MAX);
    document_free(document);
    free(json);
    return storable;
}

Job *job_from_node(const Node *root, const char *path, const Kind *const *kinds, Error *err) {
    Job *job = read_root(root, kinds, false, err);
    if (!job) return NULL;

    if (!job->name) job->name = job_name_from_path(path);
    int64_t asked = job->games;
    job->games = job->kind->round_games(job, asked);
    if (job->games != asked)
        log_notice("games is rounded up from %" PRId64 " to %" PRId64 ", to make whole rounds",
                   asked, job->games);
    if (check_storable(job, (Origin){.source = path}, err)) return job;
    job_free(job);
    return NULL;
}

/* What YAML has against a file of games would only mislead. */
static void name_mistaken_file(const char *path, Error *err) {
    static const char *const EXTENSIONS[] = {".pgn", ".epd", ".bin", ".tsv",
                                             ".ggf", ".wtb", ".obf"};
    const char *extension = strrchr(path, '.');
    if (!extension || access(path, R_OK) != 0) return;
    for (size_t i = 0; i < COUNT_OF(EXTENSIONS); i++)
        if (strcasecmp(extension, EXTENSIONS[i]) == 0)
            error_input(err,
                        "%s is named as games or openings, and is not a job; `arbiter init` writes "
                        "a job that can name it, and `import` and `validate` read such files",
                        path);
}

Job *job_read(const char *path, const JobOverrides *overrides, const Kind *const *kinds,
              Error *err) {
    Document *document = document_new();
    Node *root = document_read_file(document, path, err);
    bool is_map = root && check_root(root, err);
    if (!is_map) name_mistaken_file(path, err);
    bool ready = is_map && (!overrides || overrides_apply(overrides, document, root, err));
    Job *job = ready ? job_from_node(root, path, kinds, err) : NULL;
    document_free(document);
    return job;
}

Job *job_from_json(const char *json, size_t length, const Kind *const *kinds, Error *err) {
    Origin origin = {.source = "the stored job"};
    Document *document = document_new();
    const Node *root = document_read_json(document, json, length, origin, err);
    Job *job = root && check_root(root, err) ? read_root(root, kinds, true, err) : NULL;
    document_free(document);
    if (!job) return NULL;

    /* A default that was filled in here could differ from one reader to the next. */
    if (!job->name || job->seed_was_drawn)
        origin_error(origin, err, "it lacks its name or its seed");
    else if (job->games != job->kind->round_games(job, job->games))
        origin_error(origin, err, "its games are not whole rounds");
    else
        return job;
    job_free(job);
    return NULL;
}

bool job_open_annex(Job *job, Error *err) {
    if (!annex_is_whole(&job->annex)) return error_failed(err, "the run's annex is damaged");
    job->annex.is_open = job->kind->open_annex(job, err);
    return job->annex.is_open;
}

Job *job_copy(const Job *job, const Kind *const *kinds, Error *err) {
    char *json = job_to_json(job);
    Job *copy = job_from_json(json, strlen(json), kinds, err);
    free(json);
    if (!copy || !job->annex.is_open) return copy;
    buffer_add(&copy->annex.bytes, job->annex.bytes.data, job->annex.bytes.length);
    if (job_open_annex(copy, err)) return copy;
    job_free(copy);
    return NULL;
}

void job_free(Job *job) {
    if (!job) return;
    if (job->settings) job->kind->free_settings(job->settings);
    for (int i = 0; i < job->player_count; i++) player_spec_clear(&job->players[i]);
    free(job->players);
    free(job->openings.file);
    free(job->book_origin);
    buffer_free(&job->annex.bytes);
    free(job->name);
    free(job);
}

char *job_to_json(const Job *job) {
    json_t *root = json_pack("{ss ss ss sI}", "name", job->name, "kind", job->kind->name, "game",
                             job->rules->name, "seed", (json_int_t)job->seed);
    REQUIRE(root);
    job->kind->write(job, root);
    if (job->annex.size) json_object_set_new(root, "annex", annex_to_json(&job->annex));
    char *text = json_dumps(root, JSON_COMPACT | JSON_REAL_PRECISION(15));
    REQUIRE(text);
    json_decref(root);
    return text;
}

bool job_is_repeatable(const Job *job) {
    for (int i = 0; i < job->player_count; i++)
        if (!player_is_repeatable(&job->players[i])) return false;
    return true;
}

bool job_is_timed(const Job *job) {
    for (int i = 0; i < job->player_count; i++)
        if (limits_are_timed(&job->players[i].limits)) return true;
    return false;
}
