#include "base/path.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *path_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_absolute(const char *path) {
    char *folder = *path == '/' ? NULL : getcwd(NULL, 0);
    if (!folder) return memory_text(path);
    char *whole = memory_format("%s/%s", folder, path);
    free(folder);
    return whole;
}
