"""The command line. Commands only wire things together."""
