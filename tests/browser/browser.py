"""Headless Chromium, with a window the size of a Chromebook's screen."""

import json
import os
import shutil
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service

from server import ADDRESS, Server, wait_for

SCREEN = {"width": 1366, "height": 768, "deviceScaleFactor": 1, "mobile": False}
FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--disable-dev-shm-usage", "--no-first-run",
    "--disable-background-networking", "--disable-component-update", "--disable-sync",
    "--no-proxy-server", f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {ADDRESS}",
]

# xterm.js draws on a canvas, so the text comes from the terminal that ttyd puts in window.term.
READ_SCREEN = """
    const buffer = window.term?.buffer.active;
    const line = (_, row) => buffer.getLine(buffer.baseY + row).translateToString(true);
    return buffer ? Array.from({length: term.rows}, line).join("\\n") : "";
"""


def start_chromium() -> webdriver.Chrome:
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    options.accept_insecure_certs = True
    options.set_capability("goog:loggingPrefs", {"performance": "ALL"})
    for flag in FLAGS:
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


def requested_addresses(driver: webdriver.Chrome) -> list[str]:
    """What pages have asked for since the last call, whether or not they got it."""
    events = [json.loads(entry["message"])["message"] for entry in driver.get_log("performance")]
    return [
        event["params"].get("request", event["params"])["url"]
        for event in events
        if event["method"] in ("Network.requestWillBeSent", "Network.webSocketCreated")
    ]


class Tab:
    def __init__(self, driver: webdriver.Chrome, server: Server, query: str = "") -> None:
        self.driver = driver
        driver.switch_to.new_window("tab")
        self.handle = driver.current_window_handle
        driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", SCREEN)
        # Headless Chromium has no password dialog. It remembers this as it would a typed password.
        driver.get(f"https://class:{server.password}@{server.address}/token")
        driver.get(f"https://{server.address}/{query}")

    def choose(self) -> None:
        self.driver.switch_to.window(self.handle)

    def screen(self) -> str:
        return self.driver.execute_script(READ_SCREEN)

    def expect(self, text: str) -> None:
        wait_for(lambda: text in self.screen(), lambda: f"no {text!r} in:\n{self.screen()}")

    def expect_end(self) -> None:
        def has_ended() -> bool:
            return "to Reconnect" in self.driver.execute_script("return document.body.innerText")

        wait_for(has_ended, lambda: f"the seat goes on:\n{self.screen()}")

    def press(self, *keys: str) -> None:
        ActionChains(self.driver).send_keys(*keys).perform()

    def press_together(self, *keys: str) -> None:
        actions = ActionChains(self.driver)
        for key in keys:
            actions.key_down(key)
        for key in reversed(keys):
            actions.key_up(key)
        actions.perform()

    def paste(self, text: str) -> None:
        """Goes through the browser's clipboard, with the keys that a student uses."""
        permissions = {"permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"]}
        self.driver.execute_cdp_cmd("Browser.grantPermissions", permissions)
        self.driver.execute_script("return navigator.clipboard.writeText(arguments[0])", text)
        self.press_together(Keys.CONTROL, Keys.SHIFT, "v")

    def give_name(self, name: str) -> None:
        self.expect("What is your name?")
        self.press(name, Keys.ENTER)

    def save_screenshot(self, name: str) -> None:
        folder = Path(os.environ["SCREENSHOTS"])
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{name}.png").write_bytes(self.driver.get_screenshot_as_png())
