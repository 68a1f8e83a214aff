Feature: Saves against a named spell
  Source: Spells > Spell Descriptions

  @entry:spell-attacks-and-save-dcs
  Rule: Some saves halve the damage and avoid the rest

    @clause:casting.means-half @replaces
    Scenario: A save against this spell halves its damage
      Given the spell that is cast is Harm (spell), Sunbeam, Sunburst, Thunderwave, Befuddlement, Dissonant Whispers, Mind Spike, Moonbeam, Phantasmal Killer, Tsunami, Vitriolic Sphere, Weird (spell) or Wall of Fire
      Then a save against the spell means half damage

    Scenario Outline: Half, and nothing more
      Given the spell that is cast is <spell>
      When I make a saving throw
      Then <result>

      Examples:
        | spell              | result                                            |
        | Harm (spell)       | the verdict includes "halves the damage"          |
        | Sunbeam            | the verdict includes "halves the damage"          |
        | Sunburst           | the verdict includes "halves the damage"          |
        | Thunderwave        | the verdict includes "halves the damage"          |
        | Befuddlement       | the verdict includes "halves the damage"          |
        | Dissonant Whispers | the verdict includes "halves the damage"          |
        | Mind Spike         | the verdict includes "halves the damage"          |
        | Moonbeam           | the verdict includes "halves the damage"          |
        | Phantasmal Killer  | the verdict includes "halves the damage"          |
        | Tsunami            | the verdict includes "halves the damage"          |
        | Vitriolic Sphere   | the verdict includes "halves the damage"          |
        | Weird (spell)      | the verdict includes "halves the damage"          |
        | Wall of Fire       | the verdict includes "halves the damage"          |
        | Thunderwave        | "casting.half-only" applies                       |
        | Thunderwave        | "casting.wall-of-fire" does not apply             |
        | Wall of Fire       | the verdict includes "only when the wall appears" |
        | Wall of Fire       | "casting.half-only" does not apply                |
        | Fireball           | "casting.half-only" does not apply                |

  @entry:spell-attacks-and-save-dcs
  Rule: Some saves avoid a spell that lingers

    @clause:casting.means-none @replaces
    Scenario: A save against this spell avoids what it would do
      Given the spell that is cast is Black Tentacles, Entangle, Eyebite, Grease, Gust of Wind, Imprisonment, Web, Conjure Elemental, Contagion, Counterspell, Ensnaring Strike, Faithful Hound, Sleep (spell) or Sleet Storm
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
        | Conjure Elemental | the verdict includes "avoids the effect" |
        | Contagion         | the verdict includes "avoids the effect" |
        | Counterspell      | the verdict includes "avoids the effect" |
        | Ensnaring Strike  | the verdict includes "avoids the effect" |
        | Faithful Hound    | the verdict includes "avoids the effect" |
        | Sleep (spell)     | the verdict includes "avoids the effect" |
        | Sleet Storm       | the verdict includes "avoids the effect" |
        | Sanctuary         | "casting.means-none" does not apply      |

  @entry:arcane-hand,find-steed,giant-insect,summon-dragon @for:save
  Rule: Some things that a spell makes call for saves

    @clause:casting.made-saves @group:casting-other-saves
    Scenario Outline: <spell> makes something that can call for a save
      Given the spell that is cast is <spell>
      Then the verdict says: <remark>

      Examples:
        | spell         | remark                                                                  |
        | Arcane Hand   | a Strength save resists its push, and a Dexterity save avoids its grasp |
        | Find Steed    | a fiendish steed's glare calls for a Wisdom save                        |
        | Giant Insect  | a centipede's venom calls for a Constitution save                       |
        | Summon Dragon | the dragon's breath calls for a Dexterity save                          |

    Scenario Outline: Saves of this revision
      Given the spell that is cast is <spell>
      When I make a saving throw
      Then <result>

      Examples:
        | spell         | result                                     |
        | Arcane Hand   | "casting.made-saves.arcane-hand" applies   |
        | Find Steed    | "casting.made-saves.find-steed" applies    |
        | Giant Insect  | "casting.made-saves.giant-insect" applies  |
        | Summon Dragon | "casting.made-saves.summon-dragon" applies |
        | Fire Bolt     | "casting.made-saves" does not apply        |

  @entry:flesh-to-stone,irresistible-dance,ray-of-enfeeblement @for:cast,save
  Rule: Some saves still leave a mark

    @clause:casting.partial
    Scenario Outline: <spell> does something even on a success
      Given the spell that is cast is <spell>
      Then the verdict says: <remark>

      Examples:
        | spell               | remark                                                                                                           |
        | Flesh to Stone      | on a success the target's speed is still 0 until the caster's next turn starts                                   |
        | Irresistible Dance  | on a success the target still spends its movement dancing until its next turn ends                               |
        | Ray of Enfeeblement | on a success the target still has Disadvantage on one attack roll, if it makes one before the caster's next turn |

    Scenario Outline: A partial success
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell               | result                                        |
        | Flesh to Stone      | "casting.partial.flesh-to-stone" applies      |
        | Irresistible Dance  | "casting.partial.irresistible-dance" applies  |
        | Ray of Enfeeblement | "casting.partial.ray-of-enfeeblement" applies |
        | Fire Bolt           | "casting.partial" does not apply              |

  @entry:enlarge-reduce,levitate,polymorph,resilient-sphere,seeming-spell,true-polymorph @for:cast,save
  Rule: Some spells allow a save only to the unwilling

    @clause:casting.unwilling @replaces
    Scenario: Only an unwilling target saves against this spell
      Given the spell that is cast is Enlarge/Reduce, Levitate, Resilient Sphere, Seeming (spell) or True Polymorph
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
        | Hold Person      | "casting.unwilling" does not apply |

  @entry:charm-person,dominate-beast,dominate-monster,dominate-person,enthrall,modify-memory,charm-monster @for:save
  Rule: A creature that is being fought resists a charm

    @clause:casting.fought @replaces @for:cast,save
    Scenario: A creature that the caster's side is fighting has Advantage against this spell
      Given the spell that is cast is Charm Person, Dominate Beast, Dominate Monster, Dominate Person or Charm Monster
      And the caster is fighting the target or only the caster's allies are fighting the target
      Then Advantage

    @clause:casting.fought-unknown @replaces @for:cast,save
    Scenario: This spell is easier to resist in a fight
      Given the spell that is cast is Charm Person, Dominate Beast, Dominate Monster, Dominate Person or Charm Monster
      And the side that fights the target is not given
      Then the verdict says: the save has Advantage if the caster or its allies are fighting the target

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
        | Charm Monster    | the verdict includes "Advantage if"     |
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
        | Charm Monster    | the caster is fighting the target                | make a saving throw | the better die is kept                  |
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

    @clause:casting.shrugged @replaces
    Scenario: This target saves automatically, unless it chooses to fail
      Given the save against the spell needs no roll
      And it does not fail automatically
      Then the roll succeeds
      And "test.failure" is set aside
      And the verdict says: the target saves automatically

    Scenario Outline: No roll is needed
      Given the spell that is cast is Flesh to Stone
      And <situation>
      When I <ask>
      Then <result>

      Examples:
        | situation                                                                | ask                 | result                                     |
        | the target's type is construct and the roll is 2 and a DC of 15          | make a saving throw | the roll succeeds                          |
        | the target's type is construct and the roll is 2 and a DC of 15          | make a saving throw | the verdict includes "saves automatically" |
        | the roll is 2 and a DC of 15                                             | make a saving throw | the roll fails                             |
        | the target's type is construct                                           | cast a spell        | the verdict includes "saves automatically" |
        | dim light                                                                | cast a spell        | "casting.shrugged-told" does not apply     |
        | the target's type is construct and the creature chooses to fail the save | make a saving throw | the roll fails                             |

  @entry:enthrall @for:cast,save
  Rule: Enthrall fails in a fight

    @clause:casting.enthrall
    Scenario: A creature that the caster's side is fighting saves against Enthrall
      Given the spell that is cast is Enthrall
      And the caster is fighting the target or only the caster's allies are fighting the target
      Then the save against the spell needs no roll

    @clause:casting.enthrall-unknown
    Scenario: Enthrall is no use in a fight
      Given the spell that is cast is Enthrall
      And the side that fights the target is not given
      Then the verdict says: a creature that the caster or its allies are fighting saves automatically

    Scenario Outline: Too busy to listen
      Given the spell that is cast is <spell>
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | spell        | situation                                        | result                                    |
        | Enthrall     | the caster is fighting the target                | the roll succeeds                         |
        | Enthrall     | only the caster's allies are fighting the target | the roll succeeds                         |
        | Enthrall     | dim light                                        | "casting.shrugged" does not apply         |
        | Cone of Cold | the caster is fighting the target                | "casting.shrugged" does not apply         |
        | Enthrall     | dim light                                        | the verdict includes "are fighting"       |
        | Enthrall     | the caster's side is leaving the target alone    | "casting.enthrall-unknown" does not apply |
        | Cone of Cold | dim light                                        | "casting.enthrall-unknown" does not apply |

  @entry:flesh-to-stone @for:cast,save
  Rule: A construct shrugs off Flesh to Stone

    @clause:casting.no-flesh
    Scenario: A construct saves against Flesh to Stone
      Given the spell that is cast is Flesh to Stone
      And the target's type is construct
      Then the save against the spell needs no roll

    Scenario Outline: No flesh to turn
      Given the spell that is cast is <spell>
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | spell          | situation                      | result                            |
        | Flesh to Stone | the target's type is construct | the roll succeeds                 |
        | Flesh to Stone | dim light                      | "casting.shrugged" does not apply |
        | Cone of Cold   | the target's type is construct | "casting.shrugged" does not apply |

  @entry:sleep-spell @for:cast,save
  Rule: The sleepless shrug off Sleep

    @clause:casting.sleepless
    Scenario: A creature that never sleeps or tires saves against Sleep
      Given the spell that is cast is Sleep (spell)
      And the target has Trance (trait) or the target is immune to being exhausted
      Then the save against the spell needs no roll

    @clause:casting.sleep
    Scenario: Sleep takes two failed saves
      Given the spell that is cast is Sleep (spell)
      And "casting.sleepless" does not apply
      Then the verdict says: a first failure leaves the target incapacitated, and a second at the end of its next turn leaves it unconscious
      And note: A creature that does not sleep, or is immune to exhaustion, saves automatically.

    Scenario Outline: Wide awake
      Given the spell that is cast is <spell>
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | spell         | situation                               | result                                 |
        | Sleep (spell) | the target has Trance (trait)           | the roll succeeds                      |
        | Sleep (spell) | the target is immune to being exhausted | the roll succeeds                      |
        | Sleep (spell) | dim light                               | "casting.shrugged" does not apply      |
        | Cone of Cold  | the target has Trance (trait)           | "casting.shrugged" does not apply      |
        | Sleep (spell) | dim light                               | the verdict includes "a first failure" |
        | Sleep (spell) | the target has Trance (trait)           | "casting.sleep" does not apply         |
        | Cone of Cold  | dim light                               | "casting.sleep" does not apply         |

  @entry:ensnaring-strike @for:save
  Rule: Big creatures tear free of Ensnaring Strike

    @clause:casting.vines
    Scenario: A Large or larger creature has Advantage against Ensnaring Strike
      Given the spell that is cast is Ensnaring Strike
      And the target is Large, Huge or Gargantuan
      Then Advantage

    Scenario Outline: Vines on a giant
      Given the spell that is cast is <spell>
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | spell            | situation                | result                 |
        | Ensnaring Strike | the target is Large      | the better die is kept |
        | Ensnaring Strike | the target is Huge       | the better die is kept |
        | Ensnaring Strike | the target is Gargantuan | the better die is kept |
        | Ensnaring Strike | dim light                | one die is rolled      |
        | Cone of Cold     | the target is Large      | one die is rolled      |

  @entry:blight @for:save
  Rule: Plants fare badly against Blight

    @clause:casting.blight @replaces
    Scenario: A plant fails its save against Blight
      Given the spell that is cast is Blight
      And the target's type is plant
      Then it fails automatically

    Scenario Outline: A plant saves
      Given the spell that is cast is <spell>
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | spell        | situation                  | result                         |
        | Blight       | the target's type is plant | the roll fails                 |
        | Blight       | dim light                  | it does not fail automatically |
        | Cone of Cold | the target's type is plant | it does not fail automatically |

  @entry:shatter @for:save
  Rule: Shatter is hard on the unliving

    @clause:casting.shatter @replaces
    Scenario: A construct has Disadvantage against Shatter
      Given the spell that is cast is Shatter
      And the target's type is construct
      Then Disadvantage

    Scenario Outline: A ringing blow
      Given the spell that is cast is <spell>
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | spell        | situation                      | result                |
        | Shatter      | the target's type is construct | the worse die is kept |
        | Shatter      | dim light                      | one die is rolled     |
        | Cone of Cold | the target's type is construct | one die is rolled     |

  @entry:moonbeam @for:save
  Rule: Moonbeam shows a true form

    @clause:casting.moonbeam @replaces
    Scenario: Moonbeam undoes a change of shape
      Given the spell that is cast is Moonbeam
      Then the verdict says: a shape-shifted creature that fails returns to its true form, and cannot shift again until it leaves the light

    Scenario Outline: In the pale light
      Given the spell that is cast is <spell>
      When I make a saving throw
      Then <result>

      Examples:
        | spell        | result                            |
        | Moonbeam     | the verdict includes "true form"  |
        | Moonbeam     | one die is rolled                 |
        | Cone of Cold | "casting.moonbeam" does not apply |
