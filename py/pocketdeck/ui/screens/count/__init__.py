"""The screen for the counting course."""

from pocketdeck.ui.screens.count.screen import CountScreen

SCREEN = CountScreen
