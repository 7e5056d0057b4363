include(GoogleTest)

# The suites take far longer to compile than to run, so they are not optimised.
function(add_suites target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "SLOW" "SOURCES;DISCOVERY")
  add_executable(${target} ${arg_SOURCES})
  target_link_libraries(${target} PRIVATE models GTest::gtest_main)
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
  target_compile_definitions(${target} PRIVATE
    SLOW=${arg_SLOW} "SAMPLES_FOLDER=\"${PROJECT_SOURCE_DIR}/samples\"")
  if(UNIX)
    target_sources(${target} PRIVATE
      blow_up_test.cpp checks_test.cpp counterexample_test.cpp language_test.cpp)
    target_link_libraries(${target} PRIVATE judge)
    target_compile_definitions(${target} PRIVATE
      "MIRROR=\"$<TARGET_FILE:mirror>\""
      "JUDGE=\"$<TARGET_FILE:mirror-judge>\""
      "STAND_IN=\"$<TARGET_FILE:stand-in>\"")
    add_dependencies(${target} mirror mirror-judge stand-in)
  endif()
  gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 300 ${arg_DISCOVERY})
endfunction()

add_suites(mirror-tests SLOW false
  SOURCES drawing_test.cpp reader_test.cpp samples_test.cpp search_test.cpp
  DISCOVERY PROPERTIES TIMEOUT 300)

if(UNIX)
  find_package(Threads REQUIRED)
  add_executable(stand-in stand_in.cpp)
  target_link_libraries(stand-in PRIVATE models Threads::Threads)

  target_sources(mirror-tests PRIVATE
    board_files_test.cpp boards_test.cpp building_test.cpp command_test.cpp control_test.cpp
    family_test.cpp group_test.cpp hints_test.cpp investigate_test.cpp java_test.cpp jobs_test.cpp
    judge_test.cpp options_test.cpp report_test.cpp shrink_test.cpp source_test.cpp)
endif()

if(UNIX AND MIRROR_SLOW_TESTS)
  add_suites(mirror-slow-tests SLOW true
    SOURCES dialect_test.cpp held_out_test.cpp strain_test.cpp
    DISCOVERY TEST_PREFIX slow. PROPERTIES TIMEOUT 1500 LABELS slow)
  target_link_libraries(mirror-slow-tests PRIVATE held_out)
endif()
