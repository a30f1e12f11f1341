"""decuda sees the definitions, include directories and standard that the compiler sees.

It copies and translates only the headers that it finds, and refuses only live code. So each source here
fails to build if decuda's view differs from the compiler's.
"""

from tests.build_systems.projects import UNTRANSLATABLE, Work, header_defining, program_printing, under


def requiring(*conditions):
    """Code that decuda refuses, and the compiler too, unless each condition holds."""
    return "".join(f"#if !({condition})\n{UNTRANSLATABLE}\n#error\n#endif\n" for condition in conditions)


def program_using(folders, *conditions):
    files = {f"{folder}/{folder}.cuh": header_defining(f"in_{folder}", "1") for folder in folders}
    total = "+".join(f"in_{folder}()" for folder in folders) or "0"
    includes = (f"<{folder}.cuh>" for folder in folders)
    return files | {"app.cu": requiring(*conditions) + program_printing(total, *includes)}


@under("oldest-make", "oldest-multi", "newest-ninja")
def test_every_way_that_cmake_gives_flags(project):
    project.describe("""
        add_definitions(-DDIRECTORY=1)
        add_executable(app)
        decuda_add_translated_sources(app BACKEND hip SOURCES app.cu INCLUDE_DIRECTORIES own
          DEFINITIONS OWN=1 "TYPE=pair<int,int>" [[TEXT="a 'b' $c \\\\d"]]
                      $<$<CONFIG:Debug,Release>:EXPRESSION=1>)

        add_library(base INTERFACE)
        target_include_directories(base SYSTEM INTERFACE transitive)
        target_compile_definitions(base INTERFACE TRANSITIVE=1 $<$<CONFIG:MinSizeRel>:OTHER_CONFIGURATION>)
        target_compile_features(base INTERFACE cxx_std_20)
        target_link_libraries(app PRIVATE base)
        target_compile_definitions(app PRIVATE $<$<COMPILE_LANGUAGE:CXX>:LANGUAGE=1> REMOVED)
        target_compile_options(app PRIVATE -DOPTION=1 "SHELL:-D GROUP=1" -UREMOVED
          "-I${CMAKE_SOURCE_DIR}/option" -include "${CMAKE_SOURCE_DIR}/forced.h")
        file(WRITE "${CMAKE_BINARY_DIR}/flags.rsp" "-Wall -DRESPONSE=1")
        target_compile_options(app PRIVATE @flags.rsp)
        set_target_properties(app PROPERTIES COMPILE_FLAGS -DOLD_STYLE=1)
        set_source_files_properties(app.cu PROPERTIES COMPILE_DEFINITIONS SOURCE=1 LANGUAGE CUDA
                                                      COMPILE_OPTIONS -DSOURCE_OPTION=1)
        string(APPEND CMAKE_CXX_FLAGS " -DVARIABLE=1 -isystem '${CMAKE_SOURCE_DIR}/variable'")
        string(APPEND CMAKE_CXX_FLAGS_DEBUG " -DCONFIGURATION=1")
        string(APPEND CMAKE_CXX_FLAGS_RELEASE " -DCONFIGURATION=1")
    """)
    defined = (
        "DIRECTORY OWN EXPRESSION TRANSITIVE LANGUAGE OPTION GROUP FORCED OLD_STYLE SOURCE SOURCE_OPTION"
    )
    files = program_using(
        ["own", "transitive", "option", "variable"],
        *f"{defined} VARIABLE CONFIGURATION RESPONSE".split(),
        "!defined(REMOVED) && !defined(OTHER_CONFIGURATION) && __cplusplus > 201703",
    )
    project.write(files | {"forced.h": "#define FORCED 1\n"})
    project.configure()
    project.build()
    assert project.output_of("app") == "4"
    for arguments in project.generated("*.flags"):
        assert {"-xcu", "-DTYPE=pair<int,int>", '''-DTEXT="a 'b' $c \\\\d"'''} <= set(
            arguments.read_text().splitlines()
        )


@under("oldest-multi", "newest-multi")
def test_configurations_keep_their_own_translations(project):
    project.describe("""
        add_executable(app)
        decuda_add_translated_sources(app BACKEND hip SOURCES app.cu)
        target_include_directories(app PRIVATE ${CMAKE_SOURCE_DIR}/$<CONFIG>)
    """)
    project.write({
        "app.cu": program_printing("f()", "<f.cuh>"),
        "Debug/f.cuh": header_defining("f", "1"),
        "Release/f.cuh": header_defining("f", "2"),
    })  # fmt: skip
    project.configure()
    project.build("--config", "Debug")
    project.build("--config", "Release")
    assert (project.output_of("Debug/app"), project.output_of("Release/app")) == ("1", "2")
    assert project.work("--config", "Debug") == Work.on()


@under("oldest-ninja", "newest-ninja")
def test_the_standard(project):
    settings = {
        "default": ("", 201703),
        "too_old": ("set(CMAKE_CXX_STANDARD 11)", 201703),
        "property": ("set(CMAKE_CXX_STANDARD 20)", 202002),
        "variable": ('string(APPEND CMAKE_CXX_FLAGS " -std=c++20")', 202002),
        "both": ('string(APPEND CMAKE_CXX_FLAGS " -std=c++17")\nset(CMAKE_CXX_STANDARD 20)', 202002),
        "option": ("add_compile_options(-std=c++2a)", 202002),
    }
    project.describe("".join(f"add_subdirectory({name})\n" for name in settings))
    for name, (setting, value) in settings.items():
        commands = f"add_library({name})\ndecuda_add_translated_sources({name} BACKEND hip SOURCES {name}.cu)"
        project.write({
            f"{name}/CMakeLists.txt": f"{setting}\n{commands}",
            f"{name}/{name}.cu": requiring(f"__cplusplus == {value}"),
        })  # fmt: skip
    project.configure()
    assert project.work() == Work.on(*settings)


