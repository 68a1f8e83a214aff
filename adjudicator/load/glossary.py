"""The words of other games, shared by every book that asks for them."""

from collections.abc import Mapping
from functools import cache

from .files import read_text
from .schema import GlossaryShape, TopicShape
from .shelf import ROOT, shown
from .yaml_file import parse_yaml, validated

GLOSSARY = ROOT / "features" / "glossary.yaml"


def glossary() -> Mapping[str, TopicShape]:
    return _parsed(read_text(GLOSSARY, shown(GLOSSARY)))


@cache
def _parsed(text: str) -> Mapping[str, TopicShape]:
    return validated(GlossaryShape, parse_yaml(text, shown(GLOSSARY)), shown(GLOSSARY)).topics
