cmake_minimum_required(VERSION 3.21)
project(stonestep VERSION 2.0.0 DESCRIPTION "Step-by-step visualizer for interval dynamic programming" LANGUAGES CXX)
set(STONESTEP_DISPLAY_NAME Stonestep)

option(STONESTEP_TESTS "Build the tests and the benchmark" OFF)
option(STONESTEP_STRICT "Treat warnings as errors" OFF)
option(STONESTEP_UNITY "Compile the files of each folder together" ON)
set(STONESTEP_FONTS "" CACHE STRING "Font files to build into the program")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON) # Lets the linter run without a build.

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Svg Widgets)
find_path(ISAL_INCLUDE_DIR isa-l/igzip_lib.h REQUIRED)
find_library(ISAL_LIBRARY isal REQUIRED)
find_package(tomlplusplus 3 REQUIRED)
find_path(CGIF_INCLUDE_DIR cgif.h)
find_library(CGIF_LIBRARY cgif)

if(MSVC)
    add_compile_options(/W3 /utf-8 $<$<BOOL:${STONESTEP_STRICT}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wpedantic $<$<BOOL:${STONESTEP_STRICT}>:-Werror>)
endif()

if(EMSCRIPTEN)
    # All but the fill is made small, for the download's sake.
    add_compile_options(-fwasm-exceptions -msimd128 -Oz)
elseif(NOT MSVC)
    add_compile_options($<$<CONFIG:Release>:-O2>)
endif()

# Most of a file's time goes into Qt's headers, so a target's files are compiled together, one unit for each
# folder. Names in a folder's unnamed namespaces must therefore differ.
function(compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${STONESTEP_UNITY} UNITY_BUILD_MODE GROUP)
    # GCC takes an included source for a header, and warns of its private types.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp
        PROPERTIES UNITY_GROUP ${group})
endfunction()

# shared_header(NAME LINKS library... HEADERS header...) compiles the headers once, for all targets that call
# reuse_header(). Only GCC takes such a header in a file that has other options.
function(shared_header name)
    cmake_parse_arguments(PARSE_ARGV 1 "" "" "" "LINKS;HEADERS")
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC OFF)
    target_link_libraries(${name} PRIVATE ${_LINKS})
    target_precompile_headers(${name} PRIVATE ${_HEADERS})
endfunction()

function(reuse_header target name)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        target_precompile_headers(${target} REUSE_FROM ${name})
    endif()
endfunction()

add_subdirectory(src)
add_subdirectory(packaging)
if(STONESTEP_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
