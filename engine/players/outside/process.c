#include "engine/players/outside/process.h"

#include "base/memory.h"
#include "base/time.h"
#include "engine/players/outside/launch.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    TICK_MS = 25,       /* The longest between beats, and between looks at whether it has exited. */
    REAP_MS = 10000,    /* Even a killed process can be stuck in the kernel. */
    HEED_MS = 2000,     /* For a SIGTERM that has ended it to reach us too. */
    LAST_READS_MAX = 8, /* More than a pipe holds. */
};

struct Process {
    Switchboard *switchboard;
    Conversation *conversation;
    ProcessGroup group;
    int input_fd; /* -1 once it is dismissed. */
    int sink_fd;  /* Its end of that pipe: while we hold it too, no write raises SIGPIPE. */
    ProcessState state;
    ProcessState verdict; /* The state to come, unless one more read brings the answer. */
    int64_t patience_us;
    int64_t said_us;
    int64_t woke_us;
    int64_t look_us; /* When next to look at whether it has exited. */
    PipeReader output;
    PipeReader errors;
};

static void close_fd(int *fd) {
    if (*fd >= 0) close(*fd);
    *fd = -1;
}

static void release(Process *process) {
    switchboard_disconnect(process->switchboard, &process->output);
    switchboard_disconnect(process->switchboard, &process->errors);
    close_fd(&process->output.fd);
    close_fd(&process->errors.fd);
    close_fd(&process->input_fd);
    close_fd(&process->sink_fd);
    free(process);
}

static bool open_pipe(int *read_fd, int *write_fd, const int *ours) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) return false;
    *read_fd = ends[0];
    *write_fd = ends[1];
    return fcntl(*ours, F_SETFL, O_NONBLOCK) == 0;
}

static bool open_reader(Process *process, PipeReader *reader, Speaker speaker, int *write_fd) {
    reader->speaker = speaker;
    reader->conversation = process->conversation;
    return open_pipe(&reader->fd, write_fd, &reader->fd) &&
           switchboard_connect(process->switchboard, reader);
}

Process *process_start(const char *path, const EngineSpec *spec, Switchboard *switchboard,
                       Conversation *conversation, Error *err) {
    Process *process = memory_new(1, sizeof *process);
    process->switchboard = switchboard;
    process->conversation = conversation;
    process->input_fd = process->sink_fd = process->output.fd = process->errors.fd = -1;
    int output_fd = -1, errors_fd = -1;
    bool started = open_pipe(&process->sink_fd, &process->input_fd, &process->input_fd) &&
                   open_reader(process, &process->output, SPEAKER_OUTPUT, &output_fd) &&
                   open_reader(process, &process->errors, SPEAKER_ERRORS, &errors_fd);
    if (started) {
        const int fds[LAUNCH_FD_COUNT] = {process->sink_fd, output_fd, errors_fd};
        started = launch(path, spec, fds, &process->group, err);
    } else {
        error_failed(err, "cannot make pipes for %s: %s", path, strerror(errno));
    }
    close_fd(&output_fd);
    close_fd(&errors_fd);
    if (!started) {
        release(process);
        return NULL;
    }
    conversation_remark(conversation, "started %s as process %d", path, (int)process->group.engine);
    return process;
}

ProcessState process_state(const Process *process) { return process->state; }

void process_allow(Process *process, int64_t patience_us) { process->patience_us = patience_us; }

int64_t process_elapsed_us(const Process *process) { return process->woke_us - process->said_us; }

/* It is not reaped, so that nobody else can be given its group's number. */
static bool has_exited(const Process *process, siginfo_t *how) {
    *how = (siginfo_t){0};
    int flags = WEXITED | WNOHANG | WNOWAIT;
    return waitid(P_PID, (id_t)process->group.engine, how, flags) != 0 || how->si_pid != 0;
}

/* One step of a wait, after which the caller looks again for what it wants. */
static void wait_a_little(Process *process, const PipeReader *awaited, int longest_ms) {
    process->state = process->output.ended ? PROCESS_ENDED : process->verdict;
    if (!switchboard_goes_on(process->switchboard)) process->state = PROCESS_STOPPED;
    if (process->state != PROCESS_WELL) return;

    int64_t left_us = process->patience_us - process_elapsed_us(process);
    if (left_us <= 0) process->verdict = PROCESS_SILENT;
    /* Its output does not end with it if a child has inherited the pipe. */
    if (left_us <= 0 || process->woke_us >= process->look_us) {
        process->look_us = process->woke_us + TICK_MS * 1000;
        siginfo_t how;
        if (has_exited(process, &how)) process->verdict = PROCESS_ENDED;
    }
    if (process->verdict != PROCESS_WELL)
        longest_ms = 0;
    else if (left_us < longest_ms * 1000)
        longest_ms = (int)((left_us + 999) / 1000);
    process->woke_us = switchboard_listen(process->switchboard, awaited, longest_ms);
}

