# Each migrations/NNN_name.sql becomes an entry of MIGRATIONS.
file(GLOB scripts CONFIGURE_DEPENDS migrations/*.sql)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts})

set(entries "")
set(version 0)
foreach(script ${scripts})
  math(EXPR version "${version} + 1")
  get_filename_component(name ${script} NAME_WE)
  if(NOT name MATCHES "^0*${version}_[a-z0-9_]+$")
    message(FATAL_ERROR "${script} should be number ${version}, named like 001_runs.sql")
  endif()
  file(READ ${script} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "    {\"${name}\", \"${bytes}\"},\n")
endforeach()
configure_file(migrations.c.in migrations.c @ONLY)

arbiter_folder(schema GENERATED ${CMAKE_CURRENT_BINARY_DIR}/migrations.c)
