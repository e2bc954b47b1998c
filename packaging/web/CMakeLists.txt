# The folder for a web server. All but the page lies under the version's name, so that a browser's cache
# cannot mix two versions.
set(STONESTEP_FOLDER ${PROJECT_NAME}-${PROJECT_VERSION})
configure_file(index.html.in index.html @ONLY)
file(GLOB scripts ${PROJECT_SOURCE_DIR}/src/platform/web/page/*.js)

install(FILES ${CMAKE_CURRENT_BINARY_DIR}/index.html DESTINATION .)
install(FILES ${scripts} $<TARGET_FILE:stonestep> ${PROJECT_SOURCE_DIR}/resources/icons/stonestep.svg
        DESTINATION ${STONESTEP_FOLDER})
# The page unpacks the program itself, as many servers would send it uncompressed.
install(CODE "execute_process(COMMAND zopfli --i1 -c $<TARGET_FILE_DIR:stonestep>/stonestep.wasm
    OUTPUT_FILE \${CMAKE_INSTALL_PREFIX}/${STONESTEP_FOLDER}/program.bin COMMAND_ERROR_IS_FATAL ANY)")
