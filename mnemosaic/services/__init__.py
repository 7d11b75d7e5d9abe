"""Use cases. Each one that writes is one transaction, and none sees a request."""
