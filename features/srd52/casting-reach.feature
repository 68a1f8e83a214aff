Feature: How far a named spell reaches
  Source: Spells > Spell Descriptions

  @entry:arcane-hand,arcane-sword,spiritual-weapon,conjure-fey @for:attack
  Rule: Some spells attack from where they float

    @clause:casting.floating @replaces
    Scenario: This spell strikes from where it is, and not from its caster
      Given the spell that is cast is Arcane Hand, Arcane Sword, Spiritual Weapon or Conjure Fey
      Then "reach.long" is set aside
      And the verdict says: the target must be within 5 feet of what the spell made
      And note: The distance here is still that from the caster.

    Scenario Outline: A floating weapon
      Given the spell that is cast is <spell>
      And <situation>
      When I attack
      Then <result>

      Examples:
        | spell            | situation                                      | result                            |
        | Arcane Hand      | the target is 30 feet away                     | "casting.floating" applies        |
        | Arcane Sword     | the target is 30 feet away                     | "casting.floating" applies        |
        | Spiritual Weapon | the target is 30 feet away                     | "casting.floating" applies        |
        | Conjure Fey      | the target is 30 feet away                     | "casting.floating" applies        |
        | Shocking Grasp   | the target is 10 feet away and the reach is 10 | "casting.floating" does not apply |
        | Magic Weapon     | a melee attack and the target is 10 feet away  | "reach.long" applies              |

    Scenario: A spectral mace needs no long arm
      Given the spell that is cast is Spiritual Weapon
      And a melee attack and the target is 30 feet away
      When I attack
      Then the verdict includes "within 5 feet of what the spell made"
      And "reach.long" is set aside

  @entry:areas-of-effect
  Rule: Two round areas differ between the revisions

    @clause:casting.own-radius @replaces @group:casting-areas @group:casting-reach
    Scenario Outline: <spell> has a radius of <feet> feet
      Given the spell that is cast is <spell>
      Then the spell is placed at a spot
      And the spell's farthest reach is the spell's range plus <feet>

      Examples:
        | spell         | feet |
        | Sleep (spell) | 5    |
        | Sleet Storm   | 20   |

    Scenario Outline: Sleep and sleet
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>
      And the spell is placed at a spot

      Examples:
        | spell         | result                            |
        | Sleep (spell) | the spell's farthest reach is 65  |
        | Sleet Storm   | the spell's farthest reach is 170 |

  @entry:areas-of-effect
  Rule: Round areas that are new

    @clause:casting.new-radius @group:casting-areas @group:casting-reach
    Scenario Outline: <spell> reaches <feet> feet from its center
      Given the spell that is cast is <spell>
      Then the spell is placed at a spot
      And the spell's farthest reach is the spell's range plus <feet>

      Examples:
        | spell             | feet |
        | Acid Splash       | 5    |
        | Conjure Celestial | 10   |
        | Vitriolic Sphere  | 20   |

    Scenario Outline: New spheres
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>
      And the spell is placed at a spot

      Examples:
        | spell             | result                            |
        | Acid Splash       | the spell's farthest reach is 65  |
        | Conjure Celestial | the spell's farthest reach is 100 |
        | Vitriolic Sphere  | the spell's farthest reach is 170 |

  @entry:eyebite,misty-step,produce-flame
  Rule: Some spells with a range of self reach someone else

    @clause:casting.own-reach @replaces @group:casting-reach
    Scenario Outline: <spell> reaches <feet> feet
      Given the spell that is cast is <spell>
      Then the spell's farthest reach is <feet>

      Examples:
        | spell         | feet |
        | Eyebite       | 60   |
        | Misty Step    | 30   |
        | Produce Flame | 60   |

    Scenario Outline: A range in the text
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell         | result                           |
        | Eyebite       | the spell's farthest reach is 60 |
        | Misty Step    | the spell's farthest reach is 30 |
        | Produce Flame | the spell's farthest reach is 60 |

  @entry:spare-the-dying
  Rule: Spare the Dying reaches farther as its caster gains levels

    @clause:casting.spare-range
    Scenario Outline: Spare the Dying's range grows to <feet> feet
      Given the spell that is cast is Spare the Dying
      And the steps of growth are <steps>
      Then the spell's farthest reach is <feet>

      Examples:
        | feet | steps |
        | 30   | 1     |
        | 60   | 2     |
        | 120  | 3     |

    Scenario Outline: From across the room
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell           | situation                                                   | result                            |
        | Spare the Dying | the attacker's level is 4                                   | the spell's farthest reach is 15  |
        | Spare the Dying | the attacker's level is 5                                   | the spell's farthest reach is 30  |
        | Spare the Dying | the attacker's level is 11                                  | the spell's farthest reach is 60  |
        | Spare the Dying | the attacker's level is 17                                  | the spell's farthest reach is 120 |
        | Ray of Frost    | the attacker's level is 5 and the spell's range is 50 feet  | the spell's farthest reach is 50  |
        | Ray of Frost    | the attacker's level is 11 and the spell's range is 50 feet | the spell's farthest reach is 50  |
        | Ray of Frost    | the attacker's level is 17 and the spell's range is 50 feet | the spell's farthest reach is 50  |

  @entry:conjure-woodland-beings
  Rule: Conjure Woodland Beings surrounds its caster

    @clause:casting.woodland @group:casting-areas @group:casting-reach
    Scenario: Conjure Woodland Beings reaches 10 feet from its caster
      Given the spell that is cast is Conjure Woodland Beings
      Then the spell's farthest reach is 10

    Scenario: A ring of spirits
      Given the spell that is cast is Conjure Woodland Beings
      When I cast a spell
      Then the spell's farthest reach is 10

  @entry:spell-range-and-targets @for:cast
  Rule: Some spells need no clear path

    @clause:casting.message @replaces
    Scenario: Message passes through thin barriers
      Given the spell that is cast is Message (spell)
      And the target has total cover or the target is wholly behind glass
      Then "cast.path" and "cast.glass" are set aside
      And the verdict says: it passes a barrier only if the caster knows the target and knows that it is there. A foot of stone, metal or wood stops it, and so does a sheet of lead

    Scenario Outline: Through a wall
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell           | situation                  | result                                                     |
        | Clairvoyance    | the target has total cover | it is allowed                                              |
        | Dimension Door  | the target has total cover | it is allowed                                              |
        | Dream (spell)   | the target has total cover | it is allowed                                              |
        | Project Image   | the target has total cover | it is allowed                                              |
        | Scrying         | the target has total cover | it is allowed                                              |
        | Sending (spell) | the target has total cover | it is allowed                                              |
        | Message (spell) | the target has total cover | it is allowed                                              |
        | Message (spell) | the target has total cover | the verdict includes "only if the caster knows the target" |
        | Message (spell) | wholly behind glass        | it is allowed                                              |
        | Message (spell) | behind half cover          | "casting.message" does not apply                           |
        | Hold Person     | the target has total cover | it is not allowed                                          |

  @entry:conjure-animals,conjure-celestial,conjure-elemental @for:cast
  Rule: Conjured spirits act only on what their caster sees

    @clause:casting.spirits
    Scenario: These spirits affect only a creature that the caster can see
      Given the spell that is cast is Conjure Animals, Conjure Celestial or Conjure Elemental
      And the character cannot see the target
      Then "casting.sight-of-spot" is set aside
      And the verdict says: it does nothing to a creature that the caster cannot see

    Scenario Outline: Spirits and the unseen
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell             | situation               | result                               |
        | Conjure Animals   | the target is invisible | the verdict includes "does nothing"  |
        | Conjure Animals   | the target is invisible | "casting.sight-of-spot" is set aside |
        | Conjure Celestial | the target is invisible | the verdict includes "does nothing"  |
        | Conjure Elemental | the target is invisible | the verdict includes "does nothing"  |
        | Conjure Animals   | dim light               | "casting.spirits" does not apply     |
        | Fireball          | the target is invisible | "casting.spirits" does not apply     |
