"""Runs check.R for each spec given, without drawing its figures. Prints what differs, and then fails."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from statreport.checking.script import checking_files
from statreport.pipeline import analyse

failed = []
for spec in map(Path, sys.argv[1:]):
    with TemporaryDirectory() as folder:
        for name, content in checking_files(analyse(spec, with_rows=True)).items():
            Path(folder, name).write_bytes(content)
        done = subprocess.run(["Rscript", Path(folder, "check.R")], capture_output=True, text=True, check=False)
    if done.returncode:
        failed.append(str(spec))
        print(spec, done.stdout, done.stderr, sep="\n")
    else:
        print(f"{spec}: {done.stdout.splitlines()[-2]}")
sys.exit(f"R disagrees with {', '.join(failed)}" if failed else 0)
