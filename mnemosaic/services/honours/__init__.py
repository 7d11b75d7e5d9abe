"""What playing earns: a place in the month, awards and credits."""
