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

  @things:feats
  Scenario: Cantrip (High Elf)
    Source: Races > Elf
    Also called: high elf cantrip
    Matters in: cast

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
    Matters in: damage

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

  @things:feats
  Scenario: Gnome Cunning
    Source: Races > Gnome
    Also called: Gnomish Cunning
    Matters in: save

    Against magic, your Intelligence, Wisdom, and Charisma saves have Advantage.

    - Kind: species trait.
    - Gained: Gnome.
    - Takes: always on.

  @things:feats
  Scenario: Halfling Nimbleness
    Source: Races > Halfling
    Matters in: move

    You can pass through the space of a creature of a bigger size than yours, hostile or not.

    - Kind: species trait.
    - Gained: Halfling.
    - Takes: always on.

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
    Matters in: cast

    You know Thaumaturgy. From level 3, this trait casts Hellish Rebuke as a level 2 spell once per long rest. From
    level 5, it also casts Darkness once per long rest. You cast all three with Charisma.

    - Kind: species trait.
    - Gained: Tiefling.
    - Takes: always on.
    - Uses: once per long rest for each of Hellish Rebuke and Darkness.

  @things:feats
  Scenario: Keen Senses
    Source: Races > Elf
    Matters in: skill, spot

    You are proficient in Perception.

    - Kind: species trait.
    - Gained: Elf.
    - Takes: always on.

  @things:feats
  Scenario: Lucky (trait)
    Source: Races > Halfling
    Also called: Halfling Luck, Halfling Lucky
    Matters in: attack, save, skill, death-save, concentration, initiative

    If your d20 comes up 1 on any attack roll, ability check, or save, you can roll it again. The new roll stands.

    - Kind: species trait.
    - Gained: Halfling.
    - Takes: no action.

  @things:feats
  Scenario: Menacing (trait)
    Source: Races > Half-Orc
    Matters in: skill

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

  @things:feats
  Scenario: Relentless Endurance
    Source: Races > Half-Orc
    Matters in: damage, death-save

    Once per long rest, if you fall to 0 hit points without dying outright, you can stay at 1 instead.

    - Kind: species trait.
    - Gained: Half-Orc.
    - Takes: no action.
    - Uses: once per long rest.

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

  @things:feats
  Scenario: Skill Versatility
    Source: Races > Half-Elf
    Matters in: skill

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
