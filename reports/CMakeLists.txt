find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)

legwork_library(reports)
target_link_libraries(legwork_reports PRIVATE fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml)
