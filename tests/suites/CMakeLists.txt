include(GoogleTest)

if(UNIX)
  file(GENERATE OUTPUT "paths-$<CONFIG>/paths.hpp" INPUT paths.hpp.in)
endif()

function(add_suites target)
  cmake_parse_arguments(PARSE_ARGV 1 arg SLOW "" "SOURCES;LIBRARIES;PROGRAMS")
  set(objects ${target}-objects)  # which, unlike a program, need not wait for its libraries
  add_library(${objects} OBJECT ${arg_SOURCES})
  add_executable(${target})
  target_link_libraries(${target} PRIVATE ${objects})
  skip_optimising(${objects})
  target_link_libraries(${objects} PUBLIC ${arg_LIBRARIES} googletest)
  target_compile_definitions(${objects} PRIVATE "SLOW=$<IF:$<BOOL:${arg_SLOW}>,true,false>")
  if(UNIX)
    target_link_libraries(${objects} PUBLIC process)
    target_include_directories(${objects} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/paths-$<CONFIG>")
    add_dependencies(${target} ${arg_PROGRAMS})
  endif()

  # Not gtest_discover_tests, whose scripts fail in some folders, and with `ctest -C release`.
  if(arg_SLOW)
    gtest_add_tests(TARGET ${target} SOURCES ${arg_SOURCES} TEST_LIST cases TEST_PREFIX slow.)
    set_tests_properties(${cases} PROPERTIES TIMEOUT 300 LABELS slow)
  else()
    gtest_add_tests(TARGET ${target} SOURCES ${arg_SOURCES} TEST_LIST cases)
    set_tests_properties(${cases} PROPERTIES TIMEOUT 60)
  endif()
  # A table is one case, so it counts as skipped only if none of its rows passed or failed.
  set_tests_properties(${cases} PROPERTIES
    SKIP_REGULAR_EXPRESSION "PASSED  . 0 tests[^\n]*\n(.  SKIPPED [^\n]*\n)*$")
endfunction()

list_files(solver_suites "${CMAKE_CURRENT_SOURCE_DIR}" solver/*.cpp)
if(NOT UNIX)
  list(REMOVE_ITEM solver_suites solver/command_test.cpp)
endif()
add_suites(mirror-tests SOURCES ${solver_suites} LIBRARIES models PROGRAMS mirror stand-in)
if(NOT UNIX)
  return()
endif()

find_package(Threads REQUIRED)
add_executable(stand-in stand_in.cpp)
skip_optimising(stand-in)
target_link_libraries(stand-in PRIVATE models Threads::Threads)

list_files(judge_suites "${CMAKE_CURRENT_SOURCE_DIR}" judge/*.cpp)
list_files(process_suites "${CMAKE_CURRENT_SOURCE_DIR}" process/*.cpp)
add_suites(mirror-judge-tests SOURCES ${judge_suites} ${process_suites}
  LIBRARIES judge models PROGRAMS mirror mirror-judge stand-in)

# One quick suite is compiled again, and takes other cases where SLOW is true.
if(MIRROR_SLOW_TESTS)
  list_files(slow_suites "${CMAKE_CURRENT_SOURCE_DIR}" judge/slow/*.cpp)
  add_suites(mirror-slow-tests SLOW SOURCES ${slow_suites}
    judge/languages_test.cpp
    LIBRARIES judge models held_out PROGRAMS mirror mirror-judge stand-in)
endif()
