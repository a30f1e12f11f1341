# Shows decuda the flags that the compiler will see, since they decide what the kernels compute.
#
# They go in a file, in the compiler's order; decuda picks out those that matter. What a project may
# still change after the call is read at the end, and reaches the file through target properties.

function(_decuda_write_argument_file result id)
  get_property(version GLOBAL PROPERTY _DECUDA_VERSION)
  set(of "$<TARGET_PROPERTY:${target},")
  set(late "$<TARGET_GENEX_EVAL:${target},${of}_DECUDA_${id}_")
  set(language ${backend_language})

  set(text "")
  _decuda_add_lines("" "${arg_OPTIONS}")
  string(APPEND text "--\n")
  _decuda_add_lines(-D "${of}COMPILE_DEFINITIONS>")
  _decuda_add_lines(-D "${of}_DECUDA_EXPORT_SYMBOL>")
  _decuda_add_lines(-D "${arg_DEFINITIONS}")
  _decuda_add_lines(-D "${late}COMPILE_DEFINITIONS>>")
  _decuda_add_lines(-I "${late}INCLUDE_DIRECTORIES>>")
  _decuda_add_lines(-I "${arg_INCLUDE_DIRECTORIES}")
  _decuda_add_lines(-I "${of}_DECUDA_CURRENT_DIRECTORIES>")
  _decuda_add_lines(-I "${of}INCLUDE_DIRECTORIES>")
  _decuda_add_lines(-isystem "${CMAKE_${language}_STANDARD_INCLUDE_DIRECTORIES}")
  string(APPEND text "SHELL:${of}_DECUDA_${language}_FLAGS_$<UPPER_CASE:$<CONFIG>>>\n")
  string(TOLOWER ${language} feature)
  foreach(standard 20 23 26)
    string(APPEND text "$<$<AND:$<IN_LIST:${feature}_std_${standard},${of}COMPILE_FEATURES>>,"
                       "$<VERSION_LESS:${of}_DECUDA_${language}_STANDARD>,${standard}>>:"
                       "-std=${of}_DECUDA_${language}_DIALECT>${standard}\n>")
  endforeach()
  string(APPEND text "SHELL:${of}COMPILE_FLAGS>\n")
  # A compiler's response file is split at spaces, and decuda's own only at line ends.
  _decuda_add_lines("SHELL:" "$<FILTER:${of}COMPILE_OPTIONS>,INCLUDE,^@>")
  _decuda_add_lines("" "$<FILTER:${of}COMPILE_OPTIONS>,EXCLUDE,^@>")
  string(APPEND text "SHELL:${late}COMPILE_FLAGS>>\n")
  _decuda_add_lines("" "${late}COMPILE_OPTIONS>>")
  string(APPEND text "$<$<STREQUAL:${of}_DECUDA_${id}_LANGUAGE>,CUDA>:-xcu\n>")

  # Outside the output folder, which may be deleted without a new configure step. The version makes an
  # upgrade change the command, even if the installer gives the new files old times.
  set(file "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/decuda-${version}/${target}/${id}-$<CONFIG>.args")
  file(GENERATE OUTPUT "${file}" CONTENT "${text}" CONDITION "$<COMPILE_LANGUAGE:${language}>" TARGET ${target})
  set(${result} "${file}" PARENT_SCOPE)
endfunction()

# Appends to `text` one line for each of `items`.
function(_decuda_add_lines prefix items)
  _decuda_as_expression(items "${items}")
  set(lines "${prefix}$<JOIN:${items},\n${prefix}>\n")
  set(text "${text}$<$<NOT:$<STREQUAL:$<JOIN:${items},>,>>:${lines}>" PARENT_SCOPE)
endfunction()

# A list, which may hold generator expressions, as one argument of another. In a plain item such as
# T=vector<int>, the bracket must not end the outer expression.
function(_decuda_as_expression result items)
  set(expression "")
  set(depth 0)
  while(items MATCHES "^([^>]*)>(.*)$")
    set(items "${CMAKE_MATCH_2}")
    set(piece "${CMAKE_MATCH_1}")
    string(REGEX MATCHALL "\\$<" opened "${piece}")
    list(LENGTH opened opened)
    math(EXPR depth "${depth} + ${opened}")
    if(depth EQUAL 0)
      string(APPEND expression "${piece}$<ANGLE-R>")
    else()
      string(APPEND expression "${piece}>")
      math(EXPR depth "${depth} - 1")
    endif()
  endwhile()
  set(${result} "$<1:${expression}${items}>" PARENT_SCOPE)
