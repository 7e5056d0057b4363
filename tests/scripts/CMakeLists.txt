include(pairs.cmake)

# A script that runs the target's program. INPUT may hold any character, so it is in no list.
function(check_program name script target input)
  string(REPLACE "$<" "$<1:$><" input "${input}")
  add_test(NAME "${name}"
    COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:${target}>" "-DINPUT=${input}"
            "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/${script}.cmake")
  set_tests_properties("${name}" PROPERTIES TIMEOUT 60)
endfunction()

# Each pair in samples/ is one case of mirror. The names are taken apart as text, since a ; or a [
# would upset a list.
list_files(boards "${PROJECT_SOURCE_DIR}" samples/*.in)
while(boards MATCHES "^(samples/([^/]*)\\...)(;(samples/.*))?$")
  set(board "${PROJECT_SOURCE_DIR}/${CMAKE_MATCH_1}")
  set(name "sample.${CMAKE_MATCH_2}")
  set(boards "${CMAKE_MATCH_4}")
  printable(name)
  while(TEST "${name}")
    string(APPEND name "?")
  endwhile()
  check_program("${name}" sample mirror "${board}")
endwhile()

check_program(textbook fixed_samples benchmark-baseline "")
set_target_properties(benchmark-baseline PROPERTIES EXCLUDE_FROM_ALL OFF)

check_program(stdin stdin mirror "")

if(NOT MIRROR_SLOW_TESTS)
  return()
endif()

# Tests of the ways in which people build the project. Each is a script, run in an empty folder.
function(add_slow_script name script)
  add_test(NAME ${name}
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}"
            "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/${name}" ${ARGN}
            -P "${CMAKE_CURRENT_SOURCE_DIR}/${script}.cmake")
  set_tests_properties(${name} PROPERTIES TIMEOUT 300 LABELS slow)
endfunction()

add_slow_script(shipped-samples shipped_samples)

# A nested build uses the tools of this one, which may be the only ones there are.
set(tools "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DGENERATOR=${CMAKE_GENERATOR}"
          "-DMAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}")
add_slow_script(build.embedded embedded ${tools})
if(UNIX)
  add_slow_script(build.package package "-DBUILD=${PROJECT_BINARY_DIR}" "-DCONFIG=$<CONFIG>")
  set_tests_properties(build.package PROPERTIES RUN_SERIAL ON)  # cpack may bring the build up to date
  add_slow_script(build.readme readme ${tools}
    "-DGTEST_PACKAGE=${GTest_DIR}" "-DGTEST_SOURCES=${googletest_sources}")
endif()

function(check_lone_file name compiler flags)
  add_slow_script(lone-file.${name} lone_file "-DCOMPILER=${compiler}" "-DFLAGS=${flags}")
endfunction()

find_program(MIRROR_g++ g++)
find_program(MIRROR_clang++ clang++)

# Baekjoon links statically, which takes libraries that some systems lack.
if(MIRROR_g++)
  execute_process(COMMAND "${MIRROR_g++}" -print-file-name=libc.a OUTPUT_VARIABLE static_c)
  execute_process(COMMAND "${MIRROR_g++}" -print-file-name=libstdc++.a OUTPUT_VARIABLE static_cxx)
  if(IS_ABSOLUTE "${static_c}" AND IS_ABSOLUTE "${static_cxx}")
    check_lone_file(judge "${MIRROR_g++}" "-O2 -Wall -lm -static -std=gnu++17 -DONLINE_JUDGE -DBOJ")
  endif()
endif()

foreach(compiler g++ clang++)
  if(MIRROR_${compiler})
    foreach(standard 17 20)
      check_lone_file(${compiler}.c++${standard} "${MIRROR_${compiler}}"
        "-std=c++${standard} -O2 -Wall -Wextra -Wconversion -Wpedantic")
    endforeach()
  endif()
endforeach()

# The library that macOS has.
if(MIRROR_clang++)
  execute_process(COMMAND "${MIRROR_clang++}" -print-file-name=libc++.so OUTPUT_VARIABLE libcxx)
  if(IS_ABSOLUTE "${libcxx}")
    check_lone_file(libc++ "${MIRROR_clang++}" "-std=c++17 -O2 -Wall -Wextra -stdlib=libc++")
  endif()
endif()
