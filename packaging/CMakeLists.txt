include(GNUInstallDirs)

set(STONESTEP_ID app.${PROJECT_NAME}.${STONESTEP_DISPLAY_NAME})
set(STONESTEP_MIME_TYPE application/x-${PROJECT_NAME}-lesson)
set(STONESTEP_MAINTAINER "${STONESTEP_DISPLAY_NAME} maintainers <maintainers@${PROJECT_NAME}.invalid>" CACHE STRING "Named in the package")
string(CONCAT STONESTEP_SUMMARY
    "${STONESTEP_DISPLAY_NAME} steps through Stone Game VII, eight related problems or a\n"
    "recurrence of your own, and explains every cell of the table. It can be played,\n"
    "practised with and presented, and it exports figures, slides and worksheets.")
string(TIMESTAMP STONESTEP_DAY "%Y-%m-%d" UTC)
string(TIMESTAMP STONESTEP_MAIL_DATE "%a, %d %b %Y %H:%M:%S +0000" UTC)

if(EMSCRIPTEN)
    add_subdirectory(web)
    return()
elseif(WIN32)
    add_subdirectory(windows)
    return()
elseif(APPLE)
    add_subdirectory(macos)
    return()
endif()

install(TARGETS stonestep)

# A Qt outside the system's folders must still be found after installing.
set_target_properties(stonestep PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

# install_filled(TEMPLATE NAME DESTINATION): a NAME that ends in .gz is compressed.
function(install_filled template name destination)
    string(REGEX REPLACE "\\.gz$" "" plain ${name})
    configure_file(${template} ${plain} @ONLY)
    if(NOT plain STREQUAL name)
        execute_process(COMMAND gzip -9nf ${CMAKE_CURRENT_BINARY_DIR}/${plain} COMMAND_ERROR_IS_FATAL ANY)
    endif()
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${destination})
endfunction()

install_filled(desktop.in ${PROJECT_NAME}.desktop ${CMAKE_INSTALL_DATADIR}/applications)
install_filled(metainfo.xml.in ${STONESTEP_ID}.metainfo.xml ${CMAKE_INSTALL_DATADIR}/metainfo)
install_filled(mime.xml.in ${PROJECT_NAME}.xml ${CMAKE_INSTALL_DATADIR}/mime/packages)
install_filled(manual.1.in ${PROJECT_NAME}.1.gz ${CMAKE_INSTALL_MANDIR}/man1)
install_filled(changelog.in changelog.gz ${CMAKE_INSTALL_DOCDIR})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/${PROJECT_NAME}.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT ${STONESTEP_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION ${STONESTEP_SUMMARY})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, fonts-jetbrains-mono, qt6-wayland")
include(CPack)
