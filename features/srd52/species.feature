Feature: Species
  Source: Character Origins

  @things:species,target-species
  Scenario: Abyssal Tiefling
    Source: Character Origins > Species Descriptions > Tiefling

    An abyssal tiefling resists poison damage and knows Poison Spray, then gains Ray of Sickness at level 3 and Hold
    Person at 5. The spells from levels 3 and 5 are always prepared. Each can be cast once per long rest with no spell
    slot, or with a suitable slot of your own. You pick Intelligence, Wisdom, or Charisma as the spellcasting ability
    when you pick the legacy. Every tiefling trait applies too.

    - Size: Medium or Small.
    - Speed: 30 feet.
    - Darkvision: 60 feet.
    - Traits: Fiendish Legacy, Otherworldly Presence.

    Then the {who}'s type is humanoid
    And as the attacker: its speeds are walk 30 feet
    And the {who} senses darkvision 60 feet
    And the {who} has Fiendish Legacy

  @things:species,target-species
  Scenario: Chthonic Tiefling
    Source: Character Origins > Species Descriptions > Tiefling

    A chthonic tiefling resists necrotic damage and knows Chill Touch, then gains False Life at level 3 and Ray of
    Enfeeblement at 5. The spells from levels 3 and 5 are always prepared. Each can be cast once per long rest with no
    spell slot, or with a suitable slot of your own. You pick Intelligence, Wisdom, or Charisma as the spellcasting
    ability when you pick the legacy. Every tiefling trait applies too.

    - Size: Medium or Small.
    - Speed: 30 feet.
    - Darkvision: 60 feet.
    - Traits: Fiendish Legacy, Otherworldly Presence.

    Then the {who}'s type is humanoid
    And as the attacker: its speeds are walk 30 feet
    And the {who} senses darkvision 60 feet
    And the {who} has Fiendish Legacy

  @things:species,target-species @replaces
  Scenario: Dragonborn
    Source: Character Origins > Species Descriptions > Dragonborn

    A dragonborn has a Breath Weapon and resists one damage type, both set by Draconic Ancestry. Draconic Flight comes
    at level 5.

    - Size: Medium.
    - Speed: 30 feet.
    - Darkvision: 60 feet.
    - Traits: Draconic Ancestry, Breath Weapon, Damage Resistance, Draconic Flight.

    - Is a dragonborn immune to its own damage type? No. A dragonborn has resistance to the damage type of its ancestry,
      not immunity.
    - Can a dragonborn fly? Yes. From level 5, a dragonborn can fly for 10 minutes, once per long rest, by sprouting
      wings as a bonus action.

    Then the {who}'s type is humanoid
    And the {who} is Medium
    And as the attacker: its speeds are walk 30 feet
    And the {who} senses darkvision 60 feet
    And the {who} has Damage Resistance (Dragonborn)

  @things:species,target-species
  Scenario: Drow
    Source: Character Origins > Species Descriptions > Elf
    Also called: dark elf

    A drow has darkvision out to 120 feet and knows Dancing Lights, then gains Faerie Fire at level 3 and Darkness at 5.
    The spells from levels 3 and 5 are always prepared. Each can be cast once per long rest with no spell slot, or with
    a suitable slot of your own. You pick Intelligence, Wisdom, or Charisma as the spellcasting ability when you pick
    the lineage. Every elf trait applies too.

    - Size: Medium.
    - Speed: 30 feet.
    - Darkvision: 120 feet.
    - Traits: Fey Ancestry, Keen Senses, Trance, Elven Lineage.

    - Does sunlight give it Disadvantage on attacks? Yes. A drow in sunlight has Disadvantage on its attack rolls.

    Then the {who}'s type is humanoid
    And the {who} is Medium
    And as the attacker: its speeds are walk 30 feet
    And the {who} senses darkvision 120 feet
    And the {who} has Fey Ancestry, Trance (trait)

  @things:species,target-species @replaces
  Scenario: Dwarf
    Source: Character Origins > Species Descriptions > Dwarf
    Also called: dwarves

    A dwarf has Dwarven Resilience, Dwarven Toughness, and Stonecunning.

    - Size: Medium.
    - Speed: 30 feet.
    - Darkvision: 120 feet.
    - Traits: Dwarven Resilience, Dwarven Toughness, Stonecunning.

    - Is a dwarf immune to poison? No. A dwarf resists poison damage and has Advantage on saves against the poisoned
      condition, but is not immune.
    - Does heavy armor slow a dwarf? Yes. A dwarf who lacks the Strength that heavy armor lists loses 10 feet of speed,
      like anyone else.

    Then the {who}'s type is humanoid
    And the {who} is Medium
    And as the attacker: its speeds are walk 30 feet
    And the {who} senses darkvision 120 feet
    And the {who} has Dwarven Resilience

  @things:species,target-species @replaces
  Scenario: Elf
    Source: Character Origins > Species Descriptions > Elf
    Also called: elves

    An elf has Fey Ancestry, Keen Senses, Trance, and an Elven Lineage: drow, high elf, or wood elf. A drow's darkvision
    reaches 120 feet, and a wood elf's speed is 35 feet.

    - Size: Medium.
    - Speed: 30 feet.
    - Darkvision: 60 feet.
    - Traits: Fey Ancestry, Keen Senses, Trance, Elven Lineage.

    - Can magic put an elf to sleep? No. Magic cannot put an elf to sleep.
    - Is an elf immune to being charmed? No. An elf has Advantage on saves against being charmed, not immunity.
    - Does an elf need to sleep? No. An elf does not need sleep, and meditates for 4 hours instead.

    Then the {who}'s type is humanoid
    And the {who} is Medium
    And as the attacker: its speeds are walk 30 feet
    And the {who} senses darkvision 60 feet
    And the {who} has Fey Ancestry, Trance (trait)

  @things:species,target-species
  Scenario: Forest Gnome
    Source: Character Origins > Species Descriptions > Gnome

    A forest gnome knows Minor Illusion and always has Speak with Animals prepared. It can be cast with spell slots, or
    with no slot as many times per long rest as your proficiency bonus. You pick Intelligence, Wisdom, or Charisma as
    the spellcasting ability when you pick the lineage. Every gnome trait applies too.

    - Size: Small.
    - Speed: 30 feet.
    - Darkvision: 60 feet.
    - Traits: Gnome Cunning, Gnomish Lineage.

    Then the {who}'s type is humanoid
    And the {who} is Small
    And as the attacker: its speeds are walk 30 feet
    And the {who} senses darkvision 60 feet
    And the {who} has Gnome Cunning

  @things:species,target-species @replaces
  Scenario: Gnome
    Source: Character Origins > Species Descriptions > Gnome

    A gnome has Gnomish Cunning and a Gnomish Lineage: forest gnome or rock gnome.

    - Size: Small.
    - Speed: 30 feet.
    - Darkvision: 60 feet.
    - Traits: Gnome Cunning, Gnomish Lineage.

    Then the {who}'s type is humanoid
    And the {who} is Small
    And as the attacker: its speeds are walk 30 feet
    And the {who} senses darkvision 60 feet
    And the {who} has Gnome Cunning

  @things:species,target-species
  Scenario: Goliath
    Source: Character Origins > Species Descriptions > Goliath

    A goliath has Powerful Build and one gift from Giant Ancestry. Large Form comes at level 5.

    - Size: Medium.
    - Speed: 35 feet.
    - Darkvision: none.
    - Traits: Giant Ancestry, Cloud's Jaunt, Fire's Burn, Frost's Chill, Hill's Tumble, Stone's Endurance, Storm's
      Thunder, Powerful Build, Large Form.

    Then the {who}'s type is humanoid
    And the {who} is Medium
    And as the attacker: its speeds are walk 35 feet
    And the {who} has Powerful Build

  @things:species,target-species @replaces
  Scenario: Halfling
    Source: Character Origins > Species Descriptions > Halfling

    A halfling has Luck, Brave, Halfling Nimbleness, and Naturally Stealthy.

    - Size: Small.
    - Speed: 30 feet.
    - Darkvision: none.
    - Traits: Lucky, Brave, Halfling Nimbleness, Naturally Stealthy.

    Then the {who}'s type is humanoid
    And the {who} is Small
    And as the attacker: its speeds are walk 30 feet
    And the {who} has Brave (trait), Halfling Nimbleness, Naturally Stealthy

  @things:species,target-species @replaces
  Scenario: High Elf
    Source: Character Origins > Species Descriptions > Elf
    Also called: high elves

    A high elf knows Prestidigitation, which can be swapped for another wizard cantrip after each long rest, then gains
    Detect Magic at level 3 and Misty Step at 5. The spells from levels 3 and 5 are always prepared. Each can be cast
    once per long rest with no spell slot, or with a suitable slot of your own. You pick Intelligence, Wisdom, or
    Charisma as the spellcasting ability when you pick the lineage. Every elf trait applies too.

    - Size: Medium.
    - Speed: 30 feet.
    - Darkvision: 60 feet.
    - Traits: Fey Ancestry, Keen Senses, Trance, Elven Lineage.

    Then the {who}'s type is humanoid
    And the {who} is Medium
    And as the attacker: its speeds are walk 30 feet
    And the {who} senses darkvision 60 feet
    And the {who} has Fey Ancestry, Trance (trait)

  @things:species,target-species @replaces
  Scenario: Human
    Source: Character Origins > Species Descriptions > Human

    A human gets Heroic Inspiration after each long rest, one skill proficiency, and one Origin feat. The size is picked
    along with the species.

    - Size: Medium or Small.
    - Speed: 30 feet.
    - Darkvision: none.
    - Traits: Resourceful, Skillful, Versatile.

    Then the {who}'s type is humanoid
    And as the attacker: its speeds are walk 30 feet
    And the {who} has Resourceful (trait)

  @things:species,target-species
  Scenario: Infernal Tiefling
    Source: Character Origins > Species Descriptions > Tiefling

    An infernal tiefling resists fire damage and knows Fire Bolt, then gains Hellish Rebuke at level 3 and Darkness
    at 5. The spells from levels 3 and 5 are always prepared. Each can be cast once per long rest with no spell slot,
    or with a suitable slot of your own. You pick Intelligence, Wisdom, or Charisma as the spellcasting ability when
    you pick the legacy. Every tiefling trait applies too.

    - Size: Medium or Small.
    - Speed: 30 feet.
    - Darkvision: 60 feet.
    - Traits: Fiendish Legacy, Otherworldly Presence.

    Then the {who}'s type is humanoid
    And as the attacker: its speeds are walk 30 feet
    And the {who} senses darkvision 60 feet
    And the {who} has Fiendish Legacy

  @things:species,target-species
  Scenario: Orc
    Source: Character Origins > Species Descriptions > Orc

    An orc has Adrenaline Rush and Relentless Endurance.

    - Size: Medium.
    - Speed: 30 feet.
    - Darkvision: 120 feet.
    - Traits: Relentless Endurance, Adrenaline Rush.

    Then the {who}'s type is humanoid
    And the {who} is Medium
    And as the attacker: its speeds are walk 30 feet
    And the {who} senses darkvision 120 feet

  @things:species,target-species @replaces
  Scenario: Rock Gnome
    Source: Character Origins > Species Descriptions > Gnome

    A rock gnome knows Mending and Prestidigitation. Ten minutes of casting Prestidigitation builds a Tiny clockwork
    device with AC 5 and 1 hit point. It holds one fixed effect of that spell, which anyone can set off with a touch and
    a bonus action. You can have three at once. Each lasts 8 hours, or until you take it apart with a touch and the
    Utilize action. You pick Intelligence, Wisdom, or Charisma as the spellcasting ability when you pick the lineage.
    Every gnome trait applies too.

    - Size: Small.
    - Speed: 30 feet.
    - Darkvision: 60 feet.
    - Traits: Gnome Cunning, Gnomish Lineage.

    Then the {who}'s type is humanoid
    And the {who} is Small
    And as the attacker: its speeds are walk 30 feet
    And the {who} senses darkvision 60 feet
    And the {who} has Gnome Cunning

  @things:species,target-species @replaces
  Scenario: Tiefling
    Source: Character Origins > Species Descriptions > Tiefling

    A tiefling has Otherworldly Presence and a Fiendish Legacy: abyssal, chthonic, or infernal. The legacy sets which
    damage is resisted: poison, necrotic, or fire, in that order. The size is picked along with the species.

    - Size: Medium or Small.
    - Speed: 30 feet.
    - Darkvision: 60 feet.
    - Traits: Fiendish Legacy, Otherworldly Presence.

    - Is a tiefling immune to fire? No. An infernal tiefling resists fire damage, and no tiefling is immune to it.

    Then the {who}'s type is humanoid
    And as the attacker: its speeds are walk 30 feet
    And the {who} senses darkvision 60 feet
    And the {who} has Fiendish Legacy

  @things:species,target-species
  Scenario: Wood Elf
    Source: Character Origins > Species Descriptions > Elf
    Also called: wood elves

    A wood elf has a 35-foot speed and knows Druidcraft, then gains Longstrider at level 3 and Pass without Trace at 5.
    The spells from levels 3 and 5 are always prepared. Each can be cast once per long rest with no spell slot, or with
    a suitable slot of your own. You pick Intelligence, Wisdom, or Charisma as the spellcasting ability when you pick
    the lineage. Every elf trait applies too.

    - Size: Medium.
    - Speed: 35 feet.
    - Darkvision: 60 feet.
    - Traits: Fey Ancestry, Keen Senses, Trance, Elven Lineage.

    Then the {who}'s type is humanoid
    And the {who} is Medium
    And as the attacker: its speeds are walk 35 feet
    And the {who} senses darkvision 60 feet
    And the {who} has Fey Ancestry, Trance (trait)
