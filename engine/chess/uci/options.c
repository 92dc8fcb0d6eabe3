#include "engine/chess/uci/options.h"

#include "base/memory.h"
#include "base/text.h"
#include "engine/word.h"

#include <math.h>
#include <strings.h>

#define CHESS960_OPTION "UCI_Chess960"

typedef struct UciOffer {
    char *name;
    char *terms; /* What follows the word `type`. */
} UciOffer;

void uci_offers_free(UciOffers *offers) {
    for (size_t i = 0; i < offers->count; i++) {
        free(offers->items[i].name);
        free(offers->items[i].terms);
    }
    free(offers->items);
}

static char *copy_word(Word word) { return memory_text_part(word.text, word.length); }

void uci_offers_add(UciOffers *offers, const char *rest) {
    offers->size += strlen(rest);
    if (offers->size > UCI_OFFERS_SIZE_MAX || !word_is(word_take(&rest), "name")) return;
    Word name = word_take_until(&rest, "type");
    offers->items =
        memory_reserve(offers->items, &offers->capacity, offers->count + 1, sizeof(UciOffer));
    offers->items[offers->count++] = (UciOffer){copy_word(name), memory_text(rest)};
}

static const UciOffer *find_offer(const UciOffers *offers, const char *name) {
    for (size_t i = 0; i < offers->count; i++)
        if (strcasecmp(offers->items[i].name, name) == 0) return &offers->items[i];
    return NULL;
}

/* Adds the remedy to what `err` says. The names are an engine's, so they may be anything. */
static bool suggest(const char *word, char *const *names, Error *err) {
    Buffer remedy = {0}, shown = {0};
    text_add_suggestion(&remedy, word, (const char *const *)names);
    text_add_printable(&shown, remedy.data, remedy.length);
    error_input(err, "%s; %.1000s", err->text, *names ? buffer_text(&shown) : "it offers none");
    buffer_free(&shown);
    buffer_free(&remedy);
    return false;
}

static bool refuse_name(const UciOffers *offers, const char *name, Error *err) {
    char **names = memory_new(offers->count + 1, sizeof *names);
    for (size_t i = 0; i < offers->count; i++) names[i] = offers->items[i].name;
    error_input(err, "it has no option \"%.100s\"", name);
    suggest(name, names, err);
    free(names);
    return false;
}

static double read_term(const char *terms, const char *key, double otherwise) {
    word_take_until(&terms, key);
    char *text = copy_word(word_take(&terms));
    double value = 0;
    bool given = text_to_real(text, &value);
    free(text);
    return given ? value : otherwise;
}

static bool add_spin(const char *terms, const char *value, Buffer *out, Error *err) {
    double least = read_term(terms, "min", -INFINITY), most = read_term(terms, "max", INFINITY);
    /* The protocol has only whole numbers, but engines that are being tuned offer fractions. */
    bool takes_fractions = strchr(terms, '.') != NULL;
    int64_t whole = 0;
    double number = 0;
    if (!text_to_real(value, &number) || !(takes_fractions || text_to_integer(value, &whole)) ||
        number < least || number > most) {
        const char *sort = takes_fractions ? "a number" : "a whole number";
        if (isinf(least) || isinf(most)) return error_input(err, "use %s in its range", sort);
        return error_input(err, "use %s from %.15g to %.15g", sort, least, most);
    }
    buffer_add_format(out, " value %s", value);
    return true;
}

static bool add_combo(const char *terms, const char *value, Buffer *out, Error *err) {
    char **choices = memory_new(strlen(terms) + 1, sizeof *choices);
    size_t count = 0, at = 0;
    word_take_until(&terms, "var");
    while (*terms) choices[count++] = copy_word(word_take_until(&terms, "var"));
    while (at < count && strcasecmp(choices[at], value) != 0) at++;
    if (at < count) {
        buffer_add_format(out, " value %s", choices[at]);
    } else {
        error_input(err, "it has no such choice");
        suggest(value, choices, err);
    }
    for (size_t i = 0; i < count; i++) free(choices[i]);
    free(choices);
    return at < count;
}

static bool is_true(const char *value) { return strcasecmp(value, "true") == 0; }
static bool is_false(const char *value) { return strcasecmp(value, "false") == 0; }

static bool add_value(Word type, const char *terms, const Setting *setting, Buffer *out,
                      Error *err) {
    const char *value = setting->value;
    if (word_is(type, "spin")) return add_spin(terms, value, out, err);
    if (word_is(type, "combo")) return add_combo(terms, value, out, err);
    if (word_is(type, "button"))
        return !*value || is_true(value) ||
               error_input(err, "it is a button; use true to press it");
    if (word_is(type, "check")) {
        buffer_add_format(out, " value %s", is_true(value) ? "true" : "false");
        return is_true(value) || is_false(value) || error_input(err, "use true or false");
    }
    if (setting->untrusted)
        return error_input(err, "free text could name a file, so a job may not set it here; set it "
                                "in the worker's catalogue, or start the worker with --trust-jobs");
    buffer_add_format(out, " value %s", value);
    return true;
}

static bool add_setting(const UciOffers *offers, const Setting *setting, Buffer *out, Error *err) {
    const UciOffer *offer = find_offer(offers, setting->name);
    if (!offer) return refuse_name(offers, setting->name, err);
    if (!text_is_printable(setting->value, strlen(setting->value)))
        return error_input(err, "option \"%.100s\" must be one line of printable text",
                           setting->name);
    const char *terms = offer->terms;
    Word type = word_take(&terms);
    if (word_is(type, "button") && is_false(setting->value)) return true;
    buffer_add_format(out, "setoption name %s", offer->name);
    if (!add_value(type, terms, setting, out, err))
        return error_context(err, "option \"%.100s\" cannot be \"%.100s\"", setting->name,
                             setting->value);
    buffer_add_char(out, '\n');
    return true;
}

static bool is_named(const Setting *setting, const char *name) {
    return strcasecmp(setting->name, name) == 0;
}

bool uci_offers_set(const UciOffers *offers, const Settings *settings, bool is_chess960,
                    Buffer *out, Error *err) {
    /* Many engines clear their hash with all their threads, or size it anew for them. */
    for (size_t i = 0; i < settings->count; i++)
        if (is_named(&settings->items[i], "Threads") &&
            !add_setting(offers, &settings->items[i], out, err))
            return false;
    for (size_t i = 0; i < settings->count; i++) {
        const Setting *setting = &settings->items[i];
        if (is_named(setting, CHESS960_OPTION) && is_true(setting->value) != is_chess960)
            return error_input(err,
                               "option " CHESS960_OPTION " follows the job's game; leave it out");
        if (!is_named(setting, "Threads") && !add_setting(offers, setting, out, err)) return false;
    }
    if (!is_chess960) return true;
    if (!find_offer(offers, CHESS960_OPTION))
        return error_input(err, "it cannot play chess960, for it has no option " CHESS960_OPTION);
    buffer_add_text(out, "setoption name " CHESS960_OPTION " value true\n");
    return true;
}
