Feature: Firing into melee
  Source: Chapter 8 > Firing into Melee

  Rule: A shot into a scuffle is at -4
    The penalty stands in for friendly fire, so a miss hits nobody. Training in Precise Shot removes it.

    @clause:into-melee.penalty
    Scenario: Firing into melee
      Given the shot is into melee
      Then -4 to hit

    @clause:into-melee.precise-shot
    Scenario: Precise Shot removes it
      Given the attacker has Precise Shot
      Then "into-melee.penalty" is set aside

    @clause:into-melee.no-friendly-fire @for:attack
    Scenario: There is no friendly fire roll
      Given "into-melee.penalty" applies
      Then note: The penalty takes its place, so a miss hits nobody else.

  Rule: Shooting your own opponent is not firing into melee
    The text speaks of a target who is fighting another. With only the shooter involved, there is no friend to hit.

    @clause:into-melee.own-opponent @for:attack @reading
    Scenario: The target is fighting only the shooter
      Given a ranged attack
      And the target is in melee with the attacker
      But the shot is not into melee
      Then note: No penalty applies.

  Rule: Some weapons are the wrong tool
    No feat makes a scattershot weapon fit for a foe who holds a hostage. We read this as advice, with no number.

    @clause:into-melee.scattershot @for:attack @reading
    Scenario: A scattershot weapon is a poor choice here
      Given a scattershot weapon
      And the target is holding a hostage or the shot is into melee
      Then the GM decides: What becomes of anyone close to the target. Precise Shot does not make this safe.

  Rule: Cover counts as well
    Source: Chapter 8 > Firing into Melee > Double penalty

    Shooting past a teammate at the foe they are fighting costs -4 to hit and gives the foe +4 AC. The feat removes
    the first and never the second.

    @clause:into-melee.double-penalty @for:attack
    Scenario: Both penalties apply
      Given "into-melee.penalty" applies
      And "cover.normal" applies, "cover.creature" applies or "grid.cover" applies
      But "grid.poor" does not apply
      Then note: For speed, take these two as -8 to hit and leave AC alone. Do one or the other, not both.
