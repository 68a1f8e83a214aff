"""Changing a table's file. Each function takes the file's path and returns values; nothing here prints."""
