# Each starters/KIND.yaml becomes an entry of STARTER_FILES.
file(GLOB files CONFIGURE_DEPENDS starters/*.yaml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
set(entries "")
foreach(file ${files})
  get_filename_component(kind ${file} NAME_WE)
  file(READ ${file} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "    {\"${kind}\", \"${bytes}\"},\n")
endforeach()
configure_file(starters/files.c.in starter_files.c @ONLY)

arbiter_folder(cli USES base engine jobs store analytics kinds dashboards protocol broker worker
               GENERATED ${CMAKE_CURRENT_BINARY_DIR}/starter_files.c)

add_executable(arbiter main.c)
target_link_libraries(arbiter PRIVATE arbiter_cli)
set_target_properties(arbiter PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A program for another machine cannot be asked for its page.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  add_custom_command(TARGET arbiter POST_BUILD COMMAND arbiter man > ${PROJECT_BINARY_DIR}/arbiter.1
                     BYPRODUCTS ${PROJECT_BINARY_DIR}/arbiter.1)
endif()