endfunction()

# What the target takes from the variables of its directory.
function(_decuda_record_directory_flags target)
  get_target_property(source_dir ${target} SOURCE_DIR)
  get_target_property(build_dir ${target} BINARY_DIR)
  set(variable DIRECTORY "${source_dir}" DEFINITION)

  get_directory_property(include_current ${variable} CMAKE_INCLUDE_CURRENT_DIR)
  if(include_current)
    set_property(TARGET ${target} PROPERTY _DECUDA_CURRENT_DIRECTORIES "${build_dir}" "${source_dir}")
  endif()

  get_target_property(type ${target} TYPE)
  get_target_property(exports ${target} ENABLE_EXPORTS)
  if(type MATCHES "SHARED|MODULE" OR (type STREQUAL "EXECUTABLE" AND exports))
    get_target_property(symbol ${target} DEFINE_SYMBOL)
    if(symbol STREQUAL "symbol-NOTFOUND")
      string(MAKE_C_IDENTIFIER "${target}_EXPORTS" symbol)
    endif()
    set_property(TARGET ${target} PROPERTY _DECUDA_EXPORT_SYMBOL "${symbol}")
  endif()

  get_directory_property(build_type ${variable} CMAKE_BUILD_TYPE)
  foreach(language CXX HIP)
    get_directory_property(with_compiler ${variable} CMAKE_${language}_COMPILER_ARG1)
    get_directory_property(common ${variable} CMAKE_${language}_FLAGS)
    get_directory_property(default ${variable} CMAKE_${language}_STANDARD_DEFAULT)
    _decuda_standard_flags(before after ${target} ${language} "${default}")
    foreach(configuration IN ITEMS "${build_type}" ${CMAKE_CONFIGURATION_TYPES})
      string(TOUPPER "${configuration}" configuration)
      get_directory_property(own ${variable} CMAKE_${language}_FLAGS_${configuration})
      set_property(TARGET ${target} PROPERTY _DECUDA_${language}_FLAGS_${configuration}
                   "${before} ${with_compiler} ${common} ${own} ${after}")
    endforeach()
  endforeach()
endfunction()

# The standard as a flag, placed `before` CMAKE_<LANG>_FLAGS if it is only the compiler's default, and
# `after` them if CMake itself will pass it.
function(_decuda_standard_flags before after target language default)
  get_target_property(standard ${target} ${language}_STANDARD)
  set(place ${after})
  if(NOT standard)
    set(standard "${default}")
    set(place ${before})
  endif()
  if(NOT standard MATCHES "^(17|[2-8].)$")
    set(standard 17)
    set(place ${after})
  endif()
  get_target_property(extensions ${target} ${language}_EXTENSIONS)
  set(dialect c++)
  if(extensions OR extensions STREQUAL "extensions-NOTFOUND")
    set(dialect gnu++)
  endif()
  set_target_properties(${target} PROPERTIES _DECUDA_${language}_STANDARD ${standard}
                                             _DECUDA_${language}_DIALECT ${dialect})
  set(${before} "" PARENT_SCOPE)
  set(${after} "" PARENT_SCOPE)
  set(${place} -std=${dialect}${standard} PARENT_SCOPE)
endfunction()

# Flags that the project set on the original apply to its translation.
function(_decuda_carry_source_flags target id source generated)
  get_property(language SOURCE "${source}" TARGET_DIRECTORY ${target} PROPERTY LANGUAGE)
  set_property(TARGET ${target} PROPERTY _DECUDA_${id}_LANGUAGE "${language}")
  foreach(property COMPILE_DEFINITIONS INCLUDE_DIRECTORIES COMPILE_FLAGS COMPILE_OPTIONS)
    get_property(value SOURCE "${source}" TARGET_DIRECTORY ${target} PROPERTY ${property})
    if(NOT "${value}" STREQUAL "")
      set_property(TARGET ${target} PROPERTY _DECUDA_${id}_${property} "${value}")
      get_property(ours SOURCE "${generated}" TARGET_DIRECTORY ${target} PROPERTY ${property})
      list(PREPEND ours "${value}")
      set_property(SOURCE "${generated}" TARGET_DIRECTORY ${target} PROPERTY ${property} "${ours}")
    endif()
  endforeach()
endfunction()
