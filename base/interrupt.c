#include "base/interrupt.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

static Wakeup flag = {-1};
static atomic_int caught;

static void on_signal(int number) {
    int saved = errno, none = 0;
    /* Only a person's second Ctrl-C is impatience: supervisors repeat SIGTERM as a matter of
     * course, and a closing terminal sends SIGHUP twice. */
    if (!atomic_compare_exchange_strong(&caught, &none, number) && number == SIGINT) _exit(130);
    wakeup_raise(flag);
    errno = saved;
}

Wakeup interrupt_catch(void) {
    if (flag.fd >= 0) return flag;
    flag = wakeup_open();
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART}, hang_up;
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    /* Under nohup it stays ignored. */
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &action, NULL);
    return flag;
}

int interrupt_signal(void) { return atomic_load(&caught); }
