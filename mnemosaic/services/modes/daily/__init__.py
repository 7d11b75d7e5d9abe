"""Today's mosaic."""
