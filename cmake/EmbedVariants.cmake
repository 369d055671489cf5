# cmake -D SUITES=FOLDER -D DEFAULT_VARIANT=NAME -D OUTPUT=FILE -P EmbedVariants.cmake
# Writes the C++ source that holds the `variants:` block of each shipped suite.
cmake_minimum_required(VERSION 3.25)

file(GLOB files RELATIVE "${SUITES}" "${SUITES}/*.yaml")
set(blocks "")
foreach(name IN LISTS files)
  file(READ "${SUITES}/${name}" text)
  string(FIND "\n${text}" "\nvariants:" start)
  if(start EQUAL -1)
    continue()
  endif()
  string(SUBSTRING "${text}" 0 ${start} before)
  string(REGEX REPLACE "[^\n]+" "" line_ends "${before}")
  string(LENGTH "${line_ends}." first_line)

  string(SUBSTRING "${text}" ${start} -1 block)
  string(REGEX MATCH "\n[a-z][a-z-]*:" next_key "${block}")
  if(next_key)
    string(FIND "${block}" "${next_key}" end)
    string(SUBSTRING "${block}" 0 ${end} block)
  endif()
  string(APPEND blocks "        {\"suites/${name}\", ${first_line}, R\"yaml(${block}\n)yaml\"},\n")
endforeach()

file(WRITE "${OUTPUT}" "// Written by cmake/EmbedVariants.cmake.
#include \"harness/variants/built_in.hpp\"

namespace legwork::harness {

std::span<const SuiteExcerpt> embedded_variant_blocks() {
    static const std::vector<SuiteExcerpt> blocks{
${blocks}    };
    return blocks;
}

std::string default_variant() {
    return \"${DEFAULT_VARIANT}\";
}

}  // namespace legwork::harness
")
