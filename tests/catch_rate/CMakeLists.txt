add_library(held_out STATIC EXCLUDE_FROM_ALL programs.cpp)
target_link_libraries(held_out PUBLIC support)

add_executable(mirror-catch-rate EXCLUDE_FROM_ALL catch_rate.cpp)
target_link_libraries(mirror-catch-rate PRIVATE held_out judge)

add_measurement(catch-rate mirror-catch-rate)
