# Builds cgif, whose own build needs Meson, with the toolchain that builds Stonestep. SOURCE is its folder.
cmake_minimum_required(VERSION 3.21)
project(cgif LANGUAGES C)

add_library(cgif STATIC ${SOURCE}/src/cgif.c ${SOURCE}/src/cgif_raw.c)
target_include_directories(cgif PRIVATE ${SOURCE}/inc)
install(TARGETS cgif)
install(FILES ${SOURCE}/inc/cgif.h TYPE INCLUDE)
