/* The options that an engine offers, and the commands that set those that a job asks for. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "engine/players/engine_spec.h"

enum { UCI_OFFERS_SIZE_MAX = 4 << 20 }; /* Options beyond so many bytes of them go unnoticed. */

/* `UciOffers offers = {0}` is empty and ready. */
typedef struct {
    struct UciOffer *items;
    size_t count;
    size_t capacity;
    size_t size;
} UciOffers;

void uci_offers_free(UciOffers *offers);
/* `rest` is what follows the word `option`. */
void uci_offers_add(UciOffers *offers, const char *rest);

/* Adds a `setoption` line for each setting, Threads first, and one for Chess960 if that is the
 * game. Fails at the first that the engine does not offer, or whose value it would not take. */
bool uci_offers_set(const UciOffers *offers, const Settings *settings, bool is_chess960,
                    Buffer *out, Error *err);
