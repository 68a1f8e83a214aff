Feature: Initiative
  Source: Overview > Initiative

  @for:initiative
  Rule: The DM sets the order
    The text has no roll and no rule for ties. An ambush makes it very likely that the ambushers lead, but it does not
    itself make anyone Surprised.

    @clause:initiative.order
    Scenario: There is no initiative roll
      Then the DM decides: The order, going by traits, backgrounds and how the fight began.
      And the verdict says: the DM decides the order

    @clause:initiative.ambush
    Scenario: Ambushers usually lead
      Given the party is ambushed
      Then the DM decides: Whether the ambushers act first, and whether anyone is Surprised.
      And the verdict says: the ambushers very likely go first

    @clause:initiative.surprised
    Scenario: Being surprised costs no turn
      Given the character is surprised
      Then note: It only grants combat advantage, until the character's first turn starts.

    Scenario: An even meeting
      When I ask who goes first
      Then "initiative.order" is the DM's call
      And "initiative.ambush" does not apply
      And "initiative.surprised" does not apply

    Scenario: Bandits spring from the trees
      Given the party is ambushed
      And the character is surprised
      When I ask who goes first
      Then the verdict includes "the ambushers very likely go first"
      And "initiative.surprised" applies
