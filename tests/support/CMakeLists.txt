# The samples are compiled in, so that an installed mirror-judge needs no files.
foreach(input IN LISTS sample_inputs)
  cmake_path(GET input STEM name)
  cmake_path(REPLACE_EXTENSION input .out OUTPUT_VARIABLE output)
  file(READ "${input}" input_text)
  file(READ "${output}" output_text)
  string(APPEND sample_table "      {\"${name}\", R\"(${input_text})\", R\"(${output_text})\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${input}" "${output}")
endforeach()
configure_file(samples.cpp.in samples.cpp @ONLY)

add_library(support STATIC
  generators.cpp grid.cpp oracles.cpp "${CMAKE_CURRENT_BINARY_DIR}/samples.cpp")
target_link_libraries(support PUBLIC mirror::solver)
