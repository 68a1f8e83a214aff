Feature: What spells do to movement
  Source: Spellcasting > Spell Descriptions

  @entry:longstrider,ray-of-frost,haste,slow-spell,spirit-guardians
  Rule: Spells that change speed
    The text gives no order for these. We add and subtract first, and then double or halve.

    @clause:longstrider.speed
    Scenario: Longstrider adds 10 feet to its speed
      Given the attacker is under Longstrider
      And "speed.stopped" does not apply
      Then the speed +10

    @clause:ray-of-frost.speed @group:spell-slowing
    Scenario: Ray of Frost takes 10 feet from its speed
      Given the attacker is under Ray of Frost
      Then the speed -10
      And the speed is at least 0

    @clause:haste.speed
    Scenario: Haste doubles its speed
      Given the attacker is under Haste
      Then the hasted speed is twice the speed

    @clause:slow-spell.speed @group:spell-slowing
    Scenario: Slow halves its speed
      Given the attacker is under Slow
      Then the final speed is half the hasted speed rounded down

    @clause:spirit-guardians.speed @group:spell-slowing
    Scenario: Spirit Guardians halves the speed of a creature that it affects
      Given the attacker is under Spirit Guardians
      Then the final speed is half the hasted speed rounded down

    @clause:spirit-guardians.slowed @group:spell-slowing
    Scenario: Slow and Spirit Guardians each halve the speed
      Given the attacker is under Slow
      And the attacker is under Spirit Guardians
      Then the final speed is a quarter of the hasted speed, rounded down
      And "slow-spell.speed" and "spirit-guardians.speed" are set aside

    @clause:spell-speed.told @for:speed,move,stand
    Scenario Outline: <spell> changes whatever speed it has
      Given "<id>.speed" applies
      And the usual speed is not given
      Then the verdict says: <spell> <does>

      Examples:
        | id               | spell            | does                         |
        | longstrider      | Longstrider      | adds 10 feet to its speed    |
        | ray-of-frost     | Ray of Frost     | takes 10 feet from its speed |
        | haste            | Haste            | doubles its speed            |
        | slow-spell       | Slow             | halves its speed             |
        | spirit-guardians | Spirit Guardians | halves its speed             |

    Scenario Outline: Speeds from 30 feet
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                                | question             | outcome                                             |
        | the attacker is under Longstrider and the usual speed is 30 feet                                         | I work out the speed | the final speed is 40                               |
        | the attacker is not under Longstrider and the usual speed is 30 feet                                     | I work out the speed | "longstrider.speed" does not apply                  |
        | the attacker is under Longstrider and the attacker is grappled and the usual speed is 30 feet            | I work out the speed | "longstrider.speed" does not apply                  |
        | the attacker is under Ray of Frost and the usual speed is 30 feet                                        | I work out the speed | the final speed is 20                               |
        | the attacker is not under Ray of Frost and the usual speed is 30 feet                                    | I work out the speed | the final speed is 30                               |
        | the attacker is under Haste and the usual speed is 30 feet                                               | I work out the speed | the final speed is 60                               |
        | the attacker is not under Haste and the usual speed is 30 feet                                           | I work out the speed | the final speed is 30                               |
        | the attacker is under Slow and the usual speed is 30 feet                                                | I work out the speed | the final speed is 15                               |
        | the attacker is not under Slow and the usual speed is 30 feet                                            | I work out the speed | the final speed is 30                               |
        | the attacker is under Spirit Guardians and the usual speed is 30 feet                                    | I work out the speed | the final speed is 15                               |
        | the attacker is not under Spirit Guardians and the usual speed is 30 feet                                | I work out the speed | the final speed is 30                               |
        | the attacker is under Slow and the attacker is under Spirit Guardians and the usual speed is 40 feet     | I work out the speed | the final speed is 10                               |
        | the attacker is not under Slow and the attacker is under Spirit Guardians and the usual speed is 40 feet | I work out the speed | the final speed is 20                               |
        | the attacker is under Slow and the attacker is not under Spirit Guardians and the usual speed is 40 feet | I work out the speed | the final speed is 20                               |
        | the attacker is under Longstrider                                                                        | I move               | the verdict includes "adds 10 feet to its speed"    |
        | bright light                                                                                             | I move               | "spell-speed.told.longstrider" does not apply       |
        | the attacker is under Longstrider and the usual speed is 30 feet                                         | I move               | "spell-speed.told.longstrider" does not apply       |
        | the attacker is under Ray of Frost                                                                       | I move               | the verdict includes "takes 10 feet from its speed" |
        | bright light                                                                                             | I move               | "spell-speed.told.ray-of-frost" does not apply      |
        | the attacker is under Ray of Frost and the usual speed is 30 feet                                        | I move               | "spell-speed.told.ray-of-frost" does not apply      |
        | the attacker is under Haste                                                                              | I move               | the verdict includes "doubles its speed"            |
        | bright light                                                                                             | I move               | "spell-speed.told.haste" does not apply             |
        | the attacker is under Haste and the usual speed is 30 feet                                               | I move               | "spell-speed.told.haste" does not apply             |
        | the attacker is under Slow                                                                               | I move               | the verdict includes "halves its speed"             |
        | bright light                                                                                             | I move               | "spell-speed.told.slow-spell" does not apply        |
        | the attacker is under Slow and the usual speed is 30 feet                                                | I move               | "spell-speed.told.slow-spell" does not apply        |
        | the attacker is under Spirit Guardians                                                                   | I move               | the verdict includes "halves its speed"             |
        | bright light                                                                                             | I move               | "spell-speed.told.spirit-guardians" does not apply  |
        | the attacker is under Spirit Guardians and the usual speed is 30 feet                                    | I move               | "spell-speed.told.spirit-guardians" does not apply  |
        | the attacker is under Haste and the attacker is under Longstrider and the usual speed is 30 feet         | I work out the speed | the final speed is 80                               |
        | the attacker is under Haste and the attacker is under Slow and the usual speed is 30 feet                | I work out the speed | the final speed is 30                               |
        | the attacker is under Haste and the attacker is grappled and the usual speed is 30 feet                  | I work out the speed | the final speed is 0                                |
        | the attacker is under Haste and the usual speed is 30 feet                                               | I stand up           | the cost is 30                                      |
        | the attacker is under Haste and the turn includes dash and the usual speed is 30 feet                    | I move               | the farthest it can go is 120                       |
        | the attacker is under Ray of Frost and the usual speed is 5 feet                                         | I work out the speed | the final speed is 0                                |

  @entry:freedom-of-movement
  Rule: Freedom of Movement ignores what would slow it

    @clause:freedom.speed
    Scenario: Freedom of Movement keeps spells from lowering its speed
      Given the attacker is under Freedom of Movement
      Then "spell-slowing", "hypnotic-pattern.speed" and "hypnotic-pattern.still" are set aside

    @clause:freedom.terrain
    Scenario: Freedom of Movement ignores difficult terrain
      Given the attacker is under Freedom of Movement
      Then "terrain.cost", "terrain.stretch" and "terrain.part" are set aside

    @clause:freedom.stretch @for:move
    Scenario: Freedom of Movement pays nothing for a stretch of difficult terrain
      Given the attacker is under Freedom of Movement
      And the stretch of difficult terrain is at least 1
      Then "move.sums" is set aside
      And the verdict says: with Freedom of Movement the difficult terrain costs nothing extra, so leave it out

    Scenario Outline: Moving freely
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                                   | question             | outcome                          |
        | the attacker is under Freedom of Movement and the attacker is under Slow and the usual speed is 30 feet     | I work out the speed | the final speed is 30            |
        | the attacker is not under Freedom of Movement and the attacker is under Slow and the usual speed is 30 feet | I work out the speed | the final speed is 15            |
        | the attacker is under Freedom of Movement and difficult terrain                                             | I move               | the cost of each foot is 1       |
        | the attacker is not under Freedom of Movement and difficult terrain                                         | I move               | the cost of each foot is 2       |
        | the attacker is under Freedom of Movement and 1 feet of it are difficult terrain                            | I move               | "freedom.stretch" applies        |
        | the attacker is not under Freedom of Movement and 1 feet of it are difficult terrain                        | I move               | "freedom.stretch" does not apply |
        | the attacker is under Freedom of Movement                                                                   | I move               | "freedom.stretch" does not apply |

    Scenario: A stretch of rubble is not charged for
      Given the attacker is under Freedom of Movement
      And 20 feet to cover and 10 feet of it are difficult terrain
      When I move
      Then the verdict includes "costs nothing extra"
      And "move.cost" is set aside by "freedom.stretch"

  @entry:freedom-of-movement
  Rule: Freedom of Movement ignores water

    @clause:freedom.water
    Scenario: Freedom of Movement takes no penalty for being under water
      Given the attacker is under Freedom of Movement
      Then "underwater.melee", "underwater.ranged", "underwater.far" and "move.swim" are set aside

    Scenario Outline: Fighting freely under water
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                    | question | outcome                    |
        | the attacker is under Freedom of Movement and the fight is underwater and a melee attack     | I attack | the roll is normal         |
        | the attacker is not under Freedom of Movement and the fight is underwater and a melee attack | I attack | the roll has Disadvantage  |
        | the attacker is under Freedom of Movement and the character is swimming                      | I move   | the cost of each foot is 1 |

  @entry:entangle,black-tentacles,grease,spike-growth,sleet-storm,ice-storm,earthquake,web,insect-plague,blade-barrier,plant-growth,wall-of-thorns,gust-of-wind
  Rule: Spells that make the going hard

    @clause:spell-terrain.ground
    Scenario: The spell makes the ground difficult terrain
      Given the attacker is under Entangle, Black Tentacles, Grease, Spike Growth, Sleet Storm, Ice Storm or Earthquake
      And the character is not flying
      Then difficult terrain

    @clause:spell-terrain.space
    Scenario: The spell's whole area is difficult terrain
      Given the attacker is under Web, Insect Plague or Blade Barrier
      Then difficult terrain

    @clause:plant-growth.cost
    Scenario: Plant Growth or Wall of Thorns makes each foot cost 4
      Given the attacker is under Plant Growth or Wall of Thorns
      Then the cost of each foot +3

    @clause:spike-growth.hurts @for:move
    Scenario: Spike Growth hurts whoever moves through it
      Given the attacker is under Spike Growth
      And the character is not flying
      Then the verdict says: Spike Growth deals 2d4 piercing damage for every 5 feet that it travels in the area

    @clause:gust-of-wind.cost @for:move
    Scenario: Gust of Wind slows a move toward its caster
      Given the attacker is under Gust of Wind
      Then the verdict says: each foot that it moves toward the caster of Gust of Wind costs 2 feet

    @clause:grease.slips @for:move
    Scenario: Grease and Sleet Storm can knock down whoever enters
      Given the attacker is under Grease or Sleet Storm
      Then the verdict says: on entering the area it must pass a Dexterity save or fall prone

    @clause:grease.prone @for:attack
    Scenario Outline: A creature that slipped is prone until it stands
      Given the <who> is under Grease, Sleet Storm or Earthquake
      And the <who> is not prone
      Then the verdict says: that takes the <who> to be on its feet, though a failed save against the spell would leave it prone

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: Crossing a spell's area
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                                   | question | outcome                                |
        | the attacker is under Entangle and the spell's area has no hold on the creature                             | I move   | the cost of each foot is 2             |
        | the attacker is under Black Tentacles and the spell's area has no hold on the creature                      | I move   | the cost of each foot is 2             |
        | the attacker is under Grease and the spell's area has no hold on the creature                               | I move   | the cost of each foot is 2             |
        | the attacker is under Spike Growth and the spell's area has no hold on the creature                         | I move   | the cost of each foot is 2             |
        | the attacker is under Sleet Storm and the spell's area has no hold on the creature                          | I move   | the cost of each foot is 2             |
        | the attacker is under Ice Storm and the spell's area has no hold on the creature                            | I move   | the cost of each foot is 2             |
        | the attacker is under Earthquake and the spell's area has no hold on the creature                           | I move   | the cost of each foot is 2             |
        | the attacker is not under Entangle and the spell's area has no hold on the creature                         | I move   | the cost of each foot is 1             |
        | the attacker is under Entangle and the character is flying and the spell's area has no hold on the creature | I move   | the cost of each foot is 1             |
        | the attacker is under Web and the spell's area has no hold on the creature                                  | I move   | the cost of each foot is 2             |
        | the attacker is under Insect Plague and the spell's area has no hold on the creature                        | I move   | the cost of each foot is 2             |
        | the attacker is under Blade Barrier and the spell's area has no hold on the creature                        | I move   | the cost of each foot is 2             |
        | the attacker is not under Web and the spell's area has no hold on the creature                              | I move   | the cost of each foot is 1             |
        | the attacker is under Plant Growth                                                                          | I move   | the cost of each foot is 4             |
        | the attacker is under Wall of Thorns                                                                        | I move   | the cost of each foot is 4             |
        | the attacker is not under Plant Growth                                                                      | I move   | the cost of each foot is 1             |
        | the attacker is under Spike Growth                                                                          | I move   | "spike-growth.hurts" applies           |
        | the attacker is not under Spike Growth                                                                      | I move   | "spike-growth.hurts" does not apply    |
        | the attacker is under Spike Growth and the character is flying                                              | I move   | "spike-growth.hurts" does not apply    |
        | the attacker is under Gust of Wind                                                                          | I move   | "gust-of-wind.cost" applies            |
        | the attacker is not under Gust of Wind                                                                      | I move   | "gust-of-wind.cost" does not apply     |
        | the attacker is under Grease                                                                                | I move   | "grease.slips" applies                 |
        | the attacker is under Sleet Storm                                                                           | I move   | "grease.slips" applies                 |
        | the attacker is not under Grease                                                                            | I move   | "grease.slips" does not apply          |
        | the attacker is under Grease                                                                                | I attack | "grease.prone.attacker" applies        |
        | the attacker is under Sleet Storm                                                                           | I attack | "grease.prone.attacker" applies        |
        | the attacker is under Earthquake                                                                            | I attack | "grease.prone.attacker" applies        |
        | the attacker is not under Grease                                                                            | I attack | "grease.prone.attacker" does not apply |
        | the attacker is under Grease and the attacker is prone                                                      | I attack | "grease.prone.attacker" does not apply |
        | the target is under Grease                                                                                  | I attack | "grease.prone.target" applies          |
        | the target is under Sleet Storm                                                                             | I attack | "grease.prone.target" applies          |
        | the target is under Earthquake                                                                              | I attack | "grease.prone.target" applies          |
        | the target is not under Grease                                                                              | I attack | "grease.prone.target" does not apply   |
        | the target is under Grease and the target is prone                                                          | I attack | "grease.prone.target" does not apply   |

  @entry:sleet-storm,earthquake
  Rule: Sleet Storm and Earthquake test concentration

    @clause:sleet-storm.concentration @for:concentration
    Scenario: Sleet Storm and Earthquake call for a Constitution save
      Given the target is under Sleet Storm or Earthquake
      Then the verdict says: the spell's area calls for a Constitution save of its own against the caster's DC, and a failure ends concentration

    Scenario Outline: Concentrating in a storm
      Given <situation>
      When I check concentration
      Then <outcome>

      Examples:
        | situation                           | outcome                                    |
        | the target is under Sleet Storm     | "sleet-storm.concentration" applies        |
        | the target is under Earthquake      | "sleet-storm.concentration" applies        |
        | the target is not under Sleet Storm | "sleet-storm.concentration" does not apply |

  @entry:fly-spell,gaseous-form,wind-walk,levitate,telekinesis
  Rule: Spells that give a flying speed

    @clause:spell-flight.speed
    Scenario Outline: <spell> flies at <feet> feet
      Given the attacker is under <spell>
      And the character is flying
      And the usual speed is given
      And the flying speed is not given
      And "speed.stopped" does not apply
      Then the speed goes up by <feet> minus the usual speed

      Examples:
        | spell        | feet |
        | Fly          | 60   |
        | Gaseous Form | 10   |
        | Wind Walk    | 300  |

    @clause:spell-flight.told @for:speed,move
    Scenario Outline: <spell> gives a flying speed of <feet> feet
      Given the attacker is under <spell>
      Then the verdict says: <spell> gives it a flying speed of <feet> feet

      Examples:
        | spell        | feet |
        | Fly          | 60   |
        | Gaseous Form | 10   |
        | Wind Walk    | 300  |

    @clause:levitate.aloft
    Scenario: Levitate or Telekinesis holds it in the air
      Given the attacker is under Levitate or Telekinesis
      Then "fly.falls" is set aside

    @clause:gaseous-form.seeps @for:move
    Scenario: Gaseous Form slips through gaps and creatures
      Given the attacker is under Gaseous Form
      Then the verdict says: as a mist it can only fly. It can pass through narrow openings and share a space, but not enter a liquid

    @clause:gaseous-form.space
    Scenario: Gaseous Form can enter and stay in another creature's space
      Given the attacker is under Gaseous Form
      Then "space.blocked" and "space.ending" are set aside

    @clause:levitate.move @for:speed,move,jump
    Scenario: Levitate leaves a creature to pull itself along
      Given the attacker is under Levitate
      Then the verdict says: while levitating it moves only by pushing or pulling on something fixed, as if climbing. The caster can raise or lower it by 20 feet a turn

    Scenario Outline: Flying by magic
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                                                   | question             | outcome                                          |
        | the attacker is under Fly and the character is flying and the usual speed is 30 feet                                        | I work out the speed | the final speed is 60                            |
        | the attacker is not under Fly and the character is flying and the usual speed is 30 feet                                    | I work out the speed | "spell-flight.speed.fly" does not apply          |
        | the attacker is under Fly and the character is walking and the usual speed is 30 feet                                       | I work out the speed | "spell-flight.speed.fly" does not apply          |
        | the attacker is under Fly and the character is flying                                                                       | I work out the speed | "spell-flight.speed.fly" does not apply          |
        | the attacker is under Fly and the character is flying and the usual speed is 30 feet and a flying speed of 80 feet          | I work out the speed | "spell-flight.speed.fly" does not apply          |
        | the attacker is under Fly and the character is flying and the usual speed is 30 feet and the attacker is grappled           | I work out the speed | "spell-flight.speed.fly" does not apply          |
        | the attacker is under Gaseous Form and the character is flying and the usual speed is 30 feet                               | I work out the speed | the final speed is 10                            |
        | the attacker is not under Gaseous Form and the character is flying and the usual speed is 30 feet                           | I work out the speed | "spell-flight.speed.gaseous-form" does not apply |
        | the attacker is under Gaseous Form and the character is walking and the usual speed is 30 feet                              | I work out the speed | "spell-flight.speed.gaseous-form" does not apply |
        | the attacker is under Gaseous Form and the character is flying                                                              | I work out the speed | "spell-flight.speed.gaseous-form" does not apply |
        | the attacker is under Gaseous Form and the character is flying and the usual speed is 30 feet and a flying speed of 80 feet | I work out the speed | "spell-flight.speed.gaseous-form" does not apply |
        | the attacker is under Gaseous Form and the character is flying and the usual speed is 30 feet and the attacker is grappled  | I work out the speed | "spell-flight.speed.gaseous-form" does not apply |
        | the attacker is under Wind Walk and the character is flying and the usual speed is 30 feet                                  | I work out the speed | the final speed is 300                           |
        | the attacker is not under Wind Walk and the character is flying and the usual speed is 30 feet                              | I work out the speed | "spell-flight.speed.wind-walk" does not apply    |
        | the attacker is under Wind Walk and the character is walking and the usual speed is 30 feet                                 | I work out the speed | "spell-flight.speed.wind-walk" does not apply    |
        | the attacker is under Wind Walk and the character is flying                                                                 | I work out the speed | "spell-flight.speed.wind-walk" does not apply    |
        | the attacker is under Wind Walk and the character is flying and the usual speed is 30 feet and a flying speed of 80 feet    | I work out the speed | "spell-flight.speed.wind-walk" does not apply    |
        | the attacker is under Wind Walk and the character is flying and the usual speed is 30 feet and the attacker is grappled     | I work out the speed | "spell-flight.speed.wind-walk" does not apply    |
        | the attacker is under Fly                                                                                                   | I work out the speed | "spell-flight.told.fly" applies                  |
        | the attacker is not under Fly                                                                                               | I work out the speed | "spell-flight.told.fly" does not apply           |
        | the attacker is under Gaseous Form                                                                                          | I work out the speed | "spell-flight.told.gaseous-form" applies         |
        | the attacker is not under Gaseous Form                                                                                      | I work out the speed | "spell-flight.told.gaseous-form" does not apply  |
        | the attacker is under Wind Walk                                                                                             | I work out the speed | "spell-flight.told.wind-walk" applies            |
        | the attacker is not under Wind Walk                                                                                         | I work out the speed | "spell-flight.told.wind-walk" does not apply     |
        | the attacker is under Levitate and the attacker is paralyzed                                                                | I try to stay aloft  | it stays in the air                              |
        | the attacker is under Telekinesis and the attacker is paralyzed                                                             | I try to stay aloft  | it stays in the air                              |
        | the attacker is not under Levitate and the attacker is paralyzed                                                            | I try to stay aloft  | it falls                                         |
        | the attacker is under Gaseous Form                                                                                          | I move               | "gaseous-form.seeps" applies                     |
        | the attacker is not under Gaseous Form                                                                                      | I move               | "gaseous-form.seeps" does not apply              |
        | the attacker is under Gaseous Form and the move ends in the creature's space                                                | I move               | it is allowed                                    |
        | the attacker is not under Gaseous Form and the move ends in the creature's space                                            | I move               | it is not allowed                                |
        | the attacker is under Levitate                                                                                              | I move               | "levitate.move" applies                          |
        | the attacker is not under Levitate                                                                                          | I move               | "levitate.move" does not apply                   |

  @entry:fly-spell
  Rule: Exhaustion halves a flying speed too

    @clause:spell-flight.tired
    Scenario: Exhaustion halves the flying speed that a spell gives
      Given "exhaustion.speed" applies
      Then "spell-flight.speed" is halved, rounded down

    Scenario Outline: A tired flier
      Given <situation>
      When I work out the speed
      Then <outcome>

      Examples:
        | situation                                                                                                   | outcome               |
        | exhaustion level 2 and the attacker is under Fly and the character is flying and the usual speed is 30 feet | the final speed is 30 |
        | the attacker is under Fly and the character is flying and the usual speed is 30 feet                        | the final speed is 60 |

  @entry:fly-spell,gaseous-form
  Rule: Fly and Gaseous Form hold a creature up

    @clause:spell-flight.hover
    Scenario: Fly or Gaseous Form holds it in the air
      Given the attacker is under Fly or Gaseous Form
      Then the character is held aloft by magic

    Scenario Outline: A paralyzed flier
      Given <situation>
      When I try to stay aloft
      Then <outcome>

      Examples:
        | situation                                                        | outcome             |
        | the attacker is under Fly and the attacker is paralyzed          | it stays in the air |
        | the attacker is under Gaseous Form and the attacker is paralyzed | it stays in the air |
        | the attacker is not under Fly and the attacker is paralyzed      | it falls            |

  @entry:feather-fall,fly-spell,gaseous-form,telekinesis,levitate
  Rule: Spells that stop a fall

    @clause:feather-fall.fall @for:fall
    Scenario: Feather Fall prevents the damage of a fall
      Given the target is under Feather Fall
      Then the dice of falling damage are 0
      And "fall.dice" and "fall.how" are set aside
      And the verdict says: it sinks 60 feet a round, and is unhurt if it lands before Feather Fall ends

    @clause:spell-flight.fall @for:fall
    Scenario: A spell that holds a creature up prevents a fall while it lasts
      Given the target is under Fly, Gaseous Form or Telekinesis
      Then the verdict says: the spell keeps it in the air, so it falls only once that hold ends

    @clause:levitate.fall @for:fall
    Scenario: Levitate sets a creature down gently
      Given the target is under Levitate
      Then the verdict says: Levitate holds it up, and floats it gently down when the spell ends, so it does not fall

    Scenario Outline: Falling under a spell
      Given <situation>
      When I fall
      Then <outcome>

      Examples:
        | situation                                                   | outcome                                                   |
        | the target is under Feather Fall and a fall of 100 feet     | the dice of falling damage are 0 and it lands on its feet |
        | the target is under Feather Fall and a fall of 100 feet     | the verdict includes "60 feet a round"                    |
        | the target is not under Feather Fall and a fall of 100 feet | the dice of falling damage are 10                         |
        | the target is under Fly                                     | "spell-flight.fall" applies                               |
        | the target is under Gaseous Form                            | "spell-flight.fall" applies                               |
        | the target is under Telekinesis                             | "spell-flight.fall" applies                               |
        | the target is not under Fly                                 | "spell-flight.fall" does not apply                        |
        | the target is under Levitate                                | "levitate.fall" applies                                   |
        | the target is not under Levitate                            | "levitate.fall" does not apply                            |

  @entry:spider-climb,alter-self,water-breathing,water-walk
  Rule: Spells for climbing and for water

    @clause:spider-climb.climb @for:move
    Scenario: Spider Climb gives a climbing speed equal to its speed
      Given the attacker is under Spider Climb
      Then the character has a climbing speed
      And the verdict says: with Spider Climb it can cross walls and ceilings with its hands free

    @clause:alter-self.swim @for:move
    Scenario: Alter Self's Aquatic Adaptation gives a swimming speed
      Given the attacker is under Alter Self
      And the caster's choice covers this
      Then the character has a swimming speed

    @clause:alter-self.underwater @for:attack
    Scenario: Alter Self's Aquatic Adaptation helps it fight under water
      Given the attacker is under Alter Self
      And the caster's choice covers this
      And the fight is underwater
      And not an unarmed strike
      Then the character has a swimming speed

    @clause:water-breathing.breath @for:breath
    Scenario: Water Breathing lets it breathe under water
      Given the attacker is under Water Breathing
      Then the verdict says: with Water Breathing it has no need to hold its breath under water

    @clause:alter-self.breath @for:breath
    Scenario: Alter Self's Aquatic Adaptation lets it breathe under water
      Given the attacker is under Alter Self
      Then the verdict says: with Alter Self's Aquatic Adaptation it has no need to hold its breath under water

    @clause:water-walk.move @for:move
    Scenario: Water Walk makes a liquid as firm as ground
      Given the attacker is under Water Walk
      Then the verdict says: with Water Walk it crosses any liquid as if on solid ground, though lava's heat can still hurt it

    Scenario Outline: Walls and water
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                                                                 | question         | outcome                                 |
        | the attacker is under Spider Climb and the character is climbing                                                                          | I move           | the cost of each foot is 1              |
        | the attacker is under Spider Climb and the character is climbing                                                                          | I move           | the verdict includes "hands free"       |
        | the attacker is not under Spider Climb and the character is climbing                                                                      | I move           | the cost of each foot is 2              |
        | the attacker is under Alter Self and the caster's choice covers this and the character is swimming                                        | I move           | the cost of each foot is 1              |
        | the attacker is not under Alter Self and the caster's choice covers this and the character is swimming                                    | I move           | the cost of each foot is 2              |
        | the attacker is under Alter Self and the caster's choice does not cover this and the character is swimming                                | I move           | the cost of each foot is 2              |
        | the attacker is under Alter Self and the caster's choice covers this and the fight is underwater and a melee attack                       | I attack         | the roll is normal                      |
        | the attacker is not under Alter Self and the caster's choice covers this and the fight is underwater and a melee attack                   | I attack         | "alter-self.underwater" does not apply  |
        | the attacker is under Alter Self and the caster's choice does not cover this and the fight is underwater and a melee attack               | I attack         | "alter-self.underwater" does not apply  |
        | the attacker is under Alter Self and the caster's choice covers this and a melee attack                                                   | I attack         | "alter-self.underwater" does not apply  |
        | the attacker is under Alter Self and the caster's choice covers this and the fight is underwater and an unarmed strike and a melee attack | I attack         | "alter-self.underwater" does not apply  |
        | the attacker is under Water Breathing                                                                                                     | I hold my breath | "water-breathing.breath" applies        |
        | the attacker is not under Water Breathing                                                                                                 | I hold my breath | "water-breathing.breath" does not apply |
        | the attacker is under Alter Self                                                                                                          | I hold my breath | "alter-self.breath" applies             |
        | the attacker is not under Alter Self                                                                                                      | I hold my breath | "alter-self.breath" does not apply      |
        | the attacker is under Water Walk                                                                                                          | I move           | "water-walk.move" applies               |
        | the attacker is not under Water Walk                                                                                                      | I move           | "water-walk.move" does not apply        |

  @entry:jump-spell
  Rule: Jump triples a jump

    @clause:jump-spell.running
    Scenario: Jump triples a running jump
      Given the attacker is under Jump
      And the jump has a run-up of 10 feet
      Then the jump distance goes up by twice the running jump

    @clause:jump-spell.standing
    Scenario: Jump triples a standing jump
      Given the attacker is under Jump
      And the jump has no run-up
      Then the jump distance goes up by 2 times half the running jump rounded down

    @clause:jump-spell.told @for:jump
    Scenario: Jump triples whatever it could jump
      Given the attacker is under Jump
      And "jump.how" applies
      Then the verdict says: the Jump spell triples those distances, but each foot still costs movement

    Scenario Outline: A leap by magic
      Given <situation>
      When I jump
      Then <outcome>

      Examples:
        | situation                                                                              | outcome                              |
        | the attacker is under Jump and the Strength score is 15                                | the jump distance is 45              |
        | the attacker is not under Jump and the Strength score is 15                            | "jump-spell.running" does not apply  |
        | the attacker is under Jump and the jump has no run-up and the Strength score is 15     | "jump-spell.running" does not apply  |
        | the attacker is under Jump and the jump has no run-up and the Strength score is 16     | the jump distance is 24              |
        | the attacker is not under Jump and the jump has no run-up and the Strength score is 16 | "jump-spell.standing" does not apply |
        | the attacker is under Jump and the Strength score is 16                                | "jump-spell.standing" does not apply |
        | the attacker is under Jump                                                             | "jump-spell.told" applies            |
        | the attacker is not under Jump                                                         | "jump-spell.told" does not apply     |
        | the attacker is under Jump and the Strength score is 15                                | "jump-spell.told" does not apply     |
        | the attacker is under Jump and the Strength score is 15 and the usual speed is 30 feet | the jump distance is 20              |

  @entry:irresistible-dance,resilient-sphere,forcecage
  Rule: Spells that keep a creature where it is

    @clause:dance.move @for:move,jump
    Scenario: Irresistible Dance uses up all its movement
      Given the attacker is under Irresistible Dance
      Then it is not allowed: it must spend all its movement dancing on the spot

    @clause:resilient-sphere.move @for:speed,move
    Scenario: Resilient Sphere can only be rolled
      Given the attacker is under Resilient Sphere
      Then the verdict says: it cannot leave Resilient Sphere, but can take an action to roll it at up to half its speed

    @clause:forcecage.move @for:move,escape
    Scenario: Forcecage can be left only by magic
      Given the attacker is under Forcecage
      Then the verdict says: it cannot leave Forcecage without magic. To teleport or shift planes out, it must first pass a Charisma save

    Scenario Outline: Going nowhere
      Given <situation>
      When I move
      Then <outcome>

      Examples:
        | situation                                    | outcome                                |
        | the attacker is under Irresistible Dance     | it is not allowed                      |
        | the attacker is not under Irresistible Dance | it is allowed                          |
        | the attacker is under Resilient Sphere       | "resilient-sphere.move" applies        |
        | the attacker is not under Resilient Sphere   | "resilient-sphere.move" does not apply |
        | the attacker is under Forcecage              | "forcecage.move" applies               |
        | the attacker is not under Forcecage          | "forcecage.move" does not apply        |
