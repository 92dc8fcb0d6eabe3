#include "dashboards/terminal/preferences.h"

#include "analytics/json_member.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/output.h"
#include "base/text.h"
#include "store/server/home.h"

#include <jansson.h>
#include <sys/stat.h>

enum { FILE_SIZE_MAX = 1 << 20 };

struct Preferences {
    char *folder, *path; /* NULL without a home. */
    json_t *values;
};

static json_t *read_values(const char *path) {
    struct stat file;
    bool is_sound =
        path && stat(path, &file) == 0 && S_ISREG(file.st_mode) && file.st_size <= FILE_SIZE_MAX;
    json_t *values = is_sound ? json_load_file(path, 0, NULL) : NULL;
    if (json_is_object(values)) return values;
    json_decref(values);
    return json_object();
}

Preferences *preferences_load(void) {
    Preferences *preferences = memory_new(1, sizeof *preferences);
    preferences->folder = home_locate(&(Error){0});
    if (preferences->folder)
        preferences->path = memory_format("%s/terminal.json", preferences->folder);
    preferences->values = read_values(preferences->path);
    return preferences;
}

void preferences_free(Preferences *preferences) {
    if (!preferences) return;
    json_decref(preferences->values);
    free(preferences->path);
    free(preferences->folder);
    free(preferences);
}

int preferences_choice(const Preferences *preferences, const char *name,
                       const char *const *choices) {
    const char *value = json_text_or_null(preferences->values, name);
    int choice = value ? text_index(value, choices) : 0;
    return choice < 0 ? 0 : choice;
}

static bool write_values(const Preferences *preferences, const json_t *values, Error *err) {
    Home home;
    if (!home_open(&home, preferences->folder, err)) return false;
    home_close(&home);
    char *text = json_dumps(values, JSON_INDENT(2) | JSON_SORT_KEYS);
    Output *output = output_open(preferences->path, err);
    bool written = output && output_write(output, text, strlen(text), err) &&
                   output_write(output, "\n", 1, err) && output_finish(output, err);
    output_free(output);
    free(text);
    return written;
}

void preferences_set(Preferences *preferences, const char *name, const char *value) {
    json_object_set_new(preferences->values, name, json_string(value));
    if (!preferences->path) return;
    /* Another terminal may have changed other preferences meanwhile. */
    json_t *stored = read_values(preferences->path);
    json_object_set_new(stored, name, json_string(value));
    Error err = {0};
    if (!write_values(preferences, stored, &err))
        log_warning("the %s will not be remembered: %s", name, err.text);
    json_decref(stored);
}
