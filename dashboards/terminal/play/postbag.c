#include "dashboards/terminal/play/postbag.h"

#include "base/log.h"
#include "base/memory.h"
#include "dashboards/terminal/errand.h"
#include "dashboards/terminal/play/sitting_json.h"

#include <inttypes.h>

enum { RETRY_MS = 5000 };

typedef struct {
    const Rules *rules;
    uint64_t id;
    int number;
    json_t *saved; /* NULL once it is stored. */
    int64_t due_ms;
    Delivery delivery;
} Parcel;

struct Postbag {
    const char *db_url;
    Saves *saves;
    Parcel *parcels;
    size_t count, capacity;
    Errand *errand; /* Or NULL. */
    size_t under_way;
};

static bool store_sitting(Db *db, const Sitting *sitting, PlayReceipt *receipt, Error *err) {
    const Scoresheet *sheet = sitting->sheet;
    PlyNote *notes = memory_new((size_t)sheet->game.ply_count + 1, sizeof *notes);
    uint8_t *sources = memory_new((size_t)sheet->game.ply_count + 1, sizeof *sources);
    for (int ply = 0; ply < sheet->game.ply_count; ply++) {
        const ScoresheetNote *note = &sheet->notes[ply];
        notes[ply] = (PlyNote){note->thought, ply < sitting->set_up_plies ? -1 : note->time_us, -1};
        sources[ply] = (uint8_t)note->source;
    }
    PlayedGame played = {.id = sitting->id,
                         .game = &sheet->game,
                         .outcome = sheet->outcome,
                         .notes = notes,
                         .sources = sources,
                         .duration_us = sitting->duration_us,
                         .undos = sitting->undos,
                         .hints = sitting->hints,
                         .drill = sitting->coach ? coach_title(sitting->coach) : NULL};
    for (Color color = 0; color < COLOR_COUNT; color++)
        played.seats[color] =
            (PlaySeat){sitting_name(sitting, color),
                       sitting_is_person(sitting, color) ? NULL : &sitting->terms.opponent};
    bool stored = play_store_game(db, &played, receipt, err);
    free(sources);
    free(notes);
    return stored;
}

static json_t *store(Db *db, const json_t *request, Error *err) {
    Sitting sitting;
    PlayReceipt receipt = {0};
    bool stored = sitting_from_json((json_t *)request, &sitting, err) &&
                  store_sitting(db, &sitting, &receipt, err);
    sitting_clear(&sitting);
    return stored ? json_pack("[IIIII]", (json_int_t)receipt.run_id,
                              (json_int_t)receipt.game_number, (json_int_t)receipt.wins,
                              (json_int_t)receipt.losses, (json_int_t)receipt.draws)
                  : NULL;
}

static PlayReceipt receipt_of(const json_t *answer) {
    int64_t figures[5];
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        figures[i] = json_integer_value(json_array_get(answer, i));
    return (PlayReceipt){.run_id = figures[0],
                         .game_number = figures[1],
                         .wins = figures[2],
                         .losses = figures[3],
                         .draws = figures[4]};
}

Postbag *postbag_open(const char *db_url, Saves *saves) {
    Postbag *postbag = memory_new(1, sizeof *postbag);
    *postbag = (Postbag){.db_url = db_url, .saves = saves};
    return postbag;
}

void postbag_add(Postbag *postbag, const Sitting *sitting, int number) {
    postbag->parcels = memory_reserve(postbag->parcels, &postbag->capacity, postbag->count + 1,
                                      sizeof *postbag->parcels);
    postbag->parcels[postbag->count++] = (Parcel){.rules = sitting->terms.rules,
                                                  .id = sitting->id,
                                                  .number = number,
                                                  .saved = sitting_to_json(sitting)};
}

static void put_off(Parcel *parcel, const Error *err, int64_t now_ms) {
    free(parcel->delivery.failure);
    parcel->delivery.failure = memory_text(err->text);
    parcel->due_ms = now_ms + RETRY_MS;
}

static void send_off(Postbag *postbag, size_t index, int64_t now_ms) {
    Parcel *parcel = &postbag->parcels[index];
    Error err = {0};
    postbag->under_way = index;
    postbag->errand =
        errand_start_take(postbag->db_url, store, json_deep_copy(parcel->saved), &err);
    if (!postbag->errand) put_off(parcel, &err, now_ms);
}

/* Waits for the one under way. Returns whether it arrived. */
static bool collect(Postbag *postbag, int64_t now_ms) {
    Parcel *parcel = &postbag->parcels[postbag->under_way];
    Error err = {0};
    json_t *answer = errand_finish(postbag->errand, &err);
    postbag->errand = NULL;
    if (!answer) {
        put_off(parcel, &err, now_ms);
        return false;
    }
    free(parcel->delivery.failure);
    parcel->delivery = (Delivery){.is_stored = true, .receipt = receipt_of(answer)};
    json_decref(answer);
    json_decref(parcel->saved);
    parcel->saved = NULL;
    if (parcel->number) saves_remove(postbag->saves, parcel->number);
    return true;
}

void postbag_tick(Postbag *postbag, int64_t now_ms) {
    if (postbag->errand && errand_is_done(postbag->errand)) collect(postbag, now_ms);
    for (size_t i = 0; i < postbag->count && !postbag->errand; i++)
        if (postbag->parcels[i].saved && postbag->parcels[i].due_ms <= now_ms)
            send_off(postbag, i, now_ms);
}

const Delivery *postbag_delivery(const Postbag *postbag, uint64_t id) {
    for (size_t i = postbag->count; i--;)
        if (postbag->parcels[i].id == id) return &postbag->parcels[i].delivery;
    return NULL;
}

static void tell_of(const Parcel *parcel) {
    const Delivery *delivery = &parcel->delivery;
    const char *failure = delivery->failure ? delivery->failure : "the database is not answering";
    if (delivery->is_stored)
        log_notice("a finished game is stored: arbiter review %" PRId64 " %" PRId64,
                   delivery->receipt.run_id, delivery->receipt.game_number);
    else if (parcel->number)
        log_warning("a finished game is kept, for the next `arbiter play %s` to store: %s",
                    parcel->rules->name, failure);
    else
        log_warning("a finished game could be neither saved nor stored: %s", failure);
}

void postbag_close(Postbag *postbag) {
    if (!postbag) return;
    if (postbag->errand && !errand_is_done(postbag->errand)) log_notice("storing a finished game");
    bool is_answering = !postbag->errand || collect(postbag, 0);
    for (size_t i = 0; i < postbag->count; i++) {
        Parcel *parcel = &postbag->parcels[i];
        if (is_answering && parcel->saved && !parcel->delivery.failure) {
            send_off(postbag, i, 0);
            is_answering = postbag->errand && collect(postbag, 0);
        }
        tell_of(parcel);
        json_decref(parcel->saved);
        free(parcel->delivery.failure);
    }
    free(postbag->parcels);
    free(postbag);
}
