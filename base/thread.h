#pragma once

#include "base/error.h"

#include <pthread.h>

/* Starts a thread with a 2 MB stack that leaves every signal to the main thread. */
bool thread_start(pthread_t *thread, const char *name, void *(*run)(void *), void *argument,
                  Error *err);
