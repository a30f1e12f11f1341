# Shows decuda the compiler and the flags of each generated source, since they decide what the kernels compute.
#
# Only compile_commands.json has them all. One rule, `decuda cmake-flags`, copies each source's command from there
# to a file that is rewritten only if it changed. Each source has these files, named by one stem:
#
#   .args    the OPTIONS of the call                     written by CMake
#   .cuda    what the project would give to nvcc         written by CMake
#   .rsp     the same, for the real compiler             written by the rule
#   .flags   the whole command, for `decuda generate`    written by the rule

# Gives the stem for the source `id`, and arranges for its files.
function(_decuda_plan_flags result id generated)
  get_property(version GLOBAL PROPERTY _DECUDA_VERSION)
  # Outside the output folder, which may be deleted without a new configure step. The version makes an
  # upgrade change the command, even if the installer gives the new files old times.
  set(stem "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/decuda-${version}/${target}/${id}")
  if(multi_config)
    string(APPEND stem "-$<CONFIG>")
  endif()
  set(once CONDITION "$<COMPILE_LANGUAGE:${backend_language}>" TARGET ${target})

  _decuda_as_lines(text "" "${arg_OPTIONS}")
  file(GENERATE OUTPUT "${stem}.args" CONTENT "${text}" ${once})
  file(GENERATE OUTPUT "${stem}.cuda"
       CONTENT "$<TARGET_GENEX_EVAL:${target},$<TARGET_PROPERTY:${target},_DECUDA_${id}_CUDA_FLAGS>>" ${once})

  set_property(TARGET ${target} PROPERTY EXPORT_COMPILE_COMMANDS ON)
  _decuda_for_each_configuration(pairs "${generated};${stem}")
  set_property(GLOBAL APPEND PROPERTY _DECUDA_SOURCES_AND_STEMS ${pairs})
  set(${result} "${stem}" PARENT_SCOPE)
endfunction()

# Called at the end of the top directory, when every source is known.
function(_decuda_add_flags_rule)
  if(TARGET decuda_flags)
    return()
  endif()
  get_property(decuda GLOBAL PROPERTY _DECUDA_EXECUTABLE)
  get_property(pairs GLOBAL PROPERTY _DECUDA_SOURCES_AND_STEMS)
  set(list "${CMAKE_BINARY_DIR}/CMakeFiles/decuda-sources.txt")
  list(JOIN pairs "\n" text)
  file(WRITE "${list}" "${text}\n")  # in each configure step, as compile_commands.json is

  set(products "")
  while(pairs)
    list(POP_FRONT pairs generated stem)
    list(APPEND products "${stem}.flags" "${stem}.rsp")
  endwhile()
  set(rule COMMAND "${decuda}" cmake-flags "${CMAKE_BINARY_DIR}/compile_commands.json" "${list}"
           BYPRODUCTS ${products} COMMENT "Reading the flags for decuda" VERBATIM)
  if(NOT "$ENV{CPATH}$ENV{CPLUS_INCLUDE_PATH}" STREQUAL "")
    # No build tool notices a change of these variables, so look at them in every build.
    add_custom_target(decuda_flags ${rule})
  else()
    add_custom_command(OUTPUT "${list}.stamp" ${rule} COMMAND "${CMAKE_COMMAND}" -E touch "${list}.stamp"
                       DEPENDS "${list}")
    add_custom_target(decuda_flags DEPENDS "${list}.stamp")
  endif()
endfunction()

# An expression that gives one line for each of `items`.
function(_decuda_as_lines result prefix items)
  _decuda_as_expression(items "${items}")
  set(lines "${prefix}$<JOIN:${items},\n${prefix}>\n")
  set(${result} "$<$<NOT:$<STREQUAL:$<JOIN:${items},>,>>:${lines}>" PARENT_SCOPE)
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

# Flags that the project set on the original apply to its translation, and so do those that it has for nvcc.
function(_decuda_carry_source_flags target id source generated stem)
  set(of_generated SOURCE "${generated}" TARGET_DIRECTORY ${target} PROPERTY)
  foreach(property COMPILE_DEFINITIONS INCLUDE_DIRECTORIES COMPILE_FLAGS COMPILE_OPTIONS)
    get_property(value SOURCE "${source}" TARGET_DIRECTORY ${target} PROPERTY ${property})
    if(NOT "${value}" STREQUAL "")
      get_property(ours ${of_generated} ${property})
      list(PREPEND ours "${value}")
      set_property(${of_generated} ${property} "${ours}")
    endif()
  endforeach()

  _decuda_flags_for_nvcc(text ${target} "${source}")
  set_property(TARGET ${target} PROPERTY _DECUDA_${id}_CUDA_FLAGS "${text}")
  _decuda_arrange_device_link(${target} "${generated}" "${text}")
  if(NOT text STREQUAL "")
    set_property(SOURCE "${generated}" TARGET_DIRECTORY ${target} APPEND PROPERTY COMPILE_OPTIONS "@${stem}.rsp")
    set_property(SOURCE "${generated}" TARGET_DIRECTORY ${target} APPEND PROPERTY OBJECT_DEPENDS "${stem}.rsp")
  endif()
endfunction()
