@for:ends
Feature: When conditions end
  Source: Conditions

  Rule: Most conditions last as long as their cause says
    Only a few have an ending of their own.

    @clause:ends.duration
    Scenario: The cause sets the duration
      Given the character is blinded, charmed, deafened, frightened, incapacitated, invisible, poisoned or restrained
      Then the verdict says: a condition with no ending of its own lasts as long as its cause says

    @clause:ends.prone
    Scenario: When being prone ends
      Source: Conditions > Prone
      Given the character is prone
      Then the verdict says: being prone ends when it stands up, which costs half its speed

    @clause:ends.grappled
    Scenario: When a grapple ends
      Source: Conditions > Grappled
      Given the character is grappled
      Then the verdict says: a grapple ends on an escape, or when the grappler lets go, is incapacitated or is no longer in reach

    @clause:ends.unconscious
    Scenario: When being unconscious ends
      Source: Combat > Damage and Healing > Falling Unconscious
      Given the character is unconscious
      Then the verdict says: if it fell unconscious at 0 hit points, it wakes on regaining any

    @clause:ends.dodging
    Scenario: When dodging ends
      Source: Combat > Actions in Combat > Dodge
      Given the character is dodging
      Then the verdict says: dodging ends when its next turn starts, or sooner if it is incapacitated or its speed is 0

    Scenario Outline: Each ending
      Given the character is <condition>
      When I ask when it ends
      Then the verdict includes "<words>"

      Examples:
        | condition     | words            |
        | prone         | stands up        |
        | grappled      | lets go          |
        | unconscious   | regaining any    |
        | dodging       | next turn starts |
        | blinded       | its cause says   |
        | charmed       | its cause says   |
        | deafened      | its cause says   |
        | frightened    | its cause says   |
        | incapacitated | its cause says   |
        | invisible     | its cause says   |
        | paralyzed     | its cause says   |
        | petrified     | its cause says   |
        | poisoned      | its cause says   |
        | restrained    | its cause says   |
        | stunned       | its cause says   |

    Scenario: With no condition there is nothing to end
      When I ask when it ends
      Then the verdict includes "Name a condition"

    Scenario: Being prone has no set duration
      Given the character is prone
      When I ask when it ends
      Then "ends.duration" does not apply

  Rule: Rest and a meal ease exhaustion
    Source: Conditions > Exhaustion

    @clause:ends.exhaustion
    Scenario: When exhaustion ends
      Given the exhaustion level is at least 1
      Then the verdict says: a long rest, with food and drink, removes one level of exhaustion

    Scenario: A night's sleep
      Given exhaustion level 1
      When I ask when it ends
      Then the verdict includes "with food and drink"
