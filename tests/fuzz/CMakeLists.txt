# libFuzzer targets for the parsers that are ours. They link only in the fuzz preset; see scripts/fuzz.
foreach(name suite smalltalk formula recording dbc)
    add_executable(fuzz_${name} EXCLUDE_FROM_ALL fuzz_${name}.cpp)
    target_link_libraries(fuzz_${name} PRIVATE pinwatch_runner)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/fuzzers")
endforeach()
add_dependencies(fuzz_recording plugin_can plugin_mdf plugin_tdms plugin_wav plugin_xlsx)
add_dependencies(fuzz_dbc plugin_can)
