Feature: Reach
  Source: Part 2 > Reach

  Rule: Far targets are safer

    @clause:far
    Scenario: A distant target
      Given the target is beyond 10 feet
      Then Guard +1

    @clause:pillar
    Scenario: A pillar between them
      Given something is in the way
      Then Guard +4

    Scenario: Round a pillar
      Given the map is "...../A.#.T/....."
      When I attack
      Then Guard is +4

  Rule: Breath matters
    The text does not say how much.

    @clause:winded @reading
    Scenario: A winded target
      Given the target is winded
      Then Guard -1

    @clause:winded.rest @for:rest
    Scenario: No rest on ice
      Given the ground is icy
      Then it is not allowed: it is too cold
