Feature: Advantage and Disadvantage
  Source: Playing the Game > D20 Tests > Advantage/Disadvantage

  Rule: Heroic Inspiration is a reroll
    Source: Rules Glossary > Heroic Inspiration

    @clause:inspiration.spent @replaces @for:attack,save,skill,initiative,death-save,concentration,escape,hide,spot
    Scenario: Spending Heroic Inspiration
      Given inspiration is spent
      Then the verdict says: one die may be rolled again, and the new roll stands

    Scenario Outline: It is not Advantage
      Given inspiration <is> spent
      When I make an ability check
      Then the roll is normal
      And "inspiration.spent" <applies>

      Examples:
        | is     | applies        |
        | is     | applies        |
        | is not | does not apply |
