Feature: Species
  Source: Races

  @things:species,target-species
  Scenario: Dragonborn
    Source: Races > Dragonborn

    A dragonborn has a Breath Weapon and resists one damage type, both set by Draconic Ancestry. Strength is 2 higher
    and Charisma 1 higher.

    - Size: Medium.
    - Speed: 30 feet.
    - Darkvision: none.
    - Traits: Draconic Ancestry, Breath Weapon, Damage Resistance.

    - Is a dragonborn immune to its own damage type? No. A dragonborn has resistance to the damage type of its ancestry,
      not immunity.
    - Can a dragonborn fly? No. A dragonborn has no fly speed.

    Then the {who}'s type is humanoid
    And the {who} is Medium
    And as the attacker: its speeds are walk 30 feet
    And the {who} has Damage Resistance (Dragonborn)

  @things:species,target-species
  Scenario: Dwarf
    Source: Races > Dwarf
    Also called: dwarves

    A dwarf has Dwarven Resilience and Stonecunning, and heavy armor never lowers a dwarf's speed. Dwarven Combat
    Training gives proficiency with battleaxes, handaxes, light hammers, and warhammers. Constitution is 2 higher.

    - Size: Medium.
    - Speed: 25 feet.
    - Darkvision: 60 feet.
    - Traits: Dwarven Resilience, Stonecunning.

    - Is a dwarf immune to poison? No. A dwarf resists poison damage and has Advantage on saves against poison, but is
      not immune.
    - Does heavy armor slow a dwarf? No. Heavy armor does not reduce a dwarf's speed, even without the Strength for it.

    Then the {who}'s type is humanoid
    And the {who} is Medium
    And as the attacker: its speeds are walk 25 feet
    And the {who} senses darkvision 60 feet
    And the {who} has Dwarven Resilience, Stonecunning

  @things:species,target-species
  Scenario: Elf
    Source: Races > Elf
    Also called: elves

    An elf has Fey Ancestry, Keen Senses, and Trance. Dexterity is 2 higher.

    - Size: Medium.
    - Speed: 30 feet.
    - Darkvision: 60 feet.
    - Traits: Fey Ancestry, Keen Senses, Trance.

    - Can magic put an elf to sleep? No. Magic cannot put an elf to sleep.
    - Is an elf immune to being charmed? No. An elf has Advantage on saves against being charmed, not immunity.
    - Does an elf need to sleep? No. An elf does not need sleep, and meditates for 4 hours instead.

    Then the {who}'s type is humanoid
    And the {who} is Medium
    And as the attacker: its speeds are walk 30 feet
    And the {who} senses darkvision 60 feet
    And the {who} has Fey Ancestry, Trance (trait)

  @things:species,target-species
  Scenario: Gnome
    Source: Races > Gnome

    A gnome has Gnome Cunning. Intelligence is 2 higher.

    - Size: Small.
    - Speed: 25 feet.
    - Darkvision: 60 feet.
    - Traits: Gnome Cunning.

    Then the {who}'s type is humanoid
    And the {who} is Small
    And as the attacker: its speeds are walk 25 feet
    And the {who} senses darkvision 60 feet
    And the {who} has Gnome Cunning

  @things:species,target-species
  Scenario: Half-Elf
    Source: Races > Half-Elf
    Also called: half-elves

    A half-elf has Fey Ancestry and Skill Versatility. Charisma is 2 higher, and two other scores are each 1 higher.

    - Size: Medium.
    - Speed: 30 feet.
    - Darkvision: 60 feet.
    - Traits: Fey Ancestry, Skill Versatility.

    - Can magic put a half-elf to sleep? No. A half-elf has Fey Ancestry, so magic cannot put one to sleep.

    Then the {who}'s type is humanoid
    And the {who} is Medium
    And as the attacker: its speeds are walk 30 feet
    And the {who} senses darkvision 60 feet
    And the {who} has Fey Ancestry

  @things:species,target-species
  Scenario: Half-Orc
    Source: Races > Half-Orc

    A half-orc has Menacing, Relentless Endurance, and Savage Attacks. Strength is 2 higher and Constitution 1 higher.

    - Size: Medium.
    - Speed: 30 feet.
    - Darkvision: 60 feet.
    - Traits: Menacing, Relentless Endurance, Savage Attacks.

    Then the {who}'s type is humanoid
    And the {who} is Medium
    And as the attacker: its speeds are walk 30 feet
    And the {who} senses darkvision 60 feet
    And the {who} has Savage Attacks

  @things:species,target-species
  Scenario: Halfling
    Source: Races > Halfling

    A halfling has Lucky, Brave, and Halfling Nimbleness. Dexterity is 2 higher.

    - Size: Small.
    - Speed: 25 feet.
    - Darkvision: none.
    - Traits: Lucky, Brave, Halfling Nimbleness.

    Then the {who}'s type is humanoid
    And the {who} is Small
    And as the attacker: its speeds are walk 25 feet
    And the {who} has Brave (trait), Halfling Nimbleness

  @things:species,target-species
  Scenario: High Elf
    Source: Races > Elf
    Also called: high elves

    A high elf has every elf trait, plus one wizard cantrip cast with Intelligence. Elf Weapon Training gives
    proficiency with longswords, shortswords, shortbows, and longbows. Intelligence is 1 higher.

    - Size: Medium.
    - Speed: 30 feet.
    - Darkvision: 60 feet.
    - Traits: Fey Ancestry, Keen Senses, Trance, Cantrip.

    Then the {who}'s type is humanoid
    And the {who} is Medium
    And as the attacker: its speeds are walk 30 feet
    And the {who} senses darkvision 60 feet
    And the {who} has Fey Ancestry, Trance (trait)

  @things:species,target-species
  Scenario: Hill Dwarf
    Source: Races > Dwarf
    Also called: hill dwarves

    A hill dwarf has every dwarf trait, plus Dwarven Toughness. Wisdom is 1 higher.

    - Size: Medium.
    - Speed: 25 feet.
    - Darkvision: 60 feet.
    - Traits: Dwarven Resilience, Stonecunning, Dwarven Toughness.

    Then the {who}'s type is humanoid
    And the {who} is Medium
    And as the attacker: its speeds are walk 25 feet
    And the {who} senses darkvision 60 feet
    And the {who} has Dwarven Resilience, Stonecunning

  @things:species,target-species
  Scenario: Human
    Source: Races > Human

    Each of a human's ability scores is 1 higher.

    - Size: Medium.
    - Speed: 30 feet.
    - Darkvision: none.

    Then the {who}'s type is humanoid
    And the {who} is Medium
    And as the attacker: its speeds are walk 30 feet

  @things:species,target-species
  Scenario: Lightfoot Halfling
    Source: Races > Halfling
    Also called: Lightfoot

    A lightfoot has every halfling trait, plus Naturally Stealthy. Charisma is 1 higher.

    - Size: Small.
    - Speed: 25 feet.
    - Darkvision: none.
    - Traits: Lucky, Brave, Halfling Nimbleness, Naturally Stealthy.

    Then the {who}'s type is humanoid
    And the {who} is Small
    And as the attacker: its speeds are walk 25 feet
    And the {who} has Brave (trait), Halfling Nimbleness, Naturally Stealthy

  @things:species,target-species
  Scenario: Rock Gnome
    Source: Races > Gnome

    A rock gnome has every gnome trait, plus Artificer's Lore and Tinker. Constitution is 1 higher.

    - Size: Small.
    - Speed: 25 feet.
    - Darkvision: 60 feet.
    - Traits: Gnome Cunning, Artificer's Lore, Tinker.

    Then the {who}'s type is humanoid
    And the {who} is Small
    And as the attacker: its speeds are walk 25 feet
    And the {who} senses darkvision 60 feet
    And the {who} has Gnome Cunning, Artificer's Lore

  @things:species,target-species
  Scenario: Tiefling
    Source: Races > Tiefling

    A tiefling has Hellish Resistance and Infernal Legacy. Charisma is 2 higher and Intelligence 1 higher.

    - Size: Medium.
    - Speed: 30 feet.
    - Darkvision: 60 feet.
    - Traits: Hellish Resistance, Infernal Legacy.

    - Is a tiefling immune to fire? No. A tiefling has resistance to fire damage, not immunity.

    Then the {who}'s type is humanoid
    And the {who} is Medium
    And as the attacker: its speeds are walk 30 feet
    And the {who} senses darkvision 60 feet
    And the {who} has Hellish Resistance
