#include "engine/chess/formats/pgn_tree_extras.h"

#include "base/memory.h"
#include "base/text.h"

#include <ctype.h>

#define SPACES " \t\r\n"

/* The first command of that name counts. Its value may have been wrapped. */
static void read_command(const char *comment, const char *start, Buffer *value) {
    const char *text = value->length ? NULL : strstr(comment, start);
    if (!text || !isspace((unsigned char)text[strlen(start)])) return;
    for (text += strlen(start);;) {
        text += strspn(text, SPACES);
        size_t length = strcspn(text, SPACES "]");
        if (!length) return;
        if (value->length) buffer_add_char(value, ' ');
        buffer_add(value, text, length);
        text += length;
    }
}

void pgn_commands_read(PgnCommands *commands, const PgnGame *game, size_t first) {
    commands->weight.length = commands->hint.length = 0;
    commands->opening.length = commands->eco.length = 0;
    for (size_t i = first; i < game->token_count; i++) {
        const PgnToken *token = &game->tokens[i];
        if (token->kind == PGN_NAG) continue;
        if (token->kind != PGN_COMMENT) return;
        read_command(token->text, "[%weight", &commands->weight);
        read_command(token->text, "[%hint", &commands->hint);
        read_command(token->text, "[%opening", &commands->opening);
        read_command(token->text, "[%eco", &commands->eco);
    }
}

void pgn_commands_clear(PgnCommands *commands) {
    buffer_free(&commands->weight);
    buffer_free(&commands->hint);
    buffer_free(&commands->opening);
    buffer_free(&commands->eco);
}

static const char *tag_value(const PgnGame *game, const char *name) {
    const PgnTag *tag = pgn_game_tag(game, name);
    return tag ? tag->value : "";
}

/* Where the main line stands after so many plies; PLACE_NONE if it is shorter. */
static Place follow_main_line(const Tree *lines, int ply_count) {
    Place place = tree_facts(lines)->place_count ? 0 : PLACE_NONE;
    for (int ply = 0; ply < ply_count; ply++) {
        TreeMoves next = tree_moves(lines, place);
        place = next.count ? next.moves[0].to : PLACE_NONE;
    }
    return place;
}

static int find_last_move_number(const Tree *lines) {
    const TreeFacts *facts = tree_facts(lines);
    Game *game = memory_resize(NULL, 1, sizeof *game);
    int last = 0;
    for (Place place = 0; place < facts->place_count && last < DEFENSE_MOVE_NUMBER_MIN; place++) {
        if (!tree_moves(lines, place).count) continue;
        tree_set_up(lines, place, game);
        int number = facts->rules->move_number(&game->position);
        if (number > last) last = number;
    }
    free(game);
    return last;
}

/* False if the defense is to be left out. */
static bool check_lines(const PgnParts *parts, const Tree *lines) {
    Place first = follow_main_line(lines, parts->lead_plies + 1);
    /* An illegal move, which has been reported, may have cut it short. */
    if (first == PLACE_NONE) return false;
    uint64_t key = tree_key(lines, follow_main_line(lines, parts->lead_plies));
    bool is_reachable = tree_builder_find(parts->main, key) != PLACE_NONE;
    int last = find_last_move_number(lines);
    Buffer variation = {0};
    tree_add_variation(lines, first, &variation);
    const char *gap = strrchr(buffer_text(&variation), ' '); /* Before its own first move. */
    if (!is_reachable)
        findings_add(parts->findings, FINDING_UNREACHABLE_DEFENSE, parts->line,
                     gap ? gap + 1 : buffer_text(&variation),
                     "defense \"%.80s\" starts outside the main tree; lower its DefenseAfter, or "
                     "add the moves that lead to it to a game above",
                     parts->id);
    else if (last < DEFENSE_MOVE_NUMBER_MIN && parts->findings->count == parts->findings_before)
        findings_add(parts->findings, FINDING_SHALLOW_DEFENSE, parts->line, buffer_text(&variation),
                     "defense \"%.80s\" ends at move %d; take it to move %d or further", parts->id,
                     last, DEFENSE_MOVE_NUMBER_MIN);
    buffer_free(&variation);
    return is_reachable;
}

