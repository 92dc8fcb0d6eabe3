#include "base/machine.h"

#include "base/text.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum { CPUS_MAX = 8192 };

static int affinity_cores(void) {
    cpu_set_t sets[CPUS_MAX / CPU_SETSIZE];
    if (sched_getaffinity(0, sizeof sets, sets) != 0) return (int)sysconf(_SC_NPROCESSORS_ONLN);
    return CPU_COUNT_S(sizeof sets, sets);
}

/* The `index`th number on the first line of a control group's file; 0 if there is none. */
static long read_number(const char *mount, const char *group, const char *name, int index) {
    char path[PATH_MAX + 64], line[64] = "";
    snprintf(path, sizeof path, "%s%s/%s", mount, group, name);
    FILE *file = fopen(path, "re");
    if (!file) return 0;
    char *rest = fgets(line, sizeof line, file);
    fclose(file);
    long number = 0;
    for (int i = 0; rest && i <= index; i++) number = strtol(rest, &rest, 10);
    return number;
}

/* Lowers `cores` to the quota of `group` and of each group above it. Cuts `group` short. */
static int apply_quotas(int cores, char *group, bool unified) {
    const char *mount = unified ? "/sys/fs/cgroup" : "/sys/fs/cgroup/cpu";
    for (;;) {
        long quota = read_number(mount, group, unified ? "cpu.max" : "cpu.cfs_quota_us", 0);
        long period = read_number(mount, group, unified ? "cpu.max" : "cpu.cfs_period_us", unified);
        if (quota > 0 && period > 0 && quota / period < cores) cores = (int)(quota / period);
        char *slash = strrchr(group, '/');
        if (!slash) return cores;
        *slash = '\0';
    }
}

int machine_cores(void) {
    int cores = affinity_cores();
    FILE *file = fopen("/proc/self/cgroup", "re");
    char line[PATH_MAX];
    while (file && fgets(line, sizeof line, file)) {
        char *group = line;
        strsep(&group, ":");
        char *controllers = strsep(&group, ":");
        if (!group) continue;
        group[strcspn(group, "\n")] = '\0';
        if (!*controllers) cores = apply_quotas(cores, group, true);
        while (controllers)
            if (strcmp(strsep(&controllers, ","), "cpu") == 0)
                cores = apply_quotas(cores, group, false);
    }
    if (file) fclose(file);
    return cores > 0 ? cores : 1;
}

const char *machine_host(char out[MACHINE_NAME_SIZE]) {
    if (gethostname(out, HOST_NAME_MAX + 1) != 0 || !text_is_printable(out, strlen(out)))
        snprintf(out, MACHINE_NAME_SIZE, "unknown");
    return out;
}

const char *machine_process_name(char out[MACHINE_NAME_SIZE]) {
    size_t length = strlen(machine_host(out));
    snprintf(out + length, MACHINE_NAME_SIZE - length, "-%d", (int)getpid());
    return out;
}

void machine_raise_file_limit(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
}
