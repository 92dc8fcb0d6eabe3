#include "dashboards/terminal/drill/cards.h"

#include "base/memory.h"

enum { BOOK_MOVES_SHOWN_MAX = 4, CARD_INDENT = 2 };

/* Where the next text goes. `y` is negative for what is on an earlier page. */
typedef struct {
    const CardsView *view;
    const Rules *rules;
    Area area;
    int y;
} Pen;

/* `lead` stands out, and `text` runs on after it. */
static void write_paragraph(Pen *pen, Style style, const char *lead, const char *text) {
    char *whole = memory_format("%s%s%s", lead, *lead && *text ? " " : "", text);
    int top = pen->y;
    pen->y = draw_wrapped(pen->area, top, STYLE_TEXT, whole);
    draw_wrapped(pen->area, top, style, lead);
    free(whole);
}

static Pen begin_card(const Pen *pen) {
    Pen inside = *pen;
    area_cut_left(&inside.area, CARD_INDENT);
    return inside;
}

static void end_card(Pen *pen, const Pen *inside, Style style) {
    for (; pen->y < inside->y; pen->y++)
        draw_repeat(pen->area, 0, pen->y, 1, style,
                    style == STYLE_MUTED ? GLYPH_DOWN : GLYPH_THUMB);
}

static void draw_button(Area *row, int key, const char *label) {
    int end = draw_format(*row, 0, 0, STYLE_SELECTED, " %c ", key);
    area_set_key(area_cut_left(row, draw_text(*row, end + 1, 0, STYLE_STRONG, label)), key);
    area_cut_left(row, 2);
}

static void add_move(Buffer *out, const Rules *rules, const Position *position, Move move) {
    char text[MOVE_TEXT_SIZE];
    rules->format_move(position, move, text);
    buffer_add_text(out, text);
}

static void add_step(Buffer *out, const Rules *rules, const DrillStep *step) {
    const Position *position = &step->from.position;
    buffer_add_format(out, "%d%s ", rules->move_number(position),
                      rules->mover(position) == rules->first_color ? "." : "...");
    add_move(out, rules, position, step->move);
}

/* The likeliest first. */
static void add_responses(Buffer *out, const Rules *rules, const Station *station) {
    const TreeMoves known = tree_moves(station->book, station->place);
    const TreeMove *sorted[MOVES_MAX];
    int count = 0;
    for (const TreeMove *move = known.moves; move < known.moves + known.count; move++) {
        if (move->weight <= 0) continue;
        int at = count++;
        for (; at && sorted[at - 1]->weight < move->weight; at--) sorted[at] = sorted[at - 1];
        sorted[at] = move;
    }
    for (int i = 0; i < count && i < BOOK_MOVES_SHOWN_MAX; i++) {
        if (i) buffer_add_text(out, i + 1 < count ? ", " : " or ");
        add_move(out, rules, &station->position, sorted[i]->move);
    }
    if (count > BOOK_MOVES_SHOWN_MAX)
        buffer_add_format(out, " or %d more", count - BOOK_MOVES_SHOWN_MAX);
}

static const TreeMove *known_move(const DrillStep *step) {
    return step->ply ? tree_find_move(step->from.book, step->from.place, step->move) : NULL;
}

static void write_offer(Pen *pen) {
    const TreeFacts *facts = tree_facts(pen->view->state->offered);
    Buffer text = {0};
    buffer_add_format(&text, "This position is in %s", facts->name);
    if (facts->color != pen->view->terms->learner)
        buffer_add_text(&text, ", a repertoire for the other side");
    buffer_add_text(&text, ". Switch to that tree?");
    Pen inside = begin_card(pen);
    write_paragraph(&inside, STYLE_ACCENT, "Transposition:", buffer_text(&text));
    Area row = area_row(inside.area, inside.y++);
    draw_button(&row, CARDS_KEY_SWITCH, "Switch");
    draw_button(&row, CARDS_KEY_STAY, "Stay");
    end_card(pen, &inside, STYLE_ACCENT);
    buffer_free(&text);
}

static void write_hint(Pen *pen) {
    Buffer lead = {0};
    buffer_add_text(&lead, "The book plays ");
    add_move(&lead, pen->rules, &pen->view->state->now.position, pen->view->hint->move);
    buffer_add_char(&lead, '.');
    write_paragraph(pen, STYLE_ACCENT, buffer_text(&lead), pen->view->hint->commentary);
    buffer_free(&lead);
}

static void write_deviation(Pen *pen, const DrillStep *step) {
    const Rules *rules = pen->rules;
    Position after = step->from.position;
    rules->play(&after, step->move);
    Buffer lead = {0}, text = {0};
    buffer_add_text(&lead, "Deviation: ");
    add_step(&lead, rules, step);
    if (step->stays_in_book) {
        buffer_add_text(&text, "(still in book)");
    } else {
        buffer_add_text(&text, "(book: ");
        add_responses(&text, rules, &step->from);
        buffer_add_char(&text, ')');
    }
    Pen inside = begin_card(pen);
    write_paragraph(&inside, STYLE_WARNING, buffer_text(&lead), buffer_text(&text));
    if (rules->structure && strcmp(rules->structure(&after), "unknown") != 0)
        write_paragraph(&inside, STYLE_STRONG, "Structure:", rules->structure(&after));
    if (rules->plan)
        write_paragraph(&inside, STYLE_STRONG,
                        "Plan:", rules->plan(&after, pen->view->terms->learner));
    end_card(pen, &inside, STYLE_WARNING);
    buffer_free(&text);
    buffer_free(&lead);
}

