# Each system takes the folders that fit it.
if(EMSCRIPTEN)
    set(folders posix themed web)
elseif(WIN32)
    set(folders desktop themed windows)
elseif(APPLE)
    set(folders desktop posix themed macos)
else()
    set(folders desktop posix linux)
endif()

list(TRANSFORM folders APPEND /*.cpp OUTPUT_VARIABLE patterns)
file(GLOB sources CONFIGURE_DEPENDS *.h ${patterns})
add_library(stonestep_platform STATIC ${sources})
set_target_properties(stonestep_platform PROPERTIES AUTOMOC OFF)
target_include_directories(stonestep_platform PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(stonestep_platform PUBLIC Qt6::Core PRIVATE Qt6::Gui)

if(EMSCRIPTEN)
    set(imports ${CMAKE_CURRENT_SOURCE_DIR}/web/imports.js)
    target_link_libraries(stonestep_platform PRIVATE Qt6::GuiPrivate) # For zip files and pasting.
    target_link_options(stonestep_platform INTERFACE "SHELL:--js-library ${imports}" -sENVIRONMENT=web
        -sEXPORTED_FUNCTIONS=_main,_free)
    set_property(TARGET stonestep_platform PROPERTY INTERFACE_LINK_DEPENDS ${imports})
elseif(WIN32)
    qt_add_resources(stonestep_platform settings PREFIX /qt/etc BASE windows FILES windows/qt.conf)
    add_executable(stonestep_launcher windows/launcher/launcher.cpp windows/job_object.cpp)
    target_include_directories(stonestep_launcher PRIVATE ${PROJECT_SOURCE_DIR}/src)
    set_target_properties(stonestep_launcher PROPERTIES
        AUTOMOC OFF OUTPUT_NAME ${PROJECT_NAME} SUFFIX .com RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
elseif(linux IN_LIST folders)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(stonestep_platform PRIVATE Qt6::DBus)
endif()
