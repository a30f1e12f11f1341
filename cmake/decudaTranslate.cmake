#[[
decuda_add_translated_sources(<target> BACKEND hip|sycl|opencl|rust|cuda SOURCES <file>...
  [INCLUDE_DIRECTORIES <dir>...] [DEFINITIONS <def>...] [OPTIONS <arg>...]
  [DEPENDS <file-or-target>...] [OUT_VAR <var>])

Translates each source at build time and adds the result to <target>, with all that the back end
needs to compile and link. decuda sees the compiler's whole command, and the project's flags for nvcc.

  BACKEND              What to translate to. `cuda` hands the sources to CMake's CUDA language.
  SOURCES              .cu files, and C++ files that use CUDA. Headers are accepted and need not be listed.
  INCLUDE_DIRECTORIES  More include directories, for these sources only.
  DEFINITIONS          More definitions, for these sources only.
  OPTIONS              More arguments for `decuda generate`.
  DEPENDS              What must be built first, such as generated headers.
  OUT_VAR              A variable that receives the files that the C++ compiler is given.

The helpers in this folder read the parsed arguments (`target`, `arg_*`) from the caller's scope.
]]
function(decuda_add_translated_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "BACKEND;OUT_VAR"
                        "SOURCES;INCLUDE_DIRECTORIES;DEFINITIONS;OPTIONS;DEPENDS")
  _decuda_check_arguments()
  _decuda_normalize_arguments()

  if(arg_BACKEND STREQUAL "cuda")
    _decuda_enable_cuda()
    _decuda_pass_to_cuda()
    set(compiled "${arg_SOURCES}")
  else()
    _decuda_translate_all(compiled)
  endif()
  if(arg_OUT_VAR)
    set(${arg_OUT_VAR} "${compiled}" PARENT_SCOPE)
  endif()
endfunction()

function(_decuda_fail)
  set(text "")
  math(EXPR last "${ARGC} - 1")
  foreach(index RANGE ${last})
    string(APPEND text "${ARGV${index}}")
  endforeach()
  message(FATAL_ERROR "decuda_add_translated_sources(${target}): ${text}")
endfunction()

