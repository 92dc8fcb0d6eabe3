arbiter_folder(jobs USES base engine LINKS PkgConfig::yaml PkgConfig::jansson)

install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DATADIR}/arbiter)
