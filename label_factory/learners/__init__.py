"""Text models that learn from a release or a table: one path for training, applying and comparing them."""
