#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Whether the bytes are exactly one msgpack value, made of the types that messages use. It
 * allocates nothing; msgpack-c believes any count, so five bytes can make it reserve gigabytes. */
bool scan_is_one_value(const unsigned char *bytes, size_t length);
