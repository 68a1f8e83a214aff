Feature: Extra damage from spells
  Source: Spellcasting > Spell Descriptions

  The boost from spells is extra damage of the same type as the hit. Damage of another type is kept apart, since it
  meets resistance on its own.

  @entry:hunters-mark,divine-favor,magic-weapon,enlarge-reduce,bestow-curse
  Rule: Extra damage joins the roll

    @clause:spell-damage.boost @for:damage,damage-roll
    Scenario: A spell's extra damage is added to the roll
      Given "spell-boosts" applies
      And "weapon.damage" applies or the damage rolled is given as dice
      Then the damage rolled goes up by the boost from spells

    @clause:spell-damage.rider @for:damage-roll
    Scenario: A spell's extra damage of another type is added to the roll
      Given "spell-riders" applies
      And "weapon.damage" applies or the damage rolled is given as dice
      Then the damage rolled goes up by the added damage of another type

    @clause:spell-damage.add @for:damage-roll
    Scenario: A spell's extra damage goes on top
      Given "spell-boosts" applies
      And "spell-damage.boost" does not apply
      Then the verdict says: add {the boost from spells} to the damage for the spell

    @clause:spell-damage.add-rider @for:damage-roll
    Scenario: A spell's extra damage of another type goes on top
      Given "spell-riders" applies
      And "spell-damage.rider" does not apply
      Then the verdict says: the spell adds {the added damage of another type} damage of its own type

    @clause:spell-damage.apart @for:damage
    Scenario: A spell's extra damage of another type is worked out apart
      Given "spell-riders" applies
      And "weapon.damage" applies or the damage rolled is given as dice
      Then the verdict says: that leaves out the spell's extra {the added damage of another type}, which has its own damage type

    @clause:spell-damage.included @for:damage
    Scenario: A number that is given already holds a spell's extra damage
      Given "spell-boosts" applies or "spell-riders" applies
      And the damage rolled is given
      And the damage rolled is not given as dice
      Then the verdict says: the amount is taken to include the spell's extra damage

    @clause:spell-damage.not-a-weapon
    Scenario: What a spell adds to a weapon does not help a spell attack
      Given a spell attack
      Then "weapon-spells" is set aside

    @clause:spell-damage.not-a-hit
    Scenario: What a spell adds to a hit needs an attack roll
      Given the spell calls for a save or the spell fills an area of effect or the spell that is cast is Magic Missile
      And not a spell attack
      And no weapon is named
      And not an unarmed strike
      Then "hit-spells" is set aside

    Scenario Outline: A longsword with a spell on it
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                              | question              | outcome                                                        |
        | the attacker is under Magic Weapon and the weapon is a longsword                                       | I roll damage         | the damage to roll is 1d8 + 1                                  |
        | the weapon is a longsword                                                                              | I roll damage         | "spell-damage.boost" does not apply                            |
        | the attacker is under Magic Weapon and the damage rolled is 1d8                                        | I roll damage         | the damage to roll is 1d8 + 1                                  |
        | the attacker is under Magic Weapon and the damage rolled is 7                                          | I roll damage         | "spell-damage.boost" does not apply                            |
        | the attacker is under Divine Favor and the weapon is a longsword                                       | I roll damage         | the damage to roll is 1d8 + 1d4                                |
        | the weapon is a longsword                                                                              | I roll damage         | "spell-damage.rider" does not apply                            |
        | the attacker is under Divine Favor and the damage rolled is 1d8                                        | I roll damage         | the damage to roll is 1d8 + 1d4                                |
        | the attacker is under Divine Favor and the damage rolled is 7                                          | I roll damage         | "spell-damage.rider" does not apply                            |
        | the attacker is under Magic Weapon                                                                     | I roll damage         | the verdict includes "add 1 to the damage"                     |
        | bright light                                                                                           | I roll damage         | "spell-damage.add" does not apply                              |
        | the attacker is under Magic Weapon and the weapon is a longsword                                       | I roll damage         | "spell-damage.add" does not apply                              |
        | the attacker is under Divine Favor                                                                     | I roll damage         | the verdict includes "adds 1d4 damage"                         |
        | bright light                                                                                           | I roll damage         | "spell-damage.add-rider" does not apply                        |
        | the attacker is under Divine Favor and the weapon is a longsword                                       | I roll damage         | "spell-damage.add-rider" does not apply                        |
        | the attacker is under Divine Favor and the weapon is a longsword                                       | I work out the damage | the verdict includes "extra 1d4"                               |
        | the weapon is a longsword                                                                              | I work out the damage | "spell-damage.apart" does not apply                            |
        | the attacker is under Divine Favor and the damage rolled is 1d8                                        | I work out the damage | the verdict includes "extra 1d4"                               |
        | the attacker is under Divine Favor and the damage rolled is 7                                          | I work out the damage | "spell-damage.apart" does not apply                            |
        | the attacker is under Magic Weapon and the damage rolled is 7                                          | I work out the damage | "spell-damage.included" applies                                |
        | the attacker is under Divine Favor and the damage rolled is 7                                          | I work out the damage | "spell-damage.included" applies                                |
        | the damage rolled is 7                                                                                 | I work out the damage | "spell-damage.included" does not apply                         |
        | the attacker is under Magic Weapon and the weapon is a longsword                                       | I work out the damage | "spell-damage.included" does not apply                         |
        | the attacker is under Divine Favor and the damage rolled is 1d8                                        | I work out the damage | "spell-damage.included" does not apply                         |
        | a spell attack and the attacker is under Divine Favor                                                  | I roll damage         | "divine-favor.damage" does not apply                           |
        | the attacker is under Divine Favor                                                                     | I roll damage         | "divine-favor.damage" applies                                  |
        | the spell calls for a save and the attacker is under Divine Favor                                      | I roll damage         | "divine-favor.damage" is set aside by "spell-damage.not-a-hit" |
        | the spell fills an area of effect and the attacker is under Divine Favor                               | I roll damage         | "divine-favor.damage" is set aside by "spell-damage.not-a-hit" |
        | the spell that is cast is Magic Missile and the attacker is under Divine Favor                         | I roll damage         | "divine-favor.damage" is set aside by "spell-damage.not-a-hit" |
        | the attacker is under Divine Favor                                                                     | I roll damage         | "spell-damage.not-a-hit" does not apply                        |
        | the spell calls for a save and a spell attack and the attacker is under Divine Favor                   | I roll damage         | "spell-damage.not-a-hit" does not apply                        |
        | the spell calls for a save and the weapon is a longsword and the attacker is under Divine Favor        | I roll damage         | "spell-damage.not-a-hit" does not apply                        |
        | the spell calls for a save and an unarmed strike and the attacker is under Divine Favor                | I roll damage         | "spell-damage.not-a-hit" does not apply                        |
        | the attacker is under Divine Favor and the weapon is a longsword and the damage is from a critical hit | I roll damage         | the damage to roll is 2d8 + 2d4                                |
        | the attacker is under Magic Weapon and the weapon is a longsword and the damage is from a critical hit | I roll damage         | the damage to roll is 2d8 + 1                                  |

  @entry:hunters-mark,divine-favor
  Rule: Hunter's Mark and Divine Favor add to weapon attacks

    @clause:hunters-mark.damage @for:damage,damage-roll @group:spell-boosts @group:weapon-spells @group:hit-spells
    Scenario: Hunter's Mark adds 1d6 to its caster's weapon hits
      Given the target is under Hunter's Mark
      And the other creature is the spell's caster
      Then the boost from spells goes up by 1d6

    @clause:divine-favor.damage @for:damage,damage-roll @group:spell-riders @group:weapon-spells @group:hit-spells
    Scenario: Divine Favor adds 1d4 radiant damage to a weapon hit
      Given the attacker is under Divine Favor
      Then the added damage of another type goes up by 1d4

    Scenario Outline: A marked quarry and a favored blade
      Given <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                                                                                        | outcome                              |
        | the target is under Hunter's Mark and the other creature is the spell's caster and the damage rolled is 1d10     | the damage to roll is 1d10 + 1d6     |
        | the target is not under Hunter's Mark and the other creature is the spell's caster and the damage rolled is 1d10 | "hunters-mark.damage" does not apply |
        | the target is under Hunter's Mark and the other creature is not the spell's caster and the damage rolled is 1d10 | "hunters-mark.damage" does not apply |
        | the attacker is under Divine Favor and the damage rolled is 1d10                                                 | the damage to roll is 1d10 + 1d4     |
        | the attacker is not under Divine Favor and the damage rolled is 1d10                                             | "divine-favor.damage" does not apply |
        | the target is under Hunter's Mark and the spell that is cast is Fire Bolt                                        | "hunters-mark.damage" does not apply |

  @entry:hunters-mark
  Rule: Hunter's Mark is on the quarry

    @clause:hunters-mark.misplaced @for:damage-roll
    Scenario: Hunter's Mark counts only against the creature that bears it
      Given the attacker is under Hunter's Mark
      And the target is not under Hunter's Mark
      Then the verdict says: Hunter's Mark adds 1d6 only when its caster hits the creature that is under it, and that is not counted here

    Scenario Outline: The mark on the wrong side
      Given <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                                                 | outcome                                 |
        | the attacker is under Hunter's Mark                                       | "hunters-mark.misplaced" applies        |
        | the attacker is not under Hunter's Mark                                   | "hunters-mark.misplaced" does not apply |
        | the attacker is under Hunter's Mark and the target is under Hunter's Mark | "hunters-mark.misplaced" does not apply |

  @entry:bestow-curse
  Rule: Bestow Curse can add to its caster's damage

    @clause:bestow-curse.damage @for:damage,damage-roll @group:spell-riders
    Scenario: Bestow Curse can add 1d8 necrotic damage to its caster's attacks and spells
      Given the target is under Bestow Curse
      And the caster's choice covers this
      And the other creature is the spell's caster
      Then the added damage of another type goes up by 1d8

    Scenario Outline: Hurting the cursed
      Given <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                                                                                                                               | outcome                              |
        | the target is under Bestow Curse and the caster's choice covers this and the other creature is the spell's caster and the damage rolled is 1d10         | the damage to roll is 1d10 + 1d8     |
        | the target is not under Bestow Curse and the caster's choice covers this and the other creature is the spell's caster and the damage rolled is 1d10     | "bestow-curse.damage" does not apply |
        | the target is under Bestow Curse and the caster's choice does not cover this and the other creature is the spell's caster and the damage rolled is 1d10 | "bestow-curse.damage" does not apply |
        | the target is under Bestow Curse and the caster's choice covers this and the other creature is not the spell's caster and the damage rolled is 1d10     | "bestow-curse.damage" does not apply |

  @entry:branding-smite
  Rule: Branding Smite adds to the next weapon hit

    @clause:branding-smite.damage @for:damage,damage-roll @group:spell-riders @group:weapon-spells @group:hit-spells
    Scenario: Branding Smite adds 2d6 radiant damage to the next weapon hit
      Given the attacker is under Branding Smite
      Then the added damage of another type goes up by 2d6

    @clause:branding-smite.slot @for:damage,damage-roll
    Scenario: Branding Smite grows with the slot
      Given "branding-smite.damage" applies
      And the slot's level is at least 3
      Then the verdict says: add another {the slot's level minus 2}d6 radiant damage for the higher slot

    Scenario Outline: A branding blow
      Given <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                                              | outcome                                |
        | the attacker is under Branding Smite and the damage rolled is 1d10     | the damage to roll is 1d10 + 2d6       |
        | the attacker is not under Branding Smite and the damage rolled is 1d10 | "branding-smite.damage" does not apply |
        | the attacker is under Branding Smite and a level 3 slot                | the verdict includes "another 1d6"     |
        | a level 3 slot                                                         | "branding-smite.slot" does not apply   |
        | the attacker is under Branding Smite                                   | "branding-smite.slot" does not apply   |
        | the attacker is under Branding Smite and a level 2 slot                | "branding-smite.slot" does not apply   |

  @entry:magic-weapon
  Rule: Magic Weapon grows at slot levels 4 and 6
    With no slot given, we count +1.

    @clause:magic-weapon.plus-1 @for:attack,damage,damage-roll @group:spell-boosts @group:weapon-spells @group:hit-spells
    Scenario: Magic Weapon gives +1 to hit and to damage
      Given the attacker is under Magic Weapon
      And not an unarmed strike
      And the slot's level is not given or the slot's level is at most 3
      Then +1 to hit
      And the boost from spells goes up by 1

    @clause:magic-weapon.plus-2 @for:attack,damage,damage-roll @group:spell-boosts @group:weapon-spells @group:hit-spells
    Scenario: Magic Weapon gives +2 to hit and to damage with a slot of level 4 to 5
      Given the attacker is under Magic Weapon
      And not an unarmed strike
      And the slot's level is given
      And the slot's level is at least 4 but at most 5
      Then +2 to hit
      And the boost from spells goes up by 2

    @clause:magic-weapon.plus-3 @for:attack,damage,damage-roll @group:spell-boosts @group:weapon-spells @group:hit-spells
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
        | the attacker is under Magic Weapon and a level 3 slot                               | I attack      | the attack modifier is +1            |
        | the attacker is not under Magic Weapon and a level 3 slot                           | I attack      | "magic-weapon.plus-1" does not apply |
        | the attacker is under Magic Weapon and an unarmed strike and a level 3 slot         | I attack      | "magic-weapon.plus-1" does not apply |
        | the attacker is under Magic Weapon                                                  | I attack      | the attack modifier is +1            |
        | the attacker is under Magic Weapon and a level 4 slot                               | I attack      | "magic-weapon.plus-1" does not apply |
        | the attacker is under Magic Weapon and a level 3 slot and the weapon is a longsword | I roll damage | the damage to roll is 1d8 + 1        |
        | the attacker is under Magic Weapon and a level 4 slot                               | I attack      | the attack modifier is +2            |
        | the attacker is not under Magic Weapon and a level 4 slot                           | I attack      | "magic-weapon.plus-2" does not apply |
        | the attacker is under Magic Weapon and an unarmed strike and a level 4 slot         | I attack      | "magic-weapon.plus-2" does not apply |
        | the attacker is under Magic Weapon and a level 5 slot                               | I attack      | the attack modifier is +2            |
        | the attacker is under Magic Weapon and a level 3 slot                               | I attack      | "magic-weapon.plus-2" does not apply |
        | the attacker is under Magic Weapon and a level 6 slot                               | I attack      | "magic-weapon.plus-2" does not apply |
        | the attacker is under Magic Weapon and a level 4 slot and the weapon is a longsword | I roll damage | the damage to roll is 1d8 + 2        |
        | the attacker is under Magic Weapon and a level 6 slot                               | I attack      | the attack modifier is +3            |
        | the attacker is not under Magic Weapon and a level 6 slot                           | I attack      | "magic-weapon.plus-3" does not apply |
        | the attacker is under Magic Weapon and an unarmed strike and a level 6 slot         | I attack      | "magic-weapon.plus-3" does not apply |
        | the attacker is under Magic Weapon and a level 5 slot                               | I attack      | "magic-weapon.plus-3" does not apply |
        | the attacker is under Magic Weapon and a level 6 slot and the weapon is a longsword | I roll damage | the damage to roll is 1d8 + 3        |
        | the attacker is under Magic Weapon and a spell attack                               | I attack      | the attack modifier is 0             |

  @entry:magic-weapon,shillelagh
  Rule: Magic Weapon and Shillelagh make a weapon magical

    @clause:magic-weapon.magical
    Scenario: Magic Weapon makes the weapon magical
      Given the attacker is under Magic Weapon
      And not an unarmed strike
      Then the attack is magical

    @clause:shillelagh.magical
    Scenario: Shillelagh makes a club or a quarterstaff magical
      Given the attacker is under Shillelagh
      And no weapon is named or the weapon is a club or the weapon is a quarterstaff
      And not an unarmed strike
      Then the attack is magical

    Scenario Outline: A spell against Stoneskin
      Given <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                                                                                                              | outcome          |
        | the attacker is under Magic Weapon and the target is under Stoneskin and bludgeoning damage and the damage rolled is 10                                | the damage is 10 |
        | the attacker is not under Magic Weapon and the target is under Stoneskin and bludgeoning damage and the damage rolled is 10                            | the damage is 5  |
        | the attacker is under Magic Weapon and an unarmed strike and the target is under Stoneskin and bludgeoning damage and the damage rolled is 10          | the damage is 5  |
        | the attacker is under Shillelagh and the target is under Stoneskin and bludgeoning damage and the damage rolled is 10                                  | the damage is 10 |
        | the attacker is not under Shillelagh and the target is under Stoneskin and bludgeoning damage and the damage rolled is 10                              | the damage is 5  |
        | the attacker is under Shillelagh and the weapon is a club and the target is under Stoneskin and bludgeoning damage and the damage rolled is 10         | the damage is 10 |
        | the attacker is under Shillelagh and the weapon is a quarterstaff and the target is under Stoneskin and bludgeoning damage and the damage rolled is 10 | the damage is 10 |
        | the attacker is under Shillelagh and the weapon is a longsword and the target is under Stoneskin and bludgeoning damage and the damage rolled is 10    | the damage is 5  |
        | the attacker is under Shillelagh and an unarmed strike and the target is under Stoneskin and bludgeoning damage and the damage rolled is 10            | the damage is 5  |

  @entry:shillelagh
  Rule: Shillelagh makes the die a d8

    @clause:shillelagh.ability @for:attack,damage,damage-roll
    Scenario: Shillelagh lets the caster use its spellcasting ability
      Given the attacker is under Shillelagh
      And no weapon is named or the weapon is a club or the weapon is a quarterstaff
      And not an unarmed strike
      And not a spell attack
      Then the verdict says: in melee with its Shillelagh it may use its spellcasting ability in place of Strength. The damage die is a d8

    @clause:shillelagh.die
    Scenario: Shillelagh makes the damage die a d8
      Given the attacker is under Shillelagh
      And the weapon is a club or the weapon is a quarterstaff
      Then the weapon's roll is 1d8
      And "weapon.versatile" and "improvised.dice" are set aside

    Scenario Outline: A druid's club
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                         | question      | outcome                             |
        | the attacker is under Shillelagh                                  | I attack      | "shillelagh.ability" applies        |
        | the attacker is not under Shillelagh                              | I attack      | "shillelagh.ability" does not apply |
        | the attacker is under Shillelagh and the weapon is a club         | I attack      | "shillelagh.ability" applies        |
        | the attacker is under Shillelagh and the weapon is a quarterstaff | I attack      | "shillelagh.ability" applies        |
        | the attacker is under Shillelagh and the weapon is a longsword    | I attack      | "shillelagh.ability" does not apply |
        | the attacker is under Shillelagh and an unarmed strike            | I attack      | "shillelagh.ability" does not apply |
        | the attacker is under Shillelagh and a spell attack               | I attack      | "shillelagh.ability" does not apply |
        | the attacker is under Shillelagh and the weapon is a club         | I roll damage | the damage to roll is 1d8           |
        | the attacker is not under Shillelagh and the weapon is a club     | I roll damage | "shillelagh.die" does not apply     |
        | the attacker is under Shillelagh and the weapon is a quarterstaff | I roll damage | the damage to roll is 1d8           |
        | the attacker is under Shillelagh and the weapon is a longsword    | I roll damage | "shillelagh.die" does not apply     |

    Scenario: A second hand adds nothing to the d8
      Given the attacker is under Shillelagh and the weapon is a quarterstaff
      And a melee attack and the weapon is held in two hands
      When I roll damage
      Then the damage to roll is 1d8
      And "weapon.versatile" is set aside by "shillelagh.die"

  @entry:enlarge-reduce
  Rule: Enlarge/Reduce changes the damage of weapons

    @clause:enlarge.damage @for:damage,damage-roll @group:spell-boosts @group:weapon-spells @group:hit-spells
    Scenario: Enlarge adds 1d4 to the damage of weapons
      Given the attacker is under Enlarge/Reduce
      And the spell has enlarged the attacker
      And not an unarmed strike
      Then the boost from spells goes up by 1d4

    @clause:reduce.damage @for:damage,damage-roll @group:weapon-spells @group:hit-spells
    Scenario: Reduce weakens the damage
      Given the attacker is under Enlarge/Reduce
      And the spell has shrunk the attacker
      And not an unarmed strike
      Then the verdict says: Reduce takes 1d4 off the damage, but not below 1

    @clause:reduce.damage-total @for:damage-roll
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
        | situation                                                                                                                        | outcome                                           |
        | the attacker is under Enlarge/Reduce and the spell has enlarged the attacker and the damage rolled is 1d10                       | the damage to roll is 1d10 + 1d4                  |
        | the attacker is not under Enlarge/Reduce and the spell has enlarged the attacker and the damage rolled is 1d10                   | "enlarge.damage" does not apply                   |
        | the attacker is under Enlarge/Reduce and the spell has shrunk the attacker and the damage rolled is 1d10                         | "enlarge.damage" does not apply                   |
        | the attacker is under Enlarge/Reduce and the spell has enlarged the attacker and an unarmed strike and the damage rolled is 1d10 | "enlarge.damage" does not apply                   |
        | the attacker is under Enlarge/Reduce and the spell has shrunk the attacker                                                       | "reduce.damage" applies                           |
        | the attacker is not under Enlarge/Reduce and the spell has shrunk the attacker                                                   | "reduce.damage" does not apply                    |
        | the attacker is under Enlarge/Reduce and the spell has enlarged the attacker                                                     | "reduce.damage" does not apply                    |
        | the attacker is under Enlarge/Reduce and the spell has shrunk the attacker and an unarmed strike                                 | "reduce.damage" does not apply                    |
        | the attacker is under Enlarge/Reduce and the spell has shrunk the attacker and the weapon is a longsword                         | the chance that the damage to roll is 1 is 43.75% |
        | the attacker is under Enlarge/Reduce and the spell has shrunk the attacker and the weapon is a longsword                         | the verdict includes "already counts Reduce"      |
        | the weapon is a longsword                                                                                                        | "reduce.damage-total" does not apply              |
        | the attacker is under Enlarge/Reduce and the spell has shrunk the attacker and the damage rolled is 1d8                          | the chance that the damage to roll is 1 is 43.75% |
        | the attacker is under Enlarge/Reduce and the spell has shrunk the attacker and the damage rolled is 7                            | "reduce.damage-total" does not apply              |

  @entry:ray-of-enfeeblement
  Rule: Ray of Enfeeblement halves damage that uses Strength

    @clause:enfeeblement.damage @for:damage,damage-roll @group:hit-spells
    Scenario: Ray of Enfeeblement weakens the damage
      Given the attacker is under Ray of Enfeeblement
      And the enfeebled attack relies on Strength
      Then the verdict says: Ray of Enfeeblement halves the damage of a weapon attack that uses Strength

    @clause:enfeeblement.damage-total @for:damage-roll
    Scenario: Ray of Enfeeblement is counted in the damage to roll
      Given "enfeeblement.damage" applies
      And "weapon.damage" applies or the damage rolled is given as dice
      And "casting.saved-none" does not apply
      Then the damage to roll is half the damage rolled rounded down
      And the verdict says: the total already counts Ray of Enfeeblement

    Scenario Outline: A feeble blow
      Given <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                                               | outcome                                    |
        | the attacker is under Ray of Enfeeblement                               | "enfeeblement.damage" applies              |
        | the attacker is not under Ray of Enfeeblement                           | "enfeeblement.damage" does not apply       |
        | the attacker is under Ray of Enfeeblement and the weapon is a longbow   | "enfeeblement.damage" does not apply       |
        | the attacker is under Ray of Enfeeblement and the weapon is a longsword | the average of the damage to roll is 2     |
        | the attacker is under Ray of Enfeeblement and the weapon is a longsword | the verdict includes "already counts"      |
        | the weapon is a longsword                                               | "enfeeblement.damage-total" does not apply |
        | the attacker is under Ray of Enfeeblement and the damage rolled is 1d8  | the average of the damage to roll is 2     |
        | the attacker is under Ray of Enfeeblement and the damage rolled is 7    | "enfeeblement.damage-total" does not apply |

    Scenario: A save leaves nothing to weaken
      Given the attacker is under Ray of Enfeeblement and the weapon is a mace
      And the creature saves for half damage and a save against the spell means no effect
      When I roll damage
      Then "enfeeblement.damage-total" does not apply

  @entry:alter-self
  Rule: Alter Self can grow magical natural weapons

    @clause:alter-self.attack
    Scenario: Alter Self's Natural Weapons give +1 to hit
      Given the attacker is under Alter Self
      And an unarmed strike
      And the caster's choice covers this
      Then +1 to hit

    @clause:alter-self.damage @for:damage-roll
    Scenario: Alter Self's Natural Weapons deal 1d6
      Given the attacker is under Alter Self
      And an unarmed strike
      And the caster's choice covers this
      Then "unarmed.damage" is set aside
      And the verdict says: with Alter Self's Natural Weapons, the strike is magical and deals 1d6 + 1 plus the Strength modifier

    Scenario Outline: Claws by magic
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                          | question      | outcome                              |
        | the attacker is under Alter Self and an unarmed strike and the caster's choice covers this         | I attack      | the attack modifier is +1            |
        | the attacker is not under Alter Self and an unarmed strike and the caster's choice covers this     | I attack      | the attack modifier is 0             |
        | the attacker is under Alter Self and the caster's choice covers this                               | I attack      | the attack modifier is 0             |
        | the attacker is under Alter Self and an unarmed strike and the caster's choice does not cover this | I attack      | the attack modifier is 0             |
        | the attacker is under Alter Self and an unarmed strike and the caster's choice covers this         | I roll damage | "alter-self.damage" applies          |
        | the attacker is under Alter Self and an unarmed strike and the caster's choice covers this         | I roll damage | "unarmed.damage" does not apply      |
        | the attacker is under Alter Self and an unarmed strike and the caster's choice covers this         | I roll damage | the verdict includes "deals 1d6 + 1" |
        | the attacker is not under Alter Self and an unarmed strike and the caster's choice covers this     | I roll damage | "alter-self.damage" does not apply   |
        | the attacker is under Alter Self and the caster's choice covers this                               | I roll damage | "alter-self.damage" does not apply   |
        | the attacker is under Alter Self and an unarmed strike and the caster's choice does not cover this | I roll damage | "alter-self.damage" does not apply   |
