Feature: Who can see whom
  Source: Playing the Game > Vision and Light

  Rule: Darkvision makes Dim Light bright
    Source: Rules Glossary > Darkvision

    @clause:darkvision.dim @replaces
    Scenario: Darkvision sees well in Dim Light
      Given the character has darkvision
      And the character's special sense is within its range
      Then "perception.dim" is set aside

    Scenario: A dwarf on watch at dusk
      Given dim light and the character has darkvision
      When I try to spot
      Then the roll is normal

  Rule: Tremorsense is not sight
    Source: Rules Glossary > Tremorsense

    @clause:tremorsense.not-sight @for:attack
    Scenario: Tremorsense finds a foe without seeing it
      Given the attacker has tremorsense or the target has tremorsense
      Then note: It shows where a creature on the same surface is, and changes no roll.

    Scenario Outline: Feeling for footsteps
      Given a melee attack and an invisible target and <sense>
      When I attack
      Then the roll has Disadvantage
      And "tremorsense.not-sight" <applies>

      Examples:
        | sense                        | applies        |
        | the attacker has tremorsense | applies        |
        | the target has tremorsense   | applies        |
        | the attacker has darkvision  | does not apply |
