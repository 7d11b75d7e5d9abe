"""What the RQ workers run, and the dispatcher that feeds them."""
