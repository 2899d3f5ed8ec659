"""Firefox and WebKit through Selenium, since Playwright cannot drive the system's builds."""

import os
import shutil
import socketserver
import subprocess
import threading
from glob import glob

import pytest
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from pocketdeck.site.build import built_site
from pocketdeck.site.cache import cached
from tests.browser.chromium import apt_install, can_use_apt
from tests.browser.hosting import BASE, Host

os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")


def program(names, *packages):
    def find():
        return next(filter(None, map(shutil.which, names)), None)

    if not find() and can_use_apt():
        apt_install(*packages)
    return find() or pytest.fail(f"{names[0]} is missing. On Debian, install {packages[0]}.")


def geckodriver():
    """Debian has no package of it, and conda-forge has."""
    if found := shutil.which("geckodriver"):
        return found
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if conda is None:
        pytest.fail("geckodriver is missing. Put it on PATH, or install micromamba to fetch it.")

    def fetch(folder):
        print("Installing geckodriver from conda-forge", flush=True)
        create = [conda, "create", "-qy", "-p", folder / "env", "--override-channels"]
        subprocess.run([*create, "-c", "conda-forge", "geckodriver"], check=True)

    return str(cached("geckodriver", fetch) / "env" / "bin" / "geckodriver")


@pytest.fixture(scope="session")
def dead_end():
    """The proxy for every host but this one. It notes what is asked for, and hangs up."""

    class Refusal(socketserver.StreamRequestHandler):
        def handle(self):
            proxy.asked.append(self.rfile.readline().decode(errors="replace"))

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Refusal) as proxy:
        proxy.asked, proxy.daemon_threads = [], True
        proxy.address = f"127.0.0.1:{proxy.server_address[1]}"
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        yield proxy
        proxy.shutdown()


@pytest.fixture(scope="session")
def firefox(dead_end):
    options = webdriver.FirefoxOptions()
    options.binary_location = program(("firefox-esr", "firefox"), "firefox-esr")
    options.add_argument("--headless")
    proxy = dead_end.address
    options.proxy = webdriver.Proxy(
        {"httpProxy": proxy, "sslProxy": proxy, "noProxy": ["127.0.0.1"]}
    )
    options.set_preference("network.proxy.failover_direct", False)
    options.set_preference("network.proxy.allow_hijacking_localhost", True)
    options.set_preference("media.peerconnection.use_document_iceservers", False)
    options.set_preference("media.peerconnection.ice.loopback", True)  # so that it can be tested
    with webdriver.Firefox(options, webdriver.FirefoxService(geckodriver())) as driver:
        yield driver


@pytest.fixture(scope="session")
def webkit(tmp_path_factory, dead_end):
    driver_path = program(("WebKitWebDriver",), "webkit2gtk-driver", "gstreamer1.0-plugins-good")
    screen = [program(("Xvfb",), "xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as display:
        try:
            home = str(tmp_path_factory.mktemp("webkit"))
            environment = {"DISPLAY": ":" + display.stdout.readline().strip()}
            environment |= {"XDG_DATA_HOME": home, "XDG_CACHE_HOME": home}
            # Not options.proxy: its noProxy crashes one launch in 30, and the driver then hangs.
            environment |= {"GIO_USE_PROXY_RESOLVER": "libproxy", "no_proxy": "127.0.0.1"}
            environment |= dict.fromkeys(
                ("http_proxy", "https_proxy"), "http://" + dead_end.address
            )
            options = webdriver.WebKitGTKOptions()
            options.binary_location = glob("/usr/lib*/**/webkit2gtk-*/MiniBrowser")[0]
            options.add_argument("--automation")
            service = WebKitService(driver_path, env=os.environ | environment)
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                # No proxy would stop its packets. Debian and Ubuntu build it without.
                assert driver.execute_script("return !window.RTCPeerConnection"), "It has WebRTC"
                yield driver
        finally:
            display.terminate()


@pytest.fixture(params=["firefox", "webkit"])
def driver(request):
    driver = request.getfixturevalue(request.param)
    driver.set_window_size(500, 860)
    return driver


@pytest.fixture
def host():
    """On a new port, which is a new origin with empty storage."""
    with Host(built_site(BASE)) as host:
        yield host
