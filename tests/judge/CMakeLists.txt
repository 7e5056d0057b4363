add_library(judge STATIC boards.cpp options.cpp shrink.cpp verdict.cpp)
target_link_libraries(judge PUBLIC process support)

add_executable(mirror-judge main.cpp)
target_link_libraries(mirror-judge PRIVATE judge)
