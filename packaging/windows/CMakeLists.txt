find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

set(drawing ${PROJECT_SOURCE_DIR}/resources/icons/${PROJECT_NAME}.svg)
foreach(size 16 24 32 48 64 256)
    add_custom_command(OUTPUT ${size}.png COMMAND ${RSVG_CONVERT} -w ${size} -h ${size} -o ${size}.png ${drawing} DEPENDS ${drawing})
    list(APPEND pictures ${size}.png)
endforeach()
# The last and largest stays a PNG.
list(TRANSFORM pictures PREPEND --raw= AT -1 OUTPUT_VARIABLE arguments)
add_custom_command(OUTPUT icon.ico COMMAND ${ICOTOOL} --create -o icon.ico ${arguments} DEPENDS ${pictures})

file(STRINGS ${PROJECT_SOURCE_DIR}/LICENSE STONESTEP_COPYRIGHT REGEX "^Copyright" LIMIT_COUNT 1)
configure_file(resources.rc.in resources.rc @ONLY)
configure_file(installer.nsi.in installer.nsi @ONLY)

set(script ${CMAKE_CURRENT_BINARY_DIR}/resources.rc)
set_source_files_properties(${script} PROPERTIES
    OBJECT_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/icon.ico;${CMAKE_CURRENT_SOURCE_DIR}/manifest.xml")
add_library(stonestep_windows_resources OBJECT ${script})
set_target_properties(stonestep_windows_resources PROPERTIES AUTOMOC OFF)
target_link_libraries(stonestep PRIVATE stonestep_windows_resources)
target_link_libraries(stonestep_launcher PRIVATE stonestep_windows_resources)

install(TARGETS stonestep stonestep_launcher DESTINATION .)
