"""From book.yaml's facts, lists and quantities to Facts, Flags and Phrases."""

import re
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence

from .. import limits
from ..errors import StepError, did_you_mean
from ..language.tokens import Tokens, number, plain, slug, tokens
from ..model.book import NoRule, Phrase, slot_has, slot_needs, slot_trade
from ..model.condition import Comparison, Test
from ..model.fact import ALLOWED, SUBJECT, Fact, Flag, Known, Option, spelled, unvalued
from ..model.thing import Called, Form, bare_name
from .glossary import glossary
from .rows import NO_THING
from .schema import BookShape, ChoiceShape, FactShape, ItemShape, ListShape, NoRuleShape, QuantityShape, TopicShape

Path = Sequence[str | int]
Report = Callable[[Path, str], None]
Names = Mapping[str, Sequence[Called]]  # the things of each choice and list

_RESERVED = {"book", "table", "json", "as-written", "help", "grant", "map", "map-file", "wall"}
# These fill in what "odds:" names. A book whose clauses roll the dice may use them as it likes.
_FOR_ODDS = {"bonus", "die"}


class Vocabulary:
    def __init__(self, shape: BookShape, report: Report, own: Collection[Path], things: Names) -> None:
        """What is declared at the `own` places wins a name that something inherited has too."""
        self.facts: dict[str, Fact] = {}
        self.flags: dict[str, Flag] = {}
        self.names: dict[str, str] = {}
        self.no_rule: dict[str, NoRule] = {}
        self._phrases: dict[Tokens, Phrase] = {}
        self._named: dict[Tokens, str] = {}
        self._options: dict[str, dict[str, Option]] = {}
        self._shape, self._report = shape, report
        self._path: Path = ()
        self._own = own
        self._holders: dict[Hashable, Path] = {}
        self._things = things
        self.called: dict[str, tuple[Called, ...]] = {}
        self.forms: list[Form] = []

        self._declare(Fact(ALLOWED, "yes-no", "whether it is allowed", default=True, key=ALLOWED))
        self._say(["it is allowed"], Test(ALLOWED, "is", True))
        self._each("facts", shape.facts, self._fact)
        self._each("lists", shape.lists, self._list)
        self._each("lists", {name: each for name, each in shape.lists.items() if name in things}, self._listed_things)
        self._each("quantities", shape.quantities, self._fact)
        self._each("slots", shape.slots, self._slot)
        self._topics = glossary() if shape.glossary else {}
        # Chosen before any of them is added, so that only the book's own words count as known.
        lacking = {name: topic for name, topic in self._topics.items() if not self._has_any(topic)}
        self._each("no_rule", shape.no_rule, self._no_rule)
        for name, topic in lacking.items():
            self._from_the_glossary(name, topic)

    @property
    def phrases(self) -> tuple[Phrase, ...]:
        return tuple(self._phrases.values())

    def _each(self, section: str, entries: Mapping[str, object], add: Callable[..., None]) -> None:
        for name, entry in entries.items():
            self._path = (section, name)
            try:
                add(name, entry)
            except StepError as error:
                self._fault(str(error))

    def _fault(self, message: str) -> None:
        self._report(self._path, message)

    def _takes(self, name: Hashable, differs: bool, fault: str) -> bool:
        """Whether what is being declared gets a name, which something that `differs` from it may have already."""
        holder = self._holders.setdefault(name, self._path)
        mine, theirs = self._path in self._own, holder in self._own
        if differs and mine == theirs:
            self._fault(fault)
        if differs and mine and not theirs:
            self._holders[name] = self._path
        return not differs or (mine and not theirs)

    def _declare(self, fact: Fact, names: Iterable[str] = ()) -> None:
        if fact.id in self.facts:
            self._fault(f'"{fact.id}" is declared twice. Rename one of them.')
        self.facts[fact.id] = fact
        for name in names:
            words = tokens(name)
            owner = self._named.get(words, fact.id)
            fault = f'"{name}" already names "{owner}". Give one of them another name.'
            if self._takes(("name", words), owner != fact.id, fault):
                if owner != fact.id:
                    self.names = {each: held for each, held in self.names.items() if tokens(each) != words}
                self._named[words] = self.names[name] = fact.id

    def _spoken(self, texts: Iterable[str], side: str) -> list[str]:
        """Each text with each of a side's names for {who}."""
        return [text.replace("{who}", who) for text in texts for who in self._shape.sides.get(side) or ["{who}"]]

    def _say(self, texts: Iterable[str], test: Test, side: str = "", numbered: bool = False) -> None:
        for text in self._spoken(texts, side):
            words = tokens(text)
            if "{who}" in text:
                self._fault(f'"{text}" has {{who}} in it, so say whose fact it is with "side:".')
            elif not words or words.count("{n}") != numbered:
                self._fault(f'"{text}" should be some words, with {{n}} in them only where a number goes.')
            else:
                other = self._phrases.setdefault(words, Phrase(text, test))
                fault = f'"{text}" already describes "{other.test.left}". Reword one of them.'
                if self._takes(("phrase", words), other.test != test, fault) and other.test != test:
                    self._phrases[words] = Phrase(text, test)

    def _flag(self, flag: Flag) -> None:
        fault = f'--{flag.name} is taken. Choose another name with "flag:".'
        if flag.name in _RESERVED or (flag.name in _FOR_ODDS and self._shape.odds):
            self._fault(fault)
        if self._takes(("flag", flag.name), flag.name in self.flags, fault):
            self.flags[flag.name] = flag

    def _fact(self, name: str, shape: QuantityShape) -> None:
        things = self._things.get(name, ()) if isinstance(shape, FactShape) else ()
        shape = _with_no_thing(name, shape) if things else shape
        kind = "choice" if shape.choices or things else shape.type
        askable = isinstance(shape, FactShape)
        if kind == "yes-no" and not shape.says:
            raise StepError(f'"{name}" needs "says:" with a phrase that states it, or else "type: number".')
        names = shape.name or [f"whether {shape.says[0]}" if kind == "yes-no" else name.replace("-", " ")]
        names = self._spoken(names, shape.side)
        fact = Fact(
            id=name,
            type=kind,
            name=names[0],
            default=None,
            askable=askable,
            choices=tuple(dict.fromkeys([*shape.choices, *(each.id for each in things)])),
            ladder=_ladder(name, shape),
            low=-limits.NUMBER,
            high=limits.NUMBER,
            unit=shape.unit,
            label=shape.label or re.sub(r"^(the|an?) ", "", names[0]),
            signed=shape.signed,
            starts_as=shape.starts_as,
            side=shape.side,
            key=shape.key or name,
        )
        fact = fact._replace(default=self._default(fact, shape), says=self._phrase(fact, shape))
        if things:
            fact = fact._replace(says={**fact.says, **self._chosen_things(fact, shape, things)})
        fact = fact._replace(verdict=_verdict(fact) if shape.verdict is None else shape.verdict)
        if isinstance(shape, FactShape):
            fact = fact._replace(open=shape.open, assumed=shape.assumed, low=shape.min, high=shape.max, dice=shape.dice)
            fact = fact._replace(in_words=shape.in_words, again=shape.again)
            fact = fact._replace(flags=self._flags_of(fact, shape), default=None if shape.open else fact.default)
        self._declare(fact, names)

    def _default(self, fact: Fact, shape: QuantityShape) -> Known | None:
        if shape.default is None:
            usual: dict[str, Known | None] = {"yes-no": False, "number": None if fact.askable else 0, "choice": None}
            return usual[fact.type]
        text = plain(shape.default).lower()
        if text == "unsettled":
            return None
        values: dict[str, Known] = {"true": True, "yes": True, "false": False, "no": False}
        value = (
            number(text)
            if fact.type == "number"
            else (values if fact.type == "yes-no" else {c: c for c in fact.choices}).get(text)
        )
        if value is None:
            self._fault(
                f'"{shape.default}" is not a value that "{fact.id}" can have.{did_you_mean(text, fact.choices)}'
            )
        return value

    def _phrase(self, fact: Fact, shape: QuantityShape) -> dict[str, str]:
        if fact.type == "yes-no":
            self._say(shape.says, Test(fact.id, "is", True), fact.side)
            self._say(shape.says_not, Test(fact.id, "is", False), fact.side)
            return {"true": shape.says[0], "false": (shape.says_not or [_denied(shape.says[0])])[0]}
        if fact.type == "choice":
            for value, choice in shape.choices.items():
                self._say(choice.says, Test(fact.id, "is", value), fact.side)
                self._say(choice.says_not, Test(fact.id, "is not", value), fact.side)
            return {value: (choice.says or [value])[0] for value, choice in shape.choices.items()}
        forms: dict[Comparison, list[str]] = {"==": shape.says, "<=": shape.at_most, ">=": shape.at_least}
        forms.update({">": shape.more_than, "<": shape.less_than})
        for op, texts in forms.items():
            self._say(texts, Test(fact.id, op, 0), fact.side, numbered=True)
        return {"n": (shape.says or [f"{fact.name} is {{n}} {fact.unit}".strip()])[0]}

    def _chosen_things(self, fact: Fact, shape: QuantityShape, things: Sequence[Called]) -> dict[str, str]:
        """What an answer says of each."""
        forms = [form for form in shape.says if "{item}" in form]
        self.called[fact.id] = tuple(things)
        self.forms += [Form(text, fact.id) for text in self._spoken(forms, fact.side)]
        return {each.id: _said(forms[0], each.name) for each in things}

    def _listed_things(self, name: str, shape: ListShape) -> None:
        """An item that another list declares keeps its name, and the thing gives way."""
        flags = {side: _flag_for(shape, side) for side in self._shape.sides if _flag_for(shape, side)}
        things = [
            each
            for each in self._things[name]
            if each.id in shape.items or not any(f"{side}.{each.id}" in self.facts for side in flags)
        ]
        self.called[name] = tuple(things)
        _add_spellings(self._options.get(name, {}), things, lambda thing: Option(thing.id))
        for side, flag in flags.items():
            self.forms += [Form(text, name, side, shape.counted) for text in self._spoken(shape.says, side)]
            for each in (each for each in things if each.id not in shape.items):
                text = _said(shape.says[0], each.name)
                self._declare(_item_fact(side, flag, each.id, bare_name(each.name), text, shape))

    def _flags_of(self, fact: Fact, shape: FactShape) -> dict[str, str]:
        """Declare a fact's flags, and return the flag that states each of its values."""
        switches = {value: choice.flag for value, choice in shape.choices.items() if choice.flag}
        names = shape.flag or ([] if fact.choices and len(switches) == len(fact.choices) else [fact.id])
        about = shape.help or (self._spoken(shape.says, fact.side)[0] if fact.type == "yes-no" else fact.name)
        if shape.bare and shape.bare not in fact.choices:
            self._fault(f'"bare" should be one of the choices.{did_you_mean(shape.bare, fact.choices)}')
        options = self._options[fact.id] = {}
        for value, choice in shape.choices.items():
            self._spellings(options, value, choice, Option(fact.id, value))
            for name in choice.flag:
                self._flag(
                    Flag(
                        name,
                        "nothing",
                        self._spoken([fact.say(value)], fact.side)[0],
                        {},
                        fact.id,
                        value,
                        main=name == choice.flag[0],
                    )
                )
        _add_spellings(options, self._things.get(fact.id, ()), lambda thing: Option(fact.id, thing.id))
        for name in names:
            flag = Flag(name, "nothing", about, options, fact.id, True, main=name == names[0], others=shape.others)
            self._flag(flag if fact.type == "yes-no" else flag._replace(takes=fact.type, value=shape.bare or None))
        if shape.subject_flag and names:
            self._for_the_subject(slug(shape.subject_flag), fact.side, names[0])
        if fact.type == "choice":
            return {each: f"--{names[0]} {each}" if names else f"--{switches[each][0]}" for each in fact.choices}
        return (
            {"n": f"--{names[0]} {{n}}"}
            if fact.type == "number"
            else {"true": f"--{names[0]}", "false": f"--not-{names[0]}"}
        )

    def _for_the_subject(self, name: str, side: str, own: str) -> None:
        """Two facts, one for each side, share a flag that describes whoever the question is about."""
        if (shared := self.flags.get(name)) and shared.stands_for:
            self.flags[name] = shared._replace(stands_for=(*shared.stands_for, (side, own)))
        else:
            about = f"As --{own}, for whoever the question is about"
            self._flag(self.flags[own]._replace(name=name, help=about, stands_for=((side, own),)))

    def _spellings(self, options: dict[str, Option], name: str, shape: ChoiceShape | ItemShape, option: Option) -> None:
        others = [*shape.also, *([shape.name] if isinstance(shape, ItemShape) and shape.name else [])]
        spellings = dict.fromkeys(map(slug, others), option)
        spellings |= dict.fromkeys(map(slug, shape.borrowed), option._replace(borrowed=True))
        for word, meaning in (spellings | {slug(name): option._replace(main=True)}).items():
            fault = f'"{word}" is a spelling of two different values. Keep it for one.'
            if self._takes(("value", self._path[:2], word), word in options, fault):
                options[word] = meaning

    def _list(self, name: str, shape: ListShape) -> None:
        sides = self._shape.sides
        for side in set(shape.flags.values()) - {*sides, SUBJECT}:
            raise StepError(f'"{side}" is not a side. Use one of {", ".join([*sides, SUBJECT])}.')
        if not shape.says:
            raise StepError(f'"{name}" needs "says:" with a phrase such as "the {{who}} is {{item}}".')
        options = self._options[name] = {}
        for flag, side in shape.flags.items():
            about = (shape.help or f"the {{who}}'s {name}").replace("{who}", (sides.get(side) or ["creature"])[0])
            main = flag == next(each for each, its in shape.flags.items() if its == side)
            self._flag(
                Flag(flag, "list", about, options, side=side, main=main, others=shape.others, in_words=shape.in_words)
            )
        for item, entry in shape.items.items():
            self._path = ("lists", name, "items", item)
            self._spellings(options, item, entry, Option(item, valued=bool(entry.max)))
            for side in sides:
                if flag := _flag_for(shape, side):
                    self._item(side, flag, item, entry, shape)

    def _item(self, side: str, flag: str, item: str, entry: ItemShape, shape: ListShape) -> None:
        name, words = f"{side}.{item}", [entry.name or item.replace("-", " "), *entry.also]
        texts = [form.replace("{item}", word) for form in (*entry.says, *shape.says) for word in words]
        test = Test(name, ">=", 1) if shape.counted or entry.max else Test(name, "is", True)
        self._say(texts, test, side)
        fact = _item_fact(side, flag, item, words[0], texts[0], shape)
        if entry.max and shape.counted:
            raise StepError('An item of a counted list takes no "max".')
        if entry.max:
            again = entry.again and f"{side}.{entry.again}"
            self._valued_item(fact._replace(high=entry.max, again=again), texts, f"--{flag} {item}")
        else:
            self._declare(fact, words if shape.counted else [fact.name])

    def _valued_item(self, fact: Fact, texts: list[str], flag: str) -> None:
        """As in "frightened 2". Beside it goes the fact that it was named with no number."""
        self._say([f"{text} {{n}}" for text in texts], Test(fact.id, "==", 0), fact.side, numbered=True)
        names = self._spoken([f"the {{who}}'s {fact.label} value"], fact.side)
        says = {"0": _denied(texts[0]), "n": f"{texts[0]} {{n}}"}
        number = fact._replace(type="number", name=names[0], default=0, says=says, flags={"n": f"{flag}={{n}}"})
        self._declare(number, names)
        self._declare(fact._replace(id=unvalued(fact.id), says={"true": texts[0]}, flags={"true": flag}, again=""))

    def _slot(self, slot: str, name: str) -> None:
        for fact, label in ((slot_has(slot), f"{name}s to spend"), (slot_needs(slot), f"{name}s needed")):
            self._declare(Fact(fact, "number", f"the {label}", default=0, label=label, key=fact), [label])
        for other, other_name in self._shape.slots.items():
            if other != slot:
                about = f"whether a {name} may pay for a {other_name}"
                self._declare(Fact(slot_trade(slot, other), "yes-no", about, default=False))

    def _no_rule(self, name: str, shape: NoRuleShape) -> None:
        for owner in shape.values.keys() - self._options.keys():
            raise StepError(f'"{owner}" is not a list or a choice.{did_you_mean(owner, self._options)}')
        for topic in set(shape.covers) - self._topics.keys():
            fix = did_you_mean(topic, self._topics) if self._topics else ' Add "glossary: true" to the book.'
            raise StepError(f'"{topic}" is not a topic of the glossary.{fix}')
        self.no_rule[name] = NoRule(shape.about or name.replace("-", " "), shape.note)
        for words in (shape, *(self._topics[topic] for topic in shape.covers)):
            self._without_a_rule(name, words)

    def _from_the_glossary(self, name: str, topic: TopicShape) -> None:
        key = f"glossary.{name}"
        self.no_rule[key] = NoRule(topic.about or name.replace("-", " "), "This game has nothing like it.")
        if not self._without_a_rule(key, topic):
            del self.no_rule[key]

    def _has_any(self, topic: TopicShape) -> bool:
        """A book that has a topic under one of its names must not be said to lack it under another."""
        values = ((owner, slug(word)) for owner, words in topic.values.items() for word in words)
        flags = (entry.partition(" ")[0] for entry in topic.flags)
        return any(flag in self.flags for flag in flags) or any(
            word in self._options.get(of, ()) for of, word in values
        )

    def _without_a_rule(self, key: str, words: TopicShape) -> bool:
        """Whether any word was new. One that the book does know, as when a ruling has declared it, is left as it is."""
        before = len(self.flags) + sum(map(len, self._options.values()))
        note = self.no_rule[key].note
        for name, _, takes_a_value in (entry.partition(" ") for entry in words.flags):
            flag = Flag(
                name, "no-rule", note, {}, key, None if takes_a_value else True, main=False, in_words=words.in_words
            )
            known = self.flags.setdefault(name, flag)
            if takes_a_value and known.takes == "choice" and "{item}" in " ".join(self._shape.facts[known.fact].says):
                self.flags[name] = known._replace(for_numbers=key)
        for owner in words.values.keys() & self._options.keys():
            for word in words.values[owner]:
                self._options[owner].setdefault(slug(word), Option(no_rule=key))
        return len(self.flags) + sum(map(len, self._options.values())) > before


