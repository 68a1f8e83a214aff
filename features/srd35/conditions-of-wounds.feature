Feature: Conditions of the wounded
  Source: Conditions

  Rule: Disabled
    Source: Combat I > Injury and Death > Disabled
    Also called: 0 hit points, 0 hp, zero hit points, at zero
    In brief: At exactly 0 hit points. One move or standard action a turn, at half speed. A standard action costs 1 hit
    point.

    A creature at exactly 0 hit points is disabled. So is one below 0 that is both stable and conscious. It is awake,
    and is not helpless.

    - It takes one move action or one standard action each turn, and no full-round action.
    - Its speed is halved.
    - A move action does it no harm. A standard action deals it 1 damage once the act is done. So does anything else
      that the GM finds strenuous, such as a quickened spell. Unless the act healed it, it is then dying.
    - Healing that brings it to 1 hit point or more ends the condition.

    Below 0, it heals naturally only if it is tended. Alone, it has a 10% chance each day to start healing, and loses 1
    hit point on each day that it fails. Once it has started, it is out of danger.

  Rule: Dying
    Source: Combat I > Injury and Death > Dying
    Also called: bleeding out, negative hit points, negative hp, negatives, death saves, death saving throws
    In brief: From -1 to -9 hit points. Unconscious. Each round, a 10% chance to become stable, or else lose 1 hit
    point.

    A creature with -1 to -9 hit points is dying. It falls unconscious at once, and takes no actions.

    - Each round it rolls d%, with a 10% chance to become stable. Otherwise it loses 1 hit point. That is no saving
      throw.
    - At -10 it is dead.
    - A DC 15 Heal check makes it stable, and so does any healing at all.

    The combat chapter has it roll on each of its turns, from the next one. The list of conditions has it roll as each
    round ends, from the round in which it fell.

  Rule: Stable
    Source: Combat I > Injury and Death > Stable Characters and Recovery
    Also called: stabilized, recovery, recovering with help, recovering without help, regaining consciousness
    In brief: Below 0 and unconscious, but no longer dying. A 10% chance each hour to wake up disabled.

    A stable creature has stopped dying, but is still below 0 hit points and still unconscious. Each hour it has a 10%
    chance to wake, and is then disabled.

    - If someone has tended or healed it, it loses no more hit points. It heals naturally, even while unconscious, and
      is back to normal at 1 hit point.
    - If it became stable by itself and nobody tends it, it loses 1 hit point for each hour that it fails to wake, and
      does not heal naturally. Once awake, it has a 10% chance each day to start healing, and loses 1 hit point on each
      day that it fails. Once it has started, it is out of danger.

  Rule: Dead
    Source: Conditions > Dead
    Also called: death, killed, -10 hit points
    In brief: At -10 hit points or Constitution 0, or on a failed save against massive damage or a coup de grace.

    A creature dies at -10 hit points or lower, at Constitution 0, or when an effect kills it outright. Massive damage,
    a coup de grace and negative levels can do that. However it died, it counts as having -10 hit points.

    Its soul departs, and no healing helps it, magical or not. Only magic that restores life does. The body decays
    unless it is preserved. Such magic undoes the decay, and brings the body back either whole or as it was at death.

  Rule: Staggered
    Source: Conditions > Staggered
    In brief: Nonlethal damage equals current hit points. One move or standard action a turn.

    A creature is staggered while its nonlethal damage is exactly its current hit points. It takes one move action or
    one standard action each round, and no full-round action. Acting does it no harm.

    It recovers once its hit points are the higher figure. If the nonlethal damage is the higher, it falls unconscious.

  Rule: Unconscious
    Source: Conditions > Unconscious
    Also called: knocked out, out cold, unconsciousness
    In brief: Knocked out and helpless: from -1 to -9 hit points, or with more nonlethal damage than hit points.

    An unconscious creature is knocked out, and is helpless. That comes of having -1 to -9 hit points, or more nonlethal
    damage than current hit points. A caster keeps the spells that it had.

  Rule: Ability Damaged
    Source: Special Abilities > Ability Score Loss
    Also called: ability damage, ability score loss, stat damage, Strength damage, Constitution damage, Con damage
    In brief: Each score regains 1 point a day, or 2 with bed rest. Constitution 0 is death, and any other 0 is
    helpless.

    Ability damage takes points from a score for a time. Each damaged score regains 1 point for a night's rest, or 2 for
    a whole day of bed rest, unless the cause says otherwise. Lesser restoration and restoration mend it too.

    - At Strength 0, a creature lies helpless on the ground.
    - At Dexterity 0, it is paralyzed.
    - At Constitution 0, it is dead.
    - At Intelligence, Wisdom or Charisma 0, it is unconscious.

    No score goes below 0, and a score of 0 is not the same as having none. Each point that the Constitution modifier
    falls costs 1 hit point for each Hit Die, but always leaves 1 for each Hit Die.

    A penalty to a score is not damage. It goes as soon as its cause does.

  Rule: Ability Drained
    Source: Conditions > Ability Drained
    Also called: ability drain, stat drain, permanent drain

    Ability drain takes points from a score for good. Only magic, such as restoration, brings them back.

    A score of 0 does what it does with ability damage: helpless on the ground for Strength, paralyzed for Dexterity,
    dead for Constitution, and unconscious for the other three.

    A creature drains only by attacking. To strike it, even bare-handed, is safe.

  Rule: Energy Drained
    Source: Special Abilities > Energy Drain and Negative Levels
    Also called: energy drain, negative level, negative levels, level drain
    In brief: For each negative level: -1 on attacks, saves and checks, -5 hit points and -1 effective level.

    Energy drain gives negative levels. It usually takes a melee hit, and mere contact is not enough. For each negative
    level, the victim:

    - is at -1 on attack rolls, saves, skill checks and ability checks;
    - loses 5 hit points;
    - counts as one level lower in any roll or sum;
    - loses a spell or a slot of the highest level that it has, choosing among equals.

    It dies at once if its negative levels reach its Hit Dice, or if it is drained below 1st level. It may rise the next
    night as its killer's kind, or else rises as a wight.

    A negative level lasts 24 hours, unless a spell such as restoration lifts it. Then the victim makes a Fortitude save
    for each, at DC 10 + half the drainer's Hit Dice + its Charisma modifier. The negative level goes either way, but a
    failure costs a real level. A Hit Die goes with that, and all else that the level gave. Experience falls to halfway
    through the level below.

    The drainer gains 5 temporary hit points for each, unless it used a spell or the like.
