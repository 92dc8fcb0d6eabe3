#include "tests/support/chess_twin.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int sign(int n) { return (n > 0) - (n < 0); }
static char kind_at(const Twin *twin, int square) { return (char)toupper(twin->squares[square]); }

static bool belongs_to(const Twin *twin, int square, bool white) {
    return twin->squares[square] && (isupper(twin->squares[square]) != 0) == white;
}

static char letter_for(bool white, int kind) {
    return (char)(white ? toupper(kind) : tolower(kind));
}

static int find_king(const Twin *twin, bool white) {
    return (int)((const char *)memchr(twin->squares, letter_for(white, 'K'), 64) - twin->squares);
}

/* The rook nearest to a corner of the home rank. */
static int outermost_rook(const Twin *twin, bool white, bool on_h_side) {
    int square = (white ? 0 : 56) + (on_h_side ? 7 : 0);
    while (twin->squares[square] != letter_for(white, 'R')) square += on_h_side ? -1 : 1;
    return square;
}

static bool attacks(const Twin *twin, int from, int to) {
    int files = to % 8 - from % 8;
    int ranks = to / 8 - from / 8;
    bool straight = (files == 0) != (ranks == 0);
    bool diagonal = files != 0 && abs(files) == abs(ranks);
    char kind = kind_at(twin, from);
    if (kind == 'P') return abs(files) == 1 && ranks == (belongs_to(twin, from, true) ? 1 : -1);
    if (kind == 'N') return abs(files * ranks) == 2;
    if (kind == 'K') return from != to && abs(files) <= 1 && abs(ranks) <= 1;
    if (!(straight && kind != 'B') && !(diagonal && kind != 'R')) return false;
    int step = sign(files) + 8 * sign(ranks);
    for (int square = from + step; square != to; square += step)
        if (twin->squares[square]) return false;
    return true;
}

static bool is_attacked(const Twin *twin, int square, bool by_white) {
    for (int from = 0; from < 64; from++)
        if (belongs_to(twin, from, by_white) && attacks(twin, from, square)) return true;
    return false;
}

bool twin_is_in_check(const Twin *twin) {
    return is_attacked(twin, find_king(twin, twin->white_moves), !twin->white_moves);
}

static bool is_castling(const Twin *twin, TwinMove move) {
    return belongs_to(twin, move.to, twin->white_moves);
}

static bool is_en_passant(const Twin *twin, TwinMove move) {
    return kind_at(twin, move.from) == 'P' && move.to == twin->passed;
}

bool twin_is_capture(const Twin *twin, TwinMove move) {
    return belongs_to(twin, move.to, !twin->white_moves) || is_en_passant(twin, move);
}

static int king_landing(TwinMove move) { return move.to / 8 * 8 + (move.to > move.from ? 6 : 2); }
static int rook_landing(TwinMove move) { return move.to / 8 * 8 + (move.to > move.from ? 5 : 3); }

Twin twin_after(const Twin *twin, TwinMove move) {
    Twin next = *twin;
    bool white = twin->white_moves;
    char kind = kind_at(twin, move.from);
    next.squares[move.from] = next.squares[move.to] = 0;
    if (is_castling(twin, move)) {
        next.squares[king_landing(move)] = letter_for(white, 'K');
        next.squares[rook_landing(move)] = letter_for(white, 'R');
    } else {
        next.squares[move.to] = letter_for(white, move.promotion ? move.promotion : kind);
    }
    if (is_en_passant(twin, move)) next.squares[move.from / 8 * 8 + move.to % 8] = 0;
    next.may_castle[move.from] = next.may_castle[move.to] = false;
    if (kind == 'K') memset(next.may_castle + (white ? 0 : 56), false, 8);
    next.passed = kind == 'P' && abs(move.to - move.from) == 16 ? (move.from + move.to) / 2 : -1;
    next.quiet_plies = kind == 'P' || twin_is_capture(twin, move) ? 0 : twin->quiet_plies + 1;
    next.move_number += !white;
    next.white_moves = !white;
    return next;
}

static bool is_clear_for_castling(const Twin *twin, TwinMove move, int from, int to) {
    for (int square = from;; square += sign(to - from)) {
        if (twin->squares[square] && square != move.from && square != move.to) return false;
        if (from == move.from && is_attacked(twin, square, !twin->white_moves)) return false;
        if (square == to) return true;
    }
}

