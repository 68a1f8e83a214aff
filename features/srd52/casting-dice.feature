Feature: The dice of a named spell
  Source: Spells > Spell Descriptions

  @entry:arcane-hand,flame-strike,ice-storm,phantasmal-killer,prismatic-spray,weird-spell @for:cast,damage,damage-roll
  Rule: Spells whose dice differ between the revisions

    @clause:casting.own-dice @replaces @group:casting-sums @group:casting-dice
    Scenario Outline: <spell> deals its own dice
      Given the spell that is cast is <spell>
      Then the damage of the casting is <dice>
      And the verdict says: <remark>

      Examples:
        | spell             | dice                                            | remark                                                                         |
        | Arcane Hand       | 5d8 plus 2d8 for each step of growth            | the damage is force damage from its Clenched Fist                              |
        | Flame Strike      | 10d6 plus 2d6 for each step of growth           | half of the dice are fire damage, and half are radiant                         |
        | Ice Storm         | 2d10 plus 1d10 for each step of growth plus 4d6 | the 4d6 is cold damage, and the rest is bludgeoning                            |
        | Phantasmal Killer | 4d10 plus 1d10 for each step of growth          | the damage comes again on a failed save as each of the target's turns ends     |
        | Prismatic Spray   | 12d6                                            | a d8 picks the ray for each target, and only five of the rays deal damage      |
        | Weird (spell)     | 10d10                                           | a frightened target takes 5d10 more on a failed save as each of its turns ends |

    Scenario Outline: Dice of this revision
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>
      And the verdict includes "<words>"

      Examples:
        | spell             | situation      | result                                  | words                  |
        | Arcane Hand       | a level 6 slot | the damage of the casting is 7d8        | force damage           |
        | Flame Strike      | a level 6 slot | the damage of the casting is 12d6       | half are radiant       |
        | Ice Storm         | a level 5 slot | the damage of the casting is 3d10 + 4d6 | 4d6 is cold            |
        | Phantasmal Killer | a level 5 slot | the damage of the casting is 5d10       | again on a failed save |
        | Prismatic Spray   | a level 8 slot | the damage of the casting is 12d6       | a d8 picks the ray     |
        | Weird (spell)     | a level 9 slot | the damage of the casting is 10d10      | 5d10 more              |

  @entry:conjure-elemental,phantasmal-force,sorcerous-burst,tsunami,vitriolic-sphere @for:cast,damage,damage-roll
  Rule: Spells that have dice only in this revision

    @clause:casting.new-dice @group:casting-sums @group:casting-dice
    Scenario Outline: <spell> has dice of its own
      Given the spell that is cast is <spell>
      Then the damage of the casting is <dice>
      And the verdict says: <remark>

      Examples:
        | spell             | dice                                  | remark |
        | Conjure Elemental | 8d8 plus 1d8 for each step of growth  | a restrained target repeats the save as each of its turns starts, and takes more damage on a failure |
        | Phantasmal Force  | 2d8                                   | only a dangerous phantasm deals the damage, on each of the caster's turns, to a target in it or within 5 feet of it |
        | Sorcerous Burst   | 1d8 plus 1d8 for each step of growth  | each 8 rolled may add another d8, up to as many as the spellcasting modifier |
        | Tsunami           | 6d10                                  | the damage is for when the wall appears |
        | Vitriolic Sphere  | 10d4 plus 2d4 for each step of growth | a target that fails its save takes 5d4 more at the end of its next turn |

    Scenario Outline: Dice that are new
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>
      And the verdict includes "<words>"

      Examples:
        | spell             | situation                  | result                            | words                     |
        | Conjure Elemental | a level 6 slot             | the damage of the casting is 9d8  | repeats the save          |
        | Phantasmal Force  | a level 3 slot             | the damage of the casting is 2d8  | only a dangerous phantasm |
        | Sorcerous Burst   | the attacker's level is 11 | the damage of the casting is 3d8  | may add another d8        |
        | Tsunami           | a level 9 slot             | the damage of the casting is 6d10 | when the wall appears     |
        | Vitriolic Sphere  | a level 5 slot             | the damage of the casting is 12d4 | 5d4 more                  |

  @entry:chromatic-orb,conjure-celestial @for:cast,damage,damage-roll
  Rule: Chromatic Orb and Conjure Celestial grow with the slot

    @clause:casting.orb @group:casting-sums
    Scenario: Chromatic Orb gains 1d8 for each slot level
      Given the spell that is cast is Chromatic Orb
      Then the damage of the casting goes up by 1d8 for each step of growth
      And note: If two of the d8s match, it leaps to a new target within 30 feet, at most once for each level of the slot.

    @clause:casting.celestial @group:casting-sums
    Scenario: Conjure Celestial gains 1d12 for each slot level
      Given the spell that is cast is Conjure Celestial
      Then the damage of the casting goes up by 1d12 for each step of growth
      And the healing of the casting goes up by 1d12 for each step of growth
      And the verdict says: each creature gets the damage or the healing, as the caster chooses

    Scenario Outline: An orb and a pillar of light
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell             | situation                                    | result                                           |
        | Chromatic Orb     | a level 3 slot                               | the damage of the casting is 5d8                 |
        | Conjure Celestial | a level 8 slot and the ability modifier is 3 | the damage of the casting is 7d12                |
        | Conjure Celestial | a level 8 slot and the ability modifier is 3 | the healing of the casting is 5d12 + 3           |
        | Conjure Celestial | a level 8 slot and the ability modifier is 3 | the verdict includes "the damage or the healing" |

  @entry:sorcerous-burst,spare-the-dying,true-strike @for:cast,damage,damage-roll
  Rule: Three more cantrips go by the caster's level

    @clause:casting.no-level-either @group:casting-sums
    Scenario: With no level to go by, these cantrips are at their weakest
      Given the spell that is cast is Sorcerous Burst, Spare the Dying or True Strike
      And the attacker's level is not given
      Then the verdict says: the cantrip is taken to be cast below level 5

    Scenario Outline: A caster of no stated level, with nothing more said
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell           | result                                   |
        | Sorcerous Burst | the verdict includes "below level 5"     |
        | Spare the Dying | the verdict includes "below level 5"     |
        | True Strike     | the verdict includes "below level 5"     |
        | Light (spell)   | "casting.no-level-either" does not apply |

    Scenario: A caster of no stated level
      Given the spell that is cast is True Strike
      And the attacker's level is 3
      When I cast a spell
      Then "casting.no-level-either" does not apply

  @entry:divine-favor,hunters-mark @for:cast,damage,damage-roll
  Rule: Spells that add dice to a hit

    @clause:casting.rider @replaces @group:casting-sums @group:casting-dice
    Scenario Outline: <spell> adds its die to a hit
      Given the spell that is cast is <spell>
      Then the damage of the casting is <dice>
      And the verdict says: <remark>

      Examples:
        | spell         | dice | remark                                                                      |
        | Divine Favor  | 1d4  | the spell adds its damage to each hit with a weapon                         |
        | Hunter's Mark | 1d6  | the spell adds its damage to each attack roll that hits the marked creature |

    Scenario Outline: Extra dice
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>
      And the verdict includes "<words>"

      Examples:
        | spell         | situation      | result                           | words                    |
        | Divine Favor  | a level 2 slot | the damage of the casting is 1d4 | each hit with a weapon   |
        | Hunter's Mark | a level 3 slot | the damage of the casting is 1d6 | hits the marked creature |

  @entry:conjure-minor-elementals,divine-smite,hex,searing-smite,shining-smite @for:cast,damage,damage-roll
  Rule: Smites and curses add dice to a hit

    @clause:casting.new-rider @group:casting-sums @group:casting-dice
    Scenario Outline: <spell> adds its dice to a hit
      Given the spell that is cast is <spell>
      Then the damage of the casting is <dice>
      And the verdict says: <remark>

      Examples:
        | spell                    | dice                                 | remark |
        | Conjure Minor Elementals | 2d8 plus 1d8 for each step of growth | the spell adds its damage to each hit on a creature within 15 feet |
        | Divine Smite             | 2d8 plus 1d8 for each step of growth | the spell adds its damage to a hit just made, by melee weapon or unarmed strike |
        | Hex                      | 1d6                                  | the spell adds its damage to each attack roll that hits the cursed creature |
        | Searing Smite            | 1d6 plus 1d6 for each step of growth | the spell adds its damage to a melee hit that was just made, and deals it again as each of the target's turns starts until a save ends it |
        | Shining Smite            | 2d6 plus 1d6 for each step of growth | the spell adds its damage to a hit just made, by melee weapon or unarmed strike |

    Scenario Outline: Smiting
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>
      And the verdict includes "<words>"

      Examples:
        | spell                    | situation      | result                           | words                          |
        | Conjure Minor Elementals | a level 5 slot | the damage of the casting is 3d8 | within 15 feet                 |
        | Divine Smite             | a level 2 slot | the damage of the casting is 3d8 | melee weapon or unarmed strike |
        | Hex                      | a level 3 slot | the damage of the casting is 1d6 | hits the cursed creature       |
        | Searing Smite            | a level 2 slot | the damage of the casting is 2d6 | until a save ends it           |
        | Shining Smite            | a level 3 slot | the damage of the casting is 3d6 | melee weapon or unarmed strike |

  @entry:divine-smite,true-strike @for:cast,damage,damage-roll
  Rule: Divine Smite and True Strike may add more

    @clause:casting.smite-unholy @group:casting-sums
    Scenario: Divine Smite deals 1d8 more to a fiend or an undead
      Given the spell that is cast is Divine Smite
      And the target's type is fiend or undead
      Then the damage of the casting +1d8

    @clause:casting.smite-unknown @group:casting-sums
    Scenario: Divine Smite's damage turns on the target's type
      Given the spell that is cast is Divine Smite
      And the target's type is not known
      Then the verdict says: a fiend or an undead takes 1d8 more

    @clause:casting.true-strike @group:casting-sums @group:casting-dice
    Scenario: True Strike adds radiant damage from level 5
      Given the spell that is cast is True Strike
      And the steps of growth are at least 1
      Then the damage of the casting is 1d6 for each step of growth
      And the verdict says: the spell's dice are radiant damage, on top of the weapon's own

    Scenario Outline: Radiant extras, with nothing more said
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell        | result                                 |
        | Divine Smite | the verdict includes "1d8 more"        |
        | Fireball     | "casting.smite-unknown" does not apply |

    Scenario Outline: Radiant extras
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell        | situation                   | result                                           |
        | Divine Smite | the target's type is fiend  | the damage of the casting is 3d8                 |
        | Divine Smite | the target's type is undead | the damage of the casting is 3d8                 |
        | Divine Smite | the target's type is fey    | the damage of the casting is 2d8                 |
        | Divine Smite | the target's type is fey    | "casting.smite-unknown" does not apply           |
        | Fireball     | the target's type is fiend  | the damage of the casting is 8d6                 |
        | True Strike  | the attacker's level is 4   | "casting.true-strike" does not apply             |
        | True Strike  | the attacker's level is 5   | the damage of the casting is 1d6                 |
        | True Strike  | the attacker's level is 5   | the verdict includes "radiant damage, on top of" |
        | True Strike  | the attacker's level is 17  | the damage of the casting is 3d6                 |

  @entry:false-life @for:cast
  Rule: False Life gives temporary hit points

    @clause:casting.false-life @replaces
    Scenario Outline: <spell> gives more from a higher slot
      Given the spell that is cast is <spell>
      Then the verdict says: <remark>

      Examples:
        | spell      | remark                                                                    |
        | False Life | it gives {2d4 plus 4 plus 5 for each step of growth} temporary hit points |

    Scenario: A false life, with nothing more said
      Given the spell that is cast is Fire Bolt
      When I cast a spell
      Then "casting.false-life" does not apply

    Scenario: A false life
      Given the spell that is cast is False Life
      And a level 2 slot
      When I cast a spell
      Then the verdict includes "2d4 + 9 temporary"

  @entry:animal-friendship,ensnaring-strike @for:cast
  Rule: Figures of spells that are new or changed

    @clause:casting.new-figure
    Scenario Outline: <spell> grows with the slot
      Given the spell that is cast is <spell>
      Then the verdict says: <remark>

      Examples:
        | spell             | remark                                                                                                       |
        | Animal Friendship | the number of beasts that it can target is {1 plus the steps of growth}                                      |
        | Ensnaring Strike  | a restrained target takes {1d6 plus 1d6 for each step of growth} piercing damage as each of its turns starts |

    Scenario: New figures, with nothing more said
      Given the spell that is cast is Fire Bolt
      When I cast a spell
      Then "casting.new-figure" does not apply

    Scenario Outline: New figures
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell             | situation      | result                                    |
        | Animal Friendship | a level 3 slot | the verdict includes "target is 3"        |
        | Ensnaring Strike  | a level 2 slot | the verdict includes "takes 2d6 piercing" |

  @entry:ice-knife @for:cast,attack,save,damage,damage-roll
  Rule: Ice Knife strikes and then bursts

    @clause:casting.ice-knife
    Scenario Outline: <spell> deals its damage in two parts
      Given the spell that is cast is <spell>
      Then the verdict says: <remark>

      Examples:
        | spell     | remark |
        | Ice Knife | a hit deals 1d10 piercing damage. Hit or miss, the target and everyone within 5 feet of it take {2d6 plus 1d6 for each step of growth} cold damage, or none on a Dexterity save |

    Scenario: A shard of ice, with nothing more said
      Given the spell that is cast is Fire Bolt
      When I cast a spell
      Then "casting.ice-knife" does not apply

    Scenario: A shard of ice
      Given the spell that is cast is Ice Knife
      And a level 2 slot
      When I cast a spell
      Then the verdict includes "take 3d6 cold"

  @entry:magic-weapon @for:cast
  Rule: Magic Weapon's bonus goes by the slot

    @clause:casting.magic-weapon @replaces
    Scenario Outline: Magic Weapon gives <bonus> with such a slot
      Given the spell that is cast is Magic Weapon
      And the steps of growth are <steps>
      Then the verdict says: the weapon gains <bonus> to attack and damage rolls

      Examples:
        | size  | bonus | steps                    |
        | one   | +1    | 0                        |
        | two   | +2    | at least 1 but at most 3 |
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
        | Magic Weapon | a level 3 slot | the verdict includes "+2 to"                |
        | Magic Weapon | a level 3 slot | "casting.magic-weapon.one" does not apply   |
        | Magic Weapon | a level 3 slot | "casting.magic-weapon.three" does not apply |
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
