# Tests compile several times quicker without optimisation, and what they test is optimised anyway.
test_options = ['optimization=0']

catch2 = dependency('catch2')
catch = declare_dependency(
  link_with: static_library('catch_main', 'support/catch_main.cpp',
    dependencies: catch2,
    override_options: test_options,
    build_by_default: false,
  ),
  include_directories: include_directories('.'),
  dependencies: catch2,
)

# Each folder adds an entry, which becomes one Catch2 program.
unit_tests = {}
subdir('arena')
subdir('base')
subdir('bot')
subdir('client')
subdir('fuzz')
subdir('game')
subdir('hall')
subdir('survival')
subdir('web')
subdir('net')
subdir('protocol')
subdir('push')
subdir('store')
subdir('tournament')

foreach part, unit : unit_tests
  program = executable(part + '_test', unit['sources'],
    dependencies: [catch, unit['uses']],
    override_options: test_options,
    build_by_default: false,
  )
  test(part, program, suite: 'unit', timeout: 600)
endforeach

rigged_navald = executable('rigged-navald', 'support/faulty_disk.cpp', 'support/rigged_navald.cpp',
  dependencies: [daemon, sqlite],
  link_args: '-Wl,--wrap=pthread_create',
  override_options: test_options,
  build_by_default: false,
)
subdir('e2e')
