project('letters', 'cpp', meson_version: '>=1.2')

backend = get_option('gpu_backend')
translate = subproject('decuda').get_variable(backend)

executable('letters', translate.process('letters.cu'), dependencies: dependency('decuda-' + backend))
