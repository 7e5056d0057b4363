# Both programs and their manuals install and package, from the folder BUILD.
include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")

function(check_links manual)
  file(READ "${manual}" text)
  string(REPLACE "](" "<link>" text "${text}")  # a bracket would upset the list
  string(REGEX MATCHALL "<link>[^:#)]+[#)]" links "${text}")
  cmake_path(GET manual PARENT_PATH folder)
  foreach(link IN LISTS links)
    string(REGEX REPLACE "<link>|[#)]" "" target "${link}")
    if(NOT EXISTS "${folder}/${target}")
      message(FATAL_ERROR "${manual} has a dead link to ${target}")
    endif()
  endforeach()
endfunction()

function(check_installed prefix)
  check_pair("${prefix}/bin/mirror" "${prefix}/share/doc/mirror/samples/01-statement.in" "")
  run("${prefix}/bin/mirror-judge" --boards 10 --time-limit 20 -- "${prefix}/bin/mirror")
  foreach(manual README.md src/README.md src/CHANGELOG.md tests/README.md tests/judge/README.md)
    run("${CMAKE_COMMAND}" -E compare_files
      "${SOURCE}/${manual}" "${prefix}/share/doc/mirror/${manual}")
    check_links("${prefix}/share/doc/mirror/${manual}")
  endforeach()
endfunction()

run("${CMAKE_COMMAND}" --install "${BUILD}" --config "${CONFIG}" --prefix "${WORK}/installed")
check_installed("${WORK}/installed")

run("${CMAKE_CPACK_COMMAND}" -G TGZ -C "${CONFIG}" --config "${BUILD}/CPackConfig.cmake")
list_files(archive "${WORK}" mirror-*.tar.gz)
file(ARCHIVE_EXTRACT INPUT "${WORK}/${archive}" DESTINATION "${WORK}")
string(REPLACE .tar.gz "" unpacked "${archive}")
check_installed("${WORK}/${unpacked}")
