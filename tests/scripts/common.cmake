if(WORK)
  file(REMOVE_RECURSE "${WORK}")
  file(MAKE_DIRECTORY "${WORK}")
endif()

# Puts ? for each control character in the variable.
function(printable variable)
  string(ASCII 1 45 31 127 controls)  # a range, and one more
  string(REGEX REPLACE "[${controls}]" "?" text "${${variable}}")
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${WORK}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(configure)
  run("${CMAKE_COMMAND}" -B build -G "${GENERATOR}" "-DCMAKE_MAKE_PROGRAM=${MAKE_PROGRAM}"
    "-DCMAKE_CXX_COMPILER=${COMPILER}" ${ARGN})
endfunction()

# Gives STEM.in to the program, and expects the answer in STEM.out, and exit status 0. Stderr may
# hold only mirror's warning of text after the board. EMULATOR runs a program that was built for
# another system.
function(check_sample program stem)
  cmake_path(GET stem FILENAME name)
  printable(name)
  if(NOT EXISTS "${stem}.out")
    message(FATAL_ERROR " ${name}.out is missing. Put the answer to ${name}.in in it.")
  endif()
  file(STRINGS "${stem}.out" expected)  # however it was saved, and with no control characters
  string(REPLACE ";" " " expected "${expected}")
  string(STRIP "${expected}" expected)
  execute_process(COMMAND ${EMULATOR} "${program}" INPUT_FILE "${stem}.in"
    OUTPUT_VARIABLE out ERROR_VARIABLE err RESULT_VARIABLE status)
  if(NOT "${status}|${err}" MATCHES "^0\\|(mirror: warning: [^\n]*\n)?$")
    message(FATAL_ERROR " ${name}.in: exit status ${status}\n ${err}")
  endif()
  if(NOT out STREQUAL "${expected}\n")
    string(STRIP "${out}" out)
    message(FATAL_ERROR " ${name}.in: expected \"${expected}\", got \"${out}\"")
  endif()
endfunction()

function(check_fixed_samples program)
  include("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../support/fixed_samples.cmake")
  foreach(stem IN LISTS fixed_stems)
    check_sample("${program}" "${stem}")
  endforeach()
endfunction()
