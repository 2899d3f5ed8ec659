"""The lab: a hand calculator, any rules' chart, and a simulator."""

from pocketdeck.ui.screens.lab.screen import Lab

SCREEN = Lab
