#include "dashboards/terminal/board.h"

#include "dashboards/terminal/fields.h"
#include "engine/board_look.h"

/* One character is too small a disc for a large square. */
enum { LARGE_DISC_ROWS = 3 };
static const char *const LARGE_DISC[LARGE_DISC_ROWS] = {" ▗▄▄▄▖ ", " █████ ", " ▝▀▀▀▘ "};

static const json_t *piece_of(const json_t *look, char letter) {
    return json_object_get(json_object_get(look, "pieces"), (char[]){letter, '\0'});
}

/* White ink would not stand out on light squares, so there White's pieces are hollow. */
static bool is_inked_alike(const json_t *look) { return field_is_true(look, "chequered"); }

static Ink ink_of(const json_t *look, const json_t *piece) {
    if (!piece) return INK_MARK;
    return field_is(piece, "color", "white") && !is_inked_alike(look) ? INK_WHITE : INK_BLACK;
}

/* Hollow against solid would not do without colour: on a dark screen the solid one looks white. */
static bool shows_glyphs(Area area) { return area_has_colour(area) && area_has_unicode(area); }

static void draw_piece(Area area, int x, int y, Style style, const json_t *look, char letter) {
    const char *glyph =
        field_text(piece_of(look, letter), is_inked_alike(look) ? "glyph" : "solid");
    draw_text(area, x, y, style, shows_glyphs(area) ? glyph : (char[]){letter, '\0'});
}

static bool is_square(const json_t *board, const char *key, int square) {
    const json_t *value = json_object_get(board, key);
    return json_is_integer(value) && json_integer_value(value) == square;
}

static Shade shade_of(const json_t *look, int square) {
    if (!field_is_true(look, "chequered")) return SHADE_FELT;
    return (square / BOARD_SIDE + square % BOARD_SIDE) % 2 ? SHADE_DARK : SHADE_LIGHT;
}

static void draw_square(Area area, SquareSize size, const json_t *look, const json_t *board,
                        int square) {
    const char *squares = field_text(board, "squares");
    char letter = (char)(*squares ? squares[square] : BOARD_EMPTY);
    const json_t *piece = piece_of(look, letter);
    bool is_moved = is_square(board, "from", square) || is_square(board, "to", square);
    Shade shade = shade_of(look, square);
    Shade marked = shade == SHADE_FELT ? SHADE_FELT_LAST_MOVE : SHADE_LAST_MOVE;
    Style style = style_square(is_moved ? marked : shade, ink_of(look, piece));
    int x = (size.width - 1) / 2, y = size.height / 2;

    draw_fill(area, style);
    if (piece && size.height == LARGE_DISC_ROWS && field_is_true(look, "discs") &&
        shows_glyphs(area))
        for (int row = 0; row < size.height; row++) draw_text(area, 0, row, style, LARGE_DISC[row]);
    else if (piece)
        draw_piece(area, x, y, style, look, letter);
    else if (shade == SHADE_FELT || !area_has_colour(area))
        draw_text(area, x, y, style, area_glyph(area, GLYPH_DOT));

    if (is_moved && !area_has_colour(area)) {
        if (x) draw_text(area, x - 1, y, style, "[");
        draw_text(area, x + 1, y, style, x ? "]" : "<");
    } else if (is_square(board, "check", square)) {
        draw_text(area, x + 1, y, style, "+");
    }
}

void board_draw(Area area, SquareSize size, const json_t *look, const json_t *board) {
    for (int square = 0; square < BOARD_SQUARES; square++) {
        int x = square % BOARD_SIDE * size.width, y = square / BOARD_SIDE * size.height;
        draw_square(area_part(area, x, y, size.width, size.height), size, look, board, square);
    }
}

void board_draw_labelled(Area area, SquareSize size, const json_t *look, const json_t *board) {
    Area margin = area_cut_left(&area, BOARD_LABEL_COLUMNS);
    const char *files = field_text(look, "files"), *ranks = field_text(look, "ranks");
    for (int i = 0; files[i] && ranks[i]; i++) {
        draw_format(margin, 0, i * size.height + size.height / 2, STYLE_MUTED, "%c", ranks[i]);
        draw_format(area, i * size.width + (size.width - 1) / 2, BOARD_SIDE * size.height,
                    STYLE_MUTED, "%c", files[i]);
    }
    board_draw(area, size, look, board);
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
    if (field_is_true(look, "discs") && !shows_glyphs(area)) {
        json_object_foreach(json_object_get(look, "pieces"), letter, piece) {
            if (field_is(piece, "color", color)) return *letter;
        }
    }
    return strcmp(color, "white") == 0 ? 'W' : 'B';
}
