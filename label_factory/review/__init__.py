"""People's decisions and blind samples: their store, and the local page on which they are made."""
