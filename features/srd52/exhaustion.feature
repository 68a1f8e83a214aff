Feature: Exhaustion
  Source: Rules Glossary > Exhaustion

  Rule: Each level takes 2 from every d20 roll and 5 feet from Speed
    It gives no Disadvantage. Initiative and death saves suffer with the rest.

    @clause:exhaustion.attacks @replaces
    Scenario: Exhaustion weighs on attacks
      Given the exhaustion level is at least 1
      Then -2 to hit for each level of exhaustion

    @clause:exhaustion.checks @replaces @for:skill,initiative,escape,hide,spot
    Scenario: Exhaustion weighs on ability checks
      Given the exhaustion level is at least 1
      Then the modifier -2 for each level of exhaustion

    @clause:exhaustion.saves @replaces @for:save,death-save,concentration
    Scenario: Exhaustion weighs on saves
      Given the exhaustion level is at least 1
      Then the modifier -2 for each level of exhaustion

    @clause:exhaustion.speed @replaces
    Scenario: Exhaustion slows
      Given the exhaustion level is at least 1
      Then the speed is the usual speed minus 5 times the exhaustion level, at least 0

    Scenario Outline: Level by level
      Given exhaustion level <level>
      When I ask "<question>"
      Then <result>

      Examples:
        | level | question                | result                                           |
        | 1     | attack --melee          | the attack modifier is -2                        |
        | 3     | attack --melee          | the attack modifier is -6 and the roll is normal |
        | 1     | skill                   | the modifier is -2 and the roll is normal        |
        | 2     | initiative              | the modifier is -4                               |
        | 1     | save --ability con      | the modifier is -2                               |
        | 1     | death-save --natural 11 | the failures are 1                               |
        | 1     | stand --speed 35        | the speed is 30 and the cost is 15               |
        | 5     | stand --speed 30        | it is allowed                                    |
        | 5     | stand --speed 20        | the speed is 0 and it is not allowed             |
        | 0     | attack --melee          | "exhaustion.attacks" does not apply              |
        | 0     | skill                   | "exhaustion.checks" does not apply               |
        | 0     | save --ability con      | "exhaustion.saves" does not apply                |
        | 0     | stand --speed 30        | "exhaustion.speed" does not apply                |
