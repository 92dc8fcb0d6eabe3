#include "broker/monitor.h"

#include "base/listener.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/thread.h"
#include "base/time.h"
#include "broker/metrics.h"

#include <errno.h>
#include <microhttpd.h>
#include <pthread.h>

enum { CONNECTIONS_MAX = 64, CONNECTION_BYTES = 16 * 1024, IDLE_LIMIT_S = 5 };

#define PLAIN_TEXT "text/plain; charset=utf-8"
#define PROMETHEUS_TEXT "text/plain; version=0.0.4; charset=utf-8"

struct Monitor {
    struct MHD_Daemon *daemon;
    char *url;
    pthread_mutex_t lock;
    Figures figures;
};

void monitor_show(Monitor *monitor, const Figures *figures) {
    RunFigures *unwanted = figures->desk.runs;
    if (pthread_mutex_trylock(&monitor->lock) == 0) {
        unwanted = monitor->figures.desk.runs;
        monitor->figures = *figures;
        pthread_mutex_unlock(&monitor->lock);
    }
    free(unwanted);
}

/* The caller frees the runs. */
static Figures copy_figures(Monitor *monitor) {
    pthread_mutex_lock(&monitor->lock);
    Figures copy = monitor->figures;
    copy.desk.runs = memory_new(copy.desk.run_count, sizeof *copy.desk.runs);
    for (size_t i = 0; i < copy.desk.run_count; i++)
        copy.desk.runs[i] = monitor->figures.desk.runs[i];
    pthread_mutex_unlock(&monitor->lock);
    return copy;
}

/* Returns the status. */
static unsigned write_page(const Figures *figures, const char *path, Buffer *body) {
    if (strcmp(path, "/metrics") == 0) {
        metrics_add_text(body, figures, time_now_ms());
        return MHD_HTTP_OK;
    }
    bool asks_readiness = strcmp(path, "/ready") == 0;
    if (!asks_readiness && strcmp(path, "/health") != 0) {
        buffer_add_text(body, "there is /metrics, /health and /ready\n");
        return MHD_HTTP_NOT_FOUND;
    }
    Error cause;
    bool passes = asks_readiness ? metrics_check_readiness(figures, time_now_ms(), &cause)
                                 : metrics_check_health(figures, time_now_ms(), &cause);
    const char *word = !passes ? cause.text : figures->desk.serving ? "serving" : "standing by";
    text_add_printable(body, word, strlen(word));
    buffer_add_char(body, '\n');
    return passes ? MHD_HTTP_OK : MHD_HTTP_SERVICE_UNAVAILABLE;
}

/* It answers as soon as the headers are in, so no body is read and the connection then closes. */
static enum MHD_Result answer(void *monitor, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *upload,
                              size_t *upload_size, // NOLINT(readability-non-const-parameter)
                              void **request) {
    (void)version, (void)upload, (void)upload_size, (void)request;
    Buffer body = {0};
    unsigned status = MHD_HTTP_METHOD_NOT_ALLOWED;
    if (strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0) {
        Figures figures = copy_figures(monitor);
        status = write_page(&figures, path, &body);
        free(figures.desk.runs);
    }
    struct MHD_Response *response =
        MHD_create_response_from_buffer(body.length, body.data, MHD_RESPMEM_MUST_COPY);
    buffer_free(&body);
    if (!response) return MHD_NO;
    MHD_add_response_header(response, "Content-Type",
                            strcmp(path, "/metrics") == 0 ? PROMETHEUS_TEXT : PLAIN_TEXT);
    MHD_add_response_header(response, "Allow", "GET, HEAD");
    enum MHD_Result result = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return result;
}

/* The daemon takes the socket. Its thread leaves every signal to the main one. */
static struct MHD_Daemon *start_daemon(Monitor *monitor, int fd) {
    sigset_t usual = thread_block_signals();
    struct MHD_Daemon *daemon = MHD_start_daemon(
        MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL, answer, monitor,
        MHD_OPTION_LISTEN_SOCKET, fd, MHD_OPTION_CONNECTION_LIMIT, (unsigned)CONNECTIONS_MAX,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES, MHD_OPTION_CONNECTION_TIMEOUT,
        (unsigned)IDLE_LIMIT_S, MHD_OPTION_END);
    thread_restore_signals(&usual);
    return daemon;
}

Monitor *monitor_open(const char *address, Error *err) {
    int fd = listener_open(address, err);
    if (fd < 0) return NULL;
    Monitor *monitor = memory_new(1, sizeof *monitor);
    pthread_mutex_init(&monitor->lock, NULL);
    monitor->url = listener_url(fd);
    monitor->daemon = start_daemon(monitor, fd);
    if (monitor->daemon) return monitor;
    error_set(err, ERROR_FAILED, "cannot serve %s: %s", monitor->url, strerror(errno));
    monitor_close(monitor);
    return NULL;
}

void monitor_close(Monitor *monitor) {
    if (!monitor) return;
    if (monitor->daemon) MHD_stop_daemon(monitor->daemon);
    pthread_mutex_destroy(&monitor->lock);
    free(monitor->figures.desk.runs);
    free(monitor->url);
    free(monitor);
}

const char *monitor_url(const Monitor *monitor) { return monitor->url; }
