#include "engine/chess/formats/pgn_game.h"

#include "base/text.h"
#include "engine/chess/formats/epd.h"

#include <ctype.h>
#include <strings.h>

const PgnTag *pgn_game_tag(const PgnGame *game, const char *name) {
    for (size_t i = 0; i < game->tag_count; i++) {
        const PgnTag *tag = &game->tags[i];
        /* Two letters tell nearly all tags apart, in a fraction of the time. */
        if (((tag->name[0] ^ name[0]) | (tag->name[1] ^ name[1])) & ~0x20) continue;
        if (strcasecmp(tag->name, name) == 0)
            return tag->value[strspn(tag->value, "? ")] ? tag : NULL;
    }
    return NULL;
}

/* The name of the rules that a Variant tag means, or NULL. */
static const char *rules_of_variant(const char *variant) {
    static const char *const CHESS[] = {"standard", "fromposition", "chess", "normal", NULL};
    static const char *const CHESS960[] = {
        "chess960", "960",  "fischerandom",        "fischerrandom", "fischerrandomchess",
        "frc",      "dfrc", "doublefischerrandom", "freestyle",     NULL};
    char word[32] = {0};
    for (size_t length = 0; *variant && length + 1 < sizeof word; variant++)
        if (isalnum((unsigned char)*variant))
            word[length++] = (char)tolower((unsigned char)*variant);
    if (text_index(word, CHESS) >= 0) return "chess";
    return text_index(word, CHESS960) >= 0 ? "chess960" : NULL;
}

const char *pgn_game_variant(const PgnGame *game) {
    const PgnTag *variant = pgn_game_tag(game, "Variant");
    const char *meant = variant ? rules_of_variant(variant->value) : NULL;
    return meant ? meant : "chess";
}

static bool check_variant(const char *variant, const Rules *rules, Error *err) {
    const char *meant = rules_of_variant(variant);
    if (!meant)
        return error_input(err, "the Variant tag says \"%.40s\"; use games of chess or Chess960",
                           variant);
    return strcmp(meant, rules->name) == 0 ||
           error_input(err,
                       "the Variant tag says \"%.40s\" but the game is %s; "
                       "use `game: %s` in a job, or --game %s",
                       variant, rules->name, meant, meant);
}

bool pgn_game_start(const PgnGame *game, const TextSource *source, const Rules *rules,
                    Position *start, Error *err) {
    const PgnTag *variant = pgn_game_tag(game, "Variant");
    const PgnTag *fen = pgn_game_tag(game, "FEN");
    const PgnTag *set_up = pgn_game_tag(game, "SetUp");
    const PgnTag *faulty = NULL;
    if (variant && !check_variant(variant->value, rules, err)) {
        faulty = variant;
    } else if (fen) {
        if (epd_parse(fen->value, rules, start, NULL, err)) return true;
        error_add_context(err, "FEN tag");
        faulty = fen;
    } else if (set_up && strcmp(set_up->value, "1") == 0) {
        error_set(err, ERROR_INPUT, "the SetUp tag promises a position; add its FEN tag");
        faulty = set_up;
    } else {
        rules->start(start);
        return true;
    }
    text_source_locate(source, faulty->line_number, err);
    return false;
}

void pgn_game_add_opening_name(const PgnGame *game, Buffer *out) {
    static const char *const TAGS[] = {"Opening", "Variation", "SubVariation"};
    int parts = 0;
    for (size_t i = 0; i < COUNT_OF(TAGS); i++) {
        const PgnTag *tag = pgn_game_tag(game, TAGS[i]);
        if (!tag) continue;
        if (parts++) buffer_add_text(out, parts == 2 ? ": " : ", ");
        buffer_add_text(out, tag->value);
    }
}
