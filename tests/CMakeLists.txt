find_package(Qt6 REQUIRED COMPONENTS Test DBus)

# GCC 12 sees uninitialised vectors where nested aggregates take their defaults.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

# What the tests of the engine share: recurrences to try, a plain evaluator, and a way to run programs.
file(GLOB support CONFIGURE_DEPENDS support/engine/*)
add_library(stonestep_engine_support STATIC ${support})
target_include_directories(stonestep_engine_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(stonestep_engine_support PUBLIC stonestep_code stonestep_io Qt6::Test)
target_compile_definitions(stonestep_engine_support PUBLIC
    STONESTEP_PROGRAM="${PROJECT_BINARY_DIR}/stonestep" STONESTEP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(stonestep_engine_support PRIVATE <QtCore> <QTest>)

# What the others share besides: brute forces, and ways to drive the window.
file(GLOB support CONFIGURE_DEPENDS support/*.*)
add_library(stonestep_test_support STATIC ${support})
target_link_libraries(stonestep_test_support PUBLIC stonestep_engine_support stonestep_widgets)
target_precompile_headers(stonestep_test_support PRIVATE <QtWidgets> <QTest>)
add_dependencies(stonestep_test_support stonestep)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS test_*.cpp)
foreach(source IN LISTS tests)
    get_filename_component(name ${source} NAME_WE)
    set(support stonestep_test_support)
    if(source MATCHES "/(recurrence|dp|steps|code|checking)/[^/]+$")
        set(support stonestep_engine_support)
    endif()
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${support})
    if(source MATCHES "/checking/[^/]+$")
        target_link_libraries(${name} PRIVATE stonestep_checking)
    endif()
    target_precompile_headers(${name} REUSE_FROM ${support})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")
endforeach()
add_dependencies(test_check_command stonestep)
target_sources(test_known_mistakes PRIVATE checking/plain_mistakes.cpp)

target_link_libraries(test_presenting PRIVATE Qt6::DBus)

add_subdirectory(bench)
add_subdirectory(docs)
add_subdirectory(fuzz)
