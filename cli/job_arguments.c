#include "cli/job_arguments.h"

#include "base/memory.h"
#include "kinds/kinds.h"

Job *job_from_arguments(const Arguments *arguments, Error *err) {
    int count = 0;
    while (arguments_value_at(arguments, "set", count)) count++;
    const char **sets = memory_new((size_t)count + 1, sizeof *sets);
    for (int i = 0; i < count; i++) sets[i] = arguments_value_at(arguments, "set", i);
    JobOverrides overrides = {.games = arguments_value(arguments, "games"),
                              .seed = arguments_value(arguments, "seed"),
                              .sets = sets};
    Job *job = job_read(arguments_operand(arguments, 0), &overrides, KINDS, err);
    free(sets);
    return job;
}
