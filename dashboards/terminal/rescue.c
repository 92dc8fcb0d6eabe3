#include "dashboards/terminal/rescue.h"

#include "base/check.h"
#include "base/interrupt.h"
#include "dashboards/terminal/held_log.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

static const int SIGNALS[] = {SIGINT, SIGTSTP, SIGWINCH, SIGQUIT, SIGABRT, SIGSEGV, SIGBUS,
                              SIGFPE, SIGILL,  SIGUSR1,  SIGUSR2, SIGALRM, SIGXCPU};

static struct sigaction usual_actions[NSIG];
static struct termios usual_modes;
static char farewell_text[RESCUE_TEXT_SIZE];
static atomic_int farewell_fd = -1;
static atomic_bool is_stop_requested;

static void give_back(void) {
    int fd = atomic_exchange(&farewell_fd, -1);
    if (fd < 0) return;
    tcsetattr(STDIN_FILENO, TCSANOW, &usual_modes);
    if (write(fd, farewell_text, strlen(farewell_text)) >= 0) held_log_spill(fd);
}

static void on_signal(int number) {
    if (number == SIGWINCH) return;
    if (number == SIGTSTP) {
        is_stop_requested = true;
    } else if (number == SIGINT) {
        /* The first asks for an orderly end; the second ends the process there and then. */
        if (interrupt_signal()) give_back();
        usual_actions[SIGINT].sa_handler(number);
    } else {
        give_back();
        sigaction(number, &usual_actions[number], NULL);
        raise(number);
    }
}

void rescue_begin(void) {
    tcgetattr(STDIN_FILENO, &usual_modes);
    const struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigset_t caught;
    sigemptyset(&caught);
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        sigaction(SIGNALS[i], NULL, &usual_actions[SIGNALS[i]]);
        if (usual_actions[SIGNALS[i]].sa_handler != SIG_IGN) sigaction(SIGNALS[i], &action, NULL);
        if (SIGNALS[i] != SIGINT) sigaddset(&caught, SIGNALS[i]);
    }
    /* If it is blocked, a process that goes on in the background draws over the shell. */
    sigaddset(&caught, SIGTTOU);
    pthread_sigmask(SIG_UNBLOCK, &caught, NULL);
}

void rescue_set_farewell(int fd, const char *farewell) {
    snprintf(farewell_text, sizeof farewell_text, "%s", farewell);
    farewell_fd = fd;
}

void rescue_end(void) {
    farewell_fd = -1;
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++)
        sigaction(SIGNALS[i], &usual_actions[SIGNALS[i]], NULL);
}

bool rescue_take_stop_request(void) { return atomic_exchange(&is_stop_requested, false); }

void rescue_stop(Stoppage stoppage) {
    struct sigaction ours;
    if (usual_actions[SIGTSTP].sa_handler == SIG_IGN) return;
    /* Ignored while the others are told, so that it is this very thread that stops, below. */
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_IGN}, &ours);
    if (stoppage == STOP_GROUP) kill(0, SIGTSTP);
    signal(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}
