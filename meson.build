# Lets a .wrap file name this repository. The subproject itself is in meson/.
project('decuda', 'cpp', meson_version: '>=1.2')
subdir('meson/backends')
