#include "base/log.h"
#include "base/memory.h"
#include "base/output.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/starters/starter.h"
#include "kinds/kinds.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

enum { KINDS_MAX = 32 };

static const Kind *choose_kind(const char *name, Error *err) {
    const char *names[KINDS_MAX + 1] = {0};
    for (size_t i = 0; KINDS[i] && i < KINDS_MAX; i++) {
        if (!name || strcmp(name, KINDS[i]->name) == 0) return KINDS[i];
        names[i] = KINDS[i]->name;
    }
    Buffer remedy = {0};
    text_add_suggestion(&remedy, name, names);
    error_input(err, "unknown kind \"%.60s\"; %s%s", name, buffer_text(&remedy),
                strpbrk(name, "./") ? ", and name the file with -o" : "");
    buffer_free(&remedy);
    return NULL;
}

static bool write_new(const char *path, const char *text, Error *err) {
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (fd < 0 && errno == EEXIST)
        return error_input(err, "%s exists already; name another file with -o, or use -o -", path);
    if (fd < 0) return error_input(err, "cannot create %s: %s", path, strerror(errno));
    Output *output = output_take_descriptor(fd, path);
    bool written = output_write(output, text, strlen(text), err) && output_finish(output, err);
    output_free(output);
    if (!written) unlink(path);
    return written;
}

/* One that is there already may be the user's work, and the job is as good with that. */
static bool provide_tree(const char *job_path, const Starter *starter, Error *err) {
    const char *slash = strrchr(job_path, '/');
    char *path = memory_format("%.*s%s", slash ? (int)(slash + 1 - job_path) : 0, job_path,
                               starter->tree_name);
    bool exists = access(path, F_OK) == 0;
    bool provided = exists || write_new(path, starter->tree, err);
    if (exists)
        log_notice("the job uses %s, which was there already", path);
    else if (provided)
        log_notice("wrote %s, a small tree to replace with your own", path);
    free(path);
    return provided;
}

static void say_what_next(const char *path) {
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789./_-";
    const char *quote = path[strspn(path, PLAIN)] ? "'" : "";
    Buffer word = {0};
    buffer_add_format(&word, "%s%s", quote, *path == '-' ? "./" : "");
    for (const char *c = path; *c; c++) {
        if (*c == '\'') buffer_add_text(&word, "'\\'");
        buffer_add_char(&word, *c);
    }
    buffer_add_text(&word, quote);
    const char *file = buffer_text(&word);
    log_notice("wrote %s; edit it, or take it as it is:\n"
               "  arbiter check %s    # say what would be played\n"
               "  arbiter run %s      # play it",
               path, file, file);
    buffer_free(&word);
}

static bool deliver(const char *path, const Starter *starter, Error *err) {
    if (strcmp(path, "-") == 0) {
        if (starter->tree)
            return error_input(err, "this game ships no tree, so the job comes with a second file; "
                                    "use -o FILE");
        fputs(starter->job, stdout);
        return true;
    }
    if (!write_new(path, starter->job, err)) return false;
    if (starter->tree && !provide_tree(path, starter, err)) {
        unlink(path);
        return false;
    }
    say_what_next(path);
    return true;
}

static bool run(const Arguments *arguments, Error *err) {
    const Kind *kind = choose_kind(arguments_operand(arguments, 0), err);
    if (!kind) return false;
    const char *game = arguments_value(arguments, "game");
    const Rules *rules = game ? rules_find(game, err) : RULES[0];
    if (!rules) return false;

    const char *path = arguments_value(arguments, "output");
    if (path && !*path) return error_input(err, "--output is empty; name a file, or use -o -");
    char *usual_path = memory_format("%s.yaml", kind->name);
    Starter starter = starter_make(kind, rules);
    bool delivered = deliver(path ? path : usual_path, &starter, err);
    free(starter.job);
    free(starter.tree);
    free(starter.tree_name);
    free(usual_path);
    return delivered;
}

const Command COMMAND_INIT = {
    .name = "init",
    .operands = "[KIND]",
    .operands_max = 1,
    .summary = "Write a commented job to start from",
    .details = "KIND is tournament (the default), simulation, sweep, validation or whatif.\n"
               "The job runs as it stands, in seconds. No file is ever overwritten.",
    .example = "arbiter init && arbiter run tournament.yaml\n"
               "arbiter init sweep --game othello -o speed.yaml",
    .options = (const Option[]){{"game", "GAME", "chess (the default), chess960 or othello", 0},
                                {"output", "FILE", "default: KIND.yaml; - is standard output", 'o'},
                                {0}},
    .run = run,
};
