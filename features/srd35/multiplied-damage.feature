@for:damage-roll
Feature: Multiplied damage
  Source: Combat I > Combat Statistics > Damage

  Rule: Multiplying Damage
    Also called: critical damage, crit damage, double damage, triple damage, critical multiplier, setting a spear, set
    against a charge
    In brief: Roll the dice and add the modifiers that many times. Extra dice are rolled once. Two doublings make a
    tripling.

    To multiply damage, as a critical hit does, roll it that many times with all its modifiers, and add up the rolls.

    - Extra dice beyond the weapon's own, such as a sneak attack's, are rolled only once.
    - With several multipliers, each after the first adds one less than its value. So x2 and x2 make x3, and x3 and x2
      make x4.
    - A critical hit is x2, unless the weapon says otherwise.
    - A lance deals double damage on a mounted charge. Spirited Charge doubles other melee weapons, and triples a lance.
    - A spear, longspear, trident, halberd or urgrosh deals double damage to a charger, if you readied an action to set
      it.

    Scenario: Are Strength and other flat bonuses multiplied on a critical hit?
      Answer: Yes. A critical hit multiplies every flat modifier along with the weapon's dice. Only extra dice are left
      out.

      Given the weapon is a longsword and the Strength modifier is 3 and the damage is from a critical hit
      When I roll damage
      Then "roll.multiplied" applies
      And the damage multiplier is at least 2

    Scenario: Are extra damage dice multiplied on a critical hit?
      Answer: No. Extra dice, such as a sneak attack's or a flaming weapon's, are rolled only once, whatever the
      multiplier.

      Given the weapon is a longsword and the extra dice are 1d6 and the damage is from a critical hit
      When I roll damage
      Then the damage to roll is 2d8 + 1d6

    Scenario: Do two doublings make four times the damage?
      Answer: No. Two doublings make a tripling, since each multiplier after the first adds one less than its value.

      Given the weapon is a longsword and the damage is from a critical hit
      And the attacker has Spirited Charge and the attacker is mounted and the attacker is charging
      When I roll damage
      Then the damage multiplier is 3

    Scenario: Do I roll the damage again on a critical hit?
      Answer: Yes. Roll the damage once for each step of the multiplier, with its modifiers each time, and add the
      rolls.

      Given the weapon is a longsword and the damage is from a critical hit
      When I roll damage
      Then the damage to roll is 2d8

    Scenario: Does a critical hit deal maximum damage?
      Answer: No. You roll the damage two or more times, as the weapon's multiplier says.

      Given the weapon is a longsword and the damage is from a critical hit
      When I roll damage
      Then the average of the damage to roll is 9

    Scenario: Does an ordinary charge add damage?
      Answer: No. A charge gives +2 to hit. Only a rider with a lance or with Spirited Charge deals more damage.

      Given the weapon is a longsword and the attacker is charging
      When I roll damage
      Then the damage multiplier is 1
      And the damage modifier is 0

    Scenario: Does a spear deal double damage to a charger without being readied?
      Answer: No. You must ready an action to set it. An attack of opportunity on a charger deals normal damage.

      Given the weapon is a longspear and the attack is an attack of opportunity
      When I roll damage
      Then the damage multiplier is 1

  @entry:multiplying-damage
  Rule: Each multiplier adds one less than its value
    Source: The Basics > Multiplying

    @clause:times.critical
    Scenario: A critical hit brings the weapon's multiplier
      Source: Equipment > Weapons > Weapon Qualities
      Given the damage is from a critical hit or a coup de grace
      And the target is not immune to critical hits
      Then the damage multiplier goes up by the weapon's multiplier minus 1

    @clause:times.lance
    Scenario: A lance deals double damage on a mounted charge
      Source: Combat II > Special Attacks > Charge
      Given the weapon is a lance and the attacker is mounted and the attacker is charging
      Then the damage multiplier +1

    @clause:times.spirited-charge
    Scenario: Spirited Charge doubles a melee weapon's damage, and triples a lance's
      Source: Feats > Spirited Charge
      Given the attacker has Spirited Charge and the attacker is mounted and the attacker is charging
      And a melee attack
      Then the damage multiplier +1

    @clause:times.set
    Scenario: A spear or the like deals double damage when set against a charge
      Source: Combat II > Special Attacks > Charge
      Given the weapon is set against a charge
      And the weapon is a spear, longspear, trident, halberd or dwarven urgrosh
      Then the damage multiplier +1

    Scenario Outline: Critical hits
      Given the weapon is a <weapon> and <blow>
      When I roll damage
      Then the damage multiplier is <multiplier>

      Examples:
        | weapon   | blow                                                                        | multiplier |
        | scythe   | a melee attack                                                              | 1          |
        | scythe   | the damage is from a critical hit                                           | 4          |
        | greataxe | a coup de grace                                                             | 3          |
        | scythe   | the damage is from a critical hit and the target is immune to critical hits | 1          |

    Scenario Outline: Charges
      Given the weapon is a <weapon> and the attacker has <feat>
      And the attacker <rides> mounted and the attacker <charges> charging
      When I roll damage
      Then the damage multiplier is <multiplier>

      Examples:
        | weapon    | feat            | rides  | charges | multiplier |
        | lance     | Mounted Combat  | is     | is      | 2          |
        | longsword | Mounted Combat  | is     | is      | 1          |
        | lance     | Spirited Charge | is     | is      | 3          |
        | longsword | Spirited Charge | is     | is      | 2          |
        | shortbow  | Spirited Charge | is     | is      | 1          |
        | lance     | Spirited Charge | is not | is      | 1          |
        | lance     | Spirited Charge | is     | is not  | 1          |

    Scenario: A critical hit with a lance, in a spirited charge
      Given the weapon is a lance and the damage is from a critical hit
      And the attacker has Spirited Charge and the attacker is mounted and the attacker is charging
      When I roll damage
      Then the damage multiplier is 5

    Scenario Outline: Meeting a charge
      Given the weapon is a <weapon> and the weapon is set against a charge
      When I roll damage
      Then the damage multiplier is <multiplier>

      Examples:
        | weapon          | multiplier |
        | spear           | 2          |
        | longspear       | 2          |
        | trident         | 2          |
        | halberd         | 2          |
        | dwarven urgrosh | 2          |
        | glaive          | 1          |

  @entry:multiplying-damage
  Rule: The whole roll
    Dice that are stated outright, such as 1d8+4, are taken to include their modifiers.

    @clause:roll.weapon @group:usual-damage
    Scenario: A hit deals the weapon's dice plus the modifier
      Given the stated dice are not given
      Then the damage to roll goes up by the weapon's roll plus the damage modifier

    @clause:roll.stated @group:usual-damage
    Scenario: Stated dice take the place of those
      Given the stated dice are given
      Then the damage to roll goes up by the stated dice plus the Power Attack damage

    @clause:roll.multiplied
    Scenario: Multiplied damage is rolled that many times, modifiers and all
      Then "usual-damage" is multiplied by the damage multiplier

    @clause:roll.extra-dice
    Scenario: Extra dice are rolled only once
      Then the damage to roll goes up by the extra dice plus the Sneak Attack damage

    @clause:roll.minimum
    Scenario: A hit deals at least 1 damage
      Then the damage to roll is at least 1

    Scenario: A barbarian's critical hit
      Given the weapon is a greataxe and the Strength score is 18 and the Power Attack number is 2
      And the damage is from a critical hit
      When I roll damage
      Then the damage to roll is 3d12 + 30

    Scenario: Dice from the character's sheet
      Given the weapon is a longsword and the stated dice are 1d8+4 and the Power Attack number is 1
      And the damage is from a critical hit
      When I roll damage
      Then the damage to roll is 2d8 + 10

  @entry:multiplying-damage
  Rule: The dice of a sneak attack
    Source: Classes II > Rogue

    We take it that the target is flanked or denied its Dexterity bonus. Whether it is belongs to the attack.

    @clause:sneak-dice.level @group:sneak-dice
    Scenario: Sneak Attack adds 1d6 for each odd rogue level
      Given the attacker has Sneak Attack
      And the stated Sneak Attack dice are not given and the class level is given
      Then the Sneak Attack damage is 1d6 for each odd level

    @clause:sneak-dice.odd-levels
    Scenario: The odd levels are half the class level, rounded up
      Given the attacker has Sneak Attack
      Then the odd levels are half the class level, rounded up

    @clause:sneak-dice.stated @group:sneak-dice
    Scenario: Sneak Attack adds the dice that are stated
      Given the stated Sneak Attack dice are given
      Then the Sneak Attack damage is the stated Sneak Attack dice

    @clause:sneak-dice.unknown @group:sneak-dice
    Scenario: Without a level, the roll leaves Sneak Attack out
      Given the attacker has Sneak Attack
      And the stated Sneak Attack dice are not given and the class level is not given
      Then the verdict says: add the Sneak Attack dice once, at 1d6 for each odd rogue level

    @clause:sneak-dice.no-vitals
    Scenario: Sneak Attack adds nothing where no vital spot can be picked out
      Given the target is immune to critical hits or the target has concealment or the target has total concealment
      Then "sneak-dice" is set aside

    @clause:sneak-dice.too-far
    Scenario: Sneak Attack adds nothing beyond 30 feet
      Given the distance is given and the target is beyond 30 feet
      Then "sneak-dice" is set aside

    Scenario Outline: A rogue's shortbow
      Given the weapon is a shortbow and the attacker has Sneak Attack and the class level is <level>
      And <detail>
      When I roll damage
      Then the damage to roll is <dice>
      And "sneak-dice.unknown" does not apply

      Examples:
        | level | detail                                | dice |
        | 1     | the target is 30 feet away            | 2d6  |
        | 4     | a ranged attack                       | 3d6  |
        | 5     | a ranged attack                       | 4d6  |
        | 5     | the damage is from a critical hit     | 6d6  |
        | 5     | the stated Sneak Attack dice are 1d6  | 2d6  |
        | 5     | the target is 31 feet away            | 1d6  |
        | 5     | the target is immune to critical hits | 1d6  |
        | 5     | the target has concealment            | 1d6  |
        | 5     | the target has total concealment      | 1d6  |

    Scenario Outline: A rogue of no stated level
      Given the weapon is a dagger and <detail>
      When I roll damage
      Then the damage to roll is <dice>
      And "sneak-dice.unknown" <applies>

      Examples:
        | detail                                                                 | dice      | applies        |
        | the attacker has Sneak Attack                                          | 1d4       | applies        |
        | the attacker has Sneak Attack and the stated Sneak Attack dice are 2d6 | 1d4 + 2d6 | does not apply |
        | the attacker does not have Sneak Attack                                | 1d4       | does not apply |

    Scenario: A rogue who earns no sneak attack
      Given the weapon is a dagger and the character's class is rogue and the class level is 5
      When I roll damage
      Then "sneak-dice.level" does not apply
      And "sneak-dice.odd-levels" does not apply
