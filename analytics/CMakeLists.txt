arbiter_folder(analytics USES base engine jobs store LINKS PkgConfig::jansson PkgConfig::sodium)
