# A script that runs the target's program. A further argument is its INPUT.
function(check_program name script target)
  add_test(NAME ${name}
    COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:${target}>" "-DINPUT=${ARGN}"
            "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/${script}.cmake")
endfunction()

# Each board in samples/ through mirror. ctest itself lists them, so no user's file can upset the
# build. It must be told the path of mirror, which may depend on the configuration.
set(listing "${CMAKE_CURRENT_BINARY_DIR}/samples")
file(GENERATE OUTPUT "${listing}-$<CONFIG>.cmake" CONTENT "
set(CMAKE [==[${CMAKE_COMMAND}]==])
set(PROGRAM [==[$<TARGET_FILE:mirror>]==])
set(EMULATOR [==[${CMAKE_CROSSCOMPILING_EMULATOR}]==])
set(SAMPLES [==[${samples_folder}]==])
include([==[${CMAKE_CURRENT_SOURCE_DIR}/list_samples.cmake]==])
")
get_property(is_multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
set(config "${CMAKE_BUILD_TYPE}")
if(is_multi_config)
  set(config "\${CTEST_CONFIGURATION_TYPE}")
endif()
file(WRITE "${listing}.cmake" "include(\"${listing}-${config}.cmake\")\n")
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${listing}.cmake")

check_program(textbook sample benchmark-baseline)  # which trusts its input, so fixed samples alone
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
  add_slow_script(build.own-samples own_samples ${tools} "-DJUDGE=$<TARGET_FILE:mirror-judge>"
    "-DGTEST_PACKAGE=${GTest_DIR}" "-DGTEST_SOURCES=${googletest_SOURCE_DIR}")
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
