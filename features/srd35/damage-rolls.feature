@for:damage-roll
Feature: Damage rolls
  Source: Combat I > Combat Statistics > Damage

  Rule: Damage Rolls
    Also called: weapon damage, Strength to damage, two-handed damage, off-hand damage, minimum damage
    In brief: Weapon dice + Strength: x1.5 in two hands, x0.5 in the off hand, rounded down. A hit deals at least 1.

    Roll the weapon's dice for its size. With a melee weapon, a thrown weapon or a sling, add your Strength modifier.

    - In two hands, add one and a half times your Strength bonus. A light weapon or a rapier never gets the extra half.
    - In the off hand, add half your Strength bonus. A monk's unarmed strikes always add all of it.
    - Round fractions down. The text scales only a bonus, so a Strength penalty counts once, however you hold the
      weapon.
    - A bow takes a Strength penalty. Only a composite bow adds a bonus, up to its strength rating. A crossbow takes
      neither.
    - Whatever the penalties, a hit deals at least 1 point.
    - What changes weapon damage also changes that of unarmed strikes and natural weapons.

    Scenario: Does a hit always deal at least 1 damage?
      Answer: Yes. Penalties cannot take a hit below 1 point of damage, though damage reduction can still stop it.

      Given the weapon is a dagger and the Strength modifier is -4
      When I roll damage
      Then the damage to roll is 1

    Scenario: Do I add one and a half times my Strength with a weapon in two hands?
      Answer: Yes. A two-handed weapon, or a one-handed one in both hands, adds 1.5 times your Strength bonus. A light
      weapon or a rapier does not.

      Given the weapon is held in two hands and the Strength modifier is 4
      When I roll damage
      Then the Strength damage is 6

    Scenario: Does a light weapon gain from being held in two hands?
      Answer: No. A light weapon adds only your plain Strength bonus, even in two hands.

      Given the weapon is a short sword and the weapon is held in two hands and the Strength modifier is 4
      When I roll damage
      Then the Strength damage is 4

    Scenario: Do I add my full Strength bonus with the off hand?
      Answer: No. The off hand adds half your Strength bonus, rounded down.

      Given the attack is made with the off hand and the Strength modifier is 3
      When I roll damage
      Then the Strength damage is 1

    Scenario: Do I add Strength to the damage of a thrown weapon?
      Answer: Yes. A thrown weapon adds your Strength modifier to damage, unless it is a splash weapon.

      Given the weapon is thrown and the Strength modifier is 3
      When I roll damage
      Then the Strength damage is 3

    Scenario: Do I add my Strength bonus to the damage of an ordinary bow?
      Answer: No. Only a composite bow adds a Strength bonus, up to its rating. Any bow takes a Strength penalty.

      Given the weapon is a longbow and the Strength modifier is 3
      When I roll damage
      Then the Strength damage is 0

    Scenario: Does Strength change the damage of a crossbow?
      Answer: No. A crossbow takes neither a Strength bonus nor a Strength penalty.

      Given the weapon is a light crossbow and the Strength modifier is -2
      When I roll damage
      Then the Strength damage is 0

    Scenario: Do I add Dexterity to damage?
      Answer: No. Dexterity adds to ranged attack rolls, and never to damage, even with Weapon Finesse.

      Given the weapon is a longbow and the Dexterity modifier is 4
      When I roll damage
      Then the damage modifier is 0

    Scenario: Is a Strength penalty scaled for two hands or the off hand?
      Answer: No. The text scales only a Strength bonus. A penalty counts once, however you hold the weapon.

      Given the weapon is held in two hands and the Strength modifier is -2
      When I roll damage
      Then the Strength damage is -2

    Scenario: Do I round half my Strength bonus up?
      Answer: No. Fractions round down, so a +3 bonus gives +4 in two hands and +1 in the off hand.

      Given the weapon is held in two hands and the Strength modifier is 3
      When I roll damage
      Then the Strength damage is 4

    Scenario: Does a masterwork weapon add to damage?
      Answer: No. A masterwork weapon gives +1 on attack rolls only.

      Given the weapon is a longsword and the weapon is masterwork
      When I roll damage
      Then the damage modifier is 0

  @entry:damage-rolls
  Rule: The weapon's dice
    Source: Equipment > Weapons > Weapon Qualities

    We take a weapon to be made for its wielder's size.

    @clause:dice.size @group:weapon-dice
    Scenario Outline: A <size> weapon rolls the dice for that size
      Given the attacker is <size>
      Then the weapon's roll is <dice>

      Examples:
        | size   | dice                      |
        | Tiny   | the weapon's Tiny damage  |
        | Small  | the weapon's Small damage |
        | Medium | the weapon's damage       |
        | Large  | the weapon's Large damage |

    @clause:dice.monk
    Scenario: A monk's unarmed strike has dice of its own
      Source: Classes I > Monk
      Given the character's class is monk and the weapon is an unarmed strike
      Then "weapon-dice" is set aside

    @clause:dice.monk-level
    Scenario Outline: The unarmed dice of a <monk>
      Source: Classes I > Monk
      Given "dice.monk" applies and the attacker is <size>
      And the class level is <levels>
      Then the weapon's roll is <dice>

      Examples:
        | monk                      | size   | levels                     | dice |
        | Small monk from level 1   | Small  | at most 3                  | 1d4  |
        | Small monk from level 4   | Small  | at least 4 but at most 7   | 1d6  |
        | Small monk from level 8   | Small  | at least 8 but at most 11  | 1d8  |
        | Small monk from level 12  | Small  | at least 12 but at most 15 | 1d10 |
        | Small monk from level 16  | Small  | at least 16 but at most 19 | 2d6  |
        | Small monk from level 20  | Small  | 20                         | 2d8  |
        | Medium monk from level 1  | Medium | at most 3                  | 1d6  |
        | Medium monk from level 4  | Medium | at least 4 but at most 7   | 1d8  |
        | Medium monk from level 8  | Medium | at least 8 but at most 11  | 1d10 |
        | Medium monk from level 12 | Medium | at least 12 but at most 15 | 2d6  |
        | Medium monk from level 16 | Medium | at least 16 but at most 19 | 2d8  |
        | Medium monk from level 20 | Medium | 20                         | 2d10 |
        | Large monk from level 1   | Large  | at most 3                  | 1d8  |
        | Large monk from level 4   | Large  | at least 4 but at most 7   | 2d6  |
        | Large monk from level 8   | Large  | at least 8 but at most 11  | 2d8  |
        | Large monk from level 12  | Large  | at least 12 but at most 15 | 3d6  |
        | Large monk from level 16  | Large  | at least 16 but at most 19 | 3d8  |
        | Large monk from level 20  | Large  | 20                         | 4d8  |

    @clause:dice.net
    Scenario: A net deals no damage
      Source: Equipment > Weapons > Weapon Descriptions
      Given the weapon is a net
      Then it is not allowed: a net deals no damage, and only entangles

    @clause:dice.other-head
    Scenario: The other head of an urgrosh or a hooked hammer has smaller dice
      Source: Equipment > Weapons > Weapon Descriptions
      Given the weapon is a dwarven urgrosh or gnome hooked hammer
      And the attack is made with the off hand or the weapon is set against a charge
      Then "weapon-dice" is set aside
      And the verdict says: its two heads have different dice, which its entry gives

    Scenario Outline: A greatsword of each size
      Given the weapon is a greatsword and the attacker is <size>
      When I roll damage
      Then the damage to roll is <dice>

      Examples:
        | size   | dice |
        | Tiny   | 1d8  |
        | Small  | 1d10 |
        | Medium | 2d6  |
        | Large  | 3d6  |

    Scenario: The text gives no dice for a Huge weapon
      Given the weapon is a greatsword and the attacker is Huge
      When I roll damage
      Then "weapon-dice" does not apply

    Scenario Outline: A monk's club is only a club
      Given the character's class is monk and the class level is 12 and the weapon is a club and the attacker is <size>
      And the attack is made with the off hand
      When I roll damage
      Then the damage to roll is <dice>

      Examples:
        | size  | dice |
        | Small | 1d4  |
        | Large | 1d8  |

    Scenario Outline: A monk's fists, through the levels
      Given the character's class is monk and the weapon is an unarmed strike
      And the attacker is <size> and the class level is <level>
      When I roll damage
      Then the damage to roll is <dice>

      Examples:
        | size   | level | dice |
        | Small  | 1     | 1d4  |
        | Small  | 3     | 1d4  |
        | Small  | 4     | 1d6  |
        | Small  | 7     | 1d6  |
        | Small  | 8     | 1d8  |
        | Small  | 11    | 1d8  |
        | Small  | 12    | 1d10 |
        | Small  | 15    | 1d10 |
        | Small  | 16    | 2d6  |
        | Small  | 19    | 2d6  |
        | Small  | 20    | 2d8  |
        | Medium | 1     | 1d6  |
        | Medium | 3     | 1d6  |
        | Medium | 4     | 1d8  |
        | Medium | 7     | 1d8  |
        | Medium | 8     | 1d10 |
        | Medium | 11    | 1d10 |
        | Medium | 12    | 2d6  |
        | Medium | 15    | 2d6  |
        | Medium | 16    | 2d8  |
        | Medium | 19    | 2d8  |
        | Medium | 20    | 2d10 |
        | Large  | 1     | 1d8  |
        | Large  | 3     | 1d8  |
        | Large  | 4     | 2d6  |
        | Large  | 7     | 2d6  |
        | Large  | 8     | 2d8  |
        | Large  | 11    | 2d8  |
        | Large  | 12    | 3d6  |
        | Large  | 15    | 3d6  |
        | Large  | 16    | 3d8  |
        | Large  | 19    | 3d8  |
        | Large  | 20    | 4d8  |

    Scenario Outline: Weapons that are not what they seem
      Given the weapon is a <weapon> and <detail>
      When I roll damage
      Then <outcome>

      Examples:
        | weapon              | detail                                                  | outcome                                         |
        | kama                | the character's class is monk and the class level is 20 | the damage to roll is 1d6                       |
        | unarmed strike      | the character's class is bard and the class level is 20 | the damage to roll is 1d3                       |
        | net                 | a ranged attack                                         | it is not allowed                               |
        | dwarven urgrosh     | a melee attack                                          | the damage to roll is 1d8                       |
        | dwarven urgrosh     | the weapon is set against a charge                      | "weapon-dice" is set aside by "dice.other-head" |
        | gnome hooked hammer | the attack is made with the off hand                    | the verdict includes "two heads"                |

  @entry:damage-rolls
  Rule: How the weapon is held
    Source: Equipment > Weapons > Weapon Categories

    A rider may hold a lance in one hand. The text does not say whether it then still earns a two-handed weapon's
    damage. We read it as one-handed.

    @clause:grip.two-hands
    Scenario: A melee weapon in two hands strikes harder, unless it is light
      Given a melee attack
      And the weapon is a two-handed weapon or the weapon is held in two hands
      And the weapon is not a light weapon
      Then the blow is two-handed

    @clause:grip.double
    Scenario: The ends of a double weapon count as a one-handed and a light weapon
      Given the attacker fights with two weapons or the attack is made with the off hand
      Then "grip.two-hands" is set aside

    @clause:grip.lance @reading
    Scenario: A rider's lance in one hand counts as one-handed
      Given the weapon is a lance and the attacker is mounted
      And the weapon is held in one hand
      Then "grip.two-hands" is set aside

  @entry:damage-rolls
  Rule: Strength

    @clause:strength.adds
    Scenario: The Strength modifier is added to damage
      Given the Strength modifier is given or the Strength score is given
      And the weapon does not have the property crossbow
      Then the Strength damage is the working Strength modifier

    @clause:strength.two-hands
    Scenario: Two hands add half the Strength bonus again
      Given "strength.adds" applies and the blow is two-handed
      And the weapon is not a rapier
      Then the Strength damage goes up by half the working Strength bonus, rounded down

    @clause:strength.off-hand
    Scenario: The off hand adds only half the Strength bonus
      Given "strength.adds" applies and the attack is made with the off hand
      And "dice.monk" does not apply
      Then the Strength damage goes down by half the working Strength bonus, rounded up

    @clause:strength.flurry
    Scenario: A flurry of blows adds the plain Strength bonus, however the weapon is held
      Source: Classes I > Monk
      Given the attacker has Flurry of Blows
      Then "strength.two-hands" and "strength.off-hand" are set aside

    @clause:strength.bow
    Scenario: An ordinary bow adds no Strength bonus
      Given the weapon is a longbow or shortbow
      Then the Strength damage is at most 0

    @clause:strength.composite
    Scenario: A composite bow adds it up to the bow's strength rating
      Source: Equipment > Weapons > Weapon Descriptions
      Given the weapon is a composite longbow or composite shortbow
      Then the Strength damage is at most the strength rating

    @clause:strength.unrated
    Scenario: A composite bow is rated +0 unless it was made stronger
      Source: Equipment > Weapons > Weapon Descriptions
      Given "strength.composite" applies
      And the working Strength modifier is more than the strength rating
      Then the verdict says: a bow with a strength rating of {the strength rating} adds no more Strength than that

    @clause:strength.unknown
    Scenario: Without a Strength, the roll leaves it out
      Given the Strength modifier is not given and the Strength score is not given
      And a melee attack and a weapon is named and the stated dice are not given
      Then the verdict says: that leaves out Strength, which was not given

    Scenario Outline: With Strength +3
      Given the Strength modifier is 3 and the weapon is a <weapon>
      And <detail>
      When I roll damage
      Then the Strength damage is <bonus>
      And "strength.unknown" does not apply

      Examples:
        | weapon         | detail                                                                    | bonus |
        | longsword      | the weapon is held in one hand                                            | 3     |
        | longsword      | the weapon is held in two hands                                           | 4     |
        | rapier         | the weapon is held in two hands                                           | 3     |
        | spear          | a melee attack                                                            | 4     |
        | spear          | a ranged attack                                                           | 3     |
        | quarterstaff   | the attacker fights with two weapons                                      | 3     |
        | quarterstaff   | the attack is made with the off hand                                      | 1     |
        | quarterstaff   | the attacker has Flurry of Blows                                          | 3     |
        | kama           | the attacker has Flurry of Blows and the attack is made with the off hand | 3     |
        | unarmed strike | the character's class is monk and the attack is made with the off hand    | 3     |
        | lance          | the attacker is mounted                                                   | 3     |
        | lance          | the attacker is mounted and the weapon is held in two hands               | 4     |
        | lance          | the attacker is not mounted                                               | 4     |
        | greatsword     | the attacker is mounted                                                   | 4     |
        | sling          | a ranged attack                                                           | 3     |
        | shortbow       | a ranged attack                                                           | 0     |

    Scenario Outline: Bows and their archers
      Given the weapon is a <bow> and the strength rating is <rating> and the Strength score is <score>
      When I roll damage
      Then the Strength damage is <bonus>
      And "strength.unrated" <applies>

      Examples:
        | bow                | rating | score | bonus | applies        |
        | composite longbow  | 2      | 18    | 2     | applies        |
        | composite shortbow | 0      | 12    | 0     | applies        |
        | composite longbow  | 2      | 14    | 2     | does not apply |
        | composite longbow  | 2      | 8     | -1    | does not apply |
        | longbow            | 0      | 8     | -1    | does not apply |
        | longbow            | 0      | 14    | 0     | does not apply |

    Scenario Outline: When Strength is not given
      Given <attack>
      When I roll damage
      Then the Strength damage is 0
      And "strength.unknown" <applies>
      And "strength.unrated" does not apply

      Examples:
        | attack                                                          | applies        |
        | the weapon is a greatsword                                      | applies        |
        | the weapon is a dagger and the attack is made with the off hand | applies        |
        | the weapon is a composite longbow                               | does not apply |
        | the weapon is a dagger and the stated dice are 1d4+2            | does not apply |
        | a melee attack                                                  | does not apply |
