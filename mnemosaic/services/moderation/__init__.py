"""Reports by players, and what admins do about them."""
