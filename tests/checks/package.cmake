# With testing off and no GoogleTest to be had, the program builds, installs and packages.
include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")
set(sample "${SOURCE}/samples/01-statement.in")

run("${CMAKE_COMMAND}" -S "${SOURCE}" -B build "-DCMAKE_CXX_COMPILER=${COMPILER}"
  -DBUILD_TESTING=OFF -DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON -DFETCHCONTENT_FULLY_DISCONNECTED=ON)
file(STRINGS "${WORK}/build/CMakeCache.txt" optimised REGEX "^CMAKE_BUILD_TYPE.*=Release")
if(NOT optimised)
  message(FATAL_ERROR "the default build is not optimised")
endif()
run("${CMAKE_COMMAND}" --build build --parallel 2)

run("${CMAKE_COMMAND}" --install build --prefix installed)
check_sample("${WORK}/installed/bin/mirror" "${sample}")

run("${CMAKE_CPACK_COMMAND}" -G TGZ --config build/CPackConfig.cmake)
file(GLOB archive "${WORK}/mirror-*.tar.gz")
file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION "${WORK}/unpacked")
file(GLOB program "${WORK}/unpacked/*/bin/mirror")
check_sample("${program}" "${sample}")
