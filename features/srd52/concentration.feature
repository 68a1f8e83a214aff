Feature: Concentration
  Source: Rules Glossary > Concentration

  Rule: The DC stops at 30

    @clause:concentration.cap @for:concentration
    Scenario: The DC is never above 30
      Then the DC is at most 30

    Scenario Outline: Very heavy blows
      Given the damage rolled is <rolled>
      When I check concentration
      Then the DC is <dc>

      Examples:
        | rolled | dc |
        | 59     | 29 |
        | 80     | 30 |
