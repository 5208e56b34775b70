"""Installs the build that $VEDETTE_BUILD names, in a temporary folder, and uses it as an ordinary user would."""

import collections
import contextlib
import http.cookiejar
import json
import os
import pathlib
import re
import signal
import subprocess
import tempfile
import unittest
import urllib.parse
import urllib.request

import shells

CHECKOUT = pathlib.Path(__file__).resolve().parents[3]
BUILD = pathlib.Path(os.environ["VEDETTE_BUILD"])
NOBODY = ["setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"] if os.geteuid() == 0 else []


def output_of(*command, **more):
    ran = subprocess.run(command, capture_output=True, text=True, check=False, **more)
    if ran.returncode != 0:
        raise AssertionError(f"{command} ended with status {ran.returncode}:\n{ran.stdout}{ran.stderr}")
    return ran.stdout


def options_by_command():
    def help_of(*command):
        return output_of(BUILD / "vedette", *command, "--help")

    commands = re.findall(r"^  (\w+) ", help_of().split("Commands:\n")[1], re.MULTILINE)
    assert len(commands) > 20
    return {command: re.findall(r"^  (?:-h,)?(--[\w-]+)", help_of(command), re.MULTILINE) for command in commands}


class Installation(unittest.TestCase):
    def setUp(self):
        self.top = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory(prefix="vedette-")))
        self.top.chmod(0o755)
        self.home = self.top / "home"
        self.home.mkdir()
        self.home.chmod(0o777)

    def install(self):
        # Naming the component keeps this from overwriting the manifest of a real installation.
        output_of("cmake", "--install", BUILD, "--component", "vedette", "--prefix", self.top / "first")
        return (self.top / "first").rename(self.top / "moved there")

    def surroundings(self, prefix):
        return {"PATH": f"{prefix}/bin:{os.environ['PATH']}", "HOME": str(self.home)}

    def traced(self, prefix, *words):
        return ["strace", "--follow-forks", "--seccomp-bpf", "--trace=%file", "--output", self.top / "trace", *NOBODY,
                prefix / "bin/vedette", *words]

    def assert_used_without_the_checkout(self, file):
        touched = (self.top / "trace").read_text(encoding="utf-8").splitlines()
        self.assertTrue(any(str(file) in line for line in touched))
        self.assertEqual([line for line in touched if f'"{CHECKOUT}/' in line or f'"{BUILD}/' in line], [])

    def assert_plays_without_the_checkout(self, prefix):
        said = output_of(*self.traced(prefix, "demo", "quatre-bras"), cwd=self.home, env=self.surroundings(prefix))
        page = self.home / said.split()[-1]
        self.assertIn("Quatre Bras", page.read_text(encoding="utf-8"))
        self.assertNotEqual(page.stat().st_uid, 0)
        self.assertTrue((page.parent / "day-001/map.png").read_bytes().startswith(b"\x89PNG"))
        self.assert_used_without_the_checkout(prefix / "share/vedette/templates/pandoc/convert.lua")

    @contextlib.contextmanager
    def open_desk(self, prefix):
        with subprocess.Popen(self.traced(prefix, "desk", "--no-browser", "--port", "0"), cwd=self.home, text=True,
                              env=self.surroundings(prefix), stdout=subprocess.PIPE, start_new_session=True) as desk:
            try:
                yield desk.stdout.readline().strip()
            finally:
                os.killpg(desk.pid, signal.SIGINT)  # As Ctrl-C does. Strace leaves it to the program.
                desk.communicate()
        self.assertEqual(desk.returncode, 0)

    def assert_opens_the_desk_without_the_checkout(self, prefix):
        browser = urllib.request.build_opener(urllib.request.ProxyHandler({}),
                                              urllib.request.HTTPCookieProcessor(http.cookiejar.CookieJar()))
        with self.open_desk(prefix) as address:
            self.assertRegex(address, r"^http://127\.0\.0\.1:\d+/\?key=\w+$")

            def fetch(path, body=None):
                asked = urllib.request.Request(urllib.parse.urljoin(address, path), body and json.dumps(body).encode(),
                                               {"Content-Type": "application/json"})
                with browser.open(asked, timeout=120) as reply:
                    return reply.read()

            wanted = re.findall(r'(?:src|href)="/web/([^"]+)"', fetch(address).decode())
            self.assertLessEqual({"desk.js", "style.css"}, set(wanted))
            for name in wanted:
                self.assertEqual(fetch(f"/web/{name}"), (BUILD / "web" / name).read_bytes(), name)
            name = json.loads(fetch("/api/start", {"like": "quatre-bras-1815"}))["name"]
            self.assertIn("Quatre Bras", str(json.loads(fetch(f"/api/c/{name}/state"))))
        self.assertNotEqual((self.home / "Vedette" / name / "campaign.xml").stat().st_uid, 0)
        self.assert_used_without_the_checkout(prefix / "share/vedette/web/desk.js")


