"""Optional mail: a verified address, password resets and reminders."""