def _flag_for(shape: ListShape, side: str) -> str:
    return next((flag for owner in (side, SUBJECT) for flag, its in shape.flags.items() if its == owner), "")


def _item_fact(side: str, flag: str, item: str, label: str, text: str, shape: ListShape) -> Fact:
    fact = Fact(
        id=f"{side}.{item}",
        type="yes-no",
        name="whether " + text.replace("{who}", side),
        default=False,
        says={"true": text, "false": _denied(text)},
        flags={"true": f"--{flag} {item}", "false": f"--{flag} not-{item}"},
        verdict={},
        askable=True,
        side=side,
        key=f"{side}.{item}",
        label=label,
        in_words=shape.in_words,
    )
    if not shape.counted:
        return fact
    says = {"1": text, "n": f"{text} {{n}} times"}
    return fact._replace(type="number", default=0, high=99, counted=True, says=says, flags={"n": f"--{flag} {item}"})


def _with_no_thing(name: str, shape: QuantityShape) -> QuantityShape:
    """A choice of things starts with none named, unless it says otherwise."""
    if shape.default or getattr(shape, "open", False) or NO_THING in shape.choices:
        return shape
    none = ChoiceShape(says=[f"no {name.replace('-', ' ')} is named"])
    return shape.model_copy(update={"default": NO_THING, "choices": {**shape.choices, NO_THING: none}})


