# The fixed samples are compiled in, so that an installed mirror-judge needs no files.
foreach(name stem IN ZIP_LISTS fixed_samples fixed_stems)
  file(READ "${stem}.in" input_text)
  file(READ "${stem}.out" output_text)
  string(APPEND sample_table "      {\"${name}\", R\"(${input_text})\", R\"(${output_text})\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${stem}.in" "${stem}.out")
endforeach()
configure_file(samples.cpp.in samples.cpp @ONLY)

add_library(support STATIC
  generators.cpp grid.cpp oracles.cpp "${CMAKE_CURRENT_BINARY_DIR}/samples.cpp")
target_link_libraries(support PUBLIC mirror::solver)