static void end_defense(PgnParts *parts) {
    if (!parts->lines) return;
    Tree *lines = tree_builder_finish(parts->lines);
    Defense defense = {parts->id,      parts->name, parts->moves,
                       parts->profile, lines,       parts->lead_plies};
    if (check_lines(parts, lines))
        tree_builder_take_defense(parts->main, &defense);
    else
        tree_free(lines);
    free(parts->name);
    free(parts->moves);
    free(parts->profile);
    parts->lines = NULL;
}

static int64_t count_main_plies(const PgnGame *game) {
    int64_t count = 0;
    for (size_t i = 0; i < game->token_count; i++)
        count += game->tokens[i].kind == PGN_MOVE && game->tokens[i].depth == 0;
    return count;
}

static bool is_seen(const PgnParts *parts, const char *id) {
    for (int i = 0; i < parts->seen_count; i++)
        if (strcmp(parts->seen_ids[i], id) == 0) return true;
    return false;
}

static bool check_defense(const PgnParts *parts, const PgnGame *game, uint64_t key,
                          int64_t *lead_plies, Findings *findings) {
    const char *id = tag_value(game, "DefenseId");
    long line = (long)game->line_number;
    if (is_seen(parts, id))
        findings_add(findings, FINDING_DUPLICATE_ID, line, "",
                     "an earlier defense has the id \"%s\" too", id);
    else if (!text_to_integer(tag_value(game, "DefenseAfter"), lead_plies) || *lead_plies < 0 ||
             *lead_plies >= count_main_plies(game) || *lead_plies >= TREE_PLIES_MAX)
        findings_add(
            findings, FINDING_MISSING_FIELD, line, "",
            "defense \"%s\" needs a DefenseAfter tag: the number of plies before its first move",
            id);
    else if (tree_builder_find(parts->main, key) == PLACE_NONE)
        findings_add(findings, FINDING_UNREACHABLE_DEFENSE, line, "",
                     "defense \"%s\" starts from a position that no game above it has", id);
    else if (parts->seen_count == TREE_DEFENSES_MAX)
        findings_add(findings, FINDING_UNREACHABLE_DEFENSE, line, "",
                     "a tree has %d defenses at most; split it", TREE_DEFENSES_MAX);
    else
        return true;
    return false;
}

static bool begin_defense(PgnParts *parts, const PgnGame *game, uint64_t key, Buffer *preface,
                          const LineMerger *merger) {
    const char *id = tag_value(game, "DefenseId"), *name = tag_value(game, "DefenseName");
    if (parts->lines && strcmp(parts->id, id) == 0 && tree_builder_find(parts->lines, key) == 0)
        return true;
    end_defense(parts);
    int64_t lead_plies = 0;
    if (!check_defense(parts, game, key, &lead_plies, merger->findings)) return false;
    parts->lines = tree_builder_new(merger->rules);
    parts->id = parts->seen_ids[parts->seen_count++] = memory_text(id);
    parts->name = memory_text(*name ? name : id);
    parts->moves = memory_text(tag_value(game, "DefenseMoves"));
    parts->profile = buffer_take(preface);
    parts->lead_plies = (int)lead_plies;
    parts->line = (long)game->line_number;
    parts->findings_before = parts->findings->count;
    tree_builder_describe(parts->lines, id, parts->name, NULL, NULL);
    return true;
}

static void describe_tree(TreeBuilder *builder, const PgnGame *game, Buffer *preface) {
    int color = text_index(tag_value(game, "Learner"), COLOR_NAMES);
    if (color >= 0) tree_builder_set_color(builder, (Color)color);
    if (!pgn_game_tag(game, "TreeId")) return;
    tree_builder_describe(builder, tag_value(game, "TreeId"), tag_value(game, "TreeName"),
                          tag_value(game, "TreeECO"), buffer_text(preface));
    preface->length = 0;
}

bool pgn_parts_begin_game(PgnParts *parts, const PgnGame *game, const Position *start,
                          Buffer *preface, LineMerger *merger) {
    if (pgn_game_tag(game, "DefenseId")) {
        if (!begin_defense(parts, game, merger->rules->key(start), preface, merger)) return false;
    } else {
        end_defense(parts);
        if (game->number == 1) describe_tree(parts->main, game, preface);
    }
    merger->builder = parts->lines ? parts->lines : parts->main;
    return true;
}

void pgn_parts_finish(PgnParts *parts) {
    end_defense(parts);
    for (int i = 0; i < parts->seen_count; i++) free(parts->seen_ids[i]);
}
