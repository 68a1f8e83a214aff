Feature: Species traits
  Source: Races

  @things:feats
  Scenario: Artificer's Lore
    Source: Races > Gnome
    Matters in: skill

    On an Intelligence (History) check about a magic item, an alchemical object, or a technological device, you can add
    double your proficiency bonus in place of the usual one.

    - Kind: species trait.
    - Gained: Rock Gnome.
    - Takes: always on.

  @things:feats
  Scenario: Brave (trait)
    Source: Races > Halfling
    Matters in: save

    Your saves against being frightened have Advantage.

    - Kind: species trait.
    - Gained: Halfling.
    - Takes: always on.

    - Does it make me immune to fear? No. Brave gives Advantage on saves against being frightened, not immunity.

  @things:feats
  Scenario: Breath Weapon (dragonborn)
    Source: Races > Dragonborn
    Also called: dragonborn breath
    Matters in: damage-roll, save

    As an action, once per short or long rest, you breathe your ancestry's damage type. Black, blue, brass, bronze, and
    copper breathe a line 30 feet long and 5 feet wide, with a Dexterity save. Gold and red breathe a 15-foot cone, with
    a Dexterity save. Green, silver, and white breathe a 15-foot cone, with a Constitution save. Everyone in the area
    saves against DC 8 + your Constitution modifier + your proficiency bonus. A failure takes 2d6 damage and a success
    takes half. That becomes 3d6 at level 6, 4d6 at 11, and 5d6 at 16.

    - Kind: species trait.
    - Gained: Dragonborn.
    - Takes: action.
    - Uses: once per short or long rest.
    - Damage: 2d6 from level 1; 3d6 from level 6; 4d6 from level 11; 5d6 from level 16.
    - Damage type: acid, cold, fire, lightning, or poison, by your ancestry.
    - Save: Dexterity, or Constitution for green, silver, and white.
    - Dc: 8 + your Constitution modifier + your proficiency bonus.
    - On a save: half damage.
    - Area: a 30-foot line 5 feet wide or a 15-foot cone, by your ancestry.

    - Does it replace just one attack? No. A dragonborn's Breath Weapon takes your whole action.
    - Does it come back on a short rest? Yes. A dragonborn's Breath Weapon comes back on a short or long rest.
    - Can I choose a cone or a line each time? No. Your ancestry fixes whether your Breath Weapon is a 15-foot cone or a
      30-foot line.
    - Does it hit my allies? Yes. A dragonborn's Breath Weapon affects every creature in its area, allies included.
    - Can I use it while raging? Yes. A dragonborn's Breath Weapon is not a spell, so you can use it while raging.
    - Do I add my Constitution modifier to the damage? No. A dragonborn's Breath Weapon deals only its dice.
      Constitution sets the save DC.

  @things:feats
  Scenario: Cantrip (High Elf)
    Source: Races > Elf
    Also called: high elf cantrip
    Matters in: nothing

    You know one wizard cantrip that you pick, and you cast it with Intelligence.

    - Kind: species trait.
    - Gained: High Elf.
    - Takes: always on.

  @things:feats
  Scenario: Damage Resistance (Dragonborn)
    Source: Races > Dragonborn
    Matters in: damage

    You resist the damage type of your dragon ancestry. Black and copper give acid. Blue and bronze give lightning.
    Brass, gold, and red give fire. Green gives poison. Silver and white give cold.

    - Kind: species trait.
    - Gained: Dragonborn.
    - Takes: always on.

  @things:feats
  Scenario: Draconic Ancestry
    Source: Races > Dragonborn
    Matters in: nothing

    You pick a kind of dragon, which sets the damage type that you breathe and resist, along with your breath's shape
    and save. Black and copper give acid. Blue and bronze give lightning. Brass, gold, and red give fire. Green gives
    poison. Silver and white give cold.

    - Kind: species trait.
    - Gained: Dragonborn.
    - Takes: always on.

  @things:feats
  Scenario: Dwarven Resilience
    Source: Races > Dwarf
    Matters in: save, damage

    You resist poison damage, and your saves against poison have Advantage.

    - Kind: species trait.
    - Gained: Dwarf.
    - Takes: always on.

    - Does it make me immune to poison? No. Dwarven Resilience gives resistance to poison damage and Advantage on saves
      against poison, not immunity.
    - Does it give Advantage against poison that only deals damage? Yes. Dwarven Resilience gives Advantage on any save
      against poison.

  @things:feats
  Scenario: Dwarven Toughness
    Source: Races > Dwarf
    Matters in: nothing

    Your maximum hit points are higher by 1 per character level.

    - Kind: species trait.
    - Gained: Hill Dwarf.
    - Takes: always on.

  @things:feats
  Scenario: Fey Ancestry
    Source: Races > Elf
    Matters in: save

    Your saves against being charmed have Advantage. No magic can put you to sleep.

    - Kind: species trait.
    - Gained: Elf, Half-Elf.
    - Takes: always on.

    - Does it make me immune to being charmed? No. Fey Ancestry gives Advantage on saves against being charmed, not
      immunity.
    - Can magic put me to sleep? No. With Fey Ancestry, magic cannot put you to sleep.
    - Does it help against Hold Person or fear? No. Fey Ancestry gives Advantage only on saves against being charmed, so
      not against paralysis or fear.
    - Does it help against Hypnotic Pattern or Dominate Person? Yes. Hypnotic Pattern and Dominate Person charm their
      targets, so Fey Ancestry gives Advantage on the save.

  @things:feats
  Scenario: Gnome Cunning
    Source: Races > Gnome
    Also called: Gnomish Cunning
    Matters in: save

    Against magic, your Intelligence, Wisdom, and Charisma saves have Advantage.

    - Kind: species trait.
    - Gained: Gnome.
    - Takes: always on.

    - Does it work against effects that are not magical? No. Gnome Cunning gives Advantage on Intelligence, Wisdom, and
      Charisma saves only against magic.
    - Does it help on Dexterity or Constitution saves? No. Gnome Cunning covers only Intelligence, Wisdom, and Charisma
      saves.

  @things:feats
  Scenario: Halfling Nimbleness
    Source: Races > Halfling
    Matters in: move

    You can pass through the space of a creature of a bigger size than yours, hostile or not.

    - Kind: species trait.
    - Gained: Halfling.
    - Takes: always on.

    - Can I move through an enemy's space? Yes. Halfling Nimbleness lets you move through the space of a larger
      creature, even an enemy, but not stop there.
    - Can I stop in another creature's space? No. Halfling Nimbleness lets you pass through a larger creature's space,
      but not end your move there.
    - Does it avoid opportunity attacks? No. Halfling Nimbleness does not protect you from opportunity attacks.

  @things:feats
  Scenario: Hellish Resistance
    Source: Races > Tiefling
    Matters in: damage

    You resist fire damage.

    - Kind: species trait.
    - Gained: Tiefling.
    - Takes: always on.

  @things:feats
  Scenario: Infernal Legacy
    Source: Races > Tiefling
    Matters in: nothing

    You know Thaumaturgy. From level 3, this trait casts Hellish Rebuke as a level 2 spell once per long rest. From
    level 5, it also casts Darkness once per long rest. You cast all three with Charisma.

    - Kind: species trait.
    - Gained: Tiefling.
    - Takes: always on.
    - Uses: once per long rest for each of Hellish Rebuke and Darkness.

    - Does it cost a spell slot? No. Each leveled spell from Infernal Legacy is cast once per long rest with no slot.
    - Does it come back on a short rest? No. The spells from Infernal Legacy come back only on a long rest.

  @things:feats
  Scenario: Keen Senses
    Source: Races > Elf
    Matters in: nothing

    You are proficient in Perception.

    - Kind: species trait.
    - Gained: Elf.
    - Takes: always on.

  @things:feats
  Scenario: Lucky (trait)
    Source: Races > Halfling
    Also called: Halfling Luck, Halfling Lucky, luck trait
    Matters in: attack, save, skill, death-save, concentration, initiative

    If your d20 comes up 1 on any attack roll, ability check, or save, you can roll it again. The new roll stands.

    - Kind: species trait.
    - Gained: Halfling.
    - Takes: no action.

    - Can I reroll a second 1? No. With the halfling's luck you must use the new roll, even if it is another 1.
    - Is there a limit on how often it works? No. The halfling's luck works on every natural 1 that you roll for an
      attack, check, or save.
    - Does it work on a death save? Yes. A death save is a saving throw, so the halfling's luck rerolls a 1 on it.
    - Does it add to damage? No. The halfling's luck rerolls only a 1 on the d20, never damage dice.
    - Does it apply to initiative? Yes. Initiative is a Dexterity check, so the halfling's luck rerolls a 1 on it.
    - Does it work with Advantage or Disadvantage? Yes. With Advantage or Disadvantage, the halfling's luck rerolls a 1,
      but only on one of the two dice.

  @things:feats
  Scenario: Menacing (trait)
    Source: Races > Half-Orc
    Matters in: nothing

    You are proficient in Intimidation.

    - Kind: species trait.
    - Gained: Half-Orc.
    - Takes: always on.

  @things:feats
  Scenario: Naturally Stealthy
    Source: Races > Halfling
    Matters in: hide

    A creature one or more sizes bigger than you is enough to hide behind. You can try to hide with nothing else
    obscuring you.

    - Kind: species trait.
    - Gained: Lightfoot Halfling.
    - Takes: always on.

    - Can I hide behind an ally? Yes. Naturally Stealthy lets you try to hide behind any creature of a larger size than
      yours.

  @things:feats
  Scenario: Relentless Endurance
    Source: Races > Half-Orc
    Matters in: damage

    Once per long rest, if you fall to 0 hit points without dying outright, you can stay at 1 instead.

    - Kind: species trait.
    - Gained: Half-Orc.
    - Takes: no action.
    - Uses: once per long rest.

    - Does it stop instant death? No. Relentless Endurance does not work if you are killed outright.
    - Does it come back on a short rest? No. Relentless Endurance comes back only on a long rest.
    - Does it take a reaction? No. Relentless Endurance takes no action or reaction.
    - Do I fall unconscious or prone first? No. With Relentless Endurance you drop to 1 hit point instead of 0, so you
      never fall unconscious.
    - Do I have to use it? No. Relentless Endurance is your choice each time you would drop to 0 hit points.

  @things:feats
  Scenario: Savage Attacks
    Source: Races > Half-Orc
    Matters in: damage-roll

    On a critical hit from your melee weapon attack, you can add one more roll of one of the weapon's damage dice, on
    top of the critical hit's usual extra dice.

    - Kind: species trait.
    - Gained: Half-Orc.
    - Takes: always on.
    - Damage: one more of the weapon's damage dice.

    - How many dice does it add? Savage Attacks adds one of the weapon's damage dice to a melee critical hit, so one d6
      for a greatsword.
    - Does it work with a bow or crossbow? No. Savage Attacks works only on a critical hit with a melee weapon attack.
    - Does it stack with Brutal Critical? Yes. Savage Attacks and Brutal Critical each add their own dice to a melee
      critical hit.

  @things:feats
  Scenario: Skill Versatility
    Source: Races > Half-Elf
    Matters in: nothing

    You are proficient in two skills that you pick.

    - Kind: species trait.
    - Gained: Half-Elf.
    - Takes: always on.

  @things:feats
  Scenario: Stonecunning
    Source: Races > Dwarf
    Matters in: skill

    On an Intelligence (History) check about where stonework came from, you count as proficient and your proficiency
    bonus counts double.

    - Kind: species trait.
    - Gained: Dwarf.
    - Takes: always on.

  @things:feats
  Scenario: Tinker (trait)
    Source: Races > Gnome
    Matters in: nothing

    You are proficient with tinker's tools. With them, 1 hour, and 10 gp of materials, you build a Tiny clockwork toy,
    fire starter, or music box with AC 5 and 1 hit point. The toy makes noise and walks 5 feet in a random direction
    each turn of yours, and the fire starter takes an action to light a candle, torch, or campfire. You can have three
    working at once. Each stops after 24 hours unless you give it 1 hour of repair, or when you take it apart as an
    action to get the materials back.

    - Kind: species trait.
    - Gained: Rock Gnome.
    - Takes: 1 hour.
    - Cost: 10 gp of materials.
    - Duration: 24 hours.

  @things:feats
  Scenario: Trance (trait)
    Source: Races > Elf
    Matters in: rest

    You need no sleep. Four hours a day of half-conscious meditation does for you what 8 hours of sleep does for a
    human.

    - Kind: species trait.
    - Gained: Elf.
    - Takes: always on.
    - Duration: 4 hours.
