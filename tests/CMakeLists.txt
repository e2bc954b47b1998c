find_package(Qt6 REQUIRED COMPONENTS Test)

# GCC 12 sees uninitialised vectors where nested aggregates take their defaults.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

# What the tests of the engine share: recurrences to try, a plain evaluator, and a way to run programs.
file(GLOB support CONFIGURE_DEPENDS support/engine/*)
add_library(stonestep_engine_support STATIC ${support} support/$<IF:$<PLATFORM_ID:Windows>,windows,posix>/shell.cpp)
target_include_directories(stonestep_engine_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(stonestep_engine_support PUBLIC stonestep_code stonestep_io Qt6::Test)
target_compile_definitions(stonestep_engine_support PUBLIC
    STONESTEP_PROGRAM="${PROJECT_BINARY_DIR}/stonestep" STONESTEP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
compile_by_folder(stonestep_engine_support)
reuse_header(stonestep_engine_support stonestep_core_header)

# What the others share besides: brute forces, and ways to drive the window.
file(GLOB support CONFIGURE_DEPENDS support/*.*)
add_library(stonestep_test_support STATIC ${support})
target_link_libraries(stonestep_test_support PUBLIC stonestep_engine_support stonestep_widgets)
compile_by_folder(stonestep_test_support)
reuse_header(stonestep_test_support stonestep_widgets_header)

# A test spends more time being compiled than being run, so all are unoptimised and share one compiled header.
set(unoptimised $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
shared_header(stonestep_test_header LINKS Qt6::Widgets Qt6::Test HEADERS <QtWidgets> <QTest>)
target_compile_options(stonestep_test_header PRIVATE ${unoptimised})

set(environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8)
if(WIN32)
    # Wine passes on only those of Qt's variables that have its prefix. Here, "offscreen" finds no fonts alone.
    list(APPEND environment WINEQT_QPA_PLATFORM=offscreen WINEQT_FORCE_STDERR_LOGGING=1
        WINEQT_QPA_FONTDIR=Z:/usr/share/fonts/truetype/dejavu)
    list(APPEND environment PYTHONUNBUFFERED=) # Wine is too slow at small writes for a test to print a megabyte.
    configure_file(support/windows/stonestep ${PROJECT_BINARY_DIR} COPYONLY)
endif()

# A folder of platform/ is for that system alone.
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
file(GLOB tests CONFIGURE_DEPENDS */test_*.cpp platform/${system}/test_*.cpp)
foreach(source IN LISTS tests)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE stonestep_test_support)
    target_compile_options(${name} PRIVATE ${unoptimised})
    reuse_header(${name} stonestep_test_header)
    add_dependencies(${name} stonestep)
    if(WIN32)
        qt_import_plugins(${name} INCLUDE Qt6::QOffscreenIntegrationPlugin)
    endif()
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
endforeach()
target_sources(test_known_mistakes PRIVATE checking/plain_mistakes.cpp)

# The packages' Qt reads no GIF, so this test builds the reader from Qt's source.
if(STONESTEP_QT_SOURCE AND NOT TARGET Qt6::QGifPlugin)
    set(reader ${STONESTEP_QT_SOURCE}/src/plugins/imageformats/gif)
    qt_add_plugin(gif_reader STATIC CLASS_NAME QGifPlugin ${reader}/main.cpp ${reader}/qgifhandler.cpp)
    target_include_directories(gif_reader PRIVATE ${reader})
    target_link_libraries(gif_reader PRIVATE Qt6::Gui)
    target_link_libraries(test_exports PRIVATE gif_reader)
endif()

if(system STREQUAL linux)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(test_dark_mode PRIVATE Qt6::DBus)
    target_link_libraries(test_screen_saver PRIVATE Qt6::DBus)
    add_subdirectory(bench EXCLUDE_FROM_ALL)
    add_subdirectory(docs EXCLUDE_FROM_ALL)
    add_subdirectory(fuzz EXCLUDE_FROM_ALL)
endif()

option(STONESTEP_LINT "Give compile commands for the sources of other systems" OFF)
if(STONESTEP_LINT)
    add_subdirectory(platform)
endif()
