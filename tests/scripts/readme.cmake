# The README's commands, as printed, in a copy of the tree. Its folder has an awkward name, and its
# user has changed samples/ in every way.
file(REMOVE_RECURSE "${WORK}")
set(plain_folder "${WORK}/plain")
set(WORK "${WORK}/[BOJ] C# 백준 (2024)/O'Neil a=b $5 {x,y} *?%&!`^+~@<>/mirror")
include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")

foreach(part CMakeLists.txt README.md src tests)
  file(COPY "${SOURCE}/${part}" DESTINATION "${WORK}")
endforeach()
file(COPY "${fixed_samples}/" DESTINATION "${WORK}/samples")
file(COPY_FILE "${SOURCE}/tests/solutions/textbook.cpp" "${WORK}/mine.cpp")
foreach(lock samples/.\#x.in tests/fixed_samples/.\#x.in tests/judge/cli/.\#x.cpp
             tests/process/.\#x.cpp tests/suites/judge/.\#x.cpp tests/suites/solver/.\#x.cpp)
  file(CREATE_LINK nowhere "${WORK}/${lock}" SYMBOLIC)
endforeach()

file(MAKE_DIRECTORY "${WORK}/tmp")
set(ENV{TMPDIR} "${WORK}/tmp")
cmake_path(GET CMAKE_COMMAND PARENT_PATH cmakes_folder)
set(ENV{PATH} "${cmakes_folder}:$ENV{PATH}")
unset(ENV{CTEST_OUTPUT_ON_FAILURE})

# The one command of the README, in either language, that holds `part`.
function(find_command variable part)
  file(READ "${WORK}/README.md" readme)
  string(REGEX MATCHALL "[^`\n]*${part}[^`\n]*" found "${readme}")
  list(TRANSFORM found REPLACE " +# .*" "")
  list(TRANSFORM found STRIP)
  list(REMOVE_DUPLICATES found)
  list(LENGTH found count)
  if(NOT count EQUAL 1)
    message(FATAL_ERROR "the README must have one command with '${part}': ${found}")
  endif()
  set(${variable} "${found}" PARENT_SCOPE)
endfunction()

find_command(pipe_a_board "\\./mirror --explain")
find_command(run_the_samples "-R \"\\^sample\"")
find_command(run_all_tests "ctest --test-dir build -C Release -j")
find_command(build_the_judge "--build build-judge")
find_command(judge_a_file "build-judge/mirror-judge --save")

# `outcome` is PASSES or FAILS. Each further argument is a pattern for what is printed.
function(expect outcome command)
  execute_process(COMMAND sh -c "${command}" WORKING_DIRECTORY "${WORK}"
    OUTPUT_VARIABLE out ERROR_VARIABLE out RESULT_VARIABLE status)
  if(NOT "${outcome} ${status}" MATCHES "^(PASSES 0|FAILS [1-9].*)$")
    message(FATAL_ERROR "${command}\nended with ${status}:\n${out}")
  endif()
  foreach(pattern IN LISTS ARGN)
    if(NOT out MATCHES "${pattern}")
      message(SEND_ERROR "${command}\ndidn't print '${pattern}':\n${out}")
    endif()
  endforeach()
endfunction()

function(add_pair name board answer)
  file(WRITE "${WORK}/samples/${name}.in" "${board}")
  execute_process(COMMAND printf -- "${answer}" OUTPUT_FILE "${WORK}/samples/${name}.out")
endfunction()

# ---- Right pairs, beside and in place of the shipped ones ----------------------------------------

set(one_turn "2\n#!\n.#\n")
set(no_route "2\r\n#*\r\n*#\r\n")
string(REPEAT "." 58 floor)
string(REPEAT ".${floor}.\n" 58 rows)
add_pair(01-statement "2151. 거울 설치\n${no_route}" [[-1\r\n]])
file(REMOVE "${WORK}/samples/02-adjacent-doors.in" "${WORK}/samples/02-adjacent-doors.out")
file(RENAME "${WORK}/samples/08-walls-stop-light.in" "${WORK}/samples/walls.in")
file(RENAME "${WORK}/samples/08-walls-stop-light.out" "${WORK}/samples/walls.out")
add_pair(00.big "60\n#${floor}!\n${rows}.${floor}#\n" 1)
add_pair("[내 반례]" "${one_turn}" [[\357\273\2771\302\240 \r\n\r\n]])
add_pair(answer-below "${one_turn}\n1\n" [[1\n]])
add_pair(utf-16 "${no_route}" [[\377\376-\0001\000\r\000\n\000]])
add_pair(utf-16-be "${one_turn}" [[\376\377\0001\060\000]])
file(WRITE "${WORK}/samples/._walls.in" "attributes, and no board")
file(WRITE "${WORK}/samples/notes.txt" "no board")

set(googletest "-DMIRROR_GOOGLETEST_SOURCES=${GTEST_SOURCES}")
if(NOT GTEST_PACKAGE MATCHES "^/usr/")  # or it must be found unaided
  list(APPEND googletest "-DGTest_DIR=${GTEST_PACKAGE}")
endif()

# One that stands beside a folder on PATH, as in a conda environment, is not to be taken.
file(WRITE "${plain_folder}-conda/lib/cmake/GTest/GTestConfig.cmake" "message(FATAL_ERROR conda)")
set(ENV{PATH} "${plain_folder}-conda/bin:$ENV{PATH}")

configure(-B build ${googletest})
expect(PASSES "${run_the_samples}" "Using GoogleTest" "sample.01-statement " "sample.walls "
  "sample.00.big " "sample..내 반례. " "sample.54-overwritten-cost-c ")
expect(PASSES "${run_all_tests}" "Judge.AcceptsMirror \\.+ +Passed" "textbook \\.+ +Passed")

# ---- A build alone finds a new pair, with a multi-config generator if there is one ---------------

# Through a link, since no project's Makefile can run CMake again in a folder such as C#.
file(CREATE_LINK "${WORK}" "${plain_folder}" SYMBOLIC)
find_program(ninja ninja)
if(ninja)
  set(GENERATOR "Ninja Multi-Config")
  set(MAKE_PROGRAM "${ninja}")
endif()
configure(-S "${plain_folder}" -B "${plain_folder}-build" ${googletest})
file(WRITE "${WORK}/samples/alone.in" "${one_turn}")
set(ENV{BUILD} "${plain_folder}-build")
expect(FAILS [[cmake --build "$BUILD" --config Release -t mirror &&
  ctest --test-dir "$BUILD" -C release -R ^sample.alone --output-on-failure]] "alone.out is missing")
if(ninja)
  expect(FAILS [[ctest --test-dir "$BUILD" -R ^sample.walls]] "Missing \"-C <config>\"")
endif()

# ---- A folder named like a variable, which CMake can't take beside #, or in version 3.21 ---------

if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.25)
  set(like_a_variable "${plain_folder}-\${x}")
  file(CREATE_LINK "${WORK}" "${like_a_variable}" SYMBOLIC)
  configure(-S "${like_a_variable}" -B "${like_a_variable}-build" ${googletest})
