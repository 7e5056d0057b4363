add_library(models STATIC EXCLUDE_FROM_ALL family.cpp mistakes.cpp revisiting.cpp wrong_rules.cpp)
target_link_libraries(models PUBLIC support)
