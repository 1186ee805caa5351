"""The rules of remi: pure and immutable. Marks like [T3] name the rule in docs/rules.md."""
