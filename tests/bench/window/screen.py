"""An X server of its own, on which keys and buttons are pressed and painting is seen from outside the program.

Qt paints a whole frame in memory and only then hands it over, so the server's report of damage marks the end
of a paint.
"""

import ctypes
import select
import subprocess
import time
from ctypes import POINTER, byref, c_char_p, c_int, c_long, c_short, c_uint, c_ulong, c_ushort, c_void_p
from typing import NamedTuple

X11 = ctypes.CDLL("libX11.so.6")
DAMAGE = ctypes.CDLL("libXdamage.so.1")
XTEST = ctypes.CDLL("libXtst.so.6")
X11.XOpenDisplay.restype = X11.XGetImage.restype = c_void_p
X11.XDefaultRootWindow.restype = X11.XStringToKeysym.restype = X11.XGetPixel.restype = c_ulong
X11.XKeysymToKeycode.restype = ctypes.c_ubyte

RAW_RECTANGLES, Z_PIXMAP, REVERT_TO_POINTER_ROOT = 0, 2, 1


class Area(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def middle(self):
        return self.left + self.width // 2, self.top + self.height // 2

    def holds(self, other):
        return (0 <= other.left - self.left <= self.width - other.width
                and 0 <= other.top - self.top <= self.height - other.height)


NOWHERE = Area(0, 0, 0, 0)


class DamageEvent(ctypes.Structure):
    _fields_ = [
        ("type", c_int), ("serial", c_ulong), ("send_event", c_int), ("display", c_void_p),
        ("drawable", c_ulong), ("damage", c_ulong), ("level", c_int), ("more", c_int), ("timestamp", c_ulong),
        ("x", c_short), ("y", c_short), ("width", c_ushort), ("height", c_ushort), ("padding", c_long * 24),
    ]


class Screen:
    def __init__(self, width, height):
        self.size = (width, height)
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", f"{width}x{height}x24", "-br", "-nocursor",
             "-nolisten", "tcp", "-noreset"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        number = self._server.stdout.readline().strip()
        self.name = ":" + number
        self._display = c_void_p(X11.XOpenDisplay(c_char_p(self.name.encode())) if number else None)
        if not self._display:
            self._server.terminate()
            raise RuntimeError("Xvfb did not start")
        self._root = c_ulong(X11.XDefaultRootWindow(self._display))
        first_event = c_int()
        DAMAGE.XDamageQueryExtension(self._display, byref(first_event), byref(c_int()))
        self._damage_type = first_event.value
        DAMAGE.XDamageCreate(self._display, self._root, RAW_RECTANGLES)
        self.put_pointer_away()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        X11.XCloseDisplay(self._display)
        self._server.terminate()
        self._server.wait()

    def _damage(self, patience):
        """The next damage and its time, or None if there is none for `patience` seconds."""
        event = DamageEvent()
        while event.type != self._damage_type:
            while not X11.XPending(self._display):
                if not select.select([X11.XConnectionNumber(self._display)], [], [], patience)[0]:
                    return None
            X11.XNextEvent(self._display, byref(event))
        return event, time.perf_counter()

    def _is_black(self, x, y):
        image = c_void_p(X11.XGetImage(self._display, self._root, x, y, 1, 1, c_ulong(0xFFFFFF), Z_PIXMAP))
        pixel = X11.XGetPixel(image, 0, 0)
        X11.XDestroyImage(image)
        return pixel == 0

    def painted(self, patience, outside=NOWHERE):
        """When something other than the black of an empty screen next appears; None after `patience` seconds."""
        while found := self._damage(patience):
            event, moment = found
            area = Area(event.x, event.y, event.width, event.height)
            if not outside.holds(area) and not self._is_black(*area.middle):
                return moment
        return None

    def rested(self, quiet=0.15):
        """Waits until nothing has been painted for `quiet` seconds. Gives the time of the last paint, if any."""
        X11.XSync(self._display, 0)
        last = None
        while found := self._damage(quiet):
            last = found[1]
        return last

    def forget(self):
        """Passes over all that has been painted so far."""
        while self._damage(0):
            pass

    def _window(self):
        """The largest window, and its size."""
        children, count = POINTER(c_ulong)(), c_uint()
        X11.XQueryTree(self._display, self._root, byref(c_ulong()), byref(c_ulong()), byref(children), byref(count))
        sizes = {}
        for window in children[:count.value]:
            width, height = c_uint(), c_uint()
            X11.XGetGeometry(self._display, c_ulong(window), byref(c_ulong()), byref(c_int()), byref(c_int()),
                             byref(width), byref(height), byref(c_uint()), byref(c_uint()))
            sizes[window] = (width.value, height.value)
        X11.XFree(children)
        largest = max(sizes, key=sizes.get)
        return c_ulong(largest), sizes[largest]

    def window_size(self):
        return self._window()[1]

    def fill_and_focus(self):
        """Does what a window manager would on maximising the window."""
        window = self._window()[0]
        X11.XMoveResizeWindow(self._display, window, 0, 0, *self.size)
        X11.XSetInputFocus(self._display, window, REVERT_TO_POINTER_ROOT, c_ulong(0))
        self.rested(0.4)

    def press(self, *keys):
        """Presses keys together, by their X names, and says when."""
        codes = [X11.XKeysymToKeycode(self._display, c_ulong(X11.XStringToKeysym(key.encode()))) for key in keys]
        for code, down in [(code, 1) for code in codes] + [(code, 0) for code in reversed(codes)]:
            XTEST.XTestFakeKeyEvent(self._display, code, down, c_ulong(0))
        moment = time.perf_counter()
        X11.XFlush(self._display)
        return moment

    def point_at(self, x, y):
        XTEST.XTestFakeMotionEvent(self._display, 0, x, y, c_ulong(0))
        X11.XSync(self._display, 0)

    def put_pointer_away(self):
        """So that no control lights up under it."""
        self.point_at(self.size[0] - 1, self.size[1] - 1)

    def button(self, down):
        """Presses or releases the left button, and says when."""
        XTEST.XTestFakeButtonEvent(self._display, 1, down, c_ulong(0))
        moment = time.perf_counter()
        X11.XFlush(self._display)
        return moment
