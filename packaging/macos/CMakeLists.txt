configure_file(Info.plist.in Info.plist @ONLY)
set_target_properties(stonestep PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)

install(TARGETS stonestep BUNDLE DESTINATION .)
if(Qt6_VERSION VERSION_LESS 6.5)
    qt_generate_deploy_app_script(TARGET stonestep FILENAME_VARIABLE deploy)
else()
    qt_generate_deploy_app_script(TARGET stonestep OUTPUT_SCRIPT deploy)
endif()
install(SCRIPT ${deploy})
# The deployment step leaves out the platform that the subcommands draw with.
install(FILES $<TARGET_FILE:Qt6::QOffscreenIntegrationPlugin> DESTINATION stonestep.app/Contents/PlugIns/platforms)
