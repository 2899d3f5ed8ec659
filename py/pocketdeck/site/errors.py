"""The one error that setting up, building and serving raise."""


class SiteError(Exception):
    """The message names the cause and says what to do."""
