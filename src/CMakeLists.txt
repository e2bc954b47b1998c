# One library per folder. Each links only the layers and the Qt modules that it uses.
function(stonestep_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_library(stonestep_${name} STATIC ${sources})
    target_include_directories(stonestep_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(stonestep_${name} PUBLIC ${ARGN})
    compile_by_folder(stonestep_${name})
endfunction()

add_subdirectory(platform)
stonestep_layer(base Qt6::Core)
stonestep_layer(recurrence stonestep_base taocpp::pegtl)
stonestep_layer(dp stonestep_recurrence stonestep_platform)
stonestep_layer(steps stonestep_dp)
stonestep_layer(code stonestep_steps)
stonestep_layer(io stonestep_base stonestep_platform)
stonestep_layer(keeping stonestep_io)
stonestep_layer(problems stonestep_code stonestep_io tomlplusplus::tomlplusplus)
stonestep_layer(exercises stonestep_problems)
stonestep_layer(checking stonestep_problems stonestep_exercises)
stonestep_layer(model stonestep_checking stonestep_keeping Qt6::Gui)
stonestep_layer(lessons stonestep_model)
stonestep_layer(figures stonestep_lessons)
stonestep_layer(export stonestep_figures Qt6::Svg ${ISAL_LIBRARY})
stonestep_layer(widgets stonestep_export Qt6::Widgets)
stonestep_layer(cli stonestep_widgets)
foreach(layer base recurrence dp steps code io problems exercises checking figures export cli)
    set_target_properties(stonestep_${layer} PROPERTIES AUTOMOC OFF)
endforeach()

# The fill's loops are vectorised only at this level.
if(NOT MSVC)
    target_compile_options(stonestep_dp PRIVATE $<$<CONFIG:Release>:-O3>)
endif()

file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
qt_add_resources(stonestep_problems resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

target_include_directories(stonestep_export SYSTEM PRIVATE ${ISAL_INCLUDE_DIR})

if(STONESTEP_FONTS)
    foreach(font IN LISTS STONESTEP_FONTS)
        get_filename_component(name ${font} NAME)
        set_source_files_properties(${font} PROPERTIES QT_RESOURCE_ALIAS ${name})
    endforeach()
    qt_add_resources(stonestep_figures fonts PREFIX /bundled-fonts FILES ${STONESTEP_FONTS})
endif()

if(CGIF_INCLUDE_DIR AND CGIF_LIBRARY)
    target_compile_definitions(stonestep_export PRIVATE STONESTEP_HAS_CGIF)
    target_include_directories(stonestep_export SYSTEM PRIVATE ${CGIF_INCLUDE_DIR})
    target_link_libraries(stonestep_export PRIVATE ${CGIF_LIBRARY})
endif()

file(GLOB forms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/ui/*.ui)
qt_wrap_ui(form_headers ${forms})
add_custom_target(stonestep_forms DEPENDS ${form_headers})
add_dependencies(stonestep_widgets stonestep_forms)
target_include_directories(stonestep_widgets SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})

target_compile_definitions(stonestep_cli PRIVATE STONESTEP_NAME="${PROJECT_NAME}" STONESTEP_VERSION="${PROJECT_VERSION}")

qt_add_executable(stonestep WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(stonestep PRIVATE stonestep_cli)
set_target_properties(stonestep PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set_target_properties(stonestep PROPERTIES QT_WASM_EXTRA_EXPORTED_METHODS stringToNewUTF8)

# GCC 15 sees an uninitialised vector where nested aggregates take their defaults.
target_compile_options(stonestep_lessons PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
