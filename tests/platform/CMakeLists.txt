# Never built: these only tell clang-tidy how to read the sources for other systems.
function(describe_to_linter name)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(${name} PRIVATE stonestep_engine_support Qt6::Gui)
endfunction()

describe_to_linter(lint_macos src/platform/macos/*.cpp src/platform/themed/*.cpp)

describe_to_linter(lint_web src/platform/web/*.cpp)
target_link_libraries(lint_web PRIVATE Qt6::CorePrivate Qt6::GuiPrivate)

describe_to_linter(lint_windows src/platform/windows/*.cpp tests/platform/windows/*.cpp tests/support/windows/*.cpp)
target_compile_options(lint_windows PRIVATE --target=x86_64-w64-mingw32)
target_compile_definitions(lint_windows PRIVATE UNICODE _WIN32_WINNT=0x0A00)
