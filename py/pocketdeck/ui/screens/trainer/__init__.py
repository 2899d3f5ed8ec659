"""The screen for the strategy trainer."""

from pocketdeck.ui.screens.trainer.screen import TrainerScreen

SCREEN = TrainerScreen
