Feature: Saves and checks
  Source: Using Ability Scores > Ability Checks

  Rule: A total that reaches the DC succeeds
    A natural 20 or 1 is nothing special here.

    @clause:test.total @for:save,skill,death-save,concentration,escape,hide,spot
    Scenario: The roll, with its modifiers
      Given the roll is given
      Then the total is the roll plus the modifier

    @clause:test.success
    Scenario: A total that reaches the DC succeeds
      Given the total is at least the DC
      Then the roll succeeds

    @clause:test.failure
    Scenario: A total below the DC fails
      Given the total is less than the DC
      Then the roll fails

    @clause:test.automatic
    Scenario: An automatic failure ignores the die
      Given it fails automatically
      Then the roll fails

    @clause:test.no-rescue
    Scenario: No total undoes an automatic failure
      Given it fails automatically
      Then "test.success" is set aside

    Scenario Outline: A Dexterity save at DC 15, behind half cover
      Given a Dexterity save and a DC of 15 and behind half cover
      And the roll is <roll>
      And the creature is <condition>
      When I make a saving throw
      Then the roll <result>

      Examples:
        | roll | condition | result   |
        | 13   | prone     | succeeds |
        | 12   | prone     | fails    |
        | 25   | stunned   | fails    |

    Scenario Outline: The verdict leads with what matters
      When I ask "save --ability <flags>"
      Then the verdict includes "<words>"

      Examples:
        | flags                     | words                               |
        | dex                       | Normal roll.                        |
        | dex --condition paralyzed | The outcome is automatic. It fails. |

    Scenario: With no roll there is no sum
      When I make an ability check
      Then whether it succeeds is not settled
      And "test.total" does not apply
