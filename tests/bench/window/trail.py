"""Times the frames of the trail: when it opens, when the land changes, and while Pip walks."""

import json
import subprocess
import time
from itertools import pairwise
from pathlib import Path
from statistics import median

SOLVED = 3  # Pip's next walk is then the one round the bend.
LANDS = 7
READING = 0.25  # Seconds for which a land is looked at.


def home_on_trail(bench, appearance):
    home = bench.new_home()
    files = {
        "data/guesswork/progress.jsonl":
            "".join(json.dumps({"guesswork-progress": 1, "puzzle": number, "stars": 3}) + "\n" for number in range(SOLVED)),
        "config/guesswork/settings.ini": f"[General]\nappearance={appearance}\n",
    }
    for name, text in files.items():
        (home / name).parent.mkdir(parents=True)
        (home / name).write_text(text)
    return home


def next_solution(guesswork):
    course = subprocess.run([Path(guesswork).with_name("guesswork-cli"), "course", "--json"], check=True,
                            capture_output=True).stdout
    return json.loads(course)[SOLVED]["solution"].lower()


def painting_time(process):
    """The milliseconds for which the window's thread has run."""
    return int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0]) / 1e6


def walk(bench, process, solution):
    """Solves the next puzzle and goes back. Gives the work for a frame of the walk, and the gaps between frames."""
    for key in ("Return", *solution, "Return", "Tab"):
        bench.move(key, READING)
    bench.screen.press("space")  # On the way back to the trail.
    time.sleep(READING)  # The frame that opens the page is no part of the walk.
    bench.screen.forget()
    before = painting_time(process)
    frames = []
    while moment := bench.screen.painted(READING):
        if not frames or moment - frames[-1] > 0.002:  # A frame may be handed over in several parts.
            frames.append(moment)
    if len(frames) < 10:
        raise RuntimeError("Pip did not walk")
    return (painting_time(process) - before) / len(frames), [(end - start) * 1000 for start, end in pairwise(frames)]


def time_trail(bench, wake_ups, idle):
    solution = next_solution(bench.guesswork)
    print("\nThe trail at {}x{}, in ms. Qt starts a frame of an animation every 16 ms".format(*bench.screen.size))
    print(f"{'':8}{'opening':>9}{'next land':>11}{'slowest':>9}{'walking':>9}{'gap':>7}{'longest':>9}{'wake-ups':>10}")
    for appearance in ("light", "dark"):
        with bench.running([bench.guesswork], home_on_trail(bench, appearance)) as (process, _, _):
            bench.screen.fill_and_focus()
            opening = bench.answer(bench.screen.press("Control_L", "4"), 1)
            lands = [bench.move(key, READING) for key in ("Right", "Left") for _ in range(LANDS - 1)]
            work, gaps = walk(bench, process, solution)
            bench.screen.rested(1)
            before = wake_ups(process)
            time.sleep(idle)
            print(f"{appearance:8}{opening:9.1f}{median(lands):11.1f}{max(lands):9.1f}{work:9.1f}{median(gaps):7.1f}"
                  f"{max(gaps):9.1f}{wake_ups(process) - before:10}")
