# legwork_add_suite(NAME SUITES path...
#                   [ENGINE target-or-program [argument...]] [PROTOCOL name] [VARIANT name]
#                   [LOAD file...] [MAX_NODES count] [MAX_DEPTH depth] [OPTIONS argument...])
#
# Adds the CTest test NAME, with the label "legwork", which does `legwork run`. Without ENGINE it
# tests legwork's own generator. Relative paths start in the current source folder.
function(legwork_add_suite name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "PROTOCOL;VARIANT;MAX_NODES;MAX_DEPTH"
                        "SUITES;ENGINE;LOAD;OPTIONS")
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "legwork_add_suite(${name}): unexpected ${arg_UNPARSED_ARGUMENTS}")
  elseif(DEFINED arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "legwork_add_suite(${name}): ${arg_KEYWORDS_MISSING_VALUES} needs a value")
  elseif(NOT DEFINED arg_SUITES)
    message(FATAL_ERROR "legwork_add_suite(${name}): SUITES is required")
  endif()

  set(arguments "")
  foreach(path IN LISTS arg_SUITES)
    get_filename_component(path "${path}" ABSOLUTE)
    list(APPEND arguments "${path}")
  endforeach()
  foreach(path IN LISTS arg_LOAD)
    get_filename_component(path "${path}" ABSOLUTE)
    list(APPEND arguments --load "${path}")
  endforeach()
  foreach(keyword PROTOCOL VARIANT MAX_NODES MAX_DEPTH)
    if(DEFINED arg_${keyword})
      string(TOLOWER "--${keyword}" flag)
      string(REPLACE "_" "-" flag "${flag}")
      list(APPEND arguments "${flag}" "${arg_${keyword}}")
    endif()
  endforeach()

  if(DEFINED arg_ENGINE)
    list(POP_FRONT arg_ENGINE program)
    if(program MATCHES "/")
      get_filename_component(program "${program}" ABSOLUTE)
    elseif(program MATCHES "^[A-Za-z0-9_.:+-]+$")
      # Decided once all targets are known, since the engine's may be defined later.
      set(file "$<$<TARGET_EXISTS:${program}>:$<TARGET_FILE:${program}>>")
      set(program "${file}$<$<NOT:$<TARGET_EXISTS:${program}>>:${program}>")
    endif()
    set(command "\"${program}\"")
    foreach(word IN LISTS arg_ENGINE)
      string(REGEX REPLACE "([\"\\])" "\\\\\\1" word "${word}")
      string(APPEND command " \"${word}\"")
    endforeach()
    list(APPEND arguments --engine "${command}")
  endif()

  add_test(NAME ${name} COMMAND legwork::legwork run ${arguments} ${arg_OPTIONS})
  set_tests_properties(${name} PROPERTIES LABELS legwork)
endfunction()
