Feature: Combat advantage
  Source: Overview > Combat Advantage

  Rule: An exposed target is easier to hit
    Several conditions make their victim grant combat advantage, and so do some class powers. A target grants it or
    does not, so a second cause adds nothing.

    @clause:combat-advantage.bonus
    Scenario: Combat advantage counts once, whatever its causes
      Given the target is granting combat advantage
      Then +2 to hit

    Scenario: A class power leaves the target open
      Given the target is granting combat advantage
      When I attack
      Then the attack modifier is +2

    Scenario: Three causes give one bonus
      Given a melee attack
      And the target is prone, stunned and surprised
      When I attack
      Then the attack modifier is +2

    Scenario: Ganging up is not a cause
      When I ask "attack --melee --allies 2"
      Then the attack modifier is 0
      And there is no rule for "flanking"
