"""Expert labels: reading them, the frozen split, and calibration."""
