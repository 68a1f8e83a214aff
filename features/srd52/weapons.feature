Feature: Weapons and armor
  Source: Equipment

  Rule: Two-Weapon Fighting
    Source: Equipment > Weapons > Properties > Light
    Also called: TWF, dual wielding, dual wield, off-hand attack, offhand, two weapons, second weapon, light weapons,
      light property
    In brief: Attack action with a Light weapon, then one Bonus Action attack with a different one. No ability modifier
      to its damage, unless negative.

    Attacking with a Light weapon on your turn, as part of the Attack action, earns you one more attack for a Bonus
    Action. It must come later that turn, and use a second Light weapon. Anyone can do it, and the first attack need not
    hit.

    - Both attack rolls are made as usual, with no penalty.
    - Leave your ability modifier out of the extra attack's damage, unless it is negative. The Two-Weapon Fighting feat
      lets you add it.
    - Extra Attack gives no second extra attack, and an Opportunity Attack gives none.
    - Either weapon can be thrown if it has the thrown property.
    - A Rapier, a Longsword and a fist do not qualify. A Hand Crossbow does, but loading it needs a free hand.
    - The Nick mastery moves the extra attack into the Attack action, once a turn, leaving your Bonus Action free.

    The rule does not require the weapons to be in different hands, though its example has them so.

    Scenario: Do I add my modifier to off-hand damage?
      Answer: No. You add no ability modifier to off-hand damage, unless it is negative or you have the Two-Weapon
        Fighting feat.

      Given the extra attack of two-weapon fighting
      And the ability modifier is 3
      When I roll damage
      Then the ability modifier is not added
      And the damage modifier is 0

    Scenario: Can I make an off-hand attack with two light weapons?
      Answer: Yes. If you attack with a Light weapon in the Attack action, you can spend your Bonus Action later that
        turn to attack with a different one.

      Given the turn includes an attack and an off-hand attack
      And both weapons are light
      When I take a turn
      Then it is allowed

    Scenario: Does the off-hand attack take my bonus action?
      Answer: Yes. The extra attack with a Light weapon takes your Bonus Action, unless the Nick mastery moves it into
        the Attack action.

      Given the turn includes an attack and an off-hand attack
      When I take a turn
      Then the bonus actions needed are 1

  Rule: Unarmed Strikes
    Source: Rules Glossary > Unarmed Strike
    Also called: unarmed strike, unarmed attack, punch, kick, headbutt, fists, bare hands, brawling
    In brief: To hit: Strength modifier + Proficiency Bonus. Damage: 1 + Strength modifier, Bludgeoning. Or grapple or
      shove: Strength or Dexterity save, DC 8 + Strength modifier + Proficiency Bonus.

    An Unarmed Strike is a punch, kick, headbutt or the like, against a target within 5 feet. To do damage, add your
    Strength modifier and Proficiency Bonus to the attack roll. A hit deals 1 + your Strength modifier in Bludgeoning
    damage.

    You can choose to grapple or shove with it instead, if the target is at most one size larger than you. There is then
    no attack roll. The target picks a Strength or Dexterity save against 8 + your Strength modifier + your Proficiency
    Bonus. If it fails, a grapple leaves it Grappled, with the same DC to escape. A shove pushes it 5 feet away or
    knocks it Prone, as you choose.

    - Only a grapple needs a free hand.
    - It can be an Opportunity Attack.
    - It is a melee attack, but not a weapon attack. So it does not qualify for two-weapon fighting or Sneak Attack.
    - The damage has no dice, so a Critical Hit adds nothing unless a feature gives you some.

  Rule: Improvised Weapons
    Source: Rules Glossary > Improvised Weapons
    Also called: improvised weapon, improvised attack, makeshift weapon, table leg, throwing a sword, hitting with a
      bow, throwing a rock, shield bash
    In brief: 1d4 damage, no Proficiency Bonus, thrown range 20/60. The GM may treat an object as a weapon that it
      resembles.

    An object used as a makeshift weapon deals 1d4 damage, of a type that the GM picks to suit it. You add no
    Proficiency Bonus to the attack roll. Thrown, it has a range of 20 feet, or up to 60 with Disadvantage.

    - If it is much like a real weapon, the GM may treat it as that weapon: a table leg as a club, say. It then follows
      that weapon's rules, and you add your Proficiency Bonus if you are proficient with the weapon.
    - A ranged weapon swung in melee is improvised and deals 1d4. So is a melee weapon thrown without the thrown
      property.

    Add your ability modifier to the attack and damage as with any weapon: Strength in melee. The rule does not name the
    ability for a throw, so the GM decides between Strength and Dexterity.

  Rule: Weapon Properties
    Source: Equipment > Weapons > Properties
    Also called: finesse, reach weapon, two-handed, versatile, polearm, weapon proficiency, lance, weapon traits
    In brief: Finesse: Strength or Dexterity, the same for both rolls. Reach: +5 feet, Opportunity Attacks too.
      Versatile: bigger die in two hands. Two-handed: both hands only while attacking.

    Anyone can use any weapon. Without proficiency you just leave your Proficiency Bonus off the attack roll. It is
    never added to damage.

    - Finesse: choose Strength or Dexterity, and use it for both the attack and the damage.
    - Heavy: you attack with Disadvantage if you have less than 13 in Strength, for a melee weapon, or in Dexterity, for
      a ranged one.
    - Light: it can be used for two-weapon fighting. That does not make it a finesse weapon.
    - Reach: your reach is 5 feet longer with it, for Opportunity Attacks too. So a foe provokes one from it by going
      beyond 10 feet, not by stepping from 5 to 10.
    - Two-handed: it takes both hands when you attack. One is enough to hold it.
    - Versatile: use one hand or two. A melee attack with two deals the damage in parentheses. A throw does not.

    A lance needs two hands unless you are mounted. For the other properties, see Ammunition and Loading, and Thrown
    Weapons.

  Rule: Ammunition and Loading
    Source: Equipment > Weapons > Properties
    Also called: ammunition, ammo, loading, reloading, arrows, bolts, recovering arrows, crossbow, hand crossbow and
      shield
    In brief: One piece for each attack, drawn free. A one-handed weapon needs a free hand to load. Loading: one shot
      for each action, Bonus Action or Reaction.

    A weapon with the ammunition property spends one piece on each shot, and can't shoot without any. Drawing it is part
    of the attack.

    - Loading a one-handed weapon takes a free hand. So you can't reload a hand crossbow or sling with a Shield or a
      weapon in the other.
    - A weapon with the loading property fires only once for each action, Bonus Action or Reaction, even if you have
      Extra Attack. Reloading takes no action of its own, and you may make your other attacks with another weapon.
    - After the fight, 1 minute of searching recovers half of what you shot, rounded down.
    - The weapon has two ranges. Past the first you have Disadvantage, and past the second you can't attack.
    - Swung in melee, it is an improvised weapon.

  Rule: Thrown Weapons
    Source: Equipment > Weapons > Properties
    Also called: thrown, thrown property, throwing a weapon, throwing a dagger, javelin, handaxe, throwing knives
    In brief: A ranged attack. A melee weapon keeps its melee ability: Strength, or either with finesse. Drawing it is
      part of the attack.

    Throwing a weapon that has the thrown property is a ranged attack. Past its first range you have Disadvantage, and
    past its second you can't attack. An enemy within 5 feet hinders it as it does any ranged attack.

    - A melee weapon uses the same ability thrown as in melee, for both attack and damage. That is Strength for a
      handaxe or javelin, and your choice of Strength or Dexterity for a dagger, which has finesse.
    - Throwing a melee weapon does not make it a ranged weapon, so Archery does not help.
    - You can draw it as part of the attack, each time that you throw one.
    - A melee weapon without the property is improvised when thrown: 1d4 damage, range 20/60.

  Rule: Weapon Mastery
    Source: Equipment > Weapons > Mastery Properties
    Also called: mastery properties, masteries
    In brief: Cleave: attack a second foe. Graze: modifier damage on a miss. Nick: Light attack, no Bonus Action. Push:
      10 feet, up to Large. Sap: its next attack, Disadvantage. Slow: -10 feet. Topple: Con save or Prone. Vex: your
      next, Advantage.

    Each weapon has one mastery, which works only on attacks with that weapon. You can use it only if a feature unlocks
    it.

    - Cleave: once a turn, after a melee hit, make a melee attack with the same weapon on a second creature, within your
      reach and within 5 feet of the first. Add no ability modifier to that damage, unless negative.
    - Graze: a miss can deal the attack's ability modifier as damage, of the weapon's type. Only a higher modifier
      raises it.
    - Nick: once a turn, make the Light property's extra attack within the Attack action, not as a Bonus Action.
    - Push: a hit can drive a Large or smaller creature up to 10 feet straight back, with no save.
    - Sap: a creature that you hit has Disadvantage on its next attack roll, if made before your next turn starts.
    - Slow: a damaging hit can take 10 feet off Speed until your next turn starts. It does not stack.
    - Topple: a hit can force a Constitution save against falling Prone, at DC 8 + the attack's ability modifier + your
      Proficiency Bonus.
    - Vex: a damaging hit gives Advantage on your next attack roll against that creature, if made before your next turn
      ends.

  Rule: Cleave
    Source: Equipment > Weapons > Mastery Properties > Cleave
    Also called: cleave mastery

    After you hit a creature in melee, you may attack a second one with the same weapon. It must be within your reach,
    and within 5 feet of the first. That attack's damage takes your ability modifier only if it is negative. You can do
    this once a turn. It needs a weapon with this mastery, and a feature that unlocks it.

  Rule: Graze
    Source: Equipment > Weapons > Mastery Properties > Graze
    Also called: graze mastery

    When you miss a creature, you may still deal it damage equal to the ability modifier that you attacked with. The
    damage is of the weapon's type, and nothing adds to it but a higher modifier. It needs a weapon with this mastery,
    and a feature that unlocks it.

  Rule: Nick
    Source: Equipment > Weapons > Mastery Properties > Nick
    Also called: nick mastery

    The extra attack that the Light property gives can be part of your Attack action, which leaves your Bonus Action
    free. You still make that extra attack only once a turn. It needs a weapon with this mastery, and a feature that
    unlocks it.

  Rule: Push (mastery)
    Source: Equipment > Weapons > Mastery Properties > Push

    When you hit a creature that is Large or smaller, you may move it as far as 10 feet straight away from you. It gets
    no save. It needs a weapon with this mastery, and a feature that unlocks it.

  Rule: Sap
    Source: Equipment > Weapons > Mastery Properties > Sap
    Also called: sap mastery

    When you hit a creature, its next attack roll has Disadvantage, so long as it makes that roll before your next turn
    starts. It needs a weapon with this mastery, and a feature that unlocks it.

  Rule: Slow (mastery)
    Source: Equipment > Weapons > Mastery Properties > Slow

    When you hit a creature and damage it, you may lower its Speed by 10 feet until your next turn starts. More such
    hits do not lower it further. It needs a weapon with this mastery, and a feature that unlocks it.

  Rule: Topple
    Source: Equipment > Weapons > Mastery Properties > Topple
    Also called: topple mastery

    When you hit a creature, you may have it make a Constitution save or fall Prone. The DC is 8 + the ability modifier
    that you attacked with + your Proficiency Bonus. It needs a weapon with this mastery, and a feature that unlocks it.

  Rule: Vex
    Source: Equipment > Weapons > Mastery Properties > Vex
    Also called: vex mastery

    When you hit a creature and damage it, your next attack roll against it has Advantage, so long as you make that roll
    before your next turn ends. It needs a weapon with this mastery, and a feature that unlocks it.

  Rule: Armor and Shields
    Source: Equipment > Armor
    Also called: armour, shield, armor proficiency, armor training, donning, doffing, putting on armor, heavy armor,
      medium armor, light armor, stealth in armor, Strength requirement
    In brief: Shield: +2 AC, the Utilize action to don or doff. Armor without training: Disadvantage on Strength and
      Dexterity rolls, and no spells. Too weak for it: -10 feet.

    Light armor adds your Dexterity modifier to its AC, and medium armor adds at most +2. Heavy armor ignores it, even
    if negative. A Shield adds 2. You can use only one Shield and one suit at a time.

    - In armor that you have no training with, you can't cast spells, and have Disadvantage on attacks, checks and saves
      that use Strength or Dexterity. You still get its AC. A Shield without training gives no AC, and has no other
      penalty. A monster is trained in whatever its stat block lists.
    - Chain mail needs Strength 13, and splint and plate need 15. With less, you lose 10 feet of Speed.
    - Padded armor, scale mail, half plate and all heavy armor give Disadvantage on Dexterity (Stealth) checks.
    - Putting armor on takes 1 minute for light, 5 for medium and 10 for heavy.
    - Taking it off takes 1 minute, or 5 for heavy.
    - A Shield takes the Utilize action to put on or take off, so you can't drop it for free.

    Scenario: Does armor that I am not proficient with hinder my grapple?
      Answer: No. You make no roll to grapple, so armor without training does not change the DC of the target's save.

      Given the character is wearing armor without training
      And the Strength modifier is 3 and the proficiency bonus is 2
      When I grapple
      Then the DC is 13

  Rule: Silvered Weapons
    Source: Equipment > Weapons
    Also called: silver, silvered, silver weapons, silvering, silver arrows

    This revision has no rule for silvering weapons, and gives no price for it. The rule in SRD 5.1 does not carry over.

    Silver makes a difference only if a stat block or another effect says that it does.

  Rule: Nets
    Source: Equipment > Adventuring Gear > Net
    Also called: net, throwing a net, netted, caught in a net, escaping a net

    Throwing a net replaces one attack of your Attack action. Pick a creature within 15 feet that you can see. It makes
    a Dexterity save against 8 + your Dexterity modifier + your Proficiency Bonus, and on a failure is Restrained until
    it escapes. A Huge or larger creature always succeeds.

    - The captive, or a creature within 5 feet of it, can spend an action on a DC 10 Strength (Athletics) check to free
      it.
    - Destroying the net also frees it. The net has AC 10 and 5 Hit Points, and is immune to Bludgeoning, Poison and
      Psychic damage.

  Rule: Acid, Oil and Other Flasks
    Source: Equipment > Adventuring Gear
    Also called: acid vial, alchemist's fire, holy water, flask of oil, burning oil, throwing a flask, splash weapons,
      molotov

    Throwing a flask replaces one attack of your Attack action. Pick a creature or object within 20 feet, which you must
    be able to see unless you throw oil. It makes a Dexterity save against 8 + your Dexterity modifier + your
    Proficiency Bonus. On a failure:

    - Acid deals 2d6 Acid damage.
    - Alchemist's fire deals 1d4 Fire damage and sets the target burning.
    - Holy water, which can be thrown only at a creature, deals 2d8 Radiant damage to a Fiend or an Undead, and nothing
      to others.
    - Oil coats the target, and dries in 1 minute. Fire damage before then deals 5 more.

    Oil can also be poured over a 5-foot square of level ground within 5 feet, with the Utilize action. Lit, it burns
    for 2 rounds, to the end of that turn. A creature that enters it or ends its turn there takes 5 Fire damage, at most
    once a turn.

  @entry:weapon-properties @for:attack
  Rule: A rider holds a lance in one hand
    Source: Equipment > Weapons

    @clause:lance.mounted
    Scenario: A lance needs two hands only on foot
      Given the weapon has the lance's special rule
      And the character is riding a mount
      And the weapon is held in one hand
      Then "weapon.two-hands" and "weapon.grappling" are set aside

    Scenario: A rider who chooses to use both hands
      Given the weapon is a lance and the attacker is holding a shield
      And the character is riding a mount and the weapon is held in two hands
      When I attack
      Then it is not allowed

    Scenario: A rider who holds a foe
      Given the weapon is a lance and the character is riding a mount
      And the attacker is the one who holds the target
      When I attack
      Then it is allowed

    Scenario Outline: A knight's shield
      Given the weapon is a <weapon> and the attacker is holding a shield
      And the character <is> riding a mount
      When I attack
      Then it is <allowed>

      Examples:
        | weapon | is     | allowed     |
        | lance  | is     | allowed     |
        | lance  | is not | not allowed |
        | pike   | is     | not allowed |

  @entry:damage-rolls @for:damage,damage-roll
  Rule: Fixed damage takes no modifier
    Source: Playing the Game > Damage and Healing > Damage Rolls

    @clause:weapon.fixed
    Scenario: A weapon with fixed damage adds no ability modifier
      Given "weapon.damage" applies
      And the weapon's damage is not given as dice
      And not an improvised weapon
      Then "weapon-modifiers", "weapon.no-modifier" and "damage-roll.modifier" are set aside

    Scenario Outline: A blowgun
      Given the weapon is a blowgun and the ability modifier is 3
      And a <kind> attack
      When I roll damage
      Then the damage to roll is <damage>

      Examples:
        | kind   | damage  |
        | ranged | 1       |
        | melee  | 1d4 + 3 |

  @entry:armor-and-shields @for:armor-class
  Rule: A Shield helps only the trained
    Source: Equipment > Armor > Armor Training

    @clause:ac.untrained-shield
    Scenario: A Shield gives no AC without training
      Given the character has no training with shields
      Then "ac.shield" is set aside

    Scenario: A wizard's borrowed Shield
      Given the character has no training with shields
      And the Dexterity modifier is 2
      When I work out my Armor Class
      Then the Armor Class is 12
