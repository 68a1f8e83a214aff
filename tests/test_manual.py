import re

import pytest
from manual import PAGES, ROOT, brought_up_to_date, run

from adjudicator.model.book import COMMANDS

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
README = (ROOT / "README.md").read_text(encoding="utf-8")


@every_page
def test_each_command_prints_what_the_page_shows(page):
    text = page.read_text(encoding="utf-8")
    assert brought_up_to_date(text) == text


@every_page
def test_each_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readme_shows_its_first_answer_as_it_is_printed(tmp_path):
    command, shown = re.search(r"&& (adjudicate .*?)\n```\n\n```text\n(.*?)```", README, re.DOTALL).groups()
    assert run(command, tmp_path) == shown


def test_the_python_example_runs():
    [code] = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "asking.md").read_text(encoding="utf-8"), re.DOTALL)
    exec(code, {})


def test_the_manual_has_every_command_and_the_readme_every_page():
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    assert [command for command in COMMANDS if f"adjudicate {command}" not in manual] == []
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in README] == []
