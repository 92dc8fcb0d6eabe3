/* libFuzzer's way into the target that FUZZ_TARGET names. */
#include "base/log.h"
#include "tests/fuzz/targets.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    static bool is_quiet;
    if (!is_quiet) log_as_service(LOG_LEVEL_ERROR, LOG_FORMAT_TEXT);
    is_quiet = true;
    FUZZ_TARGET((const char *)bytes, length);
    return 0;
}
