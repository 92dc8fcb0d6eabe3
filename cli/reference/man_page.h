/* arbiter(1), made from the table of commands. */
#pragma once

#include <stdio.h>

void man_page_write(FILE *out);
