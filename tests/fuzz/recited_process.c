#include "tests/fuzz/recited_process.h"

#include "base/memory.h"
#include "engine/players/outside/pipe_reader.h"
#include "engine/players/outside/process.h"
#include "tests/fuzz/sandbox.h"

#include <fcntl.h>
#include <unistd.h>

enum { LINE_US = 1000 };

struct Process {
    ProcessState state;
    Conversation *conversation;
    int64_t patience_us, elapsed_us;
};

static PipeReader reader = {.fd = -1};

void recited_process_load(const char *output, size_t length) {
    if (reader.fd >= 0) close(reader.fd);
    reader = (PipeReader){.fd = open(sandbox_write("output", output, length), O_RDONLY | O_CLOEXEC),
                          .speaker = SPEAKER_OUTPUT};
    REQUIRE(reader.fd >= 0);
}

Process *process_start(const char *path, const EngineSpec *spec, Switchboard *switchboard,
                       Conversation *conversation, Error *err) {
    (void)path, (void)spec, (void)switchboard, (void)err;
    Process *process = memory_new(1, sizeof *process);
    process->conversation = conversation;
    return process;
}

ProcessState process_state(const Process *process) { return process->state; }

void process_allow(Process *process, int64_t patience_us) { process->patience_us = patience_us; }

void process_say(Process *process, const char *lines, size_t length) {
    REQUIRE(length && lines[length - 1] == '\n');
    conversation_add_sent(process->conversation, lines, length);
    process->elapsed_us = 0;
}

const char *process_next_line(Process *process) {
    process->elapsed_us += LINE_US;
    if (process->elapsed_us > process->patience_us) process->state = PROCESS_SILENT;
    reader.conversation = process->conversation;
    while (process->state == PROCESS_WELL) {
        const char *line = pipe_reader_next_line(&reader);
        if (line) return line;
        if (reader.ended)
            process->state = PROCESS_ENDED;
        else
            pipe_reader_fill(&reader);
    }
    return NULL;
}

int64_t process_elapsed_us(const Process *process) { return process->elapsed_us; }

void process_dismiss(Process *process, const char *farewell) { (void)process, (void)farewell; }

void process_close(Process *process, char ending[PROCESS_ENDING_SIZE]) {
    snprintf(ending, PROCESS_ENDING_SIZE, "exited with status 0");
    free(process);
}
