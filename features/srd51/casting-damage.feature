Feature: Attacks and damage with a named spell
  Source: Spellcasting > Spell Descriptions

  @entry:spell-attacks-and-save-dcs @for:attack,damage,damage-roll
  Rule: Some spells only add to another attack

    @clause:casting.indirect
    Scenario: This spell works through some other attack
      Given the spell that is cast is Alter Self, Divine Favor, Hunter's Mark, Magic Weapon, Shillelagh, True Strike, Branding Smite or Faithful Hound
      Then the spell works through another attack

    @clause:casting.with-weapon
    Scenario: The attack is made with a weapon or bare hands, and not with the spell
      Given the spell's casting time is given
      And the weapon is listed or an unarmed strike
      Then the spell works through another attack

    Scenario Outline: A spell behind the blow, with nothing more said
      Given the spell that is cast is <spell>
      When I attack
      Then <result>

      Examples:
        | spell          | result            |
        | Alter Self     | it is allowed     |
        | Divine Favor   | it is allowed     |
        | Hunter's Mark  | it is allowed     |
        | Magic Weapon   | it is allowed     |
        | Shillelagh     | it is allowed     |
        | True Strike    | it is allowed     |
        | Branding Smite | it is allowed     |
        | Faithful Hound | it is allowed     |
        | Bless          | it is not allowed |

    Scenario Outline: A spell behind the blow
      Given the spell that is cast is Bless
      And <situation>
      When I attack
      Then it is allowed

      Examples:
        | situation            |
        | the weapon is a mace |
        | an unarmed strike    |

    Scenario: A spell behind the blow, with no spell named
      Given the weapon is a mace
      When I attack
      Then "casting.with-weapon" does not apply

  @entry:spell-attacks-and-save-dcs @for:attack
  Rule: Only some spells make an attack roll

    @clause:casting.no-attack
    Scenario: This spell makes no attack roll
      Given the spell's casting time is given
      And not a spell attack
      And the spell works by itself
      Then it is not allowed: the caster makes no attack roll for that spell

    @clause:casting.save-instead
    Scenario: This spell calls for a save in place of an attack roll
      Given "casting.no-attack" applies
      And the spell calls for a save
      Then it is not allowed: it calls for {spell-ability} instead

    @clause:casting.missile
    Scenario: Magic Missile hits with no roll
      Given the spell that is cast is Magic Missile
      Then it is not allowed: Magic Missile simply hits

    @clause:casting.aside
    Scenario: The attack roll is not the spell's own
      Given the spell works through another attack
      Then the verdict says: whatever the spell itself does to this roll is not counted

    Scenario Outline: Rolling to hit with a spell, with nothing more said
      Given the spell that is cast is <spell>
      When I attack
      Then <result>

      Examples:
        | spell         | result                                          |
        | Fireball      | the verdict includes "a Dexterity save instead" |
        | Magic Missile | the verdict includes "simply hit"               |
        | Magic Missile | "casting.save-instead" does not apply           |
        | Fire Bolt     | it is allowed                                   |
        | Fire Bolt     | "casting.aside" does not apply                  |
        | Shillelagh    | the verdict includes "not counted"              |

    Scenario: Rolling to hit with a spell
      Given the spell that is cast is Bane
      And the weapon is a mace
      When I attack
      Then it is allowed

    Scenario: Rolling to hit with a spell, with no spell named
      Given a melee attack
      When I attack
      Then it is allowed

  @entry:damage-rolls @for:damage,damage-roll
  Rule: A spell deals its own dice

    @clause:casting.damage
    Scenario: A spell deals its own dice
      Given the spell's damage is given or "casting-dice" applies
      And the damage rolled is not given and the weapon's damage is not given
      Then the damage rolled is the damage of the casting

    @clause:casting.damage-added
    Scenario: The spell's dice are added to the weapon's
      Given "casting-dice" applies
      And "weapon.damage" applies or "martial-arts.unarmed" applies
      And "casting.indirect" applies
      Then the damage rolled goes up by the damage of the casting

    @clause:casting.damage-given
    Scenario: The damage that was given takes the place of the spell's dice
      Given the damage rolled is given
      Then "casting-sums" is set aside

    @clause:casting.no-weapon-modifier
    Scenario: A spell does not add the ability modifier as a weapon does
      Given the spell's casting time is given
      And the weapon is unlisted
      Then "damage-roll.modifier" is set aside

    @clause:casting.modifier-known
    Scenario: The spell's dice are known, with any modifier that it adds
      Given "casting.damage" applies
      Then "damage-roll.spell" is set aside

    @clause:casting.untyped @for:damage
    Scenario: The spell's damage is not all of one known type
      Given "casting.damage" applies
      And damage of no stated type
      Then the verdict says: no resistance, immunity or vulnerability to a type of damage is counted

    @clause:casting.two-types @for:damage
    Scenario: The weapon and the spell may deal different types of damage
      Given "casting.damage-added" applies
      Then the verdict says: the spell's share is {the damage of the casting}, which must be worked out apart if the target resists only one of the two

    Scenario Outline: No damage has been rolled
      Given the spell that is cast is <spell>
      And <situation>
      When I <ask>
      Then <result>

      Examples:
        | spell          | situation                                     | ask                 | result                                |
        | Fireball       | a level 4 slot                                | work out the damage | the damage is 9d6                     |
        | Fireball       | a level 4 slot                                | work out the damage | "casting.untyped" does not apply      |
        | Fireball       | a level 4 slot                                | work out the damage | "casting.two-types" does not apply    |
        | Call Lightning | a level 3 slot                                | roll damage         | the damage to roll is 3d10            |
        | Call Lightning | a level 3 slot                                | roll damage         | "damage-roll.modifier" does not apply |
        | Meteor Swarm   | a level 9 slot                                | work out the damage | the verdict includes "no resistance"  |
        | Magic Missile  | the damage rolled is 11                       | work out the damage | the damage is 11                      |
        | Magic Missile  | the damage rolled is 11                       | work out the damage | "casting.darts" does not apply        |
        | Magic Missile  | the damage rolled is 11                       | work out the damage | "casting.damage" does not apply       |
        | Meteor Swarm   | the damage rolled is 140                      | work out the damage | "casting.untyped" does not apply      |
        | Bless          | a level 1 slot                                | work out the damage | "casting.damage" does not apply       |
        | Divine Favor   | the weapon is a longsword                     | roll damage         | the damage to roll is 1d8 + 1d4       |
        | Divine Favor   | the weapon is a longsword                     | roll damage         | "damage-roll.modifier" applies        |
        | Divine Favor   | the weapon is a longsword and slashing damage | work out the damage | the verdict includes "share is 1d4"   |
        | Divine Favor   | a level 1 slot                                | roll damage         | the damage to roll is 1d4             |
        | Shillelagh     | the weapon is a club                          | roll damage         | "casting.damage-added" does not apply |
        | Call Lightning | the weapon is a club                          | roll damage         | "casting.damage-added" does not apply |
        | Sacred Flame   | the damage rolled is 7                        | roll damage         | "damage-roll.modifier" does not apply |
        | Fire Bolt      | the attacker's level is 5                     | roll damage         | the damage to roll is 2d10            |
        | Fire Bolt      | the attacker's level is 5                     | roll damage         | "damage-roll.spell" does not apply    |
        | Fire Bolt      | the damage rolled is 7                        | roll damage         | "damage-roll.spell" applies           |

    Scenario: No damage has been rolled, with no spell named
      Given a melee attack
      When I roll damage
      Then "damage-roll.modifier" applies

    Scenario: A spell behind a monk's fist
      Given the attacker has Martial Arts and an unarmed strike
      And the spell that is cast is Hunter's Mark
      When I roll damage
      Then "casting.damage-added" applies

  @entry:critical-hits @for:damage,damage-roll
  Rule: Only a spell attack can be a critical hit
    Source: Combat > Damage and Healing > Critical Hits

    @clause:casting.no-critical
    Scenario: A spell with no attack roll scores no critical hit
      Given the spell's casting time is given
      And not a spell attack
      And the spell works by itself
      Then "critical.helpless", "critical.dying", "zero.close", "critical.more-dice", "critical.dice", "damage-roll.all-dice" and "damage-roll.critical" are set aside

    @clause:casting.not-critical
    Scenario: There was no attack roll to be critical
      Given "casting.no-critical" applies
      And the damage is from a critical hit
      Then the verdict says: that spell makes no attack roll, so it cannot score a critical hit

    @clause:casting.helpless
    Scenario: A spell attack from within 5 feet of the paralyzed or unconscious is a critical hit
      Given "casting.damage" applies
      And a spell attack
      And the target is paralyzed or unconscious
      And the target is within 5 feet
      Then the damage is from a critical hit

    @clause:casting.dying @for:damage
    Scenario: A spell attack from within 5 feet of the dying is a critical hit
      Given "casting.damage" applies
      And the hit points are given
      And "zero.close" applies
      Then the damage is from a critical hit

    Scenario Outline: Critical hits with spells
      Given the spell that is cast is <spell>
      And <situation>
      When I <ask>
      Then <result>

      Examples:
        | spell        | situation | ask                 | result |
        | Guiding Bolt | the damage is from a critical hit | roll damage         | the damage to roll is 8d6 |
        | Guiding Bolt | the damage is from a critical hit | roll damage         | "casting.not-critical" does not apply |
        | Fireball     | the damage is from a critical hit | roll damage         | the damage to roll is 8d6 |
        | Fireball     | the damage is from a critical hit | roll damage         | the verdict includes "cannot score" |
        | Divine Favor | the damage is from a critical hit | roll damage         | the damage to roll is 2d4 |
        | Guiding Bolt | the target is paralyzed and the target is 5 feet away | roll damage         | the damage to roll is 8d6 |
        | Guiding Bolt | the target is unconscious and the target is 5 feet away | roll damage         | the damage to roll is 8d6 |
        | Guiding Bolt | the target is paralyzed and the target is 6 feet away | roll damage         | the damage to roll is 4d6 |
        | Guiding Bolt | the target is 5 feet away | roll damage         | the damage to roll is 4d6 |
        | Fireball     | the target is paralyzed and the target is 5 feet away | roll damage         | the damage to roll is 8d6 |
        | Fireball     | the target is paralyzed and the target is 5 feet away | roll damage         | "casting.not-critical" does not apply |
        | Guiding Bolt | the target is paralyzed and the target is 5 feet away and the damage rolled is 20 | roll damage         | "casting.helpless" does not apply |
        | Guiding Bolt | 0 hit points and the target is 5 feet away | work out the damage | the damage is 8d6 |
        | Guiding Bolt | 0 hit points and the target is 10 feet away | work out the damage | the damage is 4d6 |
        | Guiding Bolt | the target is 5 feet away | work out the damage | the damage is 4d6 |
        | Guiding Bolt | 0 hit points and the damage rolled is 9 and the target is 5 feet away | work out the damage | "casting.dying" does not apply |
        | Fireball     | 0 hit points and the hit point maximum is 90 and the damage rolled is 9 and the target is 5 feet away | work out the damage | the death saves failed are 1 |

    Scenario: Critical hits with spells, with no spell named
      Given the damage rolled is 1d6 and the damage is from a critical hit
      When I roll damage
      Then the damage to roll is 2d6

  @entry:spell-attacks-and-save-dcs @for:damage,damage-roll
  Rule: A passed save does what the spell says
    Source: Spellcasting > Spell Saving Throws

    @clause:casting.saved-none
    Scenario: A save against this spell avoids all of its damage
      Given the creature saves for half damage
      And a save against the spell means no effect
      Then the reduced damage is 0
      And the damage to roll is 0
      And "damage.saved", "damage.reduction", "damage.never-negative" and "weapon.never-negative" are set aside
      And "siege-monster" and "feature-halving.half" are set aside

    @clause:casting.saved-full
    Scenario: No save lessens this spell's damage
      Given the creature saves for half damage
      And the spell's damage is given or a spell attack
      And the spell's casting time is given
      And a save against the spell means what its entry says
      Then "damage.saved" is set aside
      And the verdict says: no save lessens that spell's damage

    @clause:casting.saved-half @for:damage-roll
    Scenario: A save against this spell halves the total
      Given the creature saves for half damage
      And a save against the spell means half damage
      Then the verdict says: halve the total for the save, rounding down

    Scenario Outline: The target has saved
      Given the spell that is cast is <spell>
      And <situation>
      When I <ask>
      Then <result>

      Examples:
        | spell         | situation                                                      | ask                 | result                                 |
        | Sacred Flame  | the creature saves for half damage                             | work out the damage | the damage is 0                        |
        | Sacred Flame  | the creature saves for half damage                             | roll damage         | the damage to roll is 0                |
        | Sacred Flame  | the creature saves for half damage                             | roll damage         | "casting.saved-half" does not apply    |
        | Disintegrate  | the damage rolled is 20                                        | work out the damage | the damage is 20                       |
        | Fireball      | the damage rolled is 20 and the creature saves for half damage | work out the damage | the damage is 10                       |
        | Heat Metal    | the damage rolled is 20 and the creature saves for half damage | work out the damage | the damage is 20                       |
        | Heat Metal    | the damage rolled is 20 and the creature saves for half damage | work out the damage | the verdict includes "no save lessens" |
        | Acid Arrow    | the damage rolled is 20 and the creature saves for half damage | work out the damage | the damage is 20                       |
        | Heat Metal    | the damage rolled is 20                                        | work out the damage | "casting.saved-full" does not apply    |
        | Control Water | the damage rolled is 20 and the creature saves for half damage | work out the damage | the damage is 10                       |
        | Fireball      | the creature saves for half damage                             | roll damage         | the verdict includes "halve the total" |
        | Fireball      | a level 3 slot                                                 | roll damage         | "casting.saved-half" does not apply    |

    Scenario: The target has saved, with no spell named
      Given the damage rolled is 20 and the creature saves for half damage and a spell attack
      When I work out the damage
      Then the damage is 10

    Scenario Outline: Nothing is left to double or to halve
      Given the spell that is cast is Acid Splash and the creature saves for half damage and the damage rolled is 6
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                                  | result          |
        | the attacker has Siege Monster and the target is an object | the damage is 0 |
        | the target has Uncanny Dodge and a melee attack            | the damage is 0 |

  @entry:disintegrate @for:damage
  Rule: Disintegrate leaves only dust

    @clause:casting.dust
    Scenario: Disintegrate turns a creature at 0 hit points to dust
      Given the spell that is cast is Disintegrate
      And the hit points after the blow are 0
      And the damage is at least 1
      And the target is not an object
      Then it dies
      And the verdict says: a creature that it leaves at 0 hit points is dust, and only True Resurrection or Wish brings it back

    @clause:casting.dust-spared @reading
    Scenario: Disintegrate spares a creature that is not left at 0 hit points
      Given "left-standing" applies
      Then "casting.dust" and "casting.dust-save" are set aside

    @clause:casting.dust-save @reading
    Scenario: A save that keeps a creature above 0 hit points also saves it from Disintegrate
      Given the spell that is cast is Disintegrate
      And "saves-to-stand" applies
      Then "casting.dust" is set aside
      And whether it dies is not settled
      And the verdict says: if it fails the save to stay above 0 hit points, it is dust

    @clause:casting.dust-final @reading
    Scenario: Dust neither regenerates nor turns to mist
      Given the spell that is cast is Disintegrate
      And the damage is at least 1
      Then "regeneration-lives" and "misty-escape" are set aside

    Scenario Outline: A green ray
      Given the spell that is cast is <spell>
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | spell        | situation                                                                                                                              | result                        |
        | Disintegrate | a player character and the hit point maximum is 90 and 60 hit points and the damage rolled is 60                                       | it dies                       |
        | Disintegrate | a player character and the hit point maximum is 90 and 1 hit points and the damage rolled is 1                                         | it dies                       |
        | Disintegrate | a player character and the hit point maximum is 90 and 61 hit points and the damage rolled is 60                                       | it lives                      |
        | Fireball     | a player character and the hit point maximum is 90 and 30 hit points and the damage rolled is 30                                       | it lives                      |
        | Disintegrate | a player character and the hit point maximum is 90 and 0 hit points and the damage rolled is 60 and the creature saves for half damage | it lives                      |
        | Disintegrate | the target is an object and 9 hit points and the damage rolled is 60                                                                   | "casting.dust" does not apply |

    Scenario: Past raising
      Given the spell that is cast is Disintegrate
      And 60 hit points and the damage rolled is 60
      When I work out the damage
      Then the verdict includes "only True Resurrection or Wish"

    Scenario Outline: A green ray and a creature that is hard to kill
      Given <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                                                                                                                                                                           | result                                 |
        | the spell that is cast is Disintegrate and 10 hit points and the damage rolled is 60 and a player character and the hit point maximum is 90 and the target is under Death Ward      | it lives                               |
        | the spell that is cast is Disintegrate and 10 hit points and the damage rolled is 60 and a player character and the hit point maximum is 90 and the target has Relentless Endurance | it lives                               |
        | the spell that is cast is Disintegrate and 10 hit points and the damage rolled is 60 and a player character and the hit point maximum is 90 and the target has Relentless Rage      | whether it dies is not settled         |
        | the spell that is cast is Disintegrate and 10 hit points and the damage rolled is 60 and a player character and the hit point maximum is 90 and the target has Relentless Rage      | "casting.dust" does not apply          |
        | the spell that is cast is Disintegrate and 10 hit points and the damage rolled is 60 and the target is a Zombie                                                                     | the verdict includes "to stay above 0" |
        | the spell that is cast is Disintegrate and 10 hit points and the damage rolled is 60 and the target is a Troll                                                                      | "regeneration-lives" does not apply    |
        | the spell that is cast is Disintegrate and 10 hit points and the damage rolled is 60 and the target is a Vampire                                                                    | it dies                                |
        | the spell that is cast is Disintegrate and 10 hit points and the damage rolled is 60 and a player character and the hit point maximum is 90 and dim light                           | "casting.dust-save" does not apply     |
        | 10 hit points and the damage rolled is 60 and the target is a Zombie                                                                                                                | "casting.dust-save" does not apply     |
        | 10 hit points and the damage rolled is 60 and the target is a Troll                                                                                                                 | "regeneration-lives" applies           |
        | the spell that is cast is Disintegrate and 1 hit points and the damage rolled is 1 and the target is a Troll                                                                        | it dies                                |
        | the spell that is cast is Disintegrate and 0 hit points and the damage rolled is 60 and the creature saves for half damage and the target is a Troll                                | "regeneration-lives" applies           |

    Scenario: One point of damage is enough for a troll
      Given the spell that is cast is Disintegrate and the target is a Troll
      And 1 hit points and the damage rolled is 1
      When I work out the damage
      Then "regeneration-lives" does not apply

  @entry:finger-of-death,vampiric-touch @for:damage
  Rule: Finger of Death and Vampiric Touch do more than damage

    @clause:casting.zombie
    Scenario: Finger of Death raises a humanoid that it kills
      Given the spell that is cast is Finger of Death
      And the target's type is humanoid or the target's type is not known
      Then note: If it kills a humanoid, that creature rises as the caster's zombie when the caster's next turn starts.

    @clause:casting.vampiric
    Scenario: Vampiric Touch heals its caster
      Given the spell that is cast is Vampiric Touch
      Then the verdict says: the caster regains half of the necrotic damage dealt

    Scenario Outline: After the damage, with nothing more said
      Given the spell that is cast is <spell>
      When I work out the damage
      Then <result>

      Examples:
        | spell           | result                              |
        | Finger of Death | "casting.zombie" applies            |
        | Finger of Death | "casting.vampiric" does not apply   |
        | Vampiric Touch  | the verdict includes "regains half" |
        | Vampiric Touch  | "casting.zombie" does not apply     |

    Scenario Outline: After the damage
      Given the spell that is cast is Finger of Death
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | situation                     | result                          |
        | the target's type is humanoid | "casting.zombie" applies        |
        | the target's type is giant    | "casting.zombie" does not apply |

  @entry:harm-spell @for:damage
  Rule: Harm cannot drop its target

    @clause:casting.harm
    Scenario: Harm leaves its target at least 1 hit point
      Given the spell that is cast is Harm (spell)
      And the hit points are at least 1
      Then the hit points after the blow are at least 1

    Scenario Outline: A wasting disease
      Given the spell that is cast is <spell>
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | spell        | situation                                 | result                    |
        | Harm (spell) | 20 hit points and the damage rolled is 40 | the hit points left are 1 |
        | Harm (spell) | 1 hit points and the damage rolled is 40  | the hit points left are 1 |
        | Harm (spell) | 0 hit points and the damage rolled is 40  | the hit points left are 0 |
        | Fireball     | 20 hit points and the damage rolled is 40 | the hit points left are 0 |

  @entry:blight @for:cast,damage,damage-roll
  Rule: Blight withers plants

    @clause:casting.blight-damage @group:casting-sums
    Scenario: Blight deals its maximum damage to a plant
      Given the spell that is cast is Blight
      And the target's type is plant
      Then the damage of the casting is 64 plus 8 for each step of growth
      And "casting.slot-dice" is set aside

    Scenario Outline: A blighted shrub
      Given the spell that is cast is <spell>
      And <situation>
      When I work out the damage
      Then <result>

      Examples:
        | spell    | situation                                     | result            |
        | Blight   | the target's type is plant and a level 5 slot | the damage is 72  |
        | Blight   | the target's type is beast                    | the damage is 8d8 |
        | Fireball | the target's type is plant                    | the damage is 8d6 |

  @entry:shocking-grasp @for:attack
  Rule: Shocking Grasp is drawn to metal

    @clause:casting.shock
    Scenario: Shocking Grasp has Advantage against metal armor
      Given the spell that is cast is Shocking Grasp
      And the target is wearing metal armor
      Then Advantage

    @clause:casting.shock-unknown
    Scenario: Shocking Grasp turns on the target's armor
      Given the spell that is cast is Shocking Grasp
      And the metal of the target's armor is not given
      Then the verdict says: metal armor on the target would give Advantage

    Scenario Outline: A shock through armor, with nothing more said
      Given the spell that is cast is <spell>
      When I attack
      Then <result>

      Examples:
        | spell          | result                                 |
        | Shocking Grasp | the roll is normal                     |
        | Shocking Grasp | the verdict includes "metal armor"     |
        | Inflict Wounds | "casting.shock-unknown" does not apply |

    Scenario Outline: A shock through armor
      Given the spell that is cast is <spell>
      And the target is wearing metal armor
      When I attack
      Then <result>

      Examples:
        | spell          | result                                 |
        | Shocking Grasp | the roll has Advantage                 |
        | Shocking Grasp | "casting.shock-unknown" does not apply |
        | Inflict Wounds | the roll is normal                     |

  @entry:acid-arrow @for:attack
  Rule: Acid Arrow splashes on a miss

    @clause:casting.splash
    Scenario: Acid Arrow deals some damage even on a miss
      Given the spell that is cast is Acid Arrow
      Then the verdict says: a miss still deals half of its first damage

    Scenario Outline: A near miss
      Given the spell that is cast is <spell>
      When I attack
      Then <result>

      Examples:
        | spell      | result                              |
        | Acid Arrow | the verdict includes "a miss still" |
        | Fire Bolt  | "casting.splash" does not apply     |

  @entry:power-word-kill,power-word-stun @for:cast,damage,damage-roll
  Rule: The Power Words go by hit points

    @clause:casting.word-works
    Scenario Outline: <spell> works at <limit> hit points or fewer
      Given the spell that is cast is <spell>
      And the hit points are at most <limit>
      Then the verdict says: the target has <limit> hit points or fewer, so the spell <effect> with no save

      Examples:
        | spell           | limit | effect   |
        | Power Word Kill | 100   | kills it |
        | Power Word Stun | 150   | stuns it |

    @clause:casting.word-fails
    Scenario Outline: <spell> falls short above <limit> hit points
      Given the spell that is cast is <spell>
      And the hit points are more than <limit>
      Then the verdict says: the target has more than <limit> hit points, so the spell <otherwise>

      Examples:
        | spell           | limit | otherwise     |
        | Power Word Kill | 100   | has no effect |
        | Power Word Stun | 150   | has no effect |

    @clause:casting.word-unknown
    Scenario Outline: <spell> turns on the target's hit points
      Given the spell that is cast is <spell>
      And the hit points are not given
      Then the verdict says: if the target has <limit> hit points or fewer, the spell <effect> with no save. If not, it <otherwise>

      Examples:
        | spell           | limit | effect   | otherwise     |
        | Power Word Kill | 100   | kills it | has no effect |
        | Power Word Stun | 150   | stuns it | has no effect |

    Scenario Outline: A word of power, with nothing more said
      Given the spell that is cast is <spell>
      When I cast a spell
      Then <result>

      Examples:
        | spell           | result                                                         |
        | Power Word Kill | the verdict includes "target has 100 hit points or fewer, the" |
        | Power Word Stun | the verdict includes "target has 150 hit points or fewer, the" |
        | Fireball        | "casting.word-unknown" does not apply                          |

    Scenario Outline: A word of power
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell           | situation      | result                                |
        | Power Word Kill | 100 hit points | the verdict includes "or fewer, so"   |
        | Power Word Kill | 100 hit points | "casting.word-fails" does not apply   |
        | Power Word Kill | 100 hit points | "casting.word-unknown" does not apply |
        | Power Word Kill | 101 hit points | the verdict includes "more than"      |
        | Power Word Kill | 101 hit points | "casting.word-works" does not apply   |
        | Power Word Stun | 150 hit points | the verdict includes "or fewer, so"   |
        | Power Word Stun | 150 hit points | "casting.word-fails" does not apply   |
        | Power Word Stun | 150 hit points | "casting.word-unknown" does not apply |
        | Power Word Stun | 151 hit points | the verdict includes "more than"      |
        | Power Word Stun | 151 hit points | "casting.word-works" does not apply   |
        | Fireball        | 50 hit points  | "casting.word-works" does not apply   |
        | Fireball        | 200 hit points | "casting.word-fails" does not apply   |

  @entry:divine-word @for:cast,save
  Rule: Divine Word goes by hit points

    @clause:casting.divine
    Scenario Outline: Divine Word has its effect on a target with <band> hit points
      Given the spell that is cast is Divine Word
      And the hit points are <test>
      Then the verdict says: on a failed save, a target with <band> hit points <effect>

      Examples:
        | band        | test                       | effect                                      |
        | 20 or fewer | at most 20                 | dies                                        |
        | 21 to 30    | at least 21 but at most 30 | is blinded, deafened and stunned for 1 hour |
        | 31 to 40    | at least 31 but at most 40 | is blinded and deafened for 10 minutes      |
        | 41 to 50    | at least 41 but at most 50 | is deafened for 1 minute                    |

    @clause:casting.divine-limit
    Scenario: Divine Word afflicts only the weak
      Given the spell that is cast is Divine Word
      And the hit points are not given or the hit points are more than 50
      Then the verdict says: it afflicts only a target with 50 hit points or fewer

    @clause:casting.divine-banish
    Scenario: Divine Word banishes creatures of other planes
      Given the spell that is cast is Divine Word
      And the target's type is celestial, elemental, fey or fiend
      Then the verdict says: whatever its hit points, a failed save sends it back to its own plane for 24 hours

    Scenario Outline: A word from on high, with nothing more said
      Given the spell that is cast is Divine Word
      When I cast a spell
      Then <result>

      Examples:
        | result                                        |
        | the verdict includes "50 hit points or fewer" |
        | "casting.divine-banish" does not apply        |

    Scenario Outline: A word from on high
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell       | situation                      | result                                      |
        | Divine Word | 20 hit points                  | "casting.divine.20-or-fewer" applies        |
        | Divine Word | 20 hit points                  | "casting.divine.21-to-30" does not apply    |
        | Divine Word | 21 hit points                  | "casting.divine.21-to-30" applies           |
        | Divine Word | 21 hit points                  | "casting.divine.20-or-fewer" does not apply |
        | Fireball    | 20 hit points                  | "casting.divine" does not apply             |
        | Divine Word | 30 hit points                  | "casting.divine.21-to-30" applies           |
        | Divine Word | 30 hit points                  | "casting.divine.31-to-40" does not apply    |
        | Divine Word | 31 hit points                  | "casting.divine.31-to-40" applies           |
        | Divine Word | 31 hit points                  | "casting.divine.21-to-30" does not apply    |
        | Fireball    | 30 hit points                  | "casting.divine" does not apply             |
        | Divine Word | 40 hit points                  | "casting.divine.31-to-40" applies           |
        | Divine Word | 40 hit points                  | "casting.divine.41-to-50" does not apply    |
        | Divine Word | 41 hit points                  | "casting.divine.41-to-50" applies           |
        | Divine Word | 41 hit points                  | "casting.divine.31-to-40" does not apply    |
        | Fireball    | 40 hit points                  | "casting.divine" does not apply             |
        | Divine Word | 50 hit points                  | "casting.divine.41-to-50" applies           |
        | Divine Word | 50 hit points                  | "casting.divine-limit" does not apply       |
        | Divine Word | 51 hit points                  | "casting.divine-limit" applies              |
        | Divine Word | 51 hit points                  | "casting.divine.41-to-50" does not apply    |
        | Fireball    | 50 hit points                  | "casting.divine" does not apply             |
        | Fireball    | the target's type is fey       | "casting.divine-banish" does not apply      |
        | Fireball    | the target's type is fey       | "casting.divine-limit" does not apply       |
        | Divine Word | the target's type is celestial | the verdict includes "its own plane"        |
        | Divine Word | the target's type is elemental | the verdict includes "its own plane"        |
        | Divine Word | the target's type is fey       | the verdict includes "its own plane"        |
        | Divine Word | the target's type is fiend     | the verdict includes "its own plane"        |

  @entry:counterspell,dispel-magic @for:cast
  Rule: A spell that ends another goes by their levels

    @clause:casting.undo
    Scenario: Counterspell or Dispel Magic needs no check up to its own level
      Given the spell that is cast is Counterspell or Dispel Magic
      And the other spell's level is at most 3 plus the steps of growth
      Then the verdict says: it works on a level {the other spell's level} spell with no check

    @clause:casting.undo-check
    Scenario: Counterspell or Dispel Magic needs a check against a higher spell
      Given the spell that is cast is Counterspell or Dispel Magic
      And the other spell's level is more than 3 plus the steps of growth
      Then the verdict says: it works only if the caster passes a DC {10 plus the other spell's level} check with its spellcasting ability

    @clause:casting.undo-unknown
    Scenario: Counterspell or Dispel Magic turns on the other spell's level
      Given the spell that is cast is Counterspell or Dispel Magic
      And the other spell's level is not given
      Then the verdict says: it works with no check on a spell of level {3 plus the steps of growth} or lower. A higher one takes a spellcasting ability check against 10 plus that spell's level

    Scenario Outline: Magic against magic
      Given the spell that is cast is <spell>
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | spell        | situation                                       | result                                             |
        | Counterspell | the other spell's level is 3                    | the verdict includes "level 3 spell with no check" |
        | Counterspell | the other spell's level is 3                    | "casting.undo-check" does not apply                |
        | Counterspell | the other spell's level is 4                    | the verdict includes "DC 14"                       |
        | Counterspell | the other spell's level is 4                    | "casting.undo" does not apply                      |
        | Counterspell | a level 5 slot                                  | the verdict includes "level 5 or lower"            |
        | Dispel Magic | the other spell's level is 3                    | the verdict includes "level 3 spell with no check" |
        | Dispel Magic | the other spell's level is 3                    | "casting.undo-check" does not apply                |
        | Dispel Magic | the other spell's level is 4                    | the verdict includes "DC 14"                       |
        | Dispel Magic | the other spell's level is 4                    | "casting.undo" does not apply                      |
        | Dispel Magic | a level 5 slot                                  | the verdict includes "level 5 or lower"            |
        | Dispel Magic | the other spell's level is 6 and a level 6 slot | "casting.undo" applies                             |
        | Dispel Magic | the other spell's level is 6 and a level 6 slot | "casting.undo-unknown" does not apply              |
        | Fireball     | the other spell's level is 3                    | "casting.undo" does not apply                      |
        | Fireball     | the other spell's level is 4                    | "casting.undo-check" does not apply                |
        | Fireball     | a level 3 slot                                  | "casting.undo-unknown" does not apply              |
