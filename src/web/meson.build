# The browser client, bundled and embedded in the server. Nothing here needs Node.
qr_library = '/usr/share/javascript/qrcode-generator/qrcode.js'
qr_arguments = []
if import('fs').is_file(qr_library)
  qr_arguments = ['--qr-library', files(qr_library)]
else
  warning(qr_library, 'is missing (Debian: node-qrcode-generator), so the browser will show no QR codes.')
endif

web = declare_dependency(
  link_with: static_library('web',
    custom_target(
      input: catalogue_files,
      output: 'embedded_files.cpp',
      depfile: 'embedded_files.d',
      command: [files('build.py'), '--esbuild', find_program('esbuild'), '--catalogue-tool', catalogue_tool,
                qr_arguments, '--output', '@OUTPUT@', '--depfile', '@DEPFILE@', '@INPUT@'],
    ),
    include_directories: public_headers,
  ),
  include_directories: public_headers,
)
