#include "base/check.h"

#include "base/log.h"

#include <stdlib.h>

_Noreturn void check_failed(const char *condition, const char *file, int line) {
    log_error("internal error at %s:%d: %s does not hold", file, line, condition);
    abort();
}
