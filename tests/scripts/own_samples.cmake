# In a copy of the tree, each board that a user adds to samples/ is one ctest case, and nothing more.
include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")

foreach(part CMakeLists.txt README.md samples src tests)
  file(COPY "${SOURCE}/${part}" DESTINATION "${WORK}")
endforeach()

function(add_board name board)
  file(WRITE "${WORK}/samples/${name}.in" "${board}")
  if(ARGC GREATER 2)
    file(WRITE "${WORK}/samples/${name}.out" "${ARGV2}")
  endif()
endfunction()

# Runs the tests whose names match `tests`. Each further argument is a pattern for what is printed.
function(expect tests)
  execute_process(COMMAND "${CMAKE_CTEST_COMMAND}" --test-dir build -C Release -j 2 -R "${tests}"
    --output-on-failure WORKING_DIRECTORY "${WORK}" OUTPUT_VARIABLE out ERROR_VARIABLE out)
  foreach(pattern IN LISTS ARGN)
    if(NOT out MATCHES "${pattern}")
      message(SEND_ERROR "ctest didn't print '${pattern}':\n${out}")
    endif()
  endforeach()
endfunction()

set(one_turn "2\n#!\n.#\n")
string(REPEAT "." 58 floor)
string(REPEAT ".${floor}.\n" 58 rows)
string(ASCII 239 187 191 byte_order_mark)
string(ASCII 27 escape)
add_board(my-board "${one_turn}" "1\n")
add_board(no-route "2\r\n#*\r\n*#\r\n" "-1\r\n")
add_board(00.big "60\n#${floor}!\n${rows}.${floor}#\n" "1\n")
add_board("내 반례" "2151. 거울 설치\n${one_turn}" "${byte_order_mark}1 \r\n\r\n")
add_board(55-like-ours "2\n#!\n.#" "1")
add_board(01-answer-below "${one_turn}\n1\n" "1\n")
add_board("a;b [c \"d\" \${e} $<f> #g" "${one_turn}" "1\n")
add_board(._my-board "attributes, and no board")
add_board(utf-16 "${one_turn}")
execute_process(COMMAND printf [[\377\3761\000\r\000\n\000]]
  OUTPUT_FILE "${WORK}/samples/utf-16.out")
file(WRITE "${WORK}/samples/notes.txt" "no board")

configure("-DGTest_DIR=${GTEST_PACKAGE}" "-DFETCHCONTENT_SOURCE_DIR_GOOGLETEST=${GTEST_SOURCES}")
run("${CMAKE_COMMAND}" --build build --config Release -t mirror)
expect(^sample " 0 tests failed out of 62\n" "sample.00.big " "sample.내 반례 ")

add_board(alone "${one_turn}")
add_board("wrong${escape}" "${one_turn}" "7${escape}\n")
add_board(broken "2\n#!\n" "1\n")
run("${CMAKE_COMMAND}" --build build --config Release --parallel 2)
expect(. " 3 tests failed out of " "alone.out is missing" "wrong\\?.in: expected \"7\", got \"1\""
  "broken.in: exit status 1\n *mirror: line 3" "^[^${escape}]*$")

file(GLOB judge "${WORK}/build/mirror-judge" "${WORK}/build/Release/mirror-judge")
run("${judge}" --boards 5 --export with-own)
run("${JUDGE}" --boards 5 --export without)
run(diff -r with-own without)
