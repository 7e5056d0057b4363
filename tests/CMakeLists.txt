# Before the warning flags, which are for our own code alone.
if(BUILD_TESTING)
  find_package(GTest QUIET)
  if(NOT GTest_FOUND)
    include(FetchContent)
    set(INSTALL_GTEST OFF CACHE BOOL "" FORCE)
    set(BUILD_GMOCK OFF CACHE BOOL "" FORCE)
    set(gtest_force_shared_crt ON CACHE BOOL "" FORCE)
    # No SYSTEM here: after URL_HASH, CMake 3.25 takes it for a part of the hash.
    FetchContent_Declare(googletest
      URL https://github.com/google/googletest/archive/refs/tags/v1.15.2.tar.gz
      URL_HASH SHA256=7b42b4d6ed48810c5362c265a17faebe90dc2373c885e5216439d37927f02926)
    FetchContent_MakeAvailable(googletest)
  endif()
endif()

add_compile_options(${MIRROR_WARNINGS})
include_directories(.)

# The benchmark's baseline is also a lesson, so it is tested on every system.
add_executable(benchmark-baseline benchmark/baseline.cpp)

function(add_sample_test name target input)
  add_test(NAME ${name}
    COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:${target}>" "-DINPUT=${input}"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/checks/sample.cmake")
endfunction()

file(GLOB sample_inputs CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/samples/*.in")
foreach(input IN LISTS sample_inputs)
  cmake_path(GET input STEM name)
  cmake_path(REPLACE_EXTENSION input .out OUTPUT_VARIABLE output)
  file(READ "${input}" input_text)
  file(READ "${output}" output_text)
  string(APPEND sample_table "      {\"${name}\", R\"(${input_text})\", R\"(${output_text})\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${input}" "${output}")
  add_sample_test(sample.${name} mirror "${input}")
  add_sample_test(textbook.${name} benchmark-baseline "${input}")
endforeach()
configure_file(support/samples.cpp.in samples.cpp @ONLY)

add_library(support STATIC
  support/generators.cpp support/grid.cpp "${CMAKE_CURRENT_BINARY_DIR}/samples.cpp")
target_link_libraries(support PUBLIC mirror::solver)

if(UNIX)
  add_library(process STATIC
    process/descendants.cpp process/descriptor.cpp process/process.cpp process/supervisor.cpp)
  add_subdirectory(benchmark)
  add_subdirectory(judge)
endif()

if(BUILD_TESTING)
  add_subdirectory(suites)
  add_subdirectory(checks)
endif()
