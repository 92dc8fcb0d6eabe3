#include "cli/job_arguments.h"

#include "base/memory.h"
#include "kinds/kinds.h"

JobOverrides job_overrides_read(const Arguments *arguments) {
    int count = 0;
    while (arguments_value_at(arguments, "set", count)) count++;
    const char **sets = memory_new((size_t)count + 1, sizeof *sets);
    for (int i = 0; i < count; i++) sets[i] = arguments_value_at(arguments, "set", i);
    return (JobOverrides){.games = arguments_value(arguments, "games"),
                          .seed = arguments_value(arguments, "seed"),
                          .sets = sets};
}

void job_overrides_clear(JobOverrides *overrides) {
    free((void *)overrides->sets);
    *overrides = (JobOverrides){0};
}

Job *job_from_arguments(const Arguments *arguments, Error *err) {
    JobOverrides overrides = job_overrides_read(arguments);
    Job *job = job_read(arguments_operand(arguments, 0), &overrides, KINDS, err);
    job_overrides_clear(&overrides);
    return job;
}
