@for:damage
Feature: Dropping to 0 hit points
  Source: Playing the Game > Damage and Healing > Dropping to 0 Hit Points

  Rule: Dropping to 0 Hit Points
    Source: Playing the Game > Damage and Healing > Dropping to 0 Hit Points
    In brief: Dead if the damage left over reaches the Hit Point maximum. Otherwise Unconscious, and making death saves.
      Monsters just die.

    At 0 Hit Points, a character falls Unconscious unless it dies outright. It wakes, still Prone, as soon as it regains
    any Hit Points. Until then it makes a death save at the start of each of its turns, unless it is Stable.

    - Massive damage: take the damage that is left over once you reach 0. If that is your Hit Point maximum or more, you
      die. With 5 Hit Points out of 20, it takes 25 damage.
    - Damage while at 0 costs a failed death save, or two for a Critical Hit. It kills if it is your maximum or more.
    - A monster dies at 0, unless the GM chooses to treat that one as a character.
    - Any creature dies if its Hit Point maximum is drained to 0.
    - An attacker in melee can choose to knock a creature out instead, which leaves it 1 Hit Point.

  Rule: Knocking a Creature Out
    Source: Rules Glossary > Knocking Out a Creature
    Also called: Knocking Out a Creature
    In brief: A melee attack that would drop a creature to 0 can leave it at 1 Hit Point, Unconscious until it finishes
      a Short Rest, is healed or gets first aid.

    If your melee attack would bring a creature to 0 Hit Points, you can leave it with 1 instead. It is then
    Unconscious, and starts a Short Rest.

    - You need not say so beforehand, and the attack takes no penalty.
    - Any melee attack will do, a melee spell attack included. A ranged attack will not, nor will an effect that calls
      only for a save.
    - It wakes when that hour's rest ends. It wakes sooner if it regains any Hit Points, or if someone spends an action
      on first aid and passes a DC 10 Wisdom (Medicine) check.

    It never reaches 0, so it makes no death saves, and the blow cannot kill it outright.

    Scenario: Is a creature that I knock out stable?
      Answer: No. A creature that you knock out has no need to be Stable. It is Unconscious with 1 Hit Point, so it is
        not dying and makes no death saves.

      Given the attacker chooses to knock the target out
      And a monster and 3 hit points and the hit point maximum is 20
      And the damage rolled is 5
      When I work out the damage
      Then the hit points left are 1
      And it is not stable

  @entry:knocking-a-creature-out
  Rule: Whoever is knocked out keeps 1 Hit Point
    Source: Rules Glossary > Knocking Out a Creature

    It never reaches 0, so no amount of damage kills it outright.

    @clause:knock-out.result @replaces
    Scenario: A creature that is knocked out keeps 1 Hit Point
      Given the attacker chooses to knock the target out
      And the hit points are at least 1
      And the hit points after the blow are 0
      Then the hit points left are 1
      And it is left unconscious
      And "zero.unconscious" is set aside
      And note: It starts a Short Rest. Healing wakes it sooner, as does first aid with a DC 10 Medicine check.

    @clause:knock-out.massive @replaces
    Scenario: A knock-out blow does not kill outright
      Given the attacker chooses to knock the target out
      Then "death.massive" is set aside

    Scenario Outline: A blow to the head
      Given a player character and <before> hit points
      And the hit point maximum is 10
      And the damage rolled is <rolled>
      And <blow>
      When I work out the damage
      Then it lives
      And the hit points left are <hp>
      And it <is> left unconscious

      Examples:
        | blow                                         | before | rolled | hp | is     |
        | the attacker chooses to knock the target out | 1      | 3      | 1  | is     |
        | the attacker chooses to knock the target out | 5      | 30     | 1  | is     |
        | the attacker chooses to knock the target out | 9      | 3      | 6  | is not |
        | the attacker chooses to knock the target out | 0      | 3      | 0  | is     |
        | a melee attack                               | 1      | 3      | 0  | is     |

    Scenario: Out cold without dropping to 0
      Given a player character and 3 hit points
      And the hit point maximum is 10
      And the damage rolled is 5
      And the attacker chooses to knock the target out
      When I work out the damage
      Then "zero.unconscious" is set aside by "knock-out.result"

    Scenario: Does a creature that I knock out make death saves?
      Answer: No. A creature that you knock out is Unconscious with 1 Hit Point, so it makes no death saves.

      Given the attacker chooses to knock the target out
      And a monster and 3 hit points
      And the hit point maximum is 20
      And the damage rolled is 5
      When I work out the damage
      Then the hit points left are 1
      And it is left unconscious
