# With testing off and no GoogleTest to be had, both programs build, install and package.
include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")

function(check_programs folder)
  check_sample("${folder}/mirror" "${SOURCE}/samples/01-statement.in")
  run("${folder}/mirror-judge" --boards 10 --time-limit 20 -- "${folder}/mirror")
endfunction()

configure(-S "${SOURCE}"
  -DBUILD_TESTING=OFF -DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON -DFETCHCONTENT_FULLY_DISCONNECTED=ON)
file(STRINGS "${WORK}/build/CMakeCache.txt" optimised
  REGEX "^CMAKE_(BUILD_TYPE|CONFIGURATION_TYPES).*=.*Release")
if(NOT optimised)
  message(FATAL_ERROR "the default build is not optimised")
endif()
run("${CMAKE_COMMAND}" --build build --config Release --parallel 2)

run("${CMAKE_COMMAND}" --install build --config Release --prefix installed)
check_programs("${WORK}/installed/bin")

run("${CMAKE_CPACK_COMMAND}" -G TGZ -C Release --config build/CPackConfig.cmake)
file(GLOB archive "${WORK}/mirror-*.tar.gz")
file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${WORK}/unpacked")
file(GLOB folder "${WORK}/unpacked/*/bin")
check_programs("${folder}")
