arbiter_folder(engine USES base LINKS PkgConfig::archive PkgConfig::sodium PkgConfig::zlib)
