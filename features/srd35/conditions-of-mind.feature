Feature: Conditions of the mind
  Source: Conditions

  Rule: Fear
    Source: Special Abilities > Fear
    Also called: fear effects, stacking fear, becoming even more fearful, fear escalation
    In brief: Shaken, then frightened, then panicked. A second fear effect makes it worse, but the penalty stays -2.

    A fear effect usually allows a Will save. Whoever fails is shaken, frightened or panicked, as the effect says. Each
    of those includes the -2 for being shaken, which counts once.

    Fear builds up:

    - Shaken twice over is frightened.
    - Shaken and then frightened is panicked.
    - Frightened, and then shaken or frightened again, is panicked.

  Rule: Shaken
    Source: Conditions > Shaken
    In brief: -2 on attack rolls, saves, skill checks and ability checks.

    This is the mildest fear. A shaken creature is at -2 on its attack rolls, its saves, and its skill and ability
    checks. Its AC and its damage do not change, and it need not flee. If it is shaken again, it becomes frightened.

  Rule: Frightened
    Source: Conditions > Frightened
    Also called: afraid, scared
    In brief: As shaken, and it must flee if it can. If it cannot, it may fight.

    - A frightened creature is at -2 on its attack rolls, its saves, and its skill and ability checks.
    - It must run from what it fears as fast as it can, by a path of its own choosing. It may use spells and special
      abilities to get away, and must if nothing else will do.
    - If it cannot flee, it may fight.
    - Once it can no longer see or hear the source, it acts as it likes. It flees again if the source comes back while
      the fear lasts.

    Any further fear makes it panicked.

  Rule: Panicked
    Source: Conditions > Panicked
    Also called: panic
    In brief: Drops what it holds and flees at random. -2 on saves and checks. If cornered, it cowers.

    This is the worst fear.

    - A panicked creature drops whatever it holds. It runs at top speed, by a random path, from what it fears and from
      any other danger that it meets.
    - It does nothing else, though it may use spells and special abilities to get away, and must if nothing else will
      do.
    - It is at -2 on its saves, and its skill and ability checks. It counts as shaken, so any attack is at -2 too.
    - If it is cornered, it cowers and makes no attack. It usually takes the total defense action.

  Rule: Cowering
    Source: Conditions > Cowering
    Also called: cower
    In brief: No actions. -2 AC and no Dexterity bonus.

    A cowering creature is too afraid to move, and takes no actions. Its AC is at -2, and it has no Dexterity bonus. It
    is not helpless. The list of conditions does not say what it loses that bonus on. The table of AC modifiers takes it
    from AC, and we leave its Reflex saves alone.

  Rule: Turned
    Source: Conditions > Turned
    Also called: turned undead

    Undead that have been turned run away for 10 rounds, which is a minute, by the best and quickest way that they have.
    Those that cannot get away cower.

  Rule: Confused
    Source: Conditions > Confused
    Also called: confusion, confusion table
    In brief: Roll d% each turn: 01-10 attack the caster, 11-20 act normally, 21-50 babble, 51-70 flee, 71-100 attack
    the nearest creature.

    A confused creature rolls d% as each of its turns starts.

    - 01-10: it attacks the caster, in melee or at range, or closes in if it cannot.
    - 11-20: it acts normally.
    - 21-50: it only babbles.
    - 51-70: it flees from the caster at top speed.
    - 71-100: it attacks the nearest creature. Its own familiar does not count.

    If it cannot do what was rolled, it babbles. If it has been attacked, it attacks back on its next turn, so long as
    it is still confused. It makes attacks of opportunity only on a creature that it is already set on attacking. Those
    who attack it gain nothing.

  Rule: Fascinated
    Source: Conditions > Fascinated
    Also called: fascination, fascinate, entranced
    In brief: Does nothing but watch. -4 on reactive checks such as Spot and Listen. An obvious threat ends it.

    A fascinated creature is entranced by a spell or a supernatural effect. It stands or sits quietly, and does nothing
    but attend to that.

    - It is at -4 on skill checks that are reactions, such as Spot and Listen.
    - A possible threat, such as a foe coming near, gives it a new save.
    - An obvious threat ends the effect at once. Drawing a weapon, casting a spell or aiming at it is one.
    - An ally can shake it out of the trance with a standard action.
