Feature: Hiding
  Source: Using Ability Scores > Dexterity > Hiding

  Rule: Hiding
    Source: Using Ability Scores > Dexterity > Hiding
    Also called: hide, hidden, Hide action, stealth, Stealth check, sneaking, hide in shadows, move silently, breaking
    stealth
    In brief: An action, out of clear view. Stealth against passive Perception, or a searcher's check. Hidden attackers
    have Advantage. Attacking or noise gives you away.

    Hiding takes an action and a Dexterity (Stealth) check. The GM says whether there is a chance to. You cannot hide
    from anyone who sees you clearly. If you are invisible you can always try, though you must keep quiet and may leave
    traces.

    Keep your total until you are found or stop hiding. It is compared with the passive Perception of anyone not looking
    for you, and contested by the Wisdom (Perception) check of anyone who searches. Poor light and fog hinder them.

    - While you are hidden, your attacks have Advantage. Attacks on you have Disadvantage, and miss if aimed at the
      wrong place.
    - Total cover, darkness and thick fog keep you from clear view. The GM judges anything less.
    - Being hidden does not give you the invisible condition.
    - Attacking shows where you are, hit or miss. So does making a noise.
    - If you step out and approach someone in a fight, it usually sees you. If it is distracted, the GM may let you stay
      hidden long enough to attack with Advantage.

    Scenario: Can I hide in plain sight?
      Answer: No. You cannot hide from a creature that sees you clearly.

      Given bright light and no cover
      When I hide
      Then it is not allowed

    Scenario Outline: Can I hide behind half cover or in dim light?
      Answer: Yes. You can try to hide behind half cover or in dim light, if the GM agrees that the enemy cannot see you
        clearly there.

      Given <situation>
      When I hide
      Then it is allowed
      And "hide.gm" is the GM's call

      Examples:
        | situation         |
        | behind half cover |
        | dim light         |

    Scenario: What do I have to beat to hide?
      Answer: Each enemy's passive Perception, or its Perception check if it searches. There is no fixed DC.

      Given behind total cover
      When I hide
      Then the verdict includes "against each enemy's passive Perception, or its check if it searches"

    Scenario: Do I have Advantage when I attack from hiding?
      Answer: Yes. An attack from hiding has Advantage, and gives away where you are.

      Given a ranged attack 30 feet away and a hidden attacker
      When I attack
      Then the roll has Advantage

    Scenario: Do I stay hidden if my attack misses?
      Answer: No. Attacking gives you away, hit or miss.

      Given the character is hidden
      When I ask when it ends
      Then the verdict includes "attack"
      And "hidden.ends" says "hit or miss"

    Scenario: Can I hide and attack in the same turn?
      Answer: No. Hiding and attacking each take your action. You need a feature that lets you hide as a bonus action,
        or gives a second action.

      Given the turn includes a hide
      And the turn includes an attack
      When I take a turn
      Then it is not allowed

    Scenario: Does a successful Hide make me Invisible?
      Answer: No. Hiding makes you unseen and unheard, but does not give you the invisible condition.

      Given a melee attack and a hidden attacker
      When I attack
      Then the attacker is not invisible
      And the target cannot see the attacker

    Scenario: Can I hide behind three-quarters or total cover?
      Answer: Yes. You can try to hide wherever the enemy cannot see you clearly. Total cover does that, and the GM says
        whether three-quarters cover does.

      Given behind three-quarters cover
      When I hide
      Then it is allowed
      And "hide.gm" is the GM's call

    Scenario: Can I hide in darkness or thick fog?
      Answer: Yes. You can try to hide in darkness or thick fog, from any enemy that has no way to see through it.

      Given darkness
      When I hide
      Then it is allowed

  @entry:hiding
  Rule: Nobody can hide in plain view
    The text does not say how much cover or shadow is enough, so anything short of an open view is left to the GM.

    @clause:hide.plain-view @for:hide
    Scenario: Nobody can hide with nothing to hide behind
      Given the enemy can see the attacker
      And no cover and bright light and the air is clear
      But the character is not invisible
      And not behind something that might be cover
      And a second creature is not in the way
      Then it is not allowed: the character is in plain view, with no cover, darkness or fog

    @clause:hide.watched @for:hide
    Scenario: Nobody can hide from an enemy who sees them clearly
      Given some enemy has a clear view of the hiding place
      But the character is not invisible
      Then it is not allowed: an enemy can see the character clearly

    @clause:hide.gm @for:hide
    Scenario: The GM says whether there is enough to hide behind
      Given the enemy can see the attacker
      But the target does not have total cover
      And "hide.plain-view" does not apply
      Then the GM decides: whether the character is out of clear view

    @clause:hide.how @for:hide
    Scenario: Hiding is a Stealth check
      Then the verdict says: it takes an action, and Dexterity (Stealth) against each enemy's passive Perception, or its check if it searches

    Scenario Outline: Where a character can try to hide
      Given <situation>
      When I hide
      Then it is <allowed>
      And "hide.gm" <call>
      And "hide.how" applies

      Examples:
        | situation                                                                  | allowed     | call             |
        | bright light                                                               | not allowed | does not apply   |
        | behind half cover                                                          | allowed     | is the GM's call |
        | behind something that might be cover                                       | allowed     | is the GM's call |
        | a second creature is in the way                                            | allowed     | is the GM's call |
        | dim light                                                                  | allowed     | is the GM's call |
        | the area is lightly obscured                                               | allowed     | is the GM's call |
        | behind total cover                                                         | allowed     | does not apply   |
        | darkness                                                                   | allowed     | does not apply   |
        | the enemy is blinded                                                       | allowed     | does not apply   |
        | darkness and some enemy has a clear view of the hiding place               | not allowed | does not apply   |
        | an invisible character and some enemy has a clear view of the hiding place | allowed     | does not apply   |
        | an invisible character and the enemy has truesight                         | allowed     | is the GM's call |

  @entry:hiding,unseen-attackers-and-targets
  Rule: Whoever is hidden is unseen
    Source: Combat > Making an Attack > Unseen Attackers and Targets

    @clause:hidden.unseen @for:attack,retreat,cast
    Scenario Outline: A hidden <who> is not seen
      Given the <who> is hidden
      Then the <other> cannot see the <who>

      Examples:
        | who      | other    |
        | attacker | target   |
        | target   | attacker |

    @clause:hidden.ends @for:ends
    Scenario: Hiding ends on being found, seen or heard, or on attacking
      Source: Using Ability Scores > Dexterity > Hiding
      Given the character is hidden
      Then the verdict says: hiding ends when it is found, comes into view, makes a noise or attacks
      And note: An attack gives it away, hit or miss.

    Scenario Outline: One of the two is hidden
      Given a ranged attack 30 feet away and a hidden <who>
      When I attack
      Then the roll <result>

      Examples:
        | who      | result           |
        | attacker | has Advantage    |
        | target   | has Disadvantage |

    Scenario: Giving oneself away
      Given the character is hidden
      When I ask when it ends
      Then the verdict includes "makes a noise"

  @entry:hiding,blindsight
  Rule: Blindsight does not undo hiding
    Source: Adventuring > Vision and Light > Blindsight

    The text does not say whether blindsight notices someone who has hidden. We take a question at its word: whoever is
    said to be hidden has not been noticed.

    @clause:hidden.blindsight @for:attack,retreat @reading
    Scenario Outline: The <who> stays hidden from blindsight
      Given the <who> is hidden
      And the <other> has blindsight
      Then note: If the sense has found it, it is not hidden.

      Examples:
        | who      | other    |
        | attacker | target   |
        | target   | attacker |

    Scenario Outline: Creeping past a bat
      Given <situation>
      And the <who> has blindsight
      When I <deed>
      Then <result>
      And "hidden.blindsight" applies
      And another reading would change the answer

      Examples:
        | situation                            | who      | deed    | result                            |
        | a melee attack and a hidden attacker | target   | attack  | the roll has Advantage            |
        | a melee attack and a hidden target   | attacker | attack  | the roll has Disadvantage         |
        | a hidden character                   | enemy    | retreat | it provokes no opportunity attack |

    Scenario Outline: The point needs both the hiding and the sense
      Given a melee attack
      And the attacker <both>
      And the target <both>
      When I attack
      Then "hidden.blindsight" does not apply

      Examples:
        | both           |
        | is hidden      |
        | has blindsight |

  Rule: Passive Perception
    Source: Using Ability Scores > Ability Checks > Passive Checks
    Also called: passive check, passive score, passive Wisdom, PP, noticing, spotting, passive Insight, passive
    Investigation
    In brief: 10 + the Perception modifier. +5 with Advantage, -5 with Disadvantage, as in dim light. Compare it with a
    hider's Stealth total.

    Passive Perception is 10 plus everything that the creature would add to a Wisdom (Perception) check. Add 5 if it
    would have Advantage, and take off 5 for Disadvantage. A 1st-level character with Wisdom 15 who is proficient has
    14. Traveling at a fast pace takes off 5.

    No die is rolled. The GM compares the score with a hider's Stealth total, to see who notices without searching and
    who is surprised.

    Any ability check can be made passive in the same way, for a task done over and over or for a result that the GM
    wants kept secret.

    The text does not make the score a floor for a rolled check. Nor does it say outright who wins a tie with Stealth.

    Scenario Outline: No score helps where the check would fail outright
      Given the character is blinded
      And something else gives <edge>
      When I try to spot
      Then "passive.advantage" does not apply
      And "passive.disadvantage" does not apply

      Examples:
        | edge         |
        | Advantage    |
        | Disadvantage |

    Scenario: Does dim light lower passive Perception?
      Answer: Yes. Dim light takes 5 from passive Perception, for anything that must be seen.

      Given dim light
      When I try to spot
      Then "passive.disadvantage" says "5 lower"
      And "passive.advantage" does not apply

    Scenario Outline: What does Advantage do to passive Perception?
      Answer: +5 to the score. With Disadvantage as well, the two cancel and the score does not change.

      Given something else gives Advantage
      And <light>
      When I try to spot
      Then "passive.advantage" <result>
      And "passive.disadvantage" does not apply

      Examples:
        | light        | result          |
        | bright light | says "5 higher" |
        | dim light    | does not apply  |

  @entry:passive-perception
  Rule: Advantage and Disadvantage move a passive score by 5
    Source: Using Ability Scores > Ability Checks > Passive Checks

    @clause:passive.advantage @for:spot
    Scenario: Advantage adds 5 to passive Perception
      Given the roll has Advantage
      And it does not fail automatically
      And "passive.base" does not apply
      Then note: With no roll, the passive score is 5 higher.

    @clause:passive.disadvantage @for:spot
    Scenario: Disadvantage takes 5 from passive Perception
      Given the roll has Disadvantage
      And it does not fail automatically
      And "passive.base" does not apply
      Then note: With no roll, the passive score is 5 lower.

  @entry:passive-perception @for:spot
  Rule: Working out a passive score
    Source: Using Ability Scores > Ability Checks > Passive Checks

    A stated score is taken to be the usual one, before Advantage or Disadvantage.

    @clause:passive.from-bonus @group:passive.base
    Scenario: Passive Perception is 10 plus the Perception bonus
      Given the Perception bonus is given
      And the usual passive score is not given
      And it does not fail automatically
      Then the passive Perception is 10 plus the Perception bonus

    @clause:passive.stated @group:passive.base
    Scenario: Passive Perception starts from the usual score
      Given the usual passive score is given
      And it does not fail automatically
      Then the passive Perception is the usual passive score

    @clause:passive.higher
    Scenario: The passive score is 5 higher with Advantage
      Given "passive.base" applies
      And the roll has Advantage
      Then the passive Perception +5

    @clause:passive.lower
    Scenario: The passive score is 5 lower with Disadvantage
      Given "passive.base" applies
      And the roll has Disadvantage
      Then the passive Perception -5

    Scenario Outline: A sentry's score
      Given <known>
      And <situation>
      When I try to spot
      Then the passive Perception is <score>
      And "passive.advantage" does not apply
      And "passive.disadvantage" does not apply

      Examples:
        | known                         | situation                                    | score       |
        | the Perception bonus is 4     | bright light                                 | 14          |
        | the Perception bonus is 4     | something else gives Advantage               | 19          |
        | the Perception bonus is 4     | dim light                                    | 9           |
        | the Perception bonus is 4     | dim light and something else gives Advantage | 14          |
        | the Perception bonus is 4     | the character is unconscious                 | not settled |
        | the usual passive score is 13 | the Perception bonus is 1                    | 13          |
        | the usual passive score is 13 | something else gives Advantage               | 18          |
        | the usual passive score is 13 | dim light                                    | 8           |
        | the usual passive score is 13 | the character is unconscious                 | not settled |

    Scenario Outline: With no score there is no sum
      Given something else gives <edge>
      When I try to spot
      Then "passive.base" does not apply
      And "passive.higher" does not apply
      And "passive.lower" does not apply

      Examples:
        | edge         |
        | Advantage    |
        | Disadvantage |

  @entry:hiding @for:spot
  Rule: Finding a hidden creature
    Source: Using Ability Scores > Dexterity > Hiding

    @clause:spot.stealth
    Scenario: A search is a contest with the Stealth total
      Given the Stealth total is given
      Then the verdict says: a search is a contest, so its Perception check must beat that Stealth total

    Scenario Outline: Looking behind the crates
      Given <situation>
      When I try to spot
      Then "spot.stealth" <applies>

      Examples:
        | situation               | applies        |
        | the Stealth total is 17 | applies        |
        | bright light            | does not apply |
