Feature: What a named spell takes to cast
  Source: Spellcasting > Spell Descriptions

  @entry:spell-components @for:cast
  Rule: A named spell needs only the components that it lists
    Source: Magic Items > Activating an Item

    @clause:casting.item
    Scenario: A spell from a magic item needs no components
      Given the spell is cast from a magic item
      Then "cast.verbal", "cast.hand" and "cast.costly" are set aside
      And note: That holds unless the item says otherwise. A command word must still be given.

    Scenario Outline: Only what is listed
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell        | situation                                                                   | result                        |
        | Fireball     | the character is gagged or silenced                                         | it is not allowed             |
        | Fireball     | the character is gagged or silenced and the spell is cast from a magic item | it is allowed                 |
        | Counterspell | the character is gagged or silenced                                         | it is allowed                 |
        | Misty Step   | the attacker has no free hand                                               | it is allowed                 |
        | Fireball     | dim light                                                                   | "casting.item" does not apply |

  @entry:spell-components @for:cast
  Rule: Some materials have a price or are consumed

    @clause:casting.costly
    Scenario Outline: This spell of <level> has a material with a price, or one that it consumes
      Given the spell that is cast is <spells>
      Then the material has a price or is consumed

      Examples:
        | level        | spells |
        | level 1 or 2 | Arcane Lock, Augury, Continual Flame, Find Familiar, Identify (spell), Illusory Script, Magic Mouth, Protection from Evil and Good or Warding Bond |
        | level 3 or 4 | Clairvoyance, Divination, Glyph of Warding, Magic Circle, Nondetection, Revivify, Secret Chest or Stoneskin |
        | level 5      | Awaken, Greater Restoration, Hallow, Legend Lore, Planar Binding, Raise Dead, Reincarnate, Scrying or Teleportation Circle |
        | level 6      | Circle of Death, Contingency, Create Undead, Find the Path, Forbiddance, Guards and Wards, Heroes' Feast, Instant Summons, Magic Jar, Programmed Illusion or True Seeing |
        | level 7      | Arcane Sword, Forcecage, Magnificent Mansion, Plane Shift, Project Image, Resurrection (spell), Sequester, Simulacrum or Symbol (spell) |
        | level 8 or 9 | Astral Projection, Clone, Gate (spell), Holy Aura, Imprisonment, Shapechange or True Resurrection |

    Scenario Outline: Dear materials
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell                         | result                                     |
        | Arcane Lock                   | the verdict includes "the material itself" |
        | Augury                        | the verdict includes "the material itself" |
        | Continual Flame               | the verdict includes "the material itself" |
        | Find Familiar                 | the verdict includes "the material itself" |
        | Identify (spell)              | the verdict includes "the material itself" |
        | Illusory Script               | the verdict includes "the material itself" |
        | Magic Mouth                   | the verdict includes "the material itself" |
        | Protection from Evil and Good | the verdict includes "the material itself" |
        | Warding Bond                  | the verdict includes "the material itself" |
        | Clairvoyance                  | the verdict includes "the material itself" |
        | Divination                    | the verdict includes "the material itself" |
        | Glyph of Warding              | the verdict includes "the material itself" |
        | Magic Circle                  | the verdict includes "the material itself" |
        | Nondetection                  | the verdict includes "the material itself" |
        | Revivify                      | the verdict includes "the material itself" |
        | Secret Chest                  | the verdict includes "the material itself" |
        | Stoneskin                     | the verdict includes "the material itself" |
        | Awaken                        | the verdict includes "the material itself" |
        | Greater Restoration           | the verdict includes "the material itself" |
        | Hallow                        | the verdict includes "the material itself" |
        | Legend Lore                   | the verdict includes "the material itself" |
        | Planar Binding                | the verdict includes "the material itself" |
        | Raise Dead                    | the verdict includes "the material itself" |
        | Reincarnate                   | the verdict includes "the material itself" |
        | Scrying                       | the verdict includes "the material itself" |
        | Teleportation Circle          | the verdict includes "the material itself" |
        | Circle of Death               | the verdict includes "the material itself" |
        | Contingency                   | the verdict includes "the material itself" |
        | Create Undead                 | the verdict includes "the material itself" |
        | Find the Path                 | the verdict includes "the material itself" |
        | Forbiddance                   | the verdict includes "the material itself" |
        | Guards and Wards              | the verdict includes "the material itself" |
        | Heroes' Feast                 | the verdict includes "the material itself" |
        | Instant Summons               | the verdict includes "the material itself" |
        | Magic Jar                     | the verdict includes "the material itself" |
        | Programmed Illusion           | the verdict includes "the material itself" |
        | True Seeing                   | the verdict includes "the material itself" |
        | Arcane Sword                  | the verdict includes "the material itself" |
        | Forcecage                     | the verdict includes "the material itself" |
        | Magnificent Mansion           | the verdict includes "the material itself" |
        | Plane Shift                   | the verdict includes "the material itself" |
        | Project Image                 | the verdict includes "the material itself" |
        | Resurrection (spell)          | the verdict includes "the material itself" |
        | Sequester                     | the verdict includes "the material itself" |
        | Simulacrum                    | the verdict includes "the material itself" |
        | Symbol (spell)                | the verdict includes "the material itself" |
        | Astral Projection             | the verdict includes "the material itself" |
        | Clone                         | the verdict includes "the material itself" |
        | Gate (spell)                  | the verdict includes "the material itself" |
        | Holy Aura                     | the verdict includes "the material itself" |
        | Imprisonment                  | the verdict includes "the material itself" |
        | Shapechange                   | the verdict includes "the material itself" |
        | True Resurrection             | the verdict includes "the material itself" |
        | Fireball                      | "cast.costly" does not apply               |

  @entry:rituals @for:cast
  Rule: Only a spell with the ritual tag can be a ritual
    Source: Spellcasting > Rituals

    @clause:casting.no-ritual
    Scenario: This spell has no ritual tag
      Given the spell is cast as a ritual
      And the spell cannot be a ritual
      Then it is not allowed: that spell has no ritual tag

    @clause:casting.high-ritual
    Scenario: A ritual takes no higher slot
      Given the spell is cast as a ritual
      And "casting.high-slot" applies
      Then it is not allowed: a ritual spends no slot, so it cannot be cast at a higher level

    Scenario Outline: Rituals by name
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell        | situation                                        | result            |
        | Fireball     | the spell is cast as a ritual                    | it is not allowed |
        | Detect Magic | the spell is cast as a ritual                    | it is allowed     |
        | Detect Magic | the spell is cast as a ritual and a level 2 slot | it is not allowed |
        | Fireball     | a level 4 slot                                   | it is allowed     |

  @entry:concentration @for:cast,concentration
  Rule: A named spell may need concentration
    Source: Spellcasting > Duration > Concentration

    @clause:casting.concentration
    Scenario: This spell needs concentration
      Given the spell needs concentration
      Then the verdict says: that spell needs concentration, so casting it ends any other that does

    @clause:casting.no-concentration @for:concentration
    Scenario: This spell needs no concentration
      Given the spell's casting time is given
      And the spell needs no concentration
      Then the verdict says: that spell needs no concentration once it is cast, so any save here is for some other spell

    Scenario Outline: Holding a spell, with nothing more said
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell    | result                                     |
        | Bless    | the verdict includes "needs concentration" |
        | Fireball | "casting.concentration" does not apply     |

    Scenario Outline: Holding a spell
      Given the spell that is cast is <spell>
      And the damage rolled is 9
      When I check concentration
      Then <result>

      Examples:
        | spell      | result                                        |
        | Mage Armor | the verdict includes "needs no concentration" |
        | Bless      | "casting.no-concentration" does not apply     |

    Scenario: Holding a spell, with no spell named
      Given the damage rolled is 9
      When I check concentration
      Then "casting.no-concentration" does not apply

  @entry:concentration @for:concentration
  Rule: The spell that is held is not the damage that is taken
    Source: Spellcasting > Duration > Concentration

    @clause:casting.held-type
    Scenario: A named spell may be the one that is held, or the one that hurts
      Given the spell needs concentration
      And the damage type is given
      And the target is resistant, immune or vulnerable
      Then the verdict says: the damage taken is counted as {the damage type}. If the named spell is the one being held, give the type of the damage that was taken

    Scenario Outline: Holding a wall of fire
      Given the damage rolled is 30
      And <situation>
      When I check concentration
      Then <result>

      Examples:
        | situation                                                           | result                                    |
        | the spell that is cast is Wall of Fire and the target is resistant  | the verdict includes "the one being held" |
        | the spell that is cast is Wall of Fire and the target is immune     | the verdict includes "the one being held" |
        | the spell that is cast is Wall of Fire and the target is vulnerable | the verdict includes "the one being held" |
        | the spell that is cast is Wall of Fire                              | "casting.held-type" does not apply        |
        | the spell that is cast is Fireball and the target is resistant      | "casting.held-type" does not apply        |
        | the spell that is cast is Haste and the target is resistant         | "casting.held-type" does not apply        |

  @entry:bestow-curse,major-image @for:cast,concentration
  Rule: A high slot frees two spells of concentration

    @clause:casting.freed
    Scenario Outline: <spell> needs no concentration from a level <level> slot up
      Given the spell that is cast is <spell>
      And the slot's level is given and the slot's level is at least <level>
      Then the spell needs no concentration
      And the verdict says: with that slot it needs no concentration

      Examples:
        | spell        | level |
        | Bestow Curse | 5     |
        | Major Image  | 6     |

    Scenario Outline: No need to hold it, with nothing more said
      Given the spell that is cast is <spell>
      When I cast a spell
      Then "casting.concentration" applies

      Examples:
        | spell        |
        | Bestow Curse |
        | Major Image  |

    Scenario Outline: No need to hold it
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell        | situation      | result                                        |
        | Bestow Curse | a level 5 slot | "casting.concentration" does not apply        |
        | Bestow Curse | a level 5 slot | the verdict includes "needs no concentration" |
        | Bestow Curse | a level 4 slot | "casting.concentration" applies               |
        | Major Image  | a level 6 slot | "casting.concentration" does not apply        |
        | Major Image  | a level 6 slot | the verdict includes "needs no concentration" |
        | Major Image  | a level 5 slot | "casting.concentration" applies               |
        | Haste        | a level 6 slot | "casting.concentration" applies               |

  @entry:casting-time @for:turn
  Rule: A named spell takes its casting time
    Source: Spellcasting > Casting a Spell

    @clause:casting.time
    Scenario Outline: This spell takes <time>
      Given the spell's casting time is <time>
      Then the verdict says: that spell takes <time>, and is counted only if it is listed among the deeds of the turn

      Examples:
        | time           |
        | an action      |
        | a bonus action |
        | a reaction     |

    @clause:casting.long @for:turn,cast
    Scenario: This spell takes a minute or more
      Given the spell's casting time is a minute or more
      Then the verdict says: the casting lasts a minute or more, and takes concentration and the action of each turn

    Scenario Outline: The time that it takes
      Given the spell that is cast is <spell>
      When I take a turn
      Then <result>

      Examples:
        | spell         | result                                      |
        | Fireball      | the verdict includes "takes an action"      |
        | Healing Word  | the verdict includes "takes a bonus action" |
        | Counterspell  | the verdict includes "takes a reaction"     |
        | Alarm (spell) | the verdict includes "a minute or more"     |
        | Alarm (spell) | "casting.time" does not apply               |
        | Fireball      | "casting.long" does not apply               |

  @entry:ready @for:ready
  Rule: A named spell can be readied only if it takes an action
    Source: Combat > Actions in Combat > Ready

    @clause:casting.not-readied
    Scenario: This spell does not take an action
      Given the spell's casting time is a bonus action, a reaction or a minute or more
      And an action is readied or a spell that takes an action is readied
      Then it is not allowed: only a spell with a casting time of one action can be readied

    Scenario Outline: Holding a spell for later, with nothing more said
      Given the spell that is cast is <spell>
      When I ready an action
      Then <result>

      Examples:
        | spell         | result                         |
        | Fireball      | it is allowed                  |
        | Fireball      | holding it takes concentration |
        | Healing Word  | it is not allowed              |
        | Counterspell  | it is not allowed              |
        | Alarm (spell) | it is not allowed              |

    Scenario Outline: Holding a spell for later
      Given the spell that is cast is Healing Word
      And <situation>
      When I ready an action
      Then <result>

      Examples:
        | situation                               | result            |
        | a spell that takes an action is readied | it is not allowed |
        | an attack is readied                    | it is allowed     |

  @entry:hellish-rebuke,mage-armor,raise-dead,revivify,shield-spell,spare-the-dying @for:cast
  Rule: Some spells have a trigger or a limit of their own

    @clause:casting.limit
    Scenario Outline: <spell> has a limit of its own
      Given the spell that is cast is <spell>
      Then the verdict says: <remark>

      Examples:
        | spell           | remark                                                                   |
        | Hellish Rebuke  | it is a reaction to being damaged by the target                          |
        | Mage Armor      | the target must be willing, and wear no armor                            |
        | Raise Dead      | the target must have died within 10 days, and still have its vital parts |
        | Revivify        | the target must have died within the last minute, and not of old age     |
        | Shield (spell)  | it is a reaction to being hit by an attack or targeted by Magic Missile  |
        | Spare the Dying | the target must be alive and at 0 hit points                             |

    Scenario Outline: Limits to be told
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell           | result                                  |
        | Hellish Rebuke  | "casting.limit.hellish-rebuke" applies  |
        | Mage Armor      | "casting.limit.mage-armor" applies      |
        | Raise Dead      | "casting.limit.raise-dead" applies      |
        | Revivify        | "casting.limit.revivify" applies        |
        | Shield (spell)  | "casting.limit.shield-spell" applies    |
        | Spare the Dying | "casting.limit.spare-the-dying" applies |
        | Fire Bolt       | "casting.limit" does not apply          |

  @entry:animal-friendship,command-spell,flesh-to-stone,geas,hideous-laughter @for:cast,save
  Rule: Some spells need a mind that can follow them

    @clause:casting.mind
    Scenario Outline: <spell> does not work on every creature
      Given the spell that is cast is <spell>
      Then the verdict says: <remark>

      Examples:
        | spell             | remark                                                                                                       |
        | Animal Friendship | it fails on a beast with an Intelligence of 4 or more                                                        |
        | Command (spell)   | it has no effect if the target does not know the caster's language, or if the command would directly harm it |
        | Flesh to Stone    | it works only on a body of flesh                                                                             |
        | Geas              | it has no effect on a creature that cannot understand the caster                                             |
        | Hideous Laughter  | it has no effect on a creature with an Intelligence of 4 or less                                             |

    Scenario Outline: Too dull or too foreign
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell             | result                                   |
        | Animal Friendship | "casting.mind.animal-friendship" applies |
        | Command (spell)   | "casting.mind.command-spell" applies     |
        | Flesh to Stone    | "casting.mind.flesh-to-stone" applies    |
        | Geas              | "casting.mind.geas" applies              |
        | Hideous Laughter  | "casting.mind.hideous-laughter" applies  |
        | Fire Bolt         | "casting.mind" does not apply            |

  @entry:mass-suggestion,suggestion @for:cast
  Rule: A suggestion must be understood

    @clause:casting.suggest
    Scenario: Suggestion and Mass Suggestion have limits of their own
      Given the spell that is cast is Suggestion or Mass Suggestion
      Then the verdict says: a target must hear and understand it, and it must sound reasonable and not be plainly harmful

    Scenario Outline: Suggesting
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell           | result                                     |
        | Suggestion      | the verdict includes "hear and understand" |
        | Mass Suggestion | the verdict includes "hear and understand" |
        | Bless           | "casting.suggest" does not apply           |
