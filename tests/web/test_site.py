"""The site in Chromium and in Firefox. scripts/web --test runs this."""

import gzip
import math
import os
import struct
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from browser import BUILD, PLAIN_HOST, Server, await_value
from chromium import Chromium
from firefox import Firefox
from selenium.webdriver import Keys

RECORDS = Path(__file__).parents[1] / "data" / "records"
WIDTH, HEIGHT = 900, 640
# On the way from d down to its twin, Black fills column d and White column b.
WHOLE_GAME = [f"@{column}{row}" for row in range(1, 8) for column in "db"] + ["@d"]


def locate(*things, touch=False):
    """Where each is, if they are clicked one by one in a new game."""
    with tempfile.TemporaryDirectory() as folder:
        command = [os.environ["TRI_LOCATE"], *["--touch"] * touch, str(WIDTH), str(HEIGHT), *things]
        lines = subprocess.check_output(command, cwd=folder, text=True).splitlines()
    return [tuple(map(int, line.split())) for line in lines]


class InAnyBrowser:
    @classmethod
    def setUpClass(cls):
        global page
        page = cls.browser()
        cls.addClassCleanup(page.close)

    def setUp(self):
        # Another port is another site, so the last test's page cannot write here as it closes.
        global server
        server = Server()
        unittest.addModuleCleanup(server.close)
        page.driver.get("about:blank")
        page.set_screen(WIDTH, HEIGHT)

    def tearDown(self):
        # A request to anywhere else breaks the page's policy, and shows here too.
        self.assertEqual(page.errors(), [])

    def click(self, *things):
        places = locate(*things)
        for before, at in zip([None, *places], places):
            # Sooner, it would be a double click.
            time.sleep(0.6 * (before is not None and math.dist(before, at) < 64))
            page.click(at)

    def test_it_shows_its_progress_and_is_small(self):
        server.open_gate.clear()
        self.addCleanup(server.open_gate.set)
        page.driver.get(server.address())
        await_value(lambda: 0.4 < page.run("return document.querySelector('progress').position") < 0.6, "half")
        page.screenshot("loading")
        server.open_gate.set()
        page.await_start()
        self.click("@c3")
        page.await_title("White to move")
        self.assertIn("/site/tri.wasm", server.requests)
        files = {BUILD / (path[1:] + "index.html" * path.endswith("/")) for path in server.requests}
        size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
        print(f"{size} bytes with gzip before the first move")
        self.assertLess(size, 2_000_000)

    def test_it_comes_back_when_the_browser_takes_its_graphics(self):
        page.open(server.address())
        self.click("@c3")
        page.run(
            "window.before = true;"
            "const loser = canvas.getContext('webgl').getExtension('WEBGL_lose_context');"
            "canvas.addEventListener('webglcontextlost', () => setTimeout(() => loser.restoreContext()));"
            "loser.loseContext()"
        )
        await_value(lambda: page.run("return !window.before"), "a new start")
        page.await_title("White to move")

    def test_the_computer_answers_and_the_page_lives_while_it_thinks(self):
        page.open(server.address())
        self.click("Play the computer", "Start")
        page.press("c3" + Keys.ENTER)
        page.await_game(";W[")
        # An analysis goes on for minutes, and every step from here needs the page's thread.
        page.press("a", Keys.CONTROL)
        first = page.screenshot("analysis")
        await_value(lambda: page.screenshot("analysis") != first, "a further result")
        page.press("3", Keys.CONTROL)
        page.await_stored("settings.txt", "style=tile")

    def test_the_other_games_fetch_their_weights_when_the_computer_first_moves(self):
        page.open(server.address())
        games = (("y", "y"), ("Havannah", "havannah"), ("rex", "misere"), ("Bridg-it", None))
        fetched = ["/site/relay.txt"]
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for game, weights in games:
            record = folder / f"{game}.sgf"
            record.write_text(f"(;FF[4]GM[{game}]SZ[5]TRILEVEL[0:s16])")
            page.choose_file(lambda: page.press("o", Keys.CONTROL), record)
            page.await_title(record.name)
            self.assertEqual([path for path in server.requests if path.endswith(".txt")], fetched)
            page.press("c3" + Keys.ENTER)
            page.await_game(f"GM[{game}]", ";B[c3]", ";W[")
            page.screenshot(game)
            fetched += [f"/site/{weights}.txt"] * bool(weights)
        self.assertEqual([path for path in server.requests if path.endswith(".txt")], fetched)

    def test_every_view_is_drawn_and_settings_stay(self):
        page.open(server.address())
        self.click("@c3", "@e4")
        pictures = set()
        for view in ("South", "Both", "Globe"):
            page.click(locate(view)[0])
            page.await_stored("settings.txt", f"view={view.lower()}")
            page.reload()
            pictures.add(page.screenshot(view.lower()))
        self.assertEqual(len(pictures), 3)

    def test_a_lesson_and_a_puzzle_keep_their_progress(self):
        page.open(server.address())
        self.click("Menu", "Learn", "Lessons", "1.  A move and its twin",
                   "@c3", "Next", "Next", "@c1", "Next", "@b", "Next")
        page.await_stored("progress.txt", "lesson 0\n")
        page.screenshot("lesson")
        page.reload()
        self.click("Menu", "Learn", "Puzzles", "Win in one", "@b3")
        page.await_stored("progress.txt", "b47376ea\n")
        page.screenshot("puzzle")
        stored = page.stored("progress.txt")
        page.reload()
        page.press("c3" + Keys.ENTER)
        self.assertEqual(page.stored("progress.txt"), stored)
        self.assertIn("lesson 0\n", stored)

    def test_it_saves_exports_and_opens_through_the_browser(self):
        page.open(server.address())
        self.click("@c3", "Menu", "File", "Export a picture", "Save PNG")
        picture = page.await_downloads("tri-*.png")[0].read_bytes()
        self.assertEqual(picture[:4], b"\x89PNG")
        self.assertGreater(struct.unpack(">I", picture[16:20])[0], 500)
        page.press("s", Keys.CONTROL)
        self.assertIn(b";B[c3]", page.await_downloads("tri-*.trisgf")[0].read_bytes())

        record = page.downloads / "партия.sgf"
        record.write_bytes("(;FF[4]GM[11]CA[GB2312]SZ[5]PB[李明]PW[Ann];B[c3])".encode("gb2312"))
        page.choose_file(lambda: page.press("o", Keys.CONTROL), record)
        page.await_title("партия.sgf")
        page.await_game("PB[李明]")
        page.screenshot("opened")

    def test_a_copied_link_is_answered_without_https(self):
        page.open(server.address(PLAIN_HOST))
        self.assertFalse(page.run("return isSecureContext"))
        self.click("@c3", "Menu", "File", "Copy link")
        page.run("addEventListener('paste', e => window.pasted = e.clipboardData.getData('text'))")
        page.press("v", Keys.CONTROL)
        link = await_value(lambda: page.run("return window.pasted"), "the link")
        self.assertTrue(link.startswith(server.address(PLAIN_HOST) + "#tri:"), link)

        page.open(link.replace(PLAIN_HOST, "127.0.0.1"))
        page.await_title("White to move")
        page.press("e4" + Keys.ENTER)
        page.press("c", Keys.CONTROL, Keys.SHIFT)
        page.reload()
        page.await_title("Black to move")

        page.open(server.address(PLAIN_HOST))
        page.press("v", Keys.CONTROL)
        page.await_game(";W[e4]")
        page.run("location.hash = 'https://hexworld.org/board/#5c1,c3b2a1'")
        page.await_game("GM[11]")

    def open_tab(self, address):
        """Returns the tab that was in front. The new one is closed after the test."""
        first = page.driver.current_window_handle
        page.driver.switch_to.new_window("tab")
        self.addCleanup(self.close_tab, page.driver.current_window_handle, first)
        page.open(address)
        return first

    def close_tab(self, tab, successor):
        page.driver.switch_to.window(tab)
        page.driver.close()
        page.driver.switch_to.window(successor)

    def test_a_second_tab_continues_the_game_and_the_first_catches_up(self):
        page.open(server.address())
        self.click("@c3")
        page.await_game(";B[c3]")
        first = self.open_tab(server.address())
        page.await_title("White to move")
        page.press("e4" + Keys.ENTER)
        page.await_game(";W[e4]")
        page.driver.switch_to.window(first)
        page.await_title("Black to move")
        page.press("f5" + Keys.ENTER)
        page.await_game(";B[c3]", ";W[e4]", ";B[f5]")
        self.assertEqual(len(page.games()), 1)

    def test_a_reload_shows_the_tabs_own_game(self):
        page.open(server.address())
        self.click("@c3")
        page.await_game(";B[c3]")
        first = self.open_tab(server.address() + "#https://hexworld.org/board/#5c1,c3b2")
        page.await_game("GM[11]")
        page.driver.switch_to.window(first)
        page.reload()
        page.press("d4" + Keys.ENTER)
        page.await_game("GM[Tri]", ";B[c3]", ";W[d4]")
        self.assertEqual(len(page.games()), 2)

    def test_two_games_are_downloaded_under_two_names(self):
        page.open(server.address())
        for count, link in enumerate(("5c1,c3b2", "5c1,a1b2"), 1):
            page.run(f"location.hash = 'https://hexworld.org/board/#{link}'")
            page.await_game(f";B[{link[4:6]}]")
            page.press("s", Keys.CONTROL)
            files = page.await_downloads("hex-*", count)
        for file in files:
            self.assertRegex(file.name, r"^hex-\d{4}-\d\d-\d\d-[0-9a-f]{6}\.sgf$")

    def test_it_asks_for_lasting_storage_with_the_first_move(self):
        page.open(server.address())
        page.run("navigator.storage.persist = () => window.asked = true")
        self.click("@c3")
        await_value(lambda: page.run("return window.asked"), "the request")

    def test_a_move_that_a_full_storage_refused_is_stored_when_there_is_room(self):
        page.open(server.address())
        self.click("@c3")
        page.await_game(";B[c3]")
        page.run(
            """for (let size = 1 << 23, i = 0; size > 0; i++)
                try { localStorage.setItem('fill' + i, 'x'.repeat(size)); } catch (full) { size >>= 1; }"""
        )
        page.press("e4" + Keys.ENTER + "f5" + Keys.ENTER + "g6" + Keys.ENTER)
        page.screenshot("storage-full")
        self.assertNotIn(";W[g6]", page.games()[0])
        page.run("Object.keys(localStorage).filter(k => k.startsWith('fill')).forEach(k => delete localStorage[k])")
        page.await_game(";W[e4]", ";W[g6]")


