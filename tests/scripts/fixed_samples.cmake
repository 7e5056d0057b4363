# PROGRAM on each of the fixed samples.
include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")
check_fixed_samples("${PROGRAM}")
