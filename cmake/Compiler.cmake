set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# No -march: one binary serves a whole cluster, and faster instructions are chosen at run time.
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

add_compile_definitions(_GNU_SOURCE)
# Contraction is off so that x86-64 and arm64 compute the same statistics to the last bit.
add_compile_options(-ffp-contract=off
  -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wundef -Wvla -Wwrite-strings
  -Wstrict-prototypes -Wmissing-prototypes -Wno-overlength-strings)
if(ARBITER_WERROR)
  add_compile_options(-Werror)
endif()
if(ARBITER_FUZZ)
  if(NOT CMAKE_C_COMPILER_ID MATCHES Clang)
    message(FATAL_ERROR "ARBITER_FUZZ needs clang; configure a new folder with CC=clang")
  endif()
  set(ARBITER_SANITIZE address,undefined,fuzzer-no-link)
  set(CMAKE_C_FLAGS_RELEASE -O1) # With assertions.
endif()
if(ARBITER_SANITIZE)
  add_compile_options(-fsanitize=${ARBITER_SANITIZE} -fno-sanitize-recover=all
    -fno-omit-frame-pointer -g1)
  add_link_options(-fsanitize=${ARBITER_SANITIZE})
  # The sanitizers' tables hold megabytes of addresses, which a PIE must relocate at every start.
  add_compile_options(-fno-pie)
  add_link_options(-no-pie)
endif()

# For files whose forced inlining makes functions so large that instrumenting them would take a
# third of a sanitized build. Elsewhere it is kept, for the bots search a fifth slower without it.
function(arbiter_sanitize_without_inlining)
  if(ARBITER_SANITIZE)
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_DEFINITIONS always_inline=)
  endif()
endfunction()
