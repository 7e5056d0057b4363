# Checks of the ways in which people build the project. Each is a script, run in an empty folder.
function(add_check name script)
  add_test(NAME ${name}
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}"
            "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/${name}" ${ARGN}
            -P "${CMAKE_CURRENT_SOURCE_DIR}/${script}.cmake")
endfunction()

add_check(build.embedded embedded "-DCOMPILER=${CMAKE_CXX_COMPILER}")
if(UNIX)
  add_check(build.package package "-DCOMPILER=${CMAKE_CXX_COMPILER}")
endif()

foreach(compiler g++ clang++)
  find_program(MIRROR_${compiler} ${compiler})
  if(MIRROR_${compiler})
    foreach(standard 17 20)
      add_check(lone-file.${compiler}.c++${standard} lone_file "-DCOMPILER=${MIRROR_${compiler}}"
        "-DFLAGS=-std=c++${standard} -O2 -Wall -Wextra -Wconversion -Wpedantic")
    endforeach()
  endif()
endforeach()

# The judge links statically, which takes libraries that some systems lack.
if(MIRROR_g++)
  execute_process(COMMAND "${MIRROR_g++}" -print-file-name=libc.a OUTPUT_VARIABLE static_c)
  execute_process(COMMAND "${MIRROR_g++}" -print-file-name=libstdc++.a OUTPUT_VARIABLE static_cxx)
  if(IS_ABSOLUTE "${static_c}" AND IS_ABSOLUTE "${static_cxx}")
    add_check(lone-file.judge lone_file "-DCOMPILER=${MIRROR_g++}"
      "-DFLAGS=-O2 -Wall -lm -static -std=gnu++17 -DONLINE_JUDGE -DBOJ")
  endif()
endif()
