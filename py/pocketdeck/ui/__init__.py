"""Everything that touches the browser: the shell, shared widgets and the screens."""
