#include "base/rng.h"

#include "base/check.h"

#include <unistd.h>

uint64_t rng_unpredictable(void) {
    uint64_t value = 0;
    int status = getentropy(&value, sizeof value);
    REQUIRE(status == 0);
    return value;
}
