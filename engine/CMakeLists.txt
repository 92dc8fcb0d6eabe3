arbiter_folder(engine USES base LINKS PkgConfig::archive PkgConfig::yajl PkgConfig::zlib)
arbiter_sanitize_without_inlining(chess/generate.c chess/perft.c chess/random_move.c)
