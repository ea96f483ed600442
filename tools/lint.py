"""Runs clang-tidy on the given files, but for those that have passed before exactly as they are now.

A file's key is a hash of all that can change its result: the linter, its settings, the compiler's command, and
every file that it includes. A pass leaves an empty file of that name in the cache. A failure leaves nothing.
"""

import argparse
import functools
import hashlib
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "guesswork" / "lint"
TIDY = "clang-tidy-22"
SCAN = "clang-scan-deps-22"


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False).stdout


def digest(text: str) -> str:
    """It is the same wherever the checkout is."""
    return hashlib.sha256(text.replace(str(ROOT), "").encode()).hexdigest()


@functools.cache
def digest_of_file(path: str) -> str:
    return digest(path + Path(path).read_text(encoding="latin-1"))


def keys_of(build: Path) -> dict[Path, str]:
    """A file whose includes cannot be found has no key, so the linter gets to say what is wrong with it."""
    # Generated files are left out, as they do not exist until a build.
    listed = json.loads((build / "compile_commands.json").read_text())
    entries = [entry for entry in listed if Path(entry["file"]).exists()]
    database = build / "linted_commands.json"
    database.write_text(json.dumps(entries))
    shared = output_of(TIDY, "--version").splitlines()[0] + digest_of_file(str(ROOT / ".clang-tidy"))
    shared += digest_of_file(__file__)
    commands: dict[str, str] = {}
    for entry in entries:
        commands[entry["file"]] = commands.get(entry["file"], "") + entry["command"]
    scan = json.loads(output_of(SCAN, "-compilation-database", database, "-format", "experimental-full"))
    includes: dict[str, set[str]] = {}
    for unit in scan["translation-units"]:
        for job in unit["commands"]:
            includes.setdefault(job["input-file"], set()).update(job["file-deps"])
    return {
        Path(file).resolve(): digest(shared + commands[file] + "".join(sorted(map(digest_of_file, paths))))
        for file, paths in includes.items()
    }


def passes(file: Path, build: Path, key: str | None) -> bool:
    command = [TIDY, "-p", str(build), "--quiet", "--extra-arg=-fno-caret-diagnostics", str(file)]
    passed = subprocess.run(command, check=False).returncode == 0
    if passed and key:
        (CACHE / key).touch()
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder that holds compile_commands.json")
    parser.add_argument("files", type=Path, nargs="*")
    arguments = parser.parse_args()

    keys = keys_of(arguments.build)
    CACHE.mkdir(parents=True, exist_ok=True)
    sources = [file.resolve() for file in arguments.files if file.suffix == ".cpp"]
    due = [file for file in sources if file not in keys or not (CACHE / keys[file]).exists()]
    print(f"Linting {len(due)} of {len(sources)} source files. The rest have passed before.", flush=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda file: passes(file, arguments.build, keys.get(file)), due))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
