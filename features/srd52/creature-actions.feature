Feature: Creatures
  Source: Monsters

  @things:creature,target-creature
  Scenario: Aboleth
    - Skills: History +12, Perception +10.
    - Eldritch Restoration: Trait. It comes back 5d10 days after being destroyed, in a new body at full hit points. It
      does so in the Far Realm, or wherever else the GM picks.
    - Legendary Resistance: Trait. 3 a day, or 4 a day in its lair. It may turn a failed save into a success.
    - Mucus Cloud: Trait. Underwater only. As its turn ends, every creature in a 5-foot emanation makes a DC 14
      Constitution save. One that fails is cursed: it has slimy skin, breathes both air and water, and regains hit
      points only underwater. Out of water, it takes 6 (1d12) acid after each 10 minutes in which its skin is not
      moistened.
    - Probing Telepathy: Trait. It learns the greatest desires of any creature that it can see and that talks to it by
      telepathy.
    - Multiattack: Two Tentacle attacks, plus either Consume Memories or, if available, Dominate Mind.
    - Tentacle: Melee, +9 to hit, reach 15 feet, 12 (2d6 + 5) bludgeoning. A hit grapples a Large or smaller creature
      (escape DC 14), using one of its four tentacles.
    - Consume Memories: One creature within 30 feet that it has charmed or grappled makes a DC 16 Intelligence save: 10
      (3d6) psychic, or half on a success. If this drops a Humanoid to 0 hit points, the aboleth gets its memories,
      whatever the save.
    - Dominate Mind: 2 a day. One creature that it sees within 30 feet makes a DC 16 Wisdom save. On a failure the
      target is charmed. It acts as the aboleth's ally, and the aboleth controls it while they are within 60 feet. The
      two share telepathy at any distance. This ends if the aboleth dies or the two are on different planes. The target
      saves again each time it takes damage, and after each 24 hours spent 1 mile or more from the aboleth. A success
      frees it.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Lash: Legendary action. One Tentacle attack.
    - Psychic Drain: Legendary action. This works only while it is charming or grappling a creature. Along with one use
      of Consume Memories, it heals 5 (1d10) hit points.

  @things:creature,target-creature
  Scenario: Adult Black Dragon
    - Skills: Perception +11, Stealth +7.
    - Legendary Resistance: Trait. 3 a day, or 4 a day in its lair. It may turn a failed save into a success.
    - Multiattack: Three Rend attacks. It may trade one of them for casting Acid Arrow (at level 3).
    - Rend: Melee, +11 to hit, reach 10 feet, 13 (2d6 + 6) slashing plus 4 (1d8) acid.
    - Acid Breath: Recharge 5-6. 60-foot line, 5 feet wide, DC 18 Dexterity save, 54 (12d8) acid, or half on a success.
    - Spellcasting: Charisma, save DC 17, +9 to hit. It needs no material components. At will: Acid Arrow (at level 3),
      Detect Magic, Fear. 1 a day each: Speak with Dead, Vitriolic Sphere.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Cloud of Insects: Legendary action. One creature that it sees within 120 feet makes a DC 17 Dexterity save. On a
      failure the target takes 22 (4d10) poison, and its concentration saves have Disadvantage until its next turn ends.
      Once used, this is unavailable until the dragon's next turn starts.
    - Frightful Presence: Legendary action. It casts Fear with its Spellcasting. Once used, this is unavailable until
      the dragon's next turn starts.
    - Pounce: Legendary action. It moves as far as half its speed and makes one Rend attack.

    - When does its breath come back? Roll a d6 as each of the adult black dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The adult black dragon has 3 legendary actions a round, or 4 in its lair,
      taken one at a time after other creatures' turns.
    - How many Legendary Resistances does it have? The adult black dragon can use Legendary Resistance 3 times a day, or
      4 in its lair.
    - Can it use its damaging breath every turn? No. The adult black dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The adult black dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Adult Blue Dragon
    - Skills: Perception +12, Stealth +5.
    - Legendary Resistance: Trait. 3 a day, or 4 a day in its lair. It may turn a failed save into a success.
    - Multiattack: Three Rend attacks. It may trade one of them for casting Shatter.
    - Rend: Melee, +12 to hit, reach 10 feet, 16 (2d8 + 7) slashing plus 5 (1d10) lightning.
    - Lightning Breath: Recharge 5-6. 90-foot line, 5 feet wide, DC 19 Dexterity save, 60 (11d10) lightning, or half on
      a success.
    - Spellcasting: Charisma, save DC 18. It needs no material components. At will: Detect Magic, Invisibility, Mage
      Hand, Shatter. 1 a day each: Scrying, Sending.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Cloaked Flight: Legendary action. It casts Invisibility on itself with its Spellcasting, and may fly as far as
      half its fly speed. Once used, this is unavailable until the dragon's next turn starts.
    - Sonic Boom: Legendary action. It casts Shatter with its Spellcasting. Once used, this is unavailable until the
      dragon's next turn starts.
    - Tail Swipe: Legendary action. One Rend attack.

    - When does its breath come back? Roll a d6 as each of the adult blue dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The adult blue dragon has 3 legendary actions a round, or 4 in its lair,
      taken one at a time after other creatures' turns.
    - How many Legendary Resistances does it have? The adult blue dragon can use Legendary Resistance 3 times a day, or
      4 in its lair.
    - Can it use its damaging breath every turn? No. The adult blue dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The adult blue dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Adult Brass Dragon
    - Skills: History +7, Perception +11, Persuasion +8, Stealth +5.
    - Legendary Resistance: Trait. 3 a day, or 4 a day in its lair. It may turn a failed save into a success.
    - Multiattack: Three Rend attacks. It may trade one of them for Sleep Breath or for casting Scorching Ray.
    - Rend: Melee, +11 to hit, reach 10 feet, 17 (2d10 + 6) slashing plus 4 (1d8) fire.
    - Fire Breath: Recharge 5-6. 60-foot line, 5 feet wide, DC 18 Dexterity save, 45 (10d8) fire, or half on a success.
    - Sleep Breath: 60-foot cone, DC 18 Constitution save. A creature that fails is incapacitated until its next turn
      ends, and then saves again. A second failure leaves it unconscious for 10 minutes. The effect ends if it takes
      damage, or if someone within 5 feet spends an action waking it.
    - Spellcasting: Charisma, save DC 16. It needs no material components. At will: Detect Magic, Minor Illusion,
      Scorching Ray, Shapechange (only into a Beast or Humanoid; it gives no temporary hit points, and lasts without
      them and without concentration), Speak with Animals. 1 a day each: Detect Thoughts, Control Weather.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Blazing Light: Legendary action. It casts Scorching Ray with its Spellcasting.
    - Pounce: Legendary action. It moves as far as half its speed and makes one Rend attack.
    - Scorching Sands: Legendary action. One creature that it sees within 120 feet makes a DC 16 Dexterity save. On a
      failure the target takes 27 (6d8) fire, and has half speed until its next turn ends. Once used, this is
      unavailable until the dragon's next turn starts.

    - When does its breath come back? Roll a d6 as each of the adult brass dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The adult brass dragon has 3 legendary actions a round, or 4 in its lair,
      taken one at a time after other creatures' turns.
    - How many Legendary Resistances does it have? The adult brass dragon can use Legendary Resistance 3 times a day, or
      4 in its lair.
    - Can it use its damaging breath every turn? No. The adult brass dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The adult brass dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Adult Bronze Dragon
    - Skills: Insight +7, Perception +12, Stealth +5.
    - Legendary Resistance: Trait. 3 a day, or 4 a day in its lair. It may turn a failed save into a success.
    - Multiattack: Three Rend attacks. It may trade one of them for Repulsion Breath or for casting Guiding Bolt (at
      level 2).
    - Rend: Melee, +12 to hit, reach 10 feet, 16 (2d8 + 7) slashing plus 5 (1d10) lightning.
    - Lightning Breath: Recharge 5-6. 90-foot line, 5 feet wide, DC 19 Dexterity save, 55 (10d10) lightning, or half on
      a success.
    - Repulsion Breath: 30-foot cone, DC 19 Strength save. A creature that fails is pushed straight back as far as 60
      feet and falls prone.
    - Spellcasting: Charisma, save DC 17, +10 to hit. It needs no material components. At will: Detect Magic, Guiding
      Bolt (at level 2), Shapechange (only into a Beast or Humanoid; it gives no temporary hit points, and lasts without
      them and without concentration), Speak with Animals, Thaumaturgy. 1 a day each: Detect Thoughts, Water Breathing.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Guiding Light: Legendary action. It casts Guiding Bolt (at level 2) with its Spellcasting.
    - Pounce: Legendary action. It moves as far as half its speed and makes one Rend attack.
    - Thunderclap: Legendary action. 20-foot-radius sphere around a point that it sees within 90 feet, DC 17
      Constitution save. A creature that fails takes 10 (3d6) thunder, and is deafened until its next turn ends.

    - When does its breath come back? Roll a d6 as each of the adult bronze dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The adult bronze dragon has 3 legendary actions a round, or 4 in its
      lair, taken one at a time after other creatures' turns.
    - How many Legendary Resistances does it have? The adult bronze dragon can use Legendary Resistance 3 times a day,
      or 4 in its lair.
    - Can it use its damaging breath every turn? No. The adult bronze dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The adult bronze dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Adult Copper Dragon
    - Skills: Deception +9, Perception +12, Stealth +6.
    - Legendary Resistance: Trait. 3 a day, or 4 a day in its lair. It may turn a failed save into a success.
    - Multiattack: Three Rend attacks. It may trade one of them for Slowing Breath or for casting Mind Spike (at level
      4).
    - Rend: Melee, +11 to hit, reach 10 feet, 17 (2d10 + 6) slashing plus 4 (1d8) acid.
    - Acid Breath: Recharge 5-6. 60-foot line, 5 feet wide, DC 18 Dexterity save, 54 (12d8) acid, or half on a success.
    - Slowing Breath: 60-foot cone, DC 18 Constitution save. Until its next turn ends, a creature that fails has half
      speed and no reactions, and must choose between an action and a bonus action on its turn.
    - Spellcasting: Charisma, save DC 17. It needs no material components. At will: Detect Magic, Mind Spike (at level
      4), Minor Illusion, Shapechange (only into a Beast or Humanoid; it gives no temporary hit points, and lasts
      without them and without concentration). 1 a day each: Greater Restoration, Major Image.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Giggling Magic: Legendary action. One creature that it sees within 90 feet makes a DC 17 Charisma save. On a
      failure the target takes 24 (7d6) psychic, and subtracts 1d6 from each ability check and attack roll until its
      next turn ends. Once used, this is unavailable until the dragon's next turn starts.
    - Mind Jolt: Legendary action. It casts Mind Spike (at level 4) with its Spellcasting. Once used, this is
      unavailable until the dragon's next turn starts.
    - Pounce: Legendary action. It moves as far as half its speed and makes one Rend attack.

    - When does its breath come back? Roll a d6 as each of the adult copper dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The adult copper dragon has 3 legendary actions a round, or 4 in its
      lair, taken one at a time after other creatures' turns.
    - How many Legendary Resistances does it have? The adult copper dragon can use Legendary Resistance 3 times a day,
      or 4 in its lair.
    - Can it use its damaging breath every turn? No. The adult copper dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The adult copper dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Adult Gold Dragon
    - Skills: Insight +8, Perception +14, Persuasion +13, Stealth +8.
    - Legendary Resistance: Trait. 3 a day, or 4 a day in its lair. It may turn a failed save into a success.
    - Multiattack: Three Rend attacks. It may trade one of them for casting Guiding Bolt (at level 2) or for Weakening
      Breath.
    - Rend: Melee, +14 to hit, reach 10 feet, 17 (2d8 + 8) slashing plus 4 (1d8) fire.
    - Fire Breath: Recharge 5-6. 60-foot cone, DC 21 Dexterity save, 66 (12d10) fire, or half on a success.
    - Spellcasting: Charisma, save DC 21, +13 to hit. It needs no material components. At will: Detect Magic, Guiding
      Bolt (at level 2), Shapechange (only into a Beast or Humanoid; it gives no temporary hit points, and lasts without
      them and without concentration). 1 a day each: Flame Strike, Zone of Truth.
    - Weakening Breath: 60-foot cone, DC 21 Strength save, skipping creatures that this breath already affects. One that
      fails has Disadvantage on attack rolls, checks and saves that use Strength, and its damage rolls are 3 (1d6)
      lower. The victim saves again as each of its turns ends, and a success ends the effect; after 1 minute the save
      passes by itself.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Banish: Legendary action. One creature that it sees within 120 feet makes a DC 21 Charisma save. On a failure the
      target takes 10 (3d6) force, and is sent, incapacitated, to a harmless demiplane. When the dragon's next turn
      starts, the target returns to an empty space that the dragon picks within 120 feet of itself. Once used, this is
      unavailable until the dragon's next turn starts.
    - Guiding Light: Legendary action. It casts Guiding Bolt (at level 2) with its Spellcasting.
    - Pounce: Legendary action. It moves as far as half its speed and makes one Rend attack.

    - When does its breath come back? Roll a d6 as each of the adult gold dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The adult gold dragon has 3 legendary actions a round, or 4 in its lair,
      taken one at a time after other creatures' turns.
    - How many Legendary Resistances does it have? The adult gold dragon can use Legendary Resistance 3 times a day, or
      4 in its lair.
    - Can it use its damaging breath every turn? No. The adult gold dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The adult gold dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Adult Green Dragon
    - Skills: Deception +9, Perception +12, Persuasion +9, Stealth +6.
    - Legendary Resistance: Trait. 3 a day, or 4 a day in its lair. It may turn a failed save into a success.
    - Multiattack: Three Rend attacks. It may trade one of them for casting Mind Spike (at level 3).
    - Rend: Melee, +11 to hit, reach 10 feet, 15 (2d8 + 6) slashing plus 7 (2d6) poison.
    - Poison Breath: Recharge 5-6. 60-foot cone, DC 18 Constitution save, 56 (16d6) poison, or half on a success.
    - Spellcasting: Charisma, save DC 17. It needs no material components. At will: Detect Magic, Mind Spike (at level
      3). 1 a day: Geas.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Mind Invasion: Legendary action. It casts Mind Spike (at level 3) with its Spellcasting.
    - Noxious Miasma: Legendary action. 20-foot-radius sphere around a point that it sees within 90 feet, DC 17
      Constitution save. A creature that fails takes 7 (2d6) poison, and has -2 AC until its next turn ends. Once used,
      this is unavailable until the dragon's next turn starts.
    - Pounce: Legendary action. It moves as far as half its speed and makes one Rend attack.

    - When does its breath come back? Roll a d6 as each of the adult green dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The adult green dragon has 3 legendary actions a round, or 4 in its lair,
      taken one at a time after other creatures' turns.
    - How many Legendary Resistances does it have? The adult green dragon can use Legendary Resistance 3 times a day, or
      4 in its lair.
    - Can it use its damaging breath every turn? No. The adult green dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The adult green dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Adult Red Dragon
    - Skills: Perception +13, Stealth +6.
    - Legendary Resistance: Trait. 3 a day, or 4 a day in its lair. It may turn a failed save into a success.
    - Multiattack: Three Rend attacks. It may trade one of them for casting Scorching Ray.
    - Rend: Melee, +14 to hit, reach 10 feet, 13 (1d10 + 8) slashing plus 5 (2d4) fire.
    - Fire Breath: Recharge 5-6. 60-foot cone, DC 21 Dexterity save, 59 (17d6) fire, or half on a success.
    - Spellcasting: Charisma, save DC 20, +12 to hit. It needs no material components. At will: Command (at level 2),
      Detect Magic, Scorching Ray. 1 a day: Fireball.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Commanding Presence: Legendary action. It casts Command (at level 2) with its Spellcasting. Once used, this is
      unavailable until the dragon's next turn starts.
    - Fiery Rays: Legendary action. It casts Scorching Ray with its Spellcasting. Once used, this is unavailable until
      the dragon's next turn starts.
    - Pounce: Legendary action. It moves as far as half its speed and makes one Rend attack.

    - When does its breath come back? Roll a d6 as each of the adult red dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The adult red dragon has 3 legendary actions a round, or 4 in its lair,
      taken one at a time after other creatures' turns.
    - How many Legendary Resistances does it have? The adult red dragon can use Legendary Resistance 3 times a day, or 4
      in its lair.
    - Can it use its damaging breath every turn? No. The adult red dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The adult red dragon takes a legendary action only right after
      another creature's turn.

  @things:creature,target-creature
  Scenario: Adult Silver Dragon
    - Skills: History +8, Perception +11, Stealth +5.
    - Legendary Resistance: Trait. 3 a day, or 4 a day in its lair. It may turn a failed save into a success.
    - Multiattack: Three Rend attacks. It may trade one of them for Paralyzing Breath or for casting Ice Knife.
    - Rend: Melee, +13 to hit, reach 10 feet, 17 (2d8 + 8) slashing plus 4 (1d8) cold.
    - Cold Breath: Recharge 5-6. 60-foot cone, DC 20 Constitution save, 54 (12d8) cold, or half on a success.
    - Paralyzing Breath: 60-foot cone, DC 20 Constitution save. A creature that fails is incapacitated until its next
      turn ends, and then saves again. A second failure paralyzes it. The victim saves again as each of its turns ends,
      and a success ends the effect; after 1 minute the save passes by itself.
    - Spellcasting: Charisma, save DC 19, +11 to hit. It needs no material components. At will: Detect Magic, Hold
      Monster, Ice Knife, Shapechange (only into a Beast or Humanoid; it gives no temporary hit points, and lasts
      without them and without concentration). 1 a day each: Ice Storm (at level 5), Zone of Truth.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Chill: Legendary action. It casts Hold Monster with its Spellcasting. Once used, this is unavailable until the
      dragon's next turn starts.
    - Cold Gale: Legendary action. 60-foot line, 10 feet wide, DC 19 Dexterity save. A creature that fails takes 14
      (4d6) cold and is pushed straight back as far as 30 feet. A success means half damage and no push. Once used, this
      is unavailable until the dragon's next turn starts.
    - Pounce: Legendary action. It moves as far as half its speed and makes one Rend attack.

    - When does its breath come back? Roll a d6 as each of the adult silver dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The adult silver dragon has 3 legendary actions a round, or 4 in its
      lair, taken one at a time after other creatures' turns.
    - How many Legendary Resistances does it have? The adult silver dragon can use Legendary Resistance 3 times a day,
      or 4 in its lair.
    - Can it use its damaging breath every turn? No. The adult silver dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The adult silver dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Adult White Dragon
    - Skills: Perception +11, Stealth +5.
    - Legendary Resistance: Trait. 3 a day, or 4 a day in its lair. It may turn a failed save into a success.
    - Multiattack: Three Rend attacks.
    - Rend: Melee, +11 to hit, reach 10 feet, 13 (2d6 + 6) slashing plus 4 (1d8) cold.
    - Cold Breath: Recharge 5-6. 60-foot cone, DC 19 Constitution save, 54 (12d8) cold, or half on a success.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Freezing Burst: Legendary action. 30-foot-radius sphere around a point that it sees within 120 feet, DC 14
      Constitution save. A creature that fails takes 7 (2d6) cold, and has speed 0 until its own next turn ends. Once
      used, this is unavailable until the dragon's next turn starts.
    - Frightful Presence: Legendary action. It casts Fear with Charisma, save DC 14. It needs no material components.
      Once used, this is unavailable until the dragon's next turn starts.
    - Pounce: Legendary action. It moves as far as half its speed and makes one Rend attack.

    - When does its breath come back? Roll a d6 as each of the adult white dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The adult white dragon has 3 legendary actions a round, or 4 in its lair,
      taken one at a time after other creatures' turns.
    - How many Legendary Resistances does it have? The adult white dragon can use Legendary Resistance 3 times a day, or
      4 in its lair.
    - Can it use its damaging breath every turn? No. The adult white dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The adult white dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Air Elemental
    - Air Form: Trait. It may move into another creature's space and stay there. It fits through a 1-inch gap at no
      extra cost in movement.
    - Multiattack: Two Thunderous Slam attacks.
    - Thunderous Slam: Melee, +8 to hit, reach 10 feet, 14 (2d8 + 5) thunder.
    - Whirlwind: Recharge 4-6. One Medium or smaller creature in its space makes a DC 13 Strength save. On a failure the
      target takes 24 (4d10 + 2) thunder, is pushed straight back as far as 20 feet, and falls prone. A success means
      half damage and nothing else.

  @things:creature,target-creature
  Scenario: Allosaurus
    - Skills: Perception +5.
    - Bite: Melee, +6 to hit, reach 5 feet, 15 (2d10 + 4) piercing.
    - Claws: Melee, +6 to hit, reach 5 feet, 8 (1d8 + 4) slashing. Right after a straight run of 30 feet or more at a
      Large or smaller creature, a hit knocks it prone, with no save, and allows one Bite attack on it.

  @things:creature,target-creature
  Scenario: Ancient Black Dragon
    - Skills: Perception +16, Stealth +9.
    - Legendary Resistance: Trait. 4 a day, or 5 a day in its lair. It may turn a failed save into a success.
    - Multiattack: Three Rend attacks. It may trade one of them for casting Acid Arrow (at level 4).
    - Rend: Melee, +15 to hit, reach 15 feet, 17 (2d8 + 8) slashing plus 9 (2d8) acid.
    - Acid Breath: Recharge 5-6. 90-foot line, 10 feet wide, DC 22 Dexterity save, 67 (15d8) acid, or half on a success.
    - Spellcasting: Charisma, save DC 21, +13 to hit. It needs no material components. At will: Acid Arrow (at level 4),
      Detect Magic, Fear. 1 a day each: Create Undead, Speak with Dead, Vitriolic Sphere (at level 5).
    - Legendary actions: 3 a round, or 4 in its lair.
    - Cloud of Insects: Legendary action. One creature that it sees within 120 feet makes a DC 21 Dexterity save. On a
      failure the target takes 33 (6d10) poison, and its concentration saves have Disadvantage until its next turn ends.
      Once used, this is unavailable until the dragon's next turn starts.
    - Frightful Presence: Legendary action. It casts Fear with its Spellcasting. Once used, this is unavailable until
      the dragon's next turn starts.
    - Pounce: Legendary action. It moves as far as half its speed and makes one Rend attack.

    - When does its breath come back? Roll a d6 as each of the ancient black dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The ancient black dragon has 3 legendary actions a round, or 4 in its
      lair, taken one at a time after other creatures' turns.
    - How many Legendary Resistances does it have? The ancient black dragon can use Legendary Resistance 4 times a day,
      or 5 in its lair.
    - Can it use its damaging breath every turn? No. The ancient black dragon must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The ancient black dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Ancient Blue Dragon
    - Skills: Perception +17, Stealth +7.
    - Legendary Resistance: Trait. 4 a day, or 5 a day in its lair. It may turn a failed save into a success.
    - Multiattack: Three Rend attacks. It may trade one of them for casting Shatter (at level 3).
    - Rend: Melee, +16 to hit, reach 15 feet, 18 (2d8 + 9) slashing plus 11 (2d10) lightning.
    - Lightning Breath: Recharge 5-6. 120-foot line, 10 feet wide, DC 23 Dexterity save, 88 (16d10) lightning, or half
      on a success.
    - Spellcasting: Charisma, save DC 22. It needs no material components. At will: Detect Magic, Invisibility, Mage
      Hand, Shatter (at level 3). 1 a day each: Scrying, Sending.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Cloaked Flight: Legendary action. It casts Invisibility on itself with its Spellcasting, and may fly as far as
      half its fly speed. Once used, this is unavailable until the dragon's next turn starts.
    - Sonic Boom: Legendary action. It casts Shatter (at level 3) with its Spellcasting. Once used, this is unavailable
      until the dragon's next turn starts.
    - Tail Swipe: Legendary action. One Rend attack.

    - When does its breath come back? Roll a d6 as each of the ancient blue dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The ancient blue dragon has 3 legendary actions a round, or 4 in its
      lair, taken one at a time after other creatures' turns.
    - How many Legendary Resistances does it have? The ancient blue dragon can use Legendary Resistance 4 times a day,
      or 5 in its lair.
    - Can it use its damaging breath every turn? No. The ancient blue dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The ancient blue dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Ancient Brass Dragon
    - Skills: History +9, Perception +14, Persuasion +12, Stealth +6.
    - Legendary Resistance: Trait. 4 a day, or 5 a day in its lair. It may turn a failed save into a success.
    - Multiattack: Three Rend attacks. It may trade one of them for Sleep Breath or for casting Scorching Ray (at level
      3).
    - Rend: Melee, +14 to hit, reach 15 feet, 19 (2d10 + 8) slashing plus 7 (2d6) fire.
    - Fire Breath: Recharge 5-6. 90-foot line, 5 feet wide, DC 21 Dexterity save, 58 (13d8) fire, or half on a success.
    - Sleep Breath: 90-foot cone, DC 21 Constitution save. A creature that fails is incapacitated until its next turn
      ends, and then saves again. A second failure leaves it unconscious for 10 minutes. The effect ends if it takes
      damage, or if someone within 5 feet spends an action waking it.
    - Spellcasting: Charisma, save DC 20. It needs no material components. At will: Detect Magic, Minor Illusion,
      Scorching Ray (at level 3), Shapechange (only into a Beast or Humanoid; it gives no temporary hit points, and
      lasts without them and without concentration), Speak with Animals. 1 a day each: Control Weather, Detect Thoughts.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Blazing Light: Legendary action. It casts Scorching Ray (at level 3) with its Spellcasting.
    - Pounce: Legendary action. It moves as far as half its speed and makes one Rend attack.
    - Scorching Sands: Legendary action. One creature that it sees within 120 feet makes a DC 20 Dexterity save. On a
      failure the target takes 36 (8d8) fire, and has half speed until its next turn ends. Once used, this is
      unavailable until the dragon's next turn starts.

    - When does its breath come back? Roll a d6 as each of the ancient brass dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The ancient brass dragon has 3 legendary actions a round, or 4 in its
      lair, taken one at a time after other creatures' turns.
    - How many Legendary Resistances does it have? The ancient brass dragon can use Legendary Resistance 4 times a day,
      or 5 in its lair.
    - Can it use its damaging breath every turn? No. The ancient brass dragon must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The ancient brass dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Ancient Bronze Dragon
    - Skills: Insight +10, Perception +17, Stealth +7.
    - Legendary Resistance: Trait. 4 a day, or 5 a day in its lair. It may turn a failed save into a success.
    - Multiattack: Three Rend attacks. It may trade one of them for Repulsion Breath or for casting Guiding Bolt (at
      level 2).
    - Rend: Melee, +16 to hit, reach 15 feet, 18 (2d8 + 9) slashing plus 9 (2d8) lightning.
    - Lightning Breath: Recharge 5-6. 120-foot line, 10 feet wide, DC 23 Dexterity save, 82 (15d10) lightning, or half
      on a success.
    - Repulsion Breath: 30-foot cone, DC 23 Strength save. A creature that fails is pushed straight back as far as 60
      feet and falls prone.
    - Spellcasting: Charisma, save DC 22, +14 to hit. It needs no material components. At will: Detect Magic, Guiding
      Bolt (at level 2), Shapechange (only into a Beast or Humanoid; it gives no temporary hit points, and lasts without
      them and without concentration), Speak with Animals, Thaumaturgy. 1 a day each: Detect Thoughts, Control Water,
      Scrying, Water Breathing.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Guiding Light: Legendary action. It casts Guiding Bolt (at level 2) with its Spellcasting.
    - Pounce: Legendary action. It moves as far as half its speed and makes one Rend attack.
    - Thunderclap: Legendary action. 20-foot-radius sphere around a point that it sees within 120 feet, DC 22
      Constitution save. A creature that fails takes 13 (3d8) thunder, and is deafened until its next turn ends.

    - When does its breath come back? Roll a d6 as each of the ancient bronze dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The ancient bronze dragon has 3 legendary actions a round, or 4 in its
      lair, taken one at a time after other creatures' turns.
    - How many Legendary Resistances does it have? The ancient bronze dragon can use Legendary Resistance 4 times a day,
      or 5 in its lair.
    - Can it use its damaging breath every turn? No. The ancient bronze dragon must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The ancient bronze dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Ancient Copper Dragon
    - Skills: Deception +13, Perception +17, Stealth +8.
    - Legendary Resistance: Trait. 4 a day, or 5 a day in its lair. It may turn a failed save into a success.
    - Multiattack: Three Rend attacks. It may trade one of them for Slowing Breath or for casting Mind Spike (at level
      5).
    - Rend: Melee, +15 to hit, reach 15 feet, 19 (2d10 + 8) slashing plus 9 (2d8) acid.
    - Acid Breath: Recharge 5-6. 90-foot line, 10 feet wide, DC 22 Dexterity save, 63 (14d8) acid, or half on a success.
    - Slowing Breath: 90-foot cone, DC 22 Constitution save. Until its next turn ends, a creature that fails has half
      speed and no reactions, and must choose between an action and a bonus action on its turn.
    - Spellcasting: Charisma, save DC 21. It needs no material components. At will: Detect Magic, Mind Spike (at level
      5), Minor Illusion, Shapechange (only into a Beast or Humanoid; it gives no temporary hit points, and lasts
      without them and without concentration). 1 a day each: Greater Restoration, Major Image, Project Image.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Giggling Magic: Legendary action. One creature that it sees within 120 feet makes a DC 21 Charisma save. On a
      failure the target takes 31 (9d6) psychic, and subtracts 1d8 from each ability check and attack roll until its
      next turn ends. Once used, this is unavailable until the dragon's next turn starts.
    - Mind Jolt: Legendary action. It casts Mind Spike (at level 5) with its Spellcasting. Once used, this is
      unavailable until the dragon's next turn starts.
    - Pounce: Legendary action. It moves as far as half its speed and makes one Rend attack.

    - When does its breath come back? Roll a d6 as each of the ancient copper dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The ancient copper dragon has 3 legendary actions a round, or 4 in its
      lair, taken one at a time after other creatures' turns.
    - How many Legendary Resistances does it have? The ancient copper dragon can use Legendary Resistance 4 times a day,
      or 5 in its lair.
    - Can it use its damaging breath every turn? No. The ancient copper dragon must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The ancient copper dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Ancient Gold Dragon
    - Skills: Insight +10, Perception +17, Persuasion +16, Stealth +9.
    - Legendary Resistance: Trait. 4 a day, or 5 a day in its lair. It may turn a failed save into a success.
    - Multiattack: Three Rend attacks. It may trade one of them for casting Guiding Bolt (at level 4) or for Weakening
      Breath.
    - Rend: Melee, +17 to hit, reach 15 feet, 19 (2d8 + 10) slashing plus 9 (2d8) fire.
    - Fire Breath: Recharge 5-6. 90-foot cone, DC 24 Dexterity save, 71 (13d10) fire, or half on a success.
    - Spellcasting: Charisma, save DC 24, +16 to hit. It needs no material components. At will: Detect Magic, Guiding
      Bolt (at level 4), Shapechange (only into a Beast or Humanoid; it gives no temporary hit points, and lasts without
      them and without concentration). 1 a day each: Flame Strike (at level 6), Word of Recall, Zone of Truth.
    - Weakening Breath: 90-foot cone, DC 24 Strength save, skipping creatures that this breath already affects. One that
      fails has Disadvantage on attack rolls, checks and saves that use Strength, and its damage rolls are 5 (1d10)
      lower. The victim saves again as each of its turns ends, and a success ends the effect; after 1 minute the save
      passes by itself.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Banish: Legendary action. One creature that it sees within 120 feet makes a DC 24 Charisma save. On a failure the
      target takes 24 (7d6) force, and is sent, incapacitated, to a harmless demiplane. When the dragon's next turn
      starts, the target returns to an empty space that the dragon picks within 120 feet of itself. Once used, this is
      unavailable until the dragon's next turn starts.
    - Guiding Light: Legendary action. It casts Guiding Bolt (at level 4) with its Spellcasting.
    - Pounce: Legendary action. It moves as far as half its speed and makes one Rend attack.

    - When does its breath come back? Roll a d6 as each of the ancient gold dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The ancient gold dragon has 3 legendary actions a round, or 4 in its
      lair, taken one at a time after other creatures' turns.
    - How many Legendary Resistances does it have? The ancient gold dragon can use Legendary Resistance 4 times a day,
      or 5 in its lair.
    - Can it use its damaging breath every turn? No. The ancient gold dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The ancient gold dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Ancient Green Dragon
    - Skills: Deception +13, Perception +17, Persuasion +13, Stealth +8.
    - Legendary Resistance: Trait. 4 a day, or 5 a day in its lair. It may turn a failed save into a success.
    - Multiattack: Three Rend attacks. It may trade one of them for casting Mind Spike (at level 5).
    - Rend: Melee, +15 to hit, reach 15 feet, 17 (2d8 + 8) slashing plus 10 (3d6) poison.
    - Poison Breath: Recharge 5-6. 90-foot cone, DC 22 Constitution save, 77 (22d6) poison, or half on a success.
    - Spellcasting: Charisma, save DC 21. It needs no material components. At will: Detect Magic, Mind Spike (at level
      5). 1 a day each: Geas, Modify Memory.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Mind Invasion: Legendary action. It casts Mind Spike (at level 5) with its Spellcasting.
    - Noxious Miasma: Legendary action. 30-foot-radius sphere around a point that it sees within 90 feet, DC 21
      Constitution save. A creature that fails takes 17 (5d6) poison, and has -2 AC until its next turn ends. Once used,
      this is unavailable until the dragon's next turn starts.
    - Pounce: Legendary action. It moves as far as half its speed and makes one Rend attack.

    - When does its breath come back? Roll a d6 as each of the ancient green dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The ancient green dragon has 3 legendary actions a round, or 4 in its
      lair, taken one at a time after other creatures' turns.
    - How many Legendary Resistances does it have? The ancient green dragon can use Legendary Resistance 4 times a day,
      or 5 in its lair.
    - Can it use its damaging breath every turn? No. The ancient green dragon must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The ancient green dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Ancient Red Dragon
    - Skills: Perception +16, Stealth +7.
    - Legendary Resistance: Trait. 4 a day, or 5 a day in its lair. It may turn a failed save into a success.
    - Multiattack: Three Rend attacks. It may trade one of them for casting Scorching Ray (at level 3).
    - Rend: Melee, +17 to hit, reach 15 feet, 19 (2d8 + 10) slashing plus 10 (3d6) fire.
    - Fire Breath: Recharge 5-6. 90-foot cone, DC 24 Dexterity save, 91 (26d6) fire, or half on a success.
    - Spellcasting: Charisma, save DC 23, +15 to hit. It needs no material components. At will: Command (at level 2),
      Detect Magic, Scorching Ray (at level 3). 1 a day each: Fireball (at level 6), Scrying.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Commanding Presence: Legendary action. It casts Command (at level 2) with its Spellcasting. Once used, this is
      unavailable until the dragon's next turn starts.
    - Fiery Rays: Legendary action. It casts Scorching Ray (at level 3) with its Spellcasting. Once used, this is
      unavailable until the dragon's next turn starts.
    - Pounce: Legendary action. It moves as far as half its speed and makes one Rend attack.

    - When does its breath come back? Roll a d6 as each of the ancient red dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The ancient red dragon has 3 legendary actions a round, or 4 in its lair,
      taken one at a time after other creatures' turns.
    - How many Legendary Resistances does it have? The ancient red dragon can use Legendary Resistance 4 times a day, or
      5 in its lair.
    - Can it use its damaging breath every turn? No. The ancient red dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The ancient red dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Ancient Silver Dragon
    - Skills: History +11, Perception +16, Stealth +7.
    - Legendary Resistance: Trait. 4 a day, or 5 a day in its lair. It may turn a failed save into a success.
    - Multiattack: Three Rend attacks. It may trade one of them for Paralyzing Breath or for casting Ice Knife (at level
      2).
    - Rend: Melee, +17 to hit, reach 15 feet, 19 (2d8 + 10) slashing plus 9 (2d8) cold.
    - Cold Breath: Recharge 5-6. 90-foot cone, DC 24 Constitution save, 67 (15d8) cold, or half on a success.
    - Paralyzing Breath: 90-foot cone, DC 24 Constitution save. A creature that fails is incapacitated until its next
      turn ends, and then saves again. A second failure paralyzes it. The victim saves again as each of its turns ends,
      and a success ends the effect; after 1 minute the save passes by itself.
    - Spellcasting: Charisma, save DC 23, +15 to hit. It needs no material components. At will: Detect Magic, Hold
      Monster, Ice Knife (at level 2), Shapechange (only into a Beast or Humanoid; it gives no temporary hit points, and
      lasts without them and without concentration). 1 a day each: Control Weather, Ice Storm (at level 7), Teleport,
      Zone of Truth.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Chill: Legendary action. It casts Hold Monster with its Spellcasting. Once used, this is unavailable until the
      dragon's next turn starts.
    - Cold Gale: Legendary action. 60-foot line, 10 feet wide, DC 23 Dexterity save. A creature that fails takes 14
      (4d6) cold and is pushed straight back as far as 30 feet. A success means half damage and no push. Once used, this
      is unavailable until the dragon's next turn starts.
    - Pounce: Legendary action. It moves as far as half its speed and makes one Rend attack.

    - When does its breath come back? Roll a d6 as each of the ancient silver dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The ancient silver dragon has 3 legendary actions a round, or 4 in its
      lair, taken one at a time after other creatures' turns.
    - How many Legendary Resistances does it have? The ancient silver dragon can use Legendary Resistance 4 times a day,
      or 5 in its lair.
    - Can it use its damaging breath every turn? No. The ancient silver dragon must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The ancient silver dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Ancient White Dragon
    - Skills: Perception +13, Stealth +6.
    - Legendary Resistance: Trait. 4 a day, or 5 a day in its lair. It may turn a failed save into a success.
    - Multiattack: Three Rend attacks.
    - Rend: Melee, +14 to hit, reach 15 feet, 17 (2d8 + 8) slashing plus 7 (2d6) cold.
    - Cold Breath: Recharge 5-6. 90-foot cone, DC 22 Constitution save, 63 (14d8) cold, or half on a success.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Freezing Burst: Legendary action. 30-foot-radius sphere around a point that it sees within 120 feet, DC 20
      Constitution save. A creature that fails takes 14 (4d6) cold, and has speed 0 until its own next turn ends. Once
      used, this is unavailable until the dragon's next turn starts.
    - Frightful Presence: Legendary action. It casts Fear with Charisma, save DC 18. It needs no material components.
      Once used, this is unavailable until the dragon's next turn starts.
    - Pounce: Legendary action. It moves as far as half its speed and makes one Rend attack.

    - When does its breath come back? Roll a d6 as each of the ancient white dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - How many legendary actions does it have? The ancient white dragon has 3 legendary actions a round, or 4 in its
      lair, taken one at a time after other creatures' turns.
    - How many Legendary Resistances does it have? The ancient white dragon can use Legendary Resistance 4 times a day,
      or 5 in its lair.
    - Can it use its damaging breath every turn? No. The ancient white dragon must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.
    - Can it take a legendary action on its own turn? No. The ancient white dragon takes a legendary action only right
      after another creature's turn.

  @things:creature,target-creature
  Scenario: Animated Armor
    - Multiattack: Two Slam attacks.
    - Slam: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) bludgeoning.

  @things:creature,target-creature
  Scenario: Animated Flying Sword
    - Slash: Melee, +4 to hit, reach 5 feet, 6 (1d8 + 2) slashing.

  @things:creature,target-creature
  Scenario: Animated Rug of Smothering
    - Smother: Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) bludgeoning. Against a Medium or smaller creature, the rug
      may give up the damage to grapple it (escape DC 13). While held, the target is blinded, restrained and
      suffocating, and takes 10 (2d6 + 3) bludgeoning as each of its own turns starts. The rug holds one creature at
      most, and cannot use Smother meanwhile. Damage to the rug during the grapple is halved, rounded down, and the
      target takes that much too.

  @things:creature,target-creature
  Scenario: Ankheg
    - Tunneler: Trait. Solid rock slows its burrowing to half speed but does not stop it. It leaves behind a tunnel 10
      feet across.
    - Bite: Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) slashing plus 3 (1d6) acid. The ankheg has Advantage against a
      target that it is grappling. A hit grapples a Large or smaller creature (escape DC 13).
    - Acid Spray: Recharge 6. 30-foot line, 5 feet wide, DC 12 Dexterity save, 14 (4d6) acid, or half on a success.

  @things:creature,target-creature
  Scenario: Ankylosaurus
    - Multiattack: Two Tail attacks.
    - Tail: Melee, +6 to hit, reach 10 feet, 9 (1d10 + 4) bludgeoning. A hit knocks a Huge or smaller creature prone,
      with no save.

  @things:creature,target-creature
  Scenario: Ape
    - Skills: Athletics +5, Perception +3.
    - Multiattack: Two Fist attacks.
    - Fist: Melee, +5 to hit, reach 5 feet, 5 (1d4 + 3) bludgeoning.
    - Rock: Recharge 6. Ranged, +5 to hit, range 25/50 feet, 10 (2d6 + 3) bludgeoning.

  @things:creature,target-creature
  Scenario: Archelon
    - Skills: Stealth +5.
    - Multiattack: Two Bite attacks.
    - Bite: Melee, +6 to hit, reach 5 feet, 14 (3d6 + 4) piercing.

  @things:creature,target-creature
  Scenario: Archmage
    - Size: Medium or Small.
    - Skills: Arcana +13, History +9, Perception +6.
    - Immune to being charmed: while its Mind Blank lasts.
    - Immunities: psychic, which its Mind Blank gives.
    - Multiattack: Four Arcane Burst attacks.
    - Arcane Burst: Melee or ranged, +9 to hit, reach 5 feet or range 150 feet, 27 (4d10 + 5) force.
    - Spellcasting: Intelligence, save DC 17. At will: Detect Magic, Detect Thoughts, Disguise Self, Invisibility,
      Light, Mage Armor (already counted in its AC), Mage Hand, Prestidigitation. 2 a day each: Fly, Lightning Bolt (at
      level 7). 1 a day each: Cone of Cold (at level 9), Mind Blank (cast ahead of the fight), Scrying, Teleport.
    - Misty Step: Bonus action. 3 a day. It casts Misty Step with Intelligence.
    - Protective Magic: Reaction. 3 a day. It casts Counterspell or Shield with Intelligence, when that spell's own
      trigger occurs.

  @things:creature,target-creature
  Scenario: Assassin
    - Size: Medium or Small.
    - Skills: Acrobatics +7, Perception +6, Stealth +10.
    - Evasion: Trait. When a Dexterity save would halve an effect's damage, it takes none on a success and half on a
      failure. This does not work while it is incapacitated.
    - Multiattack: Three attacks, in any mix of Shortsword and Light Crossbow.
    - Shortsword: Melee, +7 to hit, reach 5 feet, 7 (1d6 + 4) piercing plus 17 (5d6) poison. The target is poisoned
      until the assassin's next turn starts, with no save.
    - Light Crossbow: Ranged, +7 to hit, range 80/320 feet, 8 (1d8 + 4) piercing plus 21 (6d6) poison.
    - Cunning Action: Bonus action. It uses Dash, Disengage or Hide.

  @things:creature,target-creature
  Scenario: Awakened Shrub
    - Rake: Melee, +1 to hit, reach 5 feet, 1 slashing.

  @things:creature,target-creature
  Scenario: Awakened Tree
    - Slam: Melee, +6 to hit, reach 10 feet, 14 (3d6 + 4) bludgeoning.

  @things:creature,target-creature
  Scenario: Azer Sentinel
    - Fire Aura: Trait. As its turn ends, it deals 5 (1d10) fire to whichever creatures it picks in a 5-foot emanation.
      This does not work while it is incapacitated.
    - Illumination: Trait. It gives off bright light out to 10 feet, and dim light for 10 feet beyond that.
    - Burning Hammer: Melee, +5 to hit, reach 5 feet, 8 (1d10 + 3) bludgeoning plus 3 (1d6) fire.

  @things:creature,target-creature
  Scenario: Badger
    - Skills: Perception +3.
    - Bite: Melee, +2 to hit, reach 5 feet, 1 piercing.

  @things:creature,target-creature
  Scenario: Balor
    - Skills: Perception +9.
    - Death Throes: Trait. It explodes at death. 30-foot emanation, DC 20 Dexterity save, 31 (9d6) fire plus 31 (9d6)
      force, or half on a success. If it is killed outside the Abyss, it returns there at once, in a new body at full
      hit points.
    - Fire Aura: Trait. As its turn ends, it deals 13 (3d8) fire to every creature in a 5-foot emanation.
    - Legendary Resistance: Trait. 3 a day. It may turn a failed save into a success.
    - Multiattack: One Flame Whip attack and one Lightning Blade attack.
    - Flame Whip: Melee, +14 to hit, reach 30 feet, 18 (3d6 + 8) force plus 17 (5d6) fire. A hit drags a Huge or smaller
      creature as far as 25 feet straight toward it and knocks that creature prone, with no save.
    - Lightning Blade: Melee, +14 to hit, reach 10 feet, 21 (3d8 + 8) force plus 22 (4d10) lightning. The target has no
      reactions until the balor's next turn starts.
    - Teleport: Bonus action. It teleports either itself or one willing demon within 10 feet. The jump is 60 feet at
      most, and ends in an empty space that the balor sees.

  @things:creature,target-creature
  Scenario: Bandit
    - Size: Medium or Small.
    - Scimitar: Melee, +3 to hit, reach 5 feet, 4 (1d6 + 1) slashing.
    - Light Crossbow: Ranged, +3 to hit, range 80/320 feet, 5 (1d8 + 1) piercing.

  @things:creature,target-creature
  Scenario: Bandit Captain
    - Size: Medium or Small.
    - Skills: Athletics +4, Deception +4.
    - Multiattack: Two attacks, in any mix of Scimitar and Pistol.
    - Scimitar: Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) slashing.
    - Pistol: Ranged, +5 to hit, range 30/90 feet, 8 (1d10 + 3) piercing.
    - Parry: Reaction. When a melee attack roll hits it and it has a weapon in hand, it gains +2 AC against that attack,
      which may then miss.

  @things:creature,target-creature
  Scenario: Barbed Devil
    - Skills: Deception +5, Insight +5, Perception +8.
    - Barbed Hide: Trait. As its turn starts, any creature that grapples it or is grappled by it takes 5 (1d10)
      piercing.
    - Diabolical Restoration: Trait. If it is killed outside the Nine Hells, the corpse vanishes. It returns at once
      somewhere in the Hells, in a new body at full hit points.
    - Multiattack: One Claws attack and one Tail attack, or else two Hurl Flame attacks.
    - Claws: Melee, +6 to hit, reach 5 feet, 10 (2d6 + 3) piercing. A hit grapples a Large or smaller creature (escape
      DC 13), using both claws.
    - Tail: Melee, +6 to hit, reach 10 feet, 14 (2d10 + 3) slashing.
    - Hurl Flame: Ranged, +5 to hit, range 150 feet, 17 (5d6) fire. A hit sets a flammable object burning, unless the
      object is worn or carried.

  @things:creature,target-creature
  Scenario: Basilisk
    - Bite: Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) piercing plus 7 (2d6) poison.
    - Petrifying Gaze: Bonus action. Recharge 4-6. 30-foot cone, DC 12 Constitution save. A creature that fails is
      restrained. If still restrained when its next turn ends, it saves again: a success frees it, and a failure leaves
      it petrified instead. The basilisk has to save too if it sees its own reflection in the cone.

    - Can I look away to avoid its gaze? No. A basilisk's Petrifying Gaze hits each creature in its cone, and has no
      rule for looking away.
    - Does a mirror turn its gaze on it? Yes. A basilisk that sees its reflection in the cone of its gaze must make the
      save itself.
    - How many failed saves does it take to be petrified? Against a basilisk, one failed save restrains you. You save
      again as your next turn ends, and a second failure petrifies you.

  @things:creature,target-creature
  Scenario: Bat
    - Bite: Melee, +4 to hit, reach 5 feet, 1 piercing.

  @things:creature,target-creature
  Scenario: Bearded Devil
    - Multiattack: One Beard attack and one Infernal Glaive attack.
    - Beard: Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) piercing. The target is poisoned until the devil's next turn
      starts, with no save, and regains no hit points while so poisoned.
    - Infernal Glaive: Melee, +5 to hit, reach 10 feet, 8 (1d10 + 3) slashing. A creature with no infernal wound yet
      gets one unless it passes a DC 12 Constitution save. The wound costs 5 (1d10) hit points as each of the victim's
      turns starts. It closes after 1 minute, or when a spell gives the victim hit points back. The victim, or anyone
      within 5 feet, can also close it by spending an action and passing a DC 12 Wisdom (Medicine) check.

  @things:creature,target-creature
  Scenario: Behir
    - Skills: Perception +6, Stealth +7.
    - Multiattack: One Bite attack, plus Constrict.
    - Bite: Melee, +10 to hit, reach 10 feet, 19 (2d12 + 6) piercing plus 11 (2d10) lightning.
    - Constrict: One Large or smaller creature that it sees within 5 feet makes a DC 18 Strength save. On a failure the
      target takes 28 (5d8 + 6) bludgeoning, and is grappled (escape DC 16) and restrained while held.
    - Lightning Breath: Recharge 5-6. 90-foot line, 5 feet wide, DC 16 Dexterity save, 66 (12d10) lightning, or half on
      a success.
    - Swallow: Bonus action. One Large or smaller creature that it is grappling makes a DC 18 Dexterity save. A failure
      means it is swallowed, ending the grapple. The behir holds one swallowed creature at most. That creature is
      blinded and restrained, has total cover from the outside, and takes 21 (6d6) acid as each of the behir's turns
      starts. If the creature deals it 30 or more damage in one turn, the behir makes a DC 14 Constitution save as that
      turn ends. A failure spits the creature out, prone, within 10 feet. The behir's death ends the restraint, and the
      creature can get out, prone, for 15 feet of movement.

  @things:creature,target-creature
  Scenario: Berserker
    - Size: Medium or Small.
    - Bloodied Frenzy: Trait. Its attack rolls and saves have Advantage while it is bloodied.
    - Greataxe: Melee, +5 to hit, reach 5 feet, 9 (1d12 + 3) slashing.

  @things:creature,target-creature
  Scenario: Black Bear
    - Skills: Perception +5.
    - Multiattack: Two Rend attacks.
    - Rend: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) slashing.

  @things:creature,target-creature
  Scenario: Black Dragon Wyrmling
    - Skills: Perception +4, Stealth +4.
    - Multiattack: Two Rend attacks.
    - Rend: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) slashing plus 2 (1d4) acid.
    - Acid Breath: Recharge 5-6. 15-foot line, 5 feet wide, DC 11 Dexterity save, 22 (5d8) acid, or half on a success.

    - When does its breath come back? Roll a d6 as each of the black dragon wyrmling's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A black dragon wyrmling has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The black dragon wyrmling must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Black Pudding
    - Corrosive Form: Trait. Hitting it with a melee attack roll deals 4 (1d8) acid to the attacker. Nonmagical
      ammunition that hits deals any damage and is then destroyed. A nonmagical weapon that touches and damages it then
      gets -1 to attack rolls. This stacks, and at -5 the weapon is destroyed. Mending removes the penalty. The pudding
      eats through nonmagical metal or wood at 2 feet a minute.
    - Dissolving Pseudopod: Melee, +5 to hit, reach 10 feet, 17 (4d6 + 3) acid. The target's armor, if nonmagical, gives
      1 less AC. Armor brought down to AC 10 is destroyed. Mending removes the penalty.
    - Split: Reaction. When it becomes bloodied, or lightning or slashing damage is dealt to it, it turns into two Black
      Puddings. It must be Large or Medium with 10 or more hit points. Each new one is a size smaller, has half its hit
      points, rounded down, and acts on its initiative.

    - What makes it split? A Medium or Large black pudding with at least 10 hit points can split as a reaction to
      slashing or lightning damage, or to becoming bloodied.
    - Does slashing or lightning damage split it? Yes. Slashing or lightning doesn't hurt the black pudding, and lets it
      split as a reaction if it is at least Medium with 10 or more hit points.
    - Does it damage my weapon? Yes. A nonmagical weapon that damages a black pudding takes -1 to attack rolls each
      time, and is destroyed at -5. Mending removes the penalty.
    - Do I take damage for hitting it? Yes. Hitting a black pudding with a melee attack deals you 1d8 acid damage.
    - Does it harm magic weapons and armor? No. A black pudding corrodes only nonmagical gear.
    - Can the corrosion be repaired? Yes. The Mending spell removes the penalty that a black pudding leaves on a weapon
      or armor.

  @things:creature,target-creature
  Scenario: Blink Dog
    - Skills: Perception +5, Stealth +5.
    - Bite: Melee, +5 to hit, reach 5 feet, 5 (1d4 + 3) piercing.
    - Teleport: Bonus action. Recharge 4-6. It teleports to an empty space that it sees within 40 feet.

  @things:creature,target-creature
  Scenario: Blood Hawk
    - Skills: Perception +6.
    - Beak: Melee, +4 to hit, reach 5 feet, 4 (1d4 + 2) piercing, or 6 (1d8 + 2) against a bloodied target.

  @things:creature,target-creature
  Scenario: Blue Dragon Wyrmling
    - Skills: Perception +4, Stealth +2.
    - Multiattack: Two Rend attacks.
    - Rend: Melee, +5 to hit, reach 5 feet, 8 (1d10 + 3) slashing plus 3 (1d6) lightning.
    - Lightning Breath: Recharge 5-6. 30-foot line, 5 feet wide, DC 12 Dexterity save, 21 (6d6) lightning, or half on a
      success.

    - When does its breath come back? Roll a d6 as each of the blue dragon wyrmling's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A blue dragon wyrmling has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The blue dragon wyrmling must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Boar
    - Gore: Melee, +3 to hit, reach 5 feet, 4 (1d6 + 1) piercing. Right after a straight run of 20 feet or more at a
      Medium or smaller creature, a hit adds 3 (1d6) piercing and knocks it prone, with no save.

  @things:creature,target-creature
  Scenario: Bone Devil
    - Skills: Deception +7, Insight +6.
    - Diabolical Restoration: Trait. If it is killed outside the Nine Hells, the corpse vanishes. It returns at once
      somewhere in the Hells, in a new body at full hit points.
    - Multiattack: Two Claw attacks and one Infernal Sting attack.
    - Claw: Melee, +8 to hit, reach 10 feet, 13 (2d8 + 4) slashing.
    - Infernal Sting: Melee, +8 to hit, reach 10 feet, 15 (2d10 + 4) piercing plus 18 (4d8) poison. The target is
      poisoned until the devil's next turn starts, with no save, and regains no hit points while poisoned.

  @things:creature,target-creature
  Scenario: Brass Dragon Wyrmling
    - Skills: Perception +4, Stealth +2.
    - Rend: Melee, +4 to hit, reach 5 feet, 7 (1d10 + 2) slashing.
    - Fire Breath: Recharge 5-6. 20-foot line, 5 feet wide, DC 11 Dexterity save, 14 (4d6) fire, or half on a success.
    - Sleep Breath: 15-foot cone, DC 11 Constitution save. A creature that fails is incapacitated until its next turn
      ends, and then saves again. A second failure leaves it unconscious for 1 minute. The effect ends if it takes
      damage, or if someone within 5 feet spends an action waking it.

    - When does its breath come back? Roll a d6 as each of the brass dragon wyrmling's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A brass dragon wyrmling has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The brass dragon wyrmling must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Bronze Dragon Wyrmling
    - Skills: Perception +4, Stealth +2.
    - Multiattack: Two Rend attacks.
    - Rend: Melee, +5 to hit, reach 5 feet, 8 (1d10 + 3) slashing.
    - Lightning Breath: Recharge 5-6. 40-foot line, 5 feet wide, DC 12 Dexterity save, 16 (3d10) lightning, or half on a
      success.
    - Repulsion Breath: 30-foot cone, DC 12 Strength save. A creature that fails is pushed straight back as far as 30
      feet and falls prone.

    - When does its breath come back? Roll a d6 as each of the bronze dragon wyrmling's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A bronze dragon wyrmling has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The bronze dragon wyrmling must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Brown Bear
    - Skills: Perception +3.
    - Multiattack: One Bite attack and one Claw attack.
    - Bite: Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) piercing.
    - Claw: Melee, +5 to hit, reach 5 feet, 5 (1d4 + 3) slashing. A hit knocks a Large or smaller creature prone, with
      no save.

  @things:creature,target-creature
  Scenario: Bugbear Stalker
    - Skills: Stealth +6, Survival +3.
    - Abduct: Trait. Moving a creature that it has grappled costs it no extra movement.
    - Multiattack: Two attacks with Javelin or Morningstar.
    - Javelin: Melee or ranged, +5 to hit, reach 10 feet or range 30/120 feet, 13 (3d6 + 3) piercing.
    - Morningstar: Melee, +5 to hit, reach 10 feet, 12 (2d8 + 3) piercing. The bugbear has Advantage against a target
      that it is grappling.
    - Quick Grapple: Bonus action. One Medium or smaller creature that it sees within 10 feet makes a DC 13 Dexterity
      save. On a failure the target is grappled (escape DC 13).

  @things:creature,target-creature
  Scenario: Bugbear Warrior
    - Skills: Stealth +6, Survival +2.
    - Abduct: Trait. Moving a creature that it has grappled costs it no extra movement.
    - Grab: Melee, +4 to hit, reach 10 feet, 9 (2d6 + 2) bludgeoning. A hit grapples a Medium or smaller creature
      (escape DC 12).
    - Light Hammer: Melee or ranged, +4 to hit, reach 10 feet or range 20/60 feet, 9 (3d4 + 2) bludgeoning. The bugbear
      has Advantage against a target that it is grappling.

  @things:creature,target-creature
  Scenario: Bulette
    - Skills: Perception +6.
    - Multiattack: Two Bite attacks.
    - Bite: Melee, +7 to hit, reach 5 feet, 17 (2d12 + 4) piercing.
    - Deadly Leap: For 5 feet of movement, it jumps as far as 15 feet into a space holding at least one Large or smaller
      creature. Every creature there makes a DC 15 Dexterity save. One that fails takes 19 (3d12) bludgeoning and falls
      prone. One that passes takes half and is pushed 5 feet straight back.
    - Leap: Bonus action. For 10 feet of movement, it jumps as far as 30 feet.

  @things:creature,target-creature
  Scenario: Camel
    - Bite: Melee, +4 to hit, reach 5 feet, 4 (1d4 + 2) bludgeoning.

  @things:creature,target-creature
  Scenario: Cat
    - Skills: Perception +3, Stealth +4.
    - Jumper: Trait. Dexterity, not Strength, sets how far it jumps.
    - Scratch: Melee, +4 to hit, reach 5 feet, 1 slashing.

  @things:creature,target-creature
  Scenario: Centaur Trooper
    - Skills: Athletics +6, Perception +3.
    - Multiattack: Two attacks, in any mix of Pike and Longbow.
    - Pike: Melee, +6 to hit, reach 10 feet, 9 (1d10 + 4) piercing.
    - Longbow: Ranged, +4 to hit, range 150/600 feet, 6 (1d8 + 2) piercing.
    - Trampling Charge: Bonus action. Recharge 5-6. It moves as far as its speed, provokes no opportunity attacks, and
      may pass through Medium or smaller creatures. Each creature whose space it enters makes a DC 14 Strength save,
      once only. One that fails takes 7 (1d6 + 4) bludgeoning and falls prone.

  @things:creature,target-creature
  Scenario: Chain Devil
    - Diabolical Restoration: Trait. If it is killed outside the Nine Hells, the corpse vanishes. It returns at once
      somewhere in the Hells, in a new body at full hit points.
    - Multiattack: Two Chain attacks, plus Conjure Infernal Chain.
    - Chain: Melee, +7 to hit, reach 10 feet, 11 (2d6 + 4) slashing. A hit grapples a Large or smaller creature (escape
      DC 14), using one of its two chains. That creature is restrained while held.
    - Conjure Infernal Chain: One creature that it sees within 60 feet makes a DC 15 Dexterity save. On a failure the
      target takes 9 (2d4 + 4) fire and is restrained until the devil's next turn ends. If Large or smaller, it is also
      dragged as far as 30 feet straight toward the devil. The chain vanishes on a success, or when the restraint runs
      out.
    - Unnerving Gaze: Reaction. When a creature starts a turn within 30 feet and each can see the other, that creature
      makes a DC 15 Wisdom save. On a failure it is frightened for the rest of that turn. A success gives 24 hours of
      immunity to this devil's gaze.

  @things:creature,target-creature
  Scenario: Chimera
    - Skills: Perception +8.
    - Multiattack: One attack each with Ram, Bite and Claw. Fire Breath, if available, may replace the Claw.
    - Bite: Melee, +7 to hit, reach 5 feet, 11 (2d6 + 4) piercing, or 18 (4d6 + 4) if the roll had Advantage.
    - Claw: Melee, +7 to hit, reach 5 feet, 7 (1d6 + 4) slashing.
    - Ram: Melee, +7 to hit, reach 5 feet, 10 (1d12 + 4) bludgeoning. A hit knocks a Medium or smaller creature prone,
      with no save.
    - Fire Breath: Recharge 5-6. 15-foot cone, DC 15 Dexterity save, 31 (7d8) fire, or half on a success.

  @things:creature,target-creature
  Scenario: Chuul
    - Skills: Perception +4.
    - Sense Magic: Trait. It senses magic out to 120 feet. In other respects this works as Detect Magic does, but the
      trait is not magical.
    - Multiattack: Two Pincer attacks, plus Paralyzing Tentacles.
    - Pincer: Melee, +6 to hit, reach 10 feet, 9 (1d10 + 4) bludgeoning. A hit grapples a Large or smaller creature
      (escape DC 14), using one of its two pincers.
    - Paralyzing Tentacles: One creature that it is grappling makes a DC 13 Constitution save. On a failure the target
      is poisoned, and paralyzed while poisoned. The victim saves again as each of its turns ends, and a success ends
      the effect; after 1 minute the save passes by itself.

  @things:creature,target-creature
  Scenario: Clay Golem
    - Acid Absorption: Trait. Acid damage does it no harm, and heals it by the amount dealt.
    - Berserk: Trait. Roll 1d6 each time its turn starts with it bloodied; a 6 sends it berserk. It then spends each
      turn attacking the closest creature that it sees. If it cannot get to one and attack, it attacks an object. This
      lasts until it is destroyed or stops being bloodied.
    - Multiattack: Two Slam attacks, or three on a turn when it has used Hasten.
    - Slam: Melee, +9 to hit, reach 5 feet, 10 (1d10 + 5) bludgeoning plus 6 (1d12) acid. The acid damage taken also
      comes off the target's hit point maximum, with no save.
    - Hasten: Bonus action. Recharge 5-6. It uses both Dash and Disengage.

  @things:creature,target-creature
  Scenario: Cloaker
    - Skills: Stealth +5.
    - Light Sensitivity: Trait. Being in bright light gives its attack rolls Disadvantage.
    - Multiattack: One Attach attack and two Tail attacks.
    - Attach: Melee, +6 to hit, reach 5 feet, 13 (3d6 + 3) piercing. It attaches to a Large or smaller creature. While
      it stays on, that target is blinded and the cloaker can use Attach on nobody else. Damage to the cloaker is then
      halved, rounded down, and the target takes that much too. Letting go costs it 5 feet of movement. The target, or
      anyone within 5 feet, can pull it off by spending an action and passing a DC 14 Strength (Athletics) check.
    - Tail: Melee, +6 to hit, reach 10 feet, 8 (1d10 + 3) slashing.
    - Moan: Bonus action. 60-foot emanation, DC 13 Wisdom save. A creature that fails is frightened until the cloaker's
      next turn ends. A success gives 24 hours of immunity to this cloaker's Moan.
    - Phantasms: Bonus action. Recharges on a short or long rest. It casts Mirror Image with Wisdom, and needs no
      components. Starting or ending its turn in bright light ends the spell.

  @things:creature,target-creature
  Scenario: Cloud Giant
    - Skills: Insight +7, Perception +11.
    - Multiattack: Two attacks, in any mix of Thunderous Mace and Thundercloud. It may trade one of them for casting Fog
      Cloud.
    - Thunderous Mace: Melee, +12 to hit, reach 10 feet, 21 (3d8 + 8) bludgeoning plus 7 (2d6) thunder.
    - Thundercloud: Ranged, +12 to hit, range 240 feet, 18 (3d6 + 8) thunder. The target is incapacitated until its next
      turn ends, with no save.
    - Spellcasting: Charisma, save DC 15. It needs no material components. At will: Detect Magic, Fog Cloud, Light. 1 a
      day each: Control Weather, Gaseous Form, Telekinesis.
    - Misty Step: Bonus action. It casts Misty Step with Charisma.

  @things:creature,target-creature
  Scenario: Cockatrice
    - Petrifying Bite: Melee, +3 to hit, reach 5 feet, 3 (1d4 + 1) piercing. A creature that it hits is restrained
      unless it passes a DC 11 Constitution save. If still restrained when its next turn ends, it saves again: a success
      frees it, and a failure leaves it petrified instead, for 24 hours.

    - How many failed saves does it take to be petrified? Against a cockatrice, one failed save restrains you. You save
      again as your next turn ends, and a second failure petrifies you.
    - How long does its petrification last? A cockatrice's petrification lasts 24 hours.

  @things:creature,target-creature
  Scenario: Commoner
    - Size: Medium or Small.
    - Training: Trait. The GM picks one skill. It is proficient in that skill, and its checks with it have Advantage.
    - Club: Melee, +2 to hit, reach 5 feet, 2 (1d4) bludgeoning.

  @things:creature,target-creature
  Scenario: Constrictor Snake
    - Skills: Perception +2, Stealth +4.
    - Bite: Melee, +4 to hit, reach 5 feet, 6 (1d8 + 2) piercing.
    - Constrict: One Medium or smaller creature that it sees within 5 feet makes a DC 12 Strength save. On a failure the
      target takes 7 (3d4) bludgeoning and is grappled (escape DC 12).

  @things:creature,target-creature
  Scenario: Copper Dragon Wyrmling
    - Skills: Perception +4, Stealth +3.
    - Rend: Melee, +4 to hit, reach 5 feet, 7 (1d10 + 2) slashing.
    - Acid Breath: Recharge 5-6. 20-foot line, 5 feet wide, DC 11 Dexterity save, 18 (4d8) acid, or half on a success.
    - Slowing Breath: 15-foot cone, DC 11 Constitution save. Until its next turn ends, a creature that fails has half
      speed and no reactions, and must choose between an action and a bonus action on its turn.

    - When does its breath come back? Roll a d6 as each of the copper dragon wyrmling's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A copper dragon wyrmling has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The copper dragon wyrmling must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Couatl
    - Shielded Mind: Trait. Nothing can read its thoughts, and nobody can talk to it by telepathy without its leave.
    - Bite: Melee, +7 to hit, reach 5 feet, 11 (1d12 + 5) piercing. The target is poisoned until the couatl's next turn
      ends, with no save.
    - Constrict: One Medium or smaller creature that it sees within 5 feet makes a DC 15 Strength save. On a failure the
      target takes 8 (1d6 + 5) bludgeoning, and is grappled (escape DC 13) and restrained while held.
    - Spellcasting: Wisdom, save DC 15. It needs no components. At will: Detect Evil and Good, Detect Magic, Detect
      Thoughts, Shapechange (only into a Beast or Humanoid; it gives no temporary hit points, and lasts without them and
      without concentration). 1 a day each: Create Food and Water, Dream, Greater Restoration, Scrying, Sleep.
    - Divine Aid: Bonus action. 2 a day. It casts Bless, Lesser Restoration or Sanctuary with Wisdom, and needs no
      components.

  @things:creature,target-creature
  Scenario: Crab
    - Skills: Stealth +2.
    - Claw: Melee, +2 to hit, reach 5 feet, 1 bludgeoning.

  @things:creature,target-creature
  Scenario: Crocodile
    - Skills: Stealth +2.
    - Hold Breath: Trait. One breath lasts it 1 hour.
    - Bite: Melee, +4 to hit, reach 5 feet, 6 (1d8 + 2) piercing. A hit grapples a Medium or smaller creature (escape DC
      12), which is restrained while held.

  @things:creature,target-creature
  Scenario: Cultist
    - Size: Medium or Small.
    - Skills: Deception +2, Religion +2.
    - Ritual Sickle: Melee, +3 to hit, reach 5 feet, 3 (1d4 + 1) slashing plus 1 necrotic.

  @things:creature,target-creature
  Scenario: Cultist Fanatic
    - Size: Medium or Small.
    - Skills: Deception +3, Persuasion +3, Religion +2.
    - Pact Blade: Melee, +4 to hit, reach 5 feet, 6 (1d8 + 2) slashing plus 7 (2d6) necrotic.
    - Spellcasting: Wisdom, save DC 12, +4 to hit. At will: Light, Thaumaturgy. 2 a day: Command. 1 a day: Hold Person.
    - Spiritual Weapon: Bonus action. 2 a day. It casts Spiritual Weapon with Wisdom.

  @things:creature,target-creature
  Scenario: Darkmantle
    - Skills: Stealth +3.
    - Crush: Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) bludgeoning. A hit attaches it. With Advantage on the roll
      against a Medium or smaller creature, it covers the target, which is blinded and suffocating until it comes off.
      While attached it can attack only that target, and does so with Advantage. It moves with the target, and its own
      speed is 0, whatever the bonuses. The creature that it is attached to can pull it off by spending an action and
      passing a DC 13 Strength (Athletics) check. The darkmantle can let go on its turn for 5 feet of movement.
    - Darkness Aura: 1 a day. It makes a 15-foot emanation of magical darkness. This takes concentration and lasts 10
      minutes at most. Darkvision does not get through, and neither does any light.

  @things:creature,target-creature
  Scenario: Death Dog
    - Skills: Perception +5, Stealth +4.
    - Multiattack: Two Bite attacks.
    - Bite: Melee, +4 to hit, reach 5 feet, 4 (1d4 + 2) piercing. A creature that it hits is poisoned unless it passes a
      DC 12 Constitution save. While it is poisoned, a long rest does not restore its hit point maximum. It saves again
      every 24 hours, and a success ends the effect. Each failure after the first cuts the poisoned victim's hit point
      maximum by 5 (1d10).

  @things:creature,target-creature
  Scenario: Deer
    - Skills: Perception +4.
    - Ram: Melee, +2 to hit, reach 5 feet, 2 (1d4) bludgeoning.

  @things:creature,target-creature
  Scenario: Deva
    - Skills: Insight +9, Perception +9.
    - Exalted Restoration: Trait. If it is killed outside Mount Celestia, the corpse vanishes. It returns there at once,
      in a new body at full hit points.
    - Multiattack: Two Holy Mace attacks.
    - Holy Mace: Melee, +8 to hit, reach 5 feet, 7 (1d6 + 4) bludgeoning plus 18 (4d8) radiant.
    - Spellcasting: Charisma, save DC 17. It needs no material components. At will: Detect Evil and Good, Shapechange
      (only into a Beast or Humanoid; it gives no temporary hit points, and lasts without them and without
      concentration). 1 a day each: Commune, Raise Dead.
    - Divine Aid: Bonus action. 2 a day. It casts Cure Wounds, Lesser Restoration or Remove Curse with Charisma.

  @things:creature,target-creature
  Scenario: Dire Wolf
    - Skills: Perception +5, Stealth +4.
    - Bite: Melee, +5 to hit, reach 5 feet, 8 (1d10 + 3) piercing. A hit knocks a Large or smaller creature prone, with
      no save.

    - Do I get a save against being knocked prone? No. A dire wolf's bite knocks a Large or smaller creature prone with
      no save.
    - Does it get Advantage when an ally is beside its target? Yes. A dire wolf has Advantage on attacks against a
      creature within 5 feet of one of its allies, unless that ally is incapacitated.

  @things:creature,target-creature
  Scenario: Djinni
    - Elemental Restoration: Trait. If it is killed away from the Elemental Plane of Air, the corpse turns to mist.
      After 1d4 days it returns somewhere on that plane, in a new body at full hit points.
    - Wishes: Trait. There is a 30 percent chance that it knows Wish. It can cast the spell only for a creature that is
      not a genie and that gets a wish across in a way it understands. Such a casting causes it none of the spell's
      stress. After three castings it must wait 365 days to cast it again.
    - Multiattack: Three attacks, in any mix of Storm Blade and Storm Bolt.
    - Storm Blade: Melee, +9 to hit, reach 5 feet, 12 (2d6 + 5) slashing plus 7 (2d6) lightning.
    - Storm Bolt: Ranged, +9 to hit, range 120 feet, 13 (3d8) thunder. A hit knocks a Large or smaller creature prone,
      with no save.
    - Create Whirlwind: It raises a cylinder of wind, 20 feet in radius and 60 feet high, around a point that it sees
      within 120 feet. This takes concentration. As each of its turns starts, it may move the whirlwind as far as 20
      feet. Any other creature that enters it, or whose space it enters, makes a DC 17 Strength save, once per turn at
      most. One that fails is restrained while inside and is carried along. While restrained, it takes 21 (6d6) thunder
      as each of its own turns starts. The victim saves again as each of its turns ends, and a success ends the effect.
    - Spellcasting: Charisma, save DC 17. It needs no material components. At will: Detect Evil and Good, Detect Magic.
      2 a day each: Create Food and Water (the water may be wine), Tongues, Wind Walk. 1 a day each: Creation, Gaseous
      Form, Invisibility, Major Image, Plane Shift.

  @things:creature,target-creature
  Scenario: Doppelganger
    - Skills: Deception +6, Insight +3.
    - Multiattack: Two Slam attacks, plus Unsettling Visage if available.
    - Slam: Melee, +6 to hit, reach 5 feet, 11 (2d6 + 4) bludgeoning. The roll has Advantage in round one of every
      fight.
    - Read Thoughts: It casts Detect Thoughts with Charisma, save DC 12. It needs no components.
    - Unsettling Visage: Recharge 6. Every creature in a 15-foot emanation that can see it makes a DC 12 Wisdom save.
      One that fails is frightened. The victim saves again as each of its turns ends, and a success ends the effect;
      after 1 minute the save passes by itself.
    - Shape-Shift: Bonus action. It becomes a Small or Medium Humanoid, or goes back to its true form. Of its statistics
      only size changes, and its gear does not change with it.

  @things:creature,target-creature
  Scenario: Draft Horse
    - Hooves: Melee, +6 to hit, reach 5 feet, 6 (1d4 + 4) bludgeoning.

  @things:creature,target-creature
  Scenario: Dragon Turtle
    - Multiattack: Three Bite attacks. It may trade one of them for a Tail attack.
    - Bite: Melee, +13 to hit, reach 15 feet, 23 (3d10 + 7) piercing plus 7 (2d6) fire. A target gets no resistance to
      the fire from being underwater.
    - Tail: Melee, +13 to hit, reach 15 feet, 18 (2d10 + 7) bludgeoning. A hit knocks a Huge or smaller creature prone,
      with no save.
    - Steam Breath: Recharge 5-6. 60-foot cone, DC 19 Constitution save, 56 (16d6) fire, or half on a success. A target
      gets no resistance to this from being underwater.

  @things:creature,target-creature
  Scenario: Dretch
    - Rend: Melee, +3 to hit, reach 5 feet, 4 (1d6 + 1) slashing.
    - Fetid Cloud: 1 a day. 10-foot emanation, DC 11 Constitution save. A creature that fails is poisoned until its next
      turn ends. While poisoned it has no reactions, and must choose between an action and a bonus action on its turn.

  @things:creature,target-creature
  Scenario: Drider
    - Skills: Perception +6, Stealth +10.
    - Multiattack: Three attacks, in any mix of Foreleg and Poison Burst.
    - Foreleg: Melee, +7 to hit, reach 10 feet, 13 (2d8 + 4) piercing.
    - Poison Burst: Ranged, +6 to hit, range 120 feet, 13 (3d6 + 3) poison.
    - Magic of the Spider Queen: Bonus action. Recharge 5-6. It casts Darkness, Faerie Fire, or Web with Wisdom, save
      DC 14. It needs no material components.

  @things:creature,target-creature
  Scenario: Druid (stat block)
    - Size: Medium or Small.
    - Skills: Medicine +5, Nature +3, Perception +5.
    - Multiattack: Two attacks, in any mix of Vine Staff and Verdant Wisp.
    - Vine Staff: Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) bludgeoning plus 2 (1d4) poison.
    - Verdant Wisp: Ranged, +5 to hit, range 90 feet, 10 (3d6) radiant.
    - Spellcasting: Wisdom, save DC 13. At will: Druidcraft, Speak with Animals. 2 a day each: Entangle, Thunderwave. 1
      a day each: Animal Messenger, Longstrider, Moonbeam.

  @things:creature,target-creature
  Scenario: Dryad
    - Skills: Perception +4, Stealth +5.
    - Speak with Beasts and Plants: Trait. It can talk with beasts and plants as though they had a language in common.
    - Multiattack: One attack with Vine Lash or Thorn Burst. It may also cast Charm Monster with its Spellcasting.
    - Vine Lash: Melee, +6 to hit, reach 10 feet, 8 (1d8 + 4) slashing.
    - Thorn Burst: Ranged, +6 to hit, range 60 feet, 7 (1d6 + 4) piercing.
    - Spellcasting: Charisma, save DC 14. It needs no material components. At will: Animal Friendship, Charm Monster
      (for 24 hours, or until the dryad casts it anew), Druidcraft. 1 a day each: Entangle, Pass without Trace.
    - Tree Stride: Bonus action. From within 5 feet of one tree, it teleports to an empty space within 5 feet of
      another. The trees must be no more than 60 feet apart, and each at least Large.

  @things:creature,target-creature
  Scenario: Dust Mephit
    - Skills: Perception +2, Stealth +4.
    - Death Burst: Trait. It explodes at death. 5-foot emanation, DC 10 Dexterity save, 5 (2d4) bludgeoning, or half on
      a success.
    - Claw: Melee, +4 to hit, reach 5 feet, 4 (1d4 + 2) slashing.
    - Blinding Breath: Recharge 6. 15-foot cone, DC 10 Dexterity save. A creature that fails is blinded until the
      mephit's next turn ends.
    - Sleep: 1 a day. It casts Sleep with Charisma, save DC 10. It needs no components.

  @things:creature,target-creature
  Scenario: Eagle
    - Skills: Perception +6.
    - Talons: Melee, +4 to hit, reach 5 feet, 4 (1d4 + 2) slashing.

  @things:creature,target-creature
  Scenario: Earth Elemental
    - Multiattack: Two attacks, in any mix of Slam and Rock Launch.
    - Slam: Melee, +8 to hit, reach 10 feet, 14 (2d8 + 5) bludgeoning.
    - Rock Launch: Ranged, +8 to hit, range 60 feet, 8 (1d6 + 5) bludgeoning. A hit knocks a Large or smaller creature
      prone, with no save.

  @things:creature,target-creature
  Scenario: Efreeti
    - Elemental Restoration: Trait. If it is killed away from the Elemental Plane of Fire, the corpse turns to ash.
      After 1d4 days it returns somewhere on that plane, in a new body at full hit points.
    - Wishes: Trait. There is a 30 percent chance that it knows Wish. It can cast the spell only for a creature that is
      not a genie and that gets a wish across in a way it understands. Such a casting causes it none of the spell's
      stress. After three castings it must wait 365 days to cast it again.
    - Multiattack: Three attacks, in any mix of Heated Blade and Hurl Flame.
    - Heated Blade: Melee, +10 to hit, reach 5 feet, 13 (2d6 + 6) slashing plus 13 (2d12) fire.
    - Hurl Flame: Ranged, +8 to hit, range 120 feet, 24 (7d6) fire.
    - Spellcasting: Charisma, save DC 16. It needs no material components. At will: Detect Magic, Elementalism. 1 a day
      each: Gaseous Form, Invisibility, Major Image, Plane Shift, Tongues, Wall of Fire (at level 7).

  @things:creature,target-creature
  Scenario: Elephant
    - Multiattack: Two Gore attacks.
    - Gore: Melee, +8 to hit, reach 5 feet, 15 (2d8 + 6) piercing. Right after a straight run of 20 feet or more at a
      Huge or smaller creature, a hit knocks it prone, with no save.
    - Trample: Bonus action. One prone creature within 5 feet makes a DC 16 Dexterity save: 17 (2d10 + 6) bludgeoning,
      or half on a success.

  @things:creature,target-creature
  Scenario: Elk
    - Skills: Perception +2.
    - Ram: Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) bludgeoning. Right after a straight run of 20 feet or more at a
      Large or smaller creature, a hit adds 3 (1d6) bludgeoning and knocks it prone, with no save.

  @things:creature,target-creature
  Scenario: Erinyes
    - Skills: Perception +6, Persuasion +8.
    - Diabolical Restoration: Trait. If it is killed outside the Nine Hells, the corpse vanishes. It returns at once
      somewhere in the Hells, in a new body at full hit points.
    - Magic Rope: Trait. It must be bearing this rope to use Entangling Rope. The rope has AC 20 and 90 hit points, and
      is immune to poison and psychic. It crumbles at 0 hit points, when the erinyes dies, or after 1 hour spent 5 feet
      or more away from it. On finishing a short or long rest, the erinyes can make a damaged or destroyed rope whole.
    - Multiattack: Three Withering Sword attacks. It may add Entangling Rope.
    - Withering Sword: Melee, +8 to hit, reach 5 feet, 13 (2d8 + 4) slashing plus 11 (2d10) necrotic.
    - Entangling Rope: Needs its Magic Rope. One creature that it sees within 120 feet makes a DC 16 Strength save. On a
      failure the target takes 14 (4d6) force and is restrained. That ends when the rope is destroyed, or when the
      erinyes lets go with a bonus action or uses this action again.
    - Parry: Reaction. When a melee attack roll hits it and it has a weapon in hand, it gains +4 AC against that attack,
      which may then miss.

  @things:creature,target-creature
  Scenario: Ettercap
    - Skills: Perception +3, Stealth +4, Survival +3.
    - Multiattack: One Bite attack and one Claw attack.
    - Bite: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) piercing plus 2 (1d4) poison. The target is poisoned until the
      ettercap's next turn starts, with no save.
    - Claw: Melee, +4 to hit, reach 5 feet, 7 (2d4 + 2) slashing.
    - Web Strand: Recharge 5-6. One Large or smaller creature that it sees within 30 feet makes a DC 12 Dexterity save.
      On a failure the target stays restrained as long as the web is not destroyed. The web has AC 10 and 5 hit points,
      is vulnerable to fire, and is immune to bludgeoning, poison and psychic.
    - Reel: Bonus action. It picks one creature within 30 feet that its Web Strand restrains, and drags it as far as 25
      feet straight toward itself.

  @things:creature,target-creature
  Scenario: Ettin
    - Skills: Perception +4.
    - Multiattack: One Battleaxe attack and one Morningstar attack.
    - Battleaxe: Melee, +7 to hit, reach 5 feet, 14 (2d8 + 5) slashing. A hit knocks a Large or smaller creature prone,
      with no save.
    - Morningstar: Melee, +7 to hit, reach 5 feet, 14 (2d8 + 5) piercing. The target's next attack roll has
      Disadvantage, if made before its next turn ends.

  @things:creature,target-creature
  Scenario: Fire Elemental
    - Fire Aura: Trait. As its turn ends, it deals 5 (1d10) fire to every creature in a 10-foot emanation. It also sets
      the creatures and flammable objects there burning.
    - Fire Form: Trait. It fits through a 1-inch gap at no extra cost in movement, and may move into another creature's
      space and stay there. On its first entry into a creature's space in a turn, it deals that creature 5 (1d10) fire.
    - Illumination: Trait. It gives off bright light out to 30 feet, and dim light for 30 feet beyond that.
    - Water Susceptibility: Trait. It takes 3 (1d6) cold per 5 feet that it moves in water, and per gallon splashed on
      it.
    - Multiattack: Two Burn attacks.
    - Burn: Melee, +6 to hit, reach 5 feet, 10 (2d6 + 3) fire. A hit sets a creature or flammable object burning.

    - Does water hurt it? Yes. A fire elemental takes 1d6 cold damage for each gallon splashed on it, or each 5 feet it
      moves in water.
    - Do I take damage for hitting it? No. Hitting a fire elemental doesn't hurt you, but its aura deals 1d10 fire
      damage within 10 feet as its turn ends.

  @things:creature,target-creature
  Scenario: Fire Giant
    - Skills: Athletics +11, Perception +6.
    - Multiattack: Two attacks, in any mix of Flame Sword and Hammer Throw.
    - Flame Sword: Melee, +11 to hit, reach 10 feet, 21 (4d6 + 7) slashing plus 10 (3d6) fire.
    - Hammer Throw: Ranged, +11 to hit, range 60/240 feet, 23 (3d10 + 7) bludgeoning plus 4 (1d8) fire. The target is
      pushed straight back as far as 15 feet. Its next attack roll has Disadvantage, if made before its next turn ends.

  @things:creature,target-creature
  Scenario: Flesh Golem
    - Aversion to Fire: Trait. Taking fire damage gives its attack rolls and ability checks Disadvantage until its next
      turn ends.
    - Berserk: Trait. Roll 1d6 each time its turn starts with it bloodied; a 6 sends it berserk. It then spends each
      turn attacking the closest creature that it sees. If it cannot get to one and attack, it attacks an object. This
      lasts until it is destroyed or stops being bloodied. Its creator, if within 60 feet and heard by it, can calm it
      by spending an action and passing a DC 15 Charisma (Persuasion) check. The calm lasts until the golem's next turn
      starts, when it goes back to rolling if still bloodied.
    - Lightning Absorption: Trait. Lightning damage heals it by the amount dealt.
    - Multiattack: Two Slam attacks.
    - Slam: Melee, +7 to hit, reach 5 feet, 13 (2d8 + 4) bludgeoning plus 4 (1d8) lightning.

    - Does lightning heal it? Yes. Lightning doesn't hurt a flesh golem. It heals it by the amount of the damage.

  @things:creature,target-creature
  Scenario: Flying Snake
    - Bite: Melee, +4 to hit, reach 5 feet, 1 piercing plus 5 (2d4) poison.

  @things:creature,target-creature
  Scenario: Frog
    - Skills: Perception +1, Stealth +3.
    - Standing Leap: Trait. It can long jump 10 feet and high jump 5 feet, and needs no run-up.
    - Bite: Melee, +3 to hit, reach 5 feet, 1 piercing.

  @things:creature,target-creature
  Scenario: Frost Giant
    - Skills: Athletics +9, Perception +3.
    - Multiattack: Two attacks, in any mix of Frost Axe and Great Bow.
    - Frost Axe: Melee, +9 to hit, reach 10 feet, 19 (2d12 + 6) slashing plus 9 (2d8) cold.
    - Great Bow: Ranged, +9 to hit, range 150/600 feet, 17 (2d10 + 6) piercing plus 7 (2d6) cold. The target's speed is
      10 feet lower until its next turn ends.
    - War Cry: Bonus action. Recharge 5-6. It picks itself, or one creature that can see or hear it. That one gets 16
      (2d10 + 5) temporary hit points, and its attack rolls have Advantage until the giant's next turn starts.

  @things:creature,target-creature
  Scenario: Gargoyle
    - Skills: Stealth +4.
    - Multiattack: Two Claw attacks.
    - Claw: Melee, +4 to hit, reach 5 feet, 7 (2d4 + 2) slashing.

  @things:creature,target-creature
  Scenario: Gelatinous Cube
    - Ooze Cube: Trait. It is see-through and fills its whole space. A creature may enter, but faces Engulf with
      Disadvantage on the save. Those inside have total cover. It has room for one Large creature, or four that are
      Medium or Small. From within 5 feet, a creature can pull someone or something out by spending an action and
      passing a DC 12 Strength (Athletics) check. The puller takes 10 (3d6) acid.
    - Transparent: Trait. A creature that has not seen it move or act needs a DC 15 Wisdom (Perception) check to notice
      it, even in the open.
    - Pseudopod: Melee, +4 to hit, reach 5 feet, 12 (3d6 + 2) acid.
    - Engulf: It moves as far as its speed and provokes no opportunity attacks. It may pass through Large or smaller
      creatures, provided they would fit inside it. Each makes a DC 12 Dexterity save when the cube first enters its
      space in this move. One that fails takes 10 (3d6) acid and is engulfed: it is restrained and suffocating, casts no
      spells with verbal components, is carried along, and takes 10 (3d6) acid as each of the cube's turns starts. By
      spending an action and passing a DC 12 Strength (Athletics) check, it escapes to the closest empty space. One that
      passes the save takes half and moves to an empty space within 5 feet of the cube; with no such space, the save
      fails.

    - How do I escape from inside it? A creature engulfed by a gelatinous cube escapes by spending an action and passing
      a DC 12 Strength (Athletics) check.
    - Can I pull someone out of it? Yes. From within 5 feet of a gelatinous cube, an action and a DC 12 Strength
      (Athletics) check pull someone out. You take 3d6 acid damage.
    - How much damage do I take inside it? A creature inside a gelatinous cube takes 3d6 acid damage as each of the
      cube's turns starts, after 3d6 on being engulfed.
    - Can I target someone inside it? No. A creature inside a gelatinous cube has total cover.
    - Can I cast a spell with a verbal component while inside it? No. A creature engulfed by a gelatinous cube can't
      cast a spell with a verbal component.
    - How hard is it to spot? Noticing a gelatinous cube takes a DC 15 Wisdom (Perception) check, unless you have seen
      it move or act.
    - Can I breathe inside it? No. A creature engulfed by a gelatinous cube can't breathe.
    - Am I restrained inside it? Yes. A creature engulfed by a gelatinous cube is restrained, and moves with the cube.

  @things:creature,target-creature
  Scenario: Ghast
    - Stench: Trait. A creature whose turn starts in its 5-foot emanation makes a DC 10 Constitution save. On a failure
      it is poisoned until its next turn starts. A success gives 24 hours of immunity to this ghast's Stench.
    - Bite: Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) piercing plus 9 (2d8) necrotic.
    - Claw: Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) slashing. Unless it passes a DC 10 Constitution save, a
      creature that it hits is paralyzed until that creature's next turn ends. Undead are exempt.

    - Can it paralyze an elf? Yes. A ghast's claws can paralyze any creature but an undead, elves included.
    - Do I save against its stench every turn? No. Once you pass the save, you are immune to that ghast's Stench for 24
      hours. Until then, you save whenever you start a turn within 5 feet.
    - How long does its paralysis last? A ghast's paralysis lasts until your next turn ends.
    - Do I repeat the save against its paralysis? No. A ghast's paralysis has no second save. It ends by itself when
      your next turn ends.
    - Does its bite paralyze? No. Only a ghast's claws paralyze.

  @things:creature,target-creature
  Scenario: Ghost
    - Ethereal Sight: Trait. From the Material Plane it sees 60 feet into the Ethereal.
    - Multiattack: Two Withering Touch attacks.
    - Withering Touch: Melee, +5 to hit, reach 5 feet, 19 (3d10 + 3) necrotic.
    - Etherealness: It casts Etherealness with Charisma, and needs no components. In the Border Ethereal it can be seen
      from the Material Plane, and the other way around. It and things on the other plane cannot affect each other.
    - Horrific Visage: 60-foot cone, DC 13 Wisdom save, only for creatures that can see it and are not Undead. One that
      fails takes 10 (2d6 + 3) psychic and is frightened until the ghost's next turn starts. A success gives 24 hours of
      immunity to this ghost's visage.
    - Possession: Recharge 6. One Humanoid that it sees within 5 feet makes a DC 13 Charisma save. On a failure the
      ghost vanishes and controls the body, while the target is incapacitated but aware. Only effects aimed specifically
      at Undead can then target the ghost. It keeps its own statistics, but takes the target's speed and its Strength,
      Dexterity and Constitution modifiers. This ends when the body hits 0 hit points, or when the ghost leaves with a
      bonus action. It then appears in an empty space within 5 feet. Passing the save, or the possession ending, gives
      24 hours of immunity to this ghost's Possession.

    - Can it move through walls and creatures? Yes. A ghost moves through creatures and objects as difficult terrain.
      Ending its turn within an object deals it 1d10 force damage.
    - How does its possession end? A ghost's possession ends once the host is down to 0 hit points, or when the ghost
      spends a bonus action to leave.
    - Does a possessed creature save again? No. A ghost's possession allows no later save.
    - Can we attack it while it possesses someone? No. A ghost inside a body can't be targeted, except by effects aimed
      specifically at undead.
    - Can it use the class features of its host? No. A ghost keeps its own statistics, and takes only the host's speed
      and its Strength, Dexterity, and Constitution modifiers.
    - Does it age people? No. A ghost's Horrific Visage deals psychic damage and frightens, but ages nobody.

  @things:creature,target-creature
  Scenario: Ghoul
    - Multiattack: Two Bite attacks.
    - Bite: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) piercing plus 3 (1d6) necrotic.
    - Claw: Melee, +4 to hit, reach 5 feet, 4 (1d4 + 2) slashing. Unless it passes a DC 10 Constitution save, a creature
      that it hits is paralyzed until that creature's next turn ends. Elves and Undead are exempt.

    - Can it paralyze an elf? No. A ghoul's claws can't paralyze an elf or an undead.
    - How long does its paralysis last? A ghoul's paralysis lasts until your next turn ends.
    - Do I repeat the save against its paralysis? No. A ghoul's paralysis has no second save. It ends by itself when
      your next turn ends.
    - Does its bite paralyze? No. Only a ghoul's claws paralyze.

  @things:creature,target-creature
  Scenario: Giant Ape
    - Skills: Athletics +9, Perception +4, Survival +4.
    - Multiattack: Two Fist attacks.
    - Fist: Melee, +9 to hit, reach 10 feet, 22 (3d10 + 6) bludgeoning.
    - Boulder Toss: Recharge 6. 5-foot-radius sphere around a point that it sees within 90 feet, DC 17 Dexterity save. A
      creature that fails takes 24 (7d6) bludgeoning, and falls prone if Large or smaller. A success means half damage
      and nothing else.
    - Leap: Bonus action. For 10 feet of movement, it jumps as far as 30 feet.

  @things:creature,target-creature
  Scenario: Giant Badger
    - Skills: Perception +3.
    - Bite: Melee, +3 to hit, reach 5 feet, 6 (2d4 + 1) piercing.

  @things:creature,target-creature
  Scenario: Giant Bat
    - Bite: Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) piercing.

  @things:creature,target-creature
  Scenario: Giant Boar
    - Gore: Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) piercing. Right after a straight run of 20 feet or more at a
      Large or smaller creature, a hit adds 7 (2d6) piercing and knocks it prone, with no save.

  @things:creature,target-creature
  Scenario: Giant Centipede
    - Bite: Melee, +4 to hit, reach 5 feet, 4 (1d4 + 2) piercing. The target is poisoned until the centipede's next turn
      starts, with no save.

  @things:creature,target-creature
  Scenario: Giant Constrictor Snake
    - Skills: Perception +2.
    - Multiattack: One Bite attack, plus Constrict.
    - Bite: Melee, +6 to hit, reach 10 feet, 11 (2d6 + 4) piercing.
    - Constrict: One Large or smaller creature that it sees within 10 feet makes a DC 14 Strength save. On a failure the
      target takes 13 (2d8 + 4) bludgeoning and is grappled (escape DC 14).

  @things:creature,target-creature
  Scenario: Giant Crab
    - Skills: Stealth +3.
    - Claw: Melee, +3 to hit, reach 5 feet, 4 (1d6 + 1) bludgeoning. A hit grapples a Medium or smaller creature (escape
      DC 11), using one of its two claws.

  @things:creature,target-creature
  Scenario: Giant Crocodile
    - Skills: Stealth +5.
    - Hold Breath: Trait. One breath lasts it 1 hour.
    - Multiattack: One Bite attack and one Tail attack.
    - Bite: Melee, +8 to hit, reach 5 feet, 21 (3d10 + 5) piercing. A hit grapples a Large or smaller creature (escape
      DC 15). While held, that creature is restrained, and the crocodile cannot use Tail on it.
    - Tail: Melee, +8 to hit, reach 10 feet, 18 (3d8 + 5) bludgeoning. A hit knocks a Large or smaller creature prone,
      with no save.

  @things:creature,target-creature
  Scenario: Giant Eagle
    - Skills: Perception +6.
    - Multiattack: Two Rend attacks.
    - Rend: Melee, +5 to hit, reach 5 feet, 5 (1d4 + 3) slashing plus 3 (1d6) radiant.

  @things:creature,target-creature
  Scenario: Giant Elk
    - Skills: Perception +4.
    - Ram: Melee, +6 to hit, reach 10 feet, 11 (2d6 + 4) bludgeoning plus 5 (2d4) radiant. Right after a straight run of
      20 feet or more at a Huge or smaller creature, a hit adds 5 (2d4) bludgeoning and knocks it prone, with no save.

  @things:creature,target-creature
  Scenario: Giant Fire Beetle
    - Illumination: Trait. It gives off bright light out to 10 feet, and dim light for 10 feet beyond that.
    - Bite: Melee, +1 to hit, reach 5 feet, 1 fire.

  @things:creature,target-creature
  Scenario: Giant Frog
    - Skills: Perception +2, Stealth +4.
    - Standing Leap: Trait. It can long jump 20 feet and high jump 10 feet, and needs no run-up.
    - Bite: Melee, +3 to hit, reach 5 feet, 5 (1d6 + 2) piercing. A hit grapples a Medium or smaller creature (escape DC
      11).
    - Swallow: It gulps down a Small or smaller target that it is grappling, ending the grapple. The target is blinded
      and restrained and has total cover from the outside, and meanwhile the frog cannot use Bite. When the frog's next
      turn ends, the target takes 5 (2d4) acid and, if still alive, is spat out prone. The frog's death ends the
      restraint, and the target can get out, prone, for 5 feet of movement.

  @things:creature,target-creature
  Scenario: Giant Goat
    - Skills: Perception +3.
    - Ram: Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) bludgeoning. Right after a straight run of 20 feet or more at a
      Large or smaller creature, a hit adds 5 (2d4) bludgeoning and knocks it prone, with no save.

  @things:creature,target-creature
  Scenario: Giant Hyena
    - Skills: Perception +3.
    - Bite: Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) piercing.
    - Rampage: Bonus action. 1 a day. Right after it damages a creature that was bloodied beforehand, it may move as far
      as half its speed, and makes one Bite attack.

  @things:creature,target-creature
  Scenario: Giant Octopus
    - Skills: Perception +4, Stealth +5.
    - Tentacles: Melee, +5 to hit, reach 10 feet, 10 (2d6 + 3) bludgeoning. A hit grapples a Medium or smaller creature
      (escape DC 13), using all eight tentacles. That creature is restrained while held.
    - Ink Cloud: Reaction. 1 a day. When it takes damage underwater, it inks a 10-foot cube, with itself at the center,
      and moves as far as its swim speed. The cube stays heavily obscured for 1 minute, unless a strong current or the
      like clears it.

  @things:creature,target-creature
  Scenario: Giant Owl
    - Skills: Perception +6, Stealth +6.
    - Talons: Melee, +4 to hit, reach 5 feet, 7 (1d10 + 2) slashing.
    - Spellcasting: Wisdom. It needs no components. At will: Detect Evil and Good, Detect Magic. 1 a day: Clairvoyance.

  @things:creature,target-creature
  Scenario: Giant Rat
    - Skills: Perception +2.
    - Bite: Melee, +5 to hit, reach 5 feet, 5 (1d4 + 3) piercing.

    - Does it get Advantage when an ally is beside its target? Yes. A giant rat has Advantage on attacks against a
      creature within 5 feet of one of its allies, unless that ally is incapacitated.

  @things:creature,target-creature
  Scenario: Giant Scorpion
    - Multiattack: Two Claw attacks and one Sting attack.
    - Claw: Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) bludgeoning. A hit grapples a Large or smaller creature (escape
      DC 13), using one of its two claws.
    - Sting: Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) piercing plus 11 (2d10) poison.

  @things:creature,target-creature
  Scenario: Giant Seahorse
    - Ram: Melee, +4 to hit, reach 5 feet, 9 (2d6 + 2) bludgeoning, or 11 (2d8 + 2) right after moving 20 feet or more
      straight at the target.
    - Bubble Dash: Bonus action. Underwater only. It moves as far as half its swim speed and provokes no opportunity
      attacks.

  @things:creature,target-creature
  Scenario: Giant Shark
    - Skills: Perception +3.
    - Multiattack: Two Bite attacks.
    - Bite: Melee, +9 to hit, reach 5 feet, 22 (3d10 + 6) piercing. The roll has Advantage against a target that is
      missing any hit points.

  @things:creature,target-creature
  Scenario: Giant Spider
    - Skills: Perception +4, Stealth +7.
    - Bite: Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) piercing plus 7 (2d6) poison.
    - Web: Recharge 5-6. One creature that it sees within 60 feet makes a DC 13 Dexterity save. On a failure the target
      stays restrained as long as the web is not destroyed. The web has AC 10 and 5 hit points, is vulnerable to fire,
      and is immune to poison and psychic.

    - How do I get out of its web? You are free of a giant spider's web once it is destroyed. It has AC 10, 5 hit
      points, and vulnerability to fire.
    - Does its poison paralyze? No. A giant spider's bite only deals damage.

  @things:creature,target-creature
  Scenario: Giant Toad
    - Standing Leap: Trait. It can jump 20 feet across or 10 feet up, and needs no run-up.
    - Bite: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) piercing plus 5 (2d4) poison. A hit grapples a Medium or smaller
      creature (escape DC 12).
    - Swallow: It gulps down a target of Medium size or less that it has grappled, with no roll. Inside, the target is
      no longer grappled, is blinded and restrained, has total cover from whatever is outside, and takes 10 (3d6) acid
      as each of the toad's turns ends. There is room for just one, and the toad can't Bite while one is inside. The
      toad's death ends the restraint, and the creature can then spend 5 feet of movement to come out prone.

    - Can I attack it from inside? Yes. A creature swallowed by a giant toad can attack it, but is blinded and
      restrained.
    - Can we target someone that it swallowed? No. A creature swallowed by a giant toad has total cover from everything
      outside.

  @things:creature,target-creature
  Scenario: Giant Venomous Snake
    - Skills: Perception +2.
    - Bite: Melee, +6 to hit, reach 10 feet, 6 (1d4 + 4) piercing plus 4 (1d8) poison.

  @things:creature,target-creature
  Scenario: Giant Vulture
    - Skills: Perception +3.
    - Gouge: Melee, +4 to hit, reach 5 feet, 9 (2d6 + 2) piercing. A hit leaves the target poisoned until its own next
      turn ends, with no save.

  @things:creature,target-creature
  Scenario: Giant Wasp
    - Sting: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) piercing plus 5 (2d4) poison.

  @things:creature,target-creature
  Scenario: Giant Weasel
    - Skills: Acrobatics +5, Perception +3, Stealth +5.
    - Bite: Melee, +5 to hit, reach 5 feet, 5 (1d4 + 3) piercing.

  @things:creature,target-creature
  Scenario: Giant Wolf Spider
    - Skills: Perception +3, Stealth +7.
    - Bite: Melee, +5 to hit, reach 5 feet, 5 (1d4 + 3) piercing plus 5 (2d4) poison.

  @things:creature,target-creature
  Scenario: Gibbering Mouther
    - Aberrant Ground: Trait. Ground within a 10-foot emanation around it is difficult terrain.
    - Gibbering: Trait. It babbles unless it is incapacitated. While it does, a creature within 20 feet makes a DC 10
      Wisdom save as its turn starts. On a failure, 1d8 decides this turn. On 1-4, it does nothing. On 5-6, it spends
      all its movement going in a random direction, with no action or bonus action. On 7-8, it makes one melee attack on
      a random creature in reach, or does nothing if it can't.
    - Bite: Melee, +2 to hit, reach 5 feet, 7 (2d6) piercing. A hit knocks a Medium or smaller creature prone, with no
      save. A target that this bite drops to 0 hit points dies, and the mouther absorbs its body but not its equipment.
    - Blinding Spittle: Recharge 5-6. 10-foot-radius sphere around a point up to 30 feet away, DC 10 Dexterity save. A
      creature that fails takes 7 (2d6) radiant and is blinded until the mouther's next turn ends. A success avoids
      both.

  @things:creature,target-creature
  Scenario: Glabrezu
    - Skills: Deception +7, Perception +7.
    - Demonic Restoration: Trait. If it is killed anywhere but the Abyss, its body melts to ichor. It at once lives
      again somewhere in the Abyss, in a new body at full hit points.
    - Multiattack: Two Pincer attacks, plus either Pummel or Spellcasting.
    - Pincer: Melee, +9 to hit, reach 10 feet, 16 (2d10 + 5) slashing. A hit grapples a Medium or smaller creature
      (escape DC 15), using one of its two pincers.
    - Pummel: One creature that it is grappling, DC 17 Dexterity save, 15 (3d6 + 5) bludgeoning, or half on a success.
    - Spellcasting: Intelligence, save DC 16, no material components. At will: Darkness, Detect Magic, Dispel Magic. 1 a
      day each: Confusion, Fly, Power Word Stun.

  @things:creature,target-creature
  Scenario: Gladiator
    - Size: Medium or Small.
    - Skills: Athletics +10, Performance +5.
    - Multiattack: Three Spear attacks. Shield Bash can take the place of one.
    - Spear: Melee or ranged, +7 to hit, reach 5 feet or range 20/60 feet, 11 (2d6 + 4) piercing.
    - Shield Bash: One creature that it can see up to 5 feet away, DC 15 Strength save. A failure deals 9 (2d4 + 4)
      bludgeoning and knocks a Medium or smaller creature prone. A success avoids both.
    - Parry: Reaction. When a melee attack roll hits it while it holds a weapon, it gains 3 AC against that attack,
      which may make it miss.

  @things:creature,target-creature
  Scenario: Gnoll Warrior
    - Rend: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) piercing.
    - Bone Bow: Ranged, +3 to hit, range 150/600 feet, 6 (1d10 + 1) piercing.
    - Rampage: Bonus action. 1 a day. Right after it damages a creature that was bloodied already, it moves as far as
      half its speed and attacks once with Rend.

  @things:creature,target-creature
  Scenario: Goat
    - Skills: Perception +2.
    - Ram: Melee, +2 to hit, reach 5 feet, 1 bludgeoning. The damage is 2 (1d4) instead if it moved 20 feet or more
      straight at the target just before hitting.

  @things:creature,target-creature
  Scenario: Goblin Boss
    - Skills: Stealth +6.
    - Multiattack: Two attacks, in any mix of Scimitar and Shortbow.
    - Scimitar: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) slashing. A hit rolled with Advantage deals 2 (1d4) more
      slashing.
    - Shortbow: Ranged, +4 to hit, range 80/320 feet, 5 (1d6 + 2) piercing. A hit rolled with Advantage deals 2 (1d4)
      more piercing.
    - Redirect Attack: Reaction. When a creature that it can see rolls an attack against it, it trades places with a
      Small or Medium ally up to 5 feet away. The attack then targets that ally.

    - Can it make an ally take an attack? Yes. As a reaction to an attack it sees, a goblin boss swaps places with a
      Small or Medium ally within 5 feet, who becomes the target.

  @things:creature,target-creature
  Scenario: Goblin Minion
    - Skills: Stealth +6.
    - Dagger: Melee or ranged, +4 to hit, reach 5 feet or range 20/60 feet, 4 (1d4 + 2) piercing.

  @things:creature,target-creature
  Scenario: Goblin Warrior
    - Skills: Stealth +6.
    - Scimitar: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) slashing. A hit rolled with Advantage deals 2 (1d4) more
      slashing.
    - Shortbow: Ranged, +4 to hit, range 80/320 feet, 5 (1d6 + 2) piercing. A hit rolled with Advantage deals 2 (1d4)
      more piercing.

    - Can it Disengage or Hide as a bonus action? Yes. A goblin warrior can Disengage or Hide with its bonus action,
      every turn.
    - Can it Dash as a bonus action? No. A goblin warrior's bonus action can be Disengage or Hide, but not Dash.
    - Does it deal extra damage with Advantage? Yes. A goblin warrior or boss deals an extra 1d4 damage when its attack
      roll had Advantage.

  @things:creature,target-creature
  Scenario: Gold Dragon Wyrmling
    - Skills: Perception +4, Stealth +4.
    - Multiattack: Two Rend attacks.
    - Rend: Melee, +6 to hit, reach 5 feet, 9 (1d10 + 4) slashing.
    - Fire Breath: Recharge 5-6. 15-foot cone, DC 13 Dexterity save, 22 (4d10) fire, or half on a success.
    - Weakening Breath: 15-foot cone, DC 13 Strength save, skipping creatures that this breath already affects. One that
      fails has Disadvantage on attack rolls, checks and saves that use Strength, and its damage rolls are 2 (1d4)
      lower. The victim saves again as each of its turns ends, and a success ends the effect; after 1 minute the save
      passes by itself.

    - When does its breath come back? Roll a d6 as each of the gold dragon wyrmling's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A gold dragon wyrmling has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The gold dragon wyrmling must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Gorgon
    - Skills: Perception +7.
    - Gore: Melee, +8 to hit, reach 5 feet, 18 (2d12 + 5) piercing. A hit knocks a Large or smaller creature prone, with
      no save, if the gorgon moved 20 feet or more straight at it just before.
    - Petrifying Breath: Recharge 5-6. 30-foot cone, DC 15 Constitution save. A creature that fails is restrained. If
      still restrained when its next turn ends, it saves again: a success frees it, and a failure leaves it petrified
      instead.
    - Trample: Bonus action. One prone creature up to 5 feet away, DC 16 Dexterity save, 16 (2d10 + 5) bludgeoning, or
      half on a success.

  @things:creature,target-creature
  Scenario: Gray Ooze
    - Skills: Stealth +2.
    - Corrosive Form: Trait. Nonmagical ammunition that hits it deals any damage and is then destroyed. A nonmagical
      weapon that touches and damages it then gets -1 to attack rolls. The penalties add up, and -5 destroys the weapon.
      Casting Mending on the weapon clears the penalty. In 1 round, the ooze can dissolve nonmagical metal or wood 2
      inches thick.
    - Pseudopod: Melee, +3 to hit, reach 5 feet, 10 (2d8 + 1) acid. A hit also gives nonmagical armor that the target
      wears -1 to its AC. Armor brought down to AC 10 this way is destroyed. Casting Mending on the armor clears the
      penalty.

  @things:creature,target-creature
  Scenario: Green Dragon Wyrmling
    - Skills: Perception +4, Stealth +3.
    - Multiattack: Two Rend attacks.
    - Rend: Melee, +4 to hit, reach 5 feet, 7 (1d10 + 2) slashing plus 3 (1d6) poison.
    - Poison Breath: Recharge 5-6. 15-foot cone, DC 11 Constitution save, 21 (6d6) poison, or half on a success.

    - When does its breath come back? Roll a d6 as each of the green dragon wyrmling's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A green dragon wyrmling has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The green dragon wyrmling must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Green Hag
    - Skills: Arcana +5, Deception +4, Perception +4, Stealth +3.
    - Coven Magic: Trait. With two or more hag allies no more than 30 feet away, it can cast Augury, Find Familiar,
      Identify, Locate Object, Scrying, or Unseen Servant. Intelligence, save DC 11, no material components, normal
      casting time. Once it casts one this way, that spell needs a long rest to come back.
    - Mimicry: Trait. It can copy the sounds of animals and the voices of humanoids. A listener spots the fake only by
      passing a DC 14 Wisdom (Insight) check.
    - Multiattack: Two Claw attacks.
    - Claw: Melee, +6 to hit, reach 5 feet, 8 (1d8 + 4) slashing plus 3 (1d6) poison.
    - Spellcasting: Wisdom, save DC 12, +4 to hit, no material components. At will: Dancing Lights, Disguise Self (lasts
      24 hours), Invisibility (only on itself, and it leaves no tracks meanwhile), Minor Illusion, Ray of Sickness (at
      level 3).

  @things:creature,target-creature
  Scenario: Grick
    - Skills: Stealth +4.
    - Multiattack: One Beak attack and one Tentacles attack.
    - Beak: Melee, +4 to hit, reach 5 feet, 9 (2d6 + 2) piercing.
    - Tentacles: Melee, +4 to hit, reach 5 feet, 7 (1d10 + 2) slashing. A hit grapples a Medium or smaller creature
      (escape DC 12), using all four tentacles.

  @things:creature,target-creature
  Scenario: Griffon
    - Skills: Perception +5.
    - Multiattack: Two Rend attacks.
    - Rend: Melee, +6 to hit, reach 5 feet, 8 (1d8 + 4) piercing. A hit grapples a Medium or smaller creature (escape DC
      14), using both front claws.

  @things:creature,target-creature
  Scenario: Grimlock
    - Skills: Athletics +5, Perception +3, Stealth +5.
    - Bone Cudgel: Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) bludgeoning plus 2 (1d4) psychic.

  @things:creature,target-creature
  Scenario: Guard
    - Size: Medium or Small.
    - Skills: Perception +2.
    - Spear: Melee or ranged, +3 to hit, reach 5 feet or range 20/60 feet, 4 (1d6 + 1) piercing.

  @things:creature,target-creature
  Scenario: Guard Captain
    - Size: Medium or Small.
    - Skills: Athletics +6, Perception +4.
    - Multiattack: Two attacks, in any mix of Javelin and Longsword.
    - Javelin: Melee or ranged, +6 to hit, reach 5 feet or range 30/120 feet, 14 (3d6 + 4) piercing.
    - Longsword: Melee, +6 to hit, reach 5 feet, 15 (2d10 + 4) slashing.

  @things:creature,target-creature
  Scenario: Guardian Naga
    - Skills: Arcana +11, History +11, Religion +11.
    - Celestial Restoration: Trait. It comes back to life at full hit points 1d6 days after it dies. Casting Dispel Evil
      and Good on the remains stops this.
    - Multiattack: Two Bite attacks. Poisonous Spittle can take the place of either or both.
    - Bite: Melee, +8 to hit, reach 10 feet, 17 (2d12 + 4) piercing plus 22 (4d10) poison.
    - Poisonous Spittle: One creature that it can see up to 60 feet away, DC 16 Constitution save. A failure deals 31
      (7d8) poison and blinds the target until the naga's next turn starts. A success means half damage and no
      blindness.
    - Spellcasting: Wisdom, save DC 16, no somatic or material components. At will: Thaumaturgy. 1 a day each:
      Clairvoyance, Cure Wounds (at level 6), Flame Strike (at level 6), Geas, True Seeing.

  @things:creature,target-creature
  Scenario: Half-Dragon
    - Skills: Athletics +7, Perception +5, Stealth +5.
    - Resistances: Damage type chosen for the Draconic Origin trait below.
    - Draconic Origin: Trait. The GM picks acid, cold, fire, lightning, or poison to match its dragon kin. Other parts
      of its stat block use that damage type.
    - Multiattack: Two Claw attacks.
    - Claw: Melee, +7 to hit, reach 10 feet, 6 (1d4 + 4) slashing plus 7 (2d6) of its Draconic Origin damage type.
    - Dragon's Breath: Recharge 5-6. 30-foot cone, DC 14 Dexterity save, 28 (8d6) of its Draconic Origin damage type, or
      half on a success.
    - Leap: Bonus action. For 10 feet of movement, it jumps as far as 30 feet.

  @things:creature,target-creature
  Scenario: Harpy
    - Claw: Melee, +3 to hit, reach 5 feet, 6 (2d4 + 1) slashing.
    - Luring Song: This magical song lasts while the harpy concentrates. When it starts, all humanoids and giants within
      a 300-foot emanation make a DC 11 Wisdom save. One that fails is charmed while the song lasts. A charmed target is
      incapacitated and ignores other harpies' songs. If more than 5 feet away, it takes the most direct route on its
      turn to get within 5 feet, heedless of opportunity attacks. It saves again as each of its turns ends, before it
      enters harmful terrain like lava or a pit, and each time anything but the harpy damages it. A success gives it 24
      hours of immunity to this harpy's song.

    - Do I repeat the save against its song? Yes. You save against a harpy's song again as each of your turns ends,
      before entering harmful terrain, and when something besides the harpy damages you.
    - Can I act while charmed by its song? No. A harpy's song leaves you incapacitated, and you must move toward the
      harpy.

  @things:creature,target-creature
  Scenario: Hawk
    - Skills: Perception +6.
    - Talons: Melee, +5 to hit, reach 5 feet, 1 slashing.

  @things:creature,target-creature
  Scenario: Hell Hound
    - Skills: Perception +5.
    - Multiattack: Two Bite attacks.
    - Bite: Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) piercing plus 3 (1d6) fire.
    - Fire Breath: Recharge 5-6. 15-foot cone, DC 12 Dexterity save, 17 (5d6) fire, or half on a success.

  @things:creature,target-creature
  Scenario: Hezrou
    - Demonic Restoration: Trait. If it is killed anywhere but the Abyss, its body melts to ichor. It at once lives
      again somewhere in the Abyss, in a new body at full hit points.
    - Stench: Trait. A creature within a 10-foot emanation makes a DC 16 Constitution save as its turn starts. A failure
      poisons it until its own next turn starts.
    - Multiattack: Three Rend attacks.
    - Rend: Melee, +7 to hit, reach 5 feet, 6 (1d4 + 4) slashing plus 9 (2d8) poison.
    - Leap: Bonus action. For 10 feet of movement, it jumps as far as 30 feet.

  @things:creature,target-creature
  Scenario: Hill Giant
    - Skills: Perception +2.
    - Multiattack: Two attacks, in any mix of Tree Club and Trash Lob.
    - Tree Club: Melee, +8 to hit, reach 10 feet, 18 (3d8 + 5) bludgeoning. A hit knocks a Large or smaller creature
      prone, with no save.
    - Trash Lob: Ranged, +8 to hit, range 60/240 feet, 16 (2d10 + 5) bludgeoning. A hit leaves the target poisoned until
      its own next turn ends, with no save.

  @things:creature,target-creature
  Scenario: Hippogriff
    - Skills: Perception +5.
    - Multiattack: Two Rend attacks.
    - Rend: Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) slashing.

  @things:creature,target-creature
  Scenario: Hippopotamus
    - Skills: Perception +3.
    - Hold Breath: Trait. It can go 10 minutes on one breath.
    - Multiattack: Two Bite attacks.
    - Bite: Melee, +7 to hit, reach 5 feet, 16 (2d10 + 5) piercing.

  @things:creature,target-creature
  Scenario: Hobgoblin Captain
    - Aura of Authority: Trait. It and its allies within a 10-foot emanation around it make attack rolls and saves with
      Advantage. This stops while the captain is incapacitated.
    - Multiattack: Two attacks, in any mix of Greatsword and Longbow.
    - Greatsword: Melee, +4 to hit, reach 5 feet, 9 (2d6 + 2) slashing plus 3 (1d6) poison.
    - Longbow: Ranged, +4 to hit, range 150/600 feet, 6 (1d8 + 2) piercing plus 5 (2d4) poison.

  @things:creature,target-creature
  Scenario: Hobgoblin Warrior
    - Longsword: Melee, +3 to hit, reach 5 feet, 12 (2d10 + 1) slashing.
    - Longbow: Ranged, +3 to hit, range 150/600 feet, 5 (1d8 + 1) piercing plus 7 (3d4) poison.

  @things:creature,target-creature
  Scenario: Homunculus
    - Telepathic Bond: Trait. While it and its master share a plane, they can talk by telepathy.
    - Bite: Melee, +4 to hit, reach 5 feet, 1 piercing. A hit also forces a DC 12 Constitution save, and a failure
      poisons the target until the homunculus's next turn ends. Failing by 5 or more poisons it for 1 minute, and it is
      unconscious while that poison lasts. Any damage wakes it early.

  @things:creature,target-creature
  Scenario: Horned Devil
    - Diabolical Restoration: Trait. If it is killed anywhere but the Nine Hells, its body vanishes in smoke. It at once
      lives again somewhere in the Nine Hells, in a new body at full hit points.
    - Multiattack: Three attacks, in any mix of Searing Fork and Hurl Flame. Infernal Tail can take the place of one.
    - Searing Fork: Melee, +10 to hit, reach 10 feet, 15 (2d8 + 6) piercing plus 9 (2d8) fire.
    - Hurl Flame: Ranged, +8 to hit, range 150 feet, 26 (5d8 + 4) fire. A hit sets a flammable object burning, unless
      someone wears or carries it.
    - Infernal Tail: One creature that it can see up to 10 feet away, DC 17 Dexterity save. A failure deals 10 (1d8 + 6)
      necrotic and gives the target an infernal wound, unless it has one already. The wound costs it 10 (3d6) hit points
      as each of its turns starts. It lasts 1 minute, or until a spell restores the target's hit points. The target, or
      a creature up to 5 feet from it, can also close it by spending an action and passing a DC 17 Wisdom (Medicine)
      check.

  @things:creature,target-creature
  Scenario: Hunter Shark
    - Skills: Perception +2.
    - Bite: Melee, +6 to hit, reach 5 feet, 14 (3d6 + 4) piercing. It has Advantage on this attack against a target that
      is missing any hit points.

  @things:creature,target-creature
  Scenario: Hydra
    - Skills: Perception +6.
    - Hold Breath: Trait. It can go 1 hour on one breath.
    - Multiple Heads: Trait. It starts with five heads. Taking 25 or more damage within one turn kills one head, and
      losing every head kills the hydra. As each of its turns ends, if a head still lives, two heads grow for each one
      lost since its last turn. None grow if it took fire damage since that last turn. Growing new heads heals it 20 hit
      points.
    - Reactive Heads: Trait. Every head after the first gives it one more reaction, for opportunity attacks only.
    - Multiattack: One Bite attack for each head.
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
  Scenario: Ice Devil
    - Skills: Insight +7, Perception +7, Persuasion +9.
    - Diabolical Restoration: Trait. If it is killed anywhere but the Nine Hells, its body vanishes in smoke. It at once
      lives again somewhere in the Nine Hells, in a new body at full hit points.
    - Multiattack: Three Ice Spear attacks. A Tail attack can take the place of one.
    - Ice Spear: Melee or ranged, +10 to hit, reach 5 feet or range 30/120 feet, 14 (2d8 + 5) piercing plus 10 (3d6)
      cold. A hit hampers the target until its own next turn ends: it has no bonus action or reaction, loses 10 feet of
      speed, and on its turn must choose between moving and taking one action. When thrown, the spear comes right back
      to the devil's hand by magic, hit or miss.
    - Tail: Melee, +10 to hit, reach 10 feet, 15 (3d6 + 5) bludgeoning plus 18 (4d8) cold.
    - Ice Wall: Recharge 6. It casts Wall of Ice at level 8. Intelligence, save DC 17, no components.

  @things:creature,target-creature
  Scenario: Ice Mephit
    - Skills: Perception +2, Stealth +3.
    - Death Burst: Trait. It explodes on death. 5-foot emanation, DC 10 Constitution save, 5 (2d4) cold, or half on a
      success.
    - Claw: Melee, +3 to hit, reach 5 feet, 3 (1d4 + 1) slashing plus 2 (1d4) cold.
    - Fog Cloud: 1 a day. It casts Fog Cloud. Charisma, no components.
    - Frost Breath: Recharge 6. 15-foot cone, DC 10 Constitution save, 7 (3d4) cold, or half on a success.

  @things:creature,target-creature
  Scenario: Imp
    - Skills: Deception +4, Insight +3, Stealth +5.
    - Sting: Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) piercing plus 7 (2d6) poison.
    - Invisibility: It casts Invisibility on itself. Charisma, no components.
    - Shape-Shift: It takes the shape of a rat (speed 20 feet), a raven (20 feet, fly 60 feet), or a spider (20 feet,
      climb 20 feet), or goes back to its true form. Of its statistics, only speed changes. Its gear doesn't change.

  @things:creature,target-creature
  Scenario: Incubus
    - Skills: Deception +9, Insight +5, Perception +5, Persuasion +9, Stealth +7.
    - Succubus Form: Trait. On finishing a long rest, it may turn into a succubus and switch to that stat block. Its
      gear doesn't change.
    - Multiattack: Two Restless Touch attacks.
    - Restless Touch: Melee, +7 to hit, reach 5 feet, 15 (3d6 + 5) psychic. A hit curses the target, with no save, so
      that short rests do it no good. The curse lasts 24 hours, or ends sooner if the incubus dies.
    - Spellcasting: Charisma, save DC 15, no material components. At will: Disguise Self, Etherealness. 1 a day each:
      Dream, Hypnotic Pattern.
    - Nightmare: Bonus action. Recharge 6. One creature that it can see up to 60 feet away, DC 15 Wisdom save. On a
      failure, a target with more than 20 hit points takes 18 (4d8) psychic, and one with 20 or fewer falls unconscious
      for 1 hour instead. It wakes early if it is damaged, or if a creature up to 5 feet away spends an action to rouse
      it.

  @things:creature,target-creature
  Scenario: Invisible Stalker
    - Skills: Perception +8, Stealth +10.
    - Air Form: Trait. It may move into an enemy's space and stay there. Gaps down to 1 inch wide cost it no extra
      movement.
    - Invisibility: Trait. It is invisible.
    - Multiattack: Three Wind Swipe attacks. Vortex can take the place of one.
    - Wind Swipe: Melee, +7 to hit, reach 5 feet, 11 (2d6 + 4) force.
    - Vortex: One Large or smaller creature that shares its space, DC 14 Constitution save. A failure deals 7 (1d8 + 3)
      thunder and grapples the target (escape DC 13). While held, the target can cast no spell that has a verbal
      component, and takes 7 (2d6) thunder as each of the stalker's turns starts.

  @things:creature,target-creature
  Scenario: Iron Golem
    - Fire Absorption: Trait. Fire damage dealt to it heals it by that amount.
    - Multiattack: Two attacks, in any mix of Bladed Arm and Fiery Bolt.
    - Bladed Arm: Melee, +12 to hit, reach 10 feet, 20 (3d8 + 7) slashing plus 10 (3d6) fire.
    - Fiery Bolt: Ranged, +10 to hit, range 120 feet, 36 (8d8) fire.
    - Poison Breath: Recharge 6. 60-foot cone, DC 18 Constitution save, 55 (10d10) poison, or half on a success.

    - Does fire heal it? Yes. Fire doesn't hurt an iron golem. It heals it by the amount of the damage.

  @things:creature,target-creature
  Scenario: Jackal
    - Skills: Perception +5, Stealth +4.
    - Bite: Melee, +1 to hit, reach 5 feet, 1 (1d4 - 1) piercing.

  @things:creature,target-creature
  Scenario: Killer Whale
    - Skills: Perception +3, Stealth +4.
    - Hold Breath: Trait. It can go 30 minutes on one breath.
    - Bite: Melee, +6 to hit, reach 5 feet, 21 (5d6 + 4) piercing.

  @things:creature,target-creature
  Scenario: Knight
    - Size: Medium or Small.
    - Multiattack: Two attacks, in any mix of Greatsword and Heavy Crossbow.
    - Greatsword: Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) slashing plus 4 (1d8) radiant.
    - Heavy Crossbow: Ranged, +2 to hit, range 100/400 feet, 11 (2d10) piercing plus 4 (1d8) radiant.
    - Parry: Reaction. When a melee attack roll hits it while it holds a weapon, it gains 2 AC against that attack,
      which may make it miss.

  @things:creature,target-creature
  Scenario: Kobold Warrior
    - Dagger: Melee or ranged, +4 to hit, reach 5 feet or range 20/60 feet, 4 (1d4 + 2) piercing.

    - Does it get Advantage when an ally is beside its target? Yes. A kobold warrior has Advantage on attacks against a
      creature within 5 feet of one of its allies, unless that ally is incapacitated.
    - Does sunlight give it Disadvantage on attacks? Yes. A kobold warrior in sunlight has Disadvantage on its attack
      rolls.

  @things:creature,target-creature
  Scenario: Kraken
    - Skills: History +13, Perception +11.
    - Legendary Resistance: Trait. 4 a day, or 5 in its lair. It may turn a failed save into a success.
    - Multiattack: Two Tentacle attacks, plus one of Fling, Lightning Strike, or Swallow.
    - Tentacle: Melee, +17 to hit, reach 30 feet, 24 (4d6 + 10) bludgeoning. A hit grapples the target (escape DC 20)
      with one of its ten tentacles, and the target is restrained while held.
    - Fling: It hurls a Large or smaller creature that it is grappling to a space in its sight up to 60 feet away. The
      space can't be in midair. That creature and every creature in the space make a DC 25 Dexterity save. One that
      fails takes 18 (4d8) bludgeoning and falls prone. One that passes takes only half damage.
    - Lightning Strike: One creature that it can see up to 120 feet away, DC 23 Dexterity save, 33 (6d10) lightning, or
      half on a success.
    - Swallow: One creature that it is grappling, DC 25 Dexterity save. A failure deals 23 (3d8 + 10) piercing, and a
      Large or smaller target is also swallowed, which ends the grapple. There is room for four. Inside, a creature is
      restrained, has total cover from whatever is outside, and takes 24 (7d6) acid as each of its turns starts. If a
      creature inside deals it 50 or more damage within one turn, the kraken makes a DC 25 Constitution save as that
      turn ends. On a failure it spits out everyone, and they land prone no more than 10 feet away. The kraken's death
      ends the restraint, and a creature can then spend 15 feet of movement to come out prone.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Storm Bolt: Legendary action. It uses Lightning Strike.
    - Toxic Ink: Legendary action. Underwater only. 15-foot emanation, DC 23 Constitution save. A creature that fails is
      blinded and poisoned until the kraken's next turn ends, and the kraken then moves as far as its speed. It can't do
      this again before its next turn starts.

  @things:creature,target-creature
  Scenario: Lamia
    - Skills: Deception +7, Insight +4, Stealth +5.
    - Multiattack: Two Claw attacks. Corrupting Touch can take the place of one.
    - Claw: Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) slashing plus 7 (2d6) psychic.
    - Corrupting Touch: One creature that it can see up to 5 feet away, DC 13 Wisdom save. A failure deals 13 (3d8)
      psychic and curses the target for 1 hour. While cursed, it is charmed and poisoned.
    - Spellcasting: Charisma, save DC 13, no material components. At will: Disguise Self (it may look like a Large or
      Medium biped), Minor Illusion. 1 a day each: Geas, Major Image, Scrying.
    - Leap: Bonus action. For 10 feet of movement, it jumps as far as 30 feet.

  @things:creature,target-creature
  Scenario: Lemure
    - Hellish Restoration: Trait. Killed in the Nine Hells, it lives again at full hit points after 1d10 days. It stays
      dead if its killer was under a Bless spell, or if someone sprinkles holy water on the remains.
    - Vile Slime: Melee, +2 to hit, reach 5 feet, 2 (1d4) poison.

  @things:creature,target-creature
  Scenario: Lich
    - Skills: Arcana +19, History +12, Insight +9, Perception +9.
    - Legendary Resistance: Trait. 4 a day, or 5 in its lair. It may turn a failed save into a success.
    - Spirit Jar: Trait. Once destroyed, it returns after 1d10 days, provided it has a spirit jar. Its new body forms at
      full hit points, in an empty space in its lair.
    - Multiattack: Three attacks, in any mix of Eldritch Burst and Paralyzing Touch.
    - Eldritch Burst: Melee or ranged, +12 to hit, reach 5 feet or range 120 feet, 31 (4d12 + 5) force.
    - Paralyzing Touch: Melee, +12 to hit, reach 5 feet, 15 (3d6 + 5) cold. A hit paralyzes the target until the lich's
      next turn starts, with no save.
    - Spellcasting: Intelligence, save DC 20. At will: Detect Magic, Detect Thoughts, Dispel Magic, Fireball (at level
      5), Invisibility, Lightning Bolt (at level 5), Mage Hand, Prestidigitation. 2 a day each: Animate Dead, Dimension
      Door, Plane Shift. 1 a day each: Chain Lightning, Finger of Death, Power Word Kill, Scrying.
    - Protective Magic: Reaction. It casts Counterspell or Shield when that spell's own trigger happens, using
      Intelligence.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Deathly Teleport: Legendary action. It teleports to an empty space in its sight, as far as 60 feet away. Every
      creature up to 10 feet from where it stood takes 11 (2d10) necrotic, with no save.
    - Disrupt Life: Legendary action. Every creature in a 20-foot emanation, except undead, makes a DC 20 Constitution
      save for 31 (9d6) necrotic, or half on a success. It can't do this again before its next turn starts.
    - Frightening Gaze: Legendary action. It casts Fear, using Intelligence. It can't do this again before its next turn
      starts.

    - Does it come back after it is destroyed? Yes. A destroyed lich gets a new body in 1d10 days, as long as it has a
      spirit jar.
    - How long until it comes back? A destroyed lich with a spirit jar returns in 1d10 days, in its lair.
    - Can it take a legendary action on its own turn? No. The lich takes a legendary action only right after another
      creature's turn.

  @things:creature,target-creature
  Scenario: Lion
    - Skills: Perception +3, Stealth +4.
    - Running Leap: Trait. Its long jump reaches 25 feet after a 10-foot run-up.
    - Multiattack: Two Rend attacks. Roar can take the place of one.
    - Rend: Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) slashing.
    - Roar: One creature up to 15 feet away, DC 11 Wisdom save. A failure frightens it until the lion's next turn
      starts.

  @things:creature,target-creature
  Scenario: Lizard
    - Bite: Melee, +2 to hit, reach 5 feet, 1 piercing.

  @things:creature,target-creature
  Scenario: Mage
    - Size: Medium or Small.
    - Skills: Arcana +6, History +6, Perception +4.
    - Multiattack: Three Arcane Burst attacks.
    - Arcane Burst: Melee or ranged, +6 to hit, reach 5 feet or range 120 feet, 16 (3d8 + 3) force.
    - Spellcasting: Intelligence, save DC 14. At will: Detect Magic, Light, Mage Armor (already in its AC), Mage Hand,
      Prestidigitation. 2 a day each: Fireball (at level 4), Invisibility. 1 a day each: Cone of Cold, Fly.
    - Misty Step: Bonus action. 3 a day. It casts Misty Step, using Intelligence.
    - Protective Magic: Reaction. 3 a day. It casts Counterspell or Shield when that spell's own trigger happens, using
      Intelligence.

  @things:creature,target-creature
  Scenario: Magma Mephit
    - Skills: Stealth +3.
    - Death Burst: Trait. It explodes on death. 5-foot emanation, DC 11 Dexterity save, 7 (2d6) fire, or half on a
      success.
    - Claw: Melee, +3 to hit, reach 5 feet, 3 (1d4 + 1) slashing plus 3 (1d6) fire.
    - Fire Breath: Recharge 6. 15-foot cone, DC 11 Dexterity save, 7 (2d6) fire, or half on a success.

  @things:creature,target-creature
  Scenario: Magmin
    - Death Burst: Trait. It explodes on death. 10-foot emanation, DC 11 Dexterity save, 7 (2d6) fire, or half on a
      success.
    - Touch: Melee, +4 to hit, reach 5 feet, 7 (2d4 + 2) fire. A hit sets a creature burning. It does the same to a
      flammable object that no one wears or carries.
    - Ignited Illumination: Bonus action. It lights or puts out its own flames. While lit, it gives bright light out to
      10 feet, and dim light for 10 feet beyond that.

  @things:creature,target-creature
  Scenario: Mammoth
    - Multiattack: Two Gore attacks.
    - Gore: Melee, +10 to hit, reach 10 feet, 18 (2d10 + 7) piercing. A hit knocks a Huge or smaller creature prone,
      with no save, if the mammoth moved 20 feet or more straight at it just before.
    - Trample: Bonus action. One prone creature up to 5 feet away, DC 18 Dexterity save, 29 (4d10 + 7) bludgeoning, or
      half on a success.

  @things:creature,target-creature
  Scenario: Manticore
    - Multiattack: Three attacks, in any mix of Rend and Tail Spike.
    - Rend: Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) slashing.
    - Tail Spike: Ranged, +5 to hit, range 100/200 feet, 7 (1d8 + 3) piercing.

  @things:creature,target-creature
  Scenario: Marilith
    - Skills: Perception +8.
    - Demonic Restoration: Trait. If it is killed anywhere but the Abyss, its body melts to ichor. It at once lives
      again somewhere in the Abyss, in a new body at full hit points.
    - Reactive: Trait. In combat, it gets one reaction on each turn, no matter whose.
    - Multiattack: Six Pact Blade attacks, plus Constrict.
    - Pact Blade: Melee, +10 to hit, reach 5 feet, 10 (1d10 + 5) slashing plus 7 (2d6) necrotic.
    - Constrict: One Medium or smaller creature that it can see up to 5 feet away, DC 17 Strength save. A failure deals
      15 (2d10 + 4) bludgeoning and grapples the target (escape DC 14), which is restrained while held.
    - Teleport: Bonus action. Recharge 5-6. It teleports to an empty space in its sight, as far as 120 feet away.
    - Parry: Reaction. When a melee attack roll hits it while it holds a weapon, it gains 5 AC against that attack,
      which may make it miss.

  @things:creature,target-creature
  Scenario: Mastiff
    - Skills: Perception +5.
    - Bite: Melee, +3 to hit, reach 5 feet, 4 (1d6 + 1) piercing. A hit knocks a Medium or smaller creature prone, with
      no save.

  @things:creature,target-creature
  Scenario: Medusa
    - Skills: Deception +5, Perception +4, Stealth +6.
    - Multiattack: Two Claw attacks and one Snake Hair attack, or else three Poison Ray attacks.
    - Claw: Melee, +6 to hit, reach 5 feet, 10 (2d6 + 3) slashing.
    - Snake Hair: Melee, +6 to hit, reach 5 feet, 5 (1d4 + 3) piercing plus 14 (4d6) poison.
    - Poison Ray: Ranged, +5 to hit, range 150 feet, 11 (2d8 + 2) poison.
    - Petrifying Gaze: Recharge 5-6. 30-foot cone, DC 13 Constitution save. A creature that fails is restrained. If
      still restrained when its next turn ends, it saves again: a success frees it, and a failure leaves it petrified
      instead. The medusa has to save too if it sees itself reflected within the cone.

    - Can I look away to avoid its gaze? No. A medusa's Petrifying Gaze hits each creature in its cone, and has no rule
      for looking away.
    - Does a mirror turn its gaze on it? Yes. A medusa that sees its reflection in the cone of its gaze must make the
      save itself.
    - How many failed saves does it take to be petrified? Against a medusa, one failed save restrains you. You save
      again as your next turn ends, and a second failure petrifies you.

  @things:creature,target-creature
  Scenario: Merfolk Skirmisher
    - Ocean Spear: Melee or ranged, +2 to hit, reach 5 feet or range 20/60 feet, 3 (1d6) piercing plus 2 (1d4) cold. A
      creature that it hits loses 10 feet of speed until that creature's next turn ends. When thrown, the spear comes
      right back to the merfolk's hand by magic, hit or miss.

  @things:creature,target-creature
  Scenario: Merrow
    - Multiattack: Two attacks, in any mix of Bite, Claw, and Harpoon.
    - Bite: Melee, +6 to hit, reach 5 feet, 6 (1d4 + 4) piercing. A hit poisons the target until the merrow's next turn
      ends, with no save.
    - Claw: Melee, +6 to hit, reach 5 feet, 9 (2d4 + 4) slashing.
    - Harpoon: Melee or ranged, +6 to hit, reach 5 feet or range 20/60 feet, 11 (2d6 + 4) piercing. A hit drags a Large
      or smaller creature as much as 15 feet straight toward the merrow, with no save.

  @things:creature,target-creature
  Scenario: Mimic
    - Skills: Stealth +5.
    - Adhesive: Trait. Object form only. It sticks to whatever touches it. A stuck creature of Huge size or less is
      grappled (escape DC 13), and checks to escape have Disadvantage.
    - Bite: Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) piercing plus 4 (1d8) acid. Against a target that it is
      grappling, the attack has Advantage and the piercing damage is 12 (2d8 + 3) instead.
    - Pseudopod: Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) bludgeoning plus 4 (1d8) acid. A hit grapples a Large or
      smaller creature (escape DC 13), and checks to escape have Disadvantage.
    - Shape-Shift: Bonus action. It takes the shape of a Small or Medium object, or goes back to its true blob form. Its
      statistics and gear don't change.

    - How do I get free of it? Escaping a mimic's grapple takes an action and a DC 13 check, made with Disadvantage.
    - Do I have Disadvantage to escape it? Yes. Checks to escape a mimic's grapple have Disadvantage.
    - Do I stick to it if I touch it? Yes. A mimic in object form sticks to whatever touches it, and grapples a Huge or
      smaller creature, with no save.
    - Is there a save against sticking to it? No. A mimic's Adhesive allows no save. You escape afterward with a DC 13
      check at Disadvantage.
    - Does it have Advantage on a creature it holds? Yes. A mimic's Bite has Advantage, and deals more damage, against a
      creature that it is grappling.

  @things:creature,target-creature
  Scenario: Minotaur Skeleton
    - Gore: Melee, +6 to hit, reach 5 feet, 11 (2d6 + 4) piercing. If it moved 20 feet or more straight at a Large or
      smaller creature just before hitting it, the hit deals 9 (2d8) more piercing and knocks it prone, with no save.
    - Slam: Melee, +6 to hit, reach 5 feet, 15 (2d10 + 4) bludgeoning.

  @things:creature,target-creature
  Scenario: Minotaur of Baphomet
    - Skills: Perception +7, Survival +7.
    - Abyssal Glaive: Melee, +6 to hit, reach 10 feet, 10 (1d12 + 4) slashing plus 10 (3d6) necrotic.
    - Gore: Recharge 5-6. Melee, +6 to hit, reach 5 feet, 18 (4d6 + 4) piercing. If it moved 10 feet or more straight at
      a Large or smaller creature just before hitting it, the hit deals 10 (3d6) more piercing and knocks it prone, with
      no save.

  @things:creature,target-creature
  Scenario: Mule
    - Beast of Burden: Trait. Its carrying capacity is that of a creature one size bigger.
    - Hooves: Melee, +4 to hit, reach 5 feet, 4 (1d4 + 2) bludgeoning.

  @things:creature,target-creature
  Scenario: Mummy
    - Size: Medium or Small.
    - Multiattack: Two Rotting Fist attacks, plus Dreadful Glare.
    - Rotting Fist: Melee, +5 to hit, reach 5 feet, 8 (1d10 + 3) bludgeoning plus 10 (3d6) necrotic. A hit curses a
      creature, with no save. While cursed, it regains no hit points, its hit point maximum drops by 10 (3d6) every 24
      hours, and a long rest doesn't restore that maximum. A creature that this attack drops to 0 hit points dies and
      crumbles to dust.
    - Dreadful Glare: One creature that it can see up to 60 feet away, DC 11 Wisdom save. A failure frightens the target
      until the mummy's next turn ends. A success gives 24 hours of immunity to this mummy's glare.

    - Can I heal while I have mummy rot? No. A creature cursed by a mummy's Rotting Fist can't regain hit points.
    - How is mummy rot cured? Mummy rot is a curse, so Remove Curse or other magic that lifts curses ends it.
    - Is there a save against mummy rot? No. A hit from a mummy's Rotting Fist curses you with no save.

  @things:creature,target-creature
  Scenario: Mummy Lord
    - Size: Medium or Small.
    - Skills: History +5, Perception +9, Religion +5.
    - Legendary Resistance: Trait. 3 a day, or 4 in its lair. It may turn a failed save into a success.
    - Undead Restoration: Trait. Once destroyed, it returns after 24 hours, provided its heart is intact. Its new body
      forms at full hit points, in an empty space in its lair. Its heart is a Tiny object with AC 17 and 10 hit points,
      immune to every damage type but fire.
    - Multiattack: One attack with either Rotting Fist or Channel Negative Energy, plus Dreadful Glare.
    - Rotting Fist: Melee, +9 to hit, reach 5 feet, 15 (2d10 + 4) bludgeoning plus 10 (3d6) necrotic. A hit curses a
      creature, with no save. While cursed, it regains no hit points, long rests do it no good, and its hit point
      maximum drops by 10 (3d6) every 24 hours. A creature that this attack drops to 0 hit points dies and crumbles to
      dust.
    - Channel Negative Energy: Ranged, +9 to hit, range 60 feet, 25 (6d6 + 4) necrotic.
    - Dreadful Glare: One creature that it can see up to 60 feet away, DC 17 Wisdom save. A failure deals 25 (6d6 + 4)
      psychic and paralyzes the target until the mummy's next turn ends. A success avoids both.
    - Spellcasting: Wisdom, save DC 17, +9 to hit, no material components. At will: Dispel Magic, Thaumaturgy. 1 a day
      each: Animate Dead, Harm, Insect Plague (at level 7).
    - Whirlwind of Sand: Reaction. When an attack roll hits it, it gains 2 AC against that attack, which may make it
      miss. It also teleports to an empty space in its sight, as far as 60 feet away. It picks any creatures in its
      sight up to 5 feet from that space, and they are blinded until the mummy's next turn ends, with no save.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Dread Command: Legendary action. It casts Command at level 2, using Wisdom. It can't do this again before its next
      turn starts.
    - Glare: Legendary action. It uses Dreadful Glare. It can't take this legendary action again before its next turn
      starts.
    - Necrotic Strike: Legendary action. It attacks once with Rotting Fist or Channel Negative Energy.

  @things:creature,target-creature
  Scenario: Nalfeshnee
    - Demonic Restoration: Trait. If it is killed anywhere but the Abyss, its body melts to ichor. It at once lives
      again somewhere in the Abyss, in a new body at full hit points.
    - Multiattack: Three Rend attacks.
    - Rend: Melee, +10 to hit, reach 10 feet, 16 (2d10 + 5) slashing plus 11 (2d10) force.
    - Teleport: It teleports to an empty space in its sight, as far as 120 feet away.
    - Horror Nimbus: Bonus action. Recharge 5-6. 15-foot emanation, DC 15 Wisdom save. A creature that fails takes 28
      (8d6) psychic and is frightened for 1 minute. The fear ends early if it takes damage, or ends its turn with no
      line of sight to the nalfeshnee. One that passes takes no damage and has 24 hours of immunity to this nalfeshnee's
      nimbus.
    - Pursuit: Reaction. When another creature that it can see finishes a move up to 120 feet away, it uses Teleport. It
      has to arrive no more than 10 feet from that creature.

  @things:creature,target-creature
  Scenario: Night Hag
    - Skills: Deception +6, Insight +5, Perception +5, Stealth +5.
    - Coven Magic: Trait. With two or more hag allies no more than 30 feet away, it can cast Augury, Find Familiar,
      Identify, Locate Object, Scrying, or Unseen Servant. Intelligence, save DC 14, no material components, normal
      casting time. Once it casts one this way, that spell needs a long rest to come back.
    - Soul Bag: Trait. It needs to hold or carry its soul bag to use Nightmare Haunting. The bag has AC 15 and 20 hit
      points, and resists all damage. At 0 hit points it crumbles to dust. Destroying it frees every soul inside, and
      the hag can make another after 7 days.
    - Multiattack: Two Claw attacks.
    - Claw: Melee, +7 to hit, reach 5 feet, 13 (2d8 + 4) slashing.
    - Nightmare Haunting: 1 a day. It needs its soul bag. From the Ethereal Plane, it casts Dream, using Intelligence,
      on a creature it sees on the Material Plane. The hag itself must be the messenger. The spell is wasted on a target
      that has Protection from Evil and Good or is inside a Magic Circle. Any damage from the spell lowers the target's
      hit point maximum by as much. If the spell kills it, the bag traps its soul, and it can't be brought back to life
      until the soul is freed.
    - Spellcasting: Intelligence, save DC 14, no material components. At will: Detect Magic, Etherealness, Magic Missile
      (at level 4). 2 a day each: Phantasmal Killer, Plane Shift (self only).
    - Shape-Shift: Bonus action. It takes the shape of a Small or Medium humanoid, or goes back to its true form. Of its
      statistics, only size changes. Its gear doesn't change.

  @things:creature,target-creature
  Scenario: Nightmare
    - Confer Fire Resistance: Trait. It can give a rider resistance to fire for as long as the rider is on it.
    - Illumination: Trait. It gives bright light out to 10 feet, and dim light for 10 feet beyond that.
    - Hooves: Melee, +6 to hit, reach 5 feet, 13 (2d8 + 4) bludgeoning plus 10 (3d6) fire.
    - Ethereal Stride: It teleports between the Material and Ethereal Planes, either way. It can bring as many as three
      willing creatures that are no more than 5 feet away.

  @things:creature,target-creature
  Scenario: Noble
    - Size: Medium or Small.
    - Skills: Deception +5, Insight +4, Persuasion +5.
    - Rapier: Melee, +3 to hit, reach 5 feet, 5 (1d8 + 1) piercing.
    - Parry: Reaction. When a melee attack roll hits it while it holds a weapon, it gains 2 AC against that attack,
      which may make it miss.

  @things:creature,target-creature
  Scenario: Ochre Jelly
    - Pseudopod: Melee, +4 to hit, reach 5 feet, 12 (3d6 + 2) acid.
    - Split: Reaction. When it becomes bloodied, or lightning or slashing damage is dealt to it, it becomes two ochre
      jellies. It must be Large or Medium and have 10 or more hit points. Each new jelly is one size smaller, has half
      its hit points, rounded down, and keeps its Initiative.

    - What makes it split? A Medium or Large ochre jelly with at least 10 hit points can split as a reaction to slashing
      or lightning damage, or to becoming bloodied.
    - Does slashing or lightning damage split it? Yes. Slashing or lightning doesn't hurt the ochre jelly, and lets it
      split as a reaction if it is at least Medium with 10 or more hit points.

  @things:creature,target-creature
  Scenario: Octopus
    - Skills: Perception +2, Stealth +6.
    - Compression: Trait. Gaps down to 1 inch wide cost it no extra movement.
    - Tentacles: Melee, +4 to hit, reach 5 feet, 1 bludgeoning.
    - Ink Cloud: Reaction. 1 a day. Underwater, when a creature's turn ends no more than 5 feet from it, it fills a
      5-foot cube with ink, with itself at the center, and moves as far as its swim speed. The ink heavily obscures the
      cube for 1 minute, unless a strong current or the like clears it first.

  @things:creature,target-creature
  Scenario: Ogre Zombie
    - Slam: Melee, +6 to hit, reach 5 feet, 13 (2d8 + 4) bludgeoning.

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
    - Regeneration: Trait. It heals 10 hit points as each of its turns starts, unless it is at 0.
    - Multiattack: Two attacks with Claw or Nightmare Ray. Spellcasting can take the place of one.
    - Claw: Melee, +7 to hit, reach 10 feet, 10 (1d12 + 4) slashing plus 9 (2d8) necrotic.
    - Nightmare Ray: Ranged, +5 to hit, range 60 feet, 9 (2d6 + 2) psychic. A hit frightens the target until the oni's
      next turn starts, with no save.
    - Shape-Shift: It takes the shape of a Small or Medium humanoid or a Large giant, or goes back to its true form. Of
      its statistics, only size changes. Its gear doesn't change.
    - Spellcasting: Charisma, save DC 13, no material components. 1 a day each: Charm Person (at level 2), Darkness,
      Gaseous Form, Sleep.
    - Invisibility: Bonus action. It casts Invisibility on itself. Charisma, no components.

  @things:creature,target-creature
  Scenario: Otyugh
    - Multiattack: One Bite attack and two Tentacle attacks.
    - Bite: Melee, +6 to hit, reach 5 feet, 12 (2d8 + 3) piercing. A hit poisons the target, with no save at first.
      After each long rest while poisoned, it makes a DC 15 Constitution save. A success ends the poison. A failure
      lowers its hit point maximum by 5 (1d10) until it is no longer poisoned.
    - Tentacle: Melee, +6 to hit, reach 10 feet, 12 (2d8 + 3) piercing. A hit grapples a Medium or smaller creature
      (escape DC 13), using one of its two tentacles.
    - Tentacle Slam: Every creature that it is grappling makes a DC 14 Constitution save. One that fails takes 16 (3d8
      + 3) bludgeoning and is stunned until the otyugh's next turn starts. One that passes takes only half damage.

  @things:creature,target-creature
  Scenario: Owl
    - Skills: Perception +5, Stealth +5.
    - Talons: Melee, +3 to hit, reach 5 feet, 1 slashing.

    - Does it provoke when it flies away? No. An owl provokes no opportunity attack when it flies out of reach.

  @things:creature,target-creature
  Scenario: Owlbear
    - Skills: Perception +5.
    - Multiattack: Two Rend attacks.
    - Rend: Melee, +7 to hit, reach 5 feet, 14 (2d8 + 5) slashing.

  @things:creature,target-creature
  Scenario: Panther
    - Skills: Perception +4, Stealth +7.
    - Rend: Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) slashing.

  @things:creature,target-creature
  Scenario: Pegasus
    - Skills: Perception +6.
    - Hooves: Melee, +6 to hit, reach 5 feet, 7 (1d6 + 4) bludgeoning plus 5 (2d4) radiant.

  @things:creature,target-creature
  Scenario: Phase Spider
    - Skills: Stealth +7.
    - Ethereal Sight: Trait. From either the Material or the Ethereal Plane, it sees 60 feet into the other.
    - Multiattack: Two Bite attacks.
    - Bite: Melee, +5 to hit, reach 5 feet, 8 (1d10 + 3) piercing plus 9 (2d8) poison. A target that this damage drops
      to 0 hit points is stable, but poisoned for 1 hour and paralyzed while that poison lasts.
    - Ethereal Jaunt: Bonus action. It teleports between the Material and Ethereal Planes, either way.

  @things:creature,target-creature
  Scenario: Piranha
    - Bite: Melee, +5 to hit, reach 5 feet, 1 piercing. It has Advantage on this attack against a target that is missing
      any hit points.

  @things:creature,target-creature
  Scenario: Pirate
    - Size: Medium or Small.
    - Multiattack: Two Dagger attacks. Enthralling Panache can take the place of one.
    - Dagger: Melee or ranged, +5 to hit, reach 5 feet or range 20/60 feet, 5 (1d4 + 3) piercing.
    - Enthralling Panache: One creature that it can see up to 30 feet away, DC 12 Wisdom save. A failure charms the
      target until the pirate's next turn starts.

  @things:creature,target-creature
  Scenario: Pirate Captain
    - Size: Medium or Small.
    - Skills: Acrobatics +7, Perception +5.
    - Multiattack: Three attacks, in any mix of Rapier and Pistol.
    - Rapier: Melee, +7 to hit, reach 5 feet, 13 (2d8 + 4) piercing. A hit gives the pirate Advantage on its next attack
      roll this turn.
    - Pistol: Ranged, +7 to hit, range 30/90 feet, 15 (2d10 + 4) piercing.
    - Captain's Charm: Bonus action. One creature that it can see up to 30 feet away, DC 14 Wisdom save. A failure
      charms the target until the pirate's next turn starts.
    - Riposte: Reaction. When a melee attack roll hits it while it holds a weapon, it gains 3 AC against that attack,
      which may make it miss. If it does miss, the pirate makes one Rapier attack on the attacker, if in range.

  @things:creature,target-creature
  Scenario: Pit Fiend
    - Skills: Perception +10, Persuasion +19.
    - Diabolical Restoration: Trait. If it is killed anywhere but the Nine Hells, its body vanishes in smoke. It at once
      lives again somewhere in the Nine Hells, in a new body at full hit points.
    - Fear Aura: Trait. An enemy within a 20-foot emanation makes a DC 21 Wisdom save as its turn starts. A failure
      frightens it until its own next turn starts. A success gives it 24 hours of immunity to this pit fiend's aura. The
      aura stops while the pit fiend is incapacitated.
    - Legendary Resistance: Trait. 4 a day. It may turn a failed save into a success.
    - Multiattack: One Bite, two Devilish Claw attacks, and one Fiery Mace attack.
    - Bite: Melee, +14 to hit, reach 10 feet, 18 (3d6 + 8) piercing. A hit poisons a creature unless it passes a DC 21
      Constitution save. While that poison lasts, it regains no hit points and takes 21 (6d6) poison as each of its
      turns starts. It saves again as each of its turns ends, and a success frees it. The save passes automatically
      after 1 minute.
    - Devilish Claw: Melee, +14 to hit, reach 10 feet, 26 (4d8 + 8) necrotic.
    - Fiery Mace: Melee, +14 to hit, reach 10 feet, 22 (4d6 + 8) force plus 21 (6d6) fire.
    - Hellfire Spellcasting: Recharge 4-6. It casts Fireball twice, at level 5. Either Hold Monster at level 7 or Wall
      of Fire can take the place of one. Charisma, save DC 21, no material components.

  @things:creature,target-creature
  Scenario: Planetar
    - Skills: Perception +11.
    - Exalted Restoration: Trait. If it is killed anywhere but Mount Celestia, its body vanishes. It at once lives again
      somewhere in Mount Celestia, in a new body at full hit points.
    - Multiattack: Three Radiant Sword attacks, or else two uses of Holy Burst.
    - Radiant Sword: Melee, +12 to hit, reach 10 feet, 14 (2d6 + 7) slashing plus 18 (4d8) radiant.
    - Holy Burst: 20-foot-radius sphere around a point that it can see up to 120 feet away, enemies only, DC 20
      Dexterity save, 24 (7d6) radiant, or half on a success.
    - Spellcasting: Charisma, save DC 20, no material components. At will: Detect Evil and Good. 1 a day each: Commune,
      Control Weather, Dispel Evil and Good, Raise Dead.
    - Divine Aid: Bonus action. 2 a day. It casts one of Cure Wounds, Invisibility, Lesser Restoration, or Remove Curse,
      using Charisma.

  @things:creature,target-creature
  Scenario: Plesiosaurus
    - Skills: Perception +3, Stealth +4.
    - Hold Breath: Trait. It can go 1 hour on one breath.
    - Bite: Melee, +6 to hit, reach 10 feet, 11 (2d6 + 4) piercing.

  @things:creature,target-creature
  Scenario: Polar Bear
    - Skills: Perception +5, Stealth +4.
    - Multiattack: Two Rend attacks.
    - Rend: Melee, +7 to hit, reach 5 feet, 9 (1d8 + 5) slashing.

  @things:creature,target-creature
  Scenario: Pony
    - Hooves: Melee, +4 to hit, reach 5 feet, 4 (1d4 + 2) bludgeoning.

  @things:creature,target-creature
  Scenario: Priest
    - Size: Medium or Small.
    - Skills: Medicine +7, Perception +5, Religion +5.
    - Multiattack: Two attacks, in any mix of Mace and Radiant Flame.
    - Mace: Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) bludgeoning plus 5 (2d4) radiant.
    - Radiant Flame: Ranged, +5 to hit, range 60 feet, 11 (2d10) radiant.
    - Spellcasting: Wisdom, save DC 13. At will: Light, Thaumaturgy. 1 a day: Spirit Guardians.
    - Divine Aid: Bonus action. 3 a day. It casts one of Bless, Dispel Magic, Healing Word, or Lesser Restoration, using
      Wisdom.

  @things:creature,target-creature
  Scenario: Priest Acolyte
    - Size: Medium or Small.
    - Skills: Medicine +4, Religion +2.
    - Mace: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) bludgeoning plus 2 (1d4) radiant.
    - Radiant Flame: Ranged, +4 to hit, range 60 feet, 7 (2d6) radiant.
    - Spellcasting: It casts with Wisdom. At will: Light, Thaumaturgy.
    - Divine Aid: Bonus action. 1 a day. It casts one of Bless, Healing Word, or Sanctuary, using Wisdom.

  @things:creature,target-creature
  Scenario: Pseudodragon
    - Skills: Perception +5, Stealth +4.
    - Multiattack: Two Bite attacks.
    - Bite: Melee, +4 to hit, reach 5 feet, 4 (1d4 + 2) piercing.
    - Sting: One creature that it can see up to 5 feet away, DC 12 Constitution save. A failure deals 5 (2d4) poison and
      poisons the target for 1 hour. Failing by 5 or more also leaves it unconscious while that poison lasts. It wakes
      early if it is damaged, or if a creature up to 5 feet away spends an action to rouse it.

  @things:creature,target-creature
  Scenario: Pteranodon
    - Skills: Perception +1.
    - Bite: Melee, +4 to hit, reach 5 feet, 6 (1d8 + 2) piercing.

  @things:creature,target-creature
  Scenario: Purple Worm
    - Tunneler: Trait. It digs through solid rock at half of its burrowing speed, leaving a tunnel 10 feet across.
    - Multiattack: One Bite and one Tail Stinger.
    - Bite: Melee, +14 to hit, reach 10 feet, 22 (3d8 + 9) piercing. A hit leaves a Large or smaller creature grappled
      (escape DC 19), and restrained while so held.
    - Tail Stinger: Melee, +14 to hit, reach 10 feet, 16 (2d6 + 9) piercing plus 35 (10d6) poison.
    - Swallow: Bonus action. One Large or smaller creature in the worm's grapple makes a DC 19 Strength save. On a
      failure it is swallowed and no longer grappled. The worm holds three at most. Anyone inside is blinded and
      restrained, has total cover from everything outside, and takes 17 (5d6) acid whenever the worm's turn starts. If a
      creature inside deals it 30 or more damage in one turn, the worm makes a DC 21 Constitution save as that turn
      ends. On a failure it spits them all out, prone, within 5 feet. Once it is dead they aren't restrained, and each
      can crawl out, prone, for 20 feet of movement.

    - How does a swallowed creature get out? If a purple worm takes 30 damage from inside in one turn, it must pass a DC
      21 Constitution save or spit everyone out. Killing it works too.
    - Can I attack it from inside? Yes. A creature swallowed by a purple worm can attack it, but is blinded and
      restrained.
    - Can we target someone that it swallowed? No. A creature swallowed by a purple worm has total cover from everything
      outside.

  @things:creature,target-creature
  Scenario: Quasit
    - Skills: Stealth +5.
    - Rend: Melee, +5 to hit, reach 5 feet, 5 (1d4 + 3) slashing. A hit poisons the target until the quasit's next turn
      starts, with no save.
    - Invisibility: It casts Invisibility, on itself only. Charisma, no components.
    - Scare: 1 a day. One creature within 20 feet makes a DC 10 Wisdom save, and is frightened on a failure. It saves
      again as each of its turns ends, and a success frees it. After 1 minute it passes without a roll.
    - Shape-Shift: It takes the shape of a bat (speed 10 feet, fly 40), a centipede (speed 40 feet, climb 40), or a toad
      (speed 40 feet, swim 40), or goes back to its true form. Only its speed changes. Its gear doesn't change with it.

  @things:creature,target-creature
  Scenario: Rakshasa
    - Skills: Deception +10, Insight +8, Perception +8.
    - Vulnerabilities: piercing, but only from the weapon of a creature that is under Bless.
    - Greater Magic Resistance: Trait. It passes every save against a spell or other magical effect without rolling, and
      a spell's attack roll always misses it. Unless it allows this, spells can't watch it from afar or learn its
      thoughts, creature type, or alignment.
    - Fiendish Restoration: Trait. When it dies anywhere but the Nine Hells, its body becomes ichor. It comes back at
      once in a new body, at full hit points, somewhere in the Nine Hells.
    - Multiattack: Three Cursed Touch attacks.
    - Cursed Touch: Melee, +10 to hit, reach 5 feet, 12 (2d6 + 5) slashing plus 19 (3d12) necrotic. A creature that it
      hits is cursed, with no save, and gets nothing from short or long rests while the curse lasts.
    - Baleful Command: Recharge 5-6. Each enemy in a 30-foot emanation makes a DC 18 Wisdom save. One that fails takes
      28 (8d6) psychic and is frightened and incapacitated until the rakshasa's next turn starts. A success avoids all
      of it.
    - Spellcasting: Charisma, save DC 18, no material components. At will: Detect Magic, Detect Thoughts, Disguise Self,
      Mage Hand, Minor Illusion. 1 a day each: Fly, Invisibility, Major Image, Plane Shift.

  @things:creature,target-creature
  Scenario: Rat
    - Skills: Perception +2.
    - Bite: Melee, +2 to hit, reach 5 feet, 1 piercing.

  @things:creature,target-creature
  Scenario: Red Dragon Wyrmling
    - Skills: Perception +4, Stealth +2.
    - Multiattack: Two Rend attacks.
    - Rend: Melee, +6 to hit, reach 5 feet, 9 (1d10 + 4) slashing plus 3 (1d6) fire.
    - Fire Breath: Recharge 5-6. 15-foot cone, DC 13 Dexterity save, 24 (7d6) fire, or half on a success.

    - When does its breath come back? Roll a d6 as each of the red dragon wyrmling's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A red dragon wyrmling has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The red dragon wyrmling must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Reef Shark
    - Skills: Perception +2.
    - Bite: Melee, +4 to hit, reach 5 feet, 7 (2d4 + 2) piercing.

  @things:creature,target-creature
  Scenario: Remorhaz
    - Heat Aura: Trait. Whenever its turn ends, every creature in a 5-foot emanation takes 16 (3d10) fire.
    - Bite: Melee, +11 to hit, reach 10 feet, 18 (2d10 + 7) piercing plus 14 (4d6) fire. A hit leaves a Large or smaller
      creature grappled (escape DC 17), and restrained while so held.
    - Swallow: Bonus action. One Large or smaller creature in the remorhaz's grapple makes a DC 19 Strength save. On a
      failure it is swallowed and no longer grappled. The remorhaz holds two at most. Anyone inside is blinded and
      restrained, has total cover from everything outside, and takes 10 (3d6) acid plus 10 (3d6) fire whenever the
      remorhaz's turn starts. If a creature inside deals it 30 or more damage in one turn, the remorhaz makes a DC 15
      Constitution save as that turn ends. On a failure it spits them all out, prone, within 5 feet. Once it is dead
      they aren't restrained, and each can crawl out, prone, for 15 feet of movement.

  @things:creature,target-creature
  Scenario: Rhinoceros
    - Gore: Melee, +7 to hit, reach 5 feet, 14 (2d8 + 5) piercing. If it ran 20 feet or more directly at the target just
      before hitting, a Large or smaller creature takes 9 (2d8) more piercing and falls prone, with no save.

  @things:creature,target-creature
  Scenario: Riding Horse
    - Hooves: Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) bludgeoning.

  @things:creature,target-creature
  Scenario: Roc
    - Skills: Perception +8.
    - Multiattack: Two Beak attacks, or one Beak and one Talons.
    - Beak: Melee, +13 to hit, reach 10 feet, 28 (3d12 + 9) piercing.
    - Talons: Melee, +13 to hit, reach 5 feet, 23 (4d6 + 9) slashing. A hit leaves a Huge or smaller creature grappled
      (escape DC 19), and restrained while so held. The grapple takes both talons.
    - Swoop: Bonus action. Recharge 5-6. Only while it grapples a creature. It flies as far as half its fly speed,
      provoking no opportunity attacks, and drops the creature.

  @things:creature,target-creature
  Scenario: Roper
    - Skills: Perception +6, Stealth +5.
    - Multiattack: Two Tentacle attacks, Reel, and two Bites.
    - Bite: Melee, +7 to hit, reach 5 feet, 17 (3d8 + 4) piercing.
    - Tentacle: Melee, +7 to hit, reach 60 feet, no damage. A hit leaves the target grappled (escape DC 14), and
      poisoned while so held. The grapple takes one of its six tentacles. Each has AC 20 and 10 hit points, and is
      immune to poison and psychic damage. Destroying one frees whoever it holds. Damage to a tentacle doesn't hurt the
      roper, and a lost one grows back when the roper's next turn starts.
    - Reel: It drags every creature in its grapple as much as 30 feet directly toward itself.

    - Can I cut its tendrils? Yes. Each of a roper's tentacles has AC 20 and 10 hit points. Destroying one frees its
      victim, but doesn't hurt the roper.

  @things:creature,target-creature
  Scenario: Rust Monster
    - Iron Scent: Trait. It knows exactly where any ferrous metal is within 30 feet.
    - Multiattack: One Bite and two uses of Antennae.
    - Bite: Melee, +3 to hit, reach 5 feet, 5 (1d8 + 1) piercing.
    - Antennae: It picks one nonmagical metal weapon or armor that a creature within 5 feet wears or carries. That
      creature makes a DC 11 Dexterity save. On a failure, armor gives 1 less AC, or a weapon gets -1 to attack rolls.
      Armor brought down to AC 10 is destroyed, as is a weapon at -5. Casting Mending on the item removes the penalty.
    - Destroy Metal: With a touch, it destroys a 1-foot cube of one nonmagical metal object within 5 feet. This works
      only if no one wears or carries the object.
    - Reflexive Antennae: Reaction. When an attack roll hits it, it uses Antennae.

    - Does it harm magic weapons and armor? No. A rust monster corrodes only nonmagical gear.
    - Can the corrosion be repaired? Yes. The Mending spell removes the penalty that a rust monster leaves on a weapon
      or armor.
    - What does it do to a weapon? A nonmagical metal weapon takes -1 to attack rolls whenever its bearer fails a DC 11
      Dexterity save against a rust monster's Antennae. At -5 it is destroyed.
    - What does it do to armor? Nonmagical metal armor loses 1 AC for each failed DC 11 Dexterity save against a rust
      monster's Antennae. At AC 10 it is destroyed.

  @things:creature,target-creature
  Scenario: Saber-Toothed Tiger
    - Skills: Perception +5, Stealth +7.
    - Running Leap: Trait. After a 10-foot run, its long jump covers as much as 25 feet.
    - Multiattack: Two Rends.
    - Rend: Melee, +6 to hit, reach 5 feet, 11 (2d6 + 4) slashing.

  @things:creature,target-creature
  Scenario: Sahuagin Warrior
    - Skills: Perception +5.
    - Limited Amphibiousness: Trait. It breathes both air and water, but suffocates out of water unless it submerges at
      least every 4 hours.
    - Shark Telepathy: Trait. Through a magical telepathy, it can control sharks within 120 feet.
    - Multiattack: Two Claws.
    - Claw: Melee, +3 to hit, reach 5 feet, 4 (1d6 + 1) slashing.
    - Aquatic Charge: Bonus action. It swims directly at an enemy that it sees, as far as its swim speed.

  @things:creature,target-creature
  Scenario: Salamander
    - Fire Aura: Trait. Whenever its turn ends, the creatures that it picks in a 5-foot emanation each take 7 (2d6)
      fire.
    - Multiattack: Two Flame Spear attacks, or one Flame Spear and Constrict.
    - Flame Spear: Melee or ranged, +7 to hit, reach 5 feet or range 20/60 feet, 13 (2d8 + 4) piercing plus 7 (2d6)
      fire. Magic brings a thrown spear back to its hand at once, hit or miss.
    - Constrict: One Large or smaller creature that it sees within 10 feet makes a DC 15 Strength save. On a failure,
      that creature takes 11 (2d6 + 4) bludgeoning plus 7 (2d6) fire and is grappled (escape DC 14), and restrained
      while so held.

  @things:creature,target-creature
  Scenario: Satyr
    - Skills: Perception +2, Performance +6, Stealth +5.
    - Hooves: Melee, +5 to hit, reach 5 feet, 5 (1d4 + 3) bludgeoning. A hit pushes a Medium or smaller creature as much
      as 10 feet directly away.
    - Mockery: One creature that it sees within 90 feet makes a DC 12 Wisdom save: 5 (1d6 + 2) psychic, or none on a
      success.

  @things:creature,target-creature
  Scenario: Scorpion
    - Sting: Melee, +2 to hit, reach 5 feet, 1 piercing plus 3 (1d6) poison.

  @things:creature,target-creature
  Scenario: Scout
    - Size: Medium or Small.
    - Skills: Nature +4, Perception +5, Stealth +6, Survival +5.
    - Multiattack: Two attacks, in any mix of Shortsword and Longbow.
    - Shortsword: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) piercing.
    - Longbow: Ranged, +4 to hit, range 150/600 feet, 6 (1d8 + 2) piercing.

  @things:creature,target-creature
  Scenario: Sea Hag
    - Coven Magic: Trait. Only with two or more allied hags within 30 feet. Intelligence, save DC 11, no material
      components, normal casting times. Once each per long rest: Augury, Find Familiar, Identify, Locate Object,
      Scrying, Unseen Servant.
    - Vile Appearance: Trait. A beast or humanoid makes a DC 11 Wisdom save if it begins a turn within 30 feet and able
      to see the hag's true form. A failure frightens it until its own next turn starts. A success makes it safe from
      this hag's trait for 24 hours.
    - Claw: Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) slashing.
    - Death Glare: Recharge 5-6. One frightened creature that it sees within 30 feet makes a DC 11 Wisdom save. On a
      failure, a target with no more than 20 hit points drops to 0, and one with more takes 13 (3d8) psychic. A success
      avoids all of it.
    - Illusory Appearance: It casts Disguise Self, which lasts 24 hours. Constitution, save DC 13.

  @things:creature,target-creature
  Scenario: Seahorse
    - Skills: Perception +2, Stealth +5.
    - Bubble Dash: Underwater only. It moves as far as its swim speed, provoking no opportunity attacks.

  @things:creature,target-creature
  Scenario: Shadow
    - Skills: Stealth +6.
    - Sunlight Weakness: Trait. Sunlight gives it Disadvantage on D20 Tests: attacks, ability checks, and saves.
    - Draining Swipe: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) necrotic. The target also loses 1d4 Strength, and dies
      if that leaves it with Strength 0. The corpse of a humanoid that this attack kills yields a new shadow after 1d4
      hours.
    - Shadow Stealth: Bonus action. It takes the Hide action, but only in darkness or dim light.

    - Does sunlight give it Disadvantage on attacks? Yes. A shadow in sunlight has Disadvantage on its attack rolls.
    - When does drained Strength come back? Strength drained by a shadow comes back after a long rest.
    - Can its Strength drain kill me? Yes. You die if a shadow's drain takes your Strength to 0.
    - Is there a save against its Strength drain? No. A shadow's hit lowers your Strength by 1d4 with no save.

  @things:creature,target-creature
  Scenario: Shambling Mound
    - Skills: Stealth +3.
    - Lightning Absorption: Trait. Lightning damage dealt to it heals it by that amount.
    - Multiattack: Three Charged Tendril attacks, or two and Engulf.
    - Charged Tendril: Melee, +7 to hit, reach 10 feet, 7 (1d6 + 4) bludgeoning plus 5 (2d4) lightning. A hit drags a
      Medium or smaller creature 5 feet directly toward the mound.
    - Engulf: One Medium or smaller creature within 5 feet makes a DC 15 Strength save. On a failure it is dragged into
      the mound's space and grappled (escape DC 14). While so held, it is blinded and restrained, and takes 10 (3d6)
      lightning whenever its own turn starts. The mound carries it along at no extra cost in movement, and can hold only
      one creature this way.

    - Does lightning heal it? Yes. Lightning doesn't hurt a shambling mound. It heals it by the amount of the damage.

  @things:creature,target-creature
  Scenario: Shield Guardian
    - Bound: Trait. Magic ties it to an amulet. While the two share a plane, it knows how far off the amulet is and in
      which direction, and the wearer can call it by telepathy to come. Within 60 feet of the wearer, it takes half of
      any damage to the wearer, rounded up, in the wearer's place.
    - Regeneration: Trait. It heals 10 hit points whenever its turn starts, unless it is at 0.
    - Spell Storing: Trait. A spellcaster wearing its amulet can store one spell of level 4 or lower by casting it on
      the guardian from within 5 feet, to no other effect. The guardian can cast it later with no components, using the
      caster's spellcasting ability and the choices that the caster made. Casting the spell, or storing another, erases
      it.
    - Multiattack: Two Fists.
    - Fist: Melee, +7 to hit, reach 10 feet, 11 (2d6 + 4) bludgeoning plus 7 (2d6) force.
    - Protection: Reaction. When an attack roll hits the amulet's wearer within 5 feet of it, the wearer gets +5 AC
      until the guardian's next turn starts. This counts against that attack too, and may turn it into a miss.

  @things:creature,target-creature
  Scenario: Shrieker Fungus
    - Shriek: Reaction. When a creature or a bright light source moves within 30 feet, it gives a shriek that carries
      300 feet. This lasts 1 minute, or ends sooner if it dies.

  @things:creature,target-creature
  Scenario: Silver Dragon Wyrmling
    - Skills: Perception +4, Stealth +2.
    - Multiattack: Two Rend attacks.
    - Rend: Melee, +6 to hit, reach 5 feet, 9 (1d10 + 4) piercing.
    - Cold Breath: Recharge 5-6. 15-foot cone, DC 13 Constitution save, 18 (4d8) cold, or half on a success.
    - Paralyzing Breath: 15-foot cone, DC 13 Constitution save. A creature that fails is incapacitated until its next
      turn ends, and then saves again. A second failure paralyzes it. The victim saves again as each of its turns ends,
      and a success ends the effect; after 1 minute the save passes by itself.

    - When does its breath come back? Roll a d6 as each of the silver dragon wyrmling's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A silver dragon wyrmling has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The silver dragon wyrmling must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Skeleton
    - Shortsword: Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) piercing.
    - Shortbow: Ranged, +5 to hit, range 80/320 feet, 6 (1d6 + 3) piercing.

  @things:creature,target-creature
  Scenario: Solar
    - Skills: Perception +14.
    - Exalted Restoration: Trait. When it dies anywhere but Mount Celestia, its body vanishes. It comes back at once in
      a new body, at full hit points, somewhere in Mount Celestia.
    - Legendary Resistance: Trait. 4 a day. It can turn a save that it failed into a success.
    - Multiattack: Two Flying Sword attacks, or one Flying Sword and Slaying Bow.
    - Flying Sword: Melee or ranged, +15 to hit, reach 10 feet or range 120 feet, 22 (4d6 + 8) slashing plus 36 (8d8)
      radiant. Right after a ranged attack, hit or miss, magic brings the sword back to its hand or to float within 5
      feet of it.
    - Slaying Bow: One creature that it sees within 600 feet makes a DC 21 Dexterity save. On a failure, a target with
      no more than 100 hit points dies, and one with more takes 24 (4d8 + 6) piercing plus 36 (8d8) radiant. A success
      avoids all of it.
    - Spellcasting: Charisma, save DC 25, no material components. At will: Detect Evil and Good. 1 a day each: Commune,
      Control Weather, Dispel Evil and Good, Resurrection.
    - Divine Aid: Bonus action. 3 a day. Using Charisma, it casts one of Cure Wounds at level 2, Lesser Restoration, and
      Remove Curse.
    - Legendary actions: 3 a round.
    - Blinding Gaze: Legendary action. One creature that it sees within 120 feet makes a DC 25 Constitution save. A
      failure blinds it for 1 minute. The solar can't do this again until its next turn starts.
    - Radiant Teleport: Legendary action. It teleports to an empty space that it sees within 60 feet. Each creature in a
      10-foot emanation where it arrives makes a DC 25 Dexterity save: 11 (2d10) radiant, or half on a success.

  @things:creature,target-creature
  Scenario: Specter
    - Life Drain: Melee, +4 to hit, reach 5 feet, 7 (2d6) necrotic. A creature that it hits also has its hit point
      maximum cut by the damage it took, with no save.

    - Does sunlight give it Disadvantage on attacks? Yes. A specter in sunlight has Disadvantage on its attack rolls.
    - Does the lost hit point maximum come back? Yes. A hit point maximum lowered by a specter returns to normal after a
      long rest.
    - Is there a save against its Life Drain? No. A specter's Life Drain lowers your hit point maximum by the damage,
      with no save.
    - Can it move through walls and creatures? Yes. A specter moves through creatures and objects as difficult terrain.
      Ending its turn within an object deals it 1d10 force damage.
    - Does it lower my hit point maximum? Yes. A specter's Life Drain lowers your hit point maximum by its damage, until
      a long rest.

  @things:creature,target-creature
  Scenario: Sphinx of Lore
    - Skills: Arcana +12, History +12, Perception +8, Religion +12.
    - Inscrutable: Trait. Unless it allows this, magic can't watch it from afar or read its thoughts. Wisdom (Insight)
      checks to judge its aims or honesty have Disadvantage.
    - Legendary Resistance: Trait. 3 a day, or 4 in its lair. It can turn a save that it failed into a success.
    - Multiattack: Three Claws.
    - Claw: Melee, +8 to hit, reach 5 feet, 14 (3d6 + 4) slashing.
    - Mind-Rending Roar: Recharge 5-6. Each enemy in a 300-foot emanation makes a DC 16 Wisdom save. One that fails
      takes 35 (10d6) psychic and is incapacitated until the sphinx's next turn starts. A success avoids all of it.
    - Spellcasting: Intelligence, save DC 16, no material components. At will: Detect Magic, Identify, Mage Hand, Minor
      Illusion, Prestidigitation. 1 a day each: Dispel Magic, Legend Lore, Locate Object, Plane Shift, Remove Curse,
      Tongues.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Arcane Prowl: Legendary action. It may teleport to an empty space that it sees within 30 feet, and it attacks once
      with Claw.
    - Weight of Years: Legendary action. One creature that it sees within 120 feet makes a DC 16 Constitution save. On a
      failure it gains 1 level of exhaustion, and looks 3d10 years older for as long as it has any. The sphinx can't do
      this again until its next turn starts.

  @things:creature,target-creature
  Scenario: Sphinx of Valor
    - Skills: Arcana +9, Perception +12, Religion +15.
    - Inscrutable: Trait. Unless it allows this, magic can't watch it from afar or read its thoughts. Wisdom (Insight)
      checks to judge its aims or honesty have Disadvantage.
    - Legendary Resistance: Trait. 3 a day, or 4 in its lair. It can turn a save that it failed into a success.
    - Multiattack: Two Claws and Roar.
    - Claw: Melee, +12 to hit, reach 5 feet, 20 (4d6 + 6) slashing.
    - Roar: 3 a day. Its magical roars come in order: First Roar, Second Roar, Third Roar. A long rest starts the order
      over.
    - First Roar: Each enemy in a 500-foot emanation makes a DC 20 Wisdom save, and is frightened for 1 minute on a
      failure.
    - Second Roar: Each enemy in a 500-foot emanation makes a DC 20 Wisdom save, and is paralyzed on a failure. It saves
      again as each of its turns ends, and a success frees it. After 1 minute it passes without a roll.
    - Third Roar: Each enemy in a 500-foot emanation makes a DC 20 Constitution save: 44 (8d10) thunder, or half on a
      success. One that fails also falls prone.
    - Spellcasting: Wisdom, save DC 20, no material components. At will: Detect Evil and Good, Thaumaturgy. 1 a day
      each: Detect Magic, Dispel Magic, Greater Restoration, Heroes' Feast, Zone of Truth.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Arcane Prowl: Legendary action. It may teleport to an empty space that it sees within 30 feet, and it attacks once
      with Claw.
    - Weight of Years: Legendary action. One creature that it sees within 120 feet makes a DC 16 Constitution save. On a
      failure it gains 1 level of exhaustion, and looks 3d10 years older for as long as it has any. The sphinx can't do
      this again until its next turn starts.

  @things:creature,target-creature
  Scenario: Sphinx of Wonder
    - Skills: Arcana +4, Religion +4, Stealth +5.
    - Rend: Melee, +5 to hit, reach 5 feet, 5 (1d4 + 3) slashing plus 7 (2d6) radiant.
    - Burst of Ingenuity: Reaction. 2 a day. When it or another creature within 30 feet rolls an ability check or a
      save, it gives that roll +2.

  @things:creature,target-creature
  Scenario: Spider
    - Skills: Stealth +4.
    - Bite: Melee, +4 to hit, reach 5 feet, 1 piercing plus 2 (1d4) poison.

  @things:creature,target-creature
  Scenario: Spirit Naga
    - Fiendish Restoration: Trait. It comes back to life at full hit points 1d6 days after dying. Nothing but Wish can
      stop this.
    - Multiattack: Three attacks, in any mix of Bite and Necrotic Ray.
    - Bite: Melee, +7 to hit, reach 10 feet, 7 (1d6 + 4) piercing plus 14 (4d6) poison.
    - Necrotic Ray: Ranged, +6 to hit, range 60 feet, 21 (6d6) necrotic.
    - Spellcasting: Intelligence, save DC 14, no somatic or material components. At will: Detect Magic, Mage Hand, Minor
      Illusion, Water Breathing. 2 a day each: Detect Thoughts, Dimension Door, Hold Person at level 3, Lightning Bolt
      at level 4.

  @things:creature,target-creature
  Scenario: Sprite
    - Skills: Perception +3, Stealth +8.
    - Needle Sword: Melee, +6 to hit, reach 5 feet, 6 (1d4 + 4) piercing.
    - Enchanting Bow: Ranged, +6 to hit, range 40/160 feet, 1 piercing. A hit charms the target until the sprite's next
      turn starts, with no save.
    - Heart Sight: One creature that it sees within 5 feet makes a DC 10 Charisma save. On a failure, the sprite learns
      its emotions and alignment. Celestials, fiends, and undead always fail.
    - Invisibility: It casts Invisibility, on itself only. Charisma, no components.

  @things:creature,target-creature
  Scenario: Spy
    - Size: Medium or Small.
    - Skills: Deception +5, Insight +4, Investigation +5, Perception +6, Sleight of Hand +4, Stealth +6.
    - Shortsword: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) piercing plus 7 (2d6) poison.
    - Hand Crossbow: Ranged, +4 to hit, range 30/120 feet, 5 (1d6 + 2) piercing plus 7 (2d6) poison.
    - Cunning Action: Bonus action. It can Dash, Disengage, or Hide.

  @things:creature,target-creature
  Scenario: Steam Mephit
    - Skills: Stealth +2.
    - Blurred Form: Trait. Attacks on it have Disadvantage, except while it is incapacitated.
    - Death Burst: Trait. It bursts on dying. Every creature in a 5-foot emanation makes a DC 10 Dexterity save: 5 (2d4)
      fire, or half on a success.
    - Claw: Melee, +2 to hit, reach 5 feet, 2 (1d4) slashing plus 2 (1d4) fire.
    - Steam Breath: Recharge 6. 15-foot cone, DC 10 Constitution save, 5 (2d4) fire, or half on a success. A creature
      that fails also loses 10 feet of speed until the mephit's next turn ends. Being underwater gives no resistance to
      this fire.

  @things:creature,target-creature
  Scenario: Stirge
    - Proboscis: Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) piercing. On a hit it latches on and can't make this attack
      while it stays there. The target takes 5 (2d4) necrotic whenever the stirge's turn starts. Letting go costs the
      stirge 5 feet of movement. Pulling it off takes an action from the target or from someone within 5 feet.

    - How do I get it off? The victim, or a creature within 5 feet, can pull off a stirge with an action. No check is
      needed.
    - Does it roll to hit while attached? No. An attached stirge deals 2d4 necrotic damage as each of its turns starts,
      with no roll to hit.

  @things:creature,target-creature
  Scenario: Stone Giant
    - Skills: Athletics +12, Perception +4, Stealth +5.
    - Multiattack: Two attacks, in any mix of Stone Club and Boulder.
    - Stone Club: Melee, +9 to hit, reach 15 feet, 22 (3d10 + 6) bludgeoning.
    - Boulder: Ranged, +9 to hit, range 60/240 feet, 15 (2d8 + 6) bludgeoning. A hit knocks a Large or smaller creature
      prone, with no save.
    - Deflect Missile: Reaction. Recharge 5-6. When a ranged attack roll hits it for bludgeoning, piercing, or slashing
      damage, it cuts the damage by 11 (1d10 + 6). If none is left, it can pick one creature that it sees within 60 feet
      to make a DC 17 Dexterity save: 11 (1d10 + 6) force, or none on a success.

  @things:creature,target-creature
  Scenario: Stone Golem
    - Multiattack: Two attacks, in any mix of Slam and Force Bolt.
    - Slam: Melee, +10 to hit, reach 5 feet, 15 (2d8 + 6) bludgeoning plus 9 (2d8) force.
    - Force Bolt: Ranged, +9 to hit, range 120 feet, 22 (4d10) force.
    - Slow: Bonus action. Recharge 5-6. It casts Slow. Constitution, save DC 17, no components.

  @things:creature,target-creature
  Scenario: Storm Giant
    - Skills: Arcana +8, Athletics +14, History +8, Perception +10.
    - Multiattack: Two attacks, in any mix of Storm Sword and Thunderbolt.
    - Storm Sword: Melee, +14 to hit, reach 10 feet, 23 (4d6 + 9) slashing plus 13 (3d8) lightning.
    - Thunderbolt: Ranged, +14 to hit, range 500 feet, 22 (2d12 + 9) lightning. A hit blinds and deafens the target
      until the giant's next turn starts, with no save.
    - Lightning Storm: Recharge 5-6. A cylinder, 10 feet in radius and 40 feet high, at a point that it sees within 500
      feet. Every creature inside makes a DC 18 Dexterity save: 55 (10d10) lightning, or half on a success.
    - Spellcasting: Wisdom, save DC 18, no material components. At will: Detect Magic, Light. 1 a day: Control Weather.

  @things:creature,target-creature
  Scenario: Succubus
    - Skills: Deception +9, Insight +5, Perception +5, Persuasion +9, Stealth +7.
    - Incubus Form: Trait. On finishing a long rest, it can become an incubus, and then uses the Incubus stat block.
    - Multiattack: One Fiendish Touch, and either Charm or Draining Kiss.
    - Fiendish Touch: Melee, +7 to hit, reach 5 feet, 16 (2d10 + 5) psychic.
    - Charm: It casts Dominate Person at level 8. Charisma, save DC 15, no components.
    - Draining Kiss: One creature within 5 feet that it has charmed makes a DC 15 Constitution save: 13 (3d8) psychic,
      or half on a success. Either way, the target's hit point maximum drops by the damage it took.
    - Shape-Shift: Bonus action. It becomes a Small or Medium humanoid, or goes back to its true form. It has its fly
      speed only in its true form, and no other figure changes. Its gear doesn't change with it.

  @things:creature,target-creature
  Scenario: Swarm of Bats
    - Bites: Melee, +4 to hit, reach 5 feet, 5 (2d4) piercing, or 2 (1d4) while the swarm is bloodied.

    - Can it be healed? No. A swarm can't regain hit points or gain temporary ones.
    - Can it share my space? Yes. A swarm can be in another creature's space, and another creature can be in the
      swarm's.

  @things:creature,target-creature
  Scenario: Swarm of Crawling Claws
    - Swarm of Grasping Hands: Melee, +4 to hit, reach 5 feet, 20 (4d8 + 2) necrotic, or 11 (2d8 + 2) while the swarm is
      bloodied. A hit knocks a Medium or smaller creature prone, with no save.

  @things:creature,target-creature
  Scenario: Swarm of Insects
    - Speed: 20 feet, climb or fly 20 feet (gm's choice).
    - Bites: Melee, +3 to hit, reach 5 feet, 6 (2d4 + 1) poison, or 3 (1d4 + 1) while the swarm is bloodied.

    - Can it be healed? No. A swarm can't regain hit points or gain temporary ones.
    - Can it share my space? Yes. A swarm can be in another creature's space, and another creature can be in the
      swarm's.

  @things:creature,target-creature
  Scenario: Swarm of Piranhas
    - Bites: Melee, +5 to hit, reach 5 feet, 8 (2d4 + 3) piercing, or 5 (1d4 + 3) while the swarm is bloodied. The
      attack has Advantage against a target that is missing any hit points.

  @things:creature,target-creature
  Scenario: Swarm of Rats
    - Bites: Melee, +2 to hit, reach 5 feet, 5 (2d4) piercing, or 2 (1d4) while the swarm is bloodied.

    - Can it be healed? No. A swarm can't regain hit points or gain temporary ones.
    - Can it share my space? Yes. A swarm can be in another creature's space, and another creature can be in the
      swarm's.
    - Does it deal less damage when hurt? Yes. While bloodied, a swarm of rats deals 1d4 damage instead of 2d4.

  @things:creature,target-creature
  Scenario: Swarm of Ravens
    - Skills: Perception +5.
    - Beaks: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) piercing, or 2 (1d4) while the swarm is bloodied.
    - Cacophony: Recharge 6. One creature in its space makes a DC 10 Wisdom save. A failure deafens it until the swarm's
      next turn starts, and while deafened it makes attacks and ability checks with Disadvantage.

  @things:creature,target-creature
  Scenario: Swarm of Venomous Snakes
    - Bites: Melee, +6 to hit, reach 5 feet, 8 (1d8 + 4) piercing, or 6 (1d4 + 4) while the swarm is bloodied. Either
      way, add 10 (3d6) poison.

  @things:creature,target-creature
  Scenario: Tarrasque
    - Skills: Perception +9.
    - Legendary Resistance: Trait. 6 a day. It can turn a save that it failed into a success.
    - Reflective Carapace: Trait. Magic Missile and spells that need a ranged attack roll never affect it. Roll 1d6 each
      time one targets it. On a 6, the spell bounces back to target its caster.
    - Multiattack: One Bite, and three more attacks in any mix of Claw and Tail.
    - Bite: Melee, +19 to hit, reach 15 feet, 36 (4d12 + 10) piercing. A hit leaves the target grappled (escape DC 20).
      While so held, it is restrained and can't teleport.
    - Claw: Melee, +19 to hit, reach 15 feet, 28 (4d8 + 10) slashing.
    - Tail: Melee, +19 to hit, reach 30 feet, 23 (3d8 + 10) bludgeoning. A hit knocks a Huge or smaller creature prone,
      with no save.
    - Thunderous Bellow: Recharge 5-6. 150-foot cone, DC 27 Constitution save, 78 (12d12) thunder, or half on a success.
      It strikes creatures, and objects that no one wears or carries. A target that fails is also deafened and
      frightened until its own next turn ends.
    - Swallow: Bonus action. One Large or smaller creature in the tarrasque's grapple makes a DC 27 Strength save. On a
      failure it is swallowed and no longer grappled, and can't teleport while inside. The tarrasque holds six at most.
      Anyone inside is blinded and restrained, has total cover from everything outside, and takes 56 (16d6) acid
      whenever the tarrasque's turn starts. If a creature inside deals it 60 or more damage in one turn, the tarrasque
      makes a DC 20 Constitution save as that turn ends. On a failure it spits them all out, prone, within 10 feet. Once
      it is dead they aren't restrained, and each can crawl out, prone, for 20 feet of movement.
    - Legendary actions: 3 a round.
    - Onslaught: Legendary action. It moves as far as half its speed and attacks once with Claw or Tail.
    - World-Shaking Movement: Legendary action. It moves as far as its speed, then sends a shock wave through a 60-foot
      emanation. With no save, creatures there lose concentration, and Medium or smaller ones fall prone. The tarrasque
      can't do this again until its next turn starts.

  @things:creature,target-creature
  Scenario: Tiger
    - Skills: Perception +3, Stealth +7.
    - Rend: Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) slashing. A hit knocks a Large or smaller creature prone, with
      no save.

  @things:creature,target-creature
  Scenario: Tough
    - Size: Medium or Small.
    - Mace: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) bludgeoning.
    - Heavy Crossbow: Ranged, +3 to hit, range 100/400 feet, 6 (1d10 + 1) piercing.

  @things:creature,target-creature
  Scenario: Tough Boss
    - Size: Medium or Small.
    - Multiattack: Two attacks, in any mix of Warhammer and Heavy Crossbow.
    - Warhammer: Melee, +5 to hit, reach 5 feet, 12 (2d8 + 3) bludgeoning. A hit pushes a Large or smaller creature as
      much as 10 feet directly away.
    - Heavy Crossbow: Ranged, +4 to hit, range 100/400 feet, 13 (2d10 + 2) piercing.

  @things:creature,target-creature
  Scenario: Treant
    - Multiattack: Two Slams.
    - Slam: Melee, +10 to hit, reach 5 feet, 16 (3d6 + 6) bludgeoning.
    - Hail of Bark: Ranged, +10 to hit, range 180 feet, 28 (4d10 + 6) piercing.
    - Animate Trees: 1 a day. Its magic wakes one or two trees that it sees within 60 feet. They use the treant's
      figures, but with Intelligence 1, Charisma 1, no speech, and no Animate Trees. They obey it and act right after
      it, on its initiative count. A tree stays awake for 1 day. That ends sooner if it or the treant dies, or they are
      over 120 feet apart. It then puts down roots if it can.

  @things:creature,target-creature
  Scenario: Triceratops
    - Multiattack: Two Gores.
    - Gore: Melee, +9 to hit, reach 5 feet, 19 (2d12 + 6) piercing. If it ran 20 feet or more directly at the target
      just before hitting, a Huge or smaller target takes 9 (2d8) more piercing and falls prone, with no save.

  @things:creature,target-creature
  Scenario: Troll
    - Skills: Perception +5.
    - Loathsome Limbs: Trait. 4 a day. It loses a limb when any turn ends in which it took 15 or more slashing damage,
      if it is then bloodied. The limb drops in its space as a Troll Limb, which acts right after the troll's turn. Each
      missing limb gives the troll 1 level of exhaustion. Its limbs grow back when it next regains hit points.
    - Regeneration: Trait. It heals 15 hit points whenever its turn starts. Taking acid or fire damage stops this on its
      next turn. It dies only by beginning a turn at 0 hit points and not regenerating.
    - Multiattack: Three Rends.
    - Rend: Melee, +7 to hit, reach 10 feet, 11 (2d6 + 4) slashing.
    - Charge: Bonus action. It moves directly at an enemy that it sees, as far as half its speed.

    - What stops its regeneration? Acid or fire damage stops a troll from regenerating on its next turn.
    - Does fire or acid stop its regeneration? Yes. Any acid or fire damage stops a troll from regenerating on its next
      turn only.
    - Does any other damage stop its regeneration? No. Only acid or fire damage stops a troll's Regeneration trait.
    - How much does it regenerate? A troll regains 15 hit points as each of its turns starts, unless it took acid or
      fire damage since its last one.
    - Does it regenerate at 0 hit points? Yes. A troll at 0 hit points still regenerates, unless acid or fire has
      stopped that for the turn.
    - How do we kill it? A troll dies only when it starts its turn at 0 hit points and can't regenerate, as after acid
      or fire damage.
    - Can its limbs be cut off? Yes. If a troll ends a turn bloodied after taking 15 or more slashing damage in it, a
      limb drops off and fights, up to 4 times a day.

  @things:creature,target-creature
  Scenario: Troll Limb
    - Regeneration: Trait. It heals 5 hit points whenever its turn starts. Taking acid or fire damage stops this on its
      next turn. It dies only by beginning a turn at 0 hit points and not regenerating.
    - Troll Spawn: Trait. It has all of a whole troll's senses. If it lasts 24 hours without being destroyed, roll 1d12:
      it becomes a troll on a 12, and withers on anything else.
    - Rend: Melee, +6 to hit, reach 5 feet, 9 (2d4 + 4) slashing.

  @things:creature,target-creature
  Scenario: Tyrannosaurus Rex
    - Skills: Perception +4.
    - Multiattack: One Bite and one Tail.
    - Bite: Melee, +10 to hit, reach 10 feet, 33 (4d12 + 7) piercing. A hit leaves a Large or smaller creature grappled
      (escape DC 17). While so held, it is restrained, and the Tail attack can't target it.
    - Tail: Melee, +10 to hit, reach 15 feet, 25 (4d8 + 7) bludgeoning. A hit knocks a Huge or smaller creature prone,
      with no save.

  @things:creature,target-creature
  Scenario: Unicorn
    - Legendary Resistance: Trait. 3 a day. It can turn a save that it failed into a success.
    - Multiattack: One Hooves and one Radiant Horn.
    - Hooves: Melee, +7 to hit, reach 5 feet, 11 (2d6 + 4) bludgeoning.
    - Radiant Horn: Melee, +7 to hit, reach 5 feet, 9 (1d10 + 4) radiant.
    - Spellcasting: Charisma, save DC 14, no components. At will: Detect Evil and Good, Druidcraft. 1 a day each: Calm
      Emotions, Dispel Evil and Good, Entangle, Pass without Trace, Word of Recall.
    - Unicorn's Blessing: Bonus action. 3 a day. Using Charisma, it casts either Cure Wounds or Lesser Restoration on
      another creature that its horn touches.
    - Legendary actions: 3 a round.
    - Charging Horn: Legendary action. It moves as far as half its speed, provoking no opportunity attacks, and attacks
      once with Radiant Horn.
    - Shimmering Shield: Legendary action. It shields itself or one creature that it sees within 60 feet. The target
      gets 10 (3d6) temporary hit points. It also has +2 AC until the unicorn's next turn ends. The unicorn can't do
      this again until its next turn starts.

  @things:creature,target-creature
  Scenario: Vampire
    - Size: Medium or Small.
    - Skills: Perception +7, Stealth +9.
    - Legendary Resistance: Trait. 3 a day, or 4 in its lair. It can turn a save that it failed into a success.
    - Misty Escape: Trait. At 0 hit points away from its resting place, it turns to mist by Shape-Shift, which takes no
      action. If it can't, as in sunlight or running water, it is destroyed. As mist at 0 hit points it can't change
      back, and it is destroyed unless it gets to its resting place in 2 hours. There it takes vampire form, and is
      paralyzed until it has at least 1 hit point. It gets 1 hit point back after 1 hour there.
    - Forbiddance: Trait. It can go into a home only if an occupant invites it.
    - Running Water: Trait. Ending its turn in running water deals it 20 acid.
    - Stake to the Heart: Trait. A piercing weapon driven into its heart paralyzes it until the weapon comes out. This
      works only while it lies incapacitated in its resting place.
    - Sunlight: Trait. Starting its turn in sunlight deals it 20 radiant. Its attacks and ability checks have
      Disadvantage in sunlight.
    - Multiattack: Vampire form only. Two Grave Strikes and Bite.
    - Grave Strike: Vampire form only. Melee, +9 to hit, reach 5 feet, 8 (1d8 + 4) bludgeoning plus 7 (2d6) necrotic. A
      hit leaves a Large or smaller creature grappled (escape DC 14), which takes one of its two hands.
    - Bite: Bat or vampire form only. It picks one creature within 5 feet that is willing, grappled, incapacitated, or
      restrained. That creature makes a DC 17 Constitution save: 6 (1d4 + 4) piercing plus 13 (3d8) necrotic, or none on
      a success. The necrotic damage taken comes off the target's hit point maximum and heals the vampire by as much. A
      humanoid that this damage brings to 0 hit points, if then buried, rises at the next sunset as a vampire spawn that
      the vampire controls.
    - Charm: Bonus action. Recharge 5-6. It casts Charm Person, which lasts 24 hours. Charisma, save DC 17, no
      components. The charmed target accepts its Bite, and that damage doesn't break the spell. Afterward the target
      doesn't know that the vampire charmed it.
    - Shape-Shift: Bonus action. It becomes a Tiny bat or a Medium mist cloud, or goes back to vampire form. It can't do
      so in sunlight or running water. What it wears changes with it.
    - Bat Form: Trait. As a bat it has a speed of 5 feet, flies 30 feet, and can't speak. Only its size and speed
      change.
    - Mist Form: Trait. As mist it weighs nothing, has a speed of 5 feet, flies 20 feet, and can hover. It can't take
      actions, talk, or handle objects. It can stop in an enemy's space, and goes wherever air can, but not through
      liquid. It has resistance to every kind of damage, other than from sunlight.
    - Legendary actions: 3 a round, or 4 in its lair.
    - Beguile: Legendary action. It casts Command. Charisma, save DC 17, no components. The vampire can't do this again
      until its next turn starts.
    - Deathless Strike: Legendary action. It moves as far as half its speed and attacks once with Grave Strike.

    - Does the lost hit point maximum come back? Yes. A hit point maximum lowered by a vampire returns to normal after a
      long rest.
    - What does sunlight do to it? A vampire that starts its turn in sunlight takes 20 radiant damage. Its attacks and
      ability checks there have Disadvantage.
    - Does it regenerate? No. A vampire has no Regeneration trait. It heals by biting.
    - Can it bite anyone it likes? No. A vampire can bite only a creature that is willing, grappled, incapacitated, or
      restrained.
    - Can it enter a home uninvited? No. A vampire can't enter a residence unless an occupant invites it.
    - What does running water do to it? A vampire that ends its turn in running water takes 20 acid damage.
    - What happens when it drops to 0 hit points? Away from its resting place, a vampire at 0 hit points turns to mist
      and has 2 hours to get there. In sunlight or running water it is destroyed.
    - Does a stake kill it? No. A piercing weapon in the heart only paralyzes a vampire, which must be lying
      incapacitated in its resting place.
    - Does sunlight hurt it? Yes. A vampire that starts its turn in sunlight takes 20 radiant damage, and has
      Disadvantage on attacks and ability checks there.
    - Does running water hurt it? Yes. A vampire that ends its turn in running water takes 20 acid damage.
    - Does its bite lower my hit point maximum? Yes. The necrotic damage of a vampire's bite lowers your hit point
      maximum by as much, until you finish a long rest.
    - Does its bite heal it? Yes. A vampire regains hit points equal to the necrotic damage of its bite.
    - Does a stake work while it is awake? No. A stake affects a vampire only as it lies incapacitated where it rests.
    - Does it turn to mist at 0 hit points? Yes. At 0 hit points outside its resting place, a vampire turns to mist. In
      sunlight or running water it can't, and is destroyed.
    - Can it take a legendary action on its own turn? No. The vampire takes a legendary action only right after another
      creature's turn.

  @things:creature,target-creature
  Scenario: Vampire Familiar
    - Size: Medium or Small.
    - Skills: Perception +4, Persuasion +4, Stealth +7.
    - Immune to being charmed: but not by its vampire master.
    - Vampiric Connection: Trait. While the two share a plane, its vampire master can talk with it by telepathy and use
      its senses.
    - Multiattack: Two Umbral Dagger attacks.
    - Umbral Dagger: Melee or ranged, +5 to hit, reach 5 feet or range 20/60 feet, 5 (1d4 + 3) piercing plus 7 (3d4)
      necrotic. A target that this brings to 0 hit points is stable, but is poisoned for 1 hour and paralyzed while
      poisoned.
    - Deathless Agility: Bonus action. It can Dash or Disengage.

  @things:creature,target-creature
  Scenario: Vampire Spawn
    - Size: Medium or Small.
    - Skills: Perception +3, Stealth +6.
    - Forbiddance: Trait. It can go into a home only if an occupant invites it.
    - Running Water: Trait. Ending its turn in running water deals it 20 acid.
    - Stake to the Heart: Trait. A piercing weapon driven into its heart destroys it. This works only while it is
      incapacitated.
    - Sunlight: Trait. Starting its turn in sunlight deals it 20 radiant. Its attacks and ability checks have
      Disadvantage in sunlight.
    - Multiattack: Two Claws and Bite.
    - Claw: Melee, +6 to hit, reach 5 feet, 8 (2d4 + 3) slashing. A hit leaves a Medium or smaller creature grappled
      (escape DC 13), which takes one of its two claws.
    - Bite: It picks one creature within 5 feet that is willing, grappled, incapacitated, or restrained. That creature
      makes a DC 14 Constitution save: 5 (1d4 + 3) piercing plus 10 (3d6) necrotic, or none on a success. The necrotic
      damage taken comes off the target's hit point maximum and heals the vampire by as much.
    - Deathless Agility: Bonus action. It can Dash or Disengage.

    - Does the lost hit point maximum come back? Yes. A hit point maximum lowered by a vampire spawn returns to normal
      after a long rest.
    - What does sunlight do to it? A vampire spawn that starts its turn in sunlight takes 20 radiant damage. Its attacks
      and ability checks there have Disadvantage.
    - Does it regenerate? No. A vampire spawn has no Regeneration trait. It heals by biting.
    - Can it bite anyone it likes? No. A vampire spawn can bite only a creature that is willing, grappled,
      incapacitated, or restrained.
    - Can it enter a home uninvited? No. A vampire spawn can't enter a residence unless an occupant invites it.
    - What does running water do to it? A vampire spawn that ends its turn in running water takes 20 acid damage.
    - Does a stake kill it? Yes. A piercing weapon in the heart destroys a vampire spawn, but only while it is
      incapacitated.
    - Does it turn to mist at 0 hit points? No. A vampire spawn has no mist form to escape in.
    - Does sunlight hurt it? Yes. A vampire spawn that starts its turn in sunlight takes 20 radiant damage, and has
      Disadvantage on attacks and ability checks there.
    - Does running water hurt it? Yes. A vampire spawn that ends its turn in running water takes 20 acid damage.
    - Does its bite lower my hit point maximum? Yes. The necrotic damage of a vampire spawn's bite lowers your hit point
      maximum by as much, until you finish a long rest.
    - Does its bite heal it? Yes. A vampire spawn regains hit points equal to the necrotic damage of its bite.

  @things:creature,target-creature
  Scenario: Venomous Snake
    - Bite: Melee, +4 to hit, reach 5 feet, 4 (1d4 + 2) piercing plus 3 (1d6) poison.

  @things:creature,target-creature
  Scenario: Violet Fungus
    - Multiattack: Two attacks with Rotting Touch.
    - Rotting Touch: Melee, +2 to hit, reach 10 feet, 4 (1d8) necrotic.

  @things:creature,target-creature
  Scenario: Vrock
    - Demonic Restoration: Trait. When it dies anywhere but the Abyss, its body melts into ichor. It comes back at once
      in a new body, at full hit points, somewhere in the Abyss.
    - Multiattack: Two Shreds.
    - Shred: Melee, +6 to hit, reach 5 feet, 10 (2d6 + 3) piercing plus 10 (3d6) poison.
    - Spores: Recharge 6. Every creature in a 20-foot emanation makes a DC 15 Constitution save. One that fails is
      poisoned, and takes 5 (1d10) poison whenever its own turn starts while that lasts. It saves again as each of its
      turns ends, and a success frees it. So does a flask of holy water poured over it.
    - Stunning Screech: 1 a day. Every creature in a 20-foot emanation makes a DC 15 Constitution save, which demons
      always pass. One that fails takes 10 (3d6) thunder and is stunned until the vrock's next turn ends. A success
      avoids all of it.

  @things:creature,target-creature
  Scenario: Warhorse
    - Hooves: Melee, +6 to hit, reach 5 feet, 9 (2d4 + 4) bludgeoning. If it ran 20 feet or more directly at the target
      just before hitting, a Large or smaller creature takes 5 (2d4) more bludgeoning and falls prone, with no save.

  @things:creature,target-creature
  Scenario: Warhorse Skeleton
    - Hooves: Melee, +6 to hit, reach 5 feet, 7 (1d6 + 4) bludgeoning. If it ran 20 feet or more directly at the target
      just before hitting, a Large or smaller creature falls prone, with no save.

  @things:creature,target-creature
  Scenario: Warrior Infantry
    - Size: Medium or Small.
    - Spear: Melee or ranged, +3 to hit, reach 5 feet or range 20/60 feet, 4 (1d6 + 1) piercing.

  @things:creature,target-creature
  Scenario: Warrior Veteran
    - Size: Medium or Small.
    - Skills: Athletics +5, Perception +2.
    - Multiattack: Two attacks with Greatsword or Heavy Crossbow.
    - Greatsword: Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) slashing.
    - Heavy Crossbow: Ranged, +3 to hit, range 100/400 feet, 12 (2d10 + 1) piercing.
    - Parry: Reaction. When a melee attack roll hits it while it holds a weapon, it gets +2 AC against that attack,
      which may then miss.

  @things:creature,target-creature
  Scenario: Water Elemental
    - Freeze: Trait. Cold damage costs it 20 feet of speed until its next turn ends.
    - Water Form: Trait. It can stop in an enemy's space, and fits through a 1-inch gap at no extra cost in movement.
    - Multiattack: Two Slams.
    - Slam: Melee, +7 to hit, reach 5 feet, 13 (2d8 + 4) bludgeoning. A hit knocks a Medium or smaller creature prone,
      with no save.
    - Whelm: Recharge 4-6. Every creature in its space makes a DC 15 Strength save: 22 (4d8 + 4) bludgeoning, or half on
      a success. A Large or smaller one that fails is also grappled (escape DC 14). While so held, it is restrained,
      suffocates unless it breathes water, and takes 9 (2d8) bludgeoning whenever the elemental's turn starts. Whelm
      holds one Large creature, or two that are Medium or smaller. Someone within 5 feet can drag a creature free with
      an action and a DC 14 Strength (Athletics) check.

  @things:creature,target-creature
  Scenario: Weasel
    - Skills: Acrobatics +5, Perception +3, Stealth +5.
    - Bite: Melee, +5 to hit, reach 5 feet, 1 piercing.

  @things:creature,target-creature
  Scenario: Werebear
    - Size: Medium or Small.
    - Speed: 30 feet, 40 feet (bear form only), climb 30 feet (bear form only).
    - Skills: Perception +7.
    - Multiattack: Two attacks, in any mix of Handaxe and Rend. A Bite can replace one.
    - Bite: Bear or hybrid form only. Melee, +7 to hit, reach 5 feet, 17 (2d12 + 4) piercing. A humanoid that it hits
      makes a DC 14 Constitution save. On a failure it is cursed: should it drop to 0 hit points, it turns into a
      werebear with 10 hit points instead, run by the GM. A success makes it safe from this werebear's curse for 24
      hours.
    - Handaxe: Humanoid or hybrid form only. Melee or ranged, +7 to hit, reach 5 feet or range 20/60 feet, 14 (3d6 + 4)
      slashing.
    - Rend: Bear or hybrid form only. Melee, +7 to hit, reach 5 feet, 13 (2d8 + 4) slashing.
    - Shape-Shift: Bonus action. It becomes a Large bear or a Large bear-humanoid hybrid, or goes back to its true,
      humanoid form. Only its size changes. Its gear doesn't change with it.

  @things:creature,target-creature
  Scenario: Wereboar
    - Size: Medium or Small.
    - Speed: 30 feet, 40 feet (boar form only).
    - Skills: Perception +2.
    - Multiattack: Two attacks, in any mix of Javelin and Tusk. A Gore can replace one.
    - Gore: Boar or hybrid form only. Melee, +5 to hit, reach 5 feet, 12 (2d8 + 3) piercing. A humanoid that it hits
      makes a DC 12 Constitution save. On a failure it is cursed: should it drop to 0 hit points, it turns into a
      wereboar with 10 hit points instead, run by the GM. A success makes it safe from this wereboar's curse for 24
      hours.
    - Javelin: Humanoid or hybrid form only. Melee or ranged, +5 to hit, reach 5 feet or range 30/120 feet, 13 (3d6 + 3)
      piercing.
    - Tusk: Boar or hybrid form only. Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) piercing. If it ran 20 feet or more
      directly at the target just before hitting, a Medium or smaller creature takes 7 (2d6) more piercing and falls
      prone, with no save.
    - Shape-Shift: Bonus action. It becomes a Small boar or a Medium boar-humanoid hybrid, or goes back to its true,
      humanoid form. Only its size changes. Its gear doesn't change with it.

  @things:creature,target-creature
  Scenario: Wererat
    - Size: Medium or Small.
    - Skills: Perception +4, Stealth +5.
    - Multiattack: Two attacks, in any mix of Scratch and Hand Crossbow. A Bite can replace one.
    - Bite: Rat or hybrid form only. Melee, +5 to hit, reach 5 feet, 8 (2d4 + 3) piercing. A humanoid that it hits makes
      a DC 11 Constitution save. On a failure it is cursed: should it drop to 0 hit points, it turns into a wererat with
      10 hit points instead, run by the GM. A success makes it safe from this wererat's curse for 24 hours.
    - Scratch: Melee, +5 to hit, reach 5 feet, 6 (1d6 + 3) slashing.
    - Hand Crossbow: Humanoid or hybrid form only. Ranged, +5 to hit, range 30/120 feet, 6 (1d6 + 3) piercing.
    - Shape-Shift: Bonus action. It becomes a Small rat or a Medium rat-humanoid hybrid, or goes back to its true,
      humanoid form. Only its size changes. Its gear doesn't change with it.

  @things:creature,target-creature
  Scenario: Weretiger
    - Size: Medium or Small.
    - Speed: 30 feet, 40 feet (tiger form only).
    - Skills: Perception +5, Stealth +4.
    - Multiattack: Two attacks, in any mix of Scratch and Longbow. A Bite can replace one.
    - Bite: Tiger or hybrid form only. Melee, +5 to hit, reach 5 feet, 12 (2d8 + 3) piercing. A humanoid that it hits
      makes a DC 13 Constitution save. On a failure it is cursed: should it drop to 0 hit points, it turns into a
      weretiger with 10 hit points instead, run by the GM. A success makes it safe from this weretiger's curse for 24
      hours.
    - Scratch: Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) slashing.
    - Longbow: Humanoid or hybrid form only. Ranged, +4 to hit, range 150/600 feet, 11 (2d8 + 2) piercing.
    - Prowl: Bonus action. Tiger or hybrid form only. It moves as far as its speed, provoking no opportunity attacks,
      and can then Hide.
    - Shape-Shift: Bonus action. It becomes a Large tiger or a Large tiger-humanoid hybrid, or goes back to its true,
      humanoid form. Only its size changes. Its gear doesn't change with it.

  @things:creature,target-creature
  Scenario: Werewolf
    - Size: Medium or Small.
    - Speed: 30 feet, 40 feet (wolf form only).
    - Skills: Perception +4, Stealth +4.
    - Multiattack: Two attacks, in any mix of Scratch and Longbow. A Bite can replace one.
    - Bite: Wolf or hybrid form only. Melee, +5 to hit, reach 5 feet, 12 (2d8 + 3) piercing. A humanoid that it hits
      makes a DC 12 Constitution save. On a failure it is cursed: should it drop to 0 hit points, it turns into a
      werewolf with 10 hit points instead, run by the GM. A success makes it safe from this werewolf's curse for 24
      hours.
    - Scratch: Melee, +5 to hit, reach 5 feet, 10 (2d6 + 3) slashing.
    - Longbow: Humanoid or hybrid form only. Ranged, +4 to hit, range 150/600 feet, 11 (2d8 + 2) piercing.
    - Shape-Shift: Bonus action. It becomes a Medium wolf or a Large wolf-humanoid hybrid, or goes back to its true,
      humanoid form. Only its size changes. Its gear doesn't change with it.

    - Do I need silver or magic to hurt it? No. Ordinary weapons hurt a werewolf normally.
    - Does its bite pass on the curse? Yes. A bitten humanoid that fails a DC 12 Constitution save is cursed, and
      becomes a werewolf if it then drops to 0 hit points.
    - Do its claws pass on the curse? No. Only a werewolf's bite carries the curse.

  @things:creature,target-creature
  Scenario: White Dragon Wyrmling
    - Skills: Perception +4, Stealth +2.
    - Multiattack: Two Rend attacks.
    - Rend: Melee, +4 to hit, reach 5 feet, 6 (1d8 + 2) slashing plus 2 (1d4) cold.
    - Cold Breath: Recharge 5-6. 15-foot cone, DC 12 Constitution save, 22 (5d8) cold, or half on a success.

    - When does its breath come back? Roll a d6 as each of the white dragon wyrmling's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A white dragon wyrmling has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The white dragon wyrmling must recharge its damaging breath first,
      by rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Wight
    - Skills: Perception +3, Stealth +4.
    - Multiattack: Two attacks, in any mix of Necrotic Sword and Necrotic Bow. Life Drain can replace one.
    - Necrotic Sword: Melee, +4 to hit, reach 5 feet, 6 (1d8 + 2) slashing plus 4 (1d8) necrotic.
    - Necrotic Bow: Ranged, +4 to hit, range 150/600 feet, 6 (1d8 + 2) piercing plus 4 (1d8) necrotic.
    - Life Drain: One creature within 5 feet makes a DC 13 Constitution save: 6 (1d8 + 2) necrotic, or none on a
      success. Its hit point maximum drops by the damage it took. A humanoid that this kills gets up after 24 hours as a
      zombie that the wight controls, unless someone revives it or destroys the body first. The wight controls twelve
      zombies at most.

    - Does sunlight give it Disadvantage on attacks? Yes. A wight in sunlight has Disadvantage on its attack rolls.
    - Does the lost hit point maximum come back? Yes. A hit point maximum lowered by a wight returns to normal after a
      long rest.
    - Is there a save against its Life Drain? Yes. A DC 13 Constitution save avoids a wight's Life Drain entirely.
    - Do its victims rise as zombies? Yes. A humanoid killed by a wight's Life Drain rises as its zombie 24 hours later,
      unless revived or its body is destroyed.
    - Does it lower my hit point maximum? Yes. Unless you pass a DC 13 Constitution save, a wight's Life Drain lowers
      your hit point maximum by its damage, until a long rest.

  @things:creature,target-creature
  Scenario: Will-o'-Wisp
    - Ephemeral: Trait. It is unable to carry or wear things.
    - Illumination: Trait. It gives off bright light for 20 feet around, and dim light for 20 feet more.
    - Shock: Melee, +4 to hit, reach 5 feet, 11 (2d8 + 2) lightning.
    - Consume Life: Bonus action. It picks one living creature at 0 hit points that it sees within 5 feet. That creature
      dies unless it passes a DC 10 Constitution save, and its death heals the wisp for 10 (3d6) hit points.
    - Vanish: Bonus action. It and its light turn invisible for as long as it concentrates. This ends right after it
      rolls an attack or uses Consume Life.

    - Can it kill a dying creature? Yes. As a bonus action, a will-o'-wisp can make a living creature at 0 hit points
      within 5 feet pass a DC 10 Constitution save or die.

  @things:creature,target-creature
  Scenario: Winter Wolf
    - Skills: Perception +5, Stealth +5.
    - Bite: Melee, +6 to hit, reach 5 feet, 11 (2d6 + 4) piercing. A hit knocks a Large or smaller creature prone, with
      no save.
    - Cold Breath: Recharge 5-6. 15-foot cone, DC 12 Constitution save, 18 (4d8) cold, or half on a success.

  @things:creature,target-creature
  Scenario: Wolf
    - Skills: Perception +5, Stealth +4.
    - Bite: Melee, +4 to hit, reach 5 feet, 5 (1d6 + 2) piercing. A hit knocks a Medium or smaller creature prone, with
      no save.

    - Do I get a save against being knocked prone? No. A wolf's bite knocks a Medium or smaller creature prone with no
      save.
    - Can it knock a Large creature prone? No. A wolf's bite knocks down only a Medium or smaller creature.
    - Does it get Advantage when an ally is beside its target? Yes. A wolf has Advantage on attacks against a creature
      within 5 feet of one of its allies, unless that ally is incapacitated.

  @things:creature,target-creature
  Scenario: Worg
    - Skills: Perception +4.
    - Bite: Melee, +5 to hit, reach 5 feet, 7 (1d8 + 3) piercing. A hit gives Advantage to the next attack on that
      target, if it comes before the worg's next turn starts.

  @things:creature,target-creature
  Scenario: Wraith
    - Size: Medium or Small.
    - Life Drain: Melee, +6 to hit, reach 5 feet, 21 (4d8 + 3) necrotic. A creature that it hits also has its hit point
      maximum cut by the damage it took, with no save.
    - Create Specter: It picks the corpse, within 10 feet, of a humanoid that died no more than 1 minute ago. The spirit
      becomes a specter that the wraith controls, appearing where the body lies or in the closest empty space. The
      wraith controls seven specters at most.

    - Does sunlight give it Disadvantage on attacks? Yes. A wraith in sunlight has Disadvantage on its attack rolls.
    - Does the lost hit point maximum come back? Yes. A hit point maximum lowered by a wraith returns to normal after a
      long rest.
    - Is there a save against its Life Drain? No. A wraith's Life Drain lowers your hit point maximum by the damage,
      with no save.
    - Can it move through walls and creatures? Yes. A wraith moves through creatures and objects as difficult terrain.
      Ending its turn within an object deals it 1d10 force damage.
    - Does it lower my hit point maximum? Yes. A wraith's Life Drain lowers your hit point maximum by its damage, until
      a long rest.

  @things:creature,target-creature
  Scenario: Wyvern
    - Skills: Perception +4.
    - Multiattack: One Bite and one Sting.
    - Bite: Melee, +7 to hit, reach 5 feet, 13 (2d8 + 4) piercing.
    - Sting: Melee, +7 to hit, reach 10 feet, 11 (2d6 + 4) piercing plus 24 (7d6) poison. A hit poisons the target until
      the wyvern's next turn starts, with no save.

  @things:creature,target-creature
  Scenario: Xorn
    - Skills: Perception +6, Stealth +6.
    - Treasure Sense: Trait. It knows exactly where precious metals and stones are within 60 feet.
    - Multiattack: One Bite and three Claws.
    - Bite: Melee, +6 to hit, reach 5 feet, 17 (4d6 + 3) piercing.
    - Claw: Melee, +6 to hit, reach 5 feet, 8 (1d10 + 3) slashing.
    - Charge: Bonus action. It moves directly at an enemy that it senses, as far as its speed or its burrow speed.

  @things:creature,target-creature
  Scenario: Young Black Dragon
    - Skills: Perception +6, Stealth +5.
    - Multiattack: Three Rend attacks.
    - Rend: Melee, +7 to hit, reach 10 feet, 9 (2d4 + 4) slashing plus 3 (1d6) acid.
    - Acid Breath: Recharge 5-6. 30-foot line, 5 feet wide, DC 14 Dexterity save, 49 (14d6) acid, or half on a success.

    - When does its breath come back? Roll a d6 as each of the young black dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A young black dragon has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The young black dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Young Blue Dragon
    - Skills: Perception +9, Stealth +4.
    - Multiattack: Three Rend attacks.
    - Rend: Melee, +9 to hit, reach 10 feet, 12 (2d6 + 5) slashing plus 5 (1d10) lightning.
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
    - Multiattack: Three Rend attacks. It may trade two of them for Sleep Breath.
    - Rend: Melee, +7 to hit, reach 10 feet, 15 (2d10 + 4) slashing.
    - Fire Breath: Recharge 5-6. 40-foot line, 5 feet wide, DC 14 Dexterity save, 38 (11d6) fire, or half on a success.
    - Sleep Breath: 30-foot cone, DC 14 Constitution save. A creature that fails is incapacitated until its next turn
      ends, and then saves again. A second failure leaves it unconscious for 1 minute. The effect ends if it takes
      damage, or if someone within 5 feet spends an action waking it.

    - When does its breath come back? Roll a d6 as each of the young brass dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A young brass dragon has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The young brass dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Young Bronze Dragon
    - Skills: Insight +4, Perception +7, Stealth +3.
    - Multiattack: Three Rend attacks. It may trade one of them for Repulsion Breath.
    - Rend: Melee, +8 to hit, reach 10 feet, 16 (2d10 + 5) slashing.
    - Lightning Breath: Recharge 5-6. 60-foot line, 5 feet wide, DC 15 Dexterity save, 49 (9d10) lightning, or half on a
      success.
    - Repulsion Breath: 30-foot cone, DC 15 Strength save. A creature that fails is pushed straight back as far as 40
      feet and falls prone.

    - When does its breath come back? Roll a d6 as each of the young bronze dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A young bronze dragon has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The young bronze dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Young Copper Dragon
    - Skills: Deception +5, Perception +7, Stealth +4.
    - Multiattack: Three Rend attacks. It may trade one of them for Slowing Breath.
    - Rend: Melee, +7 to hit, reach 10 feet, 15 (2d10 + 4) slashing.
    - Acid Breath: Recharge 5-6. 40-foot line, 5 feet wide, DC 14 Dexterity save, 40 (9d8) acid, or half on a success.
    - Slowing Breath: 30-foot cone, DC 14 Constitution save. Until its next turn ends, a creature that fails has half
      speed and no reactions, and must choose between an action and a bonus action on its turn.

    - When does its breath come back? Roll a d6 as each of the young copper dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A young copper dragon has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The young copper dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Young Gold Dragon
    - Skills: Insight +5, Perception +9, Persuasion +9, Stealth +6.
    - Multiattack: Three Rend attacks. It may trade one of them for Weakening Breath.
    - Rend: Melee, +10 to hit, reach 10 feet, 17 (2d10 + 6) slashing.
    - Fire Breath: Recharge 5-6. 30-foot cone, DC 17 Dexterity save, 55 (10d10) fire, or half on a success.
    - Weakening Breath: 30-foot cone, DC 17 Strength save, skipping creatures that this breath already affects. One that
      fails has Disadvantage on attack rolls, checks and saves that use Strength, and its damage rolls are 3 (1d6)
      lower. The victim saves again as each of its turns ends, and a success ends the effect; after 1 minute the save
      passes by itself.

    - When does its breath come back? Roll a d6 as each of the young gold dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A young gold dragon has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The young gold dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Young Green Dragon
    - Skills: Deception +5, Perception +7, Stealth +4.
    - Multiattack: Three Rend attacks.
    - Rend: Melee, +7 to hit, reach 10 feet, 11 (2d6 + 4) slashing plus 7 (2d6) poison.
    - Poison Breath: Recharge 5-6. 30-foot cone, DC 14 Constitution save, 42 (12d6) poison, or half on a success.

    - When does its breath come back? Roll a d6 as each of the young green dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A young green dragon has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The young green dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Young Red Dragon
    - Skills: Perception +8, Stealth +4.
    - Multiattack: Three Rend attacks.
    - Rend: Melee, +10 to hit, reach 10 feet, 13 (2d6 + 6) slashing plus 3 (1d6) fire.
    - Fire Breath: Recharge 5-6. 30-foot cone, DC 17 Dexterity save, 56 (16d6) fire, or half on a success.

    - When does its breath come back? Roll a d6 as each of the young red dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A young red dragon has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The young red dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Young Silver Dragon
    - Skills: History +6, Perception +8, Stealth +4.
    - Multiattack: Three Rend attacks. It may trade one of them for Paralyzing Breath.
    - Rend: Melee, +10 to hit, reach 10 feet, 15 (2d8 + 6) slashing.
    - Cold Breath: Recharge 5-6. 30-foot cone, DC 17 Constitution save, 49 (11d8) cold, or half on a success.
    - Paralyzing Breath: 30-foot cone, DC 17 Constitution save. A creature that fails is incapacitated until its next
      turn ends, and then saves again. A second failure paralyzes it. The victim saves again as each of its turns ends,
      and a success ends the effect; after 1 minute the save passes by itself.

    - When does its breath come back? Roll a d6 as each of the young silver dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A young silver dragon has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The young silver dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Young White Dragon
    - Skills: Perception +6, Stealth +3.
    - Multiattack: Three Rend attacks.
    - Rend: Melee, +7 to hit, reach 10 feet, 9 (2d4 + 4) slashing plus 2 (1d4) cold.
    - Cold Breath: Recharge 5-6. 30-foot cone, DC 15 Constitution save, 40 (9d8) cold, or half on a success.

    - When does its breath come back? Roll a d6 as each of the young white dragon's turns starts. On a 5 or 6, its
      damaging breath is ready again.
    - Is it legendary? No. A young white dragon has no legendary actions and no Legendary Resistance.
    - Can it use its damaging breath every turn? No. The young white dragon must recharge its damaging breath first, by
      rolling a 5 or 6 on a d6 as its turn starts.

  @things:creature,target-creature
  Scenario: Zombie
    - Slam: Melee, +3 to hit, reach 5 feet, 5 (1d8 + 1) bludgeoning.

    - Does radiant damage keep it down? Yes. The zombie gets no Undead Fortitude save when radiant damage drops it to 0
      hit points.
    - Does a critical hit keep it down? Yes. The zombie gets no Undead Fortitude save when a critical hit drops it to 0
      hit points.
    - What does it roll to stay up? At 0 hit points, the zombie makes a Constitution save, DC 5 plus the damage, to stay
      at 1. Radiant damage or a critical hit allows none.
    - Can it cheat death more than once? Yes. The zombie can make its Undead Fortitude save every time that it drops to
      0 hit points.
