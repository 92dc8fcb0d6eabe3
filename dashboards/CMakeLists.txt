arbiter_folder(dashboards USES base engine jobs store analytics kinds LINKS PkgConfig::ncurses)
include(web/site.cmake)
install(FILES grafana/arbiter.json DESTINATION ${CMAKE_INSTALL_DATADIR}/arbiter/grafana)
