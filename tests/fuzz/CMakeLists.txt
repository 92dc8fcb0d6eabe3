file(GLOB targets CONFIGURE_DEPENDS targets/*.c)
# Objects rather than an archive, so that recited_process.c is always linked before the real one.
add_library(fuzz_targets OBJECT ${targets} importing.c promises.c recited_process.c sandbox.c)
target_link_libraries(fuzz_targets PUBLIC arbiter_kinds arbiter_protocol)

# Every build compiles it, so that it is linted and cannot rot.
add_library(fuzz_mutator OBJECT mutator.c)
target_link_libraries(fuzz_mutator PRIVATE arbiter_base)

if(ARBITER_FUZZ)
  add_custom_target(fuzzers)
  foreach(file ${targets})
    get_filename_component(name ${file} NAME_WE)
    add_executable(fuzz_${name} main.c)
    target_compile_definitions(fuzz_${name} PRIVATE FUZZ_TARGET=fuzz_${name})
    target_link_libraries(fuzz_${name} PRIVATE fuzz_targets -fsanitize=fuzzer)
    if(NOT name MATCHES "^(wire|wthor)$")
      target_link_libraries(fuzz_${name} PRIVATE fuzz_mutator)
    endif()
    add_dependencies(fuzzers fuzz_${name})
  endforeach()
endif()
