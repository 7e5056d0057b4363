include(scripts/list_files.cmake)

# For targets that would take longer to optimise than to run.
function(skip_optimising)
  foreach(target IN LISTS ARGN)
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
  endforeach()
endfunction()

# A target that runs a command. Older CMakes refuse one in a folder such as C#.
function(add_measurement target)
  if(NOT CMAKE_CURRENT_BINARY_DIR MATCHES "[#<>]")
    add_custom_target(${target} COMMAND ${ARGN} USES_TERMINAL VERBATIM)
  endif()
endfunction()

# FindThreads can't make its trials in a folder such as ${x}, so there it is told the answer.
if(UNIX AND CMAKE_CURRENT_BINARY_DIR MATCHES "[$]{")
  set(CMAKE_HAVE_LIBC_PTHREAD ON)
  add_link_options(-pthread)
endif()

# Before the warning flags, which are for our own code alone.
if(BUILD_TESTING)
  include(googletest.cmake)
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

# The manuals are installed as they stand here, with the sources and the samples that they use.
list_files(fixed_pairs "${CMAKE_CURRENT_SOURCE_DIR}" fixed_samples/*.*)
install(FILES ${fixed_pairs} DESTINATION "${CMAKE_INSTALL_DOCDIR}/samples")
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
  list_files(process_sources "${CMAKE_CURRENT_SOURCE_DIR}" process/*.cpp)
  add_library(process STATIC ${process_sources})
  skip_optimising(process)
  add_subdirectory(benchmark)
  add_subdirectory(catch_rate)
  add_subdirectory(judge)
else()
  message(NOTICE "mirror-judge needs Linux or macOS, so it is not built here. On Windows, build it "
                 "in WSL, or use the PowerShell loop in tests/judge/README.md.")
endif()

if(BUILD_TESTING)
  add_subdirectory(scripts)
endif()
