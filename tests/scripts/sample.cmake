include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")
foreach(input IN LISTS INPUTS)
  check_sample("${PROGRAM}" "${input}")
endforeach()
