# Each trees/ID.json becomes an entry of EMBEDDED_TREES: these first, in this order, then any other.
set(order italian-game ruy-lopez london-system queens-gambit kings-indian sicilian-najdorf
          caro-kann french-defense pirc-defense scandinavian)
file(GLOB files CONFIGURE_DEPENDS trees/*.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
list(TRANSFORM files REPLACE "^.*/([^/]+)\\.json$" "\\1" OUTPUT_VARIABLE present)
list(APPEND order ${present})
list(REMOVE_DUPLICATES order)

set(entries "")
foreach(id ${order})
  if(id IN_LIST present)
    file(READ trees/${id}.json bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND entries "    {\"chess\", \"${id}\", \"${bytes}\"},\n")
  endif()
endforeach()
configure_file(embedded_trees.c.in embedded_trees.c @ONLY)

arbiter_folder(jobs USES base engine LINKS PkgConfig::yaml PkgConfig::jansson
               GENERATED ${CMAKE_CURRENT_BINARY_DIR}/embedded_trees.c)
