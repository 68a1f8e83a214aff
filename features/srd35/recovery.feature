Feature: Recovery
  Source: Combat I > Injury and Death

  @for:stabilize
  Rule: Stabilizing
    Source: Combat I > Injury and Death > Stable Characters and Recovery
    Also called: stabilize, stabilise, first aid, Heal check, Heal skill, stopping the bleeding
    In brief: Heal DC 15, as a standard action that provokes. Any healing does it too.

    There are three ways for a dying creature to become stable.

    - Its own roll succeeds. That is a 10% chance each round.
    - Someone makes a DC 15 Heal check. That takes a standard action, and provokes attacks of opportunity. It restores
      no hit points. A healer's kit gives +2.
    - It is healed of even 1 point.

    @clause:first-aid.dc
    Scenario: A DC 15 Heal check makes a dying creature stable
      Then the DC is 15
      And the verdict says: first aid makes it stable, but restores no hit points

    @clause:first-aid.kit
    Scenario: A healer's kit gives +2 on Heal checks
      Source: Equipment > Tools and Skill Kits

      Given a healer's kit is used
      Then the modifier +2

    @clause:first-aid.dead
    Scenario: First aid is too late for the dead
      Source: Conditions > Dead

      Given the target is dead
      Then it is not allowed: no healing helps the dead

    Scenario: Does the DC to stabilize go up as hit points fall?
      Answer: No. It is a DC 15 Heal check, anywhere from -1 to -9.

      When I give first aid
      Then the DC is 15

    Scenario: Can I stabilize a dead creature?
      Answer: No. First aid is for the dying, and no healing helps the dead.

      Given the target is dead
      When I give first aid
      Then it is not allowed

    Scenario Outline: Binding a friend's wounds
      Given the roll is <roll>
      And a healer's kit is <used>
      When I give first aid
      Then the roll <outcome>

      Examples:
        | roll | used     | outcome  |
        | 15   | not used | succeeds |
        | 14   | not used | fails    |
        | 13   | used     | succeeds |
        | 12   | used     | fails    |

    Scenario: Can a Heal check stabilize a dying creature?
      Answer: Yes. It takes a DC 15 Heal check, as a standard action.

      Given the roll is 15
      When I give first aid
      Then the DC is 15
      And the roll succeeds
      And it is allowed

    Scenario: Does first aid restore hit points?
      Answer: No. A Heal check makes a dying creature stable, and leaves its hit points where they are.

      When I give first aid
      Then the verdict includes "restores no hit points"

    Scenario: Do I need a healer's kit to stabilize someone?
      Answer: No. A DC 15 Heal check is enough. A kit only adds 2 to it.

      Given the roll is 15
      And a healer's kit is not used
      When I give first aid
      Then the roll succeeds

  @entry:dying,stable @for:bleeding
  Rule: Lying below 0 hit points
    Source: Combat I > Injury and Death > Stable Characters and Recovery

    @clause:bleeding.rounds @group:bleeding-out
    Scenario: A dying creature has a 10% chance each round to become stable, or else loses 1 hit point
      Given the creature is not stable
      Then the percent chance to become stable is 10
      And it goes on losing hit points
      And the verdict says: it loses 1 hit point each round until it is stable, and dies at -10

    @clause:bleeding.left @group:bleeding-out
    Scenario: A dying creature lasts until -10
      Given the creature is not stable
      And the hit points are given
      Then the rounds left are the hit points plus 10

    @clause:bleeding.awake
    Scenario: Nobody bleeds at 0 hit points or more
      Given the hit points are given
      And the hit points are at least 0
      Then "bleeding-out" is set aside
      And the verdict says: it is not dying, and loses no hit points

    @clause:bleeding.dead
    Scenario: It is too late at -10
      Given the hit points are given
      And the hit points are at most -10
      Then it is not allowed: at -10 hit points it is already dead

    @clause:bleeding.diehard
    Scenario: Diehard is stable with no roll
      Source: Feats > Diehard

      Given the creature has Diehard
      Then "bleeding-out" is set aside
      And the verdict says: with Diehard it is stable at once, with no roll

    @clause:bleeding.stable
    Scenario: A stable creature has a 10% chance each hour to wake
      Given the creature is stable
      And the creature is unconscious
      Then the percent chance to wake is 10

    @clause:bleeding.alone
    Scenario: A stable creature that nobody tends loses 1 hit point each hour that it fails to wake
      Given "bleeding.stable" applies
      And nobody tends the creature
      Then it goes on losing hit points
      And the verdict says: if it has had no help at all, it loses 1 hit point each hour that it fails to wake

    @clause:bleeding.daily
    Scenario: Awake and alone below 0, a creature loses 1 hit point each day until it starts to heal
      Given the creature is stable and disabled
      And nobody tends the creature
      Then it goes on losing hit points
      And the verdict says: alone below 0, it has a 10% chance each day to start healing, or else loses 1 hit point

    Scenario Outline: Awake again, at -4
      Given the creature is stable and disabled
      And <help> tends the creature
      And the hit points are -4
      When I leave it lying there
      Then the percent chance to wake is 0
      And "bleeding.alone" does not apply
      And "bleeding.daily" <daily>
      And it <loses> hit points

      Examples:
        | help     | daily          | loses          |
        | nobody   | applies        | goes on losing |
        | somebody | does not apply | loses no more  |

    Scenario: Awake and alone, it rolls each day
      Given the creature is stable and disabled
      And nobody tends the creature
      When I leave it lying there
      Then the verdict includes "a 10% chance each day"

    Scenario Outline: Neither rule is for a creature that is not yet stable
      Given the creature is <state>
      And nobody tends the creature
      And the hit points are -4
      When I leave it lying there
      Then the percent chance to wake is 0
      And "bleeding.daily" does not apply

      Examples:
        | state       |
        | unconscious |
        | disabled    |

    Scenario Outline: Left on the field
      Given the hit points are <hp>
      When I leave it lying there
      Then the percent chance to become stable is <chance>
      And the rounds left are <rounds>
      And the percent chance to wake is 0
      And "bleeding.alone" does not apply
      And it is allowed

      Examples:
        | hp | chance | rounds |
        | 0  | 0      | 0      |
        | -1 | 10     | 9      |
        | -9 | 10     | 1      |

    Scenario: The disabled do not bleed
      Given 0 hit points
      When I leave it lying there
      Then the verdict includes "not dying"

    Scenario: Past help
      Given the hit points are -10
      When I leave it lying there
      Then it is not allowed

    Scenario: Does a dying creature lose a hit point every round?
      Answer: Yes. It loses 1 each round, unless its 10% roll makes it stable.

      Given the creature is dying
      When I leave it lying there
      Then it goes on losing hit points
      And the verdict includes "1 hit point each round"
      And "bleeding.left" does not apply

    Scenario: Can a dying creature become stable by itself?
      Answer: Yes. It has a 10% chance each round.

      Given the creature is dying
      When I leave it lying there
      Then the percent chance to become stable is 10
      And it is allowed

    Scenario: Does a dying creature make a saving throw to become stable?
      Answer: No. It rolls d% each round, with a flat 10% chance.

      Given the creature is dying
      When I leave it lying there
      Then the percent chance to become stable is 10

    Scenario: Do I roll to become stable with Diehard?
      Answer: No. With Diehard you are stable at once, from -1 to -9.

      Given the creature has Diehard
      And the hit points are -4
      When I leave it lying there
      Then it loses no more hit points
      And the rounds left are 0
      And the verdict includes "no roll"

    Scenario: Does a creature that was stabilized by someone go on losing hit points?
      Answer: No. Once it is stable and has been tended or healed, it loses no more.

      Given the creature is stable
      And somebody tends the creature
      And the hit points are -4
      When I leave it lying there
      Then it loses no more hit points
      And the rounds left are 0

    Scenario: Does a stable creature that nobody tends go on losing hit points?
      Answer: Yes. If it became stable by itself, it loses 1 hit point for each hour that it fails its 10% roll to wake.

      Given the creature is stable
      And nobody tends the creature
      When I leave it lying there
      Then it goes on losing hit points
      And the verdict includes "1 hit point each hour"
      And "bleeding.daily" does not apply

    Scenario: Does a stable creature still lose a hit point every round?
      Answer: No. The loss each round stops. One that became stable unaided, and is left alone, may lose 1 an hour.

      Given the creature is stable
      And the hit points are -4
      When I leave it lying there
      Then the rounds left are 0

    Scenario: Does becoming stable wake me up?
      Answer: No. A stable creature is still unconscious, with a 10% chance each hour to wake up disabled.

      Given the creature is stable
      When I leave it lying there
      Then the percent chance to wake is 10
