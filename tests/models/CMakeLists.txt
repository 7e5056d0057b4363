add_library(models STATIC family.cpp mistakes.cpp wrong_rules.cpp)
target_link_libraries(models PUBLIC support)
