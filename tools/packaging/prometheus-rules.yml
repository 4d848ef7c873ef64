# Alerts for a navald that Prometheus scrapes as the job naval. Name this file in rule_files.
groups:
  - name: naval
    rules:
      - alert: NavalDown
        expr: up{job="naval"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: navald does not answer. See systemctl status navald.

      - alert: NavalCannotStore
        expr: naval_store_writable == 0
        labels: {severity: critical}
        annotations:
          summary: Shots are refused, since the database cannot be written. The log says why.

      - alert: NavalCommitsFail
        expr: increase(naval_commit_failures_total[15m]) > 0
        labels: {severity: warning}
        annotations:
          summary: A write to the database failed. The disk may be nearly full, or failing.

      - alert: NavalSlowDisk
        expr: histogram_quantile(0.99, rate(naval_commit_seconds_bucket[5m])) > 0.1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Shots wait for a slow disk.

      - alert: NavalFull
        expr: increase(naval_connections_turned_away_total{reason="full"}[5m]) > 0
        labels: {severity: warning}
        annotations:
          summary: Players are turned away, at max-connections or max-per-address.

      - alert: NavalProxyMisconfigured
        expr: increase(naval_connections_turned_away_total{reason="proxy-header"}[5m]) > 0
        labels: {severity: warning}
        annotations:
          summary: An address in trusted-proxy sends no PROXY header.
