"""The games that are timed. Each is played from seed 1, and between them they cover each view."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

PAUSE = 0.08  # Seconds of stillness before the next move.
THINKING = 0.5  # The same, when that move answers the computer's.


@dataclass(frozen=True)
class Click:
    name: str  # The control's accessible name.


@dataclass(frozen=True)
class Game:
    arguments: Sequence[str]
    moves: Sequence[str | Click]  # A string is a key's X name.
    ending: str  # Words on the screen that show that the moves did what they were meant to.
    set_up: Sequence[str | Click] = ()
    pause: float = PAUSE
    working: bool = False  # "Show working" is on.
    presented: bool = False


def clicks(*names):
    return [Click(name) for name in names]


def checked(rows):
    return [key for row in rows for key in (*row, "Return")]


CLASSIC = ("--rules", "classic")
ELEPHANT = (*CLASSIC, str(Path(__file__).resolve().with_name("one_word.txt")))
COLOURS = ("--game", "colours")
DIGITS = ("--game", "digits")

FLOWER = clicks("Menu", "Picture", "Flower")
SLIPPERY = clicks("Classic: any word, 6 misses", "Slippery word")
TEAMS = clicks("Classroom", "Play in teams…", "6", "Play", "The class guesses", "My secret for the class",
               *"ELEPHANT", "Let the class guess")
DEMONSTRATION = clicks("Classroom", "Start the lesson", "Memo", "Digits", "The class guesses", "Demonstration")
ROWS = ("1234", "2345", "3456", "1256", "6543", "2143", "3124", "4123", "5123", "6123")
PEGS = clicks("yellow", "orange", "red", "blue", "Check", "red", "blue", "green", "yellow", "Check")

GAMES = {
    "Hangman, lost": Game(ELEPHANT, "etqxzjvk", "Good try!"),
    "Hangman, mouse": Game(ELEPHANT, clicks(*"QELPHANT"), "Well done!"),
    "Hangman, teams": Game(CLASSIC, "qelphant", "Well done!", TEAMS, presented=True),
    "Hangman, slippery": Game(CLASSIC, "eqxzjv", "Good try!", SLIPPERY),
    "Hangman, computer": Game(CLASSIC, ["Return"] * 6, "You win!", clicks("Computer"), THINKING),
    "Flower, lost": Game(ELEPHANT, "etqxzjvk", "Good try!", FLOWER, presented=True),
    "Colours, lost": Game(COLOURS, checked(ROWS[:6]), "Play again", working=True, presented=True),
    "Colours, mouse": Game(COLOURS, PEGS, "You cracked it"),
    "Colours, hints": Game(COLOURS, checked(ROWS[:1]) + ["F2", "F2"], "Write it down", pause=THINKING),
    "Digits, won in row 10": Game(DIGITS, "".join(ROWS[:9]) + "8627", "You cracked it", working=True),
    "Digits, two players": Game(DIGITS, ["Return", *"9876", Click("Hand over"), "Return", *"12349876"], "Next round",
                                clicks("Two players")),
    "Digits, computer": Game(DIGITS, ["Return"] * 4, "Play again", DEMONSTRATION, THINKING, presented=True),
}
