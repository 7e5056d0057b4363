# The fixed samples are compiled in, so that an installed mirror-judge needs no files.
list_files(boards "${CMAKE_CURRENT_SOURCE_DIR}/../fixed_samples" *.in)
foreach(board IN LISTS boards)
  cmake_path(GET board STEM name)
  set(stem "../fixed_samples/${name}")
  file(READ "${stem}.in" input_text)
  file(READ "${stem}.out" output_text)
  string(APPEND sample_table "      {\"${name}\", R\"(${input_text})\", R\"(${output_text})\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${stem}.in" "${stem}.out")
endforeach()
configure_file(samples.cpp.in samples.cpp @ONLY)

add_library(support STATIC generators.cpp grid.cpp oracles.cpp samples.cpp)
target_link_libraries(support PUBLIC mirror::solver)
