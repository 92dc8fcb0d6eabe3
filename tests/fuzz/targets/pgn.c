/* A file of PGN, as the reader splits it and as it is imported. */
#include "engine/chess/formats/pgn_reader.h"
#include "tests/fuzz/importing.h"
#include "tests/fuzz/promises.h"
#include "tests/fuzz/sandbox.h"
#include "tests/fuzz/targets.h"

static void check_game(const PgnGame *game) {
    REQUIRE(game->tag_count <= PGN_TAGS_MAX);
    for (size_t i = 0; i < game->tag_count; i++) {
        promise_valid(game->tags[i].name);
        promise_valid(game->tags[i].value);
    }
    int depth = 0;
    for (size_t i = 0; i < game->token_count; i++) {
        const PgnToken *token = &game->tokens[i];
        promise_valid(token->text);
        depth += token->kind == PGN_VARIATION_START;
        REQUIRE(token->length == strlen(token->text) && token->depth == depth);
        depth -= token->kind == PGN_VARIATION_END;
        REQUIRE(depth >= 0 && depth <= PGN_DEPTH_MAX);
    }
    REQUIRE(depth == 0);
}

static void check_games(Unpacker *unpacker) {
    TextSource *source = text_source_new(unpacker);
    PgnReader *reader = pgn_reader_new(source);
    for (ReadStatus status = READ_OK; status == READ_OK || status == READ_BAD_RECORD;) {
        PgnGame game;
        Error err = {0};
        status = pgn_reader_next(reader, &game, &err);
        if (status == READ_OK)
            check_game(&game);
        else if (status != READ_END)
            promise_error(&err);
    }
    pgn_reader_free(reader);
    text_source_free(source);
}

bool fuzz_pgn(const char *bytes, size_t length) {
    Error err;
    Unpacker *unpacker = unpacker_open_bytes("games.pgn", bytes, length, 1 << 20, &err);
    if (unpacker && unpacker_next_member(unpacker, &err) == READ_OK) check_games(unpacker);
    unpacker_close(unpacker);
    return importing_check(sandbox_write("games.pgn", bytes, length), NULL);
}
