@for:attack
Feature: Bonus types
  Source: Magic Overview > Bonus Types

  Rule: Bonus Types
    Source: Magic Overview > Bonus Types; Combining Magical Effects
    Also called: stacking, stacking bonuses, bonus type, typed bonus, untyped bonus, dodge bonus, morale bonus, luck
    bonus, circumstance bonus
    In brief: Bonuses of one type do not add: take the best. Dodge, racial, most circumstance and untyped bonuses do
    add.

    Most bonuses have a type, such as morale or luck. Of two with the same type, only the better counts, whatever their
    sources. Bonuses of different types add together.

    - Dodge bonuses add to each other. So do racial bonuses, and most circumstance bonuses.
    - A bonus with no type adds to anything, though a spell does not usually add to itself.
    - Of two penalties with the same type, only the worse counts.

    We take two circumstance bonuses to come from different circumstances, and add them.

    @clause:typed.stacking
    Scenario: Of each type, only the best bonus counts
      Then of each type but dodge, circumstance and racial, only the best bonus counts

    @clause:typed.hit
    Scenario Outline: A bonus on attacks: <type>
      Given the <type> bonus on attacks is at least 1
      Then hit goes up by the <type> bonus on attacks, as a <type> bonus

      Examples:
        | type         |
        | morale       |
        | luck         |
        | insight      |
        | competence   |
        | sacred       |
        | profane      |
        | circumstance |
        | racial       |

    @clause:typed.hit-again
    Scenario Outline: A second bonus on attacks: <type>
      Given the second <type> bonus on attacks is at least 1
      Then hit goes up by the second <type> bonus on attacks, as a <type> bonus

      Examples:
        | type         |
        | morale       |
        | luck         |
        | insight      |
        | competence   |
        | sacred       |
        | profane      |
        | circumstance |
        | racial       |

    @clause:typed.none
    Scenario: Modifiers with no type always add
      Given the untyped modifier on attacks is given
      Then hit goes up by the untyped modifier on attacks plus the second untyped modifier on attacks

    @clause:typed.worst
    Scenario: Of two morale penalties, only the worse counts
      Given the morale penalty on attacks is less than 0
      Then hit goes up by the lower of the morale penalty on attacks and the second morale penalty on attacks

    Scenario Outline: Twice disheartened
      Given the morale penalty on attacks is <first>
      And the second morale penalty on attacks is <second>
      When I attack
      Then the attack modifier is <total>
      And "typed.worst" <outcome>

      Examples:
        | first | second | total | outcome        |
        | -2    | -1     | -2    | applies        |
        | -1    | -3     | -3    | applies        |
        | 0     | 0      | 0     | does not apply |

    @clause:typed.ac
    Scenario Outline: A bonus to AC: <type>
      Given the target's <type> bonus is at least 1
      Then AC goes up by the target's <type> bonus, as a <type> bonus

      Examples:
        | type       |
        | dodge      |
        | deflection |
        | luck       |
        | insight    |
        | morale     |
        | sacred     |

    @clause:typed.ac-again
    Scenario Outline: A second bonus to AC: <type>
      Given the target's second <type> bonus is at least 1
      Then AC goes up by the target's second <type> bonus, as a <type> bonus

      Examples:
        | type       |
        | dodge      |
        | deflection |
        | luck       |
        | insight    |
        | morale     |
        | sacred     |

    Scenario Outline: Two bonuses of one type on an attack
      Given the <type> bonus on attacks is <first>
      And the second <type> bonus on attacks is <second>
      When I attack
      Then the attack modifier is <total>

      Examples:
        | type         | first | second | total |
        | morale       | 1     | 2      | +2    |
        | morale       | 3     | 2      | +3    |
        | luck         | 1     | 2      | +2    |
        | luck         | 3     | 2      | +3    |
        | insight      | 1     | 2      | +2    |
        | insight      | 3     | 2      | +3    |
        | competence   | 1     | 2      | +2    |
        | competence   | 3     | 2      | +3    |
        | sacred       | 1     | 2      | +2    |
        | sacred       | 3     | 2      | +3    |
        | profane      | 1     | 2      | +2    |
        | profane      | 3     | 2      | +3    |
        | circumstance | 1     | 2      | +3    |
        | racial       | 1     | 2      | +3    |

    Scenario Outline: Two bonuses of one type to AC
      Given the target's <type> bonus is <first>
      And the target's second <type> bonus is <second>
      When I attack
      Then the AC modifier is <total>

      Examples:
        | type       | first | second | total |
        | dodge      | 1     | 2      | +3    |
        | deflection | 1     | 2      | +2    |
        | deflection | 3     | 2      | +3    |
        | luck       | 1     | 2      | +2    |
        | luck       | 3     | 2      | +3    |
        | insight    | 1     | 2      | +2    |
        | insight    | 3     | 2      | +3    |
        | morale     | 1     | 2      | +2    |
        | morale     | 3     | 2      | +3    |
        | sacred     | 1     | 2      | +2    |
        | sacred     | 3     | 2      | +3    |

    Scenario Outline: The smallest bonus on an attack counts
      Given the <type> bonus on attacks is <first>
      And the second <type> bonus on attacks is <second>
      When I attack
      Then the attack modifier is +1
      And "typed.<idle>.<type>" does not apply
      And "typed.none" does not apply

      Examples:
        | type         | first | second | idle      |
        | morale       | 1     | 0      | hit-again |
        | morale       | 0     | 1      | hit       |
        | luck         | 1     | 0      | hit-again |
        | luck         | 0     | 1      | hit       |
        | insight      | 1     | 0      | hit-again |
        | insight      | 0     | 1      | hit       |
        | competence   | 1     | 0      | hit-again |
        | competence   | 0     | 1      | hit       |
        | sacred       | 1     | 0      | hit-again |
        | sacred       | 0     | 1      | hit       |
        | profane      | 1     | 0      | hit-again |
        | profane      | 0     | 1      | hit       |
        | circumstance | 1     | 0      | hit-again |
        | circumstance | 0     | 1      | hit       |
        | racial       | 1     | 0      | hit-again |
        | racial       | 0     | 1      | hit       |

    Scenario Outline: The smallest bonus to AC counts
      Given the target's <type> bonus is <first>
      And the target's second <type> bonus is <second>
      When I attack
      Then the AC modifier is +1
      And "typed.<idle>.<type>" does not apply

      Examples:
        | type       | first | second | idle     |
        | dodge      | 1     | 0      | ac-again |
        | dodge      | 0     | 1      | ac       |
        | deflection | 1     | 0      | ac-again |
        | deflection | 0     | 1      | ac       |
        | luck       | 1     | 0      | ac-again |
        | luck       | 0     | 1      | ac       |
        | insight    | 1     | 0      | ac-again |
        | insight    | 0     | 1      | ac       |
        | morale     | 1     | 0      | ac-again |
        | morale     | 0     | 1      | ac       |
        | sacred     | 1     | 0      | ac-again |
        | sacred     | 0     | 1      | ac       |

    Scenario: A plain attack has no bonus of any type
      When I attack
      Then "typed.hit" does not apply
      And "typed.hit-again" does not apply
      And "typed.ac" does not apply
      And "typed.ac-again" does not apply

    Scenario: A flag given twice states two bonuses
      When I ask "attack --morale 1 --morale 2 --luck 1"
      Then the attack modifier is +3

    Scenario: Do two bonuses of the same type stack?
      Answer: No. Only the better counts, except with dodge, racial and most circumstance bonuses.

      Given the morale bonus on attacks is 1
      And the second morale bonus on attacks is 2
      When I attack
      Then the attack modifier is +2

    Scenario: Do bonuses of different types stack?
      Answer: Yes. Bonuses of different types add together.

      Given the morale bonus on attacks is 2
      And the luck bonus on attacks is 1
      When I attack
      Then the attack modifier is +3

    Scenario: Do dodge bonuses stack?
      Answer: Yes. Unlike most types, dodge bonuses add to each other.

      Given the target has Dodge
      And the target is fighting defensively
      When I attack
      Then the AC modifier is +3

    Scenario: Do circumstance bonuses stack?
      Answer: Yes, most of them do.

      Given the circumstance bonus on attacks is 2
      And the second circumstance bonus on attacks is 2
      When I attack
      Then the attack modifier is +4

    Scenario: Do racial bonuses stack?
      Answer: Yes. They are one of the few types that add to each other.

      Given the racial bonus on attacks is 1
      And the second racial bonus on attacks is 1
      When I attack
      Then the attack modifier is +2

    Scenario: Do bonuses with no type stack?
      Answer: Yes. A bonus with no type adds to any other, though a spell does not usually add to itself.

      Given the untyped modifier on attacks is 1
      And the second untyped modifier on attacks is 2
      When I attack
      Then the attack modifier is +3
