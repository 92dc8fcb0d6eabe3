# Makes the library arbiter_<name> of every C file in and below the current folder.
# USES names the project's folders that it may include; LINKS, outside libraries.
function(arbiter_folder name)
  cmake_parse_arguments(FOLDER "" "" "USES;LINKS;GENERATED" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  list(TRANSFORM FOLDER_USES PREPEND arbiter_)
  add_library(arbiter_${name} STATIC ${sources} ${FOLDER_GENERATED})
  target_include_directories(arbiter_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(arbiter_${name} PUBLIC ${FOLDER_USES} ${FOLDER_LINKS})
endfunction()
