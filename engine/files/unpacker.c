#include "engine/files/unpacker.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "base/path.h"
#include "engine/files/gunzip.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <locale.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { BLOCK_SIZE = 64 << 10 };

struct Unpacker {
    char *path;
    int fd;
    Gunzip *gunzip; /* Feeds `archive`; NULL for a zip file, which libarchive seeks in itself. */
    struct archive *archive;
    locale_t utf8; /* In the C locale libarchive withholds names that are not ASCII. Or 0. */
    char *member_name;
    bool in_member; /* Some of its bytes may be unread. */
    Buffer peeked;
    int member_count;
    int64_t size;
    int64_t size_max;
    Error failure;
};

static bool repeat_failure(const Unpacker *unpacker, Error *err) {
    return error_input(err, "%s: %s", unpacker->path, unpacker->failure.text);
}

static bool fail_as_damaged(Unpacker *unpacker, Error *err) {
    if (unpacker->failure.kind) return repeat_failure(unpacker, err);
    const char *cause = archive_error_string(unpacker->archive);
    if (archive_read_has_encrypted_entries(unpacker->archive) > 0)
        error_set(&unpacker->failure, ERROR_INPUT, "the archive needs a password; unpack it first");
    else
        error_set(&unpacker->failure, ERROR_INPUT,
                  "the file is damaged or cut short (%.*s); download or copy it again",
                  cause ? (int)strcspn(cause, "\n") : ERROR_TEXT_SIZE,
                  cause ? cause : "it ends too soon");
    return repeat_failure(unpacker, err);
}

/* A libarchive built without some library would run an outside program in its place, and admits
 * that only when it is too late to decline. So each filter is first tried on a spare reader. */
static void support_built_in_filters(struct archive *archive) {
    static int (*const FILTERS[])(struct archive *) = {
        archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
        archive_read_support_filter_xz, archive_read_support_filter_zstd};
    struct archive *spare = archive_read_new();
    REQUIRE(spare);
    for (size_t i = 0; i < COUNT_OF(FILTERS); i++)
        if (FILTERS[i](spare) == ARCHIVE_OK) FILTERS[i](archive);
    archive_read_free(spare);
}

static la_ssize_t read_block(struct archive *archive, void *data, const void **block) {
    Unpacker *unpacker = data;
    size_t length = 0;
    Error cause;
    if (gunzip_read(unpacker->gunzip, block, &length, &cause)) return (la_ssize_t)length;
    archive_set_error(archive, EIO, "%s", cause.text);
    fail_as_damaged(unpacker, &cause);
    return ARCHIVE_FATAL;
}

static int start_reading(Unpacker *unpacker) {
    char magic[2];
    if (pread(unpacker->fd, magic, 2, 0) == 2 && memcmp(magic, "PK", 2) == 0)
        return archive_read_open_fd(unpacker->archive, unpacker->fd, BLOCK_SIZE);
    unpacker->gunzip = gunzip_new(unpacker->fd);
    return archive_read_open(unpacker->archive, unpacker, NULL, read_block, NULL);
}

static bool open_file(Unpacker *unpacker, Error *err) {
    const char *path = unpacker->path;
    unpacker->fd = strcmp(path, "-") == 0 ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                          : open(path, O_RDONLY | O_CLOEXEC);
    struct stat status;
    if (unpacker->fd < 0 || fstat(unpacker->fd, &status) != 0)
        return error_input(err, "%s: cannot open it (%s); check the path and its permissions", path,
                           strerror(errno));
    if (S_ISDIR(status.st_mode))
        return error_input(err, "%s: this is a folder; name a file in it", path);

    return start_reading(unpacker) == ARCHIVE_OK || fail_as_damaged(unpacker, err);
}

static Unpacker *new_unpacker(const char *path, int64_t size_max) {
    Unpacker *unpacker = memory_new(1, sizeof *unpacker);
    unpacker->path = memory_text(path);
    unpacker->size_max = size_max;
    unpacker->utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    unpacker->archive = archive_read_new();
    REQUIRE(unpacker->archive);
    unpacker->fd = -1;
    support_built_in_filters(unpacker->archive);
    archive_read_support_format_zip(unpacker->archive);
    archive_read_support_format_tar(unpacker->archive);
    archive_read_support_format_empty(unpacker->archive);
    archive_read_support_format_raw(unpacker->archive);
    return unpacker;
}

Unpacker *unpacker_open_bytes(const char *name, const char *bytes, size_t length, int64_t size_max,
                              Error *err) {
    Unpacker *unpacker = new_unpacker(name, size_max);
    if (archive_read_open_memory(unpacker->archive, bytes, length) == ARCHIVE_OK) return unpacker;
    fail_as_damaged(unpacker, err);
    unpacker_close(unpacker);
    return NULL;
}

Unpacker *unpacker_open(const char *path, int64_t size_max, Error *err) {
    Unpacker *unpacker = new_unpacker(path, size_max);
    if (open_file(unpacker, err)) return unpacker;
    unpacker_close(unpacker);
    return NULL;
}

void unpacker_close(Unpacker *unpacker) {
    if (!unpacker) return;
    archive_read_free(unpacker->archive);
    gunzip_free(unpacker->gunzip);
    if (unpacker->utf8) freelocale(unpacker->utf8);
    if (unpacker->fd >= 0) close(unpacker->fd);
    buffer_free(&unpacker->peeked);
    free(unpacker->member_name);
    free(unpacker->path);
    free(unpacker);
}