/* Whether the piece moves that way, whatever becomes of its king. */
static bool is_possible(const Twin *twin, TwinMove move) {
    char kind = kind_at(twin, move.from);
    if (is_castling(twin, move))
        return kind == 'K' && twin->may_castle[move.to] &&
               is_clear_for_castling(twin, move, move.from, king_landing(move)) &&
               is_clear_for_castling(twin, move, move.to, rook_landing(move));
    if (kind != 'P' || twin_is_capture(twin, move)) return attacks(twin, move.from, move.to);
    int step = twin->white_moves ? 8 : -8;
    bool is_at_home = move.from / 8 == (twin->white_moves ? 1 : 6);
    return move.to == move.from + step ||
           (is_at_home && move.to == move.from + 2 * step && !twin->squares[move.from + step]);
}

static bool is_legal(const Twin *twin, TwinMove move) {
    if (!is_possible(twin, move)) return false;
    Twin next = twin_after(twin, move);
    return !is_attacked(&next, find_king(&next, twin->white_moves), next.white_moves);
}

/* Whether lifting the piece would let one more piece attack its king. */
static bool is_pinned(const Twin *twin, int square) {
    Twin lifted = *twin;
    lifted.squares[square] = 0;
    int king = find_king(twin, twin->white_moves);
    for (int from = 0; from < 64; from++)
        if (belongs_to(twin, from, !twin->white_moves) && attacks(&lifted, from, king) &&
            !attacks(twin, from, king))
            return true;
    return false;
}

/* Lower numbers are listed first. */
static int place_in_order(const Twin *twin, TwinMove move) {
    int files = move.to % 8 - move.from % 8;
    int ranks = move.to / 8 - move.from / 8;
    int group = 0;
    int within = move.to;
    char kind = kind_at(twin, move.from);
    if (kind == 'P') {
        group = files ? 2 + (files > 0) : abs(ranks) - 1;
        if (move.promotion) group += 4;
        if (is_en_passant(twin, move)) group = 8;
    } else if (kind == 'N') {
        group = 9;
    } else if (kind == 'K') {
        group = 14 + is_castling(twin, move);
    } else if (files && ranks) {
        group = 10 + is_pinned(twin, move.from);
        within = move.to % 8 + (files == ranks ? 0 : 8);
    } else {
        group = 12 + is_pinned(twin, move.from);
        within = files ? move.to % 8 : 8 + move.to / 8;
    }
    return (group * 64 + move.from) * 64 + within;
}

int twin_legal_moves(const Twin *twin, TwinMove out[TWIN_MOVES_MAX]) {
    int places[TWIN_MOVES_MAX];
    int count = 0;
    for (int from = 0; from < 64; from++) {
        for (int to = 0; to < 64 && belongs_to(twin, from, twin->white_moves); to++) {
            if (from == to || !is_legal(twin, (TwinMove){from, to, 0})) continue;
            bool promotes = kind_at(twin, from) == 'P' && (to < 8 || to >= 56);
            for (int i = 0; i < (promotes ? 4 : 1); i++) {
                TwinMove move = {from, to, (char)(promotes ? "QRBN"[i] : 0)};
                int place = place_in_order(twin, move);
                int at = count++;
                for (; at > 0 && places[at - 1] > place; at--) {
                    places[at] = places[at - 1];
                    out[at] = out[at - 1];
                }
                places[at] = place;
                out[at] = move;
            }
        }
    }
    return count;
}

bool twin_lacks_material(const Twin *twin) {
    int knights = 0;
    int bishops[2] = {0};
    for (int square = 0; square < 64; square++) {
        char kind = kind_at(twin, square);
        if (kind == 'P' || kind == 'R' || kind == 'Q') return false;
        knights += kind == 'N';
        bishops[(square / 8 + square % 8) % 2] += kind == 'B';
    }
    return knights + bishops[0] + bishops[1] <= 1 || (!knights && !(bishops[0] && bishops[1]));
}

