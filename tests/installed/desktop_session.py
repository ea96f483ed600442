"""A private desktop for tests that use the real program as a person or a screen reader would.

    with DesktopSession() as desktop:
        game = desktop.start(program, "--seed", "1")
        game.click("New game")
        game.find(re.compile("The word: .*")).name

A session has its own X server, session bus, accessibility bus and home, and reaches none of the user's.
Controls are found and read through AT-SPI; clicks and keys are real X events, sent by xdotool.
It needs Debian's /usr/bin/python3, which has the `gi` module.
"""

import ctypes
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

try:
    from gi.repository import Gio, GLib
except ImportError:
    Gio = GLib = None

SKIPPED = 77  # The SKIP_RETURN_CODE that ctest is given.
PATIENCE = 60  # Seconds. Only a failing test waits this long.

ATSPI = "org.a11y.atspi."
ROOT = "/org/a11y/atspi/accessible/root"
HELPER_PLACES = ("/usr/libexec", "/usr/lib/at-spi2-core", "/usr/lib")
# In the order of AT-SPI's StateType.
STATES = """invalid active armed busy checked collapsed defunct editable enabled expandable expanded focusable
    focused has-tooltip horizontal iconified modal multi-line multiselectable opaque pressed resizable
    selectable selected sensitive showing single-line stale transient vertical visible manages-descendants
    indeterminate required truncated animated invalid-entry supports-autocompletion selectable-text
    is-default visited checkable has-popup read-only""".split()

# With no service folders, the session bus starts nothing by itself.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:dir={folder}</listen>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
</busconfig>"""


def _helper(name):
    return shutil.which(name, path=os.pathsep.join(HELPER_PLACES))


def missing_tools():
    found = {tool: shutil.which(tool) for tool in ("Xvfb", "xdotool", "dbus-daemon")}
    found |= {"at-spi2-core": _helper("at-spi-bus-launcher"), "python3-gi": Gio}
    return [name for name, tool in found.items() if not tool]


def main():
    """Runs the calling file's unittest cases, or reports them skipped when a tool is missing."""
    if missing := missing_tools():
        print("Skipped, for want of:", ", ".join(missing))
        sys.exit(SKIPPED)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    unittest.main(verbosity=2)


class Gone(Exception):
    """A control, or its program, went away while it was being read."""


def wait_for(probe, wanted, seen=lambda: ""):
    """Returns the first true result of `probe`. On giving up it names `wanted` and shows `seen()`."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            if result := probe():
                return result
        except Gone:
            pass
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited in vain for {wanted}\n{seen()}")
        time.sleep(0.05)


def _call(bus, owner, path, interface, method, signature=None, *arguments):
    parameters = GLib.Variant(signature, arguments) if signature else None
    try:
        reply = bus.call_sync(owner, path, interface, method, parameters, None,
                              Gio.DBusCallFlags.NO_AUTO_START, PATIENCE * 1000, None).unpack()
    except GLib.Error as error:
        raise Gone(error.message) from None
    return reply[0] if len(reply) == 1 else reply


class Control:
    """One accessible object. Nothing is cached: each property asks the program."""

    def __init__(self, bus, owner, path):
        self.bus, self.owner, self.path = bus, owner, path

    def call(self, interface, method, signature=None, *arguments):
        """Any AT-SPI method, such as call("Text", "GetText", "(ii)", 0, -1)."""
        return _call(self.bus, self.owner, self.path, ATSPI + interface, method, signature, *arguments)

    def get(self, interface, name):
        """Any AT-SPI property."""
        return _call(self.bus, self.owner, self.path, "org.freedesktop.DBus.Properties", "Get", "(ss)",
                     ATSPI + interface, name)

    @property
    def name(self):
        return self.get("Accessible", "Name")

    @property
    def description(self):
        return self.get("Accessible", "Description")

    @property
    def role(self):
        return self.call("Accessible", "GetRoleName")

    @property
    def states(self):
        low, high = self.call("Accessible", "GetState")
        return {state for bit, state in enumerate(STATES) if (high << 32 | low) >> bit & 1}

    @property
    def extents(self):
        """Left, top, width and height on the screen."""
        return self.call("Component", "GetExtents", "(u)", 0)

    @property
    def children(self):
        return [Control(self.bus, *child) for child in self.call("Accessible", "GetChildren")]

    def walk(self, depth=0):
        """Yields (depth, control) for everything below this that is showing."""
        for child in self.children:
            if "showing" in child.states:
                yield depth, child
                yield from child.walk(depth + 1)

    def outline(self):
        return "\n".join(f"{'  ' * depth}{control.role}: {control.name!r}" for depth, control in self.walk())

    def find_all(self, name=None, role=None, state=None):
        """What is showing below this now. `name` is the whole name, as a string or a compiled pattern."""
        pattern = re.compile(re.escape(name)) if isinstance(name, str) else name
        return [control for _, control in self.walk()
                if (pattern is None or pattern.fullmatch(control.name))
                and (role is None or control.role == role)
                and (state is None or state in control.states)]

    def find(self, name=None, role=None, state=None):
        """Waits for such a control, and returns the first."""
        return wait_for(lambda: self.find_all(name, role, state), (name, role, state), self.outline)[0]


class Program(Control):
    """A running program, and the root of its controls."""

    def __init__(self, desktop, process, owner):
        super().__init__(desktop.accessibility_bus, owner, ROOT)
        self.desktop, self.process = desktop, process

    def click(self, target, role=None, button=1):
        """Clicks the middle of a control, or of the first enabled one with this name."""
        control = target if isinstance(target, Control) else self.find(target, role, "enabled")
        left, top, width, height = control.extents
        self.desktop.xdotool("mousemove", left + width // 2, top + height // 2, "click", button)

    def press(self, *keys):
        """Keys by xdotool's names, such as "Tab" or "ctrl+n"."""
        self.desktop.xdotool("key", *keys)

    def focus_window(self, title=".+"):
        """Gives a window the keyboard, as a window manager would. `title` is a regular expression."""
        search = ("search", "--all", "--onlyvisible", "--pid", self.process.pid, "--name", title)
        windows = wait_for(lambda: self.desktop.xdotool(*search, check=False).split(), f"the window {title}")
        self.desktop.xdotool("windowfocus", windows[-1])
        self.find(state="active")

    def stop(self):
        _stop(self.process)


