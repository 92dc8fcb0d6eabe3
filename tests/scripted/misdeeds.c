#include "base/time.h"
#include "tests/scripted/script.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { FLOOD_SIZE = 8 << 20, EXIT_STATUS = 3 };

static bool is_to(const char *misdeed) { return strcmp(script_text("do", ""), misdeed) == 0; }

static _Noreturn void hang(void) {
    for (;;) pause();
}

static void flood(FILE *stream, const char *text) {
    char block[1 << 16];
    size_t length = strlen(text), size = sizeof block / length * length;
    for (size_t at = 0; at < size; at++) block[at] = text[at % length];
    for (size_t sent = 0; sent < FLOOD_SIZE; sent += size) fwrite(block, 1, size, stream);
}

static void fail_for_good(void) {
    if (is_to("crash")) {
        fputs("assertion failed: the king is missing", stderr);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        abort();
    }
    if (is_to("orphan")) {
        pid_t child = fork();
        if (child == 0) hang();
        script_note_pid(child);
    }
    if (is_to("exit") || is_to("orphan")) _exit(EXIT_STATUS);
    if (is_to("close")) close(STDOUT_FILENO);
    if (is_to("hang") || is_to("close")) hang();
    while (is_to("babble")) flood(stdout, "info depth 1 score cp 1\n");
}

const char *script_misbehave(void) {
    const char *once = script_text("once", NULL);
    if (once && close(open(once, O_CREAT | O_EXCL | O_WRONLY, 0600)) != 0) return NULL;
    fail_for_good();
    if (is_to("late")) time_sleep_ms(script_number("delay", 300));
    if (is_to("flood")) flood(stdout, "info depth 1 currmove e2e4 currmovenumber 1\n");
    if (is_to("flood-errors")) flood(stderr, "a line of debugging\n");
    if (is_to("huge-line")) {
        /* Wherever the line is cut, no piece of it may be taken for a line. */
        fputs("info string     ", stdout);
        flood(stdout, "bestmove a1a1   ");
        putchar('\n');
    }
    if (is_to("garbage")) {
        static const char GARBAGE[] = "\x1b[2J\0\xff\xfe\r\n";
        fwrite(GARBAGE, 1, sizeof GARBAGE - 1, stdout);
        fwrite(GARBAGE, 1, sizeof GARBAGE - 1, stderr);
    }
    return is_to("illegal") ? "a1a1" : is_to("none") ? "(none)" : is_to("missing") ? "" : NULL;
}
