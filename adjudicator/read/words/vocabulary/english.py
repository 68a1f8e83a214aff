"""The English that no game owns: contractions, small words, chatter and inflection."""

import re
from collections.abc import Iterator


def _table(text: str) -> dict[str, str]:
    """Lines of "meaning: spelling, spelling", turned about."""
    rows = (line.split(":") for line in re.split(r"\n(?! {8})", text.strip("\n")) if line.strip())
    return {word.strip(): meaning.strip() for meaning, words in rows for word in words.split(",")}


def _phrases(text: str) -> list[str]:
    return [phrase.strip() for phrase in text.split(",")]


# Applied to a book's phrases and a question's words alike, so a phrase needs only one spelling.
SAME = _table("""
    is: am, are, was, were, r, be, been
    has: have, had, having
    does: do, did
    get: gets, got, getting, gotten
    i is: i'm, im
    i has: i've, ive
    i will: i'll, i'd
    he is: he's, hes
    she is: she's, shes
    it is: it's, its
    we is: we're
    we has: we've, weve
    they is: they're, theyre
    they has: they've, theyve
    you is: you're, youre
    that is: that's, thats
    there is: there's, theres
    who is: who's, whos
    what is: what's, whats, wats
    how is: how's, hows
    is not: isn't, isnt, aren't, arent, wasn't, wasnt, weren't, werent, ain't, aint
    has not: hasn't, hasnt, haven't, havent
    does not: doesn't, doesnt, don't, dont, didn't, didnt
    can not: can't, cant, cannot, couldn't, couldnt
    will not: won't, wont, wouldn't, wouldnt, shouldn't, shouldnt
    can: could
    will: would, should, shall
    you: u
    your: ur
    them: em
    with: w, w/
    without: w/o, wo, sans
    and: &, n, +
    at: @
    against: vs, versus, v
    through: thru
    feet: ft, foot
    first: 1st
    second: 2nd
    third: 3rd
    twice: x2, 2x
    though: tho
    about: abt
    what: wut, wht
    thrice: x3, 3x
    because: cuz, coz, cos, bc
    toward: towards
    2: couple, pair
""")

NUMBERS = {
    word: n
    for n, word in enumerate(
        _phrases("""zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
            fourteen, fifteen, sixteen, seventeen, eighteen, nineteen""")
    )
} | {word: 10 * n for n, word in enumerate(_phrases("twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety"), 2)}

ORDINALS = {
    word: n for n, word in enumerate(_phrases("first, second, third, fourth, fifth, sixth, seventh, eighth, ninth"), 1)
}

ARTICLES = ("a", "an", "the")

# Nouns that may be a second name for anybody.
ANYBODY = frozenset(
    _phrases("""guy, dude, man, woman, girl, gal, lady, bloke, fella, fellow, chap, person, someone, somebody, anyone,
        creature, character, char, bastard, sucker, jerk, thing, something, 1""")
)

# What may finish a verb from the far side of its object.
PARTICLES = ("down", "up", "out", "over", "off", "away", "back", "flat")

# Words that may stand inside a phrase, or between "not" and what it denies, and change nothing.
SOFT = frozenset(
    _phrases("""just, still, also, really, very, pretty, quite, kinda, sorta, currently, already, actually, basically,
        literally, totally, completely, fully, exactly, about, roughly, approx, approximately, like, even, now, own,
        some, any, big, huge, old, damn, stupid, fucking, freaking, bloody, super, definitely, technically, directly,
        all, only, ever, yet, simply, clearly, obviously, apparently, evil, angry, nasty, plain, single, basic,
        simple, ordinary,
        regular, usual, lone, freakin, frickin, friggin, darn, dang, dumb, ugly, pesky, annoying, trusty, random,
        honestly, seriously, probably, maybe, perhaps, somehow, suddenly, finally, immediately, quickly, carefully,
        wildly, desperately, frantically, precisely, presumably, supposedly, essentially, absolutely,
        sadly, unfortunately, luckily, apiece, busy, successfully""")
)

# Alone, these do not say what they are a degree of: "my total" is no total cover.
DEGREES = frozenset(_phrases("total, improved, lightly, heavily"))

