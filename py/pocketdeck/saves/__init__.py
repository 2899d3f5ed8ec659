"""What is stored on the device: versions, checks, export and import."""
