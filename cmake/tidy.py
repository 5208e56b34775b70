#!/usr/bin/env python3
"""Runs clang-tidy on the unity batches of the folders named, on all cores.

A batch that has passed is not checked again until it, one of the project's headers that it includes, its flags,
.clang-tidy or clang-tidy itself changes. What has passed is noted in ~/.cache/vedette-lint, which is safe to delete.
"""

import concurrent.futures
import functools
import hashlib
import json
import os
import pathlib
import re
import subprocess
import sys

ROOT = pathlib.Path(__file__).resolve().parent.parent
BUILD = ROOT / "build/lint"
PASSED = pathlib.Path(os.environ.get("XDG_CACHE_HOME", pathlib.Path.home() / ".cache")) / "vedette-lint"
TIDY = "clang-tidy-19"


@functools.cache
def text_of(file):
    return file.read_text(encoding="utf-8").replace(str(ROOT), "")


def with_includes(file, found):
    found.add(file)
    for name in re.findall(r'^#include "/?([^"]+)"', text_of(file), re.MULTILINE):
        # A file that CMake writes is only data, and is not there.
        if ROOT / name not in found and (ROOT / name).exists():
            with_includes(ROOT / name, found)
    return found


def check(batch, checker):
    """Gives clang-tidy's findings, or nothing if the batch is clean."""
    file = pathlib.Path(batch["file"]).resolve()
    texts = [checker, batch["command"].replace(str(ROOT), "")] + [text_of(f) for f in sorted(with_includes(file, set()))]
    note = PASSED / hashlib.sha256("\0".join(texts).encode()).hexdigest()
    if note.exists():
        return ""
    run = subprocess.run([TIDY, "--quiet", "-p", BUILD, batch["file"]], capture_output=True, text=True, check=False)
    if run.returncode != 0:
        return f"{run.stdout}{run.stderr}{batch['file']} has findings.\n"
    note.touch()
    return ""


def main(folders):
    PASSED.mkdir(parents=True, exist_ok=True)
    version = subprocess.run([TIDY, "--version"], capture_output=True, text=True, check=True).stdout
    checker = version.splitlines()[0] + text_of(ROOT / ".clang-tidy")
    batches = [
        batch
        for batch in json.loads((BUILD / "compile_commands.json").read_text(encoding="utf-8"))
        if any(pathlib.Path(batch["directory"], batch["command"].split(" -o ")[1].split()[0]).resolve()
               .is_relative_to(BUILD / folder) for folder in folders)
    ]
    if not batches:
        sys.exit(f"There is no code to check in {', '.join(folders)}.")
    failed = 0
    with concurrent.futures.ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for findings in pool.map(functools.partial(check, checker=checker), batches):
            print(findings, end="", flush=True)
            failed += bool(findings)
    print(f"clang-tidy: {len(batches) - failed} of {len(batches)} batches are clean.")
    sys.exit(1 if failed else 0)


if __name__ == "__main__":
    main(sys.argv[1:])