# Each small word's part in a sentence.
GRAMMAR = _table("""
    i: i, you
    me: me, myself, yourself, left me, leaves me, my character, my char, my pc
    my: my, our, your, of my, of our
    we: we, us
    both: both, both of us, we both, us both, we is both, they is both, everyone, everybody, each of us,
        both of them, both sides
    neither: neither, neither of us, neither 1, neither of them, none of us, neither side
    he: he, she
    it: it
    they: they
    him: him, them
    her: her
    his: his, their, of his, of their
    each-other: each other, 1 another, eachother
    another: another, other, second, different, more
    someone-else: someone else, somebody else, something else
    nobody: nobody, no 1, noone, nobody else, no 1 else
    's: 's
    is: is, count as, counts as, considered, seems, looks, stays, remains, becomes
    being: being
    has: has
    get: get, gain, gains
    give: give, gives, giving, gave, grant, grants, granting, provide, provides, providing
    does: does, will
    wants: want to, wants to, wanted to, wanna, try to, tries to, trying to, tried to, attempt to, attempts to,
        attempting to, need to, needs to, going to, gonna, has to, gotta, must, decide to, decides to, goes to
    can: can, may, able to, allowed to
    not: not, no, never, non, no longer, lacks, lack, lacking, unable to, no more, has none
    without: without
    nor: nor
    or: or
    and: and, plus, as well as, then
    but: but, though, although, however, whereas
    who: who, which, whom
    that: that, this
    while: while, whilst, when, despite, after
    if: if, because, since, as, given, assuming, suppose, say, cause
    so: so, therefore, i think, i guess, i assume, i thought, that means, which means, meaning
    right?: right ?, correct ?, yeah ?, yes ?, no ?, or not, or no, or what, is not it ?
    from: from
    by: by
    with: with, using
    holding: wielding, holding, armed with, carrying, wearing
    at: at, on, against, to, toward, onto, upon
    in: in, into, of, for, inside, within, during, across, down, up, out, off, over, around, through, under, along
    what: what, how, which 1, why, wat, where, whether
    too: too, as well, same, likewise, either, same for
    twice: twice, 2 times
    thrice: thrice, 3 times
    stop: ., !, ?
    pause: ;
""")

# The words that open a question. SAME has made "do", "did" and "does" one word, and so on.
AUXILIARIES = frozenset(_phrases("is, does, can, will, has, may, must"))
QUESTION_WORDS = frozenset(_phrases("what, how, why, wat, which, who, when, where"))
# "Wondering if I get advantage" asks, where "if I get advantage" supposes.
WONDERING = frozenset(_phrases("wonder, wondering, know, ask, asks, asking, sure, curious, confirm, arguing"))

# What may stand before the name of a power in any game. A book's `power_verbs` add to them.
USING = frozenset(_phrases("use, uses, used, using, activates, activated, popped, under"))

# How a line starts when it goes on from the last one.
CARRYING_ON = _phrases("""and, but, also, actually, now, oh, wait, no, sorry, what if, what about, how about, same, if,
    even if, suppose, say, ok, okay, then, except""")

PAST_AUXILIARIES = frozenset(_phrases("was, were, had, did, wasn't, wasnt, weren't, werent, hadn't, didn't, didnt"))
IRREGULAR_PAST = frozenset(
    _phrases("""ate, began, bought, brought, built, came, caught, chose, drove, felt, forgot, forgotten, found,
        gave, given, gone, grew, heard, hid, kept, knew, left, lost, made, met, paid, rode, said, sang, sat, sent, sold,
        spent, spoke, stole, stolen, swore, thought, told, took, went, woke, won, wore, wrote""")
)
EARLIER = _phrases("""earlier, previously, originally, initially, at first, used to, yesterday,
    last|previous round|turn|session|time|fight, on|in (my|his|her|its|their) last|previous round|turn,
    (N) round|rounds|turn|turns|minute|minutes|second|seconds|moment|while ago""")

# Questions about a rule, not about a scene. The group is the rule's name.
WHAT_IS = re.compile(
    r"^(?:(?:so|ok|wait|hey|and|;) )*(?:remind me |tell me )?(?:; )?"
    r"(?:how does (.+) works?|how (.+) works|what (?:does |is )?(?:being )?(.+?) (?:actually |even )?(?:does|means?)"
    r"|what is (?:rules? (?:for|on|about)) (.+)|(?:rules? for|explain|define|tell me about) (.+?)|(.+) rules?)"
    r"(?: again| here| exactly| in (?:fight|combat)| to (?:me|you|someone|creature))*[ ?.!]*$"
)

KIND_OF_ANSWER = re.compile(
    r"(?:, )?(?:what|which) (?P<kind>\w+(?: \w+)?) (?:do|does|should|would) \w+ \w+ (?:to|for|when|on) (?P<topic>.+)",
    re.IGNORECASE,
)

