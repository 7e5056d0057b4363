# Both programs and their manuals install and package. They come from the folder BUILD if that is
# given, and otherwise from the README's build of the judge, with no GoogleTest to be had.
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
  check_sample("${prefix}/bin/mirror" "${prefix}/share/doc/mirror/samples/01-statement")
  run("${prefix}/bin/mirror-judge" --boards 10 --time-limit 20 -- "${prefix}/bin/mirror")
  foreach(manual README.md src/README.md src/CHANGELOG.md tests/README.md tests/judge/README.md)
    run("${CMAKE_COMMAND}" -E compare_files
      "${SOURCE}/${manual}" "${prefix}/share/doc/mirror/${manual}")
    check_links("${prefix}/share/doc/mirror/${manual}")
  endforeach()
endfunction()

if(NOT BUILD)
  set(BUILD "${WORK}/build")
  set(CONFIG Release)
  configure(-S "${SOURCE}"
    -DBUILD_TESTING=OFF -DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON -DFETCHCONTENT_FULLY_DISCONNECTED=ON)
  file(STRINGS "${BUILD}/CMakeCache.txt" optimised
    REGEX "^CMAKE_(BUILD_TYPE|CONFIGURATION_TYPES).*=.*Release")
  if(NOT optimised)
    message(FATAL_ERROR "the default build is not optimised")
  endif()
  file(READ "${SOURCE}/README.md" readme)
  string(REGEX MATCHALL "--build build-judge[^`\n]*" commands "${readme}")
  list(REMOVE_DUPLICATES commands)  # in both languages
  if(NOT commands MATCHES "^--build build-judge([^;]*)$")
    message(FATAL_ERROR "the README must build the judge in one way: ${commands}")
  endif()
  separate_arguments(as_printed UNIX_COMMAND "${CMAKE_MATCH_1}")
  run("${CMAKE_COMMAND}" --build "${BUILD}" --config Release ${as_printed})
endif()

run("${CMAKE_COMMAND}" --install "${BUILD}" --config "${CONFIG}" --prefix "${WORK}/installed")
check_installed("${WORK}/installed")

run("${CMAKE_CPACK_COMMAND}" -G TGZ -C "${CONFIG}" --config "${BUILD}/CPackConfig.cmake")
file(GLOB archive "${WORK}/mirror-*.tar.gz")
file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${WORK}/unpacked")
file(GLOB prefix "${WORK}/unpacked/*")
check_installed("${prefix}")
