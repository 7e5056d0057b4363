cmake_minimum_required(VERSION 3.21...3.25)

# A ' in a temporary file's path makes CMake misread the compiler, and miss the system's libraries.
if("$ENV{TMPDIR}" MATCHES "'" AND CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  unset(ENV{TMPDIR})
endif()

project(mirror VERSION 2.4.0 DESCRIPTION "A solver for Baekjoon 2151" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)

add_library(mirror_solver STATIC src/main.cpp)
add_library(mirror::solver ALIAS mirror_solver)
target_compile_definitions(mirror_solver PRIVATE MIRROR_NO_MAIN)
target_compile_features(mirror_solver PUBLIC cxx_std_17)
target_include_directories(mirror_solver PUBLIC src)
set_target_properties(mirror_solver PROPERTIES POSITION_INDEPENDENT_CODE ON)

# A project that embeds this one gets the library and nothing else.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  set(MIRROR_WARNINGS -Wall -Wextra -Wconversion -Wpedantic)
endif()
target_compile_options(mirror_solver PRIVATE ${MIRROR_WARNINGS})

add_executable(mirror src/main.cpp)
target_compile_options(mirror PRIVATE ${MIRROR_WARNINGS})

include(GNUInstallDirs)
install(TARGETS mirror)
install(FILES README.md TYPE DOC)
install(FILES src/README.md src/CHANGELOG.md src/main.cpp DESTINATION "${CMAKE_INSTALL_DOCDIR}/src")
set(CPACK_GENERATOR TGZ)
include(CPack)

option(BUILD_TESTING "Build the tests, which need GoogleTest" ON)
option(MIRROR_SLOW_TESTS "Add the tests with the label slow" OFF)
if(BUILD_TESTING)
  enable_testing()
endif()
add_subdirectory(tests)  # mirror-judge is built there, with testing or without
