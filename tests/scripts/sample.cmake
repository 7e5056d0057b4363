# PROGRAM on the user's board INPUT, which may have text after it.
cmake_minimum_required(VERSION 3.21)
include("${CMAKE_CURRENT_LIST_DIR}/pairs.cmake")
check_pair("${PROGRAM}" "${INPUT}" "(mirror: warning: [^\n]*\n)?")
