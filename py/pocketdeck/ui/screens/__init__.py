"""One module or package for each page, whose SCREEN is the class to open."""
