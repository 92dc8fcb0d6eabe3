#include "worker/gauge.h"

#include "base/bounds.h"
#include "base/machine.h"
#include "base/memory.h"
#include "base/suspension.h"
#include "base/time.h"
#include "jobs/concurrency.h"
#include "worker/meter.h"
#include "worker/series.h"

#include <malloc.h>
#include <time.h>

enum {
    SAMPLE_EVERY_MAX_US = 100 * 1000,
    /* With many engines a sample is dear, so they are spaced to take this fraction of a core. */
    SAMPLE_COST_ONE_IN = 100,
};

struct Gauge {
    Slots *slots;
    Liaison *liaison;
    int own_slots;
    bool in_trial;
    Reading reading; /* Of the trial that it is in, or was in last. */
    Meter meter;
    Series series;
    uint64_t suspensions;
    int64_t began_us;
    int64_t cpu_before_us;
    int64_t heard_us;
    int64_t probe_every_us;
    int64_t probe_us; /* These two say when the next is due. */
    int64_t sample_us;
};

Gauge *gauge_new(Slots *slots, Liaison *liaison) {
    Gauge *gauge = memory_new(1, sizeof *gauge);
    gauge->slots = slots;
    gauge->liaison = liaison;
    gauge->own_slots = slots_count(slots);
    return gauge;
}

void gauge_free(Gauge *gauge) {
    if (!gauge) return;
    meter_free(&gauge->meter);
    free(gauge);
}

bool gauge_is_in_trial(const Gauge *gauge) { return gauge->in_trial; }

static void report(Gauge *gauge) {
    liaison_send(gauge->liaison, &(Message){.type = MESSAGE_READING, .reading = gauge->reading});
    gauge->reading.answer_us = 0;
}

static void leave(Gauge *gauge) {
    gauge->in_trial = false;
    slots_renew(gauge->slots, gauge->own_slots);
    backlog_forget(gauge->liaison->backlog, gauge->reading.attempt);
}

static void abandon(Gauge *gauge) {
    gauge->reading.step = TRIAL_FINISH;
    gauge->reading.is_spoilt = true;
    report(gauge);
    leave(gauge);
}

/* Every trial starts alike: with no engine, no slot's thread and no memory kept from before. */
static void prepare(Gauge *gauge, const Cue *cue) {
    int cores = machine_cores(), slots = 1;
    bool understood = concurrency_parse(cue->concurrency, cores, &slots, &(Error){0}) && slots > 0;
    slots = understood ? (int)min_of(slots, TRIAL_SLOTS_MAX) : 1;
    slots_renew(gauge->slots, slots);
#ifdef __GLIBC__
    malloc_trim(0);
#endif
    backlog_hurry(gauge->liaison->backlog, cue->attempt);
    meter_free(&gauge->meter);
    gauge->series = (Series){0};
    gauge->in_trial = true;
    gauge->reading = (Reading){.attempt = cue->attempt,
                               .step = TRIAL_PREPARE,
                               .cores = cores,
                               .slots = slots,
                               .is_spoilt = !understood};
}

static void begin(Gauge *gauge, const Cue *cue) {
    gauge->reading.step = TRIAL_PLAY;
    gauge->suspensions = suspension_count();
    gauge->cpu_before_us = meter_read(&gauge->meter).cpu_us;
    gauge->probe_us = gauge->began_us = time_now_us();
    gauge->sample_us = gauge->began_us + SERIES_FIRST_STEP_US;
    gauge->probe_every_us = cue->probe_every_ms * INT64_C(1000);
}

static int64_t thread_cpu_us(void) { return time_read_us(CLOCK_THREAD_CPUTIME_ID); }

static void take_sample(Gauge *gauge) {
    int64_t before_us = thread_cpu_us();
    Usage usage = meter_read(&gauge->meter);
    int64_t now_us = time_now_us(), elapsed_us = now_us - gauge->began_us;
    series_add(&gauge->series,
               (TrialSample){max_of(elapsed_us, 1), max_of(usage.cpu_us - gauge->cpu_before_us, 0),
                             usage.rss_bytes});
    int64_t step_us = min_of(max_of(elapsed_us / 10, SERIES_FIRST_STEP_US), SAMPLE_EVERY_MAX_US);
    gauge->sample_us = now_us + max_of(step_us, (thread_cpu_us() - before_us) * SAMPLE_COST_ONE_IN);
}

static void finish(Gauge *gauge) {
    Reading *reading = &gauge->reading;
    take_sample(gauge);
    reading->step = TRIAL_FINISH;
    reading->is_spoilt |= suspension_count() != gauge->suspensions;
    reading->slots = slots_count(gauge->slots);
    reading->peak_rss_bytes = gauge->series.peak_rss_bytes;
    reading->samples = gauge->series.samples;
    reading->sample_count = gauge->series.count;
    report(gauge);
    leave(gauge);
}

static void follow(Gauge *gauge, const Cue *cue) {
    Reading *reading = &gauge->reading;
    if (cue->step == TRIAL_PREPARE && cue->attempt != reading->attempt) prepare(gauge, cue);
    if (cue->attempt != reading->attempt) return;
    gauge->heard_us = time_now_us();
    if (cue->step == TRIAL_PLAY) {
        if (reading->step == TRIAL_PREPARE) begin(gauge, cue);
        if (cue->probe_us)
            reading->answer_us = max_of(reading->answer_us, gauge->heard_us - cue->probe_us);
    } else if (cue->step == TRIAL_PREPARE || reading->step == TRIAL_FINISH) {
        report(gauge);
    } else if (reading->step == TRIAL_PLAY) {
        finish(gauge);
    } else {
        abandon(gauge);
    }
}

void gauge_receive(Gauge *gauge, const Message *message) {
    if (message->type == MESSAGE_CUE) follow(gauge, &message->cue);
    /* Other work shows that the trial is over, though word of that was lost. */
    if (gauge->in_trial && message->type == MESSAGE_LEASE &&
        message->lease.run != gauge->reading.attempt)
        abandon(gauge);
}

int64_t gauge_tick(Gauge *gauge) {
    if (!gauge->in_trial) return INT64_MAX;
    if (time_now_us() - gauge->heard_us >= SILENCE_MS * INT64_C(1000)) {
        slots_lock(gauge->slots);
        abandon(gauge);
        slots_unlock(gauge->slots);
    }
    if (gauge->reading.step != TRIAL_PLAY) return INT64_MAX;
    if (time_now_us() >= gauge->sample_us) take_sample(gauge);
    int64_t now_us = time_now_us();
    if (now_us >= gauge->probe_us) {
        gauge->reading.probe_us = now_us;
        gauge->reading.is_spoilt |= suspension_count() != gauge->suspensions;
        gauge->probe_us = now_us + gauge->probe_every_us;
        report(gauge);
    }
    return min_of(gauge->probe_us, gauge->sample_us) / 1000 + 1;
}
