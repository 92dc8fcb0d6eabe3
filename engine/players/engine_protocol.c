#include "engine/players/engine_protocol.h"

bool engine_protocol_check_limits(const EngineProtocol *protocol, const PlayerSpec *player,
                                  Error *err) {
    const Limits *limits = &player->limits;
    const char *lost = limits->depth && protocol->lacks & LACKS_DEPTH   ? "depth"
                       : limits->nodes && protocol->lacks & LACKS_NODES ? "nodes"
                                                                        : NULL;
    if (lost)
        return error_input(
            err,
            "\"%s\" speaks %s, which cannot pass on a limit of %s; give it %s: none, "
            "and set its strength with %s",
            player->name, protocol->name, lost, lost,
            protocol->lacks & LACKS_DEPTH ? "args, options or tc" : "depth or tc");
    return protocol->has_own_level || limits_are_timed(limits) || limits->depth || limits->nodes ||
           error_input(
               err, "\"%s\" has no limit; add tc, movetime%s, like tc: 10+0.1, here or under each",
               player->name, protocol->lacks & LACKS_NODES ? " or depth" : ", depth or nodes");
}

bool engine_protocol_check_start(const EngineProtocol *protocol, const Rules *rules,
                                 const Position *start, Error *err) {
    if (!(protocol->lacks & LACKS_SET_UP)) return true;
    Position usual;
    rules->start(&usual);
    if (rules->key(start) == rules->key(&usual)) return true;
    char text[POSITION_TEXT_SIZE];
    rules->format_position(start, text);
    return error_input(err,
                       "%s cannot set up the position %s; use openings that are moves from the "
                       "usual start, or another protocol",
                       protocol->name, text);
}

bool engine_protocol_check_book(const Rules *rules, const PlayerSpec *player, const Book *book,
                                Error *err) {
    const EngineProtocol *protocol = player->engine ? player->engine->protocol : NULL;
    if (!book || !protocol || !(protocol->lacks & LACKS_SET_UP)) return true;
    for (size_t i = 0; i < book_count(book); i++) {
        const char *text = book_opening(book, i).position;
        Position start;
        if (!rules->parse_position(text, strlen(text), &start, err) ||
            !engine_protocol_check_start(protocol, rules, &start, err))
            return error_context(err, "player \"%s\" cannot play opening %zu", player->name, i + 1);
    }
    return true;
}
