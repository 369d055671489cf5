find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_library(UTF8PROC_LIBRARY NAMES utf8proc utf8proc_static REQUIRED)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
# The header is copied, because it may be in /usr/include, which a cross compiler must not search.
configure_file(${MUSTACHE_INCLUDE_DIR}/kainjow/mustache.hpp mustache/kainjow/mustache.hpp COPYONLY)

# The HTML page's parts are compiled in, so that the program needs no files beside it.
foreach(asset page.mustache case.mustache row.mustache table.mustache history.mustache
              colours.css page.css board.css pieces.svg page.js copy.js)
  string(MAKE_C_IDENTIFIER ${asset} variable)
  file(READ html/${asset} ${variable})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS html/${asset})
endforeach()
configure_file(html/assets.hpp.in ${PROJECT_BINARY_DIR}/generated/reports/html/assets.hpp @ONLY)

legwork_library(reports)
legwork_optimise_lightly(legwork_reports)
target_include_directories(legwork_reports SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/mustache
                                                          ${UTF8PROC_INCLUDE_DIR})
target_link_libraries(legwork_reports
  PUBLIC legwork::engine  # for Count and InputError only
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml ${UTF8PROC_LIBRARY})

legwork_tests(reports nlohmann_json::nlohmann_json pugixml::pugixml)
if(LEGWORK_TESTS)
  target_compile_definitions(reports_tests PRIVATE SAMPLES_DIR="${CMAKE_CURRENT_SOURCE_DIR}/tests/samples")
endif()
