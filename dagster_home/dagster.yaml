# Copied into each workspace's dagster/ folder, which is its DAGSTER_HOME.
telemetry:
  enabled: false

# A workspace takes one run at a time.
concurrency:
  runs:
    max_concurrent_runs: 1

run_coordinator:
  module: dagster.core.run_coordinator
  class: QueuedRunCoordinator
  config:
    dequeue_interval_seconds: 1

# Nothing that a library prints may reach Dagster's storage, since it could quote a report.
compute_logs:
  module: dagster.core.storage.noop_compute_log_manager
  class: NoOpComputeLogManager

# Keeps Dagster's events out of the terminal. The run's log has them at any level.
python_logs:
  python_log_level: CRITICAL

# Its sign-up dialog would cover the first page.
nux:
  enabled: false
