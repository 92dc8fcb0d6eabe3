#include "protocol/scan.h"

#include <stdint.h>

typedef enum { FORM_UNUSED, FORM_NUMBER, FORM_BYTES, FORM_ARRAY } Form;

typedef struct {
    Form form;
    unsigned width; /* The bytes after the marker that hold the number or the count. */
    unsigned count; /* One that the marker itself holds. */
} Marker;

static Marker read_marker(unsigned byte) {
    if (byte < 0x80 || byte >= 0xE0) return (Marker){FORM_NUMBER, 0, 0};
    if (byte >= 0x90 && byte <= 0x9F) return (Marker){FORM_ARRAY, 0, byte - 0x90};
    if (byte >= 0xA0 && byte <= 0xBF) return (Marker){FORM_BYTES, 0, byte - 0xA0};
    if (byte >= 0xC4 && byte <= 0xC6) return (Marker){FORM_BYTES, 1U << (byte - 0xC4), 0};
    if (byte >= 0xCC && byte <= 0xD3) return (Marker){FORM_NUMBER, 1U << (byte & 3), 0};
    if (byte >= 0xD9 && byte <= 0xDB) return (Marker){FORM_BYTES, 1U << (byte - 0xD9), 0};
    if (byte == 0xDC || byte == 0xDD) return (Marker){FORM_ARRAY, 2U << (byte - 0xDC), 0};
    return (Marker){FORM_UNUSED, 0, 0};
}

bool scan_is_one_value(const unsigned char *bytes, size_t length) {
    size_t at = 0;
    for (uint64_t owed = 1; owed > 0; owed--) {
        if (owed > length - at) return false;
        Marker marker = read_marker(bytes[at++]);
        if (marker.form == FORM_UNUSED || marker.width > length - at) return false;
        uint64_t count = marker.count;
        for (unsigned i = 0; i < marker.width; i++) count = count << 8 | bytes[at++];
        if (marker.form == FORM_ARRAY) owed += count;
        if (marker.form != FORM_BYTES) continue;
        if (count > length - at) return false;
        at += count;
    }
    return at == length;
}
