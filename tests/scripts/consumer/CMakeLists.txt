cmake_minimum_required(VERSION 3.21)
project(consumer CXX)
include(CTest)  # turns BUILD_TESTING on, which must not bring in Mirror's tests
set(build_type "${CMAKE_BUILD_TYPE}")

include(FetchContent)
FetchContent_Declare(mirror SOURCE_DIR "${MIRROR_SOURCE}")
FetchContent_MakeAvailable(mirror)

add_executable(example example.cpp)
target_link_libraries(example PRIVATE mirror::solver)
set_target_properties(example PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")

get_directory_property(targets DIRECTORY "${mirror_SOURCE_DIR}" BUILDSYSTEM_TARGETS)
get_directory_property(folders DIRECTORY "${mirror_SOURCE_DIR}" SUBDIRECTORIES)
get_target_property(own_flags mirror::solver COMPILE_OPTIONS)
get_target_property(passed_flags mirror::solver INTERFACE_COMPILE_OPTIONS)
if(NOT targets STREQUAL "mirror_solver" OR folders OR own_flags OR passed_flags
   OR NOT "${CMAKE_BUILD_TYPE}" STREQUAL "${build_type}")
  message(FATAL_ERROR "more than the library came in: ${targets} ${folders} ${own_flags}")
endif()
