"""Series: what members and organisers do with them, and the announcing of each edition."""
