pytest = find_program('pytest-3', 'pytest', required: false)
if pytest.found()
  test('end-to-end', pytest,
    args: [meson.current_source_dir(), '-p', 'no:cacheprovider', '-q', '--tb=short'],
    env: {'NAVAL_BUILD': meson.project_build_root(), 'PYTHONDONTWRITEBYTECODE': '1'},
    depends: [rigged_navald, programs],
    suite: 'e2e',
    is_parallel: false,
    timeout: 1500,
  )
else
  warning('pytest is missing, so the end-to-end tests are left out; tools/test installs it')
endif
