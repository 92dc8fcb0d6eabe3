#include "dashboards/terminal/board.h"

#include "analytics/json_member.h"

/* One character is too small a disc for a large square. */
enum { LARGE_DISC_ROWS = 3 };
static const char *const LARGE_DISC[LARGE_DISC_ROWS] = {" ▗▄▄▄▖ ", " █████ ", " ▝▀▀▀▘ "};

static const json_t *piece_of(const json_t *look, char letter) {
    return json_object_get(json_object_get(look, "pieces"), (char[]){letter, '\0'});
}

/* White ink would not stand out on light squares, so there White's pieces are hollow. */
static bool is_inked_alike(const json_t *look) { return json_true_at(look, "checkered"); }

static Ink ink_of(const json_t *look, const json_t *piece) {
    if (!piece) return INK_MARK;
    return json_text_is(piece, "color", "white") && !is_inked_alike(look) ? INK_WHITE : INK_BLACK;
}

/* Hollow against solid would not do without colour: on a dark screen the solid one looks white. */
static bool shows_glyphs(Area area) { return area_has_colour(area) && area_has_unicode(area); }

static void draw_piece(Area area, int x, int y, Style style, const json_t *look, char letter) {
    const char *glyph =
        json_text_at(piece_of(look, letter), is_inked_alike(look) ? "glyph" : "solid");
    draw_text(area, x, y, style, shows_glyphs(area) ? glyph : (char[]){letter, '\0'});
}

static bool is_square(const json_t *board, const char *key, int square) {
    const json_t *value = json_object_get(board, key);
    return json_is_integer(value) && json_integer_value(value) == square;
}

static Shade shade_of(const json_t *look, int square) {
    if (!json_true_at(look, "checkered")) return SHADE_FELT;
    return (square / BOARD_SIDE + square % BOARD_SIDE) % 2 ? SHADE_DARK : SHADE_LIGHT;
}

static Shade marked_shade(Shade plain, unsigned marks, bool is_moved) {
    bool is_felt = plain == SHADE_FELT;
    if (marks & MARK_CURSOR) return is_felt ? SHADE_FELT_CURSOR : SHADE_CURSOR;
    if (marks & MARK_PICKED) return SHADE_PICKED;
    if (marks & MARK_HINT) return SHADE_HINT;
    if (marks & MARK_TARGET) return is_felt ? SHADE_FELT_TARGET : SHADE_TARGET;
    if (is_moved) return is_felt ? SHADE_FELT_LAST_MOVE : SHADE_LAST_MOVE;
    return plain;
}

/* What stands on either side of the middle of a square; 0 for nothing. */
typedef struct {
    char left, right;
} Signs;

/* The cursor shares a square with another mark by taking only the left. */
static Signs signs_of(unsigned marks, bool has_piece, Signs otherwise) {
    Signs signs = otherwise;
    if (marks & MARK_DANGER) signs.right = '?';
    if (marks & MARK_GREAT_DANGER) signs.right = '!';
    if ((marks & MARK_TARGET) && has_piece) signs = (Signs){'*', '*'};
    if (marks & MARK_HINT) signs = (Signs){'{', '}'};
    if (marks & MARK_PICKED) signs = (Signs){'(', ')'};
    if (marks & MARK_CURSOR) signs = (Signs){'>', (char)(signs.right ? signs.right : '<')};
    return signs;
}

