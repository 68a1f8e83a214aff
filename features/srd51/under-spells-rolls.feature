Feature: What spells do to rolls
  Source: Spellcasting > Spell Descriptions

  A creature is under a spell when the effect is on it or it is in the area, and it has failed any save.

  @entry:bless,bane
  Rule: Bless and Bane move a roll by 1d4

    @clause:bless.attack
    Scenario: Bless adds 1d4 to an attack roll
      Given the attacker is under Bless
      Then +1d4 to hit

    @clause:bless.save @for:save,death-save,concentration
    Scenario: Bless adds 1d4 to a saving throw
      Given the target is under Bless
      Then the modifier +1d4

    @clause:bane.attack
    Scenario: Bane takes 1d4 from an attack roll
      Given the attacker is under Bane
      Then -1d4 to hit

    @clause:bane.save @for:save,death-save,concentration
    Scenario: Bane takes 1d4 from a saving throw
      Given the target is under Bane
      Then the modifier -1d4

    Scenario Outline: Blessed and baned rolls
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                            | question                | outcome                                    |
        | the attacker is under Bless                                          | I attack                | the attack modifier is 1d4                 |
        | the attacker is not under Bless                                      | I attack                | the attack modifier is 0                   |
        | the target is under Bless                                            | I make a saving throw   | the modifier is 1d4                        |
        | the target is not under Bless                                        | I make a saving throw   | the modifier is 0                          |
        | the attacker is under Bane                                           | I attack                | the average of the attack modifier is -2.5 |
        | the attacker is not under Bane                                       | I attack                | the attack modifier is 0                   |
        | the target is under Bane                                             | I make a saving throw   | the average of the modifier is -2.5        |
        | the target is not under Bane                                         | I make a saving throw   | the modifier is 0                          |
        | the attacker is under Bless and the roll is 12 and the base AC is 15 | I attack                | the chance that the attack hits is 50%     |
        | the target is under Bless                                            | I make a death save     | the modifier is 1d4                        |
        | the target is under Bless and the damage rolled is 8                 | I check concentration   | the modifier is 1d4                        |
        | the attacker is under Bless and the target is under Bless            | I make an ability check | the modifier is 0                          |

  @entry:guidance,resistance-spell
  Rule: Guidance and Resistance help one roll

    @clause:guidance.check @for:skill,initiative,grapple,shove,escape,hide,spot
    Scenario: Guidance adds 1d4 to one ability check
      Given the attacker is under Guidance
      Then the modifier +1d4
      And note: For one check only. The d4 may be rolled before or after the d20.

    @clause:guidance.first-aid @for:stabilize
    Scenario: Guidance adds 1d4 to the check for first aid
      Given the attacker is under Guidance
      And no healer's kit is used
      Then the verdict says: add 1d4 to the check for Guidance

    @clause:resistance-spell.save @for:save,death-save,concentration
    Scenario: Resistance adds 1d4 to one saving throw
      Given the target is under Resistance
      Then the modifier +1d4
      And note: For one save only. The d4 may be rolled before or after the d20.

    Scenario Outline: A d4 for one roll
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                 | question                | outcome                             |
        | the attacker is under Guidance                            | I make an ability check | the modifier is 1d4                 |
        | the attacker is not under Guidance                        | I make an ability check | the modifier is 0                   |
        | the attacker is under Guidance                            | I give first aid        | "guidance.first-aid" applies        |
        | the attacker is not under Guidance                        | I give first aid        | "guidance.first-aid" does not apply |
        | the attacker is under Guidance and a healer's kit is used | I give first aid        | "guidance.first-aid" does not apply |
        | the target is under Resistance                            | I make a saving throw   | the modifier is 1d4                 |
        | the target is not under Resistance                        | I make a saving throw   | the modifier is 0                   |

  @entry:shield-spell
  Rule: Shield changes AC

    @clause:shield-spell.ac
    Scenario Outline: Shield adds 5 to AC
      Given the <who> is under Shield
      Then <what> +5

      Examples:
        | who      | what            |
        | target   | AC              |
        | attacker | the Armor Class |

    Scenario Outline: AC behind Shield
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                        | question                  | outcome               |
        | the target is under Shield                                       | I attack                  | the AC modifier is +5 |
        | the target is not under Shield                                   | I attack                  | the AC modifier is 0  |
        | the attacker is under Shield and the Dexterity modifier is 2     | I work out my Armor Class | the Armor Class is 17 |
        | the attacker is not under Shield and the Dexterity modifier is 2 | I work out my Armor Class | the Armor Class is 12 |

  @entry:shield-of-faith
  Rule: Shield of Faith changes AC

    @clause:shield-of-faith.ac
    Scenario Outline: Shield of Faith adds 2 to AC
      Given the <who> is under Shield of Faith
      Then <what> +2

      Examples:
        | who      | what            |
        | target   | AC              |
        | attacker | the Armor Class |

    Scenario Outline: AC with Shield of Faith
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                 | question                  | outcome               |
        | the target is under Shield of Faith                                       | I attack                  | the AC modifier is +2 |
        | the target is not under Shield of Faith                                   | I attack                  | the AC modifier is 0  |
        | the attacker is under Shield of Faith and the Dexterity modifier is 2     | I work out my Armor Class | the Armor Class is 14 |
        | the attacker is not under Shield of Faith and the Dexterity modifier is 2 | I work out my Armor Class | the Armor Class is 12 |

  @entry:haste
  Rule: Haste changes AC

    @clause:haste.ac
    Scenario Outline: Haste adds 2 to AC
      Given the <who> is under Haste
      Then <what> +2

      Examples:
        | who      | what            |
        | target   | AC              |
        | attacker | the Armor Class |

    Scenario Outline: AC with Haste
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                       | question                  | outcome               |
        | the target is under Haste                                       | I attack                  | the AC modifier is +2 |
        | the target is not under Haste                                   | I attack                  | the AC modifier is 0  |
        | the attacker is under Haste and the Dexterity modifier is 2     | I work out my Armor Class | the Armor Class is 14 |
        | the attacker is not under Haste and the Dexterity modifier is 2 | I work out my Armor Class | the Armor Class is 12 |

  @entry:warding-bond
  Rule: Warding Bond changes AC

    @clause:warding-bond.ac
    Scenario Outline: Warding Bond adds 1 to AC
      Given the <who> is under Warding Bond
      Then <what> +1

      Examples:
        | who      | what            |
        | target   | AC              |
        | attacker | the Armor Class |

    Scenario Outline: AC with Warding Bond
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                              | question                  | outcome               |
        | the target is under Warding Bond                                       | I attack                  | the AC modifier is +1 |
        | the target is not under Warding Bond                                   | I attack                  | the AC modifier is 0  |
        | the attacker is under Warding Bond and the Dexterity modifier is 2     | I work out my Armor Class | the Armor Class is 13 |
        | the attacker is not under Warding Bond and the Dexterity modifier is 2 | I work out my Armor Class | the Armor Class is 12 |

  @entry:slow-spell
  Rule: Slow changes AC

    @clause:slow-spell.ac
    Scenario Outline: Slow takes 2 from AC
      Given the <who> is under Slow
      Then <what> -2

      Examples:
        | who      | what            |
        | target   | AC              |
        | attacker | the Armor Class |

    Scenario Outline: AC with Slow
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                      | question                  | outcome               |
        | the target is under Slow                                       | I attack                  | the AC modifier is -2 |
        | the target is not under Slow                                   | I attack                  | the AC modifier is 0  |
        | the attacker is under Slow and the Dexterity modifier is 2     | I work out my Armor Class | the Armor Class is 10 |
        | the attacker is not under Slow and the Dexterity modifier is 2 | I work out my Armor Class | the Armor Class is 12 |

  @entry:mage-armor
  Rule: Mage Armor is a base AC

    @clause:mage-armor.base
    Scenario: Mage Armor gives a base AC of 13
      Given the attacker is under Mage Armor
      And the armor is of no category
      Then the Armor Class is the higher of 13 and the armor's own AC

    @clause:mage-armor.armored @for:armor-class
    Scenario: Mage Armor does not work with armor
      Given the attacker is under Mage Armor
      And the armor is light armor or the armor is medium armor or the armor is heavy armor
      Then the verdict says: Mage Armor does nothing for a creature in armor

    @clause:mage-armor.target @for:attack
    Scenario: Mage Armor is part of the base AC
      Given the target is under Mage Armor
      Then the verdict says: with Mage Armor and no armor, the target's AC must be counted from 13 + its Dexterity modifier

    Scenario Outline: An unarmored wizard
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                                  | question                  | outcome                             |
        | the attacker is under Mage Armor and the Dexterity modifier is 2                                           | I work out my Armor Class | the Armor Class is 15               |
        | the attacker is not under Mage Armor and the Dexterity modifier is 2                                       | I work out my Armor Class | "mage-armor.base" does not apply    |
        | the attacker is under Mage Armor and the character wears leather armor and the Dexterity modifier is 2     | I work out my Armor Class | "mage-armor.base" does not apply    |
        | the attacker is under Mage Armor and the character wears leather armor and the Dexterity modifier is 2     | I work out my Armor Class | "mage-armor.armored" applies        |
        | the attacker is not under Mage Armor and the character wears leather armor and the Dexterity modifier is 2 | I work out my Armor Class | "mage-armor.armored" does not apply |
        | the attacker is under Mage Armor and the character wears half plate and the Dexterity modifier is 2        | I work out my Armor Class | "mage-armor.armored" applies        |
        | the attacker is under Mage Armor and the character wears chain mail and the Dexterity modifier is 2        | I work out my Armor Class | "mage-armor.armored" applies        |
        | the attacker is under Mage Armor and the Dexterity modifier is 2                                           | I work out my Armor Class | "mage-armor.armored" does not apply |
        | the target is under Mage Armor                                                                             | I attack                  | "mage-armor.target" applies         |
        | the target is not under Mage Armor                                                                         | I attack                  | "mage-armor.target" does not apply  |
        | the attacker is under Mage Armor and the character is holding a shield and the Dexterity modifier is 3     | I work out my Armor Class | the Armor Class is 18               |

  @entry:barkskin
  Rule: Barkskin holds AC at 16 or more
    We read the figure as a floor under the whole AC, so a shield or cover is not added on top of it.

    @clause:barkskin.target @for:attack @reading
    Scenario: Barkskin raises a lower AC to 16
      Given the target is under Barkskin
      Then the final AC is at least 16
      And the verdict says: Barkskin makes the target's AC at least 16

    @clause:barkskin.own @reading
    Scenario: Barkskin makes its AC at least 16
      Given the attacker is under Barkskin
      Then the Armor Class is at least 16

    Scenario Outline: Skin like bark
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                        | question                  | outcome                               |
        | the target is under Barkskin and the base AC is 12                               | I attack                  | the final AC is 16                    |
        | the target is under Barkskin and the base AC is 12                               | I attack                  | the verdict includes "AC at least 16" |
        | the target is not under Barkskin and the base AC is 12                           | I attack                  | the final AC is 12                    |
        | the attacker is under Barkskin and the Dexterity modifier is 2                   | I work out my Armor Class | the Armor Class is 16                 |
        | the attacker is not under Barkskin and the Dexterity modifier is 2               | I work out my Armor Class | the Armor Class is 12                 |
        | the target is under Barkskin and the base AC is 18                               | I attack                  | the final AC is 18                    |
        | the target is under Barkskin and the base AC is 12 and the target has half cover | I attack                  | the final AC is 16                    |

  @entry:guiding-bolt,vicious-mockery
  Rule: Guiding Bolt and Vicious Mockery change one attack

    @clause:guiding-bolt.attack @for:attack
    Scenario: Guiding Bolt gives the next attack on its target Advantage
      Given the target is under Guiding Bolt
      Then Advantage
      And note: For one attack roll, made before the caster's next turn ends.

    @clause:vicious-mockery.attack @for:attack
    Scenario: Vicious Mockery gives Disadvantage on the next attack
      Given the attacker is under Vicious Mockery
      Then Disadvantage
      And note: For one attack roll, made before the mocked creature's next turn ends.

    Scenario Outline: The next attack roll
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                    | outcome                   |
        | the target is under Guiding Bolt and a melee attack          | the roll has Advantage    |
        | the target is not under Guiding Bolt and a melee attack      | the roll is normal        |
        | the attacker is under Vicious Mockery and a melee attack     | the roll has Disadvantage |
        | the attacker is not under Vicious Mockery and a melee attack | the roll is normal        |

  @entry:true-strike,chill-touch
  Rule: True Strike and Chill Touch bear on one foe

    @clause:true-strike.attack @for:attack
    Scenario: True Strike gives Advantage against the chosen target
      Given the attacker is under True Strike
      Then Advantage
      And note: Only for the caster's first attack roll on that target, on the turn after the casting.

    @clause:chill-touch.undead @for:attack
    Scenario: Chill Touch gives an undead Disadvantage against the caster
      Given the attacker is under Chill Touch
      And the attacker's type is undead
      And the other creature is the spell's caster
      Then Disadvantage
      And note: It lasts until the caster's next turn ends.

    @clause:chill-touch.unknown @for:attack
    Scenario: Chill Touch hampers only an undead
      Given the attacker is under Chill Touch
      And the attacker's type is not known
      Then the verdict says: if the attacker is undead, Chill Touch gives it Disadvantage against the caster

    Scenario Outline: Attacks between the caster and its target
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                                                                                               | outcome                              |
        | the attacker is under True Strike and a melee attack                                                                                    | the roll has Advantage               |
        | the attacker is not under True Strike and a melee attack                                                                                | the roll is normal                   |
        | the attacker is under Chill Touch and the attacker's type is undead and the other creature is the spell's caster and a melee attack     | the roll has Disadvantage            |
        | the attacker is not under Chill Touch and the attacker's type is undead and the other creature is the spell's caster and a melee attack | the roll is normal                   |
        | the attacker is under Chill Touch and the other creature is the spell's caster and a melee attack                                       | the roll is normal                   |
        | the attacker is under Chill Touch and the attacker's type is undead and the other creature is not the spell's caster and a melee attack | the roll is normal                   |
        | the attacker is under Chill Touch                                                                                                       | "chill-touch.unknown" applies        |
        | the attacker is not under Chill Touch                                                                                                   | "chill-touch.unknown" does not apply |
        | the attacker is under Chill Touch and the attacker's type is beast                                                                      | "chill-touch.unknown" does not apply |

  @entry:heat-metal
  Rule: Heat Metal hampers whoever keeps the object
    It lasts from the damage until the caster's next turn starts.

    @clause:heat-metal.rolls @for:attack,skill,initiative,grapple,shove,escape,hide,spot
    Scenario: Heat Metal gives Disadvantage to a creature that keeps the hot object
      Given the attacker is under Heat Metal
      Then Disadvantage

    Scenario Outline: Holding hot metal
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                               | question                | outcome                   |
        | the attacker is under Heat Metal and a melee attack     | I attack                | the roll has Disadvantage |
        | the attacker is not under Heat Metal and a melee attack | I attack                | the roll is normal        |
        | the attacker is under Heat Metal                        | I make an ability check | the roll has Disadvantage |
        | the target is under Heat Metal                          | I make a saving throw   | the roll is normal        |

  @entry:mirror-image,blur
  Rule: Blur and Mirror Image fool the eyes

    @clause:blur.attack @for:attack
    Scenario: Blur gives attackers Disadvantage
      Given the target is under Blur
      Then Disadvantage

    @clause:blur.seen-through
    Scenario: Blindsight and truesight are not fooled by Blur or Mirror Image
      Given "blindsight.sees.attacker" applies or "truesight.sees.attacker" applies
      Then "blur.attack" and "mirror-image.attack" are set aside

    Scenario Outline: A swing at a blurred wizard
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                                                                                            | outcome                              |
        | the target is under Blur and a melee attack                                                                                          | the roll has Disadvantage            |
        | the target is not under Blur and a melee attack                                                                                      | the roll is normal                   |
        | the attacker has blindsight and the target is under Blur and a melee attack                                                          | the roll is normal                   |
        | the attacker has truesight and the target is under Blur and a melee attack                                                           | the roll is normal                   |
        | the attacker has blindsight and the attacker's special sense is not within its range and the target is under Blur and a melee attack | the roll has Disadvantage            |
        | the target is under Mirror Image and the attacker has truesight                                                                      | "mirror-image.attack" does not apply |
        | the target is under Blur and the attacker is under True Seeing and a melee attack                                                    | the roll is normal                   |

    Scenario Outline: A blur beyond the range of a sense
      Given the target is under Blur
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                                                            | result                    |
        | the attacker has blindsight and the attacker's blindsight range is 30 and the target is 30 feet away | the roll is normal        |
        | the attacker has blindsight and the attacker's blindsight range is 30 and the target is 35 feet away | the roll has Disadvantage |
        | the attacker has truesight and the attacker's truesight range is 30 and the target is 30 feet away   | the roll is normal        |
        | the attacker has truesight and the attacker's truesight range is 30 and the target is 35 feet away   | the roll has Disadvantage |

  @entry:mirror-image
  Rule: Mirror Image may draw the attack

    @clause:mirror-image.attack @for:attack
    Scenario: Mirror Image may turn the attack on a duplicate
      Given the target is under Mirror Image
      And the attacker can see the target
      Then the verdict says: first roll a d20 for Mirror Image. The attack goes to a duplicate on 6 or more with three left, 8 with two, or 11 with one. A duplicate has AC 10 + the target's Dexterity modifier, and a hit destroys it

    Scenario Outline: Three duplicates
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                    | outcome                                          |
        | the target is under Mirror Image                             | the verdict includes "6 or more with three left" |
        | the target is not under Mirror Image                         | "mirror-image.attack" does not apply             |
        | the target is under Mirror Image and the attacker is blinded | "mirror-image.attack" does not apply             |

  @entry:sanctuary
  Rule: Sanctuary calls for a save first

    @clause:sanctuary.attack @for:attack
    Scenario: Sanctuary makes an attacker save first
      Given the target is under Sanctuary
      Then the verdict says: because of Sanctuary, the attacker must first pass a Wisdom save, or else pick a new target or lose the attack

    @clause:sanctuary.spell @for:cast
    Scenario: Sanctuary makes a hostile caster save first
      Given the target is under Sanctuary
      And the spell is aimed at someone or something else
      Then the verdict says: to aim a harmful spell at a creature under Sanctuary, the caster must first pass a Wisdom save, or else pick a new target or lose the spell. An area of effect needs no such save

    @clause:sanctuary.ends @for:attack
    Scenario: Attacking ends Sanctuary
      Given the attacker is under Sanctuary
      Then the verdict says: the attack ends the attacker's own Sanctuary

    @clause:sanctuary.casts @for:cast
    Scenario: Casting can end Sanctuary
      Given the attacker is under Sanctuary
      Then the verdict says: casting a spell that affects an enemy ends the caster's own Sanctuary

    Scenario Outline: Attacks by and on a warded creature
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                           | question       | outcome                           |
        | the target is under Sanctuary                                       | I attack       | "sanctuary.attack" applies        |
        | the target is not under Sanctuary                                   | I attack       | "sanctuary.attack" does not apply |
        | the target is under Sanctuary                                       | I cast a spell | "sanctuary.spell" applies         |
        | the target is not under Sanctuary                                   | I cast a spell | "sanctuary.spell" does not apply  |
        | the target is under Sanctuary and the spell fills an area of effect | I cast a spell | "sanctuary.spell" does not apply  |
        | the attacker is under Sanctuary                                     | I attack       | "sanctuary.ends" applies          |
        | the attacker is not under Sanctuary                                 | I attack       | "sanctuary.ends" does not apply   |
        | the attacker is under Sanctuary                                     | I cast a spell | "sanctuary.casts" applies         |
        | the attacker is not under Sanctuary                                 | I cast a spell | "sanctuary.casts" does not apply  |

  @entry:protection-from-evil-and-good,dispel-evil-and-good,magic-circle
  Rule: Wards against fiends and their like

    @clause:protection-from-evil.attack @for:attack
    Scenario: Protection from Evil and Good gives this type of attacker Disadvantage
      Given the target is under Protection from Evil and Good
      And the attacker's type is aberration or the attacker's type is celestial or the attacker's type is elemental or the attacker's type is fey or the attacker's type is fiend or the attacker's type is undead
      Then Disadvantage

    @clause:dispel-evil.attack @for:attack
    Scenario: Dispel Evil and Good gives this type of attacker Disadvantage
      Given the target is under Dispel Evil and Good
      And the attacker's type is celestial or the attacker's type is elemental or the attacker's type is fey or the attacker's type is fiend or the attacker's type is undead
      Then Disadvantage

    @clause:magic-circle.attack @for:attack
    Scenario: Magic Circle gives an attacker of a chosen type Disadvantage
      Given the target is under Magic Circle
      And the attacker's type is celestial or the attacker's type is elemental or the attacker's type is fey or the attacker's type is fiend or the attacker's type is undead
      And the caster's choice covers this
      Then Disadvantage

    @clause:protection-from-evil.unknown @for:attack
    Scenario: Protection from Evil and Good turns on the attacker's type
      Given the target is under Protection from Evil and Good
      And the attacker's type is not known
      Then the verdict says: an aberration, celestial, elemental, fey, fiend or undead would have Disadvantage against this target

    @clause:dispel-evil.unknown @for:attack
    Scenario: Dispel Evil and Good and Magic Circle turn on the attacker's type
      Given the target is under Dispel Evil and Good or Magic Circle
      And the attacker's type is not known
      Then the verdict says: a celestial, elemental, fey, fiend or undead that the spell wards off would have Disadvantage

    @clause:protection-from-evil.save @for:save
    Scenario: Protection from Evil and Good guards the mind
      Given the target is under Protection from Evil and Good
      Then the verdict says: an aberration, celestial, elemental, fey, fiend or undead cannot charm, frighten or possess it. A new save against such an effect that is already on it has Advantage

    @clause:magic-circle.save @for:save
    Scenario: Magic Circle guards the mind
      Given the target is under Magic Circle
      Then the verdict says: a creature of a type that Magic Circle wards off cannot charm, frighten or possess it

    Scenario Outline: Who is hampered by a ward
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                                                            | question              | outcome                                       |
        | the target is under Protection from Evil and Good and the attacker's type is aberration and a melee attack                           | I attack              | the roll has Disadvantage                     |
        | the target is not under Protection from Evil and Good and the attacker's type is aberration and a melee attack                       | I attack              | the roll is normal                            |
        | the target is under Protection from Evil and Good and the attacker's type is celestial and a melee attack                            | I attack              | the roll has Disadvantage                     |
        | the target is under Protection from Evil and Good and the attacker's type is elemental and a melee attack                            | I attack              | the roll has Disadvantage                     |
        | the target is under Protection from Evil and Good and the attacker's type is fey and a melee attack                                  | I attack              | the roll has Disadvantage                     |
        | the target is under Protection from Evil and Good and the attacker's type is fiend and a melee attack                                | I attack              | the roll has Disadvantage                     |
        | the target is under Protection from Evil and Good and the attacker's type is undead and a melee attack                               | I attack              | the roll has Disadvantage                     |
        | the target is under Protection from Evil and Good and the attacker's type is humanoid and a melee attack                             | I attack              | the roll is normal                            |
        | the target is under Dispel Evil and Good and the attacker's type is celestial and a melee attack                                     | I attack              | the roll has Disadvantage                     |
        | the target is not under Dispel Evil and Good and the attacker's type is celestial and a melee attack                                 | I attack              | the roll is normal                            |
        | the target is under Dispel Evil and Good and the attacker's type is elemental and a melee attack                                     | I attack              | the roll has Disadvantage                     |
        | the target is under Dispel Evil and Good and the attacker's type is fey and a melee attack                                           | I attack              | the roll has Disadvantage                     |
        | the target is under Dispel Evil and Good and the attacker's type is fiend and a melee attack                                         | I attack              | the roll has Disadvantage                     |
        | the target is under Dispel Evil and Good and the attacker's type is undead and a melee attack                                        | I attack              | the roll has Disadvantage                     |
        | the target is under Dispel Evil and Good and the attacker's type is aberration and a melee attack                                    | I attack              | the roll is normal                            |
        | the target is under Magic Circle and the attacker's type is celestial and the caster's choice covers this and a melee attack         | I attack              | the roll has Disadvantage                     |
        | the target is not under Magic Circle and the attacker's type is celestial and the caster's choice covers this and a melee attack     | I attack              | the roll is normal                            |
        | the target is under Magic Circle and the attacker's type is elemental and the caster's choice covers this and a melee attack         | I attack              | the roll has Disadvantage                     |
        | the target is under Magic Circle and the attacker's type is fey and the caster's choice covers this and a melee attack               | I attack              | the roll has Disadvantage                     |
        | the target is under Magic Circle and the attacker's type is fiend and the caster's choice covers this and a melee attack             | I attack              | the roll has Disadvantage                     |
        | the target is under Magic Circle and the attacker's type is undead and the caster's choice covers this and a melee attack            | I attack              | the roll has Disadvantage                     |
        | the target is under Magic Circle and the attacker's type is aberration and the caster's choice covers this and a melee attack        | I attack              | the roll is normal                            |
        | the target is under Magic Circle and the attacker's type is celestial and the caster's choice does not cover this and a melee attack | I attack              | the roll is normal                            |
        | the target is under Protection from Evil and Good                                                                                    | I attack              | "protection-from-evil.unknown" applies        |
        | the target is not under Protection from Evil and Good                                                                                | I attack              | "protection-from-evil.unknown" does not apply |
        | the target is under Protection from Evil and Good and the attacker's type is beast                                                   | I attack              | "protection-from-evil.unknown" does not apply |
        | the target is under Dispel Evil and Good                                                                                             | I attack              | "dispel-evil.unknown" applies                 |
        | the target is under Magic Circle                                                                                                     | I attack              | "dispel-evil.unknown" applies                 |
        | the target is not under Dispel Evil and Good                                                                                         | I attack              | "dispel-evil.unknown" does not apply          |
        | the target is under Dispel Evil and Good and the attacker's type is beast                                                            | I attack              | "dispel-evil.unknown" does not apply          |
        | the target is under Protection from Evil and Good                                                                                    | I make a saving throw | "protection-from-evil.save" applies           |
        | the target is not under Protection from Evil and Good                                                                                | I make a saving throw | "protection-from-evil.save" does not apply    |
        | the target is under Magic Circle                                                                                                     | I make a saving throw | "magic-circle.save" applies                   |
        | the target is not under Magic Circle                                                                                                 | I make a saving throw | "magic-circle.save" does not apply            |

  @entry:holy-aura,foresight
  Rule: Holy Aura and Foresight guard against attacks and help saves

    @clause:holy-aura.attack @for:attack
    Scenario: Holy Aura gives attackers Disadvantage
      Given the target is under Holy Aura
      Then Disadvantage

    @clause:holy-aura.save @for:save,death-save,concentration
    Scenario: Holy Aura gives Advantage on every save
      Given the target is under Holy Aura
      Then Advantage

    @clause:foresight.attacked @for:attack
    Scenario: Foresight gives attackers Disadvantage
      Given the target is under Foresight
      Then Disadvantage

    @clause:foresight.save @for:save,death-save,concentration
    Scenario: Foresight gives Advantage on every save
      Given the target is under Foresight
      Then Advantage

    @clause:foresight.rolls @for:attack,skill,initiative,grapple,shove,escape,hide,spot
    Scenario: Foresight gives Advantage on attack rolls and ability checks
      Given the attacker is under Foresight
      Then Advantage

    Scenario Outline: Rolls under the greatest wards
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                              | question              | outcome                   |
        | the target is under Holy Aura and a melee attack       | I attack              | the roll has Disadvantage |
        | the target is not under Holy Aura and a melee attack   | I attack              | the roll is normal        |
        | the target is under Holy Aura                          | I make a saving throw | the roll has Advantage    |
        | the target is not under Holy Aura                      | I make a saving throw | the roll is normal        |
        | the target is under Foresight and a melee attack       | I attack              | the roll has Disadvantage |
        | the target is not under Foresight and a melee attack   | I attack              | the roll is normal        |
        | the target is under Foresight                          | I make a saving throw | the roll has Advantage    |
        | the target is not under Foresight                      | I make a saving throw | the roll is normal        |
        | the attacker is under Foresight and a melee attack     | I attack              | the roll has Advantage    |
        | the attacker is not under Foresight and a melee attack | I attack              | the roll is normal        |
        | the attacker is under Foresight                        | I roll initiative     | the roll has Advantage    |
        | the target is under Holy Aura                          | I make a death save   | the roll has Advantage    |

  @entry:holy-aura
  Rule: Holy Aura can blind an attacker until the spell ends

    @clause:holy-aura.flash @for:attack
    Scenario: Holy Aura can blind a fiend or an undead that hits
      Given the target is under Holy Aura
      And the attacker's type is fiend or the attacker's type is undead or the attacker's type is not known
      And a melee attack
      Then the verdict says: a fiend or an undead that hits in melee must pass a Constitution save or be blinded until the spell ends

    Scenario Outline: A fiend strikes at the aura
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                                             | outcome                          |
        | the target is under Holy Aura and the attacker's type is fiend and a melee attack     | "holy-aura.flash" applies        |
        | the target is not under Holy Aura and the attacker's type is fiend and a melee attack | "holy-aura.flash" does not apply |
        | the target is under Holy Aura and the attacker's type is undead and a melee attack    | "holy-aura.flash" applies        |
        | the target is under Holy Aura and the attacker's type is not known and a melee attack | "holy-aura.flash" applies        |
        | the target is under Holy Aura and the attacker's type is beast and a melee attack     | "holy-aura.flash" does not apply |
        | the target is under Holy Aura and the attacker's type is fiend and a ranged attack    | "holy-aura.flash" does not apply |

  @entry:foresight
  Rule: Foresight prevents surprise

    @clause:foresight.surprise
    Scenario: A creature under Foresight cannot be surprised
      Given the attacker is under Foresight
      Then "surprise.initiative", "surprise.act", "surprise.turn", "surprise.deeds", "surprise.move", "ready.surprised" and "cast.surprised" are set aside

    Scenario Outline: An ambush that was foreseen
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                         | outcome           |
        | the attacker is under Foresight and the attacker is surprised     | it is allowed     |
        | the attacker is not under Foresight and the attacker is surprised | it is not allowed |

  @entry:haste,slow-spell,warding-bond
  Rule: Haste, Slow and Warding Bond change saves

    @clause:haste.save @for:save
    Scenario: Haste gives Advantage on Dexterity saves
      Given the target is under Haste
      And a Dexterity save
      Then Advantage

    @clause:slow-spell.save @for:save
    Scenario: Slow takes 2 from Dexterity saves
      Given the target is under Slow
      And a Dexterity save
      Then the modifier -2

    @clause:warding-bond.save @for:save,death-save,concentration
    Scenario: Warding Bond adds 1 to every save
      Given the target is under Warding Bond
      Then the modifier +1

    Scenario Outline: Saves at different speeds
      Given <situation>
      When I make a saving throw
      Then <outcome>

      Examples:
        | situation                                          | outcome                |
        | the target is under Haste and a Dexterity save     | the roll has Advantage |
        | the target is not under Haste and a Dexterity save | the roll is normal     |
        | the target is under Haste and a Wisdom save        | the roll is normal     |
        | the target is under Slow and a Dexterity save      | the modifier is -2     |
        | the target is not under Slow and a Dexterity save  | the modifier is 0      |
        | the target is under Slow and a Wisdom save         | the modifier is 0      |
        | the target is under Warding Bond                   | the modifier is +1     |
        | the target is not under Warding Bond               | the modifier is 0      |

  @entry:beacon-of-hope
  Rule: Beacon of Hope helps Wisdom saves and death saves

    @clause:beacon-of-hope.save @for:save
    Scenario: Beacon of Hope gives Advantage on Wisdom saves
      Given the target is under Beacon of Hope
      And a Wisdom save
      Then Advantage

    @clause:beacon-of-hope.death @for:death-save
    Scenario: Beacon of Hope gives Advantage on death saves
      Given the target is under Beacon of Hope
      Then Advantage

    Scenario Outline: Saves with hope
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                | question              | outcome                |
        | the target is under Beacon of Hope and a Wisdom save     | I make a saving throw | the roll has Advantage |
        | the target is not under Beacon of Hope and a Wisdom save | I make a saving throw | the roll is normal     |
        | the target is under Beacon of Hope and a Dexterity save  | I make a saving throw | the roll is normal     |
        | the target is under Beacon of Hope                       | I make a death save   | the roll has Advantage |
        | the target is not under Beacon of Hope                   | I make a death save   | the roll is normal     |

  @entry:heroes-feast
  Rule: Heroes' Feast helps Wisdom saves

    @clause:heroes-feast.save @for:save
    Scenario: Heroes' Feast gives Advantage on Wisdom saves
      Given the target is under Heroes' Feast
      And a Wisdom save
      Then Advantage

    Scenario Outline: A save after the feast
      Given <situation>
      When I make a saving throw
      Then <outcome>

      Examples:
        | situation                                               | outcome                |
        | the target is under Heroes' Feast and a Wisdom save     | the roll has Advantage |
        | the target is not under Heroes' Feast and a Wisdom save | the roll is normal     |
        | the target is under Heroes' Feast and a Dexterity save  | the roll is normal     |

  @entry:protection-from-poison
  Rule: Protection from Poison helps against being poisoned

    @clause:protection-from-poison.save @for:save
    Scenario: Protection from Poison gives Advantage on saves against being poisoned
      Given the target is under Protection from Poison
      And the save is against being poisoned
      Then Advantage

    @clause:protection-from-poison.maybe @for:save
    Scenario: Protection from Poison helps only against being poisoned
      Given the target is under Protection from Poison
      And the save is not against being poisoned
      Then the verdict says: if the save is against being poisoned, Protection from Poison gives Advantage

    Scenario Outline: A save against poison
      Given <situation>
      When I make a saving throw
      Then <outcome>

      Examples:
        | situation                                                                             | outcome                                       |
        | the target is under Protection from Poison and the save is against being poisoned     | the roll has Advantage                        |
        | the target is not under Protection from Poison and the save is against being poisoned | the roll is normal                            |
        | the target is under Protection from Poison                                            | the roll is normal                            |
        | the target is under Protection from Poison                                            | "protection-from-poison.maybe" applies        |
        | the target is not under Protection from Poison                                        | "protection-from-poison.maybe" does not apply |
        | the target is under Protection from Poison and the save is against being poisoned     | "protection-from-poison.maybe" does not apply |

  @entry:gaseous-form
  Rule: Gaseous Form helps the saves of the body

    @clause:gaseous-form.save @for:save
    Scenario: Gaseous Form gives Advantage on Strength, Dexterity and Constitution saves
      Given the target is under Gaseous Form
      And a Strength save or a Dexterity save or a Constitution save
      Then Advantage

    @clause:gaseous-form.concentration @for:concentration
    Scenario: Gaseous Form gives Advantage on the Constitution save to concentrate
      Given the target is under Gaseous Form
      Then Advantage

    Scenario Outline: Saves as a mist
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                | question              | outcome                |
        | the target is under Gaseous Form and a Strength save     | I make a saving throw | the roll has Advantage |
        | the target is not under Gaseous Form and a Strength save | I make a saving throw | the roll is normal     |
        | the target is under Gaseous Form and a Dexterity save    | I make a saving throw | the roll has Advantage |
        | the target is under Gaseous Form and a Constitution save | I make a saving throw | the roll has Advantage |
        | the target is under Gaseous Form and a Wisdom save       | I make a saving throw | the roll is normal     |
        | the target is under Gaseous Form                         | I check concentration | the roll has Advantage |
        | the target is not under Gaseous Form                     | I check concentration | the roll is normal     |

  @entry:irresistible-dance
  Rule: Irresistible Dance spoils attacks and footwork

    @clause:dance.attack @for:attack
    Scenario: Irresistible Dance gives the dancer Disadvantage on attacks
      Given the attacker is under Irresistible Dance
      Then Disadvantage

    @clause:dance.attacked @for:attack
    Scenario: Irresistible Dance gives Advantage against the dancer
      Given the target is under Irresistible Dance
      Then Advantage

    @clause:dance.save @for:save
    Scenario: Irresistible Dance gives Disadvantage on Dexterity saves
      Given the target is under Irresistible Dance
      And a Dexterity save
      Then Disadvantage

    Scenario Outline: A dancer in a fight
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                       | question              | outcome                   |
        | the attacker is under Irresistible Dance and a melee attack     | I attack              | the roll has Disadvantage |
        | the attacker is not under Irresistible Dance and a melee attack | I attack              | the roll is normal        |
        | the target is under Irresistible Dance and a melee attack       | I attack              | the roll has Advantage    |
        | the target is not under Irresistible Dance and a melee attack   | I attack              | the roll is normal        |
        | the target is under Irresistible Dance and a Dexterity save     | I make a saving throw | the roll has Disadvantage |
        | the target is not under Irresistible Dance and a Dexterity save | I make a saving throw | the roll is normal        |
        | the target is under Irresistible Dance and a Wisdom save        | I make a saving throw | the roll is normal        |

  @entry:raise-dead,resurrection-spell
  Rule: Coming back from the dead costs 4 on every roll

    @clause:raised.attack
    Scenario: Raise Dead and Resurrection leave a penalty on attack rolls
      Given the attacker is under Raise Dead or Resurrection
      Then hit goes down by 4 minus the lower of 4 and the long rests since it was raised

    @clause:raised.save @for:save,death-save,concentration
    Scenario: Raise Dead and Resurrection leave a penalty on saves
      Given the target is under Raise Dead or Resurrection
      Then the modifier goes down by 4 minus the lower of 4 and the long rests since it was raised

    @clause:raised.check @for:skill,initiative,grapple,shove,escape,hide,spot
    Scenario: Raise Dead and Resurrection leave a penalty on ability checks
      Given the attacker is under Raise Dead or Resurrection
      Then the modifier goes down by 4 minus the lower of 4 and the long rests since it was raised

    @clause:raised.rest @for:rest
    Scenario: Each long rest eases the penalty of Raise Dead or Resurrection
      Given the attacker is under Raise Dead or Resurrection
      And a long rest
      Then the verdict says: the penalty for coming back from the dead shrinks by 1

    Scenario Outline: Rolls after being raised
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                     | question                | outcome                      |
        | the attacker is under Raise Dead                                              | I attack                | the attack modifier is -4    |
        | the attacker is under Resurrection                                            | I attack                | the attack modifier is -4    |
        | the attacker is not under Raise Dead                                          | I attack                | the attack modifier is 0     |
        | the attacker is under Raise Dead and the long rests since it was raised are 1 | I attack                | the attack modifier is -3    |
        | the attacker is under Raise Dead and the long rests since it was raised are 5 | I attack                | the attack modifier is 0     |
        | the target is under Raise Dead                                                | I make a saving throw   | the modifier is -4           |
        | the target is under Resurrection                                              | I make a saving throw   | the modifier is -4           |
        | the target is not under Raise Dead                                            | I make a saving throw   | the modifier is 0            |
        | the target is under Raise Dead and the long rests since it was raised are 1   | I make a saving throw   | the modifier is -3           |
        | the target is under Raise Dead and the long rests since it was raised are 5   | I make a saving throw   | the modifier is 0            |
        | the attacker is under Raise Dead                                              | I make an ability check | the modifier is -4           |
        | the attacker is under Resurrection                                            | I make an ability check | the modifier is -4           |
        | the attacker is not under Raise Dead                                          | I make an ability check | the modifier is 0            |
        | the attacker is under Raise Dead and the long rests since it was raised are 1 | I make an ability check | the modifier is -3           |
        | the attacker is under Raise Dead and the long rests since it was raised are 5 | I make an ability check | the modifier is 0            |
        | the attacker is under Raise Dead and a long rest                              | I rest                  | "raised.rest" applies        |
        | the attacker is under Resurrection and a long rest                            | I rest                  | "raised.rest" applies        |
        | the attacker is not under Raise Dead and a long rest                          | I rest                  | "raised.rest" does not apply |
        | the attacker is under Raise Dead and a short rest                             | I rest                  | "raised.rest" does not apply |
