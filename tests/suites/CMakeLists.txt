add_executable(mirror-tests drawing_test.cpp reader_test.cpp samples_test.cpp search_test.cpp)
target_link_libraries(mirror-tests PRIVATE models GTest::gtest_main)
target_compile_definitions(mirror-tests PRIVATE "SAMPLES_FOLDER=\"${PROJECT_SOURCE_DIR}/samples\"")

if(UNIX)
  add_executable(stand-in stand_in.cpp)
  target_link_libraries(stand-in PRIVATE models)

  target_sources(mirror-tests PRIVATE
    boards_test.cpp command_test.cpp family_test.cpp investigate_test.cpp judge_test.cpp
    options_test.cpp report_test.cpp shrink_test.cpp)
  target_link_libraries(mirror-tests PRIVATE held_out judge)
  target_compile_definitions(mirror-tests PRIVATE
    "MIRROR=\"$<TARGET_FILE:mirror>\""
    "JUDGE=\"$<TARGET_FILE:mirror-judge>\""
    "STAND_IN=\"$<TARGET_FILE:stand-in>\"")
  add_dependencies(mirror-tests mirror mirror-judge stand-in)
endif()

include(GoogleTest)
gtest_discover_tests(mirror-tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
