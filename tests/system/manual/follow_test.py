"""Usage: follow_test.py BUILD. Shows that the tests of the manual can fail."""

import pathlib
import sys
import tempfile
import unittest

import follow

BUILD = pathlib.Path(sys.argv.pop(1))


class APage(unittest.TestCase):
    def follow(self, text, notes=None):
        with tempfile.NamedTemporaryFile("w", suffix=".md", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            follow.follow(BUILD, file.name, notes or {}, [])

    def test_is_followed_in_one_terminal(self):
        self.follow("```sh\ncd DIR   # a remark\ncat > note <<END\nhold\nEND\n```\n\n```text\nfalse\n```\n\nThen `grep hold note`.",
                    {"grep hold note": {"says": "hold", "then": "test -f ~/DIR/note"}})

    def test_fails_for_what_is_wrong_or_not_accounted_for(self):
        for text, notes, complaint in [
            ("    vedette status nowhere", {}, "status 1, not 0"),
            ("1. Type:\n\n   ```\n   true\n   no-such-program | cat\n   ```", {}, "status 127"),
            ("| To |\n|---|\n| `vedette route DIR A1 Atlantis` |", {}, "status 1, not 0"),
            ("Use `vedette dya`.", {}, "no such command"),
            ("Use `day --json`.", {}, "no such option"),
            ("Add `--atuo`.", {}, "no such option"),
            ("    sudo true", {}, "never run"),
            ("    echo yes", {"echo yes": {"says": "no"}}, "did not say"),
            ("    echo yes", {"echo no": {}}, "does not say"),
        ]:
            with self.subTest(text), self.assertRaisesRegex(follow.Wrong, complaint):
                self.follow(text, notes)


if __name__ == "__main__":
    unittest.main()
