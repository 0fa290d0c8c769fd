"""The manual's pages, and their examples."""

import re

from tests.support import ROOT

PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text()
    for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")))
}
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.M | re.S)


def blocks(page, language):
    return [code for kind, code in BLOCK.findall(PAGES[page]) if kind == language]


def commands(page):
    return [line for code in blocks(page, "sh") for line in code.replace("\\\n", " ").splitlines()]
