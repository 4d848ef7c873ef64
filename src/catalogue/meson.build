# The languages beside English, each with its CODE.po here. See docs/translating.md.
languages = [
  'pt',
  'es',
]

catalogue_tool = find_program(meson.project_source_root() / 'tools/catalogue.py')
catalogue_files = []
foreach code : languages
  catalogue_files += files(code + '.po')
endforeach

embedded_catalogues = custom_target(
  input: catalogue_files,
  output: 'catalogues.inc',
  command: [catalogue_tool, 'cpp', '@INPUT@', '--output', '@OUTPUT@'],
)

# Apart from `base`, so that a changed phrase recompiles one small file.
catalogue = declare_dependency(
  link_with: static_library('catalogue', 'language.cpp', 'modes.cpp', embedded_catalogues, dependencies: game),
  dependencies: game,
)
