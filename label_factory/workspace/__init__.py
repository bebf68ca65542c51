"""What the factory keeps on disk: releases, and the private store beside them."""
