Feature: Species

  @things:species,target-species
  Scenario Outline: Species
    Source: Races
    Then the {who} is <size>

    Examples:
      | species  | size  | about                                                      |
      | gnome    | Small | Only its size is counted here. Its traits are not restated |
      | halfling | Small | Only its size is counted here. Its traits are not restated |
