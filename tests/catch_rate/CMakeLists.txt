add_library(held_out STATIC EXCLUDE_FROM_ALL programs.cpp)
target_link_libraries(held_out PUBLIC support)

add_executable(mirror-catch-rate EXCLUDE_FROM_ALL catch_rate.cpp)
target_link_libraries(mirror-catch-rate PRIVATE held_out judge)

add_custom_target(catch-rate COMMAND mirror-catch-rate USES_TERMINAL VERBATIM)
