"""A program on a virtual X screen, for the end-to-end tests and the benchmarks."""

import contextlib
import mmap
import os
import shlex
import signal
import subprocess
import sysconfig
import tempfile
import time
from pathlib import Path

# Set PIXIE_PARLOUR to try a build, or any command that starts one.
COMMAND = shlex.split(os.environ.get("PIXIE_PARLOUR", "")) or [
    str(Path(sysconfig.get_path("scripts")) / "pixie-parlour")
]


def wait_for(find, what, seconds=60, step=0.05):
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(step)
    return found


class Screen(contextlib.ExitStack):
    """Whatever was started on it ends with it."""

    def __init__(self, size=(1024, 600)):
        super().__init__()
        self.size = size
        self.home = Path(self.enter_context(tempfile.TemporaryDirectory()))
        shape = "{}x{}x24".format(*size)
        flags = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", self.home]
        server = subprocess.Popen(
            ["Xvfb", *flags, "-screen", "0", shape],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self.enter_context(server)
        self.callback(server.terminate)
        desktops = ("QT_", "XDG_", "WAYLAND_", "PULSE_", "DBUS_")
        kept = {key: value for key, value in os.environ.items() if not key.startswith(desktops)}
        display = f":{int(server.stdout.readline())}"
        own = {"DISPLAY": display, "HOME": str(self.home), "XDG_RUNTIME_DIR": str(self.home)}
        self.environment = kept | own | {"LC_ALL": "C.UTF-8"}

    def start(self, *command):
        with (self.home / "output").open("ab") as output:
            process = subprocess.Popen(
                command,
                env=self.environment,
                cwd=self.home,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        self.callback(kill, process)
        return process

    def start_sound_server(self):
        """With a device, `speakers`, that plays to nobody. Only this screen's programs reach it."""
        modules = ("module-native-protocol-unix", "module-null-sink sink_name=speakers")
        loads = [f"--load={module}" for module in modules]
        server = self.start("pulseaudio", "-n", "--exit-idle-time=-1", "--log-target=null", *loads)
        wait_for(lambda: "speakers" in self.run("pactl", "list", "short", "sinks"), "sound")
        return server

    def start_accessibility_bus(self, launcher):
        """On a session bus of this screen's own, as when a screen reader is on."""
        address = self.environment["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={self.home}/bus"
        self.start("dbus-daemon", "--session", "--nofork", f"--address={address}")
        wait_for((self.home / "bus").exists, "the session bus")
        self.start(launcher, "--launch-immediately", "--a11y=1", "--screen-reader=1")
        ask = ("--session", "--print-reply", "--dest=org.freedesktop.DBus", "/")
        names = ("dbus-send", *ask, "org.freedesktop.DBus.ListNames")
        wait_for(lambda: "org.a11y.Bus" in self.run(*names), "the accessibility bus")

    def output(self):
        return (self.home / "output").read_text(errors="replace")

    def run(self, *command):
        words = list(map(str, command))
        return subprocess.run(words, env=self.environment, capture_output=True, text=True).stdout

    def pixels(self):
        """Blue, green, red and a spare byte for each."""
        with (self.home / "Xvfb_screen0").open("rb") as file:
            whole = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        return memoryview(whole)[-4 * self.size[0] * self.size[1] :]

    def shows_a_picture(self):
        """An empty window, or a splash of flat colour, has fewer colours."""
        return len(set(self.pixels().cast("I")[::199])) >= 24

    def window(self):
        """The app's, once it has drawn and has the keyboard."""
        search = ("xdotool", "search", "--onlyvisible", "--name", "Pixie Parlour")
        number = wait_for(lambda: self.run(*search).split(), "the window")[-1]
        wait_for(self.shows_a_picture, "the first picture")
        self.run("xdotool", "windowfocus", "--sync", number)
        return number


def kill(process):
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
