include(GoogleTest)

function(add_suites target)
  cmake_parse_arguments(PARSE_ARGV 1 arg SLOW "" "SOURCES;LIBRARIES;PROGRAMS")
  set(objects ${target}-objects)  # which, unlike a program, need not wait for its libraries
  add_library(${objects} OBJECT ${arg_SOURCES})
  add_executable(${target})
  target_link_libraries(${target} PRIVATE ${objects})
  skip_optimising(${objects})
  target_link_libraries(${objects} PUBLIC ${arg_LIBRARIES} GTest::gtest_main)
  target_compile_definitions(${objects} PRIVATE
    "SLOW=$<IF:$<BOOL:${arg_SLOW}>,true,false>" "SAMPLES_FOLDER=\"${PROJECT_SOURCE_DIR}/samples\"")
  if(UNIX)
    target_link_libraries(${objects} PUBLIC process)
    target_compile_definitions(${objects} PRIVATE
      "MIRROR=\"$<TARGET_FILE:mirror>\""
      "JUDGE=\"$<TARGET_FILE:mirror-judge>\""
      "STAND_IN=\"$<TARGET_FILE:stand-in>\"")
    add_dependencies(${target} ${arg_PROGRAMS})
  endif()
  set(discovery PROPERTIES TIMEOUT 300)
  if(arg_SLOW)
    set(discovery TEST_PREFIX slow. PROPERTIES TIMEOUT 1500 LABELS slow)
  endif()
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 300 ${discovery})
endfunction()

file(GLOB solver_suites CONFIGURE_DEPENDS solver/*.cpp)
if(NOT UNIX)
  list(FILTER solver_suites EXCLUDE REGEX "/command_test\\.cpp$")
endif()
add_suites(mirror-tests SOURCES ${solver_suites} LIBRARIES models PROGRAMS mirror stand-in)
if(NOT UNIX)
  return()
endif()

find_package(Threads REQUIRED)
add_executable(stand-in stand_in.cpp)
skip_optimising(stand-in)
target_link_libraries(stand-in PRIVATE models Threads::Threads)

file(GLOB judge_suites CONFIGURE_DEPENDS judge/*.cpp process/*.cpp)
add_suites(mirror-judge-tests SOURCES ${judge_suites}
  LIBRARIES judge models PROGRAMS mirror mirror-judge stand-in)

# One quick suite is compiled again, and takes other cases where SLOW is true.
if(MIRROR_SLOW_TESTS)
  file(GLOB slow_suites CONFIGURE_DEPENDS judge/slow/*.cpp)
  add_suites(mirror-slow-tests SLOW SOURCES ${slow_suites}
    judge/languages_test.cpp
    LIBRARIES judge models held_out PROGRAMS mirror mirror-judge stand-in)
endif()
