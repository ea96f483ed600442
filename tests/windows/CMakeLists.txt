# It runs on the Linux machine that cross-builds, and needs that machine's own build of the programs too.
add_test(NAME package_test COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/package_test.py)
set_tests_properties(package_test PROPERTIES RUN_SERIAL ON ENVIRONMENT
    "GUESSWORK_PACKAGES=${PROJECT_BINARY_DIR}/guesswork-${PROJECT_VERSION};GUESSWORK_LINUX=${PROJECT_BINARY_DIR}/../bin")
