# Copy or link this folder to subprojects/decuda.
project('decuda', 'cpp', meson_version: '>=1.1')
subdir('backends')
