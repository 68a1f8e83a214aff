Feature: Saves against a named spell
  Source: Spellcasting > Spell Descriptions

  @entry:spell-attacks-and-save-dcs @for:cast,save
  Rule: A named spell says which save it calls for

    @clause:casting.save
    Scenario Outline: A save against this spell <does>
      Given the spell calls for a save
      And a save against the spell means <means>
      Then the verdict says: {spell-ability} <does>

      Examples:
        | id   | means       | does              |
        | half | half damage | halves the damage |
        | none | no effect   | avoids the effect |

    @clause:casting.save-other
    Scenario: This spell's entry says what a save does
      Given the spell calls for a save
      And a save against the spell means what its entry says
      Then the verdict says: any save against it is {spell-ability}
      And note: Its entry says who makes the save, and what a success means.

    @clause:casting.no-save @for:save
    Scenario: This spell calls for no save
      Given the spell's casting time is given
      And the spell calls for no save
      And "casting-other-saves" does not apply
      Then the verdict says: that spell calls for no save

    Scenario Outline: What the save does
      Given the spell that is cast is <spell>
      When I <ask>
      Then <result>

      Examples:
        | spell         | ask                 | result                                                  |
        | Fireball      | cast a spell        | the verdict includes "Dexterity save halves the damage" |
        | Fireball      | cast a spell        | "casting.save.none" does not apply                      |
        | Fireball      | cast a spell        | "casting.save-other" does not apply                     |
        | Hold Person   | make a saving throw | the verdict includes "Wisdom save avoids the effect"    |
        | Hold Person   | make a saving throw | "casting.save.half" does not apply                      |
        | Hold Person   | make a saving throw | it is allowed                                           |
        | Sanctuary     | cast a spell        | the verdict includes "is a Wisdom save"                 |
        | Bless         | cast a spell        | "casting.save-other" does not apply                     |
        | Magic Missile | make a saving throw | the verdict includes "calls for no save"                |
        | Fireball      | make a saving throw | "casting.no-save" does not apply                        |
        | Wall of Ice   | make a saving throw | "casting.no-save" does not apply                        |
        | Wall of Ice   | make a saving throw | "casting.save" does not apply                           |

    Scenario Outline: What the save does, with no spell named
      Given a Wisdom save and a save against the spell means no effect
      When I make a saving throw
      Then <result>

      Examples:
        | result                           |
        | "casting.no-save" does not apply |
        | "casting.save" does not apply    |

  @entry:spell-attacks-and-save-dcs
  Rule: Some saves halve the damage and avoid the rest

    @clause:casting.means-half
    Scenario: A save against this spell halves its damage
      Given the spell that is cast is Harm (spell), Sunbeam, Sunburst, Thunderwave or Wall of Fire
      Then a save against the spell means half damage

    @clause:casting.half-only @for:save
    Scenario: A save against this spell also avoids its other effects
      Given "casting.means-half" applies
      And "casting.wall-of-fire" does not apply
      Then note: A target that succeeds takes half of the damage, and suffers nothing else.

    @clause:casting.wall-of-fire @for:cast,save
    Scenario: Wall of Fire allows a save only when it appears
      Given the spell that is cast is Wall of Fire
      Then the verdict says: there is a save only when the wall appears, and none against its later damage

    Scenario Outline: Half, and nothing more
      Given the spell that is cast is <spell>
      When I make a saving throw
      Then <result>

      Examples:
        | spell        | result                                            |
        | Harm (spell) | the verdict includes "halves the damage"          |
        | Sunbeam      | the verdict includes "halves the damage"          |
        | Sunburst     | the verdict includes "halves the damage"          |
        | Thunderwave  | the verdict includes "halves the damage"          |
        | Wall of Fire | the verdict includes "halves the damage"          |
        | Thunderwave  | "casting.half-only" applies                       |
        | Thunderwave  | "casting.wall-of-fire" does not apply             |
        | Wall of Fire | the verdict includes "only when the wall appears" |
        | Wall of Fire | "casting.half-only" does not apply                |
        | Fireball     | "casting.half-only" does not apply                |

  @entry:spell-attacks-and-save-dcs
  Rule: Some saves avoid a spell that lingers

    @clause:casting.means-none
    Scenario: A save against this spell avoids what it would do
      Given the spell that is cast is Black Tentacles, Entangle, Eyebite, Grease, Gust of Wind, Imprisonment, Web, Phantasmal Killer or Weird (spell)
      Then a save against the spell means no effect

    Scenario Outline: Clear of it
      Given the spell that is cast is <spell>
      When I make a saving throw
      Then <result>

      Examples:
        | spell             | result                                   |
        | Black Tentacles   | the verdict includes "avoids the effect" |
        | Entangle          | the verdict includes "avoids the effect" |
        | Eyebite           | the verdict includes "avoids the effect" |
        | Grease            | the verdict includes "avoids the effect" |
        | Gust of Wind      | the verdict includes "avoids the effect" |
        | Imprisonment      | the verdict includes "avoids the effect" |
        | Web               | the verdict includes "avoids the effect" |
        | Phantasmal Killer | the verdict includes "avoids the effect" |
        | Weird (spell)     | the verdict includes "avoids the effect" |
        | Sanctuary         | "casting.means-none" does not apply      |

  @entry:forcecage,guards-and-wards,power-word-stun,prismatic-spray,prismatic-wall,storm-of-vengeance,symbol-spell,wall-of-ice @for:cast,save
  Rule: Some spells have saves that no one figure gives

    @clause:casting.saves @group:casting-other-saves
    Scenario Outline: <spell> has saves of its own
      Given the spell that is cast is <spell>
      Then the verdict says: <remark>

      Examples:
        | spell              | remark                                                                                                      |
        | Forcecage          | there is no save against being caught, but leaving by teleport or planar travel takes a Charisma save       |
        | Guards and Wards   | its only saves are those of the spells that it copies                                                       |
        | Power Word Stun    | a stunned target makes a Constitution save as each of its turns ends to recover                             |
        | Prismatic Spray    | each target first makes a Dexterity save, which halves the damage of a ray or avoids its other effect       |
        | Prismatic Wall     | a Constitution save avoids being blinded near it, and each layer that is crossed calls for a Dexterity save |
        | Storm of Vengeance | a Constitution save avoids its first thunder, and a Dexterity save halves its later lightning               |
        | Symbol (spell)     | the save depends on which symbol was drawn                                                                  |
        | Wall of Ice        | a Dexterity save halves the damage when it appears, and a Constitution save halves that of a broken section |

    Scenario Outline: Saves to be told
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell              | result                                     |
        | Forcecage          | "casting.saves.forcecage" applies          |
        | Guards and Wards   | "casting.saves.guards-and-wards" applies   |
        | Power Word Stun    | "casting.saves.power-word-stun" applies    |
        | Prismatic Spray    | "casting.saves.prismatic-spray" applies    |
        | Prismatic Wall     | "casting.saves.prismatic-wall" applies     |
        | Storm of Vengeance | "casting.saves.storm-of-vengeance" applies |
        | Symbol (spell)     | "casting.saves.symbol-spell" applies       |
        | Wall of Ice        | "casting.saves.wall-of-ice" applies        |
        | Fire Bolt          | "casting.saves" does not apply             |

  @entry:earthquake,hallow,irresistible-dance,ray-of-enfeeblement,sleet-storm @for:cast,save
  Rule: Some spells have saves that come late or in pairs

    @clause:casting.late-saves @group:casting-other-saves
    Scenario Outline: <spell> says when it allows a save
      Given the spell that is cast is <spell>
      Then the verdict says: <remark>

      Examples:
        | spell               | remark                                                                                  |
        | Earthquake          | a Dexterity save avoids falling prone, and a Constitution save keeps concentration      |
        | Hallow              | a Charisma save lets a creature ignore the extra effect until it leaves the area        |
        | Irresistible Dance  | there is no save at first, but the dancer can use its action on a Wisdom save to end it |
        | Ray of Enfeeblement | a target that is hit makes a Constitution save as each of its turns ends to end it      |
        | Sleet Storm         | a Dexterity save avoids falling prone, and a Constitution save keeps concentration      |

    Scenario Outline: Saves of this revision
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell               | result                                           |
        | Earthquake          | "casting.late-saves.earthquake" applies          |
        | Hallow              | "casting.late-saves.hallow" applies              |
        | Irresistible Dance  | "casting.late-saves.irresistible-dance" applies  |
        | Ray of Enfeeblement | "casting.late-saves.ray-of-enfeeblement" applies |
        | Sleet Storm         | "casting.late-saves.sleet-storm" applies         |
        | Fire Bolt           | "casting.late-saves" does not apply              |

  @entry:enlarge-reduce,levitate,polymorph,resilient-sphere,seeming-spell,true-polymorph @for:cast,save
  Rule: Some spells allow a save only to the unwilling

    @clause:casting.unwilling
    Scenario: Only an unwilling target saves against this spell
      Given the spell that is cast is Enlarge/Reduce, Levitate, Resilient Sphere, Seeming (spell), True Polymorph or Polymorph
      Then the verdict says: only an unwilling target makes the save

    Scenario Outline: A willing target
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell            | result                             |
        | Enlarge/Reduce   | the verdict includes "unwilling"   |
        | Levitate         | the verdict includes "unwilling"   |
        | Resilient Sphere | the verdict includes "unwilling"   |
        | Seeming (spell)  | the verdict includes "unwilling"   |
        | True Polymorph   | the verdict includes "unwilling"   |
        | Polymorph        | the verdict includes "unwilling"   |
        | Hold Person      | "casting.unwilling" does not apply |

  @entry:sacred-flame @for:save
  Rule: Sacred Flame ignores cover

    @clause:casting.sacred-flame
    Scenario: Cover gives no bonus to the save against Sacred Flame
      Given the spell that is cast is Sacred Flame
      Then "cover-save" is set aside

    Scenario Outline: Flame from above
      Given the spell that is cast is <spell>
      And behind three-quarters cover
      When I make a saving throw
      Then <result>

      Examples:
        | spell        | result             |
        | Sacred Flame | the modifier is 0  |
        | Fireball     | the modifier is +5 |

  @entry:charm-person,dominate-beast,dominate-monster,dominate-person,enthrall,modify-memory @for:save
  Rule: A creature that is being fought resists a charm

    @clause:casting.fought @for:cast,save
    Scenario: A creature that the caster's side is fighting has Advantage against this spell
      Given the spell that is cast is Charm Person, Dominate Beast, Dominate Monster, Dominate Person or Enthrall
      And the caster is fighting the target or only the caster's allies are fighting the target
      Then Advantage

    @clause:casting.fought-unknown @for:cast,save
    Scenario: This spell is easier to resist in a fight
      Given the spell that is cast is Charm Person, Dominate Beast, Dominate Monster, Dominate Person or Enthrall
      And the side that fights the target is not given
      Then the verdict says: the save has Advantage if the caster or its allies are fighting the target

    @clause:casting.memory @for:cast,save
    Scenario: A creature that the caster is fighting has Advantage against Modify Memory
      Given the spell that is cast is Modify Memory
      And the caster is fighting the target
      Then Advantage

    @clause:casting.memory-unknown @for:cast,save
    Scenario: Modify Memory is easier to resist in a fight
      Given the spell that is cast is Modify Memory
      And the side that fights the target is not given
      Then the verdict says: the save has Advantage if the caster itself is fighting the target

    @clause:casting.fought-told @for:cast
    Scenario: The target will have Advantage against this spell
      Given "casting.fought" applies or "casting.memory" applies
      Then the verdict says: the target is being fought, so its save has Advantage

    Scenario Outline: Charming an enemy, with nothing more said
      Given the spell that is cast is <spell>
      When I make a saving throw
      Then <result>

      Examples:
        | spell            | result                                  |
        | Charm Person     | the verdict includes "Advantage if"     |
        | Dominate Beast   | the verdict includes "Advantage if"     |
        | Dominate Monster | the verdict includes "Advantage if"     |
        | Dominate Person  | the verdict includes "Advantage if"     |
        | Enthrall         | the verdict includes "Advantage if"     |
        | Modify Memory    | the verdict includes "Advantage if"     |
        | Hold Person      | "casting.fought-unknown" does not apply |
        | Hold Person      | "casting.memory-unknown" does not apply |

    Scenario Outline: Charming an enemy
      Given the spell that is cast is <spell>
      And <situation>
      When I <ask>
      Then <result>

      Examples:
        | spell            | situation                                        | ask                 | result                                  |
        | Charm Person     | the caster is fighting the target                | make a saving throw | the better die is kept                  |
        | Dominate Beast   | the caster is fighting the target                | make a saving throw | the better die is kept                  |
        | Dominate Monster | the caster is fighting the target                | make a saving throw | the better die is kept                  |
        | Dominate Person  | the caster is fighting the target                | make a saving throw | the better die is kept                  |
        | Enthrall         | the caster is fighting the target                | make a saving throw | the better die is kept                  |
        | Modify Memory    | the caster is fighting the target                | make a saving throw | the better die is kept                  |
        | Charm Person     | only the caster's allies are fighting the target | make a saving throw | the better die is kept                  |
        | Charm Person     | only the caster's allies are fighting the target | make a saving throw | "casting.fought-unknown" does not apply |
        | Charm Person     | the caster's side is leaving the target alone    | make a saving throw | one die is rolled                       |
        | Modify Memory    | only the caster's allies are fighting the target | make a saving throw | one die is rolled                       |
        | Modify Memory    | only the caster's allies are fighting the target | make a saving throw | "casting.memory-unknown" does not apply |
        | Hold Person      | the caster is fighting the target                | make a saving throw | one die is rolled                       |
        | Charm Person     | the caster is fighting the target                | cast a spell        | the verdict includes "is being fought"  |
        | Modify Memory    | the caster is fighting the target                | cast a spell        | the verdict includes "is being fought"  |
        | Charm Person     | the caster's side is leaving the target alone    | cast a spell        | "casting.fought-told" does not apply    |

  @entry:spell-attacks-and-save-dcs @for:save
  Rule: Some targets save with no roll

    @clause:casting.shrugged
    Scenario: The spell says that this target saves automatically
      Given the save against the spell needs no roll
      Then the roll succeeds
      And "test.failure" and "test.automatic" are set aside
      And the verdict says: the target saves automatically

    @clause:casting.shrugged-told @for:cast
    Scenario: The spell says that this target will save automatically
      Given the save against the spell needs no roll
      Then the verdict says: the target saves automatically

    Scenario Outline: No roll is needed
      Given the spell that is cast is Compulsion
      And <situation>
      When I <ask>
      Then <result>

      Examples:
        | situation                                                              | ask                 | result                                     |
        | the target is immune to being charmed and the roll is 2 and a DC of 15 | make a saving throw | the roll succeeds                          |
        | the roll is 2 and a DC of 15                                           | make a saving throw | the roll fails                             |
        | the target is immune to being charmed                                  | cast a spell        | the verdict includes "saves automatically" |
        | dim light                                                              | cast a spell        | "casting.shrugged-told" does not apply     |

    Scenario: A save that needs no roll cannot be failed
      Given the spell that is cast is Compulsion and the target is immune to being charmed
      And a Dexterity save and the target is stunned
      When I make a saving throw
      Then the roll succeeds
      And the verdict includes "saves automatically"

  @entry:compulsion,enthrall @for:cast,save
  Rule: A creature that cannot be charmed shrugs off two spells

    @clause:casting.unmoved
    Scenario: A creature that cannot be charmed saves against Compulsion and Enthrall
      Given the spell that is cast is Compulsion or Enthrall
      And the target is immune to being charmed
      Then the save against the spell needs no roll

    Scenario Outline: Unmoved
      Given the spell that is cast is <spell>
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | spell        | situation                             | result                            |
        | Compulsion   | the target is immune to being charmed | the roll succeeds                 |
        | Enthrall     | the target is immune to being charmed | the roll succeeds                 |
        | Compulsion   | dim light                             | "casting.shrugged" does not apply |
        | Cone of Cold | the target is immune to being charmed | "casting.shrugged" does not apply |

  @entry:stinking-cloud @for:cast,save
  Rule: Stinking Cloud is a poison

    @clause:casting.stink
    Scenario: A creature that is immune to poison saves against Stinking Cloud
      Given the spell that is cast is Stinking Cloud
      And the target is immune to poison or the target is immune to being poisoned
      Then the save against the spell needs no roll

    @clause:casting.breathless
    Scenario: Stinking Cloud must be breathed
      Given the spell that is cast is Stinking Cloud
      And "casting.stink" does not apply
      Then the verdict says: a creature that is immune to poison, or has no need to breathe, saves automatically

    Scenario Outline: A strong stomach
      Given the spell that is cast is <spell>
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | spell          | situation                              | result                                    |
        | Stinking Cloud | the target is immune to poison         | the roll succeeds                         |
        | Stinking Cloud | the target is immune to being poisoned | the roll succeeds                         |
        | Stinking Cloud | dim light                              | "casting.shrugged" does not apply         |
        | Cone of Cold   | the target is immune to poison         | "casting.shrugged" does not apply         |
        | Stinking Cloud | dim light                              | the verdict includes "no need to breathe" |
        | Stinking Cloud | the target is immune to poison         | "casting.breathless" does not apply       |
        | Cone of Cold   | dim light                              | "casting.breathless" does not apply       |

  @entry:sunbeam,sunburst @for:save
  Rule: Sunlight sears the undead and oozes

    @clause:casting.sun
    Scenario: Undead and oozes have Disadvantage against Sunbeam and Sunburst
      Given the spell that is cast is Sunbeam or Sunburst
      And the target's type is undead or the target's type is ooze
      Then Disadvantage

    Scenario Outline: In the glare
      Given the spell that is cast is <spell>
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | spell        | situation                   | result                |
        | Sunbeam      | the target's type is undead | the worse die is kept |
        | Sunburst     | the target's type is undead | the worse die is kept |
        | Sunbeam      | the target's type is ooze   | the worse die is kept |
        | Sunbeam      | dim light                   | one die is rolled     |
        | Cone of Cold | the target's type is undead | one die is rolled     |

  @entry:blight @for:save
  Rule: Plants fare badly against Blight

    @clause:casting.blight
    Scenario: A plant has Disadvantage against Blight
      Given the spell that is cast is Blight
      And the target's type is plant
      Then Disadvantage

    Scenario Outline: A plant saves
      Given the spell that is cast is <spell>
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | spell        | situation                  | result                |
        | Blight       | the target's type is plant | the worse die is kept |
        | Blight       | dim light                  | one die is rolled     |
        | Cone of Cold | the target's type is plant | one die is rolled     |

  @entry:shatter @for:save
  Rule: Shatter is hard on the unliving

    @clause:casting.shatter
    Scenario: A creature of stone, crystal or metal has Disadvantage against Shatter
      Given the spell that is cast is Shatter
      And the target is inorganic
      Then Disadvantage

    @clause:casting.shatter-unknown
    Scenario: Shatter turns on what the target is made of
      Given the spell that is cast is Shatter
      And the target's type is construct or elemental or the target is petrified
      And the stuff of the target's body is not given
      Then the verdict says: the save has Disadvantage if the target is made of something inorganic, such as stone or metal

    Scenario Outline: A ringing blow
      Given the spell that is cast is <spell>
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | spell        | situation                                                      | result                                   |
        | Shatter      | the target is inorganic                                        | the worse die is kept                    |
        | Shatter      | dim light                                                      | one die is rolled                        |
        | Cone of Cold | the target is inorganic                                        | one die is rolled                        |
        | Shatter      | the target's type is construct                                 | the verdict includes "inorganic"         |
        | Shatter      | the target's type is elemental                                 | the verdict includes "inorganic"         |
        | Shatter      | the target is petrified                                        | the verdict includes "inorganic"         |
        | Shatter      | the target's type is beast                                     | "casting.shatter-unknown" does not apply |
        | Shatter      | the target's type is construct and the target is not inorganic | "casting.shatter-unknown" does not apply |
        | Cone of Cold | the target's type is construct                                 | "casting.shatter-unknown" does not apply |

  @entry:moonbeam @for:save
  Rule: Moonbeam shows a true form

    @clause:casting.moonbeam
    Scenario: A shapechanger has Disadvantage against Moonbeam
      Given the spell that is cast is Moonbeam
      And the target has Shapechanger
      Then Disadvantage
      And the verdict says: on a failure it returns to its true form, and cannot change again until it leaves the light

    Scenario Outline: In the pale light
      Given the spell that is cast is <spell>
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | spell        | situation                   | result                                          |
        | Moonbeam     | the target has Shapechanger | the worse die is kept                           |
        | Moonbeam     | the target has Shapechanger | the verdict includes "returns to its true form" |
        | Moonbeam     | dim light                   | one die is rolled                               |
        | Cone of Cold | the target has Shapechanger | one die is rolled                               |

  @entry:scrying @for:save
  Rule: Scrying goes by how well the target is known

    @clause:casting.scrying
    Scenario Outline: <spell> changes the save by what the caster knows and holds
      Given the spell that is cast is <spell>
      Then the verdict says: <remark>

      Examples:
        | spell   | remark |
        | Scrying | add 5 if the caster has only heard of the target, or subtract 5 if it knows it well. Subtract 2 for a likeness, 4 for a belonging, or 10 for a piece of its body |

    Scenario Outline: From afar
      Given the spell that is cast is <spell>
      When I make a saving throw
      Then <result>

      Examples:
        | spell     | result                            |
        | Scrying   | "casting.scrying.scrying" applies |
        | Fire Bolt | "casting.scrying" does not apply  |

  @entry:dream-spell @for:save
  Rule: Dream is stronger with a piece of the target

    @clause:casting.dream
    Scenario Outline: <spell> is harder to resist if the caster holds a piece of the target
      Given the spell that is cast is <spell>
      Then the verdict says: <remark>

      Examples:
        | spell         | remark                                                                                      |
        | Dream (spell) | the save has Disadvantage if the caster has a piece of the target's body, such as some hair |

    Scenario Outline: A nightmare
      Given the spell that is cast is <spell>
      When I make a saving throw
      Then <result>

      Examples:
        | spell         | result                              |
        | Dream (spell) | "casting.dream.dream-spell" applies |
        | Fire Bolt     | "casting.dream" does not apply      |
