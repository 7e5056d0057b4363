# Another project uses mirror::solver through FetchContent, with its manual's example as its code.
include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")

file(READ "${SOURCE}/src/README.md" readme)
if(NOT readme MATCHES "```cpp\n(#include[^`]*)```")
  message(FATAL_ERROR "src/README.md has no C++ example")
endif()
file(WRITE "${WORK}/example.cpp" "${CMAKE_MATCH_1}")
file(COPY "${CMAKE_CURRENT_LIST_DIR}/consumer/CMakeLists.txt" DESTINATION "${WORK}")
configure("-DMIRROR_SOURCE=${SOURCE}")
run("${CMAKE_COMMAND}" --build build)

execute_process(COMMAND "${WORK}/build/example" INPUT_FILE "${SOURCE}/samples/01-statement.in"
  OUTPUT_VARIABLE out COMMAND_ERROR_IS_FATAL ANY)
if(NOT out MATCHES "^2\n.* 3 \\* /---/ \\*\n")
  message(FATAL_ERROR "the example printed: ${out}")
endif()