class InstalledByCMake(Installation):
    def test_can_be_moved_and_plays_for_an_ordinary_user(self):
        prefix = self.install()
        self.assert_plays_without_the_checkout(prefix)
        self.assert_opens_the_desk_without_the_checkout(prefix)
        self.assertRegex(output_of(prefix / "bin/vedette", "--version"),
                         rf"^vedette \d+\.\d+\.\d+\n.* in {re.escape(str(prefix))}/share/vedette\n$")

    def test_has_every_template_and_campaign(self):
        data = self.install() / "share/vedette"
        for file in [*CHECKOUT.glob("templates/**/*.*"), *CHECKOUT.glob("campaigns/*/orders/*/*.*")]:
            self.assertEqual((data / file.relative_to(CHECKOUT)).read_bytes(), file.read_bytes())

    def test_says_what_to_do_in_a_folder_that_is_not_the_users(self):
        prefix = self.install()
        self.home.chmod(0o555)
        ran = subprocess.run([*NOBODY, prefix / "bin/vedette", "demo"], cwd=self.home, capture_output=True, text=True,
                             check=False)
        self.assertEqual((ran.returncode, ran.stdout), (1, ""))
        self.assertIn(f"cannot make {self.home}/out/magdeburg-1813: Permission denied.\nType cd ", ran.stderr)

    def test_every_link_of_the_manual_leads_to_a_file_and_its_heading(self):
        pages = list((self.install() / "share/doc/vedette").rglob("*.html"))
        self.assertGreater(len(pages), 25)
        for page in pages:
            for link in re.findall(r'<(?:a|img)\s+(?:href|src)="(?!http|mailto:)([^"]+)"', page.read_text(encoding="utf-8")):
                name, _, heading = urllib.parse.unquote(link).partition("#")
                target = page.parent / name if name else page
                self.assertTrue(target.exists(), f"{page.name} links to {link}")
                self.assertTrue(not heading or f'id="{heading}"' in target.read_text(encoding="utf-8"),
                                f"{page.name} links to {link}")


class DebianPackage(Installation):
    def test_names_what_it_needs_and_plays_for_an_ordinary_user(self):
        output_of("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.top / "made",
                  "-D", "CPACK_DEBIAN_COMPRESSION_TYPE=gzip")
        [package] = self.top.glob("made/vedette_*.deb")
        needs = {need.split()[0] for need in output_of("dpkg-deb", "--field", package, "Depends").split(",")}
        self.assertLessEqual(
            {"pandoc", "fonts-linuxlibertine", "fonts-symbola", "tzdata", "ca-certificates", "libcairo2"}, needs)
        modes = {tuple(line.split()[:2]) for line in output_of("dpkg-deb", "--contents", package).splitlines()}
        self.assertEqual(modes, {(mode, "root/root") for mode in ("drwxr-xr-x", "-rwxr-xr-x", "-rw-r--r--")})

        output_of("dpkg-deb", "--extract", package, self.top / "root")
        prefix = self.top / "root/usr"
        self.assertIn(", stripped", output_of("file", prefix / "bin/vedette"))
        self.assertTrue((prefix / "share/zsh/vendor-completions/_vedette").exists())
        version = output_of("dpkg-deb", "--field", package, "Version").strip()
        self.assertIn(f"vedette ({version})", output_of("zcat", prefix / "share/doc/vedette/changelog.gz"))
        self.assert_plays_without_the_checkout(prefix)
        self.assert_opens_the_desk_without_the_checkout(prefix)


class ManPage(Installation):
    def test_has_every_command_option_and_variable(self):
        # Some containers put a notice in the place of man, so the page is set as man itself would set it.
        source = output_of("zcat", self.install() / "share/man/man1/vedette.1.gz")
        ran = subprocess.run(["groff", "-man", "-ww", "-Tascii", "-P-cbou", "-rLL=200n"], input=source,
                             capture_output=True, text=True, check=True)
        self.assertEqual(ran.stderr, "")
        sections = dict(re.findall(r"^   vedette (\w+)(.*?)(?=^ {0,3}\S)", ran.stdout, re.MULTILINE | re.DOTALL))
        for command, options in options_by_command().items():
            self.assertEqual(re.findall(r"^ +(--[\w-]+)", sections[command], re.MULTILINE), options[1:], command)
        variables = {name for file in CHECKOUT.glob("pipeline/**/*.cpp")
                     for name in re.findall(r'getenv\("((?:VEDETTE_|NETRC|SOURCE_)\w*)', file.read_text(encoding="utf-8"))}
        self.assertIn("VEDETTE_DATA", variables)
        self.assertEqual({name for name in variables if name not in ran.stdout}, set())


class Completion(Installation):
    CASES = {
        "pub": "publish",
        "--vers": "--version",
        "demo wat": "waterloo-1815",
        "demo --out here wat": "waterloo-1815",
        "new x --like sax": "saxony-1813",
        "publish elbe --to wor": "wordpress",
        "day el": "elbe",
        "day --days 2 --auto el": "elbe",
        "day --days=2 el": "elbe",
        "day my": "my campaign",
        "day elbe --out el": "elbe",
        "day elbe --days el": "el",
        "route elbe el": "el",
        "orders elbe one.eml elb": "elb",
        "orders elbe one.eml elbo": "elbow.eml",
        "restore elbo": "elbow.eml",
    }

    def try_in(self, shell):
        for folder in ("elbe", "my campaign"):
            (self.home / folder).mkdir()
        (self.home / "elbow.eml").touch()
        cases = dict(self.CASES)
        for command, options in options_by_command().items():
            starts = collections.Counter(other[:length] for other in options for length in range(len(other) + 1))
            cases |= {f"{command} {option[:-1]}": option for option in options if starts[option[:-1]] == 1}
        with contextlib.closing(shell(self.install(), self.home)) as opened:
            self.assertEqual({line: opened.complete(line).rstrip("=") for line in cases}, cases)

    def test_in_bash(self):
        self.try_in(shells.bash)

    def test_in_zsh(self):
        self.try_in(shells.zsh)

    def test_in_fish(self):
        self.try_in(shells.Fish)


if __name__ == "__main__":
    unittest.TestCase.maxDiff = None
    unittest.main()
