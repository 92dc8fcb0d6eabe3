arbiter_folder(store USES base engine jobs schema LINKS PkgConfig::pq PkgConfig::jansson PkgConfig::sodium)
