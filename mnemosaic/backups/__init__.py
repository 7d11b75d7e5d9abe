"""Backups that hold rows, not pages, so that either kind of database can take them back."""
