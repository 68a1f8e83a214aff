@for:save
Feature: Saving throws
  Source: Combat I > Saving Throws

  Rule: Saving Throws
    Also called: saves, save, saving throw, Fortitude, Reflex, Will, Fortitude save, Reflex save, Will save, Fort save
    In brief: d20 + base save + Con (Fortitude), Dex (Reflex) or Wis (Will). A natural 1 fails, and a natural 20
    succeeds.

    A save avoids or lessens an unusual or magical attack, which sets the DC. Roll a d20, and add your base save bonus
    and an ability modifier. Meeting the DC is enough.

    - Fortitude uses Constitution, against harm to your body and health.
    - Reflex uses Dexterity, against attacks on an area. You need room to move, but need not see the attack coming.
    - Will uses Wisdom, against attacks on the mind and much other magic.
    - A natural 20 always succeeds. A natural 1 always fails, and may expose one of your items to the effect.
    - Where a save halves damage, round down.
    - You may give up a save, and accept the spell.
    - Cover gives +2 on Reflex saves against what comes from its far side. Improved cover gives +4. Soft cover gives
      nothing, and a spread can go round a corner.

    @clause:save.total
    Scenario: The modifiers are added to the save
      Then the roller's total is the roll plus the modifier

    @clause:save.made
    Scenario: A save that meets the DC succeeds
      Given the roller's total is at least the stated DC
      Then the roll succeeds

    @clause:save.missed
    Scenario: A save below the DC fails
      Given the roller's total is less than the stated DC
      Then the roll fails

    @clause:save.natural-20
    Scenario: A natural 20 always saves
      Given the natural roll is given
      And a natural 20
      Then the roll succeeds
      And "save.missed" is set aside

    @clause:save.natural-1
    Scenario: A natural 1 always fails a save
      Given the natural roll is given
      And a natural 1
      Then the roll fails
      And "save.made" is set aside

    @clause:save.given-up
    Scenario: A creature may give up its save
      Source: Magic Overview > Saving Throw

      Given the creature gives up its save
      Then the roll fails
      And "save.made" and "save.natural-20" are set aside

    Scenario Outline: A Will save against DC 15
      Given a Will save
      And a DC of 15
      And the roll is <roll>
      And the natural roll is <die>
      And the creature is <state>
      When I make a saving throw
      Then the roll <outcome>

      Examples:
        | roll | die | state      | outcome  |
        | 15   | 10  | not shaken | succeeds |
        | 14   | 10  | not shaken | fails    |
        | 16   | 10  | shaken     | fails    |
        | 17   | 10  | shaken     | succeeds |
        | 14   | 19  | not shaken | fails    |
        | 14   | 20  | not shaken | succeeds |
        | 16   | 2   | not shaken | succeeds |
        | 16   | 1   | not shaken | fails    |

    Scenario: A total is enough, without the die
      Given the roll is 12
      And a DC of 15
      When I make a saving throw
      Then the roll fails

    Scenario: A save that is not yet rolled has no outcome
      Given a DC of 15
      When I make a saving throw
      Then whether it succeeds is not settled
      And "save.drained" does not apply

    Scenario: Does a natural 20 always succeed on a saving throw?
      Answer: Yes. A natural 20 on a saving throw always succeeds, whatever the DC.

      Given a natural 20
      When I make a saving throw
      Then the roll succeeds

    Scenario: Does a natural 1 always fail a saving throw?
      Answer: Yes. A natural 1 on a saving throw always fails, whatever the bonus.

      Given a natural 1
      When I make a saving throw
      Then the roll fails

    Scenario: Can I choose to fail a save?
      Answer: Yes. You may give up a saving throw, and accept the spell.

      Given the creature gives up its save
      And the roll is 25
      And a natural 20
      And a DC of 15
      When I make a saving throw
      Then the roll fails

    Scenario: Does a save that ties the DC succeed?
      Answer: Yes. A save succeeds if it meets the DC.

      Given a Will save
      And the roll is 15
      And a DC of 15
      When I make a saving throw
      Then the roll succeeds

  @entry:saving-throws,shaken,frightened,panicked,sickened,energy-drained
  Rule: What weakens every roll
    Source: Conditions > Shaken; Frightened; Panicked; Sickened; Energy Drained

    @clause:save.fear @for:save,concentration
    Scenario: Fear costs 2 on saves and checks, however bad it is
      Given the creature is shaken, frightened or panicked
      Then the modifier -2

    @clause:save.sickened @for:save,concentration
    Scenario: Being sickened costs 2 on saves and checks
      Given the creature is sickened
      Then the modifier -2

    @clause:save.drained @for:save,concentration
    Scenario: Each negative level costs 1 on saves and checks
      Given the target's negative levels are more than 0
      Then the modifier goes down by the target's negative levels

    Scenario Outline: A Will save in a bad state
      Given a Will save
      And the creature is <state>
      When I make a saving throw
      Then the modifier is <change>

      Examples:
        | state                 | change |
        | shaken                | -2     |
        | frightened            | -2     |
        | panicked              | -2     |
        | shaken and frightened | -2     |
        | sickened              | -2     |
        | shaken and sickened   | -4     |
        | stunned               | 0      |
        | nauseated             | 0      |

    Scenario Outline: Negative levels
      Given the target's negative levels are <levels>
      When I make a saving throw
      Then the modifier is -<levels>

      Examples:
        | levels |
        | 1      |
        | 3      |

    Scenario: Do negative levels lower my saves?
      Answer: Yes. Each negative level gives -1 on saves, and on attack rolls and checks too.

      Given the target's negative levels are 2
      And a Fortitude save
      When I make a saving throw
      Then "save.drained" applies

    Scenario: Do the penalties for being shaken and sickened stack?
      Answer: Yes. They are different conditions, and each gives its own -2.

      Given the creature is shaken and sickened
      And a Will save
      When I make a saving throw
      Then the modifier is -4

  @entry:saving-throws,entangled,fatigued,exhausted
  Rule: Lost Dexterity slows a Reflex save
    Source: Conditions > Entangled; Fatigued; Exhausted

    Every 2 points of Dexterity are 1 on the save. Exhaustion takes the place of fatigue.

    @clause:save.entangled @group:save-dexterity
    Scenario: An entangled creature's -4 Dexterity costs 2 on Reflex saves
      Given a Reflex save
      And the creature is entangled
      Then the modifier -2

    @clause:save.fatigued @group:save-dexterity
    Scenario: A fatigued creature's -2 Dexterity costs 1 on Reflex saves
      Given a Reflex save
      And the creature is fatigued
      But the creature is not exhausted
      Then the modifier -1

    @clause:save.exhausted @group:save-dexterity
    Scenario: An exhausted creature's -6 Dexterity costs 3 on Reflex saves
      Given a Reflex save
      And the creature is exhausted
      Then the modifier -3

    Scenario Outline: Slowed down
      Given a <kind> save
      And the creature is <state>
      When I make a saving throw
      Then the modifier is <change>

      Examples:
        | kind      | state                  | change |
        | Reflex    | entangled              | -2     |
        | Reflex    | fatigued               | -1     |
        | Reflex    | exhausted              | -3     |
        | Reflex    | fatigued and exhausted | -3     |
        | Reflex    | entangled and fatigued | -3     |
        | Reflex    | prone                  | 0      |
        | Fortitude | entangled and fatigued | 0      |
        | Will      | exhausted              | 0      |

    Scenario: Do I keep my Dexterity bonus on Reflex saves while flat-footed?
      Answer: Yes. Being flat-footed takes your Dexterity bonus from your AC, and leaves your Reflex save as it is.

      Given a Reflex save
      And the creature is flat-footed
      When I make a saving throw
      Then the modifier is 0

    Scenario: Does a stunned or dazed creature still get its saves?
      Answer: Yes. A save is no action, and being stunned, dazed or nauseated does not change it.

      Given a Reflex save
      And the creature is stunned and dazed
      And the roll is 15
      And a DC of 15
      When I make a saving throw
      Then the roll succeeds

    Scenario: Do I get a Reflex save while prone, grappling or flat-footed?
      Answer: Yes. Being prone, grappling or flat-footed neither denies a Reflex save nor changes it.

      Given a Reflex save
      And the creature is prone, grappling and flat-footed
      And the roll is 15
      And a DC of 15
      When I make a saving throw
      Then the roll succeeds

  @entry:saving-throws,helpless,paralyzed
  Rule: The helpless save with Dexterity 0
    Source: Conditions > Helpless; Paralyzed

    No condition takes away a save. The rule on evasion says in passing that a Reflex save needs room to move. We let
    the helpless roll.

    @clause:save.helpless @reading
    Scenario: A helpless creature's Reflex save uses Dexterity 0, for -5 in place of its own modifier
      Given a Reflex save
      And the creature is helpless
      Then the modifier -5
      And "save-dexterity" is set aside

    @clause:save.own-dexterity
    Scenario: A helpless creature loses its own Dexterity modifier
      Given a Reflex save
      And the creature is helpless
      And the target's Dexterity modifier is given
      Then the modifier goes down by the target's Dexterity modifier

    Scenario Outline: With a Dexterity modifier of +3
      Given a <kind> save
      And the creature is <state>
      And the target's Dexterity modifier is 3
      When I make a saving throw
      Then the modifier is <change>

      Examples:
        | kind   | state               | change |
        | Reflex | paralyzed           | -8     |
        | Reflex | bound and entangled | -8     |
        | Reflex | stunned             | 0      |
        | Will   | paralyzed           | 0      |

    Scenario: Does a helpless creature still get Fortitude and Will saves?
      Answer: Yes. No condition takes those saves away, and being helpless does not change them.

      Given a Will save
      And the creature is helpless
      And the roll is 15
      And a DC of 15
      When I make a saving throw
      Then the roll succeeds

    Scenario: Does a helpless creature still get a Reflex save?
      Answer: Yes, as we read it. No condition takes the save away, but Dexterity counts as 0, for a modifier of -5.

      Given a Reflex save
      And the creature is helpless
      When I make a saving throw
      Then the modifier is -5
      And whether it succeeds is not settled

  @entry:saving-throws,cover
  Rule: Cover helps a Reflex save
    Source: Combat II > Cover

    The effect has to come from the far side of the cover.

    @clause:save.cover @group:save-cover @for:save,damage
    Scenario: Cover gives +2 on Reflex saves
      Given a Reflex save
      And the target has cover
      Then the modifier +2

    @clause:save.improved-cover @group:save-cover @for:save,damage
    Scenario: Improved cover gives +4 on Reflex saves
      Given a Reflex save
      And the target has improved cover
      Then the modifier +4

    @clause:save.total-cover @group:save-cover
    Scenario: Total cover blocks the effect
      Given a Reflex save
      And the target has total cover
      Then the verdict says: total cover blocks line of effect, so only a spread that goes round it calls for a save

    @clause:save.spread @for:save,damage
    Scenario: A spread goes round cover
      Given the effect spreads round the cover
      Then "save-cover" is set aside

    Scenario Outline: Behind something
      Given a <kind> save
      And the target has <cover>
      When I make a saving throw
      Then the modifier is <change>
      And "save.total-cover" <total>

      Examples:
        | kind      | cover          | change | total          |
        | Reflex    | cover          | +2     | does not apply |
        | Reflex    | improved cover | +4     | does not apply |
        | Reflex    | total cover    | 0      | applies        |
        | Will      | cover          | 0      | does not apply |
        | Fortitude | improved cover | 0      | does not apply |
        | Will      | total cover    | 0      | does not apply |

    Scenario: Does cover help a Reflex save?
      Answer: Yes. Cover gives +2 on Reflex saves against what comes from its far side, unless that spreads round it.

      Given a Reflex save
      And the target has cover
      When I make a saving throw
      Then the modifier is +2

    Scenario: Does soft cover help a Reflex save?
      Answer: No. A creature in the way gives no bonus on Reflex saves.

      Given a Reflex save
      And the target has soft cover
      When I make a saving throw
      Then the modifier is 0

    Scenario: Does cover help against a spread that goes round it?
      Answer: No. A spread can turn a corner, and then cover gives no bonus on the Reflex save.

      Given a Reflex save
      And the target has cover
      And the effect spreads round the cover
      When I make a saving throw
      Then the modifier is 0

  @entry:saving-throws
  Rule: Feats that improve a save
    Source: Feats > Great Fortitude; Lightning Reflexes; Iron Will

    @clause:save.feat
    Scenario Outline: <feat> gives +2 on <kind> saves
      Given a <kind> save
      And the creature has <feat>
      Then the modifier +2

      Examples:
        | kind      | feat               |
        | Fortitude | Great Fortitude    |
        | Reflex    | Lightning Reflexes |
        | Will      | Iron Will          |

    Scenario Outline: Each feat helps one save
      Given a <kind> save
      And the creature has <feat>
      When I make a saving throw
      Then the modifier is <change>

      Examples:
        | kind      | feat               | change |
        | Fortitude | Great Fortitude    | +2     |
        | Reflex    | Lightning Reflexes | +2     |
        | Will      | Iron Will          | +2     |
        | Will      | Great Fortitude    | 0      |
        | Fortitude | Lightning Reflexes | 0      |
        | Reflex    | Iron Will          | 0      |

  @entry:saving-throws,rage
  Rule: Rage steels body and mind
    Source: Classes I > Barbarian

    These are the figures up to level 10.

    @clause:save.rage
    Scenario: Rage gives +2 on Will saves, and its Constitution +2 on Fortitude saves
      Given a Fortitude save or a Will save
      And the creature has Rage
      Then the modifier +2

    Scenario Outline: A raging barbarian
      Given a <kind> save
      And the creature has Rage
      When I make a saving throw
      Then the modifier is <change>

      Examples:
        | kind      | change |
        | Fortitude | +2     |
        | Will      | +2     |
        | Reflex    | 0      |
