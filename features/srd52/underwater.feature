@for:attack
Feature: Fighting underwater
  Source: Playing the Game > Combat > Underwater Combat

  Rule: Underwater Combat
    Source: Playing the Game > Combat > Underwater Combat
    In brief: Melee weapons: Disadvantage, unless Piercing or with a Swim Speed. Shot or thrown weapons: Disadvantage,
      and miss past normal range. Fire is resisted.

    - A melee attack with a weapon has Disadvantage, unless the weapon deals Piercing damage or the attacker has a Swim
      Speed.
    - A ranged attack with a weapon always misses past the weapon's normal range.
    - Within that range it has Disadvantage. No weapon is spared, and a Swim Speed is no help.
    - Everything under water has Resistance to Fire damage.

    Spell attacks and Unarmed Strikes use no weapon, so they are not hindered. These rules say nothing of casting with a
    Verbal component under water, or of lightning spreading through it.

    Scenario: Does a rapier have Disadvantage underwater?
      Answer: No. Under water, a melee weapon that deals Piercing damage has no Disadvantage.

      Given the fight is underwater
      And a melee attack and piercing damage
      When I attack
      Then the roll is normal

    Scenario: Does a crossbow have Disadvantage underwater?
      Answer: Yes. Under water every ranged attack with a weapon has Disadvantage, a crossbow's included. Past its
        normal range it misses.

      Given the fight is underwater
      And a ranged attack 30 feet away
      And the weapon is one of those named for use in water
      When I attack
      Then the roll has Disadvantage

  @entry:underwater-combat
  Rule: Melee weapons drag in water unless they pierce
    An Unarmed Strike uses no weapon, so we give it no penalty.

    @clause:underwater.melee @replaces
    Scenario: A melee weapon that does not pierce has Disadvantage under water
      Given the fight is underwater
      And a melee attack
      But not a spell attack
      And not an unarmed strike
      And the attacker does not have a swimming speed
      And not piercing damage
      Then Disadvantage
      And note: A weapon that deals Piercing damage is spared.

    @clause:underwater.pierces
    Scenario: A dagger, javelin, shortsword, spear or trident deals Piercing damage
      Source: Equipment > Weapons
      Given the weapon is one of those named for use in water
      Then "underwater.melee" is set aside

    @clause:underwater.clubbing @for:attack
    Scenario: A ranged weapon swung in melee deals the type of damage that the GM picks
      Source: Rules Glossary > Improvised Weapons
      Given the fight is underwater
      And "improvised.swung" applies
      And piercing damage
      And the attacker does not have a swimming speed
      Then the verdict says: that holds only if the GM rules the blow Piercing, and otherwise it has Disadvantage

    Scenario Outline: Swinging a missile weapon
      Given the weapon is a <weapon> and a melee attack
      And <situation>
      When I attack
      Then "underwater.clubbing" <applies>

      Examples:
        | weapon  | situation                                                     | applies        |
        | longbow | the fight is underwater                                       | applies        |
        | longbow | 5 feet away                                                   | does not apply |
        | longbow | the fight is underwater and the attacker has a swimming speed | does not apply |
        | sling   | the fight is underwater                                       | does not apply |
        | spear   | the fight is underwater                                       | does not apply |

    Scenario: A spear under water
      Given the fight is underwater
      And a melee attack
      And the weapon is one of those named for use in water
      When I attack
      Then the roll is normal

    Scenario Outline: Close fighting under water
      Given the fight is underwater
      And a melee attack and <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation                         | result           |
        | slashing damage                   | has Disadvantage |
        | piercing damage                   | is normal        |
        | an unarmed strike                 | is normal        |
        | a spell attack                    | is normal        |
        | the attacker has a swimming speed | is normal        |

  @entry:underwater-combat
  Rule: Every missile drags

    @clause:underwater.ranged @replaces
    Scenario: Every shot or thrown weapon has Disadvantage under water
      Given the fight is underwater
      And a ranged attack
      But not a spell attack
      Then Disadvantage
      And note: No weapon is spared, not even a crossbow or a spear.

    Scenario Outline: Shooting under water
      Given the fight is underwater
      And a ranged attack 30 feet away and <situation>
      When I attack
      Then the roll <result>
      And "underwater.melee" does not apply

      Examples:
        | situation                         | result           |
        | piercing damage                   | has Disadvantage |
        | bludgeoning damage                | has Disadvantage |
        | the attacker has a swimming speed | has Disadvantage |
        | a spell attack                    | is normal        |
