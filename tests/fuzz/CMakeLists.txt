# The readers are compiled a second time, so that the fuzzer sees which of their branches an input takes.
add_source_library(fuzzed_readers
    ${PROJECT_SOURCE_DIR}/core/text ${PROJECT_SOURCE_DIR}/core/hangman ${PROJECT_SOURCE_DIR}/core/words)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/unity/core_words_tasks.cpp PROPERTIES HEADER_FILE_ONLY ON)
target_sources(fuzzed_readers PRIVATE ${PROJECT_SOURCE_DIR}/core/random.cpp ${PROJECT_SOURCE_DIR}/core/zip_file.cpp)
embed_resources(fuzzed_readers ${PROJECT_SOURCE_DIR}/resources)
target_compile_options(fuzzed_readers PRIVATE -fsanitize=fuzzer-no-link)
target_include_directories(fuzzed_readers PUBLIC $<TARGET_PROPERTY:guesswork_core,INCLUDE_DIRECTORIES>)
get_target_property(libraries guesswork_core LINK_LIBRARIES)
target_link_libraries(fuzzed_readers PUBLIC ${libraries})

add_executable(fuzz_readers fuzz_readers.cpp)
target_link_libraries(fuzz_readers PRIVATE fuzzed_readers)
target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
