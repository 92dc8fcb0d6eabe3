#include "engine/files/gunzip.h"

#include "base/memory.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

enum { BLOCK_SIZE = 64 << 10, GZIP_WINDOW_BITS = 16 + MAX_WBITS };

struct Gunzip {
    int fd;
    int64_t packed_size;
    bool compressed;
    bool between_streams; /* Files joined with `cat` hold several. */
    z_stream stream;
    unsigned char in[BLOCK_SIZE], out[BLOCK_SIZE];
};

Gunzip *gunzip_new(int fd) {
    Gunzip *gunzip = memory_new(1, sizeof *gunzip);
    gunzip->fd = fd;
    REQUIRE(inflateInit2(&gunzip->stream, GZIP_WINDOW_BITS) == Z_OK);
    return gunzip;
}

void gunzip_free(Gunzip *gunzip) {
    if (!gunzip) return;
    inflateEnd(&gunzip->stream);
    free(gunzip);
}

static bool fill(Gunzip *gunzip, Error *err) {
    ssize_t count = 0;
    do count = read(gunzip->fd, gunzip->in, BLOCK_SIZE);
    while (count < 0 && errno == EINTR);
    if (count < 0) return error_input(err, "%s", strerror(errno));
    if (!gunzip->packed_size && count > 0)
        gunzip->compressed = gunzip->in[0] == 0x1F && (count == 1 || gunzip->in[1] == 0x8B);
    gunzip->packed_size += count;
    gunzip->stream.next_in = gunzip->in;
    gunzip->stream.avail_in = (unsigned)count;
    return true;
}

/* Fills `out` with what the input in hand gives, which may be nothing. */
static bool inflate_some(Gunzip *gunzip, size_t *length, Error *err) {
    z_stream *stream = &gunzip->stream;
    /* Tar pads what it writes to a pipe with zeros. */
    for (; gunzip->between_streams && !*stream->next_in; stream->next_in++)
        if (--stream->avail_in == 0) return true;
    stream->next_out = gunzip->out;
    stream->avail_out = BLOCK_SIZE;
    int status = inflate(stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END)
        return error_input(err, "gzip: %s", stream->msg ? stream->msg : zError(status));
    *length = BLOCK_SIZE - stream->avail_out;
    gunzip->between_streams = status == Z_STREAM_END;
    if (gunzip->between_streams) inflateReset(stream);
    return true;
}

bool gunzip_read(Gunzip *gunzip, const void **block, size_t *length, Error *err) {
    z_stream *stream = &gunzip->stream;
    *block = gunzip->out;
    for (*length = 0; !*length;) {
        if (!stream->avail_in && !fill(gunzip, err)) return false;
        if (!gunzip->compressed) {
            *block = gunzip->in;
            *length = stream->avail_in;
            stream->avail_in = 0;
            return true;
        }
        if (!stream->avail_in)
            return gunzip->between_streams || error_input(err, "gzip: it ends too soon");
        if (!inflate_some(gunzip, length, err)) return false;
    }
    return true;
}

bool gunzip_is_compressed(const Gunzip *gunzip) { return gunzip->compressed; }

int64_t gunzip_packed_size(const Gunzip *gunzip) { return gunzip->packed_size; }
