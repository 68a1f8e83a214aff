Feature: Footing

  Rule: Ice is worse than we thought

    @clause:ice.slip @replaces
    Scenario: Slipping
      Given the ground is icy
      Then -5 to hit
