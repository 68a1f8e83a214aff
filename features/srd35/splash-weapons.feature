Feature: Splash weapons
  Source: Combat II > Throw Splash Weapon

  @things:flask
  Scenario Outline: Things to throw
    Source: Equipment > Special Substances and Items

    Then a ranged attack
    And the weapon is thrown
    And the range increment is <range increment>
    And a <attack> attack

    Examples:
      | flask            | attack | range increment | damage | splash damage | also called                     |
      | acid flask       | touch  | 10              | 1d6    | 1             | flask of acid, vial of acid     |
      | alchemist's fire | touch  | 10              | 1d6    | 1             | alchemists fire, alchemist fire |
      | holy water       | touch  | 10              | 2d4    | 1             |                                 |
      | flask of oil     | touch  | 10              | 1d6    | 1             | oil flask, burning oil          |
      | tanglefoot bag   | touch  | 10              |        |               | tanglefoot                      |
      | thunderstone     |        | 20              |        |               | thunder stone                   |

  @things:flask
  Scenario: Acid flask
    Source: Equipment > Special Substances and Items

    A splash weapon. A direct hit deals 1d6 acid damage, and everyone else within 5 feet takes 1.

  @things:flask
  Scenario: Alchemist's fire
    Source: Equipment > Special Substances and Items

    A splash weapon. A direct hit deals 1d6 fire damage, and 1d6 more in the next round. Everyone else within 5 feet
    takes 1. To put it out first takes a full-round action and a DC 15 Reflex save, at +2 for rolling on the ground. A
    leap into a lake, or magic, puts it out with no roll.

    - Does it keep burning? Yes. A direct hit deals another 1d6 in the next round, unless the target puts it out first.

  @things:flask
  Scenario: Holy water
    Source: Equipment > Special Substances and Items

    A splash weapon that harms only undead and evil outsiders. A direct hit deals 2d4, and each such creature within 5
    feet takes 1. To use it on something incorporeal, you must be adjacent and pour it out, which is a ranged touch
    attack that does not provoke.

  @things:flask
  Scenario: Flask of oil
    Source: Equipment > Special Substances and Items

    Fitting a fuse takes a full-round action. It is then thrown as alchemist's fire is, but has only a 50% chance to
    light. A pint poured on smooth ground covers one square, and if lit deals 1d3 fire damage there for 2 rounds.

  @things:flask
  Scenario: Tanglefoot bag
    Source: Equipment > Special Substances and Items

    A ranged touch attack entangles a Large or smaller creature for 2d4 rounds. If it fails a Reflex save at DC 15,
    it sticks to the floor, or falls if it flies on wings. Even if it saves, it moves at half speed.

    A DC 17 Strength check, or 15 slashing damage to the goo, frees it to move at half speed. Scraping at the goo needs
    no attack roll, and universal solvent removes it at once. Casting in the goo needs a DC 15 Concentration check. The
    bag does not work under water.

  @things:flask
  Scenario: Thunderstone
    Source: Equipment > Special Substances and Items

    It goes off on a hard surface, as a sonic attack. You can throw it at a square, which has AC 5. Everyone in a
    10-foot spread who fails a Fortitude save at DC 15 is deafened for 1 hour.

  Rule: Splash Weapons
    Also called: splash weapon, splash damage, throwing a flask, grenade, scatter, grid intersection
    In brief: Ranged touch attack, or AC 5 for a grid intersection. A miss scatters by 1d8. Splash reaches 5 feet.

    A splash weapon is thrown with a ranged touch attack, and needs no proficiency. A hit deals its direct damage to the
    target, with no Strength modifier, and its splash damage to everyone within 5 feet. The text does not say whether
    the target takes the splash as well. We take it that it does not.

    You may aim at an empty grid intersection, which has AC 5. The squares around it take the splash, and nobody takes
    a direct hit.

    On a miss, roll 1d8 for the direction: 1 is back toward you, and the rest go clockwise. It lands one square off for
    each range increment of the throw, and splashes everyone next to that spot.

    @clause:splash.provokes @for:splash
    Scenario: A throw is a ranged attack, which provokes
      Source: Combat I > Table: Actions in Combat

      Then an attack of opportunity is provoked

    @clause:splash.at-foe @for:splash
    Scenario: A splash weapon makes a ranged touch attack
      Given the throw is not aimed at a grid intersection
      And the throw does not go wide
      Then the verdict says: Make a ranged touch attack. A hit also splashes everyone within 5 feet
      And note: It needs no proficiency, and adds no Strength to damage. The text gives no saving throw for the splash.

    @clause:splash.at-corner @for:splash
    Scenario: A grid intersection has AC 5
      Given the throw is aimed at a grid intersection
      Then the verdict says: A grid intersection has AC 5. The squares around it are splashed, with no direct hit

    @clause:splash.miss @for:splash
    Scenario: A miss scatters
      Given the throw goes wide
      Then the verdict says: Roll 1d8 for direction. It lands a square off per range increment, and splashes there

    @clause:splash.other @for:splash
    Scenario Outline: A <thing> does not splash
      Source: Equipment > Special Substances and Items

      Given the thing thrown is <thing>
      Then "splash.at-foe", "splash.at-corner", "splash.miss" and "splash.scatter" are set aside
      And the verdict says: It is no splash weapon. <how>

      Examples:
        | thing          | how                                        |
        | tanglefoot bag | A ranged touch attack entangles one target |
        | thunderstone   | Throw it at a square, which counts as AC 5 |

    @clause:splash.scatter @for:splash
    Scenario: It lands a square off for each range increment
      Given the distance is given
      And the range increment is given
      Then the squares of scatter are the distance divided by the range increment rounded up

    Scenario Outline: How far a miss goes
      Given the thing thrown is alchemist's fire and the target is <feet> feet away
      When I throw a splash weapon
      Then the squares of scatter are <squares>

      Examples:
        | feet | squares |
        | 10   | 1       |
        | 25   | 3       |

    Scenario Outline: Thrown, but with no splash
      Given the thing thrown is <thing> and the target is 20 feet away and <throw>
      When I throw a splash weapon
      Then the verdict includes "<words>"
      And "<rule>" is set aside by "splash.other.<row>"
      And the squares of scatter are not settled

      Examples:
        | thing          | throw                                     | words     | rule             | row            |
        | tanglefoot bag | the throw does not go wide                | entangles | splash.at-foe    | tanglefoot-bag |
        | tanglefoot bag | the throw goes wide                       | entangles | splash.miss      | tanglefoot-bag |
        | tanglefoot bag | the throw is aimed at a grid intersection | entangles | splash.at-corner | tanglefoot-bag |
        | thunderstone   | the throw does not go wide                | a square  | splash.at-foe    | thunderstone   |
        | thunderstone   | the throw goes wide                       | a square  | splash.miss      | thunderstone   |
        | thunderstone   | the throw is aimed at a grid intersection | a square  | splash.at-corner | thunderstone   |

    Scenario Outline: Half of what the sum needs
      Given <known>
      When I throw a splash weapon
      Then "splash.scatter" does not apply

      Examples:
        | known                          |
        | the thing thrown is holy water |
        | the target is 20 feet away     |

    Scenario: Does throwing a splash weapon provoke an attack of opportunity?
      Answer: Yes. It is a ranged attack, so it provokes from anyone who threatens you.

      When I throw a splash weapon
      Then an attack of opportunity is provoked

    Scenario: Is a splash weapon a touch attack?
      Answer: Yes. A splash weapon is thrown with a ranged touch attack, so armor does not count.

      When I throw a splash weapon
      Then the verdict includes "ranged touch attack"
      And "splash.at-corner" does not apply
      And "splash.miss" does not apply

    Scenario: Do I need proficiency to throw a splash weapon?
      Answer: No. Splash weapons need no proficiency, so there is no -4.

      When I throw a splash weapon
      Then "splash.at-foe" says "needs no proficiency"

    Scenario: Do I add Strength to a splash weapon's damage?
      Answer: No. Unlike other thrown weapons, a splash weapon adds no Strength modifier.

      When I throw a splash weapon
      Then "splash.at-foe" says "no Strength to damage"

    Scenario: Is there a save against splash damage?
      Answer: No. The rule gives no saving throw against the splash.

      When I throw a splash weapon
      Then "splash.at-foe" says "no saving throw"

    Scenario: Does splash damage hit my friends too?
      Answer: Yes. The splash reaches every creature within 5 feet, friend or foe.

      When I throw a splash weapon
      Then the verdict includes "splashes everyone within 5 feet"

    Scenario: Can I throw a splash weapon at the ground?
      Answer: Yes. An empty grid intersection has AC 5. The squares around it are splashed, and nobody takes a direct
      hit.

      Given the throw is aimed at a grid intersection
      When I throw a splash weapon
      Then the verdict includes "AC 5"
      And "splash.at-foe" does not apply

    Scenario: Does a splash weapon still splash if I miss?
      Answer: Yes. It scatters in a direction set by 1d8, and splashes everyone next to where it lands.

      Given the throw goes wide
      When I throw a splash weapon
      Then the verdict includes "splashes there"
      And "splash.at-foe" does not apply

  @for:resist-gear
  Rule: Nets, Goo and Flames
    Source: Equipment > Weapon Descriptions; Special Substances and Items
    Also called: escaping a net, bursting a net, breaking free of a tanglefoot bag, putting out alchemist's fire

    - A net is escaped with a DC 20 Escape Artist check, or burst with a DC 25 Strength check.
    - A tanglefoot bag allows a DC 15 Reflex save. Whoever is glued down breaks free with a DC 17 Strength check.
    - Alchemist's fire is put out with a DC 15 Reflex save.
    - A thunderstone allows a DC 15 Fortitude save.

    @clause:gear-dc.check
    Scenario Outline: <title> is DC <dc>
      Given the character is <plight>
      And it is resisted with <way>
      Then the DC is <dc>

      Examples:
        | title                                    | plight                       | way           | dc |
        | Slipping out of a net                    | caught in a net              | Escape Artist | 20 |
        | Bursting a net                           | caught in a net              | Strength      | 25 |
        | The Reflex save against a tanglefoot bag | hit by a tanglefoot bag      | a save        | 15 |
        | Tearing free of a tanglefoot bag         | hit by a tanglefoot bag      | Strength      | 17 |
        | The Reflex save to put out the flames    | alight with alchemist's fire | a save        | 15 |
        | The Fortitude save against the bang      | near a thunderstone          | a save        | 15 |

    @clause:gear-dc.net
    Scenario: A net allows no save
      Given the character is caught in a net
      And it is resisted with a save
      Then the verdict says: getting out is DC 20 with Escape Artist, or DC 25 with Strength

    Scenario Outline: Each way out
      Given the character is <plight>
      And it is resisted with <way>
      When I resist the gear
      Then the DC is <dc>
      And "gear-dc.net" does not apply

      Examples:
        | plight                       | way           | dc          |
        | caught in a net              | Escape Artist | 20          |
        | caught in a net              | Strength      | 25          |
        | hit by a tanglefoot bag      | a save        | 15          |
        | hit by a tanglefoot bag      | Strength      | 17          |
        | hit by a tanglefoot bag      | Escape Artist | not settled |
        | alight with alchemist's fire | a save        | 15          |
        | alight with alchemist's fire | Strength      | not settled |
        | near a thunderstone          | a save        | 15          |
        | near a thunderstone          | Strength      | not settled |

    Scenario: Netted, with no way chosen
      Given the character is caught in a net
      When I resist the gear
      Then the verdict includes "DC 25 with Strength"
      And the DC is not settled
