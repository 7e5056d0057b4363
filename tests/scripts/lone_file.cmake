# main.cpp, alone in a folder, is plain ASCII, compiles without a warning, and passes every sample.
include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")

file(READ "${SOURCE}/src/main.cpp" text)
if(text MATCHES "[^\n -~]" OR text MATCHES "#include (\"|<[^>]*[./])")
  message(FATAL_ERROR "main.cpp must be ASCII, with standard headers only: ${CMAKE_MATCH_0}")
endif()

file(COPY "${SOURCE}/src/main.cpp" DESTINATION "${WORK}")
separate_arguments(FLAGS)
run("${COMPILER}" main.cpp -o mirror ${FLAGS} -Werror)
file(GLOB inputs "${SOURCE}/samples/*.in")
foreach(input IN LISTS inputs)
  check_sample("${WORK}/mirror" "${input}")
endforeach()
