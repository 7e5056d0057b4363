# A board as people save it, on a real stdin: as a file, and as a pipe. Windows reads stdin in text
# mode, which drops each CR before an LF and ends at Ctrl-Z. On Arm, a char is unsigned.
set(WORK "${CMAKE_CURRENT_BINARY_DIR}/stdin")
include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")

# `pattern` matches STATUS|STDOUT|STDERR. configure_file writes the same bytes on every system.
function(expect name style text pattern)
  set(board "${WORK}/${name}.in")
  file(WRITE "${WORK}/text" "${text}")
  configure_file("${WORK}/text" "${board}" NEWLINE_STYLE ${style})
  set(file COMMAND ${EMULATOR} "${PROGRAM}" INPUT_FILE "${board}")
  set(pipe COMMAND "${CMAKE_COMMAND}" -E cat "${board}" COMMAND ${EMULATOR} "${PROGRAM}")
  foreach(way file pipe)
    execute_process(${${way}} OUTPUT_VARIABLE out ERROR_VARIABLE err RESULT_VARIABLE status)
    if(NOT "${status}|${out}|${err}" MATCHES "${pattern}")
      message(SEND_ERROR "${name}, as a ${way}: status ${status}, stdout: ${out}stderr: ${err}")
    endif()
  endforeach()
endfunction()

set(two "^0\\|2\n\\|$")
file(READ "${fixed_samples}/01-statement.in" sample)
string(ASCII 239 187 191 byte_order_mark)
string(ASCII 194 160 no_break_space)
string(ASCII 191 185 193 166 title_in_cp949)
string(ASCII 26 ctrl_z)
string(REPLACE "\n" "${no_break_space}\n" from_a_page "${sample}")

expect(crlf CRLF "${sample}" "${two}")
expect(marked CRLF "${byte_order_mark}${sample}${ctrl_z}" "${two}")
expect(pasted LF "${title_in_cp949} 1\n${from_a_page}" "${two}")
expect(surplus CRLF "${sample}*****\n" "^1\\|\\|mirror: line 7, column 1: there are more rows")
expect(short CRLF "3\n#..\n#.\n" "^1\\|\\|mirror: line 3, column 3: row 2 has 2 cells")

# Larger than a library's buffer, and longer on disk than text mode delivers.
string(REPEAT "." 148 floor)
string(REPEAT ".${floor}.\n" 148 rows)
expect(large CRLF "150\n#${floor}!\n${rows}.${floor}#\n" "^0\\|1\n\\|$")
