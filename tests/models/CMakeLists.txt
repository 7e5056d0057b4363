# mirror-judge needs the family alone. The named mistakes are for the tests.
add_library(family STATIC family.cpp revisiting.cpp)
target_link_libraries(family PUBLIC support)

add_library(models STATIC EXCLUDE_FROM_ALL mistakes.cpp wrong_rules.cpp)
target_link_libraries(models PUBLIC family)
