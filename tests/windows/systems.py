"""Runs the programs for Linux, or those for Windows under Wine, on the X server of tools/windows/with_wine.sh."""

import contextlib
import os
import subprocess
import time
from pathlib import Path

PATIENCE = 40  # Seconds. Only a failing test waits this long.


def run(*command, check=True, **options):
    return subprocess.run([str(word) for word in command], capture_output=True, check=check, timeout=PATIENCE,
                          **options)


def wait_for(probe, wanted):
    deadline = time.monotonic() + PATIENCE
    while not (result := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited in vain for {wanted}")
        time.sleep(0.1)
    return result


def windows(title):
    return run("xdotool", "search", "--onlyvisible", "--name", title, check=False).stdout.decode().split()


def focus(title):
    """Waits for a window, and gives it the keyboard as a window manager would."""
    window = wait_for(lambda: windows(title), f"the window {title}")[-1]
    run("xdotool", "windowfocus", "--sync", window)
    time.sleep(1)  # Nothing tells when the program has taken the focus in.


def press(*keys):
    run("xdotool", "key", "--delay", 100, *keys)


def write(text):
    run("xdotool", "type", "--delay", 100, text)


class System:
    """`data` is the user's data folder."""

    def __init__(self, command, ending, data, environment):
        self._command, self._ending, self.data = command, ending, data
        self._environment = os.environ | environment

    def command(self, program, *arguments):
        *launcher, folder = self._command
        return [str(word) for word in (*launcher, folder / (program + self._ending), *map(self.name, arguments))]

    def name(self, argument):
        """A path as this system spells it."""
        is_translated = self._ending and isinstance(argument, Path)
        return "Z:" + str(argument).replace("/", "\\") if is_translated else argument

    def run(self, program, *arguments, **options):
        return run(*self.command(program, *arguments), env=self._environment, **options)

    @contextlib.contextmanager
    def window(self, *arguments, command=None):
        with subprocess.Popen(command or self.command("guesswork", *arguments), env=self._environment) as process:
            try:
                focus("Guesswork")
                yield
                press("ctrl+q")
                if status := process.wait(PATIENCE):
                    raise AssertionError(f"The window ended with status {status}")
            finally:
                process.kill()

    def stored(self, pattern):
        return "".join(path.read_text() for path in self.data.glob(pattern))


def linux(home):
    return System([Path(os.environ["GUESSWORK_LINUX"])], "", home / "guesswork",
                  {"XDG_DATA_HOME": str(home), "XDG_CONFIG_HOME": str(home / "settings"), "QT_QPA_PLATFORM": "xcb",
                   "XDG_RUNTIME_DIR": str(home.parent),
                   "DBUS_SESSION_BUS_ADDRESS": "disabled:", "PULSE_SERVER": "unix:/nonexistent",
                   "SPEECHD_ADDRESS": "unix_socket:/nonexistent", "SPEECHD_CMD": "/bin/false"})


def windows_home():
    return Path(os.environ["WINEPREFIX"], "drive_c/users", os.environ["USER"])


def wine(folder):
    return System(["wine", folder], ".exe", windows_home() / "AppData/Roaming/guesswork", {})
