Feature: Conditions
  Source: Rules Glossary > Condition

  Rule: The Grappled fight badly against anyone but the grappler
    Source: Rules Glossary > Grappled

    @clause:grappled.attack @for:attack
    Scenario: Grappled, and attacking someone else
      Given the attacker is grappled
      But the target is not the grappler
      Then Disadvantage

    Scenario Outline: Striking out while held
      Given a melee attack and a grappled attacker
      And the target <is> the grappler
      When I attack
      Then the roll <result>

      Examples:
        | is     | result           |
        | is     | is normal        |
        | is not | has Disadvantage |

    Scenario: It matters who the target is
      Given a melee attack and a grappled attacker
      When I attack
      Then the answer depends on whether the target is the grappler

  Rule: The Incapacitated hold nobody
    Source: Rules Glossary > Grappling

    So an attacker who is still Grappled must be held by someone else.

    @clause:grappled.by-another @for:attack
    Scenario: An Incapacitated target holds no grapple
      Given the attacker is grappled
      And the target is incapacitated
      Then note: If it was the grappler, the attacker is no longer Grappled.

    Scenario Outline: Held, and striking at someone helpless
      When I ask "attack --melee <flags>"
      Then the roll <result>
      And "grappled.by-another" <applies>

      Examples:
        | flags                                      | result           | applies        |
        | --attacker grappled --target stunned       | is normal        | applies        |
        | --attacker grappled --target incapacitated | has Disadvantage | applies        |
        | --target-is-grappler --target stunned      | has Advantage    | applies        |
        | --target-is-grappler                       | is normal        | does not apply |
        | --target stunned                           | has Advantage    | does not apply |

  Rule: Invisibility is no use against those who see through it
    Source: Rules Glossary > Invisible

    @clause:invisible.seen @replaces
    Scenario Outline: The Invisible <who> is seen anyway
      Given the <other> can see the <who>
      Then "invisible.attack.<who>" is set aside

      Examples:
        | who      | other    |
        | attacker | target   |
        | target   | attacker |

    Scenario Outline: A sense that finds the Invisible
      Given a melee attack and an invisible <who>
      And the <other> has <sense>
      When I attack
      Then the roll is normal
      And no other reading would change the answer

      Examples:
        | who      | other    | sense      |
        | attacker | target   | truesight  |
        | target   | attacker | blindsight |

  Rule: Being Stunned does not stop movement
    Source: Rules Glossary > Stunned

    Scenario: Stunned, but able to get up
      Given the character is stunned and prone
      When I stand up
      Then it is allowed

  Rule: Poison damage still harms the Petrified
    Source: Rules Glossary > Petrified

    They are immune only to the Poisoned condition, and resist poison damage as they do any other.

    Scenario: Twelve poison damage to a statue
      Given the damage rolled is 12 and poison damage
      And the target is petrified
      When I work out the damage
      Then the damage is 6
