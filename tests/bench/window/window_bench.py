#!/usr/bin/env python3
"""Times Guesswork's launch and moves beside a bare Qt window's, and counts its wake-ups at rest."""

import argparse
import contextlib
import os
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from games import PAUSE, ROWS, checked
from rehearsal import Script, scripts_for
from screen import NOWHERE, Screen
from trail import time_trail

SCREEN = (1920, 1080)


class Bench:
    def __init__(self, screen, folder, guesswork, bare):
        self.screen, self.folder, self.guesswork, self.bare = screen, folder, guesswork, bare

    def new_home(self):
        return Path(tempfile.mkdtemp(dir=self.folder))

    @contextlib.contextmanager
    def running(self, command, home=None):
        """Gives the process once it rests, and the milliseconds to its first paint and to its last."""
        home = home or self.new_home()
        environment = {
            "PATH": os.environ["PATH"], "LANG": "C.UTF-8", "HOME": home, "DISPLAY": self.screen.name,
            "QT_QPA_PLATFORM": "xcb", "DBUS_SESSION_BUS_ADDRESS": "disabled:", "XDG_RUNTIME_DIR": home,
            "XDG_CONFIG_HOME": home / "config", "XDG_DATA_HOME": home / "data", "XDG_STATE_HOME": home / "state",
            "XDG_CACHE_HOME": self.folder / "cache",  # Shared, as a desktop's cache of fonts is.
        }
        self.screen.rested(0.03)
        start = time.perf_counter()
        process = subprocess.Popen(command, env=environment)
        try:
            first = self.screen.painted(20)
            if not first:
                raise RuntimeError(f"{command[0]} painted nothing")
            last = self.screen.rested() or first
            yield process, (first - start) * 1000, (last - start) * 1000
        finally:
            process.terminate()
            process.wait()

    def answer(self, start, pause, outside=NOWHERE):
        """The milliseconds from `start` to the next frame."""
        painted = self.screen.painted(5, outside)
        if not painted:
            raise RuntimeError("A move painted nothing")
        self.screen.rested(pause)
        return (painted - start) * 1000

    def move(self, move, pause=PAUSE):
        """Its milliseconds. Of a click's press and release, the slower counts."""
        if isinstance(move, str):
            return self.answer(self.screen.press(move), pause)
        self.screen.point_at(*move.middle)
        self.screen.rested(pause)
        pressing = self.answer(self.screen.button(True), pause)
        # Qt lets the button spring back at once, in a frame that does not yet show the move.
        return max(pressing, self.answer(self.screen.button(False), pause, outside=move))

    def home_with_games(self):
        home = self.new_home()
        with self.running([self.guesswork], home):
            self.screen.fill_and_focus()
            for board, keys in (("3", "".join(ROWS[:2])), ("2", checked(ROWS[:2])), ("1", "ea")):
                self.screen.press("Control_L", board)
                self.screen.rested()
                for key in keys:
                    self.move(key)
        return home

    def launches(self, count):
        with self.running([self.guesswork]):
            size = [str(side) for side in self.screen.window_size()]
        played = self.home_with_games()
        cases = {
            "Bare window": ([self.bare, *size], None),
            "First start": ([self.guesswork], None),
            "Resuming games": ([self.guesswork], played),
        }
        samples = {name: [] for name in cases}
        for _ in range(count):
            for name, (command, home) in cases.items():
                with self.running(command, home) as (process, first, last):
                    samples[name].append((first, last, status_sum(process, "status", "VmRSS") / 1024))
        print(f"\nLaunch at {'x'.join(size)}, medians of {count}; the games are in {files_in(played)} file(s)")
        print(f"{'':18}{'first paint':>12}{'ratio':>8}{'last paint':>13}{'resident':>13}{'more':>9}")
        medians = {name: [median(column) for column in zip(*rows)] for name, rows in samples.items()}
        bare_time, _, bare_memory = medians["Bare window"]
        for name, (first, last, memory) in medians.items():
            print(f"{name:18}{first:9.1f} ms{first / bare_time:8.2f}{last:10.1f} ms"
                  f"{memory:9.1f} MiB{memory - bare_memory:9.1f}")

    def play(self, script, idle):
        """Gives the time of each move of a first game after a launch, and the wake-ups at rest after it."""
        home = shutil.copytree(script.home, self.new_home(), dirs_exist_ok=True)
        with self.running(script.command, home) as (process, _, _):
            self.screen.fill_and_focus()
            times = [self.move(move, script.pause) for move in script.moves]
            self.screen.put_pointer_away()
            self.screen.rested(1 if idle else 0)  # Qt wakes 0.7 s after the pointer moves, to offer a tool tip.
            before = wake_ups(process)
            time.sleep(idle)
            return times, wake_ups(process) - before

    def moves(self, scripts, plays, idle):
        scripts = {"Bare window": Script([self.bare, "800", "600"], self.new_home(), checked(ROWS))} | scripts
        games, woken = {name: [] for name in scripts}, {}
        for play in range(1, plays + 1):
            for name, script in scripts.items():
                times, woken[name] = self.play(script, idle if play == plays else 0)
                games[name].append(times)
        print(f"\nFrom key or click to paint at {self.screen.size[0]}x{self.screen.size[1]}, and then {idle} s at rest")
        print(f"{f'All moves of {plays} plays':42}{'median':>11}{'wake-ups':>10}")
        for name, played in games.items():
            print(f"{name:42}{median(taken for game in played for taken in game):8.1f} ms{woken[name]:10}")


def status_sum(process, files, field):
    texts = (path.read_text() for path in Path(f"/proc/{process.pid}").glob(files))
    return sum(int(number) for text in texts for number in re.findall(rf"{field}:\s*(\d+)", text))


def wake_ups(process):
    """Each time that any of its threads has run."""
    return status_sum(process, "task/*/status", "voluntary_ctxt_switches")


def files_in(home):
    return sum(path.is_file() for path in home.rglob("*"))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("guesswork", type=os.path.abspath)
    parser.add_argument("bare_window")
    parser.add_argument("--launches", type=int, default=31, help="of each kind")
    parser.add_argument("--plays", type=int, default=3, help="of each game")
    parser.add_argument("--games", default="", help="only those whose names match this regular expression")
    parser.add_argument("--idle", type=int, default=2, help="seconds at rest after each game")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scripts = scripts_for(options.guesswork, options.games, SCREEN, folder) if options.plays else {}
        with Screen(*SCREEN) as screen:
            bench = Bench(screen, Path(folder), options.guesswork, options.bare_window)
            if options.launches:
                bench.launches(options.launches)
            if scripts:
                bench.moves(scripts, options.plays, options.idle)
            if options.plays and re.search(options.games, "Trail"):
                time_trail(bench, wake_ups, options.idle)


if __name__ == "__main__":
    main()
