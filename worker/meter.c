#include "worker/meter.h"

#include "base/memory.h"
#include "base/time.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* Fields of /proc/PID/stat, numbered as in proc(5). */
enum { PARENT = 4, FLAGS = 9, WAITED_USER = 16, WAITED_SYSTEM = 17, RSS_PAGES = 24 };
enum { FLAG_BEFORE_EXEC = 0x40 };

typedef struct {
    pid_t pid;
    int64_t fields[RSS_PAGES + 1];
} Stat;

static bool read_stat(pid_t pid, Stat *stat) {
    char text[1024];
    snprintf(text, sizeof text, "/proc/%d/stat", (int)pid);
    int fd = open(text, O_RDONLY | O_CLOEXEC);
    if (fd < 0) return false;
    ssize_t length = read(fd, text, sizeof text - 1);
    close(fd);
    text[length > 0 ? length : 0] = '\0';
    /* The name, in brackets, may hold anything. A letter for the state follows it. */
    char *next = strrchr(text, ')');
    if (!next || strlen(next) < sizeof ") S") return false;
    next += strlen(") S");
    *stat = (Stat){.pid = pid};
    for (int field = PARENT; field <= RSS_PAGES; field++)
        stat->fields[field] = strtoll(next, &next, 10);
    return true;
}

/* /proc counts in hundredths of a second, which is too coarse for a short trial. */
static int64_t own_cpu_us(pid_t pid) {
    clockid_t clock = 0;
    return clock_getcpuclockid(pid, &clock) == 0 ? time_read_us(clock) : 0;
}

static void add_descendant(Usage *usage, const Stat *stat) {
    const int64_t *fields = stat->fields;
    usage->cpu_us += own_cpu_us(stat->pid) +
                     (fields[WAITED_USER] + fields[WAITED_SYSTEM]) * 1000000 / sysconf(_SC_CLK_TCK);
    /* An engine that is being started shows our memory as its own. */
    if (fields[PARENT] != getpid() || !(fields[FLAGS] & FLAG_BEFORE_EXEC))
        usage->rss_bytes += fields[RSS_PAGES] * sysconf(_SC_PAGESIZE);
}

/* Every process that may be a descendant. The others go into `strangers`. The caller frees. */
static Stat *list_candidates(const Meter *meter, RangeSet *strangers, size_t *count) {
    Stat *stats = NULL;
    size_t capacity = 0;
    pid_t self = getpid();
    DIR *folder = opendir("/proc");
    for (const struct dirent *entry = NULL; folder && (entry = readdir(folder));) {
        pid_t pid = (pid_t)strtol(entry->d_name, NULL, 10);
        if (pid <= 0 || pid == self) continue;
        stats = memory_reserve(stats, &capacity, *count + 1, sizeof *stats);
        if (range_set_has(&meter->strangers, pid))
            range_set_add(strangers, range_of(pid));
        else
            *count += read_stat(pid, &stats[*count]);
    }
    if (folder) closedir(folder);
    return stats;
}

static void add_descendants(Meter *meter, Usage *usage) {
    Meter found = {0};
    size_t count = 0, before = 0;
    Stat *stats = list_candidates(meter, &found.strangers, &count);
    range_set_add(&found.family, range_of(getpid()));
    /* Ids wrap round, so a child may be listed before its parent. An orphan stays in the family. */
    do {
        before = count;
        count = 0;
        for (size_t i = 0; i < before; i++) {
            if (range_set_has(&found.family, stats[i].fields[PARENT]) ||
                range_set_has(&meter->family, stats[i].pid)) {
                range_set_add(&found.family, range_of(stats[i].pid));
                add_descendant(usage, &stats[i]);
            } else {
                stats[count++] = stats[i];
            }
        }
    } while (count < before);
    for (size_t i = 0; i < count; i++) range_set_add(&found.strangers, range_of(stats[i].pid));
    free(stats);
    meter_free(meter);
    *meter = found;
}

static bool has_children(void) {
    return waitid(P_ALL, 0, &(siginfo_t){0}, WEXITED | WNOHANG | WNOWAIT) == 0;
}

Usage meter_read(Meter *meter) {
    /* These come first, so that a child that ends meanwhile is not counted twice. */
    struct rusage ended = {0};
    getrusage(RUSAGE_CHILDREN, &ended);
    Usage usage = {.cpu_us = (ended.ru_utime.tv_sec + ended.ru_stime.tv_sec) * INT64_C(1000000) +
                             ended.ru_utime.tv_usec + ended.ru_stime.tv_usec};
    if (has_children()) add_descendants(meter, &usage);
    Stat self;
    if (read_stat(getpid(), &self))
        usage.rss_bytes += self.fields[RSS_PAGES] * sysconf(_SC_PAGESIZE);
    usage.cpu_us += own_cpu_us(getpid());
    return usage;
}

void meter_free(Meter *meter) {
    range_set_free(&meter->family);
    range_set_free(&meter->strangers);
}
