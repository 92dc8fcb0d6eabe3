#include "cli/match/pgn_flag.h"

#include "base/memory.h"

#include <string.h>
#include <time.h>

static const char *const KEYS[] = {"file", "append",   "nodes",  "seldepth", "notation",
                                   "nps",  "hashfull", "tbhits", "timeleft", "latency",
                                   "pv",   "min",      NULL};

static char *dated_name(void) {
    char name[sizeof "arbiter_20240310_043005.pgn"] = "";
    time_t now = time(NULL);
    struct tm local;
    bool dated = localtime_r(&now, &local) &&
                 strftime(name, sizeof name, "arbiter_%Y%m%d_%H%M%S.pgn", &local);
    return memory_text(dated ? name : "arbiter.pgn");
}

static bool read_pair(const FlagPair *pair, PgnOrder *order, Error *err) {
    if (flag_pair_is(pair, "file")) {
        order->path = pair->value;
        return true;
    }
    if (flag_pair_is(pair, "append")) return flag_pair_switch(pair, &order->append, err);
    if (flag_pair_is(pair, "nodes")) return flag_pair_switch(pair, &order->style.nodes, err);
    if (flag_pair_is(pair, "seldepth")) return flag_pair_switch(pair, &order->style.seldepth, err);
    if (flag_pair_is(pair, "notation"))
        return flag_pair_choice(pair, (const char *const[]){"san", NULL}, NULL, err);
    bool wanted = false;
    return flag_pair_switch(pair, &wanted, err) &&
           (!wanted || origin_error(pair->origin, err, "this is not supported; leave it out"));
}

/* cutechess's `fi` asks for finished games alone, and no other is ever written. */
static bool read_word(const Flag *flag, int index, PgnOrder *order, Error *err) {
    const char *word = flag->words[index];
    FlagPair pair;
    if (strchr(word, '='))
        return flag_pair(flag, index, KEYS, &pair, err) && read_pair(&pair, order, err);
    if (index == 0) order->path = word;
    return index == 0 || strcmp(word, "fi") == 0 ||
           origin_error(flag_origin(flag), err, "\"%.60s\" is not supported; leave it out", word);
}

bool pgn_flag_read(const Flag *flag, PgnOrder *order, Error *err) {
    if (!order->path) {
        order->path = document_take(flag->document, dated_name());
        order->append = true;
    }
    for (int i = 0; i < flag->count; i++)
        if (!read_word(flag, i, order, err)) return false;
    return true;
}
