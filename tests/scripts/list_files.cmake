# Sets `variable` to the paths, relative to `folder`, that match a pattern such as */*.cpp. The
# folder's own name is no pattern, and a * never finds a hidden file, such as an editor's lock.
function(list_files variable folder pattern)
  get_filename_component(folder "${folder}" ABSOLUTE)  # a glob can't go up by ..
  string(REGEX REPLACE "[[*?]" "[\\0]" literal_folder "${folder}")
  string(REGEX REPLACE "(^|/)\\*" "\\1[!.]*" pattern "${pattern}")
  set(glob LIST_DIRECTORIES false RELATIVE "${folder}" "${literal_folder}/${pattern}")
  file(GLOB found ${glob})
  # CMake writes the names that it watches into a script, where these characters would break it.
  if(NOT CMAKE_SCRIPT_MODE_FILE AND NOT "${folder}${found}" MATCHES "[\"\\]|\\$[A-Z]*{")
    file(GLOB found CONFIGURE_DEPENDS ${glob})
  endif()
  set(${variable} "${found}" PARENT_SCOPE)
endfunction()
