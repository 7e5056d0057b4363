include("${CMAKE_CURRENT_LIST_DIR}/../support/fixed_samples.cmake")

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

# Pipes STEM.in into the program, and expects the answer in STEM.out, a silent stderr and exit
# status 0. A user's own board may get mirror's warning of text after it. EMULATOR runs a program
# that was built for another system.
function(check_sample program stem)
  cmake_path(GET stem FILENAME name)
  printable(name)
  if(NOT EXISTS "${stem}.out")
    message(FATAL_ERROR " ${name}.out is missing. Put the answer to ${name}.in in it.")
  endif()
  file(STRINGS "${stem}.out" expected)  # however it was saved, and with no control characters
  string(REPLACE ";" " " expected "${expected}")
  string(STRIP "${expected}" expected)
  execute_process(COMMAND "${CMAKE_COMMAND}" -E cat "${stem}.in" COMMAND ${EMULATOR} "${program}"
    OUTPUT_VARIABLE out ERROR_VARIABLE err RESULT_VARIABLE status)
  list(FIND fixed_samples "${name}" place)
  if(place EQUAL -1)
    string(REGEX REPLACE "^mirror: warning: [^\n]*\n$" "" err "${err}")
  endif()
  if(NOT "${status}|${err}" STREQUAL "0|")
    message(FATAL_ERROR " ${name}.in: exit status ${status}\n ${err}")
  endif()
  if(NOT out STREQUAL "${expected}\n")
    string(STRIP "${out}" out)
    message(FATAL_ERROR " ${name}.in: expected \"${expected}\", got \"${out}\"")
  endif()
endfunction()

function(check_fixed_samples program)
  foreach(stem IN LISTS fixed_stems)
    check_sample("${program}" "${stem}")
  endforeach()
endfunction()
