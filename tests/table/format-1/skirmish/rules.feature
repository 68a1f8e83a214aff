Feature: Skirmish
  Source: The only page

  @clause:prone.close
  Scenario: Prone and close
    Given a prone target within 10 feet
    Then AC -2

  @clause:prone.far
  Scenario: Prone and far
    Given a prone target
    But "prone.close" does not apply
    Then the GM may add to AC, typically +2

  @clause:hedge @group:shelter
  Scenario: A hedge
    Given the target is behind a hedge
    Then AC +4

  @clause:smoke @group:shelter
  Scenario: Smoke
    Given the target is in smoke
    Then AC +2

  @clause:shelter.best
  Scenario: Shelter does not add up
    Then only the best of "shelter" counts

  @clause:rain
  Scenario: Rain
    Given it is raining
    Then -1 to hit
    And -3 to the climb

  @clause:wind
  Scenario: Wind
    Given it is windy
    Then the GM may take from the attack modifier

  @clause:uphill
  Scenario: Uphill
    Given the attacker is uphill
    Then the GM may rule that the attack has Advantage

  @clause:ambush
  Scenario: Ambush
    Given an ambush
    Then the attack has Advantage

  @clause:dazzled
  Scenario: Dazzled
    Given the attacker is dazzled
    Then the attack has Disadvantage

  @clause:edge.cancel
  Scenario: Edges cancel
    Then Advantage and Disadvantage cancel out

  @clause:omen @for:attack
  Scenario: An omen
    Given an omen
    Then the GM decides: What it means.

  @clause:wind.climb
  Scenario: Climbing in wind
    Given it is windy
    Then -2 to the climb
