cmake_minimum_required(VERSION 3.16)
project(arbiter VERSION 0.1.0 LANGUAGES C)

option(ARBITER_TESTS "Build the tests" ON)
option(ARBITER_WERROR "Treat warnings as errors" OFF)
set(ARBITER_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Libraries.cmake)
include(cmake/Folder.cmake)

add_subdirectory(base)
add_subdirectory(engine)
add_subdirectory(jobs)
add_subdirectory(schema)
add_subdirectory(store)
add_subdirectory(analytics)
add_subdirectory(kinds)

add_subdirectory(cli)

install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR})

if(ARBITER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
