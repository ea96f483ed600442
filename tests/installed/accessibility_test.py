"""What a screen reader gets from the real program, through AT-SPI on a real X server."""

import os
import re
import unittest

import desktop_session
from desktop_session import ATSPI, Control, DesktopSession, Gio, GLib, wait_for


class Listener:
    """Hears the events that a screen reader would, in the order in which they were sent."""

    def __init__(self, desktop):
        self.bus = desktop.accessibility_bus
        self.events = []  # Of (kind, detail, whether it is on, source, payload).
        self.announcements = []
        self._unread = 0
        self.bus.signal_subscribe(None, ATSPI + "Event.Object", None, None, None, Gio.DBusSignalFlags.NONE,
                                  self._hear)
        registry = Control(self.bus, ATSPI + "Registry", "/org/a11y/atspi/registry")
        registry.call("Registry", "RegisterEvent", "(sass)", "object:", [], "")

    def _hear(self, bus, owner, path, _interface, kind, arguments):
        detail, on, _, payload = arguments.unpack()[:4]
        source = Control(bus, owner, path)
        self.events.append((kind, detail, on, source, payload))
        if kind == "Announcement":  # From Qt 6.8 on.
            self.announcements.append(payload)
        elif (kind, detail, on) == ("StateChanged", "showing", 1):
            try:
                if source.role == "notification":
                    self.announcements.append(source.name)
            except desktop_session.Gone:
                pass

    def wait(self, probe, wanted):
        def heard():
            while GLib.MainContext.default().iteration(False):
                pass
            return probe()
        return wait_for(heard, wanted, lambda: "\n".join(self.announcements))

    def announcement(self, pattern):
        """Waits for an announcement that holds `pattern` and is later than the last one waited for."""
        def found():
            for index in range(self._unread, len(self.announcements)):
                if re.search(pattern, self.announcements[index]):
                    self._unread = index + 1
                    return self.announcements[index]
            return None
        return self.wait(found, f"the announcement {pattern}")

    def sent(self, kind, detail, control):
        return [on for each_kind, each_detail, on, source, _ in self.events
                if (each_kind, each_detail, source.path) == (kind, detail, control.path)]

    def state_comes_on(self, state, control):
        self.wait(lambda: 1 in self.sent("StateChanged", state, control), f"{control.name} to be {state}")


def all_text(control):
    """Whatever can be read from `control` and below it, hidden or not."""
    texts = [control.name, control.description]
    if ATSPI + "Text" in control.call("Accessible", "GetInterfaces"):
        texts.append(control.call("Text", "GetText", "(ii)", 0, -1))
        texts.append(control.call("Text", "GetTextAtOffset", "(iu)", 0, 5)[0])  # The whole line.
    return texts + [text for child in control.children for text in all_text(child)]


