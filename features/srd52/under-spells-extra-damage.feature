Feature: Extra damage from spells
  Source: Spells > Spell Descriptions

  @entry:hunters-mark,hex,divine-favor
  Rule: Hunter's Mark and Hex add to any hit, and Divine Favor to a weapon's

    @clause:hunters-mark.force @for:damage,damage-roll @group:spell-riders @group:hit-spells
    Scenario: Hunter's Mark adds 1d6 Force damage to its caster's hits
      Given the target is under Hunter's Mark
      And the other creature is the spell's caster
      Then the added damage of another type goes up by 1d6

    @clause:hex.damage @for:damage,damage-roll @group:spell-riders @group:hit-spells
    Scenario: Hex adds 1d6 Necrotic damage to its caster's hits
      Given the target is under Hex
      And the other creature is the spell's caster
      Then the added damage of another type goes up by 1d6

    @clause:hex.misplaced @for:damage-roll
    Scenario: Hex counts only against the creature that bears it
      Given the attacker is under Hex
      And the target is not under Hex
      Then the verdict says: Hex adds 1d6 only when its caster hits the creature that is under it, and that is not counted here

    @clause:divine-favor.damage @replaces @for:damage,damage-roll @group:spell-riders @group:weapon-spells @group:hit-spells
    Scenario: Divine Favor adds 1d4 Radiant damage to a hit with a weapon
      Given the attacker is under Divine Favor
      And not an unarmed strike
      Then the added damage of another type goes up by 1d4

    Scenario Outline: A marked quarry and a favored blade
      Given <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                                                                                        | outcome                              |
        | the target is under Hunter's Mark and the other creature is the spell's caster and the damage rolled is 1d10     | the damage to roll is 1d10 + 1d6     |
        | the target is not under Hunter's Mark and the other creature is the spell's caster and the damage rolled is 1d10 | "hunters-mark.force" does not apply  |
        | the target is under Hunter's Mark and the other creature is not the spell's caster and the damage rolled is 1d10 | "hunters-mark.force" does not apply  |
        | the target is under Hex and the other creature is the spell's caster and the damage rolled is 1d10               | the damage to roll is 1d10 + 1d6     |
        | the target is not under Hex and the other creature is the spell's caster and the damage rolled is 1d10           | "hex.damage" does not apply          |
        | the target is under Hex and the other creature is not the spell's caster and the damage rolled is 1d10           | "hex.damage" does not apply          |
        | the attacker is under Hex                                                                                        | "hex.misplaced" applies              |
        | the attacker is not under Hex                                                                                    | "hex.misplaced" does not apply       |
        | the attacker is under Hex and the target is under Hex                                                            | "hex.misplaced" does not apply       |
        | the attacker is under Divine Favor and the damage rolled is 1d10                                                 | the damage to roll is 1d10 + 1d4     |
        | the attacker is not under Divine Favor and the damage rolled is 1d10                                             | "divine-favor.damage" does not apply |
        | the attacker is under Divine Favor and an unarmed strike and the damage rolled is 1d10                           | "divine-favor.damage" does not apply |
        | the target is under Hunter's Mark and a spell attack and the damage rolled is 1d10                               | the damage to roll is 1d10 + 1d6     |
        | the target is under Hex and an unarmed strike and the spell calls for a save                                     | "hex.damage" applies                 |
        | the target is under Hex and the spell that is cast is Eldritch Blast                                             | "hex.damage" applies                 |
        | the target is under Hex and the spell that is cast is Magic Missile                                              | "hex.damage" does not apply          |

  @entry:magic-weapon
  Rule: Magic Weapon grows at slot levels 3 and 6
    With no slot given, we count +1.

    @clause:magic-weapon.plus-1 @replaces @for:attack,damage,damage-roll @group:spell-boosts @group:weapon-spells @group:hit-spells
    Scenario: Magic Weapon gives +1 to hit and to damage
      Given the attacker is under Magic Weapon
      And not an unarmed strike
      And the slot's level is not given or the slot's level is at most 2
      Then +1 to hit
      And the boost from spells goes up by 1

    @clause:magic-weapon.plus-2 @replaces @for:attack,damage,damage-roll @group:spell-boosts @group:weapon-spells @group:hit-spells
    Scenario: Magic Weapon gives +2 to hit and to damage with a slot of level 3 to 5
      Given the attacker is under Magic Weapon
      And not an unarmed strike
      And the slot's level is given
      And the slot's level is at least 3 but at most 5
      Then +2 to hit
      And the boost from spells goes up by 2

    @clause:magic-weapon.plus-3 @replaces @for:attack,damage,damage-roll @group:spell-boosts @group:weapon-spells @group:hit-spells
    Scenario: Magic Weapon gives +3 to hit and to damage with a slot of level 6 or more
      Given the attacker is under Magic Weapon
      And not an unarmed strike
      And the slot's level is given
      And the slot's level is at least 6
      Then +3 to hit
      And the boost from spells goes up by 3

    Scenario Outline: An enchanted blade
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                           | question      | outcome                              |
        | the attacker is under Magic Weapon and a level 2 slot                               | I attack      | the attack modifier is +1            |
        | the attacker is not under Magic Weapon and a level 2 slot                           | I attack      | "magic-weapon.plus-1" does not apply |
        | the attacker is under Magic Weapon and an unarmed strike and a level 2 slot         | I attack      | "magic-weapon.plus-1" does not apply |
        | the attacker is under Magic Weapon                                                  | I attack      | the attack modifier is +1            |
        | the attacker is under Magic Weapon and a level 3 slot                               | I attack      | "magic-weapon.plus-1" does not apply |
        | the attacker is under Magic Weapon and a level 2 slot and the weapon is a longsword | I roll damage | the damage to roll is 1d8 + 1        |
        | the attacker is under Magic Weapon and a level 3 slot                               | I attack      | the attack modifier is +2            |
        | the attacker is not under Magic Weapon and a level 3 slot                           | I attack      | "magic-weapon.plus-2" does not apply |
        | the attacker is under Magic Weapon and an unarmed strike and a level 3 slot         | I attack      | "magic-weapon.plus-2" does not apply |
        | the attacker is under Magic Weapon and a level 5 slot                               | I attack      | the attack modifier is +2            |
        | the attacker is under Magic Weapon and a level 2 slot                               | I attack      | "magic-weapon.plus-2" does not apply |
        | the attacker is under Magic Weapon and a level 6 slot                               | I attack      | "magic-weapon.plus-2" does not apply |
        | the attacker is under Magic Weapon and a level 3 slot and the weapon is a longsword | I roll damage | the damage to roll is 1d8 + 2        |
        | the attacker is under Magic Weapon and a level 6 slot                               | I attack      | the attack modifier is +3            |
        | the attacker is not under Magic Weapon and a level 6 slot                           | I attack      | "magic-weapon.plus-3" does not apply |
        | the attacker is under Magic Weapon and an unarmed strike and a level 6 slot         | I attack      | "magic-weapon.plus-3" does not apply |
        | the attacker is under Magic Weapon and a level 5 slot                               | I attack      | "magic-weapon.plus-3" does not apply |
        | the attacker is under Magic Weapon and a level 6 slot and the weapon is a longsword | I roll damage | the damage to roll is 1d8 + 3        |
        | the attacker is under Magic Weapon and a spell attack                               | I attack      | the attack modifier is 0             |

  @entry:shillelagh
  Rule: Shillelagh's die grows with the caster's level

    @clause:shillelagh.ability @replaces @for:attack,damage,damage-roll
    Scenario: Shillelagh lets the caster use its spellcasting ability
      Given the attacker is under Shillelagh
      And no weapon is named or the weapon is a club or the weapon is a quarterstaff
      And not an unarmed strike
      And not a spell attack
      Then the verdict says: in melee with its Shillelagh it may use its spellcasting ability in place of Strength, and may deal Force damage. The die is a d8, a d10 from level 5, a d12 from 11, and 2d6 from 17

    @clause:shillelagh.die @replaces
    Scenario: Shillelagh deals 1d8 below level 5
      Given the attacker is under Shillelagh
      And the weapon is a club or the weapon is a quarterstaff
      And the attacker's level is not given or the attacker's level is at most 4
      Then the weapon's roll is 1d8
      And "weapon.versatile" and "improvised.dice" are set aside

    @clause:shillelagh.level-5
    Scenario: Shillelagh deals 1d10 from level 5
      Given the attacker is under Shillelagh
      And the weapon is a club or the weapon is a quarterstaff
      And the attacker's level is given
      And the attacker's level is at least 5 but at most 10
      Then the weapon's roll is 1d10
      And "weapon.versatile" and "improvised.dice" are set aside

    @clause:shillelagh.level-11
    Scenario: Shillelagh deals 1d12 from level 11
      Given the attacker is under Shillelagh
      And the weapon is a club or the weapon is a quarterstaff
      And the attacker's level is given
      And the attacker's level is at least 11 but at most 16
      Then the weapon's roll is 1d12
      And "weapon.versatile" and "improvised.dice" are set aside

    @clause:shillelagh.level-17
    Scenario: Shillelagh deals 2d6 from level 17
      Given the attacker is under Shillelagh
      And the weapon is a club or the weapon is a quarterstaff
      And the attacker's level is given
      And the attacker's level is at least 17
      Then the weapon's roll is 2d6
      And "weapon.versatile" and "improvised.dice" are set aside

    Scenario Outline: A druid's club
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                        | question      | outcome                              |
        | the attacker is under Shillelagh                                                                 | I attack      | "shillelagh.ability" applies         |
        | the attacker is not under Shillelagh                                                             | I attack      | "shillelagh.ability" does not apply  |
        | the attacker is under Shillelagh and the weapon is a club                                        | I attack      | "shillelagh.ability" applies         |
        | the attacker is under Shillelagh and the weapon is a quarterstaff                                | I attack      | "shillelagh.ability" applies         |
        | the attacker is under Shillelagh and the weapon is a longsword                                   | I attack      | "shillelagh.ability" does not apply  |
        | the attacker is under Shillelagh and an unarmed strike                                           | I attack      | "shillelagh.ability" does not apply  |
        | the attacker is under Shillelagh and a spell attack                                              | I attack      | "shillelagh.ability" does not apply  |
        | the attacker is under Shillelagh and the weapon is a club and the attacker's level is 4          | I roll damage | the damage to roll is 1d8            |
        | the attacker is not under Shillelagh and the weapon is a club and the attacker's level is 4      | I roll damage | "shillelagh.die" does not apply      |
        | the attacker is under Shillelagh and the weapon is a quarterstaff and the attacker's level is 4  | I roll damage | the damage to roll is 1d8            |
        | the attacker is under Shillelagh and the weapon is a longsword and the attacker's level is 4     | I roll damage | "shillelagh.die" does not apply      |
        | the attacker is under Shillelagh and the weapon is a club                                        | I roll damage | the damage to roll is 1d8            |
        | the attacker is under Shillelagh and the weapon is a club and the attacker's level is 5          | I roll damage | "shillelagh.die" does not apply      |
        | the attacker is under Shillelagh and the weapon is a club and the attacker's level is 5          | I roll damage | the damage to roll is 1d10           |
        | the attacker is not under Shillelagh and the weapon is a club and the attacker's level is 5      | I roll damage | "shillelagh.level-5" does not apply  |
        | the attacker is under Shillelagh and the weapon is a quarterstaff and the attacker's level is 5  | I roll damage | the damage to roll is 1d10           |
        | the attacker is under Shillelagh and the weapon is a longsword and the attacker's level is 5     | I roll damage | "shillelagh.level-5" does not apply  |
        | the attacker is under Shillelagh and the weapon is a club and the attacker's level is 10         | I roll damage | the damage to roll is 1d10           |
        | the attacker is under Shillelagh and the weapon is a club and the attacker's level is 4          | I roll damage | "shillelagh.level-5" does not apply  |
        | the attacker is under Shillelagh and the weapon is a club and the attacker's level is 11         | I roll damage | "shillelagh.level-5" does not apply  |
        | the attacker is under Shillelagh and the weapon is a club and the attacker's level is 11         | I roll damage | the damage to roll is 1d12           |
        | the attacker is not under Shillelagh and the weapon is a club and the attacker's level is 11     | I roll damage | "shillelagh.level-11" does not apply |
        | the attacker is under Shillelagh and the weapon is a quarterstaff and the attacker's level is 11 | I roll damage | the damage to roll is 1d12           |
        | the attacker is under Shillelagh and the weapon is a longsword and the attacker's level is 11    | I roll damage | "shillelagh.level-11" does not apply |
        | the attacker is under Shillelagh and the weapon is a club and the attacker's level is 16         | I roll damage | the damage to roll is 1d12           |
        | the attacker is under Shillelagh and the weapon is a club and the attacker's level is 10         | I roll damage | "shillelagh.level-11" does not apply |
        | the attacker is under Shillelagh and the weapon is a club and the attacker's level is 17         | I roll damage | "shillelagh.level-11" does not apply |
        | the attacker is under Shillelagh and the weapon is a club and the attacker's level is 17         | I roll damage | the damage to roll is 2d6            |
        | the attacker is not under Shillelagh and the weapon is a club and the attacker's level is 17     | I roll damage | "shillelagh.level-17" does not apply |
        | the attacker is under Shillelagh and the weapon is a quarterstaff and the attacker's level is 17 | I roll damage | the damage to roll is 2d6            |
        | the attacker is under Shillelagh and the weapon is a longsword and the attacker's level is 17    | I roll damage | "shillelagh.level-17" does not apply |
        | the attacker is under Shillelagh and the weapon is a club and the attacker's level is 16         | I roll damage | "shillelagh.level-17" does not apply |

    Scenario Outline: A second hand on the staff does not change the spell's die
      Given the attacker is under Shillelagh and the attacker's level is <level>
      And the weapon is a quarterstaff and the weapon is held in two hands
      And a melee attack
      When I roll damage
      Then the damage to roll is <dice>
      And "weapon.versatile" is set aside

      Examples:
        | level | dice |
        | 4     | 1d8  |
        | 5     | 1d10 |
        | 11    | 1d12 |
        | 17    | 2d6  |

  @entry:true-strike
  Rule: True Strike guides one attack with a weapon

    @clause:true-strike.attack @replaces @for:attack,damage,damage-roll
    Scenario: True Strike uses the spellcasting ability
      Given the attacker is under True Strike
      Then the verdict says: True Strike's attack uses the spellcasting ability for its attack and damage rolls, and may deal Radiant damage. It has 1d6 extra Radiant damage from level 5, 2d6 from 11, and 3d6 from 17

    @clause:true-strike.level-5 @for:damage,damage-roll @group:spell-riders @group:weapon-spells @group:hit-spells
    Scenario: True Strike adds 1d6 Radiant damage from level 5
      Given the attacker is under True Strike
      And the attacker's level is given
      And the attacker's level is at least 5 but at most 10
      Then the added damage of another type goes up by 1d6

    @clause:true-strike.level-11 @for:damage,damage-roll @group:spell-riders @group:weapon-spells @group:hit-spells
    Scenario: True Strike adds 2d6 Radiant damage from level 11
      Given the attacker is under True Strike
      And the attacker's level is given
      And the attacker's level is at least 11 but at most 16
      Then the added damage of another type goes up by 2d6

    @clause:true-strike.level-17 @for:damage,damage-roll @group:spell-riders @group:weapon-spells @group:hit-spells
    Scenario: True Strike adds 3d6 Radiant damage from level 17
      Given the attacker is under True Strike
      And the attacker's level is given
      And the attacker's level is at least 17
      Then the added damage of another type goes up by 3d6

    Scenario Outline: A guided blow
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                          | question      | outcome                               |
        | the attacker is under True Strike                                                                  | I attack      | "true-strike.attack" applies          |
        | the attacker is not under True Strike                                                              | I attack      | "true-strike.attack" does not apply   |
        | the attacker is under True Strike and the attacker's level is 5 and the damage rolled is 1d10      | I roll damage | the damage to roll is 1d10 + 1d6      |
        | the attacker is not under True Strike and the attacker's level is 5 and the damage rolled is 1d10  | I roll damage | "true-strike.level-5" does not apply  |
        | the attacker is under True Strike and the attacker's level is 10 and the damage rolled is 1d10     | I roll damage | the damage to roll is 1d10 + 1d6      |
        | the attacker is under True Strike and the attacker's level is 4 and the damage rolled is 1d10      | I roll damage | "true-strike.level-5" does not apply  |
        | the attacker is under True Strike and the attacker's level is 11 and the damage rolled is 1d10     | I roll damage | "true-strike.level-5" does not apply  |
        | the attacker is under True Strike and the attacker's level is 11 and the damage rolled is 1d10     | I roll damage | the damage to roll is 1d10 + 2d6      |
        | the attacker is not under True Strike and the attacker's level is 11 and the damage rolled is 1d10 | I roll damage | "true-strike.level-11" does not apply |
        | the attacker is under True Strike and the attacker's level is 16 and the damage rolled is 1d10     | I roll damage | the damage to roll is 1d10 + 2d6      |
        | the attacker is under True Strike and the attacker's level is 10 and the damage rolled is 1d10     | I roll damage | "true-strike.level-11" does not apply |
        | the attacker is under True Strike and the attacker's level is 17 and the damage rolled is 1d10     | I roll damage | "true-strike.level-11" does not apply |
        | the attacker is under True Strike and the attacker's level is 17 and the damage rolled is 1d10     | I roll damage | the damage to roll is 1d10 + 3d6      |
        | the attacker is not under True Strike and the attacker's level is 17 and the damage rolled is 1d10 | I roll damage | "true-strike.level-17" does not apply |
        | the attacker is under True Strike and the attacker's level is 16 and the damage rolled is 1d10     | I roll damage | "true-strike.level-17" does not apply |
        | the attacker is under True Strike and the damage rolled is 1d10                                    | I roll damage | the damage to roll is 1d10            |

  @entry:enlarge-reduce
  Rule: Enlarge/Reduce changes the damage of weapons and Unarmed Strikes

    @clause:enlarge.damage @replaces @for:damage,damage-roll @group:spell-boosts @group:weapon-spells @group:hit-spells
    Scenario: Enlarge adds 1d4 to the damage of weapons and Unarmed Strikes
      Given the attacker is under Enlarge/Reduce
      And the spell has enlarged the attacker
      Then the boost from spells goes up by 1d4

    @clause:reduce.damage @replaces @for:damage,damage-roll @group:weapon-spells @group:hit-spells
    Scenario: Reduce weakens the damage
      Given the attacker is under Enlarge/Reduce
      And the spell has shrunk the attacker
      Then the verdict says: Reduce takes 1d4 off the damage, but not below 1

    @clause:reduce.damage-total @replaces @for:damage-roll
    Scenario: Reduce is counted in the damage to roll
      Given "reduce.damage" applies
      And "weapon.damage" applies or the damage rolled is given as dice
      Then the damage to roll -1d4
      And the damage to roll is at least 1
      And the verdict says: the total already counts Reduce

    Scenario Outline: A sword that changed size
      Given <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                                                                                      | outcome                                           |
        | the attacker is under Enlarge/Reduce and the spell has enlarged the attacker and the damage rolled is 1d10     | the damage to roll is 1d10 + 1d4                  |
        | the attacker is not under Enlarge/Reduce and the spell has enlarged the attacker and the damage rolled is 1d10 | "enlarge.damage" does not apply                   |
        | the attacker is under Enlarge/Reduce and the spell has shrunk the attacker and the damage rolled is 1d10       | "enlarge.damage" does not apply                   |
        | the attacker is under Enlarge/Reduce and the spell has shrunk the attacker                                     | "reduce.damage" applies                           |
        | the attacker is not under Enlarge/Reduce and the spell has shrunk the attacker                                 | "reduce.damage" does not apply                    |
        | the attacker is under Enlarge/Reduce and the spell has enlarged the attacker                                   | "reduce.damage" does not apply                    |
        | the attacker is under Enlarge/Reduce and the spell has shrunk the attacker and the weapon is a longsword       | the chance that the damage to roll is 1 is 43.75% |
        | the attacker is under Enlarge/Reduce and the spell has shrunk the attacker and the weapon is a longsword       | the verdict includes "already counts Reduce"      |
        | the weapon is a longsword                                                                                      | "reduce.damage-total" does not apply              |
        | the attacker is under Enlarge/Reduce and the spell has shrunk the attacker and the damage rolled is 1d8        | the chance that the damage to roll is 1 is 43.75% |
        | the attacker is under Enlarge/Reduce and the spell has shrunk the attacker and the damage rolled is 7          | "reduce.damage-total" does not apply              |

  @entry:ray-of-enfeeblement
  Rule: Ray of Enfeeblement takes 1d8 from every damage roll

    @clause:enfeeblement.weakened @for:damage,damage-roll
    Scenario: Ray of Enfeeblement weakens the damage
      Given the attacker is under Ray of Enfeeblement
      Then the verdict says: Ray of Enfeeblement takes 1d8 off each of its damage rolls

    @clause:enfeeblement.weakened-total @for:damage-roll
    Scenario: Ray of Enfeeblement is counted in the damage to roll
      Given "enfeeblement.weakened" applies
      And "weapon.damage" applies or the damage rolled is given as dice
      Then the damage to roll -1d8
      And the verdict says: the total already counts Ray of Enfeeblement

    Scenario Outline: A feeble blow
      Given <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                                                | outcome                                                   |
        | the attacker is under Ray of Enfeeblement                                | "enfeeblement.weakened" applies                           |
        | the attacker is not under Ray of Enfeeblement                            | "enfeeblement.weakened" does not apply                    |
        | the attacker is under Ray of Enfeeblement and the weapon is a longsword  | the average of the damage to roll is 1.31                 |
        | the attacker is under Ray of Enfeeblement and the weapon is a longsword  | the verdict includes "already counts Ray of Enfeeblement" |
        | the weapon is a longsword                                                | "enfeeblement.weakened-total" does not apply              |
        | the attacker is under Ray of Enfeeblement and the damage rolled is 1d8   | the average of the damage to roll is 1.31                 |
        | the attacker is under Ray of Enfeeblement and the damage rolled is 7     | "enfeeblement.weakened-total" does not apply              |
        | the attacker is under Ray of Enfeeblement and the spell calls for a save | the verdict includes "takes 1d8 off"                      |

  @entry:alter-self
  Rule: Alter Self can grow natural weapons that use the spellcasting ability

    @clause:alter-self.attack @replaces @for:attack
    Scenario: Alter Self's Natural Weapons use the spellcasting ability
      Given the attacker is under Alter Self
      And an unarmed strike
      And the caster's choice covers this
      Then the verdict says: with Alter Self's Natural Weapons, the attack uses the spellcasting ability in place of Strength

    @clause:alter-self.damage @replaces @for:damage-roll
    Scenario: Alter Self's Natural Weapons deal 1d6
      Given the attacker is under Alter Self
      And an unarmed strike
      And the caster's choice covers this
      Then "unarmed.damage" is set aside
      And the verdict says: with Alter Self's Natural Weapons, the strike deals 1d6 plus the spellcasting ability modifier

    Scenario Outline: Claws by magic
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                          | question      | outcome                            |
        | the attacker is under Alter Self and an unarmed strike and the caster's choice covers this         | I attack      | "alter-self.attack" applies        |
        | the attacker is not under Alter Self and an unarmed strike and the caster's choice covers this     | I attack      | "alter-self.attack" does not apply |
        | the attacker is under Alter Self and the caster's choice covers this                               | I attack      | "alter-self.attack" does not apply |
        | the attacker is under Alter Self and an unarmed strike and the caster's choice does not cover this | I attack      | "alter-self.attack" does not apply |
        | the attacker is under Alter Self and an unarmed strike and the caster's choice covers this         | I roll damage | "alter-self.damage" applies        |
        | the attacker is not under Alter Self and an unarmed strike and the caster's choice covers this     | I roll damage | "alter-self.damage" does not apply |
        | the attacker is under Alter Self and the caster's choice covers this                               | I roll damage | "alter-self.damage" does not apply |
        | the attacker is under Alter Self and an unarmed strike and the caster's choice does not cover this | I roll damage | "alter-self.damage" does not apply |

    Scenario: Claws take the place of a punch
      Given the attacker is under Alter Self and an unarmed strike
      And the caster's choice covers this
      When I roll damage
      Then the verdict includes "1d6 plus the spellcasting ability modifier"
      And "unarmed.damage" is set aside
