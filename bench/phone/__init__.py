"""The site on a slow phone."""
