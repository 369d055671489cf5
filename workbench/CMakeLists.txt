# ci/web builds this folder with Emscripten. Any other build only lists its sources, for clang-tidy.
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS binding/*.cpp)
add_library(legwork_binding OBJECT ${sources})
legwork_optimise_lightly(legwork_binding)
target_compile_definitions(legwork_binding PRIVATE LEGWORK_VERSION="${PROJECT_VERSION}")
target_link_libraries(legwork_binding PUBLIC legwork::analysis fmt::fmt nlohmann_json::nlohmann_json)

if(EMSCRIPTEN)
  add_executable(legwork_module)
  target_link_libraries(legwork_module PRIVATE legwork_binding)
  set_target_properties(legwork_module PROPERTIES OUTPUT_NAME module)
  # The Binaryen that conda-forge pairs with Emscripten is too old for a link at -O2.
  target_link_options(legwork_module PRIVATE -O1 -Wl,--strip-all --no-entry
    -sMODULARIZE -sENVIRONMENT=worker -sFILESYSTEM=0 -sASSERTIONS=0 -sDYNAMIC_EXECUTION=0
    -sSTACK_SIZE=8MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -sALLOW_TABLE_GROWTH
    -sEXPORTED_FUNCTIONS=_legwork_answer,_free
    -sEXPORTED_RUNTIME_METHODS=addFunction,stringToNewUTF8,UTF8ToString)
endif()