# Harmless wherever it stands.
CHATTER = _phrases("""
    lol, lmao, rofl, haha, hah, ugh, um, uh, hmm, hm, oh, ah, ok, okay, k, well, hey, hi, hello, yo, pls, plz,
    please, thanks, thx, ty, thank you, sorry, wait, btw, tbh, imo, idk, fyi, omg, wtf, bro, bruh, guys ?, hey guys,
    folks, yes, yeah, yep, yup, nope, alright, anyway, anyways, right, correct, sure, not sure, i is not sure,
    no idea, i does not know, does you know, anyone know, does anyone know, can you tell me, tell me, remind me,
    let me know, i want|need to know, help me out, i wonder, wondering, i is wondering, i forget, i forgot, quick,
    quick q, need numbers for, quick check, checking, waiting for, question, q,
    settle this, argument, here, there, rn, atm, right now, today, again, anymore, any more,
    at all, in total, overall, altogether, final, net, much, many, want, wants, worth, try, tries, trying, tried,
    attempt, attempts, attempting, go, goes, going, went, make, makes, making, made, take, takes, taking, took,
    doing, says, said, let's, anything, something, thing, whatever, whoever, things, stuff, situation, case,
    kind of, sort of, bit, lot, those, these, mine, himself, herself, itself, themselves, rule, rules, ruling, raw,
    as written, rules as written, supposed to, end up, ends up, away, moment, instead ?, what about, how about,
    what if, number, at once, in 1 go, at same time, both at once, back here, back there, over here, over there,
    down here, in here, up here, from here, total ?, join in, this round, this time, so far, for now, tonight,
    first of all, for real, nvm, dunno, gimme, give me, show me, calculate, work out, figure out, check this,
    look like, looks like, sound right, sounds right, confirm, clarify, curious, confused, asking, ask, asks,
    claims, declares, announces, insists, argues, reckon, involved, exact, actual, specific, get to, gets to,
    manage to, manages to,
    managed to, ready to, plan to, plans to, planning to, hoping to, keep on, somewhere, edition, version, always,
    meanwhile, thanks to, for reference, for context, in theory, in general, generally, usually
""")

# Harmless in a scene. In a question it may be the very thing that is asked, so there it has to be accounted for.
POINTED = _phrases("""
    happen, happens, happened, happening, work, works, apply, applies, matter, matters, count, counts, change, changes,
    affect, affects, affected, effect, effects, mean, means, stack, stacks, stacking, add, adds, need, needs, needed,
    use, uses, used, know, knows, let, possible, allowed, legal, ok ?, fine, spend, spends, spending, result, outcome,
    deal ?, way, easier, harder, better, worse, hard, easy, bad, good, help, helps, hurt ?, time, what now, now what,
    what then, then what, how come, kind, type, screwed, boned, hosed, doomed, cooked, in trouble, any good, good idea,
    difficult, tough, tricky, special, start, starts, begin, begins, factor in, come into it, come into play, kick in,
    kicks in, interact, combine, together, mess with, messes with, mess up, messes up, screw up, that hurt, it hurt,
    this hurt, hinder, hinders, hamper, impact, impacts, improve, improves, explain, lets, become, becomes, problem,
    added, downside, drawback, suffer, suffers, round up, round down, round up or down,
    rounded, keep it, instead
""")

_PAST = {
    verb: forms
    for verb, *forms in map(
        str.split,
        _phrases("""shoot shot, throw threw thrown, swing swung, strike struck, hit hit, cut cut, cast cast, hurt hurt,
            thrust thrust, shut shut, put put, fight fought, hide hid, see saw seen, run ran, flee fled, stand stood,
            take took taken, deal dealt, draw drew drawn, drink drank, hold held, bite bitten, fling flung, sling slung,
            leave left, lose lost, make made, keep kept, find found, fall fell, break broke broken, eat ate, go went,
            sneak snuck sneaked, wake woke woken, spend spent, come came, give gave given, ride rode, choose chose,
            catch caught, speak spoke, begin began"""),
    )
}


def base_forms(word: str) -> frozenset[str]:
    """The word, and each word that it may be a form of. Some of those are no words, and so match nothing."""
    forms = {word, *(verb for verb, past in _PAST.items() if word in past)}
    for ending, *others in (("s", ""), ("es", ""), ("ies", "y"), ("ied", "y"), ("ed", "", "e"), ("ing", "", "e")):
        stem = word.removesuffix(ending)
        if stem != word and len(stem) > 1:
            forms |= {stem + each for each in others}
            if stem[-1] == stem[-2] and ending in ("ed", "ing"):
                forms.add(stem[:-1])
    return frozenset(forms)


def plural(noun: str) -> str:
    if re.search(r"(?:s|x|z|ch|sh)$", noun):
        return noun + "es"
    return re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(?<=[alr])f$|(?<=i)fe$|(?<=ie)f$", "ve", noun)) + "s"


def inflections(verb: str) -> Iterator[tuple[str, str]]:
    """Each form, with its name. A doubled consonant is offered both ways, since stress decides it."""
    if verb in ("is", "has", "does", "get", "can"):
        yield verb, "s"  # SAME has made all their forms one
        return
    yield verb, "past" if verb in _PAST.get(verb, ()) else "base"
    yield verb + "s" if verb.endswith(("f", "fe")) else plural(verb), "s"
    stems = [verb.removesuffix("e")]
    if re.search(r"[^aeiou][aeiou][^aeiouwxy]$", verb):
        is_one_syllable = len(re.findall("[aeiou]+", verb)) == 1
        stems = [verb + verb[-1]] if is_one_syllable else [verb + verb[-1], *stems]
    for stem in stems:
        yield (verb if verb.endswith("ee") else stem) + "ing", "ing"
        if verb not in _PAST:
            yield re.sub(r"(?<=[^aeiou])y$", "i", stem) + "ed", "past"
    yield from ((form, "past") for form in _PAST.get(verb, ()) if form != verb)
