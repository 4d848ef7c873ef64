fuzz_targets = files(
  'doors.cpp',
  'parsers.cpp',
  'players.cpp',
  'rules.cpp',
  'targets.cpp',
  'world.cpp',
)
fuzz_uses = [bench, client, server]

unit_tests += {'fuzz': {
  'sources': [fuzz_targets, files('corpus_test.cpp')],
  'uses': [
    fuzz_uses,
    declare_dependency(compile_args: '-DNAVAL_CORPUS="@0@"'.format(meson.current_source_dir() / 'corpus')),
  ],
}}

# Only in the build that tools/fuzz sets up.
if '-fsanitize=fuzzer-no-link' in get_option('cpp_args')
  executable('naval-fuzz', fuzz_targets,
    dependencies: fuzz_uses,
    include_directories: include_directories('..'),
    link_args: '-fsanitize=fuzzer',
  )
endif
