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

    - With Reckless Attack, does it apply to all my attacks? Yes. Reckless Attack gives Advantage on every melee weapon
      attack that you make with Strength during that turn.
    - With Reckless Attack, can I start it after my first attack? No. You must choose Reckless Attack as you make the
      first attack of your turn.
    - With Reckless Attack, does it help my opportunity attacks? No. The Advantage from Reckless Attack lasts only for
      your own turn, so it does not help an opportunity attack on another turn.
    - With Reckless Attack, do I have to be raging? No. Reckless Attack works whether or not you are raging, and it
      costs no rage.
    - With Reckless Attack, does it work with a thrown weapon? No. Reckless Attack helps only melee weapon attacks that
      use Strength, and a throw is a ranged attack.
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
    - Does a barbarian have Advantage on Dexterity saves? Yes. From level 2, Danger Sense gives Advantage on Dexterity
      saves against effects the barbarian can see, unless blinded, deafened, or incapacitated.
    - Does a barbarian have Advantage on initiative? Yes. From level 7, Feral Instinct gives a barbarian Advantage on
      initiative.
    - Is a barbarian trained in heavy armor? No. The barbarian class gives no proficiency with heavy armor.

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

    - With Bardic Inspiration, can I use it on myself? No. Bardic Inspiration can be given only to a creature other than
      you.
    - With Bardic Inspiration, can I use it after I see the roll? Yes. You can add Bardic Inspiration after seeing the
      d20, but before the GM says whether the roll succeeds.
    - With Bardic Inspiration, can I use it after I learn that the roll failed? No. You must decide on Bardic
      Inspiration before the GM says whether the roll succeeds or fails.
    - With Bardic Inspiration, does it add to damage? No. Bardic Inspiration adds to an attack roll, ability check, or
      saving throw, never to damage.
    - With Bardic Inspiration, does it work on a death save? Yes. A death save is a saving throw, so you can add a
      Bardic Inspiration die that you already hold.
    - With Bardic Inspiration, does it work on a saving throw? Yes. Bardic Inspiration can be added to a saving throw,
      an attack roll, or an ability check.
    - With Bardic Inspiration, does it work on an attack roll? Yes. Bardic Inspiration works on attack rolls, as well as
      on ability checks and saves.
    - With Bardic Inspiration, does it apply to initiative? Yes. Initiative is a Dexterity check, so you can add Bardic
      Inspiration to it.
    - With Bardic Inspiration, can someone hold two dice at once? No. A creature can hold only one Bardic Inspiration
      die at a time.
    - With Bardic Inspiration, does it stack with Bless or Guidance? Yes. Bardic Inspiration is a separate effect from
      Bless and Guidance, so it can add to the same roll.
    - With Bardic Inspiration, does the target have to hear me? Yes. Bardic Inspiration works only on a creature that
      can hear you.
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
    - Is a bard trained in heavy armor? No. The bard class gives no proficiency with heavy armor.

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

    - With Turn Undead, does damage end it? Yes. Any damage ends Turn Undead on that creature.
    - With Turn Undead, does it make them frightened? No. Turn Undead makes undead flee, but it is not the frightened
      condition, so immunity to that does not help.
    - With Turn Undead, do they get a new save each turn? No. Turn Undead allows no repeat save. It lasts 1 minute
      unless the creature takes damage.
    - With Turn Undead, can a turned creature attack? No. A creature under Turn Undead takes no reactions, and can only
      Dash, try to get free, or Dodge if cornered.
    - Does a cleric regain spell slots on a short rest? No. A cleric regains spent spell slots on a long rest, not a
      short one.
    - Can a cleric cast a ritual without preparing it? No. A cleric must have a spell prepared to cast it as a ritual.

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

    - With Wild Shape, can I cast spells in it? No. You cannot cast spells in Wild Shape until you gain Beast Spells at
      druid level 18.
    - With Wild Shape, can I keep concentrating in it? Yes. Wild Shape does not break your concentration on a spell that
      you have already cast.
    - With Wild Shape, can I talk in it? No. In Wild Shape you can speak only if the beast itself could.
    - With Wild Shape, do I get the beast's hit points? Yes. Wild Shape gives you the beast's hit points, and you return
      to your own total when you revert.
    - With Wild Shape, what happens at 0 hit points? At 0 hit points in Wild Shape you revert, and leftover damage comes
      off your own hit points. You stay conscious unless that also takes you to 0.
    - With Wild Shape, does leftover damage carry over? Yes. When damage drops your Wild Shape form to 0, the rest comes
      off your own hit points.
    - With Wild Shape, do I have to have seen the beast? Yes. Wild Shape allows only beasts that you have seen before.
    - With Wild Shape, does my gear work while it is merged? No. Gear that merges into your Wild Shape does nothing
      while you are transformed. Gear that the form actually wears still works.
    - With Wild Shape, what happens to my gear? With Wild Shape, you choose whether gear drops, merges, or is worn.
      Merged gear has no effect, and the GM decides what the form can wear.
    - With Wild Shape, do I keep my mental scores? Yes. In Wild Shape you keep your Intelligence, Wisdom, and Charisma,
      and take the beast's Strength, Dexterity, and Constitution.
    - With Wild Shape, do I keep my proficiencies? Yes. In Wild Shape you keep your skill and save proficiencies and
      gain the beast's. If its bonus is higher than yours, use that.
    - With Wild Shape, do I keep my darkvision? No. In Wild Shape you have darkvision only if the beast has it.
    - With Wild Shape, can I go straight from one form to another? Yes. You can use Wild Shape again while transformed,
      but the new form costs another use.
    - With Wild Shape, how do I leave the form? You leave Wild Shape with a bonus action. Unconsciousness, 0 hit points,
      or death also ends it.
    - With Wild Shape, is leaving the form a bonus action? Yes. Leaving Wild Shape early takes a bonus action.
    - With Wild Shape, does being stunned end it? No. Being stunned or paralyzed does not end Wild Shape. Falling
      unconscious does.
    - With Wild Shape, do I return to my old hit points when I leave it? Yes. Leaving Wild Shape puts you back at the
      hit points you had before, less any damage left over if the form dropped to 0.
    - With Wild Shape, do I change back at 0 hit points? Yes. Wild Shape ends when the form drops to 0 hit points, and
      leftover damage goes to your normal form.
    - Will a druid wear metal armor? No. Druids will not wear metal armor or carry metal shields. The rules give no
      penalty for doing so.
    - Is turning into a beast a bonus action? No. A druid's Wild Shape takes an action. Changing back takes a bonus
      action.
    - Can a druid cast a ritual without preparing it? No. A druid must have a spell prepared to cast it as a ritual.
    - Is a druid trained in heavy armor? No. The druid class gives no proficiency with heavy armor.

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

    - Does a fighter get Extra Attack? Yes. From level 5, a fighter attacks twice with the Attack action. That becomes
      three attacks at level 11 and four at level 20.
    - At what level does a fighter get Extra Attack? A fighter gains Extra Attack at level 5.
    - Can a fighter heal as a bonus action? Yes. Second Wind lets a fighter regain 1d10 plus fighter level hit points as
      a bonus action.
    - Can a fighter reroll a failed save? Yes. From level 9, Indomitable lets a fighter reroll a failed save, at first
      once per long rest. The new roll stands.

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

    - With Stunning Strike, can I use it more than once in a turn? Yes. You can try Stunning Strike on every melee
      weapon hit, for 1 ki point each time.
    - With Stunning Strike, does it work on an opportunity attack? Yes. Stunning Strike can follow a melee hit from an
      opportunity attack.
    - With Stunning Strike, does it work with a bow or crossbow? No. Stunning Strike needs a melee weapon attack.
    - With Stunning Strike, does it work with Flurry of Blows? Yes. Any hit from Flurry of Blows can carry Stunning
      Strike, for 1 more ki point.
    - With Stunning Strike, is there a size limit? No. Stunning Strike works on a creature of any size.
    - Does a monk take no damage on a successful Dexterity save? Yes. From level 7, Evasion means a monk takes no damage
      on a successful Dexterity save that would normally halve it.
    - Does a monk get Extra Attack? Yes. From level 5, a monk attacks twice with the Attack action.
    - At what level does a monk get Extra Attack? A monk gains Extra Attack at level 5.
    - Can a monk Dodge as a bonus action? Yes. From level 2, Patient Defense lets a monk spend 1 ki point to Dodge as a
      bonus action.
    - Can a monk Dash or Disengage as a bonus action? Yes. From level 2, Step of the Wind lets a monk spend 1 ki point
      to Dash or Disengage as a bonus action.
    - Can a monk Dash or Disengage as a bonus action for no points? No. A monk's Step of the Wind costs 1 ki point to
      Dash or Disengage as a bonus action.
    - Can a monk make an unarmed strike as a bonus action? Yes. After attacking unarmed or with a monk weapon in the
      Attack action, a monk without armor or shield gets one bonus action unarmed strike, for no ki.
    - Can a monk catch or deflect an arrow? Yes. From level 3, a monk can use a reaction to reduce a ranged weapon hit,
      and catch the missile with a free hand if the damage falls to 0.
    - Can a monk use Dexterity to grapple or shove? No. A monk's Martial Arts does not change grappling or shoving,
      which use Strength (Athletics).
    - Can a monk use Dexterity for unarmed strikes? Yes. Martial Arts lets a monk without armor or shield use Dexterity
      to attack and deal damage with unarmed strikes and monk weapons.
    - Can a monk run on walls or water? Yes. From level 9, a monk can move along walls and across liquids on the monk's
      own turn without falling during the move.
    - Do a monk's unarmed strikes count as magical? Yes. From level 6, a monk's unarmed strikes count as magical against
      resistance and immunity to nonmagical attacks.
    - Can a monk reduce falling damage? Yes. From level 4, Slow Fall lets a monk use a reaction to cut falling damage by
      five times the monk level.
    - Is a longsword or a bow a monk weapon? No. Monk weapons are shortswords and simple melee weapons that are neither
      two-handed nor heavy.
    - Is a quarterstaff or a shortsword a monk weapon? Yes. Monk weapons are shortswords and simple melee weapons that
      are neither two-handed nor heavy, such as a quarterstaff or spear.
    - Is a monk trained in armor? No. The monk class gives no proficiency with any armor or with shields.
    - Can a monk catch a Fire Bolt? No. A monk's Deflect Missiles works only on ranged weapon attacks, not on spell
      attacks.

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

    - With Aura of Protection, can I use it on myself? Yes. Aura of Protection adds to the paladin's own saves too.
    - With Aura of Protection, does it work on a death save? Yes. A dying ally in Aura of Protection adds it to death
      saves. A dying paladin gets nothing from their own aura.
    - With Aura of Protection, does it work while the paladin is unconscious? No. Aura of Protection works only while
      the paladin is conscious.
    - With Aura of Protection, does it work while the paladin is stunned? Yes. Aura of Protection needs the paladin only
      to be conscious, so it works while stunned or paralyzed.
    - With Aura of Protection, does it work on a concentration save? Yes. Aura of Protection adds to every saving throw,
      including those to keep concentration.
    - With Aura of Protection, does it add to AC? No. Aura of Protection adds only to saving throws.
    - With Aura of Protection, does it work on an ability check? No. Aura of Protection adds only to saving throws.
    - Does a paladin get Extra Attack? Yes. From level 5, a paladin attacks twice with the Attack action.
    - At what level does a paladin get Extra Attack? A paladin gains Extra Attack at level 5.
    - Can a paladin heal by touch as a bonus action? No. A paladin's Lay on Hands takes an action.
    - Can a paladin cure a disease? Yes. A paladin can spend 5 points of Lay on Hands to cure one disease by touch.
    - Can a paladin cure poison? Yes. A paladin can spend 5 points of Lay on Hands to neutralize one poison by touch.
    - Is a paladin immune to disease? Yes. From level 3, Divine Health makes a paladin immune to disease.
    - Is a paladin immune to fear? Yes. From level 10, Aura of Courage keeps a conscious paladin, and allies within 10
      feet, from being frightened.
    - Does a paladin regain spell slots on a short rest? No. A paladin regains spent spell slots on a long rest, not a
      short one.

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

    - Does a ranger get Extra Attack? Yes. From level 5, a ranger attacks twice with the Attack action.
    - At what level does a ranger get Extra Attack? A ranger gains Extra Attack at level 5.
    - Does a ranger regain spell slots on a short rest? No. A ranger regains spent spell slots on a long rest, not a
      short one.
    - Is a ranger trained in heavy armor? No. The ranger class gives no proficiency with heavy armor.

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

    - Can a rogue Dash, Disengage, or Hide as a bonus action? Yes. From level 2, Cunning Action lets a rogue Dash,
      Disengage, or Hide as a bonus action.
    - Can a rogue Dodge or Help as a bonus action? No. A rogue's Cunning Action covers only Dash, Disengage, and Hide.
    - Can a rogue halve the damage of a hit? Yes. From level 5, Uncanny Dodge lets a rogue spend a reaction to halve the
      damage of one hit from an attacker the rogue can see.
    - Does a rogue take no damage on a successful Dexterity save? Yes. From level 7, Evasion means a rogue takes no
      damage on a successful Dexterity save that would normally halve it.
    - Is a rogue trained in heavy armor? No. The rogue class gives no proficiency with heavy armor.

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

    - Is a sorcerer trained in armor? No. The sorcerer class gives no proficiency with any armor or with shields.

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

    - Does a warlock regain spell slots on a short rest? Yes. A warlock regains every Pact Magic slot on a short or long
      rest.
    - Is a warlock trained in heavy armor? No. The warlock class gives no proficiency with heavy armor.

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

    - Can a wizard regain spell slots on a short rest? Yes. Once a day, Arcane Recovery restores slots on a short rest,
      totaling up to half the wizard level rounded up, none above level 5.
    - Can a wizard cast a ritual without preparing it? Yes. A wizard can cast a ritual spell from the spellbook as a
      ritual without having it prepared.
    - Is a wizard trained in armor? No. The wizard class gives no proficiency with any armor or with shields.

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

    - Does a Champion score a critical hit on a 19? Yes. From level 3, a Champion's weapon attacks are critical hits on
      a natural 19 or 20.
    - Does a Champion score a critical hit on an 18? No. A Champion's critical hits need a natural 19 or 20 until level
      15, when Superior Critical adds 18.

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

    - Can a Thief use a magic item as a bonus action? No. Fast Hands gives a Thief the Use an Object action as a bonus
      action, and activating a magic item is not that action.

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
