#include "engine/openings/shelf.h"

#include "base/log.h"
#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { BLOCK_OPENINGS = 32, HELD_SIZE = 512 * 1024 };

/* Neighbours in the book. Those that are wanted lie end to end, all in the file or all in memory.
 */
typedef struct {
    size_t start;
    uint32_t size;
    uint32_t wanted; /* A bit for each. */
} Block;

struct Shelf {
    Block *blocks;
    uint32_t book_size;
    uint32_t next; /* All before it that are wanted have been added. */

    int fd;
    bool file_failed;
    size_t filed_size;
    Buffer unfiled; /* The bytes that follow those in the file. */

    Buffer block_read;
    Buffer *lines; /* A ring of copies from the file. */
    size_t newest;
    int64_t newest_index; /* A round's games tend to be asked for together. */
};

Shelf *shelf_new(uint32_t book_size) {
    Shelf *shelf = memory_new(1, sizeof *shelf);
    *shelf = (Shelf){.blocks = memory_new(book_size / BLOCK_OPENINGS + 1, sizeof(Block)),
                     .book_size = book_size,
                     .fd = -1,
                     .newest_index = -1};
    return shelf;
}

void shelf_free(Shelf *shelf) {
    if (!shelf) return;
    if (shelf->fd >= 0) close(shelf->fd);
    for (size_t i = 0; shelf->lines && i < SHELF_LINES_HELD; i++) buffer_free(&shelf->lines[i]);
    buffer_free(&shelf->unfiled);
    buffer_free(&shelf->block_read);
    free(shelf->lines);
    free(shelf->blocks);
    free(shelf);
}

static Block *block_of(const Shelf *shelf, uint32_t index) {
    REQUIRE(index < shelf->book_size);
    return &shelf->blocks[index / BLOCK_OPENINGS];
}

static uint32_t bit_of(uint32_t index) { return 1U << index % BLOCK_OPENINGS; }

void shelf_want(Shelf *shelf, uint32_t index) { block_of(shelf, index)->wanted |= bit_of(index); }

int64_t shelf_next_wanted(Shelf *shelf) {
    while (shelf->next < shelf->book_size) {
        uint32_t place = shelf->next % BLOCK_OPENINGS;
        uint32_t ahead = block_of(shelf, shelf->next)->wanted >> place;
        if (ahead) return shelf->next += (uint32_t)__builtin_ctz(ahead);
        shelf->next += BLOCK_OPENINGS - place;
    }
    return -1;
}

static int open_nameless_file(const char *folder) {
    char *path = memory_format("%s/arbiter-XXXXXX", folder);
    int fd = mkostemp(path, O_CLOEXEC);
    if (fd >= 0) unlink(path);
    free(path);
    return fd;
}

static void file_away(Shelf *shelf) {
    const char *folder = getenv("TMPDIR");
    if (!folder || !*folder) folder = "/tmp";
    Buffer *bytes = &shelf->unfiled;
    errno = ENOSPC; /* A short write sets none. */
    if (shelf->fd < 0) shelf->fd = open_nameless_file(folder);
    if (shelf->fd >= 0 && write(shelf->fd, bytes->data, bytes->length) == (ssize_t)bytes->length) {
        shelf->filed_size += bytes->length;
        bytes->length = 0;
        return;
    }
    shelf->file_failed = true;
    log_warning("cannot write in %s: %s; the run's openings stay in memory unless TMPDIR names a "
                "folder with room",
                folder, strerror(errno));
}

void shelf_add(Shelf *shelf, const Opening *opening) {
    REQUIRE(shelf_next_wanted(shelf) >= 0);
    Block *block = block_of(shelf, shelf->next++);
    Buffer *bytes = &shelf->unfiled;
    if (!block->size) {
        if (bytes->length >= HELD_SIZE && !shelf->file_failed) file_away(shelf);
        block->start = shelf->filed_size + bytes->length;
    }
    opening_pack(opening, bytes);
    block->size = (uint32_t)(shelf->filed_size + bytes->length - block->start);
}

static const char *find_in_block(const Block *block, const char *bytes, uint32_t index) {
    for (int before = __builtin_popcount(block->wanted & (bit_of(index) - 1)); before; before--)
        bytes = opening_packed_end(bytes);
    return bytes;
}

static void fetch(Shelf *shelf, const Block *block, uint32_t index) {
    char *bytes = buffer_reserve(&shelf->block_read, block->size);
    ssize_t size = pread(shelf->fd, bytes, block->size, (off_t)block->start);
    REQUIRE(size == (ssize_t)block->size);
    if (!shelf->lines) shelf->lines = memory_new(SHELF_LINES_HELD, sizeof *shelf->lines);
    shelf->newest = (shelf->newest + 1) % SHELF_LINES_HELD;
    shelf->newest_index = index;
    Buffer *line = &shelf->lines[shelf->newest];
    const char *packed = find_in_block(block, bytes, index);
    line->length = 0;
    buffer_add(line, packed, (size_t)(opening_packed_end(packed) - packed));
}

Opening shelf_opening(Shelf *shelf, uint32_t index) {
    const Block *block = block_of(shelf, index);
    REQUIRE(block->wanted & bit_of(index) && index < shelf->next);
    if (block->start >= shelf->filed_size)
        return opening_unpack(
            find_in_block(block, shelf->unfiled.data + (block->start - shelf->filed_size), index));
    if (index != shelf->newest_index) fetch(shelf, block, index);
    return opening_unpack(shelf->lines[shelf->newest].data);
}
