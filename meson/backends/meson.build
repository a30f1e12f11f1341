# For each back end whose toolchain is present, this exports
#   a generator, in the variable of that name:  subproject('decuda').get_variable('hip')
#   a dependency:                               dependency('decuda-hip')
# and for separate compilation
#   a dependency:                               dependency('decuda-hip-separable')
#   the arguments of a custom_target():         subproject('decuda').get_variable('hip_link')

decuda = find_program('decuda')
python = find_program('python3')
find_files = [python, files('find_files.py')]
cpp = meson.get_compiler('cpp')
support_dir = run_command(decuda, '--include-dir', check: true).stdout().strip()
version = run_command(decuda, '--version', check: true).stdout().split()[-1]

# A generator cannot ask for its target's flags, so a script writes them down after each configure step.
# The version makes an upgrade change every command.
arguments_dir = 'decuda-' + version
meson.add_postconf_script(python, files('write_arguments.py'), arguments_dir)

common_args = ['-I' + support_dir]
if cpp.compute_int('__cplusplus') < 201703
  common_args += '-std=c++17'
endif
# Kernels written for nvcc read memory through casts of any type, and may omit a return value that nobody uses.
kernel_args = ['-fno-strict-aliasing'] + cpp.get_supported_arguments('-fno-strict-return')
threads = dependency('threads')

fs = import('fs')
compiler = ''
foreach word : cpp.cmd_array()  # such as: ccache hipcc -m64
  if word.startswith('-')
    break
  endif
  compiler = word
endforeach
compiler_lib = fs.parent(fs.parent(find_program(compiler).full_path())) / 'lib'

# As in decuda/compilers/gpus.py.
hip_gpus = []
sycl_targets = []
foreach gpu : get_option('gpu')
  hip_gpus += gpu.startswith('gfx') or gpu == 'native' ? ['--offload-arch=' + gpu] : []
  if gpu.startswith('gfx')
    sycl_targets += 'amd_gpu_' + gpu.split(':')[0]
  elif gpu.startswith('sm_')
    sycl_targets += 'nvidia_gpu_' + gpu
  elif gpu.startswith('spir') or '_gpu_' in gpu or '-' in gpu
    sycl_targets += gpu
  else
    sycl_targets += {'native': 'spir64', 'cpu': 'spir64_x86_64'}.get(gpu, 'intel_gpu_' + gpu)
  endif
endforeach

backends = {}
missing = {}

if hip_gpus == [] and sycl_targets != []
  missing += {'hip': 'the option gpu has none of AMD\'s names, such as gfx90a'}
elif 'hipcc' in fs.name(compiler) or cpp.check_header('hip/hip_runtime.h', args: common_args)
  # Meson links with --as-needed, so a program depends only on the libraries that it calls.
  patterns = ['libtbb.so.12']
  foreach name : 'hipblas hipblaslt hipfft hiprand hipsolver hipsparse hiprtc rccl roctx64'.split()
    patterns += [f'lib@name@.so', f'*-linux-*/lib@name@.so']
  endforeach
  rocm_libraries = run_command(find_files, compiler_lib, patterns, check: true).stdout().splitlines()
  # As in PTX, a float outside an integer's range converts to the nearest end of it.
  hip_args = kernel_args + (cpp.get_id() == 'clang' ? ['-Xarch_device', '-fno-strict-float-cast-overflow'] : [])
  backends += {
    'hip': {'outputs': ['hip.cpp'], 'compile_args': hip_args + hip_gpus, 'link_args': rocm_libraries + hip_gpus},
  }
else
  missing += {'hip': 'the C++ compiler cannot compile HIP; set CXX=hipcc'}
endif

if cpp.has_header('sycl/feature_test.hpp', args: '-fsycl')
  # Intel's compiler would otherwise flush denormals and approximate divisions. Kernels have no errno.
  sycl_args = ['-fsycl'] + (cpp.get_id() == 'intel-llvm' ? ['-fp-model=precise', '-fno-math-errno'] : [])
  sycl_args += sycl_targets == [] ? [] : ['-fsycl-targets=' + ','.join(sycl_targets)]
  # DPC++ keeps its run-time library beside itself, where the loader does not look.
  rpath = fs.exists(compiler_lib / 'libsycl.so') ? ['-Wl,-rpath,' + compiler_lib] : []
  # PyPI's oneMKL has only the names with a version.
  patterns = []
  foreach name : 'sycl_blas sycl_dft intel_lp64 tbb_thread core'.split()
    patterns += f'libmkl_@name@.so.?'
  endforeach
  mkl_root = run_command('printenv', 'MKLROOT', check: false).stdout().strip()
  mkl_folder = mkl_root == '' ? compiler_lib : mkl_root / 'lib'
  mkl = run_command(find_files, mkl_folder, patterns, check: true).stdout().splitlines()
  rpath += mkl.length() > 0 ? ['-Wl,-rpath,' + mkl_folder] : []
  backends += {
    'sycl': {
      'outputs': ['sycl.cpp'],
      'compile_args': sycl_args + kernel_args + ['-fno-sycl-id-queries-fit-in-int', '-Xarch_host', '-fwrapv'],
      'link_args': sycl_args + mkl + rpath,
    },
  }
