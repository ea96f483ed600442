find_package(CLI11 2 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3 REQUIRED)

add_source_library(guesswork_console ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(guesswork_console PRIVATE GUESSWORK_VERSION="${PROJECT_VERSION}")
target_link_libraries(guesswork_console PUBLIC guesswork_core PRIVATE CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)

add_executable(guesswork-cli main.cpp)
target_link_libraries(guesswork-cli PRIVATE guesswork_console guesswork_terminal)
install(TARGETS guesswork-cli)