/* A deviation has a card of its own. */
static void write_exit(Pen *pen, const DrillStep *step) {
    if (!step->ply || (step->is_deviation && !step->stays_in_book)) return;
    Buffer lead = {0}, text = {0};
    if (step->stays_in_book) buffer_add_text(&lead, "The line ends with ");
    add_step(&lead, pen->rules, step);
    buffer_add_text(&lead, step->stays_in_book ? "." : " leaves the book.");
    if (!step->stays_in_book) {
        buffer_add_text(&text, "The book plays ");
        add_responses(&text, pen->rules, &step->from);
        buffer_add_char(&text, '.');
    }
    write_paragraph(pen, step->stays_in_book ? STYLE_GOOD : STYLE_WARNING, buffer_text(&lead),
                    buffer_text(&text));
    buffer_free(&text);
    buffer_free(&lead);
}

static void write_commentary(Pen *pen, const DrillStep *step) {
    const TreeMove *known = known_move(step);
    if (!known) return;
    Buffer lead = {0};
    add_step(&lead, pen->rules, step);
    if (*known->commentary)
        write_paragraph(pen, STYLE_STRONG, buffer_text(&lead), known->commentary);
    buffer_free(&lead);
    if (*known->hint && step->ply == pen->view->state->ply_count)
        write_paragraph(pen, STYLE_ACCENT, "Hint:", known->hint);
}

/* It makes room for the moves once the learner has played one in that tree or defense. */
static void write_profile(Pen *pen) {
    const DrillTerms *terms = pen->view->terms;
    const DrillState *state = pen->view->state;
    const TreeFacts *facts = tree_facts(state->now.book);
    const Defense *defense = terms->defense;
    bool is_new = state->last[terms->learner].ply <= (defense ? defense->lead_plies : 0) ||
                  (state->now.book == state->offered && state->ply_count == state->offer_ply_count);
    if (!defense && !is_new) return;
    char *lead = defense && *defense->moves
                     ? memory_format("%s (%s)", defense->name, defense->moves)
                     : memory_text(defense ? defense->name : facts->name);
    Pen inside = begin_card(pen);
    write_paragraph(&inside, STYLE_STRONG, lead, "");
    if (is_new)
        write_paragraph(&inside, STYLE_TEXT, "", defense ? defense->profile : facts->description);
    end_card(pen, &inside, STYLE_MUTED);
    free(lead);
}

/* What the learner needs for the next move comes first, since the rest may be on another page. */
static int write_cards(const CardsView *view, Area area, int y) {
    const DrillState *state = view->state;
    Pen pen = {view, tree_facts(view->terms->tree)->rules, area, y};
    const DrillStep *own = &state->last[view->terms->learner];
    const DrillStep *other = &state->last[color_other(view->terms->learner)];
    const DrillStep *deviation = &state->deviation;
    if (state->is_asking) write_offer(&pen);
    if (view->hint) write_hint(&pen);
    write_exit(&pen, &state->exit);
    bool is_current =
        deviation->ply && (deviation->ply == other->ply || deviation->ply == state->exit.ply);
    if (is_current && !deviation->stays_in_book) write_deviation(&pen, deviation);
    write_commentary(&pen, own->ply > other->ply ? own : other);
    write_commentary(&pen, own->ply > other->ply ? other : own);
    if (is_current && deviation->stays_in_book) write_deviation(&pen, deviation);
    write_profile(&pen);
    return pen.y;
}

static void draw_heading(const CardsView *view, Area row) {
    const Station *now = &view->state->now;
    const DrillTerms *terms = view->terms;
    int x = terms->mode == MODE_HYBRID
                ? draw_format(row, 0, 0, STYLE_SELECTED, " %s %.3g%% ", MODE_NAMES[terms->mode],
                              100 * terms->probability + 0.0)
                : draw_format(row, 0, 0, STYLE_SELECTED, " %s ", MODE_NAMES[terms->mode]);
    if (tree_has_responses(now->book, now->place))
        draw_text(row, x + 1, 0, STYLE_GOOD, "In book");
    else
        draw_text(row, x + 1, 0, STYLE_WARNING,
                  now->place == PLACE_NONE ? "Out of book" : "End of book");
}

int cards_draw(const CardsView *view, Area area) {
    int rows = write_cards(view, area_part(area, 0, 0, area.width, 0), 0);
    draw_heading(view, area_cut_top(&area, 1));
    if (rows <= area.height || area.height < 2) {
        write_cards(view, area, 0);
    } else {
        Area body = area_cut_top(&area, area.height - 1);
        int pages = (rows + body.height - 1) / body.height;
        int page = (int)(view->page % (unsigned)pages);
        write_cards(view, body, -page * body.height);
        char *label = memory_format("More %d/%d", page + 1, pages);
        draw_button(&area, CARDS_KEY_MORE, label);
        free(label);
    }
    return 1 + rows;
}
