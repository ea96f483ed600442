"""Plays each game once through AT-SPI, so that it can then be timed with no accessibility bus in the way."""

import re
import shutil
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from games import GAMES, PAUSE, Click
from screen import Area

sys.path.append(str(Path(__file__).resolve().parents[2] / "installed"))
from desktop_session import DesktopSession  # noqa: E402

SETTLING = 0.3  # Seconds in which a window is laid out anew, or a game is saved.
SHOW_WORKING = Click("Show working")


@dataclass
class Script:
    command: list[str]
    home: Path  # Holds the game as it stands before its first move.
    moves: list[str | Area]  # Keys' names, and the places of controls to click.
    pause: float = PAUSE


def perform(program, move, pause):
    """Gives the move as a script has it."""
    if isinstance(move, Click):
        control = program.find(move.name, state="enabled")
        move = Area(*control.extents)
        program.click(control)
    else:
        program.press(move)
    time.sleep(pause)
    return move


def rehearse(guesswork, game, size, home):
    with DesktopSession("{}x{}".format(*size)) as desktop:
        program = desktop.start(guesswork, "--seed", 1, *game.arguments)
        for step in (*game.set_up, *[SHOW_WORKING] * game.working):
            perform(program, step, SETTLING)
        time.sleep(SETTLING)
        program.stop()
        for kind in ("config", "data"):
            shutil.copytree(desktop.environment[f"XDG_{kind.upper()}_HOME"], home / kind)

        command = [guesswork, *["--present"] * game.presented]
        program = desktop.start(*command)
        desktop.xdotool("getwindowfocus", "windowmove", 0, 0, "windowsize", *size)
        time.sleep(SETTLING + game.pause)
        if game.working:
            program.find(SHOW_WORKING.name, state="checked")
        moves = [perform(program, move, game.pause) for move in game.moves]
        program.find(re.compile(f".*{re.escape(game.ending)}.*", re.DOTALL))
        return Script(command, home, moves, game.pause)


def scripts_for(guesswork, wanted, size, folder):
    """Each game, by name, if the regular expression `wanted` finds that name."""
    scripts = {}
    for title, game in GAMES.items():
        name = title + ", working" * game.working + ", presented" * game.presented
        if re.search(wanted, name):
            home = Path(tempfile.mkdtemp(dir=folder))
            scripts[name] = rehearse(guesswork, game, size, home)
    return scripts
