#include "cli/sudden_end.h"

#include <signal.h>
#include <unistd.h>

static Db *_Atomic busy_db;
static Output *_Atomic busy_output;

static void interrupt(int number) {
    (void)number;
    if (busy_output) output_abandon(busy_output);
    if (busy_db) db_abandon(busy_db);
    _exit(130);
}

void sudden_end_watch(Db *db, Output *output) {
    busy_db = db;
    busy_output = output;
    const struct sigaction action = {.sa_handler = interrupt};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    /* Under nohup it stays ignored. */
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, NULL);
}
