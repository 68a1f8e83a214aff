@for:initiative
Feature: Initiative and surprise
  Source: Playing the Game > Combat > Initiative

  Rule: Surprise costs the roll, and not a turn
    Being Incapacitated does the same. Being Invisible, or hidden, does the opposite.

    @clause:surprise.initiative @replaces
    Scenario: Surprised when the fight starts
      Source: Rules Glossary > Surprise
      Given the character is surprised
      Then Disadvantage

    @clause:incapacitated.initiative
    Scenario: Incapacitated when the fight starts
      Source: Rules Glossary > Incapacitated
      Given the character is incapacitated
      Then Disadvantage

    @clause:invisible.initiative
    Scenario: Invisible when the fight starts
      Source: Rules Glossary > Invisible
      Given the character is invisible
      Then Advantage

    @clause:surprise.ends @replaces @for:ends
    Scenario: When surprise ends
      Source: Rules Glossary > Surprise
      Given the character is surprised
      Then the verdict says: surprise is over once Initiative is rolled

    Scenario Outline: Rolling Initiative
      Given the character is <condition>
      When I roll initiative
      Then the roll <result>

      Examples:
        | condition               | result           |
        | surprised               | has Disadvantage |
        | unconscious             | has Disadvantage |
        | invisible               | has Advantage    |
        | hidden                  | has Advantage    |
        | invisible and surprised | is normal        |

    Scenario Outline: After that, the surprised act as usual
      Given the character is surprised
      When I ask "<question>"
      Then <result>

      Examples:
        | question              | result                                      |
        | turn --do move,attack | it is allowed                               |
        | attack --melee        | it is allowed and the roll is normal        |
        | ends                  | the verdict includes "Initiative is rolled" |
