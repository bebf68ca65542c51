"""Asking a release why: `explain` for one label, and `audit` for many. Nothing here writes, or imports pandas."""
