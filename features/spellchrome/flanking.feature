Feature: Flanking
  Source: Chapter 8 > Flanking

  Rule: Each friend who threatens the target gives +1, up to +2
    It helps melee attacks only. The attacker is not counted, and the friends may stand anywhere in reach.

    @clause:flanking.bonus
    Scenario: Friends threaten the target
      Given a melee attack
      And at least 1 ally threatens the target
      Then +1 to hit for each ally

    @clause:flanking.cap
    Scenario: Flanking stops at +2
      Then "flanking.bonus" counts for at most +2

  Rule: A friend who cannot attack is no threat
    The text does not define a threat. We leave out a friend who is helpless or has no way to make a melee attack.

    @clause:flanking.idle @for:attack @reading
    Scenario: Idle friends do not flank
      Given a melee attack
      And the number of idle allies is at least 1
      Then note: They add nothing.
