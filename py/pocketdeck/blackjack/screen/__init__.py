"""What the screens of the table, the trainer, counting and the lab share."""
