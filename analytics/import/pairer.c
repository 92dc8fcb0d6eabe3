#include "analytics/import/pairer.h"

#include "base/memory.h"

#include <jansson.h>

/* One block: the notes and the strings follow it. */
typedef struct {
    GameRow row;
    const char *label;
    size_t size;
} Held;

struct Pairer {
    PairerSink *sink;
    void *context;
    json_t *queues; /* For each label, the tickets of the games that wait with it, oldest first. */
    Held *held[PAIRER_GAMES_MAX]; /* By ticket, as a ring; NULL where a game has left. */
    int64_t oldest_ticket, next_ticket;
    size_t size;
    Buffer label;
};

Pairer *pairer_new(PairerSink *sink, void *context) {
    Pairer *pairer = memory_new(1, sizeof *pairer);
    pairer->sink = sink;
    pairer->context = context;
    pairer->queues = json_object();
    return pairer;
}

void pairer_free(Pairer *pairer) {
    if (!pairer) return;
    for (size_t i = 0; i < PAIRER_GAMES_MAX; i++) free(pairer->held[i]);
    json_decref(pairer->queues);
    buffer_free(&pairer->label);
    free(pairer);
}

static Held *copy_game(const GameRow *row, const char *label) {
    Held copy = {*row, label, sizeof copy};
    const char **texts[] = {&copy.label,    &copy.row.opening_name,   &copy.row.eco,
                            &copy.row.tags, &copy.row.start_position, &copy.row.final_position,
                            &copy.row.moves};
    size_t notes_size = row->notes ? (size_t)row->ply_count * sizeof *row->notes : 0;
    copy.size += notes_size;
    for (size_t i = 0; i < COUNT_OF(texts); i++) copy.size += strlen(*texts[i]) + 1;

    Held *held = memory_resize(NULL, 1, copy.size);
    if (row->notes) copy.row.notes = memcpy(held + 1, row->notes, notes_size);
    char *end = (char *)(held + 1) + notes_size;
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        size_t size = strlen(*texts[i]) + 1;
        *texts[i] = memcpy(end, *texts[i], size);
        end += size;
    }
    *held = copy;
    return held;
}

/* Lets the oldest game with that label go, if there is one. */
static bool release(Pairer *pairer, const char *label, const GameRow *partner) {
    json_t *queue = json_object_get(pairer->queues, label);
    if (!queue) return false;
    Held **slot = &pairer->held[json_integer_value(json_array_get(queue, 0)) % PAIRER_GAMES_MAX];
    json_array_remove(queue, 0);
    if (!json_array_size(queue)) json_object_del(pairer->queues, label);
    pairer->sink(pairer->context, &(*slot)->row, partner);
    pairer->size -= (*slot)->size;
    free(*slot);
    *slot = NULL;
    return true;
}

static void release_oldest(Pairer *pairer) {
    const Held *held = pairer->held[pairer->oldest_ticket++ % PAIRER_GAMES_MAX];
    if (held) release(pairer, held->label, NULL);
}

static void hold(Pairer *pairer, const GameRow *row, const char *label) {
    while (pairer->next_ticket - pairer->oldest_ticket == PAIRER_GAMES_MAX ||
           pairer->size > PAIRER_BYTES_MAX)
        release_oldest(pairer);
    json_t *queue = json_object_get(pairer->queues, label);
    if (!queue) json_object_set_new_nocheck(pairer->queues, label, queue = json_array());
    json_array_append_new(queue, json_integer(pairer->next_ticket));
    Held *held = pairer->held[pairer->next_ticket++ % PAIRER_GAMES_MAX] = copy_game(row, label);
    pairer->size += held->size;
}

static const char *label_of(Pairer *pairer, int white, int black, const char *key) {
    pairer->label.length = 0;
    buffer_add_format(&pairer->label, "%d %d ", white, black);
    buffer_add_text(&pairer->label, key);
    return buffer_text(&pairer->label);
}

void pairer_add(Pairer *pairer, const GameRow *row, const char *key) {
    int white = row->item.players[COLOR_WHITE], black = row->item.players[COLOR_BLACK];
    if (!key || white == black)
        pairer->sink(pairer->context, row, NULL);
    else if (!release(pairer, label_of(pairer, black, white, key), row))
        hold(pairer, row, label_of(pairer, white, black, key));
}

void pairer_finish(Pairer *pairer) {
    while (pairer->oldest_ticket < pairer->next_ticket) release_oldest(pairer);
}
