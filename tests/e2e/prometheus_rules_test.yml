# For `promtool test rules`. Each series has a sample a minute.
rule_files: [../../tools/packaging/prometheus-rules.yml]
tests:
  - name: a healthy server, and one that turns away only the banned, raise nothing
    interval: 1m
    input_series:
      - {series: 'up{job="naval"}', values: 1 1 0 1x30}
      - {series: 'up{job="other"}', values: 0x30}
      - {series: naval_store_writable, values: 1x30}
      - {series: naval_commit_failures_total, values: 3 0x30}
      - {series: 'naval_commit_seconds_bucket{le="0.1"}', values: 0+999x30}
      - {series: 'naval_commit_seconds_bucket{le="1"}', values: 0+1000x30}
      - {series: 'naval_commit_seconds_bucket{le="+Inf"}', values: 0+1000x30}
      - {series: 'naval_connections_turned_away_total{reason="full"}', values: 0x30}
      - {series: 'naval_connections_turned_away_total{reason="banned"}', values: 0+5x30}
    promql_expr_test:
      - {expr: 'count_over_time(ALERTS{alertstate="firing"}[30m])', eval_time: 30m, exp_samples: []}

  - name: a first burst is noticed, and then forgotten
    interval: 1m
    input_series:
      - {series: 'naval_connections_turned_away_total{reason="full"}', values: 0 0 40x30}
      - {series: 'naval_connections_turned_away_total{reason="proxy-header"}', values: 0 0 1x30}
      - {series: naval_commit_failures_total, values: 0 0 1x30}
    promql_expr_test:
      - expr: &firing count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 2m
        exp_samples:
          - {labels: '{alertname="NavalFull"}', value: 1}
          - {labels: '{alertname="NavalProxyMisconfigured"}', value: 1}
          - {labels: '{alertname="NavalCommitsFail"}', value: 1}
      - {expr: *firing, eval_time: 20m, exp_samples: []}

  - name: a disk that fails is told at once, and a server that is down or slow after a while
    interval: 1m
    input_series:
      - {series: 'up{job="naval"}', values: 1 0x30}
      - {series: naval_store_writable, values: 1 0x30}
      - {series: 'naval_commit_seconds_bucket{le="0.1"}', values: 0+90x30}
      - {series: 'naval_commit_seconds_bucket{le="1"}', values: 0+100x30}
      - {series: 'naval_commit_seconds_bucket{le="+Inf"}', values: 0+100x30}
    promql_expr_test:
      - expr: *firing
        eval_time: 1m
        exp_samples:
          - {labels: '{alertname="NavalCannotStore"}', value: 1}
      - expr: *firing
        eval_time: 12m
        exp_samples:
          - {labels: '{alertname="NavalCannotStore"}', value: 1}
          - {labels: '{alertname="NavalDown"}', value: 1}
          - {labels: '{alertname="NavalSlowDisk"}', value: 1}
