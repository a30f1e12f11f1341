# Copy or link this folder to subprojects/decuda.
project('decuda', 'cpp', meson_version: '>=1.2')
subdir('backends')
