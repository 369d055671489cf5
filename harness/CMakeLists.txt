find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
find_package(yaml-cpp REQUIRED)

legwork_library(harness)
target_link_libraries(legwork_harness
  PUBLIC legwork::engine legwork::reports
  PRIVATE CLI11::CLI11 fmt::fmt Threads::Threads yaml-cpp)
set_source_files_properties(cli/version.cpp
  PROPERTIES COMPILE_DEFINITIONS LEGWORK_VERSION="${PROJECT_VERSION}" SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(legwork main.cpp)
add_executable(legwork::legwork ALIAS legwork)
target_link_libraries(legwork PRIVATE legwork::harness)
set_target_properties(legwork PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

legwork_tests(harness)
if(LEGWORK_TESTS)
  add_dependencies(harness_tests legwork)
  target_compile_definitions(harness_tests PRIVATE
    LEGWORK_PROGRAM="$<TARGET_FILE:legwork>" LEGWORK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endif()
