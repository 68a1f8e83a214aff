"""Conversations that the bot, the prompt and the pipe must all hold: a book, the lines, and the last one's verdict."""

FOLLOW_UPS = [
    ("srd52", ["shooting a prone guy", "30 ft"], "Disadvantage."),
    ("srd35", ["I shoot the guard", "what if he has cover?"], "No change to hit. Target's AC +4."),
    ("srd52", ["rogue shoots a prone ogre", "30 ft", "and if she's within 5 feet?"], "Normal roll."),
    (
        "srd52",
        ["the goblin runs away from me, do I get an opportunity attack?", "what if he disengages?"],
        "No. A creature that has Disengaged does not provoke.",
    ),
    ("spellchrome", ["I shoot into melee", "same shot but she's behind the swordsman"], "-4 to hit. Target's AC +4."),
    ("srd52", ["the goblin stabs the fighter", "and he's prone", "the target is prone"], "Advantage."),
]
