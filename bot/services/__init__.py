"""Tables and clocks in use: lock, change, store. Nothing here calls Discord."""