class AccessibilityTest(unittest.TestCase):
    def start(self, *arguments):
        self.desktop = DesktopSession().__enter__()
        self.addCleanup(self.desktop.__exit__)
        self.reader = Listener(self.desktop)
        self.game = self.desktop.start(os.environ["GUESSWORK_PROGRAM"], "--language", "en", *arguments)

    def type(self, text):
        self.desktop.xdotool("type", text)

    def move(self, keys, pattern):
        self.game.press(*keys.split())
        return self.reader.announcement(pattern)

    def test_controls_have_names_and_roles(self):
        self.start("--rules", "penjat")
        for name, role in (("Guesswork", "(window|frame)"), ("Hangman", "page tab"), ("New game", "(push )?button"),
                           ("Hint", "check box"), ("Word board", "panel"), ("A", "(push )?button"),
                           (re.compile("3 miss.* left"), "(graphic|image)"), (re.compile("The word: .*"), "label")):
            self.assertRegex(self.game.find(name).role, role)
        self.assertEqual(self.game.find("All topics").description, "Opens a menu")
        self.game.find("Me", "radio button", "checked")
        tab = self.game.find("Memo", "page tab")
        self.game.click(tab)
        self.reader.state_comes_on("selected", tab)
        self.game.find("Colours", "radio button", "checked")
        self.game.find("Show working", "check box")
        self.game.find(re.compile("Row 1: .*"), "list item")
        self.assertEqual([each.role for each in self.game.find_all("", state="focusable")], [])

    def test_tab_and_space_send_events(self):
        self.start("--rules", "penjat")
        for name in ("Me", "Two players", "Computer", "New game", re.compile("Hard: 6 letters.*"), "All topics", "Hint"):
            control = self.game.find(name)
            self.game.press("Tab")
            self.reader.state_comes_on("focused", control)
        self.game.press("space")
        self.reader.state_comes_on("checked", control)

    def test_a_word_game_is_announced_and_its_secret_is_not(self):
        self.start()
        self.game.click("Two players")
        self.reader.announcement("Player 2, look away!")
        self.game.press("Return")
        self.type("quartz")
        self.game.find(re.compile("6 letter.*"))
        self.assertNotIn("quartz", " ".join(all_text(self.game)).lower())
        self.move("Return", "Player 2’s turn")
        self.move("Return", r"Player 2, your turn.* The word: (blank, ){5}blank\. 6 miss")
        self.assertNotIn("quartz", " ".join(all_text(self.game)).lower())
        typed = [payload for kind, _, _, _, payload in self.reader.events if kind == "TextChanged"]
        self.assertEqual(set("".join(typed)), {"●"})

        key = self.game.find("A")
        self.reader.events.clear()
        self.move("a", r"Yes, A is in the word!.* blank, blank, A, blank, blank, blank\. 6 miss")
        self.assertEqual(len(self.reader.sent("PropertyChange", "accessible-name", key)), 1)
        self.assertEqual(self.reader.sent("PropertyChange", "accessible-name", self.game.find("B")), [])
        self.move("e", r"There is no E in the word\..* blank, A, blank.* 5 miss")
        for _ in range(2):
            self.move("e", "You have tried E already")
        self.move("F2", r"Try \w\.")
        self.move("q u r t z", r"Well done!.* Q, U, A, R, T, Z\. Player 2: \d+ points")

    def test_a_colour_game_is_announced_and_its_secret_is_not(self):
        self.start("--game", "colours")
        self.game.click("Two players")
        self.reader.announcement("look away!")
        self.game.press("Return")
        for place, key in enumerate("yorb", 1):
            self.move(key, f"Place {place} is filled")
        self.move("Return", "Player 2’s turn")
        self.move("Return", "Player 2, your turn")
        self.assertNotRegex(" ".join(self.reader.announcements), r"\b(yellow|orange|red|blue)\b")
        self.game.find("Secret: hidden, hidden, hidden, hidden.")

        self.move("y", r"^Place 1: yellow\.$")
        self.move("Return", "Fill every hole first")
        self.move("BackSpace", "Place 1 is empty")
        self.move("y r g v Return",
                  r"Row 1: yellow, red, green, violet\. Marks: right place, wrong place, no mark, no mark\.")
        self.move("x Down Down Down Down x", "Crossed out: green")
        self.move("y o r b Return", "Row 2: .* You cracked it in 2")

    def test_a_digit_game_and_the_computer_are_announced(self):
        self.start("--game", "digits", "--seed", "3")
        self.move("1 2 3 4", r"Row 1: 1, 2, 3, 4\. Right place: \d\. Wrong place: \d\. .* Row 2 of")
        self.game.press("F2")
        self.game.find("Suggest a guess")
        self.reader.wait(lambda: self.game.find_all(self.reader.announcements[-1], "label"), "the hint on show")
        self.game.click("Computer")
        self.reader.announcement(r"My guess: \d, \d, \d, \d\.")
        self.move("w", r"Right place: 0\. Wrong place: 1\.")
        self.game.press("ctrl+1")
        self.game.find("Word board")
        self.game.click("Computer")
        self.reader.announcement(r"Does your word have the letter \w\?")

    def test_teams_hear_their_turn_but_not_the_timer(self):
        self.start("--seed", "3")
        self.game.click("Classroom")
        self.game.click("Play in teams…")
        self.game.click("120 s")
        self.game.click("Play")
        self.game.focus_window("^Guesswork$")
        first = self.reader.announcement("Your turn, ").split("Your turn, ")[1]
        self.game.press("ctrl+3")
        self.assertNotIn(first, self.move("1 2 3 4", "Row 1: .* Your turn, "))
        spoken = len(self.reader.announcements)
        clock = self.game.find(re.compile(r"\d:\d\d"))
        self.reader.events.clear()
        self.reader.wait(lambda: len(self.reader.sent("PropertyChange", "accessible-name", clock)) >= 2, "two ticks")
        self.assertEqual(self.reader.announcements[spoken:], [])


if __name__ == "__main__":
    desktop_session.main()
