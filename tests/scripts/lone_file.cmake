# main.cpp, alone in a folder, is plain ASCII, compiles without a warning, and passes every sample.
include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")

file(READ "${SOURCE}/src/main.cpp" text)
if(text MATCHES "[^\n -~]" OR text MATCHES "#include (\"|<[^>]*[./])")
  message(FATAL_ERROR "main.cpp must be ASCII, with standard headers only: ${CMAKE_MATCH_0}")
endif()

file(COPY "${SOURCE}/src/main.cpp" DESTINATION "${WORK}")
separate_arguments(FLAGS)
run("${COMPILER}" main.cpp -o mirror ${FLAGS} -Werror)
check_fixed_samples("${WORK}/mirror")

# A surplus row is seen on stdin and in a FILE, even where the board ends with a library's buffer.
foreach(size 4096 8191 8192)
  math(EXPR blanks "${size} - 8")
  string(REPEAT " " ${blanks} padding)
  file(WRITE "${WORK}/surplus.in" "${padding}2\n#!\n#!\n.#\n")
  foreach(argument - "${WORK}/surplus.in")
    execute_process(COMMAND "${WORK}/mirror" "${argument}" INPUT_FILE "${WORK}/surplus.in"
      OUTPUT_VARIABLE out ERROR_VARIABLE err RESULT_VARIABLE status)
    if(NOT "${status}|${out}|${err}" MATCHES "^1\\|\\|mirror: line 4, .* more rows than N")
      message(FATAL_ERROR "${argument}, ending at ${size}: status ${status}, ${out}${err}")
    endif()
  endforeach()
endforeach()
