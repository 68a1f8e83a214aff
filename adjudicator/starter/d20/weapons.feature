Feature: Damage
  Source: Combat > Damage

  @things:weapon
  Scenario Outline: Weapons
    Then the weapon's dice are <damage>

    Examples:
      | weapon | damage | also called |
      | knife  | 1d4    | dirk        |
      | sword  | 1d8    |             |
      | axe    | 2d6    |             |

  Rule: A critical hit rolls the dice twice

    @clause:critical
    Scenario: A critical hit doubles the dice
      Given the blow is critical
      Then the dice of the damage are doubled

    Scenario Outline: An axe
      Given the weapon is an axe
      And <blow>
      When I roll damage
      Then the damage is <dice>

      Examples:
        | blow                     | dice |
        | the blow is critical     | 4d6  |
        | the blow is not critical | 2d6  |
