/* A Polyglot book is a list of entries in the order of their keys. It has no signature. */
#include "engine/chess/formats/books.h"
#include "engine/chess/formats/polyglot_key.h"
#include "engine/chess/generate.h"
#include "engine/chess/setup.h"

#include <endian.h>
#include <stdlib.h>

/* Each field has its highest byte first. */
typedef struct __attribute__((packed, may_alias)) {
    uint64_t key;  /* 0 in the entries that hold a header's text. */
    uint16_t move; /* From the lowest bit: six for the target, six for the origin, a promotion. */
    uint16_t weight;
    uint32_t learning;
} Entry;

static uint64_t key_of(const Entry *entry) { return be64toh(entry->key); }
static int target_of(const Entry *entry) { return be16toh(entry->move) & 63; }
static int origin_of(const Entry *entry) { return be16toh(entry->move) >> 6 & 63; }
/* 0 for none, else a Piece if it is valid. */
static int promotion_of(const Entry *entry) { return be16toh(entry->move) >> 12; }

static bool could_be_move(const Entry *entry) {
    int from = origin_of(entry), to = target_of(entry), promotion = promotion_of(entry);
    if (promotion)
        return promotion <= PIECE_QUEEN &&
               bitboard_has(attacks_king(from) & BITBOARD_BACK_RANKS, to);
    return bitboard_has(attacks_queen(from, 0) | attacks_knight(from), to);
}

/* In UTF-16 and UTF-32 too, with their byte order marks. */
static bool could_be_text(const Entry *entry) {
    const unsigned char *bytes = (const unsigned char *)entry;
    for (size_t i = 0; i < sizeof *entry; i++)
        if ((bytes[i] < ' ' || bytes[i] > '~') && bytes[i] && !strchr("\t\n\r\xFE\xFF", bytes[i]))
            return false;
    return true;
}

/* About one in thirty random entries could be a move. */
static bool recognises(const char *head, size_t length) {
    const Entry *entries = (const Entry *)head;
    size_t count = 0, likely = 0;
    for (size_t i = 0; i < length / sizeof(Entry); i++) {
        if (!key_of(&entries[i])) continue;
        count++;
        likely += could_be_move(&entries[i]) && !could_be_text(&entries[i]);
    }
    return likely * 3 > count * 2;
}

static int compare_entries(const void *a, const void *b) {
    return memcmp(a, b, offsetof(Entry, weight));
}

/* Books come in the order of their keys as a rule, which leaves only each position's moves. */
static void sort_entries(Entry *entries, size_t count) {
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && entries[end].key == entries[first].key) end++;
        if (end < count && key_of(&entries[end]) < key_of(&entries[first])) {
            qsort(entries, count, sizeof *entries, compare_entries);
            return;
        }
        if (end - first > 1) qsort(entries + first, end - first, sizeof *entries, compare_entries);
    }
}

/* Leaves a Polyglot book with one entry for each move that may be played, and nothing else. */
static bool tidy(Buffer *bytes, size_t *move_count, Error *err) {
    /* Tools that take a book for text end it with a line break, as in GNU Chess's small one. */
    if (bytes->length % sizeof(Entry) == 1 && bytes->data[bytes->length - 1] == '\n')
        bytes->length--;
    if (bytes->length % sizeof(Entry))
        return error_input(err,
                           "the Polyglot book is cut short or damaged: its size, %zu, is not a "
                           "multiple of 16 bytes; download or copy it again",
                           bytes->length);
    Entry *entries = (Entry *)bytes->data;
    size_t count = bytes->length / sizeof(Entry), kept = 0;
    sort_entries(entries, count);
    for (size_t i = 0; i < count; i++) {
        Entry entry = entries[i];
        if (!entry.key || !entry.weight || !could_be_move(&entry)) continue;
        int weight = be16toh(entry.weight);
        if (kept && compare_entries(&entries[kept - 1], &entry) == 0)
            weight += be16toh(entries[--kept].weight);
        entries[kept++] =
            (Entry){.key = entry.key,
                    .move = entry.move,
                    .weight = htobe16(weight < UINT16_MAX ? (uint16_t)weight : UINT16_MAX)};
    }
    bytes->length = kept * sizeof(Entry);
    *move_count = kept;
    return true;
}

static bool start_position(const Rules *rules, int number, Position *position) {
    rules->start(position);
    if (board_view(position)->variant == VARIANT_STANDARD) return number == 0;
    if (number >= SETUP_START_COUNT) return false;
    chess_setup_start(board_edit(position), VARIANT_CHESS960, number);
    return true;
}

/* The move may be illegal: positions can share a key. */
static Move decode(const Entry *entry, const Board *board) {
    int from = origin_of(entry), to = target_of(entry);
    Color us = board_mover(board);
    if (promotion_of(entry)) return move_make_promotion(from, to, (Piece)promotion_of(entry));
    if (from == board_king(board, us)) {
        /* Castling is the king taking its rook, though some makers of books write e1g1. */
        if (board->variant == VARIANT_STANDARD && square_file(from) == FILE_E &&
            abs(to - from) == 2)
            to = square_at(to > from ? FILE_H : FILE_A, square_rank(from));
        if (bitboard_has(board_castling_rooks(board, us), to))
            return move_make(from, to, MOVE_CASTLING);
    }
    bool takes_in_passing =
        board->en_passant && to == board->en_passant && board_piece_at(board, from) == PIECE_PAWN;
    return move_make(from, to, takes_in_passing ? MOVE_EN_PASSANT : MOVE_PLAIN);
}

static size_t first_at_or_above(const Entry *entries, size_t count, uint64_t key) {
    size_t first = 0;
    while (first < count) {
        size_t middle = first + (count - first) / 2;
        if (key_of(&entries[middle]) < key)
            first = middle + 1;
        else
            count = middle;
    }
    return first;
}

static int find_moves(const Buffer *bytes, const Game *game, WeightedMove out[MOVES_MAX]) {
    const Entry *entries = (const Entry *)bytes->data;
    const Board *board = board_view(&game->position);
    uint64_t key =
        polyglot_key(board, game->ply_count ? game->moves[game->ply_count - 1] : MOVE_NONE);
    size_t count = bytes->length / sizeof(Entry);
    int found = 0;
    for (size_t i = first_at_or_above(entries, count, key);
         i < count && key_of(&entries[i]) == key && found < MOVES_MAX; i++) {
        Move move = decode(&entries[i], board);
        if (chess_is_legal(board, move))
            out[found++] = (WeightedMove){move, be16toh(entries[i].weight)};
    }
    return found;
}

const WeightedFormat POLYGLOT_BOOK = {"Polyglot", recognises, tidy, start_position, find_moves};
