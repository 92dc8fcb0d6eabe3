/* What the shells' scripts, beside this file, ask at each Tab. It opens no file and no database. */
#pragma once

#include <stdio.h>

/* `words` are those after the program's name; the last, which may be empty, is being typed.
 * Line 1 is `files`, `folders` or `none`: the paths that could also go there. Line 2 is the start
 * of the word that is settled, such as `--format=`. Each further line is a choice for the rest of
 * it, a tab, and perhaps a description. */
void completion_write(FILE *out, const char *const *words, int count);
