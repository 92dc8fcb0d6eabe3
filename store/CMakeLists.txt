arbiter_folder(store USES base engine schema LINKS PkgConfig::pq)
