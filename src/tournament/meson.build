# LEMON's headers do not compile as C++20, and its library holds nothing that a matching needs.
matching = static_library('matching', 'matching.cpp',
  dependencies: dependency('lemon').partial_dependency(compile_args: true),
  # It fills its maps with arcs that it leaves unset, which GCC notices under a sanitizer.
  cpp_args: ['-DLEMON_ONLY_TEMPLATES', '-Wno-uninitialized'],
  override_options: ['cpp_std=c++17', 'optimization=2'],
)

tournament = declare_dependency(
  link_with: static_library('tournament',
    files(
      'heats.cpp',
      'knockout.cpp',
      'pairing.cpp',
      'round_robin.cpp',
      'rounds.cpp',
      'standings.cpp',
      'swiss.cpp',
    ),
    link_with: matching,
    dependencies: base,
  ),
  dependencies: base,
)
