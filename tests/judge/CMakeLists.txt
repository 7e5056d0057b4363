list_files(sources "${CMAKE_CURRENT_SOURCE_DIR}" */*.cpp)
list(REMOVE_ITEM sources cli/main.cpp)
add_library(judge STATIC ${sources})
target_link_libraries(judge PUBLIC family process)

add_executable(mirror-judge cli/main.cpp)
target_link_libraries(mirror-judge PRIVATE judge)
target_compile_definitions(mirror-judge PRIVATE "MIRROR_VERSION=\"${PROJECT_VERSION}\"")
skip_optimising(judge mirror-judge)  # their time goes to the solution, and to `family`
install(TARGETS mirror-judge)
install(FILES README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}/tests/judge")
