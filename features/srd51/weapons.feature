Feature: Weapons and armor
  Source: Equipment

  Rule: Two-Weapon Fighting
    Source: Combat > Making an Attack > Two-Weapon Fighting
    Also called: TWF, dual wielding, dual wield, off-hand attack, offhand, two weapons, second weapon, light weapons,
      light property
    In brief: Attack action with a light melee weapon, then one bonus action attack with a different one in the other
      hand. No ability modifier to its damage, unless negative.

    Attacking with a light melee weapon in one hand, as part of the Attack action, earns you one more attack for a bonus
    action. It must use a second light melee weapon, held in your other hand. Anyone can do it, and the first attack
    need not hit.

    - Both attack rolls are made as usual, with no penalty.
    - Leave your ability modifier out of the extra attack's damage, unless it is negative. The Two-Weapon Fighting style
      lets you add it.
    - Extra Attack gives no second extra attack, and an opportunity attack gives none.
    - Either weapon can be thrown if it has the thrown property.
    - A rapier or longsword is not light, a hand crossbow is not a melee weapon, and a fist is not a weapon, so none of
      them qualifies.

    Scenario: Do I add my modifier to off-hand damage?
      Answer: No. You add no ability modifier to off-hand damage, unless it is negative or you have the Two-Weapon
        Fighting style.

      Given the extra attack of two-weapon fighting
      And the ability modifier is 3
      When I roll damage
      Then the ability modifier is not added
      And the damage modifier is 0

    Scenario: Does a negative modifier apply to off-hand damage?
      Answer: Yes. A negative ability modifier counts toward off-hand damage. Only a bonus is left out.

      Given the extra attack of two-weapon fighting
      And the ability modifier is -1
      When I roll damage
      Then the damage modifier is -1

    Scenario: Is there a penalty to hit with my off hand?
      Answer: No. An off-hand attack roll is made as usual, with no penalty.

      Given a melee attack
      And the extra attack of two-weapon fighting
      When I attack
      Then the attack modifier is 0 and the roll is normal

    Scenario: Does Extra Attack give me two off-hand attacks?
      Answer: No. Two-weapon fighting adds one attack, even with Extra Attack.

      Given the character has Extra Attack
      And attacks are 2 and off-hand attacks are 2
      When I take a turn
      Then it is not allowed

    Scenario: Can I make an off-hand attack after casting a spell?
      Answer: No. An off-hand attack follows only the Attack action, and casting a spell is not that.

      Given the turn includes an action cantrip and an off-hand attack
      When I take a turn
      Then it is not allowed

    Scenario: Can I make an off-hand attack with two light weapons?
      Answer: Yes. If you attack with a light melee weapon in the Attack action, you can spend your bonus action to
        attack with one in your other hand.

      Given the turn includes an attack and an off-hand attack
      And both weapons are light
      When I take a turn
      Then it is allowed

    Scenario: Can I make an off-hand attack if a weapon is not light?
      Answer: No. Two-weapon fighting needs both weapons to be light.

      Given the turn includes an attack and an off-hand attack
      And one of the two weapons is not light
      When I take a turn
      Then it is not allowed

    Scenario: Does the off-hand attack take my bonus action?
      Answer: Yes. The extra attack of two-weapon fighting takes your bonus action.

      Given the turn includes an attack and an off-hand attack
      When I take a turn
      Then the bonus actions needed are 1

    Scenario: Can I throw my off-hand weapon?
      Answer: Yes. In two-weapon fighting you can throw either weapon, if it has the thrown property.

      Given the extra attack of two-weapon fighting
      And a thrown melee weapon 20 feet away
      When I attack
      Then it is allowed

    Scenario: Can I make an off-hand attack without the Attack action?
      Answer: No. You earn an off-hand attack only by attacking with a light weapon in the Attack action on that turn.

      Given the turn includes an off-hand attack
      When I take a turn
      Then it is not allowed

    Scenario Outline: Do both weapons have to be light for two-weapon fighting?
      Answer: Yes. Two-weapon fighting needs both weapons to be light, the first as well as the second.

      Given the turn includes an attack and an off-hand attack
      And <weapons>
      When I take a turn
      Then it is <allowed>

      Examples:
        | weapons                             | allowed     |
        | both weapons are light              | allowed     |
        | one of the two weapons is not light | not allowed |

    Scenario: Can I make my off-hand attack before my main attack?
      Answer: No. The off-hand attack is earned by attacking with a light weapon in the Attack action, so that attack
      comes first.

      Given the turn includes an attack and an off-hand attack
      And the bonus action comes before the action
      When I take a turn
      Then it is not allowed

  @entry:two-weapon-fighting @for:damage-roll
  Rule: The second weapon adds no bonus
    Source: Combat > Making an Attack > Two-Weapon Fighting

    @clause:offhand.modifier
    Scenario: The extra attack adds no ability modifier unless it is negative
      Given the extra attack of two-weapon fighting
      And the attacker does not have the Two-Weapon Fighting style
      And the ability modifier is not given or the ability modifier is at least 0
      Then "damage-roll.modifier" is set aside
      And the ability modifier is not added
      And the damage modifier is 0
      And the verdict says: a negative modifier would still count

    Scenario Outline: A dagger in the other hand
      Given the extra attack of two-weapon fighting
      And <situation>
      When I roll damage
      Then the ability modifier <is> added

      Examples:
        | situation                                      | is     |
        | the ability modifier is 0                      | is not |
        | a melee attack                                 | is not |
        | the attacker has the Two-Weapon Fighting style | is     |

    Scenario: A penalty would not be left out
      Given the extra attack of two-weapon fighting
      And a melee attack
      When I roll damage
      Then the verdict includes "a negative modifier would still count"

  @entry:damage-rolls @for:damage-roll
  Rule: A weapon adds the ability modifier
    Source: Combat > Damage and Healing > Damage Rolls

    @clause:damage-roll.modifier
    Scenario: A weapon adds the ability modifier to its damage
      Given not a spell attack
      And not an unarmed strike
      Then the ability modifier is added
      And the damage modifier is the ability modifier

    @clause:damage-roll.spell
    Scenario: A spell adds a modifier only if it says so
      Given a spell attack
      Then the verdict says: a spell adds a modifier to its damage only if it says so

    @clause:damage-roll.dice
    Scenario: An ordinary hit rolls the attack's dice once
      Given the usual damage dice are given
      And the damage is not from a critical hit
      Then the dice to roll are the usual damage dice

    Scenario: Do I add my ability modifier to weapon damage?
      Answer: Yes. A weapon's damage adds the same ability modifier that you used for the attack roll.

      Given the ability modifier is 3 and 2 damage dice
      When I roll damage
      Then the damage modifier is 3
      And the dice to roll are 2
      And "damage-roll.spell" does not apply

    Scenario: Do I add my spellcasting modifier to spell damage?
      Answer: No. You add your spellcasting modifier to damage only if the spell or a feature says so.

      Given a spell attack and the ability modifier is 3
      When I roll damage
      Then the damage modifier is not settled
      And the verdict includes "only if it says so"
      And "damage-roll.dice" does not apply

  @entry:critical-hits @for:damage-roll
  Rule: A critical hit rolls every die twice
    Source: Combat > Damage and Healing > Critical Hits

    @clause:damage-roll.critical
    Scenario: A critical hit doubles the dice
      Given the damage is from a critical hit
      And the usual damage dice are given
      Then the dice to roll are twice the usual damage dice

    @clause:damage-roll.all-dice
    Scenario: A critical hit doubles all of the attack's dice, and no modifier
      Given the damage is from a critical hit
      Then the verdict says: a critical hit doubles all the attack's damage dice, Sneak Attack's too, but no modifier

    Scenario: Are Sneak Attack dice doubled on a critical hit?
      Answer: Yes. A critical hit rolls all of the attack's damage dice twice, Sneak Attack's included.

      Given the damage is from a critical hit
      And 3 damage dice and the ability modifier is 4
      When I roll damage
      Then the dice to roll are 6
      And the damage modifier is 4

    Scenario Outline: With no dice named
      Given the damage <is> from a critical hit
      When I roll damage
      Then "damage-roll.all-dice" <applies>
      And "damage-roll.critical" does not apply

      Examples:
        | is     | applies        |
        | is     | applies        |
        | is not | does not apply |

  Rule: Unarmed Strikes
    Source: Combat > Making an Attack > Melee Attacks
    Also called: unarmed strike, unarmed attack, punch, kick, headbutt, fists, bare hands, brawling
    In brief: To hit: Strength modifier + proficiency bonus. Damage: 1 + Strength modifier, bludgeoning.

    An unarmed strike is a punch, kick, headbutt or the like. Everyone is proficient with it, so add your Strength
    modifier and proficiency bonus to the attack roll. A hit deals 1 + your Strength modifier in bludgeoning damage.

    - You need no free hand, since a kick will do.
    - It can be an opportunity attack.
    - It counts as a melee weapon attack, but your body is not a weapon. So it does not qualify for two-weapon fighting
      or Sneak Attack.
    - The damage has no dice, so a critical hit adds nothing unless a feature gives you some.

    Scenario: How much damage does a punch do?
      Answer: 4 with a Strength modifier of +3. It is 1 plus your modifier.

      Given an unarmed strike and the Strength modifier is 3
      When I roll damage
      Then the unarmed damage is 4
      And whether the ability modifier is added is not settled

    Scenario: Does a critical hit double unarmed damage?
      Answer: No. An unarmed strike has no damage dice for a critical hit to double, unless a feature gives you some.

      Given an unarmed strike and the Strength modifier is 3
      And the damage is from a critical hit
      When I roll damage
      Then the unarmed damage is 4

    Scenario: Can I make an unarmed strike with my hands full?
      Answer: Yes. An unarmed strike needs no free hand, since a kick or a headbutt will do.

      Given an unarmed strike and the attacker has no free hand
      When I attack
      Then it is allowed

    Scenario: Am I proficient with unarmed strikes?
      Answer: Yes. Everyone adds their proficiency bonus to the attack roll of an unarmed strike.

      Given an unarmed strike and the proficiency bonus is 2
      When I attack
      Then the verdict includes "add the proficiency bonus"

  @entry:unarmed-strikes @for:damage-roll
  Rule: A punch rolls no dice
    Source: Combat > Making an Attack > Melee Attacks

    If a feature gives the strike dice, say how many.

    @clause:unarmed.damage
    Scenario: An unarmed strike deals 1 plus the Strength modifier
      Given an unarmed strike
      And the usual damage dice are not given
      Then the unarmed damage is 1 plus the Strength modifier, at least 0
      And the verdict says: an unarmed strike deals 1 plus the Strength modifier, with no dice

    Scenario Outline: Fists and other things
      Given the Strength modifier is -2
      And <attack>
      When I roll damage
      Then the unarmed damage is <damage>

      Examples:
        | attack                              | damage      |
        | an unarmed strike                   | 0           |
        | an unarmed strike and 2 damage dice | not settled |
        | a melee attack                      | not settled |

    Scenario: A punch with no Strength named
      Given an unarmed strike
      When I roll damage
      Then the verdict includes "1 plus the Strength modifier"

  @entry:unarmed-strikes @for:attack
  Rule: Everyone knows how to punch
    Source: Combat > Making an Attack > Melee Attacks

    @clause:unarmed.proficient
    Scenario: An unarmed strike adds the proficiency bonus to hit
      Given an unarmed strike
      And the proficiency bonus is given
      Then the verdict says: add the proficiency bonus to the attack roll, as anyone does for an unarmed strike

    Scenario Outline: Where the point does not arise
      Given <situation>
      When I attack
      Then "unarmed.proficient" does not apply

      Examples:
        | situation                                     |
        | an unarmed strike                             |
        | a melee attack and the proficiency bonus is 2 |

  Rule: Improvised Weapons
    Source: Equipment > Weapons > Improvised Weapons
    Also called: improvised weapon, improvised attack, makeshift weapon, table leg, throwing a sword, hitting with a
      bow, throwing a rock, shield bash
    In brief: 1d4 damage, no proficiency bonus, thrown range 20/60. The GM may treat an object as a weapon that it
      resembles.

    An object used as a makeshift weapon, in one hand or two, deals 1d4 damage, of a type that the GM picks to suit it.
    You add no proficiency bonus unless something makes you proficient. Thrown, it has a range of 20 feet, or up to 60
    with Disadvantage.

    - If it is much like a real weapon, the GM may treat it as that weapon: a table leg as a club, say. It then follows
      that weapon's rules, and you add your proficiency bonus if you are proficient with the weapon.
    - A ranged weapon swung in melee is improvised and deals 1d4. So is a melee weapon thrown without the thrown
      property. A sling must be loaded to do any damage in melee.

    Add your ability modifier to the attack and damage as with any weapon: Strength in melee. The rule does not name the
    ability for a throw, so the GM decides between Strength and Dexterity.

    Scenario: How much damage does an improvised weapon do?
      Answer: 1d4, plus your ability modifier, unless the GM treats it as a weapon that it resembles.

      Given an improvised weapon
      When I roll damage
      Then the verdict includes "1d4"
      And the ability modifier is added

    Scenario: Do I add my proficiency bonus with an improvised weapon?
      Answer: No. An improvised weapon adds no proficiency bonus, unless the GM treats it as a weapon that you are
        proficient with.

      Given a melee attack and an improvised weapon
      When I attack
      Then the verdict includes "no proficiency bonus"

  @entry:improvised-weapons
  Rule: A makeshift weapon
    Source: Equipment > Weapons > Improvised Weapons

    @clause:improvised.damage @for:damage-roll
    Scenario: An improvised weapon deals 1d4
      Given an improvised weapon
      Then the verdict says: its damage die is 1d4, unless the GM treats it as a weapon that it resembles

    @clause:improvised.attack @for:attack
    Scenario: An improvised weapon adds no proficiency bonus
      Given an improvised weapon
      Then the verdict says: add no proficiency bonus, unless the GM treats it as a weapon that gives one

    Scenario Outline: A proper weapon
      Given a melee attack
      When I <ask>
      Then "<clause>" does not apply

      Examples:
        | ask         | clause            |
        | attack      | improvised.attack |
        | roll damage | improvised.damage |

  Rule: Weapon Properties
    Source: Equipment > Weapons > Weapon Properties
    Also called: finesse, reach weapon, two-handed, versatile, polearm, weapon proficiency, lance, weapon traits
    In brief: Finesse: Strength or Dexterity, the same for both rolls. Reach: +5 feet, opportunity attacks too.
      Versatile: bigger die in two hands. Two-handed: both hands only while attacking.

    Anyone can use any weapon. Without proficiency you just leave your proficiency bonus off the attack roll. It is
    never added to damage.

    - Finesse: choose Strength or Dexterity, and use it for both the attack and the damage.
    - Heavy: a Small creature attacks with Disadvantage.
    - Light: it can be used for two-weapon fighting. That does not make it a finesse weapon.
    - Reach: your reach is 5 feet longer with it, for opportunity attacks too. So a foe provokes one from it by going
      beyond 10 feet, not by stepping from 5 to 10.
    - Two-handed: it takes both hands when you attack. One is enough to hold it.
    - Versatile: use one hand or two. A melee attack with two deals the damage in parentheses. A throw does not.

    A lance needs two hands unless you are mounted, and has Disadvantage against a target within 5 feet. For the other
    properties, see Ammunition and Loading, and Thrown Weapons.

    Scenario: Can I use Dexterity with a finesse weapon?
      Answer: Yes. With a finesse weapon you choose Strength or Dexterity, and use that one for both the attack roll and
        the damage.

      Given a melee attack and the weapon is a finesse or ranged weapon
      And the Dexterity score is 16
      When I roll damage
      Then the verdict includes "may use Dexterity in place of Strength"

  @entry:weapon-properties @for:damage-roll
  Rule: A finesse weapon can use Dexterity
    Source: Equipment > Weapons > Weapon Properties

    @clause:finesse.dexterity
    Scenario: A finesse weapon takes Strength or Dexterity
      Given a melee attack
      And the weapon is a finesse or ranged weapon
      And the Dexterity score is given
      Then the verdict says: with a finesse weapon it may use Dexterity in place of Strength, for both the attack and the damage

    Scenario Outline: Where there is no choice to tell of
      Given <situation>
      When I roll damage
      Then "finesse.dexterity" does not apply

      Examples:
        | situation                                       |
        | a melee attack                                  |
        | a ranged attack and the Dexterity score is 16   |
        | an unarmed strike and the Dexterity score is 16 |

  Rule: Ammunition and Loading
    Source: Equipment > Weapons > Weapon Properties
    Also called: ammunition, ammo, loading, reloading, arrows, bolts, recovering arrows, crossbow, hand crossbow and
      shield
    In brief: One piece for each attack, drawn free. A one-handed weapon needs a free hand to load. Loading: one shot
      for each action, bonus action or reaction.

    A weapon with the ammunition property spends one piece on each shot, and can't shoot without any. Drawing it is part
    of the attack.

    - Loading a one-handed weapon takes a free hand. So you can't reload a hand crossbow or sling with a shield or a
      weapon in the other.
    - A weapon with the loading property fires only once for each action, bonus action or reaction, even if you have
      Extra Attack. Reloading takes no action of its own, and you may make your other attacks with another weapon.
    - After the fight, 1 minute of searching recovers half of what you shot, rounded down.
    - The weapon has two ranges. Past the first you have Disadvantage, and past the second you can't attack.
    - Swung in melee, it is an improvised weapon.

  Rule: Thrown Weapons
    Source: Equipment > Weapons > Weapon Properties
    Also called: thrown, thrown property, throwing a weapon, throwing a dagger, javelin, handaxe, throwing knives
    In brief: A ranged attack. A melee weapon keeps its melee ability: Strength, or either with finesse. Drawing one
      uses your object interaction.

    Throwing a weapon that has the thrown property is a ranged attack. Past its first range you have Disadvantage, and
    past its second you can't attack. An enemy within 5 feet hinders it as it does any ranged attack.

    - A melee weapon uses the same ability thrown as in melee, for both attack and damage. That is Strength for a
      handaxe or javelin, and your choice of Strength or Dexterity for a dagger, which has finesse.
    - Throwing a melee weapon does not make it a ranged weapon, so Archery does not help.
    - It is not ammunition, so drawing one uses your one free object interaction of the turn.
    - A melee weapon without the property is improvised when thrown: 1d4 damage, range 20/60.

  Rule: Armor and Shields
    Source: Equipment > Armor
    Also called: armour, shield, armor proficiency, armor training, donning, doffing, putting on armor, heavy armor,
      medium armor, light armor, stealth in armor, Strength requirement
    In brief: Shield: +2 AC, an action to don or doff. Armor without proficiency: Disadvantage on Strength and Dexterity
      rolls, and no spells. Too weak for it: -10 feet.

    Light armor adds your Dexterity modifier to its AC, and medium armor adds at most +2. Heavy armor ignores it, even
    if negative. A shield takes one hand and adds 2. Only one shield counts.

    - In armor that you are not proficient with, you can't cast spells, and have Disadvantage on attacks, checks and
      saves that use Strength or Dexterity. You still get its AC. The text lists shields with armor, so we read this as
      covering them.
    - Chain mail needs Strength 13, and splint and plate need 15. With less, you lose 10 feet of speed.
    - Padded armor, scale mail, half plate and all heavy armor give Disadvantage on Dexterity (Stealth) checks.
    - Putting armor on takes 1 minute for light, 5 for medium and 10 for heavy. It gives no AC until that is done.
    - Taking it off takes 1 minute, or 5 for heavy. Help halves that.
    - A shield takes an action to put on or take off, so you can't drop it for free.

    Scenario: Can I fight in armor that I am not proficient with?
      Answer: Yes. You can fight in armor that you are not proficient with, but have Disadvantage on weapon attacks and
        your other Strength and Dexterity rolls.

      Given a melee attack
      And the character is wearing armor without training
      When I attack
      Then it is allowed
      And the roll has Disadvantage

    Scenario: Does armor that I am not proficient with hinder my grapple?
      Answer: Yes. A grapple is a Strength check, so it has Disadvantage in armor that you are not proficient with.

      Given the character is wearing armor without training
      When I grapple
      Then the roll has Disadvantage

  @entry:armor-and-shields
  Rule: Armor hampers the untrained
    Source: Equipment > Armor

    We take a weapon attack to use Strength or Dexterity.

    @clause:armor.rolls @for:attack,initiative,grapple,shove,escape,hide
    Scenario: Armor worn without training gives Disadvantage on Strength and Dexterity rolls
      Given the character is wearing armor without training
      And not a spell attack
      Then Disadvantage

    @clause:armor.saves @for:save
    Scenario: Armor worn without training gives Disadvantage on Strength and Dexterity saves
      Given the character is wearing armor without training
      And a Strength save or a Dexterity save
      Then Disadvantage

    @clause:armor.spell-attack @for:attack
    Scenario: No spell can be cast in armor worn without training
      Given the character is wearing armor without training
      And a spell attack
      Then it is not allowed: no spell can be cast in armor worn without training

    Scenario Outline: A wizard in plate
      Given the character is wearing armor without training
      And <roll>
      When I <ask>
      Then <result>

      Examples:
        | roll                        | ask                 | result                       |
        | a Strength save             | make a saving throw | the roll has Disadvantage    |
        | a Dexterity save            | make a saving throw | the roll has Disadvantage    |
        | a Wisdom save               | make a saving throw | the roll is normal           |
        | a spell attack 30 feet away | attack              | it is not allowed            |
        | a spell attack 30 feet away | attack              | "armor.rolls" does not apply |

  Rule: Silvered Weapons
    Source: Equipment > Weapons > Silvered Weapons
    Also called: silver, silvered, silver weapons, silvering, silver arrows

    Silvering one weapon, or ten pieces of ammunition, costs 100 gp, which covers the metal and the work. The weapon is
    as effective as before.

    Some monsters that resist nonmagical weapons, or are immune to them, have no such defense against silver. It works
    only where the stat block says so. Silver does not make a weapon magical, and adds nothing to attack or damage
    rolls.

  Rule: Nets
    Source: Equipment > Weapons > Special Weapons
    Also called: net, throwing a net, netted, caught in a net, escaping a net

    A net is a martial ranged weapon that deals no damage. A hit leaves a Large or smaller creature restrained until
    freed. It does nothing to anything bigger, or to a formless creature.

    - Its range is 5/15, so a throw usually has Disadvantage: either the target is an enemy beside you, or it is at long
      range.
    - An action, bonus action or reaction used to attack with a net allows just that one attack, even with Extra Attack.
    - The captive, or a creature that can reach it, can spend an action on a DC 10 Strength check to free it.
    - The net has AC 10. Dealing it 5 slashing damage destroys it and frees the captive unharmed.

  Rule: Acid, Oil and Other Flasks
    Source: Equipment > Adventuring Gear
    Also called: acid vial, alchemist's fire, holy water, flask of oil, burning oil, throwing a flask, splash weapons,
      molotov

    Throwing a flask up to 20 feet takes an action, and is a ranged attack with an improvised weapon. Acid, holy water
    and oil can also be splashed on a creature within 5 feet, with the same roll. On a hit:

    - Acid deals 2d6 acid damage.
    - Alchemist's fire deals 1d4 fire damage as each of the target's turns starts. An action and a DC 10 Dexterity check
      put it out.
    - Holy water deals 2d6 radiant damage to a fiend or undead, and nothing to others.
    - Oil coats the target, and dries in 1 minute. Fire damage before then deals 5 more.

    Oil can also be poured over a 5-foot square of level ground. Lit, it burns for 2 rounds. A creature that enters it
    or ends its turn there takes 5 fire damage, at most once a turn.
