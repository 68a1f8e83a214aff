Feature: What feats and fighting styles change
  Source: Feats

  @entry:great-weapon-fighting
  Rule: Low dice with a great weapon

    @clause:feat.great-weapon @replaces @for:damage,damage-roll
    Scenario: Great Weapon Fighting raises low damage dice
      Given the attacker has Great Weapon Fighting
      And the weapon is not listed as ranged
      And the weapon has the property two-handed or "weapon.versatile" applies or no weapon is named
      Then the verdict says: each damage die that shows 1 or 2 counts as a 3, which no average here counts
      And note: Only for a Two-Handed or Versatile Melee weapon, held in both hands.

    Scenario Outline: A two-handed blow
      Given <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                                                                                | outcome                            |
        | the attacker has Great Weapon Fighting and the weapon is a greatsword                                    | "feat.great-weapon" applies        |
        | the attacker has Great Weapon Fighting and a melee attack                                                | "feat.great-weapon" applies        |
        | the attacker has Great Weapon Fighting and the weapon is a longsword and the weapon is held in two hands | "feat.great-weapon" applies        |
        | the attacker has Great Weapon Fighting and the weapon is a longsword                                     | "feat.great-weapon" does not apply |
        | the attacker has Great Weapon Fighting and the weapon is a longbow                                       | "feat.great-weapon" does not apply |
        | the weapon is a greatsword                                                                               | "feat.great-weapon" does not apply |

  @entry:grappler
  Rule: A Grappler's own move

    @clause:feat.grappler @replaces @for:grapple
    Scenario: A Grappler can punch and grab at once
      Given the attacker has Grappler
      Then the verdict says: once per turn, an Unarmed Strike that hits in its own Attack action can both deal damage and try this grapple

    Scenario Outline: Grappling with the feat
      Given <situation>
      When I grapple
      Then <outcome>

      Examples:
        | situation                           | outcome                        |
        | the attacker has Grappler           | "feat.grappler" applies        |
        | the attacker does not have Grappler | "feat.grappler" does not apply |

  @entry:alert-feat
  Rule: Alert and Initiative

    @clause:feat.alert @for:initiative
    Scenario: Alert adds the Proficiency Bonus to Initiative
      Given the attacker has Alert
      And the proficiency bonus is given
      Then the modifier goes up by the proficiency bonus

    @clause:feat.alert-how @for:initiative
    Scenario: Alert adds a Proficiency Bonus that was not given
      Given the attacker has Alert
      And the proficiency bonus is not given
      Then the verdict says: add its Proficiency Bonus for Alert

    Scenario Outline: An alert character
      Given <situation>
      When I roll initiative
      Then <outcome>

      Examples:
        | situation                                             | outcome                         |
        | the attacker has Alert and the proficiency bonus is 3 | the modifier is 3               |
        | the attacker has Alert and the proficiency bonus is 3 | "feat.alert-how" does not apply |
        | the attacker has Alert                                | "feat.alert-how" applies        |
        | the attacker has Alert                                | the modifier is 0               |
        | the proficiency bonus is 3                            | the modifier is 0               |
        | bright light                                          | "feat.alert-how" does not apply |

    @clause:feat.alert-swap @for:initiative
    Scenario: Alert can swap Initiative
      Given the attacker has Alert
      And the attacker is not incapacitated
      Then the verdict says: right after rolling, it may swap Initiative with a willing ally who is not Incapacitated

    Scenario Outline: Swapping places
      Given <situation>
      When I roll initiative
      Then <outcome>

      Examples:
        | situation                                                | outcome                          |
        | the attacker has Alert                                   | "feat.alert-swap" applies        |
        | the attacker has Alert and the attacker is incapacitated | "feat.alert-swap" does not apply |
        | bright light                                             | "feat.alert-swap" does not apply |

  @entry:savage-attacker
  Rule: Rolling a weapon's damage twice

    @clause:feat.savage-attacker @group:item-weapons @for:damage,damage-roll
    Scenario: Savage Attacker rolls the weapon's dice twice
      Given the attacker has Savage Attacker
      Then the verdict says: once per turn, roll the weapon's damage dice twice and use either roll, which no average here counts

    Scenario Outline: A savage blow
      Given the weapon is a mace
      And <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                  | outcome                               |
        | the attacker has Savage Attacker           | "feat.savage-attacker" applies        |
        | the attacker does not have Savage Attacker | "feat.savage-attacker" does not apply |

  @entry:boon-of-combat-prowess,boon-of-fate
  Rule: Boons that change a roll

    @clause:feat.prowess @for:attack
    Scenario: The Boon of Combat Prowess turns a miss into a hit
      Given the attacker has Boon of Combat Prowess
      Then the verdict says: it can turn one miss into a hit, and can do so again once its next turn starts

    @clause:feat.fate @for:attack,save,skill,death-save,concentration,escape,hide,spot
    Scenario: The Boon of Fate adds or takes off 2d4
      Given the attacker has Boon of Fate or the target has Boon of Fate
      Then the verdict says: once the result is known, the Boon of Fate can add or take off 2d4, for a roller within 60 feet
      And note: It comes back on rolling Initiative or finishing a rest.

    Scenario Outline: An epic attack
      Given a melee attack
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                         | outcome                       |
        | the attacker has Boon of Combat Prowess           | "feat.prowess" applies        |
        | the attacker does not have Boon of Combat Prowess | "feat.prowess" does not apply |
        | the attacker has Boon of Fate                     | "feat.fate" applies           |
        | the target has Boon of Fate                       | "feat.fate" applies           |
        | bright light                                      | "feat.fate" does not apply    |

  @entry:boon-of-dimensional-travel
  Rule: Blinking after an action

    @clause:feat.blink @for:move,turn
    Scenario: The Boon of Dimensional Travel teleports after an action
      Given the attacker has Boon of Dimensional Travel
      Then the verdict says: right after an Attack or Magic action, it can teleport to an empty space that it sees within 30 feet

    Scenario Outline: An attack and a blink
      Given the turn includes an attack
      And <situation>
      When I take a turn
      Then <outcome>

      Examples:
        | situation                                             | outcome                     |
        | the attacker has Boon of Dimensional Travel           | "feat.blink" applies        |
        | the attacker does not have Boon of Dimensional Travel | "feat.blink" does not apply |

  @entry:boon-of-irresistible-offense
  Rule: Blows that nothing resists

    @clause:feat.irresistible
    Scenario: The Boon of Irresistible Offense ignores Resistance
      Given the attacker has Boon of Irresistible Offense
      And bludgeoning damage or piercing damage or slashing damage
      Then "damage.resistance" is set aside

    Scenario Outline: A blow on a resistant foe
      Given the damage rolled is 10
      And the target is resistant
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                            | outcome          |
        | the attacker has Boon of Irresistible Offense and bludgeoning damage | the damage is 10 |
        | the attacker has Boon of Irresistible Offense and piercing damage    | the damage is 10 |
        | the attacker has Boon of Irresistible Offense and slashing damage    | the damage is 10 |
        | the attacker has Boon of Irresistible Offense and fire damage        | the damage is 5  |
        | slashing damage                                                      | the damage is 5  |

    @clause:feat.overwhelming @for:damage,damage-roll
    Scenario: The Boon of Irresistible Offense does more on a natural 20
      Given the attacker has Boon of Irresistible Offense
      Then the verdict says: a 20 on the d20 adds damage equal to the whole ability score that the boon raised

    Scenario Outline: An overwhelming blow
      Given the weapon is a mace
      And <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                               | outcome                            |
        | the attacker has Boon of Irresistible Offense           | "feat.overwhelming" applies        |
        | the attacker does not have Boon of Irresistible Offense | "feat.overwhelming" does not apply |

  @entry:boon-of-spell-recall
  Rule: Keeping a spell slot

    @clause:feat.recall @for:cast
    Scenario: The Boon of Spell Recall may keep the slot
      Given the attacker has Boon of Spell Recall
      Then the verdict says: with a slot of level 1 to 4, roll 1d4, and keep the slot if the die shows its level

    Scenario Outline: Casting with the boon
      Given <situation>
      When I cast a spell
      Then <outcome>

      Examples:
        | situation                                       | outcome                      |
        | the attacker has Boon of Spell Recall           | "feat.recall" applies        |
        | the attacker does not have Boon of Spell Recall | "feat.recall" does not apply |

  @entry:boon-of-the-night-spirit
  Rule: At home in the dark

    @clause:feat.night-spirit
    Scenario: The Boon of the Night Spirit resists damage in Dim Light or Darkness
      Given the target has Boon of the Night Spirit
      And dim light or darkness or magical darkness or the target is in darkness
      And not psychic damage
      And not radiant damage
      Then the target is resistant

    Scenario Outline: Damage in the dark
      Given the damage rolled is 10
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                               | outcome          |
        | the target has Boon of the Night Spirit and dim light                   | the damage is 5  |
        | the target has Boon of the Night Spirit and darkness                    | the damage is 5  |
        | the target has Boon of the Night Spirit and magical darkness            | the damage is 5  |
        | the target has Boon of the Night Spirit and the target is in darkness   | the damage is 5  |
        | the target has Boon of the Night Spirit and bright light                | the damage is 10 |
        | the target has Boon of the Night Spirit and darkness and psychic damage | the damage is 10 |
        | the target has Boon of the Night Spirit and darkness and radiant damage | the damage is 10 |
        | darkness                                                                | the damage is 10 |

    @clause:feat.merge @for:attack,hide
    Scenario: The Boon of the Night Spirit can make it Invisible
      Given the attacker has Boon of the Night Spirit or the target has Boon of the Night Spirit
      Then the verdict says: in Dim Light or Darkness a Bonus Action makes the boon's owner Invisible, until just after it next acts or reacts. That is counted only if you say that it is Invisible

    Scenario Outline: Merging with shadows
      Given a melee attack
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                 | outcome                     |
        | the attacker has Boon of the Night Spirit | "feat.merge" applies        |
        | the target has Boon of the Night Spirit   | "feat.merge" applies        |
        | dim light                                 | "feat.merge" does not apply |

  @entry:boon-of-truesight
  Rule: A boon that sees truly

    @clause:feat.truesight
    Scenario Outline: The Boon of Truesight gives the <who> Truesight to 60 feet
      Given the <who> has Boon of Truesight
      And the distance is not given or the target is within 60 feet
      Then the <who> has truesight

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: Seeing truly in the dark
      Given darkness
      And a ranged attack
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                         | outcome                         |
        | the attacker has Boon of Truesight and the target is 60 feet away | the roll has Advantage          |
        | the attacker has Boon of Truesight and the target is 61 feet away | the roll is normal              |
        | the target has Boon of Truesight and the target is 60 feet away   | the roll has Disadvantage       |
        | the target has Boon of Truesight and the target is 61 feet away   | the roll is normal              |
        | the target is 30 feet away                                        | "feat.truesight" does not apply |

    Scenario: Hiding in the dark
      Given darkness
      And behind total cover
      And the target has Boon of Truesight
      When I hide
      Then "feat.truesight" applies

    Scenario: Looking about in the dark
      Given darkness
      And the attacker has Boon of Truesight
      When I try to spot
      Then it does not fail automatically
