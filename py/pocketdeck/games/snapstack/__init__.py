"""SnapStack: match the colour or the number, alone or at a table."""
