"""What an installation holds besides the programs, and whether it still agrees with them."""

import configparser
import gzip
import os
import re
import shlex
import shutil
import subprocess
import sys
import unittest
from xml.etree import ElementTree

import installation
from desktop_session import SKIPPED

ENTRY = "share/applications/guesswork.desktop"
METAINFO = "share/metainfo/invalid.guesswork.Guesswork.metainfo.xml"
MIME = "share/mime/packages/guesswork.xml"
TRANSLATIONS = ("ca", "hu", "sl")
SECTION = re.compile(r"^\.S[HS] (\S+)(.*)\n((?:(?!\.S[HS] ).*\n)*)", re.MULTILINE)  # Name, usage and body.
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
FLAG = re.compile(r"(?<![\w-])--?[a-z][a-z-]*")


def setUpModule():
    global prefix
    prefix = installation.install()


def run(*command):
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8",
                          env=os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": "en"}, check=False)


def output(program, *arguments):
    return subprocess.check_output([prefix / "bin" / program, *arguments], encoding="utf-8")


def flags_in_help(*command):
    listed = re.findall(r"^ {2,10}((?:-\w, *)?-\S+)", output(*command, "--help"), re.MULTILINE)
    return set(FLAG.findall(" ".join(listed)))


def unzipped(path):
    return gzip.decompress((prefix / path).read_bytes()).decode()


def manual(program):
    return unzipped(f"share/man/man6/{program}.6.gz").replace("\\-", "-")


def flags_described(text):
    """Those that head a paragraph of their own. A mention in passing does not count."""
    return set(FLAG.findall(" ".join(re.findall(r"^\.TP\n(.*)", text, re.MULTILINE))))


class Files(unittest.TestCase):
    def test_only_programs_and_their_data_are_installed(self):
        icons = [f"{size}x{size}/apps/guesswork.png" for size in (16, 24, 32, 48, 64, 128, 256)]
        self.assertCountEqual(
            [str(path.relative_to(prefix)) for path in prefix.rglob("*")
             if path.is_file() and path.name != "guesswork-sound.so"],  # A build may have no sound.
            ["bin/guesswork", "bin/guesswork-cli", "lib/guesswork/plugins/guesswork-workbook.so", ENTRY, METAINFO, MIME,
             "share/doc/guesswork/changelog.gz", "share/doc/guesswork/copyright",
             "share/man/man6/guesswork.6.gz", "share/man/man6/guesswork-cli.6.gz",
             *(f"share/icons/hicolor/{icon}" for icon in [*icons, "scalable/apps/guesswork.svg"])])

    def test_the_manual_of_guesswork_has_its_flags(self):
        self.assertEqual(flags_in_help("guesswork"), flags_described(manual("guesswork")))

    def test_the_manual_of_the_console_has_each_command_with_its_flags(self):
        parts = SECTION.findall(manual("guesswork-cli"))
        flags = {name: flags_described(body) for name, _, body in parts}
        usages = {name: usage for name, usage, _ in parts if name.islower()}
        self.assertEqual(flags_in_help("guesswork-cli"), flags["OPTIONS"])
        commands = re.findall(r"^  ([a-z]\S+)", output("guesswork-cli", "--help"), re.MULTILINE)
        self.assertCountEqual(commands, usages)
        for command in commands:
            with self.subTest(command):
                # "[RULES]" in a command's heading brings in the flags of that section.
                shared = [flags.get(name, set()) for name in re.findall(r"\[([A-Z]+)\]", usages[command])]
                self.assertEqual(flags_in_help("guesswork-cli", command) - {"-h", "--help"},
                                 flags[command].union(*shared))

    def test_the_changelog_and_metainfo_name_this_version(self):
        version = output("guesswork", "--version").split()[-1]
        self.assertEqual(unzipped("share/doc/guesswork/changelog.gz").split()[1], f"({version})")
        release = ElementTree.parse(prefix / METAINFO).find("releases/release")
        self.assertEqual(release.get("version"), version)

    def test_the_desktop_entry_is_valid_and_translated(self):
        verdict = run("desktop-file-validate", prefix / ENTRY)
        self.assertEqual(verdict.returncode, 0, verdict.stdout)
        entry = configparser.ConfigParser(interpolation=None)
        entry.read(prefix / ENTRY, encoding="utf-8")
        main, action = entry["Desktop Entry"], entry["Desktop Action present"]
        for group, key in ((main, "GenericName"), (main, "Comment"), (main, "Keywords"), (action, "Name")):
            for language in TRANSLATIONS:
                self.assertIn(f"{key}[{language}]", group)
        program, flag = shlex.split(action["Exec"])
        self.assertIn(flag, flags_in_help(program))
        self.assertEqual(main["MimeType"], ElementTree.parse(prefix / MIME).getroot()[0].get("type") + ";")

    def test_the_metainfo_is_translated_and_lacks_only_a_licence(self):
        verdict = run("appstreamcli", "validate", "--no-net", "--no-color", prefix / METAINFO).stdout
        faults = set(re.findall(r"^[EW]: \S+ (\S+)", verdict, re.MULTILINE))
        # The project has no licence, and no homepage, which newer validators ask for.
        self.assertEqual(faults - {"url-homepage-missing"}, {"metadata-license-missing"}, verdict)
        component = ElementTree.parse(prefix / METAINFO)
        for path in ("summary", "description/p"):
            languages = [node.get(XML_LANG) for node in component.findall(path)]
            self.assertCountEqual(languages, [None, *TRANSLATIONS] * max(1, languages.count(None)))


if __name__ == "__main__":
    if missing := [tool for tool in ("desktop-file-validate", "appstreamcli") if not shutil.which(tool)]:
        print("Skipped, for want of:", ", ".join(missing))
        sys.exit(SKIPPED)
    unittest.main(verbosity=2)
