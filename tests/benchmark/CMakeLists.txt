# Both programs get plain -O2, whatever the build type: the last -O on a command line wins.
add_executable(benchmark-solver EXCLUDE_FROM_ALL ../../src/main.cpp)
target_compile_options(benchmark-solver PRIVATE -O2)
target_compile_options(benchmark-baseline PRIVATE -O2)

add_executable(mirror-benchmark EXCLUDE_FROM_ALL benchmark.cpp)
target_link_libraries(mirror-benchmark PRIVATE process support)
add_dependencies(mirror-benchmark benchmark-solver benchmark-baseline)

add_measurement(benchmark
  mirror-benchmark $<TARGET_FILE:benchmark-solver> $<TARGET_FILE:benchmark-baseline>)
