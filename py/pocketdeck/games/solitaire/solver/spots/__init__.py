"""The solver for Pyramid and TriPeaks."""
