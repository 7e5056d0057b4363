if(WORK)
  file(REMOVE_RECURSE "${WORK}")
  file(MAKE_DIRECTORY "${WORK}")
endif()

function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${WORK}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(configure)
  run("${CMAKE_COMMAND}" -B build -G "${GENERATOR}" "-DCMAKE_MAKE_PROGRAM=${MAKE_PROGRAM}"
    "-DCMAKE_CXX_COMPILER=${COMPILER}" ${ARGN})
endfunction()

# Pipes NAME.in into the program, and expects NAME.out, a silent stderr and exit status 0. EMULATOR
# runs a program that was built for another system.
function(check_sample program input)
  cmake_path(REPLACE_EXTENSION input .out OUTPUT_VARIABLE answer_file)
  file(READ "${answer_file}" expected)
  execute_process(COMMAND "${CMAKE_COMMAND}" -E cat "${input}" COMMAND ${EMULATOR} "${program}"
    OUTPUT_VARIABLE out ERROR_VARIABLE err RESULT_VARIABLE status)
  if(NOT "${status}|${out}|${err}" STREQUAL "0|${expected}|")
    message(FATAL_ERROR "${input}: expected ${expected}status ${status}, stdout: ${out}stderr: ${err}")
  endif()
endfunction()
