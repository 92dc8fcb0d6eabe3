#include "dashboards/terminal/play/saves.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/output.h"
#include "dashboards/terminal/play/sitting_json.h"
#include "store/server/home.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FILE_MB_MAX = 256, FILE_SIZE_MAX = FILE_MB_MAX << 20 };

struct Saves {
    const Rules *rules;
    char *folder;
    int lock_fd;     /* To hold a number is to lock that byte of this file. */
    int newest_held; /* Its game may have no file yet, and our own locks do not keep us out. */
};

static bool make_folder(const char *path, Error *err) {
    return mkdir(path, 0700) == 0 || errno == EEXIST ||
           error_failed(err, "cannot make %s, for saved games: %s", path, strerror(errno));
}

static bool open_folder(Saves *saves, const char *home_path, Error *err) {
    Home home;
    if (!home_open(&home, home_path, err)) return false;
    char *all = memory_format("%s/saves", home.path);
    home_close(&home);
    saves->folder = memory_format("%s/%s", all, saves->rules->name);
    char *lock = memory_format("%s/lock", saves->folder);
    if (make_folder(all, err) && make_folder(saves->folder, err)) {
        saves->lock_fd = open(lock, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
        if (saves->lock_fd < 0)
            error_set(err, ERROR_FAILED, "cannot open %s: %s", lock, strerror(errno));
    }
    free(lock);
    free(all);
    return saves->lock_fd >= 0;
}

Saves *saves_open(const Rules *rules, Error *err) {
    Saves *saves = memory_new(1, sizeof *saves);
    *saves = (Saves){.rules = rules, .lock_fd = -1};
    char *home_path = home_locate(err);
    bool opened = home_path && open_folder(saves, home_path, err);
    free(home_path);
    if (opened) return saves;
    saves_close(saves);
    return NULL;
}

void saves_close(Saves *saves) {
    if (!saves) return;
    if (saves->lock_fd >= 0) close(saves->lock_fd);
    free(saves->folder);
    free(saves);
}

static char *path_of(const Saves *saves, int number) {
    return memory_format("%s/%d.json", saves->folder, number);
}

/* A drill's tree may be large and never changes, so it is written once, beside the game. */
static char *tree_path_of(const Saves *saves, int number) {
    return memory_format("%s/%d.tree", saves->folder, number);
}

static void delete_take(char *path) {
    if (unlink(path) != 0 && errno != ENOENT)
        log_warning("cannot delete %s: %s", path, strerror(errno));
    free(path);
}

/* 0 if it is no saved game's name. */
static int number_of(const char *name) {
    char *end = NULL;
    long number = *name >= '1' && *name <= '9' ? strtol(name, &end, 10) : 0;
    return number && number <= SAVE_NUMBER_MAX && strcmp(end, ".json") == 0 ? (int)number : 0;
}

static int later_first(const void *left, const void *right) {
    const SaveEntry *a = left, *b = right;
    if (a->written_unix_ns == b->written_unix_ns) return b->number - a->number;
    return a->written_unix_ns > b->written_unix_ns ? -1 : 1;
}

SaveEntry *saves_list(const Saves *saves, size_t *count) {
    SaveEntry *entries = NULL;
    size_t capacity = 0;
    *count = 0;
    DIR *folder = opendir(saves->folder);
    if (!folder) return NULL;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        struct stat file;
        int number = number_of(entry->d_name);
        if (!number || fstatat(dirfd(folder), entry->d_name, &file, 0) != 0) continue;
        entries = memory_reserve(entries, &capacity, *count + 1, sizeof *entries);
        entries[(*count)++] =
            (SaveEntry){number, file.st_mtim.tv_sec * INT64_C(1000000000) + file.st_mtim.tv_nsec};
    }
    closedir(folder);
    if (entries) qsort(entries, *count, sizeof *entries, later_first);
    return entries;
}

/* A record lock, because no engine or database server that we start inherits one. */
static bool set_lock(const Saves *saves, int number, short type) {
    struct flock lock = {.l_type = type, .l_whence = SEEK_SET, .l_start = number, .l_len = 1};
    /* On a file system without locks, people may still play. */
    return fcntl(saves->lock_fd, F_SETLK, &lock) == 0 || (errno != EAGAIN && errno != EACCES);
}

