@for:attack @replaces
Feature: Fighting underwater
  Source: Playing the Game > Combat > Underwater Combat

  Rule: Melee weapons drag in water unless they pierce
    A Swim Speed lifts the penalty. An Unarmed Strike uses no weapon, so it has none.

    @clause:underwater.melee
    Scenario: A melee weapon that does not pierce, under water
      Given the fight is underwater
      And a melee attack
      But not a spell attack
      And not an unarmed strike
      And the attacker does not have a swimming speed
      And not piercing damage
      Then Disadvantage
      And note: A weapon that deals Piercing damage is spared (--piercing).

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

    @clause:underwater.ranged
    Scenario: A ranged weapon under water
      Given the fight is underwater
      And a ranged attack
      But not a spell attack
      Then Disadvantage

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
