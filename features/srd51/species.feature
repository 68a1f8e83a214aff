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
    - With Breath Weapon, does it replace just one attack? No. A dragonborn's Breath Weapon takes your whole action.
    - With Breath Weapon, does it come back on a short rest? Yes. A dragonborn's Breath Weapon comes back on a short or
      long rest.
    - With Breath Weapon, can I choose a cone or a line each time? No. Your ancestry fixes whether your Breath Weapon is
      a 15-foot cone or a 30-foot line.
    - With Breath Weapon, does it hit my allies? Yes. A dragonborn's Breath Weapon affects every creature in its area,
      allies included.
    - With Breath Weapon, can I use it while raging? Yes. A dragonborn's Breath Weapon is not a spell, so you can use it
      while raging.
    - With Breath Weapon, do I add my Constitution modifier to the damage? No. A dragonborn's Breath Weapon deals only
      its dice. Constitution sets the save DC.
    - Can a dragonborn breathe and attack on the same turn? No. A dragonborn's Breath Weapon takes the whole action, so
      that action gives no attacks.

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
    - Does a dwarf resist poison damage? Yes. Dwarven Resilience gives a dwarf resistance to poison damage.
    - Does a dwarf have Advantage against being poisoned? Yes. Dwarven Resilience gives a dwarf Advantage on saves
      against poison.
    - Does heavy armor reduce the speed of a dwarf? No. Heavy armor never reduces a dwarf's speed.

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
    - Does an elf have Advantage against being charmed? Yes. Fey Ancestry gives Advantage on saves against being
      charmed.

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

    - Does a gnome have Advantage on mental saves against spells? Yes. Against magic, a gnome rolls Intelligence,
      Wisdom, and Charisma saves with Advantage.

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
    - Does a half-elf have Advantage against being charmed? Yes. Fey Ancestry gives Advantage on saves against being
      charmed.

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

    - Can it stay up at 1 hit point? Yes. Once per long rest, Relentless Endurance lets a half-orc drop to 1 hit point
      instead of 0, unless killed outright.
    - Does a half-orc roll an extra die on a critical hit? Yes. Savage Attacks adds one more of the weapon's damage dice
      to a half-orc's critical hit with a melee weapon attack.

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

    - With Lucky, can I reroll a second 1? No. With the halfling's luck you must use the new roll, even if it is another
      1.
    - With Lucky, is there a limit on how often it works? No. The halfling's luck works on every natural 1 that you roll
      for an attack, check, or save.
    - With Lucky, does it work on a death save? Yes. A death save is a saving throw, so the halfling's luck rerolls a 1
      on it.
    - With Lucky, does it add to damage? No. The halfling's luck rerolls only a 1 on the d20, never damage dice.
    - With Lucky, does it apply to initiative? Yes. Initiative is a Dexterity check, so the halfling's luck rerolls a 1
      on it.
    - Can a halfling reroll a natural 1? Yes. A halfling can reroll a natural 1 when attacking, making a check, or
      saving. The new roll stands.
    - Is a halfling immune to fear? No. A halfling has Advantage on saves against being frightened, but is not immune.
    - Does a halfling have Advantage against fear? Yes. Brave gives a halfling Advantage on saves against being
      frightened.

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

    - Can a lightfoot halfling hide behind a bigger ally? Yes. A lightfoot halfling can try to hide when obscured only
      by a creature at least one size larger.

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
    - Does a tiefling resist fire? Yes. Hellish Resistance gives a tiefling resistance to fire damage.
    - What does a tiefling resist? A tiefling resists fire damage.

    Then the {who}'s type is humanoid
    And the {who} is Medium
    And as the attacker: its speeds are walk 30 feet
    And the {who} senses darkvision 60 feet
    And the {who} has Hellish Resistance
