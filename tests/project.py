"""A user's project folder, in which the steps of the manual can be followed."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"
CAPTIONED = re.compile(r"^(`{3,})\{code-block\} \w+\n:caption: (\S+)\n\n(.*?)^\1$", re.MULTILINE | re.DOTALL)
# A spec may name its file in a first comment instead, which a Git host shows as well as Sphinx does.
COMMENTED = re.compile(r"^```yaml\n# (specs/\S+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)

# Python runs this as it starts: it notes each process of ours, and each spec that is computed.
WITNESS = """
import os, sys
def note(event):
    with open(os.environ["WITNESS"], "a") as log:
        print(event, file=log)
def heard(event, arguments):
    if event == "open" and str(arguments[0]).endswith(".yaml"):
        frame = sys._getframe()
        while frame := frame.f_back:
            if frame.f_code.co_name == "read_spec" and frame.f_back.f_code.co_name == "analyse":
                note("computed " + os.path.basename(arguments[0]))
sys.addaudithook(heard)
if "--answer" in sys.orig_argv:
    note("started")
"""


class Project:
    """A folder, with a space in its name, in which commands are run as a user would run them."""

    def __init__(self, parent):
        self.root, self._witness = parent / "my project", parent / "witness"
        self.root.mkdir()
        self._witness.mkdir()
        (self._witness / "sitecustomize.py").write_text(WITNESS)

    def __truediv__(self, name):
        return self.root / name

    def write(self, files):
        for name, text in files.items():
            (self / name).parent.mkdir(parents=True, exist_ok=True)
            (self / name).write_text(text, "utf-8")

    def read(self, name):
        return (self / name).read_text("utf-8")

    def change_quietly(self, name, old, new):
        """The file keeps its size and date."""
        before = (self / name).stat()
        self.write({name: self.read(name).replace(old, new)})
        os.utime(self / name, ns=(before.st_atime_ns, before.st_mtime_ns))
        assert (self / name).stat().st_size == before.st_size

    def run(self, command, *, fails=False, **variables):
        """Gives what it printed. `events` then lists what the witness saw."""
        log = self._witness / "log"
        log.write_text("")
        environment = os.environ | {
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "PYTHONPATH": os.pathsep.join(filter(None, (str(self._witness), os.environ.get("PYTHONPATH")))),
            "WITNESS": str(log),
            "STATREPORT_CACHE": "on",
            "NO_COLOR": "1",
        }
        done = subprocess.run(
            shlex.split(command), cwd=self.root, env=environment | variables, capture_output=True, text=True
        )
        output = done.stdout + done.stderr
        assert bool(done.returncode) == fails, output
        assert "Traceback" not in output
        self.events = sorted(log.read_text().splitlines())
        return output

    def follow(self, page, further_files):
        """Writes the named files of a page of the manual, and runs its commands."""
        text = (DOCS / page).read_text("utf-8")
        captioned = {name: content for _, name, content in CAPTIONED.findall(text)}
        self.write(captioned | dict(COMMENTED.findall(text)) | further_files)
        for command in re.findall(r"^\$ (.+)$", text, re.MULTILINE):
            self.run(command)
        self.first_events = self.events
