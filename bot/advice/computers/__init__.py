"""The computer players, who see only what their seat may see."""
