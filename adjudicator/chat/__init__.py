"""Questions typed as lines: on a pipe, at a prompt or in a chat service."""
