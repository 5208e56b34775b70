"""Real shells, asked what Tab makes of a line."""

import os
import pty
import re
import select
import shlex
import subprocess

PATIENCE = 120


class Terminal:
    """An interactive bash or zsh, in which `vedette` only says what it was given."""

    def __init__(self, command, setup, folder):
        self.terminal, other_end = pty.openpty()
        self.shell = subprocess.Popen(
            ["setsid", "--ctty", *command], stdin=other_end, stdout=other_end, stderr=other_end, cwd=folder,
            env={"PATH": os.environ["PATH"], "HOME": str(folder), "TERM": "dumb", "LANG": "C.UTF-8"})
        os.close(other_end)
        self.enter("""vedette() { printf '{{%s}}' "$@"; }""")
        self.enter(setup)

    def enter(self, keys):
        os.write(self.terminal, keys.encode() + b" ; echo fini''shed\n")
        shown = b""
        while b"finished" not in shown:
            if not select.select([self.terminal], [], [], PATIENCE)[0]:
                raise TimeoutError(f"The shell has gone quiet after {shown!r}")
            shown += os.read(self.terminal, 4096)
        return shown.decode()

    def complete(self, line):
        return [word.rstrip("/") for word in re.findall(r"{{(.*?)}}", self.enter(f"vedette {line}\t"))][-1]

    def close(self):
        os.close(self.terminal)
        self.shell.wait()


def bash(prefix, folder):
    script = prefix / "share/bash-completion/completions/vedette"
    return Terminal(["bash", "--norc", "--noprofile", "-i"], f"source {shlex.quote(str(script))}", folder)


def zsh(prefix, folder):
    functions = shlex.quote(str(prefix / "share/zsh/site-functions"))
    return Terminal(["zsh", "-fi"], f"fpath=({functions} $fpath); autoload compinit; compinit -uD", folder)


class Fish:
    """Fish can be asked without a terminal."""

    def __init__(self, prefix, folder):
        self.script, self.folder = prefix / "share/fish/vendor_completions.d/vedette.fish", folder

    def complete(self, line):
        offered = subprocess.run(
            ["fish", "--no-config", "-c", "source $argv[1]; complete -C $argv[2]", self.script, f"vedette {line}"],
            cwd=self.folder, env={"PATH": os.environ["PATH"], "HOME": str(self.folder)}, capture_output=True, text=True,
            check=True).stdout.splitlines()
        return offered[0].split("\t")[0].rstrip("/") if len(offered) == 1 else line.split()[-1]

    def close(self):
        pass
