/* simulate SEED          plays one seed, and prints its history
 * simulate FIRST COUNT   plays many, and prints those that fail and what was counted */
#include "base/log.h"
#include "tests/simulation/simulation.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

enum { PROGRESS_EVERY = 50000 };

static bool parse(const char *text, uint64_t *number) {
    char *end = NULL;
    *number = strtoull(text, &end, 10);
    return *text >= '0' && *text <= '9' && !*end;
}

int main(int argc, char **argv) {
    uint64_t first = 0, count = 1, failures = 0;
    if (argc < 2 || argc > 3 || !parse(argv[1], &first) || (argc == 3 && !parse(argv[2], &count))) {
        fputs("usage: simulate SEED | simulate FIRST COUNT\n", stderr);
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (argc == 3) log_as_service(LOG_LEVEL_ERROR, LOG_FORMAT_TEXT);
    Simulation *simulation = simulation_new(BUG_NONE);
    int64_t virtual_ms = 0;
    for (uint64_t done = 0; done < count;) {
        uint64_t seed = first + done++;
        Verdict verdict = simulation_run(simulation, seed, argc == 2 ? stdout : NULL);
        virtual_ms += verdict.duration_ms;
        failures += verdict.broken != PROMISE_ALL_KEPT;
        if (verdict.broken)
            printf("seed %" PRIu64 " breaks \"%s\": %s\n", seed, PROMISE_TEXTS[verdict.broken],
                   verdict.detail);
        if (done % PROGRESS_EVERY == 0 || done == count)
            printf("%" PRIu64 " seeds, %" PRIu64 " failed; %.1f virtual hours in %.1f s of CPU\n",
                   done, failures, (double)virtual_ms / 3.6e6, (double)clock() / CLOCKS_PER_SEC);
    }
    for (Tally tally = 0; argc == 3 && tally < TALLY_COUNT; tally++)
        printf("%12" PRId64 " %s\n", simulated_cluster_tally(simulation, tally),
               TALLY_TEXTS[tally]);
    simulated_cluster_free(simulation);
    return failures > 0;
}
