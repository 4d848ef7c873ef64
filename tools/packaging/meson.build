# What `meson install` puts beside the programs.
prefix = get_option('prefix')
config = prefix / get_option('sysconfdir') / 'naval/navald.conf'
documents = get_option('datadir') / 'doc/naval'

# Not libdir, which has the architecture in it.
units = 'lib/systemd/system'
foreach service : ['navald.service', 'naval-backup.service']
  configure_file(
    input: service + '.in',
    output: service,
    configuration: {'bindir': prefix / get_option('bindir'), 'config': config},
    install_dir: units,
  )
endforeach
install_data('naval-backup.timer', install_dir: units)
install_data('naval.sysusers', rename: 'naval.conf', install_dir: 'lib/sysusers.d')
meson.add_install_script('install_config', meson.current_source_dir() / 'navald.conf', config)

foreach name : ['naval', 'navalctl', 'navald']
  install_data('completion.bash', rename: name, install_dir: get_option('datadir') / 'bash-completion/completions')
endforeach

install_man('../../docs/man/naval.6', '../../docs/man/navalctl.1', '../../docs/man/navald.8')
install_subdir('../../docs', strip_directory: true, exclude_directories: 'man', install_dir: documents)
install_data('Caddyfile', 'haproxy.cfg', 'navald.conf', 'nginx.conf', 'prometheus-rules.yml',
  install_dir: documents / 'examples',
)
install_data('../../LICENSE', rename: 'copyright', install_dir: documents)
