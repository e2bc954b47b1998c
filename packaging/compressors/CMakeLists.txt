# Builds cgif and the portable part of ISA-L's deflate, whose own builds need Meson and an assembler, with the
# toolchain that builds Stonestep. SOURCES holds their folders.
cmake_minimum_required(VERSION 3.21)
project(compressors LANGUAGES C)

add_library(cgif STATIC ${SOURCES}/cgif/src/cgif.c ${SOURCES}/cgif/src/cgif_raw.c)
target_include_directories(cgif PRIVATE ${SOURCES}/cgif/inc)

set(parts adler32_base encode_df flatten_ll huff_codes hufftables_c igzip igzip_base igzip_base_aliases
    igzip_icf_base igzip_icf_body igzip_inflate proc_heap_base ../crc/crc_base ../crc/crc_base_aliases ../crc/crc64_base)
list(TRANSFORM parts REPLACE ".+" "${SOURCES}/libisal/igzip/\\0.c")
add_library(isal STATIC ${parts})
target_include_directories(isal PRIVATE ${SOURCES}/libisal/include)

install(TARGETS cgif isal)
install(FILES ${SOURCES}/cgif/inc/cgif.h TYPE INCLUDE)
install(DIRECTORY ${SOURCES}/libisal/include/ DESTINATION include/isa-l)
