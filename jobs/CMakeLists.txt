arbiter_folder(jobs USES base engine LINKS PkgConfig::yaml PkgConfig::jansson PkgConfig::sodium)

install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DATADIR}/arbiter)
