"""Handing a release on: to Python, to a training loop, to other tools' layouts, and to a partner."""
