project('unedited', 'c', 'cpp', 'cuda')
add_project_arguments('-arch=sm_80', language: 'cuda')
add_project_link_arguments('-arch=sm_80', language: 'cuda')

counter = shared_library('counter', 'counter.cu', cuda_args: '-DSTEP=5', gnu_symbol_visibility: 'hidden')
executable('c_caller', 'c_caller.c', link_with: counter, dependencies: dependency('cuda', modules: 'cudart'))
executable('loader', 'loader.cpp', dependencies: [dependency('cuda'), dependency('dl')])

shapes = static_library('shapes', 'shapes.cu', cuda_args: '-rdc=true')
executable('linked', 'linked.cu', 'kernels.cu', cuda_args: '-rdc=true', link_with: shapes)