def _add_spellings(options: dict[str, Option], things: Sequence[Called], option: Callable[[Called], Option]) -> None:
    """What is declared comes first, then each thing's whole name, and then its others."""
    for thing in things:
        options.setdefault(thing.id, option(thing)._replace(main=True))
    for thing in things:
        for name in (*thing.also, *([bare_name(thing.name)] if "(" in thing.name else [])):
            options.setdefault(slug(name), option(thing))


def _said(form: str, name: str) -> str:
    if name[0].lower() in "aeiou":
        form = re.sub(r"\ba (?=\{item\})", "an ", form)
    return form.replace("{item}", bare_name(name))


def _ladder(name: str, shape: QuantityShape) -> tuple[str, ...]:
    if shape.ordered and not shape.choices:
        raise StepError(f'"{name}" has no choices to put in order.')
    choices = tuple(shape.choices) if shape.ordered else ()
    return choices[::-1] if shape.ordered == "best first" else choices


def _denied(text: str) -> str:
    for verb, denial in (
        (" is ", " is not "),
        (" are ", " are not "),
        (" has ", " does not have "),
        (" can ", " cannot "),
    ):
        if verb in text:
            return text.replace(verb, denial, 1)
    return f"not {text}"


def _verdict(fact: Fact) -> dict[str, str]:
    if fact.type == "number":
        return {"n": f"{fact.label} {{n}}"}
    usual = "" if fact.default is None else spelled(fact.default)
    return {value: text.replace("{who}", fact.side) for value, text in fact.says.items() if value != usual}
