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

    - With Reckless Attack, does it apply to all my attacks? Yes. Reckless Attack gives Advantage on every attack roll
      that you make with Strength until your next turn starts.
    - With Reckless Attack, can I start it after my first attack? No. You must choose Reckless Attack as you make the
      first attack of your turn.
    - With Reckless Attack, does it help my opportunity attacks? Yes. If you used Reckless Attack on your turn, your
      Strength attacks have Advantage until your next turn starts, including opportunity attacks.
    - With Reckless Attack, do I have to be raging? No. Reckless Attack works whether or not you are raging, and it
      costs no rage.
    - With Reckless Attack, does it work with a thrown weapon? Yes. Reckless Attack helps any attack roll that uses
      Strength, including a thrown weapon.
    - With Reckless Attack, does it work with Dexterity attacks? No. Reckless Attack gives Advantage only on attacks
      that use Strength, so not with a bow or a finesse attack made with Dexterity.
    - With Reckless Attack, do ranged and spell attacks against me get Advantage too? Yes. After Reckless Attack, every
      attack roll against you has Advantage until your next turn, including ranged and spell attacks.
    - With Reckless Attack, is there a limit on how often I can use it? No. You can use Reckless Attack on every one of
      your turns, and it costs nothing but the Advantage that enemies get.
    - With Reckless Attack, can it set up Sneak Attack? Yes. Advantage from Reckless Attack enables Sneak Attack if you
      attack in melee with a finesse weapon, using Strength.
    - Does a barbarian get Extra Attack? Yes. From level 5, a barbarian attacks twice with the Attack action.
    - At what level does a barbarian get Extra Attack? A barbarian gains Extra Attack at level 5.
    - Does a barbarian have Advantage on Dexterity saves? Yes. From level 2, Danger Sense gives a barbarian Advantage on
      Dexterity saves unless incapacitated.
    - Does a barbarian have Advantage on initiative? Yes. From level 7, Feral Instinct gives a barbarian Advantage on
      initiative.
    - Is a barbarian trained in heavy armor? No. The barbarian class gives no training with heavy armor.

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

    - With Bardic Inspiration, can I use it on myself? No. Bardic Inspiration can be given only to a creature other than
      you.
    - With Bardic Inspiration, can I use it after I see the roll? Yes. You add Bardic Inspiration after the roll, once
      you know that it failed.
    - With Bardic Inspiration, can I use it after I learn that the roll failed? Yes. Bardic Inspiration is rolled after
      a failed attack, check, or save, and it can turn that into a success.
    - With Bardic Inspiration, does it add to damage? No. Bardic Inspiration adds to an attack roll, ability check, or
      saving throw, never to damage.
    - With Bardic Inspiration, does it work on a death save? Yes. A death save is a saving throw, so you can add a
      Bardic Inspiration die that you already hold.
    - With Bardic Inspiration, does it work on a saving throw? Yes. Bardic Inspiration can be added to a saving throw,
      an attack roll, or an ability check.
    - With Bardic Inspiration, does it work on an attack roll? Yes. Bardic Inspiration works on attack rolls, as well as
      on ability checks and saves.
    - With Bardic Inspiration, can someone hold two dice at once? No. A creature can hold only one Bardic Inspiration
      die at a time.
    - With Bardic Inspiration, does it stack with Bless or Guidance? Yes. Bardic Inspiration is a separate effect from
      Bless and Guidance, so it can add to the same roll.
    - With Bardic Inspiration, does the target have to hear me? No. Bardic Inspiration works on a creature that can
      either see or hear you.
    - With Bardic Inspiration, does it turn a natural 1 into a hit? No. A natural 1 on an attack roll misses whatever
      you add, even Bardic Inspiration.
    - With Bardic Inspiration, can it make a critical hit? No. A critical hit depends on the d20 itself, so reaching 20
      with Bardic Inspiration is not one.
    - With Bardic Inspiration, does using the die cost an action or a reaction? No. Rolling a Bardic Inspiration die
      that you hold takes no action or reaction. Only giving one costs the bard a bonus action.
    - With Bardic Inspiration, is the die spent if the roll still fails? Yes. A Bardic Inspiration die is spent once you
      roll it, whether or not it helps.
    - With Bardic Inspiration, when do I get it back? Bardic Inspiration comes back on a long rest. From bard level 5, a
      short rest also brings back every use.
    - With Bardic Inspiration, does it need concentration? No. Bardic Inspiration needs no concentration, and several
      allies can each hold a die at once.
    - Is a bard trained in heavy armor? No. The bard class gives no training with heavy armor.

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

    - With Turn Undead, does damage end it? Yes. Any damage ends Turn Undead on that creature, except the damage from
      Sear Undead.
    - With Turn Undead, does it make them frightened? Yes. Undead that fail the save against Turn Undead are frightened
      and incapacitated for 1 minute.
    - With Turn Undead, do they get a new save each turn? No. Turn Undead allows no repeat save. It lasts 1 minute
      unless the creature takes damage, or you are incapacitated or die.
    - With Turn Undead, can a turned creature attack? No. A creature under Turn Undead is incapacitated, so it takes no
      actions or reactions.
    - Does a cleric regain spell slots on a short rest? No. A cleric regains spent spell slots on a long rest, not a
      short one.
    - Can a cleric cast a ritual without preparing it? No. A cleric must have a spell prepared to cast it as a ritual.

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

    - With Wild Shape, can I cast spells in it? No. You cannot cast spells in Wild Shape until you gain Beast Spells at
      druid level 18.
    - With Wild Shape, can I keep concentrating in it? Yes. Wild Shape does not break your concentration on a spell that
      you have already cast.
    - With Wild Shape, can I talk in it? Yes. You keep your ability to speak in Wild Shape.
    - With Wild Shape, do I get the beast's hit points? No. In Wild Shape you keep your own hit points, and gain
      temporary hit points equal to your druid level.
    - With Wild Shape, what happens at 0 hit points? In Wild Shape you use your own hit points, so at 0 you fall
      unconscious and the form ends. Losing only the temporary hit points does not end it.
    - With Wild Shape, does leftover damage carry over? Yes. In Wild Shape, damage beyond your temporary hit points
      comes off your own hit points.
    - With Wild Shape, does it end when the temporary hit points run out? No. Wild Shape continues after its temporary
      hit points are gone.
    - With Wild Shape, do I have to have seen the beast? No. Wild Shape uses a list of known forms that you pick, and
      nothing requires you to have seen them.
    - With Wild Shape, does my gear work while it is merged? No. Gear that merges into your Wild Shape does nothing
      while you are transformed. Gear that the form actually wears still works.
    - With Wild Shape, what happens to my gear? With Wild Shape, you choose whether gear drops, merges, or is worn.
      Merged gear has no effect, and the GM decides what the form can wear.
    - With Wild Shape, do I keep my mental scores? Yes. In Wild Shape you keep your Intelligence, Wisdom, and Charisma,
      and take the beast's Strength, Dexterity, and Constitution.
    - With Wild Shape, do I keep my proficiencies? Yes. In Wild Shape you keep your skill and save proficiencies and
      gain the beast's. If its bonus is higher than yours, use that.
    - With Wild Shape, do I keep my darkvision? No. Wild Shape replaces your statistics with the beast's, and your
      species' darkvision is not among the things that you keep.
    - With Wild Shape, can I go straight from one form to another? Yes. You can use Wild Shape again while transformed,
      but the new form costs another use.
    - With Wild Shape, how do I leave the form? You leave Wild Shape with a bonus action. It also ends if you are
      incapacitated, die, or use it again.
    - With Wild Shape, is leaving the form a bonus action? Yes. Leaving Wild Shape early takes a bonus action.
    - With Wild Shape, does being stunned end it? Yes. Wild Shape ends when you are incapacitated, as when stunned or
      paralyzed.
    - With Wild Shape, do I change back at 0 hit points? Yes. Wild Shape uses your own hit points, so at 0 you fall
      unconscious and the form ends.
    - Is turning into a beast a bonus action? Yes. A druid's Wild Shape takes a bonus action.
    - Can a druid cast a ritual without preparing it? No. A druid must have a spell prepared to cast it as a ritual.
    - Is a druid trained in heavy armor? No. The druid class gives no training with heavy armor.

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

    - Does a fighter get Extra Attack? Yes. From level 5, a fighter attacks twice with the Attack action. That becomes
      three attacks at level 11 and four at level 20.
    - At what level does a fighter get Extra Attack? A fighter gains Extra Attack at level 5.
    - Can a fighter heal as a bonus action? Yes. Second Wind lets a fighter regain 1d10 plus fighter level hit points as
      a bonus action.
    - Can a fighter reroll a failed save? Yes. From level 9, Indomitable lets a fighter reroll a failed save and add the
      fighter level, at first once per long rest. The new roll stands.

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

    - With Stunning Strike, can I use it more than once in a turn? No. You can try Stunning Strike only once per turn.
    - With Stunning Strike, does it work on an opportunity attack? Yes. Stunning Strike works once per turn on anyone's
      turn, so it can follow an opportunity attack with a monk weapon or unarmed strike.
    - With Stunning Strike, does it work with a bow or crossbow? No. Stunning Strike needs a monk weapon or an unarmed
      strike, and ranged weapons are not monk weapons. A thrown monk weapon does work.
    - With Stunning Strike, does it work with Flurry of Blows? Yes. A hit from Flurry of Blows can carry Stunning
      Strike, for 1 more Focus Point, once per turn.
    - With Stunning Strike, is there a size limit? No. Stunning Strike works on a creature of any size.
    - Does a monk take no damage on a successful Dexterity save? Yes. From level 7, Evasion means a monk who is not
      incapacitated takes no damage on a successful Dexterity save that would normally halve it.
    - Does a monk get Extra Attack? Yes. From level 5, a monk attacks twice with the Attack action.
    - At what level does a monk get Extra Attack? A monk gains Extra Attack at level 5.
    - Can a monk Dodge as a bonus action? Yes. From level 2, Patient Defense lets a monk spend 1 Focus Point to Dodge
      and Disengage as one bonus action.
    - Can a monk Dash or Disengage as a bonus action? Yes. From level 2, a monk can Dash or Disengage as a bonus action
      at no cost. Doing both at once costs 1 Focus Point.
    - Can a monk Dash or Disengage as a bonus action for no points? Yes. From level 2, a monk can Dash or Disengage as a
      bonus action without spending a Focus Point.
    - Can a monk make an unarmed strike as a bonus action? Yes. A monk without armor or shield, wielding nothing but
      monk weapons, may spend a bonus action on one unarmed strike. It costs no Focus Points.
    - Can a monk catch or deflect an arrow? Yes. From level 3, Deflect Attacks lets a monk use a reaction to reduce an
      arrow's damage by 1d10 plus Dexterity modifier plus monk level.
    - Can a monk use Dexterity to grapple or shove? Yes. With Martial Arts, a monk without armor or shield can use
      Dexterity for the save DC of a grapple or shove.
    - Can a monk use Dexterity for unarmed strikes? Yes. Martial Arts lets a monk without armor or shield use Dexterity
      to attack and deal damage with unarmed strikes and monk weapons.
    - Can a monk run on walls or water? Yes. From level 9, a monk without armor or shield can move along walls and
      across liquids without falling during the move.
    - Can a monk reduce falling damage? Yes. From level 4, Slow Fall lets a monk use a reaction to cut falling damage by
      five times the monk level.
    - Is a longsword or a bow a monk weapon? No. Monk weapons are simple melee weapons and light martial melee weapons.
    - Is a quarterstaff or a shortsword a monk weapon? Yes. Monk weapons are simple melee weapons, such as a
      quarterstaff or spear, and light martial melee weapons, such as a shortsword.
    - Is a monk trained in armor? No. The monk class gives no training with any armor or with shields.
    - Can a monk catch a Fire Bolt? No. A monk's Deflect Attacks needs bludgeoning, piercing, or slashing damage, until
      Deflect Energy at level 13.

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

    - With Aura of Protection, can I use it on myself? Yes. Aura of Protection adds to the paladin's own saves too.
    - With Aura of Protection, does it work on a death save? Yes. A dying ally in Aura of Protection adds it to death
      saves. A dying paladin gets nothing from their own aura.
    - With Aura of Protection, does it work while the paladin is unconscious? No. Aura of Protection is inactive while
      the paladin is incapacitated, which includes being unconscious.
    - With Aura of Protection, does it work while the paladin is stunned? No. Aura of Protection is inactive while the
      paladin is incapacitated, as when stunned or paralyzed.
    - With Aura of Protection, do two of them stack? No. A creature inside two auras picks one Aura of Protection, and
      gets only that bonus.
    - With Aura of Protection, does it work on a concentration save? Yes. Aura of Protection adds to every saving throw,
      including those to keep concentration.
    - With Aura of Protection, does it add to AC? No. Aura of Protection adds only to saving throws.
    - With Aura of Protection, does it work on an ability check? No. Aura of Protection adds only to saving throws.
    - Does a paladin get Extra Attack? Yes. From level 5, a paladin attacks twice with the Attack action.
    - At what level does a paladin get Extra Attack? A paladin gains Extra Attack at level 5.
    - Can a paladin heal by touch as a bonus action? Yes. A paladin's Lay on Hands heals by touch as a bonus action.
    - Can a paladin cure poison? Yes. A paladin can spend 5 points of Lay on Hands to end the poisoned condition by
      touch.
    - Is a paladin immune to fear? Yes. From level 10, Aura of Courage makes a paladin who is not incapacitated, and
      allies in the aura, immune to being frightened.
    - Does a paladin regain spell slots on a short rest? No. A paladin regains spent spell slots on a long rest, not a
      short one.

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

    - Does a ranger get Extra Attack? Yes. From level 5, a ranger attacks twice with the Attack action.
    - At what level does a ranger get Extra Attack? A ranger gains Extra Attack at level 5.
    - Does a ranger regain spell slots on a short rest? No. A ranger regains spent spell slots on a long rest, not a
      short one.
    - Is a ranger trained in heavy armor? No. The ranger class gives no training with heavy armor.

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

    - Can a rogue Dash, Disengage, or Hide as a bonus action? Yes. From level 2, Cunning Action lets a rogue Dash,
      Disengage, or Hide as a bonus action.
    - Can a rogue Dodge or Help as a bonus action? No. A rogue's Cunning Action covers only Dash, Disengage, and Hide.
    - Can a rogue halve the damage of a hit? Yes. From level 5, Uncanny Dodge lets a rogue spend a reaction to halve the
      damage of one hit from an attacker the rogue can see.
    - Does a rogue take no damage on a successful Dexterity save? Yes. From level 7, Evasion means a rogue who is not
      incapacitated takes no damage on a successful Dexterity save that would normally halve it.
    - Is a rogue trained in heavy armor? No. The rogue class gives no training with heavy armor.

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

    - Is a sorcerer trained in armor? No. The sorcerer class gives no training with any armor or with shields.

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

    - Does a warlock regain spell slots on a short rest? Yes. A warlock regains every Pact Magic slot on a short or long
      rest.
    - Is a warlock trained in heavy armor? No. The warlock class gives no training with heavy armor.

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

    - Can a wizard regain spell slots on a short rest? Yes. Once per long rest, Arcane Recovery restores slots on a
      short rest, totaling up to half the wizard level rounded up, none above level 5.
    - Can a wizard cast a ritual without preparing it? Yes. A wizard can cast an unprepared ritual spell as a ritual by
      reading it from the spellbook.
    - Is a wizard trained in armor? No. The wizard class gives no training with any armor or with shields.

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

    - Does a Champion score a critical hit on a 19? Yes. From level 3, a Champion's weapon attacks and unarmed strikes
      are critical hits on a natural 19 or 20.
    - Does a Champion score a critical hit on an 18? No. A Champion's critical hits need a natural 19 or 20 until level
      15, when Superior Critical adds 18.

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

    - Can a Thief use a magic item as a bonus action? Yes. Fast Hands lets a Thief use a magic item that needs the Magic
      action as a bonus action.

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
