Feature: Classes
  Source: Classes

  @things:class,target-class @replaces
  Scenario: Barbarian
    Source: Classes > Barbarian
    Also called: barb

    - Hit die: d12.
    - Saves: Strength, Constitution.
    - Armor: light armor, medium armor, shields.
    - Weapons: simple, martial.
    - Attacks: 1 from level 1; 2 from level 5.
    - Level 1: Unarmored Defense, Weapon Mastery, Rage.
    - Level 2: Reckless Attack, Danger Sense.
    - Level 3: Primal Knowledge.
    - Level 5: Extra Attack, Fast Movement.
    - Level 7: Feral Instinct, Instinctive Pounce.
    - Level 9: Brutal Strike.
    - Level 11: Relentless Rage.
    - Level 13: Improved Brutal Strike.
    - Level 15: Persistent Rage.
    - Level 18: Indomitable Might.
    - Level 20: Primal Champion.

    Then the {who}'s type is humanoid
    And the {who} has Unarmored Defense
    And if the {who}'s level is at least 2: the {who} has Danger Sense
    And if the {who}'s level is at least 5: the {who} has Extra Attack, Fast Movement
    And if the {who}'s level is at least 7: the {who} has Feral Instinct
    And if the {who}'s level is at least 18: the {who} has Indomitable Might
    And as the attacker: if the attacker's level is at least 5: 2 attacks per action

  @things:class,target-class @replaces
  Scenario: Bard
    Source: Classes > Bard

    - Hit die: d8.
    - Saves: Dexterity, Charisma.
    - Armor: light armor.
    - Weapons: simple.
    - Spellcasting ability: Charisma.
    - Level 1: Bardic Inspiration.
    - Level 2: Expertise, Jack of All Trades.
    - Level 5: Font of Inspiration.
    - Level 7: Countercharm.
    - Level 10: Magical Secrets.
    - Level 18: Superior Inspiration.
    - Level 20: Words of Creation.

    Then the {who}'s type is humanoid
    And if the {who}'s level is at least 2: the {who} has Jack of All Trades
    And if the {who}'s level is at least 5: the {who} has Font of Inspiration

  @things:class,target-class @replaces
  Scenario: Cleric
    Source: Classes > Cleric

    - Hit die: d8.
    - Saves: Wisdom, Charisma.
    - Armor: light armor, medium armor, shields.
    - Weapons: simple.
    - Spellcasting ability: Wisdom.
    - Level 1: Divine Order.
    - Level 2: Channel Divinity, Turn Undead, Divine Spark.
    - Level 5: Sear Undead.
    - Level 7: Blessed Strikes, Divine Strike, Potent Spellcasting.
    - Level 10: Divine Intervention.
    - Level 14: Improved Blessed Strikes.
    - Level 20: Greater Divine Intervention.

    Then the {who}'s type is humanoid

  @things:class,target-class @replaces
  Scenario: Druid
    Source: Classes > Druid

    - Hit die: d8.
    - Saves: Intelligence, Wisdom.
    - Armor: light armor, shields.
    - Weapons: simple.
    - Spellcasting ability: Wisdom.
    - Level 1: Druidic, Primal Order.
    - Level 2: Wild Shape, Wild Companion.
    - Level 5: Wild Resurgence.
    - Level 7: Potent Spellcasting, Elemental Fury, Primal Strike.
    - Level 15: Improved Elemental Fury.
    - Level 18: Beast Spells.
    - Level 20: Archdruid.

    Then the {who}'s type is humanoid
    And if the {who}'s level is at least 15: the {who} has Improved Elemental Fury
    And if the {who}'s level is at least 18: the {who} has Beast Spells

  @things:class,target-class @replaces
  Scenario: Fighter
    Source: Classes > Fighter

    - Hit die: d10.
    - Saves: Strength, Constitution.
    - Armor: all armor, shields.
    - Weapons: simple, martial.
    - Attacks: 1 from level 1; 2 from level 5; 3 from level 11; 4 from level 20.
    - Level 1: Fighting Style, Weapon Mastery, Second Wind.
    - Level 2: Action Surge, Tactical Mind.
    - Level 5: Extra Attack, Tactical Shift.
    - Level 9: Indomitable, Tactical Master.
    - Level 11: Two Extra Attacks.
    - Level 13: Studied Attacks.
    - Level 20: Three Extra Attacks.

    Then the {who}'s type is humanoid
    And if the {who}'s level is at least 5: the {who} has Extra Attack
    And if the {who}'s level is at least 11: the {who} has Two Extra Attacks
    And if the {who}'s level is at least 13: the {who} has Studied Attacks
    And if the {who}'s level is at least 20: the {who} has Three Extra Attacks
    And as the attacker: if the attacker's level is at least 5: 2 attacks per action
    And as the attacker: if the attacker's level is at least 11: 3 attacks per action
    And as the attacker: if the attacker's level is at least 20: 4 attacks per action

  @things:class,target-class @replaces
  Scenario: Monk
    Source: Classes > Monk

    - Hit die: d8.
    - Saves: Strength, Dexterity.
    - Armor: none.
    - Weapons: simple, martial weapons with the light property.
    - Attacks: 1 from level 1; 2 from level 5.
    - Level 1: Unarmored Defense, Martial Arts.
    - Level 2: Monk's Focus, Flurry of Blows, Patient Defense, Step of the Wind, Unarmored Movement, Uncanny Metabolism.
    - Level 3: Deflect Attacks.
    - Level 4: Slow Fall.
    - Level 5: Extra Attack, Stunning Strike.
    - Level 6: Empowered Strikes.
    - Level 7: Evasion.
    - Level 9: Acrobatic Movement.
    - Level 10: Heightened Focus, Self-Restoration.
    - Level 13: Deflect Energy.
    - Level 14: Disciplined Survivor.
    - Level 15: Perfect Focus.
    - Level 18: Superior Defense.
    - Level 20: Body and Mind.

    Then the {who}'s type is humanoid
    And the {who} has Unarmored Defense, Martial Arts
    And if the {who}'s level is at least 2: the {who} has Monk's Focus, Unarmored Movement
    And if the {who}'s level is at least 5: the {who} has Extra Attack
    And if the {who}'s level is at least 7: the {who} has Evasion
    And if the {who}'s level is at least 9: the {who} has Acrobatic Movement
    And if the {who}'s level is at least 10: the {who} has Heightened Focus
    And if the {who}'s level is at least 13: the {who} has Deflect Energy
    And if the {who}'s level is at least 14: the {who} has Disciplined Survivor
    And as the attacker: if the attacker's level is at least 5: 2 attacks per action

  @things:class,target-class @replaces
  Scenario: Paladin
    Source: Classes > Paladin
    Also called: pally

    - Hit die: d10.
    - Saves: Wisdom, Charisma.
    - Armor: all armor, shields.
    - Weapons: simple, martial.
    - Spellcasting ability: Charisma.
    - Attacks: 1 from level 1; 2 from level 5.
    - Level 1: Weapon Mastery, Lay on Hands.
    - Level 2: Fighting Style, Paladin's Smite.
    - Level 3: Channel Divinity, Divine Sense.
    - Level 5: Extra Attack, Faithful Steed.
    - Level 6: Aura of Protection.
    - Level 9: Abjure Foes.
    - Level 10: Aura of Courage.
    - Level 11: Radiant Strikes.
    - Level 14: Restoring Touch.
    - Level 18: Aura Expansion.

    Then the {who}'s type is humanoid
    And if the {who}'s level is at least 5: the {who} has Extra Attack
    And if the {who}'s level is at least 6: the {who} has Aura of Protection
    And if the {who}'s level is at least 10: the {who} has Aura of Courage
    And if the {who}'s level is at least 11: the {who} has Radiant Strikes
    And as the attacker: if the attacker's level is at least 5: 2 attacks per action

  @things:class,target-class @replaces
  Scenario: Ranger
    Source: Classes > Ranger

    - Hit die: d10.
    - Saves: Strength, Dexterity.
    - Armor: light armor, medium armor, shields.
    - Weapons: simple, martial.
    - Spellcasting ability: Wisdom.
    - Attacks: 1 from level 1; 2 from level 5.
    - Level 1: Weapon Mastery, Favored Enemy.
    - Level 2: Expertise, Fighting Style, Deft Explorer.
    - Level 5: Extra Attack.
    - Level 6: Roving.
    - Level 10: Tireless.
    - Level 13: Relentless Hunter.
    - Level 14: Nature's Veil.
    - Level 17: Precise Hunter.
    - Level 18: Feral Senses.
    - Level 20: Foe Slayer.

    Then the {who}'s type is humanoid
    And if the {who}'s level is at least 5: the {who} has Extra Attack
    And if the {who}'s level is at least 6: the {who} has Roving (feature)
    And if the {who}'s level is at least 13: the {who} has Relentless Hunter
    And if the {who}'s level is at least 17: the {who} has Precise Hunter
    And if the {who}'s level is at least 18: the {who} has Feral Senses
    And if the {who}'s level is at least 20: the {who} has Foe Slayer
    And as the attacker: if the attacker's level is at least 5: 2 attacks per action

  @things:class,target-class @replaces
  Scenario: Rogue
    Source: Classes > Rogue

    - Hit die: d8.
    - Saves: Dexterity, Intelligence.
    - Armor: light armor.
    - Weapons: simple, martial with the finesse or light property.
    - Level 1: Expertise, Weapon Mastery, Sneak Attack, Thieves' Cant.
    - Level 2: Cunning Action.
    - Level 3: Steady Aim.
    - Level 5: Uncanny Dodge, Cunning Strike.
    - Level 7: Evasion, Reliable Talent.
    - Level 11: Improved Cunning Strike.
    - Level 14: Devious Strikes.
    - Level 15: Slippery Mind.
    - Level 18: Elusive.
    - Level 20: Stroke of Luck.

    Then the {who}'s type is humanoid
    And the {who} has Sneak Attack
    And if the {who}'s level is at least 2: the {who} has Cunning Action
    And if the {who}'s level is at least 7: the {who} has Evasion, Reliable Talent
    And if the {who}'s level is at least 15: the {who} has Slippery Mind
    And if the {who}'s level is at least 18: the {who} has Elusive (feature)

  @things:class,target-class @replaces
  Scenario: Sorcerer
    Source: Classes > Sorcerer
    Also called: sorc

    - Hit die: d6.
    - Saves: Constitution, Charisma.
    - Armor: none.
    - Weapons: simple.
    - Spellcasting ability: Charisma.
    - Level 1: Innate Sorcery.
    - Level 2: Font of Magic, Metamagic.
    - Level 5: Sorcerous Restoration.
    - Level 7: Sorcery Incarnate.
    - Level 20: Arcane Apotheosis.

    Then the {who}'s type is humanoid

  @things:class,target-class @replaces
  Scenario: Warlock
    Source: Classes > Warlock

    - Hit die: d8.
    - Saves: Wisdom, Charisma.
    - Armor: light armor.
    - Weapons: simple.
    - Spellcasting ability: Charisma.
    - Level 1: Pact Magic, Eldritch Invocations.
    - Level 2: Magical Cunning.
    - Level 9: Contact Patron.
    - Level 11: Mystic Arcanum.
    - Level 20: Eldritch Master.

    Then the {who}'s type is humanoid
    And the {who} has Pact Magic

  @things:class,target-class @replaces
  Scenario: Wizard
    Source: Classes > Wizard

    - Hit die: d6.
    - Saves: Intelligence, Wisdom.
    - Armor: none.
    - Weapons: simple.
    - Spellcasting ability: Intelligence.
    - Level 1: Arcane Recovery, Ritual Adept.
    - Level 2: Scholar.
    - Level 5: Memorize Spell.
    - Level 18: Spell Mastery.
    - Level 20: Signature Spells.

    Then the {who}'s type is humanoid

  @things:subclass,target-subclass @replaces
  Scenario: Path of the Berserker
    Source: Classes > Barbarian
    Also called: berserker barbarian

    - Class: Barbarian.
    - Level 3: Frenzy.
    - Level 6: Mindless Rage.
    - Level 10: Retaliation.
    - Level 14: Intimidating Presence.

    Then the {who}'s class is Barbarian
    And if the {who}'s level is at least 3: the {who} has Frenzy (feature)
    And if the {who}'s level is at least 6: the {who} has Mindless Rage

  @things:subclass,target-subclass @replaces
  Scenario: College of Lore
    Source: Classes > Bard
    Also called: lore bard

    - Class: Bard.
    - Level 3: Cutting Words.
    - Level 6: Magical Discoveries.
    - Level 14: Peerless Skill.

    Then the {who}'s class is Bard

  @things:subclass,target-subclass @replaces
  Scenario: Life Domain
    Source: Classes > Cleric
    Also called: life cleric

    - Class: Cleric.
    - Level 3: Life Domain Spells, Disciple of Life, Preserve Life.
    - Level 6: Blessed Healer.
    - Level 17: Supreme Healing.

    Then the {who}'s class is Cleric
    And if the {who}'s level is at least 3: the {who} has Disciple of Life
    And if the {who}'s level is at least 6: the {who} has Blessed Healer
    And if the {who}'s level is at least 17: the {who} has Supreme Healing

  @things:subclass,target-subclass @replaces
  Scenario: Circle of the Land
    Source: Classes > Druid
    Also called: land druid

    - Class: Druid.
    - Level 3: Circle Spells, Land's Aid.
    - Level 6: Natural Recovery.
    - Level 10: Nature's Ward.
    - Level 14: Nature's Sanctuary.

    Then the {who}'s class is Druid
    And if the {who}'s level is at least 10: the {who} has Nature's Ward

  @things:subclass,target-subclass @replaces
  Scenario: Champion
    Source: Classes > Fighter

    - Class: Fighter.
    - Level 3: Improved Critical, Remarkable Athlete.
    - Level 7: Additional Fighting Style.
    - Level 10: Heroic Warrior.
    - Level 15: Superior Critical.
    - Level 18: Survivor.

    Then the {who}'s class is Fighter
    And if the {who}'s level is at least 3: the {who} has Improved Critical, Remarkable Athlete
    And if the {who}'s level is at least 15: the {who} has Superior Critical
    And if the {who}'s level is at least 18: the {who} has Survivor (feature)

  @things:subclass,target-subclass @replaces
  Scenario: Open Hand
    Source: Classes > Monk
    Also called: Warrior of the Open Hand, Way of the Open Hand

    - Class: Monk.
    - Level 3: Open Hand Technique.
    - Level 6: Wholeness of Body.
    - Level 11: Fleet Step.
    - Level 17: Quivering Palm.

    Then the {who}'s class is Monk

  @things:subclass,target-subclass @replaces
  Scenario: Oath of Devotion
    Source: Classes > Paladin
    Also called: devotion paladin

    - Class: Paladin.
    - Level 3: Oath of Devotion Spells, Sacred Weapon.
    - Level 7: Aura of Devotion.
    - Level 15: Smite of Protection.
    - Level 20: Holy Nimbus.

    Then the {who}'s class is Paladin
    And if the {who}'s level is at least 7: the {who} has Aura of Devotion
    And if the {who}'s level is at least 15: the {who} has Smite of Protection

  @things:subclass,target-subclass @replaces
  Scenario: Hunter
    Source: Classes > Ranger

    - Class: Ranger.
    - Level 3: Hunter's Lore, Hunter's Prey, Colossus Slayer, Horde Breaker.
    - Level 7: Defensive Tactics, Escape the Horde, Multiattack Defense.
    - Level 11: Superior Hunter's Prey.
    - Level 15: Superior Hunter's Defense.

    Then the {who}'s class is Ranger

  @things:subclass,target-subclass @replaces
  Scenario: Thief
    Source: Classes > Rogue

    - Class: Rogue.
    - Level 3: Fast Hands, Second-Story Work.
    - Level 9: Supreme Sneak.
    - Level 13: Use Magic Device.
    - Level 17: Thief's Reflexes.

    Then the {who}'s class is Rogue
    And if the {who}'s level is at least 3: the {who} has Fast Hands, Second-Story Work
    And if the {who}'s level is at least 17: the {who} has Thief's Reflexes

  @things:subclass,target-subclass @replaces
  Scenario: Draconic Sorcerer
    Source: Classes > Sorcerer
    Also called: Draconic Bloodline, Draconic Sorcery

    - Class: Sorcerer.
    - Level 3: Draconic Resilience, Draconic Spells.
    - Level 6: Elemental Affinity.
    - Level 14: Dragon Wings.
    - Level 18: Dragon Companion.

    Then the {who}'s class is Sorcerer
    And if the {who}'s level is at least 3: the {who} has Draconic Resilience
    And if the {who}'s level is at least 6: the {who} has Elemental Affinity

  @things:subclass,target-subclass @replaces
  Scenario: Fiend Patron
    Source: Classes > Warlock
    Also called: fiend warlock, fiend pact

    - Class: Warlock.
    - Level 3: Fiend Spells, Dark One's Blessing.
    - Level 6: Dark One's Own Luck.
    - Level 10: Fiendish Resilience.
    - Level 14: Hurl Through Hell.

    Then the {who}'s class is Warlock
    And if the {who}'s level is at least 3: the {who} has Dark One's Blessing
    And if the {who}'s level is at least 10: the {who} has Fiendish Resilience

  @things:subclass,target-subclass @replaces
  Scenario: Evoker
    Source: Classes > Wizard
    Also called: School of Evocation, evocation wizard

    - Class: Wizard.
    - Level 3: Evocation Savant, Potent Cantrip.
    - Level 6: Sculpt Spells.
    - Level 10: Empowered Evocation.
    - Level 14: Overchannel.

    Then the {who}'s class is Wizard
    And if the {who}'s level is at least 3: the {who} has Potent Cantrip
    And if the {who}'s level is at least 10: the {who} has Empowered Evocation
