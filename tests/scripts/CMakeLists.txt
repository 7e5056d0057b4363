# A script that runs the target's program. Further arguments are its INPUTS.
function(check_program name script target)
  add_test(NAME ${name}
    COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:${target}>" "-DINPUTS=${ARGN}"
            "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/${script}.cmake")
endfunction()

# Each sample through the program, and all of them through the textbook version.
foreach(input IN LISTS sample_inputs)
  cmake_path(GET input STEM name)
  check_program(sample.${name} sample mirror "${input}")
endforeach()
check_program(textbook sample benchmark-baseline ${sample_inputs})
set_target_properties(benchmark-baseline PROPERTIES EXCLUDE_FROM_ALL OFF)

check_program(stdin stdin mirror "${PROJECT_SOURCE_DIR}/samples/01-statement.in")

if(NOT MIRROR_SLOW_TESTS)
  return()
endif()

# Tests of the ways in which people build the project. Each is a script, run in an empty folder.
function(add_slow_script name script)
  add_test(NAME ${name}
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}"
            "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/${name}" ${ARGN}
            -P "${CMAKE_CURRENT_SOURCE_DIR}/${script}.cmake")
  set_tests_properties(${name} PROPERTIES LABELS slow)
endfunction()

# A nested build uses the tools of this one, which may be the only ones there are.
set(tools "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DGENERATOR=${CMAKE_GENERATOR}"
          "-DMAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}")
add_slow_script(build.embedded embedded ${tools})
if(UNIX)
  add_slow_script(build.package package "-DBUILD=${PROJECT_BINARY_DIR}" "-DCONFIG=$<CONFIG>")
  set_tests_properties(build.package PROPERTIES RUN_SERIAL ON)  # cpack may bring the build up to date
  add_slow_script(build.package-from-scratch package ${tools})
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
