#include "dashboards/web/download.h"

#include "analytics/export/format.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/thread.h"
#include "dashboards/web/html_report.h"
#include "kinds/kinds.h"

#include <errno.h>
#include <fcntl.h>
#include <microhttpd.h>
#include <poll.h>
#include <stdatomic.h>
#include <unistd.h>

struct Download {
    Pool *pool;
    Db *db;
    Run run;
    const ExportFormat *format;
    char *file_name;
    int reading_fd; /* -1 unless the writer was started. */
    Output *output; /* The writer's. */
    pthread_t writer;
    Answer failure; /* Both are set before the pipe is closed. */
    atomic_bool failed;
};

static bool export(const Download *download, Error *err) {
    if (download->format == &EXPORT_HTML)
        return html_report_write(download->db, download->run.id, download->output, err);

    return export_games(download->db, &download->run, kinds_find_exports(&download->run),
                        download->format, NULL, download->output, &(int64_t){0}, err);
}

static void *write_export(void *argument) {
    Download *download = argument;
    Error err;
    if (!export(download, &err)) {
        if (err.kind != ERROR_INPUT && !output_lost_reader(download->output))
            log_warning("%s broke off: %s", download->file_name, err.text);
        download->failure = pool_explain(download->db, &err);
        download->failed = true;
    }
    output_free(download->output);
    return NULL;
}

static bool start_writer(Download *download, Error *err) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return error_failed(err, "cannot make a pipe: %s", strerror(errno));
    download->output = output_take_descriptor(ends[1], "the client");
    if (thread_start(&download->writer, "download", write_export, download, err)) {
        download->reading_fd = ends[0];
        return true;
    }
    output_free(download->output);
    close(ends[0]);
    return false;
}

static bool choose_format(Download *download, const char *name, Error *err) {
    download->format =
        name ? export_find_format(name, err) : export_choose_format(download->run.game, NULL, err);
    if (!download->format) return false;
    download->file_name = export_file_name(download->format, download->run.id);
    return true;
}

static bool begin(Download *download, const char *run, const char *format, Answer *refusal) {
    Error err;
    if (!run_find(download->db, run, &download->run, &err)) {
        *refusal = pool_explain(download->db, &err);
        if (err.kind == ERROR_INPUT) refusal->status = MHD_HTTP_NOT_FOUND;
        return false;
    }
    if (!choose_format(download, format, &err) || !start_writer(download, &err)) {
        *refusal = pool_explain(download->db, &err);
        return false;
    }
    poll(&(struct pollfd){.fd = download->reading_fd, .events = POLLIN}, 1, -1);
    if (!download->failed) return true;
    *refusal = (Answer){download->failure.status, memory_text(download->failure.body)};
    return false;
}

Download *download_start(Pool *pool, const char *run, const char *format, Answer *refusal) {
    Db *db = pool_borrow(pool, refusal);
    if (!db) return NULL;
    Download *download = memory_new(1, sizeof *download);
    download->pool = pool;
    download->db = db;
    download->reading_fd = -1;
    if (begin(download, run, format, refusal)) return download;
    download_free(download);
    return NULL;
}

const char *download_file_name(const Download *download) { return download->file_name; }

ssize_t download_read(Download *download, char *bytes, size_t size) {
    ssize_t length = read(download->reading_fd, bytes, size);
    return length == 0 && download->failed ? -1 : length;
}

void download_free(Download *download) {
    if (download->reading_fd >= 0) {
        /* The writer's next write fails, if it has not finished. */
        close(download->reading_fd);
        pthread_join(download->writer, NULL);
    }
    pool_return(download->pool, download->db);
    run_clear(&download->run);
    free(download->failure.body);
    free(download->file_name);
    free(download);
}