static void draw_square(Area area, SquareSize size, const json_t *look, const json_t *board,
                        int square, unsigned marks) {
    const char *squares = json_text_at(board, "squares");
    char letter = (char)(*squares ? squares[square] : BOARD_EMPTY);
    const json_t *piece = piece_of(look, letter);
    bool is_moved = is_square(board, "from", square) || is_square(board, "to", square);
    Shade shade = shade_of(look, square);
    Style style = style_square(marked_shade(shade, marks, is_moved), ink_of(look, piece));
    if ((marks & MARK_CURSOR) && !area_has_colour(area)) style = STYLE_SELECTED;
    int x = (size.width - 1) / 2, y = size.height / 2;
    bool is_large_disc = piece && size.height == LARGE_DISC_ROWS && json_true_at(look, "discs") &&
                         shows_glyphs(area);

    draw_fill(area, style);
    if (is_large_disc)
        for (int row = 0; row < size.height; row++) draw_text(area, 0, row, style, LARGE_DISC[row]);
    else if (piece)
        draw_piece(area, x, y, style, look, letter);
    else if (marks & MARK_TARGET)
        draw_text(area, x, y, style, "*");
    else if (shade == SHADE_FELT || !area_has_colour(area))
        draw_text(area, x, y, style, area_glyph(area, GLYPH_DOT));

    Signs signs = {0};
    if (is_moved && !area_has_colour(area))
        signs = x ? (Signs){'[', ']'} : (Signs){0, '<'};
    else if (is_square(board, "check", square))
        signs.right = '+';
    signs = signs_of(marks, piece, signs);
    int reach = is_large_disc ? x : 1;
    if (signs.left) draw_format(area, x - reach, y, style, "%c", signs.left);
    if (signs.right) draw_format(area, x + reach, y, style, "%c", signs.right);
}

static void draw_squares(Area area, SquareSize size, const json_t *look, const json_t *board,
                         const BoardMarks *marks) {
    for (int place = 0; place < BOARD_SQUARES; place++) {
        int square = marks->is_turned ? BOARD_SQUARES - 1 - place : place;
        Area part = area_part(area, place % BOARD_SIDE * size.width,
                              place / BOARD_SIDE * size.height, size.width, size.height);
        draw_square(part, size, look, board, square, marks->squares[square]);
        if (marks->first_target) area_set_target(part, marks->first_target + square);
    }
}

void board_draw(Area area, SquareSize size, const json_t *look, const json_t *board) {
    draw_squares(area, size, look, board, &(BoardMarks){0});
}

void board_draw_marked(Area area, SquareSize size, const json_t *look, const json_t *board,
                       const BoardMarks *marks) {
    Area margin = area_cut_left(&area, BOARD_LABEL_COLUMNS);
    const char *files = json_text_at(look, "files"), *ranks = json_text_at(look, "ranks");
    for (int i = 0; !marks->hides_labels && files[i] && ranks[i]; i++) {
        int at = marks->is_turned ? BOARD_SIDE - 1 - i : i;
        draw_format(margin, 0, at * size.height + size.height / 2, STYLE_MUTED, "%c", ranks[i]);
        draw_format(area, at * size.width + (size.width - 1) / 2, BOARD_SIDE * size.height,
                    STYLE_MUTED, "%c", files[i]);
    }
    draw_squares(area, size, look, board, marks);
}

void board_draw_labelled(Area area, SquareSize size, const json_t *look, const json_t *board) {
    board_draw_marked(area, size, look, board, &(BoardMarks){0});
}

void board_draw_pieces(Area area, const json_t *look, const char *letters) {
    while (*letters) {
        size_t count = strspn(letters, (char[]){*letters, '\0'});
        Style style = style_square(shade_of(look, 0), ink_of(look, piece_of(look, *letters)));
        Area place = area_part(area_cut_left(&area, count > 1 ? 3 : 2), 0, 0, 3, 1);
        draw_fill(place, style);
        draw_piece(place, 0, 0, style, look, *letters);
        if (count > 1) draw_format(place, 1, 0, style, "%zu", count);
        letters += count;
    }
}

char board_side_letter(Area area, const json_t *look, const char *color) {
    const char *letter;
    json_t *piece;
    if (json_true_at(look, "discs") && !shows_glyphs(area)) {
        json_object_foreach(json_object_get(look, "pieces"), letter, piece) {
            if (json_text_is(piece, "color", color)) return *letter;
        }
    }
    return strcmp(color, "white") == 0 ? 'W' : 'B';
}