void process_say(Process *process, const char *lines, size_t length) {
    pipe_reader_skip(&process->output);
    conversation_add_sent(process->conversation, lines, length);
    process->verdict = PROCESS_WELL;
    /* Before the write, for the engine may have the core from then until it has answered. */
    process->said_us = process->woke_us = time_now_us();
    process->look_us = process->said_us + TICK_MS * 1000;
    for (size_t sent = 0; process->state == PROCESS_WELL;) {
        ssize_t count = write(process->input_fd, lines + sent, length - sent);
        if (count > 0) sent += (size_t)count;
        if (sent == length) break;
        wait_a_little(process, NULL, 1);
    }
}

const char *process_next_line(Process *process) {
    while (process->state == PROCESS_WELL) {
        const char *line = pipe_reader_next_line(&process->output);
        if (line) return line;
        wait_a_little(process, &process->output, TICK_MS);
    }
    return NULL;
}

void process_dismiss(Process *process, const char *farewell) {
    if (process->input_fd < 0) return;
    pipe_reader_skip(&process->output);
    size_t length = strlen(farewell);
    if (write(process->input_fd, farewell, length) > 0)
        conversation_add_sent(process->conversation, farewell, length);
    close_fd(&process->input_fd);
    process->said_us = time_now_us();
}

static void await_exit(Process *process, char ending[PROCESS_ENDING_SIZE]) {
    int64_t deadline_us = 0;
    if (process->input_fd < 0) deadline_us = process->said_us + PROCESS_QUIT_MS * 1000;
    if (process->state == PROCESS_ENDED) deadline_us = process->woke_us + PROCESS_QUIT_MS * 1000;
    siginfo_t how;
    bool exited = false;
    while (!(exited = has_exited(process, &how)) && time_now_us() < deadline_us) {
        switchboard_goes_on(process->switchboard);
        switchboard_listen(process->switchboard, NULL, 1);
    }
    if (!exited)
        snprintf(ending, PROCESS_ENDING_SIZE, "%s",
                 process->state == PROCESS_ENDED ? "closed its output" : "had to be killed");
    else if (!how.si_pid)
        snprintf(ending, PROCESS_ENDING_SIZE, "exited");
    else if (how.si_code == CLD_EXITED)
        snprintf(ending, PROCESS_ENDING_SIZE, "exited with status %d", how.si_status);
    else
        snprintf(ending, PROCESS_ENDING_SIZE, "died of signal %d (%s)", how.si_status,
                 strsignal(how.si_status));
}

static void reap(const Process *process, pid_t pid) {
    int64_t deadline_ms = time_now_ms() + REAP_MS;
    while (waitpid(pid, NULL, WNOHANG) == 0 && time_now_ms() < deadline_ms) {
        switchboard_goes_on(process->switchboard);
        time_sleep_ms(1);
    }
}

static void hear_out(PipeReader *reader) {
    pipe_reader_skip(reader);
    for (int i = 0; i < LAST_READS_MAX && pipe_reader_fill(reader); i++) pipe_reader_skip(reader);
    reader->ended = true;
    pipe_reader_skip(reader);
}

/* Slurm, or a machine that shuts down, signals every process in no set order. If that is what has
 * ended it, we are about to be stopped too, and it is not at fault. */
static void heed_termination(Process *process) {
    siginfo_t how;
    if (process->state != PROCESS_ENDED || !has_exited(process, &how)) return;
    /* A wrapper's shell passes a signal on as a status. */
    if (how.si_status != (how.si_code == CLD_EXITED ? 128 + SIGTERM : SIGTERM)) return;
    int64_t deadline_ms = time_now_ms() + HEED_MS;
    while (switchboard_goes_on(process->switchboard) && time_now_ms() < deadline_ms)
        switchboard_listen(process->switchboard, NULL, TICK_MS);
}

void process_close(Process *process, char ending[PROCESS_ENDING_SIZE]) {
    await_exit(process, ending);
    heed_termination(process);
    kill(-process->group.engine, SIGKILL);
    reap(process, process->group.engine);
    reap(process, process->group.guardian);
    hear_out(&process->output);
    hear_out(&process->errors);
    conversation_remark(process->conversation, "%s", ending);
    release(process);
}
