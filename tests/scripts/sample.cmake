# PROGRAM on the board INPUT or, if there is none, on all the fixed samples.
include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")
if("${INPUT}" MATCHES "^(.+)\\...$")
  check_sample("${PROGRAM}" "${CMAKE_MATCH_1}")
else()
  check_fixed_samples("${PROGRAM}")
endif()
