Feature: Creatures
  Source: Monsters

  @things:creature,target-creature
  Scenario: Aboleth
    - Skills: History +12, Perception +10.
    - Mucous Cloud: Trait. Underwater only. Touching it, or hitting it with a melee attack from within 5 feet, calls for
      a DC 14 Constitution save. A creature that fails has a disease for 1d4 hours that lets it breathe only underwater.
    - Probing Telepathy: Trait. It learns the greatest desires of any creature that it can see and that talks to it by
      telepathy.
    - Multiattack: Three tentacle attacks.
    - Tentacle: Melee, +9 to hit, reach 10 feet, 12 (2d6 + 5) bludgeoning. A creature that it hits catches a disease
      unless it passes a DC 14 Constitution save. For the first minute the disease does nothing, and any magic that
      cures disease removes it. After that the skin turns slimy and see-through, the victim regains hit points only
      underwater, and the cure takes Heal or another disease-curing spell of level 6 or above. Out of water, the victim
      takes 6 (1d12) acid for each 10 minutes in which its skin is not moistened.
    - Tail: Melee, +9 to hit, reach 10 feet, 15 (3d6 + 5) bludgeoning.
    - Enslave: 3 a day. One creature that it sees within 30 feet makes a DC 14 Wisdom save. On a failure the target is
      magically charmed: the aboleth controls it, it has no reactions, and the two share telepathy at any distance. This
      ends if the aboleth dies or the two are on different planes. The target may save again each time it takes damage,
      and once per 24 hours when 1 mile or more from the aboleth. A success frees it.
    - Legendary actions: 3 a round.
    - Detect: Legendary action. One Wisdom (Perception) check.
    - Tail Swipe: Legendary action. One tail attack.
    - Psychic Drain: Legendary action, costs 2. It deals 10 (3d6) psychic to one creature that it has charmed, and heals
      by the damage taken.

  @things:creature,target-creature
  Scenario: Acolyte
    - Skills: Medicine +4, Religion +2.
    - Spellcasting: Trait. Wisdom, save DC 12, +4 to hit. It is a level 1 caster of cleric spells. Cantrips (at will):
      Light, Sacred Flame, Thaumaturgy. Level 1 (3 slots): Bless, Cure Wounds, Sanctuary.
    - Club: Melee, +2 to hit, reach 5 feet, 2 (1d4) bludgeoning.

  @things:creature,target-creature
  Scenario: Adult Black Dragon
    - Skills: Perception +11, Stealth +7.
    - Legendary Resistance: Trait. 3 a day. It may turn a failed save into a success.
    - Multiattack: Frightful Presence if it wishes, then one bite and two claws.
    - Bite: Melee, +11 to hit, reach 10 feet, 17 (2d10 + 6) piercing plus 4 (1d8) acid.
    - Claw: Melee, +11 to hit, reach 5 feet, 13 (2d6 + 6) slashing.
    - Tail: Melee, +11 to hit, reach 15 feet, 15 (2d8 + 6) bludgeoning.
    - Frightful Presence: The dragon picks any creatures within 120 feet that are aware of it. Each makes a DC 16 Wisdom
      save, and one that fails is frightened for 1 minute. The victim saves again as each of its turns ends, and a
      success ends the effect. Passing the save, or the effect ending, makes a creature immune to this dragon's
      Frightful Presence for 24 hours.
    - Acid Breath: Recharge 5-6. 60-foot line, 5 feet wide, DC 18 Dexterity save, 54 (12d8) acid, or half on a success.
    - Legendary actions: 3 a round.
    - Detect: Legendary action. One Wisdom (Perception) check.
    - Tail Attack: Legendary action. One tail attack.
    - Wing Attack: Legendary action, costs 2. Every creature within 10 feet makes a DC 19 Dexterity save. One that fails
      takes 13 (2d6 + 6) bludgeoning and falls prone. Afterward the dragon may fly as far as half its flying speed.

    - When does its breath come back? Roll a d6 as each of the adult black dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The adult black dragon has 3 legendary actions a round, taken one at a
      time after other creatures' turns.
    - How many Legendary Resistances does it have? The adult black dragon can use Legendary Resistance 3 times a day.
    - Can it use its damaging breath every turn? No. The adult black dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The adult black dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Adult Blue Dragon
    - Skills: Perception +12, Stealth +5.
    - Legendary Resistance: Trait. 3 a day. It may turn a failed save into a success.
    - Multiattack: Frightful Presence if it wishes, then one bite and two claws.
    - Bite: Melee, +12 to hit, reach 10 feet, 18 (2d10 + 7) piercing plus 5 (1d10) lightning.
    - Claw: Melee, +12 to hit, reach 5 feet, 14 (2d6 + 7) slashing.
    - Tail: Melee, +12 to hit, reach 15 feet, 16 (2d8 + 7) bludgeoning.
    - Frightful Presence: The dragon picks any creatures within 120 feet that are aware of it. Each makes a DC 17 Wisdom
      save, and one that fails is frightened for 1 minute. The victim saves again as each of its turns ends, and a
      success ends the effect. Passing the save, or the effect ending, makes a creature immune to this dragon's
      Frightful Presence for 24 hours.
    - Lightning Breath: Recharge 5-6. 90-foot line, 5 feet wide, DC 19 Dexterity save, 66 (12d10) lightning, or half on
      a success.
    - Legendary actions: 3 a round.
    - Detect: Legendary action. One Wisdom (Perception) check.
    - Tail Attack: Legendary action. One tail attack.
    - Wing Attack: Legendary action, costs 2. Every creature within 10 feet makes a DC 20 Dexterity save. One that fails
      takes 14 (2d6 + 7) bludgeoning and falls prone. Afterward the dragon may fly as far as half its flying speed.

    - When does its breath come back? Roll a d6 as each of the adult blue dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The adult blue dragon has 3 legendary actions a round, taken one at a
      time after other creatures' turns.
    - How many Legendary Resistances does it have? The adult blue dragon can use Legendary Resistance 3 times a day.
    - Can it use its damaging breath every turn? No. The adult blue dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The adult blue dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Adult Brass Dragon
    - Skills: History +7, Perception +11, Persuasion +8, Stealth +5.
    - Legendary Resistance: Trait. 3 a day. It may turn a failed save into a success.
    - Multiattack: Frightful Presence if it wishes, then one bite and two claws.
    - Bite: Melee, +11 to hit, reach 10 feet, 17 (2d10 + 6) piercing.
    - Claw: Melee, +11 to hit, reach 5 feet, 13 (2d6 + 6) slashing.
    - Tail: Melee, +11 to hit, reach 15 feet, 15 (2d8 + 6) bludgeoning.
    - Frightful Presence: The dragon picks any creatures within 120 feet that are aware of it. Each makes a DC 16 Wisdom
      save, and one that fails is frightened for 1 minute. The victim saves again as each of its turns ends, and a
      success ends the effect. Passing the save, or the effect ending, makes a creature immune to this dragon's
      Frightful Presence for 24 hours.
    - Fire Breath: Recharge 5-6. 60-foot line, 5 feet wide, DC 18 Dexterity save, 45 (13d6) fire, or half on a success.
      It shares one recharge with Sleep Breath.
    - Sleep Breath: Recharge 5-6. 60-foot cone, DC 18 Constitution save. A creature that fails is unconscious for 10
      minutes. Damage wakes it, and so does someone spending an action. It shares one recharge with Fire Breath.
    - Legendary actions: 3 a round.
    - Detect: Legendary action. One Wisdom (Perception) check.
    - Tail Attack: Legendary action. One tail attack.
    - Wing Attack: Legendary action, costs 2. Every creature within 10 feet makes a DC 19 Dexterity save. One that fails
      takes 13 (2d6 + 6) bludgeoning and falls prone. Afterward the dragon may fly as far as half its flying speed.

    - When does its breath come back? Roll a d6 as each of the adult brass dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The adult brass dragon has 3 legendary actions a round, taken one at a
      time after other creatures' turns.
    - How many Legendary Resistances does it have? The adult brass dragon can use Legendary Resistance 3 times a day.
    - Can it use its damaging breath every turn? No. The adult brass dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The adult brass dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Adult Bronze Dragon
    - Skills: Insight +7, Perception +12, Stealth +5.
    - Legendary Resistance: Trait. 3 a day. It may turn a failed save into a success.
    - Multiattack: Frightful Presence if it wishes, then one bite and two claws.
    - Bite: Melee, +12 to hit, reach 10 feet, 18 (2d10 + 7) piercing.
    - Claw: Melee, +12 to hit, reach 5 feet, 14 (2d6 + 7) slashing.
    - Tail: Melee, +12 to hit, reach 15 feet, 16 (2d8 + 7) bludgeoning.
    - Frightful Presence: The dragon picks any creatures within 120 feet that are aware of it. Each makes a DC 17 Wisdom
      save, and one that fails is frightened for 1 minute. The victim saves again as each of its turns ends, and a
      success ends the effect. Passing the save, or the effect ending, makes a creature immune to this dragon's
      Frightful Presence for 24 hours.
    - Lightning Breath: Recharge 5-6. 90-foot line, 5 feet wide, DC 19 Dexterity save, 66 (12d10) lightning, or half on
      a success. It shares one recharge with Repulsion Breath.
    - Repulsion Breath: Recharge 5-6. 30-foot cone, DC 19 Strength save. A creature that fails is pushed 60 feet away.
      It shares one recharge with Lightning Breath.
    - Change Shape: By magic it becomes a humanoid or beast whose challenge rating does not exceed its own, or returns
      to its true form, as it also does on death. It chooses whether the new form absorbs its gear or carries it. It
      keeps its alignment, hit points, Hit Dice, speech, proficiencies, Legendary Resistance, lair actions,
      Intelligence, Wisdom, Charisma and this action. Everything else comes from the new form, but it does not get that
      form's class features or legendary actions.
    - Legendary actions: 3 a round.
    - Detect: Legendary action. One Wisdom (Perception) check.
    - Tail Attack: Legendary action. One tail attack.
    - Wing Attack: Legendary action, costs 2. Every creature within 10 feet makes a DC 20 Dexterity save. One that fails
      takes 14 (2d6 + 7) bludgeoning and falls prone. Afterward the dragon may fly as far as half its flying speed.

    - When does its breath come back? Roll a d6 as each of the adult bronze dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The adult bronze dragon has 3 legendary actions a round, taken one at a
      time after other creatures' turns.
    - How many Legendary Resistances does it have? The adult bronze dragon can use Legendary Resistance 3 times a day.
    - Can it use its damaging breath every turn? No. The adult bronze dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The adult bronze dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Adult Copper Dragon
    - Skills: Deception +8, Perception +12, Stealth +6.
    - Legendary Resistance: Trait. 3 a day. It may turn a failed save into a success.
    - Multiattack: Frightful Presence if it wishes, then one bite and two claws.
    - Bite: Melee, +11 to hit, reach 10 feet, 17 (2d10 + 6) piercing.
    - Claw: Melee, +11 to hit, reach 5 feet, 13 (2d6 + 6) slashing.
    - Tail: Melee, +11 to hit, reach 15 feet, 15 (2d8 + 6) bludgeoning.
    - Frightful Presence: The dragon picks any creatures within 120 feet that are aware of it. Each makes a DC 16 Wisdom
      save, and one that fails is frightened for 1 minute. The victim saves again as each of its turns ends, and a
      success ends the effect. Passing the save, or the effect ending, makes a creature immune to this dragon's
      Frightful Presence for 24 hours.
    - Acid Breath: Recharge 5-6. 60-foot line, 5 feet wide, DC 18 Dexterity save, 54 (12d8) acid, or half on a success.
      It shares one recharge with Slowing Breath.
    - Slowing Breath: Recharge 5-6. 60-foot cone, DC 18 Constitution save. For 1 minute, a creature that fails has half
      speed and no reactions. On its turn it gets an action or a bonus action but not both, and one attack at most. The
      victim saves again as each of its turns ends, and a success ends the effect. It shares one recharge with Acid
      Breath.
    - Legendary actions: 3 a round.
    - Detect: Legendary action. One Wisdom (Perception) check.
    - Tail Attack: Legendary action. One tail attack.
    - Wing Attack: Legendary action, costs 2. Every creature within 10 feet makes a DC 19 Dexterity save. One that fails
      takes 13 (2d6 + 6) bludgeoning and falls prone. Afterward the dragon may fly as far as half its flying speed.

    - When does its breath come back? Roll a d6 as each of the adult copper dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The adult copper dragon has 3 legendary actions a round, taken one at a
      time after other creatures' turns.
    - How many Legendary Resistances does it have? The adult copper dragon can use Legendary Resistance 3 times a day.
    - Can it use its damaging breath every turn? No. The adult copper dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The adult copper dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Adult Gold Dragon
    - Skills: Insight +8, Perception +14, Persuasion +13, Stealth +8.
    - Legendary Resistance: Trait. 3 a day. It may turn a failed save into a success.
    - Multiattack: Frightful Presence if it wishes, then one bite and two claws.
    - Bite: Melee, +14 to hit, reach 10 feet, 19 (2d10 + 8) piercing.
    - Claw: Melee, +14 to hit, reach 5 feet, 15 (2d6 + 8) slashing.
    - Tail: Melee, +14 to hit, reach 15 feet, 17 (2d8 + 8) bludgeoning.
    - Frightful Presence: The dragon picks any creatures within 120 feet that are aware of it. Each makes a DC 21 Wisdom
      save, and one that fails is frightened for 1 minute. The victim saves again as each of its turns ends, and a
      success ends the effect. Passing the save, or the effect ending, makes a creature immune to this dragon's
      Frightful Presence for 24 hours.
    - Fire Breath: Recharge 5-6. 60-foot cone, DC 21 Dexterity save, 66 (12d10) fire, or half on a success. It shares
      one recharge with Weakening Breath.
    - Weakening Breath: Recharge 5-6. 60-foot cone, DC 21 Strength save. For 1 minute, a creature that fails has
      Disadvantage on attack rolls, checks and saves that use Strength. The victim saves again as each of its turns
      ends, and a success ends the effect. It shares one recharge with Fire Breath.
    - Change Shape: By magic it becomes a humanoid or beast whose challenge rating does not exceed its own, or returns
      to its true form, as it also does on death. It chooses whether the new form absorbs its gear or carries it. It
      keeps its alignment, hit points, Hit Dice, speech, proficiencies, Legendary Resistance, lair actions,
      Intelligence, Wisdom, Charisma and this action. Everything else comes from the new form, but it does not get that
      form's class features or legendary actions.
    - Legendary actions: 3 a round.
    - Detect: Legendary action. One Wisdom (Perception) check.
    - Tail Attack: Legendary action. One tail attack.
    - Wing Attack: Legendary action, costs 2. Every creature within 10 feet makes a DC 22 Dexterity save. One that fails
      takes 15 (2d6 + 8) bludgeoning and falls prone. Afterward the dragon may fly as far as half its flying speed.

    - When does its breath come back? Roll a d6 as each of the adult gold dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The adult gold dragon has 3 legendary actions a round, taken one at a
      time after other creatures' turns.
    - How many Legendary Resistances does it have? The adult gold dragon can use Legendary Resistance 3 times a day.
    - Can it use its damaging breath every turn? No. The adult gold dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The adult gold dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Adult Green Dragon
    - Skills: Deception +8, Insight +7, Perception +12, Persuasion +8, Stealth +6.
    - Legendary Resistance: Trait. 3 a day. It may turn a failed save into a success.
    - Multiattack: Frightful Presence if it wishes, then one bite and two claws.
    - Bite: Melee, +11 to hit, reach 10 feet, 17 (2d10 + 6) piercing plus 7 (2d6) poison.
    - Claw: Melee, +11 to hit, reach 5 feet, 13 (2d6 + 6) slashing.
    - Tail: Melee, +11 to hit, reach 15 feet, 15 (2d8 + 6) bludgeoning.
    - Frightful Presence: The dragon picks any creatures within 120 feet that are aware of it. Each makes a DC 16 Wisdom
      save, and one that fails is frightened for 1 minute. The victim saves again as each of its turns ends, and a
      success ends the effect. Passing the save, or the effect ending, makes a creature immune to this dragon's
      Frightful Presence for 24 hours.
    - Poison Breath: Recharge 5-6. 60-foot cone, DC 18 Constitution save, 56 (16d6) poison, or half on a success.
    - Legendary actions: 3 a round.
    - Detect: Legendary action. One Wisdom (Perception) check.
    - Tail Attack: Legendary action. One tail attack.
    - Wing Attack: Legendary action, costs 2. Every creature within 10 feet makes a DC 19 Dexterity save. One that fails
      takes 13 (2d6 + 6) bludgeoning and falls prone. Afterward the dragon may fly as far as half its flying speed.

    - When does its breath come back? Roll a d6 as each of the adult green dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The adult green dragon has 3 legendary actions a round, taken one at a
      time after other creatures' turns.
    - How many Legendary Resistances does it have? The adult green dragon can use Legendary Resistance 3 times a day.
    - Can it use its damaging breath every turn? No. The adult green dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The adult green dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Adult Red Dragon
    - Skills: Perception +13, Stealth +6.
    - Legendary Resistance: Trait. 3 a day. It may turn a failed save into a success.
    - Multiattack: Frightful Presence if it wishes, then one bite and two claws.
    - Bite: Melee, +14 to hit, reach 10 feet, 19 (2d10 + 8) piercing plus 7 (2d6) fire.
    - Claw: Melee, +14 to hit, reach 5 feet, 15 (2d6 + 8) slashing.
    - Tail: Melee, +14 to hit, reach 15 feet, 17 (2d8 + 8) bludgeoning.
    - Frightful Presence: The dragon picks any creatures within 120 feet that are aware of it. Each makes a DC 19 Wisdom
      save, and one that fails is frightened for 1 minute. The victim saves again as each of its turns ends, and a
      success ends the effect. Passing the save, or the effect ending, makes a creature immune to this dragon's
      Frightful Presence for 24 hours.
    - Fire Breath: Recharge 5-6. 60-foot cone, DC 21 Dexterity save, 63 (18d6) fire, or half on a success.
    - Legendary actions: 3 a round.
    - Detect: Legendary action. One Wisdom (Perception) check.
    - Tail Attack: Legendary action. One tail attack.
    - Wing Attack: Legendary action, costs 2. Every creature within 10 feet makes a DC 22 Dexterity save. One that fails
      takes 15 (2d6 + 8) bludgeoning and falls prone. Afterward the dragon may fly as far as half its flying speed.

    - When does its breath come back? Roll a d6 as each of the adult red dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The adult red dragon has 3 legendary actions a round, taken one at a time
      after other creatures' turns.
    - How many Legendary Resistances does it have? The adult red dragon can use Legendary Resistance 3 times a day.
    - Can it use its damaging breath every turn? No. The adult red dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The adult red dragon takes a legendary action only right after
      another creature's turn.

  @things:creature,target-creature
  Scenario: Adult Silver Dragon
    - Skills: Arcana +8, History +8, Perception +11, Stealth +5.
    - Legendary Resistance: Trait. 3 a day. It may turn a failed save into a success.
    - Multiattack: Frightful Presence if it wishes, then one bite and two claws.
    - Bite: Melee, +13 to hit, reach 10 feet, 19 (2d10 + 8) piercing.
    - Claw: Melee, +13 to hit, reach 5 feet, 15 (2d6 + 8) slashing.
    - Tail: Melee, +13 to hit, reach 15 feet, 17 (2d8 + 8) bludgeoning.
    - Frightful Presence: The dragon picks any creatures within 120 feet that are aware of it. Each makes a DC 18 Wisdom
      save, and one that fails is frightened for 1 minute. The victim saves again as each of its turns ends, and a
      success ends the effect. Passing the save, or the effect ending, makes a creature immune to this dragon's
      Frightful Presence for 24 hours.
    - Cold Breath: Recharge 5-6. 60-foot cone, DC 20 Constitution save, 58 (13d8) cold, or half on a success. It shares
      one recharge with Paralyzing Breath.
    - Paralyzing Breath: Recharge 5-6. 60-foot cone, DC 20 Constitution save. A creature that fails is paralyzed for 1
      minute. The victim saves again as each of its turns ends, and a success ends the effect. It shares one recharge
      with Cold Breath.
    - Change Shape: By magic it becomes a humanoid or beast whose challenge rating does not exceed its own, or returns
      to its true form, as it also does on death. It chooses whether the new form absorbs its gear or carries it. It
      keeps its alignment, hit points, Hit Dice, speech, proficiencies, Legendary Resistance, lair actions,
      Intelligence, Wisdom, Charisma and this action. Everything else comes from the new form, but it does not get that
      form's class features or legendary actions.
    - Legendary actions: 3 a round.
    - Detect: Legendary action. One Wisdom (Perception) check.
    - Tail Attack: Legendary action. One tail attack.
    - Wing Attack: Legendary action, costs 2. Every creature within 10 feet makes a DC 21 Dexterity save. One that fails
      takes 15 (2d6 + 8) bludgeoning and falls prone. Afterward the dragon may fly as far as half its flying speed.

    - When does its breath come back? Roll a d6 as each of the adult silver dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The adult silver dragon has 3 legendary actions a round, taken one at a
      time after other creatures' turns.
    - How many Legendary Resistances does it have? The adult silver dragon can use Legendary Resistance 3 times a day.
    - Can it use its damaging breath every turn? No. The adult silver dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The adult silver dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Adult White Dragon
    - Skills: Perception +11, Stealth +5.
    - Legendary Resistance: Trait. 3 a day. It may turn a failed save into a success.
    - Multiattack: Frightful Presence if it wishes, then one bite and two claws.
    - Bite: Melee, +11 to hit, reach 10 feet, 17 (2d10 + 6) piercing plus 4 (1d8) cold.
    - Claw: Melee, +11 to hit, reach 5 feet, 13 (2d6 + 6) slashing.
    - Tail: Melee, +11 to hit, reach 15 feet, 15 (2d8 + 6) bludgeoning.
    - Frightful Presence: The dragon picks any creatures within 120 feet that are aware of it. Each makes a DC 14 Wisdom
      save, and one that fails is frightened for 1 minute. The victim saves again as each of its turns ends, and a
      success ends the effect. Passing the save, or the effect ending, makes a creature immune to this dragon's
      Frightful Presence for 24 hours.
    - Cold Breath: Recharge 5-6. 60-foot cone, DC 19 Constitution save, 54 (12d8) cold, or half on a success.
    - Legendary actions: 3 a round.
    - Detect: Legendary action. One Wisdom (Perception) check.
    - Tail Attack: Legendary action. One tail attack.
    - Wing Attack: Legendary action, costs 2. Every creature within 10 feet makes a DC 19 Dexterity save. One that fails
      takes 13 (2d6 + 6) bludgeoning and falls prone. Afterward the dragon may fly as far as half its flying speed.

    - When does its breath come back? Roll a d6 as each of the adult white dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The adult white dragon has 3 legendary actions a round, taken one at a
      time after other creatures' turns.
    - How many Legendary Resistances does it have? The adult white dragon can use Legendary Resistance 3 times a day.
    - Can it use its damaging breath every turn? No. The adult white dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The adult white dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Air Elemental
    - Air Form: Trait. It may move into an enemy's space and stay there. It fits through a gap 1 inch wide with no
      squeezing.
    - Multiattack: Two slam attacks.
    - Slam: Melee, +8 to hit, reach 5 feet, 14 (2d8 + 5) bludgeoning.
    - Whirlwind: Recharge 4-6. Every creature in its space makes a DC 13 Strength save. One that fails takes 15 (3d8
      + 2) bludgeoning, is thrown as far as 20 feet in a random direction, and falls prone. A success means half
      damage and nothing else. A thrown creature that hits an object, like a wall or floor, takes 3 (1d6) bludgeoning
      per 10 feet thrown. If it is thrown at another creature, that one takes the same damage and falls prone unless
      it passes a DC 13 Dexterity save.

  @things:creature,target-creature
  Scenario: Ancient Black Dragon
    - Skills: Perception +16, Stealth +9.
    - Legendary Resistance: Trait. 3 a day. It may turn a failed save into a success.
    - Multiattack: Frightful Presence if it wishes, then one bite and two claws.
    - Bite: Melee, +15 to hit, reach 15 feet, 19 (2d10 + 8) piercing plus 9 (2d8) acid.
    - Claw: Melee, +15 to hit, reach 10 feet, 15 (2d6 + 8) slashing.
    - Tail: Melee, +15 to hit, reach 20 feet, 17 (2d8 + 8) bludgeoning.
    - Frightful Presence: The dragon picks any creatures within 120 feet that are aware of it. Each makes a DC 19 Wisdom
      save, and one that fails is frightened for 1 minute. The victim saves again as each of its turns ends, and a
      success ends the effect. Passing the save, or the effect ending, makes a creature immune to this dragon's
      Frightful Presence for 24 hours.
    - Acid Breath: Recharge 5-6. 90-foot line, 10 feet wide, DC 22 Dexterity save, 67 (15d8) acid, or half on a success.
    - Legendary actions: 3 a round.
    - Detect: Legendary action. One Wisdom (Perception) check.
    - Tail Attack: Legendary action. One tail attack.
    - Wing Attack: Legendary action, costs 2. Every creature within 15 feet makes a DC 23 Dexterity save. One that fails
      takes 15 (2d6 + 8) bludgeoning and falls prone. Afterward the dragon may fly as far as half its flying speed.

    - When does its breath come back? Roll a d6 as each of the ancient black dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The ancient black dragon has 3 legendary actions a round, taken one at a
      time after other creatures' turns.
    - How many Legendary Resistances does it have? The ancient black dragon can use Legendary Resistance 3 times a day.
    - Can it use its damaging breath every turn? No. The ancient black dragon must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The ancient black dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Ancient Blue Dragon
    - Skills: Perception +17, Stealth +7.
    - Legendary Resistance: Trait. 3 a day. It may turn a failed save into a success.
    - Multiattack: Frightful Presence if it wishes, then one bite and two claws.
    - Bite: Melee, +16 to hit, reach 15 feet, 20 (2d10 + 9) piercing plus 11 (2d10) lightning.
    - Claw: Melee, +16 to hit, reach 10 feet, 16 (2d6 + 9) slashing.
    - Tail: Melee, +16 to hit, reach 20 feet, 18 (2d8 + 9) bludgeoning.
    - Frightful Presence: The dragon picks any creatures within 120 feet that are aware of it. Each makes a DC 20 Wisdom
      save, and one that fails is frightened for 1 minute. The victim saves again as each of its turns ends, and a
      success ends the effect. Passing the save, or the effect ending, makes a creature immune to this dragon's
      Frightful Presence for 24 hours.
    - Lightning Breath: Recharge 5-6. 120-foot line, 10 feet wide, DC 23 Dexterity save, 88 (16d10) lightning, or half
      on a success.
    - Legendary actions: 3 a round.
    - Detect: Legendary action. One Wisdom (Perception) check.
    - Tail Attack: Legendary action. One tail attack.
    - Wing Attack: Legendary action, costs 2. Every creature within 15 feet makes a DC 24 Dexterity save. One that fails
      takes 16 (2d6 + 9) bludgeoning and falls prone. Afterward the dragon may fly as far as half its flying speed.

    - When does its breath come back? Roll a d6 as each of the ancient blue dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The ancient blue dragon has 3 legendary actions a round, taken one at a
      time after other creatures' turns.
    - How many Legendary Resistances does it have? The ancient blue dragon can use Legendary Resistance 3 times a day.
    - Can it use its damaging breath every turn? No. The ancient blue dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The ancient blue dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Ancient Brass Dragon
    - Skills: History +9, Perception +14, Persuasion +10, Stealth +6.
    - Legendary Resistance: Trait. 3 a day. It may turn a failed save into a success.
    - Multiattack: Frightful Presence if it wishes, then one bite and two claws.
    - Bite: Melee, +14 to hit, reach 15 feet, 19 (2d10 + 8) piercing.
    - Claw: Melee, +14 to hit, reach 10 feet, 15 (2d6 + 8) slashing.
    - Tail: Melee, +14 to hit, reach 20 feet, 17 (2d8 + 8) bludgeoning.
    - Frightful Presence: The dragon picks any creatures within 120 feet that are aware of it. Each makes a DC 18 Wisdom
      save, and one that fails is frightened for 1 minute. The victim saves again as each of its turns ends, and a
      success ends the effect. Passing the save, or the effect ending, makes a creature immune to this dragon's
      Frightful Presence for 24 hours.
    - Fire Breath: Recharge 5-6. 90-foot line, 10 feet wide, DC 21 Dexterity save, 56 (16d6) fire, or half on a success.
      It shares one recharge with Sleep Breath.
    - Sleep Breath: Recharge 5-6. 90-foot cone, DC 21 Constitution save. A creature that fails is unconscious for 10
      minutes. Damage wakes it, and so does someone spending an action. It shares one recharge with Fire Breath.
    - Change Shape: By magic it becomes a humanoid or beast whose challenge rating does not exceed its own, or returns
      to its true form, as it also does on death. It chooses whether the new form absorbs its gear or carries it. It
      keeps its alignment, hit points, Hit Dice, speech, proficiencies, Legendary Resistance, lair actions,
      Intelligence, Wisdom, Charisma and this action. Everything else comes from the new form, but it does not get that
      form's class features or legendary actions.
    - Legendary actions: 3 a round.
    - Detect: Legendary action. One Wisdom (Perception) check.
    - Tail Attack: Legendary action. One tail attack.
    - Wing Attack: Legendary action, costs 2. Every creature within 15 feet makes a DC 22 Dexterity save. One that fails
      takes 15 (2d6 + 8) bludgeoning and falls prone. Afterward the dragon may fly as far as half its flying speed.

    - When does its breath come back? Roll a d6 as each of the ancient brass dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The ancient brass dragon has 3 legendary actions a round, taken one at a
      time after other creatures' turns.
    - How many Legendary Resistances does it have? The ancient brass dragon can use Legendary Resistance 3 times a day.
    - Can it use its damaging breath every turn? No. The ancient brass dragon must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The ancient brass dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Ancient Bronze Dragon
    - Skills: Insight +10, Perception +17, Stealth +7.
    - Legendary Resistance: Trait. 3 a day. It may turn a failed save into a success.
    - Multiattack: Frightful Presence if it wishes, then one bite and two claws.
    - Bite: Melee, +16 to hit, reach 15 feet, 20 (2d10 + 9) piercing.
    - Claw: Melee, +16 to hit, reach 10 feet, 16 (2d6 + 9) slashing.
    - Tail: Melee, +16 to hit, reach 20 feet, 18 (2d8 + 9) bludgeoning.
    - Frightful Presence: The dragon picks any creatures within 120 feet that are aware of it. Each makes a DC 20 Wisdom
      save, and one that fails is frightened for 1 minute. The victim saves again as each of its turns ends, and a
      success ends the effect. Passing the save, or the effect ending, makes a creature immune to this dragon's
      Frightful Presence for 24 hours.
    - Lightning Breath: Recharge 5-6. 120-foot line, 10 feet wide, DC 23 Dexterity save, 88 (16d10) lightning, or half
      on a success. It shares one recharge with Repulsion Breath.
    - Repulsion Breath: Recharge 5-6. 30-foot cone, DC 23 Strength save. A creature that fails is pushed 60 feet away.
      It shares one recharge with Lightning Breath.
    - Change Shape: By magic it becomes a humanoid or beast whose challenge rating does not exceed its own, or returns
      to its true form, as it also does on death. It chooses whether the new form absorbs its gear or carries it. It
      keeps its alignment, hit points, Hit Dice, speech, proficiencies, Legendary Resistance, lair actions,
      Intelligence, Wisdom, Charisma and this action. Everything else comes from the new form, but it does not get that
      form's class features or legendary actions.
    - Legendary actions: 3 a round.
    - Detect: Legendary action. One Wisdom (Perception) check.
    - Tail Attack: Legendary action. One tail attack.
    - Wing Attack: Legendary action, costs 2. Every creature within 15 feet makes a DC 24 Dexterity save. One that fails
      takes 16 (2d6 + 9) bludgeoning and falls prone. Afterward the dragon may fly as far as half its flying speed.

    - When does its breath come back? Roll a d6 as each of the ancient bronze dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The ancient bronze dragon has 3 legendary actions a round, taken one at a
      time after other creatures' turns.
    - How many Legendary Resistances does it have? The ancient bronze dragon can use Legendary Resistance 3 times a day.
    - Can it use its damaging breath every turn? No. The ancient bronze dragon must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The ancient bronze dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Ancient Copper Dragon
    - Skills: Deception +11, Perception +17, Stealth +8.
    - Legendary Resistance: Trait. 3 a day. It may turn a failed save into a success.
    - Multiattack: Frightful Presence if it wishes, then one bite and two claws.
    - Bite: Melee, +15 to hit, reach 15 feet, 19 (2d10 + 8) piercing.
    - Claw: Melee, +15 to hit, reach 10 feet, 15 (2d6 + 8) slashing.
    - Tail: Melee, +15 to hit, reach 20 feet, 17 (2d8 + 8) bludgeoning.
    - Frightful Presence: The dragon picks any creatures within 120 feet that are aware of it. Each makes a DC 19 Wisdom
      save, and one that fails is frightened for 1 minute. The victim saves again as each of its turns ends, and a
      success ends the effect. Passing the save, or the effect ending, makes a creature immune to this dragon's
      Frightful Presence for 24 hours.
    - Acid Breath: Recharge 5-6. 90-foot line, 10 feet wide, DC 22 Dexterity save, 63 (14d8) acid, or half on a success.
      It shares one recharge with Slowing Breath.
    - Slowing Breath: Recharge 5-6. 90-foot cone, DC 22 Constitution save. For 1 minute, a creature that fails has half
      speed and no reactions. On its turn it gets an action or a bonus action but not both, and one attack at most. The
      victim saves again as each of its turns ends, and a success ends the effect. It shares one recharge with Acid
      Breath.
    - Change Shape: By magic it becomes a humanoid or beast whose challenge rating does not exceed its own, or returns
      to its true form, as it also does on death. It chooses whether the new form absorbs its gear or carries it. It
      keeps its alignment, hit points, Hit Dice, speech, proficiencies, Legendary Resistance, lair actions,
      Intelligence, Wisdom, Charisma and this action. Everything else comes from the new form, but it does not get that
      form's class features or legendary actions.
    - Legendary actions: 3 a round.
    - Detect: Legendary action. One Wisdom (Perception) check.
    - Tail Attack: Legendary action. One tail attack.
    - Wing Attack: Legendary action, costs 2. Every creature within 15 feet makes a DC 23 Dexterity save. One that fails
      takes 15 (2d6 + 8) bludgeoning and falls prone. Afterward the dragon may fly as far as half its flying speed.

    - When does its breath come back? Roll a d6 as each of the ancient copper dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The ancient copper dragon has 3 legendary actions a round, taken one at a
      time after other creatures' turns.
    - How many Legendary Resistances does it have? The ancient copper dragon can use Legendary Resistance 3 times a day.
    - Can it use its damaging breath every turn? No. The ancient copper dragon must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The ancient copper dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Ancient Gold Dragon
    - Skills: Insight +10, Perception +17, Persuasion +16, Stealth +9.
    - Legendary Resistance: Trait. 3 a day. It may turn a failed save into a success.
    - Multiattack: Frightful Presence if it wishes, then one bite and two claws.
    - Bite: Melee, +17 to hit, reach 15 feet, 21 (2d10 + 10) piercing.
    - Claw: Melee, +17 to hit, reach 10 feet, 17 (2d6 + 10) slashing.
    - Tail: Melee, +17 to hit, reach 20 feet, 19 (2d8 + 10) bludgeoning.
    - Frightful Presence: The dragon picks any creatures within 120 feet that are aware of it. Each makes a DC 24 Wisdom
      save, and one that fails is frightened for 1 minute. The victim saves again as each of its turns ends, and a
      success ends the effect. Passing the save, or the effect ending, makes a creature immune to this dragon's
      Frightful Presence for 24 hours.
    - Fire Breath: Recharge 5-6. 90-foot cone, DC 24 Dexterity save, 71 (13d10) fire, or half on a success. It shares
      one recharge with Weakening Breath.
    - Weakening Breath: Recharge 5-6. 90-foot cone, DC 24 Strength save. For 1 minute, a creature that fails has
      Disadvantage on attack rolls, checks and saves that use Strength. The victim saves again as each of its turns
      ends, and a success ends the effect. It shares one recharge with Fire Breath.
    - Change Shape: By magic it becomes a humanoid or beast whose challenge rating does not exceed its own, or returns
      to its true form, as it also does on death. It chooses whether the new form absorbs its gear or carries it. It
      keeps its alignment, hit points, Hit Dice, speech, proficiencies, Legendary Resistance, lair actions,
      Intelligence, Wisdom, Charisma and this action. Everything else comes from the new form, but it does not get that
      form's class features or legendary actions.
    - Legendary actions: 3 a round.
    - Detect: Legendary action. One Wisdom (Perception) check.
    - Tail Attack: Legendary action. One tail attack.
    - Wing Attack: Legendary action, costs 2. Every creature within 15 feet makes a DC 25 Dexterity save. One that fails
      takes 17 (2d6 + 10) bludgeoning and falls prone. Afterward the dragon may fly as far as half its flying speed.

    - When does its breath come back? Roll a d6 as each of the ancient gold dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The ancient gold dragon has 3 legendary actions a round, taken one at a
      time after other creatures' turns.
    - How many Legendary Resistances does it have? The ancient gold dragon can use Legendary Resistance 3 times a day.
    - Can it use its damaging breath every turn? No. The ancient gold dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The ancient gold dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Ancient Green Dragon
    - Skills: Deception +11, Insight +10, Perception +17, Persuasion +11, Stealth +8.
    - Legendary Resistance: Trait. 3 a day. It may turn a failed save into a success.
    - Multiattack: Frightful Presence if it wishes, then one bite and two claws.
    - Bite: Melee, +15 to hit, reach 15 feet, 19 (2d10 + 8) piercing plus 10 (3d6) poison.
    - Claw: Melee, +15 to hit, reach 10 feet, 22 (4d6 + 8) slashing.
    - Tail: Melee, +15 to hit, reach 20 feet, 17 (2d8 + 8) bludgeoning.
    - Frightful Presence: The dragon picks any creatures within 120 feet that are aware of it. Each makes a DC 19 Wisdom
      save, and one that fails is frightened for 1 minute. The victim saves again as each of its turns ends, and a
      success ends the effect. Passing the save, or the effect ending, makes a creature immune to this dragon's
      Frightful Presence for 24 hours.
    - Poison Breath: Recharge 5-6. 90-foot cone, DC 22 Constitution save, 77 (22d6) poison, or half on a success.
    - Legendary actions: 3 a round.
    - Detect: Legendary action. One Wisdom (Perception) check.
    - Tail Attack: Legendary action. One tail attack.
    - Wing Attack: Legendary action, costs 2. Every creature within 15 feet makes a DC 23 Dexterity save. One that fails
      takes 15 (2d6 + 8) bludgeoning and falls prone. Afterward the dragon may fly as far as half its flying speed.

    - When does its breath come back? Roll a d6 as each of the ancient green dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The ancient green dragon has 3 legendary actions a round, taken one at a
      time after other creatures' turns.
    - How many Legendary Resistances does it have? The ancient green dragon can use Legendary Resistance 3 times a day.
    - Can it use its damaging breath every turn? No. The ancient green dragon must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The ancient green dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Ancient Red Dragon
    - Skills: Perception +16, Stealth +7.
    - Legendary Resistance: Trait. 3 a day. It may turn a failed save into a success.
    - Multiattack: Frightful Presence if it wishes, then one bite and two claws.
    - Bite: Melee, +17 to hit, reach 15 feet, 21 (2d10 + 10) piercing plus 14 (4d6) fire.
    - Claw: Melee, +17 to hit, reach 10 feet, 17 (2d6 + 10) slashing.
    - Tail: Melee, +17 to hit, reach 20 feet, 19 (2d8 + 10) bludgeoning.
    - Frightful Presence: The dragon picks any creatures within 120 feet that are aware of it. Each makes a DC 21 Wisdom
      save, and one that fails is frightened for 1 minute. The victim saves again as each of its turns ends, and a
      success ends the effect. Passing the save, or the effect ending, makes a creature immune to this dragon's
      Frightful Presence for 24 hours.
    - Fire Breath: Recharge 5-6. 90-foot cone, DC 24 Dexterity save, 91 (26d6) fire, or half on a success.
    - Legendary actions: 3 a round.
    - Detect: Legendary action. One Wisdom (Perception) check.
    - Tail Attack: Legendary action. One tail attack.
    - Wing Attack: Legendary action, costs 2. Every creature within 15 feet makes a DC 25 Dexterity save. One that fails
      takes 17 (2d6 + 10) bludgeoning and falls prone. Afterward the dragon may fly as far as half its flying speed.

    - When does its breath come back? Roll a d6 as each of the ancient red dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The ancient red dragon has 3 legendary actions a round, taken one at a
      time after other creatures' turns.
    - How many Legendary Resistances does it have? The ancient red dragon can use Legendary Resistance 3 times a day.
    - Can it use its damaging breath every turn? No. The ancient red dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The ancient red dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Ancient Silver Dragon
    - Skills: Arcana +11, History +11, Perception +16, Stealth +7.
    - Legendary Resistance: Trait. 3 a day. It may turn a failed save into a success.
    - Multiattack: Frightful Presence if it wishes, then one bite and two claws.
    - Bite: Melee, +17 to hit, reach 15 feet, 21 (2d10 + 10) piercing.
    - Claw: Melee, +17 to hit, reach 10 feet, 17 (2d6 + 10) slashing.
    - Tail: Melee, +17 to hit, reach 20 feet, 19 (2d8 + 10) bludgeoning.
    - Frightful Presence: The dragon picks any creatures within 120 feet that are aware of it. Each makes a DC 21 Wisdom
      save, and one that fails is frightened for 1 minute. The victim saves again as each of its turns ends, and a
      success ends the effect. Passing the save, or the effect ending, makes a creature immune to this dragon's
      Frightful Presence for 24 hours.
    - Cold Breath: Recharge 5-6. 90-foot cone, DC 24 Constitution save, 67 (15d8) cold, or half on a success. It shares
      one recharge with Paralyzing Breath.
    - Paralyzing Breath: Recharge 5-6. 90-foot cone, DC 24 Constitution save. A creature that fails is paralyzed for 1
      minute. The victim saves again as each of its turns ends, and a success ends the effect. It shares one recharge
      with Cold Breath.
    - Change Shape: By magic it becomes a humanoid or beast whose challenge rating does not exceed its own, or returns
      to its true form, as it also does on death. It chooses whether the new form absorbs its gear or carries it. It
      keeps its alignment, hit points, Hit Dice, speech, proficiencies, Legendary Resistance, lair actions,
      Intelligence, Wisdom, Charisma and this action. Everything else comes from the new form, but it does not get that
      form's class features or legendary actions.
    - Legendary actions: 3 a round.
    - Detect: Legendary action. One Wisdom (Perception) check.
    - Tail Attack: Legendary action. One tail attack.
    - Wing Attack: Legendary action, costs 2. Every creature within 15 feet makes a DC 25 Dexterity save. One that fails
      takes 17 (2d6 + 10) bludgeoning and falls prone. Afterward the dragon may fly as far as half its flying speed.

    - When does its breath come back? Roll a d6 as each of the ancient silver dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The ancient silver dragon has 3 legendary actions a round, taken one at a
      time after other creatures' turns.
    - How many Legendary Resistances does it have? The ancient silver dragon can use Legendary Resistance 3 times a day.
    - Can it use its damaging breath every turn? No. The ancient silver dragon must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The ancient silver dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Ancient White Dragon
    - Skills: Perception +13, Stealth +6.
    - Legendary Resistance: Trait. 3 a day. It may turn a failed save into a success.
    - Multiattack: Frightful Presence if it wishes, then one bite and two claws.
    - Bite: Melee, +14 to hit, reach 15 feet, 19 (2d10 + 8) piercing plus 9 (2d8) cold.
    - Claw: Melee, +14 to hit, reach 10 feet, 15 (2d6 + 8) slashing.
    - Tail: Melee, +14 to hit, reach 20 feet, 17 (2d8 + 8) bludgeoning.
    - Frightful Presence: The dragon picks any creatures within 120 feet that are aware of it. Each makes a DC 16 Wisdom
      save, and one that fails is frightened for 1 minute. The victim saves again as each of its turns ends, and a
      success ends the effect. Passing the save, or the effect ending, makes a creature immune to this dragon's
      Frightful Presence for 24 hours.
    - Cold Breath: Recharge 5-6. 90-foot cone, DC 22 Constitution save, 72 (16d8) cold, or half on a success.
    - Legendary actions: 3 a round.
    - Detect: Legendary action. One Wisdom (Perception) check.
    - Tail Attack: Legendary action. One tail attack.
    - Wing Attack: Legendary action, costs 2. Every creature within 15 feet makes a DC 22 Dexterity save. One that fails
      takes 15 (2d6 + 8) bludgeoning and falls prone. Afterward the dragon may fly as far as half its flying speed.

    - When does its breath come back? Roll a d6 as each of the ancient white dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The ancient white dragon has 3 legendary actions a round, taken one at a
      time after other creatures' turns.
    - How many Legendary Resistances does it have? The ancient white dragon can use Legendary Resistance 3 times a day.
    - Can it use its damaging breath every turn? No. The ancient white dragon must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The ancient white dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Androsphinx
    - Skills: Arcana +9, Perception +10, Religion +15.
    - Inscrutable: Trait. Nothing can read its thoughts or sense its emotions, and it is immune to whichever divination
      spells it refuses. Wisdom (Insight) checks about its intentions or sincerity have Disadvantage.
    - Spellcasting: Trait. Wisdom, save DC 18, +10 to hit. It is a level 12 caster of cleric spells. It needs no
      material components. Cantrips (at will): Sacred Flame, Spare the Dying, Thaumaturgy. Level 1 (4 slots): Command,
      Detect Evil and Good, Detect Magic. Level 2 (3 slots): Lesser Restoration, Zone of Truth. Level 3 (3 slots):
      Dispel Magic, Tongues. Level 4 (3 slots): Banishment, Freedom of Movement. Level 5 (2 slots): Flame Strike,
      Greater Restoration. Level 6 (1 slot): Heroes' Feast.
    - Multiattack: Two claw attacks.
    - Claw: Melee, +12 to hit, reach 5 feet, 17 (2d10 + 6) slashing.
    - Roar: 3 a day. This magical roar forces a save from every creature within 500 feet that can hear it. Between long
      rests, its uses go in order: First Roar, Second Roar, Third Roar.
    - First Roar: Its first use of Roar. Every creature within 500 feet that hears it makes a DC 18 Wisdom save. One
      that fails is frightened for 1 minute. The victim saves again as each of its turns ends, and a success ends the
      effect.
    - Second Roar: Its second use of Roar. Every creature within 500 feet that hears it makes a DC 18 Wisdom save. One
      that fails is deafened and frightened for 1 minute, and paralyzed while frightened. The victim saves again as each
      of its turns ends, and a success ends the effect.
    - Third Roar: Its third use of Roar. Every creature within 500 feet that hears it makes a DC 18 Constitution save.
      One that fails takes 44 (8d10) thunder and falls prone. A success means half damage and nothing else.
    - Legendary actions: 3 a round.
    - Claw Attack: Legendary action. One claw attack.
    - Teleport: Legendary action, costs 2. By magic it teleports, with its gear, to an empty space that it sees within
      120 feet.
    - Cast a Spell: Legendary action, costs 3. It casts one of its prepared spells, spending a slot as usual.

  @things:creature,target-creature
  Scenario: Animated Armor
    - Sight: it is blind past the reach of its blindsight.
    - Antimagic Susceptibility: Trait. Inside an Antimagic Field it is incapacitated. When Dispel Magic targets it, it
      makes a Constitution save against that caster's spell save DC, and a failure leaves it unconscious for 1 minute.
    - False Appearance: Trait. So long as it keeps still, nobody can tell it from a normal suit of armor.
    - Multiattack: Two melee attacks.
    - Slam: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) bludgeoning.

  @things:creature,target-creature
  Scenario: Ankheg
    - AC: 14, 11 while prone.
    - Bite: Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) slashing plus 3 (1d6) acid. A hit grapples a Large or smaller
      creature (escape DC 13). While it holds that creature it can bite nobody else, and its bites have Advantage.
    - Acid Spray: Recharge 6. 30-foot line, 5 feet wide, DC 13 Dexterity save, 10 (3d6) acid, or half on a success. It
      cannot spray while it is grappling a creature.

  @things:creature,target-creature
  Scenario: Ape
    - Skills: Athletics +5, Perception +3.
    - Multiattack: Two fist attacks.
    - Fist: Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) bludgeoning.
    - Rock: Ranged, +5 to hit, range 25/50 feet, 6 (1d6 + 3) bludgeoning.

  @things:creature,target-creature
  Scenario: Archmage
    - AC with its spell: 15.
    - Skills: Arcana +13, History +13.
    - Resistances: damage from spells, and nonmagical bludgeoning, piercing and slashing while its Stoneskin lasts.
    - Spellcasting: Trait. Intelligence, save DC 17, +9 to hit. It is a level 18 caster of wizard spells. At will:
      Disguise Self, Invisibility. Cantrips (at will): Fire Bolt, Light, Mage Hand, Prestidigitation, Shocking Grasp.
      Level 1 (4 slots): Detect Magic, Identify, Mage Armor, Magic Missile. Level 2 (3 slots): Detect Thoughts, Mirror
      Image, Misty Step. Level 3 (3 slots): Counterspell, Fly, Lightning Bolt. Level 4 (3 slots): Banishment, Fire
      Shield, Stoneskin. Level 5 (3 slots): Cone of Cold, Scrying, Wall of Force. Level 6 (1 slot): Globe of
      Invulnerability. Level 7 (1 slot): Teleport. Level 8 (1 slot): Mind Blank. Level 9 (1 slot): Time Stop. The spells
      that it puts on itself ahead of a fight include Mind Blank.
    - Dagger: Melee or ranged, +6 to hit, reach 5 feet or range 20/60 feet, 4 (1d4 + 2) piercing.

  @things:creature,target-creature
  Scenario: Assassin
    - Skills: Acrobatics +6, Deception +3, Perception +3, Stealth +9.
    - Assassinate: Trait. On its first turn, its attack rolls have Advantage against creatures that have not had a turn
      yet. Its every hit on a surprised creature is critical.
    - Evasion: Trait. When a Dexterity save would halve an effect's damage, it takes none on a success and half on a
      failure.
    - Sneak Attack: Trait. Once per turn, a weapon hit adds 14 (4d6) damage if the roll had Advantage. It also works
      when it has an ally 5 feet or less from the target, provided that ally is not incapacitated and the roll has no
      Disadvantage.
    - Multiattack: Two shortsword attacks.
    - Shortsword: Melee, +6 to hit, reach 5 feet, 6 (1d6 + 3) piercing. The target also makes a DC 15 Constitution save:
      24 (7d6) poison, or half on a success.
    - Light Crossbow: Ranged, +6 to hit, range 80/320 feet, 7 (1d8 + 3) piercing. The target also makes a DC 15
      Constitution save: 24 (7d6) poison, or half on a success.

  @things:creature,target-creature
  Scenario: Awakened Shrub
    - False Appearance: Trait. So long as it keeps still, nobody can tell it from a normal shrub.
    - Rake: Melee, +1 to hit, reach 5 feet, 1 (1d4 - 1) slashing.

  @things:creature,target-creature
  Scenario: Awakened Tree
    - False Appearance: Trait. So long as it keeps still, nobody can tell it from a normal tree.
    - Slam: Melee, +6 to hit, reach 10 feet, 14 (3d6 + 4) bludgeoning.

  @things:creature,target-creature
  Scenario: Axe Beak
    - Beak: Melee, +4 to hit, reach 5 feet, 6 (1d8 + 2) slashing.

  @things:creature,target-creature
  Scenario: Azer
    - Heated Body: Trait. Touching it, or hitting it with a melee attack from within 5 feet, deals 5 (1d10) fire to the
      creature that does so.
    - Heated Weapons: Trait. Its hits with metal melee weapons add 3 (1d6) fire. Its attack already counts this.
    - Illumination: Trait. It gives off bright light out to 10 feet, and dim light for 10 feet beyond that.
    - Warhammer: Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) bludgeoning, or 8 (1d10 + 3) two-handed, plus 3 (1d6) fire
      either way.

  @things:creature,target-creature
  Scenario: Baboon
    - Bite: Melee, +1 to hit, reach 5 feet, 1 (1d4 - 1) piercing.

  @things:creature,target-creature
  Scenario: Badger
    - Bite: Melee, +2 to hit, reach 5 feet, 1 piercing.

  @things:creature,target-creature
  Scenario: Balor
    - Death Throes: Trait. It explodes at death. Every creature within 30 feet makes a DC 20 Dexterity save: 70 (20d6)
      fire, or half on a success. Its weapons are destroyed, and flammable objects in the blast catch fire unless worn
      or carried.
    - Fire Aura: Trait. As its turn starts, it deals 10 (3d6) fire to every creature within 5 feet, and flammable
      objects there catch fire unless worn or carried. Touching it, or hitting it with a melee attack from within 5
      feet, also deals 10 (3d6) fire to the creature that does so.
    - Multiattack: One longsword attack and one whip attack.
    - Longsword: Melee, +14 to hit, reach 10 feet, 21 (3d8 + 8) slashing plus 13 (3d8) lightning. A critical hit triples
      the damage dice rather than doubling them.
    - Whip: Melee, +14 to hit, reach 30 feet, 15 (2d6 + 8) slashing plus 10 (3d6) fire. The target is dragged as far as
      25 feet toward it unless the target passes a DC 20 Strength save.
    - Teleport: By magic it teleports, with its gear, to an empty space that it sees within 120 feet.

  @things:creature,target-creature
  Scenario: Bandit
    - Scimitar: Melee, +3 to hit, reach 5 feet, 4 (1d6 + 1) slashing.
    - Light Crossbow: Ranged, +3 to hit, range 80/320 feet, 5 (1d8 + 1) piercing.

  @things:creature,target-creature
  Scenario: Bandit Captain
    - Skills: Athletics +4, Deception +4.
    - Multiattack: Two scimitar attacks and one dagger attack in melee, or else two ranged dagger attacks.
    - Scimitar: Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) slashing.
    - Dagger: Melee or ranged, +5 to hit, reach 5 feet or range 20/60 feet, 5 (1d4 + 2) piercing.
    - Parry: Reaction. When a melee attack would hit it, it gains +2 AC against that one attack. It needs a melee weapon
      in hand and must see the attacker.

  @things:creature,target-creature
  Scenario: Barbed Devil
    - Skills: Deception +5, Insight +5, Perception +8.
    - Barbed Hide: Trait. As its turn starts, any creature that is grappling it takes 5 (1d10) piercing.
    - Multiattack: One tail and two claws, or else Hurl Flame twice.
    - Claw: Melee, +6 to hit, reach 5 feet, 6 (1d6 + 3) piercing.
    - Tail: Melee, +6 to hit, reach 5 feet, 10 (2d6 + 3) piercing.
    - Hurl Flame: Ranged spell attack, +5 to hit, range 150 feet, 10 (3d6) fire. A hit sets a flammable object alight,
      unless the object is worn or carried.

  @things:creature,target-creature
  Scenario: Basilisk
    - Petrifying Gaze: Trait. Unless incapacitated, it may force a DC 12 Constitution save on a creature whose turn
      starts within 30 feet, if each can see the other. One that fails is magically restrained, and saves again when its
      next turn ends. A success then ends the effect, and a failure petrifies it until Greater Restoration or other
      magic frees it. Unless surprised, a creature may look away as its turn starts and skip the save. It then cannot
      see the basilisk until its next turn starts, when it may look away again; looking sooner forces the save at once.
      A basilisk that sees its own reflection within 30 feet in bright light turns the gaze on itself.
    - Bite: Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) piercing plus 7 (2d6) poison.

    - Can I look away to avoid its gaze? Yes. Unless surprised, you can look away from a basilisk as your turn starts
      and skip the save. You then can't see it until your next turn starts.
    - Does a mirror turn its gaze on it? Yes. A basilisk that sees its reflection within 30 feet, in bright light, is
      subject to its own gaze.
    - How many failed saves does it take to be petrified? Against a basilisk, one failed save restrains you. You save
      again as your next turn ends, and a second failure petrifies you.

  @things:creature,target-creature
  Scenario: Bat
    - Bite: Melee, +0 to hit, reach 5 feet, 1 piercing. The target must be a creature.

  @things:creature,target-creature
  Scenario: Bearded Devil
    - Steadfast: Trait. Nothing can frighten it while it sees an ally within 30 feet.
    - Multiattack: One beard attack and one glaive attack.
    - Beard: Melee, +5 to hit, reach 5 feet, 6 (1d8 + 2) piercing. The target must be a creature. Unless it passes a DC
      12 Constitution save, the target is poisoned for 1 minute and regains no hit points while so poisoned. The victim
      saves again as each of its turns ends, and a success ends the effect.
    - Glaive: Melee, +5 to hit, reach 10 feet, 8 (1d10 + 3) slashing. A creature that it hits gets an infernal wound
      unless it passes a DC 12 Constitution save; undead and constructs are exempt. The wound costs 5 (1d10) hit points
      as each of the victim's turns starts, and each further hit with this attack adds 5 (1d10) to that loss. Magical
      healing closes it. So does any creature that spends an action and passes a DC 12 Wisdom (Medicine) check.

  @things:creature,target-creature
  Scenario: Behir
    - Skills: Perception +6, Stealth +7.
    - Multiattack: One bite and one Constrict attack.
    - Bite: Melee, +10 to hit, reach 10 feet, 22 (3d10 + 6) piercing.
    - Constrict: Melee, +10 to hit, reach 5 feet, 17 (2d10 + 6) bludgeoning plus 17 (2d10 + 6) slashing. The target must
      be a Large or smaller creature. Unless it is constricting someone already, a hit grapples the target (escape DC
      16), which is restrained while held.
    - Lightning Breath: Recharge 5-6. 20-foot line, 5 feet wide, DC 16 Dexterity save, 66 (12d10) lightning, or half on
      a success.
    - Swallow: It bites a Medium or smaller target that it is grappling. A hit also swallows the target, ending the
      grapple. It holds one swallowed creature at most. That creature is blinded and restrained, has total cover from
      the outside, and takes 21 (6d6) acid as each of the behir's turns starts. If the creature deals it 30 or more
      damage in one turn, the behir makes a DC 14 Constitution save as that turn ends. A failure spits the creature out,
      prone, within 10 feet. The behir's death ends the restraint, and the creature can get out, prone, for 15 feet of
      movement.

  @things:creature,target-creature
  Scenario: Berserker
    - Reckless: Trait. It may choose to be reckless as its turn starts. Its melee weapon attacks then have Advantage for
      that turn, and so do attacks on it until its next turn starts.
    - Greataxe: Melee, +5 to hit, reach 5 feet, 9 (1d12 + 3) slashing.

  @things:creature,target-creature
  Scenario: Black Bear
    - Skills: Perception +3.
    - Multiattack: One bite attack and one claws attack.
    - Bite: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) piercing.
    - Claws: Melee, +4 to hit, reach 5 feet, 7 (2d4 + 2) slashing.

  @things:creature,target-creature
  Scenario: Black Dragon Wyrmling
    - Skills: Perception +4, Stealth +4.
    - Bite: Melee, +4 to hit, reach 5 feet, 7 (1d10 + 2) piercing plus 2 (1d4) acid.
    - Acid Breath: Recharge 5-6. 15-foot line, 5 feet wide, DC 11 Dexterity save, 22 (5d8) acid, or half on a success.

    - When does its breath come back? Roll a d6 as each of the black dragon wyrmling's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A black dragon wyrmling has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The black dragon wyrmling must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Black Pudding
    - Sight: it is blind past the reach of its blindsight.
    - Corrosive Form: Trait. Touching it, or hitting it with a melee attack from within 5 feet, deals 4 (1d8) acid to
      the creature that does so. A nonmagical metal or wooden weapon that hits it deals its damage and then gets a
      permanent -1 to damage rolls. This stacks, and at -5 the weapon is destroyed. Nonmagical metal or wooden
      ammunition that hits deals its damage and is then destroyed. In 1 round it eats through 2 inches of nonmagical
      metal or wood.
    - Pseudopod: Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) bludgeoning plus 18 (4d8) acid. The target's armor, if
      nonmagical, permanently gives 1 less AC. This stacks, and armor brought down to AC 10 is destroyed.
    - Split: Reaction. When lightning or slashing damage is dealt to it, it becomes two puddings, provided it is Medium
      or larger with 10 or more hit points. Each is one size smaller and has half its hit points, rounded down.

    - What makes it split? A Medium or larger black pudding with at least 10 hit points can split as a reaction to
      slashing or lightning damage.
    - Does slashing or lightning damage split it? Yes. Slashing or lightning doesn't hurt the black pudding, and lets it
      split as a reaction if it is at least Medium with 10 or more hit points.
    - Does it damage my weapon? Yes. A nonmagical metal or wooden weapon that hits a black pudding takes a permanent -1
      to damage each time, and is destroyed at -5.
    - Do I take damage for hitting it? Yes. Hitting a black pudding with a melee attack from within 5 feet deals you 1d8
      acid damage.
    - Does it harm magic weapons and armor? No. A black pudding corrodes only nonmagical gear.

  @things:creature,target-creature
  Scenario: Blink Dog
    - Skills: Perception +3, Stealth +5.
    - Bite: Melee, +3 to hit, reach 5 feet, 4 (1d6 + 1) piercing.
    - Teleport: Recharge 4-6. By magic it teleports, with its gear, to an empty space that it sees within 40 feet. It
      may bite once, either before or after.

  @things:creature,target-creature
  Scenario: Blood Hawk
    - Skills: Perception +4.
    - Beak: Melee, +4 to hit, reach 5 feet, 4 (1d4 + 2) piercing.

  @things:creature,target-creature
  Scenario: Blue Dragon Wyrmling
    - Skills: Perception +4, Stealth +2.
    - Bite: Melee, +5 to hit, reach 5 feet, 8 (1d10 + 3) piercing plus 3 (1d6) lightning.
    - Lightning Breath: Recharge 5-6. 30-foot line, 5 feet wide, DC 12 Dexterity save, 22 (4d10) lightning, or half on a
      success.

    - When does its breath come back? Roll a d6 as each of the blue dragon wyrmling's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A blue dragon wyrmling has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The blue dragon wyrmling must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Boar
    - Charge: Trait. After it moves 20 feet or more straight at a target, a tusk hit on that target in the same turn
      adds 3 (1d6) slashing. A creature so hit falls prone unless it passes a DC 11 Strength save.
    - Relentless: Trait. Recharges on a short or long rest. When damage of 7 or less would drop it to 0 hit points, it
      stays at 1.
    - Tusk: Melee, +3 to hit, reach 5 feet, 4 (1d6 + 1) slashing.

  @things:creature,target-creature
  Scenario: Bone Devil
    - Skills: Deception +7, Insight +6.
    - Multiattack: Two claws and one sting.
    - Claw: Melee, +8 to hit, reach 10 feet, 8 (1d8 + 4) slashing.
    - Sting: Melee, +8 to hit, reach 10 feet, 13 (2d8 + 4) piercing plus 17 (5d6) poison. Unless it passes a DC 14
      Constitution save, the target is poisoned for 1 minute. The victim saves again as each of its turns ends, and a
      success ends the effect.

  @things:creature,target-creature
  Scenario: Brass Dragon Wyrmling
    - Skills: Perception +4, Stealth +2.
    - Bite: Melee, +4 to hit, reach 5 feet, 7 (1d10 + 2) piercing.
    - Fire Breath: Recharge 5-6. 20-foot line, 5 feet wide, DC 11 Dexterity save, 14 (4d6) fire, or half on a success.
      It shares one recharge with Sleep Breath.
    - Sleep Breath: Recharge 5-6. 15-foot cone, DC 11 Constitution save. A creature that fails is unconscious for 1
      minute. Damage wakes it, and so does someone spending an action. It shares one recharge with Fire Breath.

    - When does its breath come back? Roll a d6 as each of the brass dragon wyrmling's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A brass dragon wyrmling has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The brass dragon wyrmling must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Bronze Dragon Wyrmling
    - Skills: Perception +4, Stealth +2.
    - Bite: Melee, +5 to hit, reach 5 feet, 8 (1d10 + 3) piercing.
    - Lightning Breath: Recharge 5-6. 40-foot line, 5 feet wide, DC 12 Dexterity save, 16 (3d10) lightning, or half on a
      success. It shares one recharge with Repulsion Breath.
    - Repulsion Breath: Recharge 5-6. 30-foot cone, DC 12 Strength save. A creature that fails is pushed 30 feet away.
      It shares one recharge with Lightning Breath.

    - When does its breath come back? Roll a d6 as each of the bronze dragon wyrmling's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A bronze dragon wyrmling has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The bronze dragon wyrmling must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Brown Bear
    - Skills: Perception +3.
    - Multiattack: One bite attack and one claws attack.
    - Bite: Melee, +6 to hit, reach 5 feet, 8 (1d8 + 4) piercing.
    - Claws: Melee, +6 to hit, reach 5 feet, 11 (2d6 + 4) slashing.

  @things:creature,target-creature
  Scenario: Bugbear
    - Skills: Stealth +6, Survival +2.
    - Brute: Trait. Its melee weapon hits roll one more of the weapon's damage dice. Its attacks already count this.
    - Surprise Attack: Trait. In round one of a fight, its hits on a creature that it surprised add 7 (2d6) damage.
    - Morningstar: Melee, +4 to hit, reach 5 feet, 11 (2d8 + 2) piercing.
    - Javelin: Melee or ranged, +4 to hit, reach 5 feet or range 30/120 feet, 9 (2d6 + 2) piercing in melee, or 5 (1d6
      + 2) at range.

    - When does it deal extra damage? A bugbear adds 2d6 to a hit in the first round against a creature that it
      surprised.

  @things:creature,target-creature
  Scenario: Bulette
    - Skills: Perception +6.
    - Standing Leap: Trait. It can long jump 30 feet and high jump 15 feet, and needs no run-up.
    - Bite: Melee, +7 to hit, reach 5 feet, 30 (4d12 + 4) piercing.
    - Deadly Leap: After jumping 15 feet or more in its move, it lands on its feet in an occupied space. Each creature
      there chooses a DC 16 Strength save or a DC 16 Dexterity save. One that fails falls prone and takes 14 (3d6 + 4)
      bludgeoning plus 14 (3d6 + 4) slashing. One that passes takes half, stays standing, and is pushed 5 feet out to an
      empty space that it picks. With no such space in range, it falls prone in the bulette's space instead.

  @things:creature,target-creature
  Scenario: Camel
    - Bite: Melee, +5 to hit, reach 5 feet, 2 (1d4) bludgeoning.

  @things:creature,target-creature
  Scenario: Cat
    - Skills: Perception +3, Stealth +4.
    - Claws: Melee, +0 to hit, reach 5 feet, 1 slashing.

  @things:creature,target-creature
  Scenario: Centaur
    - Skills: Athletics +6, Perception +3, Survival +3.
    - Charge: Trait. After it moves 30 feet or more straight at a target, a pike hit on that target in the same turn
      adds 10 (3d6) piercing.
    - Multiattack: One pike attack and one hooves attack, or else two longbow attacks.
    - Pike: Melee, +6 to hit, reach 10 feet, 9 (1d10 + 4) piercing.
    - Hooves: Melee, +6 to hit, reach 5 feet, 11 (2d6 + 4) bludgeoning.
    - Longbow: Ranged, +4 to hit, range 150/600 feet, 6 (1d8 + 2) piercing.

  @things:creature,target-creature
  Scenario: Chain Devil
    - Multiattack: Two chain attacks.
    - Chain: Melee, +8 to hit, reach 10 feet, 11 (2d6 + 4) slashing. Unless it is grappling someone already, a hit
      grapples the target (escape DC 14). Being held restrains the target, and deals it 7 (2d6) piercing as each of its
      own turns starts.
    - Animate Chains: Recharges on a short or long rest. By magic it takes control of as many as four chains that it
      sees within 60 feet, but not worn or carried ones. Each is an object with AC 20 and 20 hit points that resists
      piercing and is immune to psychic and thunder. Each can add one chain attack to the Multiattack on the devil's
      turn. A chain can grapple one creature itself, and makes no attacks while it does. It goes still at 0 hit points,
      or when the devil dies or is incapacitated.
    - Unnerving Mask: Reaction. When a creature that it sees starts a turn within 30 feet, it takes on the illusory look
      of that creature's lost loved one or bitter enemy. A creature that can see it makes a DC 14 Wisdom save, and on a
      failure is frightened for the rest of that turn.

  @things:creature,target-creature
  Scenario: Chimera
    - Skills: Perception +8.
    - Multiattack: One attack each with bite, horns and claws. Fire Breath, if available, may replace the bite or the
      horns.
    - Bite: Melee, +7 to hit, reach 5 feet, 11 (2d6 + 4) piercing.
    - Horns: Melee, +7 to hit, reach 5 feet, 10 (1d12 + 4) bludgeoning.
    - Claws: Melee, +7 to hit, reach 5 feet, 11 (2d6 + 4) slashing.
    - Fire Breath: Recharge 5-6. 15-foot cone, DC 15 Dexterity save, 31 (7d8) fire, or half on a success.

  @things:creature,target-creature
  Scenario: Chuul
    - Skills: Perception +4.
    - Sense Magic: Trait. It senses magic out to 120 feet, at will. In other respects this works as Detect Magic does,
      but the trait is not magical.
    - Multiattack: Two pincer attacks. While it is grappling a creature, it may add one use of Tentacles.
    - Pincer: Melee, +6 to hit, reach 10 feet, 11 (2d6 + 4) bludgeoning. A hit grapples a Large or smaller creature
      (escape DC 14), unless the chuul already holds two others.
    - Tentacles: One creature that it is grappling makes a DC 13 Constitution save. On a failure the target is poisoned
      for 1 minute, and paralyzed while so poisoned. The victim saves again as each of its turns ends, and a success
      ends the effect.

  @things:creature,target-creature
  Scenario: Clay Golem
    - Acid Absorption: Trait. Acid damage does it no harm, and heals it by the amount dealt.
    - Berserk: Trait. Roll a d6 each time its turn starts with it at 60 hit points or less; a 6 sends it berserk. It
      then spends each turn attacking the closest creature that it sees. If it cannot get to one and attack, it attacks
      an object, preferably one smaller than itself. This lasts until it is destroyed or back at full hit points.
    - Multiattack: Two slam attacks.
    - Slam: Melee, +8 to hit, reach 5 feet, 16 (2d10 + 5) bludgeoning. Unless it passes a DC 15 Constitution save, a
      creature that it hits has its hit point maximum cut by the damage taken, and dies if that brings the maximum to 0.
      It takes Greater Restoration or other magic to undo the cut.
    - Haste: Recharge 5-6. Until its next turn ends, magic gives it +2 AC, Advantage on Dexterity saves, and the option
      of a slam as a bonus action.

  @things:creature,target-creature
  Scenario: Cloaker
    - Skills: Stealth +5.
    - Damage Transfer: Trait. While it is attached to a creature, it takes half of any damage dealt to it, rounded down.
      The rest goes to that creature.
    - False Appearance: Trait. So long as it keeps still and hides its underside, nobody can tell it from a cloak of
      dark leather.
    - Light Sensitivity: Trait. Being in bright light gives Disadvantage to its attack rolls and its sight-based Wisdom
      (Perception) checks.
    - Multiattack: One bite attack and one tail attack.
    - Bite: Melee, +6 to hit, reach 5 feet, 10 (2d6 + 3) piercing. The target must be a creature. It attaches to a Large
      or smaller target. If it has Advantage against that target, it attaches to the head, leaving the target blinded
      and unable to breathe until it comes off. While attached it can bite only that target, and those bites have
      Advantage. Letting go costs it 5 feet of movement. Anyone, the target included, can pull it off by spending an
      action and passing a DC 16 Strength check.
    - Tail: Melee, +6 to hit, reach 10 feet, 7 (1d8 + 3) slashing. The target must be a creature.
    - Moan: Every creature within 60 feet that hears it, except aberrations, makes a DC 13 Wisdom save. One that fails
      is frightened until the cloaker's next turn ends. A success gives 24 hours of immunity to this cloaker's moan.
    - Phantasms: Recharges on a short or long rest. By magic it makes three illusory doubles that move with it. It
      cannot do so in bright light, and they vanish whenever it is in bright light. While any remain, a creature that
      targets it with an attack or harmful spell rolls at random between it and the doubles. A creature that cannot see,
      or that relies on other senses, ignores them. A double uses the cloaker's AC and saves, and vanishes when an
      attack hits it or it fails a save against a damaging effect.

  @things:creature,target-creature
  Scenario: Cloud Giant
    - Skills: Insight +7, Perception +7.
    - Innate Spellcasting: Trait. Charisma. It needs no material components. At will: Detect Magic, Fog Cloud, Light. 3
      a day each: Feather Fall, Fly, Misty Step, Telekinesis. 1 a day each: Control Weather, Gaseous Form.
    - Multiattack: Two morningstar attacks.
    - Morningstar: Melee, +12 to hit, reach 10 feet, 21 (3d8 + 8) piercing.
    - Rock: Ranged, +12 to hit, range 60/240 feet, 30 (4d10 + 8) bludgeoning.

  @things:creature,target-creature
  Scenario: Cockatrice
    - Bite: Melee, +3 to hit, reach 5 feet, 3 (1d4 + 1) piercing. The target must be a creature. Unless it passes a DC
      11 Constitution save against magical petrification, the target is restrained and saves again when its next turn
      ends. A success then frees it, and a failure petrifies it for 24 hours.

    - How many failed saves does it take to be petrified? Against a cockatrice, one failed save restrains you. You save
      again as your next turn ends, and a second failure petrifies you.
    - How long does its petrification last? A cockatrice's petrification lasts 24 hours.

  @things:creature,target-creature
  Scenario: Commoner
    - Club: Melee, +2 to hit, reach 5 feet, 2 (1d4) bludgeoning.

  @things:creature,target-creature
  Scenario: Constrictor Snake
    - Bite: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) piercing. The target must be a creature.
    - Constrict: Melee, +4 to hit, reach 5 feet, 6 (1d8 + 2) bludgeoning. The target must be a creature. A hit grapples
      the target (escape DC 14), which is restrained while held. Meanwhile the snake can constrict nobody else.

  @things:creature,target-creature
  Scenario: Copper Dragon Wyrmling
    - Skills: Perception +4, Stealth +3.
    - Bite: Melee, +4 to hit, reach 5 feet, 7 (1d10 + 2) piercing.
    - Acid Breath: Recharge 5-6. 20-foot line, 5 feet wide, DC 11 Dexterity save, 18 (4d8) acid, or half on a success.
      It shares one recharge with Slowing Breath.
    - Slowing Breath: Recharge 5-6. 15-foot cone, DC 11 Constitution save. For 1 minute, a creature that fails has half
      speed and no reactions. On its turn it gets an action or a bonus action but not both, and one attack at most. The
      victim saves again as each of its turns ends, and a success ends the effect. It shares one recharge with Acid
      Breath.

    - When does its breath come back? Roll a d6 as each of the copper dragon wyrmling's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A copper dragon wyrmling has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The copper dragon wyrmling must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Couatl
    - Innate Spellcasting: Trait. Charisma, save DC 14. It needs only verbal components. At will: Detect Evil and Good,
      Detect Magic, Detect Thoughts. 3 a day each: Bless, Create Food and Water, Cure Wounds, Lesser Restoration,
      Protection from Poison, Sanctuary, Shield. 1 a day each: Dream, Greater Restoration, Scrying.
    - Shielded Mind: Trait. Scrying does not work on it, and nothing can read its thoughts, sense its emotions or detect
      where it is.
    - Bite: Melee, +8 to hit, reach 5 feet, 8 (1d6 + 5) piercing. The target must be a creature. Unless it passes a DC
      13 Constitution save, the target is poisoned for 24 hours, and unconscious while so poisoned. Someone else can
      spend an action shaking it awake.
    - Constrict: Melee, +6 to hit, reach 10 feet, 10 (2d6 + 3) bludgeoning. The target must be a Medium or smaller
      creature. A hit grapples the target (escape DC 15), which is restrained while held. Meanwhile the couatl can
      constrict nobody else.
    - Change Shape: By magic it becomes a humanoid or beast whose challenge rating does not exceed its own, or returns
      to its true form, as it also does on death. It chooses whether the new form absorbs its gear or carries it. The
      new form's AC, ways of moving, Strength, Dexterity and actions replace its own, apart from this action. It keeps
      its speech and other statistics. It gains whatever else the form has that it lacks, but not class features,
      legendary actions or lair actions. In a form with a bite attack, it can use its own bite.

  @things:creature,target-creature
  Scenario: Crab
    - Skills: Stealth +2.
    - Claw: Melee, +0 to hit, reach 5 feet, 1 bludgeoning.

  @things:creature,target-creature
  Scenario: Crocodile
    - Skills: Stealth +2.
    - Hold Breath: Trait. One breath lasts it 15 minutes.
    - Bite: Melee, +4 to hit, reach 5 feet, 7 (1d10 + 2) piercing. The target must be a creature. A hit grapples the
      target (escape DC 12), which is restrained while held. Meanwhile the crocodile can bite nobody else.

  @things:creature,target-creature
  Scenario: Cult Fanatic
    - Skills: Deception +4, Persuasion +4, Religion +2.
    - Spellcasting: Trait. Wisdom, save DC 11, +3 to hit. It is a level 4 caster of cleric spells. Cantrips (at will):
      Light, Sacred Flame, Thaumaturgy. Level 1 (4 slots): Command, Inflict Wounds, Shield of Faith. Level 2 (3 slots):
      Hold Person, Spiritual Weapon.
    - Multiattack: Two melee attacks.
    - Dagger: Melee or ranged, +4 to hit, reach 5 feet or range 20/60 feet, 4 (1d4 + 2) piercing. The target must be a
      creature.

  @things:creature,target-creature
  Scenario: Cultist
    - Skills: Deception +2, Religion +2.
    - Scimitar: Melee, +3 to hit, reach 5 feet, 4 (1d6 + 1) slashing. The target must be a creature.

  @things:creature,target-creature
  Scenario: Darkmantle
    - Skills: Stealth +3.
    - False Appearance: Trait. So long as it keeps still, nobody can tell it from a stalactite, a stalagmite or
      the like.
    - Crush: Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) bludgeoning. The target must be a creature. A hit attaches it.
      With Advantage on the roll against a Medium or smaller target, it wraps the head, leaving the target blinded and
      unable to breathe until it comes off. While attached it can attack only that target, and does so with Advantage.
      It moves with the target, and its own speed is 0, whatever the bonuses. A creature can pull it off by spending an
      action and passing a DC 13 Strength check. It can let go on its turn for 5 feet of movement.
    - Darkness Aura: 1 a day. Magical darkness surrounds it out to 15 feet, goes around corners and follows it. This
      takes concentration and lasts 10 minutes at most. Neither darkvision nor natural light gets through. A spell of
      level 2 or lower is dispelled if its light overlaps the darkness.

  @things:creature,target-creature
  Scenario: Death Dog
    - Skills: Perception +5, Stealth +4.
    - Two-Headed: Trait. Its Wisdom (Perception) checks have Advantage. So do its saves to avoid being blinded, charmed,
      deafened, frightened, stunned or knocked unconscious.
    - Multiattack: Two bite attacks.
    - Bite: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) piercing. Unless it passes a DC 12 Constitution save against
      disease, a creature that it hits is poisoned until cured of the disease. The victim saves again every 24 hours,
      and each failure cuts its hit point maximum by 5 (1d10) until the cure. It dies if this brings the maximum to 0.

  @things:creature,target-creature
  Scenario: Deep Gnome
    - Skills: Investigation +3, Perception +2, Stealth +4.
    - Stone Camouflage: Trait. When it hides in rocky terrain, its Dexterity (Stealth) check has Advantage.
    - Gnome Cunning: Trait. Against magic, its Intelligence, Wisdom, and Charisma saves have Advantage.
    - Innate Spellcasting: Trait. Intelligence, save DC 11, no material components. At will: Nondetection (self only). 1
      a day each: Blindness/Deafness, Blur, Disguise Self.
    - War Pick: Melee, +4 to hit, reach 5 feet, 6 (1d8 + 2) piercing.
    - Poisoned Dart: Ranged, +4 to hit, range 30/120 feet, 4 (1d4 + 2) piercing. It targets only creatures. A hit also
      forces a DC 12 Constitution save, and a failure poisons the target for 1 minute. It saves again as each of its
      turns ends, and a success frees it.

  @things:creature,target-creature
  Scenario: Deer
    - Bite: Melee, +2 to hit, reach 5 feet, 2 (1d4) piercing.

  @things:creature,target-creature
  Scenario: Deva
    - Skills: Insight +9, Perception +9.
    - Angelic Weapons: Trait. Its attacks with any weapon are magical, and add 4d8 radiant on a hit. Its attack already
      counts this.
    - Innate Spellcasting: Trait. Charisma, save DC 17. It needs only verbal components. At will: Detect Evil and Good.
      1 a day each: Commune, Raise Dead.
    - Multiattack: Two melee attacks.
    - Mace: Melee, +8 to hit, reach 5 feet, 7 (1d6 + 4) bludgeoning plus 18 (4d8) radiant.
    - Healing Touch: 3 a day. By magic, another creature that it touches heals 20 (4d8 + 2) hit points and is rid of all
      curses, diseases, poisons, blindness and deafness.
    - Change Shape: By magic it becomes a humanoid or beast whose challenge rating does not exceed its own, or returns
      to its true form, as it also does on death. It chooses whether the new form absorbs its gear or carries it. The
      new form's AC, ways of moving, Strength, Dexterity and special senses replace its own. It keeps its speech and
      other statistics. It gains whatever else the form has that it lacks, but not class features, legendary actions or
      lair actions.

  @things:creature,target-creature
  Scenario: Dire Wolf
    - Skills: Perception +3, Stealth +4.
    - Bite: Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) piercing. A creature that it hits falls prone unless it passes
      a DC 13 Strength save.

    - Do I get a save against being knocked prone? Yes. A dire wolf's bite knocks you prone only if you fail a DC 13
      Strength save.
    - Does it get Advantage when an ally is beside its target? Yes. A dire wolf has Advantage on attacks against a
      creature within 5 feet of one of its allies, unless that ally is incapacitated.

  @things:creature,target-creature
  Scenario: Djinni
    - Elemental Demise: Trait. At death its body is destroyed, and only the gear that it wore or carried remains.
    - Innate Spellcasting: Trait. Charisma, save DC 17, +9 to hit. It needs no material components. At will: Detect Evil
      and Good, Detect Magic, Thunderwave. 3 a day each: Create Food and Water (the water may be wine), Tongues, Wind
      Walk. 1 a day each: Conjure Elemental (air elemental only), Creation, Gaseous Form, Invisibility, Major Image,
      Plane Shift.
    - Multiattack: Three scimitar attacks.
    - Scimitar: Melee, +9 to hit, reach 5 feet, 12 (2d6 + 5) slashing plus 3 (1d6) lightning or thunder, as it chooses.
    - Create Whirlwind: By magic it raises a cylinder of wind, 5 feet in radius and 30 feet tall, at a point that it
      sees within 120 feet. This takes concentration, and ends if the djinni stops seeing it. Any other creature that
      enters is restrained unless it passes a DC 18 Strength save. With an action, the djinni moves the whirlwind as far
      as 60 feet, along with those it restrains. A creature can free itself or another by spending an action and passing
      a DC 18 Strength check. The one freed goes to the closest space outside.

  @things:creature,target-creature
  Scenario: Doppelganger
    - Skills: Deception +6, Insight +3.
    - Shapechanger: Trait. With an action it becomes a Small or Medium humanoid that it has seen, or returns to its true
      form, as it also does on death. Of its statistics only size changes, and its gear does not change with it.
    - Ambusher: Trait. Its attack rolls have Advantage against creatures that it has surprised.
    - Surprise Attack: Trait. In round one of a fight, its hits on a creature that it surprised add 10 (3d6) damage.
    - Multiattack: Two melee attacks.
    - Slam: Melee, +6 to hit, reach 5 feet, 7 (1d6 + 4) bludgeoning.
    - Read Thoughts: By magic it reads one creature's surface thoughts within 60 feet, and can keep on while it
      concentrates and the target stays in range. This works through barriers, but not through thin lead, 2 inches of
      metal, 2 feet of stone, or 3 feet of dirt or wood. Meanwhile its Insight, Deception, Intimidation and Persuasion
      checks against that target have Advantage.

  @things:creature,target-creature
  Scenario: Draft Horse
    - Hooves: Melee, +6 to hit, reach 5 feet, 9 (2d4 + 4) bludgeoning.

  @things:creature,target-creature
  Scenario: Dragon Turtle
    - Multiattack: One bite and two claws. It may trade both claws for one tail attack.
    - Bite: Melee, +13 to hit, reach 15 feet, 26 (3d12 + 7) piercing.
    - Claw: Melee, +13 to hit, reach 10 feet, 16 (2d8 + 7) slashing.
    - Tail: Melee, +13 to hit, reach 15 feet, 26 (3d12 + 7) bludgeoning. Unless it passes a DC 20 Strength save, a
      creature that it hits is pushed back as far as 10 feet and falls prone.
    - Steam Breath: Recharge 5-6. 60-foot cone, DC 18 Constitution save, 52 (15d6) fire, or half on a success. A target
      gets no resistance to this from being underwater.

  @things:creature,target-creature
  Scenario: Dretch
    - Multiattack: One bite attack and one claws attack.
    - Bite: Melee, +2 to hit, reach 5 feet, 3 (1d6) piercing.
    - Claws: Melee, +2 to hit, reach 5 feet, 5 (2d4) slashing.
    - Fetid Cloud: 1 a day. Gas spreads 10 feet out from it, going around corners and lightly obscuring the area. The
      gas stays for 1 minute, unless a strong wind clears it. A creature whose turn starts there makes a DC 11
      Constitution save, and on a failure is poisoned until its next turn starts. While so poisoned it has no reactions,
      and must choose between an action and a bonus action on its turn.

  @things:creature,target-creature
  Scenario: Drider
    - Skills: Perception +5, Stealth +9.
    - Innate Spellcasting: Trait. Wisdom, save DC 13. It needs no material components. At will: Dancing Lights. 1 a day
      each: Darkness, Faerie Fire.
    - Multiattack: Three longsword attacks or three longbow attacks. It may trade one of them for a bite.
    - Bite: Melee, +6 to hit, reach 5 feet, 2 (1d4) piercing plus 9 (2d8) poison. The target must be a creature.
    - Longsword: Melee, +6 to hit, reach 5 feet, 7 (1d8 + 3) slashing, or 8 (1d10 + 3) two-handed.
    - Longbow: Ranged, +6 to hit, range 150/600 feet, 7 (1d8 + 3) piercing plus 4 (1d8) poison.

  @things:creature,target-creature
  Scenario: Drow
    - Skills: Perception +2, Stealth +4.
    - Innate Spellcasting: Trait. Charisma, save DC 11. It needs no material components. At will: Dancing Lights. 1 a
      day each: Darkness, Faerie Fire.
    - Shortsword: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) piercing.
    - Hand Crossbow: Ranged, +4 to hit, range 30/120 feet, 5 (1d6 + 2) piercing. Unless it passes a DC 13 Constitution
      save, the target is poisoned for 1 hour. Failing by 5 or more also leaves it unconscious while so poisoned. Damage
      wakes it, and so does someone else spending an action to shake it.

    - Does sunlight give it Disadvantage on attacks? Yes. A drow in sunlight has Disadvantage on its attack rolls.

  @things:creature,target-creature
  Scenario: Druid (stat block)
    - AC with its spell: 16.
    - Skills: Medicine +4, Nature +3, Perception +4.
    - Spellcasting: Trait. Wisdom, save DC 12, +4 to hit. It is a level 4 caster of druid spells. Cantrips (at will):
      Druidcraft, Produce Flame, Shillelagh. Level 1 (4 slots): Entangle, Longstrider, Speak with Animals, Thunderwave.
      Level 2 (3 slots): Animal Messenger, Barkskin.
    - Quarterstaff: Melee, +2 to hit, reach 5 feet, 3 (1d6) bludgeoning, or 4 (1d8) two-handed. With Shillelagh it is +4
      to hit and 6 (1d8 + 2) bludgeoning.

  @things:creature,target-creature
  Scenario: Dryad
    - AC with its spell: 16.
    - Skills: Perception +4, Stealth +5.
    - Innate Spellcasting: Trait. Charisma, save DC 14. It needs no material components. At will: Druidcraft. 3 a day
      each: Entangle, Goodberry. 1 a day each: Barkskin, Pass without Trace, Shillelagh.
    - Speak with Beasts and Plants: Trait. It can talk with beasts and plants as though they had a language in common.
    - Tree Stride: Trait. Once on its turn, for 10 feet of movement, it magically enters a living tree in reach and
      comes out of another living tree no more than 60 feet from that one. It arrives in an empty space within 5 feet of
      the exit tree. Each tree has to be at least Large.
    - Club: Melee, +2 to hit, reach 5 feet, 2 (1d4) bludgeoning. With Shillelagh it is +6 to hit and 8 (1d8 + 4)
      bludgeoning.
    - Fey Charm: One humanoid or beast that it sees within 30 feet, and that can see it, makes a DC 14 Wisdom save. On a
      failure the target is magically charmed for 24 hours. It heeds and protects the dryad as a trusted friend, and
      puts the best reading on what the dryad asks or does, but is not controlled. It may save again whenever the dryad
      or its allies harm it, and a success frees it. The charm also ends if the dryad dies, drops it with a bonus
      action, or is on another plane from the target. A passed save gives 24 hours of immunity to this dryad's Fey
      Charm. The dryad can hold one humanoid and three beasts at most.

  @things:creature,target-creature
  Scenario: Duergar
    - Duergar Resilience: Trait. Its saves have Advantage against spells, illusions and poison, and against being
      paralyzed or charmed.
    - Enlarge: Recharges on a short or long rest. By magic it and its gear become Large for 1 minute, or as big as the
      room allows. Its Strength checks and Strength saves then have Advantage, and its weapon attacks that use Strength
      roll double damage dice, as its attacks show.
    - War Pick: Melee, +4 to hit, reach 5 feet, 6 (1d8 + 2) piercing, or 11 (2d8 + 2) when enlarged.
    - Javelin: Melee or ranged, +4 to hit, reach 5 feet or range 30/120 feet, 5 (1d6 + 2) piercing, or 9 (2d6 + 2) when
      enlarged.
    - Invisibility: Recharges on a short or long rest. By magic it and its gear become invisible. This takes
      concentration and lasts 1 hour at most. Attacking, casting a spell or using Enlarge ends it.

  @things:creature,target-creature
  Scenario: Dust Mephit
    - Skills: Perception +2, Stealth +4.
    - Death Burst: Trait. It explodes at death. Every creature within 5 feet makes a DC 10 Constitution save, and one
      that fails is blinded for 1 minute. It may save again on each of its turns, and a success ends the effect.
    - Innate Spellcasting: Trait. 1 a day. It casts Sleep with Charisma, and needs no material components.
    - Claws: Melee, +4 to hit, reach 5 feet, 4 (1d4 + 2) slashing. The target must be a creature.
    - Blinding Breath: Recharge 6. 15-foot cone, DC 10 Dexterity save. A creature that fails is blinded for 1 minute.
      The victim saves again as each of its turns ends, and a success ends the effect.

  @things:creature,target-creature
  Scenario: Eagle
    - Skills: Perception +4.
    - Talons: Melee, +4 to hit, reach 5 feet, 4 (1d4 + 2) slashing.

  @things:creature,target-creature
  Scenario: Earth Elemental
    - Multiattack: Two slam attacks.
    - Slam: Melee, +8 to hit, reach 10 feet, 14 (2d8 + 5) bludgeoning.

  @things:creature,target-creature
  Scenario: Efreeti
    - Elemental Demise: Trait. At death its body is destroyed, and only the gear that it wore or carried remains.
    - Innate Spellcasting: Trait. Charisma, save DC 15, +7 to hit. It needs no material components. At will: Detect
      Magic. 3 a day each: Enlarge/Reduce, Tongues. 1 a day each: Conjure Elemental (fire elemental only), Gaseous Form,
      Invisibility, Major Image, Plane Shift, Wall of Fire.
    - Multiattack: Two scimitar attacks, or else Hurl Flame twice.
    - Scimitar: Melee, +10 to hit, reach 5 feet, 13 (2d6 + 6) slashing plus 7 (2d6) fire.
    - Hurl Flame: Ranged spell attack, +7 to hit, range 120 feet, 17 (5d6) fire.

  @things:creature,target-creature
  Scenario: Elephant
    - Trampling Charge: Trait. After it moves 20 feet or more straight at a creature, a gore hit in the same turn knocks
      that creature prone unless it passes a DC 12 Strength save. If that target is prone, the elephant may stomp it
      once with a bonus action.
    - Gore: Melee, +8 to hit, reach 5 feet, 19 (3d8 + 6) piercing.
    - Stomp: Melee, +8 to hit, reach 5 feet, 22 (3d10 + 6) bludgeoning. The target must be a prone creature.

  @things:creature,target-creature
  Scenario: Elk
    - Charge: Trait. After it moves 20 feet or more straight at a target, a ram hit on that target in the same turn adds
      7 (2d6) damage. A creature so hit falls prone unless it passes a DC 13 Strength save.
    - Ram: Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) bludgeoning.
    - Hooves: Melee, +5 to hit, reach 5 feet, 8 (2d4 + 3) bludgeoning. The target must be a prone creature.

  @things:creature,target-creature
  Scenario: Erinyes
    - Hellish Weapons: Trait. Its attacks with weapons are magical, and add 13 (3d8) poison on a hit. Its attacks
      already count this.
    - Multiattack: Three attacks.
    - Longsword: Melee, +8 to hit, reach 5 feet, 8 (1d8 + 4) slashing, or 9 (1d10 + 4) two-handed, plus 13 (3d8) poison
      either way.
    - Longbow: Ranged, +7 to hit, range 150/600 feet, 7 (1d8 + 3) piercing plus 13 (3d8) poison. Unless it passes a DC
      14 Constitution save, the target is poisoned until Lesser Restoration or similar magic cures it.
    - Parry: Reaction. When a melee attack would hit it, it gains +4 AC against that one attack. It needs a melee weapon
      in hand and must see the attacker.

  @things:creature,target-creature
  Scenario: Ettercap
    - Skills: Perception +3, Stealth +4, Survival +3.
    - Multiattack: One bite attack and one claws attack.
    - Bite: Melee, +4 to hit, reach 5 feet, 6 (1d8 + 2) piercing plus 4 (1d8) poison. The target must be a creature.
      Unless it passes a DC 11 Constitution save, the target is poisoned for 1 minute. The victim saves again as each of
      its turns ends, and a success ends the effect.
    - Claws: Melee, +4 to hit, reach 5 feet, 7 (2d4 + 2) slashing.
    - Web: Recharge 5-6. Ranged, +4 to hit, range 30/60 feet, no damage. It can target only a Large or smaller creature,
      and a hit restrains it. The target gets free by spending an action and passing a DC 11 Strength check, or when the
      web is destroyed. The web has AC 10 and 5 hit points, is vulnerable to fire, and is immune to bludgeoning, poison
      and psychic.

  @things:creature,target-creature
  Scenario: Ettin
    - Skills: Perception +4.
    - Two Heads: Trait. Its Wisdom (Perception) checks have Advantage. So do its saves to avoid being blinded, charmed,
      deafened, frightened, stunned or knocked unconscious.
    - Wakeful: Trait. One head stays awake while the other sleeps.
    - Multiattack: One battleaxe attack and one morningstar attack.
    - Battleaxe: Melee, +7 to hit, reach 5 feet, 14 (2d8 + 5) slashing.
    - Morningstar: Melee, +7 to hit, reach 5 feet, 14 (2d8 + 5) piercing.

  @things:creature,target-creature
  Scenario: Fire Elemental
    - Fire Form: Trait. It fits through a gap 1 inch wide with no squeezing, and may move into an enemy's space and stay
      there. Touching it, or hitting it with a melee attack from within 5 feet, deals 5 (1d10) fire to the creature that
      does so. On its first entry into a creature's space in a turn, it deals that creature 5 (1d10) fire and sets it
      alight. The creature then takes 5 (1d10) fire as each of its own turns starts, until someone spends an action
      putting it out.
    - Illumination: Trait. It gives off bright light out to 30 feet, and dim light for 30 feet beyond that.
    - Water Susceptibility: Trait. It takes 1 cold per 5 feet that it moves in water, and per gallon splashed on it.
    - Multiattack: Two touch attacks.
    - Touch: Melee, +6 to hit, reach 5 feet, 10 (2d6 + 3) fire. A hit sets a creature or flammable object alight. The
      target then takes 5 (1d10) fire as each of its own turns starts, until a creature spends an action putting it out.

    - Does water hurt it? Yes. A fire elemental takes 1 cold damage for each gallon splashed on it, or each 5 feet it
      moves in water.
    - Do I take damage for hitting it? Yes. Hitting a fire elemental in melee from within 5 feet deals you 1d10 fire
      damage.

  @things:creature,target-creature
  Scenario: Fire Giant
    - Skills: Athletics +11, Perception +6.
    - Multiattack: Two greatsword attacks.
    - Greatsword: Melee, +11 to hit, reach 10 feet, 28 (6d6 + 7) slashing.
    - Rock: Ranged, +11 to hit, range 60/240 feet, 29 (4d10 + 7) bludgeoning.

  @things:creature,target-creature
  Scenario: Flesh Golem
    - Berserk: Trait. Roll a d6 each time its turn starts with it at 40 hit points or less; a 6 sends it berserk. It
      then spends each turn attacking the closest creature that it sees. If it cannot get to one and attack, it attacks
      an object, preferably one smaller than itself. This lasts until it is destroyed or back at full hit points. Its
      creator, if within 60 feet and heard by it, can calm it by spending an action and passing a DC 15 Charisma
      (Persuasion) check. Damage taken while it is still at 40 or less may send it berserk again.
    - Aversion of Fire: Trait. Taking fire damage gives its attack rolls and ability checks Disadvantage until its next
      turn ends.
    - Lightning Absorption: Trait. Lightning damage does it no harm, and heals it by the amount dealt.
    - Multiattack: Two slam attacks.
    - Slam: Melee, +7 to hit, reach 5 feet, 13 (2d8 + 4) bludgeoning.

    - Does lightning heal it? Yes. Lightning doesn't hurt a flesh golem. It heals it by the amount of the damage.

  @things:creature,target-creature
  Scenario: Flying Snake
    - Bite: Melee, +6 to hit, reach 5 feet, 1 piercing plus 7 (3d4) poison.

  @things:creature,target-creature
  Scenario: Flying Sword
    - Sight: it is blind past the reach of its blindsight.
    - Antimagic Susceptibility: Trait. Inside an Antimagic Field it is incapacitated. When Dispel Magic targets it, it
      makes a Constitution save against that caster's spell save DC, and a failure leaves it unconscious for 1 minute.
    - False Appearance: Trait. So long as it keeps still and is not flying, nobody can tell it from a normal sword.
    - Longsword: Melee, +3 to hit, reach 5 feet, 5 (1d8 + 1) slashing.

  @things:creature,target-creature
  Scenario: Frog
    - Skills: Perception +1, Stealth +3.
    - Standing Leap: Trait. It can long jump 10 feet and high jump 5 feet, and needs no run-up.

  @things:creature,target-creature
  Scenario: Frost Giant
    - Skills: Athletics +9, Perception +3.
    - Multiattack: Two greataxe attacks.
    - Greataxe: Melee, +9 to hit, reach 10 feet, 25 (3d12 + 6) slashing.
    - Rock: Ranged, +9 to hit, range 60/240 feet, 28 (4d10 + 6) bludgeoning.

  @things:creature,target-creature
  Scenario: Gargoyle
    - False Appearance: Trait. So long as it keeps still, nobody can tell it from an inanimate statue.
    - Multiattack: One bite attack and one claws attack.
    - Bite: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) piercing.
    - Claws: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) slashing.

  @things:creature,target-creature
  Scenario: Gelatinous Cube
    - Sight: it is blind past the reach of its blindsight.
    - Ooze Cube: Trait. It fills its whole space. A creature may enter, but faces Engulf with Disadvantage on the save.
      Those inside are visible but have total cover. It has room for one Large creature, or four that are Medium or
      smaller. From within 5 feet, a creature can pull someone or something out by spending an action and passing a DC
      12 Strength check. Trying deals 10 (3d6) acid to the puller.
    - Transparent: Trait. Until it has moved or attacked, spotting it takes a DC 15 Wisdom (Perception) check, even in
      the open. It surprises a creature that tries to walk into its space unaware of it.
    - Pseudopod: Melee, +4 to hit, reach 5 feet, 10 (3d6) acid. The target must be a creature.
    - Engulf: It moves as far as its speed, and may enter the spaces of Large or smaller creatures. Each time it does,
      that creature makes a DC 12 Dexterity save. One that passes may be pushed 5 feet back or aside; refusing counts as
      a failure. One that fails takes 10 (3d6) acid and is engulfed: it is restrained, cannot breathe, is carried along,
      and takes 21 (6d6) acid as each of the cube's turns starts. By spending an action and passing a DC 12 Strength
      check, it escapes to a space that it picks within 5 feet.

    - How do I escape from inside it? A creature engulfed by a gelatinous cube escapes by spending an action and passing
      a DC 12 Strength check.
    - Can I pull someone out of it? Yes. From within 5 feet of a gelatinous cube, an action and a DC 12 Strength check
      pull someone out. You take 3d6 acid damage.
    - How much damage do I take inside it? A creature inside a gelatinous cube takes 6d6 acid damage as each of the
      cube's turns starts, after 3d6 on being engulfed.
    - Can I target someone inside it? No. A creature inside a gelatinous cube has total cover.
    - How hard is it to spot? Spotting a gelatinous cube that hasn't moved or attacked takes a DC 15 Wisdom (Perception)
      check.
    - Can I breathe inside it? No. A creature engulfed by a gelatinous cube can't breathe.
    - Am I restrained inside it? Yes. A creature engulfed by a gelatinous cube is restrained, and moves with the cube.

  @things:creature,target-creature
  Scenario: Ghast
    - Stench: Trait. A creature whose turn starts within 5 feet makes a DC 10 Constitution save. On a failure it is
      poisoned until its next turn starts. A success gives 24 hours of immunity to this ghast's Stench.
    - Turning Defiance: Trait. Saves against effects that turn undead have Advantage for it and for ghouls within 30
      feet.
    - Bite: Melee, +3 to hit, reach 5 feet, 12 (2d8 + 3) piercing. The target must be a creature.
    - Claws: Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) slashing. Unless it passes a DC 10 Constitution save, a
      creature that it hits is paralyzed for 1 minute. The victim saves again as each of its turns ends, and a success
      ends the effect. Undead are exempt.

    - Can it paralyze an elf? Yes. A ghast's claws can paralyze any creature but an undead, elves included.
    - Do I save against its stench every turn? No. Once you pass the save, you are immune to that ghast's Stench for 24
      hours. Until then, you save whenever you start a turn within 5 feet.
    - How long does its paralysis last? A ghast's paralysis lasts 1 minute, but you repeat the DC 10 Constitution save
      as each of your turns ends.
    - Do I repeat the save against its paralysis? Yes. You repeat the save against a ghast's paralysis as each of your
      turns ends.
    - Does its bite paralyze? No. Only a ghast's claws paralyze.

  @things:creature,target-creature
  Scenario: Ghost
    - Ethereal Sight: Trait. From the Material Plane it sees 60 feet into the Ethereal, and from the Ethereal 60 feet
      into the Material.
    - Withering Touch: Melee, +5 to hit, reach 5 feet, 17 (4d6 + 3) necrotic.
    - Etherealness: It crosses between the Material and Ethereal Planes, in either direction. In the Border Ethereal it
      can be seen from the Material Plane, and the other way around. It and things on the other plane cannot affect each
      other.
    - Horrifying Visage: Every creature within 60 feet that can see it, except undead, makes a DC 13 Wisdom save. One
      that fails is frightened for 1 minute, and on failing by 5 or more also ages 1d4 times 10 years. It saves again as
      each of its turns ends, and a success ends the fright. Passing the save, or the effect ending, gives 24 hours of
      immunity to this ghost's visage. Greater Restoration undoes the aging, but only in the first 24 hours.
    - Possession: Recharge 6. One humanoid that it sees within 5 feet makes a DC 13 Charisma save. On a failure the
      ghost vanishes and controls the body, while the target is incapacitated but aware. Only effects that turn undead
      can then target the ghost. It keeps its alignment, Intelligence, Wisdom and Charisma, and still cannot be charmed
      or frightened. Its other statistics are the target's, but it gets none of the target's knowledge, class features
      or proficiencies. This ends when the body hits 0 hit points, when the ghost leaves with a bonus action, or when it
      is turned or driven out by something like Dispel Evil and Good. It then appears in an empty space within 5 feet.
      Passing the save, or the possession ending, gives 24 hours of immunity to this ghost's Possession.

    - Can it move through walls and creatures? Yes. A ghost moves through creatures and objects as difficult terrain.
      Ending its turn within an object deals it 1d10 force damage.
    - How does its possession end? A ghost's possession ends when the body drops to 0 hit points, the ghost leaves as a
      bonus action, or it is turned or magically forced out.
    - Does a possessed creature save again? No. A ghost's possession allows no later save.
    - Can we attack it while it possesses someone? No. A ghost inside a body can't be targeted, except by effects that
      turn undead.
    - Can it use the class features of its host? No. A ghost gets none of its host's knowledge, class features, or
      proficiencies.
    - Does it age people? Yes. Failing the save against a ghost's Horrifying Visage by 5 or more ages you 1d4 times 10
      years. Greater Restoration within 24 hours undoes it.

  @things:creature,target-creature
  Scenario: Ghoul
    - Bite: Melee, +2 to hit, reach 5 feet, 9 (2d6 + 2) piercing. The target must be a creature.
    - Claws: Melee, +4 to hit, reach 5 feet, 7 (2d4 + 2) slashing. Unless it passes a DC 10 Constitution save, a
      creature that it hits is paralyzed for 1 minute. The victim saves again as each of its turns ends, and a success
      ends the effect. Elves and undead are exempt.

    - Can it paralyze an elf? No. A ghoul's claws can't paralyze an elf or an undead.
    - How long does its paralysis last? A ghoul's paralysis lasts 1 minute, but you repeat the DC 10 Constitution save
      as each of your turns ends.
    - Do I repeat the save against its paralysis? Yes. You repeat the save against a ghoul's paralysis as each of your
      turns ends.
    - Does its bite paralyze? No. Only a ghoul's claws paralyze.

  @things:creature,target-creature
  Scenario: Giant Ape
    - Skills: Athletics +9, Perception +4.
    - Multiattack: Two fist attacks.
    - Fist: Melee, +9 to hit, reach 10 feet, 22 (3d10 + 6) bludgeoning.
    - Rock: Ranged, +9 to hit, range 50/100 feet, 30 (7d6 + 6) bludgeoning.

  @things:creature,target-creature
  Scenario: Giant Badger
    - Multiattack: One bite attack and one claws attack.
    - Bite: Melee, +3 to hit, reach 5 feet, 4 (1d6 + 1) piercing.
    - Claws: Melee, +3 to hit, reach 5 feet, 6 (2d4 + 1) slashing.

  @things:creature,target-creature
  Scenario: Giant Bat
    - Bite: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) piercing. The target must be a creature.

  @things:creature,target-creature
  Scenario: Giant Boar
    - Charge: Trait. After it moves 20 feet or more straight at a target, a tusk hit on that target in the same turn
      adds 7 (2d6) slashing. A creature so hit falls prone unless it passes a DC 13 Strength save.
    - Relentless: Trait. Recharges on a short or long rest. When damage of 10 or less would drop it to 0 hit points, it
      stays at 1.
    - Tusk: Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) slashing.

  @things:creature,target-creature
  Scenario: Giant Centipede
    - Bite: Melee, +4 to hit, reach 5 feet, 4 (1d4 + 2) piercing. The target must be a creature. The target takes 10
      (3d6) poison unless it passes a DC 11 Constitution save. If that poison drops it to 0 hit points, it is stable,
      but poisoned and paralyzed for 1 hour, even if healed. The paralysis lasts only while that poisoning does.

  @things:creature,target-creature
  Scenario: Giant Constrictor Snake
    - Skills: Perception +2.
    - Bite: Melee, +6 to hit, reach 10 feet, 11 (2d6 + 4) piercing. The target must be a creature.
    - Constrict: Melee, +6 to hit, reach 5 feet, 13 (2d8 + 4) bludgeoning. The target must be a creature. A hit grapples
      the target (escape DC 16), which is restrained while held. Meanwhile the snake can constrict nobody else.

  @things:creature,target-creature
  Scenario: Giant Crab
    - Skills: Stealth +4.
    - Claw: Melee, +3 to hit, reach 5 feet, 4 (1d6 + 1) bludgeoning. The target is grappled (escape DC 11). Each of the
      crab's two claws can hold one target.

  @things:creature,target-creature
  Scenario: Giant Crocodile
    - Hold Breath: Trait. One breath lasts it 30 minutes.
    - Multiattack: One bite attack and one tail attack.
    - Bite: Melee, +8 to hit, reach 5 feet, 21 (3d10 + 5) piercing. A hit grapples the target (escape DC 16), which is
      restrained while held. Meanwhile the crocodile can bite nobody else.
    - Tail: Melee, +8 to hit, reach 10 feet, 14 (2d8 + 5) bludgeoning. The target must be a creature or object that the
      crocodile is not grappling. A creature that it hits falls prone unless it passes a DC 16 Strength save.

  @things:creature,target-creature
  Scenario: Giant Eagle
    - Skills: Perception +4.
    - Multiattack: One beak attack and one talons attack.
    - Beak: Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) piercing.
    - Talons: Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) slashing.

  @things:creature,target-creature
  Scenario: Giant Elk
    - Skills: Perception +4.
    - Charge: Trait. After it moves 20 feet or more straight at a target, a ram hit on that target in the same turn adds
      7 (2d6) damage. A creature so hit falls prone unless it passes a DC 14 Strength save.
    - Ram: Melee, +6 to hit, reach 10 feet, 11 (2d6 + 4) bludgeoning.
    - Hooves: Melee, +6 to hit, reach 5 feet, 22 (4d8 + 4) bludgeoning. The target must be a prone creature.

  @things:creature,target-creature
  Scenario: Giant Fire Beetle
    - Illumination: Trait. It gives off bright light out to 10 feet, and dim light for 10 feet beyond that. Its glands
      keep glowing for 1d6 days after its death.
    - Bite: Melee, +1 to hit, reach 5 feet, 2 (1d6 - 1) slashing.

  @things:creature,target-creature
  Scenario: Giant Frog
    - Skills: Perception +2, Stealth +3.
    - Standing Leap: Trait. It can long jump 20 feet and high jump 10 feet, and needs no run-up.
    - Bite: Melee, +3 to hit, reach 5 feet, 4 (1d6 + 1) piercing. A hit grapples the target (escape DC 11), which is
      restrained while held. Meanwhile the frog can bite nobody else.
    - Swallow: It bites a Small or smaller target that it is grappling. A hit swallows the target, ending the grapple.
      It holds one swallowed target at most. That target is blinded and restrained, has total cover from the outside,
      and takes 5 (2d4) acid as each of the frog's turns starts. The frog's death ends the restraint, and the creature
      can get out, prone, for 5 feet of movement.

  @things:creature,target-creature
  Scenario: Giant Goat
    - Charge: Trait. After it moves 20 feet or more straight at a target, a ram hit on that target in the same turn adds
      5 (2d4) bludgeoning. A creature so hit falls prone unless it passes a DC 13 Strength save.
    - Ram: Melee, +5 to hit, reach 5 feet, 8 (2d4 + 3) bludgeoning.

  @things:creature,target-creature
  Scenario: Giant Hyena
    - Skills: Perception +3.
    - Rampage: Trait. When its melee attack on its own turn drops a creature to 0 hit points, it may spend a bonus
      action to move as far as half its speed and bite once.
    - Bite: Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) piercing.

  @things:creature,target-creature
  Scenario: Giant Lizard
    - Bite: Melee, +4 to hit, reach 5 feet, 6 (1d8 + 2) piercing.

  @things:creature,target-creature
  Scenario: Giant Octopus
    - Skills: Perception +4, Stealth +5.
    - Hold Breath: Trait. Out of water, one breath lasts it 1 hour.
    - Underwater Camouflage: Trait. Underwater, its Dexterity (Stealth) checks have Advantage.
    - Tentacles: Melee, +5 to hit, reach 15 feet, 10 (2d6 + 3) bludgeoning. A creature that it hits is grappled (escape
      DC 16) and restrained while held. Meanwhile the octopus can use its tentacles on nobody else.
    - Ink Cloud: Recharges on a short or long rest. Underwater only. Ink heavily obscures a 20-foot radius around it for
      1 minute, though a significant current can clear it. The octopus may then Dash with a bonus action.

  @things:creature,target-creature
  Scenario: Giant Owl
    - Skills: Perception +5, Stealth +4.
    - Talons: Melee, +3 to hit, reach 5 feet, 8 (2d6 + 1) slashing.

  @things:creature,target-creature
  Scenario: Giant Poisonous Snake
    - Skills: Perception +2.
    - Bite: Melee, +6 to hit, reach 10 feet, 6 (1d4 + 4) piercing. The target also makes a DC 11 Constitution save: 10
      (3d6) poison, or half on a success.

  @things:creature,target-creature
  Scenario: Giant Rat
    - Bite: Melee, +4 to hit, reach 5 feet, 4 (1d4 + 2) piercing.

    - Does it get Advantage when an ally is beside its target? Yes. A giant rat has Advantage on attacks against a
      creature within 5 feet of one of its allies, unless that ally is incapacitated.

  @things:creature,target-creature
  Scenario: Giant Scorpion
    - Multiattack: Two claws and one sting.
    - Claw: Melee, +4 to hit, reach 5 feet, 6 (1d8 + 2) bludgeoning. The target is grappled (escape DC 12). Each of the
      scorpion's two claws can hold one target.
    - Sting: Melee, +4 to hit, reach 5 feet, 7 (1d10 + 2) piercing. The target must be a creature. The target also makes
      a DC 12 Constitution save: 22 (4d10) poison, or half on a success.

  @things:creature,target-creature
  Scenario: Giant Sea Horse
    - Charge: Trait. After it moves 20 feet or more straight at a target, a ram hit on that target in the same turn adds
      7 (2d6) bludgeoning. A creature so hit falls prone unless it passes a DC 11 Strength save.
    - Ram: Melee, +3 to hit, reach 5 feet, 4 (1d6 + 1) bludgeoning.

  @things:creature,target-creature
  Scenario: Giant Shark
    - Skills: Perception +3.
    - Bite: Melee, +9 to hit, reach 5 feet, 22 (3d10 + 6) piercing.

  @things:creature,target-creature
  Scenario: Giant Spider
    - Skills: Stealth +7.
    - Bite: Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) piercing. The target must be a creature. The target also makes a
      DC 11 Constitution save: 9 (2d8) poison, or half on a success. If that poison drops it to 0 hit points, it is
      stable, but poisoned and paralyzed for 1 hour, even if healed. The paralysis lasts only while that poisoning does.
    - Web: Recharge 5-6. Ranged, +5 to hit, range 30/60 feet, no damage. It can target only a creature, and a hit
      restrains it. The target bursts the web by spending an action and passing a DC 12 Strength check. Attacks can also
      destroy the web, which has AC 10 and 5 hit points, is vulnerable to fire, and is immune to bludgeoning, poison and
      psychic.

    - How do I get out of its web? Burst a giant spider's web with an action and a DC 12 Strength check, or destroy it.
      It has AC 10 and 5 hit points.
    - Does its poison paralyze? Yes. If a giant spider's poison drops you to 0 hit points, you are stable, but poisoned
      and paralyzed for 1 hour.

  @things:creature,target-creature
  Scenario: Giant Toad
    - Standing Leap: Trait. It can jump 20 feet across or 10 feet up, and needs no run-up.
    - Bite: Melee, +4 to hit, reach 5 feet, 7 (1d10 + 2) piercing plus 5 (1d10) poison. A hit grapples the target
      (escape DC 13). While held, the target is restrained, and the toad can bite no one else.
    - Swallow: It bites once at a target of Medium size or less that it has grappled. A hit swallows the target and ends
      the grapple. Inside, the target is blinded and restrained, has total cover from whatever is outside, and takes 10
      (3d6) acid as each of the toad's turns starts. There is room for just one. The toad's death ends the restraint,
      and the creature can then spend 5 feet of movement to come out prone.

    - Can I attack it from inside? Yes. A creature swallowed by a giant toad can attack it, but is blinded and
      restrained.
    - Can we target someone that it swallowed? No. A creature swallowed by a giant toad has total cover from everything
      outside.

  @things:creature,target-creature
  Scenario: Giant Vulture
    - Skills: Perception +3.
    - Multiattack: One beak attack and one talons attack.
    - Beak: Melee, +4 to hit, reach 5 feet, 7 (2d4 + 2) piercing.
    - Talons: Melee, +4 to hit, reach 5 feet, 9 (2d6 + 2) slashing.

  @things:creature,target-creature
  Scenario: Giant Wasp
    - Sting: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) piercing. It targets only creatures. A hit also forces a DC 11
      Constitution save for 10 (3d6) poison, or half on a success. A target that this poison drops to 0 hit points is
      stable, but poisoned for 1 hour even if healed, and paralyzed while that poison lasts.

  @things:creature,target-creature
  Scenario: Giant Weasel
    - Skills: Perception +3, Stealth +5.
    - Bite: Melee, +5 to hit, reach 5 feet, 5 (1d4 + 3) piercing.

  @things:creature,target-creature
  Scenario: Giant Wolf Spider
    - Skills: Perception +3, Stealth +7.
    - Bite: Melee, +3 to hit, reach 5 feet, 4 (1d6 + 1) piercing. It targets only creatures. A hit also forces a DC 11
      Constitution save for 7 (2d6) poison, or half on a success. A target that this poison drops to 0 hit points is
      stable, but poisoned for 1 hour even if healed, and paralyzed while that poison lasts.

  @things:creature,target-creature
  Scenario: Gibbering Mouther
    - Aberrant Ground: Trait. Ground within 10 feet of it is difficult terrain. A creature starting its turn there makes
      a DC 10 Strength save, and on a failure has speed 0 until its own next turn starts.
    - Gibbering: Trait. It babbles whenever it can see a creature, unless it is incapacitated. A creature within 20 feet
      that can hear this makes a DC 10 Wisdom save as its turn starts. One that fails has no reactions until its next
      turn starts, and a d8 decides this turn. On 1-4, it does nothing. On 5-6, it spends all its movement going in a
      random direction, with no action or bonus action. On 7-8, it makes one melee attack on a random creature in reach,
      or does nothing if it can't.
    - Multiattack: One bite, plus Blinding Spittle if that is available.
    - Bites: Melee, +2 to hit, reach 5 feet, 17 (5d6) piercing. It targets only creatures. A Medium or smaller target
      falls prone unless it passes a DC 10 Strength save. The mouther absorbs anyone that this damage kills.
    - Blinding Spittle: Recharge 5-6. It spits at a spot it can see up to 15 feet away. Every creature within 5 feet of
      that spot makes a DC 13 Dexterity save. A failure blinds it until the mouther's next turn ends.

  @things:creature,target-creature
  Scenario: Glabrezu
    - Innate Spellcasting: Trait. Intelligence, save DC 16, no material components. At will: Darkness, Detect Magic,
      Dispel Magic. 1 a day each: Confusion, Fly, Power Word Stun.
    - Multiattack: Two pincers and two fists, or else two pincers and one spell.
    - Pincer: Melee, +9 to hit, reach 10 feet, 16 (2d10 + 5) bludgeoning. A hit grapples a Medium or smaller creature
      (escape DC 15). Each of its two pincers can hold one target.
    - Fist: Melee, +9 to hit, reach 5 feet, 7 (2d4 + 2) bludgeoning.

  @things:creature,target-creature
  Scenario: Gladiator
    - Skills: Athletics +10, Intimidation +5.
    - Brute: Trait. Its melee weapon hits roll one more of the weapon's damage dice. Its attacks already count this.
    - Multiattack: Three melee attacks, or two ranged ones.
    - Spear: Melee or ranged, +7 to hit, reach 5 feet or range 20/60 feet, 11 (2d6 + 4) piercing, or 13 (2d8 + 4) with
      two hands in melee.
    - Shield Bash: Melee, +7 to hit, reach 5 feet, 9 (2d4 + 4) bludgeoning. It targets only creatures. A Medium or
      smaller target falls prone unless it passes a DC 15 Strength save.
    - Parry: Reaction. When a melee attack would hit it, it gains 3 AC against that one attack. It has to see the
      attacker and wield a melee weapon.

  @things:creature,target-creature
  Scenario: Gnoll
    - Rampage: Trait. After its melee attack drops a creature to 0 hit points on its own turn, it may spend a bonus
      action to move as far as half its speed and bite once.
    - Bite: Melee, +4 to hit, reach 5 feet, 4 (1d4 + 2) piercing. It targets only creatures.
    - Spear: Melee or ranged, +4 to hit, reach 5 feet or range 20/60 feet, 5 (1d6 + 2) piercing, or 6 (1d8 + 2) with two
      hands in melee.
    - Longbow: Ranged, +3 to hit, range 150/600 feet, 5 (1d8 + 1) piercing.

  @things:creature,target-creature
  Scenario: Goat
    - Charge: Trait. When its ram hits after it moved 20 feet or more straight at the target that turn, the hit deals 2
      (1d4) more bludgeoning. A creature also falls prone unless it passes a DC 10 Strength save.
    - Ram: Melee, +3 to hit, reach 5 feet, 3 (1d4 + 1) bludgeoning.

  @things:creature,target-creature
  Scenario: Goblin
    - Skills: Stealth +6.
    - Scimitar: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) slashing.
    - Shortbow: Ranged, +4 to hit, range 80/320 feet, 5 (1d6 + 2) piercing.

    - Can it Disengage or Hide as a bonus action? Yes. A goblin can Disengage or Hide with its bonus action, every turn.
    - Can it Dash as a bonus action? No. A goblin's bonus action can be Disengage or Hide, but not Dash.
    - Does it deal extra damage with Advantage? No. A goblin deals the same damage with or without Advantage.

  @things:creature,target-creature
  Scenario: Gold Dragon Wyrmling
    - Skills: Perception +4, Stealth +4.
    - Bite: Melee, +6 to hit, reach 5 feet, 9 (1d10 + 4) piercing.
    - Fire Breath: Recharge 5-6. 15-foot cone, DC 13 Dexterity save, 22 (4d10) fire, or half on a success. It shares one
      recharge with Weakening Breath.
    - Weakening Breath: Recharge 5-6. 15-foot cone, DC 13 Strength save. For 1 minute, a creature that fails has
      Disadvantage on attack rolls, checks and saves that use Strength. The victim saves again as each of its turns
      ends, and a success ends the effect. It shares one recharge with Fire Breath.

    - When does its breath come back? Roll a d6 as each of the gold dragon wyrmling's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A gold dragon wyrmling has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The gold dragon wyrmling must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Gorgon
    - Skills: Perception +4.
    - Trampling Charge: Trait. When its gore hits a creature after it moved 20 feet or more straight at that creature
      this turn, the creature falls prone unless it passes a DC 16 Strength save. If that target is prone, the gorgon
      may spend a bonus action on one hooves attack against it.
    - Gore: Melee, +8 to hit, reach 5 feet, 18 (2d12 + 5) piercing.
    - Hooves: Melee, +8 to hit, reach 5 feet, 16 (2d10 + 5) bludgeoning.
    - Petrifying Breath: Recharge 5-6. 30-foot cone, DC 13 Constitution save. A creature that fails is restrained, and
      saves again when its next turn ends. Passing that save frees it. Failing it petrifies the creature until Greater
      Restoration or other magic frees it.

  @things:creature,target-creature
  Scenario: Gray Ooze
    - Skills: Stealth +2.
    - Sight: it is blind past the reach of its blindsight.
    - Corrode Metal: Trait. A nonmagical metal weapon that hits it deals its damage, then gets a permanent -1 to damage
      rolls. The penalties add up, and -5 destroys the weapon. Nonmagical metal ammunition that hits it deals its damage
      and is then destroyed. In 1 round, the ooze can dissolve nonmagical metal 2 inches thick.
    - False Appearance: Trait. As long as it keeps still, it can't be told from wet rock or an oily pool.
    - Pseudopod: Melee, +3 to hit, reach 5 feet, 4 (1d6 + 1) bludgeoning plus 7 (2d6) acid. A hit also gives nonmagical
      metal armor that the target wears a permanent -1 to its AC. The penalties add up, and armor brought down to AC 10
      is destroyed.

  @things:creature,target-creature
  Scenario: Green Dragon Wyrmling
    - Skills: Perception +4, Stealth +3.
    - Bite: Melee, +4 to hit, reach 5 feet, 7 (1d10 + 2) piercing plus 3 (1d6) poison.
    - Poison Breath: Recharge 5-6. 15-foot cone, DC 11 Constitution save, 21 (6d6) poison, or half on a success.

    - When does its breath come back? Roll a d6 as each of the green dragon wyrmling's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A green dragon wyrmling has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The green dragon wyrmling must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Green Hag
    - Skills: Arcana +3, Deception +4, Perception +4, Stealth +3.
    - Innate Spellcasting: Trait. Charisma, save DC 12, no material components. At will: Dancing Lights, Minor Illusion,
      Vicious Mockery.
    - Mimicry: Trait. She can copy the sounds of animals and the voices of humanoids. A listener spots the fake by
      passing a DC 14 Wisdom (Insight) check.
    - Claws: Melee, +6 to hit, reach 5 feet, 13 (2d8 + 4) slashing.
    - Illusory Appearance: A magical illusion makes her and her gear look like some other creature with a humanoid shape
      and about her size. It lasts until she dies or drops it with a bonus action. It doesn't fool touch. Seeing through
      it by eye takes an action and a successful DC 20 Intelligence (Investigation) check.
    - Invisible Passage: She and her gear become invisible by magic. This takes concentration, as a spell would, and
      ends if she attacks or casts a spell. Meanwhile she leaves no physical trace, and only magic can track her.

  @things:creature,target-creature
  Scenario: Grick
    - Stone Camouflage: Trait. When it hides in rocky terrain, its Dexterity (Stealth) check has Advantage.
    - Multiattack: One tentacles attack. Only if that hits, it may follow with one beak attack on that target.
    - Tentacles: Melee, +4 to hit, reach 5 feet, 9 (2d6 + 2) slashing.
    - Beak: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) piercing.

  @things:creature,target-creature
  Scenario: Griffon
    - Skills: Perception +5.
    - Multiattack: One beak attack and one claws attack.
    - Beak: Melee, +6 to hit, reach 5 feet, 8 (1d8 + 4) piercing.
    - Claws: Melee, +6 to hit, reach 5 feet, 11 (2d6 + 4) slashing.

  @things:creature,target-creature
  Scenario: Grimlock
    - Skills: Athletics +5, Perception +3, Stealth +3.
    - Sight: it is blind past the reach of its blindsight.
    - Blind Senses: Trait. Its blindsight reaches only 10 feet while it is deafened. It loses its blindsight while it is
      both deafened and unable to smell.
    - Stone Camouflage: Trait. When it hides in rocky terrain, its Dexterity (Stealth) check has Advantage.
    - Spiked Bone Club: Melee, +5 to hit, reach 5 feet, 5 (1d4 + 3) bludgeoning plus 2 (1d4) piercing.

  @things:creature,target-creature
  Scenario: Guard
    - Skills: Perception +2.
    - Spear: Melee or ranged, +3 to hit, reach 5 feet or range 20/60 feet, 4 (1d6 + 1) piercing, or 5 (1d8 + 1) with two
      hands in melee.

  @things:creature,target-creature
  Scenario: Guardian Naga
    - Rejuvenation: Trait. It comes back to life at full hit points 1d6 days after it dies. Nothing but a Wish spell can
      stop this.
    - Spellcasting: Trait. Level 11 caster of cleric spells. Wisdom, save DC 16, +8 to hit, verbal components only.
      Cantrips: Mending, Sacred Flame, Thaumaturgy. Level 1 (4 slots): Command, Cure Wounds, Shield of Faith. Level 2 (3
      slots): Calm Emotions, Hold Person. Level 3 (3 slots): Bestow Curse, Clairvoyance. Level 4 (3 slots): Banishment,
      Freedom of Movement. Level 5 (2 slots): Flame Strike, Geas. Level 6 (1 slot): True Seeing.
    - Bite: Melee, +8 to hit, reach 10 feet, 8 (1d8 + 4) piercing. It targets only creatures. A hit also forces a DC 15
      Constitution save for 45 (10d8) poison, or half on a success.
    - Spit Poison: Ranged, +8 to hit, range 15/30 feet. It targets only creatures. A hit forces a DC 15 Constitution
      save for 45 (10d8) poison, or half on a success.

  @things:creature,target-creature
  Scenario: Gynosphinx
    - Skills: Arcana +12, History +12, Perception +8, Religion +8.
    - Inscrutable: Trait. Nothing can read its thoughts or sense its emotions, and it is immune to any divination spell
      it chooses to refuse. A Wisdom (Insight) check to judge its intent or honesty has Disadvantage.
    - Spellcasting: Trait. Level 9 caster of wizard spells. Intelligence, save DC 16, +8 to hit, no material components.
      Cantrips: Mage Hand, Minor Illusion, Prestidigitation. Level 1 (4 slots): Detect Magic, Identify, Shield. Level 2
      (3 slots): Darkness, Locate Object, Suggestion. Level 3 (3 slots): Dispel Magic, Remove Curse, Tongues. Level 4 (3
      slots): Banishment, Greater Invisibility. Level 5 (1 slot): Legend Lore.
    - Multiattack: Two claws.
    - Claw: Melee, +8 to hit, reach 5 feet, 13 (2d8 + 4) slashing.
    - Legendary actions: 3 a round.
    - Claw Attack: Legendary action. It attacks once with a claw.
    - Teleport: Legendary action, costs 2. It magically teleports with its gear to an empty space in its sight, as far
      as 120 feet away.
    - Cast a Spell: Legendary action, costs 3. It casts one of its prepared spells, and spends a slot as usual.

  @things:creature,target-creature
  Scenario: Half-Red Dragon Veteran
    - Skills: Athletics +5, Perception +2.
    - Multiattack: Two longsword attacks, plus one shortsword attack if that weapon is drawn.
    - Longsword: Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) slashing, or 8 (1d10 + 3) with two hands.
    - Shortsword: Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) piercing.
    - Heavy Crossbow: Ranged, +3 to hit, range 100/400 feet, 6 (1d10 + 1) piercing.
    - Fire Breath: Recharge 5-6. 15-foot cone, DC 15 Dexterity save, 24 (7d6) fire, or half on a success.

  @things:creature,target-creature
  Scenario: Harpy
    - Multiattack: One claws attack and one club attack.
    - Claws: Melee, +3 to hit, reach 5 feet, 6 (2d4 + 1) slashing.
    - Club: Melee, +3 to hit, reach 5 feet, 3 (1d4 + 1) bludgeoning.
    - Luring Song: Each humanoid and giant up to 300 feet away that can hear this magical song makes a DC 11 Wisdom
      save. One that fails is charmed while the song lasts. Keeping it up costs the harpy a bonus action on each later
      turn. It may stop whenever it likes, and stops if incapacitated. A charmed target is incapacitated and ignores
      other harpies' songs. If more than 5 feet away, it takes the most direct route on its turn to get within 5 feet,
      heedless of opportunity attacks. It may save again as each of its turns ends, before it enters harmful terrain
      like lava or a pit, and each time anything but the harpy damages it. A success frees it, and any success makes it
      immune to this harpy's song for 24 hours.

    - Do I repeat the save against its song? Yes. You save against a harpy's song again as each of your turns ends,
      before entering harmful terrain, and when something besides the harpy damages you.
    - Can I act while charmed by its song? No. A harpy's song leaves you incapacitated, and you must move toward the
      harpy.

  @things:creature,target-creature
  Scenario: Hawk
    - Skills: Perception +4.
    - Talons: Melee, +5 to hit, reach 5 feet, 1 slashing.

  @things:creature,target-creature
  Scenario: Hell Hound
    - Skills: Perception +5.
    - Bite: Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) piercing plus 7 (2d6) fire.
    - Fire Breath: Recharge 5-6. 15-foot cone, DC 12 Dexterity save, 21 (6d6) fire, or half on a success.

  @things:creature,target-creature
  Scenario: Hezrou
    - Stench: Trait. A creature within 10 feet makes a DC 14 Constitution save as its turn starts. A failure poisons it
      until its own next turn starts. A success gives it 24 hours of immunity to this hezrou's stench.
    - Multiattack: One bite and two claws.
    - Bite: Melee, +7 to hit, reach 5 feet, 15 (2d10 + 4) piercing.
    - Claw: Melee, +7 to hit, reach 5 feet, 11 (2d6 + 4) slashing.

  @things:creature,target-creature
  Scenario: Hill Giant
    - Skills: Perception +2.
    - Multiattack: Two greatclub attacks.
    - Greatclub: Melee, +8 to hit, reach 10 feet, 18 (3d8 + 5) bludgeoning.
    - Rock: Ranged, +8 to hit, range 60/240 feet, 21 (3d10 + 5) bludgeoning.

  @things:creature,target-creature
  Scenario: Hippogriff
    - Skills: Perception +5.
    - Multiattack: One beak attack and one claws attack.
    - Beak: Melee, +5 to hit, reach 5 feet, 8 (1d10 + 3) piercing.
    - Claws: Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) slashing.

  @things:creature,target-creature
  Scenario: Hobgoblin
    - Martial Advantage: Trait. Once a turn, it can add 7 (2d6) damage to a weapon hit on a creature. One of the
      hobgoblin's allies must be within 5 feet of that creature, and not incapacitated.
    - Longsword: Melee, +3 to hit, reach 5 feet, 5 (1d8 + 1) slashing, or 6 (1d10 + 1) with two hands.
    - Longbow: Ranged, +3 to hit, range 150/600 feet, 5 (1d8 + 1) piercing.

    - When does it deal extra damage? Once a turn, a hobgoblin adds 2d6 to a weapon hit if an ally of its, not
      incapacitated, is within 5 feet of the target.

  @things:creature,target-creature
  Scenario: Homunculus
    - Telepathic Bond: Trait. While it and its master share a plane, they can talk by telepathy, and it can magically
      pass along what it senses.
    - Bite: Melee, +4 to hit, reach 5 feet, 1 piercing. It targets only creatures. A hit also forces a DC 10
      Constitution save, and a failure poisons the target for 1 minute. Failing by 5 or more instead poisons it for 5
      (1d10) minutes, and it is unconscious while that poison lasts.

  @things:creature,target-creature
  Scenario: Horned Devil
    - Multiattack: Two fork attacks and one tail attack. Hurl Flame can take the place of any of them.
    - Fork: Melee, +10 to hit, reach 10 feet, 15 (2d8 + 6) piercing.
    - Tail: Melee, +10 to hit, reach 10 feet, 10 (1d8 + 6) piercing. A creature that it hits, unless undead or a
      construct, gets an infernal wound if it fails a DC 17 Constitution save. The wound costs it 10 (3d6) hit points as
      each of its turns starts, and each further tail hit from the devil adds 10 (3d6) to that. Magical healing closes
      the wound. So does any creature that spends an action and passes a DC 12 Wisdom (Medicine) check.
    - Hurl Flame: Ranged spell attack, +7 to hit, range 150 feet, 14 (4d6) fire. A hit sets a flammable object on fire,
      unless someone wears or carries it.

  @things:creature,target-creature
  Scenario: Hunter Shark
    - Skills: Perception +2.
    - Bite: Melee, +6 to hit, reach 5 feet, 13 (2d8 + 4) piercing.

  @things:creature,target-creature
  Scenario: Hydra
    - Skills: Perception +6.
    - Hold Breath: Trait. It can go 1 hour on one breath.
    - Multiple Heads: Trait. It starts with five heads. With two or more, it has Advantage on saves to avoid being
      blinded, charmed, deafened, frightened, stunned, or knocked unconscious. Taking 25 or more damage within one turn
      kills one head, and losing every head kills the hydra. As its turn ends, two heads grow for each one lost since
      its last turn, and each new head heals it 10 hit points. None grow if it took fire damage since that last turn.
    - Reactive Heads: Trait. Every head after the first gives it one more reaction, for opportunity attacks only.
    - Wakeful: Trait. One head or more stays awake when it sleeps.
    - Multiattack: One bite for each head.
    - Bite: Melee, +8 to hit, reach 10 feet, 10 (1d10 + 5) piercing.

    - How much damage kills a head? A hydra loses one head whenever it takes 25 or more damage in one turn.
    - Does fire stop its heads from growing back? Yes. Any fire damage since a hydra's last turn stops it from growing
      new heads this turn.
    - Does acid stop its heads from growing back? No. Only fire damage stops a hydra from growing new heads.
    - How many heads grow back? As its turn ends, a hydra grows two heads for each one lost since its last turn, unless
      it took fire damage in that time.
    - Can it make several opportunity attacks? Yes. A hydra has an extra reaction for each head past the first, usable
      only for opportunity attacks.

  @things:creature,target-creature
  Scenario: Hyena
    - Skills: Perception +3.
    - Bite: Melee, +2 to hit, reach 5 feet, 3 (1d6) piercing.

  @things:creature,target-creature
  Scenario: Ice Devil
    - Multiattack: One attack each with bite, claws, and tail.
    - Bite: Melee, +10 to hit, reach 5 feet, 12 (2d6 + 5) piercing plus 10 (3d6) cold.
    - Claws: Melee, +10 to hit, reach 5 feet, 10 (2d4 + 5) slashing plus 10 (3d6) cold.
    - Tail: Melee, +10 to hit, reach 10 feet, 12 (2d6 + 5) bludgeoning plus 10 (3d6) cold.
    - Wall of Ice: Recharge 6. It magically raises opaque ice on a solid surface in its sight, up to 60 feet away. The
      ice is a wall 1 foot thick, at most 30 feet long and 10 feet high, or a dome at most 20 feet across. A creature
      where the ice appears is pushed out the shortest way, and picks its side unless incapacitated. It then makes a DC
      17 Dexterity save for 35 (10d6) cold, or half on a success. The ice stands for 1 minute, but goes early if the
      devil dies or is incapacitated. A 10-foot section has AC 5 and 30 hit points, is vulnerable to fire, and is immune
      to acid, cold, necrotic, poison, and psychic. A destroyed section leaves frigid air until the rest of the wall is
      gone. A creature that finishes passing through that air on a turn, by choice or not, makes a DC 17 Constitution
      save for 17 (5d6) cold, or half on a success.

  @things:creature,target-creature
  Scenario: Ice Mephit
    - Skills: Perception +2, Stealth +3.
    - Death Burst: Trait. It explodes on death. Every creature within 5 feet makes a DC 10 Dexterity save for 4 (1d8)
      slashing, or half on a success.
    - False Appearance: Trait. As long as it keeps still, it can't be told from a normal shard of ice.
    - Innate Spellcasting: Trait. 1 a day. It casts Fog Cloud. Charisma, no material components.
    - Claws: Melee, +3 to hit, reach 5 feet, 3 (1d4 + 1) slashing plus 2 (1d4) cold. It targets only creatures.
    - Frost Breath: Recharge 6. 15-foot cone, DC 10 Dexterity save, 5 (2d4) cold, or half on a success.

  @things:creature,target-creature
  Scenario: Imp
    - Skills: Deception +4, Insight +3, Persuasion +4, Stealth +5.
    - Shapechanger: Trait. With an action, it takes the shape of a rat (speed 20 feet), a raven (20 feet, fly 60 feet),
      or a spider (20 feet, climb 20 feet), or goes back to its true form. Of its statistics, only speed changes. Its
      gear doesn't change. Death returns it to its true form.
    - Sting: Melee, +5 to hit, reach 5 feet, 5 (1d4 + 3) piercing. A hit also forces a DC 11 Constitution save for 10
      (3d6) poison, or half on a success. In beast form, this attack is a bite.
    - Invisibility: It and its gear become invisible by magic. This takes concentration, as a spell would, and ends if
      it attacks.

  @things:creature,target-creature
  Scenario: Invisible Stalker
    - Skills: Perception +8, Stealth +10.
    - Invisibility: Trait. It is invisible.
    - Faultless Tracker: Trait. Its summoner names a quarry. While it shares a plane with that quarry, it knows which
      way and how far off the quarry is. It knows where its summoner is, too.
    - Multiattack: Two slam attacks.
    - Slam: Melee, +6 to hit, reach 5 feet, 10 (2d6 + 3) bludgeoning.

  @things:creature,target-creature
  Scenario: Iron Golem
    - Fire Absorption: Trait. Fire damage doesn't hurt it, and heals it by that amount instead.
    - Multiattack: Two melee attacks.
    - Slam: Melee, +13 to hit, reach 5 feet, 20 (3d8 + 7) bludgeoning.
    - Sword: Melee, +13 to hit, reach 10 feet, 23 (3d10 + 7) slashing.
    - Poison Breath: Recharge 6. 15-foot cone, DC 19 Constitution save, 45 (10d8) poison, or half on a success.

    - Does fire heal it? Yes. Fire doesn't hurt an iron golem. It heals it by the amount of the damage.

  @things:creature,target-creature
  Scenario: Jackal
    - Skills: Perception +3.
    - Bite: Melee, +1 to hit, reach 5 feet, 1 (1d4 - 1) piercing.

  @things:creature,target-creature
  Scenario: Killer Whale
    - Skills: Perception +3.
    - Hold Breath: Trait. It can go 30 minutes on one breath.
    - Bite: Melee, +6 to hit, reach 5 feet, 21 (5d6 + 4) piercing.

  @things:creature,target-creature
  Scenario: Knight
    - Multiattack: Two melee attacks.
    - Greatsword: Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) slashing.
    - Heavy Crossbow: Ranged, +2 to hit, range 100/400 feet, 5 (1d10) piercing.
    - Leadership: Recharges on a short or long rest. This lasts 1 minute, or ends sooner if the knight is incapacitated.
      Each time a nonhostile creature that it can see up to 30 feet away rolls an attack or a save, the knight may call
      out to let it add a d4. The creature has to hear and understand the knight, and can use just one Leadership die at
      once.
    - Parry: Reaction. When a melee attack would hit it, it gains 2 AC against that one attack. It has to see the
      attacker and wield a melee weapon.

  @things:creature,target-creature
  Scenario: Kobold
    - Dagger: Melee, +4 to hit, reach 5 feet, 4 (1d4 + 2) piercing.
    - Sling: Ranged, +4 to hit, range 30/120 feet, 4 (1d4 + 2) bludgeoning.

    - Does it get Advantage when an ally is beside its target? Yes. A kobold has Advantage on attacks against a creature
      within 5 feet of one of its allies, unless that ally is incapacitated.
    - Does sunlight give it Disadvantage on attacks? Yes. A kobold in sunlight has Disadvantage on its attack rolls.

  @things:creature,target-creature
  Scenario: Kraken
    - Freedom of Movement: Trait. Difficult terrain doesn't slow it, and magic can neither lower its speed nor restrain
      it. For 5 feet of movement, it can slip out of a grapple or nonmagical restraints.
    - Multiattack: Three tentacle attacks. Fling can take the place of any of them.
    - Bite: Melee, +17 to hit, reach 5 feet, 23 (3d8 + 10) piercing. A hit swallows a Large or smaller creature that it
      is grappling, which ends the grapple. Inside, the creature is blinded and restrained, has total cover from
      whatever is outside, and takes 42 (12d6) acid as each of the kraken's turns starts. If a creature inside deals it
      50 or more damage within one turn, the kraken makes a DC 25 Constitution save as that turn ends. On a failure it
      spits out everyone, and they land prone no more than 10 feet away. The kraken's death ends the restraint, and a
      creature can then spend 15 feet of movement to come out prone.
    - Tentacle: Melee, +17 to hit, reach 30 feet, 20 (3d6 + 10) bludgeoning. A hit grapples the target (escape DC 18),
      and it is restrained while held. Each of its ten tentacles can hold one target.
    - Fling: It hurls one Large or smaller object that it holds, or creature that it grapples, as far as 60 feet in a
      random direction, and the target lands prone. Striking a solid surface deals the target 3 (1d6) bludgeoning per 10
      feet thrown. A creature that the target is thrown at makes a DC 18 Dexterity save, and on a failure takes that
      same damage and falls prone.
    - Lightning Storm: It calls three magical bolts, each at a target that it can see up to 120 feet away. DC 23
      Dexterity save, 22 (4d10) lightning, or half on a success.
    - Legendary actions: 3 a round.
    - Tentacle Attack or Fling: Legendary action. It attacks once with a tentacle, or uses Fling.
    - Legendary Lightning Storm: Legendary action, costs 2. It uses Lightning Storm.
    - Ink Cloud: Legendary action, costs 3. Underwater only. Ink fills a 60-foot radius, spreading around corners, and
      heavily obscures it for all but the kraken. Any other creature ending its turn in the ink makes a DC 23
      Constitution save for 16 (3d10) poison, or half on a success. The ink lasts until the kraken's next turn ends,
      unless a strong current clears it first.

  @things:creature,target-creature
  Scenario: Lamia
    - Skills: Deception +7, Insight +4, Stealth +3.
    - Innate Spellcasting: Trait. Charisma, save DC 13, no material components. At will: Disguise Self (any humanoid
      form), Major Image. 3 a day each: Charm Person, Mirror Image, Scrying, Suggestion. 1 a day: Geas.
    - Multiattack: One claws attack, plus one attack with either its dagger or Intoxicating Touch.
    - Claws: Melee, +5 to hit, reach 5 feet, 14 (2d10 + 3) slashing.
    - Dagger: Melee, +5 to hit, reach 5 feet, 5 (1d4 + 3) piercing.
    - Intoxicating Touch: Melee spell attack, +5 to hit, reach 5 feet. It targets only creatures. A hit deals no damage,
      but lays a magical curse for 1 hour that gives Disadvantage on every ability check and on Wisdom saves.

  @things:creature,target-creature
  Scenario: Lemure
    - Hellish Rejuvenation: Trait. Killed in the Nine Hells, it lives again at full hit points after 1d10 days. It stays
      dead if its killer was good-aligned and under a Bless spell, or if someone sprinkles holy water on the remains.
    - Fist: Melee, +3 to hit, reach 5 feet, 2 (1d4) bludgeoning.

  @things:creature,target-creature
  Scenario: Lich
    - Skills: Arcana +19, History +12, Insight +9, Perception +9.
    - Legendary Resistance: Trait. 3 a day. It may turn a failed save into a success.
    - Rejuvenation: Trait. Once destroyed, it returns after 1d10 days, provided it has a phylactery. Its new body forms
      at full hit points, no more than 5 feet from the phylactery.
    - Spellcasting: Trait. Level 18 caster of wizard spells. Intelligence, save DC 20, +12 to hit. Cantrips: Mage Hand,
      Prestidigitation, Ray of Frost. Level 1 (4 slots): Detect Magic, Magic Missile, Shield, Thunderwave. Level 2 (3
      slots): Acid Arrow, Detect Thoughts, Invisibility, Mirror Image. Level 3 (3 slots): Animate Dead, Counterspell,
      Dispel Magic, Fireball. Level 4 (3 slots): Blight, Dimension Door. Level 5 (3 slots): Cloudkill, Scrying. Level 6
      (1 slot): Disintegrate, Globe of Invulnerability. Level 7 (1 slot): Finger of Death, Plane Shift. Level 8 (1
      slot): Dominate Monster, Power Word Stun. Level 9 (1 slot): Power Word Kill.
    - Turn Resistance: Trait. Its saves against effects that turn undead have Advantage.
    - Paralyzing Touch: Melee spell attack, +12 to hit, reach 5 feet, 10 (3d6) cold. It targets only creatures. A hit
      also forces a DC 18 Constitution save, and a failure paralyzes the target for 1 minute. It saves again as each of
      its turns ends, and a success frees it.
    - Legendary actions: 3 a round.
    - Cantrip: Legendary action. It casts one cantrip.
    - Legendary Paralyzing Touch: Legendary action, costs 2. It uses Paralyzing Touch.
    - Frightening Gaze: Legendary action, costs 2. One creature that it can see up to 10 feet away, DC 18 Wisdom save
      against magic. A failure frightens the target for 1 minute. It saves again as each of its turns ends, and a
      success frees it. After a success, or once the fear ends, the target has 24 hours of immunity to this lich's gaze.
    - Disrupt Life: Legendary action, costs 3. Every creature within 20 feet, except undead, makes a DC 18 Constitution
      save against magic for 21 (6d6) necrotic, or half on a success.

    - Does it come back after it is destroyed? Yes. A destroyed lich gets a new body in 1d10 days, as long as it has a
      phylactery.
    - How long until it comes back? A destroyed lich returns in 1d10 days, within 5 feet of its phylactery.
    - Can it take a legendary action on its own turn? No. The lich takes a legendary action only right after another
      creature's turn.

  @things:creature,target-creature
  Scenario: Lion
    - Skills: Perception +3, Stealth +6.
    - Pounce: Trait. When its claw hits a creature after it moved 20 feet or more straight at that creature this turn,
      the creature falls prone unless it passes a DC 13 Strength save. If that target is prone, the lion may spend a
      bonus action to bite it once.
    - Running Leap: Trait. Its long jump reaches 25 feet after a 10-foot run-up.
    - Bite: Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) piercing.
    - Claw: Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) slashing.

  @things:creature,target-creature
  Scenario: Lizard
    - Bite: Melee, +0 to hit, reach 5 feet, 1 piercing.

  @things:creature,target-creature
  Scenario: Lizardfolk
    - Skills: Perception +3, Stealth +4, Survival +5.
    - Hold Breath: Trait. It can go 15 minutes on one breath.
    - Multiattack: Two melee attacks, which must use different weapons.
    - Bite: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) piercing.
    - Heavy Club: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) bludgeoning.
    - Javelin: Melee or ranged, +4 to hit, reach 5 feet or range 30/120 feet, 5 (1d6 + 2) piercing.
    - Spiked Shield: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) piercing.

  @things:creature,target-creature
  Scenario: Mage
    - AC with its spell: 15.
    - Skills: Arcana +6, History +6.
    - Spellcasting: Trait. Level 9 caster of wizard spells. Intelligence, save DC 14, +6 to hit. Cantrips: Fire Bolt,
      Light, Mage Hand, Prestidigitation. Level 1 (4 slots): Detect Magic, Mage Armor, Magic Missile, Shield. Level 2 (3
      slots): Misty Step, Suggestion. Level 3 (3 slots): Counterspell, Fireball, Fly. Level 4 (3 slots): Greater
      Invisibility, Ice Storm. Level 5 (1 slot): Cone of Cold.
    - Dagger: Melee or ranged, +5 to hit, reach 5 feet or range 20/60 feet, 4 (1d4 + 1) piercing.

  @things:creature,target-creature
  Scenario: Magma Mephit
    - Skills: Stealth +3.
    - Death Burst: Trait. It explodes on death. Every creature within 5 feet makes a DC 11 Dexterity save for 7 (2d6)
      fire, or half on a success.
    - False Appearance: Trait. As long as it keeps still, it can't be told from a normal mound of magma.
    - Innate Spellcasting: Trait. 1 a day. It casts Heat Metal. Charisma, save DC 10, no material components.
    - Claws: Melee, +3 to hit, reach 5 feet, 3 (1d4 + 1) slashing plus 2 (1d4) fire. It targets only creatures.
    - Fire Breath: Recharge 6. 15-foot cone, DC 11 Dexterity save, 7 (2d6) fire, or half on a success.

  @things:creature,target-creature
  Scenario: Magmin
    - Death Burst: Trait. It explodes on death. Every creature within 10 feet makes a DC 11 Dexterity save for 7 (2d6)
      fire, or half on a success. Flammable objects there catch fire, unless someone wears or carries them.
    - Ignited Illumination: Trait. It can light or put out its own flames with a bonus action. While lit, it gives
      bright light out to 10 feet, and dim light for 10 feet beyond that.
    - Touch: Melee, +4 to hit, reach 5 feet, 7 (2d6) fire. A hit sets a creature or flammable object on fire. The target
      then takes 3 (1d6) fire as each of its turns ends, until some creature spends an action to put it out.

  @things:creature,target-creature
  Scenario: Mammoth
    - Trampling Charge: Trait. When its gore hits a creature after it moved 20 feet or more straight at that creature
      this turn, the creature falls prone unless it passes a DC 18 Strength save. If that target is prone, the mammoth
      may spend a bonus action to stomp it once.
    - Gore: Melee, +10 to hit, reach 10 feet, 25 (4d8 + 7) piercing.
    - Stomp: Melee, +10 to hit, reach 5 feet, 29 (4d10 + 7) bludgeoning. It targets only prone creatures.

  @things:creature,target-creature
  Scenario: Manticore
    - Tail Spike Regrowth: Trait. It has 24 tail spikes, and a long rest grows back any that it used.
    - Multiattack: One bite and two claws, or else three tail spikes.
    - Bite: Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) piercing.
    - Claw: Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) slashing.
    - Tail Spike: Ranged, +5 to hit, range 100/200 feet, 7 (1d8 + 3) piercing.

  @things:creature,target-creature
  Scenario: Marilith
    - Reactive: Trait. In combat, it gets one reaction on each turn, no matter whose.
    - Multiattack: Six longsword attacks and one tail attack.
    - Longsword: Melee, +9 to hit, reach 5 feet, 13 (2d8 + 4) slashing.
    - Tail: Melee, +9 to hit, reach 10 feet, 15 (2d10 + 4) bludgeoning. It targets only creatures. A hit grapples a
      Medium or smaller target (escape DC 19). While held, the target is restrained, and the tail can hit it
      automatically but can attack no one else.
    - Teleport: It magically teleports with its gear to an empty space in its sight, as far as 120 feet away.
    - Parry: Reaction. When a melee attack would hit it, it gains 5 AC against that one attack. It has to see the
      attacker and wield a melee weapon.

  @things:creature,target-creature
  Scenario: Mastiff
    - Skills: Perception +3.
    - Bite: Melee, +3 to hit, reach 5 feet, 4 (1d6 + 1) piercing. A creature that it hits falls prone unless it passes a
      DC 11 Strength save.

  @things:creature,target-creature
  Scenario: Medusa
    - Skills: Deception +5, Insight +4, Perception +4, Stealth +5.
    - Petrifying Gaze: Trait. It can force a DC 14 Constitution save on a creature whose turn starts within 30 feet. The
      creature must be able to see its eyes, and the medusa must see the creature and not be incapacitated. Failing by 5
      or more petrifies the creature at once. Any other failure restrains it, and it saves again when its next turn
      ends: a success frees it, and a failure petrifies it. It stays petrified until Greater Restoration or other magic
      frees it. A creature that isn't surprised can skip the save by looking away as its turn starts. It then can't see
      the medusa until its next turn starts, when it may choose again, and looking sooner forces the save at once. The
      gaze affects the medusa too if it sees its own reflection in a polished surface up to 30 feet away, in bright
      light.
    - Multiattack: One snake hair attack and two shortsword attacks, or else two longbow attacks.
    - Snake Hair: Melee, +5 to hit, reach 5 feet, 4 (1d4 + 2) piercing plus 14 (4d6) poison. It targets only creatures.
    - Shortsword: Melee, +5 to hit, reach 5 feet, 5 (1d6 + 2) piercing.
    - Longbow: Ranged, +5 to hit, range 150/600 feet, 6 (1d8 + 2) piercing plus 7 (2d6) poison.

    - Can I look away to avoid its gaze? Yes. Unless surprised, you can look away from a medusa as your turn starts and
      skip the save. You then can't see it until your next turn starts.
    - Does a mirror turn its gaze on it? Yes. A medusa that sees its reflection within 30 feet, in bright light, is
      subject to its own gaze.
    - How many failed saves does it take to be petrified? Against a medusa, failing by 5 or more petrifies you at once.
      Any other failure restrains you, and failing again as your next turn ends petrifies you.

  @things:creature,target-creature
  Scenario: Merfolk
    - Skills: Perception +2.
    - Spear: Melee or ranged, +2 to hit, reach 5 feet or range 20/60 feet, 3 (1d6) piercing, or 4 (1d8) with two hands
      in melee.

  @things:creature,target-creature
  Scenario: Merrow
    - Multiattack: One bite, plus one attack with either claws or harpoon.
    - Bite: Melee, +6 to hit, reach 5 feet, 8 (1d8 + 4) piercing.
    - Claws: Melee, +6 to hit, reach 5 feet, 9 (2d4 + 4) slashing.
    - Harpoon: Melee or ranged, +6 to hit, reach 5 feet or range 20/60 feet, 11 (2d6 + 3) piercing. A Huge or smaller
      creature that it hits is dragged as much as 20 feet toward the merrow, unless it wins a Strength contest with the
      merrow.

  @things:creature,target-creature
  Scenario: Mimic
    - Skills: Stealth +5.
    - Shapechanger: Trait. With an action, it takes the shape of an object or goes back to its true, shapeless form. Its
      statistics and gear don't change. Death returns it to its true form.
    - Adhesive: Trait. Object form only. It sticks to whatever touches it. A stuck creature of Huge size or less is
      grappled (escape DC 13), and checks to escape have Disadvantage.
    - False Appearance: Trait. Object form only. As long as it keeps still, it can't be told from a normal object.
    - Grappler: Trait. Its attacks have Advantage against a creature that it is grappling.
    - Pseudopod: Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) bludgeoning. In object form, a hit also applies Adhesive to
      the target.
    - Bite: Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) piercing plus 4 (1d8) acid.

    - How do I get free of it? Escaping a mimic's grapple takes an action and a DC 13 check, made with Disadvantage.
    - Do I have Disadvantage to escape it? Yes. Checks to escape a mimic's grapple have Disadvantage.
    - Do I stick to it if I touch it? Yes. A mimic in object form sticks to whatever touches it, and grapples a Huge or
      smaller creature, with no save.
    - Is there a save against sticking to it? No. A mimic's Adhesive allows no save. You escape afterward with a DC 13
      check at Disadvantage.
    - Does it have Advantage on a creature it holds? Yes. A mimic has Advantage on attacks against a creature that it is
      grappling.
    - Can Perception spot it while it keeps still? No. A motionless mimic in object form can't be told from an ordinary
      object.

  @things:creature,target-creature
  Scenario: Minotaur
    - Skills: Perception +7.
    - Reckless: Trait. It may choose to be reckless as its turn starts. Its melee weapon attacks then have Advantage for
      that turn, and so do attacks on it until its next turn starts.
    - Charge: Trait. When its gore hits after it moved 10 feet or more straight at the target that turn, the hit deals 9
      (2d8) more piercing. A creature also makes a DC 14 Strength save, and on a failure is shoved as much as 10 feet
      away and falls prone.
    - Labyrinthine Recall: Trait. It remembers without error every route that it has taken.
    - Greataxe: Melee, +6 to hit, reach 5 feet, 17 (2d12 + 4) slashing.
    - Gore: Melee, +6 to hit, reach 5 feet, 13 (2d8 + 4) piercing.

  @things:creature,target-creature
  Scenario: Minotaur Skeleton
    - Charge: Trait. When its gore hits after it moved 10 feet or more straight at the target that turn, the hit deals 9
      (2d8) more piercing. A creature also makes a DC 14 Strength save, and on a failure is shoved as much as 10 feet
      away and falls prone.
    - Greataxe: Melee, +6 to hit, reach 5 feet, 17 (2d12 + 4) slashing.
    - Gore: Melee, +6 to hit, reach 5 feet, 13 (2d8 + 4) piercing.

  @things:creature,target-creature
  Scenario: Mule
    - Beast of Burden: Trait. Its carrying capacity is that of a Large animal.
    - Hooves: Melee, +2 to hit, reach 5 feet, 4 (1d4 + 2) bludgeoning.

  @things:creature,target-creature
  Scenario: Mummy
    - Multiattack: One rotting fist attack, and it may also use Dreadful Glare.
    - Rotting Fist: Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) bludgeoning plus 10 (3d6) necrotic. A creature that it
      hits gets the curse of mummy rot unless it passes a DC 12 Constitution save. While cursed, it regains no hit
      points, and its hit point maximum drops by 10 (3d6) every 24 hours. If that brings the maximum to 0, it dies and
      crumbles to dust. It takes Remove Curse or other magic to lift the curse.
    - Dreadful Glare: One creature that it can see up to 60 feet away, and that can see it, makes a DC 11 Wisdom save
      against magic. A failure frightens the target until the mummy's next turn ends. Failing by 5 or more also
      paralyzes it for that long. A success gives 24 hours of immunity to every mummy's glare, though not to a mummy
      lord's.

    - Can I heal while I have mummy rot? No. A creature cursed by a mummy's Rotting Fist can't regain hit points.
    - How is mummy rot cured? Mummy rot is a curse, so Remove Curse or other magic that lifts curses ends it.
    - Is there a save against mummy rot? Yes. A DC 12 Constitution save avoids the curse of a mummy's Rotting Fist.

  @things:creature,target-creature
  Scenario: Mummy Lord
    - Skills: History +5, Religion +5.
    - Rejuvenation: Trait. Once destroyed, it returns after 24 hours, provided its heart is intact. Its new body forms
      at full hit points, no more than 5 feet from the heart.
    - Spellcasting: Trait. Level 10 caster of cleric spells. Wisdom, save DC 17, +9 to hit. Cantrips: Sacred Flame,
      Thaumaturgy. Level 1 (4 slots): Command, Guiding Bolt, Shield of Faith. Level 2 (3 slots): Hold Person, Silence,
      Spiritual Weapon. Level 3 (3 slots): Animate Dead, Dispel Magic. Level 4 (3 slots): Divination, Guardian of Faith.
      Level 5 (2 slots): Contagion, Insect Plague. Level 6 (1 slot): Harm.
    - Multiattack: One rotting fist attack, and it may also use Dreadful Glare.
    - Rotting Fist: Melee, +9 to hit, reach 5 feet, 14 (3d6 + 4) bludgeoning plus 21 (6d6) necrotic. A creature that it
      hits gets the curse of mummy rot unless it passes a DC 16 Constitution save. While cursed, it regains no hit
      points, and its hit point maximum drops by 10 (3d6) every 24 hours. If that brings the maximum to 0, it dies and
      crumbles to dust. It takes Remove Curse or other magic to lift the curse.
    - Dreadful Glare: One creature that it can see up to 60 feet away, and that can see it, makes a DC 16 Wisdom save
      against magic. A failure frightens the target until the mummy's next turn ends. Failing by 5 or more also
      paralyzes it for that long. A success gives 24 hours of immunity to the glare of every mummy and mummy lord.
    - Legendary actions: 3 a round.
    - Attack: Legendary action. It attacks once with its rotting fist, or uses Dreadful Glare.
    - Blinding Dust: Legendary action. Magical dust forces a DC 16 Constitution save on every creature within 5 feet.
      One that fails is blinded until its own next turn ends.
    - Blasphemous Word: Legendary action, costs 2. Every creature within 10 feet that can hear this magical word, except
      undead, makes a DC 16 Constitution save. One that fails is stunned until the mummy lord's next turn ends.
    - Channel Negative Energy: Legendary action, costs 2. Magic stops creatures within 60 feet from regaining hit points
      until the mummy lord's next turn ends. There is no save, and barriers and corners don't block it.
    - Whirlwind of Sand: Legendary action, costs 2. It magically becomes whirling sand, moves as far as 60 feet, and
      changes back, keeping its gear. As sand, it is immune to all damage and to being grappled, petrified, knocked
      prone, restrained, or stunned.

  @things:creature,target-creature
  Scenario: Nalfeshnee
    - Multiattack: Horror Nimbus first, if that is available, then one bite and two claws.
    - Bite: Melee, +10 to hit, reach 5 feet, 32 (5d10 + 5) piercing.
    - Claw: Melee, +10 to hit, reach 10 feet, 15 (3d6 + 5) slashing.
    - Horror Nimbus: Recharge 5-6. It gives off magical light. Every creature within 15 feet that can see the light
      makes a DC 15 Wisdom save, and a failure frightens it for 1 minute. It saves again as each of its turns ends, and
      a success frees it. After a success, or once the fear ends, it has 24 hours of immunity to this nalfeshnee's
      nimbus.
    - Teleport: It magically teleports with its gear to an empty space in its sight, as far as 120 feet away.

  @things:creature,target-creature
  Scenario: Night Hag
    - Skills: Deception +7, Insight +6, Perception +6, Stealth +6.
    - Innate Spellcasting: Trait. Charisma, save DC 14, +6 to hit, no material components. At will: Detect Magic, Magic
      Missile. 2 a day each: Plane Shift (self only), Ray of Enfeeblement, Sleep.
    - Claws: Hag form only. Melee, +7 to hit, reach 5 feet, 13 (2d8 + 4) slashing.
    - Change Shape: She magically takes the shape of a Small or Medium female humanoid, or goes back to her true form.
      Her statistics and gear don't change. Death returns her to her true form.
    - Etherealness: She magically crosses between the Material and Ethereal Planes, either way. She needs to have a
      heartstone with her.
    - Nightmare Haunting: 1 a day. From the Ethereal Plane, she magically touches a humanoid who is asleep on the
      Material Plane, giving it terrible visions while she keeps contact. Protection from Evil and Good on the target
      blocks her, and so does a Magic Circle. After 1 hour or more of visions, the rest does the target no good, and its
      hit point maximum drops by 5 (1d10) until Greater Restoration or similar magic restores it. A target whose maximum
      falls to 0 this way dies, and her soul bag traps its soul if it was evil.

  @things:creature,target-creature
  Scenario: Nightmare
    - Confer Fire Resistance: Trait. It can give whoever rides it resistance to fire.
    - Illumination: Trait. It gives bright light out to 10 feet, and dim light for 10 feet beyond that.
    - Hooves: Melee, +6 to hit, reach 5 feet, 13 (2d8 + 4) bludgeoning plus 7 (2d6) fire.
    - Ethereal Stride: It magically crosses between the Material and Ethereal Planes, either way. It can bring as many
      as three willing creatures that are no more than 5 feet away.

  @things:creature,target-creature
  Scenario: Noble
    - Skills: Deception +5, Insight +4, Persuasion +5.
    - Rapier: Melee, +3 to hit, reach 5 feet, 5 (1d8 + 1) piercing.
    - Parry: Reaction. When a melee attack would hit it, it gains 2 AC against that one attack. It has to see the
      attacker and wield a melee weapon.

  @things:creature,target-creature
  Scenario: Ochre Jelly
    - Sight: it is blind past the reach of its blindsight.
    - Pseudopod: Melee, +4 to hit, reach 5 feet, 9 (2d6 + 2) bludgeoning plus 3 (1d6) acid.
    - Split: Reaction. When lightning or slashing damage is dealt to it while it is Medium or larger and has 10 or more
      hit points, it becomes two jellies. Each is one size smaller and has half its hit points, rounded down.

    - What makes it split? A Medium or larger ochre jelly with at least 10 hit points can split as a reaction to
      slashing or lightning damage.
    - Does slashing or lightning damage split it? Yes. Slashing or lightning doesn't hurt the ochre jelly, and lets it
      split as a reaction if it is at least Medium with 10 or more hit points.

  @things:creature,target-creature
  Scenario: Octopus
    - Skills: Perception +2, Stealth +4.
    - Hold Breath: Trait. Out of water, it can go 30 minutes on one breath.
    - Underwater Camouflage: Trait. Underwater, its Dexterity (Stealth) checks have Advantage.
    - Tentacles: Melee, +4 to hit, reach 5 feet, 1 bludgeoning. A hit grapples the target (escape DC 10). While it holds
      one target, its tentacles can't be used on another.
    - Ink Cloud: Recharges on a short or long rest. Underwater only. Ink heavily obscures a 5-foot radius around it for
      1 minute, though a significant current can clear it. The octopus may then Dash with a bonus action.

  @things:creature,target-creature
  Scenario: Ogre
    - Greatclub: Melee, +6 to hit, reach 5 feet, 13 (2d8 + 4) bludgeoning.
    - Javelin: Melee or ranged, +6 to hit, reach 5 feet or range 30/120 feet, 11 (2d6 + 4) piercing.

  @things:creature,target-creature
  Scenario: Ogre Zombie
    - Morningstar: Melee, +6 to hit, reach 5 feet, 13 (2d8 + 4) bludgeoning.

    - Does radiant damage keep it down? Yes. The ogre zombie gets no Undead Fortitude save when radiant damage drops it
      to 0 hit points.
    - Does a critical hit keep it down? Yes. The ogre zombie gets no Undead Fortitude save when a critical hit drops it
      to 0 hit points.
    - What does it roll to stay up? At 0 hit points, the ogre zombie makes a Constitution save, DC 5 plus the damage, to
      stay at 1. Radiant damage or a critical hit allows none.
    - Can it cheat death more than once? Yes. The ogre zombie can make its Undead Fortitude save every time that it
      drops to 0 hit points.

  @things:creature,target-creature
  Scenario: Oni
    - Skills: Arcana +5, Deception +8, Perception +4.
    - Innate Spellcasting: Trait. Charisma, save DC 13, no material components. At will: Darkness, Invisibility. 1 a day
      each: Charm Person, Cone of Cold, Gaseous Form, Sleep.
    - Regeneration: Trait. It heals 10 hit points as its turn starts, unless it is at 0.
    - Multiattack: Two attacks, with either claws or glaive.
    - Claw: Oni form only. Melee, +7 to hit, reach 5 feet, 8 (1d8 + 4) slashing.
    - Glaive: Melee, +7 to hit, reach 10 feet, 15 (2d10 + 4) slashing. In Small or Medium form, the damage is 9 (1d10
      + 4) instead.
    - Change Shape: It magically takes the shape of a Small or Medium humanoid or a Large giant, or goes back to its
      true form. Of its statistics, only size changes. Of its gear, only the glaive changes, shrinking to suit a
      humanoid form. Death returns both oni and glaive to normal.

  @things:creature,target-creature
  Scenario: Orc
    - Skills: Intimidation +2.
    - Aggressive: Trait. It may spend a bonus action to move as far as its speed toward a hostile creature in its sight.
    - Greataxe: Melee, +5 to hit, reach 5 feet, 9 (1d12 + 3) slashing.
    - Javelin: Melee or ranged, +5 to hit, reach 5 feet or range 30/120 feet, 6 (1d6 + 3) piercing.

    - Can it move as a bonus action? Yes. An orc can spend a bonus action to close in on an enemy that it sees, going as
      far as its speed.

  @things:creature,target-creature
  Scenario: Otyugh
    - Limited Telepathy: Trait. It can magically send simple messages and images to a creature up to 120 feet away, if
      that creature understands a language. This gives the creature no way to answer by telepathy.
    - Multiattack: One bite and two tentacles.
    - Bite: Melee, +6 to hit, reach 5 feet, 12 (2d8 + 3) piercing. A creature that it hits makes a DC 15 Constitution
      save against disease, and on a failure is poisoned until cured. It saves again every 24 hours. A success cures it,
      and each failure lowers its hit point maximum by 5 (1d10) until it is cured. It dies if this brings the maximum to
      0.
    - Tentacle: Melee, +6 to hit, reach 10 feet, 7 (1d8 + 3) bludgeoning plus 4 (1d8) piercing. A hit grapples a Medium
      or smaller target (escape DC 13), which is restrained while held. Each of its two tentacles can hold one target.
    - Tentacle Slam: It smashes the creatures that it is grappling together, or against something solid. Each makes a DC
      14 Constitution save. One that fails takes 10 (2d6 + 3) bludgeoning and is stunned until the otyugh's next turn
      ends. One that passes takes only half damage.

  @things:creature,target-creature
  Scenario: Owl
    - Skills: Perception +3, Stealth +3.
    - Talons: Melee, +3 to hit, reach 5 feet, 1 slashing.

    - Does it provoke when it flies away? No. An owl provokes no opportunity attack when it flies out of reach.

  @things:creature,target-creature
  Scenario: Owlbear
    - Skills: Perception +3.
    - Multiattack: One beak attack and one claws attack.
    - Beak: Melee, +7 to hit, reach 5 feet, 10 (1d10 + 5) piercing. It targets only creatures.
    - Claws: Melee, +7 to hit, reach 5 feet, 14 (2d8 + 5) slashing.

  @things:creature,target-creature
  Scenario: Panther
    - Skills: Perception +4, Stealth +6.
    - Pounce: Trait. When its claw hits a creature after it moved 20 feet or more straight at that creature this turn,
      the creature falls prone unless it passes a DC 12 Strength save. If that target is prone, the panther may spend a
      bonus action to bite it once.
    - Bite: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) piercing.
    - Claw: Melee, +4 to hit, reach 5 feet, 4 (1d4 + 2) slashing.

  @things:creature,target-creature
  Scenario: Pegasus
    - Skills: Perception +6.
    - Hooves: Melee, +6 to hit, reach 5 feet, 11 (2d6 + 4) bludgeoning.

  @things:creature,target-creature
  Scenario: Phase Spider
    - Skills: Stealth +6.
    - Ethereal Jaunt: Trait. With a bonus action, it magically crosses between the Material and Ethereal Planes, either
      way.
    - Bite: Melee, +4 to hit, reach 5 feet, 7 (1d10 + 2) piercing. It targets only creatures. A hit also forces a DC 11
      Constitution save for 18 (4d8) poison, or half on a success. A target that this poison drops to 0 hit points is
      stable, but poisoned for 1 hour even if healed, and paralyzed while that poison lasts.

  @things:creature,target-creature
  Scenario: Pit Fiend
    - Fear Aura: Trait. A hostile creature within 20 feet makes a DC 21 Wisdom save as its turn starts. A failure
      frightens it until its own next turn starts. A success gives it 24 hours of immunity to this pit fiend's aura. The
      aura stops while the pit fiend is incapacitated.
    - Innate Spellcasting: Trait. Charisma, save DC 21, no material components. At will: Detect Magic, Fireball. 3 a day
      each: Hold Monster, Wall of Fire.
    - Multiattack: One attack each with bite, claw, mace, and tail.
    - Bite: Melee, +14 to hit, reach 5 feet, 22 (4d6 + 8) piercing. A hit poisons the target unless it passes a DC 21
      Constitution save. While that poison lasts, it regains no hit points and takes 21 (6d6) poison as each of its
      turns starts. It saves again as each of its turns ends, and a success frees it.
    - Claw: Melee, +14 to hit, reach 10 feet, 17 (2d8 + 8) slashing.
    - Mace: Melee, +14 to hit, reach 10 feet, 15 (2d6 + 8) bludgeoning plus 21 (6d6) fire.
    - Tail: Melee, +14 to hit, reach 10 feet, 24 (3d10 + 8) bludgeoning.

  @things:creature,target-creature
  Scenario: Planetar
    - Skills: Perception +11.
    - Angelic Weapons: Trait. Its weapon attacks count as magical, and a hit with any weapon deals 5d8 more radiant. Its
      attack already counts this.
    - Innate Spellcasting: Trait. Charisma, save DC 20, no material components. At will: Detect Evil and Good,
      Invisibility (self only). 3 a day each: Blade Barrier, Dispel Evil and Good, Flame Strike, Raise Dead. 1 a day
      each: Commune, Control Weather, Insect Plague.
    - Multiattack: Two melee attacks.
    - Greatsword: Melee, +12 to hit, reach 5 feet, 21 (4d6 + 7) slashing plus 22 (5d8) radiant.
    - Healing Touch: 4 a day. Another creature that it touches magically heals 30 (6d8 + 3) hit points, and is rid of
      any curse, disease, poison, blindness, or deafness.

  @things:creature,target-creature
  Scenario: Plesiosaurus
    - Skills: Perception +3, Stealth +4.
    - Hold Breath: Trait. It can go 1 hour on one breath.
    - Bite: Melee, +6 to hit, reach 10 feet, 14 (3d6 + 4) piercing.

  @things:creature,target-creature
  Scenario: Poisonous Snake
    - Bite: Melee, +5 to hit, reach 5 feet, 1 piercing. A hit also forces a DC 10 Constitution save for 5 (2d4) poison,
      or half on a success.

  @things:creature,target-creature
  Scenario: Polar Bear
    - Skills: Perception +3.
    - Multiattack: One bite and one claws attack.
    - Bite: Melee, +7 to hit, reach 5 feet, 9 (1d8 + 5) piercing.
    - Claws: Melee, +7 to hit, reach 5 feet, 12 (2d6 + 5) slashing.

  @things:creature,target-creature
  Scenario: Pony
    - Hooves: Melee, +4 to hit, reach 5 feet, 7 (2d4 + 2) bludgeoning.

  @things:creature,target-creature
  Scenario: Priest
    - Skills: Medicine +7, Persuasion +3, Religion +5.
    - Divine Eminence: Trait. It can spend a bonus action and a spell slot so that, for the rest of the turn, its melee
      weapon hits magically deal 10 (3d6) more radiant. Each slot level above the first adds another 1d6.
    - Spellcasting: Trait. Level 5 caster of cleric spells. Wisdom, save DC 13, +5 to hit. Cantrips: Light, Sacred
      Flame, Thaumaturgy. Level 1 (4 slots): Cure Wounds, Guiding Bolt, Sanctuary. Level 2 (3 slots): Lesser
      Restoration, Spiritual Weapon. Level 3 (2 slots): Dispel Magic, Spirit Guardians.
    - Mace: Melee, +2 to hit, reach 5 feet, 3 (1d6) bludgeoning.

  @things:creature,target-creature
  Scenario: Pseudodragon
    - Skills: Perception +3, Stealth +4.
    - Keen Senses: Trait. Its Wisdom (Perception) checks by sight, hearing, or smell have Advantage.
    - Limited Telepathy: Trait. It can magically share simple ideas, feelings, and images by telepathy with a creature
      up to 100 feet away, if that creature understands a language.
    - Bite: Melee, +4 to hit, reach 5 feet, 4 (1d4 + 2) piercing.
    - Sting: Melee, +4 to hit, reach 5 feet, 4 (1d4 + 2) piercing. It targets only creatures. A hit also forces a DC 11
      Constitution save, and a failure poisons the target for 1 hour. Failing by 5 or more also leaves it unconscious
      for that hour. It wakes early if it is damaged, or if another creature spends an action shaking it.

  @things:creature,target-creature
  Scenario: Purple Worm
    - Tunneler: Trait. It digs through solid rock at half of its burrowing speed, leaving a tunnel 10 feet across.
    - Multiattack: One bite and one tail stinger.
    - Bite: Melee, +14 to hit, reach 10 feet, 22 (3d8 + 9) piercing. A Large or smaller creature that it hits is
      swallowed unless it passes a DC 19 Dexterity save. Anyone inside is blinded and restrained, has total cover from
      everything outside, and takes 21 (6d6) acid whenever the worm's turn starts. If a creature inside deals it 30 or
      more damage in one turn, the worm makes a DC 21 Constitution save as that turn ends. On a failure it spits them
      all out, prone, within 10 feet. Once it is dead they aren't restrained, and each can crawl out, prone, for 20 feet
      of movement.
    - Tail Stinger: Melee, +14 to hit, reach 10 feet, one creature, 19 (3d6 + 9) piercing. The target also makes a DC 19
      Constitution save: 42 (12d6) poison, or half on a success.

    - How does a swallowed creature get out? If a purple worm takes 30 damage from inside in one turn, it must pass a DC
      21 Constitution save or spit everyone out. Killing it works too.
    - Can I attack it from inside? Yes. A creature swallowed by a purple worm can attack it, but is blinded and
      restrained.
    - Can we target someone that it swallowed? No. A creature swallowed by a purple worm has total cover from everything
      outside.

  @things:creature,target-creature
  Scenario: Quasit
    - Skills: Stealth +5.
    - Shapechanger: Trait. As an action, it takes the shape of a bat (speed 10 feet, fly 40), a centipede (speed 40
      feet, climb 40), or a toad (speed 40 feet, swim 40), or goes back to its true form. Only its speed changes. Its
      gear doesn't change with it. Death returns it to its true form.
    - Claws: Melee, +4 to hit, reach 5 feet, 5 (1d4 + 3) piercing. A target that fails a DC 10 Constitution save also
      takes 5 (2d4) poison and is poisoned for 1 minute. It saves again as each of its turns ends, and a success frees
      it. In beast form this attack is a bite.
    - Scare: 1 a day. One creature that it picks within 20 feet makes a DC 10 Wisdom save, and is frightened for 1
      minute on a failure. It saves again as each of its turns ends, and a success frees it. Those later saves have
      Disadvantage while the quasit is in line of sight.
    - Invisibility: Magic makes it and its gear invisible. This takes concentration, as a spell would, and ends when it
      attacks or uses Scare.

  @things:creature,target-creature
  Scenario: Quipper
    - Bite: Melee, +5 to hit, reach 5 feet, 1 piercing.

  @things:creature,target-creature
  Scenario: Rakshasa
    - Skills: Deception +10, Insight +8.
    - Vulnerabilities: piercing, but only from a magic weapon in the hands of a good creature.
    - Limited Magic Immunity: Trait. Spells of level 6 or lower neither affect nor detect it, unless it wants them to.
      Against any other spell or magical effect, it saves with Advantage.
    - Innate Spellcasting: Trait. Charisma, save DC 18, +10 to hit, no material components. At will: Detect Thoughts,
      Disguise Self, Mage Hand, Minor Illusion. 3 a day each: Charm Person, Detect Magic, Invisibility, Major Image,
      Suggestion. 1 a day each: Dominate Person, Fly, Plane Shift, True Seeing.
    - Multiattack: Two claws.
    - Claw: Melee, +7 to hit, reach 5 feet, 9 (2d6 + 2) slashing. A creature that it hits is magically cursed, with no
      save: nightmares rob it of all benefit from short and long rests. It takes Remove Curse or like magic to end this.

  @things:creature,target-creature
  Scenario: Rat
    - Bite: Melee, +0 to hit, reach 5 feet, 1 piercing.

  @things:creature,target-creature
  Scenario: Raven
    - Skills: Perception +3.
    - Mimicry: Trait. It can copy simple sounds that it has heard, like whispering or chittering. A listener spots the
      fake by passing a DC 10 Wisdom (Insight) check.
    - Beak: Melee, +4 to hit, reach 5 feet, 1 piercing.

  @things:creature,target-creature
  Scenario: Red Dragon Wyrmling
    - Skills: Perception +4, Stealth +2.
    - Bite: Melee, +6 to hit, reach 5 feet, 9 (1d10 + 4) piercing plus 3 (1d6) fire.
    - Fire Breath: Recharge 5-6. 15-foot cone, DC 13 Dexterity save, 24 (7d6) fire, or half on a success.

    - When does its breath come back? Roll a d6 as each of the red dragon wyrmling's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A red dragon wyrmling has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The red dragon wyrmling must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Reef Shark
    - Skills: Perception +2.
    - Bite: Melee, +4 to hit, reach 5 feet, 6 (1d8 + 2) piercing.

  @things:creature,target-creature
  Scenario: Remorhaz
    - Heated Body: Trait. It deals 10 (3d6) fire to any creature that touches it, or that lands a melee attack on it
      from within 5 feet.
    - Bite: Melee, +11 to hit, reach 10 feet, 40 (6d10 + 7) piercing plus 10 (3d6) fire. A creature that it hits is
      grappled (escape DC 17), and restrained while so held. The remorhaz can bite no other target meanwhile.
    - Swallow: It bites a Medium or smaller creature in its grapple. A hit deals the bite's damage, and the creature is
      swallowed and no longer grappled. Anyone inside is blinded and restrained, has total cover from everything
      outside, and takes 21 (6d6) acid whenever the remorhaz's turn starts. If a creature inside deals it 30 or more
      damage in one turn, the remorhaz makes a DC 15 Constitution save as that turn ends. On a failure it spits them all
      out, prone, within 10 feet. Once it is dead they aren't restrained, and each can crawl out, prone, for 15 feet of
      movement.

  @things:creature,target-creature
  Scenario: Rhinoceros
    - Charge: Trait. When it runs 20 feet or more directly at a target and lands its gore attack on it that turn, the
      hit adds 9 (2d8) bludgeoning. A creature so hit also falls prone unless it passes a DC 15 Strength save.
    - Gore: Melee, +7 to hit, reach 5 feet, 14 (2d8 + 5) bludgeoning.

  @things:creature,target-creature
  Scenario: Riding Horse
    - Hooves: Melee, +5 to hit, reach 5 feet, 8 (2d4 + 3) bludgeoning.

  @things:creature,target-creature
  Scenario: Roc
    - Skills: Perception +4.
    - Multiattack: One beak attack and one talons attack.
    - Beak: Melee, +13 to hit, reach 10 feet, 27 (4d8 + 9) piercing.
    - Talons: Melee, +13 to hit, reach 5 feet, 23 (4d6 + 9) slashing. A hit leaves the target grappled (escape DC 19),
      and restrained while so held. The talons can strike no other target meanwhile.

  @things:creature,target-creature
  Scenario: Roper
    - Skills: Perception +6, Stealth +5.
    - False Appearance: Trait. As long as it keeps still, it can't be told from a stalagmite or other natural cave
      formation.
    - Grasping Tendrils: Trait. It has six tendrils at most. Each is a target with AC 20 and 10 hit points, immune to
      poison and psychic damage. A creature can also snap one with an action and a DC 15 Strength check. A destroyed
      tendril costs the roper no hit points, and it can grow a new one on its next turn.
    - Multiattack: Four tendrils, Reel, and one bite.
    - Bite: Melee, +7 to hit, reach 5 feet, 22 (4d8 + 4) piercing.
    - Tendril: Melee, +7 to hit, reach 50 feet, one creature, no damage. A hit leaves the target grappled (escape DC
      15). While so held, it is restrained and makes Strength checks and Strength saves with Disadvantage. That tendril
      can strike no other target meanwhile.
    - Reel: It drags every creature in its grapple as much as 25 feet directly toward itself.

    - Can I cut its tendrils? Yes. Each of a roper's tendrils has AC 20 and 10 hit points. Destroying one doesn't hurt
      the roper.

  @things:creature,target-creature
  Scenario: Rug of Smothering
    - Sight: it is blind past the reach of its blindsight.
    - Antimagic Susceptibility: Trait. An Antimagic Field incapacitates it while it is inside. When Dispel Magic targets
      it, it makes a Constitution save at the caster's spell save DC, and is unconscious for 1 minute on a failure.
    - Damage Transfer: Trait. While it holds a creature in a grapple, damage to the rug is split: half to the rug and
      half to that creature.
    - False Appearance: Trait. As long as it keeps still, it can't be told from an ordinary rug.
    - Smother: Melee, +5 to hit, reach 5 feet, one Medium or smaller creature. A hit leaves it grappled (escape DC 13).
      While so held, it is restrained and blinded, risks suffocating, and takes 10 (2d6 + 3) bludgeoning whenever its
      own turn starts. The rug can smother no one else meanwhile.

  @things:creature,target-creature
  Scenario: Rust Monster
    - Iron Scent: Trait. It smells exactly where any ferrous metal is within 30 feet.
    - Rust Metal: Trait. A nonmagical metal weapon that hits it deals its damage, then gets -1 to damage rolls for good.
      The penalties add up, and -5 destroys the weapon. Nonmagical metal ammunition that hits it deals its damage and is
      then destroyed.
    - Bite: Melee, +3 to hit, reach 5 feet, 5 (1d8 + 1) piercing.
    - Antennae: It rusts one nonmagical object of ferrous metal that it sees within 5 feet. An object that no one wears
      or carries loses a 1-foot cube. Otherwise the bearer can avoid the touch with a DC 11 Dexterity save. Worn or
      carried metal armor or a metal shield gives 1 less AC for good, and the penalties add up. Armor is destroyed at AC
      10, and a shield at +0. A held metal weapon suffers as under Rust Metal.

    - Does it harm magic weapons and armor? No. A rust monster corrodes only nonmagical gear.
    - What does it do to a weapon? A nonmagical metal weapon takes a permanent -1 to damage each time it hits a rust
      monster or is rusted by its Antennae. At -5 it is destroyed.
    - What does it do to armor? Nonmagical iron or steel armor loses 1 AC for each failed DC 11 Dexterity save against a
      rust monster's Antennae. At AC 10 it is destroyed.

  @things:creature,target-creature
  Scenario: Saber-Toothed Tiger
    - Skills: Perception +3, Stealth +6.
    - Pounce: Trait. When it runs 20 feet or more directly at a creature and lands a claw attack on it that turn, the
      creature falls prone unless it passes a DC 14 Strength save. If that creature is prone, one bite attack on it can
      follow as a bonus action.
    - Bite: Melee, +6 to hit, reach 5 feet, 10 (1d10 + 5) piercing.
    - Claw: Melee, +6 to hit, reach 5 feet, 12 (2d6 + 5) slashing.

  @things:creature,target-creature
  Scenario: Sahuagin
    - Skills: Perception +5.
    - Limited Amphibiousness: Trait. It breathes both air and water, but suffocates unless it goes underwater at least
      every 4 hours.
    - Shark Telepathy: Trait. Through a limited, magical telepathy, it can give orders to any shark within 120 feet.
    - Multiattack: Two melee attacks: a bite, and either claws or spear.
    - Bite: Melee, +3 to hit, reach 5 feet, 3 (1d4 + 1) piercing.
    - Claws: Melee, +3 to hit, reach 5 feet, 3 (1d4 + 1) slashing.
    - Spear: Melee or ranged, +3 to hit, reach 5 feet or range 20/60 feet, 4 (1d6 + 1) piercing, or 5 (1d8 + 1) with two
      hands in melee.

  @things:creature,target-creature
  Scenario: Salamander
    - Heated Body: Trait. It deals 7 (2d6) fire to any creature that touches it, or that lands a melee attack on it from
      within 5 feet.
    - Heated Weapons: Trait. Metal melee weapons in its hands add 3 (1d6) fire to a hit. The spear's figures already
      count this.
    - Multiattack: One spear and one tail.
    - Spear: Melee or ranged, +7 to hit, reach 5 feet or range 20/60 feet, 11 (2d6 + 4) piercing, or 13 (2d8 + 4) with
      two hands in melee. Either way, add 3 (1d6) fire.
    - Tail: Melee, +7 to hit, reach 10 feet, 11 (2d6 + 4) bludgeoning plus 7 (2d6) fire. A hit leaves the target
      grappled (escape DC 14), and restrained while so held. Meanwhile the tail can hit that target without a roll, and
      can attack no other.

  @things:creature,target-creature
  Scenario: Satyr
    - Skills: Perception +2, Performance +6, Stealth +5.
    - Ram: Melee, +3 to hit, reach 5 feet, 6 (2d4 + 1) bludgeoning.
    - Shortsword: Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) piercing.
    - Shortbow: Ranged, +5 to hit, range 80/320 feet, 6 (1d6 + 3) piercing.

  @things:creature,target-creature
  Scenario: Scorpion
    - Sting: Melee, +2 to hit, reach 5 feet, one creature, 1 piercing. The target also makes a DC 9 Constitution save: 4
      (1d8) poison, or half on a success.

  @things:creature,target-creature
  Scenario: Scout
    - Skills: Nature +4, Perception +5, Stealth +6, Survival +5.
    - Multiattack: Two attacks, both melee or both ranged.
    - Shortsword: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) piercing.
    - Longbow: Ranged, +4 to hit, range 150/600 feet, 6 (1d8 + 2) piercing.

  @things:creature,target-creature
  Scenario: Sea Hag
    - Horrific Appearance: Trait. A humanoid makes a DC 11 Wisdom save if it begins a turn within 30 feet and able to
      see her true form. A failure frightens it for 1 minute. It saves again as each of its turns ends, and a success
      frees it. Those later saves have Disadvantage while she is in line of sight. Once it passes or the fear ends, it
      is safe from this hag's trait for 24 hours. It can skip the first save by looking away, unless it is surprised or
      her true form is revealed suddenly. Looking away gives its attacks on her Disadvantage until its next turn starts.
    - Claws: Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) slashing.
    - Death Glare: She picks one frightened creature that she sees within 30 feet. If it can see her too, it makes a DC
      11 Wisdom save, and a failure puts it at 0 hit points. This is magic.
    - Illusory Appearance: A magical illusion disguises her and her gear as an ugly creature of humanoid shape and about
      her size. It lasts until she dies or drops it as a bonus action. Touch gives it away. Seeing through it otherwise
      takes an action and a DC 16 Intelligence (Investigation) check.

  @things:creature,target-creature
  Scenario: Shadow
    - Skills: Stealth +4 (+6 in dim light or darkness).
    - Shadow Stealth: Trait. It can Hide as a bonus action when it is in darkness or dim light.
    - Sunlight Weakness: Trait. Sunlight gives it Disadvantage on attacks, ability checks, and saves.
    - Strength Drain: Melee, +4 to hit, reach 5 feet, one creature, 9 (2d6 + 2) necrotic. The target also loses 1d4
      Strength until it finishes a rest, short or long, and dies if that leaves it with Strength 0. The corpse of a
      non-evil humanoid that this attack kills yields a new shadow after 1d4 hours.

    - Does sunlight give it Disadvantage on attacks? Yes. A shadow in sunlight has Disadvantage on its attack rolls.
    - When does drained Strength come back? Strength drained by a shadow comes back after a short or long rest.
    - Can its Strength drain kill me? Yes. You die if a shadow's drain takes your Strength to 0.
    - Is there a save against its Strength drain? No. A shadow's hit lowers your Strength by 1d4 with no save.

  @things:creature,target-creature
  Scenario: Shambling Mound
    - Skills: Stealth +2.
    - Sight: it is blind past the reach of its blindsight.
    - Lightning Absorption: Trait. Lightning damage doesn't hurt it, and heals it by that amount instead.
    - Multiattack: Two slams. When both hit one Medium or smaller target, the mound grapples it (escape DC 14) and uses
      Engulf on it.
    - Slam: Melee, +7 to hit, reach 5 feet, 13 (2d8 + 4) bludgeoning.
    - Engulf: It engulfs one Medium or smaller creature in its grapple, and can hold only one this way. That creature is
      blinded and restrained, can't breathe, and moves with the mound. Whenever the mound's turn starts, the creature
      makes a DC 14 Constitution save: 13 (2d8 + 4) bludgeoning, or none on a success.

    - Does lightning heal it? Yes. Lightning doesn't hurt a shambling mound. It heals it by the amount of the damage.

  @things:creature,target-creature
  Scenario: Shield Guardian
    - Bound: Trait. Magic ties it to an amulet. While the two share a plane, it knows how far off the amulet is and in
      which direction, and the wearer can call it by telepathy to come. Within 60 feet of the wearer, it takes half of
      any damage to the wearer, rounded up, in the wearer's place.
    - Regeneration: Trait. It heals 10 hit points whenever its turn starts, unless it is at 0.
    - Spell Storing: Trait. A spellcaster wearing its amulet can store one spell of level 4 or lower by casting it on
      the guardian, to no other effect. The guardian casts it on the wearer's order, or in a situation that the caster
      named beforehand. It needs no components and follows the choices that the caster made. Casting the spell, or
      storing another, erases it.
    - Multiattack: Two fists.
    - Fist: Melee, +7 to hit, reach 5 feet, 11 (2d6 + 4) bludgeoning.
    - Shield: Reaction. When a creature attacks the amulet's wearer, it gives the wearer +2 AC. The two must be no more
      than 5 feet apart.

  @things:creature,target-creature
  Scenario: Shrieker
    - Sight: it is blind past the reach of its blindsight.
    - False Appearance: Trait. As long as it keeps still, it can't be told from a common fungus.
    - Shriek: Reaction. When a creature or bright light is within 30 feet, it gives a shriek that carries 300 feet. It
      keeps on while the cause stays in range, and then for 1d4 more of its own turns.

  @things:creature,target-creature
  Scenario: Silver Dragon Wyrmling
    - Skills: Perception +4, Stealth +2.
    - Bite: Melee, +6 to hit, reach 5 feet, 9 (1d10 + 4) piercing.
    - Cold Breath: Recharge 5-6. 15-foot cone, DC 13 Constitution save, 18 (4d8) cold, or half on a success. It shares
      one recharge with Paralyzing Breath.
    - Paralyzing Breath: Recharge 5-6. 15-foot cone, DC 13 Constitution save. A creature that fails is paralyzed for 1
      minute. The victim saves again as each of its turns ends, and a success ends the effect. It shares one recharge
      with Cold Breath.

    - When does its breath come back? Roll a d6 as each of the silver dragon wyrmling's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A silver dragon wyrmling has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The silver dragon wyrmling must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Skeleton
    - Shortsword: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) piercing.
    - Shortbow: Ranged, +4 to hit, range 80/320 feet, 5 (1d6 + 2) piercing.

  @things:creature,target-creature
  Scenario: Solar
    - Skills: Perception +14.
    - Angelic Weapons: Trait. Its attacks with any weapon are magical and add 6d8 radiant to a hit. The figures for its
      attacks already count this.
    - Innate Spellcasting: Trait. Charisma, save DC 25, no material components. At will: Detect Evil and Good,
      Invisibility (on itself only). 3 a day each: Blade Barrier, Dispel Evil and Good, Resurrection. 1 a day each:
      Commune, Control Weather.
    - Multiattack: Two greatsword attacks.
    - Greatsword: Melee, +15 to hit, reach 5 feet, 22 (4d6 + 8) slashing plus 27 (6d8) radiant.
    - Slaying Longbow: Ranged, +13 to hit, range 150/600 feet, 15 (2d8 + 6) piercing plus 27 (6d8) radiant. A creature
      with no more than 100 hit points also dies unless it passes a DC 15 Constitution save.
    - Flying Sword: It lets go of its greatsword, which floats by magic in an empty space within 5 feet. While it sees
      the sword, it can use a bonus action to fly it as far as 50 feet and have it either attack once or come back to
      hand. The floating sword counts as held against any effect that targets it, and drops if the solar dies.
    - Healing Touch: 4 a day. Its magical touch heals another creature for 40 (8d8 + 4) hit points and ends all curses,
      diseases, poisons, blindness, and deafness on it.
    - Legendary actions: 3 a round.
    - Teleport: Legendary action. By magic, it teleports with its gear to an empty space that it sees within 120 feet.
    - Searing Burst: Legendary action, costs 2. The creatures that it picks in a 10-foot radius each make a DC 23
      Dexterity save: 14 (4d6) fire plus 14 (4d6) radiant, or half on a success. This is magic.
    - Blinding Gaze: Legendary action, costs 3. It picks one creature that it sees within 30 feet. If that creature can
      see the solar, it makes a DC 15 Constitution save. A failure blinds it until Lesser Restoration or other magic
      cures it.

  @things:creature,target-creature
  Scenario: Specter
    - Life Drain: Melee spell attack, +4 to hit, reach 5 feet, one creature, 10 (3d6) necrotic. If the target fails a DC
      10 Constitution save, its hit point maximum drops by the damage it took, until it finishes a long rest. It dies if
      that leaves a maximum of 0.

    - Does sunlight give it Disadvantage on attacks? Yes. A specter in sunlight has Disadvantage on its attack rolls.
    - Does the lost hit point maximum come back? Yes. A hit point maximum lowered by a specter returns to normal after a
      long rest.
    - Is there a save against its Life Drain? Yes. A DC 10 Constitution save keeps a specter's Life Drain from lowering
      your hit point maximum.
    - Can it move through walls and creatures? Yes. A specter moves through creatures and objects as difficult terrain.
      Ending its turn within an object deals it 1d10 force damage.
    - Does it lower my hit point maximum? Yes. Unless you pass a DC 10 Constitution save, a specter's Life Drain lowers
      your hit point maximum by its damage, until a long rest.

  @things:creature,target-creature
  Scenario: Spider
    - Skills: Stealth +4.
    - Bite: Melee, +4 to hit, reach 5 feet, one creature, 1 piercing. The target also makes a DC 9 Constitution save: 2
      (1d4) poison, or none on a success.

  @things:creature,target-creature
  Scenario: Spirit Naga
    - Rejuvenation: Trait. It comes back to life at full hit points 1d6 days after dying. Nothing but Wish can stop
      this.
    - Spellcasting: Trait. Level 10 caster of wizard spells. Intelligence, save DC 14, +6 to hit, verbal components
      only. At will: Mage Hand, Minor Illusion, Ray of Frost. Level 1 (4 slots): Charm Person, Detect Magic, Sleep.
      Level 2 (3 slots): Detect Thoughts, Hold Person. Level 3 (3 slots): Lightning Bolt, Water Breathing. Level 4 (3
      slots): Blight, Dimension Door. Level 5 (2 slots): Dominate Person.
    - Bite: Melee, +7 to hit, reach 10 feet, one creature, 7 (1d6 + 4) piercing. The target also makes a DC 13
      Constitution save: 31 (7d8) poison, or half on a success.

  @things:creature,target-creature
  Scenario: Sprite
    - Skills: Perception +3, Stealth +8.
    - Longsword: Melee, +2 to hit, reach 5 feet, 1 slashing.
    - Shortbow: Ranged, +6 to hit, range 40/160 feet, 1 piercing. A target that fails a DC 10 Constitution save is
      poisoned for 1 minute. On a result of 5 or less it is also unconscious for that time, but wakes if it takes damage
      or someone spends an action shaking it.
    - Heart Sight: By magic, it learns the present emotions of a creature that it touches. It learns the alignment too
      unless the creature passes a DC 10 Charisma save. Celestials, fiends, and undead always fail.
    - Invisibility: Magic makes it and its gear invisible. This takes concentration, as a spell would, and ends when it
      attacks or casts a spell.

  @things:creature,target-creature
  Scenario: Spy
    - Skills: Deception +5, Insight +4, Investigation +5, Perception +6, Persuasion +5, Sleight of Hand +4, Stealth +4.
    - Cunning Action: Trait. It can Dash, Disengage, or Hide as a bonus action on any of its turns.
    - Sneak Attack: Trait. Once a turn. A weapon hit deals 7 (2d6) more damage if the attack had Advantage. It also does
      so if the attack had no Disadvantage and the spy has an ally, not incapacitated, within 5 feet of the target.
    - Multiattack: Two melee attacks.
    - Shortsword: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) piercing.
    - Hand Crossbow: Ranged, +4 to hit, range 30/120 feet, 5 (1d6 + 2) piercing.

  @things:creature,target-creature
  Scenario: Steam Mephit
    - Death Burst: Trait. It bursts into steam on dying. Every creature within 5 feet makes a DC 10 Dexterity save: 4
      (1d8) fire, or none on a success.
    - Innate Spellcasting: Trait. Charisma, no material components. 1 a day: Blur.
    - Claws: Melee, +2 to hit, reach 5 feet, one creature, 2 (1d4) slashing plus 2 (1d4) fire.
    - Steam Breath: Recharge 6. 15-foot cone, DC 10 Dexterity save, 4 (1d8) fire, or half on a success.

  @things:creature,target-creature
  Scenario: Stirge
    - Blood Drain: Melee, +5 to hit, reach 5 feet, one creature, 5 (1d4 + 3) piercing. On a hit it latches on and makes
      no attacks while it stays there. The target loses 5 (1d4 + 3) hit points whenever the stirge's turn starts.
      Letting go costs the stirge 5 feet of movement, and it does so once it has drained 10 hit points or the target is
      dead. The target or any other creature can pull it off as an action.

    - How do I get it off? The victim or another creature can pull off a stirge with an action. No check is needed.
    - Does it roll to hit while attached? No. An attached stirge drains 1d4 + 3 hit points as each of its turns starts,
      with no roll to hit.

  @things:creature,target-creature
  Scenario: Stone Giant
    - Skills: Athletics +12, Perception +4.
    - Stone Camouflage: Trait. Its Dexterity (Stealth) checks to hide have Advantage in rocky terrain.
    - Multiattack: Two greatclub attacks.
    - Greatclub: Melee, +9 to hit, reach 15 feet, 19 (3d8 + 6) bludgeoning.
    - Rock: Ranged, +9 to hit, range 60/240 feet, 28 (4d10 + 6) bludgeoning. A creature that it hits falls prone unless
      it passes a DC 17 Strength save.
    - Rock Catching: Reaction. When a rock or the like is thrown at it, it can make a DC 10 Dexterity save. On a success
      it catches the thing, which deals it no bludgeoning damage.

  @things:creature,target-creature
  Scenario: Stone Golem
    - Multiattack: Two slams.
    - Slam: Melee, +10 to hit, reach 5 feet, 19 (3d8 + 6) bludgeoning.
    - Slow: Recharge 5-6. Any creatures that it picks and sees within 10 feet each make a DC 17 Wisdom save against this
      magic. One that fails is slowed for 1 minute: it has half speed and no reactions. On its turn it gets one attack
      at most, and must choose between an action and a bonus action. It saves again as each of its turns ends, and a
      success frees it.

  @things:creature,target-creature
  Scenario: Storm Giant
    - Skills: Arcana +8, Athletics +14, History +8, Perception +9.
    - Innate Spellcasting: Trait. Charisma, save DC 17, no material components. At will: Detect Magic, Feather Fall,
      Levitate, Light. 3 a day each: Control Weather, Water Breathing.
    - Multiattack: Two greatsword attacks.
    - Greatsword: Melee, +14 to hit, reach 10 feet, 30 (6d6 + 9) slashing.
    - Rock: Ranged, +14 to hit, range 60/240 feet, 35 (4d12 + 9) bludgeoning.
    - Lightning Strike: Recharge 5-6. A magical bolt strikes a point that it sees within 500 feet. Every creature up to
      10 feet from there makes a DC 17 Dexterity save: 54 (12d8) lightning, or half on a success.

  @things:creature,target-creature
  Scenario: Succubus
    - Skills: Deception +9, Insight +5, Perception +5, Persuasion +9, Stealth +7.
    - Telepathic Bond: Trait. Its telepathy reaches a creature that it has charmed at any distance, even on another
      plane.
    - Shapechanger: Trait. As an action, it becomes a Small or Medium humanoid, or goes back to its true form. It has no
      fly speed in a form without wings. Only its size and speed change. Its gear doesn't change with it. Death returns
      it to its true form.
    - Claw: Fiend form only. Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) slashing.
    - Charm: One humanoid that it sees within 30 feet makes a DC 15 Wisdom save. On a failure it is magically charmed
      for 1 day and obeys the fiend's spoken or telepathic orders. Any harm to it, or a suicidal order, gives it a new
      save to break free. Once it passes or the charm ends, it is safe from this fiend's Charm for 24 hours. Charming a
      second target frees the first.
    - Draining Kiss: A creature that is willing, or that it has charmed, makes a DC 15 Constitution save against this
      magic: 32 (5d10 + 5) psychic, or half on a success. The target's hit point maximum drops by the damage it took,
      until it finishes a long rest. It dies if that leaves a maximum of 0.
    - Etherealness: By magic, it crosses between the Material Plane and the Ethereal Plane, in either direction.

  @things:creature,target-creature
  Scenario: Swarm of Bats
    - Bites: Melee, +4 to hit, reach 0 feet, one creature in its space, 5 (2d4) piercing. This drops to 2 (1d4) while
      the swarm is at or below half its hit points.

    - Can it be healed? No. A swarm can't regain hit points or gain temporary ones.
    - Can it share my space? Yes. A swarm can be in another creature's space, and another creature can be in the
      swarm's.

  @things:creature,target-creature
  Scenario: Swarm of Insects
    - Bites: Melee, +3 to hit, reach 0 feet, one target in its space, 10 (4d4) piercing. This drops to 5 (2d4) while the
      swarm is at or below half its hit points.

    - Can it be healed? No. A swarm can't regain hit points or gain temporary ones.
    - Can it share my space? Yes. A swarm can be in another creature's space, and another creature can be in the
      swarm's.

  @things:creature,target-creature
  Scenario: Swarm of Poisonous Snakes
    - Bites: Melee, +6 to hit, reach 0 feet, one creature in its space, 7 (2d6) piercing. This drops to 3 (1d6) while
      the swarm is at or below half its hit points. Either way, the target also makes a DC 10 Constitution save: 14
      (4d6) poison, or half on a success.

  @things:creature,target-creature
  Scenario: Swarm of Quippers
    - Bites: Melee, +5 to hit, reach 0 feet, one creature in its space, 14 (4d6) piercing. This drops to 7 (2d6) while
      the swarm is at or below half its hit points.

  @things:creature,target-creature
  Scenario: Swarm of Rats
    - Bites: Melee, +2 to hit, reach 0 feet, one target in its space, 7 (2d6) piercing. This drops to 3 (1d6) while the
      swarm is at or below half its hit points.

    - Can it be healed? No. A swarm can't regain hit points or gain temporary ones.
    - Can it share my space? Yes. A swarm can be in another creature's space, and another creature can be in the
      swarm's.
    - Does it deal less damage when hurt? Yes. At half its hit points or fewer, a swarm of rats deals 1d6 damage instead
      of 2d6.

  @things:creature,target-creature
  Scenario: Swarm of Ravens
    - Skills: Perception +5.
    - Beaks: Melee, +4 to hit, reach 5 feet, one target in its space, 7 (2d6) piercing. This drops to 3 (1d6) while the
      swarm is at or below half its hit points.

  @things:creature,target-creature
  Scenario: Tarrasque
    - Legendary Resistance: Trait. 3 a day. It can turn a save that it failed into a success.
    - Reflective Carapace: Trait. Magic Missile, line spells, and spells that need a ranged attack roll never affect it.
      Roll a d6 each time one targets it. On a 6, the spell bounces back to target its caster, as if it came from the
      tarrasque.
    - Multiattack: Frightful Presence if it likes, then five attacks: one bite, two claws, one horns, and one tail.
      Swallow can replace the bite.
    - Bite: Melee, +19 to hit, reach 10 feet, 36 (4d12 + 10) piercing. A creature that it hits is grappled (escape DC
      20), and restrained while so held. The tarrasque can bite no other target meanwhile.
    - Claw: Melee, +19 to hit, reach 15 feet, 28 (4d8 + 10) slashing.
    - Horns: Melee, +19 to hit, reach 10 feet, 32 (4d10 + 10) piercing.
    - Tail: Melee, +19 to hit, reach 20 feet, 24 (4d6 + 10) bludgeoning. A creature that it hits falls prone unless it
      passes a DC 20 Strength save.
    - Frightful Presence: It picks any creatures within 120 feet that are aware of it. Each makes a DC 17 Wisdom save,
      and is frightened for 1 minute on a failure. It saves again as each of its turns ends, and a success frees it.
      Those later saves have Disadvantage while the tarrasque is in line of sight. Once a creature passes or its fear
      ends, it is safe from this for 24 hours.
    - Swallow: It bites a Large or smaller creature in its grapple. A hit deals the bite's damage, and the creature is
      swallowed and no longer grappled. Anyone inside is blinded and restrained, has total cover from everything
      outside, and takes 56 (16d6) acid whenever the tarrasque's turn starts. If a creature inside deals it 60 or more
      damage in one turn, the tarrasque makes a DC 20 Constitution save as that turn ends. On a failure it spits them
      all out, prone, within 10 feet. Once it is dead they aren't restrained, and each can crawl out, prone, for 30 feet
      of movement.
    - Legendary actions: 3 a round.
    - Attack: Legendary action. One claw or one tail.
    - Move: Legendary action. It moves as far as half its speed.
    - Chomp: Legendary action, costs 2. One bite, or Swallow.

  @things:creature,target-creature
  Scenario: Thug
    - Skills: Intimidation +2.
    - Multiattack: Two melee attacks.
    - Mace: Melee, +4 to hit, reach 5 feet, one creature, 5 (1d6 + 2) bludgeoning.
    - Heavy Crossbow: Ranged, +2 to hit, range 100/400 feet, 5 (1d10) piercing.

  @things:creature,target-creature
  Scenario: Tiger
    - Skills: Perception +3, Stealth +6.
    - Pounce: Trait. When it runs 20 feet or more directly at a creature and lands a claw attack on it that turn, the
      creature falls prone unless it passes a DC 13 Strength save. If that creature is prone, one bite attack on it can
      follow as a bonus action.
    - Bite: Melee, +5 to hit, reach 5 feet, 8 (1d10 + 3) piercing.
    - Claw: Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) slashing.

  @things:creature,target-creature
  Scenario: Treant
    - False Appearance: Trait. As long as it keeps still, it can't be told from an ordinary tree.
    - Multiattack: Two slams.
    - Slam: Melee, +10 to hit, reach 5 feet, 16 (3d6 + 6) bludgeoning.
    - Rock: Ranged, +10 to hit, range 60/180 feet, 28 (4d10 + 6) bludgeoning.
    - Animate Trees: 1 a day. Its magic wakes one or two trees that it sees within 60 feet, as allies. They use the
      treant's figures, but with Intelligence 1, Charisma 1, no speech, and Slam as their only action. A tree stays
      awake for 1 day. That ends sooner if it or the treant dies, they are over 120 feet apart, or the treant ends it as
      a bonus action. It then puts down roots if it can.

  @things:creature,target-creature
  Scenario: Tribal Warrior
    - Spear: Melee or ranged, +3 to hit, reach 5 feet or range 20/60 feet, 4 (1d6 + 1) piercing, or 5 (1d8 + 1) with two
      hands in melee.

  @things:creature,target-creature
  Scenario: Triceratops
    - Trampling Charge: Trait. When it runs 20 feet or more directly at a creature and lands a gore attack on it that
      turn, the creature falls prone unless it passes a DC 13 Strength save. If that creature is prone, one stomp attack
      on it can follow as a bonus action.
    - Gore: Melee, +9 to hit, reach 5 feet, 24 (4d8 + 6) piercing.
    - Stomp: Melee, +9 to hit, reach 5 feet, one prone creature, 22 (3d10 + 6) bludgeoning.

  @things:creature,target-creature
  Scenario: Troll
    - Skills: Perception +2.
    - Regeneration: Trait. It heals 10 hit points whenever its turn starts. Taking acid or fire damage stops this on its
      next turn. It dies only by beginning a turn at 0 hit points and not regenerating.
    - Multiattack: One bite and two claws.
    - Bite: Melee, +7 to hit, reach 5 feet, 7 (1d6 + 4) piercing.
    - Claw: Melee, +7 to hit, reach 5 feet, 11 (2d6 + 4) slashing.

    - What stops its regeneration? Acid or fire damage stops a troll from regenerating on its next turn.
    - Does fire or acid stop its regeneration? Yes. Any acid or fire damage stops a troll from regenerating on its next
      turn only.
    - Does any other damage stop its regeneration? No. Only acid or fire damage stops a troll's Regeneration trait.
    - How much does it regenerate? A troll regains 10 hit points as each of its turns starts, unless it took acid or
      fire damage since its last one.
    - Does it regenerate at 0 hit points? Yes. A troll at 0 hit points still regenerates, unless acid or fire has
      stopped that for the turn.
    - How do we kill it? A troll dies only when it starts its turn at 0 hit points and can't regenerate, as after acid
      or fire damage.

  @things:creature,target-creature
  Scenario: Tyrannosaurus Rex
    - Skills: Perception +4.
    - Multiattack: One bite and one tail, which must go at different targets.
    - Bite: Melee, +10 to hit, reach 10 feet, 33 (4d12 + 7) piercing. A hit leaves a Medium or smaller creature grappled
      (escape DC 17), and restrained while so held. The tyrannosaurus can bite no other target meanwhile.
    - Tail: Melee, +10 to hit, reach 10 feet, 20 (3d8 + 7) bludgeoning.

  @things:creature,target-creature
  Scenario: Unicorn
    - Charge: Trait. When it runs 20 feet or more directly at a target and lands its horn attack on it that turn, the
      hit adds 9 (2d8) piercing. A creature so hit also falls prone unless it passes a DC 15 Strength save.
    - Innate Spellcasting: Trait. Charisma, save DC 14, no components. At will: Detect Evil and Good, Druidcraft, Pass
      without Trace. 1 a day each: Calm Emotions, Dispel Evil and Good, Entangle.
    - Multiattack: One hooves attack and one horn attack.
    - Hooves: Melee, +7 to hit, reach 5 feet, 11 (2d6 + 4) bludgeoning.
    - Horn: Melee, +7 to hit, reach 5 feet, 8 (1d8 + 4) piercing.
    - Healing Touch: 3 a day. The magical touch of its horn heals another creature for 11 (2d8 + 2) hit points and ends
      every disease and poison on it.
    - Teleport: 1 a day. By magic, it teleports as far as 1 mile to a place familiar to it. It can bring as many as
      three willing creatures that it sees within 5 feet. Everyone's gear comes too.
    - Legendary actions: 3 a round.
    - Legendary Hooves: Legendary action. One hooves attack.
    - Shimmering Shield: Legendary action, costs 2. A magical field gives +2 AC to the unicorn or to another creature
      that it sees within 60 feet. It lasts until the unicorn's next turn ends.
    - Heal Self: Legendary action, costs 3. Magic heals it for 11 (2d8 + 2) hit points.

  @things:creature,target-creature
  Scenario: Vampire
    - Skills: Perception +7, Stealth +9.
    - Shapechanger: Trait. As an action, it becomes a Tiny bat or a Medium mist cloud, or goes back to its true form. It
      can't do so in sunlight or running water.
    - Bat Form: Trait. As a bat it walks 5 feet, flies 30 feet, and can't speak. Only its size and speed change. What it
      wears changes with it, but what it carries doesn't. Death returns it to its true form.
    - Mist Form: Trait. As mist it weighs nothing, flies 20 feet, and can hover. It can't take actions, talk, or handle
      objects. It can stop in a hostile creature's space, and goes wherever air can without squeezing, but not through
      water. Its Strength, Dexterity, and Constitution saves have Advantage. It is immune to nonmagical damage, other
      than from sunlight.
    - Legendary Resistance: Trait. 3 a day. It can turn a save that it failed into a success.
    - Misty Escape: Trait. At 0 hit points away from its resting place, it turns to mist rather than falling
      unconscious. If it can't, as in sunlight or running water, it is destroyed. As mist at 0 hit points it can't
      change back, and it is destroyed unless it gets to its resting place in 2 hours. There it takes vampire form, and
      is paralyzed until it has at least 1 hit point. It gets 1 hit point back after 1 hour there.
    - Regeneration: Trait. It heals 20 hit points whenever its turn starts, unless it is at 0, in sunlight, or in
      running water. Radiant damage or damage from holy water stops this on its next turn.
    - Forbiddance: Trait. It can go into a home only if an occupant invites it.
    - Harmed by Running Water: Trait. Ending its turn in running water deals it 20 acid.
    - Stake to the Heart: Trait. A wooden piercing weapon driven into its heart paralyzes it until the stake comes out.
      This works only while it lies incapacitated in its resting place.
    - Sunlight Hypersensitivity: Trait. Starting its turn in sunlight deals it 20 radiant. Its attacks and ability
      checks have Disadvantage in sunlight.
    - Multiattack: Vampire form only. Two attacks, with one bite at most.
    - Unarmed Strike: Vampire form only. Melee, +9 to hit, reach 5 feet, one creature, 8 (1d8 + 4) bludgeoning. It can
      give up the damage to grapple the target (escape DC 18).
    - Bite: Bat or vampire form only. Melee, +9 to hit, reach 5 feet, 7 (1d6 + 4) piercing plus 10 (3d6) necrotic. It
      can bite only a creature that is willing, incapacitated, restrained, or in its own grapple. The necrotic damage
      taken heals the vampire by as much, and comes off the target's hit point maximum until the target finishes a long
      rest. A maximum brought to 0 this way kills the target. A humanoid killed this way and buried in the ground rises
      the next night as a vampire spawn that the vampire controls.
    - Charm: It picks one humanoid that it sees within 30 feet. If that humanoid can see it too, the humanoid makes a DC
      17 Wisdom save against this magic, and is charmed on a failure. It then treats the vampire as a trusted friend to
      heed and protect, takes its requests and deeds in the best light, and accepts its bite. It isn't under the
      vampire's control. Each harmful act against it by the vampire or its companions gives it a new save to break free.
      The charm lasts 24 hours, or ends sooner if the vampire is destroyed, the two are on different planes, or the
      vampire drops it as a bonus action.
    - Children of the Night: 1 a day. Its magic calls 2d4 swarms of bats or rats, but not while the sun is up. Outdoors,
      it can call 3d6 wolves in their place. They come in 1d4 rounds, as allies that obey its spoken orders. They stay 1
      hour, or leave sooner if it dies or sends them off as a bonus action.
    - Legendary actions: 3 a round.
    - Move: Legendary action. It moves as far as its speed, provoking no opportunity attacks.
    - Legendary Unarmed Strike: Legendary action. One unarmed strike.
    - Legendary Bite: Legendary action, costs 2. One bite.

    - Does the lost hit point maximum come back? Yes. A hit point maximum lowered by a vampire returns to normal after a
      long rest.
    - What does sunlight do to it? A vampire that starts its turn in sunlight takes 20 radiant damage. Its attacks and
      ability checks there have Disadvantage.
    - Does it regenerate? Yes. A vampire with at least 1 hit point heals as its turn starts, except in sunlight or
      running water, or after radiant or holy water damage.
    - Does radiant damage stop its regeneration? Yes. Radiant or holy water damage stops a vampire from regenerating on
      its next turn.
    - Can it bite anyone it likes? No. A vampire can bite only a creature that is willing, grappled by it,
      incapacitated, or restrained.
    - Can it enter a home uninvited? No. A vampire can't enter a residence unless an occupant invites it.
    - What does running water do to it? A vampire that ends its turn in running water takes 20 acid damage.
    - What happens when it drops to 0 hit points? Away from its resting place, a vampire at 0 hit points turns to mist
      and has 2 hours to get there. In sunlight or running water it is destroyed.
    - Does a stake kill it? No. A wooden stake in the heart only paralyzes a vampire, which must be lying incapacitated
      in its resting place.
    - Does sunlight hurt it? Yes. A vampire that starts its turn in sunlight takes 20 radiant damage, and has
      Disadvantage on attacks and ability checks there.
    - Does running water hurt it? Yes. A vampire that ends its turn in running water takes 20 acid damage.
    - Does its bite lower my hit point maximum? Yes. The necrotic damage of a vampire's bite lowers your hit point
      maximum by as much, until you finish a long rest.
    - Does its bite heal it? Yes. A vampire regains hit points equal to the necrotic damage of its bite.
    - How much does it regenerate? A vampire with at least 1 hit point regains 20 as its turn starts, except in sunlight
      or running water, or after radiant or holy water damage.
    - Does a stake work while it is awake? No. A stake affects a vampire only as it lies incapacitated where it rests.
    - Does it turn to mist at 0 hit points? Yes. At 0 hit points outside its resting place, a vampire turns to mist. In
      sunlight or running water it can't, and is destroyed.
    - Can it take a legendary action on its own turn? No. The vampire takes a legendary action only right after another
      creature's turn.

  @things:creature,target-creature
  Scenario: Vampire Spawn
    - Skills: Perception +3, Stealth +6.
    - Regeneration: Trait. It heals 10 hit points whenever its turn starts, unless it is at 0, in sunlight, or in
      running water. Radiant damage or damage from holy water stops this on its next turn.
    - Forbiddance: Trait. It can go into a home only if an occupant invites it.
    - Harmed by Running Water: Trait. Ending its turn in running water deals it 20 acid.
    - Stake to the Heart: Trait. A wooden piercing weapon driven into its heart destroys it. This works only while it
      lies incapacitated in its resting place.
    - Sunlight Hypersensitivity: Trait. Starting its turn in sunlight deals it 20 radiant. Its attacks and ability
      checks have Disadvantage in sunlight.
    - Multiattack: Two attacks, with one bite at most.
    - Claws: Melee, +6 to hit, reach 5 feet, one creature, 8 (2d4 + 3) slashing. It can give up the damage to grapple
      the target (escape DC 13).
    - Bite: Melee, +6 to hit, reach 5 feet, 6 (1d6 + 3) piercing plus 7 (2d6) necrotic. It can bite only a creature that
      is willing, incapacitated, restrained, or in its own grapple. The necrotic damage taken heals the vampire by as
      much, and comes off the target's hit point maximum until the target finishes a long rest. A maximum brought to 0
      this way kills the target.

    - Does the lost hit point maximum come back? Yes. A hit point maximum lowered by a vampire spawn returns to normal
      after a long rest.
    - What does sunlight do to it? A vampire spawn that starts its turn in sunlight takes 20 radiant damage. Its attacks
      and ability checks there have Disadvantage.
    - Does it regenerate? Yes. A vampire spawn with at least 1 hit point heals as its turn starts, except in sunlight or
      running water, or after radiant or holy water damage.
    - Does radiant damage stop its regeneration? Yes. Radiant or holy water damage stops a vampire spawn from
      regenerating on its next turn.
    - Can it bite anyone it likes? No. A vampire spawn can bite only a creature that is willing, grappled by it,
      incapacitated, or restrained.
    - Can it enter a home uninvited? No. A vampire spawn can't enter a residence unless an occupant invites it.
    - What does running water do to it? A vampire spawn that ends its turn in running water takes 20 acid damage.
    - Does a stake kill it? Yes. A wooden stake in the heart destroys a vampire spawn, but only one lying incapacitated
      in its resting place.
    - Does it turn to mist at 0 hit points? No. A vampire spawn has no mist form to escape in.
    - Does sunlight hurt it? Yes. A vampire spawn that starts its turn in sunlight takes 20 radiant damage, and has
      Disadvantage on attacks and ability checks there.
    - Does running water hurt it? Yes. A vampire spawn that ends its turn in running water takes 20 acid damage.
    - Does its bite lower my hit point maximum? Yes. The necrotic damage of a vampire spawn's bite lowers your hit point
      maximum by as much, until you finish a long rest.
    - Does its bite heal it? Yes. A vampire spawn regains hit points equal to the necrotic damage of its bite.
    - How much does it regenerate? A vampire spawn with at least 1 hit point regains 10 as its turn starts, except in
      sunlight or running water, or after radiant or holy water damage.

  @things:creature,target-creature
  Scenario: Veteran
    - Skills: Athletics +5, Perception +2.
    - Multiattack: Two longsword attacks, plus one with its shortsword if that is drawn.
    - Longsword: Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) slashing, or 8 (1d10 + 3) with two hands.
    - Shortsword: Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) piercing.
    - Heavy Crossbow: Ranged, +3 to hit, range 100/400 feet, 6 (1d10 + 1) piercing.

  @things:creature,target-creature
  Scenario: Violet Fungus
    - Sight: it is blind past the reach of its blindsight.
    - False Appearance: Trait. As long as it keeps still, it can't be told from a common fungus.
    - Multiattack: 1d4 attacks with Rotting Touch.
    - Rotting Touch: Melee, +2 to hit, reach 10 feet, one creature, 4 (1d8) necrotic.

  @things:creature,target-creature
  Scenario: Vrock
    - Multiattack: One beak attack and one talons attack.
    - Beak: Melee, +6 to hit, reach 5 feet, 10 (2d6 + 3) piercing.
    - Talons: Melee, +6 to hit, reach 5 feet, 14 (2d10 + 3) slashing.
    - Spores: Recharge 6. Spores fill a 15-foot radius around it, going around corners. Every creature there makes a DC
      14 Constitution save. One that fails is poisoned, and takes 5 (1d10) poison whenever its own turn starts while
      that lasts. It saves again as each of its turns ends, and a success frees it. So does a vial of holy water poured
      over it.
    - Stunning Screech: 1 a day. Every creature within 20 feet that hears it, demons aside, makes a DC 14 Constitution
      save. One that fails is stunned until the vrock's next turn ends.

  @things:creature,target-creature
  Scenario: Vulture
    - Skills: Perception +3.
    - Beak: Melee, +2 to hit, reach 5 feet, 2 (1d4) piercing.

  @things:creature,target-creature
  Scenario: Warhorse
    - Trampling Charge: Trait. When it runs 20 feet or more directly at a creature and lands a hooves attack on it that
      turn, the creature falls prone unless it passes a DC 14 Strength save. If that creature is prone, one more hooves
      attack on it can follow as a bonus action.
    - Hooves: Melee, +6 to hit, reach 5 feet, 11 (2d6 + 4) bludgeoning.

  @things:creature,target-creature
  Scenario: Warhorse Skeleton
    - Hooves: Melee, +6 to hit, reach 5 feet, 11 (2d6 + 4) bludgeoning.

  @things:creature,target-creature
  Scenario: Water Elemental
    - Water Form: Trait. It can stop in a hostile creature's space, and fits through a 1-inch gap without squeezing.
    - Freeze: Trait. Cold damage costs it 20 feet of speed until its next turn ends.
    - Multiattack: Two slams.
    - Slam: Melee, +7 to hit, reach 5 feet, 13 (2d8 + 4) bludgeoning.
    - Whelm: Recharge 4-6. Every creature in its space makes a DC 15 Strength save. One that passes is pushed out of the
      space. One that fails takes 13 (2d8 + 4) bludgeoning and, if Large or smaller, is grappled (escape DC 14). While
      so held, it is restrained, can't breathe unless it breathes water, and takes 13 (2d8 + 4) bludgeoning whenever the
      elemental's turn starts. The elemental holds one Large creature, or two that are Medium or smaller. Someone within
      5 feet can drag a creature or object free with an action and a DC 14 Strength check.

  @things:creature,target-creature
  Scenario: Weasel
    - Skills: Perception +3, Stealth +5.
    - Bite: Melee, +5 to hit, reach 5 feet, 1 piercing.

  @things:creature,target-creature
  Scenario: Werebear
    - AC: 10 in humanoid form, 11 in bear and hybrid form.
    - Speed: 30 feet (40 feet, climb 30 feet in bear or hybrid form).
    - Skills: Perception +7.
    - Shapechanger: Trait. As an action, it becomes a Large bear or a Large bear-humanoid hybrid, or goes back to its
      true, humanoid form. Only its size and AC change. Its gear doesn't change with it. Death returns it to its true
      form.
    - Multiattack: Two claws in bear form, or two greataxe attacks in humanoid form. In hybrid form it can do either.
    - Bite: Bear or hybrid form only. Melee, +7 to hit, reach 5 feet, 15 (2d10 + 4) piercing. A humanoid that it hits is
      cursed with werebear lycanthropy unless it passes a DC 14 Constitution save.
    - Claw: Bear or hybrid form only. Melee, +7 to hit, reach 5 feet, 13 (2d8 + 4) slashing.
    - Greataxe: Humanoid or hybrid form only. Melee, +7 to hit, reach 5 feet, 10 (1d12 + 4) slashing.

  @things:creature,target-creature
  Scenario: Wereboar
    - AC: 10 in humanoid form, 11 in boar or hybrid form.
    - Speed: 30 feet (40 feet in boar form).
    - Skills: Perception +2.
    - Shapechanger: Trait. As an action, it becomes a boar or a boar-humanoid hybrid, or goes back to its true, humanoid
      form. Only its AC changes. Its gear doesn't change with it. Death returns it to its true form.
    - Charge: Trait. Boar or hybrid form only. When it runs 15 feet or more directly at a target and lands its tusks
      attack on it that turn, the hit adds 7 (2d6) slashing. A creature so hit also falls prone unless it passes a DC 13
      Strength save.
    - Relentless: Trait. Once per short or long rest. When damage of 14 or less would drop it to 0 hit points, it is
      left with 1.
    - Multiattack: Humanoid or hybrid form only. Two attacks, using its tusks once at most.
    - Maul: Humanoid or hybrid form only. Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) bludgeoning.
    - Tusks: Boar or hybrid form only. Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) slashing. A humanoid that it hits is
      cursed with wereboar lycanthropy unless it passes a DC 12 Constitution save.

  @things:creature,target-creature
  Scenario: Wererat
    - Skills: Perception +2, Stealth +4.
    - Senses: darkvision 60 feet, in rat form only.
    - Shapechanger: Trait. As an action, it becomes a giant rat or a rat-humanoid hybrid, or goes back to its true,
      humanoid form. Only its size changes. Its gear doesn't change with it. Death returns it to its true form.
    - Multiattack: Humanoid or hybrid form only. Two attacks, with one bite at most.
    - Bite: Rat or hybrid form only. Melee, +4 to hit, reach 5 feet, 4 (1d4 + 2) piercing. A humanoid that it hits is
      cursed with wererat lycanthropy unless it passes a DC 11 Constitution save.
    - Shortsword: Humanoid or hybrid form only. Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) piercing.
    - Hand Crossbow: Humanoid or hybrid form only. Ranged, +4 to hit, range 30/120 feet, 5 (1d6 + 2) piercing.

  @things:creature,target-creature
  Scenario: Weretiger
    - Speed: 30 feet (40 feet in tiger form).
    - Skills: Perception +5, Stealth +4.
    - Shapechanger: Trait. As an action, it becomes a tiger or a tiger-humanoid hybrid, or goes back to its true,
      humanoid form. Only its size changes. Its gear doesn't change with it. Death returns it to its true form.
    - Pounce: Trait. Tiger or hybrid form only. When it runs 15 feet or more directly at a creature and lands a claw
      attack on it that turn, the creature falls prone unless it passes a DC 14 Strength save. If that creature is
      prone, one bite attack on it can follow as a bonus action.
    - Multiattack: Humanoid or hybrid form only. Two attacks, both scimitar or both longbow. As a hybrid it can use two
      claws instead.
    - Bite: Tiger or hybrid form only. Melee, +5 to hit, reach 5 feet, 8 (1d10 + 3) piercing. A humanoid that it hits is
      cursed with weretiger lycanthropy unless it passes a DC 13 Constitution save.
    - Claw: Tiger or hybrid form only. Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) slashing.
    - Scimitar: Humanoid or hybrid form only. Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) slashing.
    - Longbow: Humanoid or hybrid form only. Ranged, +4 to hit, range 150/600 feet, 6 (1d8 + 2) piercing.

  @things:creature,target-creature
  Scenario: Werewolf
    - AC: 11 in humanoid form, 12 in wolf or hybrid form.
    - Speed: 30 feet (40 feet in wolf form).
    - Skills: Perception +4, Stealth +3.
    - Shapechanger: Trait. As an action, it becomes a wolf or a wolf-humanoid hybrid, or goes back to its true, humanoid
      form. Only its AC changes. Its gear doesn't change with it. Death returns it to its true form.
    - Multiattack: Humanoid or hybrid form only. Two spear attacks as a humanoid, or one bite and one claws attack as a
      hybrid.
    - Bite: Wolf or hybrid form only. Melee, +4 to hit, reach 5 feet, 6 (1d8 + 2) piercing. A humanoid that it hits is
      cursed with werewolf lycanthropy unless it passes a DC 12 Constitution save.
    - Claws: Hybrid form only. Melee, +4 to hit, reach 5 feet, one creature, 7 (2d4 + 2) slashing.
    - Spear: Humanoid form only. Melee or ranged, +4 to hit, reach 5 feet or range 20/60 feet, one creature, 5 (1d6 + 2)
      piercing, or 6 (1d8 + 2) with two hands in melee.

    - Do I need silver or magic to hurt it? Yes. A werewolf is immune to bludgeoning, piercing, and slashing from
      attacks that are neither magical nor silvered. Other damage, such as fire, works.
    - Does its bite pass on the curse? Yes. A humanoid bitten by a werewolf is cursed with lycanthropy unless it passes
      a DC 12 Constitution save.
    - Do its claws pass on the curse? No. Only a werewolf's bite carries the curse.

  @things:creature,target-creature
  Scenario: White Dragon Wyrmling
    - Skills: Perception +4, Stealth +2.
    - Bite: Melee, +4 to hit, reach 5 feet, 7 (1d10 + 2) piercing plus 2 (1d4) cold.
    - Cold Breath: Recharge 5-6. 15-foot cone, DC 12 Constitution save, 22 (5d8) cold, or half on a success.

    - When does its breath come back? Roll a d6 as each of the white dragon wyrmling's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A white dragon wyrmling has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The white dragon wyrmling must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Wight
    - Skills: Perception +3, Stealth +4.
    - Multiattack: Two attacks, both longsword or both longbow. Life Drain can replace one longsword attack.
    - Life Drain: Melee, +4 to hit, reach 5 feet, one creature, 5 (1d6 + 2) necrotic. If the target fails a DC 13
      Constitution save, its hit point maximum drops by the damage it took, until it finishes a long rest. It dies if
      that leaves a maximum of 0. A humanoid that this kills gets up after 24 hours as a zombie that the wight controls,
      unless someone revives it or destroys the body first. The wight controls twelve zombies at most.
    - Longsword: Melee, +4 to hit, reach 5 feet, 6 (1d8 + 2) slashing, or 7 (1d10 + 2) with two hands.
    - Longbow: Ranged, +4 to hit, range 150/600 feet, 6 (1d8 + 2) piercing.

    - Does sunlight give it Disadvantage on attacks? Yes. A wight in sunlight has Disadvantage on its attack rolls.
    - Does the lost hit point maximum come back? Yes. A hit point maximum lowered by a wight returns to normal after a
      long rest.
    - Is there a save against its Life Drain? Yes. A DC 13 Constitution save keeps a wight's Life Drain from lowering
      your hit point maximum.
    - Do its victims rise as zombies? Yes. A humanoid killed by a wight's Life Drain rises as its zombie 24 hours later,
      unless revived or its body is destroyed.
    - Does it lower my hit point maximum? Yes. Unless you pass a DC 13 Constitution save, a wight's Life Drain lowers
      your hit point maximum by its damage, until a long rest.

  @things:creature,target-creature
  Scenario: Will-o'-Wisp
    - Consume Life: Bonus action. It picks one living creature at 0 hit points that it sees within 5 feet. That creature
      dies unless it passes a DC 10 Constitution save, and its death heals the wisp for 10 (3d6) hit points. This is
      magic.
    - Ephemeral: Trait. It is unable to carry or wear things.
    - Variable Illumination: Trait. It gives off bright light to a radius of its choice, from 5 to 20 feet, and dim
      light for as far again. Changing the radius takes a bonus action.
    - Shock: Melee spell attack, +4 to hit, reach 5 feet, one creature, 9 (2d8) lightning.
    - Invisibility: Magic makes it and its light invisible. This takes concentration, as a spell would, and ends when it
      attacks or uses Consume Life.

    - Can it kill a dying creature? Yes. As a bonus action, a will-o'-wisp can make a living creature at 0 hit points
      within 5 feet pass a DC 10 Constitution save or die.

  @things:creature,target-creature
  Scenario: Winter Wolf
    - Skills: Perception +5, Stealth +3.
    - Snow Camouflage: Trait. Its Dexterity (Stealth) checks to hide have Advantage in snowy terrain.
    - Bite: Melee, +6 to hit, reach 5 feet, 11 (2d6 + 4) piercing. A creature that it hits falls prone unless it passes
      a DC 14 Strength save.
    - Cold Breath: Recharge 5-6. 15-foot cone, DC 12 Dexterity save, 18 (4d8) cold, or half on a success.

  @things:creature,target-creature
  Scenario: Wolf
    - Skills: Perception +3, Stealth +4.
    - Bite: Melee, +4 to hit, reach 5 feet, 7 (2d4 + 2) piercing. A creature that it hits falls prone unless it passes a
      DC 11 Strength save.

    - Do I get a save against being knocked prone? Yes. A wolf's bite knocks you prone only if you fail a DC 11 Strength
      save.
    - Can it knock a Large creature prone? Yes. A wolf's bite can knock down a creature of any size that fails the DC 11
      Strength save.
    - Does it get Advantage when an ally is beside its target? Yes. A wolf has Advantage on attacks against a creature
      within 5 feet of one of its allies, unless that ally is incapacitated.

  @things:creature,target-creature
  Scenario: Worg
    - Skills: Perception +4.
    - Bite: Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) piercing. A creature that it hits falls prone unless it passes
      a DC 13 Strength save.

  @things:creature,target-creature
  Scenario: Wraith
    - Life Drain: Melee, +6 to hit, reach 5 feet, one creature, 21 (4d8 + 3) necrotic. If the target fails a DC 14
      Constitution save, its hit point maximum drops by the damage it took, until it finishes a long rest. It dies if
      that leaves a maximum of 0.
    - Create Specter: It picks a humanoid within 10 feet that died by violence no more than 1 minute ago. The spirit
      becomes a specter that the wraith controls, appearing where the body lies or in the closest empty space. The
      wraith controls seven specters at most.

    - Does sunlight give it Disadvantage on attacks? Yes. A wraith in sunlight has Disadvantage on its attack rolls.
    - Does the lost hit point maximum come back? Yes. A hit point maximum lowered by a wraith returns to normal after a
      long rest.
    - Is there a save against its Life Drain? Yes. A DC 14 Constitution save keeps a wraith's Life Drain from lowering
      your hit point maximum.
    - Can it move through walls and creatures? Yes. A wraith moves through creatures and objects as difficult terrain.
      Ending its turn within an object deals it 1d10 force damage.
    - Does it lower my hit point maximum? Yes. Unless you pass a DC 14 Constitution save, a wraith's Life Drain lowers
      your hit point maximum by its damage, until a long rest.

  @things:creature,target-creature
  Scenario: Wyvern
    - Skills: Perception +4.
    - Multiattack: One bite and one stinger. In flight, its claws can replace either one.
    - Bite: Melee, +7 to hit, reach 10 feet, one creature, 11 (2d6 + 4) piercing.
    - Claws: Melee, +7 to hit, reach 5 feet, 13 (2d8 + 4) slashing.
    - Stinger: Melee, +7 to hit, reach 10 feet, one creature, 11 (2d6 + 4) piercing. The target also makes a DC 15
      Constitution save: 24 (7d6) poison, or half on a success.

  @things:creature,target-creature
  Scenario: Xorn
    - Skills: Perception +6, Stealth +3.
    - Stone Camouflage: Trait. Its Dexterity (Stealth) checks to hide have Advantage in rocky terrain.
    - Treasure Sense: Trait. It smells exactly where coins, gems, and other precious metals and stones are within 60
      feet.
    - Multiattack: Three claws and one bite.
    - Claw: Melee, +6 to hit, reach 5 feet, 6 (1d6 + 3) slashing.
    - Bite: Melee, +6 to hit, reach 5 feet, 13 (3d6 + 3) piercing.

  @things:creature,target-creature
  Scenario: Young Black Dragon
    - Skills: Perception +6, Stealth +5.
    - Multiattack: One bite and two claws.
    - Bite: Melee, +7 to hit, reach 10 feet, 15 (2d10 + 4) piercing plus 4 (1d8) acid.
    - Claw: Melee, +7 to hit, reach 5 feet, 11 (2d6 + 4) slashing.
    - Acid Breath: Recharge 5-6. 30-foot line, 5 feet wide, DC 14 Dexterity save, 49 (11d8) acid, or half on a success.

    - When does its breath come back? Roll a d6 as each of the young black dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A young black dragon has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The young black dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Young Blue Dragon
    - Skills: Perception +9, Stealth +4.
    - Multiattack: One bite and two claws.
    - Bite: Melee, +9 to hit, reach 10 feet, 16 (2d10 + 5) piercing plus 5 (1d10) lightning.
    - Claw: Melee, +9 to hit, reach 5 feet, 12 (2d6 + 5) slashing.
    - Lightning Breath: Recharge 5-6. 60-foot line, 5 feet wide, DC 16 Dexterity save, 55 (10d10) lightning, or half on
      a success.

    - When does its breath come back? Roll a d6 as each of the young blue dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A young blue dragon has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The young blue dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Young Brass Dragon
    - Skills: Perception +6, Persuasion +5, Stealth +3.
    - Multiattack: One bite and two claws.
    - Bite: Melee, +7 to hit, reach 10 feet, 15 (2d10 + 4) piercing.
    - Claw: Melee, +7 to hit, reach 5 feet, 11 (2d6 + 4) slashing.
    - Fire Breath: Recharge 5-6. 40-foot line, 5 feet wide, DC 14 Dexterity save, 42 (12d6) fire, or half on a success.
      It shares one recharge with Sleep Breath.
    - Sleep Breath: Recharge 5-6. 30-foot cone, DC 14 Constitution save. A creature that fails is unconscious for 5
      minutes. Damage wakes it, and so does someone spending an action. It shares one recharge with Fire Breath.

    - When does its breath come back? Roll a d6 as each of the young brass dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A young brass dragon has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The young brass dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Young Bronze Dragon
    - Skills: Insight +4, Perception +7, Stealth +3.
    - Multiattack: One bite and two claws.
    - Bite: Melee, +8 to hit, reach 10 feet, 16 (2d10 + 5) piercing.
    - Claw: Melee, +8 to hit, reach 5 feet, 12 (2d6 + 5) slashing.
    - Lightning Breath: Recharge 5-6. 60-foot line, 5 feet wide, DC 15 Dexterity save, 55 (10d10) lightning, or half on
      a success. It shares one recharge with Repulsion Breath.
    - Repulsion Breath: Recharge 5-6. 30-foot cone, DC 15 Strength save. A creature that fails is pushed 40 feet away.
      It shares one recharge with Lightning Breath.

    - When does its breath come back? Roll a d6 as each of the young bronze dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A young bronze dragon has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The young bronze dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Young Copper Dragon
    - Skills: Deception +5, Perception +7, Stealth +4.
    - Multiattack: One bite and two claws.
    - Bite: Melee, +7 to hit, reach 10 feet, 15 (2d10 + 4) piercing.
    - Claw: Melee, +7 to hit, reach 5 feet, 11 (2d6 + 4) slashing.
    - Acid Breath: Recharge 5-6. 40-foot line, 5 feet wide, DC 14 Dexterity save, 40 (9d8) acid, or half on a success.
      It shares one recharge with Slowing Breath.
    - Slowing Breath: Recharge 5-6. 30-foot cone, DC 14 Constitution save. For 1 minute, a creature that fails has half
      speed and no reactions. On its turn it gets an action or a bonus action but not both, and one attack at most. The
      victim saves again as each of its turns ends, and a success ends the effect. It shares one recharge with Acid
      Breath.

    - When does its breath come back? Roll a d6 as each of the young copper dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A young copper dragon has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The young copper dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Young Gold Dragon
    - Skills: Insight +5, Perception +9, Persuasion +9, Stealth +6.
    - Multiattack: One bite and two claws.
    - Bite: Melee, +10 to hit, reach 10 feet, 17 (2d10 + 6) piercing.
    - Claw: Melee, +10 to hit, reach 5 feet, 13 (2d6 + 6) slashing.
    - Fire Breath: Recharge 5-6. 30-foot cone, DC 17 Dexterity save, 55 (10d10) fire, or half on a success. It shares
      one recharge with Weakening Breath.
    - Weakening Breath: Recharge 5-6. 30-foot cone, DC 17 Strength save. For 1 minute, a creature that fails has
      Disadvantage on attack rolls, checks and saves that use Strength. The victim saves again as each of its turns
      ends, and a success ends the effect. It shares one recharge with Fire Breath.

    - When does its breath come back? Roll a d6 as each of the young gold dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A young gold dragon has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The young gold dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Young Green Dragon
    - Skills: Deception +5, Perception +7, Stealth +4.
    - Multiattack: One bite and two claws.
    - Bite: Melee, +7 to hit, reach 10 feet, 15 (2d10 + 4) piercing plus 7 (2d6) poison.
    - Claw: Melee, +7 to hit, reach 5 feet, 11 (2d6 + 4) slashing.
    - Poison Breath: Recharge 5-6. 30-foot cone, DC 14 Constitution save, 42 (12d6) poison, or half on a success.

    - When does its breath come back? Roll a d6 as each of the young green dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A young green dragon has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The young green dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Young Red Dragon
    - Skills: Perception +8, Stealth +4.
    - Multiattack: One bite and two claws.
    - Bite: Melee, +10 to hit, reach 10 feet, 17 (2d10 + 6) piercing plus 3 (1d6) fire.
    - Claw: Melee, +10 to hit, reach 5 feet, 13 (2d6 + 6) slashing.
    - Fire Breath: Recharge 5-6. 30-foot cone, DC 17 Dexterity save, 56 (16d6) fire, or half on a success.

    - When does its breath come back? Roll a d6 as each of the young red dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A young red dragon has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The young red dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Young Silver Dragon
    - Skills: Arcana +6, History +6, Perception +8, Stealth +4.
    - Multiattack: One bite and two claws.
    - Bite: Melee, +10 to hit, reach 10 feet, 17 (2d10 + 6) piercing.
    - Claw: Melee, +10 to hit, reach 5 feet, 13 (2d6 + 6) slashing.
    - Cold Breath: Recharge 5-6. 30-foot cone, DC 17 Constitution save, 54 (12d8) cold, or half on a success. It shares
      one recharge with Paralyzing Breath.
    - Paralyzing Breath: Recharge 5-6. 30-foot cone, DC 17 Constitution save. A creature that fails is paralyzed for 1
      minute. The victim saves again as each of its turns ends, and a success ends the effect. It shares one recharge
      with Cold Breath.

    - When does its breath come back? Roll a d6 as each of the young silver dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A young silver dragon has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The young silver dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Young White Dragon
    - Skills: Perception +6, Stealth +3.
    - Multiattack: One bite and two claws.
    - Bite: Melee, +7 to hit, reach 10 feet, 15 (2d10 + 4) piercing plus 4 (1d8) cold.
    - Claw: Melee, +7 to hit, reach 5 feet, 11 (2d6 + 4) slashing.
    - Cold Breath: Recharge 5-6. 30-foot cone, DC 15 Constitution save, 45 (10d8) cold, or half on a success.

    - When does its breath come back? Roll a d6 as each of the young white dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A young white dragon has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The young white dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Zombie
    - Slam: Melee, +3 to hit, reach 5 feet, 4 (1d6 + 1) bludgeoning.

    - Does radiant damage keep it down? Yes. The zombie gets no Undead Fortitude save when radiant damage drops it to 0
      hit points.
    - Does a critical hit keep it down? Yes. The zombie gets no Undead Fortitude save when a critical hit drops it to 0
      hit points.
    - What does it roll to stay up? At 0 hit points, the zombie makes a Constitution save, DC 5 plus the damage, to stay
      at 1. Radiant damage or a critical hit allows none.
    - Can it cheat death more than once? Yes. The zombie can make its Undead Fortitude save every time that it drops to
      0 hit points.
