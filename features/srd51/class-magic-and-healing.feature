Feature: Class features, spells, healing and rest
  Source: Classes

  @entry:wild-shape,beast-spells,archdruid
  Rule: Casting in a beast's shape
    Source: Classes > Druid

    @clause:wild-shape.no-spells @for:cast
    Scenario: Wild Shape allows no casting
      Given the attacker has Wild Shape
      And the attacker does not have Beast Spells
      Then it is not allowed: a druid in Wild Shape cannot cast spells

    @clause:beast-spells.materials @for:cast
    Scenario: Beast Spells allows no material component
      Given the attacker has Wild Shape
      And the attacker has Beast Spells
      And the spell has a material component
      And the attacker does not have Archdruid or the material has a price or is consumed
      Then it is not allowed: in Wild Shape it cannot supply that material component

    @clause:archdruid.voice @for:cast
    Scenario: Archdruid needs no words for a druid spell
      Given the attacker has Archdruid
      Then "cast.verbal" is set aside

    @clause:archdruid.hands @for:cast
    Scenario: Archdruid needs no gestures or free materials for a druid spell
      Given the attacker has Archdruid
      And the material is free and not consumed
      Then "cast.hand" is set aside

    @clause:wild-shape.figures @for:speed,armor-class
    Scenario: Wild Shape uses the beast's figures
      Given the attacker has Wild Shape
      Then the verdict says: in Wild Shape, use the speed and AC in the beast's stat block

    @clause:wild-shape.concentration @for:concentration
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
        | the attacker has Wild Shape and the attacker has Beast Spells and the spell has a material component                                     | it is not allowed                       |
        | the attacker has Wild Shape and the attacker has Beast Spells and the attacker has Archdruid and the spell has a material component      | it is allowed                           |
        | the attacker has Wild Shape and the attacker has Beast Spells and the attacker has Archdruid and the material has a price or is consumed | it is not allowed                       |
        | the attacker has Wild Shape and the material has a price or is consumed                                                                  | "beast-spells.materials" does not apply |
        | the attacker has Beast Spells and the material has a price or is consumed                                                                | it is allowed                           |

    Scenario Outline: A druid bound and gagged
      Given the character is gagged or silenced and the spell has a verbal component
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | situation                            | result            |
        | the attacker has Archdruid           | it is allowed     |
        | the attacker does not have Archdruid | it is not allowed |

    Scenario Outline: A druid with its hands full
      Given the attacker has no free hand and the spell has a somatic component
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | situation                                                              | result            |
        | the attacker has Archdruid                                             | it is allowed     |
        | the attacker has Archdruid and the material has a price or is consumed | it is not allowed |
        | the attacker does not have Archdruid                                   | it is not allowed |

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

  @entry:sculpt-spells
  Rule: Sculpt Spells spares chosen creatures
    Source: Classes > Wizard

    A creature is said to have it when the wizard has chosen to spare that creature.

    @clause:sculpt-spells.caster @for:cast,save,damage
    Scenario: Sculpt Spells spares some creatures from an evocation
      Given the attacker has Sculpt Spells
      Then the verdict says: Sculpt Spells can spare 1 + the spell's level of the other creatures that the wizard sees. They pass the save against an evocation, and take nothing in place of half

    @clause:sculpt-spells.save @for:save
    Scenario: Sculpt Spells makes the save succeed
      Given the target has Sculpt Spells
      Then the roll succeeds
      And "test.failure" and "test.automatic" are set aside
      And the verdict says: Sculpt Spells makes its save against the evocation succeed, with no roll

    @clause:sculpt-spells.damage @for:damage,concentration @group:no-damage-features
    Scenario: Sculpt Spells leaves no damage in place of half
      Given the target has Sculpt Spells
      And the spell's casting time is not known or a save against the spell means half damage
      Then the verdict says: Sculpt Spells leaves it no damage from an evocation that a save would halve

    Scenario Outline: A friend in the blast
      Given a Dexterity save and the roll is 3 and a DC of 15
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | situation                              | result                                |
        | the target has Sculpt Spells           | the roll succeeds                     |
        | the target has Sculpt Spells           | the verdict includes "with no roll"   |
        | the attacker has Sculpt Spells         | the roll fails                        |
        | the attacker has Sculpt Spells         | the verdict includes "can spare"      |
        | the target does not have Sculpt Spells | "sculpt-spells.caster" does not apply |

    Scenario Outline: Untouched by the flames
      Given the damage rolled is 28
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                                            | result           |
        | the target has Sculpt Spells                                         | the damage is 0  |
        | the target has Sculpt Spells and the spell that is cast is Fireball  | the damage is 0  |
        | the target has Sculpt Spells and the spell that is cast is Fire Bolt | the damage is 28 |
        | the target does not have Sculpt Spells                               | the damage is 28 |

  @entry:potent-cantrip
  Rule: Potent Cantrip always does some harm
    Source: Classes > Wizard

    @clause:potent-cantrip.half @for:cast,save,damage,damage-roll
    Scenario: Potent Cantrip deals half damage on a successful save
      Given the attacker has Potent Cantrip
      And the spell's level is that of a cantrip
      And the spell's level is not given
      Then a save against the spell means half damage
      And the verdict says: with Potent Cantrip, a successful save still takes half of the cantrip's damage, but no other effect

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

    @clause:feature-boost.told @for:cast,damage-roll
    Scenario Outline: <feature> can raise a spell's damage
      Given the attacker has <feature>
      And the spell's damage is given or the spell's casting time is not known
      And the weapon is unlisted
      Then the verdict says: <feature> <does>

      Examples:
        | feature             | does                                                                                                                  |
        | Empowered Evocation | adds its Intelligence modifier to one damage roll of a wizard evocation spell, on top of any total here               |
        | Elemental Affinity  | adds its Charisma modifier to one damage roll of a spell of its dragon's type, on top of any total here               |
        | Overchannel         | deals the maximum with a wizard spell of level 1 to 5. Each use after the first, before a long rest, hurts the wizard |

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

  @entry:pact-magic
  Rule: A warlock's slots are all of one level
    Source: Classes > Warlock

    @clause:pact-magic.slot @for:cast
    Scenario: Pact Magic casts a spell at the level of its slots
      Given the attacker has Pact Magic
      And the attacker's level is given
      And the slot's level is not given
      And the spell's level is given
      Then the verdict says: a Pact Magic slot is level {the lower of 5 and half the attacker's level rounded up}, and a spell cast with one counts as that level, but no slot was given

    Scenario Outline: A warlock's Burning Hands
      Given the spell that is cast is Burning Hands
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | situation                                                                    | result                                 |
        | the attacker has Pact Magic and the attacker's level is 5                    | the verdict includes "slot is level 3" |
        | the attacker has Pact Magic and the attacker's level is 15                   | the verdict includes "slot is level 5" |
        | the attacker has Pact Magic                                                  | "pact-magic.slot" does not apply       |
        | the attacker has Pact Magic and the attacker's level is 5 and a level 3 slot | "pact-magic.slot" does not apply       |
        | the attacker's level is 5                                                    | "pact-magic.slot" does not apply       |

    Scenario: A cantrip takes no slot
      Given the attacker has Pact Magic and the attacker's level is 15
      And the spell that is cast is Eldritch Blast
      When I cast a spell
      Then "pact-magic.slot" does not apply

  @entry:disciple-of-life,blessed-healer,supreme-healing
  Rule: A Life cleric's healing spells
    Source: Classes > Cleric

    @clause:life.spell @for:heal,cast
    Scenario: Disciple of Life and Blessed Healer need a healing spell of level 1 or higher
      Given the attacker has Disciple of Life or the attacker has Blessed Healer
      And the spell's healing is given or the spell's casting time is not known
      And the spell's level is given or the slot's level is given or the healing is given
      Then note: Each is worth 2 + the level of the spell.

    @clause:life.slot @for:heal,cast
    Scenario: A healing spell has the level of its slot
      Given "life.spell" applies
      And the slot's level is given
      Then the healing spell's level is the slot's level

    @clause:disciple-of-life.told @for:heal,cast
    Scenario: Disciple of Life adds 2 + the spell's level to a spell's healing
      Given "life.spell" applies
      And the attacker has Disciple of Life
      Then the verdict says: Disciple of Life adds {2 plus the healing spell's level} to a spell's healing

    @clause:disciple-of-life.added @for:heal,cast
    Scenario: That is added to the healing
      Given "disciple-of-life.told" applies
      And the spell's level is given or the slot's level is given
      Then the healing goes up by 2 plus the healing spell's level
      And the healing of the casting goes up by 2 plus the healing spell's level
      And the verdict says: any total here includes that bonus

    @clause:blessed-healer.self @for:heal,cast
    Scenario: Blessed Healer heals the cleric too
      Given "life.spell" applies
      And the attacker has Blessed Healer
      Then the verdict says: Blessed Healer gives the cleric {2 plus the healing spell's level} hit points when its spell heals someone else

    @clause:supreme-healing.dice @for:heal,cast
    Scenario: Supreme Healing takes the highest number on each die
      Given the attacker has Supreme Healing
      And the spell's healing is given or the spell's casting time is not known
      Then the verdict says: with Supreme Healing, each healing die of a spell counts as its highest number

    Scenario Outline: A cleric heals 8
      Given 5 hit points and 8 points of healing
      And <situation>
      When I heal
      Then <result>

      Examples:
        | situation                                                    | result                                         |
        | the attacker has Disciple of Life and a level 2 slot         | the hit points after healing are 17            |
        | the attacker has Disciple of Life and a level 2 slot         | the verdict includes "includes that bonus"     |
        | the attacker has Disciple of Life and the spell's level is 1 | the hit points after healing are 16            |
        | the attacker has Disciple of Life and a level 2 slot         | the verdict includes "adds 4"                  |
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
        | the spell that is cast is Cure Wounds | the healing of the casting is 1d8 + 3  |
        | the spell that is cast is Cure Wounds | the verdict includes "highest number"  |
        | a level 3 slot                        | the verdict includes "adds 5"          |
        | the spell that is cast is Bless       | "disciple-of-life.told" does not apply |
        | the spell that is cast is Bless       | "blessed-healer.self" does not apply   |
        | the spell that is cast is Bless       | "supreme-healing.dice" does not apply  |
        | the spell has a verbal component      | "life.spell" does not apply            |

  @entry:second-wind,wholeness-of-body
  Rule: Features that heal their own user

    @clause:second-wind.healing @for:heal @group:self-healing
    Scenario Outline: Second Wind heals 1d10 + the fighter's level
      Given the <who> has Second Wind
      And the healing is not given
      Then the healing from the feature is 1d10 plus the <who>'s level
      And the verdict says: Second Wind takes a bonus action, and heals 1d10 + {<its level>}

      Examples:
        | who      | its level           |
        | attacker | its class level     |
        | target   | its own class level |

    @clause:wholeness.healing @for:heal @group:self-healing
    Scenario Outline: Wholeness of Body heals three times the monk's level
      Given the <who> has Wholeness of Body
      And the healing is not given
      Then the healing from the feature is 3 times the <who>'s level
      And the verdict says: Wholeness of Body takes an action, and heals {3 times <its level>}, once per long rest

      Examples:
        | who      | its level           |
        | attacker | its class level     |
        | target   | its own class level |

    @clause:self-healing.own @for:heal
    Scenario: A creature heals only by its own feature
      Given the target has Second Wind or the target has Wholeness of Body
      Then "second-wind.healing.attacker" and "wholeness.healing.attacker" are set aside

    @clause:self-healing.one @for:heal
    Scenario: Wholeness of Body and Second Wind go by different class levels
      Given "wholeness.healing" applies
      And the attacker has Second Wind or the target has Second Wind
      Then "second-wind.healing" is set aside
      And the verdict says: Second Wind is left out here, so work it out by itself

    @clause:self-healing.added @for:heal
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
        | situation                                                                                | result                                     |
        | the target has Second Wind and the target's level is 5                                   | the hit points after healing are 1d10 + 15 |
        | the target has Second Wind and the target's level is 5                                   | the verdict includes "heals 1d10 + 5"      |
        | the attacker has Second Wind and the attacker's level is 5                               | the hit points after healing are 1d10 + 15 |
        | the attacker has Second Wind and the attacker's level is 5                               | the verdict includes "heals 1d10 + 5"      |
        | the target has Second Wind and the target's level is 5 and 8 points of healing           | the hit points after healing are 18        |
        | the attacker has Second Wind and the attacker's level is 5 and 8 points of healing       | the hit points after healing are 18        |
        | the target has Wholeness of Body and the target's level is 6                             | the hit points after healing are 28        |
        | the attacker has Wholeness of Body and the attacker's level is 6                         | the hit points after healing are 28        |
        | the target has Wholeness of Body and the target's level is 6                             | the verdict includes "heals 18"            |
        | the attacker has Wholeness of Body and the attacker's level is 6                         | the verdict includes "heals 18"            |
        | the target has Wholeness of Body and the target's level is 6 and 8 points of healing     | the hit points after healing are 18        |
        | the attacker has Wholeness of Body and the attacker's level is 6 and 8 points of healing | the hit points after healing are 18        |
        | the attacker's level is 6                                                                | "self-healing.added" does not apply        |

    Scenario: With no hit points given
      Given the target has Second Wind and the target's level is 5
      When I heal
      Then "self-healing.added" does not apply

    Scenario Outline: Two features that heal
      Given 10 hit points and the attacker's level is 8 and the target's level is 6
      And <situation>
      When I heal
      Then <result>

      Examples:
        | situation                                                               | result                                     |
        | the attacker has Second Wind and the target has Second Wind             | the hit points after healing are 1d10 + 16 |
        | the attacker has Wholeness of Body and the target has Second Wind       | the hit points after healing are 1d10 + 16 |
        | the attacker has Wholeness of Body and the target has Wholeness of Body | the hit points after healing are 28        |
        | the target has Wholeness of Body and the target has Second Wind         | the hit points after healing are 28        |
        | the attacker has Wholeness of Body and the attacker has Second Wind     | the hit points after healing are 34        |
        | the target has Wholeness of Body and the target has Second Wind         | the verdict includes "left out here"       |
        | the target has Wholeness of Body                                        | "self-healing.one" does not apply          |

  @entry:lay-on-hands,preserve-life
  Rule: Healing from a pool

    @clause:lay-on-hands.pool @for:heal
    Scenario: Lay on Hands heals from a pool of five times the paladin's level
      Given the attacker has Lay on Hands
      Then the verdict says: Lay on Hands takes an action and a touch, and its pool for each long rest is {5 times its class level}
      And note: Curing one disease or poison takes 5 from the pool.

    @clause:preserve-life.pool @for:heal
    Scenario: Preserve Life shares out five times the cleric's level
      Given the attacker has Preserve Life
      Then the verdict says: Preserve Life shares {5 times its class level} among creatures within 30 feet, and takes none above half its hit point maximum

    @clause:preserve-life.half @for:heal
    Scenario: Preserve Life stops at half the hit point maximum
      Given the attacker has Preserve Life
      And the hit point maximum is given
      Then the hit points after healing are at most the higher of the hit points and half the hit point maximum rounded down

    @clause:healing-pool.empty @for:heal
    Scenario: The pool holds no more than five times the level
      Given the attacker has Lay on Hands or the attacker has Preserve Life
      And the healing is given
      And the attacker's level is given
      And the healing is more than 5 times the attacker's level
      Then it is not allowed: the feature's pool holds only five times the healer's level

    @clause:healing-pool.lifeless @for:heal
    Scenario: Lay on Hands and Preserve Life do nothing for an undead or a construct
      Given the attacker has Lay on Hands or the attacker has Preserve Life
      And the target's type is undead or the target's type is construct
      Then it is not allowed: that feature does nothing for an undead or a construct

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
        | the attacker has Lay on Hands and the target's type is undead     | it is not allowed                      |
        | the attacker has Preserve Life and the target's type is construct | it is not allowed                      |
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

  @entry:survivor-feature,dark-ones-blessing
  Rule: Other features that give hit points

    @clause:other-healing.told @for:heal
    Scenario Outline: <feature> has its own rule for healing
      Given the attacker has <feature> or the target has <feature>
      Then the verdict says: <feature> <does>

      Examples:
        | feature  | does                                                                                                         |
        | Survivor | heals 5 + its Constitution modifier as its turn starts, if it has at least 1 hit point and no more than half |

    @clause:dark-ones-blessing.kill @for:damage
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
        | situation                 | result                                      |
        | the attacker has Survivor | the verdict includes "5 + its Constitution" |
        | the target has Survivor   | the verdict includes "5 + its Constitution" |
        | 5 points of healing       | "other-healing.told" does not apply         |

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

  @entry:arcane-recovery,natural-recovery,pact-magic,font-of-inspiration,sorcerous-restoration,ki,song-of-rest
  Rule: What a short rest gives back to a class

    @clause:short-rest.feature @for:rest
    Scenario Outline: <feature> works on a short rest
      Given the attacker has <feature>
      And a short rest
      Then the verdict says: <feature> <does>

      Examples:
        | feature               | does                                                                                                               |
        | Arcane Recovery       | regains slots that add up to half its level, rounded up, and none above level 5, once per day                      |
        | Natural Recovery      | regains slots that add up to half its level, rounded up, and none above level 5, once per long rest                |
        | Pact Magic            | regains all of its slots                                                                                           |
        | Font of Inspiration   | regains every use of Bardic Inspiration                                                                            |
        | Sorcerous Restoration | regains 4 sorcery points                                                                                           |
        | Ki                    | comes back in full, if it meditates for 30 minutes of the rest                                                     |
        | Song of Rest          | heals 1d6 more for each listener who spends Hit Dice. That is 1d8 from bard level 9, 1d10 from 13 and 1d12 from 17 |

    Scenario Outline: An hour's break
      Given a short rest
      And <situation>
      When I rest
      Then <result>

      Examples:
        | situation                              | result                                    |
        | the attacker has Arcane Recovery       | the verdict includes "half its level"     |
        | the attacker has Natural Recovery      | the verdict includes "half its level"     |
        | the attacker has Pact Magic            | the verdict includes "all of its slots"   |
        | the attacker has Font of Inspiration   | the verdict includes "Bardic Inspiration" |
        | the attacker has Sorcerous Restoration | the verdict includes "sorcery points"     |
        | the attacker has Ki                    | the verdict includes "30 minutes"         |
        | the attacker has Song of Rest          | the verdict includes "1d6 more"           |
        | the attacker does not have Pact Magic  | "short-rest.feature" does not apply       |

    Scenario: A night's sleep
      Given a long rest
      And the attacker has Arcane Recovery and the attacker has Natural Recovery and the attacker has Pact Magic
      And the attacker has Font of Inspiration and the attacker has Sorcerous Restoration
      And the attacker has Ki and the attacker has Song of Rest
      When I rest
      Then "short-rest.feature" does not apply
