arbiter_folder(analytics USES base engine store LINKS PkgConfig::jansson PkgConfig::sodium)
