add_library(judge STATIC
  advice.cpp blame.cpp board_files.cpp boards.cpp checks.cpp console.cpp control.cpp files.cpp
  group.cpp hints.cpp investigate.cpp java.cpp jury.cpp languages.cpp options.cpp report.cpp
  run.cpp series.cpp shrink.cpp solution.cpp text.cpp tiles.cpp tricky.cpp verdict.cpp)
target_link_libraries(judge PUBLIC family process)

add_executable(mirror-judge main.cpp)
target_link_libraries(mirror-judge PRIVATE judge)
install(TARGETS mirror-judge)
install(FILES README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}/tests/judge")
