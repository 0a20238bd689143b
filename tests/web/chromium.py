"""Chromium, headless. Its DevTools protocol also imitates a tablet and an input method."""

import os
import shutil

from browser import PLAIN_HOST, Browser, await_value
from selenium import webdriver
from selenium.webdriver.chrome.service import Service


class Chromium(Browser):
    name = "chromium"

    def __init__(self):
        super().__init__()
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        flags = [
            "--headless",
            "--enable-unsafe-swiftshader",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--no-first-run",
            "--no-proxy-server",
            "--mute-audio",
            f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            f"--user-data-dir={self.folder.name}/profile",
        ]
        for flag in flags + ["--no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(flag)
        self.driver = webdriver.Chrome(
            service=Service(shutil.which("chromedriver")), options=options
        )
        self.send("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.downloads))

    def send(self, command, **parameters):
        return self.driver.execute_cdp_cmd(command, parameters)

    def set_screen(self, width, height, density=1, touch=False):
        self.send(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=density,
            mobile=touch,
        )
        self.send("Emulation.setTouchEmulationEnabled", enabled=touch)

    def set_languages(self, languages):
        self.send("Emulation.setUserAgentOverride", userAgent="", acceptLanguage=languages)

    def set_wishes(self, wishes):
        """Such as {"prefers-color-scheme": "light"}."""
        features = [{"name": name, "value": value} for name, value in wishes.items()]
        self.send("Emulation.setEmulatedMedia", features=features)

    def nodes(self):
        """The accessibility tree: for each node its role, name, value, description and properties."""
        parts = ("role", "name", "value", "description")
        return [
            {"element": node.get("backendDOMNodeId")}
            | {part: node.get(part, {}).get("value") for part in parts}
            | {found["name"]: found["value"].get("value") for found in node.get("properties", [])}
            for node in self.send("Accessibility.getFullAXTree")["nodes"]
            if not node["ignored"]
        ]

    def find_node(self, **wanted):
        return next((node for node in self.nodes() if wanted.items() <= node.items()), None)

    def await_node(self, **wanted):
        return await_value(lambda: self.find_node(**wanted), f"the node {wanted}")

    def press_node(self, node):
        """As a screen reader does, with no mouse."""
        element = self.send("DOM.resolveNode", backendNodeId=node["element"])["object"]["objectId"]
        self.send("Runtime.callFunctionOn", objectId=element, functionDeclaration="function() { this.click() }")

    def await_speech(self, part):
        spoken = "return document.querySelector('[aria-live=polite]').lastChild?.textContent ?? ''"
        await_value(lambda: part in self.run(spoken), f'the words "{part}"')

    def click(self, at):
        for kind in ("mouseMoved", "mousePressed", "mouseReleased"):
            button = "none" if kind == "mouseMoved" else "left"
            self.send("Input.dispatchMouseEvent", type=kind, x=at[0], y=at[1], button=button, clickCount=1)
        self.await_frames()

    def touch(self, at):
        self.fingers("touchStart", at)
        self.fingers("touchEnd")
        self.await_frames()

    def fingers(self, kind, *places):
        points = [{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(places)]
        self.send("Input.dispatchTouchEvent", type=kind, touchPoints=points)

    def choose_file(self, open_chooser, file):
        self.send("Page.setInterceptFileChooserDialog", enabled=True)
        open_chooser()
        self.driver.find_element("id", "chooser").send_keys(str(file))

    def errors(self):
        return [entry["message"] for entry in self.driver.get_log("browser")]
