project('naval', 'cpp',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: [
    'cpp_std=c++20',
    'warning_level=2',
    'optimization=2',
    'debug=false',
    # Each part compiles as one unit, which makes a first build and the linter several times quicker.
    'unity=on',
    'unity_size=100',
  ],
)

add_project_arguments(
  '-DNAVAL_VERSION="@0@"'.format(meson.project_version()),
  '-Wno-missing-field-initializers',
  # Or the compiler may inline no function of a library into another.
  '-fno-semantic-interposition',
  language: 'cpp',
)

public_headers = include_directories('include')
python = find_program('python3')

boost = dependency('boost')
cli11 = dependency('CLI11')
crypto = dependency('libcrypto')
fmt = dependency('fmt')
icu = [dependency('icu-uc'), dependency('icu-i18n')]
sodium = dependency('libsodium')
sqlite = dependency('sqlite3', version: '>=3.38.0')  # for STRICT tables, and JSON in every build
systemd = dependency('libsystemd')
threads = dependency('threads')
wslay = meson.get_compiler('cpp').find_library('wslay', has_headers: 'wslay/wslay.h')

subdir('src/base')
subdir('src/game')
subdir('src/tournament')
subdir('src/catalogue')
subdir('src/bot')
subdir('src/net')
subdir('src/web')
subdir('sql')
subdir('src/store')
subdir('src/hall')
subdir('src/push')
subdir('src/protocol')
subdir('src/server')
subdir('src/admin')
subdir('src/arena')
subdir('src/bench')
subdir('src/client')
subdir('tools')
subdir('tests')
