"""The page's entry."""

import sys

sys.path.insert(0, "/app")  # where js/boot.js unpacks the code

from pocketdeck.ui.app import App

app = App()
app.open()
