"""Servers on loopback for live games, and the desktop program as the other player."""

import os
import pwd
import socket
import subprocess
import tempfile
from pathlib import Path

from browser import await_value
from selenium.webdriver import Keys

SERVE = Path(__file__).parents[2] / "scripts" / "serve"


def free_ports() -> int:
    """The first of two, below those that the system might hand out while a server is down."""
    for first in range(10000 + os.getpid() % 500 * 2, 12000, 2):
        with socket.socket() as one, socket.socket() as two:
            try:
                one.bind(("127.0.0.1", first))
                two.bind(("127.0.0.1", first + 1))
                return first
            except OSError:
                continue
    raise OSError("no two ports are free")


class Club:
    """scripts/serve."""

    def __init__(self):
        self.port = free_ports()
        self.address = f"http://127.0.0.1:{self.port}/"
        self.start()

    def start(self):
        self.process = subprocess.Popen([SERVE, f"127.0.0.1:{self.port}"], stdout=subprocess.PIPE, text=True)
        assert self.address in self.process.stdout.readline()

    def stop(self):
        self.process.terminate()
        self.process.communicate()


class CertifiedBroker:
    """mosquitto at wss://, with a certificate that nobody trusts unless told to."""

    def __init__(self, folder: Path):
        self.folder, self.certificate, port = folder, folder / "certificate.pem", free_ports()
        self.address = f"wss://127.0.0.1:{port}/mqtt"
        subprocess.run(
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem"
            " -out certificate.pem -subj /CN=127.0.0.1".split(),
            cwd=folder, check=True, capture_output=True,
        )
        (folder / "settings").write_text(
            f"user {pwd.getpwuid(os.geteuid()).pw_name}\nlistener 0 socket\n"
            f"listener {port} 127.0.0.1\nprotocol websockets\n"
            "socket_domain ipv4\nallow_anonymous true\nkeyfile key.pem\ncertfile certificate.pem\n"
        )
        self.start()

    def start(self):
        with open(self.folder / "log", "w") as log:
            self.process = subprocess.Popen(["/usr/sbin/mosquitto", "-c", "settings"], cwd=self.folder, stderr=log)
        await_value(lambda: "running" in (self.folder / "log").read_text(), "the broker")

    def stop(self):
        self.process.kill()
        self.process.wait()


class Desktop:
    """The program for Linux on an X server of its own. It plays as a page of browser.py does."""

    def __init__(self, **environment: str):
        self.folder = tempfile.TemporaryDirectory()
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-noreset"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": self.folder.name,
            "DISPLAY": ":" + self.server.stdout.readline().strip(),
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            **environment,
        }
        self.process = None
        settings = Path(self.folder.name) / ".local/share/tri/settings.txt"
        settings.parent.mkdir(parents=True)
        settings.write_text("motion=off\nsounds=off\n")

    def xdotool(self, *arguments: str) -> str:
        return subprocess.run(["xdotool", *arguments], env=self.environment, capture_output=True, text=True).stdout

    def start(self, *arguments: str):
        self.kill()
        with open(Path(self.folder.name) / "said", "w") as said:
            self.process = subprocess.Popen(
                [os.environ["TRI_PROGRAM"], *arguments], env=self.environment, stdout=said, stderr=said
            )
        self.await_title("Tri: ")

    def said(self) -> str:
        return (Path(self.folder.name) / "said").read_text()

    def await_title(self, part: str):
        search = ("search", "--onlyvisible", "--name", part, "windowfocus", "--sync", "getwindowname")
        await_value(lambda: self.xdotool(*search), f'the title "{part}"')

    def press(self, keys: str):
        for key in keys:
            self.xdotool("key", "Return" if key == Keys.ENTER else key)

    def games(self) -> list[str]:
        return [file.read_text() for file in Path(self.folder.name).glob("**/games/*.trisgf")]

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def close(self):
        self.kill()
        self.server.terminate()
        self.server.communicate()
        self.folder.cleanup()
