Feature: Class features and saving throws
  Source: Classes

  @entry:aura-of-protection
  Rule: Aura of Protection adds to every save
    Source: Classes > Paladin

    @clause:aura-of-protection.save @replaces @for:save,death-save,concentration @group:paladin-auras
    Scenario: Aura of Protection adds the paladin's Charisma modifier to a save, at least +1
      Given the target has Aura of Protection
      Then the modifier goes up by the higher of 1 and the paladin's Charisma modifier
      And the verdict says: Aura of Protection adds the paladin's Charisma modifier, at least +1
      And note: The paladin must not be incapacitated, and within 10 feet, or 30 feet from level 18.

    @clause:aura.down @replaces @for:save,concentration
    Scenario: A paladin's auras stop while it is incapacitated
      Given the target's class is Paladin
      And the target is incapacitated
      Then "paladin-auras" is set aside

    @clause:aura.dying @replaces @for:death-save
    Scenario: A dying paladin has no aura
      Given the target's class is Paladin
      Then "paladin-auras" is set aside

    Scenario Outline: Near a paladin
      Given a Wisdom save
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | situation                                                                                                | result                                                |
        | the target has Aura of Protection and the paladin's Charisma modifier is 3                               | the modifier is 3                                     |
        | the target has Aura of Protection and the paladin's Charisma modifier is -1                              | the modifier is 1                                     |
        | the target has Aura of Protection and the paladin's Charisma modifier is -1                              | the verdict includes "Charisma modifier, at least +1" |
        | the target has Aura of Protection and the paladin's Charisma modifier is 3 and the target is unconscious | the modifier is 3                                     |
        | the paladin's Charisma modifier is 3                                                                     | the modifier is 0                                     |

    Scenario Outline: In its own aura
      Given a Wisdom save and the target has Aura of Protection and the paladin's Charisma modifier is 3
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | situation                                                   | result            |
        | the target's class is Paladin                               | the modifier is 3 |
        | the target's class is Paladin and the target is stunned     | the modifier is 0 |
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

  @entry:peerless-skill
  Rule: Peerless Skill spends a die on the bard's own roll
    Source: Classes > Bard

    @clause:peerless-skill.roll @replaces @for:attack,skill,initiative,grapple,shove,escape,hide,spot
    Scenario: Peerless Skill adds a Bardic Inspiration die to the bard's own failed check or attack roll
      Given the attacker has Peerless Skill
      Then the modifier goes up by the Bardic Inspiration die
      And the attack modifier goes up by the Bardic Inspiration die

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
      Then the attack modifier is 1d10

  @entry:cutting-words
  Rule: Cutting Words takes a die off a roll
    Source: Classes > Bard

    It is counted against whoever rolls, whichever side the question gives it to.

    @clause:cutting-words.roll @replaces @for:attack,skill,escape,hide,spot,damage,damage-roll
    Scenario: Cutting Words takes a Bardic Inspiration die off the roll
      Given the attacker has Cutting Words or the target has Cutting Words
      Then the attack modifier goes down by the Bardic Inspiration die
      And the modifier goes down by the Bardic Inspiration die
      And the reduction goes up by the Bardic Inspiration die
      And the damage to roll goes down by the Bardic Inspiration die
      And the verdict says: Cutting Words takes {the Bardic Inspiration die} off the roll
      And note: It takes the bard's reaction, and the bard must see the creature within 60 feet.

    Scenario Outline: A jeer at an attacker
      Given a melee attack
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                 | result                                     |
        | the target has Cutting Words                              | the average of the attack modifier is -3.5 |
        | the attacker has Cutting Words                            | the average of the attack modifier is -3.5 |
        | the target has Cutting Words and the attacker is deafened | the average of the attack modifier is -3.5 |
        | the target does not have Cutting Words                    | "cutting-words.roll" does not apply        |

    Scenario: A jeer at a blow
      Given the target has Cutting Words and the damage rolled is 10
      When I work out the damage
      Then the average of the damage is 6.5

    Scenario: A jeer at a check
      Given the target has Cutting Words
      When I make an ability check
      Then the average of the modifier is -3.5
      And the verdict includes "takes 1d6 off"

    Scenario: A jeer at the damage dice
      Given the target has Cutting Words and the damage rolled is 1d4 + 6
      When I roll damage
      Then the average of the damage to roll is 5

  @entry:tactical-mind
  Rule: Tactical Mind rescues a failed check
    Source: Classes > Fighter

    @clause:tactical-mind.check @for:skill,escape,hide,spot
    Scenario: Tactical Mind adds 1d10 to a failed ability check
      Given the attacker has Tactical Mind
      Then the modifier +1d10
      And note: It spends a use of Second Wind, but only if the check then succeeds.

    Scenario Outline: A fighter thinks again
      Given <situation>
      When I make an ability check
      Then <result>

      Examples:
        | situation                                | result               |
        | the attacker has Tactical Mind           | the modifier is 1d10 |
        | the attacker does not have Tactical Mind | the modifier is 0    |

  @entry:indomitable,slippery-mind,disciplined-survivor,stroke-of-luck,countercharm,relentless-hunter
  Rule: Features that give a save a second chance

    @clause:second-chance.told @replaces @for:save,death-save,concentration
    Scenario Outline: <feature> can rescue a failed save
      Given the target has <feature>
      Then the verdict says: <feature> <does>

      Examples:
        | feature     | does                                                                        |
        | Indomitable | can reroll a failed save, adding its fighter level, and the new roll stands |

    @clause:second-chance.told @for:save,death-save,concentration
    Scenario Outline: The <feature> feature can rescue a failed save
      Given the target has <feature>
      Then the verdict says: <feature> <does>

      Examples:
        | feature              | does                                                                      |
        | Disciplined Survivor | gives proficiency in every save, and 1 Focus Point rerolls a failure      |
        | Stroke of Luck       | can turn the roll of a failed save into a 20, once per short or long rest |

    @clause:countercharm.reroll @for:save
    Scenario: Countercharm rerolls a failed save against being charmed or frightened
      Given the target has Countercharm
      Then the verdict says: if a save against being charmed or frightened fails, a bard within 30 feet can use its reaction to have it rerolled with Advantage

    @clause:relentless-hunter.mark @for:concentration
    Scenario: Relentless Hunter keeps Hunter's Mark up through any damage
      Given the target has Relentless Hunter
      Then the verdict says: with Relentless Hunter, damage calls for no save if the spell is Hunter's Mark

    @clause:slippery-mind.save @replaces @for:save
    Scenario: Slippery Mind gives proficiency in Wisdom and Charisma saves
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
        | the target has Disciplined Survivor    | the verdict includes "proficiency in every save" |
        | the target has Stroke of Luck          | the verdict includes "into a 20"                 |
        | the target has Countercharm            | the verdict includes "rerolled with Advantage"   |
        | the target does not have Countercharm  | "countercharm.reroll" does not apply             |
        | the target does not have Indomitable   | "second-chance.told" does not apply              |
        | the target has Slippery Mind           | "slippery-mind.save" applies                     |
        | the target does not have Slippery Mind | "slippery-mind.save" does not apply              |

    Scenario Outline: A ranger is hit
      Given the damage rolled is 12
      And <situation>
      When I check concentration
      Then <result>

      Examples:
        | situation                                  | result                                  |
        | the target has Relentless Hunter           | the verdict includes "Hunter's Mark"    |
        | the target does not have Relentless Hunter | "relentless-hunter.mark" does not apply |

  @entry:natures-ward
  Rule: Features that keep out poison

    @clause:poison-guard.save @replaces @for:save
    Scenario: Nature's Ward keeps a creature from being poisoned
      Given the target has Nature's Ward
      And the save is against being poisoned
      Then the verdict says: its feature keeps it from being poisoned

    @clause:poison-guard.rolls @replaces
    Scenario: Being poisoned does nothing to a creature with Nature's Ward
      Given the attacker has Nature's Ward
      Then "poisoned.rolls" is set aside

    Scenario Outline: A whiff of gas
      Given a Constitution save
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | situation                                                           | result                                     |
        | the target has Nature's Ward and the save is against being poisoned | the verdict includes "from being poisoned" |
        | the target has Nature's Ward                                        | "poison-guard.save" does not apply         |
        | the save is against being poisoned                                  | "poison-guard.save" does not apply         |

    Scenario Outline: Unbothered
      Given the attacker is poisoned
      And <situation>
      When I make an ability check
      Then <result>

      Examples:
        | situation                                | result                    |
        | the attacker has Nature's Ward           | the roll is normal        |
        | the attacker does not have Nature's Ward | the roll has Disadvantage |

  @entry:holy-nimbus
  Rule: Holy Nimbus wards off fiends and undead
    Source: Classes > Paladin

    @clause:holy-nimbus.save @replaces @for:save
    Scenario: Holy Nimbus gives Advantage on a save forced by a fiend or an undead
      Given the target has Holy Nimbus
      And the attacker's type is fiend or the attacker's type is undead
      Then Advantage

    @clause:holy-nimbus.other @replaces @for:save
    Scenario: Holy Nimbus helps only against fiends and undead
      Given the target has Holy Nimbus
      And "holy-nimbus.save" does not apply
      Then the verdict says: Holy Nimbus gives Advantage only on a save forced by a fiend or an undead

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
        | the target has Holy Nimbus and the attacker's type is undead                                | the roll has Advantage                |
        | the target has Holy Nimbus and the save is against a spell                                  | the verdict includes "Advantage only" |
        | the attacker's type is fiend and the save is against a spell                                | the roll is normal                    |
        | the save is against a spell                                                                 | "holy-nimbus.other" does not apply    |

  @entry:stunning-strike,turn-undead,intimidating-presence,open-hand-technique,quivering-palm,abjure-foes,cunning-strike,divine-spark,lands-aid
  Rule: Features that force a save

    @clause:forced-save.told @replaces @for:save
    Scenario Outline: <feature> forces a save
      Given the attacker has <feature>
      Then the verdict says: <feature> <does>

      Examples:
        | feature               | does                                                                                                                                                                                                            |
        | Stunning Strike       | is a Constitution save against 8 + the monk's Wisdom modifier + proficiency bonus. Until the monk's next turn starts, a failure stuns it. A success halves its speed, and gives the next attack on it Advantage |
        | Turn Undead           | is a Wisdom save against the cleric's spell save DC. An undead that fails is frightened and incapacitated, and flees, for 1 minute or until it takes damage                                                     |
        | Intimidating Presence | is a Wisdom save against 8 + the barbarian's Strength modifier + proficiency bonus. A failure frightens it for 1 minute, with a new save as each of its turns ends                                              |
        | Open Hand Technique   | is a Dexterity save against falling prone, or a Strength save against a push of up to 15 feet                                                                                                                   |
        | Quivering Palm        | is a Constitution save. A failure takes 10d12 force damage, and a success takes half                                                                                                                            |

    @clause:forced-save.told @for:save
    Scenario Outline: The <feature> feature forces a save
      Given the attacker has <feature>
      Then the verdict says: <feature> <does>

      Examples:
        | feature        | does                                                                                                                                           |
        | Abjure Foes    | is a Wisdom save. A failure frightens it for 1 minute or until it takes damage, and it gets only a move, an action or a bonus action each turn |
        | Cunning Strike | has a DC of 8 + the rogue's Dexterity modifier + proficiency bonus. Poison is a Constitution save, and Trip a Dexterity save                   |
        | Divine Spark   | is a Constitution save against the cleric's spell save DC, for half damage                                                                     |
        | Land's Aid     | is a Constitution save against the druid's spell save DC, for half damage                                                                      |

    Scenario Outline: What the save is for
      Given <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | situation                              | result                                                   |
        | the attacker has Divine Spark          | the verdict includes "half damage"                       |
        | the attacker has Land's Aid            | the verdict includes "half damage"                       |
        | the attacker has Stunning Strike       | the verdict includes "until the monk's next turn starts" |
        | the attacker has Turn Undead           | the verdict includes "Wisdom save"                       |
        | the attacker has Intimidating Presence | the verdict includes "Strength modifier"                 |
        | the attacker has Open Hand Technique   | the verdict includes "15 feet"                           |
        | the attacker has Quivering Palm        | the verdict includes "10d12"                             |
        | the attacker has Abjure Foes           | the verdict includes "frightens it"                      |
        | the attacker has Cunning Strike        | the verdict includes "Dexterity modifier"                |
        | a Wisdom save                          | "forced-save.told" does not apply                        |

  @entry:survivor-feature
  Rule: Survivor defies death
    Source: Classes > Fighter

    @clause:survivor.advantage @for:death-save
    Scenario: Survivor gives Advantage on death saves
      Given the target has Survivor
      Then Advantage
      And the verdict says: with Survivor, a natural 18 or 19 counts as a 20

    @clause:survivor.high @for:death-save
    Scenario: Survivor treats a death save of 18 or 19 as a 20
      Given the target has Survivor
      And the face of the die is at least 18
      Then the hit points regained are 1
      And "death-save-result" is set aside

    Scenario Outline: A Champion hangs on
      Given <situation>
      When I make a death save
      Then <result>

      Examples:
        | situation                                | result                                         |
        | the target has Survivor                  | the roll has Advantage                         |
        | the target has Survivor                  | the verdict includes "18 or 19 counts as a 20" |
        | the target has Survivor and a natural 18 | the hit points regained are 1                  |
        | the target has Survivor and a natural 18 | "death-save.success" is set aside              |
        | the target has Survivor and a natural 17 | the hit points regained are 0                  |
        | a natural 18                             | the hit points regained are 0                  |
        | the target does not have Survivor        | the roll is normal                             |
