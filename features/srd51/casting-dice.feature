Feature: The dice of a named spell
  Source: Spellcasting > Spell Descriptions

  @entry:spell-slots @for:cast,attack,save,damage,damage-roll
  Rule: A named spell needs a slot that can hold it
    Source: Spellcasting > Spell Slots

    @clause:casting.low-slot
    Scenario: A spell needs a slot of its own level or higher
      Given the slot's level is given and the spell's level is given
      And the slot's level is less than the spell's level
      Then it is not allowed: a level {the spell's level} spell needs a slot of that level or higher

    @clause:casting.high-slot
    Scenario: A higher slot raises the spell's level
      Given the slot's level is given and the spell's level is given
      And the slot's level is more than the spell's level
      Then the steps of growth are the slot's level minus the spell's level

    Scenario Outline: Slots high and low, with nothing more said
      Given the spell that is cast is Fireball
      When I cast a spell
      Then <result>

      Examples:
        | result                    |
        | it is allowed             |
        | the steps of growth are 0 |

    Scenario Outline: Slots high and low
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell     | situation      | result                             |
        | Fireball  | a level 2 slot | it is not allowed                  |
        | Fireball  | a level 3 slot | it is allowed                      |
        | Fireball  | a level 3 slot | "casting.high-slot" does not apply |
        | Fireball  | a level 5 slot | the steps of growth are 2          |
        | Fire Bolt | a level 1 slot | it is allowed                      |
        | Fire Bolt | a level 1 slot | the steps of growth are 0          |

  @entry:spell-slots
  Rule: A cantrip grows with its caster

    @clause:casting.tier
    Scenario Outline: A cantrip grows at level <from>
      Given the spell's level is that of a cantrip and the attacker's level is given
      And the attacker's level is <levels>
      And the spell's level is not given
      Then the steps of growth are <steps>

      Examples:
        | from | levels                     | steps |
        | 5    | at least 5 but at most 10  | 1     |
        | 11   | at least 11 but at most 16 | 2     |
        | 17   | at least 17                | 3     |

    @clause:casting.tier-dice @group:casting-sums
    Scenario: A cantrip gains dice as its caster gains levels
      Given the spell's gain for each tier is given
      Then the damage of the casting goes up by the spell's gain for each tier for each step of growth

    @clause:casting.no-level @group:casting-sums @for:cast,damage,damage-roll
    Scenario: With no level to go by, a cantrip is at its weakest
      Given the spell's gain for each tier is given or the spell grows by 1 beam
      And the attacker's level is not given or the spell is cast from a magic item
      Then the verdict says: these figures are for a caster below level 5

    Scenario Outline: A cantrip at each level, with nothing more said
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell          | result                               |
        | Fire Bolt      | the damage of the casting is 1d10    |
        | Fire Bolt      | the verdict includes "below level 5" |
        | Eldritch Blast | the verdict includes "below level 5" |
        | Light (spell)  | "casting.no-level" does not apply    |

    Scenario Outline: A cantrip at each level
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell     | situation                                                         | result                               |
        | Fire Bolt | the attacker's level is 4                                         | the damage of the casting is 1d10    |
        | Fire Bolt | the attacker's level is 5                                         | the damage of the casting is 2d10    |
        | Fire Bolt | the attacker's level is 10                                        | the damage of the casting is 2d10    |
        | Fire Bolt | the attacker's level is 11                                        | the damage of the casting is 3d10    |
        | Fire Bolt | the attacker's level is 16                                        | the damage of the casting is 3d10    |
        | Fire Bolt | the attacker's level is 17                                        | the damage of the casting is 4d10    |
        | Fireball  | the attacker's level is 5                                         | the damage of the casting is 8d6     |
        | Fireball  | the attacker's level is 11                                        | the damage of the casting is 8d6     |
        | Fireball  | the attacker's level is 17                                        | the damage of the casting is 8d6     |
        | Fire Bolt | the attacker's level is 4                                         | "casting.no-level" does not apply    |
        | Fire Bolt | the attacker's level is 5 and the spell is cast from a magic item | the verdict includes "below level 5" |

    Scenario Outline: A spell with a level does not grow as a cantrip does
      Given the spell that is cast is Fireball and the spell's level is that of a cantrip
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | situation                  | result                    |
        | the attacker's level is 5  | the steps of growth are 0 |
        | the attacker's level is 11 | the steps of growth are 0 |
        | the attacker's level is 17 | the steps of growth are 0 |

    Scenario Outline: With no cantrip, nothing grows
      Given <situation>
      When I cast a spell
      Then <result>

      Examples:
        | situation                  | result                    |
        | the attacker's level is 5  | the steps of growth are 0 |
        | the attacker's level is 11 | the steps of growth are 0 |
        | the attacker's level is 17 | the steps of growth are 0 |

  @entry:spell-slots
  Rule: A higher slot adds what the spell says

    @clause:casting.slot-dice @group:casting-sums
    Scenario: A higher slot adds to the spell's damage
      Given the spell's gain for each slot level is given and the spell's damage is given
      Then the damage of the casting goes up by the spell's gain for each slot level for each step of growth

    @clause:casting.slot-healing
    Scenario: A higher slot adds to the spell's healing
      Given the spell's gain for each slot level is given and the spell's healing is given
      Then the healing of the casting goes up by the spell's gain for each slot level for each step of growth

    @clause:casting.no-slot @group:casting-sums @for:cast,damage,damage-roll
    Scenario: With no slot given, the spell is cast at its own level
      Given the spell's gain for each slot level is given and the slot's level is not given
      Then note: Each level above {the spell's level} adds {the spell's gain for each slot level}.

    Scenario Outline: Casting from a higher slot, with nothing more said
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell           | result                                    |
        | Fireball        | "casting.no-slot" says "above 3 adds 1d6" |
        | Finger of Death | "casting.no-slot" does not apply          |

    Scenario Outline: Casting from a higher slot
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell           | situation      | result                                 |
        | Fireball        | a level 5 slot | the damage of the casting is 10d6      |
        | Fireball        | a level 5 slot | "casting.slot-healing" does not apply  |
        | Fireball        | a level 5 slot | "casting.no-slot" does not apply       |
        | Disintegrate    | a level 7 slot | the damage of the casting is 13d6 + 40 |
        | Finger of Death | a level 9 slot | the damage of the casting is 7d8 + 30  |
        | Heal (spell)    | a level 8 slot | the healing of the casting is 90       |
        | Heal (spell)    | a level 8 slot | "casting.slot-dice" does not apply     |

    Scenario: Casting from a higher slot, with no spell named
      Given the spell's healing is 5
      When I cast a spell
      Then the healing of the casting is 5

  @entry:spell-slots
  Rule: Some spells gain darts, rays, beams or targets

    @clause:casting.more @group:casting-sums
    Scenario: The spell gains one more with each step
      Given the spell grows by 1 dart, 1 ray, 1 beam or 1 target
      Then the number of darts or targets goes up by the steps of growth

    @clause:casting.darts @group:casting-sums @for:cast,damage,damage-roll
    Scenario Outline: Each <thing> deals the spell's damage
      Given the spell grows by 1 <thing>
      And the number of darts or targets is at least 2
      Then the verdict says: {spell-count} <thing>s, each with that damage

      Examples:
        | thing |
        | dart  |
        | ray   |
        | beam  |

    @clause:casting.rays @for:attack
    Scenario Outline: Each <thing> has its own attack roll
      Given the spell grows by 1 <thing>
      And the number of darts or targets is at least 2
      Then the verdict says: {spell-count} <thing>s, each with its own attack roll

      Examples:
        | thing |
        | ray   |
        | beam  |

    @clause:casting.targets @for:cast
    Scenario: The spell can take several targets
      Given the spell grows by 1 target
      And the number of darts or targets is at least 2
      Then the verdict says: up to {spell-count} targets

    @clause:casting.chain @for:cast
    Scenario: Chain Lightning strikes one target and leaps to three more
      Given the spell that is cast is Chain Lightning
      Then the number of darts or targets is 4
      And note: Each of the others must be within 30 feet of the first.

    Scenario Outline: Counting darts and targets
      Given the spell that is cast is <spell>
      And <situation>
      When I <ask>
      Then <result>

      Examples:
        | spell           | situation                 | ask          | result                                                |
        | Magic Missile   | a level 3 slot            | cast a spell | the verdict includes "5 darts, each with that damage" |
        | Magic Missile   | a level 3 slot            | cast a spell | "casting.targets" does not apply                      |
        | Scorching Ray   | a level 3 slot            | cast a spell | the verdict includes "4 rays"                         |
        | Eldritch Blast  | the attacker's level is 5 | cast a spell | the verdict includes "2 beams"                        |
        | Eldritch Blast  | the attacker's level is 4 | cast a spell | "casting.darts" does not apply                        |
        | Bless           | a level 2 slot            | cast a spell | the verdict includes "4 targets"                      |
        | Bless           | a level 2 slot            | cast a spell | "casting.darts" does not apply                        |
        | Hold Person     | a level 3 slot            | cast a spell | the verdict includes "2 targets"                      |
        | Hold Person     | a level 2 slot            | cast a spell | "casting.targets" does not apply                      |
        | Chain Lightning | a level 7 slot            | cast a spell | the verdict includes "5 targets"                      |
        | Fireball        | a level 4 slot            | cast a spell | "casting.more" does not apply                         |
        | Scorching Ray   | a level 2 slot            | attack       | the verdict includes "3 rays, each with its own"      |
        | Eldritch Blast  | the attacker's level is 5 | attack       | the verdict includes "2 beams"                        |
        | Eldritch Blast  | the attacker's level is 4 | attack       | "casting.rays" does not apply                         |
        | Magic Missile   | a level 1 slot            | attack       | "casting.rays" does not apply                         |

    Scenario Outline: Counting darts and targets, with no spell named
      Given <situation>
      When I <ask>
      Then <result>

      Examples:
        | situation                                                     | ask          | result                         |
        | the spell grows by 1 dart and the spell starts with 1 of them | cast a spell | "casting.darts" does not apply |
        | the spell grows by 1 dart and the spell starts with 2 of them | cast a spell | "casting.darts" applies        |
        | the spell grows by 1 ray and the spell starts with 1 of them  | cast a spell | "casting.darts" does not apply |
        | the spell grows by 1 ray and the spell starts with 2 of them  | cast a spell | "casting.darts" applies        |
        | the spell grows by 1 ray and the spell starts with 1 of them  | attack       | "casting.rays" does not apply  |
        | the spell grows by 1 ray and the spell starts with 2 of them  | attack       | "casting.rays" applies         |

  @entry:spell-attacks-and-save-dcs @for:cast,damage,damage-roll
  Rule: Some spells add the spellcasting modifier

    @clause:casting.modifier @group:casting-sums
    Scenario: The spell adds the spellcasting modifier to its damage
      Given the spell adds the spellcasting modifier
      And the spell's healing is not given and the ability modifier is given
      Then the damage of the casting goes up by the ability modifier

    @clause:casting.modifier-unknown @group:casting-sums
    Scenario: The spell's damage adds a modifier that was not given
      Given the spell adds the spellcasting modifier
      And the spell's healing is not given and the ability modifier is not given
      Then the verdict says: add the spellcasting modifier to the damage

    @clause:casting.healing-modifier
    Scenario: The spell adds the spellcasting modifier to its healing
      Given the spell adds the spellcasting modifier
      And the spell's healing is given and the ability modifier is given
      Then the healing of the casting goes up by the ability modifier

    @clause:casting.healing-modifier-unknown @for:cast
    Scenario: The spell's healing adds a modifier that was not given
      Given the spell adds the spellcasting modifier
      And the spell's healing is given and the ability modifier is not given
      Then the verdict says: add the spellcasting modifier to the healing

    Scenario Outline: With and without the modifier, with nothing more said
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell            | result                                            |
        | Spiritual Weapon | the damage of the casting is 1d8                  |
        | Spiritual Weapon | the verdict includes "modifier to the damage"     |
        | Spiritual Weapon | "casting.healing-modifier-unknown" does not apply |
        | Fireball         | "casting.modifier-unknown" does not apply         |
        | Heal (spell)     | "casting.healing-modifier-unknown" does not apply |
        | Cure Wounds      | the verdict includes "modifier to the healing"    |
        | Cure Wounds      | "casting.modifier-unknown" does not apply         |
        | Cure Wounds      | "casting.healing-modifier" does not apply         |

    Scenario Outline: With and without the modifier
      Given the spell that is cast is <spell>
      And the ability modifier is 3
      When I cast a spell
      Then <result>

      Examples:
        | spell            | result                                            |
        | Spiritual Weapon | the damage of the casting is 1d8 + 3              |
        | Spiritual Weapon | "casting.modifier-unknown" does not apply         |
        | Spiritual Weapon | "casting.healing-modifier" does not apply         |
        | Fireball         | the damage of the casting is 8d6                  |
        | Heal (spell)     | the healing of the casting is 70                  |
        | Cure Wounds      | "casting.healing-modifier" applies                |
        | Cure Wounds      | "casting.modifier" does not apply                 |
        | Cure Wounds      | "casting.healing-modifier-unknown" does not apply |

  @entry:flame-blade,spiritual-weapon
  Rule: Two spells grow at every second slot level

    @clause:casting.slow-growth @group:casting-sums
    Scenario Outline: <spell> gains <die> for every two slot levels
      Given the spell that is cast is <spell>
      Then the damage of the casting goes up by <die> for each 2 in the steps of growth

      Examples:
        | spell            | die |
        | Flame Blade      | 1d6 |
        | Spiritual Weapon | 1d8 |

    Scenario Outline: Every second level
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell            | situation      | result                           |
        | Flame Blade      | a level 3 slot | the damage of the casting is 3d6 |
        | Flame Blade      | a level 4 slot | the damage of the casting is 4d6 |
        | Spiritual Weapon | a level 3 slot | the damage of the casting is 1d8 |
        | Spiritual Weapon | a level 6 slot | the damage of the casting is 3d8 |

  @entry:acid-arrow,call-lightning,delayed-blast-fireball,faithful-hound,glyph-of-warding,guardian-of-faith,meteor-swarm,spike-growth,wall-of-ice,wall-of-thorns @for:cast,damage,damage-roll
  Rule: Spells whose damage takes some telling

    @clause:casting.dice @group:casting-sums @group:casting-dice
    Scenario Outline: <spell> deals the dice that its entry gives
      Given the spell that is cast is <spell>
      Then the damage of the casting is <dice>
      And the verdict says: <remark>

      Examples:
        | spell                  | dice                                   | remark |
        | Acid Arrow             | 4d4 plus 1d4 for each step of growth   | a hit deals {2d4 plus 1d4 for each step of growth} more at the end of the target's next turn, and a miss deals only half of the first damage |
        | Call Lightning         | 3d10 plus 1d10 for each step of growth | each bolt deals 1d10 more if the spell was cast outdoors in a storm |
        | Delayed Blast Fireball | 12d6 plus 1d6 for each step of growth  | add 1d6 for each of the caster's turns that ends before it explodes |
        | Faithful Hound         | 4d8                                    | the damage is for the hound's bite, at the start of each of the caster's turns |
        | Glyph of Warding       | 5d8 plus 1d8 for each step of growth   | the damage is for an explosive glyph, when it is set off |
        | Guardian of Faith      | 20                                     | the guardian vanishes once it has dealt 60 damage in all |
        | Meteor Swarm           | 40d6                                   | the damage is 20d6 fire and 20d6 bludgeoning |
        | Spike Growth           | 2d4                                    | the damage is for every 5 feet of movement among the spikes |
        | Wall of Ice            | 10d6 plus 2d6 for each step of growth  | the damage is for when the wall appears, and crossing a broken section deals {5d6 plus 1d6 for each step of growth} |
        | Wall of Thorns         | 7d8 plus 1d8 for each step of growth   | the damage is piercing when the wall appears, and slashing afterward |

    Scenario Outline: Dice with a rider on them
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell                  | situation      | result                                                |
        | Acid Arrow             | a level 3 slot | the damage of the casting is 5d4                      |
        | Acid Arrow             | a level 3 slot | the verdict includes "3d4 more"                       |
        | Call Lightning         | a level 4 slot | the damage of the casting is 4d10                     |
        | Call Lightning         | a level 4 slot | the verdict includes "1d10 more"                      |
        | Delayed Blast Fireball | a level 8 slot | the damage of the casting is 13d6                     |
        | Delayed Blast Fireball | a level 8 slot | the verdict includes "add 1d6 for each"               |
        | Faithful Hound         | a level 5 slot | the damage of the casting is 4d8                      |
        | Faithful Hound         | a level 5 slot | the verdict includes "bite, at the start"             |
        | Glyph of Warding       | a level 4 slot | the damage of the casting is 6d8                      |
        | Glyph of Warding       | a level 4 slot | the verdict includes "explosive glyph"                |
        | Guardian of Faith      | a level 5 slot | the damage of the casting is 20                       |
        | Guardian of Faith      | a level 5 slot | the verdict includes "dealt 60 damage"                |
        | Meteor Swarm           | a level 9 slot | the damage of the casting is 40d6                     |
        | Meteor Swarm           | a level 9 slot | the verdict includes "20d6 fire and 20d6 bludgeoning" |
        | Spike Growth           | a level 3 slot | the damage of the casting is 2d4                      |
        | Spike Growth           | a level 3 slot | the verdict includes "every 5 feet"                   |
        | Wall of Ice            | a level 7 slot | the damage of the casting is 12d6                     |
        | Wall of Ice            | a level 7 slot | the verdict includes "deals 6d6"                      |
        | Wall of Thorns         | a level 7 slot | the damage of the casting is 8d8                      |
        | Wall of Thorns         | a level 7 slot | the verdict includes "slashing afterward"             |

  @entry:arcane-hand,flame-strike,ice-storm,phantasmal-killer,prismatic-spray,weird-spell @for:cast,damage,damage-roll
  Rule: Spells whose dice differ between the revisions

    @clause:casting.own-dice @group:casting-sums @group:casting-dice
    Scenario Outline: <spell> deals its own dice
      Given the spell that is cast is <spell>
      Then the damage of the casting is <dice>
      And the verdict says: <remark>

      Examples:
        | spell             | dice                                          | remark                                                                             |
        | Arcane Hand       | 4d8 plus 2d8 for each step of growth          | the damage is force damage from its Clenched Fist                                  |
        | Flame Strike      | 8d6 plus 1d6 for each step of growth          | the damage is 4d6 fire and 4d6 radiant, and a higher slot adds to either one       |
        | Ice Storm         | 2d8 plus 1d8 for each step of growth plus 4d6 | the 4d6 is cold damage, and the rest is bludgeoning                                |
        | Phantasmal Killer | 4d10 plus 1d10 for each step of growth        | the damage comes only on a failed save as each of the target's turns ends          |
        | Prismatic Spray   | 10d6                                          | a d8 picks the ray for each target, and only five of the rays deal damage          |
        | Weird (spell)     | 4d10                                          | the damage comes only on a failed save as each of a frightened target's turns ends |

    Scenario Outline: Dice of this revision
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>
      And the verdict includes "<remark>"

      Examples:
        | spell             | situation      | result                                 | remark                   |
        | Arcane Hand       | a level 6 slot | the damage of the casting is 6d8       | force damage             |
        | Flame Strike      | a level 6 slot | the damage of the casting is 9d6       | 4d6 fire and 4d6 radiant |
        | Ice Storm         | a level 5 slot | the damage of the casting is 3d8 + 4d6 | the 4d6 is cold          |
        | Phantasmal Killer | a level 5 slot | the damage of the casting is 5d10      | only on a failed save    |
        | Prismatic Spray   | a level 8 slot | the damage of the casting is 10d6      | five of the rays         |
        | Weird (spell)     | a level 9 slot | the damage of the casting is 4d10      | only on a failed save    |

  @entry:divine-favor,hunters-mark @for:cast,damage,damage-roll
  Rule: Spells that add dice to a hit

    @clause:casting.rider @group:casting-sums @group:casting-dice
    Scenario Outline: <spell> adds its die to a hit
      Given the spell that is cast is <spell>
      Then the damage of the casting is <dice>
      And the verdict says: <remark>

      Examples:
        | spell         | dice | remark                                                              |
        | Divine Favor  | 1d4  | the spell adds its damage to each hit with a weapon                 |
        | Hunter's Mark | 1d6  | the spell adds its damage to each weapon hit on the marked creature |

    Scenario Outline: Extra dice
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>
      And the verdict includes "<hit>"

      Examples:
        | spell         | situation      | result                           | hit                        |
        | Divine Favor  | a level 2 slot | the damage of the casting is 1d4 | each hit with a weapon     |
        | Hunter's Mark | a level 3 slot | the damage of the casting is 1d6 | hit on the marked creature |

  @entry:branding-smite @for:cast,damage,damage-roll
  Rule: Branding Smite adds dice to a hit

    @clause:casting.smite @group:casting-sums @group:casting-dice
    Scenario Outline: <spell> adds its dice to a hit
      Given the spell that is cast is <spell>
      Then the damage of the casting is <dice>
      And the verdict says: <remark>

      Examples:
        | spell          | dice                                 | remark                                                         |
        | Branding Smite | 2d6 plus 1d6 for each step of growth | the spell adds its damage to the next weapon hit on a creature |

    Scenario: A branding blow
      Given the spell that is cast is Branding Smite
      And a level 3 slot
      When I cast a spell
      Then the damage of the casting is 3d6
      And the verdict includes "the next weapon hit"

  @entry:regenerate-spell,mass-heal @for:cast
  Rule: Regenerate and Mass Heal restore hit points

    @clause:casting.heals
    Scenario Outline: <spell> restores <healing> hit points
      Given the spell that is cast is <spell>
      Then the healing of the casting is <healing>
      And the verdict says: <remark>

      Examples:
        | spell              | healing  | remark                                                            |
        | Mass Heal          | 700      | the caster shares out the healing among creatures that it can see |
        | Regenerate (spell) | 4d8 + 15 | the target then regains 1 hit point as each of its turns starts   |

    Scenario Outline: Great healing
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>
      And the verdict includes "<remark>"

      Examples:
        | spell              | result                                 | remark                 |
        | Mass Heal          | the healing of the casting is 700      | shares out the healing |
        | Regenerate (spell) | the healing of the casting is 4d8 + 15 | regains 1 hit point    |

  @entry:aid-spell,confusion,fog-cloud,globe-of-invulnerability @for:cast
  Rule: Figures that are neither damage nor healing

    @clause:casting.figure
    Scenario Outline: <spell> has a figure that goes by the slot
      Given the spell that is cast is <spell>
      Then the verdict says: <remark>

      Examples:
        | spell                    | remark                                                                                                  |
        | Aid (spell)              | up to three creatures each add {5 plus 5 for each step of growth} to their hit points and their maximum |
        | Confusion                | its radius is {10 plus 5 for each step of growth} feet                                                  |
        | Fog Cloud                | its radius is {20 plus 20 for each step of growth} feet                                                 |
        | Globe of Invulnerability | it stops spells from outside whose own level is {5 plus the steps of growth} or lower                   |

    Scenario: Other figures, with nothing more said
      Given the spell that is cast is Fire Bolt
      When I cast a spell
      Then "casting.figure" does not apply

    Scenario Outline: Other figures
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell                    | situation      | result                               |
        | Aid (spell)              | a level 4 slot | the verdict includes "add 15 to"     |
        | Confusion                | a level 6 slot | the verdict includes "is 20 feet"    |
        | Fog Cloud                | a level 3 slot | the verdict includes "is 60 feet"    |
        | Globe of Invulnerability | a level 7 slot | the verdict includes "is 6 or lower" |

  @entry:false-life @for:cast
  Rule: False Life gives temporary hit points

    @clause:casting.false-life
    Scenario Outline: <spell> gives more from a higher slot
      Given the spell that is cast is <spell>
      Then the verdict says: <remark>

      Examples:
        | spell      | remark                                                                    |
        | False Life | it gives {1d4 plus 4 plus 5 for each step of growth} temporary hit points |

    Scenario: A false life, with nothing more said
      Given the spell that is cast is Fire Bolt
      When I cast a spell
      Then "casting.false-life" does not apply

    Scenario: A false life
      Given the spell that is cast is False Life
      And a level 2 slot
      When I cast a spell
      Then the verdict includes "1d4 + 9 temporary"

  @entry:color-spray,sleep-spell @for:cast
  Rule: Sleep and Color Spray roll for hit points

    @clause:casting.pool
    Scenario Outline: <spell> affects only as many hit points as are rolled
      Given the spell that is cast is <spell>
      Then the verdict says: <remark>

      Examples:
        | spell         | remark |
        | Color Spray   | roll {6d10 plus 2d10 for each step of growth} for the hit points that it can blind, starting with the creature that has the fewest and counting only those that fit in full |
        | Sleep (spell) | roll {5d8 plus 2d8 for each step of growth} for the hit points that it can put to sleep, starting with the creature that has the fewest and counting only those that fit in full |

    Scenario: A pool of hit points, with nothing more said
      Given the spell that is cast is Fire Bolt
      When I cast a spell
      Then "casting.pool" does not apply

    Scenario Outline: A pool of hit points
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell         | situation      | result                          |
        | Color Spray   | a level 2 slot | the verdict includes "8d10 for" |
        | Sleep (spell) | a level 3 slot | the verdict includes "9d8 for"  |

  @entry:charm-person,command-spell,hold-monster,hold-person @for:cast
  Rule: Some spells need their targets close together

    @clause:casting.together
    Scenario: The targets of this spell must be near each other
      Given the spell that is cast is Charm Person, Command (spell), Hold Monster or Hold Person
      And "casting.targets" applies
      Then the verdict says: the targets must be within 30 feet of each other

    Scenario Outline: Several at once
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell           | situation      | result                                |
        | Charm Person    | a level 6 slot | the verdict includes "within 30 feet" |
        | Command (spell) | a level 6 slot | the verdict includes "within 30 feet" |
        | Hold Monster    | a level 6 slot | the verdict includes "within 30 feet" |
        | Hold Person     | a level 6 slot | the verdict includes "within 30 feet" |
        | Hold Person     | a level 2 slot | "casting.together" does not apply     |
        | Bless           | a level 2 slot | "casting.together" does not apply     |

  @entry:magic-weapon @for:cast
  Rule: Magic Weapon's bonus goes by the slot

    @clause:casting.magic-weapon
    Scenario Outline: Magic Weapon gives <bonus> with such a slot
      Given the spell that is cast is Magic Weapon
      And the steps of growth are <steps>
      Then the verdict says: the weapon gains <bonus> to attack and damage rolls

      Examples:
        | size  | bonus | steps                    |
        | one   | +1    | at most 1                |
        | two   | +2    | at least 2 but at most 3 |
        | three | +3    | at least 4               |

    Scenario Outline: A better blade
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell        | situation      | result                                      |
        | Magic Weapon | a level 2 slot | the verdict includes "+1 to"                |
        | Magic Weapon | a level 2 slot | "casting.magic-weapon.two" does not apply   |
        | Magic Weapon | a level 3 slot | the verdict includes "+1 to"                |
        | Magic Weapon | a level 3 slot | "casting.magic-weapon.two" does not apply   |
        | Magic Weapon | a level 4 slot | the verdict includes "+2 to"                |
        | Magic Weapon | a level 4 slot | "casting.magic-weapon.one" does not apply   |
        | Magic Weapon | a level 4 slot | "casting.magic-weapon.three" does not apply |
        | Magic Weapon | a level 5 slot | the verdict includes "+2 to"                |
        | Magic Weapon | a level 5 slot | "casting.magic-weapon.one" does not apply   |
        | Magic Weapon | a level 5 slot | "casting.magic-weapon.three" does not apply |
        | Magic Weapon | a level 6 slot | the verdict includes "+3 to"                |
        | Magic Weapon | a level 6 slot | "casting.magic-weapon.two" does not apply   |
        | Fireball     | a level 3 slot | "casting.magic-weapon" does not apply       |
        | Fireball     | a level 5 slot | "casting.magic-weapon" does not apply       |
        | Fireball     | a level 7 slot | "casting.magic-weapon" does not apply       |
