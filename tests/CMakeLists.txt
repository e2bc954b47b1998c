find_package(Qt6 REQUIRED COMPONENTS Test)

# GCC 12 sees uninitialised vectors where nested aggregates take their defaults.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

# What the tests share: independent references, and ways to drive the program and its window.
file(GLOB support CONFIGURE_DEPENDS support/*)
add_library(stonestep_test_support STATIC ${support})
target_include_directories(stonestep_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(stonestep_test_support PUBLIC stonestep_widgets Qt6::Test)
target_compile_definitions(stonestep_test_support PUBLIC
    STONESTEP_PROGRAM="$<TARGET_FILE:stonestep>" STONESTEP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(stonestep_test_support PRIVATE <QtWidgets> <QTest>)
add_dependencies(stonestep_test_support stonestep)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS test_*.cpp)
foreach(source IN LISTS tests)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE stonestep_test_support)
    target_precompile_headers(${name} REUSE_FROM stonestep_test_support)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")
endforeach()

add_subdirectory(bench)
add_subdirectory(docs)
add_subdirectory(fuzz)
