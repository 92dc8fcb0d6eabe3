#include "tests/support/paper_book.h"

#include "tests/support/test.h"

static const Rules *chess(void) {
    Error err;
    return rules_find("chess", &err);
}

static void name_position(const Position *position, char fen[POSITION_TEXT_SIZE]) {
    chess()->format_position(position, fen);
    for (int counter = 0; counter < 2; counter++) *strrchr(fen, ' ') = '\0';
}

json_t *paper_book_find(const json_t *book, const Position *position) {
    char fen[POSITION_TEXT_SIZE];
    name_position(position, fen);
    return json_object_get(book, fen);
}

void paper_book_play(Position *position, const char *text, size_t length,
                     char san[MOVE_TEXT_SIZE]) {
    Move move = 0;
    Error err;
    if (!chess()->parse_move(position, text, length, &move, &err)) fail_msg("%s", err.text);
    chess()->format_move(position, move, san);
    chess()->play(position, move);
}

static json_t *hold(json_t *book, const Position *position) {
    char fen[POSITION_TEXT_SIZE];
    name_position(position, fen);
    if (!json_object_get(book, fen)) json_object_set_new(book, fen, json_object());
    return json_object_get(book, fen);
}

/* Gives the position after it. */
static Position add_move(json_t *book, Position position, const char *text, size_t length,
                         double weight) {
    json_t *responses = hold(book, &position);
    char san[MOVE_TEXT_SIZE];
    paper_book_play(&position, text, length, san);
    hold(book, &position);
    double sum = json_real_value(json_object_get(responses, san)) + weight;
    if (sum > 0) json_object_set_new(responses, san, json_real(sum));
    return position;
}

static void walk(json_t *book, Position position, const json_t *listed, const json_t *weights,
                 const json_t *children) {
    for (size_t i = 0; i < json_array_size(listed); i++) {
        const char *san = json_string_value(json_array_get(listed, i));
        add_move(book, position, san, strlen(san),
                 weights ? json_number_value(json_array_get(weights, i)) : 1);
    }
    for (size_t i = 0; i < json_array_size(children); i++) {
        const json_t *child = json_array_get(children, i);
        const char *san = json_string_value(json_object_get(child, "san"));
        walk(book, add_move(book, position, san, strlen(san), json_array_size(listed) ? 0 : 1),
             json_object_get(child, "engineResponses"), json_object_get(child, "responseWeights"),
             json_object_get(child, "children"));
    }
}

static Position root_of(const json_t *file) {
    const char *fen = json_string_value(json_object_get(file, "rootFen"));
    Position root;
    Error err;
    chess()->start(&root);
    if (fen) assert_true(chess()->parse_position(fen, strlen(fen), &root, &err));
    return root;
}

json_t *paper_book_of_tree(const json_t *file) {
    json_t *book = json_object();
    walk(book, root_of(file), json_object_get(file, "rootResponses"),
         json_object_get(file, "rootWeights"), json_object_get(file, "moves"));
    return book;
}

json_t *paper_book_of_defense(const json_t *file, const json_t *defense, int *lead_plies) {
    json_t *book = json_object();
    Position position = root_of(file);
    const json_t *from = json_object_get(defense, "from");
    assert_true(json_is_string(from));
    *lead_plies = 0;
    for (const char *lead = json_string_value(from); *lead; ++*lead_plies) {
        size_t length = strcspn(lead, " ");
        position = add_move(book, position, lead, length, 1);
        lead += length + strspn(lead + length, " ");
    }
    walk(book, position, NULL, NULL, json_object_get(defense, "tree"));
    return book;
}
