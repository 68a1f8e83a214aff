Feature: Who can see whom
  Source: Adventuring > Vision and Light

  Sight is worked out in each direction. A special sense is assumed to reach the other creature, and the answer says so.

  Rule: Not seeing hurts, and not being seen helps
    Source: Combat > Making an Attack > Unseen Attackers and Targets

    If neither can see the other, the two cancel, and take every other source with them.

    @clause:unseen.target @for:attack
    Scenario: Attacking what cannot be seen
      Given the attacker cannot see the target
      Then Disadvantage

    @clause:unseen.attacker @for:attack
    Scenario: Attacking without being seen
      Given the target cannot see the attacker
      Then Advantage

    @clause:unseen.wrong-place @group:sure-misses
    Scenario: A wrong guess at the target's place misses
      Given the target is somewhere else
      Then the attack misses

    Scenario Outline: Each direction counts
      Given a ranged attack 30 feet away and <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation                          | result           |
        | the attacker cannot see the target | has Disadvantage |
        | the target cannot see the attacker | has Advantage    |
        | darkness                           | is normal        |
        | darkness and a restrained target   | is normal        |
        | darkness and a poisoned attacker   | is normal        |

    Scenario: Swinging at an empty square
      Given a melee attack and a natural 20
      And the target is somewhere else
      When I attack
      Then the attack misses

  Rule: Darkness and thick fog block sight
    What matters is the light on whoever is looked at. Dim light and thin fog change no attack.

    @clause:sight.dark
    Scenario Outline: Darkness hides the <other>
      Given darkness or the <other> is in darkness
      Then the <who> cannot see the <other>

      Examples:
        | who      | other    |
        | attacker | target   |
        | target   | attacker |

    @clause:sight.magical
    Scenario Outline: Magical darkness hides the <other>
      Given magical darkness
      Then the <who> cannot see the <other>

      Examples:
        | who      | other    |
        | attacker | target   |
        | target   | attacker |

    @clause:sight.obscured
    Scenario Outline: A heavily obscured area hides the <other>
      Given the area is heavily obscured
      Then the <who> cannot see the <other>

      Examples:
        | who      | other    |
        | attacker | target   |
        | target   | attacker |

    @clause:sight.dim @for:attack
    Scenario: Poor light does not hinder an attack
      Given dim light or the area is lightly obscured
      Then note: It hinders only Perception checks.

    Scenario Outline: Who sees what
      Given a melee attack and <situation>
      When I attack
      Then the attacker <attacker> see the target
      And the target <target> see the attacker
      And "sight.dim" <dim>

      Examples:
        | situation                    | attacker | target | dim            |
        | bright light                 | can      | can    | does not apply |
        | dim light                    | can      | can    | applies        |
        | the area is lightly obscured | can      | can    | applies        |
        | darkness                     | cannot   | cannot | does not apply |
        | magical darkness             | cannot   | cannot | does not apply |
        | the area is heavily obscured | cannot   | cannot | does not apply |
        | the target is in darkness    | cannot   | can    | does not apply |
        | the attacker is in darkness  | can      | cannot | does not apply |

  Rule: Darkvision sees in the dark
    Source: Adventuring > Vision and Light > Darkvision

    It is no use in fog, or in magical darkness that says it defeats darkvision.

    @clause:darkvision.sees
    Scenario Outline: The <who> has darkvision
      Given the <who> has darkvision
      And the <who>'s special sense is within its range
      Then "sight.dark.<who>" is set aside

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: Darkvision on one side
      Given a melee attack and <situation>
      And the <who> has darkvision
      When I attack
      Then the roll <result>

      Examples:
        | who      | situation                    | result           |
        | attacker | darkness                     | has Advantage    |
        | target   | darkness                     | has Disadvantage |
        | attacker | magical darkness             | is normal        |
        | attacker | the area is heavily obscured | is normal        |

  Rule: Truesight sees through any darkness, and sees the invisible
    Source: Adventuring > Vision and Light > Truesight

    It is still sight, so fog and blindness defeat it.

    @clause:truesight.sees
    Scenario Outline: The <who> has truesight
      Given the <who> has truesight
      And the <who>'s special sense is within its range
      Then "sight.dark.<who>", "sight.magical.<who>" and "sight.invisible.<who>" are set aside

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: Truesight on one side
      Given a melee attack and <situation>
      And the <who> has truesight
      When I attack
      Then the <who> <can> see the <other>

      Examples:
        | who      | other    | situation                    | can    |
        | attacker | target   | magical darkness             | can    |
        | target   | attacker | darkness                     | can    |
        | target   | attacker | an invisible attacker        | can    |
        | attacker | target   | the area is heavily obscured | cannot |
        | attacker | target   | a blinded attacker           | cannot |

  Rule: Blindsight needs no light and no eyes
    Source: Adventuring > Vision and Light > Blindsight

    @clause:blindsight.sees
    Scenario Outline: The <who> has blindsight
      Given the <who> has blindsight
      And the <who>'s special sense is within its range
      Then "sight.dark.<who>", "sight.magical.<who>", "sight.obscured.<who>", "sight.invisible.<who>" and "sight.blinded.<who>" are set aside

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: Blindsight in thick fog
      Given a melee attack
      And the area is heavily obscured
      And the <who> has blindsight
      When I attack
      Then the roll <result>

      Examples:
        | who      | result           |
        | attacker | has Advantage    |
        | target   | has Disadvantage |

  Rule: Blindsight makes up for being blinded
    Source: Adventuring > Vision and Light > Blindsight

    The Blinded condition changes attack rolls without asking whether the creature has another sense. We read
    blindsight as lifting that too.

    @clause:blindsight.blinded @reading
    Scenario Outline: A blinded <who> with blindsight fights as usual
      Given the <who> has blindsight
      And the <who>'s special sense is within its range
      Then "blinded.attack.<who>" is set aside

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: A blinded bat
      Given a melee attack
      And the <who> is blinded
      And the <who> has blindsight
      When I attack
      Then the roll is normal
      And another reading would change the answer

      Examples:
        | who      |
        | attacker |
        | target   |

  Rule: Each special sense has a range
    Beyond it, the creature has only its eyes.

    Scenario Outline: Too far off in the dark
      Given a ranged attack 200 feet away and darkness
      And the <who> has <sense>
      And the <who>'s special sense is not within its range
      When I attack
      Then the <who> cannot see the <other>

      Examples:
        | who      | other    | sense      |
        | attacker | target   | darkvision |
        | attacker | target   | truesight  |
        | attacker | target   | blindsight |
        | target   | attacker | darkvision |
        | target   | attacker | truesight  |
        | target   | attacker | blindsight |

    Scenario Outline: Blinded, and beyond the reach of blindsight
      Given a ranged attack 200 feet away and a blinded <who>
      And the <who> has blindsight
      And the <who>'s special sense is not within its range
      When I attack
      Then "blinded.attack.<who>" applies

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: Peering into the distance at dusk
      When I ask "spot --light dim --condition <sense> --no-sense-in-range"
      Then the roll has Disadvantage

      Examples:
        | sense      |
        | darkvision |
        | blindsight |

  Rule: Poor light makes it harder to notice things
    To darkvision, darkness is as dim light.

    @clause:perception.dim @for:skill,spot
    Scenario: Looking in dim light
      Given a Perception check
      And the check is made by sight
      And dim light
      Then Disadvantage

    @clause:perception.obscured @for:skill,spot
    Scenario: Looking into a lightly obscured area
      Given a Perception check
      And the check is made by sight
      And the area is lightly obscured
      Then Disadvantage

    @clause:perception.darkvision @for:skill,spot
    Scenario: Looking into darkness with darkvision
      Source: Adventuring > Vision and Light > Darkvision
      Given a Perception check
      And the check is made by sight
      And darkness or the target is in darkness
      And the character has darkvision
      But the character does not have truesight
      Then Disadvantage

    @clause:perception.blindsight
    Scenario: Blindsight does not mind the light
      Source: Adventuring > Vision and Light > Blindsight
      Given the character has blindsight
      And the character's special sense is within its range
      Then "perception.dim", "perception.obscured" and "perception.darkvision" are set aside

    Scenario Outline: Keeping watch
      Given <situation>
      When I try to spot
      Then the roll <result>

      Examples:
        | situation                                                                 | result           |
        | bright light                                                              | is normal        |
        | dim light                                                                 | has Disadvantage |
        | the area is lightly obscured                                              | has Disadvantage |
        | the character has darkvision                                              | is normal        |
        | darkness and the character has darkvision                                 | has Disadvantage |
        | the target is in darkness and the character has darkvision                | has Disadvantage |
        | darkness and the character has darkvision and the character has truesight | is normal        |
        | dim light and the character has blindsight                                | is normal        |

    Scenario Outline: Other checks do not suffer
      Given the area is lightly obscured
      And <light> and <check>
      When I make an ability check
      Then the roll is normal

      Examples:
        | light                                     | check                                           |
        | dim light                                 | a Perception check and the check is made by ear |
        | dim light                                 | the check is made by sight                      |
        | darkness and the character has darkvision | a Perception check and the check is made by ear |
        | darkness and the character has darkvision | the check is made by sight                      |

    Scenario: Without darkvision there is nothing to see
      Given darkness
      When I try to spot
      Then it fails automatically
      And "perception.darkvision" does not apply

  Rule: Darkvision is no help in dim light
    Source: Adventuring > Vision and Light > Darkvision

    The rule for the sense speaks only of darkness. A creature's own description may give more.

    @clause:darkvision.dim @for:skill,spot @reading
    Scenario: Darkvision does not brighten dim light
      Given the character has darkvision
      And "perception.dim" applies
      Then note: Check the creature's own description, which may say that it does.

    Scenario Outline: A dwarf on watch
      Given <situation>
      When I try to spot
      Then "darkvision.dim" <applies>

      Examples:
        | situation                                  | applies        |
        | dim light and the character has darkvision | applies        |
        | dim light                                  | does not apply |
        | the character has darkvision               | does not apply |