class InChromium(InAnyBrowser, unittest.TestCase):
    browser = Chromium

    def setUp(self):
        super().setUp()
        page.set_languages("en")

    def test_a_whole_game_by_touch_outlives_a_reload(self):
        page.set_screen(WIDTH, HEIGHT, density=2, touch=True)
        page.open(server.address())
        self.assertEqual(page.run("return [canvas.width, canvas.height]"), [2 * WIDTH, 2 * HEIGHT])
        for turn, at in enumerate(locate(*WHOLE_GAME, touch=True)):
            # These points are under 44 pixels apart, so a second tap confirms.
            page.touch(at)
            page.touch(at)
            page.await_title("Black wins" if turn == 14 else "Black to move" if turn % 2 else "White to move")
            if turn == 6:
                page.reload()
                page.screenshot("tablet")
        page.set_screen(HEIGHT, WIDTH, density=2, touch=True)
        await_value(lambda: page.run("return canvas.height") == 2 * WIDTH, "the turned screen")
        page.screenshot("tablet-upright")

    def test_a_phone_gets_its_own_pixels_inside_the_safe_area(self):
        page.set_screen(390, 844, density=3, touch=True)
        page.send("Emulation.setSafeAreaInsetsOverride", insets={"top": 47, "bottom": 34})
        self.addCleanup(page.send, "Emulation.setSafeAreaInsetsOverride", insets={})
        page.open(server.address())
        page.screenshot("phone")
        self.assertEqual(
            page.run("return [canvas.getBoundingClientRect().top, canvas.width, canvas.height]"),
            [47, 3 * 390, 3 * (844 - 47 - 34)],
        )

    def test_fingers_neither_zoom_nor_scroll_the_page(self):
        page.set_screen(390, 844, density=3, touch=True)
        page.open(server.address())
        page.fingers("touchStart", (180, 400), (210, 400))
        for step in range(1, 6):
            page.fingers("touchMove", (180 - 25 * step, 400 - 30 * step), (210 + 25 * step, 400 - 30 * step))
        page.fingers("touchEnd")
        page.await_frames()
        self.assertEqual(page.run("return [visualViewport.scale, visualViewport.pageTop]"), [1, 0])

    def test_only_a_tap_of_one_finger_plays(self):
        page.set_screen(WIDTH, HEIGHT, touch=True)
        page.open(server.address())
        first, second, third = locate("@c3", "@e5", "@d4", touch=True)
        # Each comes twice, as a second tap confirms a move here.
        for places, end in (([first], "touchCancel"), ([first, second], "touchEnd")):
            for _ in range(2):
                page.fingers("touchStart", *places)
                page.fingers(end)
        page.touch(third)
        page.touch(third)
        page.await_game(";B[d4]")
        page.touch(locate("Globe", touch=True)[0])
        page.fingers("touchStart", (400, 300), (500, 300))
        page.fingers("touchMove", (360, 300), (540, 300))
        page.fingers("touchEnd")
        page.screenshot("pinched")
        # SDL tries to refuse the cancelled touch, and Chromium notes that it cannot.
        self.assertEqual([error for error in page.errors() if "touchcancel" not in error], [])

    def test_an_input_method_types_into_a_field(self):
        page.open(server.address())
        page.press("k", Keys.CONTROL)
        await_value(lambda: page.run("return document.activeElement.id") == "typing", "the focus")
        page.press("a ")
        page.send("Input.imeSetComposition", text="ni", selectionStart=2, selectionEnd=2)
        page.send("Input.insertText", text="你好")
        page.send("Input.insertText", text=" سلام")
        page.screenshot("typing")
        # Leaving keeps a comment that is still open.
        page.reload()
        page.await_game("C[a 你好 سلام]")

    def test_a_screen_reader_follows_a_game_by_keys(self):
        page.open(server.address())
        page.await_speech("Tab goes to the board")
        self.assertIsNotNone(page.find_node(live="polite"))
        page.press(Keys.TAB)
        page.await_node(role="button", name="d4, empty", focused=True)
        page.press(Keys.LEFT + Keys.ENTER)
        page.await_node(role="button", name="c4, black", focused=True)
        page.await_speech("Black: c4")
        page.press("z", Keys.CONTROL)
        for name in WHOLE_GAME:
            page.press(name[1:] + Keys.ENTER)
        page.await_speech("Black wins. Path: d, d1, d2, d3, d4, d5, d6, d7, capital D")

    def test_a_screen_reader_finds_roles_states_and_reasons_and_presses(self):
        page.open(server.address())
        page.press_node(page.await_node(role="button", name="C, capital, empty"))
        page.await_title("White to move")
        page.await_node(role="button", name="Redo", disabled=True, description="There is no later move")
        page.await_node(role="radio", name="North", checked="true")

    def test_the_focus_goes_into_a_dialog_and_comes_back(self):
        page.open(server.address())
        page.press_node(page.await_node(role="button", name="Help"))
        page.await_node(role="dialog", name="How to play Tri", focused=True)
        self.assertIsNone(page.find_node(name="d4, empty"))
        page.press(Keys.ESCAPE)
        page.await_node(role="button", name="Help", focused=True)

    def test_enter_and_space_press_a_button_once(self):
        page.open(server.address())
        page.press("c3" + Keys.ENTER + "d3" + Keys.ENTER + "e3" + Keys.ENTER)
        page.press_node(page.await_node(role="button", name="Undo"))
        page.await_node(name="e3, empty")
        page.press(Keys.SPACE)
        page.await_node(name="d3, empty")
        self.assertIsNotNone(page.find_node(name="c3, black"))
        page.press("y", Keys.CONTROL)
        page.await_node(name="d3, white")
        page.press(Keys.ENTER)
        page.await_node(name="d3, empty")
        self.assertIsNotNone(page.find_node(name="c3, black"))

    def test_a_field_is_read_and_edited(self):
        page.open(server.address())
        page.press("k", Keys.CONTROL)
        page.await_node(role="textbox", focused=True)
        page.press("abc" + Keys.HOME + Keys.DELETE + Keys.RIGHT)
        page.await_node(role="textbox", value="bc")
        page.send("Input.insertText", text="é")
        page.await_node(role="textbox", value="béc")
        # A tablet's keyboard and dictation change the text with no key.
        page.run("typing.select(); document.execCommand('insertText', false, 'Well played')")
        page.press("!")
        page.press(Keys.ENTER, Keys.CONTROL)
        page.await_game("C[Well played!]")

    def test_the_first_start_follows_the_browsers_wishes(self):
        self.addCleanup(page.set_wishes, {})
        page.set_wishes({"prefers-contrast": "more", "prefers-reduced-motion": "reduce"})
        page.open(server.address())
        page.await_stored("settings.txt", "theme=contrast")
        self.assertIn("motion=off", page.stored("settings.txt"))
        page.screenshot("contrast")

    def test_it_follows_the_browsers_language(self):
        titles = set()
        for languages in ("it,en-GB,de", "it,de-AT", "fr", "es-MX", "zh"):
            page.set_languages(languages)
            page.open(server.address())
            titles.add(page.driver.title)
            page.screenshot("language-" + page.run("return document.documentElement.lang"))
        self.assertEqual(len(titles), 5)
        self.assertIn("Tri: Black to move", titles)

    def open_with_storage(self, version):
        stored = (RECORDS / version / "browser-storage.json").read_text()
        filling = page.send(
            "Page.addScriptToEvaluateOnNewDocument", source=f"Object.assign(localStorage, {stored})"
        )
        page.open(server.address())
        page.send("Page.removeScriptToEvaluateOnNewDocument", **filling)

    def test_storage_of_version_2_opens(self):
        self.open_with_storage("version-2")
        page.await_title("White wins")
        page.press(Keys.HOME + "a1" + Keys.ENTER)
        page.await_game(";B[resign]", ";B[a1]")
        self.assertEqual(len(page.games()), 1)

    def test_storage_of_version_1_opens_after_a_crash(self):
        self.open_with_storage("version-1")
        page.await_title("50% won.trisgf")
        page.press("a1" + Keys.ENTER)
        page.await_game(";B[d4]", ";B[a1]")
        self.assertIn("scale=1.25", page.stored("settings.txt"))


