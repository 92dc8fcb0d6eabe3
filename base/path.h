/* The parts of a path, by its text alone. */
#pragma once

/* What follows the last slash. All that comes before it is the folder, with its slash. */
const char *path_file_name(const char *path);

/* With the current folder in front if it is relative, unless that folder is unknown; errno then
 * says why. The caller frees. */
char *path_absolute(const char *path);
