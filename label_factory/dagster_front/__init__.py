"""The Dagster front: assets, checks, run config and the inbox sensor. No other part imports Dagster."""
