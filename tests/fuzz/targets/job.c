/* A job's file, with a --set after each NUL; a catalogue; or a job as it is stored. */
#include "base/memory.h"
#include "jobs/catalogue.h"
#include "jobs/document.h"
#include "jobs/job_yaml.h"
#include "jobs/overrides.h"
#include "kinds/kinds.h"
#include "tests/fuzz/promises.h"
#include "tests/fuzz/sandbox.h"
#include "tests/fuzz/targets.h"

enum { SETS_MAX = 4 };

static const char TREE[] = "[Orientation \"white\"]\n\n1. e4 e5 (1... c5 2. Nf3) 2. Nf3 Nc6 *\n";

static void check_plan(const Job *job) {
    const RunSize size = job->kind->size(job);
    REQUIRE(size.items >= 0 && size.games >= 0 && size.games <= size.items);
    const int64_t numbers[] = {1, size.items / 2 + 1, size.items};
    for (size_t i = 0; size.items && i < COUNT_OF(numbers); i++) {
        const Item item = job->kind->plan(job, numbers[i]);
        REQUIRE(item.number == numbers[i] && item.game_number <= size.games && item.round >= 0);
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            REQUIRE(item.players[seat] >= SEAT_EMPTY && item.players[seat] < job->player_count);
    }
}

/* A broker and its workers must read from the stored form the job that was given. */
static void check_job(const Job *job) {
    check_plan(job);
    Error err;
    Job *copy = job_copy(job, KINDS, &err);
    PROMISE(copy, err.text);
    char *json = job_to_json(job), *again = job_to_json(copy);
    promise_same_text(json, again);
    check_plan(copy);
    free(job_to_yaml(copy, &err));
    free(again);
    free(json);
    job_free(copy);
}

/* Trees are read along with their job, so no path to them may lead out of the sandbox. */
static bool stays_inside(const Node *node) {
    if (node->key && strcmp(node->key, "command") == 0) return true;
    if (*node->text == '/' || *node->text == '~' || strstr(node->text, "..")) return false;
    for (const Node *child = node->first; child; child = child->next)
        if (!stays_inside(child)) return false;
    return true;
}

/* The paths of a --set would start from the current folder. */
static void move_to_folder(Node *node, const char *folder) {
    node->origin.folder = folder;
    for (Node *child = node->first; child; child = child->next) move_to_folder(child, folder);
}

static Job *read_job(const char *path, const char *const *sets, Error *err) {
    Document *document = document_new();
    Node *root = document_read_file(document, path, err);
    Job *job = NULL;
    if (root && root->type != NODE_MAP) {
        job = job_read(path, NULL, KINDS, err);
    } else if (root && overrides_apply(&(JobOverrides){.sets = sets}, document, root, err) &&
               (stays_inside(root) || error_input(err, "it leads out of the sandbox"))) {
        move_to_folder(root, root->origin.folder);
        job = job_from_node(root, path, KINDS, err);
    }
    document_free(document);
    return job;
}

static bool take_job(Job *job, Error *err) {
    if (!job) {
        promise_error(err);
        return false;
    }
    check_job(job);
    job_free(job);
    return true;
}

static bool try_catalogue(const char *path) {
    Error err = {0};
    Catalogue *catalogue = catalogue_read(path, &err);
    if (!catalogue) {
        promise_error(&err);
        return false;
    }
    for (const char *const *name = catalogue_names(catalogue); *name; name++) {
        promise_printable(*name);
        PlayerSpec player = {(char[]){"p"}, .engine = memory_new(1, sizeof *player.engine),
                             .limits.movetime_ms = 1};
        player.engine->entry = memory_text(*name);
        if (catalogue_resolve(catalogue, TRUST_CATALOGUE, RULES[0], &player, &err))
            REQUIRE(player.engine->command && player.engine->protocol);
        engine_spec_free(player.engine);
    }
    catalogue_free(catalogue);
    return true;
}

bool fuzz_job(const char *bytes, size_t length) {
    char *text = memory_new(length + 1, 1);
    memcpy(text, bytes, length);
    const char *sets[SETS_MAX + 1] = {0}, *end = strchr(text, '\0');
    for (int i = 0; i < SETS_MAX && end < text + length; i++) {
        sets[i] = end + 1;
        end = strchr(sets[i], '\0');
    }
    sandbox_write("mine.pgn", TREE, strlen(TREE));
    const char *path = sandbox_write("job.yaml", text, strlen(text));
    Error as_file = {0}, as_stored = {0};
    bool is_file = take_job(read_job(path, sets, &as_file), &as_file) || try_catalogue(path);
    bool is_stored = take_job(job_from_json(bytes, length, KINDS, &as_stored), &as_stored);
    free(text);
    return is_file || is_stored;
}
