Feature: Prone
  Source: Chapter 8 > Prone

  Rule: It is hard to swing from the floor
    Shooting is not affected. The text speaks of melee weapons, and we read it as covering fists and claws too.

    @clause:prone.melee
    Scenario: A melee weapon, used while prone
      Given a prone attacker
      And a melee attack
      But not an unarmed attack
      Then -2 to hit

    @clause:prone.unarmed @reading
    Scenario: An unarmed attack, made while prone
      Given a prone attacker
      And an unarmed attack
      Then -2 to hit

  Rule: A prone defender is an easy mark up close
    Lying down leaves little room to dodge anyone nearby, whatever they attack with.

    @clause:prone.close @group:other-ac
    Scenario: Prone, with the attacker close by
      Given a prone defender within 10 feet
      Then AC -2

    Scenario Outline: Ten feet is still close
      Given a prone defender <feet> feet away
      And a ranged attack
      When I attack
      Then the AC modifier is <change>

      Examples:
        | feet | change |
        | 10   | -2     |
        | 11   | 0      |

  Rule: Far away, lying flat may help
    The text does not say how far is far enough. If the GM grants it, we read it as adding to cover.

    @clause:prone.far @group:other-ac
    Scenario: Prone, against a distant shooter
      Given a prone defender
      And a ranged attack
      But "prone.close" does not apply
      Then the GM may add to AC, typically +2
