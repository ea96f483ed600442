"""Plays each game to its end in the installed program, with nothing but real pointer clicks."""

import json
import re
import string
import unittest

import desktop_session
import installation

COLOURS = {"Y": "yellow", "O": "orange", "R": "red", "B": "blue", "G": "green", "V": "violet"}
MARKS = {"right place": "B", "wrong place": "W", "no mark": "-"}


def setUpModule():
    global prefix
    prefix = installation.install()


def containing(text):
    return re.compile(f".*{re.escape(text)}.*", re.DOTALL)


class Playing(unittest.TestCase):
    def setUp(self):
        self.desktop = desktop_session.DesktopSession().__enter__()
        self.addCleanup(self.desktop.__exit__)

    def start(self, *arguments):
        return self.desktop.start(prefix / "bin/guesswork", "--seed", 7, *arguments)

    def cli(self, *arguments):
        return self.desktop.run(prefix / "bin/guesswork-cli", *arguments)

    def built_in_words(self, language):
        return dict(line.split("\t") for line in self.cli("words", "--language", language).splitlines())

    def test_hangman_is_won_from_its_clue(self):
        game = self.start("--rules", "penjat")
        game.find("The word: * * * * * *")
        game.click("Show clue")
        words = {clue: word.upper() for word, clue in self.built_in_words("en").items() if len(word) == 6}
        clue = game.find(re.compile("|".join(containing(clue).pattern for clue in words))).name
        word = words[max((known for known in words if known in clue), key=len)]

        miss = next(letter for letter in string.ascii_uppercase if letter not in word)
        game.find("3 misses left")
        game.click(miss)
        game.find(f"{miss}, not in the word")
        game.find("2 misses left")

        found = set()
        for letter in dict.fromkeys(word):
            game.click(letter)
            found.add(letter)
            game.find("The word: " + " ".join(each if each in found else "*" for each in word))
        game.find(containing("Well done! You found the word."))

        game.click("Play again")
        game.find("The word: * * * * * *")

    def crack(self, game, rules, name_of, submit, read_marks):
        """Plays what guesswork-cli makes of the marks on the screen, which wins only if they are true."""
        game.find("Secret: hidden, hidden, hidden, hidden.")
        rows = []
        while not rows or not rows[-1].endswith(("=BBBB", "=4,0")):
            guess = json.loads(self.cli("hint", "--rules", rules, "--json", *rows))["guess"]
            names = [name_of(symbol) for symbol in guess]
            title = f"Row {len(rows) + 1}: "
            for count, name in enumerate(names, 1):
                game.click(name, role="push button")
                game.find(containing(title + ", ".join(names[:count])))
            submit()
            start = title + ", ".join(names) + ". "
            marks = game.find(re.compile(re.escape(start) + ".+")).name.removeprefix(start)
            rows.append(f"{guess}={read_marks(marks)}")
        self.assertGreater(len(rows), 1, "With this seed no marks were put to the test")
        game.find(containing(f"You cracked it in {len(rows)} tries!"))
        game.find(f"Secret: {', '.join(names)}.")

    def test_the_colour_board_is_cracked(self):
        game = self.start()
        game.click("Memo")
        self.crack(game, "memo", COLOURS.get, lambda: game.click("Check"),
                   lambda marks: "".join(MARKS[mark] for mark in re.findall("|".join(MARKS), marks)))

    def test_the_digit_grid_is_cracked(self):
        game = self.start()
        game.click("Memo")
        game.click("Digits")
        game.find("Digit grid")
        self.crack(game, "digits", str, lambda: None, lambda marks: ",".join(re.findall(r"\d", marks)))

    def test_each_translation_is_installed(self):
        for language, caption in {"ca": "Partida nova", "sl": "Nova igra", "hu": "Új játék"}.items():
            with self.subTest(language):
                game = self.start("--language", language)
                game.find(caption)
                self.assertEqual(game.find_all("New game"), [])
                game.stop()

    def test_each_language_has_its_words(self):
        for language, word in {"en": "rabbit", "ca": "cavall", "sl": "čebela", "hu": "kutya"}.items():
            with self.subTest(language):
                words = self.built_in_words(language)
                self.assertGreaterEqual(len(words), 500)
                self.assertTrue(words.get(word), f"{word} or its clue is missing")


if __name__ == "__main__":
    desktop_session.main()
