Feature: Healing and resting
  Source: Combat > Damage and Healing

  Rule: Healing
    Source: Combat > Damage and Healing > Healing
    Also called: heal, regaining hit points, restoring hit points, overhealing, healing from 0, healing a downed ally,
      yo-yo healing
    In brief: Add it to current hit points, up to the maximum. Any healing at 0 wakes the creature and clears its death
      saves. The dead can't be healed.

    Add healing to the creature's current hit points, stopping at its hit point maximum. The excess is lost: at 14 of
    20, 8 points of healing restore 6. Healing comes from rest, or from magic such as Cure Wounds or a healing potion.

    - Hit points never go below 0, so healing a dying creature counts up from 0.
    - Regaining even 1 hit point wakes a creature that fell unconscious at 0, and clears its death save successes and
      failures. It is still prone.
    - A dead creature regains nothing until magic such as Revivify brings it back.
    - Temporary hit points are not healing. They wake nobody, and healing does not refill them.

    No general rule stops Undead or Constructs from being healed. A spell that leaves them out says so.

    Scenario: Can healing take me above my hit point maximum?
      Answer: No. Healing stops at your hit point maximum.

      Given 14 hit points and the hit point maximum is 20
      And 8 points of healing
      When I heal
      Then the hit points after healing are 20

    Scenario: Does 1 point of healing wake a dying character?
      Answer: Yes. Any healing wakes a creature that is dying at 0 hit points, though it is still prone.

      Given 0 hit points and the healing is 1
      When I heal
      Then it wakes
      And the hit points after healing are 1

    Scenario: Does healing clear my failed death saves?
      Answer: Yes. Regaining any hit points clears your death saves, both successes and failures.

      Given 0 hit points and earlier failures 2 and 4 points of healing
      When I heal
      Then the verdict includes "death saves are cleared"

    Scenario: Can a healing spell bring back the dead?
      Answer: No. The dead regain no hit points until magic such as Revivify brings them back to life.

      Given the creature is dead and 10 points of healing
      When I heal
      Then it is not allowed

    Scenario: Am I still prone after I am healed from 0?
      Answer: Yes. Healing wakes you from 0 hit points, but you stay prone until you stand up.

      Given 0 hit points and the healing is 1
      When I heal
      Then the verdict includes "still prone"

  @entry:healing @for:heal
  Rule: Healing adds to hit points
    Source: Combat > Damage and Healing > Healing

    @clause:heal.add
    Scenario: Healing is added to current hit points
      Given the hit points are given
      And the healing is given
      Then the hit points after healing are the hit points plus the healing

    @clause:heal.cap
    Scenario: Healing stops at the hit point maximum
      Given the hit point maximum is given
      Then the hit points after healing are at most the hit point maximum

    @clause:heal.uncapped
    Scenario: Healing cannot pass the hit point maximum
      Given "heal.add" applies
      And the hit point maximum is not given
      Then the verdict says: anything above its hit point maximum is lost

    @clause:heal.wakes
    Scenario: Any healing wakes a creature at 0 hit points
      Source: Combat > Damage and Healing > Falling Unconscious
      Given the hit points are given
      And the hit points are 0
      And "heal.nothing" does not apply
      Then it wakes
      And the verdict says: its death saves are cleared, and it is still prone

    @clause:heal.nothing
    Scenario: Only regaining hit points wakes the dying
      Source: Combat > Damage and Healing > Falling Unconscious
      Given the hit points are given
      And the hit points are 0
      And "heal.none" applies
      Then it stays unconscious

    @clause:heal.dead @for:heal,stabilize
    Scenario: The dead cannot be healed
      Given the creature is dead
      Then it is not allowed: a dead creature must be brought back to life first

    @clause:heal.zero @group:heal.none
    Scenario: Healing of 0 restores nothing
      Given the healing is given
      And the healing is 0
      Then note: No hit points are regained.

    Scenario Outline: Five points of healing
      Given <hp> hit points and 5 points of healing
      When I heal
      Then the hit points after healing are <after>
      And the verdict includes "is lost"
      And <waking>

      Examples:
        | hp | after | waking                          |
        | 0  | 5     | it wakes                        |
        | 1  | 6     | whether it wakes is not settled |

    Scenario Outline: With a figure left out
      Given <known>
      When I heal
      Then "heal.add" does not apply
      And "heal.cap" does not apply
      And "heal.uncapped" does not apply
      And "heal.zero" does not apply
      And <waking>

      Examples:
        | known                                              | waking                          |
        | 5 points of healing and the hit point maximum is 9 | whether it wakes is not settled |
        | 0 hit points                                       | it wakes                        |

    Scenario Outline: With no hit points named
      Given the hit point maximum is 9 and <healing> points of healing
      When I heal
      Then "heal.wakes" does not apply
      And "heal.nothing" does not apply
      And the verdict includes "up to the maximum"

      Examples:
        | healing |
        | 0       |
        | 5       |

    Scenario Outline: Nothing is restored
      Given <hp> hit points and the hit point maximum is 9 and 0 points of healing
      When I heal
      Then <waking>
      And "heal.uncapped" does not apply

      Examples:
        | hp | waking                          |
        | 0  | it stays unconscious            |
        | 1  | whether it wakes is not settled |

  @entry:temporary-hit-points @for:heal
  Rule: Temporary hit points are not healing
    Source: Combat > Temporary Hit Points

    We take it that the creature keeps the larger amount.

    @clause:temporary.gain
    Scenario: Temporary hit points never add together
      Given the new temporary hit points are given
      Then the temporary hit points kept are the higher of the temporary hit points and the new temporary hit points
      And the verdict says: temporary hit points never add up, so it keeps the old ones or takes the new

    @clause:temporary.alone @group:heal.none
    Scenario: Temporary hit points are not healing
      Given the new temporary hit points are given
      And the healing is not given
      Then note: They restore no hit points, and make nobody stable.

    @clause:temporary.unhealed
    Scenario: Healing restores no temporary hit points
      Given the temporary hit points are at least 1
      And the new temporary hit points are not given
      Then the temporary hit points kept are the temporary hit points
      And the verdict says: healing does not restore temporary hit points

    Scenario: Do temporary hit points stack?
      Answer: No. Temporary hit points never add together. You choose whether to keep the old ones or take the new.

      Given 10 temporary hit points and 12 new temporary hit points
      When I heal
      Then the temporary hit points kept are 12
      And the verdict includes "never add up"

    Scenario: Does healing restore temporary hit points?
      Answer: No. Healing restores only real hit points, and never temporary ones.

      Given 5 hit points and the temporary hit points are 1
      And 8 points of healing
      When I heal
      Then the temporary hit points kept are 1
      And the hit points after healing are 13
      And the verdict includes "does not restore temporary"

    Scenario: Can I get a dying friend up by giving them temporary hit points?
      Answer: No. Temporary hit points do not wake a dying creature, and it keeps making death saves.

      Given 0 hit points and 5 new temporary hit points
      When I heal
      Then it stays unconscious

    Scenario: Healed and shielded at once
      Given 0 hit points and 3 points of healing and 5 new temporary hit points
      When I heal
      Then it wakes
      And the temporary hit points kept are 5

    Scenario: No temporary hit points come into it
      Given 5 hit points and 3 points of healing
      When I heal
      Then the temporary hit points kept are not settled

  @entry:temporary-hit-points @for:rest
  Rule: Temporary hit points last until a long rest
    Source: Combat > Temporary Hit Points

    @clause:temporary.short-rest
    Scenario: A short rest leaves temporary hit points alone
      Given a short rest
      And the temporary hit points are at least 1
      Then the verdict says: it keeps its temporary hit points, unless a duration of their own runs out

    @clause:temporary.long-rest
    Scenario: A long rest ends temporary hit points
      Given a long rest
      And the temporary hit points are at least 1
      Then the verdict says: it loses its temporary hit points, unless they have a duration of their own

    Scenario Outline: Resting with a ward
      Given a <kind> rest and the temporary hit points are <points>
      When I rest
      Then "temporary.short-rest" <short>
      And "temporary.long-rest" <long>

      Examples:
        | kind  | points | short          | long           |
        | short | 1      | applies        | does not apply |
        | short | 0      | does not apply | does not apply |
        | long  | 1      | does not apply | applies        |
        | long  | 0      | does not apply | does not apply |

  Rule: Stabilizing a Creature
    Source: Combat > Damage and Healing > Stabilizing a Creature
    Also called: stabilize, stabilise, stable, first aid, Medicine check, healer's kit, stop the bleeding, bandaging,
      come round
    In brief: An action and DC 10 Wisdom (Medicine), or no check with a healer's kit. Stays unconscious at 0, with no
      death saves until damaged. 1 hit point after 1d4 hours.

    To stabilize a creature at 0 hit points, spend your action on first aid and pass a DC 10 Wisdom (Medicine) check.
    You need no kit and no proficiency, and the text gives no penalty for failing. With a healer's kit, an action and
    one of its ten uses stabilize the creature with no check. A third successful death save also does it.

    - A stable creature stays unconscious at 0 hit points. Stabilizing is not healing.
    - It makes no death saves, and its successes and failures go back to zero.
    - Any damage ends this. The damage counts as a failed death save, or two from a critical hit, and the saves start
      again.
    - If nobody heals it, it regains 1 hit point 1d4 hours later, and wakes.

    Scenario: What is the DC to stabilize someone?
      Answer: 10, on a Wisdom (Medicine) check. It takes your action.

      Given no healer's kit is used
      When I give first aid
      Then the DC is 10

    Scenario: Do I need to roll if I have a healer's kit?
      Answer: No. With a healer's kit, an action and one use make a creature stable with no roll.

      Given a healer's kit is used
      When I give first aid
      Then it is stabilized
      And the DC is not settled

    Scenario: Does stabilizing someone wake them up?
      Answer: No. A stable creature stays unconscious at 0 hit points until it is healed, or regains 1 after 1d4 hours.

      Given the roll is 10
      When I give first aid
      Then it is stabilized
      And the verdict includes "stays unconscious"

    Scenario: Does a failed Medicine check count as a failed death save?
      Answer: No. A failed Medicine check leaves the dying creature no worse off, and you can try again with another
        action.

      Given the roll is 9
      When I give first aid
      Then it is not stabilized
      And the verdict includes "no harm"

    Scenario: Does damage make a stable creature start dying again?
      Answer: Yes. Any damage makes a stable creature start dying again, and counts as a failed death save.

      Given 0 hit points and the hit point maximum is 20
      And the damage rolled is 3
      When I work out the damage
      Then it is not stable
      And the failures are 1

    Scenario: Does a stable creature make death saves?
      Answer: No. A stable creature makes no death saves, unless it takes damage and starts dying again.

      Given a healer's kit is used
      When I give first aid
      Then it is stabilized
      And the verdict includes "once stable it makes no death saves"

    Scenario: Can I stabilize someone without a healer's kit?
      Answer: Yes. Without a healer's kit, stabilizing someone takes an action and a DC 10 Wisdom (Medicine) check.

      Given no healer's kit is used and the roll is 10
      When I give first aid
      Then it is stabilized

    Scenario: Does first aid take an action?
      Answer: Yes. Stabilizing a dying creature takes your action, with or without a healer's kit.

      Given the turn includes first aid
      When I take a turn
      Then the actions needed are 1

  @entry:stabilizing-a-creature @for:stabilize
  Rule: First aid
    Source: Combat > Damage and Healing > Stabilizing a Creature

    @clause:stabilize.check
    Scenario: First aid is a DC 10 Medicine check
      Given no healer's kit is used
      Then the DC is 10
      And the verdict says: it takes an action and a Wisdom (Medicine) check

    @clause:stabilize.kit
    Scenario: A healer's kit needs no check
      Source: Equipment > Healer's Kit
      Given a healer's kit is used
      Then it is stabilized
      And the verdict says: it takes an action and one use of the kit, with no check

    @clause:stabilize.passed
    Scenario: A check that reaches the DC makes the creature stable
      Given the roll succeeds
      Then it is stabilized

    @clause:stabilize.failed
    Scenario: A failed check changes nothing
      Given "stabilize.check" applies
      And the roll is given
      And the roll fails
      Then it is not stabilized
      And the verdict says: failing does no harm

    @clause:stabilize.means
    Scenario: A stable creature stays unconscious
      Given "stabilize.failed" does not apply
      Then the verdict says: once stable it makes no death saves, but stays unconscious at 0 hit points

    @clause:stabilize.unable
    Scenario: The incapacitated cannot give first aid
      Source: Conditions > Incapacitated
      Given the character is incapacitated
      Then it is not allowed: an incapacitated creature can take no action

    Scenario Outline: At the side of the dying
      Given <situation>
      When I give first aid
      Then <result>

      Examples:
        | situation                                               | result                                    |
        | the character is stunned                                | it is not allowed                         |
        | the creature is dead                                    | it is not allowed                         |
        | the creature is unconscious                             | it is allowed                             |
        | the roll is 9                                           | "stabilize.means" does not apply          |
        | no healer's kit is used                                 | the verdict includes "stays unconscious"  |
        | no healer's kit is used                                 | the verdict includes "Wisdom (Medicine)"  |
        | a healer's kit is used and a DC of 10 and the roll is 2 | it is stabilized                          |
        | a healer's kit is used                                  | the verdict includes "one use of the kit" |

  Rule: Short Rest
    Source: Adventuring > Resting > Short Rest
    Also called: SR, breather, one-hour rest, taking a break, catching your breath, interrupted short rest

    A short rest takes at least 1 hour, spent on nothing harder than reading, eating, drinking or dressing wounds.

    - At its end you may spend Hit Dice, one at a time, deciding after each roll whether to go on. Each heals its roll
      plus your Constitution modifier. We read a total below 0 as 0.
    - Features that say they recharge on a short rest do so.
    - Unlike a long rest, it does not need you to start with any hit points.
    - It gives back no Hit Dice, and no spell slots unless a feature such as Pact Magic says so.

    A fight is harder than anything allowed, so an hour with a fight in it is no short rest. The text does not say
    whether casting a spell spoils one. The text sets no limit on short rests in a day.

    Scenario: Does a short rest heal me without spending Hit Dice?
      Answer: No. A short rest heals you only through the Hit Dice that you spend.

      Given a short rest
      When I rest
      Then hit points come back only from Hit Dice

    Scenario: Does a short rest remove exhaustion?
      Answer: No. A short rest removes no exhaustion. That takes a long rest.

      Given a short rest and exhaustion level 1
      When I rest
      Then the exhaustion left is 1

    Scenario: Does a fight spoil a short rest?
      Answer: Yes. A fight spoils a short rest, and you must start the hour again.

      Given a short rest and the rest is broken by a brief fight
      When I rest
      Then it is not allowed

    Scenario: Can I take a short rest at 0 hit points?
      Answer: Yes. Only a long rest needs you to start with at least 1 hit point. Unless you are stable, though, you go
        on making death saves.

      Given a short rest and 0 hit points
      When I rest
      Then it is allowed

  @entry:short-rest @for:rest
  Rule: What a short rest gives
    Source: Adventuring > Resting > Short Rest

    @clause:rest.short
    Scenario: A short rest heals only by Hit Dice, and gives none back
      Given a short rest
      Then hit points come back only from Hit Dice
      And the Hit Dice regained are 0
      And the verdict says: each Hit Die spent heals its roll plus the Constitution modifier

    @clause:rest.still-tired
    Scenario: A short rest removes no exhaustion
      Given a short rest
      And the exhaustion level is at least 1
      Then the exhaustion left is the exhaustion level

    @clause:rest.short-broken
    Scenario: A fight spoils a short rest
      Given a short rest
      And the rest is broken by a brief fight
      Then it is not allowed: a short rest with a fight in it gives nothing

    Scenario Outline: Nobody is exhausted
      Given a <kind> rest
      When I rest
      Then the exhaustion left is not settled
      And it is allowed

      Examples:
        | kind  |
        | short |
        | long  |

  Rule: Long Rest
    Source: Adventuring > Resting > Long Rest
    Also called: LR, night's rest, eight-hour rest, camping, keeping watch, interrupted long rest, sleeping in armor,
      extended rest

    A long rest takes 8 hours or more, spent asleep or in light activity. That activity can fill at most 2 hours, and
    means such things as keeping watch, eating, talking or reading. You need at least 1 hit point when it starts. You
    can benefit from only one in 24 hours. At its end:

    - You regain all hit points and spell slots, and features that recharge on a long rest do so.
    - You regain spent Hit Dice, up to half your total (rounded down, but at least one).
    - Exhaustion drops by one level, if you have had food and drink. A level from hunger or thirst stays until you have
      had the full amount.
    - Temporary hit points are lost, unless they have their own duration.

    Strenuous activity makes you start over: an hour or more of walking, fighting, spellcasting or the like. The text
    can be read as putting the hour on walking alone. We read it as covering the whole list, so a brief fight does not
    spoil the rest.

    The text gives no penalty for sleeping in armor.

    Scenario: Does a long rest restore all my hit points?
      Answer: Yes. A long rest restores all your hit points, if you began it with at least 1.

      Given a long rest and the hit points are 1
      When I rest
      Then it is allowed
      And all hit points come back

    Scenario: Can I take a long rest at 0 hit points?
      Answer: No. You need at least 1 hit point when a long rest starts.

      Given a long rest and 0 hit points
      When I rest
      Then it is not allowed

    Scenario: Does a fight in the night ruin a long rest?
      Answer: No. As we read it, a brief fight does not spoil a long rest. That takes an hour of strenuous activity.

      Given a long rest and the rest is broken by a brief fight
      When I rest
      Then it is allowed
      And the verdict includes "an hour"

    Scenario: Can I take two long rests in one day?
      Answer: No. You can benefit from only one long rest in any 24 hours.

      Given a long rest
      And the character has already finished a long rest that day
      When I rest
      Then it is not allowed

    Scenario: Can I keep watch during a long rest?
      Answer: Yes. Keeping watch is light activity, which can fill up to 2 hours of a long rest.

      Given a long rest
      And the character keeps watch during the rest
      When I rest
      Then it is allowed
      And the verdict includes "up to 2 hours"

    Scenario: Does a long rest restore my spell slots?
      Answer: Yes. Finishing a long rest gives back every spell slot that you have spent.

      Given a long rest
      When I rest
      Then the verdict includes "spell slots come back"

  @entry:long-rest @for:rest
  Rule: What a long rest gives
    Source: Adventuring > Resting > Long Rest

    @clause:rest.long
    Scenario: A long rest restores all hit points and spell slots
      Given a long rest
      Then all hit points come back
      And the verdict says: its spell slots come back too

    @clause:rest.down
    Scenario: A long rest needs at least 1 hit point
      Given a long rest
      And the hit points are given
      And the hit points are 0
      Then it is not allowed: a long rest does nothing for a creature that starts it at 0 hit points

    @clause:rest.exhaustion
    Scenario: A long rest with food and drink removes one level of exhaustion
      Source: Conditions > Exhaustion
      Given a long rest
      And the exhaustion level is at least 1
      Then the exhaustion left is the exhaustion level minus 1
      And the verdict says: losing that level takes food and drink

    @clause:rest.long-broken @reading
    Scenario: A brief fight does not spoil a long rest
      Given a long rest
      And the rest is broken by a brief fight
      Then the verdict says: we read the rule as needing an hour of fighting to spoil it

    Scenario Outline: A night in camp
      Given <situation>
      When I rest
      Then <result>

      Examples:
        | situation                                            | result                                |
        | a long rest and exhaustion level 1                   | the exhaustion left is 0              |
        | a long rest and exhaustion level 1                   | the verdict includes "food and drink" |
        | a long rest                                          | "rest.long-broken" does not apply     |
        | a short rest and the rest is broken by a brief fight | "rest.long-broken" does not apply     |
        | a short rest and 0 hit points                        | it is allowed                         |

  @entry:long-rest @for:rest
  Rule: A watch in the night
    Source: Adventuring > Resting > Long Rest

    @clause:rest.watch
    Scenario: Keeping watch can fill 2 hours of a long rest
      Given a long rest
      And the character keeps watch during the rest
      Then the verdict says: keeping watch and other light activity can fill up to 2 hours of it

    Scenario Outline: No watch to count
      Given <situation>
      When I rest
      Then "rest.watch" does not apply

      Examples:
        | situation                                                  |
        | a long rest                                                |
        | a short rest and the character keeps watch during the rest |

  @entry:long-rest @for:rest
  Rule: One long rest a day
    Source: Adventuring > Resting > Long Rest

    @clause:rest.once-a-day
    Scenario: Only one long rest counts in 24 hours
      Given a long rest
      And the character has already finished a long rest that day
      Then it is not allowed: only one long rest in 24 hours gives any benefit

    Scenario: A breather after a night in camp
      Given a short rest
      And the character has already finished a long rest that day
      When I rest
      Then it is allowed

  Rule: Hit Dice
    Source: Adventuring > Resting > Short Rest
    Also called: HD, hit die, Hit Point Dice, spending hit dice, recovering hit dice, healing surges

    A character has one Hit Die for each level, of the size that its class gives. They help to set its hit point
    maximum, and they can be spent to heal. Monsters have them too.

    - You spend them at the end of a short rest. You can't spend them in a fight unless a feature says so.
    - Each heals its roll plus your Constitution modifier, which is added to every die. The total is never less than 0.
    - You may see each roll before choosing to spend another, and may spend all that you have left.
    - A long rest gives back up to half your total, rounded down, but at least one. With five Hit Dice, you get back
      two.

    Scenario: Do I add my Constitution modifier to each Hit Die?
      Answer: Yes. Each Hit Die that you spend heals its roll plus your Constitution modifier.

      Given a short rest and the Hit Die shows 5
      And the Constitution modifier is 2
      When I rest
      Then the healing from the Hit Die is 7

    Scenario: Do I get all my Hit Dice back on a long rest?
      Answer: No. A long rest gives back up to half of your total Hit Dice, and at least one.

      Given a long rest and 5 Hit Dice in all
      When I rest
      Then the Hit Dice regained are 2

    Scenario: Do Hit Dice come back on a short rest?
      Answer: No. Only a long rest gives Hit Dice back.

      Given a short rest and 5 Hit Dice in all
      When I rest
      Then the Hit Dice regained are 0

    Scenario: Can I spend Hit Dice on a short rest?
      Answer: Yes. At the end of a short rest you can spend Hit Dice. Each heals its roll plus your Constitution
        modifier.

      Given a short rest
      When I rest
      Then the verdict includes "each Hit Die spent heals"

    Scenario: Can I spend several Hit Dice in one short rest?
      Answer: Yes. In one short rest you can spend as many Hit Dice as you have left, deciding after each roll whether
        to go on.

      Given a short rest and 5 Hit Dice in all
      When I rest
      Then the verdict includes "as many as it has left"

  @entry:hit-dice @for:rest
  Rule: Spending and regaining Hit Dice
    Source: Adventuring > Resting > Short Rest

    @clause:rest.hit-die
    Scenario: A Hit Die heals its roll plus the Constitution modifier
      Given the Hit Die rolled is given
      Then the healing from the Hit Die is the Hit Die rolled plus the Constitution modifier, at least 0

    @clause:rest.hit-dice
    Scenario: A long rest gives back half of the Hit Dice
      Source: Adventuring > Resting > Long Rest
      Given a long rest
      And the total of Hit Dice is given
      Then the Hit Dice regained are half the total of Hit Dice rounded down, at least 1

    @clause:rest.some-dice
    Scenario: A long rest gives back up to half of the Hit Dice
      Source: Adventuring > Resting > Long Rest
      Given a long rest
      And the total of Hit Dice is not given
      Then the verdict says: it regains up to half of its Hit Dice, and at least one

    Scenario Outline: At the low end
      Given <situation>
      When I rest
      Then <result>

      Examples:
        | situation                                               | result                                      |
        | the Hit Die shows 1 and the Constitution modifier is -2 | the healing from the Hit Die is 0           |
        | a long rest and the total of Hit Dice is 1              | the Hit Dice regained are 1                 |
        | a long rest and 8 Hit Dice in all                       | "rest.some-dice" does not apply             |
        | a long rest                                             | the verdict includes "half of its Hit Dice" |
        | a long rest                                             | "rest.hit-dice" does not apply              |
        | a short rest                                            | "rest.some-dice" does not apply             |
        | a short rest                                            | "rest.hit-die" does not apply               |

  @entry:hit-dice,short-rest @for:rest
  Rule: A Hit Die with a penalty
    Source: Adventuring > Resting > Short Rest

    @clause:rest.poor-die
    Scenario: A Hit Die never takes hit points away
      Given the Hit Die rolled plus the Constitution modifier is less than 0
      Then note: The die is spent, and heals 0.

    Scenario Outline: A frail character rolls low
      Given the Hit Die shows <roll> and the Constitution modifier is -2
      When I rest
      Then "rest.poor-die" <applies>

      Examples:
        | roll | applies        |
        | 1    | applies        |
        | 2    | does not apply |

    Scenario: A frail character spends no die
      Given the Constitution modifier is -2
      When I rest
      Then "rest.poor-die" does not apply

  @entry:hit-dice,short-rest @for:rest
  Rule: One Hit Die after another
    Source: Adventuring > Resting > Short Rest

    @clause:rest.several-dice
    Scenario: A short rest can use several Hit Dice
      Given a short rest
      And the total of Hit Dice is given
      Then the verdict says: it may spend as many as it has left, one at a time

    Scenario Outline: No dice to count out
      Given <situation>
      When I rest
      Then "rest.several-dice" does not apply

      Examples:
        | situation                         |
        | a short rest                      |
        | a long rest and 5 Hit Dice in all |

  Rule: Dead
    Source: Combat > Damage and Healing > Healing
    Also called: corpse, killed, resurrection, revived, raising the dead, coming back to life, healing the dead

    The dead can't regain hit points until magic such as Revivify returns them to life. Ordinary healing and first aid
    do nothing. Death ends a creature's concentration and its attunement to magic items.

    The spell that revives a creature says how many hit points it has and what still afflicts it. No general rule
    removes exhaustion on being raised.

    The text gives no general ruling on whether a corpse counts as a creature or an object.

  Rule: Potions
    Source: Equipment > Potion of Healing
    Also called: potion, potion of healing, healing potion, health potion, drinking a potion, feeding a potion,
      administering a potion, quaff, elixir
    In brief: An action to drink one or give it to someone. Healing 2d4 + 2, greater 4d4 + 4, superior 8d4 + 8, supreme
      10d4 + 20.

    Drinking a potion takes an action, and so does giving it to another creature. Doing either as a bonus action is a
    house rule. The potion is used up. Whoever gives it pays the cost, and nothing requires the drinker to be awake.

    - Healing (common): 2d4 + 2 hit points.
    - Greater healing (uncommon): 4d4 + 4.
    - Superior healing (rare): 8d4 + 8.
    - Supreme healing (very rare): 10d4 + 20.

    Drinking provokes no opportunity attack. It is not casting a spell, even if the potion gives a spell's effect.
    Activating a magic item is not the Use an Object action, so a rogue's Fast Hands does not speed it up.

    Scenario: Can I drink a potion and attack in the same turn?
      Answer: No. Drinking a potion takes your action, which leaves none for an attack.

      Given the turn includes a potion and an attack
      When I take a turn
      Then it is not allowed

    Scenario: Can I drink two potions in one turn?
      Answer: No. Each potion takes an action, so drinking two needs a second action.

      Given potions are 2
      When I take a turn
      Then it is not allowed
