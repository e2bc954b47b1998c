option(STONESTEP_FUZZ "Link the fuzz targets with libFuzzer" OFF)

foreach(name fuzz_row fuzz_lesson fuzz_recurrence)
    if(STONESTEP_FUZZ)
        add_executable(${name} ${name}.cpp)
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${name} OBJECT ${name}.cpp) # The linter reads it all the same, so that it cannot rot.
    endif()
    target_link_libraries(${name} PRIVATE stonestep_lessons)
endforeach()