bool saves_hold(Saves *saves, int number) {
    if (number > saves->newest_held) saves->newest_held = number;
    return set_lock(saves, number, F_WRLCK);
}

void saves_let_go(Saves *saves, int number) { set_lock(saves, number, F_UNLCK); }

int saves_hold_new(Saves *saves, Error *err) {
    for (int number = saves->newest_held + 1; number <= SAVE_NUMBER_MAX; number++) {
        if (!saves_hold(saves, number)) continue;
        char *path = path_of(saves, number);
        bool is_taken = access(path, F_OK) == 0;
        free(path);
        if (!is_taken) {
            /* Whoever deleted a game's file by hand may have left its tree. */
            delete_take(tree_path_of(saves, number));
            return number;
        }
        saves_let_go(saves, number);
    }
    error_set(err, ERROR_FAILED, "%s has no number left; give its files lower ones", saves->folder);
    return 0;
}

static json_t *load(const char *path, Error *err) {
    struct stat file;
    json_error_t fault;
    json_t *saved = NULL;
    if (stat(path, &file) != 0)
        error_set(err, ERROR_INPUT, "%s", strerror(errno));
    else if (!S_ISREG(file.st_mode) || file.st_size > FILE_SIZE_MAX)
        error_set(err, ERROR_INPUT, "it is not a file of at most %d MiB", FILE_MB_MAX);
    else if (!(saved = json_load_file(path, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &fault)))
        error_set(err, ERROR_INPUT, "%s", fault.text);
    return saved;
}

static bool add_tree(const Saves *saves, int number, json_t *saved, Error *err) {
    json_t *coach = json_object_get(saved, "coach");
    if (!json_is_object(coach)) return true;
    char *path = tree_path_of(saves, number);
    json_t *tree = load(path, err);
    if (tree)
        json_object_set_new(coach, "tree", tree);
    else
        error_add_context(err, "its tree, %s", path);
    free(path);
    return tree != NULL;
}

bool saves_read(const Saves *saves, int number, Sitting *sitting, Error *err) {
    *sitting = (Sitting){0};
    char *path = path_of(saves, number);
    json_t *saved = load(path, err);
    bool read = saved && add_tree(saves, number, saved, err) &&
                sitting_from_json(saved, sitting, err) &&
                (sitting->terms.rules == saves->rules ||
                 error_input(err, "it is a game of %s", sitting->terms.rules->name));
    if (!read)
        error_set(err, ERROR_INPUT,
                  "%s: this saved game cannot be read (%s); mend or delete the file", path,
                  err->text);
    json_decref(saved);
    free(path);
    return read;
}

static bool write_json(const char *path, const json_t *value, Error *err) {
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    bool fits = (text && strlen(text) <= FILE_SIZE_MAX) ||
                error_failed(err, "it is larger than %d MiB", FILE_MB_MAX);
    /* An engine's environment may hold secrets. */
    Output *output = fits ? output_open_private(path, err) : NULL;
    bool written =
        output && output_write(output, text, strlen(text), err) && output_finish(output, err);
    output_free(output);
    free(text);
    return written;
}

static bool move_tree_out(const Saves *saves, int number, json_t *saved, Error *err) {
    json_t *coach = json_object_get(saved, "coach");
    if (!coach) return true;
    char *path = tree_path_of(saves, number);
    bool written = access(path, F_OK) == 0 || write_json(path, json_object_get(coach, "tree"), err);
    json_object_del(coach, "tree");
    free(path);
    return written;
}

bool saves_write(const Saves *saves, int number, const Sitting *sitting, Error *err) {
    json_t *saved = sitting_to_json(sitting);
    char *path = path_of(saves, number);
    bool written = move_tree_out(saves, number, saved, err) && write_json(path, saved, err);
    free(path);
    json_decref(saved);
    return written;
}

void saves_remove(Saves *saves, int number) {
    delete_take(path_of(saves, number));
    delete_take(tree_path_of(saves, number));
    saves_let_go(saves, number);
}
