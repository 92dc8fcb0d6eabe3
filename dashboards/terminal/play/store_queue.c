#include "dashboards/terminal/play/store_queue.h"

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
    StoreStatus storing;
} QueuedGame;

struct StoreQueue {
    const char *db_url;
    Saves *saves;
    QueuedGame *games;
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

StoreQueue *store_queue_open(const char *db_url, Saves *saves) {
    StoreQueue *queue = memory_new(1, sizeof *queue);
    *queue = (StoreQueue){.db_url = db_url, .saves = saves};
    return queue;
}

void store_queue_add(StoreQueue *queue, const Sitting *sitting, int number) {
    queue->games =
        memory_reserve(queue->games, &queue->capacity, queue->count + 1, sizeof *queue->games);
    queue->games[queue->count++] = (QueuedGame){.rules = sitting->terms.rules,
                                                .id = sitting->id,
                                                .number = number,
                                                .saved = sitting_to_json(sitting)};
}

static void put_off(QueuedGame *game, const Error *err, int64_t now_ms) {
    free(game->storing.failure);
    game->storing.failure = memory_text(err->text);
    game->due_ms = now_ms + RETRY_MS;
}

static void send_off(StoreQueue *queue, size_t index, int64_t now_ms) {
    QueuedGame *game = &queue->games[index];
    Error err = {0};
    queue->under_way = index;
    queue->errand = errand_start_take(queue->db_url, store, json_deep_copy(game->saved), &err);
    if (!queue->errand) put_off(game, &err, now_ms);
}

/* Waits for the one under way. Returns whether it arrived. */
static bool collect(StoreQueue *queue, int64_t now_ms) {
    QueuedGame *game = &queue->games[queue->under_way];
    Error err = {0};
    json_t *answer = errand_finish(queue->errand, &err);
    queue->errand = NULL;
    if (!answer) {
        put_off(game, &err, now_ms);
        return false;
    }
    free(game->storing.failure);
    game->storing = (StoreStatus){.is_stored = true, .receipt = receipt_of(answer)};
    json_decref(answer);
    json_decref(game->saved);
    game->saved = NULL;
    if (game->number) saves_remove(queue->saves, game->number);
    return true;
}

void store_queue_tick(StoreQueue *queue, int64_t now_ms) {
    if (queue->errand && errand_is_done(queue->errand)) collect(queue, now_ms);
    for (size_t i = 0; i < queue->count && !queue->errand; i++)
        if (queue->games[i].saved && queue->games[i].due_ms <= now_ms) send_off(queue, i, now_ms);
}

const StoreStatus *store_queue_status(const StoreQueue *queue, uint64_t id) {
    for (size_t i = queue->count; i--;)
        if (queue->games[i].id == id) return &queue->games[i].storing;
    return NULL;
}

static void tell_of(const QueuedGame *game) {
    const StoreStatus *storing = &game->storing;
    const char *failure = storing->failure ? storing->failure : "the database is not answering";
    if (storing->is_stored)
        log_notice("a finished game is stored: arbiter review %" PRId64 " %" PRId64,
                   storing->receipt.run_id, storing->receipt.game_number);
    else if (game->number)
        log_warning("a finished game is kept, for the next `arbiter play %s` to store: %s",
                    game->rules->name, failure);
    else
        log_warning("a finished game could be neither saved nor stored: %s", failure);
}

void store_queue_close(StoreQueue *queue) {
    if (!queue) return;
    if (queue->errand && !errand_is_done(queue->errand)) log_notice("storing a finished game");
    bool is_answering = !queue->errand || collect(queue, 0);
    for (size_t i = 0; i < queue->count; i++) {
        QueuedGame *game = &queue->games[i];
        if (is_answering && game->saved && !game->storing.failure) {
            send_off(queue, i, 0);
            is_answering = queue->errand && collect(queue, 0);
        }
        tell_of(game);
        json_decref(game->saved);
        free(game->storing.failure);
    }
    free(queue->games);
    free(queue);
}
