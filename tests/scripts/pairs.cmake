# A pair is a board, NAME.in, and its answer, NAME.out.

# Puts ? for each control character in the variable.
function(printable variable)
  string(ASCII 1 45 31 127 controls)  # a range, and one more
  string(REGEX REPLACE "[${controls}]" "?" text "${${variable}}")
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# The number in a file, with any of mirror's blanks around it. Empty if the file holds anything
# else. It is read as bytes, since file(STRINGS) drops what isn't ASCII, such as a typeset minus.
function(read_answer variable path)
  file(READ "${path}" hex HEX)
  if(hex MATCHES "^fffe")
    string(REGEX REPLACE "(..)(..)" "\\2\\1" hex "${hex}")
  endif()
  if(hex MATCHES "^feff")  # UTF-16
    set(high_byte "00")
    set(blank "0009|000a|000d|001a|0020|00a0|200b|3000|feff")
  else()
    set(high_byte "")
    set(blank "09|0a|0d|1a|20|c2a0|e2808b|e38080|efbbbf")
  endif()
  set(answer "")
  if(hex MATCHES "^(${blank})*((${high_byte}2d)?(${high_byte}3[0-9])+)(${blank})*$")
    string(REGEX REPLACE "${high_byte}.(.)" "\\1" answer "${CMAKE_MATCH_2}")  # 37 is 7, and 2d is -
    string(REPLACE "d" "-" answer "${answer}")
  endif()
  set(${variable} "${answer}" PARENT_SCOPE)
endfunction()

# Pipes the board into the program, and expects the answer and exit status 0. All of its stderr must
# match `allowed`. EMULATOR runs a program that was built for another system.
function(check_pair program board allowed)
  cmake_path(REPLACE_EXTENSION board LAST_ONLY .out OUTPUT_VARIABLE answer_file)
  cmake_path(GET board STEM LAST_ONLY name)
  printable(name)
  if(NOT EXISTS "${answer_file}")
    message(FATAL_ERROR " ${name}.out is missing. Put the answer to ${name}.in in it.")
  endif()
  execute_process(COMMAND "${CMAKE_COMMAND}" -E cat "${board}" COMMAND ${EMULATOR} "${program}"
    OUTPUT_VARIABLE out ERROR_VARIABLE err RESULT_VARIABLE status)
  if(NOT "${status}|${err}" MATCHES "^0\\|${allowed}$")
    message(FATAL_ERROR " ${name}.in: exit status ${status}\n ${err}")
  endif()
  read_answer(expected "${answer_file}")
  string(STRIP "${out}" got)
  if(expected STREQUAL "")
    message(FATAL_ERROR " ${name}.out must hold one number alone, typed with the keys 0 to 9 and -."
                        " The program prints \"${got}\".")
  elseif(NOT out STREQUAL "${expected}\n")
    message(FATAL_ERROR " ${name}.in: expected \"${expected}\", got \"${got}\"")
  endif()
endfunction()