else
  missing += {'sycl': 'the C++ compiler is not DPC++; set CXX=icpx'}
endif

# What stands behind cuBLAS and its kin.
backing = {}
foreach name : ['openblas', 'clblast', 'clFFT']
  backing += {name: cpp.find_library(name, required: false)}
endforeach

opencl_library = dependency('OpenCL', required: false)
if not opencl_library.found()
  opencl_library = cpp.find_library('OpenCL', has_headers: 'CL/cl.h', required: false)
endif
if opencl_library.found()
  libraries = [backing['clblast'], backing['clFFT'], backing['openblas'], opencl_library]
  backends += {'opencl': {'outputs': ['cl.cpp'], 'dependencies': libraries}}
else
  missing += {'opencl': 'cannot find the OpenCL headers and loader'}
endif

rustc = find_program('rustc', required: false)
if rustc.found()
  rust_sources = run_command(find_files, support_dir, 'decuda/rust/**/*.rs', check: true).stdout().splitlines()
  rust_runtime = custom_target(
    output: ['libdecuda.rlib', 'libdecuda.a'],
    depend_files: rust_sources,
    command: [
      rustc,
      ['--edition', '2021', '--crate-name', 'decuda', '--crate-type', 'rlib,staticlib', '-O', '-C', 'panic=abort'],
      [support_dir / 'decuda/rust/lib.rs', '--out-dir', '@OUTDIR@'],
    ],
  )
  backends += {
    'rust': {
      'outputs': ['rs.cpp', 'rs.o'],
      'arguments': ['--rustc', rustc.full_path(), '--rust-runtime', rust_runtime[0].full_path()],
      'depends': [rust_runtime],
      'dependencies': [backing['openblas']],
      'link_args': [rust_runtime[1].full_path(), '-ldl', '-lm'],
    },
  }
else
  missing += {'rust': 'cannot find rustc'}
endif

# No build tool notices a change of these variables. If they are in use, a file follows them.
search_path = []
if run_command('printenv', 'CPATH', 'CPLUS_INCLUDE_PATH', check: false).stdout().strip() != ''
  search_path += custom_target(
    output: 'search-path.txt',
    command: [python, files('write_search_path.py'), '@OUTPUT@'],
    build_always_stale: true,
    build_by_default: false,
  )
endif

foreach name, backend : backends
  compile_args = common_args + backend.get('compile_args', [])
  dependencies = [threads] + backend.get('dependencies', [])
  host_library = []
  if name in ['opencl', 'rust']
    # Compiled once. Meson refuses a source that lies in another project, as the support files may.
    source = configure_file(input: 'host_library.cpp.in', output: name + '_host.cpp', configuration: {'name': name})
    host_library += static_library(
      f'decuda_@name@_host',
      source,
      cpp_args: compile_args + ['-w', '-fexceptions', '-frtti'],
      dependencies: dependencies,
      pic: true,
      build_by_default: false,
    )
    compile_args += '-DDECUDA_LINKED_RUNTIME'
  endif
  outputs = []
  link_outputs = []
  foreach suffix : backend['outputs']
    outputs += '@BASENAME@.' + suffix
    link_outputs += '@BASENAME0@-device-link.' + suffix
  endforeach
  set_variable(
    name,
    generator(
      decuda,
      output: outputs,
      depfile: outputs[0] + '.d',
      depends: backend.get('depends', []) + search_path,
      arguments: ['generate', '--force', '-t', name, '-i', '@INPUT@', '--depfile', '@DEPFILE@']
      + backend.get('arguments', [])
      + ['@EXTRA_ARGS@', '@' + arguments_dir + '/@OUTPUT0@.args'],
    ),
  )
  set_variable(
    name + '_link',
    {
      'output': link_outputs,
      'depends': backend.get('depends', []),
      'command': [decuda, 'link', '-t', name, '-o', '@OUTPUT0@', backend.get('arguments', []), '@INPUT@'],
    },
  )
  plain = declare_dependency(
    compile_args: compile_args,
    link_with: host_library,
    link_args: backend.get('link_args', []),
    dependencies: dependencies,
    version: version,
  )
  separable = declare_dependency(
    compile_args: ['-D__CUDACC_RDC__', '-fno-lto'] + (name == 'hip' ? ['-fgpu-rdc'] : []),
    link_args: name == 'hip' ? ['-fgpu-rdc', '--hip-link'] : [],
    dependencies: plain,
    version: version,
  )
  meson.override_dependency('decuda-' + name, plain)
  meson.override_dependency(f'decuda-@name@-separable', separable)
endforeach

foreach name, reason : missing
  message(f'decuda has no @name@ back end here: @reason@')
  meson.override_dependency('decuda-' + name, dependency('', required: false))
  meson.override_dependency(f'decuda-@name@-separable', dependency('', required: false))
endforeach
