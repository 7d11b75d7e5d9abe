"""The fault drill: parts of a real site are broken while people play, and nothing may be lost."""
