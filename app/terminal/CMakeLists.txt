add_source_library(guesswork_terminal ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(guesswork_terminal PUBLIC ${PROJECT_SOURCE_DIR})
