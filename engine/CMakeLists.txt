arbiter_folder(engine USES base LINKS PkgConfig::archive PkgConfig::sodium PkgConfig::yajl PkgConfig::zlib)
