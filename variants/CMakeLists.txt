find_path(UTF8CPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_package(yaml-cpp REQUIRED)
if(TARGET yaml-cpp::yaml-cpp)  # its name from version 0.8
  set(yaml_cpp yaml-cpp::yaml-cpp)
else()
  set(yaml_cpp yaml-cpp)
endif()

set(LEGWORK_DEFAULT_VARIANT chess CACHE STRING "The variant of files that name none")
file(GLOB shipped_suites CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/suites/*.yaml)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded_suites.cpp)
# Written when configuring. As a step of the build it would delay every library that links this one.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shipped_suites}
             ${PROJECT_SOURCE_DIR}/cmake/EmbedSuites.cmake)
execute_process(
  COMMAND ${CMAKE_COMMAND} -D SUITES=${PROJECT_SOURCE_DIR}/suites -D OUTPUT=${embedded}.new
          -D DEFAULT_VARIANT=${LEGWORK_DEFAULT_VARIANT}
          -P ${PROJECT_SOURCE_DIR}/cmake/EmbedSuites.cmake
  COMMAND_ERROR_IS_FATAL ANY)
file(COPY_FILE ${embedded}.new ${embedded} ONLY_IF_DIFFERENT)

legwork_library(variants)
target_sources(legwork_variants PRIVATE ${embedded})
target_link_libraries(legwork_variants PUBLIC legwork::engine PRIVATE ${yaml_cpp})
target_include_directories(legwork_variants SYSTEM PRIVATE ${UTF8CPP_INCLUDE_DIR})

legwork_tests(variants)