static void check_size(Unpacker *unpacker) {
    int64_t packed_size = unpacker->gunzip ? gunzip_packed_size(unpacker->gunzip)
                                           : archive_filter_bytes(unpacker->archive, -1);
    if (unpacker->size > unpacker->size_max)
        error_set(&unpacker->failure, ERROR_INPUT,
                  "the file holds more than %" PRId64 " MiB; split it", unpacker->size_max >> 20);
    else if (unpacker->size > UNPACKER_FREE_SIZE &&
             unpacker->size / UNPACKER_RATIO_MAX > packed_size)
        error_set(&unpacker->failure, ERROR_INPUT,
                  "the file unpacks to over %d times its size, like a decompression bomb; "
                  "if you trust it, unpack it first",
                  UNPACKER_RATIO_MAX);
}

static bool unpack(Unpacker *unpacker, char *bytes, size_t size, size_t *length, Error *err) {
    *length = 0;
    if (unpacker->in_member && !unpacker->failure.kind) {
        la_ssize_t count = archive_read_data(unpacker->archive, bytes, size);
        if (count < 0) return fail_as_damaged(unpacker, err);
        *length = (size_t)count;
        unpacker->in_member = count > 0;
        unpacker->size += count;
        check_size(unpacker);
    }
    return !unpacker->failure.kind || repeat_failure(unpacker, err);
}

bool unpacker_peek(Unpacker *unpacker, size_t size, const char **bytes, size_t *length,
                   Error *err) {
    Buffer *peeked = &unpacker->peeked;
    for (size_t added = 1; added && peeked->length < size; peeked->length += added) {
        size_t wanted = size - peeked->length;
        if (!unpack(unpacker, buffer_reserve(peeked, wanted), wanted, &added, err)) return false;
    }
    *bytes = peeked->data;
    *length = peeked->length < size ? peeked->length : size;
    return true;
}

bool unpacker_read(Unpacker *unpacker, char *bytes, size_t size, size_t *length, Error *err) {
    Buffer *peeked = &unpacker->peeked;
    if (!peeked->length || unpacker->failure.kind)
        return unpack(unpacker, bytes, size, length, err);
    *length = peeked->length < size ? peeked->length : size;
    memcpy(bytes, peeked->data, *length);
    peeked->length -= *length;
    memmove(peeked->data, peeked->data + *length, peeked->length);
    return true;
}

/* Left to libarchive, the skipped bytes would be unpacked with no limit. */
static bool finish_member(Unpacker *unpacker, Error *err) {
    char unwanted[BLOCK_SIZE];
    for (size_t length = 1; length;)
        if (!unpacker_read(unpacker, unwanted, sizeof unwanted, &length, err)) return false;
    return true;
}

/* An archive ends before the checksum of the gzip round it. */
static bool finish_file(Unpacker *unpacker, Error *err) {
    la_ssize_t length = unpacker->gunzip && gunzip_is_compressed(unpacker->gunzip);
    for (const void *block = NULL; length > 0 && !unpacker->failure.kind;) {
        length = read_block(unpacker->archive, unpacker, &block);
        unpacker->size += length;
        check_size(unpacker);
    }
    return !unpacker->failure.kind || repeat_failure(unpacker, err);
}

static bool is_litter(const char *path) {
    static const char *const PREFIXES[] = {".", "readme", "license", "licence", "copying"};
    const char *name = path_file_name(path);
    for (size_t i = 0; i < COUNT_OF(PREFIXES); i++)
        if (strncasecmp(name, PREFIXES[i], strlen(PREFIXES[i])) == 0) return true;
    return strstr(path, "__MACOSX/") != NULL;
}

/* Reads the next header, and says whether the member is one for the caller. */
static ReadStatus enter_member(Unpacker *unpacker, bool *wanted, Error *err) {
    struct archive_entry *entry = NULL;
    int status = archive_read_next_header(unpacker->archive, &entry);
    if (status == ARCHIVE_EOF) return finish_file(unpacker, err) ? READ_END : READ_FAILED;
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
        fail_as_damaged(unpacker, err);
        return READ_FAILED;
    }
    if (++unpacker->member_count > UNPACKER_MEMBERS_MAX)
        error_set(&unpacker->failure, ERROR_INPUT,
                  "the archive holds more than %d files; unpack the one that you want",
                  UNPACKER_MEMBERS_MAX);
    const char *name = archive_entry_pathname(entry);
    if (!name) name = "?";
    bool bare = archive_format(unpacker->archive) == ARCHIVE_FORMAT_RAW;
    free(unpacker->member_name);
    unpacker->member_name =
        bare ? memory_text(unpacker->path) : memory_format("%s(%.200s)", unpacker->path, name);
    unpacker->in_member = true;
    *wanted = !unpacker->failure.kind &&
              (bare || (archive_entry_filetype(entry) == AE_IFREG && !is_litter(name)));
    return READ_OK;
}

ReadStatus unpacker_next_member(Unpacker *unpacker, Error *err) {
    locale_t before = uselocale(unpacker->utf8);
    ReadStatus status = READ_OK;
    for (bool wanted = false; status == READ_OK && !wanted;)
        status = finish_member(unpacker, err) ? enter_member(unpacker, &wanted, err) : READ_FAILED;
    uselocale(before);
    return status;
}

const char *unpacker_member_name(const Unpacker *unpacker) { return unpacker->member_name; }
