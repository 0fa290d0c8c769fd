import posixpath
import re

from tests.manual.pages import BLOCK, PAGES, blocks
from tests.support import ROOT


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", PAGES[page]), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", PAGES[page]):
        path, _, anchor = target.partition("#")
        yield posixpath.normpath(f"{page}/../{path}") if path else page, anchor


def test_every_link_leads_to_a_file_and_a_heading():
    broken = [
        f"{page}: {path}#{anchor}"
        for page in PAGES
        for path, anchor in links(page)
        if not (ROOT / path).exists() or (anchor and anchor not in anchors(path))
    ]
    assert not broken


def test_every_page_is_linked_to():
    linked = {path for page in PAGES for path, _ in links(page) if path != page}
    assert set(PAGES) - linked == {"README.md"}


def test_no_command_stands_outside_the_blocks_that_are_tried():
    plain = "\n".join(code for page in PAGES for code in blocks(page, ""))
    assert not re.findall(r"^(?:python|fieldrule |curl ).*", plain, re.M)
