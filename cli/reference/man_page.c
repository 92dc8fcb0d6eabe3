#include "cli/reference/man_page.h"

#include "cli/commands.h"
#include "cli/help.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    const char *term;
    const char *meaning;
} Entry;

static const Entry ENVIRONMENT[] = {
    {"ARBITER_DB", "The database's URL, unless --db gives one. Without either, a private "
                   "PostgreSQL server is started on demand and stops when its last user leaves."},
    {"ARBITER_HOME", "Where the private server and saved games are kept."},
    {"ARBITER_LOG_LEVEL, ARBITER_LOG_FORMAT", "Defaults for --log-level and --log-format."},
    {"ARBITER_TOKEN", "The token that `arbiter serve` asks for."},
    {"ARBITER_READER_PASSWORD", "The password that `arbiter db reader` sets."},
    {"NO_COLOR", "If set, nothing is coloured."},
    {0}};

static const Entry FILES[] = {
    {"~/.local/share/arbiter", "The default ARBITER_HOME; $XDG_DATA_HOME/arbiter if that is set."},
    {"~/.cache/arbiter", "The engines that were sent to a worker."},
    {"PREFIX/share/doc/arbiter", "The manual, from README.md on. The program is in PREFIX/bin."},
    {"PREFIX/share/arbiter",
     "Example jobs, a Grafana dashboard, and files for Slurm, systemd and Kubernetes."},
    {0}};

static const Entry STATUSES[] = {{"0", "Done."},
                                 {"1", "The work failed, or a check found errors."},
                                 {"2", "Bad usage or bad input."},
                                 {"130", "Interrupted."},
                                 {0}};

/* Roff would make typographer's marks of these, and a command so printed cannot be pasted. */
static void write_character(FILE *out, char c) {
    static const char SPECIAL[] = "\\-'`\"~^";
    static const char *const ESCAPES[] = {"\\e",   "\\-",   "\\(aq", "\\(ga",
                                          "\\(dq", "\\(ti", "\\(ha"};
    const char *special = strchr(SPECIAL, c);
    if (special)
        fputs(ESCAPES[special - SPECIAL], out);
    else
        fputc(c, out);
}

static void write_literal(FILE *out, const char *text) {
    for (; *text; text++) write_character(out, *text);
}

/* One line, in which `this` becomes bold. `*is_bold` carries that to the next. */
static void write_line(FILE *out, const char *text, size_t length, bool *is_bold) {
    if (*text == '.') fputs("\\&", out);
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '`') {
            *is_bold = !*is_bold;
            fputs(*is_bold ? "\\fB" : "\\fR", out);
        } else {
            write_character(out, text[i]);
        }
    }
    fputc('\n', out);
}

/* Prose is filled; indented lines are a table, and stay as they are. */
static void write_text(FILE *out, const char *text) {
    bool in_table = false, is_bold = false;
    while (*text) {
        size_t length = strcspn(text, "\n");
        if (in_table != (*text == ' ')) fputs(in_table ? ".fi\n.PP\n" : ".PP\n.nf\n", out);
        in_table = *text == ' ';
        size_t indent = strncmp(text, "  ", 2) == 0 ? 2 : 0;
        if (length)
            write_line(out, text + indent, length - indent, &is_bold);
        else
            fputs(".PP\n", out);
        text += length + (text[length] == '\n');
    }
    if (in_table) fputs(".fi\n", out);
}

static void write_example(FILE *out, const char *lines) {
    fputs(".PP\n.RS 2\n.EX\n", out);
    write_literal(out, lines);
    fputs("\n.EE\n.RE\n", out);
}

static void write_option(FILE *out, const Option *option) {
    fputs(".TP\n\\fB", out);
    if (option->letter) fprintf(out, "\\-%c\\fR, \\fB", option->letter);
    fputs("\\-\\-", out);
    write_literal(out, option->name);
    if (option->value) {
        fputs(" \\fI", out);
        write_literal(out, option->value);
    }
    fputs("\\fR\n", out);
    write_text(out, option->help);
}

static void write_command(FILE *out, const Command *command) {
    fprintf(out, ".SS \"arbiter %s", command->name);
    if (command->operands) {
        fputc(' ', out);
        write_literal(out, command->operands);
    }
    fprintf(out, "\"\n%s.\n", command->summary);
    if (command->details) write_text(out, command->details);
    for (const Option *option = command->options; option && option->name; option++)
        write_option(out, option);
    write_example(out, command->example);
}

static void write_commands(FILE *out) {
    for (const Command *const *command = COMMANDS; *command; command++) {
        const char *heading = commands_heading(*command);
        if (heading) {
            fputs(".SH ", out);
            for (; *heading; heading++) fputc(toupper((unsigned char)*heading), out);
            fputc('\n', out);
        }
        if (!(*command)->hidden) write_command(out, *command);
    }
}

static void write_entries(FILE *out, const char *heading, const Entry *entries) {
    fprintf(out, ".SH %s\n", heading);
    for (; entries->term; entries++) {
        fputs(".TP\n\\fB", out);
        write_literal(out, entries->term);
        fputs("\\fR\n", out);
        write_text(out, entries->meaning);
    }
}

void man_page_write(FILE *out) {
    fputs(".TH ARBITER 1 \"\" \"Arbiter " ARBITER_VERSION "\" \"User Commands\"\n.nh\n.ad l\n"
          ".SH NAME\narbiter \\- play chess and Othello tournaments between engines\n"
          ".SH SYNOPSIS\n\\fBarbiter\\fR \\fICOMMAND\\fR [\\fIOPTIONS\\fR]\n.SH DESCRIPTION\n",
          out);
    write_text(out, HELP_PURPOSE
               "\nA job is a YAML file that says what to play, and a run is one playing of it,\n"
               "on this machine or on many. To begin:");
    write_example(out,
                  "arbiter init\narbiter run tournament.yaml\narbiter export last -o games.pgn");
    write_text(out, "\nOptions follow the command, and every command takes `--help`.\n"
                    "Results go to standard output; progress and errors to standard error.");
    write_commands(out);
    write_entries(out, "ENVIRONMENT", ENVIRONMENT);
    write_entries(out, "FILES", FILES);
    write_entries(out, "EXIT STATUS", STATUSES);
    fputs(".SH SEE ALSO\n.BR psql (1)\n", out);
}
