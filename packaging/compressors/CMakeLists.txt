# Builds cgif and the portable part of ISA-L's deflate, whose own builds need Meson and an assembler, with the
# toolchain that builds Stonestep. SOURCES holds their folders.
cmake_minimum_required(VERSION 3.21)
project(compressors LANGUAGES C)

add_library(cgif STATIC ${SOURCES}/cgif/src/cgif.c ${SOURCES}/cgif/src/cgif_raw.c)
target_include_directories(cgif PRIVATE ${SOURCES}/cgif/inc)

set(parts encode_df flatten_ll huff_codes hufftables_c igzip igzip_base igzip_base_aliases
    igzip_icf_base igzip_icf_body igzip_inflate proc_heap_base ../crc/crc_base ../crc/crc_base_aliases ../crc/crc64_base)
list(TRANSFORM parts REPLACE ".+" "${SOURCES}/libisal/igzip/\\0.c")
# ISA-L calls this function with a wider length than it is defined with, which WebAssembly refuses.
file(READ ${SOURCES}/libisal/igzip/adler32_base.c checksum)
string(REPLACE "uint32_t length" "uint64_t length" checksum "${checksum}")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/adler32_base.c "${checksum}")
add_library(isal STATIC ${parts} ${CMAKE_CURRENT_BINARY_DIR}/adler32_base.c)
target_include_directories(isal PRIVATE ${SOURCES}/libisal/include ${SOURCES}/libisal/igzip)

install(TARGETS cgif isal)
install(FILES ${SOURCES}/cgif/inc/cgif.h TYPE INCLUDE)
install(DIRECTORY ${SOURCES}/libisal/include/ DESTINATION include/isa-l)
