"""`remi doctor --rehearse`: tries on the host's own Discord what a simulation can't vouch for."""
