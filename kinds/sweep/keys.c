#include "kinds/sweep/keys.h"

#include "base/memory.h"
#include "jobs/concurrency.h"
#include "jobs/node_value.h"
#include "kinds/sweep/plan.h"
#include "kinds/tournament/keys.h"
#include "kinds/tournament/plan.h"

#include <jansson.h>
#include <stdio.h>

enum { DEFAULT_REPEATS = 3 };

const char *const SWEEP_KEYS[] = {TOURNAMENT_KEY_LIST, "concurrency", "workers", "repeats", NULL};

static const char *const DEFAULT_SETTINGS[] = {"1", "1x", "1.5x", "2x", "3x"};

static void add_setting(Sweep *sweep, const char *text) {
    snprintf(sweep->settings[sweep->setting_count++], SWEEP_SETTING_SIZE, "%s", text);
}

static bool read_setting(const Node *node, Sweep *sweep, Error *err) {
    const char *text = NULL;
    int slots = 0;
    if (!node_text(node, &text, err)) return false;
    if (strlen(text) >= SWEEP_SETTING_SIZE || !concurrency_parse(text, 1, &slots, err) ||
        slots < 1 || slots > TRIAL_SLOTS_MAX)
        return node_fault(node, err,
                          "is \"%.40s\"; use a number from 1 to %d, a multiple of the cores such "
                          "as 1.5x, or tiered; several go in brackets, like [1, 2x]",
                          text, TRIAL_SLOTS_MAX);
    for (int i = 0; i < sweep->setting_count; i++)
        if (strcmp(sweep->settings[i], text) == 0)
            return node_fault(node, err, "is %s again; list it once, and raise repeats", text);
    add_setting(sweep, text);
    return true;
}

static bool read_settings(const Node *node, Sweep *sweep, Error *err) {
    if (!node_check_count(node, SWEEP_SETTINGS_MAX, err)) return false;
    for (const Node *each = node_first_value(node); each; each = node_next_value(node, each))
        if (!read_setting(each, sweep, err)) return false;
    for (size_t i = 0; !node && i < COUNT_OF(DEFAULT_SETTINGS); i++)
        add_setting(sweep, DEFAULT_SETTINGS[i]);
    return true;
}

static bool read_workers(const Node *node, Sweep *sweep, Error *err) {
    if (!node || node_is(node, "all")) {
        sweep->workers_count = 1;
        return true;
    }
    if (!node_check_count(node, SWEEP_WORKER_COUNTS_MAX, err)) return false;
    for (const Node *each = node_first_value(node); each; each = node_next_value(node, each)) {
        int count = 0;
        if (!node_int(each, 1, SWEEP_WORKERS_MAX, &count, err)) return false;
        for (int i = 0; i < sweep->workers_count; i++)
            if (sweep->workers[i] == count)
                return node_fault(each, err, "is %d again; list it once, and raise repeats", count);
        sweep->workers[sweep->workers_count++] = count;
    }
    return true;
}

static bool check_size(const Job *job, const Node *root, Error *err) {
    const Node *length = node_get(root, node_get(root, "rounds") ? "rounds" : "games");
    long long each = tournament_round_games(job, job->games);
    long long in_all = each * sweep_size(job).cells;
    if (each > TRIAL_ITEMS_MAX)
        return node_error(length ? length : root, err,
                          "each point would play %lld games; use %d at most, and more repeats",
                          each, TRIAL_ITEMS_MAX);
    return in_all <= JOB_GAMES_MAX ||
           node_error(length ? length : root, err,
                      "this sweep would play %lld games, and the limit is %d; use fewer games, "
                      "points or repeats",
                      in_all, JOB_GAMES_MAX);
}

bool sweep_read(Job *job, const Node *root, Error *err) {
    const Node *sprt = node_get(root, "sprt");
    if (sprt)
        return node_fault(sprt, err,
                          "cannot end a sweep, whose points all play the same games; leave it out");
    if (!tournament_read(job, root, err)) return false;
    Sweep *sweep = memory_resize(job->settings, 1, sizeof *sweep);
    *sweep = (Sweep){.tournament = sweep->tournament, .repeats = DEFAULT_REPEATS};
    job->settings = &sweep->tournament.base;
    return read_settings(node_get(root, "concurrency"), sweep, err) &&
           read_workers(node_get(root, "workers"), sweep, err) &&
           node_int(node_get(root, "repeats"), 1, SWEEP_REPEATS_MAX, &sweep->repeats, err) &&
           check_size(job, root, err);
}

static json_t *write_settings(const Sweep *sweep) {
    json_t *list = json_array();
    for (int i = 0; i < sweep->setting_count; i++)
        json_array_append_new(list, json_string(sweep->settings[i]));
    return list;
}

static json_t *write_workers(const Sweep *sweep) {
    if (!sweep->workers[0]) return json_string("all");
    json_t *list = json_array();
    for (int i = 0; i < sweep->workers_count; i++)
        json_array_append_new(list, json_integer(sweep->workers[i]));
    return list;
}

void sweep_write(const Job *job, json_t *root) {
    const Sweep *sweep = sweep_of(job);
    tournament_write(job, root);
    json_object_set_new(root, "concurrency", write_settings(sweep));
    json_object_set_new(root, "workers", write_workers(sweep));
    json_object_set_new(root, "repeats", json_integer(sweep->repeats));
}
