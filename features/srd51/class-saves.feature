Feature: Class features and saving throws
  Source: Classes

  A creature is said to have an aura, or a Bardic Inspiration die, when it gets the benefit.

  @entry:aura-of-protection
  Rule: Aura of Protection adds to every save
    Source: Classes > Paladin

    @clause:aura-of-protection.save @for:save,death-save,concentration @group:paladin-auras
    Scenario: Aura of Protection adds the paladin's Charisma modifier to a save, at least +1
      Given the target has Aura of Protection
      Then the modifier goes up by the higher of 1 and the paladin's Charisma modifier
      And the verdict says: Aura of Protection adds the paladin's Charisma modifier, at least +1
      And note: The paladin must be conscious, and within 10 feet, or 30 feet from level 18.

    @clause:aura.down @for:save,concentration
    Scenario: A paladin's auras stop while it is unconscious
      Given the target's class is Paladin
      And the target is unconscious
      Then "paladin-auras" is set aside

    @clause:aura.dying @for:death-save
    Scenario: A dying paladin has no aura
      Given the target's class is Paladin
      Then "paladin-auras" is set aside

    Scenario Outline: Near a paladin
      Given a Wisdom save
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | situation                                                                                                | result                             |
        | the target has Aura of Protection and the paladin's Charisma modifier is 3                               | the modifier is 3                  |
        | the target has Aura of Protection and the paladin's Charisma modifier is -1                              | the modifier is 1                  |
        | the target has Aura of Protection and the paladin's Charisma modifier is -1                              | the verdict includes "at least +1" |
        | the target has Aura of Protection and the paladin's Charisma modifier is 3 and the target is unconscious | the modifier is 3                  |
        | the paladin's Charisma modifier is 3                                                                     | the modifier is 0                  |

    Scenario Outline: In its own aura
      Given a Wisdom save and the target has Aura of Protection and the paladin's Charisma modifier is 3
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | situation                                                   | result            |
        | the target's class is Paladin                               | the modifier is 3 |
        | the target's class is Paladin and the target is stunned     | the modifier is 3 |
        | the target's class is Paladin and the target is unconscious | the modifier is 0 |
        | the target's class is Rogue and the target is unconscious   | the modifier is 3 |

    Scenario Outline: Dying in an aura
      Given the target has Aura of Protection and the paladin's Charisma modifier is 3
      And <situation>
      When I make a death save
      Then <result>

      Examples:
        | situation                     | result              |
        | the target's class is Rogue   | the modifier is 3   |
        | the target's class is Paladin | the modifier is 0   |
        | a natural 7                   | the successes are 1 |

  @entry:bardic-inspiration,cutting-words,peerless-skill
  Rule: The Bardic Inspiration die grows with the bard
    Source: Classes > Bard

    @clause:bardic.used @for:attack,save,skill,initiative,death-save,concentration,grapple,shove,escape,hide,spot,damage,damage-roll
    Scenario: A Bardic Inspiration die is spent
      Given the attacker has Bardic Inspiration, Cutting Words or Peerless Skill or the target has Bardic Inspiration or the target has Cutting Words
      Then note: The die is a d6, then a d8 from bard level 5, a d10 from 10 and a d12 from 15.

    @clause:bardic.own-level
    Scenario Outline: The <who> is the bard
      Given "bardic.used" applies
      And the bard's level is not given
      And the <who>'s level is given
      And the <who>'s class is Bard
      Then the bard's level is the <who>'s level

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:bardic.two-bards
    Scenario: With two bards, either might own the die
      Given "bardic.used" applies
      And the bard's level is not given
      And the attacker's class is Bard
      And the target's class is Bard
      Then "bardic.own-level" is set aside
      And the verdict says: both are bards, so the die is taken to be a d6 until the level of its owner is given

    @clause:bardic.die
    Scenario Outline: The Bardic Inspiration die is <die> from level <level>
      Given "bardic.used" applies
      And the bard's level is <levels>
      Then the Bardic Inspiration die is <die>

      Examples:
        | level | levels                     | die  |
        | 1     | at most 4                  | 1d6  |
        | 5     | at least 5 but at most 9   | 1d8  |
        | 10    | at least 10 but at most 14 | 1d10 |
        | 15    | at least 15                | 1d12 |

    @clause:bardic.attack @for:attack
    Scenario: Bardic Inspiration adds its die to an attack roll
      Given the attacker has Bardic Inspiration
      Then the attack modifier goes up by the Bardic Inspiration die

    @clause:bardic.check @for:skill,initiative,grapple,shove,escape,hide,spot
    Scenario: Bardic Inspiration adds its die to an ability check
      Given the attacker has Bardic Inspiration
      Then the modifier goes up by the Bardic Inspiration die

    @clause:bardic.save @for:save,death-save,concentration
    Scenario: Bardic Inspiration adds its die to a save
      Given the target has Bardic Inspiration
      Then the modifier goes up by the Bardic Inspiration die

    Scenario Outline: An inspired attack
      Given a melee attack
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                      | result                      |
        | the attacker has Bardic Inspiration                            | the attack modifier is 1d6  |
        | the attacker has Bardic Inspiration and the bard's level is 4  | the attack modifier is 1d6  |
        | the attacker has Bardic Inspiration and the bard's level is 5  | the attack modifier is 1d8  |
        | the attacker has Bardic Inspiration and the bard's level is 9  | the attack modifier is 1d8  |
        | the attacker has Bardic Inspiration and the bard's level is 10 | the attack modifier is 1d10 |
        | the attacker has Bardic Inspiration and the bard's level is 14 | the attack modifier is 1d10 |
        | the attacker has Bardic Inspiration and the bard's level is 15 | the attack modifier is 1d12 |
        | the target has Bardic Inspiration                              | the attack modifier is 0    |
        | the bard's level is 1                                          | "bardic.die" does not apply |
        | the bard's level is 5                                          | "bardic.die" does not apply |
        | the bard's level is 10                                         | "bardic.die" does not apply |
        | the bard's level is 15                                         | "bardic.die" does not apply |

    Scenario Outline: An inspired check
      Given <situation>
      When I make an ability check
      Then <result>

      Examples:
        | situation                                                                                                                     | result                            |
        | the attacker has Bardic Inspiration and the attacker's class is Bard and the attacker's level is 5                            | the modifier is 1d8               |
        | the attacker has Bardic Inspiration and the attacker's class is Bard and the attacker's level is 5 and the bard's level is 10 | "bardic.own-level" does not apply |
        | the attacker has Bardic Inspiration and the attacker's class is Bard                                                          | the modifier is 1d6               |
        | the attacker has Bardic Inspiration and the attacker's class is Wizard and the attacker's level is 5                          | the modifier is 1d6               |
        | the attacker has Bardic Inspiration and the attacker's level is 5                                                             | the modifier is 1d6               |
        | the attacker's class is Bard and the attacker's level is 5                                                                    | "bardic.own-level" does not apply |
        | the target has Bardic Inspiration                                                                                             | the modifier is 0                 |

    Scenario Outline: An inspired save
      Given a Wisdom save
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | situation                                                                                                               | result                            |
        | the target has Bardic Inspiration and the target's class is Bard and the target's level is 5                            | the modifier is 1d8               |
        | the target has Bardic Inspiration and the target's class is Bard and the target's level is 5 and the bard's level is 10 | "bardic.own-level" does not apply |
        | the target has Bardic Inspiration and the target's class is Bard                                                        | the modifier is 1d6               |
        | the target has Bardic Inspiration and the target's class is Wizard and the target's level is 5                          | the modifier is 1d6               |
        | the target has Bardic Inspiration and the target's level is 5                                                           | the modifier is 1d6               |
        | the target's class is Bard and the target's level is 5                                                                  | "bardic.own-level" does not apply |
        | the attacker has Bardic Inspiration                                                                                     | the modifier is 0                 |

    Scenario Outline: A duel of bards
      Given a melee attack and the attacker's level is 5 and the target's level is 15
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                                                                                     | result                            |
        | the attacker has Bardic Inspiration and the attacker's class is Bard and the target's class is Bard                           | the attack modifier is 1d6        |
        | the attacker has Bardic Inspiration and the attacker's class is Bard and the target's class is Bard                           | the verdict includes "are bards"  |
        | the attacker has Bardic Inspiration and the attacker's class is Bard                                                          | "bardic.two-bards" does not apply |
        | the attacker has Bardic Inspiration and the target's class is Bard                                                            | "bardic.two-bards" does not apply |
        | the attacker's class is Bard and the target's class is Bard                                                                   | "bardic.two-bards" does not apply |
        | the attacker has Bardic Inspiration and the attacker's class is Bard and the target's class is Bard and the bard's level is 5 | "bardic.two-bards" does not apply |

  @entry:peerless-skill
  Rule: Peerless Skill spends a die on the bard's own roll
    Source: Classes > Bard

    @clause:peerless-skill.roll @for:skill,initiative,grapple,shove,escape,hide,spot
    Scenario: Peerless Skill adds a Bardic Inspiration die to the bard's own check
      Given the attacker has Peerless Skill
      Then the modifier goes up by the Bardic Inspiration die

    Scenario Outline: A bard shows off
      Given <situation>
      When I make an ability check
      Then <result>

      Examples:
        | situation                                                  | result                               |
        | the attacker has Peerless Skill                            | the modifier is 1d10                 |
        | the attacker has Peerless Skill and the bard's level is 15 | the modifier is 1d12                 |
        | the attacker does not have Peerless Skill                  | "peerless-skill.roll" does not apply |

    Scenario: A bard's own attack
      Given a melee attack and the attacker has Peerless Skill
      When I attack
      Then the attack modifier is 0

  @entry:cutting-words
  Rule: Cutting Words takes a die off a roll
    Source: Classes > Bard

    It is counted against whoever rolls, whichever side the question gives it to.

    @clause:cutting-words.roll @for:attack,skill,initiative,grapple,shove,escape,hide,spot,damage,damage-roll
    Scenario: Cutting Words takes a Bardic Inspiration die off the roll
      Given the attacker has Cutting Words or the target has Cutting Words
      Then the attack modifier goes down by the Bardic Inspiration die
      And the modifier goes down by the Bardic Inspiration die
      And the reduction goes up by the Bardic Inspiration die
      And the damage to roll goes down by the Bardic Inspiration die
      And the verdict says: Cutting Words takes {the Bardic Inspiration die} off the roll
      And note: It takes the bard's reaction, and the bard must see the creature within 60 feet.
      And note: It does nothing to a creature that cannot hear the bard or cannot be charmed.

    @clause:cutting-words.deaf
    Scenario: Cutting Words must be heard
      Given the attacker is deafened
      Then "cutting-words.roll" is set aside

    Scenario Outline: A jeer at an attacker
      Given a melee attack
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                 | result                                     |
        | the target has Cutting Words                              | the average of the attack modifier is -3.5 |
        | the attacker has Cutting Words                            | the average of the attack modifier is -3.5 |
        | the target has Cutting Words and the attacker is deafened | the attack modifier is 0                   |
        | the target does not have Cutting Words                    | "cutting-words.roll" does not apply        |

    Scenario: A jeer at a blow
      Given the target has Cutting Words and the damage rolled is 10
      When I work out the damage
      Then the average of the damage is 6.5

    Scenario: A jeer at a check
      Given the target has Cutting Words
      When I make an ability check
      Then the average of the modifier is -3.5
      And the verdict includes "takes 1d6 off the roll"

    Scenario: A jeer at the damage dice
      Given the target has Cutting Words and the damage rolled is 1d4 + 6
      When I roll damage
      Then the average of the damage to roll is 5

  @entry:dark-ones-own-luck
  Rule: Dark One's Own Luck adds a d10
    Source: Classes > Warlock

    @clause:own-luck.check @for:skill,initiative,grapple,shove,escape,hide,spot
    Scenario: Dark One's Own Luck adds 1d10 to an ability check
      Given the attacker has Dark One's Own Luck
      Then the modifier +1d10

    @clause:own-luck.save @for:save,death-save,concentration
    Scenario: Dark One's Own Luck adds 1d10 to a save
      Given the target has Dark One's Own Luck
      Then the modifier +1d10

    Scenario Outline: A lucky check
      Given <situation>
      When I make an ability check
      Then <result>

      Examples:
        | situation                                      | result               |
        | the attacker has Dark One's Own Luck           | the modifier is 1d10 |
        | the attacker does not have Dark One's Own Luck | the modifier is 0    |

    Scenario Outline: A lucky save
      Given a Wisdom save
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | situation                                    | result               |
        | the target has Dark One's Own Luck           | the modifier is 1d10 |
        | the target does not have Dark One's Own Luck | the modifier is 0    |

  @entry:indomitable,slippery-mind,diamond-soul
  Rule: Features that give a save a second chance

    @clause:second-chance.told @for:save,death-save,concentration
    Scenario Outline: <feature> can rescue a failed save
      Given the target has <feature>
      Then the verdict says: <feature> <does>

      Examples:
        | feature      | does                                                              |
        | Indomitable  | can reroll a failed save, and the new roll stands                 |
        | Diamond Soul | gives proficiency in every save, and 1 ki point rerolls a failure |

    @clause:slippery-mind.save @for:save
    Scenario: Slippery Mind gives proficiency in Wisdom saves
      Given the target has Slippery Mind
      Then note: That is taken to be part of the creature's own bonus.

    Scenario Outline: Once more
      Given a Wisdom save
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | situation                              | result                                           |
        | the target has Indomitable             | the verdict includes "reroll a failed save"      |
        | the target has Diamond Soul            | the verdict includes "proficiency in every save" |
        | the target does not have Indomitable   | "second-chance.told" does not apply              |
        | the target has Slippery Mind           | "slippery-mind.save" applies                     |
        | the target does not have Slippery Mind | "slippery-mind.save" does not apply              |

  @entry:countercharm,steel-will,lands-stride,divine-health
  Rule: Features that help against one kind of threat

    @clause:countercharm.save @for:save
    Scenario: Countercharm gives Advantage against being charmed or frightened
      Given the target has Countercharm
      And the save is against being charmed or the save is against being frightened
      And the target is not deafened
      Then Advantage
      And note: The creature must be within 30 feet of the bard, and able to hear it.

    @clause:steel-will.save @for:save
    Scenario: Steel Will gives Advantage against being frightened
      Given the target has Steel Will
      And the save is against being frightened
      Then Advantage

    @clause:one-threat.other @for:save
    Scenario Outline: <feature> helps only against <threat>
      Given the target has <feature>
      And "<clause>" does not apply
      Then the verdict says: <feature> gives Advantage only against <threat>

      Examples:
        | feature      | clause            | threat                                                          |
        | Countercharm | countercharm.save | being charmed or frightened, for a creature that hears the bard |
        | Steel Will   | steel-will.save   | being frightened                                                |

    @clause:lands-stride.save @for:save
    Scenario: Land's Stride gives Advantage against magical plants that hinder movement
      Given the target has Land's Stride
      And the spell that is cast is Entangle
      Then Advantage

    @clause:lands-stride.other @for:save
    Scenario: Land's Stride helps only against magical plants
      Given the target has Land's Stride
      And "lands-stride.save" does not apply
      Then note: It gives Advantage if they are made or moved by magic to hinder movement.

    @clause:divine-health.disease @for:save
    Scenario: Divine Health gives immunity to disease
      Given the target has Divine Health
      Then note: It needs no save against one.

    Scenario Outline: Fear and charms
      Given a Wisdom save
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | situation                                                                                          | result                                               |
        | the target has Countercharm and the save is against being charmed                                  | the roll has Advantage                               |
        | the target has Countercharm and the save is against being frightened                               | the roll has Advantage                               |
        | the target has Countercharm and the save is against being frightened and the target is deafened    | the roll is normal                                   |
        | the target has Countercharm                                                                        | the verdict includes "only against being charmed"    |
        | the target has Steel Will and the save is against being frightened                                 | the roll has Advantage                               |
        | the target has Steel Will and the save is against being charmed                                    | the verdict includes "only against being frightened" |
        | the target has Steel Will and the target has Countercharm and the save is against being frightened | "one-threat.other" does not apply                    |
        | the save is against being frightened                                                               | the roll is normal                                   |
        | the save is against being stunned                                                                  | "one-threat.other" does not apply                    |
        | the target has Divine Health                                                                       | "divine-health.disease" applies                      |
        | the target does not have Divine Health                                                             | "divine-health.disease" does not apply               |

    Scenario Outline: Grasping weeds
      Given <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | situation                                                           | result                              |
        | the target has Land's Stride and the spell that is cast is Entangle | the roll has Advantage              |
        | the target has Land's Stride and the spell that is cast is Entangle | "lands-stride.other" does not apply |
        | the target has Land's Stride and the spell that is cast is Web      | the roll is normal                  |
        | the target has Land's Stride and a Strength save                    | "lands-stride.other" applies        |
        | the spell that is cast is Entangle                                  | the roll is normal                  |
        | a Strength save                                                     | "lands-stride.other" does not apply |

  @entry:aura-of-courage,aura-of-devotion,mindless-rage
  Rule: Features that keep out fear and charms

    @clause:mind-guard.aura @for:save @group:paladin-auras
    Scenario Outline: <feature> keeps a creature from being <condition>
      Given the target has <feature>
      And the save is against being <condition>
      Then the verdict says: with <feature>, it cannot be <condition> while it is in the aura

      Examples:
        | feature          | condition  |
        | Aura of Courage  | frightened |
        | Aura of Devotion | charmed    |

    @clause:mindless-rage.save @for:save @group:rage-benefits
    Scenario: Mindless Rage keeps a raging barbarian from being charmed or frightened
      Given the target has Mindless Rage
      And the save is against being charmed or the save is against being frightened
      Then the verdict says: with Mindless Rage, it cannot be charmed or frightened while it rages

    @clause:mind-guard.fear
    Scenario: Aura of Courage or Mindless Rage stops the effects of fear
      Given the attacker has Aura of Courage or the attacker has Mindless Rage
      And the attacker has Aura of Courage or the attacker has Rage
      Then "frightened.rolls", "frightened.move" and "move.frightened" are set aside

    @clause:mind-guard.charm
    Scenario: Aura of Devotion or Mindless Rage stops the effects of a charm
      Given the attacker has Aura of Devotion or the attacker has Mindless Rage
      And the attacker has Aura of Devotion or the attacker has Rage
      Then "charmed.attack" and "cast.charmer" are set aside

    Scenario Outline: A guarded mind
      Given a Wisdom save
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | situation                                                                | result                                      |
        | the target has Aura of Courage and the save is against being frightened  | the verdict includes "cannot be frightened" |
        | the target has Aura of Courage and the save is against being charmed     | "mind-guard.aura" does not apply            |
        | the target has Aura of Devotion and the save is against being charmed    | the verdict includes "cannot be charmed"    |
        | the target has Aura of Devotion and the save is against being frightened | "mind-guard.aura" does not apply            |
        | the target has Mindless Rage and the save is against being charmed       | the verdict includes "while it rages"       |
        | the target has Mindless Rage and the save is against being frightened    | the verdict includes "while it rages"       |
        | the target has Mindless Rage                                             | "mindless-rage.save" does not apply         |
        | the save is against being charmed                                        | "mindless-rage.save" does not apply         |

    Scenario Outline: Fear that does not bite
      Given a melee attack and the attacker is frightened
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                | result                    |
        | the attacker has Aura of Courage                         | the roll is normal        |
        | the attacker has Mindless Rage and the attacker has Rage | the roll is normal        |
        | the attacker has Mindless Rage                           | the roll has Disadvantage |
        | the attacker has Rage                                    | the roll has Disadvantage |

    Scenario Outline: A charm that does not hold
      Given a melee attack and the target is the charmer
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                | result            |
        | the attacker has Aura of Devotion                        | it is allowed     |
        | the attacker has Mindless Rage and the attacker has Rage | it is allowed     |
        | the attacker has Mindless Rage                           | it is not allowed |
        | the attacker has Rage                                    | it is not allowed |

  @entry:natures-ward,purity-of-body
  Rule: Features that keep out poison

    @clause:poison-guard.save @for:save
    Scenario: Purity of Body or Nature's Ward keeps a creature from being poisoned
      Given the target has Purity of Body or the target has Nature's Ward
      And the save is against being poisoned
      Then the verdict says: its feature keeps it from being poisoned

    @clause:poison-guard.rolls
    Scenario: Being poisoned does nothing to a creature with Purity of Body or Nature's Ward
      Given the attacker has Purity of Body or the attacker has Nature's Ward
      Then "poisoned.rolls" is set aside

    @clause:natures-ward.fey @for:save
    Scenario: Nature's Ward keeps out the charms and fear of elementals and fey
      Given the target has Nature's Ward
      And the save is against being charmed or the save is against being frightened
      Then the verdict says: with Nature's Ward, no elemental or fey can charm or frighten it

    Scenario Outline: A whiff of gas
      Given a Constitution save
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | situation                                                             | result                                     |
        | the target has Nature's Ward and the save is against being poisoned   | the verdict includes "from being poisoned" |
        | the target has Purity of Body and the save is against being poisoned  | the verdict includes "from being poisoned" |
        | the target has Nature's Ward                                          | "poison-guard.save" does not apply         |
        | the save is against being poisoned                                    | "poison-guard.save" does not apply         |
        | the target has Nature's Ward and the save is against being charmed    | the verdict includes "no elemental or fey" |
        | the target has Nature's Ward and the save is against being frightened | the verdict includes "no elemental or fey" |
        | the target has Nature's Ward                                          | "natures-ward.fey" does not apply          |
        | the save is against being charmed                                     | "natures-ward.fey" does not apply          |

    Scenario Outline: Unbothered
      Given the attacker is poisoned
      And <situation>
      When I make an ability check
      Then <result>

      Examples:
        | situation                                | result                    |
        | the attacker has Nature's Ward           | the roll is normal        |
        | the attacker has Purity of Body          | the roll is normal        |
        | the attacker does not have Nature's Ward | the roll has Disadvantage |

  @entry:holy-nimbus
  Rule: Holy Nimbus wards off fiends and undead
    Source: Classes > Paladin

    @clause:holy-nimbus.save @for:save
    Scenario: Holy Nimbus gives Advantage on a save against the spell of a fiend or an undead
      Given the target has Holy Nimbus
      And the attacker's type is fiend or the attacker's type is undead
      And the save is against a spell or the spell calls for a save
      Then Advantage

    @clause:holy-nimbus.other @for:save
    Scenario: Holy Nimbus helps only against fiends and undead
      Given the target has Holy Nimbus
      And "holy-nimbus.save" does not apply
      Then the verdict says: Holy Nimbus gives Advantage only against a spell cast by a fiend or an undead

    Scenario Outline: In a holy light
      Given a Wisdom save
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | situation                                                                                   | result                                |
        | the target has Holy Nimbus and the attacker's type is fiend and the save is against a spell | the roll has Advantage                |
        | the target has Holy Nimbus and the attacker's type is undead and the spell calls for a save | the roll has Advantage                |
        | the target has Holy Nimbus and the attacker's type is undead and the spell calls for a save | "holy-nimbus.other" does not apply    |
        | the target has Holy Nimbus and the attacker's type is undead                                | the roll is normal                    |
        | the target has Holy Nimbus and the save is against a spell                                  | the verdict includes "Advantage only" |
        | the attacker's type is fiend and the save is against a spell                                | the roll is normal                    |
        | the save is against a spell                                                                 | "holy-nimbus.other" does not apply    |

  @entry:stunning-strike,turn-undead,intimidating-presence,open-hand-technique,quivering-palm,turn-the-unholy,draconic-presence
  Rule: Features that force a save

    @clause:forced-save.told @for:save
    Scenario Outline: <feature> forces a save
      Given the attacker has <feature>
      Then the verdict says: <feature> <does>

      Examples:
        | feature               | does                                                                                                                                                      |
        | Stunning Strike       | is a Constitution save against 8 + the monk's Wisdom modifier + proficiency bonus. A failure stuns it until the monk's next turn ends                     |
        | Turn Undead           | is a Wisdom save against the cleric's spell save DC. An undead that fails must flee, with no reactions, for 1 minute or until it takes damage             |
        | Intimidating Presence | is a Wisdom save against 8 + the barbarian's Charisma modifier + proficiency bonus. A failure frightens it until the barbarian's next turn ends           |
        | Open Hand Technique   | is a Dexterity save against falling prone, or a Strength save against a push of up to 15 feet                                                             |
        | Quivering Palm        | is a Constitution save. A failure drops it to 0 hit points, and a success takes 10d10 necrotic damage                                                     |
        | Turn the Unholy       | is a Wisdom save against the paladin's spell save DC. A fiend or an undead that fails must flee, with no reactions, for 1 minute or until it takes damage |
        | Draconic Presence     | is a Wisdom save against being charmed or frightened until the aura ends. A success is immune for 24 hours                                                |

    Scenario Outline: What the save is for
      Given <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | situation                              | result                                                 |
        | the attacker has Turn the Unholy       | the verdict includes "fiend or an undead"              |
        | the attacker has Draconic Presence     | the verdict includes "24 hours"                        |
        | the attacker has Stunning Strike       | the verdict includes "until the monk's next turn ends" |
        | the attacker has Turn Undead           | the verdict includes "Wisdom save"                     |
        | the attacker has Intimidating Presence | the verdict includes "Charisma modifier"               |
        | the attacker has Open Hand Technique   | the verdict includes "15 feet"                         |
        | the attacker has Quivering Palm        | the verdict includes "10d10"                           |
        | a Wisdom save                          | "forced-save.told" does not apply                      |

  @entry:destroy-undead
  Rule: Destroy Undead goes with Turn Undead
    Source: Classes > Cleric

    @clause:destroy-undead.save @for:save
    Scenario: Destroy Undead destroys a weak undead that is turned
      Given the attacker has Destroy Undead
      And the attacker has Turn Undead
      Then the verdict says: a failure destroys an undead of CR 1/2 or lower. That is CR 1 from cleric level 8, CR 2 from 11, CR 3 from 14 and CR 4 from 17

    Scenario Outline: A cleric of level 5
      Given a Wisdom save
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | situation                                                        | result                               |
        | the attacker has Destroy Undead and the attacker has Turn Undead | the verdict includes "CR 1/2"        |
        | the attacker has Destroy Undead                                  | "destroy-undead.save" does not apply |
        | the attacker has Turn Undead                                     | "destroy-undead.save" does not apply |