@under("meson")
def test_every_way_that_meson_gives_flags(project):
    project.describe("""
        add_project_arguments('-DPROJECT=1', language: 'cpp')
        base = declare_dependency(include_directories: 'transitive', compile_args: '-DTRANSITIVE=1')
        executable('app', decuda.get_variable('hip').process('app.cu'), cpp_args: ['-DOWN=(2 > 1)'],
                   include_directories: 'own', dependencies: [base, dependency('decuda-hip')])
    """)
    conditions = ("PROJECT", "TRANSITIVE", "OWN", "defined(NDEBUG)", "__cplusplus > 201703")
    project.write(program_using(["own", "transitive"], *conditions))
    project.configure("-Db_ndebug=true", "-Dcpp_std=c++20")
    project.build()
    assert project.output_of("app") == "2"


@under("oldest-make", "oldest-multi", "newest-ninja")
def test_flags_for_nvcc_reach_cuda_sources_alone(project):
    project.describe("""
        set(CMAKE_CUDA_ARCHITECTURES 52 86-real 80)
        set(CMAKE_CUDA_STANDARD 20)
        set(CMAKE_CUDA_FLAGS "--use_fast_math -DVARIABLE=1,SECOND=1 -Xptxas -v -Xcompiler -Wall,-fopenmp")
        set(CMAKE_CUDA_FLAGS_DEBUG -DCONFIGURATION=1)
        set(CMAKE_CUDA_FLAGS_RELEASE -DCONFIGURATION=1)
        set(CMAKE_CUDA_FLAGS_MINSIZEREL -DABSENT)
        add_compile_definitions($<$<COMPILE_LANGUAGE:CUDA>:DIRECTORY=1>)
        add_executable(app)
        decuda_add_translated_sources(app BACKEND hip SOURCES app.cu host.cpp)
        target_compile_definitions(app PRIVATE $<$<COMPILE_LANGUAGE:CXX>:BOTH=1>
          "$<$<COMPILE_LANGUAGE:CUDA>:BOTH=2;LIST=1,2>" $<$<NOT:$<COMPILE_LANGUAGE:C,CUDA>>:FOR_CXX>)
        target_compile_options(app PRIVATE
          "$<$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>:--expt-relaxed-constexpr;SHELL:-D OPTION=1>"
          $<$<COMPILE_LANG_AND_ID:CUDA,Clang>:-DABSENT>)
        foreach(name near far unused)
          add_library(${name} INTERFACE)
        endforeach()
        target_include_directories(far INTERFACE "$<$<COMPILE_LANGUAGE:CUDA>:${CMAKE_SOURCE_DIR}/far>")
        target_compile_definitions(unused INTERFACE $<$<COMPILE_LANGUAGE:CUDA>:ABSENT>)
        target_link_libraries(near INTERFACE $<BUILD_INTERFACE:far> $<$<CONFIG:MinSizeRel>:unused>)
        target_link_libraries(app PRIVATE near)
    """)
    conditions = "VARIABLE", "SECOND", "CONFIGURATION", "DIRECTORY", "OPTION", "BOTH == 2", "!defined(ABSENT)"
    files = program_using(["far"], *conditions, "__cplusplus > 201703", "defined(_OPENMP)")
    files["app.cu"] += "int list[] = {LIST};\nstatic_assert(sizeof list == 8);\n"
    files["app.cu"] += f"#ifdef __CUDA_ARCH__\n{requiring('__CUDA_ARCH__ == 800')}#endif\n"
    project.write(files | {"host.cpp": requiring("BOTH == 1", "!defined(VARIABLE)")})
    project.configure()
    project.build()
    assert project.output_of("app") == "1"
    assert project.work() == Work.on()


@under("oldest-ninja", "newest-make")
def test_what_only_the_compile_command_shows(project):
    project.describe("""
        add_definitions("-include '${CMAKE_SOURCE_DIR}/forced.h'")
        add_executable(app forced.h)
        target_include_directories(app SYSTEM PRIVATE last)
        target_include_directories(app PRIVATE first)
        decuda_add_translated_sources(app BACKEND hip SOURCES app.cu)
    """)
    headers = {"last/first.cuh": header_defining("in_first", "2"), "forced.h": "#define FORCED 1\n"}
    project.write(program_using(["first"], "FORCED") | headers)
    project.configure()
    project.build()
    assert project.output_of("app") == "1"


@under("meson")
def test_flags_for_nvcc_under_meson(project):
    project.describe("""
        flags = '--nvcc-flags=-DA=1,B=2 -gencode arch=compute_80,code=sm_80 --use_fast_math'
        executable('app', decuda.get_variable('hip').process('app.cu', extra_args: flags),
                   dependencies: dependency('decuda-hip'))
    """)
    source = f"#ifdef __CUDA_ARCH__\n{requiring('__CUDA_ARCH__ == 800')}#endif\n{program_printing('A + B')}"
    project.write({"app.cu": source})
    project.configure()
    project.build()
    assert project.output_of("app") == "3"
