Feature: What magic weapons add
  Source: Magic Items

  @entry:vicious-weapon
  Rule: A Vicious Weapon's extra damage

    @clause:item.vicious @replaces @for:damage,damage-roll
    Scenario: A Vicious Weapon adds 2d6 to every hit on a creature
      Given the attacker has Vicious Weapon
      And the target is not an object
      Then the extra damage of the same type +2d6

    Scenario Outline: A vicious greatsword
      Given the weapon is a greatsword
      And the attacker has Vicious Weapon
      And <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                             | outcome                   |
        | the damage is from a critical hit     | the damage to roll is 8d6 |
        | the damage is not from a critical hit | the damage to roll is 4d6 |
        | the target is an object               | the damage to roll is 2d6 |

  @entry:dagger-of-venom,javelin-of-lightning,mace-of-smiting,sword-of-life-stealing
  Rule: What else a magic weapon can do on a hit

    @clause:item.javelin @replaces @for:damage,damage-roll
    Scenario: The Javelin of Lightning can deal lightning damage
      Given the attacker has Javelin of Lightning
      Then the verdict says: a hit can deal lightning damage in place of piercing. Once a day it can be a bolt instead, with no attack roll: 4d6 lightning damage along a line of up to 120 feet, or half on a DC 13 Dexterity save

    @clause:item.smiting-twenty @replaces @for:damage,damage-roll
    Scenario: The Mace of Smiting does more on a natural 20
      Given the attacker has Mace of Smiting
      Then the verdict says: a 20 on the d20 adds 7 more, or 14 against a Construct, and destroys a Construct that is left with 25 Hit Points or fewer

    @clause:item.life-stealing @replaces @for:damage,damage-roll
    Scenario: The Sword of Life Stealing drains on a natural 20
      Given the attacker has Sword of Life Stealing
      And the target's type is not construct
      And the target's type is not undead
      Then the verdict says: a 20 on the d20 adds 15 necrotic damage, and the wielder gains as many Temporary Hit Points as the target takes of it
      And note: It does not work on Constructs or Undead.

    Scenario Outline: Weapons with a trick
      Given <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                                                  | outcome                               |
        | the attacker has Dagger of Venom                                           | the verdict includes "2d10 poison"    |
        | the attacker has Javelin of Lightning                                      | the verdict includes "no attack roll" |
        | the attacker has Mace of Smiting                                           | the verdict includes "adds 7 more"    |
        | the attacker has Sword of Life Stealing                                    | the verdict includes "15 necrotic"    |
        | the weapon is a mace                                                       | "item.venom" does not apply           |
        | the weapon is a mace                                                       | "item.javelin" does not apply         |
        | the weapon is a mace                                                       | "item.smiting-twenty" does not apply  |
        | the weapon is a mace                                                       | "item.life-stealing" does not apply   |
        | the attacker has Sword of Life Stealing and the target's type is construct | "item.life-stealing" does not apply   |
        | the attacker has Sword of Life Stealing and the target's type is undead    | "item.life-stealing" does not apply   |

  @entry:weapon-of-warning
  Rule: A weapon that warns

    @clause:item.warning @for:initiative
    Scenario: A Weapon of Warning gives Advantage on Initiative
      Given the attacker has Weapon of Warning
      Then Advantage
      And note: It must be within its owner's reach, and it helps allies within 30 feet too. It wakes them from natural sleep, but does not prevent surprise.

    Scenario Outline: Forewarned
      Given <situation>
      When I roll initiative
      Then <outcome>

      Examples:
        | situation                                                        | outcome                |
        | the attacker has Weapon of Warning                               | the roll has Advantage |
        | the attacker has Weapon of Warning and the attacker is surprised | the roll is normal     |
        | the attacker has +1 Weapon                                       | the roll is normal     |

    @clause:item.warning-magical @group:item-weapons @for:damage
    Scenario: A Weapon of Warning is magical
      Given the attacker has Weapon of Warning
      Then the attack is magical
      And note: It adds nothing to the damage.

    Scenario Outline: A hit with a Weapon of Warning
      Given the weapon is a mace
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                          | outcome                               |
        | the attacker has Weapon of Warning | "item.warning-magical" applies        |
        | the attacker has +1 Weapon         | "item.warning-magical" does not apply |

  @entry:dagger-of-venom
  Rule: Weapons that take time to ready

    @clause:item.venom-turn @replaces @for:turn
    Scenario: Coating the Dagger of Venom takes a Bonus Action
      Given the attacker has Dagger of Venom
      Then the verdict says: coating the Dagger of Venom takes a Bonus Action, once a day

    Scenario Outline: Coating the blade
      Given the turn includes an attack
      And <situation>
      When I take a turn
      Then <outcome>

      Examples:
        | situation                        | outcome                          |
        | the attacker has Dagger of Venom | "item.venom-turn" applies        |
        | the attacker has +1 Weapon       | "item.venom-turn" does not apply |
