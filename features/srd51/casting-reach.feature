Feature: How far a named spell reaches
  Source: Spellcasting > Spell Descriptions

  @entry:spell-range-and-targets @for:cast
  Rule: A named spell reaches only so far
    Source: Spellcasting > Targets

    @clause:casting.range
    Scenario: A spell reaches no farther than its range and its area
      Given the distance is given
      And the spell's range is given or "casting-reach" applies
      And the spell is not placed at a spot or "casting-reach" applies
      And the distance is more than the spell's farthest reach
      Then it is not allowed: the spell reaches only {the spell's farthest reach} feet

    @clause:casting.placed
    Scenario: A spell that is placed at a spot must be placed in range
      Given the distance is given
      And the spell is placed at a spot
      And the distance is more than the spell's range
      Then the verdict says: it must be placed within {the spell's range} feet, so it has to reach the other {the distance minus the spell's range} feet from there

    @clause:casting.attack-range @for:attack
    Scenario: A spell attack reaches no farther than the spell's range
      Given a ranged attack and a spell attack
      And the spell's range is given or "casting-reach" applies
      And the distance is more than the spell's farthest reach
      Then it is not allowed: the spell reaches only {the spell's farthest reach} feet

    @clause:casting.self-range
    Scenario: A spell with a range of self starts from its caster
      Given the distance is given
      And the spell's range is self
      And "casting-reach" does not apply
      Then the verdict says: its range is self, so it is cast on the caster or starts from there

    Scenario Outline: Near and far, with nothing more said
      Given the spell that is cast is <spell>
      When I <ask>
      Then <result>

      Examples:
        | spell     | ask          | result                              |
        | Blur      | cast a spell | "casting.self-range" does not apply |
        | Fireball  | cast a spell | it is allowed                       |
        | Fireball  | cast a spell | the answer depends on nothing else  |
        | Fire Bolt | attack       | it is allowed                       |

    Scenario Outline: Near and far
      Given the spell that is cast is <spell>
      And <situation>
      When I <ask>
      Then <result>

      Examples:
        | spell            | situation                                               | ask          | result                                      |
        | Hold Person      | the target is 60 feet away                              | cast a spell | it is allowed                               |
        | Hold Person      | the target is 60 feet away                              | cast a spell | "casting.self-range" does not apply         |
        | Hold Person      | the target is 65 feet away                              | cast a spell | the verdict includes "reaches only 60 feet" |
        | Hold Person      | the target is 65 feet away                              | cast a spell | "casting.placed" does not apply             |
        | Fireball         | the target is 150 feet away                             | cast a spell | "casting.placed" does not apply             |
        | Fireball         | the target is 170 feet away                             | cast a spell | it is allowed                               |
        | Fireball         | the target is 170 feet away                             | cast a spell | the verdict includes "the other 20 feet"    |
        | Fireball         | the target is 175 feet away                             | cast a spell | it is not allowed                           |
        | Web              | the target is 70 feet away                              | cast a spell | it is allowed                               |
        | Burning Hands    | the target is 15 feet away                              | cast a spell | "casting.self-range" does not apply         |
        | Burning Hands    | the target is 20 feet away                              | cast a spell | it is not allowed                           |
        | Blur             | the target is 30 feet away                              | cast a spell | it is allowed                               |
        | Blur             | the target is 30 feet away                              | cast a spell | the verdict includes "range is self"        |
        | Meteor Swarm     | the target is 900 feet away                             | cast a spell | it is allowed                               |
        | Fire Bolt        | the target is 120 feet away                             | attack       | it is allowed                               |
        | Fire Bolt        | the target is 125 feet away                             | attack       | it is not allowed                           |
        | Produce Flame    | the target is 65 feet away                              | attack       | it is not allowed                           |
        | Spiritual Weapon | the target is 65 feet away                              | attack       | it is allowed                               |
        | Hunter's Mark    | the target is 100 feet away and the weapon is a longbow | attack       | it is allowed                               |

    Scenario: Near and far, with no spell named
      Given a spell attack and the target is 30 feet away
      When I attack
      Then it is allowed

  @entry:spell-range-and-targets @for:cast
  Rule: A touch spell needs the reach
    Source: Spellcasting > Targets

    @clause:casting.touch
    Scenario: A touch spell reaches 5 feet
      Given the spell's range is touch
      And the distance is given and the reach is not given
      And the target is beyond 5 feet
      Then it is not allowed: a touch reaches 5 feet, unless the caster has more reach

    @clause:casting.long-touch
    Scenario: A touch spell reaches as far as its caster does
      Given the spell's range is touch
      And the distance is given and the reach is given
      And the distance is more than the reach
      Then it is not allowed: the target is out of reach

    @clause:casting.touch-attack @for:attack
    Scenario: A melee spell attack by hand reaches 5 feet
      Given a melee attack and a spell attack
      And the spell's range is touch or self
      And the reach is not given
      And the target is beyond 5 feet
      Then it is not allowed: the attack reaches 5 feet, unless the caster has more reach
      And "reach.long" is set aside

    Scenario: Within arm's length, with nothing more said
      Given the spell that is cast is Cure Wounds
      When I cast a spell
      Then it is allowed

    Scenario Outline: Within arm's length
      Given the spell that is cast is <spell>
      And <situation>
      When I <ask>
      Then <result>

      Examples:
        | spell          | situation                                             | ask          | result                      |
        | Cure Wounds    | the target is 5 feet away                             | cast a spell | it is allowed               |
        | Cure Wounds    | the target is 6 feet away                             | cast a spell | it is not allowed           |
        | Cure Wounds    | the target is 10 feet away and the reach is 10        | cast a spell | it is allowed               |
        | Cure Wounds    | the target is 15 feet away and the reach is 10        | cast a spell | it is not allowed           |
        | Healing Word   | the target is 15 feet away and the reach is 10        | cast a spell | it is allowed               |
        | Cure Wounds    | the reach is 0                                        | cast a spell | it is allowed               |
        | Shocking Grasp | the target is 5 feet away                             | attack       | it is allowed               |
        | Shocking Grasp | the target is 6 feet away                             | attack       | it is not allowed           |
        | Shocking Grasp | the target is 6 feet away                             | attack       | "reach.long" does not apply |
        | Vampiric Touch | the target is 6 feet away                             | attack       | it is not allowed           |
        | Shocking Grasp | the target is 10 feet away and the reach is 10        | attack       | it is allowed               |
        | Produce Flame  | the target is 30 feet away                            | attack       | it is allowed               |
        | Magic Weapon   | the target is 10 feet away and the weapon is a glaive | attack       | it is allowed               |

  @entry:distant-spell @for:cast,attack
  Rule: Distant Spell stretches a named spell
    Source: Classes > Sorcerer

    @clause:casting.distant
    Scenario: Distant Spell adds the spell's range again
      Given the attacker has Distant Spell
      And the spell's range is given
      Then the spell's farthest reach goes up by the spell's range
      And "casting.placed" is set aside
      And the verdict says: for 1 sorcery point, Distant Spell makes its range {twice the spell's range} feet

    @clause:casting.distant-touch
    Scenario: Distant Spell lets a touch spell reach 30 feet
      Given the attacker has Distant Spell
      And the spell's range is touch
      And the target is within 30 feet
      Then "casting.touch", "casting.long-touch" and "casting.touch-attack" are set aside

    Scenario Outline: Twice as far
      Given the spell that is cast is <spell>
      And <situation>
      When I <ask>
      Then <result>

      Examples:
        | spell          | situation                                                      | ask          | result            |
        | Hold Person    | the attacker has Distant Spell and the target is 120 feet away | cast a spell | it is allowed     |
        | Hold Person    | the attacker has Distant Spell and the target is 121 feet away | cast a spell | it is not allowed |
        | Fireball       | the attacker has Distant Spell and the target is 320 feet away | cast a spell | it is allowed     |
        | Burning Hands  | the attacker has Distant Spell and the target is 15 feet away  | cast a spell | it is allowed     |
        | Burning Hands  | the attacker has Distant Spell and the target is 20 feet away  | cast a spell | it is not allowed |
        | Cure Wounds    | the attacker has Distant Spell and the target is 30 feet away  | cast a spell | it is allowed     |
        | Cure Wounds    | the attacker has Distant Spell and the target is 31 feet away  | cast a spell | it is not allowed |
        | Vampiric Touch | the attacker has Distant Spell and the target is 30 feet away  | attack       | it is not allowed |

    Scenario Outline: The doubled range is told once
      Given the attacker has Distant Spell and the spell that is cast is Hold Person
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | situation                   | result                                    |
        | the target is 100 feet away | the verdict includes "its range 120 feet" |
        | the target is 100 feet away | "metamagic.distant" does not apply        |

    Scenario: A fireball placed beyond its usual range
      Given the attacker has Distant Spell and the spell that is cast is Fireball
      And the target is 200 feet away
      When I cast a spell
      Then it is allowed
      And "casting.placed" is set aside by "casting.distant"

  @entry:misty-step @for:cast
  Rule: Misty Step goes to a spot

    @clause:casting.misty
    Scenario: Misty Step is aimed at a space, and not at a creature
      Given the spell that is cast is Misty Step
      Then the spell is placed at a spot

    Scenario: A step through the mist
      Given the spell that is cast is Misty Step
      And the target is invisible
      When I cast a spell
      Then it is allowed

  @entry:arcane-hand,arcane-sword,spiritual-weapon @for:attack
  Rule: Some spells attack from where they float

    @clause:casting.floating
    Scenario: This spell strikes from where it is, and not from its caster
      Given the spell that is cast is Arcane Hand, Arcane Sword or Spiritual Weapon
      Then "reach.long" is set aside
      And the verdict says: the target must be within 5 feet of what the spell made
      And note: The distance here is still that from the caster.

    Scenario Outline: A floating weapon
      Given the spell that is cast is <spell>
      And <situation>
      When I attack
      Then <result>

      Examples:
        | spell            | situation                                      | result                                       |
        | Arcane Hand      | the target is 30 feet away                     | "casting.floating" applies                   |
        | Arcane Sword     | the target is 30 feet away                     | "casting.floating" applies                   |
        | Spiritual Weapon | the target is 30 feet away                     | "casting.floating" applies                   |
        | Spiritual Weapon | the target is 30 feet away                     | "reach.long" does not apply                  |
        | Spiritual Weapon | the target is 30 feet away                     | the verdict includes "within 5 feet of what" |
        | Shocking Grasp   | the target is 10 feet away and the reach is 10 | "casting.floating" does not apply            |
        | Magic Weapon     | a melee attack and the target is 10 feet away  | "reach.long" applies                         |

  @entry:areas-of-effect
  Rule: A named spell may fill an area

    @clause:casting.area
    Scenario: This spell fills an area
      Given "casting-areas" applies
      And the spell's aim is not given
      Then the spell fills an area of effect

    Scenario Outline: Area or target
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell       | situation                            | result                                |
        | Fireball    | the creature is an ally              | the verdict includes "catches allies" |
        | Hold Person | the creature is an ally              | "area.friends" does not apply         |
        | Fireball    | the spell is aimed at its own caster | it is allowed                         |

  @entry:areas-of-effect
  Rule: A round area reaches past the spell's range

    @clause:casting.radius @group:casting-areas @group:casting-reach
    Scenario Outline: This spell's area has a radius of <feet> feet
      Given the spell that is cast is <spells>
      Then the spell is placed at a spot
      And the spell's farthest reach is the spell's range plus <feet>

      Examples:
        | feet | spells                                                                                                                          |
        | 5    | Moonbeam                                                                                                                        |
        | 10   | Flame Strike or Shatter                                                                                                         |
        | 15   | Darkness (spell) or Zone of Truth                                                                                               |
        | 20   | Calm Emotions, Cloudkill, Fireball, Ice Storm, Incendiary Cloud, Insect Plague, Silence (spell), Spike Growth or Stinking Cloud |
        | 30   | Mass Cure Wounds or Weird (spell)                                                                                               |
        | 50   | Reverse Gravity                                                                                                                 |
        | 60   | Circle of Death, Freezing Sphere or Sunburst                                                                                    |
        | 100  | Earthquake                                                                                                                      |

    Scenario Outline: Range and radius
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell            | result                            |
        | Moonbeam         | the spell's farthest reach is 125 |
        | Flame Strike     | the spell's farthest reach is 70  |
        | Shatter          | the spell's farthest reach is 70  |
        | Darkness (spell) | the spell's farthest reach is 75  |
        | Zone of Truth    | the spell's farthest reach is 75  |
        | Calm Emotions    | the spell's farthest reach is 80  |
        | Cloudkill        | the spell's farthest reach is 140 |
        | Fireball         | the spell's farthest reach is 170 |
        | Ice Storm        | the spell's farthest reach is 320 |
        | Incendiary Cloud | the spell's farthest reach is 170 |
        | Insect Plague    | the spell's farthest reach is 320 |
        | Silence (spell)  | the spell's farthest reach is 140 |
        | Spike Growth     | the spell's farthest reach is 170 |
        | Stinking Cloud   | the spell's farthest reach is 110 |
        | Mass Cure Wounds | the spell's farthest reach is 90  |
        | Weird (spell)    | the spell's farthest reach is 150 |
        | Reverse Gravity  | the spell's farthest reach is 150 |
        | Circle of Death  | the spell's farthest reach is 210 |
        | Freezing Sphere  | the spell's farthest reach is 360 |
        | Sunburst         | the spell's farthest reach is 210 |
        | Earthquake       | the spell's farthest reach is 600 |

    Scenario Outline: The center must still be in range
      Given the spell that is cast is <spell>
      And the target is <feet> feet away
      When I cast a spell
      Then the verdict includes "placed within <range> feet"

      Examples:
        | spell            | feet | range |
        | Moonbeam         | 125  | 120   |
        | Flame Strike     | 65   | 60    |
        | Darkness (spell) | 65   | 60    |
        | Weird (spell)    | 125  | 120   |
        | Reverse Gravity  | 105  | 100   |
        | Circle of Death  | 155  | 150   |
        | Earthquake       | 505  | 500   |

  @entry:areas-of-effect
  Rule: Two round areas differ between the revisions

    @clause:casting.own-radius @group:casting-areas @group:casting-reach
    Scenario Outline: <spell> has a radius of <feet> feet
      Given the spell that is cast is <spell>
      Then the spell is placed at a spot
      And the spell's farthest reach is the spell's range plus <feet>

      Examples:
        | spell         | feet |
        | Sleep (spell) | 20   |
        | Sleet Storm   | 40   |

    Scenario Outline: Sleep and sleet
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell         | result                            |
        | Sleep (spell) | the spell's farthest reach is 110 |
        | Sleet Storm   | the spell's farthest reach is 190 |

    Scenario Outline: Sleep and sleet are centered within range
      Given the spell that is cast is <spell>
      And the target is <feet> feet away
      When I cast a spell
      Then the verdict includes "placed within <range> feet"

      Examples:
        | spell         | feet | range |
        | Sleep (spell) | 95   | 90    |
        | Sleet Storm   | 155  | 150   |

  @entry:areas-of-effect
  Rule: Other areas, and things that a spell sets down

    @clause:casting.shape @group:casting-areas
    Scenario Outline: This spell's area is <shape>
      Given the spell that is cast is <spells>
      Then the spell is placed at a spot

      Examples:
        | shape              | spells                                                                                                         |
        | a square or a cube | Black Tentacles, Entangle, Faerie Fire, Fire Storm, Grease, Hypnotic Pattern, Slow (spell) or Web              |
        | a wall             | Blade Barrier, Wall of Fire, Wall of Ice, Wall of Thorns or Wind Wall                                          |
        | round              | Call Lightning, Confusion, Delayed Blast Fireball, Fog Cloud, Magic Circle, Meteor Swarm or Storm of Vengeance |

    @clause:casting.set-down
    Scenario: This spell makes something that acts from its own space
      Given the spell that is cast is Arcane Hand, Arcane Sword, Conjure Animals, Conjure Elemental, Conjure Fey, Faithful Hound, Flaming Sphere, Guardian of Faith or Spiritual Weapon
      Then the spell is placed at a spot

    Scenario Outline: Placed at a spot
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell                  | result                            |
        | Black Tentacles        | the spell is placed at a spot     |
        | Entangle               | the spell is placed at a spot     |
        | Faerie Fire            | the spell is placed at a spot     |
        | Fire Storm             | the spell is placed at a spot     |
        | Grease                 | the spell is placed at a spot     |
        | Hypnotic Pattern       | the spell is placed at a spot     |
        | Slow (spell)           | the spell is placed at a spot     |
        | Web                    | the spell is placed at a spot     |
        | Blade Barrier          | the spell is placed at a spot     |
        | Wall of Fire           | the spell is placed at a spot     |
        | Wall of Ice            | the spell is placed at a spot     |
        | Wall of Thorns         | the spell is placed at a spot     |
        | Wind Wall              | the spell is placed at a spot     |
        | Call Lightning         | the spell is placed at a spot     |
        | Confusion              | the spell is placed at a spot     |
        | Delayed Blast Fireball | the spell is placed at a spot     |
        | Fog Cloud              | the spell is placed at a spot     |
        | Magic Circle           | the spell is placed at a spot     |
        | Meteor Swarm           | the spell is placed at a spot     |
        | Storm of Vengeance     | the spell is placed at a spot     |
        | Arcane Hand            | the spell is placed at a spot     |
        | Arcane Sword           | the spell is placed at a spot     |
        | Conjure Animals        | the spell is placed at a spot     |
        | Conjure Elemental      | the spell is placed at a spot     |
        | Conjure Fey            | the spell is placed at a spot     |
        | Faithful Hound         | the spell is placed at a spot     |
        | Flaming Sphere         | the spell is placed at a spot     |
        | Guardian of Faith      | the spell is placed at a spot     |
        | Spiritual Weapon       | the spell is placed at a spot     |
        | Hold Person            | the spell is not placed at a spot |

  @entry:areas-of-effect
  Rule: Some areas start from the caster

    @clause:casting.from-caster @group:casting-areas @group:casting-reach
    Scenario Outline: This spell's area reaches <feet> feet from its caster
      Given the spell that is cast is <spells>
      Then the spell's farthest reach is <feet>

      Examples:
        | feet | spells                                                      |
        | 15   | Burning Hands, Color Spray, Spirit Guardians or Thunderwave |
        | 30   | Fear (spell)                                                |
        | 60   | Cone of Cold, Gust of Wind, Prismatic Spray or Sunbeam      |
        | 100  | Lightning Bolt                                              |

    Scenario Outline: Out from the caster
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell            | result                            |
        | Burning Hands    | the spell's farthest reach is 15  |
        | Color Spray      | the spell's farthest reach is 15  |
        | Spirit Guardians | the spell's farthest reach is 15  |
        | Thunderwave      | the spell's farthest reach is 15  |
        | Fear (spell)     | the spell's farthest reach is 30  |
        | Cone of Cold     | the spell's farthest reach is 60  |
        | Gust of Wind     | the spell's farthest reach is 60  |
        | Prismatic Spray  | the spell's farthest reach is 60  |
        | Sunbeam          | the spell's farthest reach is 60  |
        | Lightning Bolt   | the spell's farthest reach is 100 |

  @entry:eyebite,misty-step,produce-flame
  Rule: Some spells with a range of self reach someone else

    @clause:casting.own-reach @group:casting-reach
    Scenario Outline: <spell> reaches <feet> feet
      Given the spell that is cast is <spell>
      Then the spell's farthest reach is <feet>

      Examples:
        | spell         | feet |
        | Eyebite       | 60   |
        | Misty Step    | 30   |
        | Produce Flame | 30   |

    Scenario Outline: A range in the text
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell         | result                           |
        | Eyebite       | the spell's farthest reach is 60 |
        | Misty Step    | the spell's farthest reach is 30 |
        | Produce Flame | the spell's farthest reach is 30 |

  @entry:areas-of-effect @for:cast,save
  Rule: Some areas spread around corners

    @clause:casting.corners
    Scenario: This spell spreads around corners
      Given the spell that is cast is Cloudkill, Darkness (spell), Delayed Blast Fireball, Fireball, Fog Cloud, Glyph of Warding, Incendiary Cloud, Insect Plague, Meteor Swarm or Stinking Cloud
      And the target has total cover
      Then "cast.path", "area.blocked" and "cover.total-save" are set aside
      And the verdict says: it spreads around corners, so total cover protects only a creature that its area cannot get around to

    Scenario Outline: Behind the corner
      Given the spell that is cast is <spell>
      And <situation>
      When I <ask>
      Then <result>

      Examples:
        | spell                  | situation                  | ask                 | result                                |
        | Cloudkill              | the target has total cover | cast a spell        | it is allowed                         |
        | Darkness (spell)       | the target has total cover | cast a spell        | it is allowed                         |
        | Delayed Blast Fireball | the target has total cover | cast a spell        | it is allowed                         |
        | Fireball               | the target has total cover | cast a spell        | it is allowed                         |
        | Fog Cloud              | the target has total cover | cast a spell        | it is allowed                         |
        | Glyph of Warding       | the target has total cover | cast a spell        | it is allowed                         |
        | Incendiary Cloud       | the target has total cover | cast a spell        | it is allowed                         |
        | Insect Plague          | the target has total cover | cast a spell        | it is allowed                         |
        | Meteor Swarm           | the target has total cover | cast a spell        | it is allowed                         |
        | Stinking Cloud         | the target has total cover | cast a spell        | it is allowed                         |
        | Shatter                | the target has total cover | cast a spell        | it is not allowed                     |
        | Fireball               | the target has total cover | make a saving throw | the verdict includes "around corners" |
        | Fireball               | behind half cover          | make a saving throw | "casting.corners" does not apply      |

  @entry:spell-range-and-targets @for:cast
  Rule: Some spells need no clear path

    @clause:casting.no-path
    Scenario: This spell reaches what its caster has no path to
      Given the spell that is cast is Clairvoyance, Dimension Door, Dream (spell), Project Image, Scrying or Sending (spell)
      Then "cast.path" and "cast.glass" are set aside

    @clause:casting.message
    Scenario: Message passes through thin barriers
      Given the spell that is cast is Message (spell)
      And the target has total cover or the target is wholly behind glass
      Then "cast.path" and "cast.glass" are set aside
      And the verdict says: it passes a barrier only if the caster knows the target and knows that it is there. A foot of stone, an inch of metal, 3 feet of wood or a sheet of lead stops it, unless there is a way around

    Scenario Outline: Through a wall
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell           | situation                  | result                                 |
        | Clairvoyance    | the target has total cover | it is allowed                          |
        | Dimension Door  | the target has total cover | it is allowed                          |
        | Dream (spell)   | the target has total cover | it is allowed                          |
        | Project Image   | the target has total cover | it is allowed                          |
        | Scrying         | the target has total cover | it is allowed                          |
        | Sending (spell) | the target has total cover | it is allowed                          |
        | Message (spell) | the target has total cover | it is allowed                          |
        | Message (spell) | the target has total cover | the verdict includes "A foot of stone" |
        | Message (spell) | wholly behind glass        | it is allowed                          |
        | Message (spell) | behind half cover          | "casting.message" does not apply       |
        | Hold Person     | the target has total cover | it is not allowed                      |

  @entry:spell-range-and-targets @for:cast
  Rule: Some named spells need sight of the target
    Source: Spellcasting > Targets

    @clause:casting.sight
    Scenario: This spell needs a target that its caster can see
      Given the spell needs its caster to see the target
      And the character cannot see the target
      And the spell is not placed at a spot
      Then it is not allowed: the caster must be able to see the target of that spell

    @clause:casting.sight-of-spot
    Scenario: This spell needs a spot that its caster can see
      Given the spell needs its caster to see the target
      And the character cannot see the target
      And the spell is placed at a spot
      Then the verdict says: the caster must be able to see the spot where it places the spell

    @clause:casting.sight-known
    Scenario: The spell that is named settles whether sight is needed
      Given the spell's casting time is given
      Then "cast.unseen" is set aside

    Scenario Outline: Casting blind
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell           | situation                                              | result                                 |
        | Hold Person     | the target is invisible                                | it is not allowed                      |
        | Hold Person     | the target is invisible                                | "casting.sight-of-spot" does not apply |
        | Hold Person     | the target is hidden                                   | it is not allowed                      |
        | Hold Person     | the target is invisible and the attacker has truesight | it is allowed                          |
        | Magic Missile   | darkness                                               | it is not allowed                      |
        | Fire Bolt       | the target is invisible                                | it is allowed                          |
        | Fire Bolt       | the target is invisible                                | "cast.unseen" does not apply           |
        | Black Tentacles | the target is invisible                                | it is allowed                          |
        | Black Tentacles | the target is invisible                                | the verdict includes "see the spot"    |
        | Black Tentacles | dim light                                              | "casting.sight-of-spot" does not apply |
        | Fireball        | the target is invisible                                | "casting.sight-of-spot" does not apply |

    Scenario: Casting blind, with no spell named
      Given the target is invisible
      When I cast a spell
      Then "cast.unseen" applies

  @entry:spell-range-and-targets @for:cast
  Rule: Some named spells cannot target their caster
    Source: Spellcasting > Targets

    @clause:casting.not-self
    Scenario: This spell cannot be cast on its caster
      Given the spell is aimed at its own caster
      And the spell cannot target its caster
      Then it is not allowed: that spell cannot target its own caster
      And "cast.self" is set aside

    Scenario Outline: Picking oneself
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell         | situation                            | result                     |
        | Modify Memory | the spell is aimed at its own caster | it is not allowed          |
        | Modify Memory | the spell is aimed at its own caster | "cast.self" does not apply |
        | Cure Wounds   | the spell is aimed at its own caster | it is allowed              |
        | Modify Memory | the target is 5 feet away            | it is allowed              |
