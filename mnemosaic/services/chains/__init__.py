"""Chains, whatever the mode that plays them: their links, their reveal, their lists."""
