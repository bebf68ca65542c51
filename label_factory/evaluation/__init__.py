"""Measuring a release or a model against expert labels, and comparing two of them."""
