"""Live games in Chromium, through a real mosquitto on loopback. scripts/web --test runs this."""

import random
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from browser import BUILD, Server, await_value
from chromium import Chromium
from relays import CertifiedBroker, Club, Desktop
from selenium.webdriver import Keys
from test_site import HEIGHT, WHOLE_GAME, WIDTH

MOVES = [name[1:] for name in WHOLE_GAME]
WATCH_THE_PAGE = """
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
        constructor(...given) { super(...given); sockets.push(this); }
    };
    window.said = [];
    console.warn = text => said.push(text);
"""


def setUpModule():
    global pages
    pages = [Chromium(), Chromium()]
    for page in pages:
        unittest.addModuleCleanup(page.close)
        page.set_screen(WIDTH, HEIGHT)
        # Frames are what takes the time here.
        page.set_wishes({"prefers-reduced-motion": "reduce"})
        page.send("Page.addScriptToEvaluateOnNewDocument", source=WATCH_THE_PAGE)


def await_said(page, part):
    await_value(lambda: any(part in line for line in page.run("return said")), f'"{part}"')


def await_live_game(player):
    await_value(lambda: any(" live " in game for game in player.games()), "the live game")


def open_dialog(page, address):
    page.open(address)
    steps = {"Menu": "button", "Friend": "radio", "Play a friend": "menuitem", "Live, through a relay": "button"}
    for name, role in steps.items():
        page.press_node(page.await_node(role=role, name=name))
    return page.await_node(role="textbox", name="Relay")["value"]


def join(page, link):
    page.open(link)
    page.await_node(role="dialog", name="Join a live game")
    page.press(Keys.ENTER)


def freeze(page, is_frozen):
    page.send("Page.setWebLifecycleState", state="frozen" if is_frozen else "active")
    page.send("Emulation.setFocusEmulationEnabled", enabled=not is_frozen)


def restart(server):
    server.stop()
    server.start()


class ThroughARelay(unittest.TestCase):
    def tearDown(self):
        for page in pages:
            origin = page.run("return location.origin")
            page.driver.get("about:blank")
            page.send("Storage.clearDataForOrigin", origin=origin, storageTypes="all")
            # The browser logs each connection that fails.
            self.assertEqual([error for error in page.errors() if "WebSocket" not in error], [])

    def club(self):
        club = Club()
        self.addCleanup(club.stop)
        return club

    def site(self):
        server = Server()
        self.addCleanup(server.close)
        return server.address()

    def desktop(self, **environment):
        desktop = Desktop(**environment)
        self.addCleanup(desktop.close)
        return desktop

    def host(self, page, address):
        """Returns the invitation, as a camera reads it."""
        self.assertRegex(open_dialog(page, address), r"^ws://127\.0\.0\.1:")
        page.screenshot("relay-dialog")
        self.assertEqual(page.run("return sockets.length"), 0)
        page.press(Keys.ENTER)

        def scan():
            page.screenshot("relay-invitation")
            file = BUILD / "screenshots" / "chromium-relay-invitation.png"
            return subprocess.run(["zbarimg", "-q", "--raw", "--nodbus", file], capture_output=True, text=True).stdout

        return await_value(scan, "a QR code").strip()

    def play(self, players, *faults):
        """A whole game. Each fault strikes just after a move that a seed chooses."""
        await_live_game(players[1])
        struck = dict(zip(sorted(random.Random(30).sample(range(len(MOVES) - 1), len(faults))), faults))
        for count, name in enumerate(MOVES):
            mover = players[count % 2]
            mover.await_title("White to move" if count % 2 else "Black to move")
            mover.press(name + Keys.ENTER)
            mover.await_title("Black wins" if name == MOVES[-1] else "Black to move" if count % 2 else "White to move")
            struck.get(count, lambda: None)()
        for player in players:
            player.await_title("Black wins")
            self.assertEqual([re.findall(r";[BW]\[(\w+)\]", game) for game in player.games()], [MOVES])

    def test_two_pages_play_at_a_club_through_reloads_and_its_restart(self):
        club = self.club()
        link = self.host(pages[0], club.address)
        self.assertTrue(link.startswith(f"{club.address}#tri://ws/127.0.0.1:{club.port + 1}/"))
        join(pages[1], link)
        self.play(pages, pages[0].reload, lambda: restart(club), pages[1].reload)

    def test_a_page_hosts_for_linux_and_is_away_while_it_sleeps(self):
        desktop = self.desktop()
        link = self.host(pages[0], self.club().address)
        desktop.start("--join", link)

        def sleep():
            freeze(pages[0], True)
            await_value(lambda: "Black is away" in desktop.said(), "the news of its sleep")
            freeze(pages[0], False)

        self.play([pages[0], desktop], sleep, lambda: desktop.start("--join", link))

    def test_a_page_joins_linux_over_wss_once_it_trusts_the_certificate(self):
        broker = CertifiedBroker(Path(self.enterContext(tempfile.TemporaryDirectory())))
        self.addCleanup(broker.stop)
        desktop = self.desktop(SSL_CERT_FILE=str(broker.certificate))
        hosting = ("--invite", broker.address)
        desktop.start(*hosting)
        join(pages[1], f"{self.site()}#{desktop.said().split()[0]}")
        await_said(pages[1], "The browser could not connect to the relay")
        self.addCleanup(pages[1].send, "Security.setIgnoreCertificateErrors", ignore=False)
        pages[1].send("Security.setIgnoreCertificateErrors", ignore=True)
        self.play([desktop, pages[1]], lambda: restart(broker), lambda: desktop.start(*hosting))

    def test_a_tab_lets_go_of_a_game_that_another_has_played_on(self):
        club, page = self.club(), pages[0]
        self.host(page, club.address)
        first = page.driver.current_window_handle
        page.driver.switch_to.new_window("tab")
        page.open(club.address)
        page.press("c3" + Keys.ENTER)
        page.await_title("White to move")
        page.driver.close()
        page.driver.switch_to.window(first)
        page.await_title("White to move")
        await_value(lambda: page.run("return sockets.every(each => each.readyState > WebSocket.OPEN)"), "its hanging up")

    def test_the_sites_file_is_read_however_it_was_saved(self):
        page, site = pages[0], self.enterContext(tempfile.TemporaryDirectory(dir=BUILD))
        shutil.copytree(BUILD / "site", site, dirs_exist_ok=True)
        address = self.site().replace("site/", f"{Path(site).name}/")
        for encoding in ("utf-8-sig", "utf-16"):
            Path(site, "relay.txt").write_bytes("# Ours\r\n\r\n /mqtt \r\n".encode(encoding))
            self.assertEqual(open_dialog(page, address), f"ws://{address.split('/')[2]}/mqtt")

    def test_a_link_connects_to_nothing_until_it_is_joined(self):
        club = self.club()
        pages[0].open(f"{club.address}#tri://ws/127.0.0.1:{club.port + 1}/{'0' * 32}")
        pages[0].screenshot("relay-join")
        self.assertEqual(pages[0].run("return sockets.length"), 0)
        pages[0].press(Keys.ENTER)
        await_said(pages[0], "Nobody answers this invitation")
        self.assertEqual(pages[0].run("return sockets.length"), 1)
