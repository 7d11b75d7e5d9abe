"""What the tests are played with: a fake clock, people who fill in forms, real servers."""
