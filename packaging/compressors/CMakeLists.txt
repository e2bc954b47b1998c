# Builds cgif and the portable part of ISA-L's deflate, whose own builds need Meson and an assembler, with the
# toolchain that builds Stonestep. SOURCES holds their folders.
cmake_minimum_required(VERSION 3.21)
project(compressors LANGUAGES C)

add_library(cgif STATIC ${SOURCES}/cgif/src/cgif.c ${SOURCES}/cgif/src/cgif_raw.c)
target_include_directories(cgif PRIVATE ${SOURCES}/cgif/inc)

set(parts encode_df flatten_ll huff_codes hufftables_c igzip igzip_base igzip_icf_base igzip_inflate proc_heap_base
    ../crc/crc_base ../crc/crc_base_aliases ../crc/crc64_base)
list(TRANSFORM parts REPLACE ".+" "${SOURCES}/libisal/igzip/\\0.c")

# add_mended(PART PATTERN REPLACEMENT...): adds a copy of that part with each pattern replaced.
function(add_mended part)
    file(READ ${SOURCES}/libisal/igzip/${part}.c code)
    while(ARGN)
        list(POP_FRONT ARGN pattern replacement)
        string(REGEX REPLACE "${pattern}" "${replacement}" code "${code}")
    endwhile()
    file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/${part}.c "${code}")
    set(parts ${parts} ${CMAKE_CURRENT_BINARY_DIR}/${part}.c PARENT_SCOPE)
endfunction()

# ISA-L declares these functions with other types than it defines them with, which WebAssembly refuses.
add_mended(adler32_base "uint32_t length" "uint64_t length")
add_mended(igzip_icf_body "deflate_icf \\*, uint32_t" "deflate_icf *, uint64_t")
add_mended(igzip_base_aliases
    "uint8_t \\*end_in, (struct deflate_icf \\*match_lookup),[^)]*" "uint64_t processed, uint64_t input_size, \\1"
    "end_in, match_lookup, level_buf" "processed, input_size, match_lookup"
    "void(\ngen_icf_map)" "uint64_t\\1"
    " (gen_icf_map_h1_base\\(stream)" " return \\1")
add_library(isal STATIC ${parts})
target_include_directories(isal PRIVATE ${SOURCES}/libisal/include ${SOURCES}/libisal/igzip)

install(TARGETS cgif isal)
install(FILES ${SOURCES}/cgif/inc/cgif.h TYPE INCLUDE)
install(DIRECTORY ${SOURCES}/libisal/include/ DESTINATION include/isa-l)
