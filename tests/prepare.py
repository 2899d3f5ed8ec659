"""Fetches the browser and builds the site once, before the test processes all try to."""

from pocketdeck.site.build import built_site
from tests.browser.chromium import find_chromium
from tests.browser.hosting import BASE

if __name__ == "__main__":
    print("Browser:", find_chromium())
    built_site(BASE)
