"""From files to a Book."""
