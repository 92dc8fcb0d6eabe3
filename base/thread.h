#pragma once

#include "base/error.h"

#include <pthread.h>
#include <signal.h>

/* Starts a thread with a 2 MB stack that leaves every signal to the main thread. */
bool thread_start(pthread_t *thread, const char *name, void *(*run)(void *), void *argument,
                  Error *err);

/* To go round a call that starts a thread in another way, which then does the same. */
sigset_t thread_block_signals(void);
void thread_restore_signals(const sigset_t *before);
