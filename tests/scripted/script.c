#include "tests/scripted/script.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char **words;

void script_load(char **arguments) { words = arguments; }

const char *script_text(const char *key, const char *otherwise) {
    size_t length = strlen(key);
    for (char **word = words; *word; word++) {
        if (strncmp(*word, key, length) != 0) continue;
        if ((*word)[length] == '=') return *word + length + 1;
        if ((*word)[length] == '\0') return "";
    }
    return otherwise;
}

long script_number(const char *key, long otherwise) {
    const char *text = script_text(key, NULL);
    char *end = NULL;
    long number = text ? strtol(text, &end, 10) : otherwise;
    return end && *end ? -1 : number;
}

void script_append(const char *key, const char *line) {
    const char *path = script_text(key, NULL);
    FILE *file = path ? fopen(path, "a") : NULL;
    if (!file) return;
    fprintf(file, "%s\n", line);
    fclose(file);
}

void script_note_pid(int pid) {
    char text[sizeof "-2147483648"];
    snprintf(text, sizeof text, "%d", pid);
    script_append("pids", text);
}
