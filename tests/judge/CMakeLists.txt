add_library(judge STATIC
  boards.cpp inputs.cpp investigate.cpp jury.cpp languages.cpp options.cpp progress.cpp report.cpp
  shrink.cpp text.cpp tiles.cpp tricky.cpp verdict.cpp)
target_link_libraries(judge PUBLIC family process)

add_executable(mirror-judge main.cpp)
target_link_libraries(mirror-judge PRIVATE judge)
install(TARGETS mirror-judge)
install(FILES README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}/tests/judge")
