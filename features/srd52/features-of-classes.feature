Feature: Class features
  Source: Classes

  @things:feats
  Scenario: Abjure Foes
    Source: Classes > Paladin
    Matters in: save, turn

    As a Magic action, you spend a use of your paladin Channel Divinity and show your holy symbol or weapon. Pick as
    many creatures as your Charisma modifier, at least one. Each must be within 60 feet, and you must see it. Each makes
    a Wisdom save against your paladin spell save DC. One that fails is frightened for 1 minute, and any damage to it
    ends this early. While it is frightened by this, each of its turns allows just one thing: moving, an action, or a
    bonus action.

    - Kind: class feature.
    - Gained: Paladin 9.
    - Takes: action.
    - Uses: spends one use of Channel Divinity.
    - Save: Wisdom.
    - Dc: your paladin spell save DC.
    - On a save: no effect.
    - Range: 60 feet.
    - Duration: 1 minute, or until the target takes damage.
    - Cost: one use of Channel Divinity.

  @things:feats
  Scenario: Acrobatic Movement
    Source: Classes > Monk
    Matters in: move

    With no armor and no shield, your move on your turn can cross liquids and go along walls and other vertical
    surfaces. You are kept from falling only during the move.

    - Kind: class feature.
    - Gained: Monk 9.
    - Takes: always on.

  @things:feats
  Scenario: Action Surge
    Source: Classes > Fighter

    You get one more action on your own turn, which can't be the Magic action. It gives no extra bonus action. You have
    one use per short or long rest. From level 17 you have two, but can't spend both in one turn.

    - Kind: class feature.
    - Gained: Fighter 2.
    - Takes: no action.
    - Uses: 1 from level 2; 2 from level 17.
    - Recharge: short or long rest.

    - Can I cast a spell with the extra action? No. The extra action from Action Surge cannot be the Magic action, so it
      cannot cast a spell.
    - Can I cast two leveled spells with it? No. The extra action from Action Surge cannot be the Magic action, and you
      can spend only one slot on spells per turn.
    - Can I cast a spell first and attack with the extra action? Yes. You can cast a spell with your normal action and
      take the Attack action with Action Surge.
    - Does it give another bonus action? No. Action Surge gives one more action and nothing else. You still have only
      one bonus action.
    - Does it give more movement? No. Action Surge gives no extra movement, though you can spend the extra action to
      Dash.
    - Can I Dash or Dodge with it? Yes. The extra action from Action Surge can be used to Dash, Dodge, Disengage, Help,
      or Hide.
    - Do I get Extra Attack with it? Yes. If you take the Attack action with Action Surge, you get all the attacks that
      the action normally gives you.
    - Can I use it twice in one turn? No. Even with two uses, from level 17, you can use Action Surge only once on a
      turn.
    - Does it come back on a short rest? Yes. Action Surge comes back on a short or a long rest.
    - Can I use it on someone else's turn? No. You can use Action Surge only on your own turn.
    - Does it stack with Haste? Yes. Action Surge and Haste each give their own extra action, so you can use both on one
      turn.
    - Can I use Second Wind on the same turn? Yes. Action Surge costs no bonus action, so you can also use Second Wind
      on that turn.

  @things:feats
  Scenario: Additional Fighting Style
    Source: Classes > Fighter

    You pick one more Fighting Style feat, different from any that you have.

    - Kind: subclass feature.
    - Gained: Champion 7.
    - Takes: always on.

  @things:feats
  Scenario: Arcane Apotheosis
    Source: Classes > Sorcerer
    Matters in: nothing

    During Innate Sorcery, one Metamagic option per turn of yours costs no sorcery points.

    - Kind: class feature.
    - Gained: Sorcerer 20.
    - Takes: no action.
    - Uses: once on each of your turns.

  @things:feats
  Scenario: Arcane Recovery
    Source: Classes > Wizard

    Once per long rest, at the end of a short rest, you can get back spent spell slots. Their levels can add up to your
    wizard level halved, rounded up. No slot can be above level 5.

    - Kind: class feature.
    - Gained: Wizard 1.
    - Takes: no action.
    - Uses: once per long rest.

    - How many slots does it bring back? Arcane Recovery restores slots whose levels total up to half your wizard level,
      rounded up, with none of level 6 or higher.
    - Can I use it on every short rest? No. Arcane Recovery works once, at the end of a short rest, and then not until
      you finish a long rest.
    - Can it restore a slot of level 6 or higher? No. Arcane Recovery cannot restore a slot of level 6 or higher.
    - Do I need a short rest? Yes. Arcane Recovery works only when you finish a short rest.

  @things:feats
  Scenario: Archdruid
    Source: Classes > Druid
    Matters in: nothing

    Rolling initiative gives you back one use of Wild Shape, but only if you have none. Once per long rest, with no
    action, you may turn any number of your remaining uses into one spell slot, at 2 slot levels per use. Your body also
    ages just 1 year in every 10.

    - Kind: class feature.
    - Gained: Druid 20.
    - Takes: always on.

  @things:feats
  Scenario: Aura Expansion
    Source: Classes > Paladin
    Matters in: nothing

    The emanation of your Aura of Protection grows from 10 feet to 30 feet.

    - Kind: class feature.
    - Gained: Paladin 18.
    - Takes: always on.
    - Range: 30 feet.

  @things:feats
  Scenario: Aura of Courage
    Source: Classes > Paladin

    Inside your Aura of Protection, you and your allies are immune to being frightened. An ally who comes in already
    frightened ignores the condition while inside. The aura reaches 10 feet, or 30 feet from paladin level 18, and it
    stops working while you are incapacitated.

    - Kind: class feature.
    - Gained: Paladin 10.
    - Takes: always on.
    - Range: 10 feet from level 10; 30 feet from level 18.

    - Does it help someone who is already frightened? Yes. The frightened condition has no effect on an ally while that
      ally is inside Aura of Courage.
    - Does it work while the paladin is unconscious? No. Aura of Courage is part of Aura of Protection, which is
      inactive while the paladin is incapacitated.

  @things:feats
  Scenario: Aura of Devotion
    Source: Classes > Paladin

    Inside your Aura of Protection, you and your allies are immune to being charmed. An ally who comes in already
    charmed ignores the condition while inside. The aura reaches 10 feet, or 30 feet from paladin level 18, and it stops
    working while you are incapacitated.

    - Kind: subclass feature.
    - Gained: Oath of Devotion 7.
    - Takes: always on.
    - Range: 10 feet from level 7; 30 feet from level 18.

  @things:feats
  Scenario: Aura of Protection
    Source: Classes > Paladin

    You and every ally in a 10-foot emanation around you add your Charisma modifier, at least +1, to all saving throws.
    The aura can't be seen, and it stops working while you are incapacitated. A creature inside the auras of several
    paladins gets only one, and picks which. From paladin level 18 it reaches 30 feet.

    - Kind: class feature.
    - Gained: Paladin 6.
    - Takes: always on.
    - Bonus: your Charisma modifier, at least +1.
    - Range: 10 feet from level 6; 30 feet from level 18.

    - Can I use it on myself? Yes. Aura of Protection adds to the paladin's own saves too.
    - Does it work on a death save? Yes. A dying ally in Aura of Protection adds it to death saves. A dying paladin gets
      nothing from their own aura.
    - Does it work while the paladin is unconscious? No. Aura of Protection is inactive while the paladin is
      incapacitated, which includes being unconscious.
    - Does it work while the paladin is stunned? No. Aura of Protection is inactive while the paladin is incapacitated,
      as when stunned or paralyzed.
    - Do two of them stack? No. A creature inside two auras picks one Aura of Protection, and gets only that bonus.
    - Does it work on a concentration save? Yes. Aura of Protection adds to every saving throw, including those to keep
      concentration.
    - Does it add to AC? No. Aura of Protection adds only to saving throws.
    - Does it work on an ability check? No. Aura of Protection adds only to saving throws.

  @things:feats
  Scenario: Bardic Inspiration
    Source: Classes > Bard
    Matters in: attack, save, skill, death-save, concentration

    With a bonus action, you give a die to another creature that is within 60 feet and can see or hear you. Within 1
    hour, after failing an attack roll, ability check, or save, it may add the die to that roll, which can make it a
    success. The die is spent once rolled, and nobody can hold two. It is a d6, then a d8 from level 5, a d10 from level
    10, and a d12 from level 15. Your uses equal your Charisma modifier, with at least one. A long rest gives them all
    back, and from level 5 so does a short rest.

    - Kind: class feature.
    - Gained: Bard 1.
    - Takes: bonus action.
    - Uses: as many times as your Charisma modifier, at least once.
    - Recharge: long rest, or a short or long rest once you are level 5.
    - Die: d6 from level 1; d8 from level 5; d10 from level 10; d12 from level 15.
    - Range: 60 feet.
    - Duration: 1 hour.

    - Can I use it on myself? No. Bardic Inspiration can be given only to a creature other than you.
    - Can I use it after I see the roll? Yes. You add Bardic Inspiration after the roll, once you know that it failed.
    - Can I use it after I learn that the roll failed? Yes. Bardic Inspiration is rolled after a failed attack, check,
      or save, and it can turn that into a success.
    - Does it add to damage? No. Bardic Inspiration adds to an attack roll, ability check, or saving throw, never to
      damage.
    - Does it work on a death save? Yes. A death save is a saving throw, so you can add a Bardic Inspiration die that
      you already hold.
    - Does it work on a saving throw? Yes. Bardic Inspiration can be added to a saving throw, an attack roll, or an
      ability check.
    - Does it work on an attack roll? Yes. Bardic Inspiration works on attack rolls, as well as on ability checks and
      saves.
    - Can someone hold two dice at once? No. A creature can hold only one Bardic Inspiration die at a time.
    - Does it stack with Bless or Guidance? Yes. Bardic Inspiration is a separate effect from Bless and Guidance, so it
      can add to the same roll.
    - Does the target have to hear me? No. Bardic Inspiration works on a creature that can either see or hear you.
    - Does it turn a natural 1 into a hit? No. A natural 1 on an attack roll misses whatever you add, even Bardic
      Inspiration.
    - Can it make a critical hit? No. A critical hit depends on the d20 itself, so reaching 20 with Bardic Inspiration
      is not one.
    - Does using the die cost an action or a reaction? No. Rolling a Bardic Inspiration die that you hold takes no
      action or reaction. Only giving one costs the bard a bonus action.
    - Is the die spent if the roll still fails? Yes. A Bardic Inspiration die is spent once you roll it, whether or not
      it helps.
    - When do I get it back? Bardic Inspiration comes back on a long rest. From bard level 5, a short rest also brings
      back every use.
    - Does it need concentration? No. Bardic Inspiration needs no concentration, and several allies can each hold a die
      at once.

  @things:feats
  Scenario: Beast Spells
    Source: Classes > Druid

    You can cast spells while in Wild Shape, unless a spell's material component has a listed cost or is used up.

    - Kind: class feature.
    - Gained: Druid 18.
    - Takes: always on.

  @things:feats
  Scenario: Blessed Healer
    Source: Classes > Cleric

    Right after you cast a spell that heals someone else, you heal by 2 + the slot's level. The spell must use a spell
    slot, and you heal just once however many it heals.

    - Kind: subclass feature.
    - Gained: Life Domain 6.
    - Takes: always on.
    - Healing: 2 + the slot's level.

    - Does it trigger when I heal only myself? No. Blessed Healer triggers only when your spell heals someone other than
      you.

  @things:feats
  Scenario: Blessed Strikes
    Source: Classes > Cleric
    Matters in: nothing

    You get one of two options. Divine Strike adds 1d8 necrotic or radiant damage to a weapon hit on a creature, once on
    each turn of yours. Potent Spellcasting adds your Wisdom modifier to your cleric cantrips' damage. If a subclass
    from an older book gives you either one, you use only the option picked here. Both improve at level 14.

    - Kind: class feature.
    - Gained: Cleric 7.
    - Takes: always on.

  @things:feats
  Scenario: Body and Mind
    Source: Classes > Monk
    Matters in: nothing

    You add 4 to both Dexterity and Wisdom, but neither goes above 25.

    - Kind: class feature.
    - Gained: Monk 20.
    - Takes: always on.

  @things:feats
  Scenario: Brutal Strike
    Source: Classes > Barbarian
    Also called: Forceful Blow, Hamstring Blow, Staggering Blow, Sundering Blow
    Matters in: attack, damage-roll, retreat

    While using Reckless Attack, you may give up all Advantage on one attack roll on your turn. The roll must use
    Strength and must not have Disadvantage. A hit deals 1d10 extra damage of the weapon's or unarmed strike's type, and
    you may add one effect. Forceful Blow pushes the target 15 feet directly away, and you may then go straight toward
    it for up to half your speed, drawing no opportunity attacks. Hamstring Blow takes 15 feet off its speed until your
    next turn starts, and only the latest one counts. Level 13 adds two more effects. Staggering Blow gives the target
    Disadvantage on its next save, and stops its opportunity attacks until your next turn starts. Sundering Blow gives
    +5 to the next attack roll that another creature makes against the target before your next turn starts, and no roll
    gets that bonus twice. From level 17, the extra damage is 2d10 and you may add two different effects.

    - Kind: class feature.
    - Gained: Barbarian 9.
    - Takes: no action.
    - Uses: one attack roll on your turn.
    - Damage: 1d10 from level 9; 2d10 from level 17.
    - Damage type: the same as the weapon or unarmed strike.

    - Can I use it with Disadvantage? No. Brutal Strike cannot be used on an attack roll that has Disadvantage.
    - Can I use it more than once in a turn? No. Brutal Strike applies to just one attack roll on your turn.
    - Do I keep Advantage from another source? No. To use Brutal Strike you give up all Advantage on that attack roll,
      whatever its source.
    - Does it work on an opportunity attack? No. Brutal Strike works only on an attack during your own turn.
    - Do I have to be raging? No. Brutal Strike needs Reckless Attack, not Rage.

  @things:feats
  Scenario: Channel Divinity
    Source: Classes > Cleric

    Each use powers one Channel Divinity effect, and the effect says what action it takes. A cleric starts with Divine
    Spark and Turn Undead, and has two uses, three from cleric level 6, and four from cleric level 18. A paladin starts
    with Divine Sense, and has two uses, or three from paladin level 11. A short rest gives back one use, and a long
    rest gives back all. A class's uses power only that class's effects, and any save is against that class's spell save
    DC.

    - Kind: class feature.
    - Gained: Cleric 2, Paladin 3.
    - Takes: always on.
    - Uses: 2 (a cleric has 3 at cleric level 6 and 4 at cleric level 18, and a paladin has 3 at paladin level 11).
    - Recharge: one use on a short rest, all on a long rest.
    - Dc: your spell save DC for the class that gave the effect.

    - Does it come back on a short rest? Yes. A short rest gives back one use of Channel Divinity, and a long rest gives
      back all of them.
    - Does a short rest bring back every use? No. A short rest gives back only one use of Channel Divinity. A long rest
      gives back all of them.
    - Can it be counterspelled? No. Channel Divinity is not a spell, so Counterspell cannot stop it.
    - Does a second class give me more uses? Yes. Each class has its own uses of Channel Divinity, which power only that
      class's effects.

  @things:feats
  Scenario: Circle Spells
    Source: Classes > Druid

    After each long rest you pick arid, polar, temperate, or tropical land, and have its spells prepared, on top of your
    usual number. Each land gives three spells at druid level 3 and one more at each of levels 5, 7, and 9.

    - Kind: subclass feature.
    - Gained: Circle of the Land 3.
    - Takes: always on.

  @things:feats
  Scenario: Colossus Slayer
    Source: Classes > Ranger

    Once per turn, your hit with a weapon deals 1d8 extra damage to a creature that has fewer hit points than its
    maximum. A Hunter has this only if it is the option picked for Hunter's Prey.

    - Kind: subclass feature.
    - Gained: Hunter 3.
    - Takes: always on.
    - Uses: once per turn.
    - Damage: 1d8.

    - Can I use it more than once in a turn? No. Colossus Slayer adds its d8 only once per turn.
    - Does it work on a target at full health? No. Colossus Slayer works only on a target that is already missing hit
      points.
    - Does the target have to be large? No. Colossus Slayer works on a creature of any size that is missing hit points.
    - Does it work on an opportunity attack? Yes. Colossus Slayer works once per turn, on anyone's turn, so it can add
      to an opportunity attack with a weapon.
    - Are its dice doubled on a critical hit? Yes. The d8 from Colossus Slayer is rolled twice on a critical hit.
    - Does it stack with Hunter's Mark? Yes. Colossus Slayer and Hunter's Mark can both add to the same hit.

  @things:feats
  Scenario: Contact Patron
    Source: Classes > Warlock
    Matters in: nothing

    Contact Other Plane is always prepared for you. Once per long rest, you can cast it with no spell slot to reach your
    patron, and you pass its save automatically.

    - Kind: class feature.
    - Gained: Warlock 9.
    - Takes: 1 minute.
    - Uses: once per long rest.

  @things:feats
  Scenario: Countercharm
    Source: Classes > Bard

    You use your reaction after a failed save against an effect that charms or frightens. The save can be yours or that
    of any creature within 30 feet. It is rolled again, this time with Advantage.

    - Kind: class feature.
    - Gained: Bard 7.
    - Takes: reaction.
    - Range: 30 feet.

    - Does it end a charm or fear that is already in effect? No. Countercharm does not end a condition by itself. It
      lets a just-failed save against charm or fear be rerolled with Advantage.

  @things:feats
  Scenario: Cunning Action
    Source: Classes > Rogue

    On each turn of yours, you can spend your bonus action to Dash, Disengage, or Hide.

    - Kind: class feature.
    - Gained: Rogue 2.
    - Takes: bonus action.

    - Can I Dash twice with it? Yes. You can Dash with your action and again with Cunning Action, gaining your speed
      each time.
    - Can I Dodge or Help with it? No. Cunning Action allows only Dash, Disengage, or Hide.
    - Can I hide after attacking? Yes. Cunning Action lets you try to Hide after attacking, if you have somewhere to
      hide.
    - Can I use it twice in one turn? No. Cunning Action takes your bonus action, and you have only one each turn.
    - Can I use it and an off-hand attack together? No. Cunning Action and an off-hand attack each take your bonus
      action, unless the Nick mastery moves that attack into your action.
    - Is there a limit on how often I can use it? No. You can use Cunning Action on every one of your turns.

  @things:feats
  Scenario: Cunning Strike
    Source: Classes > Rogue
    Matters in: damage-roll, retreat

    On dealing Sneak Attack damage, you can give up some of its dice before rolling to add one effect, which happens
    right after the damage. Any save is against DC 8 + your Dexterity modifier + your proficiency bonus. Each of the
    three effects costs 1d6. Poison needs a Poisoner's Kit on you: the target makes a Constitution save or is poisoned
    for 1 minute, and it saves again as each of its turns ends to shake this off. Trip works on a target no bigger than
    Large: it makes a Dexterity save or falls prone. Withdraw lets you move as far as half your speed right after the
    attack, and that move draws no opportunity attacks.

    - Kind: class feature.
    - Gained: Rogue 5.
    - Takes: no action.
    - Uses: once per turn, with Sneak Attack.
    - Cost: 1d6 of Sneak Attack damage.
    - Dc: 8 + your Dexterity modifier + your proficiency bonus.
    - Save: Constitution for Poison, Dexterity for Trip.

    - Can I use two effects at once? Cunning Strike allows one effect per Sneak Attack, or two from rogue level 11,
      paying the dice for each.
    - Can I use it without Sneak Attack? No. Cunning Strike works only when you deal Sneak Attack damage, and it costs
      some of those dice.
    - Do I need a poisoner's kit? Yes. The Poison effect of Cunning Strike needs a poisoner's kit on your person. The
      other effects do not.
    - Can it trip a Huge creature? No. The Trip effect of Cunning Strike works only on a Large or smaller target.

  @things:feats
  Scenario: Cutting Words
    Source: Classes > Bard
    Matters in: attack, skill, damage, damage-roll

    You spend your reaction and one use of Bardic Inspiration to subtract your Bardic Inspiration die from a creature's
    damage roll, or from an attack roll or ability check that it has just succeeded on. That can make the success a
    failure. It must be within 60 feet, and you must see it. It doesn't work on saves.

    - Kind: subclass feature.
    - Gained: College of Lore 3.
    - Takes: reaction.
    - Die: d6 from level 3; d8 from level 5; d10 from level 10; d12 from level 15.
    - Range: 60 feet.
    - Cost: one use of Bardic Inspiration.

    - Does it work on a saving throw? No. Cutting Words affects attack rolls, ability checks, and damage rolls, but
      never saving throws.
    - Does it work on a damage roll? Yes. Cutting Words can lower a creature's damage roll, if you see it and it is
      within 60 feet.
    - Can it cancel a critical hit? No. A natural 20 hits and is critical whatever Cutting Words subtracts, though you
      can lower the damage roll instead.
    - Does it work on a creature that is immune to charm or cannot hear me? Yes. Cutting Words needs only that you see
      the creature within 60 feet. Hearing and immunity to charm do not matter.
    - Can I use it after I know the attack hits? Yes. You use Cutting Words once an attack roll or ability check has
      succeeded, and it can turn that into a failure.
    - Does it spend a Bardic Inspiration? Yes. Cutting Words costs your reaction and one use of Bardic Inspiration.

  @things:feats
  Scenario: Danger Sense
    Source: Classes > Barbarian

    Your Dexterity saves have Advantage. It doesn't work while you are incapacitated.

    - Kind: class feature.
    - Gained: Barbarian 2.
    - Takes: always on.

    - Do I have to see the danger? No. Danger Sense gives Advantage on all Dexterity saves unless you are incapacitated.
    - Does it work while I am blinded or deafened? Yes. Danger Sense works while you are blinded or deafened. Only being
      incapacitated stops it.
    - Does it work while I am incapacitated? No. Danger Sense does not work while you are incapacitated, as when
      stunned, paralyzed, or unconscious.
    - Does it work against a fireball? Yes. Danger Sense gives Advantage on any Dexterity save, including against
      spells, unless you are incapacitated.

  @things:feats
  Scenario: Dark One's Blessing
    Source: Classes > Warlock

    Dropping an enemy to 0 hit points gives you temporary hit points. You get them too if anyone else drops an enemy
    that is no more than 10 feet from you. The amount is your warlock level + your Charisma modifier, at least 1.

    - Kind: subclass feature.
    - Gained: Fiend Patron 3.
    - Takes: always on.
    - Temporary hit points: your warlock level + your Charisma modifier, at least 1.

    - Does it stack with each kill? No. Temporary hit points from Dark One's Blessing do not add together. You keep the
      old ones or take the new.
    - Does it trigger when an ally gets the kill? Yes. Dark One's Blessing also triggers on someone else's takedown, if
      the enemy that drops to 0 is within 10 feet of you.

  @things:feats
  Scenario: Dark One's Own Luck
    Source: Classes > Warlock

    You can add 1d10 to one of your ability checks or saves. You can decide after you see the roll, so long as it hasn't
    yet taken effect. It doesn't work on attack rolls. Your uses per long rest equal your Charisma modifier, at least
    one, and a roll can take only one.

    - Kind: subclass feature.
    - Gained: Fiend Patron 6.
    - Takes: no action.
    - Uses: your Charisma modifier times per long rest, at least once.
    - Die: d10.
    - Bonus: 1d10.

    - Does it work on an attack roll? No. Dark One's Own Luck adds only to an ability check or a saving throw.
    - Does it work on a saving throw? Yes. Dark One's Own Luck adds a d10 to a saving throw or an ability check, after
      you see the roll.
    - Does it come back on a short rest? No. Uses of Dark One's Own Luck come back only on a long rest.

  @things:feats
  Scenario: Defensive Tactics
    Source: Classes > Ranger

    You have just one of two options. Escape the Horde gives Disadvantage to opportunity attacks on you. Multiattack
    Defense gives a creature that hits you Disadvantage on its other attacks on you that turn. You can switch to the
    other at the end of any short or long rest.

    - Kind: subclass feature.
    - Gained: Hunter 7.
    - Takes: always on.

  @things:feats
  Scenario: Deflect Attacks
    Source: Classes > Monk
    Also called: deflect attack
    Matters in: damage

    Whenever an attack roll hits you and deals any bludgeoning, piercing, or slashing damage, your reaction takes 1d10 +
    your Dexterity modifier + your monk level off its total damage. From level 13, any damage type will do. If the
    damage falls to 0, you may spend 1 Focus Point to turn it on a creature that you can see. For a melee attack, that
    creature must be within 5 feet. For a ranged one, it must be within 60 feet and not behind total cover. Unless it
    makes a Dexterity save, it takes two Martial Arts dice + your Dexterity modifier in damage of the attack's type. The
    DC is 8 + your proficiency bonus + your Wisdom modifier.

    - Kind: class feature.
    - Gained: Monk 3.
    - Takes: reaction.
    - Reduction: 1d10 + your Dexterity modifier + your monk level.
    - Damage: two Martial Arts dice + your Dexterity modifier, when redirected.
    - Damage type: the same as the attack.
    - Save: Dexterity.
    - Dc: 8 + your proficiency bonus + your Wisdom modifier.
    - On a save: no damage.
    - Cost: nothing to deflect, and 1 Focus Point to redirect.
    - Range: 5 feet to redirect a melee attack, or 60 feet for a ranged one.

    - Does it work on melee attacks? Yes. Deflect Attacks works on any attack roll, melee or ranged, whose damage
      includes bludgeoning, piercing, or slashing.
    - Does it work on a fire bolt? No. Deflect Attacks needs an attack that deals some bludgeoning, piercing, or
      slashing damage. From monk level 13, any damage type will do.
    - Does it work against a spell or breath that calls for a save? No. Deflect Attacks works only when an attack roll
      hits you, not on a save.
    - Can I use it after I have spent my reaction? No. Deflect Attacks takes your reaction, so it covers one attack
      until your next turn starts.
    - Does reducing the damage cost a Focus Point? No. Reducing damage with Deflect Attacks costs only your reaction.
      Redirecting the attack costs 1 Focus Point.

  @things:feats
  Scenario: Deflect Energy
    Source: Classes > Monk
    Matters in: damage

    Your Deflect Attacks now works whatever type of damage the attack deals. It still takes your reaction, and it still
    needs an attack roll that hits you.

    - Kind: class feature.
    - Gained: Monk 13.
    - Takes: always on.
    - Reduction: 1d10 + your Dexterity modifier + your monk level.

  @things:feats
  Scenario: Deft Explorer
    Source: Classes > Ranger
    Matters in: nothing

    You get Expertise in one skill that you are proficient in and don't yet have Expertise in. You also learn two
    languages.

    - Kind: class feature.
    - Gained: Ranger 2.
    - Takes: always on.

  @things:feats
  Scenario: Devious Strikes
    Source: Classes > Rogue
    Matters in: damage-roll

    Cunning Strike gains three more effects, paid for in Sneak Attack dice. The DC is 8 + your Dexterity modifier + your
    proficiency bonus. Daze costs 2d6: the target makes a Constitution save, or its next turn allows just one of moving,
    an action, or a bonus action. Obscure costs 3d6: the target makes a Dexterity save or is blinded until its next turn
    ends. Knock Out costs 6d6: the target makes a Constitution save or is unconscious for 1 minute. Any damage wakes it,
    and it saves again as each of its turns ends, waking on a success.

    - Kind: class feature.
    - Gained: Rogue 14.
    - Takes: no action.
    - Uses: once per turn, with Sneak Attack.
    - Cost: 2d6 for Daze, 3d6 for Obscure, 6d6 for Knock Out.
    - Dc: 8 + your Dexterity modifier + your proficiency bonus.
    - Save: Constitution for Daze and Knock Out, Dexterity for Obscure.

  @things:feats
  Scenario: Disciple of Life
    Source: Classes > Cleric

    A creature that you heal with a spell gets 2 + the slot's level in extra hit points. The spell must use a spell
    slot, and the extra comes only on the turn of casting.

    - Kind: subclass feature.
    - Gained: Life Domain 3.
    - Takes: always on.
    - Healing: an extra 2 + the slot's level.

    - Does it work on a potion? No. Disciple of Life adds only to healing from spells.
    - Does it add to Lay on Hands or Preserve Life? No. Disciple of Life adds only to healing from spells, not from
      features.
    - Does it add for each creature healed? Yes. Disciple of Life adds its bonus for each creature that the spell heals
      on the turn you cast it with a slot.
    - Does it add to Healing Word or Cure Wounds? Yes. Disciple of Life adds 2 plus the slot's level to a healing spell
      cast with a slot, on the turn you cast it.

  @things:feats
  Scenario: Disciplined Survivor
    Source: Classes > Monk
    Matters in: save, death-save, concentration

    You are proficient in every save. After you fail one, you may spend 1 Focus Point to roll it again, and the second
    roll stands.

    - Kind: class feature.
    - Gained: Monk 14.
    - Takes: always on.
    - Cost: 1 Focus Point to reroll.

    - Does it work on a death save? Yes. Disciplined Survivor makes you proficient in all saves, including death saves.

  @things:feats
  Scenario: Divine Intervention
    Source: Classes > Cleric

    With one Magic action, you cast any cleric spell up to level 5, using no spell slot and no material components. It
    can't be a spell that is cast as a reaction. There is no roll to see if it works. You can do this once per long
    rest.

    - Kind: class feature.
    - Gained: Cleric 10.
    - Takes: action.
    - Uses: once per long rest.

    - Do I have to roll for it? No. Divine Intervention needs no roll. You cast a cleric spell of level 5 or lower with
      no slot or material components.
    - Does it need costly components? No. A spell cast with Divine Intervention needs no material components, even
      costly ones.
    - Can it cast a reaction spell? No. Divine Intervention cannot cast a spell that takes a reaction.

  @things:feats
  Scenario: Divine Order
    Source: Classes > Cleric
    Matters in: nothing

    You pick one role. A Protector is proficient with martial weapons and trained in heavy armor. A Thaumaturge knows
    one more cleric cantrip, and adds their Wisdom modifier, at least +1, to Intelligence checks with Arcana or
    Religion.

    - Kind: class feature.
    - Gained: Cleric 1.
    - Takes: always on.

  @things:feats
  Scenario: Divine Sense
    Source: Classes > Paladin

    As a bonus action, you spend a use of your paladin Channel Divinity to sense where each celestial, fiend, and undead
    within 60 feet is, and which of those types it is. This lasts 10 minutes, or until you are incapacitated. You also
    notice consecrated or desecrated places and objects in that range, such as the work of Hallow.

    - Kind: class feature.
    - Gained: Paladin 3.
    - Takes: bonus action.
    - Uses: spends one use of Channel Divinity.
    - Range: 60 feet.
    - Duration: 10 minutes.
    - Cost: one use of Channel Divinity.

    - Does it detect evil alignment? No. Divine Sense finds celestials, fiends, and undead, and consecrated or
      desecrated places and objects. It does not read alignment.
    - Does it find an invisible or disguised fiend? Yes. Divine Sense gives the location and type of any celestial,
      fiend, or undead within 60 feet.

  @things:feats
  Scenario: Divine Spark
    Source: Classes > Cleric
    Matters in: heal, save, damage-roll

    You spend a Magic action and one use of Channel Divinity, aiming your holy symbol at a creature within 30 feet that
    you can see. It can't be you. Roll 1d8 + your Wisdom modifier, and either heal it by that much or harm it. To harm
    it, you pick necrotic or radiant damage, and a Constitution save against your cleric spell save DC halves the
    damage, rounded down. You roll 2d8 from level 7, 3d8 from level 13, and 4d8 from level 18.

    - Kind: class feature.
    - Gained: Cleric 2.
    - Takes: action.
    - Damage: 1d8 + your Wisdom modifier from level 2; 2d8 + your Wisdom modifier from level 7; 3d8 + your Wisdom
      modifier from level 13; 4d8 + your Wisdom modifier from level 18.
    - Healing: 1d8 + your Wisdom modifier from level 2; 2d8 + your Wisdom modifier from level 7; 3d8 + your Wisdom
      modifier from level 13; 4d8 + your Wisdom modifier from level 18.
    - Damage type: necrotic or radiant, as you choose.
    - Save: Constitution.
    - Dc: your cleric spell save DC.
    - On a save: half damage.
    - Range: 30 feet.
    - Cost: one use of Channel Divinity.

    - Can I use it on myself? No. Divine Spark must target someone else, in sight and within 30 feet.

  @things:feats
  Scenario: Divine Strike
    Source: Classes > Cleric

    You have this only if you picked it for Blessed Strikes. You may add 1d8 necrotic or radiant damage, as you choose,
    when your attack roll with a weapon hits a creature, or 2d8 from level 14. It works only on your own turn, and once
    in each.

    - Kind: class feature.
    - Gained: Cleric 7.
    - Takes: no action.
    - Uses: once on each of your turns.
    - Damage: 1d8 from level 7; 2d8 from level 14.
    - Damage type: necrotic or radiant, as you choose.

    - Can I use it more than once in a turn? No. Divine Strike adds its damage only once on each of your turns.
    - Does it work on an opportunity attack? No. Divine Strike works only on your own turn, so not on an opportunity
      attack during someone else's.
    - Does it work with a bow or crossbow? Yes. Divine Strike works with any weapon, melee or ranged, once on each of
      your turns.
    - Are its dice doubled on a critical hit? Yes. The dice from Divine Strike are rolled twice on a critical hit.

  @things:feats
  Scenario: Draconic Resilience
    Source: Classes > Sorcerer

    With no armor on, you have a base AC of 10 + your Dexterity modifier + your Charisma modifier. Your maximum hit
    points are also higher by 1 per sorcerer level.

    - Kind: subclass feature.
    - Gained: Draconic Sorcerer 3.
    - Takes: always on.
    - Ac: 10 + your Dexterity modifier + your Charisma modifier.

    - Does it stack with Mage Armor? No. Draconic Resilience and Mage Armor are different ways to work out your AC, so
      you use just one.
    - Does it work with a shield? Yes. The AC from Draconic Resilience needs only that you wear no armor, so a shield
      that you are trained with adds to it.

  @things:feats
  Scenario: Draconic Spells
    Source: Classes > Sorcerer
    Matters in: nothing

    These spells are always prepared for you. Sorcerer level 3 gives Alter Self, Chromatic Orb, Command, and Dragon's
    Breath. Level 5 gives Fear and Fly. Level 7 gives Arcane Eye and Charm Monster. Level 9 gives Legend Lore and Summon
    Dragon.

    - Kind: subclass feature.
    - Gained: Draconic Sorcerer 3.
    - Takes: always on.

  @things:feats
  Scenario: Dragon Companion
    Source: Classes > Sorcerer
    Matters in: nothing

    Summon Dragon needs no material component from you, and once per long rest it needs no spell slot. As you begin any
    casting of it, you can drop its need for concentration, in which case it lasts 1 minute. Casting it takes an action.

    - Kind: subclass feature.
    - Gained: Draconic Sorcerer 18.
    - Takes: action.
    - Uses: once per long rest without a spell slot.

  @things:feats
  Scenario: Dragon Wings
    Source: Classes > Sorcerer

    As a bonus action, you grow wings that give you a 60-foot fly speed for 1 hour. Putting them away early takes no
    action. It works once per long rest, but paying 3 sorcery points, with no action, gives the use back.

    - Kind: subclass feature.
    - Gained: Draconic Sorcerer 14.
    - Takes: bonus action.
    - Uses: once per long rest, or again for 3 sorcery points.
    - Speed: fly 60 feet.
    - Duration: 1 hour.

  @things:feats
  Scenario: Druidic
    Source: Classes > Druid

    You always have Speak with Animals prepared. You also know the druids' secret language and can leave hidden messages
    in it, which anyone who knows it always notices. Anyone else needs a DC 15 Intelligence (Investigation) check to
    notice one, and magic to read it.

    - Kind: class feature.
    - Gained: Druid 1.
    - Takes: always on.

  @things:feats
  Scenario: Eldritch Invocations
    Source: Classes > Warlock

    You know one invocation at warlock level 1, three at level 2, and five at level 5. You gain one more at each of
    levels 7, 9, 12, 15, and 18. You must meet an invocation's prerequisites to learn it, and you can take it twice only
    if it says so. At each new warlock level, you can swap one for another that you qualify for, unless another of your
    invocations depends on it.

    - Kind: class feature.
    - Gained: Warlock 1.
    - Takes: always on.

  @things:feats
  Scenario: Eldritch Master
    Source: Classes > Warlock

    Magical Cunning now gives back all your spent Pact Magic slots. It still takes 1 minute and works once per long
    rest.

    - Kind: class feature.
    - Gained: Warlock 20.
    - Takes: 1 minute.
    - Uses: once per long rest.

  @things:feats
  Scenario: Elemental Affinity
    Source: Classes > Sorcerer

    Pick acid, cold, fire, lightning, or poison. You always have resistance to that type. If a spell of yours deals it,
    one of that spell's damage rolls can gain your Charisma modifier.

    - Kind: subclass feature.
    - Gained: Draconic Sorcerer 6.
    - Takes: always on.
    - Bonus: your Charisma modifier.

    - Does it add to every ray? No. Elemental Affinity adds your Charisma modifier to just one damage roll of the spell.
    - Does it work on a cantrip? Yes. Elemental Affinity adds to any spell that deals your damage type, including a
      cantrip.

  @things:feats
  Scenario: Elemental Fury
    Source: Classes > Druid
    Matters in: nothing

    You get one of two options. Primal Strike adds 1d8 cold, fire, lightning, or thunder damage to a hit on a creature
    with a weapon or a Wild Shape form's attack, once on each turn of yours. Potent Spellcasting adds your Wisdom
    modifier to your druid cantrips' damage. Both improve at level 15.

    - Kind: class feature.
    - Gained: Druid 7.
    - Takes: always on.

  @things:feats
  Scenario: Empowered Strikes
    Source: Classes > Monk
    Matters in: damage-roll

    Each time your unarmed strike deals damage, you may make it force damage rather than the usual type.

    - Kind: class feature.
    - Gained: Monk 6.
    - Takes: no action.
    - Damage type: force or the usual type, as you choose.

  @things:feats
  Scenario: Evasion
    Source: Classes > Monk

    If an effect lets you make a Dexterity save for half damage, a success means no damage and a failure means half. It
    doesn't work while you are incapacitated.

    - Kind: class feature.
    - Gained: Monk 7, Rogue 7.
    - Takes: always on.
    - On a save: no damage on a successful Dexterity save for half, and half on a failure.

    - Does it work on saves other than Dexterity? No. Evasion works only on a Dexterity save for half damage.
    - Do I take half damage if I fail? Yes. With Evasion, a failed Dexterity save for half damage deals you only half,
      and a success deals none.
    - Does it work against a fireball? Yes. Against a Dexterity save for half damage, Evasion means no damage on a
      success and half on a failure.
    - Does it work while I am incapacitated? No. Evasion does not work while you are incapacitated, as when stunned,
      paralyzed, or unconscious.
    - Does it work against attack rolls? No. Evasion works only on Dexterity saves for half damage, not against attacks.
    - Does it work when a save would avoid all the damage? No. Evasion applies only when a successful Dexterity save
      would halve the damage, so not to Sacred Flame or Disintegrate.
    - Does it use my reaction? No. Evasion is always on and takes no reaction.
    - Does it work while I am restrained or prone? Yes. Evasion works while you are restrained, grappled, or prone,
      though being restrained gives Disadvantage on the save.

  @things:feats
  Scenario: Evocation Savant
    Source: Classes > Wizard

    Your spellbook gains two free wizard evocation spells of level 2 or lower. Each time wizard levels open a new level
    of spell slot, it gains one more, of a level that you have slots for.

    - Kind: subclass feature.
    - Gained: Evoker 3.
    - Takes: always on.

  @things:feats
  Scenario: Expertise
    Source: Classes > Bard

    You pick skills that you are proficient in, and ability checks with them get double your proficiency bonus, unless
    another feature already doubles it. No skill can have Expertise twice. A bard picks two at level 2 and two more at
    level 9. A rogue picks two at level 1 and two more at level 6. A ranger picks one at level 2, through Deft Explorer,
    and two more at level 9. A wizard's Scholar feature also gives it in one skill.

    - Kind: class feature.
    - Gained: Bard 2, Ranger 2, Rogue 1.
    - Takes: always on.
    - Bonus: double your proficiency bonus.

    - Does it stack with itself? No. Expertise doubles your proficiency bonus only once, even if two features would
      double it.
    - Does it work on an attack roll? No. Expertise doubles your proficiency bonus only on ability checks.
    - Does it work on a saving throw? No. Expertise doubles your proficiency bonus only on ability checks, not on saves.
    - Do I have to be proficient first? Yes. Expertise can be taken only in something that you are already proficient
      in.

  @things:feats
  Scenario: Extra Attack
    Source: Classes > Barbarian

    Whenever you use the Attack action on your own turn, you get two attacks rather than one. A fighter gets three from
    fighter level 11 and four from fighter level 20.

    - Kind: class feature.
    - Gained: Barbarian 5, Fighter 5, Monk 5, Paladin 5, Ranger 5.
    - Takes: always on.
    - Attacks: 2 (a fighter has 3 at fighter level 11 and 4 at fighter level 20).

    - Can I move between the attacks? Yes. With Extra Attack you can split your movement before, between, and after the
      attacks.
    - Can I attack different targets? Yes. Each attack you make with Extra Attack can have its own target.
    - Does it work on a readied action? No. Extra Attack works only on your own turn, so an attack readied for someone
      else's turn is a single attack.
    - Can I replace one of the attacks with a cantrip? No. Extra Attack gives more attacks within the Attack action. It
      does not let you cast a spell in place of one.
    - Can I replace one of the attacks with a grapple or shove? Yes. With Extra Attack, a grapple or a shove takes the
      place of just one attack, and you keep the rest.
    - Does it give me a second off-hand attack? No. Extra Attack adds attacks only to the Attack action. The extra
      attack with your other weapon is still a single attack.
    - Does it use my bonus action? No. Extra Attack is part of the Attack action, so your bonus action stays free.
    - Can I use a different weapon for each attack? Yes. Extra Attack does not tie you to one weapon. You can use any
      weapon that you have in hand for each attack.
    - Does it work with the action from Haste? No. The extra action from Haste allows only one attack, even if you have
      Extra Attack.
    - Can I fire a crossbow twice with it? No. A weapon with the loading property, such as a crossbow, fires only once
      per action, even with Extra Attack.
    - How many attacks does it give? Extra Attack gives two attacks per Attack action. A fighter gets three at level 11
      and four at level 20.
    - Does it work on an opportunity attack? No. Extra Attack works only with the Attack action on your own turn, so an
      opportunity attack is a single attack.

  @things:feats
  Scenario: Faithful Steed
    Source: Classes > Paladin
    Matters in: nothing

    The Find Steed spell is always prepared for you, and once per long rest you can cast it with no spell slot. Casting
    it takes an action.

    - Kind: class feature.
    - Gained: Paladin 5.
    - Takes: action.
    - Uses: once per long rest without a spell slot.

  @things:feats
  Scenario: Fast Hands
    Source: Classes > Rogue

    Your bonus action has three more uses. You can Utilize. You can use a magic item that calls for the Magic action. Or
    you can roll Dexterity (Sleight of Hand) to pick a pocket, or to open a lock or disarm a trap using Thieves' Tools.

    - Kind: subclass feature.
    - Gained: Thief 3.
    - Takes: bonus action.

    - Can I use a magic item with it? Yes. Fast Hands lets you use a magic item that needs the Magic action as a bonus
      action.
    - Can I use a healer's kit or caltrops with it? Yes. Fast Hands lets you use an ordinary object, such as a healer's
      kit or caltrops, as a bonus action.

  @things:feats
  Scenario: Favored Enemy
    Source: Classes > Ranger
    Matters in: nothing

    Hunter's Mark is always prepared for you, and you get two castings of it per long rest that need no spell slot. That
    becomes three at ranger level 5, four at 9, five at 13, and six at 17. The spell still takes a bonus action and
    concentration.

    - Kind: class feature.
    - Gained: Ranger 1.
    - Takes: bonus action.
    - Uses: 2 from level 1; 3 from level 5; 4 from level 9; 5 from level 13; 6 from level 17.
    - Recharge: long rest.

    - Does it give a bonus to damage? No. Favored Enemy itself adds no damage. It gives you Hunter's Mark, with some
      free castings.
    - Does its free Hunter's Mark need concentration? Yes. Hunter's Mark cast through Favored Enemy still needs
      concentration.

  @things:feats
  Scenario: Feral Instinct
    Source: Classes > Barbarian
    Matters in: initiative

    You roll initiative with Advantage.

    - Kind: class feature.
    - Gained: Barbarian 7.
    - Takes: always on.

  @things:feats
  Scenario: Feral Senses
    Source: Classes > Ranger
    Matters in: attack, spot, hide

    You have blindsight out to 30 feet.

    - Kind: class feature.
    - Gained: Ranger 18.
    - Takes: always on.
    - Range: 30 feet.

  @things:feats
  Scenario: Fiend Spells
    Source: Classes > Warlock

    These spells are always prepared for you. Warlock level 3 gives Burning Hands, Command, Scorching Ray, and
    Suggestion. Level 5 gives Fireball and Stinking Cloud. Level 7 gives Fire Shield and Wall of Fire. Level 9 gives
    Geas and Insect Plague.

    - Kind: subclass feature.
    - Gained: Fiend Patron 3.
    - Takes: always on.

  @things:feats
  Scenario: Fiendish Resilience
    Source: Classes > Warlock

    As a short or long rest ends, pick any damage type except force. You resist it until you pick another.

    - Kind: subclass feature.
    - Gained: Fiend Patron 10.
    - Takes: always on.

    - Do magic or silver weapons get past it? No. The resistance from Fiendish Resilience holds against magic and silver
      weapons too.

  @things:feats
  Scenario: Fighting Style (feature)
    Source: Classes > Fighter

    You get one Fighting Style feat. Those in the SRD are Archery, Defense, Great Weapon Fighting, and Two-Weapon
    Fighting, and none can be taken twice. A fighter may swap the feat for another with each new fighter level. In place
    of a feat, a paladin may take Blessed Warrior and a ranger may take Druidic Warrior.

    - Kind: class feature.
    - Gained: Fighter 1, Paladin 2, Ranger 2.
    - Takes: always on.

  @things:feats
  Scenario: Fleet Step
    Source: Classes > Monk
    Matters in: turn

    Right after any other bonus action of yours, you may use Step of the Wind as well. It can't follow a bonus action
    that was itself Step of the Wind.

    - Kind: subclass feature.
    - Gained: Open Hand 11.
    - Takes: no action.

  @things:feats
  Scenario: Flurry of Blows
    Source: Classes > Monk

    For 1 Focus Point, a bonus action gives you two unarmed strikes, or three from level 10. You don't need to take the
    Attack action.

    - Kind: class feature.
    - Gained: Monk 2.
    - Takes: bonus action.
    - Attacks: 2 unarmed strikes from level 2; 3 unarmed strikes from level 10.
    - Cost: 1 Focus Point.

    - Do I have to take the Attack action first? No. Flurry of Blows takes only a bonus action and 1 Focus Point, so it
      can come before your action or with a different one.
    - Can I use a weapon for it? No. Flurry of Blows gives only unarmed strikes, though you can kick or headbutt while
      holding a weapon.
    - Do I add my modifier to its damage? Yes. Each strike from Flurry of Blows adds your ability modifier to its damage
      as usual.
    - Can I split it between targets? Yes. Each strike from Flurry of Blows can have its own target.
    - Can I grapple or shove with it? Yes. Each unarmed strike from Flurry of Blows can be a grapple or a shove instead
      of damage.
    - How many strikes does it give? Flurry of Blows gives two unarmed strikes, or three from monk level 10.
    - Can I use it twice in one turn? No. Flurry of Blows takes your bonus action, and you have only one each turn.

  @things:feats
  Scenario: Foe Slayer
    Source: Classes > Ranger
    Matters in: damage-roll

    Your Hunter's Mark rolls a d10 for its damage in place of the d6.

    - Kind: class feature.
    - Gained: Ranger 20.
    - Takes: always on.
    - Die: d10.
    - Damage: 1d10.

  @things:feats
  Scenario: Font of Inspiration
    Source: Classes > Bard

    A short rest now gives back all your Bardic Inspiration, just as a long rest does. You may also trade a spell slot
    for one spent use, which takes no action.

    - Kind: class feature.
    - Gained: Bard 5.
    - Takes: always on.

    - Can I trade a spell slot for Bardic Inspiration? Yes. Font of Inspiration lets you spend any spell slot, with no
      action, to regain one use of Bardic Inspiration.

  @things:feats
  Scenario: Font of Magic
    Source: Classes > Sorcerer

    You have as many sorcery points as your sorcerer level and can never hold more. A long rest restores them all. As a
    bonus action, you can buy one spell slot with points: 2 for a level 1 slot, 3 for level 2, 5 for level 3, 6 for
    level 4, or 7 for level 5. No higher slot can be made, and a bought slot is lost when a long rest ends. Slots of
    levels 2, 3, 4, and 5 need sorcerer levels 3, 5, 7, and 9. With no action, you can turn a spell slot into as many
    points as its level.

    - Kind: class feature.
    - Gained: Sorcerer 2.
    - Takes: bonus action.
    - Recharge: long rest.
    - Points: 1 for each level.
    - Cost: 2, 3, 5, 6, or 7 sorcery points for a slot of level 1, 2, 3, 4, or 5.

    - Do sorcery points come back on a short rest? No. Sorcery points from Font of Magic return on a long rest. From
      level 5, Sorcerous Restoration recovers some on one short rest per long rest.
    - How many sorcery points do I have? Font of Magic gives you as many sorcery points as your sorcerer level, starting
      at level 2.
    - What does it cost to create a slot? With Font of Magic, a level 1 slot costs 2 sorcery points, level 2 costs 3,
      level 3 costs 5, level 4 costs 6, and level 5 costs 7.
    - How many points does a slot give? With Font of Magic, giving up a slot gains you sorcery points equal to its
      level, up to your maximum.
    - Can I hold more points than my level? No. Font of Magic never lets you hold more sorcery points than your sorcerer
      level.
    - Can I create a slot above level 5? No. Font of Magic cannot create a slot above level 5.
    - Do created slots last through a long rest? No. A slot that you create with Font of Magic vanishes when you finish
      a long rest.
    - Does turning a slot into points take a bonus action? No. With Font of Magic, turning a slot into sorcery points
      takes no action. Creating a slot takes a bonus action.
    - Can I trade slots for sorcery points and back? Yes. Font of Magic turns a slot into as many sorcery points as its
      level with no action, or points into a slot up to level 5 as a bonus action.

  @things:feats
  Scenario: Frenzy (feature)
    Source: Classes > Barbarian
    Matters in: damage-roll

    Whenever you are raging and use Reckless Attack, the first target that your Strength attacks hit on your turn takes
    extra damage. You roll as many d6s as your Rage damage bonus: 2d6, then 3d6 from level 9 and 4d6 from level 16. The
    type matches the weapon or unarmed strike. It causes no exhaustion.

    - Kind: subclass feature.
    - Gained: Berserker 3.
    - Takes: always on.
    - Uses: once on each of your turns.
    - Damage: 2d6 from level 3; 3d6 from level 9; 4d6 from level 16.
    - Damage type: the same as the weapon or unarmed strike.

    - Does it cause exhaustion? No. Frenzy causes no exhaustion.
    - Does it give a bonus action attack? No. Frenzy adds d6s to your first Strength hit on a turn when you rage and use
      Reckless Attack. It gives no extra attack.
    - Can I use it more than once in a turn? No. Frenzy adds its dice only to the first target that you hit with a
      Strength attack on your turn.

  @things:feats
  Scenario: Greater Divine Intervention
    Source: Classes > Cleric
    Matters in: nothing

    Your Divine Intervention may cast Wish, with its usual Magic action. After that, it takes 2d4 long rests for Divine
    Intervention to come back.

    - Kind: class feature.
    - Gained: Cleric 20.
    - Takes: action.
    - Uses: once.
    - Recharge: 2d4 long rests.

  @things:feats
  Scenario: Heightened Focus
    Source: Classes > Monk
    Matters in: turn

    Three features improve when you spend a Focus Point on them. Flurry of Blows gives three unarmed strikes. Patient
    Defense also gives you temporary hit points: roll your Martial Arts die twice and add the rolls. Step of the Wind
    lets you bring along one willing creature within 5 feet, of Large size at most. It moves with you until your turn
    ends and draws no opportunity attacks.

    - Kind: class feature.
    - Gained: Monk 10.
    - Takes: always on.
    - Attacks: 3 unarmed strikes, with Flurry of Blows.
    - Temporary hit points: two rolls of your Martial Arts die, with Patient Defense.

  @things:feats
  Scenario: Heroic Warrior
    Source: Classes > Fighter
    Matters in: nothing

    In combat, if you have no Heroic Inspiration as your turn starts, you may take it.

    - Kind: subclass feature.
    - Gained: Champion 10.
    - Takes: no action.

  @things:feats
  Scenario: Holy Nimbus
    Source: Classes > Paladin

    As a bonus action, you fill your Aura of Protection with bright sunlight for 10 minutes. An enemy whose turn begins
    inside takes radiant damage: your Charisma modifier + your proficiency bonus. You also have Advantage on every save
    that a fiend or an undead forces on you. Ending it early takes no action. It works once per long rest, but spending
    a level 5 spell slot, with no action, gives the use back.

    - Kind: subclass feature.
    - Gained: Oath of Devotion 20.
    - Takes: bonus action.
    - Uses: once per long rest, or again for a level 5 spell slot.
    - Damage: your Charisma modifier + your proficiency bonus.
    - Damage type: radiant.
    - Area: your Aura of Protection, a 30-foot emanation.
    - Duration: 10 minutes.

  @things:feats
  Scenario: Horde Breaker
    Source: Classes > Ranger

    Once during each turn of yours, an attack with a weapon lets you make one more with that weapon at a second
    creature. That creature must be in the weapon's range and no more than 5 feet from the first target. It can't be one
    that you already attacked this turn. The first attack doesn't have to hit. A Hunter has this only if it is the
    option picked for Hunter's Prey.

    - Kind: subclass feature.
    - Gained: Hunter 3.
    - Takes: no action.
    - Uses: once on each of your turns.
    - Attacks: one extra.

    - Can I attack the same target with it? No. The attack from Horde Breaker must be against a different creature
      within 5 feet of the first.
    - Does the first attack have to hit? No. Horde Breaker needs only that you make a weapon attack, hit or miss.
    - Does it work with a bow or crossbow? Yes. Horde Breaker works with a ranged weapon, if the second target is in
      range and within 5 feet of the first.
    - Can I use it more than once in a turn? No. Horde Breaker gives one extra attack on each of your turns.

  @things:feats
  Scenario: Hunter's Lore
    Source: Classes > Ranger
    Matters in: nothing

    You know every immunity, resistance, and vulnerability of a creature for as long as it bears your Hunter's Mark. If
    it has none, you know that.

    - Kind: subclass feature.
    - Gained: Hunter 3.
    - Takes: always on.

  @things:feats
  Scenario: Hunter's Prey
    Source: Classes > Ranger

    You have just one of two options. Colossus Slayer adds 1d8 to a weapon hit on a wounded creature once per turn.
    Horde Breaker gives one more attack with the same weapon, once on your turn, at a creature within 5 feet of your
    target that you haven't yet attacked that turn. You can switch to the other at the end of any short or long rest.

    - Kind: subclass feature.
    - Gained: Hunter 3.
    - Takes: always on.

  @things:feats
  Scenario: Hurl Through Hell
    Source: Classes > Warlock

    After your attack roll hits a creature, you can force a Charisma save against your spell save DC. On a failure, it
    vanishes into the Lower Planes and takes 8d10 psychic damage, though a fiend takes none. It is incapacitated until
    your next turn ends, and then comes back in the space it left or the closest free one. It works once per long rest,
    but spending a Pact Magic slot, with no action, gives the use back. You can never use it twice in one turn.

    - Kind: subclass feature.
    - Gained: Fiend Patron 14.
    - Takes: no action.
    - Uses: once per long rest, or again for a Pact Magic slot; at most once per turn.
    - Damage: 8d10.
    - Damage type: psychic.
    - Save: Charisma.
    - Dc: your spell save DC.
    - On a save: no effect.
    - Duration: until your next turn ends.

    - Does the target get a save? Yes. The target makes a Charisma save to avoid Hurl Through Hell.

  @things:feats
  Scenario: Improved Blessed Strikes
    Source: Classes > Cleric
    Matters in: nothing

    Your Blessed Strikes option improves. Divine Strike now adds 2d8. With Potent Spellcasting, casting a cleric cantrip
    that damages a creature lets you give twice your Wisdom modifier in temporary hit points to yourself or to one other
    creature within 60 feet.

    - Kind: class feature.
    - Gained: Cleric 14.
    - Takes: always on.
    - Damage: 2d8, with Divine Strike.
    - Temporary hit points: twice your Wisdom modifier, with Potent Spellcasting.

  @things:feats
  Scenario: Improved Brutal Strike
    Source: Classes > Barbarian
    Matters in: nothing

    Your Brutal Strike has two more effects to pick from. Staggering Blow gives the target Disadvantage on its next
    save, and stops its opportunity attacks until your next turn starts. Sundering Blow gives +5 to the next attack roll
    that another creature makes against the target before your next turn starts, and no roll gets that bonus twice. From
    level 17, Brutal Strike deals 2d10 extra damage and can have two different effects at once.

    - Kind: class feature.
    - Gained: Barbarian 13.
    - Takes: always on.
    - Damage: 1d10 from level 13; 2d10 from level 17.

  @things:feats
  Scenario: Improved Critical
    Source: Classes > Fighter

    A 19 or 20 on the d20 is a critical hit for your attacks with weapons and unarmed strikes. From level 15, Superior
    Critical adds 18.

    - Kind: subclass feature.
    - Gained: Champion 3.
    - Takes: always on.
    - Critical range: 19 or 20 from level 3; 18 to 20 from level 15.

    - Does it work with a spell attack? No. Improved Critical applies only to attacks with weapons and unarmed strikes.
    - Does it work with a bow or crossbow? Yes. Improved Critical applies to ranged weapon attacks as well as melee
      ones.
    - Does it work with an unarmed strike? Yes. Improved Critical applies to unarmed strikes.
    - Does a total of 19 count? No. Improved Critical needs a 19 or 20 on the d20 itself, before modifiers.

  @things:feats
  Scenario: Improved Cunning Strike
    Source: Classes > Rogue
    Matters in: nothing

    One Sneak Attack can carry two Cunning Strike effects. You give up the dice for both.

    - Kind: class feature.
    - Gained: Rogue 11.
    - Takes: always on.

  @things:feats
  Scenario: Improved Elemental Fury
    Source: Classes > Druid
    Matters in: cast

    Your Elemental Fury option improves. Primal Strike now adds 2d8. With Potent Spellcasting, your druid cantrips reach
    300 feet farther if their range is at least 10 feet.

    - Kind: class feature.
    - Gained: Druid 15.
    - Takes: always on.
    - Damage: 2d8, with Primal Strike.
    - Range: +300 feet, with Potent Spellcasting.

  @things:feats
  Scenario: Indomitable
    Source: Classes > Fighter

    After you fail a save, you may roll it again and add your fighter level. The second roll stands. You have one use
    per long rest, two from level 13, and three from level 17.

    - Kind: class feature.
    - Gained: Fighter 9.
    - Takes: no action.
    - Uses: 1 from level 9; 2 from level 13; 3 from level 17.
    - Recharge: long rest.
    - Bonus: 1 for each level.

    - Does it work on a death save? Yes. A death save is a saving throw, so Indomitable can reroll one that you fail.
    - Does it come back on a short rest? No. Uses of Indomitable come back only on a long rest.
    - Can I keep the first roll? No. With Indomitable you must use the new roll.
    - Do I add my level to the reroll? Yes. You add your fighter level to the reroll from Indomitable.
    - Does it work on an ability check? No. Indomitable rerolls only a failed saving throw.
    - Does it work on a concentration save? Yes. Indomitable can reroll any failed save, including one to keep
      concentration.

  @things:feats
  Scenario: Indomitable Might
    Source: Classes > Barbarian
    Matters in: skill, save, escape

    Whenever a Strength check or Strength save of yours totals below your Strength score, you may count the score as the
    result.

    - Kind: class feature.
    - Gained: Barbarian 18.
    - Takes: always on.

  @things:feats
  Scenario: Innate Sorcery
    Source: Classes > Sorcerer
    Matters in: attack, save, cast

    As a bonus action, you boost your sorcerer spells for 1 minute. Their save DC is 1 higher, and their attack rolls
    have Advantage. You get two uses per long rest.

    - Kind: class feature.
    - Gained: Sorcerer 1.
    - Takes: bonus action.
    - Uses: twice per long rest.
    - Bonus: +1 to the save DC of your sorcerer spells.
    - Duration: 1 minute.

    - Does it work on spells from another class? No. Innate Sorcery improves only your sorcerer spells.
    - Does it come back on a short rest? No. Uses of Innate Sorcery come back only on a long rest.
    - Does it raise my spell save DC? Yes. Innate Sorcery raises the save DC of your sorcerer spells by 1 for its
      minute.

  @things:feats
  Scenario: Instinctive Pounce
    Source: Classes > Barbarian
    Matters in: move

    The bonus action that starts your rage also lets you move as far as half your speed. The feature gives no protection
    from opportunity attacks.

    - Kind: class feature.
    - Gained: Barbarian 7.
    - Takes: no action.
    - Speed: up to half your speed.

  @things:feats
  Scenario: Intimidating Presence
    Source: Classes > Barbarian

    As a bonus action, you menace any creatures that you pick in a 30-foot emanation around you. Each makes a Wisdom
    save, and the DC is 8 + your proficiency bonus + your Strength modifier. One that fails is frightened for 1 minute,
    but saves again whenever its turn ends, and a success frees it. You can do this once per long rest. Spending a use
    of Rage, which takes no action, lets you do it again.

    - Kind: subclass feature.
    - Gained: Berserker 14.
    - Takes: bonus action.
    - Uses: once per long rest, or again by spending a use of Rage.
    - Save: Wisdom.
    - Dc: 8 + your proficiency bonus + your Strength modifier.
    - On a save: no effect.
    - Area: 30-foot emanation.
    - Duration: 1 minute, with a new save whenever its turn ends.

  @things:feats
  Scenario: Jack of All Trades
    Source: Classes > Bard
    Matters in: skill

    A check with a skill that you aren't proficient in gets half your proficiency bonus, rounded down, unless the bonus
    is already in it some other way. A check that uses no skill gets nothing.

    - Kind: class feature.
    - Gained: Bard 2.
    - Takes: always on.
    - Bonus: half your proficiency bonus, rounded down.

    - Does it apply to initiative? No. Jack of All Trades applies only to checks that use a skill you lack, and
      initiative uses no skill.
    - Does it work on a saving throw? No. Jack of All Trades applies only to ability checks, not to saves or attack
      rolls.
    - Does it work on an attack roll? No. Jack of All Trades applies only to ability checks, not to attack rolls or
      saves.
    - Does it apply to Dispel Magic checks? No. Jack of All Trades applies only to checks that use a skill you lack, and
      neither Dispel Magic nor Counterspell calls for one.
    - Does it add to skills that I am proficient in? No. Jack of All Trades never adds to a check that already includes
      your proficiency bonus.

  @things:feats
  Scenario: Land's Aid
    Source: Classes > Druid
    Matters in: heal, save, damage-roll

    You spend a Magic action and one use of Wild Shape on a sphere with a 10-foot radius, centered within 60 feet.
    Creatures that you pick in it take 2d6 necrotic damage, halved by a Constitution save against your spell save DC.
    You also heal one creature in it by 2d6. Both rolls become 3d6 from level 10 and 4d6 from level 14.

    - Kind: subclass feature.
    - Gained: Circle of the Land 3.
    - Takes: action.
    - Damage: 2d6 from level 3; 3d6 from level 10; 4d6 from level 14.
    - Damage type: necrotic.
    - Healing: 2d6 from level 3; 3d6 from level 10; 4d6 from level 14.
    - Save: Constitution.
    - Dc: your spell save DC.
    - On a save: half damage.
    - Range: 60 feet.
    - Area: 10-foot-radius sphere.
    - Cost: one use of Wild Shape.

  @things:feats
  Scenario: Lay on Hands
    Source: Classes > Paladin

    You have a pool of 5 hit points per paladin level, which a long rest refills. As a bonus action, you touch a
    creature, yourself included, and heal it by as much of what is left as you choose. You can also spend 5 points to
    end its poisoned condition. Those 5 points heal nothing.

    - Kind: class feature.
    - Gained: Paladin 1.
    - Takes: bonus action.
    - Uses: until the pool is empty; a long rest refills it.
    - Healing: up to what is left in a pool of 5 times your paladin level.
    - Points: 5 for each level.
    - Range: touch.

    - Can I use it on myself? Yes. You can use Lay on Hands on yourself.
    - Does it cure poison? Yes. Spending 5 points of Lay on Hands removes the poisoned condition, and those points heal
      nothing.
    - Does it cure disease? No. Lay on Hands restores hit points and removes the poisoned condition, but it does not
      cure disease as such.
    - Does it work on undead or constructs? Yes. Lay on Hands can heal any creature that you touch, including undead and
      constructs.
    - Does it damage undead? No. Lay on Hands never deals damage.
    - Can I spend just 1 point? Yes. With Lay on Hands you choose how many points to spend, from 1 up to all that remain
      in the pool.
    - Does it wake someone at 0 hit points? Yes. Even 1 point of Lay on Hands brings a dying creature back to
      consciousness.
    - Does it come back on a short rest? No. The pool for Lay on Hands refills only on a long rest.
    - Can I heal several creatures with one use? No. Each use of Lay on Hands touches one creature.
    - Is it a spell? No. Lay on Hands is not a spell. It uses no slot and cannot be counterspelled.
    - Does it cure paralysis, blindness, or fear? No. Lay on Hands alone removes only the poisoned condition. From
      paladin level 14, Restoring Touch adds blinded, charmed, deafened, frightened, paralyzed, and stunned.

  @things:feats
  Scenario: Life Domain Spells
    Source: Classes > Cleric

    These spells are always prepared, on top of your usual number: Aid, Bless, Cure Wounds, and Lesser Restoration from
    cleric level 3, Mass Healing Word and Revivify from 5, Aura of Life and Death Ward from 7, and Greater Restoration
    and Mass Cure Wounds from 9.

    - Kind: subclass feature.
    - Gained: Life Domain 3.
    - Takes: always on.

  @things:feats
  Scenario: Magical Cunning
    Source: Classes > Warlock
    Matters in: nothing

    Once per long rest, a 1-minute rite gives back spent Pact Magic slots as it ends. You recover up to half of your
    full number of slots, rounded up.

    - Kind: class feature.
    - Gained: Warlock 2.
    - Takes: 1 minute.
    - Uses: once per long rest.

    - How many slots does it bring back? Magical Cunning takes 1 minute and restores up to half your Pact Magic slots,
      rounded up, once per long rest.

  @things:feats
  Scenario: Magical Discoveries
    Source: Classes > Bard
    Matters in: nothing

    You always have two extra spells prepared, taken from the cleric, druid, or wizard lists, each a cantrip or of a
    level that the Bard table gives you slots for. You may swap one with each new bard level.

    - Kind: subclass feature.
    - Gained: College of Lore 6.
    - Takes: always on.

  @things:feats
  Scenario: Magical Secrets
    Source: Classes > Bard

    From level 10, each prepared bard spell that you add or replace may come from the bard, cleric, druid, or wizard
    list. Those you pick are bard spells for you.

    - Kind: class feature.
    - Gained: Bard 10.
    - Takes: always on.

  @things:feats
  Scenario: Martial Arts
    Source: Classes > Monk
    Matters in: attack, damage-roll, turn, grapple, shove

    This works only while you have no armor or shield and wield nothing but monk weapons, or no weapon. Monk weapons are
    simple melee weapons, and martial melee weapons that are light. Your unarmed strikes and monk weapons may use
    Dexterity rather than Strength to hit and for damage. They may also deal your Martial Arts die in place of their own
    damage: a d6, then a d8 from level 5, a d10 from level 11, and a d12 from level 17. Dexterity may also set the DC
    when your unarmed strike grapples or shoves. A bonus action gives you one unarmed strike, with no need to take the
    Attack action.

    - Kind: class feature.
    - Gained: Monk 1.
    - Takes: always on.
    - Die: d6 from level 1; d8 from level 5; d10 from level 11; d12 from level 17.
    - Damage: 1d6 from level 1; 1d8 from level 5; 1d10 from level 11; 1d12 from level 17.
    - Attacks: one unarmed strike as a bonus action.

    - Does it work in armor? No. Martial Arts works only while you wear no armor and wield no shield.
    - Does it work with a shield? No. Martial Arts works only while you wield no shield and wear no armor.
    - Do I have to attack first to get its bonus strike? No. Martial Arts lets you make an unarmed strike as a bonus
      action, whatever you do with your action.
    - Do I add my modifier to the bonus strike? Yes. The bonus unarmed strike from Martial Arts adds your ability
      modifier to its damage as usual.
    - Can I use Dexterity to grapple or shove? Yes. Martial Arts lets you use Dexterity for the save DC of your grapples
      and shoves.
    - What counts as a monk weapon? For Martial Arts, monk weapons are all simple melee weapons, and martial melee
      weapons with the light property.
    - Can I use its die with a monk weapon? Yes. You can roll your Martial Arts die in place of a monk weapon's own
      damage die.
    - Does it work with a bow or crossbow? No. Martial Arts does not work with ranged weapons. It covers only unarmed
      strikes and monk weapons, which are melee weapons, though a thrown one still counts.
    - Can I use its bonus strike and Flurry of Blows together? No. The bonus strike from Martial Arts and Flurry of
      Blows each take your bonus action, so you get one or the other.

  @things:feats
  Scenario: Memorize Spell
    Source: Classes > Wizard
    Matters in: nothing

    As a short rest ends, reading your spellbook lets you swap one wizard spell that you prepared for another in the
    book. Both must be level 1 or higher.

    - Kind: class feature.
    - Gained: Wizard 5.
    - Takes: no action.
    - Uses: once per short rest.

  @things:feats
  Scenario: Metamagic
    Source: Classes > Sorcerer

    You spend sorcery points to change a spell with the Metamagic options you know. You know two, then four at sorcerer
    level 10 and six at 17, and you can swap one at each new sorcerer level. A spell can take only one option, except
    that Empowered Spell and Seeking Spell can be added to another. From level 7, Sorcery Incarnate allows two options
    on a spell while Innate Sorcery is active.

    - Kind: class feature.
    - Gained: Sorcerer 2.
    - Takes: no action.

    - Can I use two options on one spell? No. Metamagic allows one option per spell. The exceptions are Empowered Spell,
      Seeking Spell, and Sorcery Incarnate from level 7.
    - Does it work on a cantrip? Yes. Metamagic works on cantrips, if the cantrip meets the option's own conditions.
    - Does it work on spells from another class? Yes. Metamagic works on any spell that you cast, not only sorcerer
      spells.
    - How many options do I know? Metamagic gives two options at level 2, two more at level 10, and two more at level
      17.

  @things:feats
  Scenario: Mindless Rage
    Source: Classes > Barbarian

    Nothing can charm or frighten you during a rage. If you already have either condition, starting a rage ends it.

    - Kind: subclass feature.
    - Gained: Berserker 6.
    - Takes: always on.

    - Does it end a charm or fear that is already on me? Yes. With Mindless Rage, starting a rage ends the charmed and
      frightened conditions on you.

  @things:feats
  Scenario: Monk's Focus
    Source: Classes > Monk
    Also called: Focus Point, Focus Points
    Matters in: rest

    From level 2, you have as many Focus Points as your monk level. They pay for Flurry of Blows, Patient Defense, Step
    of the Wind, and later features. A short or long rest gives them all back. The DC for a save against a feature that
    uses them is 8 + your proficiency bonus + your Wisdom modifier.

    - Kind: class feature.
    - Gained: Monk 2.
    - Takes: always on.
    - Recharge: short or long rest.
    - Points: 1 for each level.
    - Dc: 8 + your proficiency bonus + your Wisdom modifier.

    - Does it come back on a short rest? Yes. Monk's Focus gives back all your Focus Points on a short or long rest.
    - Does a short rest bring back every use? Yes. Monk's Focus gives back all your Focus Points on a short or long
      rest.
    - How many points do I have? Monk's Focus gives you as many Focus Points as your monk level, starting at level 2.

  @things:feats
  Scenario: Multiattack Defense
    Source: Classes > Ranger

    Once a creature's attack roll hits you, its other attack rolls at you have Disadvantage until the turn ends. A
    Hunter has this only if it is the option picked for Defensive Tactics.

    - Kind: subclass feature.
    - Gained: Hunter 7.
    - Takes: always on.
    - Duration: the rest of the turn.

    - Does it apply against other attackers? No. Multiattack Defense helps only against the creature that hit you, for
      the rest of that turn.

  @things:feats
  Scenario: Mystic Arcanum
    Source: Classes > Warlock

    You pick one level 6 warlock spell, which you can cast once per long rest with no spell slot. You add a level 7
    spell at warlock level 13, a level 8 spell at 15, and a level 9 spell at 17. Each has its own single use and takes
    its usual casting time. At each new warlock level, you can swap one for a different warlock spell of equal level.

    - Kind: class feature.
    - Gained: Warlock 11.
    - Takes: always on.
    - Uses: once per long rest for each spell.

    - Does it cost a spell slot? No. Each Mystic Arcanum spell is cast once per long rest with no slot.
    - Does it come back on a short rest? No. Mystic Arcanum comes back only on a long rest.
    - Can I upcast with it? No. Mystic Arcanum casts only the chosen spell, at its own level, and is not a slot.

  @things:feats
  Scenario: Natural Recovery
    Source: Classes > Druid

    Once per long rest, as you finish a short rest, you may get back spent spell slots whose levels add up to no more
    than half your druid level, rounded up. No slot can be above level 5. Separately, once per long rest, you may cast
    one of your prepared circle spells of level 1 or higher with no slot.

    - Kind: subclass feature.
    - Gained: Circle of the Land 6.
    - Takes: no action.
    - Uses: once per long rest for the free spell, and once per long rest for the slots.

    - How many slots does it bring back? Natural Recovery restores slots whose levels total up to half your druid level,
      rounded up, with none of level 6 or higher.

  @things:feats
  Scenario: Nature's Sanctuary
    Source: Classes > Druid
    Matters in: attack, save, damage

    You spend a Magic action and one use of Wild Shape to fill a 15-foot cube with ghostly trees and vines, on ground
    within 120 feet. Inside it, you and your allies get half cover, and your allies share the resistance that Nature's
    Ward now gives you. A bonus action moves the cube as far as 60 feet, to ground still within 120 feet of you. It
    lasts 1 minute, ending sooner if you are incapacitated or die.

    - Kind: subclass feature.
    - Gained: Circle of the Land 14.
    - Takes: action.
    - Range: 120 feet.
    - Area: 15-foot cube.
    - Duration: 1 minute.
    - Cost: one use of Wild Shape.

  @things:feats
  Scenario: Nature's Veil
    Source: Classes > Ranger
    Matters in: attack, hide, spot, retreat

    As a bonus action, you magically turn invisible until your next turn ends. The feature doesn't say that attacking or
    casting ends it. Your uses per long rest equal your Wisdom modifier, at least one.

    - Kind: class feature.
    - Gained: Ranger 14.
    - Takes: bonus action.
    - Uses: your Wisdom modifier times per long rest, at least once.
    - Duration: until your next turn ends.

    - Does attacking end it? No. The invisibility from Nature's Veil lasts until your next turn ends, even if you attack
      or cast a spell.

  @things:feats
  Scenario: Nature's Ward
    Source: Classes > Druid

    You can't be poisoned. You also have resistance to one damage type, set by the land that you now have for your
    circle spells: fire for arid, cold for polar, lightning for temperate, or poison for tropical.

    - Kind: subclass feature.
    - Gained: Circle of the Land 10.
    - Takes: always on.

  @things:feats
  Scenario: Oath of Devotion Spells
    Source: Classes > Paladin

    These spells are always prepared for you and don't use up your number of prepared spells. Paladin level 3 gives
    Protection from Evil and Good and Shield of Faith. Level 5 gives Aid and Zone of Truth. Level 9 gives Beacon of Hope
    and Dispel Magic. Level 13 gives Freedom of Movement and Guardian of Faith. Level 17 gives Commune and Flame Strike.

    - Kind: subclass feature.
    - Gained: Oath of Devotion 3.
    - Takes: always on.

  @things:feats
  Scenario: Open Hand Technique
    Source: Classes > Monk

    Each hit on a creature with your Flurry of Blows may add one of three effects. You knock it prone unless it makes a
    Dexterity save. Or you push it as far as 15 feet away unless it makes a Strength save. Or, with no save, it makes no
    opportunity attacks until its own next turn starts. The DC is 8 + your proficiency bonus + your Wisdom modifier.
    These are called Topple, Push, and Addle.

    - Kind: subclass feature.
    - Gained: Open Hand 3.
    - Takes: no action.
    - Save: Dexterity against being knocked prone, or Strength against the push.
    - Dc: 8 + your proficiency bonus + your Wisdom modifier.
    - On a save: no effect.

    - Does it work on my normal attacks? No. Open Hand Technique works only on hits from Flurry of Blows.
    - Can I use it more than once in a turn? Yes. Open Hand Technique can add one effect to each hit from Flurry of
      Blows.
    - Is there a size limit? No. Open Hand Technique can push or topple a creature of any size that fails its save.

  @things:feats
  Scenario: Overchannel
    Source: Classes > Wizard

    As you cast a damaging wizard spell with a slot of level 1 to 5, you can have it deal its maximum damage, on that
    turn only. Cantrips don't qualify. The first use after a long rest is safe. The second deals you 2d12 necrotic
    damage per slot level right after the casting, and each further use adds 1d12 more per level. Resistance and
    immunity don't reduce that damage.

    - Kind: subclass feature.
    - Gained: Evoker 14.
    - Takes: no action.
    - Damage: the spell's maximum.
    - Cost: nothing the first time after a long rest; then 2d12 necrotic damage per slot level, rising by 1d12 per level
      with each further use.

    - Does it work on a cantrip? No. Overchannel works only on wizard spells cast with a slot of level 1 to 5.
    - Can resistance reduce its damage to me? No. The necrotic damage that you take from Overchannel ignores resistance
      and immunity.

  @things:feats
  Scenario: Paladin's Smite
    Source: Classes > Paladin
    Matters in: damage-roll

    The Divine Smite spell is always prepared for you, and once per long rest you can cast it with no spell slot.
    Casting it still takes a bonus action, right after your melee weapon or unarmed strike hits.

    - Kind: class feature.
    - Gained: Paladin 2.
    - Takes: bonus action.
    - Uses: once per long rest without a spell slot.

  @things:feats
  Scenario: Patient Defense
    Source: Classes > Monk
    Matters in: turn, attack, save, retreat

    You Disengage with a bonus action, at no cost. For 1 Focus Point, that bonus action lets you Dodge as well. From
    level 10, spending the point also gives you temporary hit points: roll your Martial Arts die twice and add the
    rolls.

    - Kind: class feature.
    - Gained: Monk 2.
    - Takes: bonus action.
    - Cost: nothing to Disengage, or 1 Focus Point to Disengage and Dodge.
    - Temporary hit points: two rolls of your Martial Arts die, only if you spend the point and are level 10 or higher.

    - Can I use it without spending a point? Yes. Patient Defense lets you Disengage as a bonus action for free. Adding
      the Dodge action costs 1 Focus Point.
    - Does it also let me Disengage? Yes. Patient Defense gives Disengage for free, or Disengage and Dodge for 1 Focus
      Point.

  @things:feats
  Scenario: Peerless Skill
    Source: Classes > Bard
    Matters in: skill, attack

    After you fail an ability check or attack roll, you may spend one use of Bardic Inspiration to add its die to the
    roll. If the roll still fails, you keep the use.

    - Kind: subclass feature.
    - Gained: College of Lore 14.
    - Takes: no action.
    - Die: d10 from level 14; d12 from level 15.
    - Cost: one use of Bardic Inspiration, kept if the roll still fails.

  @things:feats
  Scenario: Perfect Focus
    Source: Classes > Monk
    Matters in: nothing

    If you have fewer than 4 Focus Points as you roll initiative, you go back up to 4. This doesn't happen if you use
    Uncanny Metabolism then.

    - Kind: class feature.
    - Gained: Monk 15.
    - Takes: always on.
    - Points: back up to 4.

  @things:feats
  Scenario: Persistent Rage
    Source: Classes > Barbarian

    Your rage lasts 10 minutes with no need to extend it. Falling unconscious or putting on heavy armor still stops it,
    but merely being incapacitated doesn't. Once per long rest, you may also get all your rages back as you roll
    initiative.

    - Kind: class feature.
    - Gained: Barbarian 15.
    - Takes: always on.
    - Duration: 10 minutes.

  @things:feats
  Scenario: Potent Cantrip
    Source: Classes > Wizard
    Matters in: damage, save, attack

    A creature that passes its save against a cantrip of yours, or that the cantrip's attack roll misses, still takes
    half of any damage. It suffers none of the other effects.

    - Kind: subclass feature.
    - Gained: Evoker 3.
    - Takes: always on.

    - Does it deal half damage on a miss? Yes. With Potent Cantrip, a cantrip that misses or is saved against still
      deals half damage, with no other effect.

  @things:feats
  Scenario: Potent Spellcasting
    Source: Classes > Cleric
    Matters in: damage-roll, cast

    You have this only if you picked it for a cleric's Blessed Strikes or a druid's Elemental Fury. That class's
    cantrips add your Wisdom modifier to their damage. From cleric level 14, casting a cleric cantrip that damages a
    creature lets you give twice your Wisdom modifier in temporary hit points to yourself or to one other creature
    within 60 feet. From druid level 15, your druid cantrips reach 300 feet farther if their range is at least 10 feet.

    - Kind: class feature.
    - Gained: Cleric 7, Druid 7.
    - Takes: always on.
    - Damage: your Wisdom modifier, added to the cantrip.

  @things:feats
  Scenario: Precise Hunter
    Source: Classes > Ranger
    Matters in: attack

    Whichever creature bears your Hunter's Mark right now, you attack it with Advantage.

    - Kind: class feature.
    - Gained: Ranger 17.
    - Takes: always on.

  @things:feats
  Scenario: Preserve Life
    Source: Classes > Cleric

    You spend a Magic action and one use of Channel Divinity, showing your holy symbol. You share out five times your
    cleric level in healing among bloodied creatures within 30 feet, and you may be one of them. It can't bring anyone
    above half their maximum hit points.

    - Kind: subclass feature.
    - Gained: Life Domain 3.
    - Takes: action.
    - Healing: 5 times your cleric level, shared out, and nobody goes above half their maximum.
    - Range: 30 feet.
    - Cost: one use of Channel Divinity.

    - Can it heal someone above half? No. Preserve Life cannot raise a creature above half its hit point maximum.
    - Can I use it on myself? Yes. Preserve Life can heal you, but only up to half your hit point maximum.
    - Does it work on undead or constructs? Yes. Preserve Life can heal any Bloodied creature within 30 feet, whatever
      its type.

  @things:feats
  Scenario: Primal Champion
    Source: Classes > Barbarian

    You add 4 to both Strength and Constitution, but neither goes above 25.

    - Kind: class feature.
    - Gained: Barbarian 20.
    - Takes: always on.

  @things:feats
  Scenario: Primal Knowledge
    Source: Classes > Barbarian
    Matters in: skill, hide, spot

    While raging, you may use Strength for any Acrobatics, Intimidation, Perception, Stealth, or Survival check, which
    makes it a Strength check. You also become proficient in one more skill from the barbarian's list.

    - Kind: class feature.
    - Gained: Barbarian 3.
    - Takes: no action.

  @things:feats
  Scenario: Primal Order
    Source: Classes > Druid
    Matters in: nothing

    You pick one role. A Warden is proficient with martial weapons and trained in medium armor. A Magician knows one
    more druid cantrip, and adds their Wisdom modifier, at least +1, to Intelligence checks with Arcana or Nature.

    - Kind: class feature.
    - Gained: Druid 1.
    - Takes: always on.

  @things:feats
  Scenario: Primal Strike
    Source: Classes > Druid
    Matters in: damage-roll

    You have this only if you picked it for Elemental Fury. You may add 1d8 damage when your attack roll with a weapon
    or a Wild Shape form's attack hits a creature, or 2d8 from level 15. You pick cold, fire, lightning, or thunder on
    each hit. It works only on your own turn, and once in each.

    - Kind: class feature.
    - Gained: Druid 7.
    - Takes: no action.
    - Uses: once on each of your turns.
    - Damage: 1d8 from level 7; 2d8 from level 15.
    - Damage type: cold, fire, lightning, or thunder, as you choose.

  @things:feats
  Scenario: Quivering Palm
    Source: Classes > Monk

    Whenever your unarmed strike hits a creature, you may spend 4 Focus Points to plant unnoticeable vibrations that
    last for your monk level in days. They do nothing until you set them off with an action, or by giving up one attack
    of your Attack action on your turn, and you must both be on the same plane. It then makes a Constitution save, and
    the DC is 8 + your proficiency bonus + your Wisdom modifier. It takes 10d12 force damage, or half on a success. Only
    one creature can carry them at once, and you may let them fade harmlessly with no action.

    - Kind: subclass feature.
    - Gained: Open Hand 17.
    - Takes: action.
    - Damage: 10d12.
    - Damage type: force.
    - Save: Constitution.
    - Dc: 8 + your proficiency bonus + your Wisdom modifier.
    - Duration: your monk level in days.
    - On a save: half damage.
    - Cost: 4 Focus Points.

    - Does a failed save drop the target to 0? No. Quivering Palm deals 10d12 force damage, and a successful save halves
      it.

  @things:feats
  Scenario: Radiant Strikes
    Source: Classes > Paladin
    Matters in: damage-roll

    Every melee weapon or unarmed strike attack roll of yours that hits deals 1d8 extra radiant damage.

    - Kind: class feature.
    - Gained: Paladin 11.
    - Takes: always on.
    - Damage: 1d8.
    - Damage type: radiant.

    - Can I use it more than once in a turn? Yes. Radiant Strikes adds its d8 to every melee weapon hit and every
      unarmed hit.
    - Does it work with a bow or crossbow? No. Radiant Strikes does not work with ranged weapons. It needs an unarmed
      strike or a melee weapon, which can be a thrown one.
    - Does it work with an unarmed strike? Yes. Radiant Strikes adds its d8 to unarmed strikes.
    - Are its dice doubled on a critical hit? Yes. The d8 from Radiant Strikes is rolled twice on a critical hit.

  @things:feats
  Scenario: Rage
    Source: Classes > Barbarian

    You start a rage with a bonus action, but not in heavy armor. It gives you three things: resistance to bludgeoning,
    piercing, and slashing damage; Advantage on Strength checks and Strength saves; and bonus damage on weapon attacks
    and unarmed strikes that use Strength. The bonus is +2, then +3 from level 9 and +4 from level 16. While raging, you
    can neither cast spells nor concentrate. The rage lasts until your next turn ends. On that turn you extend it by a
    round if you roll an attack against an enemy, make an enemy roll a save, or spend a bonus action, up to 10 minutes
    in all. Taking damage doesn't extend it. It stops at once if you are incapacitated or put on heavy armor. From level
    15, it needs no extending, and only falling unconscious or putting on heavy armor stops it early. You have 2 rages,
    3 from level 3, 4 from level 6, 5 from level 12, and 6 from level 17. A short rest gives back one, and a long rest
    gives back all.

    - Kind: class feature.
    - Gained: Barbarian 1.
    - Takes: bonus action.
    - Uses: 2 from level 1; 3 from level 3; 4 from level 6; 5 from level 12; 6 from level 17.
    - Recharge: one use on a short rest, all on a long rest.
    - Damage: +2 from level 1; +3 from level 9; +4 from level 16.
    - Duration: until your next turn ends, extended round by round for up to 10 minutes.

    - Can I cast spells during it? No. You cannot cast spells while you rage.
    - Can I concentrate during it? No. You cannot concentrate while you rage, so starting a rage ends a spell that you
      were concentrating on.
    - Does it work in heavy armor? No. You cannot start a rage in heavy armor, and putting it on ends your rage.
    - Does it work in medium armor or with a shield? Yes. Only heavy armor interferes with Rage. Light armor, medium
      armor, and shields are fine.
    - Does taking damage keep it going? No. Taking damage does not extend Rage. You must roll an attack against an
      enemy, force an enemy's save, or spend a bonus action.
    - Does a missed attack keep it going? Yes. An attack roll against an enemy on your own turn extends Rage whether it
      hits or misses.
    - Can I keep it going with a bonus action? Yes. A bonus action on your turn extends Rage until your next turn ends,
      up to 10 minutes in all.
    - Does it end if I do not attack? Yes. Before level 15, Rage lapses unless each later turn you roll an attack on an
      enemy, force an enemy's save, or spend a bonus action.
    - Does being stunned or paralyzed end it? Yes. Rage ends when you are incapacitated, as when stunned or paralyzed.
      From level 15, it takes unconsciousness.
    - Does it end if I fall unconscious? Yes. Rage ends when you fall unconscious.
    - Does it halve fire and other damage types? No. Rage gives resistance only to bludgeoning, piercing, and slashing
      damage.
    - Does it halve damage from magic weapons? Yes. Rage resists bludgeoning, piercing, and slashing damage from any
      source, magical or not.
    - Does it work on falling damage? Yes. Falling deals bludgeoning damage, so Rage halves it if the rage is still
      going when you land.
    - Does it work with a thrown weapon? Yes. Rage adds its damage to any weapon attack that uses Strength, including a
      thrown weapon.
    - Does its damage bonus apply to attacks with Dexterity? No. The damage bonus of Rage applies only to attacks that
      use Strength, so not to bows or to finesse attacks made with Dexterity.
    - Does it work with an unarmed strike? Yes. Rage adds its damage bonus to an unarmed strike that uses Strength.
    - Does it give Advantage on attacks? No. Rage gives Advantage on Strength checks and Strength saves, not on attack
      rolls.
    - Does it give Advantage on grappling? No. Your target rolls a save against your grapple or shove, and Rage does not
      change it. Rage helps only your own Strength checks and saves.
    - Is its damage bonus doubled on a critical hit? No. A critical hit doubles only dice, so the flat bonus from Rage
      is added once.
    - Does its damage bonus apply to every hit? Yes. Rage adds its bonus to every weapon or unarmed hit that uses
      Strength, including off-hand and opportunity attacks.
    - Does it come back on a short rest? Yes. A short rest gives back one use of Rage, and a long rest gives back all of
      them.
    - How many rages do I get? You have 2 rages, 3 from barbarian level 3, 4 from level 6, 5 from level 12, and 6 from
      level 17.
    - How do I keep it going? To extend Rage, on your turn roll an attack against an enemy, force an enemy's save, or
      spend a bonus action. From level 15, you need not.
    - What ends it early? Rage ends if you are incapacitated, put on heavy armor, or fail to extend it. From level 15,
      only unconsciousness or heavy armor ends it early.
    - Does it last if I took damage but did not attack? No. Taking damage does not extend Rage. You need an attack roll
      against an enemy, an enemy forced to save, or a bonus action.
    - Does it give Advantage on Strength checks and saves? Yes. Rage gives Advantage on Strength checks, such as
      Athletics, and on Strength saves.
    - Does it give Advantage on other saves? No. Rage itself gives Advantage on Strength saves, not on other saves.
    - Does it end a concentration spell that I have up? Yes. You cannot concentrate during Rage, so a concentration
      spell of yours ends when you start raging.
    - Do I need it for Reckless Attack? No. Reckless Attack works whether or not you are in a Rage.

  @things:feats
  Scenario: Reckless Attack
    Source: Classes > Barbarian

    You choose this as you make the first attack roll of your turn. Until your next turn starts, your attack rolls that
    use Strength have Advantage. In return, all attack rolls against you get Advantage for just as long.

    - Kind: class feature.
    - Gained: Barbarian 2.
    - Takes: no action.
    - Duration: until your next turn starts.

    - Does it apply to all my attacks? Yes. Reckless Attack gives Advantage on every attack roll that you make with
      Strength until your next turn starts.
    - Can I start it after my first attack? No. You must choose Reckless Attack as you make the first attack of your
      turn.
    - Does it help my opportunity attacks? Yes. If you used Reckless Attack on your turn, your Strength attacks have
      Advantage until your next turn starts, including opportunity attacks.
    - Do I have to be raging? No. Reckless Attack works whether or not you are raging, and it costs no rage.
    - Does it work with a thrown weapon? Yes. Reckless Attack helps any attack roll that uses Strength, including a
      thrown weapon.
    - Does it work with Dexterity attacks? No. Reckless Attack gives Advantage only on attacks that use Strength, so not
      with a bow or a finesse attack made with Dexterity.
    - Do ranged and spell attacks against me get Advantage too? Yes. After Reckless Attack, every attack roll against
      you has Advantage until your next turn, including ranged and spell attacks.
    - Is there a limit on how often I can use it? No. You can use Reckless Attack on every one of your turns, and it
      costs nothing but the Advantage that enemies get.
    - Can it set up Sneak Attack? Yes. Advantage from Reckless Attack enables Sneak Attack if you attack in melee with a
      finesse weapon, using Strength.

  @things:feats
  Scenario: Relentless Hunter
    Source: Classes > Ranger
    Matters in: concentration

    Damage never makes you lose concentration on Hunter's Mark. Anything else that ends concentration still does.

    - Kind: class feature.
    - Gained: Ranger 13.
    - Takes: always on.

  @things:feats
  Scenario: Relentless Rage
    Source: Classes > Barbarian

    Whenever you fall to 0 hit points during a rage and aren't killed outright, you may try a Constitution save. A
    success leaves you with twice your barbarian level in hit points. The DC starts at 10 and goes up by 5 with each
    use, and a short or long rest puts it back to 10.

    - Kind: class feature.
    - Gained: Barbarian 11.
    - Takes: no action.
    - Save: Constitution.
    - Dc: 10, plus 5 for each earlier use since your last short or long rest.
    - On a save: your hit points become twice your barbarian level.

    - How many hit points does it leave me with? A successful Relentless Rage save sets your hit points to twice your
      barbarian level.
    - Does the DC go up each time? Yes. The DC of Relentless Rage starts at 10 and rises by 5 with each use, until a
      short or long rest resets it.
    - Does it stop instant death? No. Relentless Rage does not work if the damage kills you outright.

  @things:feats
  Scenario: Reliable Talent
    Source: Classes > Rogue
    Matters in: skill, hide, spot, escape

    On any ability check with a skill or tool that you are proficient in, you can count a d20 roll below 10 as a 10. It
    doesn't apply to attack rolls or saves.

    - Kind: class feature.
    - Gained: Rogue 7.
    - Takes: always on.

    - Does it work on an attack roll? No. Reliable Talent applies only to ability checks.
    - Does it work on a saving throw? No. Reliable Talent applies only to ability checks.
    - Does it apply to a natural 1? Yes. On a check that Reliable Talent covers, any d20 roll of 9 or lower counts as
      10, including a 1.
    - Does it apply to skills that I am not proficient in? No. Reliable Talent applies only to checks that use one of
      your skill or tool proficiencies.

  @things:feats
  Scenario: Remarkable Athlete
    Source: Classes > Fighter
    Matters in: skill, initiative, escape

    You roll initiative and Strength (Athletics) checks with Advantage. Right after a critical hit of yours, you may
    also move as far as half your speed. That move draws no opportunity attacks.

    - Kind: subclass feature.
    - Gained: Champion 3.
    - Takes: always on.

    - Does it apply to initiative? Yes. Remarkable Athlete gives Advantage on initiative.

  @things:feats
  Scenario: Restoring Touch
    Source: Classes > Paladin
    Matters in: heal

    As part of the bonus action for Lay on Hands, you can end any of these conditions on the creature: blinded, charmed,
    deafened, frightened, paralyzed, and stunned. Each one costs 5 points from the pool, and those points heal nothing.

    - Kind: class feature.
    - Gained: Paladin 14.
    - Takes: bonus action.
    - Cost: 5 Lay on Hands points per condition.
    - Range: touch.

  @things:feats
  Scenario: Retaliation (feature)
    Source: Classes > Barbarian

    If a creature damages you while no more than 5 feet away, your reaction lets you hit back with one melee attack,
    armed or unarmed.

    - Kind: subclass feature.
    - Gained: Berserker 10.
    - Takes: reaction.
    - Range: 5 feet.

    - Does it work with a bow or crossbow? No. Retaliation gives one melee attack, against a creature within 5 feet that
      damaged you.
    - Does it trigger on a miss? No. Retaliation triggers only if a creature within 5 feet actually damages you.

  @things:feats
  Scenario: Ritual Adept
    Source: Classes > Wizard
    Matters in: nothing

    Any spell in your spellbook with the ritual tag can be cast as a ritual, prepared or not. You have to read from the
    book as you do it.

    - Kind: class feature.
    - Gained: Wizard 1.
    - Takes: always on.

    - Does the spell have to be prepared? No. Ritual Adept lets you cast a ritual spell from your spellbook unprepared,
      but you must read from the book.

  @things:feats
  Scenario: Roving (feature)
    Source: Classes > Ranger
    Matters in: speed, move

    Unless you are in heavy armor, you add 10 feet to your speed. You also get climb and swim speeds that match your
    speed.

    - Kind: class feature.
    - Gained: Ranger 6.
    - Takes: always on.
    - Speed: +10 feet when not in heavy armor.

  @things:feats
  Scenario: Sacred Weapon
    Source: Classes > Paladin
    Matters in: attack, damage-roll

    On taking the Attack action, you may spend a use of Channel Divinity on one melee weapon in your hands. For 10
    minutes, your attack rolls with it gain your Charisma modifier, at least +1. On each hit, you pick whether it deals
    radiant damage or its usual type. It sheds bright light for 20 feet and dim light for 20 more. The effect ends if
    you use this feature again or stop carrying the weapon. You can also end it with no action.

    - Kind: subclass feature.
    - Gained: Oath of Devotion 3.
    - Takes: no action.
    - Uses: spends one use of Channel Divinity.
    - Bonus: your Charisma modifier to attack rolls, at least +1.
    - Damage type: radiant or the weapon's usual type.
    - Duration: 10 minutes.
    - Cost: one use of Channel Divinity.

    - Does it add Charisma to damage? No. Sacred Weapon adds your Charisma modifier to attack rolls only.
    - Does it work with a bow or crossbow? No. Sacred Weapon works only on a melee weapon.

  @things:feats
  Scenario: Scholar (feature)
    Source: Classes > Wizard
    Matters in: nothing

    You get Expertise in one skill that you are proficient in, picked from Arcana, History, Investigation, Medicine,
    Nature, and Religion.

    - Kind: class feature.
    - Gained: Wizard 2.
    - Takes: always on.

  @things:feats
  Scenario: Sculpt Spells
    Source: Classes > Wizard

    As you cast an evocation spell, you can spare some of the other creatures that it affects, as long as you see them.
    The number you pick is the spell's level + 1. They pass their saves against it automatically. If a success would
    mean half damage, they take none.

    - Kind: subclass feature.
    - Gained: Evoker 6.
    - Takes: no action.

    - Can I use it on myself? No. Sculpt Spells protects only other creatures that you can see.
    - How many creatures can it protect? Sculpt Spells protects a number of creatures equal to 1 + the spell's level, so
      four in a level 3 Fireball.
    - Do the protected creatures still take half damage? No. With Sculpt Spells, a protected creature succeeds on the
      save and takes no damage where it would take half.
    - Does it work on spells of other schools? No. Sculpt Spells works only on evocation spells.
    - Do I have to see the creatures? Yes. Sculpt Spells protects only creatures that you can see.
    - Can I protect an ally from my Fireball? Yes. Sculpt Spells lets 1 plus the spell's level other creatures that you
      can see pass the save against your evocation and avoid its half damage.

  @things:feats
  Scenario: Sear Undead
    Source: Classes > Cleric
    Matters in: damage-roll, save

    Your Turn Undead may also burn. Roll as many d8s as your Wisdom modifier, at least one, and every undead that fails
    the save takes the total as radiant damage. The undead stay turned despite this damage.

    - Kind: class feature.
    - Gained: Cleric 5.
    - Takes: no action.
    - Damage: as many d8s as your Wisdom modifier, at least 1d8.
    - Damage type: radiant.
    - Save: Wisdom.
    - Dc: your cleric spell save DC.
    - On a save: no damage.

    - Does its damage end the turning? No. The damage from Sear Undead does not end Turn Undead.

  @things:feats
  Scenario: Second Wind
    Source: Classes > Fighter

    A bonus action heals you by 1d10 + your fighter level. You have 2 uses, 3 from level 4, and 4 from level 10. A short
    rest gives back one, and a long rest gives back all.

    - Kind: class feature.
    - Gained: Fighter 1.
    - Takes: bonus action.
    - Uses: 2 from level 1; 3 from level 4; 4 from level 10.
    - Recharge: one use on a short rest, all on a long rest.
    - Healing: 1d10 + your fighter level.

    - Does it come back on a short rest? Yes. A short rest gives back one use of Second Wind, and a long rest gives back
      all of them.
    - Can I use it at 0 hit points? No. Second Wind takes a bonus action, which you cannot take while unconscious at 0
      hit points.
    - Can I use it on someone else? No. Second Wind heals only you.
    - Do I add my Constitution modifier? No. Second Wind heals 1d10 + your fighter level, with no ability modifier.
    - Does it use my total character level? No. Second Wind adds only your fighter level.
    - Can I use it outside combat? Yes. Second Wind works in or out of combat.

  @things:feats
  Scenario: Second-Story Work
    Source: Classes > Rogue

    You have a climb speed that matches your speed. You can also work out how far you jump from Dexterity in place of
    Strength.

    - Kind: subclass feature.
    - Gained: Thief 3.
    - Takes: always on.

  @things:feats
  Scenario: Self-Restoration
    Source: Classes > Monk
    Matters in: nothing

    Whenever your turn ends, you may stop being charmed, frightened, or poisoned, but only one of the three each time.
    Going without food and drink also causes you no exhaustion.

    - Kind: class feature.
    - Gained: Monk 10.
    - Takes: no action.
    - Uses: once at the end of each turn of yours.

  @things:feats
  Scenario: Signature Spells
    Source: Classes > Wizard

    Pick two level 3 spells from your spellbook. They are always prepared, on top of your other prepared spells. Each
    can be cast at level 3 with no spell slot once per short or long rest. Casting one higher takes a slot as usual.

    - Kind: class feature.
    - Gained: Wizard 20.
    - Takes: always on.
    - Uses: once per short or long rest for each spell.

  @things:feats
  Scenario: Slippery Mind
    Source: Classes > Rogue

    You are proficient in Wisdom saves and Charisma saves.

    - Kind: class feature.
    - Gained: Rogue 15.
    - Takes: always on.

  @things:feats
  Scenario: Smite of Protection
    Source: Classes > Paladin
    Matters in: attack, save

    Each time you cast Divine Smite, your Aura of Protection gives half cover to you and the allies inside it until your
    next turn starts. Half cover is +2 to AC and to Dexterity saves.

    - Kind: subclass feature.
    - Gained: Oath of Devotion 15.
    - Takes: always on.
    - Bonus: +2 to AC and Dexterity saves, from half cover.
    - Duration: until your next turn starts.

  @things:feats
  Scenario: Sneak Attack
    Source: Classes > Rogue

    Once per turn, you can add your Sneak Attack dice to a hit on one creature with a finesse or ranged weapon. You need
    Advantage on the attack roll, or else an ally of yours within 5 feet of the target. That second way fails if the
    helper is incapacitated or your roll has Disadvantage. The limit is per turn, so it can work again on someone else's
    turn. The dice are 1d6 at rogue level 1, plus 1d6 at each odd level after that. They deal the weapon's type of
    damage.

    - Kind: class feature.
    - Gained: Rogue 1.
    - Takes: no action.
    - Uses: once per turn.
    - Damage: 1d6 from level 1; 2d6 from level 3; 3d6 from level 5; 4d6 from level 7; 5d6 from level 9; 6d6 from level
      11; 7d6 from level 13; 8d6 from level 15; 9d6 from level 17; 10d6 from level 19.
    - Damage type: the weapon's type.

    - Can I use it more than once in a turn? No. Sneak Attack works only once per turn, however many times you hit.
    - Can I use it again on someone else's turn? Yes. Sneak Attack is limited per turn, not per round, so a qualifying
      hit on another creature's turn can deal it again.
    - Is it limited to once per round? No. Sneak Attack is limited to once per turn, so you can deal it again on another
      creature's turn in the same round.
    - Does it work on a readied attack? Yes. A readied attack can deal Sneak Attack if it meets the usual conditions and
      you have not dealt it yet on that turn.
    - Do I have to be hidden? No. Sneak Attack needs Advantage, or an ally who is not incapacitated within 5 feet of the
      target and no Disadvantage. Hiding is optional.
    - Do I need Advantage? No. Sneak Attack also works without Advantage if an ally who is not incapacitated is within 5
      feet of the target and you lack Disadvantage.
    - Does an ally next to the target give it to me? Yes. An ally within 5 feet of the target enables Sneak Attack with
      a finesse or ranged weapon, unless that ally is incapacitated or you have Disadvantage.
    - Does an incapacitated ally next to the target count? No. An ally who is incapacitated does not enable Sneak
      Attack. You would need Advantage or another ally next to the target.
    - Can I use it with Disadvantage? No. You cannot deal Sneak Attack on a roll that you make with Disadvantage, even
      with an ally next to the target.
    - Does it work if Advantage and Disadvantage cancel and an ally is next to the target? Yes. Canceled Advantage and
      Disadvantage count as neither, so Sneak Attack works if an ally who is not incapacitated is within 5 feet of the
      target.
    - Are its dice doubled on a critical hit? Yes. On a critical hit you roll the Sneak Attack dice twice, along with
      the weapon's dice.
    - Can I use it with a weapon that is not finesse or ranged? No. Sneak Attack needs a finesse or ranged weapon.
      Throwing a melee weapon that lacks finesse does not make it qualify.
    - Does it work with an unarmed strike? No. An unarmed strike is not a finesse or ranged weapon, so it cannot deal
      Sneak Attack.
    - Does it work with a spell attack? No. Sneak Attack needs an attack with a finesse or ranged weapon, so a spell
      attack does not qualify.
    - Does it work with a bow or crossbow? Yes. Sneak Attack works with any ranged weapon, as long as you meet its other
      conditions.
    - Can I use it with a thrown dagger? Yes. A dagger or dart is a finesse weapon even when thrown, so it can deal
      Sneak Attack under the usual conditions.
    - Can I use Strength for it? Yes. Sneak Attack needs a finesse or ranged weapon, not Dexterity, so a finesse weapon
      used with Strength qualifies.
    - Can I use it on my second attack if the first missed? Yes. Sneak Attack is spent only when you deal it, so any
      later qualifying hit that turn can use it, including an off-hand attack.
    - Does it work on undead and constructs? Yes. Sneak Attack works on every type of creature, including undead,
      constructs, and oozes, under the usual conditions.
    - Do I get it if Advantage and Disadvantage cancel and no ally is near? No. Canceled Advantage counts as none, so
      Sneak Attack then needs an ally within 5 feet of the target.
    - Does a familiar or pet count as the ally? Yes. An allied familiar or pet within 5 feet of the target enables Sneak
      Attack, unless it is incapacitated or you have Disadvantage.

  @things:feats
  Scenario: Sorcerous Restoration
    Source: Classes > Sorcerer

    Once per long rest, at the end of a short rest, you can get back spent sorcery points. The most you recover is your
    sorcerer level halved, rounded down.

    - Kind: class feature.
    - Gained: Sorcerer 5.
    - Takes: no action.
    - Uses: once per long rest.
    - Points: up to half your sorcerer level, rounded down.

  @things:feats
  Scenario: Sorcery Incarnate
    Source: Classes > Sorcerer
    Matters in: nothing

    Once your uses of Innate Sorcery are gone, you can still start it with its bonus action by paying 2 sorcery points.
    While Innate Sorcery is active, each of your spells can take two Metamagic options.

    - Kind: class feature.
    - Gained: Sorcerer 7.
    - Takes: always on.
    - Cost: 2 sorcery points, to use Innate Sorcery with no uses left.

  @things:feats
  Scenario: Spell Mastery
    Source: Classes > Wizard

    Pick two spells from your spellbook, one of level 1 and one of level 2. Each must take an action to cast, and they
    are always prepared. At their lowest level they cost no spell slot, however often you cast them. Casting one higher
    takes a slot as usual. After a long rest, you can change one for another in the book that qualifies at the same
    level.

    - Kind: class feature.
    - Gained: Wizard 18.
    - Takes: always on.

  @things:feats
  Scenario: Steady Aim
    Source: Classes > Rogue
    Matters in: attack, speed, move, turn

    If you have not moved yet this turn, you can spend a bonus action to get Advantage on the next attack roll you make
    this turn. Your speed then drops to 0 for the rest of the turn.

    - Kind: class feature.
    - Gained: Rogue 3.
    - Takes: bonus action.
    - Speed: 0 for the rest of the turn.

    - Can I use it after moving? No. You can use Steady Aim only if you have not moved this turn.
    - Can I move after using it? No. After Steady Aim, your speed is 0 for the rest of the turn.
    - Does it work for melee attacks? Yes. Steady Aim gives Advantage on your next attack roll this turn, whether melee,
      ranged, or spell.
    - Can I use it more than once in a turn? No. Steady Aim gives Advantage only on your next attack roll this turn.
    - Does it enable Sneak Attack? Yes. Advantage from Steady Aim enables Sneak Attack with a finesse or ranged weapon,
      unless Disadvantage cancels it.

  @things:feats
  Scenario: Step of the Wind
    Source: Classes > Monk

    You Dash with a bonus action, at no cost. For 1 Focus Point, that bonus action lets you Disengage as well, and you
    jump twice as far that turn. From level 10, spending the point also lets you bring along one willing creature within
    5 feet, of Large size at most. It moves with you until your turn ends and draws no opportunity attacks.

    - Kind: class feature.
    - Gained: Monk 2.
    - Takes: bonus action.
    - Cost: nothing to Dash, or 1 Focus Point to Dash and Disengage.

    - Can I both Dash and Disengage with it? Yes. For 1 Focus Point, Step of the Wind gives both Dash and Disengage as
      one bonus action.
    - Can I use it without spending a point? Yes. Step of the Wind lets you Dash as a bonus action for free. Adding
      Disengage and the doubled jump costs 1 Focus Point.
    - Does it double my jump? Yes. Step of the Wind doubles your jump distance for the turn, if you spend the Focus
      Point.

  @things:feats
  Scenario: Stroke of Luck
    Source: Classes > Rogue
    Matters in: attack, skill, save, death-save, concentration

    Once per short or long rest, you can change the roll of a failed attack roll, ability check, or saving throw to a
    20.

    - Kind: class feature.
    - Gained: Rogue 20.
    - Takes: no action.
    - Uses: once per short or long rest.

    - Does it work on a saving throw? Yes. Stroke of Luck can turn any failed save, check, or attack roll into a 20.
    - Does it make a critical hit? Yes. Stroke of Luck turns a missed attack roll into a 20, which is a critical hit.

  @things:feats
  Scenario: Studied Attacks
    Source: Classes > Fighter
    Matters in: attack

    After your attack roll misses a creature, the next one that you make against it has Advantage. The Advantage is lost
    if your next turn ends first.

    - Kind: class feature.
    - Gained: Fighter 13.
    - Takes: always on.
    - Duration: until your next turn ends.

  @things:feats
  Scenario: Stunning Strike
    Source: Classes > Monk

    Once per turn, when your monk weapon or unarmed strike hits a creature, you may spend 1 Focus Point to force a
    Constitution save. The DC is 8 + your proficiency bonus + your Wisdom modifier. On a failure, it is stunned until
    your next turn starts. On a success, it has half its speed until then, and the first attack roll against it in that
    time has Advantage.

    - Kind: class feature.
    - Gained: Monk 5.
    - Takes: no action.
    - Uses: once per turn.
    - Save: Constitution.
    - Dc: 8 + your proficiency bonus + your Wisdom modifier.
    - On a save: until your next turn starts, its speed is halved and the next attack roll against it has Advantage.
    - Cost: 1 Focus Point.
    - Duration: until your next turn starts.

    - Can I use it more than once in a turn? No. You can try Stunning Strike only once per turn.
    - Does it work on an opportunity attack? Yes. Stunning Strike works once per turn on anyone's turn, so it can follow
      an opportunity attack with a monk weapon or unarmed strike.
    - Does it work with a bow or crossbow? No. Stunning Strike needs a monk weapon or an unarmed strike, and ranged
      weapons are not monk weapons. A thrown monk weapon does work.
    - Does it work with a thrown weapon? Yes. Stunning Strike works on any hit with a monk weapon, including a thrown
      one.
    - Does it work with Flurry of Blows? Yes. A hit from Flurry of Blows can carry Stunning Strike, for 1 more Focus
      Point, once per turn.
    - Can I decide after I hit? Yes. You choose Stunning Strike after the attack hits, so a miss costs nothing.
    - Does anything happen on a successful save? Yes. On a successful save against Stunning Strike, the target's speed
      is halved, and the next attack against it has Advantage, until your next turn starts.
    - When does the stun end? The stun from Stunning Strike wears off when your next turn starts.
    - Does the target get to repeat the save? No. Stunning Strike allows one save, and the stun then runs until the
      start of your next turn.
    - Is there a size limit? No. Stunning Strike works on a creature of any size.

  @things:feats
  Scenario: Superior Critical
    Source: Classes > Fighter

    An 18, 19, or 20 on the d20 is a critical hit for your attacks with weapons and unarmed strikes.

    - Kind: subclass feature.
    - Gained: Champion 15.
    - Takes: always on.
    - Critical range: 18 to 20.

  @things:feats
  Scenario: Superior Defense
    Source: Classes > Monk
    Matters in: damage

    As your turn starts, you may spend 3 Focus Points for resistance to every damage type except force. It lasts 1
    minute, ending sooner if you are incapacitated.

    - Kind: class feature.
    - Gained: Monk 18.
    - Takes: no action.
    - Cost: 3 Focus Points.
    - Duration: 1 minute.

  @things:feats
  Scenario: Superior Hunter's Defense
    Source: Classes > Ranger
    Matters in: damage

    As a reaction to taking damage, you gain resistance to it. The resistance also covers all further damage of that
    type until this turn ends.

    - Kind: subclass feature.
    - Gained: Hunter 15.
    - Takes: reaction.
    - Reduction: half, by resistance.
    - Duration: until this turn ends.

  @things:feats
  Scenario: Superior Hunter's Prey
    Source: Classes > Ranger
    Matters in: damage-roll

    Once per turn, on damaging the creature that bears your Hunter's Mark, you can deal the mark's extra damage to a
    second creature as well. You must see the second one, and it must be no more than 30 feet from the first.

    - Kind: subclass feature.
    - Gained: Hunter 11.
    - Takes: no action.
    - Uses: once per turn.
    - Damage: the extra damage of Hunter's Mark.
    - Range: 30 feet from the marked creature.

  @things:feats
  Scenario: Superior Inspiration
    Source: Classes > Bard

    If you have fewer than two uses of Bardic Inspiration as you roll initiative, you get spent uses back until you have
    two.

    - Kind: class feature.
    - Gained: Bard 18.
    - Takes: always on.

  @things:feats
  Scenario: Supreme Healing
    Source: Classes > Cleric

    You don't roll the healing dice of your spells or your Channel Divinity. Each die counts as its highest number, so
    2d6 heals 12.

    - Kind: subclass feature.
    - Gained: Life Domain 17.
    - Takes: always on.

  @things:feats
  Scenario: Supreme Sneak
    Source: Classes > Rogue
    Matters in: nothing

    Cunning Strike gains the Stealth Attack effect, which costs 1d6 of Sneak Attack damage. If you are invisible from
    the Hide action, the attack doesn't end that, so long as you finish the turn with three-quarters or total cover.

    - Kind: subclass feature.
    - Gained: Thief 9.
    - Takes: no action.
    - Cost: 1d6 of Sneak Attack damage.

  @things:feats
  Scenario: Survivor (feature)
    Source: Classes > Fighter
    Matters in: heal, death-save

    Whenever your turn starts with you at half your hit points or fewer, you heal by 5 + your Constitution modifier.
    That doesn't happen at 0 hit points. Your death saves also have Advantage, and an 18 or 19 on one counts as a 20.

    - Kind: subclass feature.
    - Gained: Champion 18.
    - Takes: always on.
    - Healing: 5 + your Constitution modifier.

  @things:feats
  Scenario: Tactical Master
    Source: Classes > Fighter
    Matters in: attack

    For any one attack, you may use Push, Sap, or Slow in place of the weapon's own mastery property. You must be able
    to use that weapon's mastery.

    - Kind: class feature.
    - Gained: Fighter 9.
    - Takes: no action.

  @things:feats
  Scenario: Tactical Mind
    Source: Classes > Fighter
    Matters in: skill

    After you fail an ability check, you may spend one use of Second Wind to add 1d10 to it, with no healing. If the
    check fails even so, you keep the use.

    - Kind: class feature.
    - Gained: Fighter 2.
    - Takes: no action.
    - Die: d10.
    - Bonus: 1d10.
    - Cost: one use of Second Wind, kept if the check still fails.

    - Is Second Wind spent if the check still fails? No. If the check still fails after Tactical Mind, you keep that use
      of Second Wind.
    - Does it work on a saving throw? No. Tactical Mind works only on a failed ability check.
    - Does it work on an attack roll? No. Tactical Mind works only on a failed ability check.
    - Does it also heal me? No. Tactical Mind spends Second Wind on the check instead of on healing.

  @things:feats
  Scenario: Tactical Shift
    Source: Classes > Fighter
    Matters in: move, retreat

    Using Second Wind as a bonus action also lets you move as far as half your speed. That move draws no opportunity
    attacks.

    - Kind: class feature.
    - Gained: Fighter 5.
    - Takes: no action.
    - Speed: up to half your speed.

    - Does its movement provoke opportunity attacks? No. The move from Tactical Shift, up to half your speed, provokes
      no opportunity attacks.

  @things:feats
  Scenario: Thief's Reflexes
    Source: Classes > Rogue

    In round one of every combat, you can have two turns. One comes at your usual initiative, and the other at 10 lower.

    - Kind: subclass feature.
    - Gained: Thief 17.
    - Takes: always on.

  @things:feats
  Scenario: Thieves' Cant
    Source: Classes > Rogue

    You know the Thieves' Cant language, plus one more language that you pick.

    - Kind: class feature.
    - Gained: Rogue 1.
    - Takes: always on.

  @things:feats
  Scenario: Three Extra Attacks
    Source: Classes > Fighter
    Matters in: turn

    Whenever you use the Attack action on your own turn, you get four attacks in all.

    - Kind: class feature.
    - Gained: Fighter 20.
    - Takes: always on.
    - Attacks: 4.

  @things:feats
  Scenario: Tireless (feature)
    Source: Classes > Ranger
    Matters in: heal, rest

    As a Magic action, you gain 1d8 + your Wisdom modifier temporary hit points, at least 1. Your uses per long rest
    equal your Wisdom modifier, at least one. Separately, each short rest that you finish removes one level of
    exhaustion.

    - Kind: class feature.
    - Gained: Ranger 10.
    - Takes: action.
    - Uses: your Wisdom modifier times per long rest, at least once.
    - Temporary hit points: 1d8 + your Wisdom modifier, at least 1.

  @things:feats
  Scenario: Turn Undead
    Source: Classes > Cleric

    You spend a Magic action and one use of Channel Divinity, showing your holy symbol. Each undead that you pick within
    30 feet makes a Wisdom save against your cleric spell save DC. One that fails is frightened and incapacitated for 1
    minute, and spends its turns trying to get as far from you as possible. Any damage to it ends that, except the
    damage of Sear Undead. It also ends if you are incapacitated or die.

    - Kind: class feature.
    - Gained: Cleric 2.
    - Takes: action.
    - Save: Wisdom.
    - Dc: your cleric spell save DC.
    - On a save: no effect.
    - Range: 30 feet.
    - Cost: one use of Channel Divinity.
    - Duration: 1 minute, or until it takes damage or you are incapacitated or die.

    - Does damage end it? Yes. Any damage ends Turn Undead on that creature, except the damage from Sear Undead.
    - Does it work on fiends? No. Turn Undead affects only undead.
    - Does it make them frightened? Yes. Undead that fail the save against Turn Undead are frightened and incapacitated
      for 1 minute.
    - Do they get a new save each turn? No. Turn Undead allows no repeat save. It lasts 1 minute unless the creature
      takes damage, or you are incapacitated or die.
    - Can a turned creature attack? No. A creature under Turn Undead is incapacitated, so it takes no actions or
      reactions.
    - Do they have to see or hear me? No. Turn Undead affects the undead that you choose within 30 feet, whether or not
      they see or hear you.

  @things:feats
  Scenario: Two Extra Attacks
    Source: Classes > Fighter
    Matters in: turn

    Whenever you use the Attack action on your own turn, you get three attacks in all. It becomes four at fighter level
    20.

    - Kind: class feature.
    - Gained: Fighter 11.
    - Takes: always on.
    - Attacks: 3 from level 11; 4 from level 20.

  @things:feats
  Scenario: Unarmored Defense
    Source: Classes > Barbarian

    With no armor on, a barbarian's base AC is 10 + Dexterity modifier + Constitution modifier, and a shield is allowed.
    A monk's is 10 + Dexterity modifier + Wisdom modifier, but only with no armor and no shield. If you have several
    ways to work out your base AC, you use just one.

    - Kind: class feature.
    - Gained: Barbarian 1, Monk 1.
    - Takes: always on.
    - Ac: 10 + Dexterity modifier + Constitution modifier for a barbarian, or 10 + Dexterity modifier + Wisdom modifier
      for a monk.

    - Can a barbarian use a shield with it? Yes. A barbarian keeps Unarmored Defense while using a shield. A monk does
      not.
    - Can a monk use a shield with it? No. A monk loses Unarmored Defense while wielding a shield. A barbarian does not.
    - Does it work in armor? No. Unarmored Defense works only while you wear no armor at all.
    - Does it stack with Mage Armor? No. Unarmored Defense and Mage Armor are different ways to work out your AC, so you
      use just one of them.
    - Do the monk's and the barbarian's stack? No. Each Unarmored Defense is its own way to work out your AC, and you
      can use only one.
    - Does it stack with Bracers of Defense or a Ring of Protection? Yes. Unarmored Defense sets your base AC, and
      bonuses from items such as these add to it.

  @things:feats
  Scenario: Unarmored Movement
    Source: Classes > Monk

    With no armor and no shield, you have 10 feet more speed. It is 15 feet from level 6, 20 from level 10, 25 from
    level 14, and 30 from level 18.

    - Kind: class feature.
    - Gained: Monk 2.
    - Takes: always on.
    - Speed: +10 feet from level 2; +15 feet from level 6; +20 feet from level 10; +25 feet from level 14; +30 feet from
      level 18.

    - Does it work with a shield? No. Unarmored Movement works only while you wield no shield and wear no armor.
    - Does it work in armor? No. Unarmored Movement works only while you wear no armor and wield no shield.

  @things:feats
  Scenario: Uncanny Dodge
    Source: Classes > Rogue

    If an attack roll hits you and you can see the attacker, your reaction can cut that attack's damage to you in half,
    rounded down. It covers that one attack only.

    - Kind: class feature.
    - Gained: Rogue 5.
    - Takes: reaction.
    - Reduction: half.

    - Does it work against a spell or breath that calls for a save? No. Uncanny Dodge works only on an attack that hits
      you, so not on a fireball or other save.
    - Does it work against a spell attack? Yes. Uncanny Dodge halves any attack that hits you, including a spell attack,
      if you can see the attacker.
    - Does it work against Magic Missile? No. Magic Missile makes no attack roll, so Uncanny Dodge cannot halve it.
    - Does it work on falling damage? No. Uncanny Dodge works only on an attack that hits you, not on a fall.
    - Can I use it after I have spent my reaction? No. Uncanny Dodge takes your reaction and halves one attack, so the
      other hits deal full damage.
    - Do I have to see the attacker? Yes. Uncanny Dodge works only against an attacker that you can see.
    - Does it work against an unseen attacker? No. Uncanny Dodge works only against an attacker that you can see.
    - Does it work on a critical hit? Yes. Uncanny Dodge halves all the damage of a critical hit, if you can see the
      attacker.
    - Does it stack with resistance? Yes. Uncanny Dodge is not resistance, so both apply and the damage is halved twice.
    - Does it work on ranged attacks? Yes. Uncanny Dodge halves a melee or ranged attack that hits you, if you can see
      the attacker.
    - Can I use it along with Evasion? No. Uncanny Dodge needs an attack that hits you and Evasion needs a Dexterity
      save, so both do not apply to one fireball or breath.

  @things:feats
  Scenario: Uncanny Metabolism
    Source: Classes > Monk
    Matters in: heal

    Once per long rest, as you roll initiative, you may get all your Focus Points back. You then also heal by one roll
    of your Martial Arts die + your monk level.

    - Kind: class feature.
    - Gained: Monk 2.
    - Takes: no action.
    - Uses: once per long rest.
    - Healing: your Martial Arts die + your monk level.

  @things:feats
  Scenario: Use Magic Device
    Source: Classes > Rogue

    You can be attuned to four magic items. Each time you use an item's property that costs charges, roll a d6, and a 6
    means that it costs none. You can also cast from any Spell Scroll, with Intelligence as the spellcasting ability. A
    cantrip or level 1 spell needs no check. A higher one needs an Intelligence (Arcana) check first, and failing it
    destroys the scroll. The DC is 10 + the spell's level.

    - Kind: subclass feature.
    - Gained: Thief 13.
    - Takes: always on.
    - Dc: 10 + the spell's level, for a scroll above level 1.

  @things:feats
  Scenario: Weapon Mastery
    Source: Classes > Barbarian
    Matters in: attack

    You can use a weapon's mastery property only if it is of a kind that you picked. A barbarian picks two kinds of
    simple or martial melee weapon, three from level 4, and four from level 10. A fighter picks three kinds of simple or
    martial weapon, four from level 4, five from level 10, and six from level 16. A paladin, ranger, or rogue picks two
    kinds that they are proficient with. After a long rest, a barbarian or fighter may change one pick, and the other
    classes may change both.

    - Kind: class feature.
    - Gained: Barbarian 1, Fighter 1, Paladin 1, Ranger 1, Rogue 1.
    - Takes: always on.

    - How many weapons can I master? Weapon Mastery covers two kinds of weapon, or three for a fighter. Barbarians and
      fighters add one at levels 4 and 10, and fighters another at 16.
    - Can I change my weapons after a long rest? Yes. After a long rest, a barbarian or fighter can change one Weapon
      Mastery choice. A paladin, ranger, or rogue can change both.
    - Can I use a mastery property without it? No. A weapon's mastery property works only if a feature such as Weapon
      Mastery unlocks it for you.

  @things:feats
  Scenario: Wholeness of Body
    Source: Classes > Monk

    A bonus action heals you by one roll of your Martial Arts die + your Wisdom modifier, and always by at least 1. Your
    uses equal your Wisdom modifier, with at least one. A long rest gives them all back.

    - Kind: subclass feature.
    - Gained: Open Hand 6.
    - Takes: bonus action.
    - Uses: as many times as your Wisdom modifier, at least once.
    - Recharge: long rest.
    - Healing: your Martial Arts die + your Wisdom modifier, at least 1.

  @things:feats
  Scenario: Wild Companion
    Source: Classes > Druid
    Matters in: nothing

    With a Magic action, you cast Find Familiar with no material components, paying either a spell slot or one use of
    Wild Shape. The familiar is a fey, and it vanishes at the end of your next long rest.

    - Kind: class feature.
    - Gained: Druid 2.
    - Takes: action.
    - Cost: a spell slot or one use of Wild Shape.
    - Duration: until you finish a long rest.

    - Does the familiar stay after a long rest? No. A familiar from Wild Companion vanishes when you finish a long rest.

  @things:feats
  Scenario: Wild Resurgence
    Source: Classes > Druid
    Matters in: nothing

    Whenever you are out of Wild Shape uses, you may trade a spell slot for one, once on each turn of yours. Once per
    long rest, you may go the other way and trade one use for a level 1 slot. Neither takes an action.

    - Kind: class feature.
    - Gained: Druid 5.
    - Takes: no action.
    - Uses: once on each of your turns to gain a Wild Shape use, and once per long rest to gain a slot.
    - Cost: a spell slot for one use of Wild Shape, or one use for a level 1 slot.

  @things:feats
  Scenario: Wild Shape
    Source: Classes > Druid

    As a bonus action, you become one of the beast forms that you know. You know four of challenge rating up to 1/4, six
    of up to 1/2 from level 4, and eight of up to 1 from level 8. None can have a fly speed before level 8. You may swap
    one after each long rest. You have 2 uses, 3 from level 6, and 4 from level 17. A short rest gives back one, and a
    long rest gives back all. The form lasts for half your druid level in hours. It ends sooner if you leave it with a
    bonus action, use Wild Shape again, are incapacitated, or die. You keep your own hit points and gain your druid
    level in temporary hit points. You use the beast's stat block, but keep your creature type, Hit Point Dice,
    Intelligence, Wisdom, Charisma, class features, feats, languages, personality, memories, and speech. You keep your
    skill and save proficiencies, with your own proficiency bonus, and gain the beast's. Use its modifier where that is
    higher. You can't cast spells until Beast Spells at level 18, but your concentration and earlier spells carry on.
    You handle objects only as the beast's limbs allow. Your gear drops, merges with you and does nothing, or is worn if
    the GM agrees that the form can wear it. It never resizes.

    - Kind: class feature.
    - Gained: Druid 2.
    - Takes: bonus action.
    - Uses: 2 from level 2; 3 from level 6; 4 from level 17.
    - Recharge: one use on a short rest, all on a long rest.
    - Max CR: 1/4 from level 2; 1/2 from level 4; 1 from level 8.
    - Duration: half your druid level in hours.
    - Temporary hit points: 1 for each level.

    - Can I cast spells in it? No. You cannot cast spells in Wild Shape until you gain Beast Spells at druid level 18.
    - Can I keep concentrating in it? Yes. Wild Shape does not break your concentration on a spell that you have already
      cast.
    - Can I talk in it? Yes. You keep your ability to speak in Wild Shape.
    - Do I get the beast's hit points? No. In Wild Shape you keep your own hit points, and gain temporary hit points
      equal to your druid level.
    - What happens at 0 hit points? In Wild Shape you use your own hit points, so at 0 you fall unconscious and the form
      ends. Losing only the temporary hit points does not end it.
    - Does leftover damage carry over? Yes. In Wild Shape, damage beyond your temporary hit points comes off your own
      hit points.
    - Does it end when the temporary hit points run out? No. Wild Shape continues after its temporary hit points are
      gone.
    - When can I become a flying creature? You can take a flying form with Wild Shape from druid level 8.
    - When can I become a swimming creature? Wild Shape allows forms with a swim speed from the start, at druid level 2.
    - Can I fly with it before level 8? No. Wild Shape allows no form with a fly speed until druid level 8.
    - Do I have to have seen the beast? No. Wild Shape uses a list of known forms that you pick, and nothing requires
      you to have seen them.
    - Can I become something that is not a beast? No. Wild Shape turns you only into beasts, so not a monstrosity such
      as an owlbear, a dragon, or an elemental.
    - Does my gear work while it is merged? No. Gear that merges into your Wild Shape does nothing while you are
      transformed. Gear that the form actually wears still works.
    - What happens to my gear? With Wild Shape, you choose whether gear drops, merges, or is worn. Merged gear has no
      effect, and the GM decides what the form can wear.
    - Do I keep my mental scores? Yes. In Wild Shape you keep your Intelligence, Wisdom, and Charisma, and take the
      beast's Strength, Dexterity, and Constitution.
    - Do I keep my proficiencies? Yes. In Wild Shape you keep your skill and save proficiencies and gain the beast's. If
      its bonus is higher than yours, use that.
    - Do I keep my darkvision? No. Wild Shape replaces your statistics with the beast's, and your species' darkvision is
      not among the things that you keep.
    - Can I use class features such as Rage in it? Yes. You keep your class features and feats in Wild Shape, though you
      cannot cast spells.
    - Can I go straight from one form to another? Yes. You can use Wild Shape again while transformed, but the new form
      costs another use.
    - How do I leave the form? You leave Wild Shape with a bonus action. It also ends if you are incapacitated, die, or
      use it again.
    - Is leaving the form a bonus action? Yes. Leaving Wild Shape early takes a bonus action.
    - Does being stunned end it? Yes. Wild Shape ends when you are incapacitated, as when stunned or paralyzed.
    - Does it come back on a short rest? Yes. A short rest gives back one use of Wild Shape, and a long rest gives back
      all of them.
    - How many forms do I know? Wild Shape gives 4 known forms, 6 from druid level 4, and 8 from level 8. You can swap
      one after each long rest.
    - Do I change back at 0 hit points? Yes. Wild Shape uses your own hit points, so at 0 you fall unconscious and the
      form ends.
    - Does a spell that I already cast keep going? Yes. Wild Shape does not break your concentration on a spell that you
      have already cast.

  @things:feats
  Scenario: Words of Creation
    Source: Classes > Bard
    Matters in: nothing

    Power Word Heal and Power Word Kill are always prepared for you. Either one may take a second target that is no more
    than 10 feet from the first.

    - Kind: class feature.
    - Gained: Bard 20.
    - Takes: always on.
