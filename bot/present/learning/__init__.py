"""Help, the rules with pictures, and the lesson."""
