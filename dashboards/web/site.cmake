# Compiles the files of site/, and Chart.js, into arbiter_dashboards as SITE_FILES.
find_file(ARBITER_CHART_JS chart.min.js PATHS /usr/share/javascript/chart.js NO_DEFAULT_PATH
  DOC "dist/chart.min.js of Chart.js 3")
if(NOT EXISTS "${ARBITER_CHART_JS}")
  message(FATAL_ERROR "The web dashboard needs Chart.js 3. Install libjs-chart.js, or take "
    "dist/chart.min.js from `npm pack chart.js@3` and pass -DARBITER_CHART_JS=/path/to/chart.min.js")
endif()
# The banner is also its licence notice, which has to travel with it.
file(READ "${ARBITER_CHART_JS}" banner LIMIT 200)
if(NOT banner MATCHES "Chart\\.js v3\\..*MIT License")
  message(FATAL_ERROR "${ARBITER_CHART_JS} does not begin with the notice of Chart.js 3. Take "
    "dist/chart.min.js from `npm pack chart.js@3` and pass -DARBITER_CHART_JS=/path/to/chart.min.js")
endif()

set(site ${CMAKE_CURRENT_LIST_DIR}/site)
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${site}
  ${site}/*.html ${site}/*.css ${site}/*.js ${site}/*.svg ${site}/*.png)
set(files ${names})
list(TRANSFORM files PREPEND ${site}/)
list(APPEND names chart.js)
list(APPEND files ${ARBITER_CHART_JS})

set(inclusions "")
set(entries "")
foreach(name ${names})
  list(FIND names ${name} index)
  list(GET files ${index} file)
  string(APPEND inclusions "INCLUDE(site_file_${index}, \"${file}\");\n")
  string(APPEND entries "    {\"/${name}\", site_file_${index}, site_file_${index}_end},\n")
endforeach()
configure_file(${CMAKE_CURRENT_LIST_DIR}/site_files.c.in site_files.c @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/site_files.c
  PROPERTIES OBJECT_DEPENDS "${files}")
target_sources(arbiter_dashboards PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/site_files.c)
target_link_libraries(arbiter_dashboards PUBLIC PkgConfig::microhttpd PkgConfig::sodium)