static char *write_origin(char *out, const Twin *twin, TwinMove move, const TwinMove *legal,
                          int legal_count) {
    int rivals = 0, on_file = 0, on_rank = 0;
    for (int i = 0; i < legal_count; i++) {
        int from = legal[i].from;
        if (legal[i].to != move.to || from == move.from) continue;
        if (twin->squares[from] != twin->squares[move.from]) continue;
        rivals++;
        on_file += from % 8 == move.from % 8;
        on_rank += from / 8 == move.from / 8;
    }
    char file = (char)('a' + move.from % 8);
    char rank = (char)('1' + move.from / 8);
    if (!rivals) return out;
    if (!on_file) return out + sprintf(out, "%c", file);
    if (!on_rank) return out + sprintf(out, "%c", rank);
    return out + sprintf(out, "%c%c", file, rank);
}

void twin_write_san(const Twin *twin, TwinMove move, const TwinMove *legal, int legal_count,
                    char out[TWIN_TEXT_SIZE]) {
    char *end = out;
    bool captures = twin_is_capture(twin, move);
    if (is_castling(twin, move)) {
        end += sprintf(end, move.to > move.from ? "O-O" : "O-O-O");
    } else {
        if (kind_at(twin, move.from) != 'P') {
            *end++ = kind_at(twin, move.from);
            end = write_origin(end, twin, move, legal, legal_count);
        } else if (captures) {
            *end++ = (char)('a' + move.from % 8);
        }
        end += sprintf(end, "%s%c%d", captures ? "x" : "", 'a' + move.to % 8, move.to / 8 + 1);
        if (move.promotion) end += sprintf(end, "=%c", move.promotion);
    }
    Twin next = twin_after(twin, move);
    TwinMove replies[TWIN_MOVES_MAX];
    if (twin_is_in_check(&next)) sprintf(end, twin_legal_moves(&next, replies) ? "+" : "#");
}

Twin twin_read(const char *fen) {
    Twin twin = {.passed = -1};
    for (int square = 56; *fen != ' '; fen++) {
        if (isalpha(*fen))
            twin.squares[square++] = *fen;
        else
            square += *fen == '/' ? -16 : *fen - '0';
    }
    twin.white_moves = fen[1] == 'w';
    for (fen += 3; *fen != ' '; fen++) {
        bool white = isupper(*fen);
        int letter = tolower(*fen);
        if (letter == 'k' || letter == 'q')
            twin.may_castle[outermost_rook(&twin, white, letter == 'k')] = true;
        else if (letter != '-')
            twin.may_castle[(white ? 0 : 56) + letter - 'a'] = true;
    }
    if (fen[1] != '-') twin.passed = fen[1] - 'a' + 8 * (fen[2] - '1');
    char *rest = strchr(fen + 1, ' ');
    twin.quiet_plies = (int)strtol(rest, &rest, 10);
    twin.move_number = (int)strtol(rest, NULL, 10);
    return twin;
}

static bool can_take_en_passant(const Twin *twin) {
    for (int from = 0; from < 64 && twin->passed >= 0; from++)
        if (twin->squares[from] == letter_for(twin->white_moves, 'P') &&
            is_legal(twin, (TwinMove){from, twin->passed, 0}))
            return true;
    return false;
}

static char *write_rights(char *out, const Twin *twin, bool white) {
    for (int file = 7; file >= 0; file--) {
        int rook = (white ? 0 : 56) + file;
        if (!twin->may_castle[rook]) continue;
        bool on_h_side = rook > find_king(twin, white);
        bool is_outermost = rook == outermost_rook(twin, white, on_h_side);
        *out++ = letter_for(white, !is_outermost ? 'a' + file : on_h_side ? 'k' : 'q');
    }
    return out;
}

void twin_write_fen(const Twin *twin, char out[TWIN_TEXT_SIZE]) {
    char *end = out;
    for (int i = 0; i < 64; i++) {
        char letter = twin->squares[(7 - i / 8) * 8 + i % 8];
        if (i && i % 8 == 0) *end++ = '/';
        if (letter)
            *end++ = letter;
        else if (i % 8 && isdigit(end[-1]))
            end[-1]++;
        else
            *end++ = '1';
    }
    end += sprintf(end, " %c ", twin->white_moves ? 'w' : 'b');
    end = write_rights(write_rights(end, twin, true), twin, false);
    if (end[-1] == ' ') *end++ = '-';
    if (can_take_en_passant(twin))
        end += sprintf(end, " %c%d", 'a' + twin->passed % 8, twin->passed / 8 + 1);
    else
        end += sprintf(end, " -");
    sprintf(end, " %d %d", twin->quiet_plies, twin->move_number);
}
