Feature: What magic armor and wards change
  Source: Magic Items

  Whoever has an item is taken to be using it, and to be attuned to it if it needs that.

  @entry:1-armor,2-armor,3-armor,dwarven-plate,elven-chain,glamoured-studded-leather
  Rule: Magic armor's bonus

    @clause:item.armor
    Scenario Outline: <item> adds <bonus> to AC
      Given the attacker has <item>
      Then the Armor Class +<bonus>

      Examples:
        | item                      | bonus |
        | +1 Armor                  | 1     |
        | +2 Armor                  | 2     |
        | +3 Armor                  | 3     |
        | Dwarven Plate             | 2     |
        | Elven Chain               | 1     |
        | Glamoured Studded Leather | 1     |

    @clause:item.which-armor @for:armor-class
    Scenario: A magic armor's bonus goes on top of that armor's own AC
      Given "item.armor" applies
      And the armor's own AC is not given
      Then the Armor Class is not settled
      And the verdict says: name the armor, since its magic bonus goes on top of its own AC

    Scenario Outline: Wearing magic armor
      Given the Dexterity modifier is 0
      And <situation>
      When I work out my Armor Class
      Then <outcome>

      Examples:
        | situation                                                                         | outcome                               |
        | the attacker wears plate and the attacker has +1 Armor                            | the Armor Class is 19                 |
        | the attacker wears plate and the attacker has +2 Armor                            | the Armor Class is 20                 |
        | the attacker wears plate and the attacker has +3 Armor                            | the Armor Class is 21                 |
        | the attacker wears plate and the attacker has Dwarven Plate                       | the Armor Class is 20                 |
        | the attacker wears chain shirt and the attacker has Elven Chain                   | the Armor Class is 14                 |
        | the attacker wears studded leather and the attacker has Glamoured Studded Leather | the Armor Class is 13                 |
        | the attacker has +1 Armor                                                         | the Armor Class is not settled        |
        | the attacker has +1 Armor                                                         | the verdict includes "name the armor" |
        | the attacker wears no armor                                                       | the Armor Class is 10                 |

  @entry:1-armor,2-armor,3-armor,1-shield,2-shield,3-shield,dwarven-plate,elven-chain,glamoured-studded-leather,cloak-of-protection,ring-of-protection
  Rule: Attacks on someone with a magic bonus to AC

    @clause:item.target-ac @group:item-target-ac
    Scenario Outline: The target's <item> adds <bonus> to its AC
      Given the target has <item>
      Then AC +<bonus>

      Examples:
        | item                      | bonus |
        | +1 Armor                  | 1     |
        | +2 Armor                  | 2     |
        | +3 Armor                  | 3     |
        | +1 Shield                 | 1     |
        | +2 Shield                 | 2     |
        | +3 Shield                 | 3     |
        | Dwarven Plate             | 2     |
        | Elven Chain               | 1     |
        | Glamoured Studded Leather | 1     |
        | Cloak of Protection       | 1     |
        | Ring of Protection        | 1     |

    @clause:item.ac-given @for:attack
    Scenario: A magic item's bonus is added to the AC that you give
      Given "item-target-ac" applies
      And the base AC is given
      Then the verdict says: the AC given is taken not to include the magic bonus yet

    Scenario Outline: A swing at a warded target
      Given a melee attack
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                     | outcome                        |
        | the target has +1 Armor                       | the AC modifier is 1           |
        | the target has +2 Armor                       | the AC modifier is 2           |
        | the target has +3 Armor                       | the AC modifier is 3           |
        | the target has +1 Shield                      | the AC modifier is 1           |
        | the target has +2 Shield                      | the AC modifier is 2           |
        | the target has +3 Shield                      | the AC modifier is 3           |
        | the target has Dwarven Plate                  | the AC modifier is 2           |
        | the target has Elven Chain                    | the AC modifier is 1           |
        | the target has Glamoured Studded Leather      | the AC modifier is 1           |
        | the target has Cloak of Protection            | the AC modifier is 1           |
        | the target has Ring of Protection             | the AC modifier is 1           |
        | the target has +1 Armor and the base AC is 15 | "item.ac-given" applies        |
        | the target has +1 Armor                       | "item.ac-given" does not apply |
        | the base AC is 15                             | "item.ac-given" does not apply |

  @entry:1-shield,2-shield,3-shield,arrow-catching-shield,spellguard-shield
  Rule: A magic shield's bonus

    @clause:item.shield-held
    Scenario: A magic shield is still a shield
      Given the attacker has +1 Shield, +2 Shield, +3 Shield, Arrow-Catching Shield or Spellguard Shield
      Then the attacker is holding a shield

    @clause:item.shield
    Scenario Outline: A +<bonus> Shield adds <bonus> to AC besides the usual 2
      Given the attacker has +<bonus> Shield
      Then the Armor Class +<bonus>

      Examples:
        | bonus |
        | 1     |
        | 2     |
        | 3     |

    @clause:item.arrow-catching-own @for:armor-class
    Scenario: The Arrow-Catching Shield guards against shots
      Given the attacker has Arrow-Catching Shield
      Then the verdict says: its AC is 2 higher against ranged attacks

    Scenario Outline: Holding a magic shield
      Given the attacker wears plate
      And <situation>
      When I work out my Armor Class
      Then <outcome>

      Examples:
        | situation                              | outcome                                  |
        | the attacker has +1 Shield             | the Armor Class is 21                    |
        | the attacker has +2 Shield             | the Armor Class is 22                    |
        | the attacker has +3 Shield             | the Armor Class is 23                    |
        | the attacker has Arrow-Catching Shield | the Armor Class is 20                    |
        | the attacker has Spellguard Shield     | the Armor Class is 20                    |
        | the attacker has Arrow-Catching Shield | "item.arrow-catching-own" applies        |
        | the attacker has +1 Shield             | "item.arrow-catching-own" does not apply |

    @clause:item.arrow-catching @group:item-target-ac
    Scenario: The Arrow-Catching Shield adds 2 to AC against ranged attacks
      Given the target has Arrow-Catching Shield
      And a ranged attack
      Then AC +2

    @clause:item.spellguard @for:attack
    Scenario: The Spellguard Shield gives spell attacks Disadvantage
      Given the target has Spellguard Shield
      And a spell attack
      Then Disadvantage

    Scenario Outline: Attacks on a magic shield's bearer
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                              | outcome                   |
        | the target has Arrow-Catching Shield and the target is 30 feet away    | the AC modifier is 2      |
        | the target has Arrow-Catching Shield and a melee attack                | the AC modifier is 0      |
        | the target has Spellguard Shield and a melee attack and a spell attack | the roll has Disadvantage |
        | a melee attack and the target has Spellguard Shield                    | the roll is normal        |
        | a melee attack and a spell attack                                      | the roll is normal        |

  @entry:cloak-of-protection,ring-of-protection
  Rule: Protection for AC and saves

    @clause:item.protection-ac
    Scenario Outline: The <item> adds 1 to AC
      Given the attacker has <item>
      Then the Armor Class +1

      Examples:
        | item                |
        | Cloak of Protection |
        | Ring of Protection  |

    Scenario Outline: A cloak and a ring
      Given the attacker wears plate
      And <situation>
      When I work out my Armor Class
      Then <outcome>

      Examples:
        | situation                                                                    | outcome               |
        | the attacker has Cloak of Protection                                         | the Armor Class is 19 |
        | the attacker has Ring of Protection                                          | the Armor Class is 19 |
        | the attacker has Cloak of Protection and the attacker has Ring of Protection | the Armor Class is 20 |

  @entry:cloak-of-protection,ring-of-protection,stone-of-good-luck
  Rule: A bonus to every save

    @clause:item.saves @for:save,death-save,concentration
    Scenario Outline: The <item> adds 1 to saves
      Given the target has <item>
      Then the modifier +1

      Examples:
        | item                |
        | Cloak of Protection |
        | Ring of Protection  |
        | Stone of Good Luck  |

    Scenario Outline: A warded save
      Given a Wisdom save
      And <situation>
      When I make a saving throw
      Then the modifier is 1

      Examples:
        | situation                          |
        | the target has Cloak of Protection |
        | the target has Ring of Protection  |
        | the target has Stone of Good Luck  |

    Scenario: A ring turns a 9 into a success
      Given the target has Ring of Protection
      And a natural 9
      When I make a death save
      Then the successes are 1

  @entry:bracers-of-defense
  Rule: Bracers in place of armor

    @clause:item.bracers
    Scenario: Bracers of Defense add 2 to AC with no armor or shield
      Given the attacker has Bracers of Defense
      And the armor is of no category
      And the attacker is not holding a shield
      Then the Armor Class +2

    Scenario Outline: Wearing the bracers
      Given the attacker has Bracers of Defense
      And the Dexterity modifier is 1
      And <situation>
      When I work out my Armor Class
      Then <outcome>

      Examples:
        | situation                        | outcome               |
        | the attacker wears no armor      | the Armor Class is 13 |
        | the attacker wears leather       | the Armor Class is 12 |
        | the attacker is holding a shield | the Armor Class is 13 |

    @clause:item.target-bracers @group:item-target-ac
    Scenario: The target's Bracers of Defense add 2 to its AC
      Given the target has Bracers of Defense
      And the target goes without armor and shield
      Then AC +2

    Scenario Outline: A swing at the bracers' wearer
      Given a melee attack
      And the target has Bracers of Defense
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                | outcome              |
        | the target goes without armor and shield | the AC modifier is 2 |
        | the target uses some armor or shield     | the AC modifier is 0 |

  @entry:adamantine-armor
  Rule: Adamantine stops critical hits

    @clause:item.adamantine @for:attack,damage,damage-roll
    Scenario: Adamantine Armor turns a critical hit into a normal hit
      Given the target has Adamantine Armor
      Then "natural.twenty", "paralyzed.critical" and "unconscious.critical" are set aside
      And "critical.dice", "critical.more-dice" and "zero.critical" are set aside
      And "damage-roll.critical" and "damage-roll.all-dice" are set aside
      And "critical-range.critical", "critical-range.improved", "critical-range.superior" and "feature-damage.unarmed-critical" are set aside
      And the verdict says: against Adamantine Armor, a critical hit is only a normal hit

    @clause:item.adamantine-twenty @group:hits @for:attack
    Scenario: A natural 20 still hits Adamantine Armor
      Given the target has Adamantine Armor
      And it is allowed
      And the natural roll is given
      And a natural 20
      Then the attack hits
      And "roll.miss" is set aside

    Scenario Outline: A fine blow on adamantine
      Given a melee attack
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                                                 | outcome                                  |
        | the target has Adamantine Armor and a natural 20                                          | a hit is not a critical hit              |
        | the target has Adamantine Armor and a natural 20                                          | the verdict includes "only a normal hit" |
        | the target has Adamantine Armor and the target is paralyzed                               | a hit is not a critical hit              |
        | the target has Adamantine Armor and a natural 20 and the roll is 22 and the base AC is 25 | the attack hits                          |
        | the target has Adamantine Armor and a natural 19                                          | "item.adamantine-twenty" does not apply  |
        | the target has Adamantine Armor and a natural 20 and the target has total cover           | "item.adamantine-twenty" does not apply  |
        | the target has Adamantine Armor and bright light                                          | "item.adamantine-twenty" does not apply  |
        | the target has Adamantine Armor and the roll is 10 and the base AC is 15                  | the attack misses                        |
        | a natural 20                                                                              | "item.adamantine-twenty" does not apply  |
        | a natural 20                                                                              | a hit is a critical hit                  |

    @clause:item.adamantine-dice @for:damage-roll
    Scenario: Against Adamantine Armor the dice are rolled once
      Given the target has Adamantine Armor
      And the usual damage dice are given
      Then the dice to roll are the usual damage dice

    Scenario Outline: No extra dice
      Given the damage is from a critical hit
      And <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                                     | outcome                               |
        | the target has Adamantine Armor and the weapon is a longsword | the damage to roll is 1d8             |
        | the target has Adamantine Armor and 2 damage dice             | the dice to roll are 2                |
        | the target has Adamantine Armor                               | "item.adamantine-dice" does not apply |
        | 2 damage dice                                                 | the dice to roll are 4                |

    Scenario Outline: A champion against adamantine
      Given the target has Adamantine Armor and a melee attack
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                                                    | result                                   |
        | the attacker has Improved Critical and a natural 19                                          | a hit is not a critical hit              |
        | the attacker has Improved Critical and a natural 19 and the roll is 21 and the base AC is 25 | the attack hits                          |
        | the attacker has Improved Critical                                                           | "critical-range.improved" does not apply |
        | the attacker has Superior Critical                                                           | "critical-range.superior" does not apply |

    Scenario: A fist against adamantine
      Given the target has Adamantine Armor and an unarmed strike
      And the damage is from a critical hit
      When I roll damage
      Then "feature-damage.unarmed-critical" does not apply

  @entry:mithral-armor
  Rule: Mithral is light and quiet

    @clause:item.mithral
    Scenario: Mithral Armor needs no Strength and does not hinder Stealth
      Given the attacker has Mithral Armor
      Then "armor.slow", "armor.hiding" and "armor.stealth" are set aside

    Scenario Outline: Sneaking in plate
      Given the attacker wears plate
      And a Stealth check
      And <situation>
      When I make an ability check
      Then <outcome>

      Examples:
        | situation                                | outcome                   |
        | the attacker has Mithral Armor           | the roll is normal        |
        | the attacker does not have Mithral Armor | the roll has Disadvantage |

  @entry:cloak-of-displacement
  Rule: A displaced target

    @clause:item.displacement @for:attack
    Scenario: The Cloak of Displacement gives attackers Disadvantage
      Given the target has Cloak of Displacement
      And the target is unhurt since its last turn began
      And the target can move
      And the target is not incapacitated
      Then Disadvantage
      And note: Damage stops it until the wearer's next turn starts.

    Scenario Outline: A swing at a displaced target
      Given a melee attack
      And the target has Cloak of Displacement
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                      | outcome                   |
        | the target is unhurt since its last turn began | the roll has Disadvantage |
        | the target was hurt since its last turn began  | the roll is normal        |
        | the target is grappled                         | the roll is normal        |
        | the target is incapacitated                    | the roll is normal        |

  @entry:mantle-of-spell-resistance,spellguard-shield,holy-avenger
  Rule: Advantage on saves against magic

    @clause:item.mantle @group:item-magic-saves @for:save
    Scenario: The Mantle of Spell Resistance gives Advantage against spells
      Given the target has Mantle of Spell Resistance
      And the save is against a spell or the spell calls for a save
      Then Advantage

    @clause:item.magic-saves @group:item-magic-saves @for:save
    Scenario Outline: The <item> gives Advantage against magic
      Given the target has <item>
      And the save is against a spell or the spell calls for a save or the save is against magic that is no spell
      Then Advantage
      And note: <limit>

      Examples:
        | item              | limit                                                                                     |
        | Spellguard Shield | It must be held.                                                                          |
        | Holy Avenger      | It must be drawn. It covers friends within 10 feet too, or 30 feet from paladin level 17. |

    @clause:item.not-magic @for:save
    Scenario: That item helps only against spells or magic
      Given the target has Mantle of Spell Resistance, Spellguard Shield or Holy Avenger
      And "item-magic-saves" does not apply
      Then the verdict says: against a spell, its item would give Advantage

    Scenario Outline: Saving with a ward against magic
      Given a Wisdom save
      And <situation>
      When I make a saving throw
      Then <outcome>

      Examples:
        | situation                                                                                | outcome                         |
        | the target has Mantle of Spell Resistance and the save is against a spell                | the roll has Advantage          |
        | the target has Spellguard Shield and the save is against a spell                         | the roll has Advantage          |
        | the target has Holy Avenger and the save is against a spell                              | the roll has Advantage          |
        | the target has Mantle of Spell Resistance and the spell calls for a save                 | the roll has Advantage          |
        | the target has Spellguard Shield and the spell calls for a save                          | the roll has Advantage          |
        | the target has Holy Avenger and the spell calls for a save                               | the roll has Advantage          |
        | the target has Spellguard Shield and the save is against magic that is no spell          | the roll has Advantage          |
        | the target has Holy Avenger and the save is against magic that is no spell               | the roll has Advantage          |
        | the target has Mantle of Spell Resistance and the save is against magic that is no spell | the roll is normal              |
        | the target has Mantle of Spell Resistance                                                | "item.not-magic" applies        |
        | the target has Spellguard Shield                                                         | "item.not-magic" applies        |
        | the target has Holy Avenger                                                              | "item.not-magic" applies        |
        | the target has Holy Avenger and the save is against a spell                              | "item.not-magic" does not apply |
        | the save is against a spell                                                              | "item.not-magic" does not apply |
        | the save is against a spell                                                              | the roll is normal              |

  @entry:ring-of-evasion
  Rule: A ring that dodges

    @clause:item.evasion @for:save
    Scenario: The Ring of Evasion can turn a failed Dexterity save into a success
      Given the target has Ring of Evasion
      And a Dexterity save
      Then the verdict says: if it fails, a reaction and 1 of the ring's 3 charges make it a success

    Scenario Outline: Saving with the ring
      Given <situation>
      When I make a saving throw
      Then <outcome>

      Examples:
        | situation                                           | outcome                       |
        | the target has Ring of Evasion and a Dexterity save | "item.evasion" applies        |
        | the target has Ring of Evasion and a Wisdom save    | "item.evasion" does not apply |
        | a Dexterity save                                    | "item.evasion" does not apply |

  @entry:boots-of-the-winterlands,brooch-of-shielding,frost-brand
  Rule: Items that resist one type of damage

    @clause:item.resists
    Scenario Outline: Resistance to <type> damage comes from the <item>
      Given the target has <item>
      And <type> damage
      Then the target is resistant

      Examples:
        | item                     | type  |
        | Boots of the Winterlands | cold  |
        | Brooch of Shielding      | force |
        | Frost Brand              | fire  |

    @clause:item.brooch
    Scenario: The Brooch of Shielding stops Magic Missile
      Given the target has Brooch of Shielding
      And the spell that is cast is Magic Missile
      Then the target is immune

    Scenario Outline: The right type and the wrong one
      Given the damage rolled is 10
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                                      | outcome                      |
        | the target has Boots of the Winterlands and cold damage                        | the damage is 5              |
        | the target has Brooch of Shielding and force damage                            | the damage is 5              |
        | the target has Frost Brand and fire damage                                     | the damage is 5              |
        | the target has Boots of the Winterlands and acid damage                        | the damage is 10             |
        | the target has Brooch of Shielding and acid damage                             | the damage is 10             |
        | the target has Frost Brand and acid damage                                     | the damage is 10             |
        | cold damage                                                                    | the damage is 10             |
        | force damage                                                                   | the damage is 10             |
        | fire damage                                                                    | the damage is 10             |
        | the target has Brooch of Shielding and the spell that is cast is Magic Missile | the damage is 0              |
        | the spell that is cast is Magic Missile                                        | "item.brooch" does not apply |

  @entry:ring-of-warmth
  Rule: A ring against the cold

    @clause:item.warmth
    Scenario: The Ring of Warmth resists cold damage
      Given the target has Ring of Warmth
      And cold damage
      Then the target is resistant

    Scenario Outline: Wearing the Ring of Warmth
      Given the damage rolled is 10
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                     | outcome          |
        | the target has Ring of Warmth and cold damage | the damage is 5  |
        | the target has Ring of Warmth and fire damage | the damage is 10 |

  @entry:armor-of-resistance,potion-of-resistance,ring-of-resistance
  Rule: Items whose type of resistance is chosen

    @clause:item.resistance @for:damage,concentration
    Scenario: Armor, a Potion or a Ring of Resistance resists its one type of damage
      Given the target has Armor of Resistance, Potion of Resistance or Ring of Resistance
      And the item is made for that damage
      And not bludgeoning damage
      And not piercing damage
      And not slashing damage
      Then the target is resistant

    Scenario Outline: An item of resistance
      Given the damage rolled is 10
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                               | outcome          |
        | the target has Armor of Resistance and fire damage                      | the damage is 5  |
        | the target has Potion of Resistance and fire damage                     | the damage is 5  |
        | the target has Ring of Resistance and fire damage                       | the damage is 5  |
        | the target has Ring of Resistance and bludgeoning damage                | the damage is 10 |
        | the target has Ring of Resistance and piercing damage                   | the damage is 10 |
        | the target has Ring of Resistance and slashing damage                   | the damage is 10 |
        | the target has Ring of Resistance and the item is made for other damage | the damage is 10 |

  @entry:periapt-of-proof-against-poison
  Rule: Proof against poison

    @clause:item.poison-proof
    Scenario: The Periapt of Proof against Poison stops poison damage
      Given the target has Periapt of Proof against Poison
      And poison damage
      Then the target is immune

    Scenario Outline: Poison and the periapt
      Given the damage rolled is 10
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                        | outcome          |
        | the target has Periapt of Proof against Poison and poison damage | the damage is 0  |
        | the target has Periapt of Proof against Poison and acid damage   | the damage is 10 |
        | poison damage                                                    | the damage is 10 |

    @clause:item.never-poisoned @for:save
    Scenario: The Periapt of Proof against Poison keeps its wearer from being poisoned
      Given the target has Periapt of Proof against Poison
      Then the verdict says: with the periapt it takes no poison damage and cannot be poisoned

    Scenario Outline: A save in the periapt
      Given a Constitution save
      And <situation>
      When I make a saving throw
      Then <outcome>

      Examples:
        | situation                                                | outcome                              |
        | the target has Periapt of Proof against Poison           | "item.never-poisoned" applies        |
        | the target does not have Periapt of Proof against Poison | "item.never-poisoned" does not apply |

  @entry:antitoxin
  Rule: Antitoxin and saves
    Source: Equipment > Adventuring Gear

    @clause:item.antitoxin @for:save
    Scenario: Antitoxin gives Advantage against poison
      Given the target has Antitoxin
      And the save is against being poisoned or poison damage
      And the target's type is not undead
      And the target's type is not construct
      Then Advantage

    @clause:item.antitoxin-idle @for:save
    Scenario: Antitoxin helps only against poison
      Given the target has Antitoxin
      And "item.antitoxin" does not apply
      Then the verdict says: Antitoxin gives Advantage only against poison, and never to undead or constructs

    Scenario Outline: After a dose of antitoxin
      Given a Constitution save
      And <situation>
      When I make a saving throw
      Then <outcome>

      Examples:
        | situation                                                                     | outcome                              |
        | the target has Antitoxin and the save is against being poisoned               | the roll has Advantage               |
        | the target has Antitoxin and poison damage                                    | the roll has Advantage               |
        | the target has Antitoxin and poison damage and the target's type is undead    | the roll is normal                   |
        | the target has Antitoxin and poison damage and the target's type is construct | the roll is normal                   |
        | the target has Antitoxin and cold damage                                      | "item.antitoxin-idle" applies        |
        | the target has Antitoxin and poison damage                                    | "item.antitoxin-idle" does not apply |
        | poison damage                                                                 | "item.antitoxin-idle" does not apply |
        | poison damage                                                                 | the roll is normal                   |

  @entry:necklace-of-adaptation
  Rule: A necklace for bad air

    @clause:item.adaptation @for:save
    Scenario: The Necklace of Adaptation helps against gases
      Given the target has Necklace of Adaptation
      Then the verdict says: against a harmful gas or vapor, the necklace gives Advantage

    Scenario Outline: A save in the necklace
      Given a Constitution save
      And <situation>
      When I make a saving throw
      Then <outcome>

      Examples:
        | situation                                       | outcome                          |
        | the target has Necklace of Adaptation           | "item.adaptation" applies        |
        | the target does not have Necklace of Adaptation | "item.adaptation" does not apply |

  @entry:gloves-of-missile-snaring
  Rule: Snaring a missile

    @clause:item.snaring @for:damage
    Scenario: Gloves of Missile Snaring take 1d10 and Dexterity off a missile's damage
      Given the target has Gloves of Missile Snaring
      And the kind of attack is not given or a ranged attack
      And no weapon is named or a ranged attack
      And not a spell attack
      And the spell's casting time is not known
      And the reduction is not given
      Then the reduction +1d10
      And the verdict says: take off the wearer's Dexterity modifier too. The gloves need a reaction and a free hand, and work only on a ranged weapon attack

    Scenario Outline: A hit on the gloves' wearer
      Given the damage rolled is 20
      And <situation>
      When I work out the damage
      Then <outcome>

      Examples:
        | situation                                                                       | outcome                                           |
        | the target has Gloves of Missile Snaring                                        | the average of the damage is 14.5                 |
        | the target has Gloves of Missile Snaring and a ranged attack                    | the average of the damage is 14.5                 |
        | the target has Gloves of Missile Snaring and a ranged attack                    | the verdict includes "a reaction and a free hand" |
        | the target has Gloves of Missile Snaring and a melee attack                     | the damage is 20                                  |
        | the target has Gloves of Missile Snaring and the weapon is a mace               | the damage is 20                                  |
        | the target has Gloves of Missile Snaring and a spell attack                     | the damage is 20                                  |
        | the target has Gloves of Missile Snaring and the spell that is cast is Fireball | the damage is 20                                  |
        | the target has Gloves of Missile Snaring and the reduction is 8                 | the damage is 12                                  |
        | the target has Gloves of Missile Snaring and the weapon is a longbow            | the average of the damage is 14.5                 |

  @entry:periapt-of-wound-closure
  Rule: A periapt for the dying

    @clause:item.wound-closure @for:death-save
    Scenario: The Periapt of Wound Closure makes its wearer stable
      Given the target has Periapt of Wound Closure
      Then it is not allowed: the periapt makes it stable as its turn starts, so it makes no death save

    Scenario Outline: Dying in the periapt
      Given a natural 5
      And <situation>
      When I make a death save
      Then <outcome>

      Examples:
        | situation                                         | outcome           |
        | the target has Periapt of Wound Closure           | it is not allowed |
        | the target does not have Periapt of Wound Closure | it is allowed     |

  @entry:periapt-of-wound-closure
  Rule: A periapt for resting

    @clause:item.wound-rest @for:rest
    Scenario: The Periapt of Wound Closure doubles what a Hit Die heals
      Given the attacker has Periapt of Wound Closure
      And a short rest
      Then the verdict says: the periapt then doubles what each Hit Die heals

    Scenario Outline: Resting in the periapt
      Given <situation>
      When I rest
      Then <outcome>

      Examples:
        | situation                                                  | outcome                          |
        | the attacker has Periapt of Wound Closure and a short rest | "item.wound-rest" applies        |
        | the attacker has Periapt of Wound Closure and a long rest  | "item.wound-rest" does not apply |
        | a short rest                                               | "item.wound-rest" does not apply |

  @entry:ring-of-feather-falling
  Rule: A gentle fall

    @clause:item.feather @for:fall
    Scenario: The Ring of Feather Falling prevents falling damage
      Given the target has Ring of Feather Falling
      Then the target is immune
      And "fall.how" is set aside
      And the verdict says: it sinks 60 feet a round

    Scenario Outline: Falling with the ring
      Given a fall of 50 feet
      And <situation>
      When I fall
      Then <outcome>

      Examples:
        | situation                                        | outcome                          |
        | the target has Ring of Feather Falling           | the dice of falling damage are 0 |
        | the target does not have Ring of Feather Falling | the dice of falling damage are 5 |

    Scenario: Drifting down from any height
      Given the target has Ring of Feather Falling
      When I fall
      Then the verdict includes "60 feet a round"
      And "fall.how" does not apply

  @entry:dwarven-plate
  Rule: Standing firm in Dwarven Plate

    @clause:item.dwarven-plate @for:shove,move
    Scenario: Dwarven Plate shortens a forced move
      Given the attacker has Dwarven Plate or the target has Dwarven Plate
      Then the verdict says: the plate's wearer can use its reaction to be forced up to 10 feet less along the ground

    Scenario Outline: Shoving someone in the plate
      Given <situation>
      When I shove
      Then <outcome>

      Examples:
        | situation                      | outcome                             |
        | the attacker has Dwarven Plate | "item.dwarven-plate" applies        |
        | the target has Dwarven Plate   | "item.dwarven-plate" applies        |
        | the target has +2 Armor        | "item.dwarven-plate" does not apply |

  @entry:elven-chain
  Rule: Anyone can wear Elven Chain

    @clause:item.elven-chain
    Scenario: Elven Chain needs no training
      Given the attacker has Elven Chain
      Then "cast.armor", "armor.rolls" and "armor.spell-attack" are set aside

    @clause:item.elven-chain-save
    Scenario: Elven Chain hinders no save for want of training
      Given the target has Elven Chain or the attacker has Elven Chain
      Then "armor.saves" is set aside

    Scenario Outline: An untrained wizard casts
      Given the character is wearing armor without training
      And <situation>
      When I cast a spell
      Then <outcome>

      Examples:
        | situation                              | outcome           |
        | the attacker has Elven Chain           | it is allowed     |
        | the attacker does not have Elven Chain | it is not allowed |

    Scenario Outline: An untrained wizard dodges
      Given the character is wearing armor without training
      And a Dexterity save
      And <situation>
      When I make a saving throw
      Then <outcome>

      Examples:
        | situation                    | outcome                   |
        | the attacker has Elven Chain | the roll is normal        |
        | the target has Elven Chain   | the roll is normal        |
        | bright light                 | the roll has Disadvantage |
