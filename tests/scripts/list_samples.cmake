# ctest reads this each time that it starts, and gets a case for each board in the folder SAMPLES.
include("${CMAKE_CURRENT_LIST_DIR}/common.cmake")

# A name may hold a semicolon or a bracket, which would upset a list, so this one is taken as text.
file(GLOB boards LIST_DIRECTORIES false "${SAMPLES}/*.in")
string(REPLACE ";${SAMPLES}/" "/" boards ";${boards}")
while(boards MATCHES "^/(([^/]*)\\.[^/.]+)(.*)$")
  set(board "${CMAKE_MATCH_1}")
  set(name "${CMAKE_MATCH_2}")
  set(boards "${CMAKE_MATCH_3}")
  printable(name)
  if(NOT name MATCHES "^\\._")  # where macOS keeps a file's attributes
    add_test("sample.${name}" "${CMAKE}" "-DPROGRAM=${PROGRAM}" "-DINPUT=${SAMPLES}/${board}"
      "-DEMULATOR=${EMULATOR}" -P "${CMAKE_CURRENT_LIST_DIR}/sample.cmake")
  endif()
endwhile()
