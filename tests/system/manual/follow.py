"""Usage: follow.py BUILD PAGE. Does what a page of the manual says. README.md, beside this, has the rules."""

import collections
import functools
import os
import pathlib
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib

import page

HERE = pathlib.Path(__file__).resolve().parent
CHECKOUT = HERE.parents[2]
# As in one terminal, each command starts in the folder, and with the variables, that the last one left.
IN_ONE_TERMINAL = """
source "$KEPT/terminal"; source "$CHECKOUT/tests/system/manual/helpers.sh"
trap '{ export -p; printf "cd %q\\n" "$PWD"; } > "$KEPT/terminal"' EXIT
set -eo pipefail
"""


class Wrong(Exception):
    pass


class Reader:
    """Someone at a terminal, with the page and what pages.toml says of it."""

    def __init__(self, build, scratch, notes, anywhere):
        self.build, self.notes, self.anywhere = build, notes, anywhere
        self.home, self.kept = scratch / "home", scratch / "kept"
        self.unused = set(notes) - {"setting", "prose"} | set(notes.get("prose", []))
        self.seen = collections.Counter()
        shutil.copytree(CHECKOUT / "tests/cases/squares", self.home / "my-campaign")
        (self.kept / "bin").mkdir(parents=True)
        (self.kept / "bin/vedette").symlink_to(build / "vedette")
        (self.kept / "terminal").touch()

    def shell(self, script, status=0, says=""):
        script = re.sub(r"\bDIR\b", "my-campaign", script)
        surroundings = {name: value for name, value in os.environ.items() if not re.match("VEDETTE_|GIT_|XDG_", name)}
        surroundings |= {"HOME": str(self.home), "KEPT": str(self.kept), "CHECKOUT": str(CHECKOUT),
                         "BUILD": str(self.build), "PATH": f"{self.kept}/bin:{os.environ['PATH']}"}
        ran = subprocess.run(["bash", "-c", IN_ONE_TERMINAL + script], cwd=self.home, env=surroundings, check=False,
                             stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                             errors="replace")
        print(f"$ {script}\n{ran.stdout[-2000:]}", end="", flush=True)
        if ran.returncode != status:
            raise Wrong(f"`{script}` ended with status {ran.returncode}, not {status}.")
        if says not in ran.stdout:
            raise Wrong(f'`{script}` did not say "{says}".')

    @functools.cache
    def help(self, *command):
        return subprocess.run([self.build / "vedette", *command, "--help"], capture_output=True, text=True,
                              check=True).stdout

    def commands(self):
        return re.findall(r"^  (\w+) ", self.help().split("Commands:\n")[1], re.MULTILINE)

    def check_mention(self, span, words):
        if words[0].startswith("-"):
            helps = (self.help(*command) for command in [[], *([each] for each in self.commands())])
        elif words[0] in self.commands():
            helps = [self.help(words[0])]
        else:
            raise Wrong(f"`{span}`: there is no such command.")
        options = set(re.findall(r"(?<![\w-])--[\w-]+", " ".join(words)))
        if not any(options <= set(re.findall(r"^  (?:-h,)?(--[\w-]+)", text, re.MULTILINE)) for text in helps):
            raise Wrong(f"`{span}`: there is no such option.")

    def note_on(self, command):
        line = command.splitlines()[0]
        self.seen[line] += 1
        for key in (f"{line} #{self.seen[line]}", line):
            if key in self.notes:
                self.unused.discard(key)
                return self.notes[key]
        for note in self.anywhere:
            if found := re.fullmatch(note["like"], command):
                return {"because": note["because"], "then": found.expand(note.get("then", ""))}
        return {}

    def do(self, command, note):
        if unknown := set(note) - {"before", "as", "status", "says", "then", "because"}:
            raise Wrong(f"pages.toml has {unknown} for `{command}`, which mean nothing.")
        if "before" in note:
            self.shell(note["before"])
        typed = note.get("as", command)
        if "because" in note:
            print(f"Not run: {command}\n  because {note['because']}")
        elif re.search(r"\b(sudo|apt|apt-get|wsl)\b", typed):
            raise Wrong(f"`{typed}` would change this computer, so it is never run.")
        else:
            self.shell(typed, note.get("status", 0), note.get("says", ""))
        if note.get("then"):
            self.shell(note["then"])

    def read_span(self, span):
        words = span.split()
        if words[0] == "vedette" and len(words) > 1 and all(word.startswith("--") for word in words[2:]):
            words = words[1:]
        elif page.is_command(span):
            return self.do(span, self.note_on(span))
        elif not re.match(r"--\w", span) and not (words[0] in self.commands() and re.search(r" (--|DIR)", span)):
            return None
        note = self.note_on(span)
        return self.do(span, note) if note else self.check_mention(span, words)

    def read_block(self, block):
        for start in self.notes.get("prose", []):
            if block.lstrip().startswith(start):
                return self.unused.discard(start)
        for command in page.commands_in(block):
            self.do(command, self.note_on(command))
        return None

    def follow(self, file):
        code = page.code_of(file)
        for number, block in enumerate((each for each in code if each.language is not None), 1):
            (self.kept / f"block-{number:03}").write_text(block.text + "\n", encoding="utf-8")
        if "setting" in self.notes:
            self.shell(f"PAGE='{file}'\n{self.notes['setting']}")
        for each in code:
            if each.language is None and each.text.strip():
                self.read_span(each.text)
            elif each.language in page.SHELLS:
                self.read_block(each.text)
        if self.unused:
            raise Wrong(f"pages.toml has entries for what the page does not say: {sorted(self.unused)}")


def follow(build, file, notes, anywhere):
    with tempfile.TemporaryDirectory(prefix="vedette-") as scratch:
        Reader(build.resolve(), pathlib.Path(scratch), notes, anywhere).follow(file)


def main(build, name):
    book = tomllib.loads((HERE / "pages.toml").read_text(encoding="utf-8"))
    try:
        if gone := [each for each in book if each != "anywhere" and not (CHECKOUT / each).exists()]:
            raise Wrong(f"pages.toml has entries for pages that have gone: {gone}")
        follow(pathlib.Path(build), CHECKOUT / name, book.get(name, {}), book["anywhere"])
    except Wrong as wrong:
        sys.exit(f"\n{name}: {wrong}\nMend the page, or account for it as tests/system/manual/README.md describes.")


if __name__ == "__main__":
    main(*sys.argv[1:])