endif()

# ---- Wrong pairs, each with its cause ------------------------------------------------------------

string(ASCII 27 escape)
add_pair("wrong${escape}" "${one_turn}" 7)
add_pair("wrong?" "${one_turn}" 8)
add_pair(broken "2\n#!\n" 1)
add_pair(minus "${one_turn}" [[\342\210\2221]])
add_pair(minus-utf-16 "${one_turn}" [[\377\376\022\0421\000]])
add_pair(escape "${one_turn}" [[1\033]])
add_pair("a;b [c \"d\" \${e} $<f> #g" "${one_turn}" 9)
foreach(time first second)  # which reads the scripts that the first wrote
  expect(FAILS "${run_the_samples}" " 8 tests failed" "^[^${escape}]*$"
    "wrong\\?.in: expected \"7\", got \"1\"" "wrong\\?.in: expected \"8\", got \"1\""
    "#g.in: expected \"9\", got \"1\"" "broken.in: exit status 1\n *mirror: line 3"
    "minus.out must hold one number" "minus-utf-16.out must hold" "escape.out must hold")
endforeach()

# ---- No samples at all ---------------------------------------------------------------------------

file(REMOVE_RECURSE "${WORK}/samples")
expect(FAILS "${run_the_samples}" "No tests were found")
expect(PASSES "${pipe_a_board}" "^1\n")
expect(PASSES "${build_the_judge}")
expect(PASSES "${judge_a_file}" "all 300 boards passed")

file(READ "${WORK}/build-judge/CMakeCache.txt" cache)
if(cache MATCHES "GOOGLETEST" OR
   NOT cache MATCHES "CMAKE_(BUILD_TYPE|CONFIGURATION_TYPES)[^\n]*Release")
  message(FATAL_ERROR "the judge's build must be optimised, and must need no GoogleTest")
endif()
run("${CMAKE_COMMAND}" "-DSOURCE=${WORK}" "-DBUILD=${WORK}/build-judge" -DCONFIG=Release
  "-DWORK=${plain_folder}-package" -P "${CMAKE_CURRENT_LIST_DIR}/package.cmake")
