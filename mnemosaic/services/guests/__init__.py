"""What becomes of a guest who changes phone, or logs in."""