class InFirefox(InAnyBrowser, unittest.TestCase):
    browser = Firefox

    def test_a_whole_game_by_mouse_outlives_a_reload(self):
        page.open(server.address())
        for turn, at in enumerate(locate(*WHOLE_GAME)):
            page.click(at)
            page.await_title("Black wins" if turn == 14 else "Black to move" if turn % 2 else "White to move")
            if turn == 6:
                page.reload()
        page.screenshot("won")

    def test_a_move_and_a_comment_are_typed_on_the_real_keyboard(self):
        page.open(server.address())
        page.press_for_real("c", "3", "Return", "ctrl+k")
        await_value(lambda: page.run("return document.activeElement.id") == "typing", "the focus")
        page.press_for_real("O", "k", "ctrl+Return")
        page.await_game(";B[c3]", "C[Ok]")

    def test_the_browser_takes_no_shortcut_that_the_page_offers(self):
        page.open(server.address())
        # The page has decided by now whether the browser gets the key. The game itself does not.
        page.run(
            """addEventListener('keydown', event => {
                window.refused ||= event.defaultPrevented && !['Control', 'Shift'].includes(event.key);
                event.stopImmediatePropagation();
            }, {capture: true})"""
        )
        offered = subprocess.check_output(os.environ["TRI_PAGE_KEYS"], text=True).split()
        self.assertIn("ctrl+shift+e", offered)
        # The browser is meant to have Ctrl+V, and to paste.
        offered.remove("ctrl+v")
        for key in offered:
            page.run("window.refused = false")
            page.press_for_real(key)
            await_value(lambda: page.run("return window.refused"), key)
            self.assertTrue(page.run("return document.hasFocus()"), key)
            self.assertEqual(len(page.driver.window_handles), 1, key)
