cmake_minimum_required(VERSION 3.21)
include("${CMAKE_CURRENT_LIST_DIR}/list_files.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/pairs.cmake")

cmake_path(SET fixed_samples NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../fixed_samples")
list_files(fixed_boards "${fixed_samples}" *.in)
if(NOT fixed_boards)
  message(FATAL_ERROR "${fixed_samples} holds no board")
endif()

if(WORK)
  file(REMOVE_RECURSE "${WORK}")
  file(MAKE_DIRECTORY "${WORK}")
endif()

function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${WORK}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(configure)
  run("${CMAKE_COMMAND}" -G "${GENERATOR}" "-DCMAKE_MAKE_PROGRAM=${MAKE_PROGRAM}"
    "-DCMAKE_CXX_COMPILER=${COMPILER}" ${ARGN})
endfunction()

function(check_fixed_samples program)
  foreach(board IN LISTS fixed_boards)
    check_pair("${program}" "${fixed_samples}/${board}" "")
  endforeach()
endfunction()
