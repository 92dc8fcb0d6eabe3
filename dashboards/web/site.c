#include "dashboards/web/site.h"

#include "base/check.h"

#include <string.h>

const SiteFile *site_find(const char *path) {
    for (const SiteFile *file = SITE_FILES; file->path; file++)
        if (strcmp(file->path, path) == 0) return file;
    return NULL;
}

const char *site_media_type(const SiteFile *file) {
    static const struct {
        const char *ending, *type;
    } types[] = {{".html", "text/html;charset=utf-8"},
                 {".css", "text/css;charset=utf-8"},
                 {".js", "text/javascript;charset=utf-8"},
                 {".svg", "image/svg+xml"},
                 {".png", "image/png"}};
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (strcmp(strrchr(file->path, '.'), types[i].ending) == 0) return types[i].type;
    return "application/octet-stream";
}
