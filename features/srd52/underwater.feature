@for:attack
Feature: Fighting underwater
  Source: Playing the Game > Combat > Underwater Combat

  Rule: Melee weapons drag in water unless they pierce
    A Swim Speed lifts the penalty. An Unarmed Strike uses no weapon, so it has none.

    @clause:underwater.melee @replaces
    Scenario: A melee weapon that does not pierce, under water
      Given the fight is underwater
      And a melee attack
      But not a spell attack
      And not an unarmed strike
      And the attacker does not have a swimming speed
      And not piercing damage
      Then Disadvantage
      And note: A weapon that deals Piercing damage is spared (--piercing).

    @clause:underwater.pierces
    Scenario: A dagger, javelin, shortsword, spear or trident deals Piercing damage
      Source: Equipment > Weapons
      Given the weapon is one of those named for use in water
      Then "underwater.melee" is set aside

    Scenario: A spear under water
      When I ask "attack --melee --underwater --water-weapon"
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

  Rule: Every missile drags
    No weapon is spared, and a Swim Speed is no help.

    @clause:underwater.ranged @replaces
    Scenario: A ranged weapon under water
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