function(_decuda_check_arguments)
  if(NOT TARGET "${target}")
    _decuda_fail("there is no such target. Call add_executable() or add_library() first.")
  endif()
  get_target_property(type ${target} TYPE)
  get_target_property(imported ${target} IMPORTED)
  get_target_property(aliased ${target} ALIASED_TARGET)
  if(aliased)
    _decuda_fail("this is an alias. Name ${aliased} instead.")
  elseif(imported OR type MATCHES "^(INTERFACE_LIBRARY|UTILITY)$")
    _decuda_fail("this target compiles nothing. Name an executable or a library that this project builds.")
  elseif(DEFINED arg_UNPARSED_ARGUMENTS)
    _decuda_fail("unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  elseif(NOT "${arg_BACKEND}" MATCHES "^(hip|sycl|opencl|rust|cuda)$")
    _decuda_fail("BACKEND must be hip, sycl, opencl, rust or cuda, not \"${arg_BACKEND}\".")
  elseif("${arg_SOURCES}" STREQUAL "")
    _decuda_fail("SOURCES names no file.")
  elseif(arg_SOURCES MATCHES "\\$<")
    _decuda_fail("SOURCES cannot hold generator expressions.")
  elseif("OUT_VAR" IN_LIST arg_KEYWORDS_MISSING_VALUES)
    _decuda_fail("OUT_VAR needs the name of a variable.")
  endif()
endfunction()

# Makes paths absolute, and moves headers from `arg_SOURCES` to `headers`.
function(_decuda_normalize_arguments)
  _decuda_absolute_files(arg_SOURCES)
  set(headers "${arg_SOURCES}")
  list(FILTER headers INCLUDE REGEX "${_decuda_header_pattern}")
  list(FILTER arg_SOURCES EXCLUDE REGEX "${_decuda_header_pattern}")
  list(TRANSFORM arg_INCLUDE_DIRECTORIES PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/" REGEX "^([^/$]|\\$[^<])")
  list(TRANSFORM arg_DEFINITIONS REPLACE "^-D" "")
  string(REGEX REPLACE "(^|;)--api-map[=;]([^/$])" "\\1--api-map=${CMAKE_CURRENT_SOURCE_DIR}/\\2"
         arg_OPTIONS "${arg_OPTIONS}")
  target_sources(${target} PRIVATE ${headers})
  foreach(variable headers arg_SOURCES arg_INCLUDE_DIRECTORIES arg_DEFINITIONS arg_OPTIONS)
    set(${variable} "${${variable}}" PARENT_SCOPE)
  endforeach()
endfunction()
set(_decuda_header_pattern "\\.(cuh|h|hh|hpp|hxx|inc|inl)$" CACHE INTERNAL "")

# As elsewhere in CMake, a file that is not in the source folder is expected in the build folder.
function(_decuda_absolute_files variable)
  set(files "")
  foreach(name IN LISTS ${variable})
    cmake_path(ABSOLUTE_PATH name NORMALIZE OUTPUT_VARIABLE file)
    if(NOT EXISTS "${file}")
      cmake_path(ABSOLUTE_PATH name NORMALIZE OUTPUT_VARIABLE file BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
      if("${arg_DEPENDS}" STREQUAL "")
        _decuda_defer("${CMAKE_CURRENT_SOURCE_DIR}" _decuda_expect_file "${target}" "${name}" "${file}")
      endif()
    endif()
    list(APPEND files "${file}")
  endforeach()
  list(REMOVE_DUPLICATES files)
  set(${variable} "${files}" PARENT_SCOPE)
endfunction()

function(_decuda_expect_file target name file)
  get_source_file_property(generated "${file}" GENERATED)
  if(NOT generated AND NOT EXISTS "${file}")
    _decuda_fail("cannot find ${name}. If another directory generates it, name that target in DEPENDS.")
  endif()
endfunction()

# Calls a function when `directory` has been read to its end, with today's values of the arguments.
function(_decuda_defer directory function)
  set(call "cmake_language(DEFER DIRECTORY [==[${directory}]==] CALL ${function}")
  foreach(argument IN LISTS ARGN)
    string(APPEND call " [==[${argument}]==]")
  endforeach()
  cmake_language(EVAL CODE "${call})")
endfunction()

function(_decuda_hash result text)
  string(MD5 hash "${text}")
  string(SUBSTRING "${hash}" 0 10 hash)
  set(${result} ${hash} PARENT_SCOPE)
endfunction()

function(_decuda_translate_all result)
  get_property(decuda GLOBAL PROPERTY _DECUDA_EXECUTABLE)
  get_property(support_dir GLOBAL PROPERTY _DECUDA_INCLUDE_DIR)
  get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  _decuda_use_backend()

  set(root "${CMAKE_CURRENT_BINARY_DIR}/decuda/${target}/${arg_BACKEND}")
  if(multi_config)
    string(APPEND root "/$<CONFIG>")
  endif()
  # A rule runs only for a target of its own directory, so one from elsewhere needs a runner here.
  get_target_property(target_dir ${target} BINARY_DIR)
  if(target_dir STREQUAL CMAKE_CURRENT_BINARY_DIR)
    set(runner ${target})
    set(headers "$<TARGET_PROPERTY:${target},_DECUDA_GENERATED_HEADERS>")
  else()
    _decuda_hash(call_id "${arg_BACKEND};${arg_SOURCES}")
    set(runner ${target}_decuda_${call_id})
  endif()

  set(compiled "")
  set(rule_outputs "")
  foreach(source IN LISTS arg_SOURCES)
    _decuda_translate("${source}")
  endforeach()
  set_property(TARGET ${target} APPEND PROPERTY ADDITIONAL_CLEAN_FILES "${root}")

  if(runner STREQUAL target)
    _decuda_add_sources("${rule_outputs}")
  else()
    add_custom_target(${runner} DEPENDS ${rule_outputs})
    add_dependencies(${target} ${runner})
    set_property(TARGET ${target} APPEND PROPERTY _DECUDA_RUNNERS ${runner})
  endif()

  add_dependencies(${runner} decuda_flags)

  get_property(seen TARGET ${target} PROPERTY _DECUDA_SEEN)
  if(NOT seen)
    set_property(TARGET ${target} PROPERTY _DECUDA_SEEN TRUE)
    set_property(GLOBAL PROPERTY _DECUDA_CXX_COMPILER "${CMAKE_CXX_COMPILER}")
    _decuda_defer("${CMAKE_SOURCE_DIR}" _decuda_add_flags_rule)
    if(runner STREQUAL target)
      _decuda_defer("${CMAKE_CURRENT_SOURCE_DIR}" _decuda_resolve_device_symbols ${target})
    endif()
    if(NOT CMAKE_CURRENT_BINARY_DIR STREQUAL CMAKE_BINARY_DIR)
      _decuda_defer("${CMAKE_CURRENT_SOURCE_DIR}" _decuda_record_libraries ${target})
    endif()
    _decuda_defer("${CMAKE_SOURCE_DIR}" _decuda_record_prerequisites ${target})
  endif()
  set(${result} "${compiled}" PARENT_SCOPE)
endfunction()

# Adds the rule for one source, and appends to `compiled` and `rule_outputs`.
function(_decuda_translate source)
  # Each source has a folder of its own, so that equal names never collide and no two rules share a file.
  cmake_path(RELATIVE_PATH source BASE_DIRECTORY "${CMAKE_SOURCE_DIR}" OUTPUT_VARIABLE shown)
  cmake_path(GET source STEM LAST_ONLY stem)
  _decuda_hash(id "${arg_BACKEND};${shown}")
  get_property(known TARGET ${target} PROPERTY _DECUDA_SOURCE_IDS)
  if(id IN_LIST known)
    _decuda_fail("${shown} is already translated to ${arg_BACKEND} for this target.")
  endif()
  set_property(TARGET ${target} APPEND PROPERTY _DECUDA_SOURCE_IDS ${id})

  set(folder "${root}/${id}")
  set(generated "${folder}/${stem}.${backend_suffix}")
  set(products "${generated}")
  if(arg_BACKEND STREQUAL "rust")
    list(APPEND products "${folder}/${stem}.rs.o")
    get_target_property(type ${target} TYPE)
    if(type STREQUAL "OBJECT_LIBRARY")  # which passes on only the objects that CMake compiled
      set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES "${folder}/${stem}.rs.o")
    endif()
  endif()
  set(depfile "${folder}/translation.d")
  set(command "${decuda}" generate -t ${arg_BACKEND} -i "${source}" -o "${folder}" --depfile "${depfile}"
              --force ${backend_arguments})
  _decuda_plan_flags(flags ${id} "${generated}")
  set(argument_files "@${flags}.args" "@${flags}.flags")

  if(CMAKE_GENERATOR MATCHES "Ninja")
    set(outputs "${products}")
    set(rule OUTPUT ${products} COMMAND ${command} ${argument_files})
  else()
    # Make cannot see that a command left its output alone, so a stamp records the run.
    set(outputs "${folder}/translation.stamp")
    set(rule OUTPUT "${outputs}" BYPRODUCTS ${products}
             COMMAND ${command} --stamp "${outputs}" ${argument_files})
    if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.23 AND CMAKE_VERSION VERSION_LESS 4.1)
      # These versions keep a renamed header in this cache, and so would run the command in every build.
      list(APPEND rule COMMAND "${CMAKE_COMMAND}" -E rm -f
                               "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${runner}.dir/compiler_depend.internal")
    endif()
  endif()
  add_custom_command(${rule}
    DEPENDS "${source}" "${flags}.args" "${flags}.flags" ${headers} ${arg_DEPENDS} ${backend_prerequisites}
    DEPFILE "${depfile}"
    COMMENT "Translating ${shown} to ${arg_BACKEND}"
    VERBATIM)

  _decuda_add_sources("${products}")
  _decuda_for_each_configuration(files "${products}")
  set_source_files_properties(${files} TARGET_DIRECTORY ${target} PROPERTIES GENERATED TRUE)
  _decuda_for_each_configuration(pairs "${generated};${flags}")
  while(pairs)
    list(POP_FRONT pairs file flags)
    _decuda_set_compile_properties("${file}")
    _decuda_defer("${CMAKE_SOURCE_DIR}" _decuda_carry_source_flags ${target} ${id} "${source}" "${file}" "${flags}")
  endwhile()

  set(compiled ${compiled} "${generated}" PARENT_SCOPE)
  set(rule_outputs ${rule_outputs} ${outputs} PARENT_SCOPE)
endfunction()

function(_decuda_add_sources files)
  if(multi_config)
    # For a unity build, CMake 3.21 also asks for the sources of no configuration at all.
    set(files "$<$<NOT:$<CONFIG:>>:${files}>")
  endif()
  target_sources(${target} PRIVATE "${files}")
endfunction()

# Source properties are set by name, and a name cannot hold $<CONFIG>.
function(_decuda_for_each_configuration result files)
  if(multi_config)
    set(pattern "${files}")
    set(files "")
    foreach(configuration IN LISTS CMAKE_CONFIGURATION_TYPES)
      string(REPLACE "$<CONFIG>" "${configuration}" named "${pattern}")
      list(APPEND files ${named})
    endforeach()
  endif()
  set(${result} "${files}" PARENT_SCOPE)
endfunction()

function(_decuda_set_compile_properties file)
  set(of SOURCE "${file}" TARGET_DIRECTORY ${target} PROPERTY)
  if(backend_language STREQUAL "HIP")  # naming CXX would add `-x c++`, which makes hipcc a host compiler
    set_property(${of} LANGUAGE HIP)
  endif()
  set_property(${of} COMPILE_OPTIONS ${backend_options})
  set_property(${of} COMPILE_DEFINITIONS "${arg_DEFINITIONS}")
  set_property(${of} INCLUDE_DIRECTORIES ${arg_INCLUDE_DIRECTORIES} "${support_dir}" ${backend_include_dirs})
  # These would show the compiler a header's original beside its translation.
  set_property(${of} SKIP_UNITY_BUILD_INCLUSION TRUE)
  set_property(${of} SKIP_PRECOMPILE_HEADERS TRUE)
  # CUDA has no modules and no Qt objects, and the scanners do not accept every back end's flags.
  set_property(${of} CXX_SCAN_FOR_MODULES FALSE)
  set_property(${of} SKIP_AUTOGEN TRUE)
endfunction()

# Translating waits for whatever compiling waits for, since that may generate headers.
function(_decuda_record_prerequisites target)
  get_property(runners TARGET ${target} PROPERTY _DECUDA_RUNNERS)
  get_property(dependencies TARGET ${target} PROPERTY MANUALLY_ADDED_DEPENDENCIES)
  list(REMOVE_ITEM dependencies ${runners} "")
  if(dependencies)
    foreach(runner IN LISTS runners)
      add_dependencies(${runner} ${dependencies})
    endforeach()
  endif()

  get_property(headers TARGET ${target} PROPERTY SOURCES)
  get_property(source_dir TARGET ${target} PROPERTY SOURCE_DIR)
  get_property(build_dir TARGET ${target} PROPERTY BINARY_DIR)
  list(FILTER headers INCLUDE REGEX "${_decuda_header_pattern}")
  foreach(header IN LISTS headers)
    # Asking about a name in the build folder would make CMake look for the header there alone.
    if(NOT IS_ABSOLUTE "${header}" AND EXISTS "${source_dir}/${header}")
      continue()
    endif()
    cmake_path(ABSOLUTE_PATH header BASE_DIRECTORY "${build_dir}" NORMALIZE)
    get_source_file_property(generated "${header}" TARGET_DIRECTORY ${target} GENERATED)
    if(generated)
      set_property(TARGET ${target} APPEND PROPERTY _DECUDA_GENERATED_HEADERS "${header}")
    endif()
  endforeach()
endfunction()
