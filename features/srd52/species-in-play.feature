Feature: What species traits change
  Source: Character Origins

  @entry:trance-trait
  Rule: Magic cannot put an elf to sleep

    @clause:species-trait.sleepless @replaces @for:save,cast
    Scenario: Trance keeps off magical sleep
      Given the target has Trance
      And the save is against being unconscious
      Then the verdict says: magic cannot put it to sleep

    Scenario: Sleep on an elf
      Given the target's species is Elf
      And the spell that is cast is Sleep
      When I cast a spell
      Then "species-trait.sleepless" applies

    Scenario Outline: Lulling an elf
      Given a Wisdom save
      And <situation>
      When I make a saving throw
      Then <outcome>

      Examples:
        | situation                                                             | outcome                                  |
        | the target's species is Elf and the save is against being unconscious | "species-trait.sleepless" applies        |
        | the target's species is Elf and the save is against being charmed     | "species-trait.sleepless" does not apply |
        | the save is against being unconscious                                 | "species-trait.sleepless" does not apply |

  @entry:trance-trait
  Rule: An elf's trance

    @clause:species-trait.trance @replaces @for:rest
    Scenario: Trance shortens a Long Rest
      Given the attacker has Trance
      And a long rest
      Then the verdict says: it can finish the rest in 4 hours of trance, and stays conscious

    Scenario Outline: An elf rests
      Given <situation>
      When I rest
      Then <outcome>

      Examples:
        | situation                                      | outcome                               |
        | the attacker's species is Elf and a long rest  | "species-trait.trance" applies        |
        | the attacker's species is Elf and a short rest | "species-trait.trance" does not apply |
        | a long rest                                    | "species-trait.trance" does not apply |

  @entry:dwarven-resilience
  Rule: A dwarf's saves against poison

    @clause:species-trait.dwarf-save @replaces @for:save
    Scenario: Dwarven Resilience gives Advantage against being Poisoned
      Given the target has Dwarven Resilience
      And the save is against being poisoned
      Then Advantage

    @clause:species-trait.dwarf-other @replaces @for:save
    Scenario: Dwarven Resilience helps only a save against being Poisoned
      Given the target has Dwarven Resilience
      And the save is not against being poisoned
      Then note: If the save is against that, it has Advantage.

    Scenario Outline: A dwarf saves
      Given a Constitution save
      And <situation>
      When I make a saving throw
      Then <outcome>

      Examples:
        | situation                                                            | outcome                                    |
        | the target's species is Dwarf and the save is against being poisoned | the roll has Advantage                     |
        | the target's species is Dwarf and the save is against being poisoned | "species-trait.dwarf-other" does not apply |
        | the target's species is Dwarf and poison damage                      | the roll is normal                         |
        | the target's species is Dwarf and poison damage                      | "species-trait.dwarf-other" applies        |
        | the save is against being poisoned                                   | the roll is normal                         |
        | poison damage                                                        | "species-trait.dwarf-other" does not apply |

  @entry:stonecunning
  Rule: A dwarf feels the stone

    @clause:species-trait.stonecunning @for:spot,hide,turn
    Scenario: Stonecunning gives Tremorsense
      Given the attacker has Stonecunning or the target has Stonecunning
      Then the verdict says: for a Bonus Action, a dwarf on or touching stone has Tremorsense to 60 feet for 10 minutes. That is not sight

    Scenario Outline: Feeling for footsteps
      Given <situation>
      When I try to spot
      Then <outcome>

      Examples:
        | situation                       | outcome                                     |
        | the attacker has Stonecunning   | "species-trait.stonecunning" applies        |
        | the target has Stonecunning     | "species-trait.stonecunning" applies        |
        | the attacker's species is Dwarf | "species-trait.stonecunning" does not apply |

  @entry:gnome-cunning
  Rule: A gnome's mental saves

    @clause:species-trait.gnome @replaces @for:save
    Scenario: Gnomish Cunning gives Advantage on mental saves
      Given the target has Gnome Cunning
      And an Intelligence save or a Wisdom save or a Charisma save
      Then Advantage

    Scenario Outline: A gnome saves
      Given <situation>
      When I make a saving throw
      Then <outcome>

      Examples:
        | situation                                              | outcome                |
        | the target's species is Gnome and an Intelligence save | the roll has Advantage |
        | the target's species is Gnome and a Wisdom save        | the roll has Advantage |
        | the target's species is Gnome and a Charisma save      | the roll has Advantage |
        | the target's species is Gnome and a Dexterity save     | the roll is normal     |
        | a Wisdom save                                          | the roll is normal     |

  @entry:fiendish-legacy
  Rule: A tiefling's resistance

    @clause:species-trait.legacy
    Scenario Outline: The <legacy> legacy resists <type> damage
      Given the target's species is <legacy> Tiefling
      And <type> damage
      Then the target is resistant

      Examples:
        | legacy   | type     |
        | Abyssal  | poison   |
        | Chthonic | necrotic |
        | Infernal | fire     |

    @clause:species-trait.legacy-resists
    Scenario: A tiefling resists the damage type of its legacy
      Given the target has Fiendish Legacy
      And the damage matches its ancestry
      Then the target is resistant

    @clause:species-trait.legacy-maybe @for:damage
    Scenario: A tiefling may resist this damage
      Given the target has Fiendish Legacy
      And the target's species is Tiefling or the target's species is not given
      And the target is not resistant
      And poison damage or necrotic damage or fire damage
      Then the verdict says: it takes half if its legacy resists that: poison for Abyssal, necrotic for Chthonic and fire for Infernal

    Scenario Outline: Damage to a tiefling
      Given the damage rolled is 11
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                                            | outcome                                     |
        | the target's species is Abyssal Tiefling and poison damage                           | the damage is 5                             |
        | the target's species is Chthonic Tiefling and necrotic damage                        | the damage is 5                             |
        | the target's species is Infernal Tiefling and fire damage                            | the damage is 5                             |
        | the target's species is Abyssal Tiefling and necrotic damage                         | the damage is 11                            |
        | the target's species is Chthonic Tiefling and fire damage                            | the damage is 11                            |
        | the target's species is Infernal Tiefling and poison damage                          | the damage is 11                            |
        | the target's species is Tiefling and fire damage and the damage matches its ancestry | the damage is 5                             |
        | the target's species is Tiefling and fire damage and the damage matches its ancestry | "species-trait.legacy-maybe" does not apply |
        | the target's species is Tiefling and poison damage                                   | "species-trait.legacy-maybe" applies        |
        | the target's species is Tiefling and necrotic damage                                 | "species-trait.legacy-maybe" applies        |
        | the target's species is Tiefling and fire damage                                     | "species-trait.legacy-maybe" applies        |
        | the target's species is Tiefling and cold damage                                     | "species-trait.legacy-maybe" does not apply |
        | the target has Fiendish Legacy and fire damage                                       | "species-trait.legacy-maybe" applies        |
        | the target's species is Abyssal Tiefling and fire damage                             | "species-trait.legacy-maybe" does not apply |
        | fire damage                                                                          | "species-trait.legacy-maybe" does not apply |

  @entry:breath-weapon-dragonborn
  Rule: A dragonborn's breath

    @clause:species-trait.breath @replaces @for:damage,damage-roll
    Scenario: A dragonborn's Breath Weapon starts at 1d10
      Given the attacker has Breath Weapon (dragonborn)
      And the damage rolled is not given
      And the weapon's damage is not given
      And not an unarmed strike
      And "casting.damage" does not apply
      Then the damage rolled is 1d10
      And "damage-roll.modifier" is set aside
      And note: It is 2d10 from level 5, 3d10 from level 11 and 4d10 from level 17. A successful save halves it.

    @clause:species-trait.breath-tier @for:damage,damage-roll
    Scenario Outline: The breath gains 1d10 at level <level>
      Given "species-trait.breath" applies
      And the attacker's level is given
      And the attacker's level is at least <level>
      Then the damage rolled +1d10

      Examples:
        | level |
        | 5     |
        | 11    |
        | 17    |

    @clause:species-trait.breath-save @replaces @for:save
    Scenario: A dragonborn's Breath Weapon calls for a Dexterity save
      Given the attacker has Breath Weapon (dragonborn) or the target has Breath Weapon (dragonborn)
      Then the verdict says: the DC is 8 + the dragonborn's Constitution modifier + its Proficiency Bonus, and a success halves the damage

    Scenario Outline: Saving against the breath
      Given a Dexterity save
      And <situation>
      When I make a saving throw
      Then <outcome>

      Examples:
        | situation                                   | outcome                                    |
        | the attacker has Breath Weapon (dragonborn) | "species-trait.breath-save" applies        |
        | the target has Breath Weapon (dragonborn)   | "species-trait.breath-save" applies        |
        | the attacker's species is Dragonborn        | "species-trait.breath-save" does not apply |

    Scenario: A dragonborn who does not breathe
      Given the attacker's species is Dragonborn
      When I roll damage
      Then "species-trait.breath" does not apply

    Scenario Outline: Breathing
      Given the attacker has Breath Weapon (dragonborn)
      And <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                             | outcome                             |
        | bright light                                          | the damage to roll is 1d10          |
        | bright light                                          | "damage-roll.modifier" is set aside |
        | the attacker's level is 4                             | the damage to roll is 1d10          |
        | the attacker's level is 5                             | the damage to roll is 2d10          |
        | the attacker's level is 10                            | the damage to roll is 2d10          |
        | the attacker's level is 11                            | the damage to roll is 3d10          |
        | the attacker's level is 16                            | the damage to roll is 3d10          |
        | the attacker's level is 17                            | the damage to roll is 4d10          |
        | the weapon is a mace and the attacker's level is 20   | the damage to roll is 1d6           |
        | the damage rolled is 9 and the attacker's level is 20 | the damage to roll is 9             |

    @clause:species-trait.breath-turn @for:turn
    Scenario: A Breath Weapon takes the place of one attack
      Given the attacker has Breath Weapon (dragonborn)
      Then the verdict says: the breath replaces one attack of the Attack action, so count it as an attack

    Scenario Outline: A breath in a turn
      Given the turn includes an attack
      And <situation>
      When I take a turn
      Then <outcome>

      Examples:
        | situation                                             | outcome                                    |
        | the attacker has Breath Weapon (dragonborn)           | "species-trait.breath-turn" applies        |
        | the attacker does not have Breath Weapon (dragonborn) | "species-trait.breath-turn" does not apply |

    Scenario Outline: A dragonborn who deals some other damage
      Given the attacker has Breath Weapon (dragonborn)
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                          | result                                |
        | the spell that is cast is Fireball | the damage to roll is 8d6             |
        | an unarmed strike                  | "species-trait.breath" does not apply |
        | the weapon's damage is 1d12        | the damage to roll is 1d12            |

  @entry:draconic-flight
  Rule: A dragonborn's wings

    @clause:species-trait.flight @for:fly,speed,move,turn
    Scenario: Draconic Flight gives a Fly Speed
      Given the attacker has Draconic Flight
      And the attacker is not incapacitated
      Then the verdict says: for a Bonus Action, it can fly at its Speed for 10 minutes
      And note: That is from level 5, once per Long Rest.

    Scenario Outline: On spectral wings
      Given <situation>
      When I try to stay aloft
      Then <outcome>

      Examples:
        | situation                                                          | outcome                               |
        | the attacker has Draconic Flight                                   | "species-trait.flight" applies        |
        | the attacker has Draconic Flight                                   | it stays in the air                   |
        | the attacker has Draconic Flight and the attacker is incapacitated | "species-trait.flight" does not apply |
        | the attacker has Draconic Flight and the attacker is incapacitated | it falls                              |
        | bright light                                                       | "species-trait.flight" does not apply |

  @entry:lucky-trait
  Rule: A halfling's luck

    @clause:species-trait.lucky @replaces @for:attack,skill,initiative,escape,hide,spot
    Scenario: A halfling's Luck rerolls a 1
      Given the attacker has Lucky or the attacker's species is Halfling
      And the attacker has Lucky or the natural roll is given
      And the natural roll is not given or a natural 1
      Then the verdict says: a halfling may roll a 1 on the d20 again, and the new roll stands

    @clause:species-trait.lucky-save @replaces @for:save,death-save,concentration
    Scenario: A halfling's Luck rerolls a 1 on a save
      Given the target has Lucky or the target's species is Halfling
      And the target has Lucky or the natural roll is given
      And the natural roll is not given or a natural 1
      Then the verdict says: a halfling may roll a 1 on the d20 again, and the new roll stands

    Scenario Outline: A halfling attacks
      Given a melee attack
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                          | outcome                              |
        | the attacker has Lucky                             | "species-trait.lucky" applies        |
        | the attacker's species is Halfling and a natural 1 | "species-trait.lucky" applies        |
        | the attacker's species is Halfling                 | "species-trait.lucky" does not apply |
        | the attacker has Lucky and a natural 2             | "species-trait.lucky" does not apply |
        | a natural 1                                        | "species-trait.lucky" does not apply |

    Scenario Outline: A halfling is dying
      Given <situation>
      When I make a death save
      Then <outcome>

      Examples:
        | situation                                        | outcome                                   |
        | the target has Lucky                             | "species-trait.lucky-save" applies        |
        | the target's species is Halfling and a natural 1 | "species-trait.lucky-save" applies        |
        | the target's species is Halfling                 | "species-trait.lucky-save" does not apply |
        | the target has Lucky and a natural 2             | "species-trait.lucky-save" does not apply |
        | a natural 1                                      | "species-trait.lucky-save" does not apply |

  @entry:naturally-stealthy
  Rule: A halfling hides behind someone

    @clause:species-trait.stealthy @replaces @for:hide
    Scenario: Naturally Stealthy hides behind a larger creature
      Given the attacker has Naturally Stealthy
      And behind another creature or a second creature is in the way
      Then "hide.plain-view" is set aside
      And the verdict says: it can try to hide behind that creature, if the creature is at least one size larger

    Scenario Outline: Ducking behind a friend
      Given <situation>
      When I hide
      Then <outcome>

      Examples:
        | situation                                                              | outcome                                         |
        | the attacker's species is Halfling and behind another creature         | it is allowed                                   |
        | the attacker's species is Halfling and behind another creature         | the verdict includes "at least one size larger" |
        | the attacker's species is Halfling and a second creature is in the way | it is allowed                                   |
        | the attacker's species is Halfling                                     | it is not allowed                               |
        | behind another creature                                                | it is not allowed                               |

  @entry:relentless-endurance
  Rule: A reminder of Relentless Endurance

    @clause:species-trait.could-endure @replaces @for:damage
    Scenario: An orc has Relentless Endurance
      Given the target's species is Orc
      And the hit points are at least 1
      And the hit points left are 0
      Then the verdict says: unless it is killed outright, Relentless Endurance can leave it at 1 Hit Point instead, once per Long Rest

    Scenario Outline: An orc is hit
      Given the damage rolled is 10
      And a player character
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                     | outcome                                     |
        | the target's species is Orc and 1 hit points  | "species-trait.could-endure" applies        |
        | the target's species is Orc and 0 hit points  | "species-trait.could-endure" does not apply |
        | the target's species is Orc and 11 hit points | "species-trait.could-endure" does not apply |
        | the target's species is Orc                   | "species-trait.could-endure" does not apply |
        | 6 hit points                                  | "species-trait.could-endure" does not apply |

  @entry:adrenaline-rush
  Rule: An orc's rush

    @clause:species-trait.rush @group:turn.actions @for:turn
    Scenario: Adrenaline Rush takes one Dash off the action
      Given the attacker has Adrenaline Rush
      And the turn includes dash
      Then the turn has 1 action
      And the rushed Dashes are 1

    @clause:species-trait.rush-cost @for:turn
    Scenario: Adrenaline Rush makes a Dash a Bonus Action
      Given "species-trait.rush" applies
      Then each rushed Dash costs a bonus action

    @clause:species-trait.rush-hp @for:turn,move,heal
    Scenario: Adrenaline Rush gives Temporary Hit Points
      Given the attacker has Adrenaline Rush or the target has Adrenaline Rush
      Then the verdict says: a Dash taken as a Bonus Action gives the orc Temporary Hit Points equal to its Proficiency Bonus

    Scenario Outline: Rushing in
      Given <situation>
      When I take a turn
      Then <outcome>

      Examples:
        | situation                                                                                                               | outcome                                  |
        | the attacker has Adrenaline Rush and the turn includes dash and the turn includes an attack                             | it is allowed                            |
        | the attacker has Adrenaline Rush and the turn includes dash and the turn includes a bonus action spell                  | it is not allowed                        |
        | the attacker has Adrenaline Rush and the turn includes dash and the turn includes an attack and the turn includes dodge | it is not allowed                        |
        | the attacker has Adrenaline Rush and the turn includes dodge and the turn includes an attack                            | it is not allowed                        |
        | the turn includes dash and the turn includes an attack                                                                  | it is not allowed                        |
        | the turn includes a bonus action spell                                                                                  | "species-trait.rush-cost" does not apply |

    Scenario Outline: The rush of hit points
      Given <situation>
      When I heal
      Then <outcome>

      Examples:
        | situation                        | outcome                                |
        | the attacker has Adrenaline Rush | "species-trait.rush-hp" applies        |
        | the target has Adrenaline Rush   | "species-trait.rush-hp" applies        |
        | the target's species is Orc      | "species-trait.rush-hp" does not apply |

  @entry:fires-burn,frosts-chill
  Rule: A goliath's extra damage

    @clause:species-trait.fires-burn @group:item-riders @for:damage,damage-roll
    Scenario: Fire's Burn adds fire to a hit that deals damage
      Given the attacker has Fire's Burn
      Then the extra damage of another type +1d10
      And the verdict says: the share of Fire's Burn is 1d10 fire damage

    @clause:species-trait.frosts-chill @group:item-riders @for:damage,damage-roll
    Scenario: Frost's Chill adds cold to a hit that deals damage
      Given the attacker has Frost's Chill
      Then the extra damage of another type +1d6
      And the verdict says: the target's Speed is 10 feet lower until the goliath's next turn starts
      And the verdict says: the share of Frost's Chill is 1d6 cold damage

    Scenario Outline: A goliath's maul
      Given the weapon is a maul
      And <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                       | outcome                              |
        | the attacker has Fire's Burn    | the damage to roll is 2d6 + 1d10     |
        | the attacker has Fire's Burn    | the verdict includes "1d10 fire"     |
        | the attacker has Frost's Chill  | the damage to roll is 3d6            |
        | the attacker has Frost's Chill  | the verdict includes "1d6 cold"      |
        | the attacker has Frost's Chill  | the verdict includes "10 feet lower" |
        | the attacker has Giant Ancestry | the damage to roll is 2d6            |

  @entry:hills-tumble
  Rule: A goliath knocks a foe down

    @clause:species-trait.tumble @for:attack
    Scenario: Hill's Tumble can knock a target Prone
      Given the attacker has Hill's Tumble
      And the target is not Huge
      And the target is not Gargantuan
      Then the verdict says: a hit that deals damage can knock a Large or smaller target Prone, with no save

    Scenario Outline: A goliath's swing
      Given a melee attack
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                   | outcome                               |
        | the attacker has Hill's Tumble and the target is Large      | "species-trait.tumble" applies        |
        | the attacker has Hill's Tumble and the target is Huge       | "species-trait.tumble" does not apply |
        | the attacker has Hill's Tumble and the target is Gargantuan | "species-trait.tumble" does not apply |
        | the attacker's species is Goliath                           | "species-trait.tumble" does not apply |

  @entry:stones-endurance,storms-thunder
  Rule: A goliath's reactions to damage

    @clause:species-trait.stone @for:damage,concentration
    Scenario: Stone's Endurance takes 1d12 and Constitution off the damage
      Given the target has Stone's Endurance
      And the reduction is not given
      Then the reduction +1d12
      And note: It takes a Reaction.

    @clause:species-trait.stone-modifier @for:damage,concentration
    Scenario: Stone's Endurance adds the Constitution modifier
      Given "species-trait.stone" applies
      And the Constitution modifier is given
      Then the reduction goes up by the Constitution modifier

    @clause:species-trait.stone-words @for:damage
    Scenario: Stone's Endurance needs the Constitution modifier
      Given "species-trait.stone" applies
      And "species-trait.stone-modifier" does not apply
      Then the verdict says: take off its Constitution modifier too, which was not given

    Scenario Outline: Shrugging off a blow
      Given the damage rolled is 20
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                           | outcome                                    |
        | the target has Stone's Endurance                                    | the average of the damage is 13.5          |
        | the target has Stone's Endurance                                    | "species-trait.stone-words" applies        |
        | the target has Stone's Endurance and the Constitution modifier is 3 | the average of the damage is 10.5          |
        | the target has Stone's Endurance and the Constitution modifier is 3 | "species-trait.stone-words" does not apply |
        | the target has Stone's Endurance and the reduction is 9             | the damage is 11                           |
        | the Constitution modifier is 3                                      | the damage is 20                           |
        | the Constitution modifier is 3                                      | "species-trait.stone-words" does not apply |

    @clause:species-trait.stone-fall @for:fall
    Scenario: Stone's Endurance softens a fall
      Given the target has Stone's Endurance
      Then the verdict says: its Reaction takes 1d12 plus its Constitution modifier off what is rolled

    Scenario Outline: A goliath falls
      Given a fall of 30 feet
      And <situation>
      When I fall
      Then <outcome>

      Examples:
        | situation                                  | outcome                                   |
        | the target has Stone's Endurance           | "species-trait.stone-fall" applies        |
        | the target does not have Stone's Endurance | "species-trait.stone-fall" does not apply |

    @clause:species-trait.storm @for:damage
    Scenario: Storm's Thunder strikes back
      Given the target has Storm's Thunder
      And the distance is not given or the target is within 60 feet
      Then the verdict says: its Reaction can deal 1d8 thunder damage to the creature that hurt it, if that is within 60 feet

    Scenario Outline: Thundering back
      Given the damage rolled is 5
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                     | outcome                              |
        | the target has Storm's Thunder                                | "species-trait.storm" applies        |
        | the target has Storm's Thunder and the target is 60 feet away | "species-trait.storm" applies        |
        | the target has Storm's Thunder and the target is 61 feet away | "species-trait.storm" does not apply |
        | the target's species is Goliath                               | "species-trait.storm" does not apply |

  @entry:clouds-jaunt
  Rule: A goliath's jaunt

    @clause:species-trait.jaunt @for:move,turn,retreat,escape
    Scenario: Cloud's Jaunt teleports
      Given the attacker has Cloud's Jaunt
      Then the character teleports
      And the verdict says: for a Bonus Action, it teleports up to 30 feet to an empty space that it can see

    Scenario Outline: Jaunting away
      Given <situation>
      When I retreat
      Then <outcome>

      Examples:
        | situation                                | outcome                                        |
        | the attacker has Cloud's Jaunt           | it provokes no opportunity attack              |
        | the attacker has Cloud's Jaunt           | the verdict includes "teleports up to 30 feet" |
        | the attacker does not have Cloud's Jaunt | it provokes an opportunity attack              |

  @entry:large-form
  Rule: A goliath grows

    @clause:species-trait.large
    Scenario Outline: Large Form makes the <who> Large
      Given the <who> has Large Form
      And the <who>'s size is not given or the <who>'s species is Goliath
      Then the <who> is Large

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:species-trait.large-speed
    Scenario: Large Form adds 10 feet of Speed
      Given the attacker has Large Form
      Then the usual speed +10

    @clause:species-trait.large-check @for:skill
    Scenario: Large Form gives Advantage on Strength checks
      Given the attacker has Large Form
      And a Strength check
      Then Advantage

    @clause:species-trait.large-escape @for:escape
    Scenario: Large Form gives Advantage on Athletics
      Given the attacker has Large Form
      Then the verdict says: with Athletics, Large Form gives Advantage

    Scenario Outline: Grappling in Large Form
      Given <situation>
      When I grapple
      Then <outcome>

      Examples:
        | situation                                                                                | outcome           |
        | the attacker has Large Form and the target is Huge                                       | it is allowed     |
        | the attacker has Large Form and the attacker's species is Goliath and the target is Huge | it is allowed     |
        | the attacker has Large Form and the attacker is Huge and the target is Gargantuan        | it is allowed     |
        | the attacker's species is Goliath and the target is Huge                                 | it is not allowed |
        | the attacker is Small and the target has Large Form                                      | it is not allowed |
        | the attacker is Small and the target has Large Form and the target's species is Goliath  | it is not allowed |
        | the target has Large Form and the target is Huge                                         | it is not allowed |
        | the attacker is Small and the target's species is Goliath                                | it is allowed     |

    Scenario Outline: Striding in Large Form
      Given the attacker's species is Goliath
      And <situation>
      When I work out the speed
      Then <outcome>

      Examples:
        | situation                             | outcome         |
        | the attacker has Large Form           | the speed is 45 |
        | the attacker does not have Large Form | the speed is 35 |

    Scenario Outline: Heaving in Large Form
      Given <situation>
      When I make an ability check
      Then <outcome>

      Examples:
        | situation                                        | outcome                |
        | the attacker has Large Form and a Strength check | the roll has Advantage |
        | the attacker has Large Form and a Wisdom check   | the roll is normal     |
        | a Strength check                                 | the roll is normal     |

    Scenario Outline: Breaking free in Large Form
      Given <situation>
      When I try to escape
      Then <outcome>

      Examples:
        | situation                             | outcome                                     |
        | the attacker has Large Form           | "species-trait.large-escape" applies        |
        | the attacker does not have Large Form | "species-trait.large-escape" does not apply |

  @entry:powerful-build
  Rule: A goliath breaks free

    @clause:species-trait.powerful @for:escape
    Scenario: Powerful Build gives Advantage on escaping a grapple
      Given the attacker has Powerful Build
      Then Advantage

    Scenario Outline: Escaping a grapple
      Given <situation>
      When I try to escape
      Then <outcome>

      Examples:
        | situation                         | outcome                |
        | the attacker's species is Goliath | the roll has Advantage |
        | the attacker's species is Human   | the roll is normal     |

  @entry:resourceful-trait
  Rule: A human's inspiration

    @clause:species-trait.resourceful @for:rest
    Scenario: Resourceful gives Heroic Inspiration
      Given the attacker has Resourceful
      And a long rest
      Then the verdict says: it gains Heroic Inspiration

    Scenario Outline: A human rests
      Given <situation>
      When I rest
      Then <outcome>

      Examples:
        | situation                                        | outcome                                    |
        | the attacker's species is Human and a long rest  | "species-trait.resourceful" applies        |
        | the attacker's species is Human and a short rest | "species-trait.resourceful" does not apply |
        | a long rest                                      | "species-trait.resourceful" does not apply |
