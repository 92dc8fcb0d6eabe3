/* The machine, as this process may use it. */
#pragma once

/* The cores that its affinity and its control group's quota allow; 1 or more. */
int machine_cores(void);

enum { MACHINE_NAME_SIZE = 96 };
const char *machine_host(char out[MACHINE_NAME_SIZE]);
/* The host and the process id: `node7-4242`. */
const char *machine_process_name(char out[MACHINE_NAME_SIZE]);

/* At the limit on open files, new peers stall in silence; this raises it as far as is allowed. */
void machine_raise_file_limit(void);
