Feature: Class features, spells, healing and rest
  Source: Classes

  @entry:wild-shape,beast-spells
  Rule: Casting in a beast's shape
    Source: Classes > Druid

    @clause:wild-shape.no-spells @replaces @for:cast
    Scenario: Wild Shape allows no casting
      Given the attacker has Wild Shape
      And the attacker does not have Beast Spells
      Then it is not allowed: a druid in Wild Shape cannot cast spells

    @clause:beast-spells.materials @replaces @for:cast
    Scenario: Beast Spells allows no material that has a price or is consumed
      Given the attacker has Wild Shape
      And the attacker has Beast Spells
      And the material has a price or is consumed
      Then it is not allowed: in Wild Shape it cannot supply that material component

    @clause:wild-shape.figures @replaces @for:speed,armor-class
    Scenario: Wild Shape uses the beast's figures
      Given the attacker has Wild Shape
      Then the verdict says: in Wild Shape, use the speed and AC in the beast's stat block

    @clause:wild-shape.concentration @replaces @for:concentration
    Scenario: Wild Shape does not break concentration
      Given the target has Wild Shape
      Then the verdict says: taking a beast's shape does not break its concentration

    Scenario Outline: A bear tries a spell
      Given <situation>
      When I cast a spell
      Then <result>

      Examples:
        | situation                                                                                                                                | result                                  |
        | the attacker has Wild Shape and the spell has no material component                                                                      | it is not allowed                       |
        | the attacker has Wild Shape and the attacker has Beast Spells and the spell has no material component                                    | it is allowed                           |
        | the attacker has Wild Shape and the attacker has Beast Spells and the spell has a material component                                     | it is allowed                           |
        | the attacker has Wild Shape and the attacker has Beast Spells and the attacker has Archdruid and the spell has a material component      | it is allowed                           |
        | the attacker has Wild Shape and the attacker has Beast Spells and the attacker has Archdruid and the material has a price or is consumed | it is not allowed                       |
        | the attacker has Wild Shape and the material has a price or is consumed                                                                  | "beast-spells.materials" does not apply |
        | the attacker has Beast Spells and the material has a price or is consumed                                                                | it is allowed                           |

    Scenario Outline: A beast's pace
      Given <situation>
      When I work out the speed
      Then <result>

      Examples:
        | situation                             | result                              |
        | the attacker has Wild Shape           | the verdict includes "stat block"   |
        | the attacker does not have Wild Shape | "wild-shape.figures" does not apply |

    Scenario Outline: A spell held through the change
      Given <situation>
      When I check concentration
      Then <result>

      Examples:
        | situation                           | result                                    |
        | the target has Wild Shape           | the verdict includes "does not break"     |
        | the target does not have Wild Shape | "wild-shape.concentration" does not apply |

  @entry:potent-cantrip
  Rule: Potent Cantrip always does some harm
    Source: Classes > Wizard

    @clause:potent-cantrip.half @replaces @for:cast,save,damage,damage-roll,attack
    Scenario: Potent Cantrip deals half damage on a successful save or a miss
      Given the attacker has Potent Cantrip
      And the spell's level is that of a cantrip
      And the spell's level is not given
      Then a save against the spell means half damage
      And the verdict says: with Potent Cantrip, a successful save or a miss still takes half of the cantrip's damage, but no other effect

    Scenario Outline: An evoker's cantrip
      Given <situation>
      When I cast a spell
      Then <result>

      Examples:
        | situation                                                                 | result                                  |
        | the attacker has Potent Cantrip and the spell that is cast is Acid Splash | the verdict includes "still takes half" |
        | the attacker has Potent Cantrip and the spell that is cast is Fireball    | "potent-cantrip.half" does not apply    |
        | the spell that is cast is Acid Splash                                     | "potent-cantrip.half" does not apply    |

    Scenario Outline: A save against a potent cantrip
      Given the attacker has Potent Cantrip and the creature saves for half damage
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                                                   | result                                |
        | the spell that is cast is Acid Splash                                       | the damage to roll is 1d6             |
        | the spell that is cast is Acid Splash                                       | the verdict includes "alve the total" |
        | the spell that is cast is Grease and the spell's level is that of a cantrip | "potent-cantrip.half" does not apply  |

    Scenario: An evoker who names no cantrip
      Given the attacker has Potent Cantrip
      When I cast a spell
      Then "potent-cantrip.half" does not apply

  @entry:empowered-evocation,elemental-affinity,overchannel
  Rule: Features that add to a spell's damage

    @clause:feature-boost.told @replaces @for:cast,damage-roll
    Scenario Outline: <feature> can raise a spell's damage
      Given the attacker has <feature>
      And the spell's damage is given or the spell's casting time is not known
      And the weapon is unlisted
      Then the verdict says: <feature> <does>

      Examples:
        | feature             | does                                                                                                                                   |
        | Empowered Evocation | adds its Intelligence modifier to one damage roll of a wizard evocation spell, on top of any total here                                |
        | Elemental Affinity  | adds its Charisma modifier to one damage roll of a spell of its dragon's type, on top of any total here                                |
        | Overchannel         | deals the maximum with a wizard spell cast with a slot of level 1 to 5. Each use after the first, before a long rest, hurts the wizard |

    Scenario Outline: A stronger spell
      Given <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                            | result                                       |
        | the attacker has Empowered Evocation | the verdict includes "Intelligence modifier" |
        | the attacker has Elemental Affinity  | the verdict includes "Charisma modifier"     |
        | the attacker has Overchannel         | the verdict includes "the maximum"           |
        | a spell attack                       | "feature-boost.told" does not apply          |

    Scenario Outline: Only a spell that deals damage
      Given the attacker has Empowered Evocation and the attacker has Elemental Affinity and the attacker has Overchannel
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | situation                          | result                                       |
        | the spell that is cast is Fireball | the verdict includes "Intelligence modifier" |
        | the spell that is cast is Fireball | the verdict includes "Charisma modifier"     |
        | the spell that is cast is Fireball | the verdict includes "the maximum"           |
        | the spell that is cast is Bless    | "feature-boost.told" does not apply          |
        | the weapon is a club               | "feature-boost.told" does not apply          |

  @entry:potent-spellcasting,improved-elemental-fury
  Rule: Potent Spellcasting adds Wisdom to a cantrip

    @clause:potent-spellcasting.told @for:cast,damage-roll
    Scenario: Potent Spellcasting helps a cleric's or a druid's cantrips
      Given the attacker has Potent Spellcasting
      And the spell's casting time is not known or the spell's level is that of a cantrip
      Then the verdict says: Potent Spellcasting adds its Wisdom modifier to the damage of a cantrip of its class

    @clause:potent-spellcasting.damage @for:cast
    Scenario: Potent Spellcasting adds the Wisdom modifier to a cantrip's damage
      Given "potent-spellcasting.told" applies
      And the character's Wisdom modifier is given
      Then the damage of the casting goes up by the character's Wisdom modifier
      And the verdict says: any total here includes that bonus

    @clause:elemental-fury.range @for:cast
    Scenario: Improved Elemental Fury lengthens a potent cantrip's range
      Given "potent-spellcasting.told" applies
      And the attacker has Improved Elemental Fury
      Then the verdict says: Improved Elemental Fury adds 300 feet to a druid cantrip's range of 10 feet or more

    Scenario Outline: A potent flame
      Given the spell that is cast is Sacred Flame
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | situation                                                                     | result                                     |
        | the attacker has Potent Spellcasting and the character's Wisdom modifier is 4 | the damage of the casting is 1d8 + 4       |
        | the attacker has Potent Spellcasting and the character's Wisdom modifier is 4 | the verdict includes "includes that bonus" |
        | the attacker has Potent Spellcasting                                          | the damage of the casting is 1d8           |
        | the character's Wisdom modifier is 4                                          | the damage of the casting is 1d8           |

    Scenario Outline: Cantrips only
      Given <situation>
      When I cast a spell
      Then <result>

      Examples:
        | situation                                                                         | result                                    |
        | the attacker has Potent Spellcasting and the spell that is cast is Guiding Bolt   | "potent-spellcasting.told" does not apply |
        | the attacker has Potent Spellcasting and the attacker has Improved Elemental Fury | the verdict includes "300 feet"           |
        | the attacker has Potent Spellcasting                                              | "elemental-fury.range" does not apply     |
        | the attacker has Improved Elemental Fury                                          | "elemental-fury.range" does not apply     |

  @entry:disciple-of-life,blessed-healer,supreme-healing
  Rule: A Life cleric's healing spells
    Source: Classes > Cleric

    @clause:life.spell @replaces @for:heal,cast
    Scenario: Disciple of Life and Blessed Healer need a healing spell cast with a slot
      Given the attacker has Disciple of Life or the attacker has Blessed Healer
      And the spell's healing is given or the spell's casting time is not known
      And the spell's level is given or the slot's level is given or the healing is given
      Then note: Each is worth 2 + the level of the slot.

    @clause:life.slot @replaces @for:heal,cast
    Scenario: A healing spell has the level of its slot
      Given "life.spell" applies
      And the slot's level is given
      Then the healing spell's level is the slot's level

    @clause:disciple-of-life.told @replaces @for:heal,cast
    Scenario: Disciple of Life adds 2 + the spell's level to a spell's healing
      Given "life.spell" applies
      And the attacker has Disciple of Life
      Then the verdict says: Disciple of Life adds {2 plus the healing spell's level} to a spell's healing

    @clause:disciple-of-life.added @replaces @for:heal,cast
    Scenario: That is added to the healing
      Given "disciple-of-life.told" applies
      And the spell's level is given or the slot's level is given
      Then the healing goes up by 2 plus the healing spell's level
      And the healing of the casting goes up by 2 plus the healing spell's level
      And the verdict says: any total here includes that bonus

    @clause:blessed-healer.self @replaces @for:heal,cast
    Scenario: Blessed Healer heals the cleric too
      Given "life.spell" applies
      And the attacker has Blessed Healer
      Then the verdict says: Blessed Healer gives the cleric {2 plus the healing spell's level} hit points when its spell heals someone else

    @clause:supreme-healing.dice @replaces @for:heal,cast
    Scenario: Supreme Healing takes the highest number on each die
      Given the attacker has Supreme Healing
      And the spell's healing is given or the spell's casting time is not known
      Then the verdict says: with Supreme Healing, each healing die of a spell or Channel Divinity counts as its highest number

    Scenario Outline: A cleric heals 8
      Given 5 hit points and 8 points of healing
      And <situation>
      When I heal
      Then <result>

      Examples:
        | situation                                                    | result                                         |
        | the attacker has Disciple of Life and a level 2 slot         | the hit points after healing are 17            |
        | the attacker has Disciple of Life and the spell's level is 1 | the hit points after healing are 16            |
        | the attacker has Disciple of Life and a level 2 slot         | the verdict includes "adds 4"                  |
        | the attacker has Disciple of Life and a level 2 slot         | the verdict includes "includes that bonus"     |
        | the attacker has Disciple of Life                            | the hit points after healing are 13            |
        | the attacker has Disciple of Life                            | "disciple-of-life.told" applies                |
        | the attacker has Disciple of Life and a level 2 slot         | "blessed-healer.self" does not apply           |
        | the attacker has Blessed Healer and a level 3 slot           | the verdict includes "the cleric 5 hit points" |
        | the attacker has Blessed Healer and a level 3 slot           | the hit points after healing are 13            |
        | a level 2 slot                                               | "life.spell" does not apply                    |
        | a level 2 slot                                               | "life.slot" does not apply                     |
        | the attacker has Supreme Healing                             | the verdict includes "highest number"          |
        | the attacker does not have Supreme Healing                   | "supreme-healing.dice" does not apply          |

    Scenario Outline: A Life cleric casts
      Given the attacker's subclass is Life Domain and the attacker's level is 17
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | situation                             | result                                 |
        | the spell that is cast is Cure Wounds | the healing of the casting is 2d8 + 3  |
        | the spell that is cast is Cure Wounds | the verdict includes "highest number"  |
        | a level 3 slot                        | the verdict includes "adds 5"          |
        | the spell that is cast is Bless       | "disciple-of-life.told" does not apply |
        | the spell that is cast is Bless       | "blessed-healer.self" does not apply   |
        | the spell that is cast is Bless       | "supreme-healing.dice" does not apply  |
        | the spell has a verbal component      | "life.spell" does not apply            |

  @entry:second-wind,wholeness-of-body
  Rule: Features that heal their own user

    @clause:second-wind.healing @replaces @for:heal @group:self-healing
    Scenario Outline: Second Wind heals 1d10 + the fighter's level
      Given the <who> has Second Wind
      And the healing is not given
      Then the healing from the feature is 1d10 plus the <who>'s level
      And the verdict says: Second Wind takes a bonus action, and heals 1d10 + {<its level>}

      Examples:
        | who      | its level           |
        | attacker | its class level     |
        | target   | its own class level |

    @clause:wholeness.told @for:heal
    Scenario: Wholeness of Body heals a Martial Arts die + Wisdom
      Given the attacker has Wholeness of Body or the target has Wholeness of Body
      Then the verdict says: Wholeness of Body takes a bonus action, and heals its Martial Arts die + its Wisdom modifier, at least 1
      And note: The die is a d8, then a d10 from level 11 and a d12 from level 17.

    @clause:self-healing.own @replaces @for:heal
    Scenario: A creature heals only by its own feature
      Given the target has Second Wind
      Then "second-wind.healing.attacker" is set aside

    @clause:self-healing.added @replaces @for:heal
    Scenario: The feature's healing is added to current hit points
      Given "self-healing" applies
      And the hit points are given
      Then the hit points after healing are the hit points plus the healing from the feature

    Scenario Outline: Catching one's breath
      Given 10 hit points
      And <situation>
      When I heal
      Then <result>

      Examples:
        | situation                                                                          | result                                                  |
        | the target has Second Wind and the target's level is 5                             | the hit points after healing are 1d10 + 15              |
        | the target has Second Wind and the target's level is 5                             | the verdict includes "bonus action, and heals 1d10 + 5" |
        | the attacker has Second Wind and the attacker's level is 5                         | the hit points after healing are 1d10 + 15              |
        | the attacker has Second Wind and the attacker's level is 5                         | the verdict includes "bonus action, and heals 1d10 + 5" |
        | the target has Second Wind and the target's level is 5 and 8 points of healing     | the hit points after healing are 18                     |
        | the attacker has Second Wind and the attacker's level is 5 and 8 points of healing | the hit points after healing are 18                     |
        | the target has Wholeness of Body                                                   | the verdict includes "Martial Arts die"                 |
        | the attacker has Wholeness of Body                                                 | the verdict includes "Martial Arts die"                 |
        | the attacker's level is 6                                                          | "wholeness.told" does not apply                         |
        | the attacker's level is 6                                                          | "self-healing.added" does not apply                     |

    Scenario: With no hit points given
      Given the target has Second Wind and the target's level is 5
      When I heal
      Then "self-healing.added" does not apply

    Scenario: Two fighters
      Given 10 hit points and the attacker's level is 8 and the target's level is 6
      And the attacker has Second Wind and the target has Second Wind
      When I heal
      Then the hit points after healing are 1d10 + 16

  @entry:lay-on-hands,preserve-life
  Rule: Healing from a pool

    @clause:lay-on-hands.pool @replaces @for:heal
    Scenario: Lay on Hands heals from a pool of five times the paladin's level
      Given the attacker has Lay on Hands
      Then the verdict says: Lay on Hands takes a bonus action and a touch, and its pool for each long rest is {5 times its class level}
      And note: Ending the poisoned condition takes 5 from the pool.

    @clause:preserve-life.pool @replaces @for:heal
    Scenario: Preserve Life shares out five times the cleric's level
      Given the attacker has Preserve Life
      Then the verdict says: Preserve Life shares {5 times its class level} among Bloodied creatures within 30 feet, and takes none above half its hit point maximum

    @clause:preserve-life.half @replaces @for:heal
    Scenario: Preserve Life stops at half the hit point maximum
      Given the attacker has Preserve Life
      And the hit point maximum is given
      Then the hit points after healing are at most the higher of the hit points and half the hit point maximum rounded down

    @clause:healing-pool.empty @replaces @for:heal
    Scenario: The pool holds no more than five times the level
      Given the attacker has Lay on Hands or the attacker has Preserve Life
      And the healing is given
      And the attacker's level is given
      And the healing is more than 5 times the attacker's level
      Then it is not allowed: the feature's pool holds only five times the healer's level

    Scenario Outline: A healer of level 3
      Given the attacker's level is 3
      And <situation>
      When I heal
      Then <result>

      Examples:
        | situation                                                         | result                                 |
        | the attacker has Lay on Hands                                     | the verdict includes "long rest is 15" |
        | the attacker has Preserve Life                                    | the verdict includes "shares 15"       |
        | the attacker has Lay on Hands and 15 points of healing            | it is allowed                          |
        | the attacker has Lay on Hands and 16 points of healing            | it is not allowed                      |
        | the attacker has Preserve Life and 16 points of healing           | it is not allowed                      |
        | the attacker has Lay on Hands                                     | it is allowed                          |
        | 16 points of healing                                              | it is allowed                          |
        | the attacker has Lay on Hands and the target's type is undead     | it is allowed                          |
        | the attacker has Preserve Life and the target's type is construct | it is allowed                          |
        | the target's type is undead                                       | it is allowed                          |
        | the attacker does not have Lay on Hands                           | "lay-on-hands.pool" does not apply     |
        | the attacker does not have Preserve Life                          | "preserve-life.pool" does not apply    |

    Scenario Outline: No further than half
      Given 4 hit points and 15 points of healing
      And <situation>
      When I heal
      Then <result>

      Examples:
        | situation                                                      | result                              |
        | the attacker has Preserve Life and the hit point maximum is 21 | the hit points after healing are 10 |
        | the attacker has Preserve Life                                 | the hit points after healing are 19 |
        | the attacker has Preserve Life                                 | it is allowed                       |
        | the hit point maximum is 21                                    | the hit points after healing are 19 |

  @entry:survivor-feature,dark-ones-blessing,divine-spark,lands-aid,restoring-touch,tireless-feature,uncanny-metabolism
  Rule: Other features that give hit points

    @clause:other-healing.told @replaces @for:heal
    Scenario Outline: <feature> has its own rule for healing
      Given the attacker has <feature> or the target has <feature>
      Then the verdict says: <feature> <does>

      Examples:
        | feature  | does                                                                                                         |
        | Survivor | heals 5 + its Constitution modifier as its turn starts, if it has at least 1 hit point and no more than half |

    @clause:other-healing.told @for:heal
    Scenario Outline: The <feature> feature has its own rule for healing
      Given the attacker has <feature> or the target has <feature>
      Then the verdict says: <feature> <does>

      Examples:
        | feature            | does                                                                                                       |
        | Divine Spark       | heals another creature for 1d8 + Wisdom. It has 2d8 from level 7, 3d8 from 13 and 4d8 from 18              |
        | Land's Aid         | heals one creature in its area for 2d6. It has 3d6 from level 10 and 4d6 from 14                           |
        | Restoring Touch    | ends being blinded, charmed, deafened, frightened, paralyzed or stunned, for 5 points of Lay on Hands each |
        | Tireless           | takes an action, and gives 1d8 + its Wisdom modifier in temporary hit points, at least 1                   |
        | Uncanny Metabolism | heals its Martial Arts die + its monk level when it rolls initiative, once per long rest                   |

    @clause:dark-ones-blessing.kill @replaces @for:damage
    Scenario: Dark One's Blessing rewards dropping a foe
      Given the attacker has Dark One's Blessing
      And the hit points are at least 1
      And the hit points after the blow are 0
      Then the verdict says: Dark One's Blessing gives the warlock its Charisma modifier + its level in temporary hit points, at least 1

    Scenario Outline: What each one gives
      Given <situation>
      When I heal
      Then <result>

      Examples:
        | situation                           | result                                      |
        | the attacker has Survivor           | the verdict includes "5 + its Constitution" |
        | the target has Survivor             | the verdict includes "5 + its Constitution" |
        | the attacker has Divine Spark       | the verdict includes "1d8 + Wisdom"         |
        | the target has Divine Spark         | the verdict includes "1d8 + Wisdom"         |
        | the attacker has Land's Aid         | the verdict includes "2d6"                  |
        | the target has Land's Aid           | the verdict includes "2d6"                  |
        | the attacker has Restoring Touch    | the verdict includes "5 points"             |
        | the target has Restoring Touch      | the verdict includes "5 points"             |
        | the attacker has Tireless           | the verdict includes "temporary hit points" |
        | the target has Tireless             | the verdict includes "temporary hit points" |
        | the attacker has Uncanny Metabolism | the verdict includes "rolls initiative"     |
        | the target has Uncanny Metabolism   | the verdict includes "rolls initiative"     |
        | 5 points of healing                 | "other-healing.told" does not apply         |

    Scenario Outline: A warlock's kill
      Given a monster and the damage rolled is 10
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                              | result                                      |
        | the attacker has Dark One's Blessing and 1 hit points  | the verdict includes "temporary hit points" |
        | the attacker has Dark One's Blessing and 11 hit points | "dark-ones-blessing.kill" does not apply    |
        | the attacker has Dark One's Blessing and 0 hit points  | "dark-ones-blessing.kill" does not apply    |
        | 1 hit points                                           | "dark-ones-blessing.kill" does not apply    |

  @entry:arcane-recovery,natural-recovery,pact-magic,font-of-inspiration,sorcerous-restoration,monks-focus,tireless-feature
  Rule: What a short rest gives back to a class

    @clause:short-rest.feature @replaces @for:rest
    Scenario Outline: <feature> works on a short rest
      Given the attacker has <feature>
      And a short rest
      Then the verdict says: <feature> <does>

      Examples:
        | feature               | does                                                                                                |
        | Arcane Recovery       | regains slots that add up to half its level, rounded up, and none above level 5, once per long rest |
        | Natural Recovery      | regains slots that add up to half its level, rounded up, and none above level 5, once per long rest |
        | Pact Magic            | regains all of its slots                                                                            |
        | Font of Inspiration   | regains every use of Bardic Inspiration                                                             |
        | Sorcerous Restoration | regains sorcery points up to half its level, rounded down, once per long rest                       |

    @clause:short-rest.feature @for:rest
    Scenario Outline: The <feature> feature works on a short rest
      Given the attacker has <feature>
      And a short rest
      Then the verdict says: <feature> <does>

      Examples:
        | feature      | does                            |
        | Monk's Focus | regains all of its Focus Points |

    @clause:tireless.rest @for:rest
    Scenario: Tireless removes a level of exhaustion on a short rest
      Given the attacker has Tireless
      And a short rest
      And the exhaustion level is at least 1
      Then the exhaustion left is the exhaustion level minus 1
      And "rest.still-tired" is set aside

    Scenario Outline: An hour's break
      Given a short rest
      And <situation>
      When I rest
      Then <result>

      Examples:
        | situation                                        | result                                    |
        | the attacker has Arcane Recovery                 | the verdict includes "half its level"     |
        | the attacker has Natural Recovery                | the verdict includes "half its level"     |
        | the attacker has Pact Magic                      | the verdict includes "all of its slots"   |
        | the attacker has Font of Inspiration             | the verdict includes "Bardic Inspiration" |
        | the attacker has Sorcerous Restoration           | the verdict includes "sorcery points"     |
        | the attacker has Monk's Focus                    | the verdict includes "Focus Points"       |
        | the attacker does not have Pact Magic            | "short-rest.feature" does not apply       |
        | the attacker has Tireless and exhaustion level 1 | the exhaustion left is 0                  |
        | the attacker has Tireless                        | "tireless.rest" does not apply            |
        | exhaustion level 1                               | the exhaustion left is 1                  |

    Scenario: A night's sleep
      Given a long rest
      And the attacker has Arcane Recovery and the attacker has Natural Recovery and the attacker has Pact Magic
      And the attacker has Font of Inspiration and the attacker has Sorcerous Restoration
      And the attacker has Monk's Focus
      When I rest
      Then "short-rest.feature" does not apply

    Scenario: A ranger sleeps
      Given a long rest and the attacker has Tireless and exhaustion level 2
      When I rest
      Then "tireless.rest" does not apply