def _stop(process):
    process.terminate()
    try:
        process.wait(PATIENCE)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


class DesktopSession:
    """`home` is a new folder, where programs start; `environment` is all that they inherit."""

    def __init__(self, screen="1280x1024"):
        self._screen = screen
        self._processes = []
        self._connections = []

    def __enter__(self):
        self._folder = tempfile.TemporaryDirectory(prefix="guesswork-")
        try:
            self._open(Path(self._folder.name))
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for connection in self._connections:
            if not connection.is_closed():
                connection.close_sync(None)
        for process in reversed(self._processes):
            _stop(process)
        self._folder.cleanup()

    def _open(self, folder):
        self.home = folder / "home"
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(self.home), "LC_ALL": "C.UTF-8",
                            "DBUS_SESSION_BUS_ADDRESS": "disabled:", "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
                            "GSETTINGS_BACKEND": "memory", "QT_QPA_PLATFORM": "xcb",
                            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
        self.home.mkdir()
        for variable in ("CONFIG_HOME", "DATA_HOME", "STATE_HOME", "CACHE_HOME", "RUNTIME_DIR"):
            place = folder / variable.lower()
            place.mkdir(mode=0o700)
            self.environment["XDG_" + variable] = str(place)

        self.environment["DISPLAY"] = ":" + self._serve(
            "Xvfb", "-displayfd", "1", "-screen", "0", self._screen + "x24", "-nolisten", "tcp", "-noreset")

        config = folder / "bus.conf"
        config.write_text(BUS_CONFIG.format(folder=folder))
        session = self._serve("dbus-daemon", f"--config-file={config}", "--nofork", "--print-address")
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = session
        session_bus = self._connect(session)

        # Qt 6.4 stays silent when it is given AT_SPI_BUS_ADDRESS, so it has to ask the launcher.
        self.spawn(_helper("at-spi-bus-launcher"), "--launch-immediately", "--a11y=1")
        question = (session_bus, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress")
        self.accessibility_bus = self._connect(wait_for(lambda: _call(*question), "the accessibility bus"))
        self.spawn(_helper("at-spi2-registryd"), stdout=subprocess.DEVNULL)
        self._registry = Control(self.accessibility_bus, ATSPI + "Registry", ROOT)
        wait_for(lambda: self._registry.role, "the accessibility registry")

    def _serve(self, *command):
        """Starts a server, and returns the line by which it says that it is ready."""
        with self.spawn(*command, stdout=subprocess.PIPE, text=True).stdout as output:
            line = output.readline().strip()
        if not line:
            raise RuntimeError(f"{command[0]} did not start")
        return line

    def _connect(self, address):
        flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
        self._connections.append(Gio.DBusConnection.new_for_address_sync(address, flags, None, None))
        return self._connections[-1]

    def spawn(self, *command, environment=None, **options):
        """Starts a process that ends with the session, even if the test itself is killed."""
        prctl, set_parent_death_signal = ctypes.CDLL(None).prctl, 1
        process = subprocess.Popen([str(word) for word in command], cwd=self.home, stdin=subprocess.DEVNULL,
                                   env=self.environment | (environment or {}),
                                   preexec_fn=lambda: prctl(set_parent_death_signal, signal.SIGTERM),
                                   **options)
        self._processes.append(process)
        return process

    def run(self, *command, check=True):
        """Runs a command to its end, and returns its standard output."""
        return subprocess.run([str(word) for word in command], cwd=self.home, env=self.environment,
                              stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, encoding="utf-8",
                              check=check, timeout=PATIENCE).stdout

    def xdotool(self, *arguments, check=True):
        return self.run("xdotool", *arguments, check=check)

    def start(self, *command, environment=None):
        """Starts a program, and returns once its window is on the screen and has the keyboard."""
        process = self.spawn(*command, environment=environment)

        def owner():
            if process.poll() is not None:
                raise AssertionError(f"{command[0]} ended with status {process.returncode}")
            owners = (application.owner for application in self._registry.children)
            return next((name for name in owners if self._process_of(name) == process.pid), None)

        program = Program(self, process, wait_for(owner, f"{command[0]} on the accessibility bus"))
        program.focus_window()
        return program

    def _process_of(self, owner):
        return _call(self.accessibility_bus, "org.freedesktop.DBus", "/org/freedesktop/DBus",
                     "org.freedesktop.DBus", "GetConnectionUnixProcessID", "(s)", owner)
