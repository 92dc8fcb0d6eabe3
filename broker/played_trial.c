#include "broker/played_trial.h"

#include "base/memory.h"

PlayedTrial *played_trial_new(int64_t item_count, int worker_count) {
    PlayedTrial *trial = memory_new(1, sizeof *trial);
    trial->games = memory_new((size_t)item_count, sizeof *trial->games);
    trial->workers = memory_new((size_t)worker_count, sizeof *trial->workers);
    trial->figures = (TrialFigures){.workers = trial->workers, .worker_count = worker_count};
    return trial;
}

void played_trial_free(PlayedTrial *trial) {
    if (!trial) return;
    for (size_t i = 0; i < trial->game_count; i++) free(trial->games[i].storage);
    for (int i = 0; i < trial->figures.worker_count; i++) {
        free((void *)trial->workers[i].name);
        free((void *)trial->workers[i].samples);
    }
    free(trial->games);
    free(trial->workers);
    free(trial);
}

void played_trial_add_reading(PlayedTrial *trial, int worker, const Reading *reading) {
    TrialWorker *own = &trial->workers[worker];
    size_t count = own->sample_count = reading->sample_count;
    own->samples = memcpy(memory_new(count, sizeof(TrialSample)), reading->samples,
                          count * sizeof(TrialSample));
    trial->figures.cores += own->cores = reading->cores;
    trial->figures.slots += own->slots = reading->slots;
    trial->figures.cpu_us += own->cpu_us = reading->samples[count - 1].cpu_us;
    trial->figures.peak_rss_bytes += own->peak_rss_bytes = reading->peak_rss_bytes;
}
