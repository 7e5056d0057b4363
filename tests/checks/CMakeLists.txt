# Each sample, through the program and through the textbook version.
function(add_sample_tests prefix target)
  foreach(input IN LISTS sample_inputs)
    cmake_path(GET input STEM name)
    add_test(NAME ${prefix}.${name}
      COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:${target}>" "-DINPUT=${input}"
              -P "${CMAKE_CURRENT_SOURCE_DIR}/sample.cmake")
  endforeach()
  set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL OFF)
endfunction()

add_sample_tests(sample mirror)
add_sample_tests(textbook benchmark-baseline)

# Checks of the ways in which people build the project. Each is a script, run in an empty folder.
function(add_check name script)
  add_test(NAME ${name}
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}"
            "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/${name}" ${ARGN}
            -P "${CMAKE_CURRENT_SOURCE_DIR}/${script}.cmake")
endfunction()

# A nested build uses the tools of this one, which may be the only ones there are.
set(tools "-DCOMPILER=${CMAKE_CXX_COMPILER}" "-DGENERATOR=${CMAKE_GENERATOR}"
          "-DMAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}")
add_check(build.embedded embedded ${tools})
if(UNIX)
  add_check(build.package package ${tools})
endif()

foreach(compiler g++ clang++)
  find_program(MIRROR_${compiler} ${compiler})
  if(MIRROR_${compiler})
    foreach(standard 17 20)
      add_check(lone-file.${compiler}.c++${standard} lone_file "-DCOMPILER=${MIRROR_${compiler}}"
        "-DFLAGS=-std=c++${standard} -O2 -Wall -Wextra -Wconversion -Wpedantic")
    endforeach()
  endif()
endforeach()

# Baekjoon links statically, which takes libraries that some systems lack.
if(MIRROR_g++)
  execute_process(COMMAND "${MIRROR_g++}" -print-file-name=libc.a OUTPUT_VARIABLE static_c)
  execute_process(COMMAND "${MIRROR_g++}" -print-file-name=libstdc++.a OUTPUT_VARIABLE static_cxx)
  if(IS_ABSOLUTE "${static_c}" AND IS_ABSOLUTE "${static_cxx}")
    add_check(lone-file.judge lone_file "-DCOMPILER=${MIRROR_g++}"
      "-DFLAGS=-O2 -Wall -lm -static -std=gnu++17 -DONLINE_JUDGE -DBOJ")
  endif()
endif()
