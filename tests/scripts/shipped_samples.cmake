# samples/ is shipped with each of the fixed pairs, byte for byte.
include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")

list_files(names "${fixed_samples}" *.*)
foreach(name IN LISTS names)
  execute_process(RESULT_VARIABLE differs COMMAND "${CMAKE_COMMAND}" -E compare_files
    "${fixed_samples}/${name}" "${SOURCE}/samples/${name}")
  if(differs)
    message(SEND_ERROR "samples/${name} is missing, or differs from tests/fixed_samples/${name}")
  endif()
endforeach()
