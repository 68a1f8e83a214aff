"""Looking a rule up and comparing books, as plain data for any front end."""
