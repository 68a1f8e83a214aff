@for:damage-roll
Feature: Modifiers to damage
  Source: Combat I > Combat Statistics > Damage

  @entry:damage-rolls
  Rule: Feats and other modifiers
    This book leaves out magic weapons. We take one that is stated as +1 to add that much to hit and to damage.

    @clause:power.damage
    Scenario: Power Attack adds its number to melee damage
      Source: Feats > Power Attack
      Given a melee attack and the Power Attack number is at least 1
      Then the Power Attack damage goes up by the Power Attack number

    @clause:power.two-hands
    Scenario: Power Attack adds twice its number in two hands
      Source: Feats > Power Attack
      Given the blow is two-handed
      Then "power.damage" is doubled

    @clause:power.light
    Scenario: Power Attack adds nothing with a light weapon, unless that is an unarmed strike
      Source: Feats > Power Attack
      Given the weapon is a light weapon
      And the weapon is not an unarmed strike and the weapon is not a gauntlet
      Then "power.damage" is set aside

    @clause:power.other-end
    Scenario: The off-hand end of a double weapon counts as light
      Source: Feats > Power Attack
      Given the weapon has the property double and the attack is made with the off hand
      Then "power.damage" is set aside

    @clause:power.too-much
    Scenario: Power Attack is limited by the base attack bonus
      Source: Feats > Power Attack
      Given the base attack bonus is given
      And the Power Attack number is more than the base attack bonus
      Then it is not allowed: the Power Attack number cannot be higher than the base attack bonus

    @clause:modifier.sum
    Scenario: Strength, Power Attack and any other bonus make up the modifier
      Then the damage modifier goes up by the Strength damage plus the Power Attack damage plus the other damage bonus

    @clause:modifier.magic
    Scenario: A magic weapon adds its enhancement bonus to damage
      Then the damage modifier goes up by the weapon's enhancement bonus

    @clause:modifier.specialization
    Scenario: Weapon Specialization adds 2
      Source: Feats > Weapon Specialization
      Given the attacker has Weapon Specialization or the attacker has Greater Weapon Specialization
      Then the damage modifier +2

    @clause:modifier.greater-specialization
    Scenario: Greater Weapon Specialization adds 2 more
      Source: Feats > Greater Weapon Specialization
      Given the attacker has Greater Weapon Specialization
      Then the damage modifier +2

    @clause:modifier.point-blank
    Scenario: Point Blank Shot adds 1 within 30 feet
      Source: Feats > Point Blank Shot
      Given a ranged attack and the attacker has Point Blank Shot
      And the target is within 30 feet
      Then the damage modifier +1

    @clause:modifier.sickened
    Scenario: The sickened deal 2 less weapon damage
      Source: Special Abilities and Conditions > Conditions > Sickened
      Given the attacker is sickened
      Then the damage modifier -2

    @clause:modifier.smite
    Scenario: Smite Evil adds 1 for each paladin level
      Source: Classes II > Paladin
      Given a melee attack and the attacker has Smite Evil
      Then the damage modifier goes up by the class level
      And the verdict says: the smite counts only if the target is evil

    Scenario Outline: Power Attack for 3
      Given the Power Attack number is 3 and the weapon is a <weapon>
      And <detail>
      When I roll damage
      Then the damage modifier is <bonus>

      Examples:
        | weapon         | detail                               | bonus |
        | longsword      | the weapon is held in one hand       | 3     |
        | longsword      | the attack is made with the off hand | 3     |
        | longsword      | the weapon is held in two hands      | 6     |
        | greataxe       | a melee attack                       | 6     |
        | dagger         | a melee attack                       | 0     |
        | unarmed strike | a melee attack                       | 3     |
        | gauntlet       | a melee attack                       | 3     |
        | quarterstaff   | the attacker fights with two weapons | 3     |
        | quarterstaff   | the attack is made with the off hand | 0     |
        | longbow        | a ranged attack                      | 0     |

    Scenario Outline: With a base attack bonus of +3
      Given the base attack bonus is 3 and the Power Attack number is <number>
      When I roll damage
      Then it is <allowed>

      Examples:
        | number | allowed     |
        | 3      | allowed     |
        | 4      | not allowed |

    Scenario Outline: A dagger's other modifiers
      Given the weapon is a dagger and <attack>
      And <detail>
      When I roll damage
      Then the damage modifier is <bonus>

      Examples:
        | attack          | detail                                                              | bonus |
        | a melee attack  | the weapon's enhancement bonus is 2 and the other damage bonus is 1 | 3     |
        | a melee attack  | the attacker has Weapon Specialization                              | 2     |
        | a melee attack  | the attacker has Greater Weapon Specialization                      | 4     |
        | a melee attack  | the attacker is sickened                                            | -2    |
        | a melee attack  | the attacker has Smite Evil and the class level is 5                | 5     |
        | a ranged attack | the attacker has Smite Evil and the class level is 5                | 0     |
        | a melee attack  | the attacker has Point Blank Shot and the target is 5 feet away     | 0     |
        | a ranged attack | the attacker has Point Blank Shot and the target is 30 feet away    | 1     |
        | a ranged attack | the attacker has Point Blank Shot and the target is 31 feet away    | 0     |

    Scenario: A paladin's blow
      Given the weapon is a longsword and the Strength score is 10
      And the attacker has Smite Evil and the class level is 3
      When I roll damage
      Then the damage to roll is 1d8 + 3
      And the verdict includes "only if the target is evil"
      And "strength.unknown" does not apply
      And "roll.multiplied" does not apply

    Scenario: A dagger without Power Attack
      Given the weapon is a dagger
      When I roll damage
      Then "power.light" does not apply
