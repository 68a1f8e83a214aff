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

    - Does it resist poison damage? Yes. The Abyssal legacy gives a tiefling resistance to poison damage.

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

    - Does it resist necrotic damage? Yes. The Chthonic legacy gives a tiefling resistance to necrotic damage.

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
    - With Breath Weapon, does it replace just one attack? Yes. A dragonborn's Breath Weapon replaces one attack of your
      Attack action.
    - With Breath Weapon, does it come back on a short rest? No. Uses of a dragonborn's Breath Weapon come back only on
      a long rest.
    - With Breath Weapon, can I choose a cone or a line each time? Yes. Each time you use your Breath Weapon, you choose
      a 15-foot cone or a 30-foot line.
    - With Breath Weapon, does it hit my allies? Yes. A dragonborn's Breath Weapon affects every creature in its area,
      allies included.
    - With Breath Weapon, can I use it while raging? Yes. A dragonborn's Breath Weapon is not a spell, so you can use it
      while raging.
    - With Breath Weapon, do I add my Constitution modifier to the damage? No. A dragonborn's Breath Weapon deals only
      its dice. Constitution sets the save DC.
    - Can a dragonborn breathe and attack on the same turn? Yes. A dragonborn's Breath Weapon replaces one attack of the
      Attack action, so with Extra Attack you can make the others.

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
    - Does a dwarf resist poison damage? Yes. Dwarven Resilience gives a dwarf resistance to poison damage.
    - Does a dwarf have Advantage against being poisoned? Yes. Dwarven Resilience gives a dwarf Advantage on saves to
      avoid or end the poisoned condition.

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
    - Can an elf finish a long rest in 4 hours? Yes. An elf can finish a long rest with 4 hours of Trance, and stays
      conscious during it.
    - Does an elf have Advantage against being charmed? Yes. Fey Ancestry gives Advantage on saves to avoid or end being
      charmed.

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

    - Does a gnome have Advantage on mental saves against spells? Yes. A gnome has Advantage on all Intelligence,
      Wisdom, and Charisma saves.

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

    - Can a goliath become Large? Yes. From level 5, a goliath with enough room can become Large for 10 minutes as a
      bonus action, once per long rest.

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
    - Does a halfling have Advantage against fear? Yes. Brave gives a halfling Advantage on saves to avoid or end being
      frightened.
    - Can a halfling hide behind a bigger ally? Yes. A halfling can take the Hide action when obscured only by a
      creature at least one size larger.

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

    - Does a human gain Heroic Inspiration after a long rest? Yes. Resourceful gives a human Heroic Inspiration at the
      end of every long rest.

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

    - Does it resist fire damage? Yes. The Infernal legacy gives a tiefling resistance to fire damage.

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

    - Can it stay up at 1 hit point? Yes. Once per long rest, Relentless Endurance lets an orc drop to 1 hit point
      instead of 0, unless killed outright.
    - With Relentless Endurance, does it stop instant death? No. Relentless Endurance does not work if you are killed
      outright.
    - With Relentless Endurance, does it come back on a short rest? No. Relentless Endurance comes back only on a long
      rest.
    - With Relentless Endurance, does it take a reaction? No. Relentless Endurance takes no action or reaction.
    - Can an orc Dash as a bonus action? Yes. Adrenaline Rush lets an orc character Dash as a bonus action and gain
      temporary hit points. Its uses equal the Proficiency Bonus, per short or long rest.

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
    - What does a tiefling resist? An Abyssal tiefling resists poison damage, a Chthonic one necrotic, and an Infernal
      one fire.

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
