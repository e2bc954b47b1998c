add_executable(bare_window bare_window.cpp)
target_link_libraries(bare_window PRIVATE Qt6::Widgets)

add_executable(full_window full_window.cpp)
target_link_libraries(full_window PRIVATE stonestep_widgets)

add_executable(stonestep_bench bench.cpp checking.cpp frames.cpp homework.cpp processes.cpp solver.cpp)
target_link_libraries(stonestep_bench PRIVATE stonestep_test_support)
target_compile_options(stonestep_bench PRIVATE -O3) # The textbook loops get the compiler's best.
add_dependencies(stonestep_bench stonestep bare_window full_window)
