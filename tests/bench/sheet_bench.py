"""Times sheets of 500 words from the command to the finished PDF, in turn with another build if one is named."""

import argparse
import os
import statistics
import subprocess
import tempfile
import time

CASES = [
    ["--task", "fill-in"],
    ["--task", "word-bank"],
    ["--task", "anagrams"],
    ["--task", "word-search"],
    ["--task", "fill-in", "--letters", "small"],
    ["--task", "word-search", "--letters", "small"],
]


def seconds(program, case, home):
    command = [program, "--worksheet", f"{home}/sheet.pdf", "--count", "500", "--seed", "1", "--language", "en",
               "--paper", "a4", *case]
    start = time.perf_counter()
    subprocess.run(command, check=True, env={**os.environ, "XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home})
    return time.perf_counter() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("baseline", nargs="?")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    programs = [each for each in (options.program, options.baseline) if each]
    with tempfile.TemporaryDirectory() as home:
        for case in CASES:
            runs = [[seconds(program, case, home) for program in programs] for _ in range(options.runs)]
            ours, *other = map(statistics.median, zip(*runs))
            beside = f"   baseline {other[0]:.2f} s   {ours / other[0]:.2f} times" if other else ""
            print(f"{' '.join(case):40}{ours:.2f} s{beside}")


if __name__ == "__main__":
    main()
