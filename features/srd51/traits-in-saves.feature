Feature: Creatures' traits in saves and checks
  Source: Monsters

  @entry:magic-resistance
  Rule: Magic Resistance helps saves against magic

    @clause:magic-resistance @for:save
    Scenario: Magic Resistance gives Advantage on saves against magic
      Given the target has Magic Resistance
      And the save is against a spell or the save is against magic that is no spell
      Then Advantage

    Scenario Outline: An Imp saves
      Given <situation>
      When I make a saving throw
      Then the roll <result>

      Examples:
        | situation                                                           | result        |
        | the target is an Imp and the spell that is cast is Fireball         | has Advantage |
        | the target is an Imp and the save is against magic that is no spell | has Advantage |
        | the target is an Imp and a Dexterity save                           | is normal     |
        | the save is against a spell                                         | is normal     |

  @entry:legendary-resistance
  Rule: Legendary Resistance can undo a failed save

    @clause:legendary-resistance @for:save,concentration
    Scenario: Legendary Resistance can turn a failed save into a success
      Given the target has Legendary Resistance
      Then the verdict says: Legendary Resistance can turn a failure into a success, 3 times a day

    Scenario Outline: A dragon saves
      Given a Wisdom save
      And <situation>
      When I make a saving throw
      Then "legendary-resistance" <applies>

      Examples:
        | situation                         | applies        |
        | the target is an Adult Red Dragon | applies        |
        | the target is a Young Red Dragon  | does not apply |

  @entry:limited-magic-immunity
  Rule: Limited Magic Immunity stops spells of level 6 or lower
    A spell counts as the level of the slot that it is cast with.

    @clause:limited-immunity @for:attack,save,cast,damage
    Scenario: Limited Magic Immunity stops a spell of level 6 or lower
      Given the target has Limited Magic Immunity
      And the spell's level is given or the slot's level is given or the spell's level is cantrip
      And the spell's level is not given or the spell's level is at most 6
      And the slot's level is not given or the slot's level is at most 6
      Then the verdict says: a spell of level 6 or lower does not affect this target unless it wishes

    @clause:limited-immunity-damage @for:damage
    Scenario: A spell that Limited Magic Immunity stops deals no damage
      Given "limited-immunity" applies
      And the weapon is unlisted
      Then the target is immune

    @clause:limited-immunity-save @for:save
    Scenario: Limited Magic Immunity gives Advantage on saves against other magic
      Given the target has Limited Magic Immunity
      And the save is against a spell or the save is against magic that is no spell
      And "limited-immunity" does not apply
      Then Advantage

    @clause:limited-immunity-level @for:attack,save,damage
    Scenario: Limited Magic Immunity turns on the spell's level
      Given the target has Limited Magic Immunity
      And a spell attack or the save is against a spell
      And the spell's level is not given
      And the slot's level is not given
      And "limited-immunity" does not apply
      Then the verdict says: a spell of level 6 or lower would not affect this target unless it wishes

    Scenario Outline: A Rakshasa saves
      Given the target is a Rakshasa
      And <situation>
      When I make a saving throw
      Then the roll <result>
      And "limited-immunity" <stopped>
      And "limited-immunity-level" <told>

      Examples:
        | situation                                             | result        | stopped        | told           |
        | the spell that is cast is Sacred Flame                | is normal     | applies        | does not apply |
        | the spell that is cast is Disintegrate                | is normal     | applies        | does not apply |
        | the spell that is cast is Finger of Death             | has Advantage | does not apply | does not apply |
        | the spell that is cast is Fireball and a level 7 slot | has Advantage | does not apply | does not apply |
        | the save is against a spell and a level 6 slot        | is normal     | applies        | does not apply |
        | the save is against a spell and a level 7 slot        | has Advantage | does not apply | does not apply |
        | the save is against a spell                           | has Advantage | does not apply | applies        |
        | the save is against magic that is no spell            | has Advantage | does not apply | does not apply |
        | a Dexterity save                                      | is normal     | does not apply | does not apply |

    Scenario: Others have no such immunity
      Given the save is against a spell
      When I make a saving throw
      Then the roll is normal
      And "limited-immunity-level" does not apply

    Scenario: A spell attack of no stated level
      Given the target is a Rakshasa
      And a spell attack 30 feet away
      When I attack
      Then "limited-immunity-level" applies

    Scenario Outline: Fire against a Rakshasa
      Given the target is a <creature>
      And the damage rolled is 20
      And <blow>
      When I work out the damage
      Then the damage is <damage>

      Examples:
        | creature | blow                                                            | damage |
        | Rakshasa | the spell that is cast is Fireball                              | 0      |
        | Rakshasa | the spell that is cast is Fire Storm                            | 20     |
        | Rakshasa | the spell that is cast is Magic Weapon and the weapon is a mace | 20     |
        | Tiger    | the spell that is cast is Fireball                              | 20     |

  @entry:dark-devotion,sure-footed,turn-resistance
  Rule: Some traits help one kind of save

    @clause:dark-devotion @for:save
    Scenario: Dark Devotion gives Advantage against being charmed or frightened
      Given the target has Dark Devotion
      And the save is against being charmed or frightened
      Then Advantage

    @clause:sure-footed @for:save
    Scenario: Sure-Footed gives Advantage on a Strength or Dexterity save against being knocked prone
      Given the target has Sure-Footed
      And the save is against being prone
      And a Strength save or a Dexterity save
      Then Advantage

    @clause:turn-resistance @for:save
    Scenario: Turn Resistance gives Advantage against being turned
      Given the target has Turn Resistance
      And the effect turns undead
      Then Advantage

    Scenario Outline: A cultist, a goat and a lich
      Given <situation>
      When I make a saving throw
      Then the roll <result>

      Examples:
        | situation                                                                     | result        |
        | the target is a Cultist and the save is against being charmed                 | has Advantage |
        | the target is a Cultist and the save is against being frightened              | has Advantage |
        | the target is a Cultist and the save is against being stunned                 | is normal     |
        | the save is against being charmed                                             | is normal     |
        | the target is a Goat and the save is against being prone and a Strength save  | has Advantage |
        | the target is a Goat and the save is against being prone and a Dexterity save | has Advantage |
        | the target is a Goat and the save is against being prone and a Wisdom save    | is normal     |
        | the target is a Goat and a Strength save                                      | is normal     |
        | the save is against being prone and a Strength save                           | is normal     |
        | the target has Turn Resistance and the effect turns undead                    | has Advantage |
        | the target has Turn Resistance                                                | is normal     |
        | the effect turns undead                                                       | is normal     |

  @entry:duergar,ettin,ghast
  Rule: Some stat blocks have a trait of their own for saves

    @clause:own-resolve @for:save
    Scenario Outline: The creature's <trait> gives Advantage on this save
      Given the target is <creature>
      And the save is against being <conditions>
      Then Advantage

      Examples:
        | trait              | creature  | conditions                                                     |
        | Duergar Resilience | a Duergar | charmed, paralyzed or poisoned                                 |
        | Two Heads          | an Ettin  | blinded, charmed, deafened, frightened, stunned or unconscious |

    @clause:own-resolve-spells @for:save
    Scenario: Duergar Resilience gives Advantage against spells and poison
      Given the target is a Duergar
      And the save is against a spell or poison damage
      Then Advantage

    @clause:own-resolve-ghast @for:save
    Scenario: The Ghast's Turning Defiance gives Advantage against being turned
      Given the target is a Ghast
      And the effect turns undead
      Then Advantage

    Scenario Outline: A Ghast is turned
      Given a Wisdom save
      And the target is not exhausted
      And <situation>
      When I make a saving throw
      Then "own-resolve-ghast" <applies>

      Examples:
        | situation                                          | applies        |
        | the target is a Ghast and the effect turns undead  | applies        |
        | the target is a Ghast                              | does not apply |
        | the target is a Zombie and the effect turns undead | does not apply |

    Scenario Outline: Steady nerves
      Given the target is <creature>
      And <threat>
      When I make a saving throw
      Then the roll <result>

      Examples:
        | creature   | threat                                           | result        |
        | a Duergar  | the save is against being charmed                | has Advantage |
        | a Duergar  | the save is against being paralyzed              | has Advantage |
        | a Duergar  | the save is against being poisoned               | has Advantage |
        | an Ettin   | the save is against being blinded                | has Advantage |
        | an Ettin   | the save is against being charmed                | has Advantage |
        | an Ettin   | the save is against being deafened               | has Advantage |
        | an Ettin   | the save is against being frightened             | has Advantage |
        | an Ettin   | the save is against being stunned                | has Advantage |
        | an Ettin   | the save is against being unconscious            | has Advantage |
        | a Duergar  | the save is against being prone                  | is normal     |
        | an Ettin   | the save is against being prone                  | is normal     |
        | a Duergar  | poison damage                                    | has Advantage |
        | a Duergar  | the save is against a spell                      | has Advantage |
        | a Commoner | the save is against being charmed and frightened | is normal     |
        | a Commoner | the save is against a spell and a Wisdom save    | is normal     |

  @entry:sunlight-sensitivity
  Rule: Sunlight Sensitivity hinders a creature in the sun

    @clause:sunlight-sensitivity @for:attack
    Scenario: Sunlight Sensitivity gives Disadvantage on attacks in sunlight
      Given the attacker has Sunlight Sensitivity
      And the fight is in sunlight
      Then Disadvantage

    @clause:sunlight-sensitivity-sight @for:skill,spot
    Scenario: Sunlight Sensitivity gives Disadvantage on Perception by sight
      Given the attacker has Sunlight Sensitivity
      And the fight is in sunlight
      And a Perception check
      And the check is made by sight
      Then Disadvantage

    Scenario Outline: A Wight attacks
      Given a melee attack
      And <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation                                            | result           |
        | the attacker is a Wight and the fight is in sunlight | has Disadvantage |
        | the attacker is a Wight                              | is normal        |
        | the fight is in sunlight                             | is normal        |

    Scenario Outline: A Wight makes a check
      Given <situation>
      When I make an ability check
      Then the roll <result>

      Examples:
        | situation                                                                                                | result           |
        | the attacker is a Wight and the fight is in sunlight and a Perception check                              | has Disadvantage |
        | the attacker is a Wight and a Perception check                                                           | is normal        |
        | the fight is in sunlight and a Perception check                                                          | is normal        |
        | the attacker is a Wight and the fight is in sunlight and the check is made by sight                      | is normal        |
        | the attacker is a Wight and the fight is in sunlight and a Perception check and the check is made by ear | is normal        |

  @entry:sunlight-weakness,vampire,vampire-spawn
  Rule: Sunlight weakens shadows and vampires

    @clause:sunlight-weakness @for:attack,skill,initiative,grapple,shove,escape,hide,spot
    Scenario: Sunlight Weakness gives Disadvantage on attacks and checks in sunlight
      Given the attacker has Sunlight Weakness
      And the fight is in sunlight
      Then Disadvantage

    @clause:sunlight-weakness-save @for:save,death-save,concentration
    Scenario: Sunlight Weakness gives Disadvantage on saves in sunlight
      Given the target has Sunlight Weakness
      And the fight is in sunlight
      Then Disadvantage

    @clause:sunlight-vampire @for:attack,skill,initiative,grapple,shove,escape,hide,spot
    Scenario: A vampire has Disadvantage on attacks and checks in sunlight
      Given the attacker is a Vampire or Vampire Spawn
      And the fight is in sunlight
      Then Disadvantage
      And note: It also takes 20 radiant damage if it starts its turn there.

    Scenario Outline: The undead attack at noon
      Given a melee attack
      And <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation                                                    | result           |
        | the attacker is a Shadow and the fight is in sunlight        | has Disadvantage |
        | the attacker is a Vampire and the fight is in sunlight       | has Disadvantage |
        | the attacker is a Vampire Spawn and the fight is in sunlight | has Disadvantage |
        | the attacker is a Shadow                                     | is normal        |
        | the attacker is a Vampire                                    | is normal        |
        | the attacker is a Zombie and the fight is in sunlight        | is normal        |

    Scenario Outline: A Shadow saves
      Given a Wisdom save
      And <situation>
      When I make a saving throw
      Then the roll <result>

      Examples:
        | situation                                            | result           |
        | the target is a Shadow and the fight is in sunlight  | has Disadvantage |
        | the target is a Shadow                               | is normal        |
        | the target is a Vampire and the fight is in sunlight | is normal        |

  @entry:light-sensitivity
  Rule: Light Sensitivity hinders a creature in bright light

    @clause:light-sensitivity @for:attack
    Scenario: Light Sensitivity gives Disadvantage on attacks in bright light
      Given the attacker has Light Sensitivity
      And bright light
      And the attacker is not in darkness
      Then Disadvantage
      And the verdict says: that takes the light to be bright, which hinders this attacker

    @clause:light-sensitivity-sight @for:skill,spot
    Scenario: Light Sensitivity gives Disadvantage on Perception by sight in bright light
      Given the attacker has Light Sensitivity
      And bright light
      And the attacker is not in darkness
      And a Perception check
      And the check is made by sight
      Then Disadvantage

    Scenario Outline: A Cloaker attacks
      Given a melee attack
      And <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation                                                 | result           |
        | the attacker is a Cloaker                                 | has Disadvantage |
        | the attacker is a Cloaker and dim light                   | is normal        |
        | the attacker is a Cloaker and the attacker is in darkness | has Advantage    |
        | bright light                                              | is normal        |

    Scenario: The light is taken to be bright
      Given a melee attack and the attacker is a Cloaker
      When I attack
      Then the verdict includes "takes the light to be bright"

    Scenario Outline: A Cloaker looks around
      Given <situation>
      When I make an ability check
      Then the roll <result>

      Examples:
        | situation                                                                        | result           |
        | the attacker is a Cloaker and a Perception check                                 | has Disadvantage |
        | the attacker is a Cloaker and a Perception check and dim light                   | is normal        |
        | the attacker is a Cloaker and a Perception check and the attacker is in darkness | is normal        |
        | the attacker is a Cloaker and the check is made by sight                         | is normal        |
        | the attacker is a Cloaker and a Perception check and the check is made by ear    | is normal        |
        | a Perception check                                                               | is normal        |

  @entry:keen-hearing,keen-hearing-and-sight,keen-hearing-and-smell,keen-sight,keen-sight-and-smell,keen-smell
  Rule: A keen sense helps Perception

    @clause:keen.sight @for:skill,spot
    Scenario: Keen sight gives Advantage on Perception by sight
      Given the character has Keen Sight or the character has Keen Hearing and Sight or the character has Keen Sight and Smell
      And a Perception check
      And the check is made by sight
      Then Advantage

    @clause:keen.hearing @for:skill,spot
    Scenario: Keen hearing gives Advantage on Perception by ear
      Given the character has Keen Hearing or the character has Keen Hearing and Sight or the character has Keen Hearing and Smell
      And a Perception check
      And the check is made by ear
      Then Advantage

    @clause:keen.smell @for:skill,spot
    Scenario: Keen smell gives Advantage on Perception by smell
      Given the character has Keen Smell or the character has Keen Hearing and Smell or the character has Keen Sight and Smell
      And a Perception check
      And the check is made by smell
      Then Advantage

    @clause:keen-heads @for:skill,spot
    Scenario: The Ettin's Two Heads give Advantage on Perception
      Given the character is an Ettin
      And a Perception check
      Then Advantage

    Scenario Outline: A sharp sense
      Given the character has <trait>
      And the check is made by <sense>
      When I try to spot
      Then the roll <result>

      Examples:
        | trait                  | sense | result        |
        | Keen Sight             | sight | has Advantage |
        | Keen Hearing and Sight | sight | has Advantage |
        | Keen Sight and Smell   | sight | has Advantage |
        | Keen Hearing           | ear   | has Advantage |
        | Keen Hearing and Sight | ear   | has Advantage |
        | Keen Hearing and Smell | ear   | has Advantage |
        | Keen Smell             | smell | has Advantage |
        | Keen Hearing and Smell | smell | has Advantage |
        | Keen Sight and Smell   | smell | has Advantage |
        | Keen Sight             | smell | is normal     |
        | Keen Hearing           | sight | is normal     |
        | Keen Smell             | ear   | is normal     |

    Scenario Outline: A keen sense helps no other check
      Given the character has <trait>
      And the check is made by <sense>
      When I make an ability check
      Then the roll is normal

      Examples:
        | trait        | sense |
        | Keen Sight   | sight |
        | Keen Hearing | ear   |
        | Keen Smell   | smell |

    Scenario: A Wolf scents its prey in the dark
      Given the character is a Wolf
      And darkness
      And the check is made by smell
      When I try to spot
      Then the passive Perception is 18

    Scenario Outline: An Ettin on guard
      Given <situation>
      When I make an ability check
      Then the roll <result>

      Examples:
        | situation                                        | result        |
        | the character is an Ettin and a Perception check | has Advantage |
        | the character is an Ettin                        | is normal     |
        | a Perception check                               | is normal     |
