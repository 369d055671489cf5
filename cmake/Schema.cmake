# Writes the schema that is installed. A mechanism that has a page in the manual, but no entry in
# schema/suite.schema.json, gets an entry that takes any value, so that no valid key is rejected.
set(schema_source ${PROJECT_SOURCE_DIR}/schema/suite.schema.json)
set(built_schema ${PROJECT_BINARY_DIR}/suite.schema.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${schema_source})
file(READ ${schema_source} schema)
file(GLOB pages CONFIGURE_DEPENDS docs/reference/mechanisms/*.md)
foreach(page IN LISTS pages)
  get_filename_component(key ${page} NAME_WE)
  string(JSON entry ERROR_VARIABLE missing GET "${schema}" $defs variant properties ${key})
  if(missing AND NOT key STREQUAL royal)  # `royal` is a key of pieces, not of variants
    string(JSON schema SET "${schema}" $defs variant properties ${key} "{}")
  endif()
endforeach()
file(WRITE ${built_schema} "${schema}")
