Feature: Cover on a grid
  Source: Chapter 8 > Cover > Determining cover when using a grid map

  The shooter picks one corner of their own square and draws a line to each corner of the target's. A line that only
  grazes something is clear.

  Rule: One obstructed line gives cover
    A wall, an obstacle or a creature on any of the four lines is enough. The test is for ranged attacks.

    @clause:grid.obstacle
    Scenario: Something solid is in the way
      Given a ranged attack
      And a line crosses a wall or an obstacle
      Then the grid gives the target cover

    @clause:grid.creature
    Scenario: A creature is in the way
      Given a ranged attack
      And a line crosses a creature
      Then the grid gives the target cover

    @clause:grid.cover @group:cover
    Scenario: Cover from the grid
      Given the grid gives the target cover
      Then AC +4

    @clause:grid.poor @group:cover
    Scenario: The GM may judge it poor cover instead
      Source: Chapter 8 > Cover > Effects of cover
      Given the grid gives the target cover
      Then the GM may add to AC, typically +2
      And the GM may rule that "grid.cover" is set aside

    @clause:grid.melee @group:melee-cover
    Scenario: In melee, the GM sizes what is in the way
      Source: Chapter 8 > Cover > Melee cover
      Given a melee attack
      And a line crosses a wall, an obstacle, a creature, a wall beside the attacker, an obstacle beside the attacker or a creature beside the attacker
      Then the GM may add to AC

  Rule: The shooter's own cover is not the target's
    Source: Chapter 8 > Cover > Using cover

    Firing from cover carries no penalty, so a wall or obstacle right beside the shooter is left out. A person right
    beside the shooter still counts, as in the book's example of a teammate in a hallway.

    @clause:grid.own-cover @for:attack @reading
    Scenario: Cover beside the shooter does not count
      Given a ranged attack
      And a line crosses a wall beside the attacker or an obstacle beside the attacker
      Then note: The attacker is firing from it.

    @clause:grid.own-creature @reading
    Scenario: A creature beside the shooter is still in the way
      Given a ranged attack
      And a line crosses a creature beside the attacker
      Then the grid gives the target cover

  Rule: With no line at all, the cover is total
    Source: Chapter 8 > Cover > Total cover

    We read "no line of sight" as walls stopping all sixteen lines between the corners of the two squares.

    @clause:grid.no-sight @reading
    Scenario: Walls stop all sixteen lines
      Given walls stop every line between the two squares
      Then the target has total cover
