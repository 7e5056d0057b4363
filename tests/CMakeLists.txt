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

# A target's files are compiled together, since the standard headers take most of the time. So
# names that are private to a file must differ within its namespace. Lint reads these lists.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
endif()

set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # libraries compile side by side

# For targets that would take longer to optimise than to run.
function(skip_optimising)
  foreach(target IN LISTS ARGN)
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
  endforeach()
endfunction()

# The manuals are installed as they stand here, with the sources and the samples that they use.
include(support/fixed_samples.cmake)
foreach(stem IN LISTS fixed_stems)
  install(FILES "${stem}.in" "${stem}.out" DESTINATION "${CMAKE_INSTALL_DOCDIR}/samples")
endforeach()
install(FILES README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}/tests")
install(FILES solutions/textbook.cpp DESTINATION "${CMAKE_INSTALL_DOCDIR}/tests/solutions")

if(BUILD_TESTING)
  add_subdirectory(suites)  # which take longest to compile, so they start first
endif()
add_subdirectory(support)
add_subdirectory(models)

# The lesson's program is tested on every system. It is also the benchmark's baseline.
add_executable(benchmark-baseline EXCLUDE_FROM_ALL solutions/textbook.cpp)

if(UNIX)
  file(GLOB process_sources CONFIGURE_DEPENDS process/*.cpp)
  add_library(process STATIC ${process_sources})
  skip_optimising(process)
  add_subdirectory(benchmark)
  add_subdirectory(catch_rate)
  add_subdirectory(judge)
else()
  message(NOTICE "mirror-judge needs Linux or macOS, so it is not built here. On Windows, build it "
                 "in WSL, or run your solution on the samples with the README's PowerShell loop.")
endif()

if(BUILD_TESTING)
  add_subdirectory(scripts)
endif()
