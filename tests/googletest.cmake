# Makes the target `googletest`, which has a main(), and says where it came from.
set(MIRROR_GOOGLETEST_SOURCES "" CACHE PATH "Sources of GoogleTest, to build in place of any other")
set(googletest_sources "${MIRROR_GOOGLETEST_SOURCES}")

if(NOT googletest_sources)
  # Not beside the programs on PATH: that of a conda environment needs conda's own C++ library.
  find_package(GTest CONFIG QUIET NO_SYSTEM_ENVIRONMENT_PATH)
  if(GTest_FOUND)
    message(STATUS "Using GoogleTest ${GTest_VERSION} from ${GTest_DIR}")
    add_library(googletest ALIAS GTest::gtest_main)
    return()
  endif()

  # FetchContent and GoogleTest's own project fail in some folders, such as C#.
  set(version 1.15.2)
  set(googletest_sources "${CMAKE_CURRENT_BINARY_DIR}/googletest-${version}")
  if(NOT EXISTS "${googletest_sources}/is-unpacked")
    message(STATUS "Downloading GoogleTest ${version}, as none is installed")
    file(DOWNLOAD "https://github.com/google/googletest/archive/refs/tags/v${version}.tar.gz"
      "${googletest_sources}.tar.gz" INACTIVITY_TIMEOUT 60 STATUS status)
    file(SHA256 "${googletest_sources}.tar.gz" hash)
    if(NOT hash STREQUAL "7b42b4d6ed48810c5362c265a17faebe90dc2373c885e5216439d37927f02926")
      message(FATAL_ERROR "GoogleTest didn't arrive whole (${status}). Try again, or install it.")
    endif()
    file(ARCHIVE_EXTRACT INPUT "${googletest_sources}.tar.gz" DESTINATION "${CMAKE_CURRENT_BINARY_DIR}")
    file(TOUCH "${googletest_sources}/is-unpacked")
  endif()
endif()

message(STATUS "Using GoogleTest from the sources in ${googletest_sources}")
find_package(Threads REQUIRED)
add_library(googletest STATIC
  "${googletest_sources}/googletest/src/gtest-all.cc"
  "${googletest_sources}/googletest/src/gtest_main.cc")
target_include_directories(googletest SYSTEM
  PUBLIC "${googletest_sources}/googletest/include"
  PRIVATE "${googletest_sources}/googletest")
target_link_libraries(googletest PUBLIC Threads::Threads)
skip_optimising(googletest)
