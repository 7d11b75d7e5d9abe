"""A package, so that its browser and its server stop before the other tests run."""
