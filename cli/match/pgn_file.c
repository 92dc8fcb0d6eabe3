#include "cli/match/pgn_file.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

struct PgnFile {
    const PgnOrder *order;
    int fd;
    bool is_stale; /* What it holds must go. */
};

PgnFile *pgn_file_open(const PgnOrder *order, Error *err) {
    int fd = open(order->path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (fd < 0) {
        error_input(err, "-pgnout: cannot write to %s: %s", order->path, strerror(errno));
        return NULL;
    }
    struct stat status;
    PgnFile *file = memory_new(1, sizeof *file);
    *file = (PgnFile){order, fd, !order->append && !fstat(fd, &status) && S_ISREG(status.st_mode)};
    return file;
}

void pgn_file_close(PgnFile *file) {
    if (!file) return;
    close(file->fd);
    free(file);
}

/* Gives 0 or an errno. A full disk must not leave half a game for the next match to append to. */
static int append_whole(int fd, const Buffer *text) {
    for (size_t written = 0; written < text->length;) {
        ssize_t count = write(fd, text->data + written, text->length - written);
        if (count >= 0) written += (size_t)count;
        if (count >= 0 || errno == EINTR) continue;
        int cause = errno;
        off_t end = lseek(fd, 0, SEEK_END);
        return written && end >= 0 && ftruncate(fd, end - (off_t)written) != 0 ? errno : cause;
    }
    return 0;
}

/* Only once the disk has shown that it has room for the first of the new ones. */
static int drop_old_games(PgnFile *file, const Buffer *first_games) {
    int cause = append_whole(file->fd, first_games);
    if (!cause && ftruncate(file->fd, 0) != 0) cause = errno;
    file->is_stale = cause != 0;
    return cause;
}

bool pgn_file_add(PgnFile *file, Db *db, const Run *run, Range games, Error *err) {
    Buffer text = {0};
    bool added = export_pgn_text(db, run, &file->order->style, games, &text, err);
    if (added) {
        int cause = file->is_stale ? drop_old_games(file, &text) : 0;
        if (!cause) cause = append_whole(file->fd, &text);
        added = !cause || error_failed(err,
                                       "-pgnout: cannot write to %s: %s; the games are stored, and "
                                       "`arbiter resume %" PRId64 "` plays the rest",
                                       file->order->path, strerror(cause), run->id);
    }
    buffer_free(&text);
    return added;
}
