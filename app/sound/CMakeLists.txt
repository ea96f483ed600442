# Sound is a module that the game loads at its first effect. Qt Multimedia brings so many libraries with it that
# linking it would slow every launch.
add_library(guesswork-sound MODULE play_samples.cpp)
target_link_libraries(guesswork-sound PRIVATE Qt6::Multimedia)
target_include_directories(guesswork-sound PRIVATE ${PROJECT_SOURCE_DIR})
set_target_properties(guesswork-sound PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/guesswork/plugins)
# One folder higher, CPack would take it for a public library and call ldconfig.
install(TARGETS guesswork-sound DESTINATION lib/guesswork/plugins)

add_dependencies(guesswork guesswork-sound)
target_compile_definitions(guesswork_desktop PRIVATE GUESSWORK_SOUND)
