"""Finds the commands on a page of the manual, as Pandoc reads it."""

import dataclasses
import json
import re
import subprocess

SHELLS = {"", "sh", "bash", "shell", "console", "powershell"}
# A span in a sentence is a command if it begins with one of these, and has arguments.
PROGRAMS = set("""apt bash cat cd chmod cmake cp cpack ctest curl diff dpkg du explorer.exe export git grep hyperfine
    ls man mkdir mv neato ninja pandoc perf printf python3 rm rsync sed sha256sum sudo tar time ulimit unzip valgrind vedette
    wsl zip""".split())


@dataclasses.dataclass
class Code:
    text: str
    # None for a span in a sentence.
    language: str | None


def code_in(node):
    if isinstance(node, dict) and node.get("t") in ("Code", "CodeBlock"):
        (_, languages, _), text = node["c"]
        yield Code(text, "".join(languages[:1]) if node["t"] == "CodeBlock" else None)
    elif isinstance(node, (dict, list)):
        for child in node.values() if isinstance(node, dict) else node:
            yield from code_in(child)


def code_of(file):
    tree = subprocess.run(["pandoc", "--from=gfm", "--to=json", "--preserve-tabs", file], capture_output=True, check=True)
    return list(code_in(json.loads(tree.stdout)))


def commands_in(block):
    """One to a line, with any here-document or continued lines, and without a remark at its end."""
    whole = r"^[^\n]*<<-?\s*['\"]?(\w+).*?^\1$|^(?:[^\n]*\\\n)*[^\n]*\S[^\n]*"
    commands = (found[0].strip() for found in re.finditer(whole, block, re.MULTILINE | re.DOTALL))
    return [command if "\n" in command else re.sub(r"\s\s+# .*", "", command)
            for command in commands if not command.startswith("#")]


def is_command(span):
    program, _, arguments = re.sub(r"^(\w+=\S+ )+", "", span).partition(" ")
    return bool(arguments) and (program in PROGRAMS or program.startswith(("./", "build/")))
