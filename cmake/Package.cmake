# `cpack`, in the build folder, makes a Debian package of the program as it was last built.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_CONTACT "The Arbiter contributors <arbiter@packages.invalid>"
    CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "distributed chess and Othello tournament runner")
set(CPACK_PACKAGE_DESCRIPTION "\
Arbiter plays tournaments between engines, on one machine or a cluster,
and keeps every game in PostgreSQL. It also drills and validates opening
repertoires, and has dashboards for the terminal and the browser.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The private server is made with PostgreSQL's programs. Any version that is there will do.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "postgresql (>= 13)")
foreach(major RANGE 13 18)
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS " | postgresql-${major}")
endforeach()
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, stockfish")

# A script fills the package. Left to itself, CPack would first build every test.
set(CPACK_INSTALL_CMAKE_PROJECTS "")
configure_file(cmake/stage_package.cmake.in stage_package.cmake @ONLY)
set(CPACK_INSTALL_SCRIPT ${PROJECT_BINARY_DIR}/stage_package.cmake)
include(CPack)
