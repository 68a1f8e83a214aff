Feature: What spells do to sight and hearing
  Source: Spells > Spell Descriptions

  @entry:darkvision-spell
  Rule: The Darkvision spell reaches 150 feet

    @clause:darkvision-spell.sees @replaces
    Scenario Outline: The Darkvision spell lets the <who> see in the dark to 150 feet
      Given the <who> is under Darkvision
      And the distance is not given or the target is within 150 feet
      Then the <who> has darkvision
      And "sight.dark.<who>" is set aside

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: Seeing in the dark by magic
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                         | question      | outcome                            |
        | the attacker is under Darkvision and the target is 150 feet away and darkness     | I attack      | the attacker can see the target    |
        | the attacker is not under Darkvision and the target is 150 feet away and darkness | I attack      | the attacker cannot see the target |
        | the attacker is under Darkvision and the target is 151 feet away and darkness     | I attack      | the attacker cannot see the target |
        | the target is under Darkvision and the target is 150 feet away and darkness       | I attack      | the target can see the attacker    |
        | the target is not under Darkvision and the target is 150 feet away and darkness   | I attack      | the target cannot see the attacker |
        | the target is under Darkvision and the target is 151 feet away and darkness       | I attack      | the target cannot see the attacker |
        | the attacker is under Darkvision and darkness                                     | I try to spot | it does not fail automatically     |
        | the target is under Darkvision and darkness                                       | I retreat     | it provokes an opportunity attack  |

    Scenario Outline: The spell gives Darkvision to one who has none
      Given the <who> is under Darkvision
      And the target is 30 feet away and darkness
      When I attack
      Then the <who> has darkvision

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: The spell outreaches a creature's own Darkvision
      Given the <who> is under Darkvision
      And the <who>'s darkvision range is 60
      And the target is 100 feet away and darkness
      When I attack
      Then the <who> can see the <other>

      Examples:
        | who      | other    |
        | attacker | target   |
        | target   | attacker |

  @entry:faerie-fire,starry-wisp,shining-smite
  Rule: Faerie Fire, Starry Wisp and Shining Smite defeat invisibility

    @clause:outlined.seen @replaces
    Scenario Outline: The spell's light keeps the <who> from gaining by being Invisible
      Given the <who> is under Faerie Fire, Starry Wisp or Shining Smite
      Then "sight.invisible.<other>", "invisible.attack.<who>" and "invisible.seen.<who>" are set aside

      Examples:
        | who      | other    |
        | attacker | target   |
        | target   | attacker |

    @clause:outlined.spot @replaces
    Scenario: An outlined creature is not invisible to a searcher
      Given the target is under Faerie Fire, Starry Wisp or Shining Smite
      Then "invisible.spot" is set aside

    @clause:outlined.hide @replaces @for:hide
    Scenario: An outlined creature gives off light
      Given the attacker is under Faerie Fire, Starry Wisp or Shining Smite
      Then the verdict says: the spell makes it glow, and being invisible does nothing for it

    @clause:outlined.initiative
    Scenario: An outlined creature gains no Initiative by being Invisible
      Given the attacker is under Faerie Fire, Starry Wisp or Shining Smite
      Then "invisible.initiative" is set aside

    @clause:shining-smite.attack @for:attack
    Scenario: Shining Smite gives Advantage against the creature that it hit
      Given the target is under Shining Smite
      Then Advantage

    Scenario Outline: An Invisible creature that glows
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                           | question          | outcome                            |
        | the attacker is under Faerie Fire and the attacker is invisible     | I attack          | the target can see the attacker    |
        | the attacker is under Starry Wisp and the attacker is invisible     | I attack          | the target can see the attacker    |
        | the attacker is under Shining Smite and the attacker is invisible   | I attack          | the target can see the attacker    |
        | the attacker is not under Faerie Fire and the attacker is invisible | I attack          | the target cannot see the attacker |
        | the target is under Faerie Fire and the target is invisible         | I attack          | the attacker can see the target    |
        | the target is under Starry Wisp and the target is invisible         | I attack          | the attacker can see the target    |
        | the target is under Shining Smite and the target is invisible       | I attack          | the attacker can see the target    |
        | the target is not under Faerie Fire and the target is invisible     | I attack          | the attacker cannot see the target |
        | the target is under Faerie Fire and the target is invisible         | I try to spot     | "invisible.spot" does not apply    |
        | the target is under Starry Wisp and the target is invisible         | I try to spot     | "invisible.spot" does not apply    |
        | the target is under Shining Smite and the target is invisible       | I try to spot     | "invisible.spot" does not apply    |
        | the target is not under Faerie Fire and the target is invisible     | I try to spot     | "invisible.spot" applies           |
        | the attacker is under Faerie Fire                                   | I hide            | "outlined.hide" applies            |
        | the attacker is under Starry Wisp                                   | I hide            | "outlined.hide" applies            |
        | the attacker is under Shining Smite                                 | I hide            | "outlined.hide" applies            |
        | the attacker is not under Faerie Fire                               | I hide            | "outlined.hide" does not apply     |
        | the attacker is under Faerie Fire and the attacker is invisible     | I roll initiative | the roll is normal                 |
        | the attacker is under Starry Wisp and the attacker is invisible     | I roll initiative | the roll is normal                 |
        | the attacker is under Shining Smite and the attacker is invisible   | I roll initiative | the roll is normal                 |
        | the attacker is not under Faerie Fire and the attacker is invisible | I roll initiative | the roll has Advantage             |
        | the target is under Shining Smite and a melee attack                | I attack          | the roll has Advantage             |
        | the target is not under Shining Smite and a melee attack            | I attack          | the roll is normal                 |

  @entry:mind-spike
  Rule: Mind Spike keeps a creature located
    We count going unseen among the benefits of the condition that are lost.

    @clause:mind-spike.seen @reading
    Scenario Outline: Mind Spike keeps the <who> from gaining by being Invisible against its caster
      Given the <who> is under Mind Spike
      And the other creature is the spell's caster
      Then "sight.invisible.<other>" and "invisible.attack.<who>" are set aside

      Examples:
        | who      | other    |
        | attacker | target   |
        | target   | attacker |

    @clause:mind-spike.hide @for:hide,spot
    Scenario: Mind Spike keeps a creature from hiding from its caster
      Given the attacker is under Mind Spike or the target is under Mind Spike
      Then the verdict says: the caster of Mind Spike knows where its target is, so that creature cannot hide from the caster

    Scenario Outline: A spiked mind
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                                                          | question | outcome                          |
        | the attacker is under Mind Spike and the other creature is the spell's caster and the attacker is invisible and a melee attack     | I attack | the roll is normal               |
        | the attacker is not under Mind Spike and the other creature is the spell's caster and the attacker is invisible and a melee attack | I attack | the roll has Advantage           |
        | the attacker is under Mind Spike and the other creature is not the spell's caster and the attacker is invisible and a melee attack | I attack | the roll has Advantage           |
        | the target is under Mind Spike and the other creature is the spell's caster and the target is invisible and a melee attack         | I attack | the roll is normal               |
        | the target is not under Mind Spike and the other creature is the spell's caster and the target is invisible and a melee attack     | I attack | the roll has Disadvantage        |
        | the target is under Mind Spike and the other creature is not the spell's caster and the target is invisible and a melee attack     | I attack | the roll has Disadvantage        |
        | the attacker is under Mind Spike                                                                                                   | I hide   | "mind-spike.hide" applies        |
        | the target is under Mind Spike                                                                                                     | I hide   | "mind-spike.hide" applies        |
        | the attacker is not under Mind Spike                                                                                               | I hide   | "mind-spike.hide" does not apply |

  @entry:faerie-fire,light-spell,dancing-lights,continual-flame,produce-flame,flame-blade,fire-shield,moonbeam,daylight-spell,starry-wisp,shining-smite
  Rule: A spell's light shows a creature in Darkness

    @clause:glow.seen @replaces
    Scenario Outline: The spell's light shows the <who> in ordinary darkness
      Given the <who> is under Faerie Fire, Light, Dancing Lights, Continual Flame, Produce Flame, Flame Blade, Fire Shield, Moonbeam, Daylight, Starry Wisp or Shining Smite
      Then "sight.dark.<other>" is set aside

      Examples:
        | who      | other    |
        | attacker | target   |
        | target   | attacker |

    Scenario Outline: A light in the dark
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                          | outcome                            |
        | the attacker is under Faerie Fire and darkness     | the target can see the attacker    |
        | the attacker is under Light and darkness           | the target can see the attacker    |
        | the attacker is under Dancing Lights and darkness  | the target can see the attacker    |
        | the attacker is under Continual Flame and darkness | the target can see the attacker    |
        | the attacker is under Produce Flame and darkness   | the target can see the attacker    |
        | the attacker is under Flame Blade and darkness     | the target can see the attacker    |
        | the attacker is under Fire Shield and darkness     | the target can see the attacker    |
        | the attacker is under Moonbeam and darkness        | the target can see the attacker    |
        | the attacker is under Daylight and darkness        | the target can see the attacker    |
        | the attacker is under Starry Wisp and darkness     | the target can see the attacker    |
        | the attacker is under Shining Smite and darkness   | the target can see the attacker    |
        | the attacker is not under Faerie Fire and darkness | the target cannot see the attacker |
        | the target is under Faerie Fire and darkness       | the attacker can see the target    |
        | the target is under Light and darkness             | the attacker can see the target    |
        | the target is under Dancing Lights and darkness    | the attacker can see the target    |
        | the target is under Continual Flame and darkness   | the attacker can see the target    |
        | the target is under Produce Flame and darkness     | the attacker can see the target    |
        | the target is under Flame Blade and darkness       | the attacker can see the target    |
        | the target is under Fire Shield and darkness       | the attacker can see the target    |
        | the target is under Moonbeam and darkness          | the attacker can see the target    |
        | the target is under Daylight and darkness          | the attacker can see the target    |
        | the target is under Starry Wisp and darkness       | the attacker can see the target    |
        | the target is under Shining Smite and darkness     | the attacker can see the target    |
        | the target is not under Faerie Fire and darkness   | the attacker cannot see the target |

  @entry:darkness-spell,daylight-spell
  Rule: The Darkness spell is a place to hide, and Daylight is sunlight

    @clause:darkness-spell.hide
    Scenario: The Darkness spell is enough to try to hide in
      Given a spell has darkened the scene
      And the target cannot see the attacker
      Then "hide.plain-view" is set aside

    @clause:daylight-spell.sun @for:attack,save,skill,spot
    Scenario: Daylight is sunlight
      Given the attacker is under Daylight or the target is under Daylight
      Then the fight is in sunlight
      And note: The light of the spell counts as sunlight.

    Scenario Outline: Hiding in Darkness, and standing in Daylight
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                   | question | outcome                             |
        | the attacker is under Darkness                              | I hide   | it is allowed                       |
        | the attacker is blinded and the target is blinded           | I hide   | it is not allowed                   |
        | the attacker is under Darkness and the target has truesight | I hide   | it is not allowed                   |
        | the attacker is under Daylight                              | I attack | "daylight-spell.sun" applies        |
        | the target is under Daylight                                | I attack | "daylight-spell.sun" applies        |
        | the attacker is not under Daylight                          | I attack | "daylight-spell.sun" does not apply |
