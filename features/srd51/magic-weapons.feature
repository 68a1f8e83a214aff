Feature: What magic weapons add
  Source: Magic Items

  Whoever has an item is taken to be using it, and to be attuned to it if it needs that.

  @entry:damage-rolls
  Rule: Extra damage from an item, a feat or a trait
    Source: Combat > Damage and Healing > Damage Rolls

    Extra damage is added to the dice of a named weapon or spell, or to dice that you give. A number that you give is
    taken to include it. Damage of a second type meets resistances of its own, so it is left out when we work out what gets
    through.

    @clause:item-extra.added @for:damage,damage-roll
    Scenario: Extra damage is added to the roll
      Given "item-extras" applies
      And "weapon.damage" applies or "casting.damage" applies or the damage rolled is given as dice
      Then the damage rolled goes up by the extra damage of the same type

    @clause:item-extra.on-top @for:damage,damage-roll
    Scenario: Extra damage comes on top of the usual damage
      Given "item-extras" applies
      And "weapon.damage" does not apply
      And "casting.damage" does not apply
      And the damage rolled is not given
      Then the verdict says: add {the extra damage of the same type} on top of the usual damage

    @clause:item-rider.added @for:damage-roll
    Scenario: Damage of a second type is rolled with the rest
      Given "item-riders" applies
      And "weapon.damage" applies or "casting.damage" applies or the damage rolled is given as dice
      Then the damage rolled goes up by the extra damage of another type

    @clause:item-rider.on-top @for:damage-roll
    Scenario: Damage of a second type comes on top of the usual damage
      Given "item-riders" applies
      And "weapon.damage" does not apply
      And "casting.damage" does not apply
      And the damage rolled is not given
      Then the verdict says: that comes on top of the usual damage

    @clause:item-rider.apart @for:damage
    Scenario: Damage of a second type is worked out by itself
      Given "item-riders" applies
      And the damage rolled is not given or the damage rolled is given as dice
      Then the verdict says: the damage of that other type is left out here, so work it out by itself

    @clause:item-extra.included @for:damage,damage-roll
    Scenario: A total already holds its bonuses
      Given "item-extras" applies or "item-riders" applies
      And the damage rolled is given
      And the damage rolled is not given as dice
      Then the verdict says: the number given is taken to include any extra damage

    @clause:item-extra.no-hit @for:damage,damage-roll
    Scenario: What is added to a hit does not help a spell with no attack roll
      Given "casting.no-critical" applies
      Then "item-weapons" and "item-riders" are set aside

    Scenario Outline: Rolling extra damage
      Given <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                                                                          | outcome                              |
        | the attacker has +1 Weapon and the weapon is a longsword                                           | the damage to roll is 1d8 + 1        |
        | the attacker has +1 Weapon and the damage rolled is 2d6                                            | the damage to roll is 2d6 + 1        |
        | the attacker has +1 Weapon and the damage rolled is 7                                              | the damage to roll is 7              |
        | the attacker has +1 Weapon                                                                         | the verdict includes "dd 1 on top"   |
        | the attacker has Flame Tongue and the weapon is a longsword                                        | the damage to roll is 1d8 + 2d6      |
        | the attacker has Flame Tongue and the damage rolled is 1d10                                        | the damage to roll is 1d10 + 2d6     |
        | the attacker has Flame Tongue and the damage rolled is 7                                           | the damage to roll is 7              |
        | the attacker has Flame Tongue and the weapon is a greatsword and the damage is from a critical hit | the damage to roll is 8d6            |
        | the attacker has Flame Tongue                                                                      | "item-rider.on-top" applies          |
        | the attacker has +1 Weapon and the damage rolled is 7                                              | "item-extra.included" applies        |
        | the attacker has Flame Tongue and the damage rolled is 7                                           | "item-extra.included" applies        |
        | the attacker has +1 Weapon and the weapon is a longsword                                           | "item-extra.on-top" does not apply   |
        | the attacker has +1 Weapon and the damage rolled is 7                                              | "item-extra.on-top" does not apply   |
        | the attacker has Flame Tongue and the weapon is a longsword                                        | "item-rider.on-top" does not apply   |
        | the attacker has Flame Tongue and the damage rolled is 7                                           | "item-rider.on-top" does not apply   |
        | the attacker has +1 Weapon and the weapon is a longsword                                           | "item-extra.included" does not apply |
        | the attacker has +1 Weapon and the damage rolled is 2d6                                            | "item-extra.included" does not apply |
        | a melee attack                                                                                     | "item-extra.on-top" does not apply   |
        | a melee attack                                                                                     | "item-rider.on-top" does not apply   |
        | the weapon is a longsword                                                                          | "item-extra.added" does not apply    |
        | the weapon is a longsword                                                                          | "item-rider.added" does not apply    |
        | the damage rolled is 7                                                                             | "item-extra.included" does not apply |

    Scenario Outline: Extra damage that gets through
      Given <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                   | outcome                           |
        | the attacker has +2 Weapon and the weapon is a longsword    | the damage is 1d8 + 2             |
        | the attacker has Flame Tongue and the weapon is a longsword | the damage is 1d8                 |
        | the attacker has Flame Tongue and the weapon is a longsword | "item-rider.apart" applies        |
        | the attacker has Flame Tongue and the damage rolled is 1d8  | "item-rider.apart" applies        |
        | the attacker has Flame Tongue and the damage rolled is 7    | "item-rider.apart" does not apply |
        | the weapon is a longsword                                   | "item-rider.apart" does not apply |

    Scenario Outline: Extra damage with a named spell
      Given <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                                                                                   | result                             |
        | the attacker has Agonizing Blast and the ability modifier is 4 and the spell that is cast is Eldritch Blast | the damage to roll is 1d10 + 4     |
        | the attacker has Agonizing Blast and the ability modifier is 4 and the spell that is cast is Eldritch Blast | "item-extra.on-top" does not apply |
        | the attacker has Flame Tongue and the spell that is cast is Divine Favor                                    | the damage to roll is 1d4 + 2d6    |
        | the attacker has Flame Tongue and the spell that is cast is Divine Favor                                    | "item-rider.on-top" does not apply |
        | the attacker has Flame Tongue and the spell that is cast is Fireball                                        | the damage to roll is 8d6          |
        | the attacker has +1 Weapon and the spell that is cast is Fireball                                           | the damage to roll is 8d6          |

    Scenario: A magic sword does not feed a meteor swarm
      Given the attacker has +1 Weapon
      And the spell that is cast is Meteor Swarm
      When I roll damage
      Then the damage to roll is 40d6

  @entry:1-weapon,2-weapon,3-weapon,dagger-of-venom,dragon-slayer,giant-slayer,holy-avenger,mace-of-smiting,oil-of-sharpness,scimitar-of-speed,sun-blade
  Rule: A magic weapon's bonus

    @clause:item.bonus @group:item-weapons @group:item-extras
    Scenario Outline: <item> adds <bonus> to attack and damage rolls
      Given the attacker has <item>
      Then +<bonus> to hit
      And the extra damage of the same type +<bonus>
      And the attack is magical

      Examples:
        | item              | bonus |
        | +1 Weapon         | 1     |
        | +2 Weapon         | 2     |
        | +3 Weapon         | 3     |
        | Dagger of Venom   | 1     |
        | Dragon Slayer     | 1     |
        | Giant Slayer      | 1     |
        | Holy Avenger      | 3     |
        | Mace of Smiting   | 1     |
        | Oil of Sharpness  | 3     |
        | Scimitar of Speed | 2     |
        | Sun Blade         | 2     |

    @clause:item.no-weapon
    Scenario: A weapon's benefit does nothing for a spell or an unarmed strike
      Given a spell attack or an unarmed strike or the spell's damage is given
      And no weapon is named
      Then "item-weapons" is set aside

    Scenario Outline: Swinging a magic weapon
      Given a melee attack
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                        | outcome                  |
        | the attacker has +1 Weapon                       | the attack modifier is 1 |
        | the attacker has +2 Weapon                       | the attack modifier is 2 |
        | the attacker has +3 Weapon                       | the attack modifier is 3 |
        | the attacker has Dagger of Venom                 | the attack modifier is 1 |
        | the attacker has Dragon Slayer                   | the attack modifier is 1 |
        | the attacker has Giant Slayer                    | the attack modifier is 1 |
        | the attacker has Holy Avenger                    | the attack modifier is 3 |
        | the attacker has Mace of Smiting                 | the attack modifier is 1 |
        | the attacker has Oil of Sharpness                | the attack modifier is 3 |
        | the attacker has Scimitar of Speed               | the attack modifier is 2 |
        | the attacker has Sun Blade                       | the attack modifier is 2 |
        | the attacker has +1 Weapon and a spell attack    | the attack modifier is 0 |
        | the attacker has +1 Weapon and an unarmed strike | the attack modifier is 0 |

    Scenario Outline: Hitting with a magic weapon
      Given the damage rolled is 1d6
      And <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                                                         | outcome                       |
        | the attacker has +1 Weapon                                                        | the damage to roll is 1d6 + 1 |
        | the attacker has +2 Weapon                                                        | the damage to roll is 1d6 + 2 |
        | the attacker has +3 Weapon                                                        | the damage to roll is 1d6 + 3 |
        | the attacker has Dagger of Venom                                                  | the damage to roll is 1d6 + 1 |
        | the attacker has Dragon Slayer                                                    | the damage to roll is 1d6 + 1 |
        | the attacker has Giant Slayer                                                     | the damage to roll is 1d6 + 1 |
        | the attacker has Holy Avenger                                                     | the damage to roll is 1d6 + 3 |
        | the attacker has Mace of Smiting                                                  | the damage to roll is 1d6 + 1 |
        | the attacker has Oil of Sharpness                                                 | the damage to roll is 1d6 + 3 |
        | the attacker has Scimitar of Speed                                                | the damage to roll is 1d6 + 2 |
        | the attacker has Sun Blade                                                        | the damage to roll is 1d6 + 2 |
        | the attacker has +1 Weapon and the spell that is cast is Fireball                 | "item.bonus" does not apply   |
        | the attacker has +1 Weapon and the weapon is a mace and the spell's damage is 2d6 | "item.bonus" applies          |

    Scenario: A magic sword and a spell's dice
      Given the attacker has +1 Weapon
      And the spell's damage is 2d6
      When I roll damage
      Then the damage to roll is 2d6

    Scenario Outline: A magic weapon gets past resistance to ordinary ones
      Given the target resists nonmagical <type>
      And the damage rolled is 10 and <type> damage
      And the attacker has <item>
      When I work out the damage
      Then the attack is magical
      And the damage is 10

      Examples:
        | item              | type        |
        | +1 Weapon         | slashing    |
        | +2 Weapon         | slashing    |
        | +3 Weapon         | slashing    |
        | Dagger of Venom   | piercing    |
        | Dragon Slayer     | slashing    |
        | Giant Slayer      | slashing    |
        | Holy Avenger      | slashing    |
        | Mace of Smiting   | bludgeoning |
        | Oil of Sharpness  | slashing    |
        | Scimitar of Speed | slashing    |
        | Sun Blade         | slashing    |

  @entry:flame-tongue,frost-brand,javelin-of-lightning,mace-of-disruption,sword-of-life-stealing,vicious-weapon
  Rule: Other weapons that are magical

    @clause:item.magical @group:item-weapons @for:damage
    Scenario: A magic weapon with no bonus is still magical
      Given the attacker has Flame Tongue, Frost Brand, Javelin of Lightning, Mace of Disruption, Sword of Life Stealing or Vicious Weapon
      Then the attack is magical
      And note: That counts against defenses that stop only nonmagical attacks.

    Scenario Outline: A magic weapon with no bonus
      Given the damage rolled is 8
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                               | outcome                       |
        | the attacker has Flame Tongue           | "item.magical" applies        |
        | the attacker has Frost Brand            | "item.magical" applies        |
        | the attacker has Javelin of Lightning   | "item.magical" applies        |
        | the attacker has Mace of Disruption     | "item.magical" applies        |
        | the attacker has Sword of Life Stealing | "item.magical" applies        |
        | the attacker has Vicious Weapon         | "item.magical" applies        |
        | the weapon is a mace                    | "item.magical" does not apply |

  @entry:dancing-sword,defender-sword,dwarven-thrower,hammer-of-thunderbolts,luck-blade,nine-lives-stealer,oathbow,sword-of-sharpness,trident-of-fish-command
  Rule: Rarer weapons are magical too

    @clause:item.rare-weapon @group:item-weapons @for:damage
    Scenario: That weapon is magical
      Given the attacker has Dancing Sword, Defender, Dwarven Thrower, Hammer of Thunderbolts, Luck Blade, Nine Lives Stealer, Oathbow, Sword of Sharpness or Trident of Fish Command
      Then the attack is magical
      And the verdict says: any bonus or extra damage of that magic weapon is not added here

    Scenario Outline: A rare weapon
      Given the damage rolled is 8
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                | outcome                                  |
        | the attacker has Dancing Sword           | "item.rare-weapon" applies               |
        | the attacker has Dancing Sword           | the attack is magical                    |
        | the attacker has Defender                | "item.rare-weapon" applies               |
        | the attacker has Defender                | the verdict includes "is not added here" |
        | the attacker has Dwarven Thrower         | "item.rare-weapon" applies               |
        | the attacker has Hammer of Thunderbolts  | "item.rare-weapon" applies               |
        | the attacker has Luck Blade              | "item.rare-weapon" applies               |
        | the attacker has Nine Lives Stealer      | "item.rare-weapon" applies               |
        | the attacker has Oathbow                 | "item.rare-weapon" applies               |
        | the attacker has Sword of Sharpness      | "item.rare-weapon" applies               |
        | the attacker has Trident of Fish Command | "item.rare-weapon" applies               |
        | the weapon is a mace                     | "item.rare-weapon" does not apply        |

  @entry:1-ammunition,2-ammunition,3-ammunition
  Rule: Magic ammunition's bonus

    @clause:item.ammunition @group:item-weapons @group:item-extras
    Scenario Outline: +<bonus> Ammunition adds <bonus> to attack and damage rolls
      Given the attacker has +<bonus> Ammunition
      Then +<bonus> to hit
      And the extra damage of the same type +<bonus>
      And the attack is magical
      And note: The piece loses its magic once it hits.

      Examples:
        | bonus |
        | 1     |
        | 2     |
        | 3     |

    @clause:item.not-shot
    Scenario: Magic ammunition helps only when it is shot
      Given the weapon is listed or the kind of attack is given
      And a melee attack or the weapon is listed as melee or the weapon has the property thrown
      Then "item.ammunition" is set aside

    Scenario Outline: Shooting magic ammunition
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                                                  | outcome                  |
        | the weapon is a shortbow and the attacker has +1 Ammunition                                | the attack modifier is 1 |
        | the weapon is a shortbow and the attacker has +2 Ammunition                                | the attack modifier is 2 |
        | the weapon is a shortbow and the attacker has +3 Ammunition                                | the attack modifier is 3 |
        | the weapon is a shortbow and the attacker has +1 Ammunition and the attacker has +2 Weapon | the attack modifier is 3 |
        | the attacker has +1 Ammunition and a melee attack                                          | the attack modifier is 0 |
        | the attacker has +1 Ammunition and the weapon is a dart                                    | the attack modifier is 0 |
        | the attacker has +1 Ammunition and the weapon is a mace and a ranged attack                | the attack modifier is 0 |

    Scenario Outline: Hitting with magic ammunition
      Given <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                                   | outcome                            |
        | the weapon is a shortbow and the attacker has +1 Ammunition | the damage to roll is 1d6 + 1      |
        | the weapon is a shortbow and the attacker has +2 Ammunition | the damage to roll is 1d6 + 2      |
        | the weapon is a shortbow and the attacker has +3 Ammunition | the damage to roll is 1d6 + 3      |
        | the attacker has +1 Ammunition                              | the answer depends on nothing else |
        | the attacker has +1 Ammunition and a melee attack           | "item.ammunition" does not apply   |
        | the attacker has +1 Ammunition and the weapon is a mace     | "item.ammunition" does not apply   |

    Scenario Outline: Magic ammunition gets past resistance to ordinary weapons
      Given the target resists nonmagical piercing
      And the damage rolled is 10 and piercing damage
      And the attacker has <item>
      And a ranged attack
      When I work out the damage
      Then the damage is 10

      Examples:
        | item          |
        | +1 Ammunition |
        | +2 Ammunition |
        | +3 Ammunition |

  @entry:flame-tongue,frost-brand
  Rule: Blades of fire and frost

    @clause:item.flame-tongue @group:item-weapons @group:item-riders @for:damage,damage-roll
    Scenario: Flame Tongue burns on a hit
      Given the attacker has Flame Tongue
      Then the extra damage of another type +2d6
      And the verdict says: Flame Tongue's share is 2d6 fire damage, while it is ablaze

    @clause:item.frost-brand @group:item-weapons @group:item-riders @for:damage,damage-roll
    Scenario: Frost Brand chills on a hit
      Given the attacker has Frost Brand
      Then the extra damage of another type +1d6
      And the verdict says: Frost Brand's share is 1d6 cold damage

    Scenario Outline: A greatsword of fire or frost
      Given the weapon is a greatsword
      And <situation>
      When I roll damage
      Then <outcome>
      And the verdict includes "<share>"

      Examples:
        | situation                     | outcome                   | share    |
        | the attacker has Flame Tongue | the damage to roll is 4d6 | 2d6 fire |
        | the attacker has Frost Brand  | the damage to roll is 3d6 | 1d6 cold |

  @entry:dragon-slayer,giant-slayer,holy-avenger,mace-of-disruption,mace-of-smiting,sun-blade
  Rule: Weapons that slay one type of creature

    @clause:item.dragon-slayer @group:item-weapons @group:item-extras
    Scenario: Dragon Slayer deals 3d6 more to a dragon
      Given the attacker has Dragon Slayer
      And the target's type is dragon
      Then the extra damage of the same type +3d6

    @clause:item.giant-slayer @group:item-weapons @group:item-extras @for:damage,damage-roll
    Scenario: Giant Slayer deals 2d6 more to a giant
      Given the attacker has Giant Slayer
      And the target's type is giant
      Then the extra damage of the same type +2d6
      And the verdict says: the giant falls prone unless it passes a DC 15 Strength save

    @clause:item.smiting @group:item-weapons @group:item-extras
    Scenario: The Mace of Smiting's bonus is 2 higher against a construct
      Given the attacker has Mace of Smiting
      And the target's type is construct
      Then +2 to hit
      And the extra damage of the same type +2

    @clause:item.sun-blade-undead @group:item-weapons @group:item-extras
    Scenario: The Sun Blade deals 1d8 more to undead
      Given the attacker has Sun Blade
      And the target's type is undead
      Then the extra damage of the same type +1d8

    @clause:item.holy-avenger @group:item-weapons @group:item-riders @for:damage,damage-roll
    Scenario: The Holy Avenger sears fiends and undead
      Given the attacker has Holy Avenger
      And the target's type is fiend or the target's type is undead
      Then the extra damage of another type +2d10
      And the verdict says: the Holy Avenger's share is 2d10 radiant damage, besides its bonus

    @clause:item.disruption @group:item-weapons @group:item-riders @for:damage,damage-roll
    Scenario: The Mace of Disruption sears fiends and undead
      Given the attacker has Mace of Disruption
      And the target's type is fiend or the target's type is undead
      Then the extra damage of another type +2d6
      And the verdict says: if left with 25 hit points or fewer, the target makes a DC 15 Wisdom save. Failure destroys it, and success leaves it frightened until the wielder's next turn ends
      And the verdict says: the Mace of Disruption's share is 2d6 radiant damage

    @clause:item.foe-unknown @group:item-weapons @for:damage,damage-roll
    Scenario: That weapon does more to certain types of creature
      Given the attacker has Dragon Slayer, Giant Slayer, Holy Avenger, Mace of Disruption, Mace of Smiting or Sun Blade
      And the target's type is not known
      Then the verdict says: the weapon does more to certain types of creature, and the target's type was not given

    Scenario Outline: The right foe and the wrong one
      Given the damage rolled is 1d4
      And <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                                           | outcome                                    |
        | the attacker has Dragon Slayer and the target's type is dragon      | the damage to roll is 1d4 + 3d6 + 1        |
        | the attacker has Dragon Slayer and the target's type is giant       | the damage to roll is 1d4 + 1              |
        | the attacker has Giant Slayer and the target's type is giant        | the damage to roll is 1d4 + 2d6 + 1        |
        | the attacker has Giant Slayer and the target's type is giant        | the verdict includes "DC 15 Strength save" |
        | the attacker has Giant Slayer and the target's type is dragon       | the damage to roll is 1d4 + 1              |
        | the attacker has Mace of Smiting and the target's type is construct | the damage to roll is 1d4 + 3              |
        | the attacker has Mace of Smiting and the target's type is undead    | the damage to roll is 1d4 + 1              |
        | the attacker has Sun Blade and the target's type is undead          | the damage to roll is 1d4 + 1d8 + 2        |
        | the attacker has Sun Blade and the target's type is construct       | the damage to roll is 1d4 + 2              |
        | the attacker has Holy Avenger and the target's type is fiend        | the damage to roll is 1d4 + 2d10 + 3       |
        | the attacker has Holy Avenger and the target's type is fiend        | the verdict includes "2d10 radiant"        |
        | the attacker has Holy Avenger and the target's type is undead       | the damage to roll is 1d4 + 2d10 + 3       |
        | the attacker has Holy Avenger and the target's type is fey          | the damage to roll is 1d4 + 3              |
        | the attacker has Mace of Disruption and the target's type is fiend  | the damage to roll is 1d4 + 2d6            |
        | the attacker has Mace of Disruption and the target's type is fiend  | the verdict includes "2d6 radiant"         |
        | the attacker has Mace of Disruption and the target's type is fiend  | the verdict includes "DC 15 Wisdom save"   |
        | the attacker has Mace of Disruption and the target's type is undead | the damage to roll is 1d4 + 2d6            |
        | the attacker has Mace of Disruption and the target's type is fey    | the damage to roll is 1d4                  |
        | the attacker has Dragon Slayer                                      | "item.foe-unknown" applies                 |
        | the attacker has Giant Slayer                                       | "item.foe-unknown" applies                 |
        | the attacker has Holy Avenger                                       | "item.foe-unknown" applies                 |
        | the attacker has Mace of Disruption                                 | "item.foe-unknown" applies                 |
        | the attacker has Mace of Smiting                                    | "item.foe-unknown" applies                 |
        | the attacker has Sun Blade                                          | "item.foe-unknown" applies                 |
        | the attacker has Sun Blade and the target's type is fey             | "item.foe-unknown" does not apply          |
        | the attacker has +1 Weapon                                          | "item.foe-unknown" does not apply          |

    Scenario: Smiting a construct
      Given a melee attack
      And the attacker has Mace of Smiting
      And the target's type is construct
      When I attack
      Then the attack modifier is 3

  @entry:sun-blade
  Rule: A blade of light

    @clause:item.sun-blade-finesse @group:item-weapons
    Scenario: The Sun Blade is a finesse weapon
      Given the attacker has Sun Blade
      Then the weapon has the property finesse

    @clause:item.sun-blade-radiant @group:item-weapons @for:damage,damage-roll
    Scenario: The Sun Blade deals radiant damage
      Given the attacker has Sun Blade
      And the damage type is not given or the weapon is a longsword
      Then radiant damage
      And the verdict says: the Sun Blade's damage is radiant, not slashing

    Scenario Outline: A nimble wielder
      Given the weapon is a longsword
      And the Strength modifier is 0
      And the Dexterity modifier is 3
      And <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                  | outcome                       |
        | the attacker has Sun Blade | the damage to roll is 1d8 + 5 |
        | the attacker has +2 Weapon | the damage to roll is 1d8 + 2 |

    Scenario Outline: Rage does not soften light
      Given the damage rolled is 10
      And the target is raging
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                | outcome                                      |
        | the attacker has Sun Blade and the weapon is a longsword | the damage is 10                             |
        | the attacker has Sun Blade and the weapon is a longsword | the verdict includes "radiant, not slashing" |
        | the attacker has Sun Blade                               | "item.sun-blade-radiant" applies             |
        | the attacker has Sun Blade and piercing damage           | the damage is 5                              |
        | the weapon is a longsword                                | the damage is 5                              |

  @entry:vicious-weapon
  Rule: A Vicious Weapon's extra damage
    We count its dice among the attack's damage dice, which a critical hit rolls twice.

    @clause:item.vicious @group:item-weapons @group:item-extras @for:damage,damage-roll @reading
    Scenario: A Vicious Weapon adds 2d6 on a natural 20
      Given the attacker has Vicious Weapon
      And the damage is from a critical hit
      And the natural roll is not given or a natural 20
      And the target does not have Adamantine Armor
      Then the extra damage of the same type +2d6
      And the verdict says: the Vicious Weapon's dice count only if the d20 showed 20

    Scenario Outline: A vicious greatsword
      Given the weapon is a greatsword
      And the attacker has Vicious Weapon
      And <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                                             | outcome                                  |
        | the damage is from a critical hit                                     | the damage to roll is 8d6                |
        | the damage is from a critical hit                                     | the verdict includes "the d20 showed 20" |
        | the damage is from a critical hit and a natural 20                    | the damage to roll is 8d6                |
        | the damage is from a critical hit and a natural 19                    | the damage to roll is 4d6                |
        | the damage is not from a critical hit                                 | the damage to roll is 2d6                |
        | the damage is from a critical hit and the target has Adamantine Armor | the damage to roll is 2d6                |

  @entry:dagger-of-venom,javelin-of-lightning,mace-of-smiting,sword-of-life-stealing
  Rule: What else a magic weapon can do on a hit

    @clause:item.venom @group:item-weapons @for:damage,damage-roll
    Scenario: The Dagger of Venom can poison once a day
      Given the attacker has Dagger of Venom
      Then the verdict says: if the blade is coated, a failed DC 15 Constitution save adds 2d10 poison damage and leaves the target poisoned for 1 minute

    @clause:item.javelin @group:item-weapons @for:damage,damage-roll
    Scenario: The Javelin of Lightning can become a bolt once a day
      Given the attacker has Javelin of Lightning
      Then the verdict says: thrown as a bolt, up to 120 feet, a hit adds 4d6 lightning damage. Others in the line take 4d6, or half on a DC 13 Dexterity save

    @clause:item.smiting-twenty @group:item-weapons @for:damage,damage-roll
    Scenario: The Mace of Smiting does more on a natural 20
      Given the attacker has Mace of Smiting
      Then the verdict says: a 20 on the d20 adds 2d6 more, or 4d6 against a construct, and destroys a construct that is left with 25 hit points or fewer

    @clause:item.life-stealing @group:item-weapons @for:damage,damage-roll
    Scenario: The Sword of Life Stealing drains on a natural 20
      Given the attacker has Sword of Life Stealing
      And the target's type is not construct
      And the target's type is not undead
      Then the verdict says: a 20 on the d20 adds 3d6 necrotic damage, and the wielder gains as many temporary hit points
      And note: It does not work on constructs or undead.

    Scenario Outline: Weapons with a trick
      Given <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                                                  | outcome                              |
        | the attacker has Dagger of Venom                                           | the verdict includes "2d10 poison"   |
        | the attacker has Javelin of Lightning                                      | the verdict includes "hit adds 4d6"  |
        | the attacker has Mace of Smiting                                           | the verdict includes "adds 2d6 more" |
        | the attacker has Sword of Life Stealing                                    | the verdict includes "3d6 necrotic"  |
        | the weapon is a mace                                                       | "item.venom" does not apply          |
        | the weapon is a mace                                                       | "item.javelin" does not apply        |
        | the weapon is a mace                                                       | "item.smiting-twenty" does not apply |
        | the weapon is a mace                                                       | "item.life-stealing" does not apply  |
        | the attacker has Sword of Life Stealing and the target's type is construct | "item.life-stealing" does not apply  |
        | the attacker has Sword of Life Stealing and the target's type is undead    | "item.life-stealing" does not apply  |

  @entry:dagger-of-venom
  Rule: Weapons that take time to ready

    @clause:item.venom-turn @for:turn
    Scenario: Coating the Dagger of Venom takes an action
      Given the attacker has Dagger of Venom
      Then the verdict says: coating the Dagger of Venom takes an action, once a day

    Scenario Outline: Coating the blade
      Given the turn includes an attack
      And <situation>
      When I take a turn
      Then <outcome>

      Examples:
        | situation                        | outcome                          |
        | the attacker has Dagger of Venom | "item.venom-turn" applies        |
        | the attacker has +1 Weapon       | "item.venom-turn" does not apply |

  @entry:flame-tongue
  Rule: Lighting a Flame Tongue

    @clause:item.flame-turn @for:turn
    Scenario: Lighting a Flame Tongue takes a bonus action
      Given the attacker has Flame Tongue
      Then the verdict says: lighting the Flame Tongue takes a bonus action

    Scenario Outline: Lighting the blade
      Given the turn includes an attack
      And <situation>
      When I take a turn
      Then <outcome>

      Examples:
        | situation                     | outcome                          |
        | the attacker has Flame Tongue | "item.flame-turn" applies        |
        | the attacker has +1 Weapon    | "item.flame-turn" does not apply |

  @entry:scimitar-of-speed
  Rule: The Scimitar of Speed's extra attack

    @clause:item.scimitar @for:turn
    Scenario: The Scimitar of Speed attacks as a bonus action
      Given the attacker has Scimitar of Speed
      Then the verdict says: the Scimitar of Speed can make one more attack as a bonus action, which is not counted among the attacks here

    Scenario Outline: A quick blade
      Given the turn includes an attack
      And <situation>
      When I take a turn
      Then <outcome>

      Examples:
        | situation                          | outcome                        |
        | the attacker has Scimitar of Speed | "item.scimitar" applies        |
        | the attacker has +2 Weapon         | "item.scimitar" does not apply |

  @entry:bracers-of-archery
  Rule: Bracers for a bow

    @clause:item.archery @group:item-weapons @group:item-extras @for:damage,damage-roll
    Scenario: Bracers of Archery add 2 to a bow's damage
      Given the attacker has Bracers of Archery
      And the weapon is a longbow or the weapon is a shortbow or no weapon is named
      And not an improvised weapon
      Then the extra damage of the same type +2
      And note: Only with a longbow or a shortbow.

    Scenario Outline: Bracers and a weapon
      Given the attacker has Bracers of Archery
      And <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                  | outcome                            |
        | the weapon is a longbow                    | the damage to roll is 1d8 + 2      |
        | the weapon is a shortbow                   | the damage to roll is 1d6 + 2      |
        | the weapon is a light crossbow             | the damage to roll is 1d8          |
        | the weapon is a longbow and a melee attack | the damage to roll is 1d4          |
        | a ranged attack                            | the verdict includes "dd 2 on top" |

  @entry:wand-of-the-war-mage
  Rule: A wand for spell attacks

    @clause:item.war-mage @for:attack
    Scenario: The Wand of the War Mage adds to spell attacks and ignores half cover
      Given the attacker has Wand of the War Mage
      And a spell attack
      Then the attack modifier goes up by the wand's bonus
      And "cover.half" and "cover.creature" are set aside

    Scenario Outline: Aiming with the wand
      Given the target is 30 feet away
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                                     | outcome                  |
        | the attacker has Wand of the War Mage                                         | the attack modifier is 1 |
        | the attacker has Wand of the War Mage and the wand's bonus is 3               | the attack modifier is 3 |
        | the attacker has Wand of the War Mage and the weapon is a shortbow            | the attack modifier is 0 |
        | the attacker has Wand of the War Mage and the target has half cover           | the AC modifier is 0     |
        | the attacker has Wand of the War Mage and the target has three-quarters cover | the AC modifier is 5     |
        | a spell attack and the target has half cover                                  | the AC modifier is 2     |

  @entry:gauntlets-of-ogre-power
  Rule: An ogre's strength

    @clause:item.ogre-power @for:attack,damage,damage-roll,save,skill,jump,grapple,shove,escape
    Scenario: Gauntlets of Ogre Power make Strength 19
      Given the attacker has Gauntlets of Ogre Power or the target has Gauntlets of Ogre Power
      Then the verdict says: the gauntlets make their wearer's Strength 19, a +4 modifier, unless it is higher
      And note: Any Strength or roll that you give is taken to include that.

    Scenario Outline: Swinging in the gauntlets
      Given the weapon is a mace
      And <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                | outcome                          |
        | the attacker has Gauntlets of Ogre Power | "item.ogre-power" applies        |
        | the target has Gauntlets of Ogre Power   | "item.ogre-power" applies        |
        | a melee attack                           | "item.ogre-power" does not apply |

    @clause:item.ogre-damage @group:weapon-modifiers @for:damage,damage-roll
    Scenario: Gauntlets of Ogre Power give a Strength modifier of +4
      Given the attacker has Gauntlets of Ogre Power
      And "weapon.damage" applies
      And the weapon is listed as melee
      And the ability modifier is not given
      Then the damage rolled +4

    Scenario Outline: An ogre's blow
      Given the attacker has Gauntlets of Ogre Power
      And <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                           | outcome                       |
        | the weapon is a mace                                | the damage to roll is 1d6 + 4 |
        | the weapon is a sling                               | the damage to roll is 1d4     |
        | the weapon is a mace and the Strength modifier is 1 | the damage to roll is 1d6 + 4 |
        | the weapon is a mace and the Strength modifier is 5 | the damage to roll is 1d6 + 5 |
        | the weapon is a mace and the ability modifier is 2  | the damage to roll is 1d6 + 2 |
        | the weapon is a mace and the damage rolled is 7     | the damage to roll is 7       |
