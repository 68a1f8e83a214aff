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

    Scenario: Shooting at a foe who is fighting a friend
      Given the shot is into melee
      When I attack
      Then the attack modifier is -4
      And "into-melee.no-friendly-fire" applies

    Scenario: The same shot with Precise Shot
      Given the shot is into melee
      And the attacker has Precise Shot
      When I attack
      Then the attack modifier is 0
      And "into-melee.penalty" is set aside by "into-melee.precise-shot"
      And "into-melee.no-friendly-fire" does not apply

    Scenario: Shooting at a foe who stands alone
      Given a ranged attack
      When I attack
      Then the attack modifier is 0
      And "into-melee.own-opponent" does not apply

    Scenario: The target's training is no help to the shooter
      Given the shot is into melee
      And the target has Precise Shot
      When I attack
      Then the attack modifier is -4

  Rule: Shooting your own opponent is not firing into melee
    The text speaks of a target who is fighting another. With only the shooter involved, there is no friend to hit.

    @clause:into-melee.own-opponent @for:attack @reading
    Scenario: The target is fighting only the shooter
      Given a ranged attack
      And the target is in melee with the attacker
      But the shot is not into melee
      Then note: No penalty applies.

    Scenario: A pistol shot in a duel
      Given a ranged attack
      And the target is in melee with the attacker
      When I attack
      Then the attack modifier is 0
      And "into-melee.own-opponent" applies
      And another reading would change the answer

    Scenario: A friend joins the duel
      Given a ranged attack
      And the target is in melee with the attacker
      And 1 ally threatens the target
      When I attack
      Then the attack modifier is -4
      And "into-melee.own-opponent" does not apply

    Scenario: A sword stroke is no shot
      Given a melee attack
      And the target is in melee with the attacker
      When I attack
      Then the attack modifier is 0
      And "into-melee.own-opponent" does not apply

  Rule: Some weapons are the wrong tool
    No feat makes a scattershot weapon fit for a foe who holds a hostage. We read this as advice, with no number.

    @clause:into-melee.scattershot @for:attack @reading
    Scenario: A scattershot weapon is a poor choice here
      Given a scattershot weapon
      And the target is holding a hostage or the shot is into melee
      Then the GM decides: What becomes of anyone close to the target. Precise Shot does not make this safe.

    Scenario Outline: Training does not make a spray of shot safe
      Given a scattershot weapon
      And <danger>
      And the attacker has Precise Shot
      When I attack
      Then it is allowed
      And the attack modifier is 0
      And "into-melee.scattershot" is the GM's call

      Examples:
        | danger                          |
        | the target is holding a hostage |
        | the shot is into melee          |

    Scenario Outline: It takes both the weapon and a bystander
      Given <situation>
      When I attack
      Then "into-melee.scattershot" does not apply

      Examples:
        | situation                       |
        | a scattershot weapon            |
        | the target is holding a hostage |

  Rule: Cover counts as well
    Source: Chapter 8 > Firing into Melee > Double penalty

    Shooting past a teammate at the foe they are fighting costs -4 to hit and gives the foe +4 AC. The feat removes
    the first and never the second.

    @clause:into-melee.double-penalty @for:attack
    Scenario: Both penalties apply
      Given "into-melee.penalty" applies
      And "cover.normal" applies, "cover.creature" applies or "grid.cover" applies
      Then note: For speed, take these two as -8 to hit and leave AC alone. Do one or the other, not both.

    Scenario Outline: Shooting down a hallway, past a teammate
      Given the shot is into melee
      And <cover>
      When I attack
      Then the attack modifier is -4
      And the AC modifier is +4
      And "into-melee.double-penalty" says "-8 to hit"

      Examples:
        | cover                               |
        | the target is behind another person |
        | the target has normal cover         |
        | the map is "#####/A..cT/#####"      |

    Scenario Outline: Precise Shot leaves the cover standing
      Given the shot is into melee
      And the target has <kind> cover
      And the attacker has Precise Shot
      When I attack
      Then the attack modifier is 0
      And the AC modifier is <change>
      And "into-melee.double-penalty" does not apply
      And no other reading would change the answer

      Examples:
        | kind   | change |
        | normal | +4     |
        | poor   | +2     |

    Scenario: With poor cover the two do not come to 8
      Given the shot is into melee
      And the target has poor cover
      When I attack
      Then the attack modifier is -4
      And the AC modifier is +2
      And "into-melee.double-penalty" does not apply

    Scenario: Nor do they when the GM finds the teammate poor cover
      Given the shot is into melee
      And the map is "#####/A..cT/#####"
      And the GM grants "grid.poor"
      When I attack
      Then the AC modifier is +2
      And "into-melee.double-penalty" does not apply
