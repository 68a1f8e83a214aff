Feature: Species traits
  Source: Character Origins

  @things:feats
  Scenario: Adrenaline Rush
    Source: Character Origins > Species Descriptions > Orc
    Matters in: move, turn, heal

    You can Dash with a bonus action, and doing so gives you your proficiency bonus in temporary hit points. Your uses
    equal your proficiency bonus, and a short or long rest restores them all.

    - Kind: species trait.
    - Gained: Orc.
    - Takes: bonus action.
    - Uses: your proficiency bonus times per short or long rest.
    - Temporary hit points: your proficiency bonus.

    - Does it come back on a short rest? Yes. Every use of Adrenaline Rush comes back on a short or long rest.
    - Do its temporary hit points stack? No. Temporary hit points from Adrenaline Rush do not add together. You keep the
      old ones or take the new.

  @things:feats
  Scenario: Brave (trait)
    Source: Character Origins > Species Descriptions > Halfling

    Your saves to avoid being frightened, or to stop being frightened, have Advantage.

    - Kind: species trait.
    - Gained: Halfling.
    - Takes: always on.

    - Does it make me immune to fear? No. Brave gives Advantage on saves against being frightened, not immunity.

  @things:feats
  Scenario: Breath Weapon (dragonborn)
    Source: Character Origins > Species Descriptions > Dragonborn
    Matters in: damage-roll, save, turn

    During your own turn's Attack action, you can trade one attack to breathe your ancestry's damage type. Each time,
    pick a 15-foot cone or a line 30 feet long and 5 feet wide. Everyone in the area makes a Dexterity save against DC 8
    + your Constitution modifier + your proficiency bonus. A failure takes 1d10 damage and a success takes half. That
    becomes 2d10 at character level 5, 3d10 at 11, and 4d10 at 17. Your uses per long rest equal your proficiency bonus.

    - Kind: species trait.
    - Gained: Dragonborn.
    - Takes: no action.
    - Uses: your proficiency bonus times per long rest.
    - Damage: 1d10 from level 1; 2d10 from level 5; 3d10 from level 11; 4d10 from level 17.
    - Damage type: acid, cold, fire, lightning, or poison, by your ancestry.
    - Save: Dexterity.
    - Dc: 8 + your Constitution modifier + your proficiency bonus.
    - On a save: half damage.
    - Area: a 30-foot line 5 feet wide or a 15-foot cone, picked each time.
    - Cost: one attack of your Attack action.

    - Does it replace just one attack? Yes. A dragonborn's Breath Weapon replaces one attack of your Attack action.
    - Does it come back on a short rest? No. Uses of a dragonborn's Breath Weapon come back only on a long rest.
    - Can I choose a cone or a line each time? Yes. Each time you use your Breath Weapon, you choose a 15-foot cone or a
      30-foot line.
    - Does it hit my allies? Yes. A dragonborn's Breath Weapon affects every creature in its area, allies included.
    - Can I use it while raging? Yes. A dragonborn's Breath Weapon is not a spell, so you can use it while raging.
    - Do I add my Constitution modifier to the damage? No. A dragonborn's Breath Weapon deals only its dice.
      Constitution sets the save DC.

  @things:feats
  Scenario: Cloud's Jaunt
    Source: Character Origins > Species Descriptions > Goliath
    Matters in: move, turn, retreat, escape

    As a bonus action, you teleport by magic as far as 30 feet. You must see the space, and it must be free. Your uses
    per long rest equal your proficiency bonus. A goliath has this only if it is the gift picked for Giant Ancestry.

    - Kind: species trait.
    - Gained: Goliath.
    - Takes: bonus action.
    - Uses: your proficiency bonus times per long rest.
    - Range: 30 feet.

    - Is it a spell? No. Cloud's Jaunt is a magical teleport but not a spell, so it works while raging and cannot be
      counterspelled.
    - Can I take someone with me? No. Cloud's Jaunt teleports only you.

  @things:feats
  Scenario: Damage Resistance (Dragonborn)
    Source: Character Origins > Species Descriptions > Dragonborn

  @things:feats
  Scenario: Draconic Ancestry
    Source: Character Origins > Species Descriptions > Dragonborn

    You pick a kind of dragon, which sets the damage type that you breathe and resist. Black and copper give acid. Blue
    and bronze give lightning. Brass, gold, and red give fire. Green gives poison. Silver and white give cold.

    - Kind: species trait.
    - Gained: Dragonborn.
    - Takes: always on.

  @things:feats
  Scenario: Draconic Flight
    Source: Character Origins > Species Descriptions > Dragonborn
    Matters in: fly, speed, move, turn

    From character level 5, a bonus action gives you spectral wings and a fly speed that matches your speed. They last
    10 minutes, and end early if you are incapacitated or put them away with no action. It works once per long rest.

    - Kind: species trait.
    - Gained: Dragonborn 5.
    - Takes: bonus action.
    - Uses: once per long rest.
    - Speed: fly speed equal to your speed.
    - Duration: 10 minutes.

    - Does it work in heavy armor? Yes. Draconic Flight has no limit on armor.
    - Does it end if I am stunned? Yes. The wings from Draconic Flight vanish when you are incapacitated, as when
      stunned or unconscious.

  @things:feats
  Scenario: Dwarven Resilience
    Source: Character Origins > Species Descriptions > Dwarf

    You resist poison damage. Your saves to avoid being poisoned, or to stop being poisoned, have Advantage.

    - Kind: species trait.
    - Gained: Dwarf.
    - Takes: always on.

    - Does it make me immune to poison? No. Dwarven Resilience gives resistance to poison damage and Advantage on saves
      against the poisoned condition, not immunity.
    - Does it give Advantage against poison that only deals damage? No. Dwarven Resilience gives Advantage only on saves
      to avoid or end the poisoned condition, though it still halves poison damage.

  @things:feats
  Scenario: Dwarven Toughness
    Source: Character Origins > Species Descriptions > Dwarf

    Your maximum hit points are higher by 1 per character level.

    - Kind: species trait.
    - Gained: Dwarf.
    - Takes: always on.

  @things:feats
  Scenario: Elven Lineage
    Source: Character Origins > Species Descriptions > Elf
    Matters in: nothing

    You have one of three lineages. A drow has darkvision out to 120 feet and knows Dancing Lights, then gains Faerie
    Fire at level 3 and Darkness at 5. A high elf knows Prestidigitation, which can be swapped for another wizard
    cantrip after each long rest, then gains Detect Magic at level 3 and Misty Step at 5. A wood elf has a 35-foot speed
    and knows Druidcraft, then gains Longstrider at level 3 and Pass without Trace at 5. The spells from levels 3 and 5
    are always prepared. Each can be cast once per long rest with no spell slot, or with a suitable slot of your own.
    You pick Intelligence, Wisdom, or Charisma as the spellcasting ability when you pick the lineage.

    - Kind: species trait.
    - Gained: Elf.
    - Takes: always on.
    - Uses: once per long rest for each spell without a spell slot.

    - Can I cast its spells with my own slots? Yes. You can cast the spells from Elven Lineage with your slots, as well
      as once each without one per long rest.

  @things:feats
  Scenario: Fey Ancestry
    Source: Character Origins > Species Descriptions > Elf

    Your saves to avoid being charmed, or to stop being charmed, have Advantage. An elf's immunity to magical sleep
    comes from Trance.

    - Kind: species trait.
    - Gained: Elf.
    - Takes: always on.

    - Does it make me immune to being charmed? No. Fey Ancestry gives Advantage on saves against being charmed, not
      immunity.
    - Can magic put me to sleep? No. Magic cannot put an elf to sleep, though that comes from Trance and not from Fey
      Ancestry.
    - Does it help against Hold Person or fear? No. Fey Ancestry gives Advantage only on saves against being charmed, so
      not against paralysis or fear.
    - Does it help against Hypnotic Pattern or Dominate Person? Yes. Hypnotic Pattern and Dominate Person charm their
      targets, so Fey Ancestry gives Advantage on the save.

  @things:feats
  Scenario: Fiendish Legacy
    Source: Character Origins > Species Descriptions > Tiefling
    Matters in: damage

    You have one of three legacies. An abyssal tiefling resists poison damage and knows Poison Spray, then gains Ray of
    Sickness at level 3 and Hold Person at 5. A chthonic tiefling resists necrotic damage and knows Chill Touch, then
    gains False Life at level 3 and Ray of Enfeeblement at 5. An infernal tiefling resists fire damage and knows Fire
    Bolt, then gains Hellish Rebuke at level 3 and Darkness at 5. The spells from levels 3 and 5 are always prepared.
    Each can be cast once per long rest with no spell slot, or with a suitable slot of your own. You pick Intelligence,
    Wisdom, or Charisma as the spellcasting ability when you pick the legacy.

    - Kind: species trait.
    - Gained: Tiefling.
    - Takes: always on.
    - Uses: once per long rest for each spell without a spell slot.

    - Can I cast its spells with my own slots? Yes. You can cast the spells from Fiendish Legacy with your slots, as
      well as once each without one per long rest.

  @things:feats
  Scenario: Fire's Burn
    Source: Character Origins > Species Descriptions > Goliath
    Matters in: damage-roll

    If your attack roll hits a target and damages it, you can add 1d10 fire damage. Your uses per long rest equal your
    proficiency bonus. A goliath has this only if it is the gift picked for Giant Ancestry.

    - Kind: species trait.
    - Gained: Goliath.
    - Takes: no action.
    - Uses: your proficiency bonus times per long rest.
    - Damage: 1d10.
    - Damage type: fire.

    - Does it work with a spell attack? Yes. Fire's Burn works on any attack roll that hits and deals damage, including
      a spell attack.
    - Does it work with a bow or crossbow? Yes. Fire's Burn works on any attack roll that hits and deals damage.

  @things:feats
  Scenario: Frost's Chill
    Source: Character Origins > Species Descriptions > Goliath
    Matters in: damage-roll

    If your attack roll hits a target and damages it, you can add 1d6 cold damage and take 10 feet off its speed until
    your next turn starts. Your uses per long rest equal your proficiency bonus. A goliath has this only if it is the
    gift picked for Giant Ancestry.

    - Kind: species trait.
    - Gained: Goliath.
    - Takes: no action.
    - Uses: your proficiency bonus times per long rest.
    - Damage: 1d6.
    - Damage type: cold.
    - Speed: 10 feet slower, for the target.
    - Duration: until your next turn starts.

  @things:feats
  Scenario: Giant Ancestry
    Source: Character Origins > Species Descriptions > Goliath
    Matters in: nothing

    You have just one of six gifts: Cloud's Jaunt, Fire's Burn, Frost's Chill, Hill's Tumble, Stone's Endurance, or
    Storm's Thunder. Your uses per long rest equal your proficiency bonus.

    - Kind: species trait.
    - Gained: Goliath.
    - Takes: always on.
    - Uses: your proficiency bonus times per long rest.

  @things:feats
  Scenario: Gnome Cunning
    Source: Character Origins > Species Descriptions > Gnome

    All your Intelligence, Wisdom, and Charisma saves have Advantage, against magic or not. This revision calls the
    trait Gnomish Cunning.

    - Kind: species trait.
    - Gained: Gnome.
    - Takes: always on.

    - Does it work against effects that are not magical? Yes. Gnome Cunning gives Advantage on all Intelligence, Wisdom,
      and Charisma saves, magical or not.
    - Does it help on Dexterity or Constitution saves? No. Gnome Cunning covers only Intelligence, Wisdom, and Charisma
      saves.

  @things:feats
  Scenario: Gnomish Lineage
    Source: Character Origins > Species Descriptions > Gnome
    Matters in: nothing

    You have one of two lineages. A forest gnome knows Minor Illusion and always has Speak with Animals prepared. It can
    be cast with spell slots, or with no slot as many times per long rest as your proficiency bonus. A rock gnome knows
    Mending and Prestidigitation. Ten minutes of casting Prestidigitation builds a Tiny clockwork device with AC 5 and 1
    hit point. It holds one fixed effect of that spell, which anyone can set off with a touch and a bonus action. You
    can have three at once. Each lasts 8 hours, or until you take it apart with a touch and the Utilize action. You pick
    Intelligence, Wisdom, or Charisma as the spellcasting ability when you pick the lineage.

    - Kind: species trait.
    - Gained: Gnome.
    - Takes: always on.

  @things:feats
  Scenario: Halfling Nimbleness
    Source: Character Origins > Species Descriptions > Halfling

    You can pass through the space of a creature that is a size bigger than you, hostile or not. You can't stop there.

    - Kind: species trait.
    - Gained: Halfling.
    - Takes: always on.

    - Can I move through an enemy's space? Yes. Halfling Nimbleness lets you move through the space of a larger
      creature, even an enemy, but not stop there.
    - Can I stop in another creature's space? No. Halfling Nimbleness lets you pass through a larger creature's space,
      but not end your move there.
    - Does it avoid opportunity attacks? No. Halfling Nimbleness does not protect you from opportunity attacks.

  @things:feats
  Scenario: Hill's Tumble
    Source: Character Origins > Species Descriptions > Goliath
    Matters in: attack

    If your attack roll hits and damages a creature no bigger than Large, you can knock it prone. There is no save. Your
    uses per long rest equal your proficiency bonus. A goliath has this only if it is the gift picked for Giant
    Ancestry.

    - Kind: species trait.
    - Gained: Goliath.
    - Takes: no action.
    - Uses: your proficiency bonus times per long rest.

    - Does the target get a save? No. Hill's Tumble knocks a Large or smaller target prone with no save, once your
      attack hits and deals damage.
    - Does it work on a Huge creature? No. Hill's Tumble works only on a Large or smaller creature.
    - Does it work with a bow or crossbow? Yes. Hill's Tumble works on any attack roll that hits and damages a Large or
      smaller creature.

  @things:feats
  Scenario: Keen Senses
    Source: Character Origins > Species Descriptions > Elf

    You are proficient in one of Insight, Perception, and Survival.

    - Kind: species trait.
    - Gained: Elf.
    - Takes: always on.

  @things:feats
  Scenario: Large Form
    Source: Character Origins > Species Descriptions > Goliath
    Matters in: skill, speed, move, grapple, shove, escape, turn

    From character level 5, a bonus action makes you Large for 10 minutes, if there is room. Meanwhile your Strength
    checks have Advantage and you are 10 feet faster. Ending it early takes no action. It works once per long rest.

    - Kind: species trait.
    - Gained: Goliath 5.
    - Takes: bonus action.
    - Uses: once per long rest.
    - Speed: +10 feet.
    - Duration: 10 minutes.

    - Does it increase my damage or reach? No. Large Form adds no damage or reach. It makes you Large, with Advantage on
      Strength checks and 10 more feet of speed.
    - Does it work on a saving throw? No. Large Form gives Advantage on Strength checks only, not on saves.

  @things:feats
  Scenario: Lucky (trait)
    Source: Character Origins > Species Descriptions > Halfling

    If your d20 comes up 1 on any attack roll, ability check, or save, you can roll it again. The new roll stands. This
    revision calls the trait Luck.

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
  Scenario: Naturally Stealthy
    Source: Character Origins > Species Descriptions > Halfling

    A creature one or more sizes bigger than you is enough to hide behind. You can take the Hide action with nothing
    else obscuring you.

    - Kind: species trait.
    - Gained: Halfling.
    - Takes: always on.

    - Can I hide behind an ally? Yes. Naturally Stealthy lets you try to hide behind any creature of a larger size than
      yours.

  @things:feats
  Scenario: Otherworldly Presence
    Source: Character Origins > Species Descriptions > Tiefling
    Matters in: nothing

    You know Thaumaturgy, and cast it with the ability that you picked for Fiendish Legacy.

    - Kind: species trait.
    - Gained: Tiefling.
    - Takes: always on.

  @things:feats
  Scenario: Powerful Build
    Source: Character Origins > Species Descriptions > Goliath
    Matters in: escape

    Your ability checks to stop being grappled have Advantage. Your carrying capacity is that of the next size up.

    - Kind: species trait.
    - Gained: Goliath.
    - Takes: always on.

    - Does it let me grapple bigger creatures? No. Powerful Build counts you as one size larger only for carrying
      capacity. It also gives Advantage on checks to end a grapple on you.

  @things:feats
  Scenario: Relentless Endurance
    Source: Character Origins > Species Descriptions > Orc

    Once per long rest, if you fall to 0 hit points without dying outright, you can stay at 1 instead.

    - Kind: species trait.
    - Gained: Orc.
    - Takes: no action.
    - Uses: once per long rest.

    - Does it stop instant death? No. Relentless Endurance does not work if you are killed outright.
    - Does it come back on a short rest? No. Relentless Endurance comes back only on a long rest.
    - Does it take a reaction? No. Relentless Endurance takes no action or reaction.
    - Do I fall unconscious or prone first? No. With Relentless Endurance you drop to 1 hit point instead of 0, so you
      never fall unconscious.
    - Do I have to use it? No. Relentless Endurance is your choice each time you would drop to 0 hit points.

  @things:feats
  Scenario: Resourceful (trait)
    Source: Character Origins > Species Descriptions > Human
    Matters in: rest

    Every long rest that you finish gives you Heroic Inspiration.

    - Kind: species trait.
    - Gained: Human.
    - Takes: always on.

  @things:feats
  Scenario: Skillful (trait)
    Source: Character Origins > Species Descriptions > Human
    Matters in: nothing

    You are proficient in one skill that you pick.

    - Kind: species trait.
    - Gained: Human.
    - Takes: always on.

  @things:feats
  Scenario: Stone's Endurance
    Source: Character Origins > Species Descriptions > Goliath
    Matters in: damage, fall

    As a reaction to taking damage, you lower it by 1d12 + your Constitution modifier. Your uses per long rest equal
    your proficiency bonus. A goliath has this only if it is the gift picked for Giant Ancestry.

    - Kind: species trait.
    - Gained: Goliath.
    - Takes: reaction.
    - Uses: your proficiency bonus times per long rest.
    - Reduction: 1d12 + your Constitution modifier.
    - Die: d12.

    - Does it work against a spell or breath that calls for a save? Yes. Stone's Endurance reduces damage from any
      source, including spells and breath weapons.
    - Does it work on falling damage? Yes. Stone's Endurance reduces damage from any source, including a fall.
    - Does it come back on a short rest? No. Uses of Stone's Endurance come back only on a long rest.
    - Does it apply before resistance? Yes. Subtract Stone's Endurance first, and then halve what is left for
      resistance.

  @things:feats
  Scenario: Stonecunning
    Source: Character Origins > Species Descriptions > Dwarf
    Matters in: spot, hide, turn

    A bonus action gives you tremorsense out to 60 feet for 10 minutes. It works only while you stand on or touch a
    stone surface, natural or worked. Your uses per long rest equal your proficiency bonus.

    - Kind: species trait.
    - Gained: Dwarf.
    - Takes: bonus action.
    - Uses: your proficiency bonus times per long rest.
    - Range: 60 feet.
    - Duration: 10 minutes.

    - Does it detect flying creatures? No. The tremorsense from Stonecunning finds only what touches the same surface as
      you, so nothing in the air.
    - Do I have to be on stone? Yes. The tremorsense from Stonecunning works only while you stand on or touch stone,
      natural or worked.

  @things:feats
  Scenario: Storm's Thunder
    Source: Character Origins > Species Descriptions > Goliath
    Matters in: damage

    If a creature no more than 60 feet away damages you, your reaction can deal it 1d8 thunder damage. There is no
    attack roll or save. Your uses per long rest equal your proficiency bonus. A goliath has this only if it is the gift
    picked for Giant Ancestry.

    - Kind: species trait.
    - Gained: Goliath.
    - Takes: reaction.
    - Uses: your proficiency bonus times per long rest.
    - Damage: 1d8.
    - Damage type: thunder.
    - Range: 60 feet.

  @things:feats
  Scenario: Trance (trait)
    Source: Character Origins > Species Descriptions > Elf
    Matters in: rest, save

    You need no sleep, and no magic can put you to sleep. Four hours of meditation, during which you stay conscious,
    completes a long rest.

    - Kind: species trait.
    - Gained: Elf.
    - Takes: always on.
    - Duration: 4 hours.

    - Can I finish a long rest in 4 hours? Yes. With Trance, you finish a long rest in 4 hours of meditation.
    - Am I aware during it? Yes. You stay conscious during Trance.

  @things:feats
  Scenario: Versatile (Human)
    Source: Character Origins > Species Descriptions > Human
    Matters in: nothing

    You get an Origin feat that you pick.

    - Kind: species trait.
    - Gained: Human.
    - Takes: always on.
