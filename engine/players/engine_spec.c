#include "engine/players/engine_spec.h"

#include "base/memory.h"

#include <string.h>

void settings_put(Settings *settings, const Setting *setting) {
    const Setting copy = {memory_text(setting->name), memory_text(setting->value),
                          setting->untrusted};
    size_t at = 0;
    while (at < settings->count && strcmp(settings->items[at].name, copy.name) != 0) at++;
    if (at < settings->count) {
        free(settings->items[at].name);
        free(settings->items[at].value);
    } else {
        settings->items = memory_resize(settings->items, ++settings->count, sizeof copy);
    }
    settings->items[at] = copy;
}

void settings_free(Settings *settings) {
    for (size_t i = 0; i < settings->count; i++) {
        free(settings->items[i].name);
        free(settings->items[i].value);
    }
    free(settings->items);
    *settings = (Settings){0};
}

static Settings copy_settings(const Settings *settings) {
    Settings copy = {0};
    for (size_t i = 0; i < settings->count; i++) settings_put(&copy, &settings->items[i]);
    return copy;
}

static char *copy_text(const char *text) { return text ? memory_text(text) : NULL; }

EngineSpec *engine_spec_copy(const EngineSpec *spec) {
    EngineSpec *copy = memory_new(1, sizeof *copy);
    *copy = *spec;
    copy->entry = copy_text(spec->entry);
    copy->command = copy_text(spec->command);
    copy->dir = copy_text(spec->dir);
    copy->args = memory_new(spec->arg_count, sizeof *copy->args);
    for (size_t i = 0; i < spec->arg_count; i++) copy->args[i] = memory_text(spec->args[i]);
    copy->options = copy_settings(&spec->options);
    copy->env = copy_settings(&spec->env);
    copy->shipped = memory_new(spec->shipped_count, sizeof *copy->shipped);
    for (size_t i = 0; i < spec->shipped_count; i++) {
        copy->shipped[i] = spec->shipped[i];
        copy->shipped[i].name = copy_text(spec->shipped[i].name);
        copy->shipped[i].source = copy_text(spec->shipped[i].source);
    }
    return copy;
}

void engine_spec_free(EngineSpec *spec) {
    if (!spec) return;
    for (size_t i = 0; i < spec->shipped_count; i++) {
        free(spec->shipped[i].name);
        free(spec->shipped[i].source);
    }
    free(spec->shipped);
    settings_free(&spec->env);
    settings_free(&spec->options);
    for (size_t i = 0; i < spec->arg_count; i++) free(spec->args[i]);
    free(spec->args);
    free(spec->dir);
    free(spec->command);
    free(spec->entry);
    free(spec);
}

static bool same_text(const char *a, const char *b) { return a && b ? strcmp(a, b) == 0 : a == b; }

static bool same_settings(const Settings *a, const Settings *b) {
    bool same = a->count == b->count;
    for (size_t i = 0; same && i < a->count; i++)
        same = same_text(a->items[i].name, b->items[i].name) &&
               same_text(a->items[i].value, b->items[i].value) &&
               a->items[i].untrusted == b->items[i].untrusted;
    return same;
}

bool engine_spec_equal(const EngineSpec *a, const EngineSpec *b) {
    bool same = same_text(a->command, b->command) && same_text(a->dir, b->dir) &&
                a->protocol == b->protocol && a->restart == b->restart &&
                a->arg_count == b->arg_count && same_settings(&a->options, &b->options) &&
                same_settings(&a->env, &b->env);
    for (size_t i = 0; same && i < a->arg_count; i++) same = same_text(a->args[i], b->args[i]);
    return same;
}
