pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

# Each C suite is a program of its own, and these link them in less than half the time.
foreach(linker lld gold)
  execute_process(COMMAND ${CMAKE_C_COMPILER} -fuse-ld=${linker} -Wl,--version
    RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if(NOT failed)
    add_link_options(-fuse-ld=${linker})
    break()
  endif()
endforeach()

add_executable(scripted_engine scripted/main.c scripted/misdeeds.c scripted/script.c)
target_link_libraries(scripted_engine PRIVATE arbiter_engine)
add_executable(scripted_engine_othello scripted/othello.c scripted/misdeeds.c scripted/script.c)
target_link_libraries(scripted_engine_othello PRIVATE arbiter_engine)
set(scripted_engine ${CMAKE_CURRENT_BINARY_DIR}/scripted_engine)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC arbiter_cli PkgConfig::cmocka)
target_compile_definitions(test_support PUBLIC
  TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data" TEST_ARBITER="${PROJECT_BINARY_DIR}/arbiter"
  TEST_ENGINE="${scripted_engine}")
add_dependencies(test_support scripted_engine scripted_engine_othello)

file(GLOB simulation CONFIGURE_DEPENDS simulation/*.c)
list(FILTER simulation EXCLUDE REGEX "/(main|test_[^/]*)\\.c$")
add_library(simulation STATIC ${simulation})
target_link_libraries(simulation PUBLIC arbiter_broker arbiter_worker arbiter_kinds)
add_executable(simulate simulation/main.c)
target_link_libraries(simulate PRIVATE simulation)

add_executable(crowd bench/crowd.c)
target_link_libraries(crowd PRIVATE arbiter_worker arbiter_kinds)

add_executable(big_tree bench/big_tree.c)
target_link_libraries(big_tree PRIVATE arbiter_engine)

add_executable(fit_othello bench/fit_othello.c)
target_link_libraries(fit_othello PRIVATE arbiter_engine m)

add_executable(api_get dashboards/api_get.c)
target_link_libraries(api_get PRIVATE arbiter_dashboards)

add_executable(sized_message limits/sized_message.c)
target_link_libraries(sized_message PRIVATE arbiter_broker)

add_executable(store_played kinds/store_played.c)
target_link_libraries(store_played PRIVATE arbiter_kinds)

set(environment "ARBITER=${PROJECT_BINARY_DIR}/arbiter;TEST_TEMPLATE=${CMAKE_CURRENT_BINARY_DIR}/template")
add_test(NAME template COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/support/make_template.sh)
set_tests_properties(template PROPERTIES FIXTURES_SETUP template ENVIRONMENT "${environment}")

# These start first, so that none is left to finish alone.
set(long_suites "^(cluster/|cli/(kills|engine_runs)$|dashboards/browser$|deploy/tarball$|store/(backup|server|own_server)$)")

# tests/FOLDER/test_NAME.c and tests/FOLDER/test_NAME.sh each become the test FOLDER/NAME.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.c test_*.sh)
foreach(suite ${suites})
  string(REGEX REPLACE "test_([^/]*)\\.(c|sh)$" "\\1" name ${suite})
  if(suite MATCHES "\\.c$")
    string(REPLACE "/" "_" program "test_${name}")
    add_executable(${program} ${suite})
    target_link_libraries(${program} PRIVATE test_support)
    add_test(NAME ${name} COMMAND ${program})
  else()
    add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${suite})
  endif()
  set_tests_properties(${name} PROPERTIES
    TIMEOUT 900 SKIP_RETURN_CODE 77 FIXTURES_REQUIRED template ENVIRONMENT "${environment}")
  if(name MATCHES "${long_suites}")
    set_tests_properties(${name} PROPERTIES COST 60)
  endif()
endforeach()
target_link_libraries(test_simulation_seeds PRIVATE simulation)

add_subdirectory(fuzz)
target_link_libraries(test_fuzz_replay PRIVATE fuzz_targets)
