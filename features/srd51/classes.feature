Feature: Classes
  Source: Classes

  A class and a level bring the features that are always at work. One that is used by choice, such as Rage or Action
  Surge, counts only when the question names it.

  @things:class,target-class
  Scenario: Barbarian
    Source: Classes > Barbarian
    Also called: barb

    - Hit die: d12.
    - Saves: Strength, Constitution.
    - Armor: light armor, medium armor, shields.
    - Weapons: simple, martial.
    - Attacks: 1 from level 1; 2 from level 5.
    - Level 1: Unarmored Defense, Rage.
    - Level 2: Reckless Attack, Danger Sense.
    - Level 5: Extra Attack, Fast Movement.
    - Level 7: Feral Instinct.
    - Level 9: Brutal Critical.
    - Level 11: Relentless Rage.
    - Level 15: Persistent Rage.
    - Level 18: Indomitable Might.
    - Level 20: Primal Champion.

    Then the {who}'s type is humanoid
    And the {who} has Unarmored Defense
    And if the {who}'s level is at least 2: the {who} has Danger Sense
    And if the {who}'s level is at least 5: the {who} has Extra Attack, Fast Movement
    And if the {who}'s level is at least 7: the {who} has Feral Instinct
    And if the {who}'s level is at least 9: the {who} has Brutal Critical
    And if the {who}'s level is at least 18: the {who} has Indomitable Might
    And as the attacker: if the attacker's level is at least 5: 2 attacks per action

  @things:class,target-class
  Scenario: Bard
    Source: Classes > Bard

    - Hit die: d8.
    - Saves: Dexterity, Charisma.
    - Armor: light armor.
    - Weapons: simple, hand crossbows, longswords, rapiers, shortswords.
    - Spellcasting ability: Charisma.
    - Level 1: Bardic Inspiration.
    - Level 2: Jack of All Trades, Song of Rest.
    - Level 3: Expertise.
    - Level 5: Font of Inspiration.
    - Level 6: Countercharm.
    - Level 10: Magical Secrets.
    - Level 20: Superior Inspiration.

    Then the {who}'s type is humanoid
    And if the {who}'s level is at least 2: the {who} has Jack of All Trades
    And if the {who}'s level is at least 5: the {who} has Font of Inspiration

  @things:class,target-class
  Scenario: Cleric
    Source: Classes > Cleric

    - Hit die: d8.
    - Saves: Wisdom, Charisma.
    - Armor: light armor, medium armor, shields.
    - Weapons: simple.
    - Spellcasting ability: Wisdom.
    - Level 2: Channel Divinity, Turn Undead.
    - Level 5: Destroy Undead.
    - Level 10: Divine Intervention.

    Then the {who}'s type is humanoid
    And if the {who}'s level is at least 5: the {who} has Destroy Undead

  @things:class,target-class
  Scenario: Druid
    Source: Classes > Druid

    - Hit die: d8.
    - Saves: Intelligence, Wisdom.
    - Armor: light armor, medium armor, shields, but none made of metal.
    - Weapons: clubs, daggers, darts, javelins, maces, quarterstaffs, scimitars, sickles, slings, spears.
    - Spellcasting ability: Wisdom.
    - Level 1: Druidic.
    - Level 2: Wild Shape.
    - Level 18: Timeless Body, Beast Spells.
    - Level 20: Archdruid.

    Then the {who}'s type is humanoid
    And if the {who}'s level is at least 18: the {who} has Beast Spells
    And if the {who}'s level is at least 20: the {who} has Archdruid

  @things:class,target-class
  Scenario: Fighter
    Source: Classes > Fighter

    - Hit die: d10.
    - Saves: Strength, Constitution.
    - Armor: all armor, shields.
    - Weapons: simple, martial.
    - Attacks: 1 from level 1; 2 from level 5; 3 from level 11; 4 from level 20.
    - Level 1: Fighting Style, Second Wind.
    - Level 2: Action Surge.
    - Level 5: Extra Attack.
    - Level 9: Indomitable.

    Then the {who}'s type is humanoid
    And if the {who}'s level is at least 5: the {who} has Extra Attack
    And as the attacker: if the attacker's level is at least 5: 2 attacks per action
    And as the attacker: if the attacker's level is at least 11: 3 attacks per action
    And as the attacker: if the attacker's level is at least 20: 4 attacks per action

  @things:class,target-class
  Scenario: Monk
    Source: Classes > Monk

    - Hit die: d8.
    - Saves: Strength, Dexterity.
    - Armor: none.
    - Weapons: simple, shortswords.
    - Attacks: 1 from level 1; 2 from level 5.
    - Level 1: Unarmored Defense, Martial Arts.
    - Level 2: Ki, Flurry of Blows, Patient Defense, Step of the Wind, Unarmored Movement.
    - Level 3: Deflect Missiles.
    - Level 4: Slow Fall.
    - Level 5: Extra Attack, Stunning Strike.
    - Level 6: Ki-Empowered Strikes.
    - Level 7: Evasion, Stillness of Mind.
    - Level 10: Purity of Body.
    - Level 13: Tongue of the Sun and Moon.
    - Level 14: Diamond Soul.
    - Level 15: Timeless Body.
    - Level 18: Empty Body.
    - Level 20: Perfect Self.

    Then the {who}'s type is humanoid
    And the {who} has Unarmored Defense, Martial Arts
    And if the {who}'s level is at least 2: the {who} has Ki, Unarmored Movement
    And if the {who}'s level is at least 5: the {who} has Extra Attack
    And if the {who}'s level is at least 6: the {who} has Ki-Empowered Strikes
    And if the {who}'s level is at least 7: the {who} has Evasion
    And if the {who}'s level is at least 10: the {who} has Purity of Body
    And if the {who}'s level is at least 14: the {who} has Diamond Soul
    And as the attacker: if the attacker's level is at least 5: 2 attacks per action

  @things:class,target-class
  Scenario: Paladin
    Source: Classes > Paladin
    Also called: pally

    - Hit die: d10.
    - Saves: Wisdom, Charisma.
    - Armor: all armor, shields.
    - Weapons: simple, martial.
    - Spellcasting ability: Charisma.
    - Attacks: 1 from level 1; 2 from level 5.
    - Level 1: Divine Sense, Lay on Hands.
    - Level 2: Fighting Style, Divine Smite.
    - Level 3: Channel Divinity, Divine Health.
    - Level 5: Extra Attack.
    - Level 6: Aura of Protection.
    - Level 10: Aura of Courage.
    - Level 11: Improved Divine Smite.
    - Level 14: Cleansing Touch.

    Then the {who}'s type is humanoid
    And if the {who}'s level is at least 3: the {who} has Divine Health
    And if the {who}'s level is at least 5: the {who} has Extra Attack
    And if the {who}'s level is at least 6: the {who} has Aura of Protection
    And if the {who}'s level is at least 10: the {who} has Aura of Courage
    And if the {who}'s level is at least 11: the {who} has Improved Divine Smite
    And as the attacker: if the attacker's level is at least 5: 2 attacks per action

  @things:class,target-class
  Scenario: Ranger
    Source: Classes > Ranger

    - Hit die: d10.
    - Saves: Strength, Dexterity.
    - Armor: light armor, medium armor, shields.
    - Weapons: simple, martial.
    - Spellcasting ability: Wisdom.
    - Attacks: 1 from level 1; 2 from level 5.
    - Level 1: Favored Enemy, Natural Explorer.
    - Level 2: Fighting Style.
    - Level 3: Primeval Awareness.
    - Level 5: Extra Attack.
    - Level 8: Land's Stride.
    - Level 10: Hide in Plain Sight.
    - Level 14: Vanish.
    - Level 18: Feral Senses.
    - Level 20: Foe Slayer.

    Then the {who}'s type is humanoid
    And the {who} has Favored Enemy, Natural Explorer
    And if the {who}'s level is at least 5: the {who} has Extra Attack
    And if the {who}'s level is at least 8: the {who} has Land's Stride
    And if the {who}'s level is at least 18: the {who} has Feral Senses
    And as the attacker: if the attacker's level is at least 5: 2 attacks per action

  @things:class,target-class
  Scenario: Rogue
    Source: Classes > Rogue

    - Hit die: d8.
    - Saves: Dexterity, Intelligence.
    - Armor: light armor.
    - Weapons: simple, hand crossbows, longswords, rapiers, shortswords.
    - Level 1: Expertise, Sneak Attack, Thieves' Cant.
    - Level 2: Cunning Action.
    - Level 5: Uncanny Dodge.
    - Level 7: Evasion.
    - Level 11: Reliable Talent.
    - Level 14: Blindsense.
    - Level 15: Slippery Mind.
    - Level 18: Elusive.
    - Level 20: Stroke of Luck.

    Then the {who}'s type is humanoid
    And the {who} has Sneak Attack
    And if the {who}'s level is at least 2: the {who} has Cunning Action
    And if the {who}'s level is at least 7: the {who} has Evasion
    And if the {who}'s level is at least 11: the {who} has Reliable Talent
    And if the {who}'s level is at least 14: the {who} has Blindsense
    And if the {who}'s level is at least 15: the {who} has Slippery Mind
    And if the {who}'s level is at least 18: the {who} has Elusive (feature)

  @things:class,target-class
  Scenario: Sorcerer
    Source: Classes > Sorcerer
    Also called: sorc

    - Hit die: d6.
    - Saves: Constitution, Charisma.
    - Armor: none.
    - Weapons: daggers, darts, slings, quarterstaffs, light crossbows.
    - Spellcasting ability: Charisma.
    - Level 2: Font of Magic.
    - Level 3: Metamagic.
    - Level 20: Sorcerous Restoration.

    Then the {who}'s type is humanoid
    And if the {who}'s level is at least 20: the {who} has Sorcerous Restoration

  @things:class,target-class
  Scenario: Warlock
    Source: Classes > Warlock

    - Hit die: d8.
    - Saves: Wisdom, Charisma.
    - Armor: light armor.
    - Weapons: simple.
    - Spellcasting ability: Charisma.
    - Level 1: Pact Magic.
    - Level 2: Eldritch Invocations.
    - Level 3: Pact Boon, Pact of the Blade, Pact of the Chain, Pact of the Tome.
    - Level 11: Mystic Arcanum.
    - Level 20: Eldritch Master.

    Then the {who}'s type is humanoid
    And the {who} has Pact Magic

  @things:class,target-class
  Scenario: Wizard
    Source: Classes > Wizard

    - Hit die: d6.
    - Saves: Intelligence, Wisdom.
    - Armor: none.
    - Weapons: daggers, darts, slings, quarterstaffs, light crossbows.
    - Spellcasting ability: Intelligence.
    - Level 1: Arcane Recovery.
    - Level 18: Spell Mastery.
    - Level 20: Signature Spells.

    Then the {who}'s type is humanoid

  @things:subclass,target-subclass
  Scenario: Path of the Berserker
    Source: Classes > Barbarian
    Also called: berserker barbarian

    - Class: Barbarian.
    - Level 3: Frenzy.
    - Level 6: Mindless Rage.
    - Level 10: Intimidating Presence.
    - Level 14: Retaliation.

    Then the {who}'s class is Barbarian
    And if the {who}'s level is at least 6: the {who} has Mindless Rage

  @things:subclass,target-subclass
  Scenario: College of Lore
    Source: Classes > Bard
    Also called: lore bard

    - Class: Bard.
    - Level 3: Cutting Words.
    - Level 6: Additional Magical Secrets.
    - Level 14: Peerless Skill.

    Then the {who}'s class is Bard

  @things:subclass,target-subclass
  Scenario: Life Domain
    Source: Classes > Cleric
    Also called: life cleric

    - Class: Cleric.
    - Level 1: Life Domain Spells, Disciple of Life.
    - Level 2: Preserve Life.
    - Level 6: Blessed Healer.
    - Level 8: Divine Strike.
    - Level 17: Supreme Healing.

    Then the {who}'s class is Cleric
    And the {who} has Disciple of Life
    And if the {who}'s level is at least 6: the {who} has Blessed Healer
    And if the {who}'s level is at least 17: the {who} has Supreme Healing

  @things:subclass,target-subclass
  Scenario: Circle of the Land
    Source: Classes > Druid
    Also called: land druid

    - Class: Druid.
    - Level 2: Bonus Cantrip, Natural Recovery.
    - Level 3: Circle Spells.
    - Level 6: Land's Stride.
    - Level 10: Nature's Ward.
    - Level 14: Nature's Sanctuary.

    Then the {who}'s class is Druid
    And if the {who}'s level is at least 6: the {who} has Land's Stride
    And if the {who}'s level is at least 10: the {who} has Nature's Ward
    And if the {who}'s level is at least 14: the {who} has Nature's Sanctuary

  @things:subclass,target-subclass
  Scenario: Champion
    Source: Classes > Fighter

    - Class: Fighter.
    - Level 3: Improved Critical.
    - Level 7: Remarkable Athlete.
    - Level 10: Additional Fighting Style.
    - Level 15: Superior Critical.
    - Level 18: Survivor.

    Then the {who}'s class is Fighter
    And if the {who}'s level is at least 3: the {who} has Improved Critical
    And if the {who}'s level is at least 7: the {who} has Remarkable Athlete
    And if the {who}'s level is at least 15: the {who} has Superior Critical
    And if the {who}'s level is at least 18: the {who} has Survivor (feature)

  @things:subclass,target-subclass
  Scenario: Open Hand
    Source: Classes > Monk
    Also called: Warrior of the Open Hand, Way of the Open Hand

    - Class: Monk.
    - Level 3: Open Hand Technique.
    - Level 6: Wholeness of Body.
    - Level 11: Tranquility.
    - Level 17: Quivering Palm.

    Then the {who}'s class is Monk
    And if the {who}'s level is at least 11: the {who} has Tranquility

  @things:subclass,target-subclass
  Scenario: Oath of Devotion
    Source: Classes > Paladin
    Also called: devotion paladin

    - Class: Paladin.
    - Level 3: Oath of Devotion Spells, Sacred Weapon, Turn the Unholy.
    - Level 7: Aura of Devotion.
    - Level 15: Purity of Spirit.
    - Level 20: Holy Nimbus.

    Then the {who}'s class is Paladin
    And if the {who}'s level is at least 7: the {who} has Aura of Devotion
    And if the {who}'s level is at least 15: the {who} has Purity of Spirit

  @things:subclass,target-subclass
  Scenario: Hunter
    Source: Classes > Ranger

    - Class: Ranger.
    - Level 3: Hunter's Prey, Colossus Slayer, Giant Killer, Horde Breaker.
    - Level 7: Defensive Tactics, Escape the Horde, Multiattack Defense, Steel Will.
    - Level 11: Multiattack, Volley, Whirlwind Attack.
    - Level 15: Evasion, Superior Hunter's Defense, Stand Against the Tide, Uncanny Dodge.

    Then the {who}'s class is Ranger

  @things:subclass,target-subclass
  Scenario: Thief
    Source: Classes > Rogue

    - Class: Rogue.
    - Level 3: Fast Hands, Second-Story Work.
    - Level 9: Supreme Sneak.
    - Level 13: Use Magic Device.
    - Level 17: Thief's Reflexes.

    Then the {who}'s class is Rogue
    And if the {who}'s level is at least 3: the {who} has Fast Hands, Second-Story Work
    And if the {who}'s level is at least 9: the {who} has Supreme Sneak
    And if the {who}'s level is at least 17: the {who} has Thief's Reflexes

  @things:subclass,target-subclass
  Scenario: Draconic Sorcerer
    Source: Classes > Sorcerer
    Also called: Draconic Bloodline, Draconic Sorcery

    - Class: Sorcerer.
    - Level 1: Dragon Ancestor, Draconic Resilience.
    - Level 6: Elemental Affinity.
    - Level 14: Dragon Wings.
    - Level 18: Draconic Presence.

    Then the {who}'s class is Sorcerer
    And the {who} has Draconic Resilience

  @things:subclass,target-subclass
  Scenario: Fiend Patron
    Source: Classes > Warlock
    Also called: fiend warlock, fiend pact

    - Class: Warlock.
    - Level 1: Fiend Spells, Dark One's Blessing.
    - Level 6: Dark One's Own Luck.
    - Level 10: Fiendish Resilience.
    - Level 14: Hurl Through Hell.

    Then the {who}'s class is Warlock
    And the {who} has Dark One's Blessing
    And if the {who}'s level is at least 10: the {who} has Fiendish Resilience

  @things:subclass,target-subclass
  Scenario: Evoker
    Source: Classes > Wizard
    Also called: School of Evocation, evocation wizard

    - Class: Wizard.
    - Level 2: Evocation Savant, Sculpt Spells.
    - Level 6: Potent Cantrip.
    - Level 10: Empowered Evocation.
    - Level 14: Overchannel.

    Then the {who}'s class is Wizard
    And if the {who}'s level is at least 6: the {who} has Potent Cantrip
    And if the {who}'s level is at least 10: the {who} has Empowered Evocation
