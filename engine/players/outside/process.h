/* A running engine: lines go in, lines come out, and every wait has an end. */
#pragma once

#include "engine/players/outside/switchboard.h"

enum { PROCESS_QUIT_MS = 1000, PROCESS_ENDING_SIZE = 96 };

/* It leaves PROCESS_WELL once, for good. Nothing is said or heard after that. */
typedef enum {
    PROCESS_WELL,
    PROCESS_ENDED,   /* It has exited, or closed its output. */
    PROCESS_SILENT,  /* Its time for an answer has passed. */
    PROCESS_STOPPED, /* The pulse said so. */
} ProcessState;

typedef struct Process Process;

/* The switchboard and the conversation must outlive it. */
Process *process_start(const char *path, const EngineSpec *spec, Switchboard *switchboard,
                       Conversation *conversation, Error *err);
ProcessState process_state(const Process *process);

/* How long it has, from now on, to take in each process_say and to answer it. */
void process_allow(Process *process, int64_t patience_us);
/* Sends whole lines. What it has said until now is passed over. */
void process_say(Process *process, const char *lines, size_t length);
/* Waits for a line, which is valid until the next call. On NULL, the state says why. */
const char *process_next_line(Process *process);
/* From the last process_say to the arrival of the last line, or to the end of the wait for one. */
int64_t process_elapsed_us(const Process *process);

/* Sends `farewell` and closes its input, without waiting. Does nothing the second time. */
void process_dismiss(Process *process, const char *farewell);
/* Kills it with all its children, and frees it. One that was dismissed, or has ended, first gets
 * PROCESS_QUIT_MS to exit. `ending` says how it went: "exited with status 3". */
void process_close(Process *process, char ending[PROCESS_ENDING_SIZE]);
