@for:attack
Feature: Touch attacks
  Source: Combat I > Armor Class

  Rule: Touch Attacks
    Source: Combat I > Armor Class > Touch Attacks; Special Abilities > Rays
    Also called: touch attack, ranged touch attack, melee touch attack, ray, rays
    In brief: Armor, shield and natural armor do not count. Dexterity, size, dodge, deflection and cover do.

    A touch attack, in melee or at range, only has to make contact. The target's AC is figured without its armor bonus,
    its shield bonus and its natural armor. All else counts as usual, such as size, Dexterity and deflection.

    Touching a foe with a spell counts as an armed attack. It can score a critical hit.

    A ray is a ranged touch attack. Its range is a plain maximum, with no range penalty. It may allow a Fortitude or
    Will save, but never a Reflex one.

    @clause:touch.armor
    Scenario: A touch attack ignores armor, shield and natural armor
      Given a touch attack
      But the stated AC is not the touch one
      Then AC goes down by the target's armor bonus plus the target's shield bonus plus the target's natural armor bonus

    @clause:touch.unknown
    Scenario: A touch attack is made against touch AC
      Given "touch.armor" applies
      And the target's armor bonus plus the target's shield bonus plus the target's natural armor bonus is 0
      Then the AC may be lower than stated
      And the verdict says: use its touch AC, with no armor, shield or natural armor

    Scenario Outline: A knight with +8 armor, a +2 shield and +1 natural armor
      Given <attack>
      And the target's armor bonus is 8
      And the target's shield bonus is 2
      And the target's natural armor bonus is 1
      When I attack
      Then the AC modifier is <change>
      And "touch.unknown" does not apply

      Examples:
        | attack                                            | change |
        | a touch attack                                    | -11    |
        | a melee attack                                    | 0      |
        | a touch attack and the stated AC is the touch one | 0      |

    Scenario: A low roll may still touch
      Given a touch attack
      And the roll is 12
      And the base AC is 18
      When I attack
      Then whether it hits is not settled
      And the verdict includes "touch AC"

    Scenario: A low roll against the touch AC itself
      Given a touch attack
      And the stated AC is the touch one
      And the roll is 11
      And the base AC is 12
      When I attack
      Then the attack misses

    Scenario: Does armor count against a touch attack?
      Answer: No. Armor, shields and natural armor are all left out of touch AC.

      Given a touch attack
      And the target's armor bonus is 5
      When I attack
      Then the AC modifier is -5

    Scenario: Do Dexterity, dodge and deflection bonuses count against a touch attack?
      Answer: Yes. A touch attack ignores only armor, shields and natural armor.

      Given a touch attack
      And the target's Dexterity modifier is 3
      And the target's dodge bonus is 1
      And the target's deflection bonus is 2
      When I attack
      Then the AC modifier is +3
      And the target keeps its Dexterity bonus

    Scenario: Does cover count against a touch attack?
      Answer: Yes. Cover adds to touch AC as it does to any other.

      Given a touch attack
      And the target has cover
      When I attack
      Then the AC modifier is +4
