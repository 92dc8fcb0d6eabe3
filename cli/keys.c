#include "cli/commands.h"

#include "base/log.h"
#include "base/table.h"
#include "base/text.h"
#include "protocol/keys.h"

#include <stdio.h>
#include <stdlib.h>

typedef enum { ACTION_INIT, ACTION_ADD, ACTION_REVOKE, ACTION_LIST } Action;
static const char *const ACTIONS[] = {"init", "add", "revoke", "list", NULL};

static bool is_among(const Badge *badge, const Badges *badges) {
    for (size_t i = 0; i < badges->count; i++)
        if (strcmp(badge->public_key, badges->list[i].public_key) == 0) return true;
    return false;
}

static void add_row(Table *table, const Badge *badge, const char *state) {
    table_add_cell(table, badge->name);
    table_add_cell(table, state);
    table_add_cell(table, badge->public_key);
}

static void print_keys(const Badges *allowed, const Badges *issued) {
    Table *table = table_new();
    table_add_column(table, "name", ALIGN_LEFT);
    table_add_column(table, "state", ALIGN_LEFT);
    table_add_column(table, "public key", ALIGN_LEFT);
    for (size_t i = 0; i < allowed->count; i++) add_row(table, &allowed->list[i], "allowed");
    for (size_t i = 0; i < issued->count; i++)
        if (!is_among(&issued->list[i], allowed)) add_row(table, &issued->list[i], "revoked");
    Buffer text = {0};
    table_write(table, &text);
    fputs(buffer_text(&text), stdout);
    buffer_free(&text);
    table_free(table);
}

static bool list(const char *folder, Error *err) {
    Badges allowed = {0}, issued = {0};
    bool read = keys_read_broker(folder, &(Key){0}, err) &&
                keys_read_allowed(folder, &allowed, err) && keys_read_issued(folder, &issued, err);
    if (read) print_keys(&allowed, &issued);
    free(issued.list);
    free(allowed.list);
    return read;
}

static bool run_keys(const Arguments *arguments, Error *err) {
    const char *folder = arguments_operand(arguments, 1), *name = arguments_operand(arguments, 2);
    int action = arguments_action(arguments, ACTIONS, err);
    if (action < 0) return false;
    bool takes_name = action == ACTION_ADD || action == ACTION_REVOKE;
    if (!*folder || takes_name != (name != NULL))
        return error_input(err, "write `arbiter keys %s DIR%s`", ACTIONS[action],
                           takes_name ? " NAME" : "");
    if (action == ACTION_LIST) return list(folder, err);
    if (action == ACTION_INIT) {
        if (!keys_init(folder, err)) return false;
        log_notice("made the broker's key; `arbiter keys add %s NAME` makes one for workers",
                   folder);
    } else if (action == ACTION_ADD) {
        if (!keys_add(folder, name, err)) return false;
        log_notice("wrote %s/%s.key; copy it to each worker's machine, for `arbiter worker --key`",
                   folder, name);
    } else {
        if (!keys_revoke(folder, name, err)) return false;
        log_notice("revoked %s; a broker that reads %s now sends its workers away", name, folder);
    }
    return true;
}

const Command COMMAND_KEYS = {
    .name = "keys",
    .operands = "init|add|revoke|list DIR [NAME]",
    .actions = ACTIONS,
    .operands_min = 2,
    .operands_max = 3,
    .summary = "Make the keys that let workers join from other machines",
    .details = "  init DIR         make the broker's key, for --keys DIR\n"
               "  add DIR NAME     write DIR/NAME.key, all that a worker needs; many may share it\n"
               "  revoke DIR NAME  shut out the workers that use it\n"
               "  list DIR         show the keys, without their secrets\n"
               "A running broker follows these changes within a second.",
    .example = "arbiter keys init keys\narbiter keys add keys lab",
    .run = run_keys,
};
