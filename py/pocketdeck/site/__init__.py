"""Fetches the runtimes, builds the static site and serves it."""
