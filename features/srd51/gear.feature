Feature: Gear and poisons
  Source: Equipment > Adventuring Gear

  @things:gear
  Scenario: Acid Vial
    Also called: vial of acid, flask of acid, acid flask
    Matters in: attack, damage-roll, turn

    As an action, you splash it on a creature within 5 feet, or throw it at a creature or object within 20 feet. Either
    way it is a ranged attack with an improvised weapon, and a hit deals 2d6 acid damage.

    - Kind: gear.
    - Takes: action.
    - Uses: one use.
    - Damage: 2d6.
    - Damage type: acid.
    - Range: 20 feet.
    - Cost: 25 gp.

    - Does throwing it take my whole action? Yes. Throwing an acid vial takes your action.
    - Do I make an attack roll with it? Yes. You throw an acid vial as a ranged attack with an improvised weapon, up to
      20 feet.

  @things:gear
  Scenario: Alchemist's Fire
    Also called: alchemist fire, alchemical fire
    Matters in: attack, damage, damage-roll, turn

    As an action, you throw it at a creature or object within 20 feet, as a ranged attack with an improvised weapon. A
    target that you hit takes 1d4 fire damage as each of its turns starts. A creature can put the fire out with an
    action and a DC 10 Dexterity check.

    - Kind: gear.
    - Takes: action.
    - Uses: one use.
    - Damage: 1d4 each turn.
    - Damage type: fire.
    - Range: 20 feet.
    - Cost: 50 gp.

    - Does throwing it take my whole action? Yes. Throwing alchemist's fire takes your action.
    - Do I make an attack roll with it? Yes. You throw alchemist's fire as a ranged attack with an improvised weapon, up
      to 20 feet.
    - How do I put it out? To put out alchemist's fire, spend an action and pass a DC 10 Dexterity check.
    - Does it keep burning? Yes. A target of alchemist's fire takes 1d4 fire damage as each of its turns starts, until
      the fire is put out.

  @things:gear
  Scenario: Antitoxin
    Also called: anti-toxin
    Matters in: save

    Drinking it gives you Advantage on saves against poison for 1 hour. It does nothing for constructs or undead.

    - Kind: gear.
    - Uses: one use.
    - Duration: 1 hour.
    - Cost: 50 gp.

    - Does it cure poison? No. Antitoxin cures nothing. It gives Advantage on saves against poison for 1 hour.
    - Does it help on saves against poison damage? Yes. Antitoxin gives Advantage on any save against poison, unless you
      are undead or a construct.

  @things:gear
  Scenario: Assassin's Blood
    Source: Poisons
    Matters in: damage, attack, skill

    A creature that fails a DC 10 Constitution save takes 1d12 poison damage and stays poisoned for 24 hours. A success
    means half the damage and nothing else. The victim has to swallow a whole dose, though the GM may give part of one a
    weaker effect.

    - Kind: poison.
    - Type: ingested.
    - Cost: 150 gp.
    - Save: Constitution.
    - Dc: 10.
    - Damage: 1d12.
    - Damage type: poison.
    - On a save: half damage, and not poisoned.
    - Duration: 24 hours.

  @things:gear
  Scenario: Ball Bearings
    Matters in: move, save

    As an action, you scatter them over a level 10-foot square. A creature falls prone unless it passes a DC 10
    Dexterity save when it crosses them. Going at half speed avoids the save.

    - Kind: gear.
    - Takes: action.
    - Save: Dexterity.
    - Dc: 10.
    - Area: 10-foot square.
    - Cost: 1 gp.

    - Can I avoid the save by moving at half speed? Yes. A creature that crosses ball bearings at half speed makes no
      save.
    - Do they knock creatures prone? Yes. A creature that fails a DC 10 Dexterity save on ball bearings falls prone.

  @things:gear
  Scenario: Basic Poison
    Also called: vial of poison, poison vial
    Matters in: damage-roll, turn

    As an action, you coat one piercing or slashing weapon, or as many as three pieces of ammunition. A creature that it
    hits takes 1d4 poison damage unless it passes a DC 10 Constitution save. The coating dries after 1 minute.

    - Kind: gear.
    - Takes: action.
    - Uses: one use.
    - Damage: 1d4.
    - Damage type: poison.
    - Duration: 1 minute.
    - Cost: 100 gp.
    - Save: Constitution.
    - Dc: 10.
    - On a save: no damage.

    - Does it cause the poisoned condition? No. Basic Poison only deals 1d4 poison damage.
    - How much does one vial coat? One vial of basic poison coats one slashing or piercing weapon, or three pieces of
      ammunition.

  @things:gear
  Scenario: Bullseye Lantern
    Also called: bull's-eye lantern
    Matters in: spot, hide, attack

    It gives a 60-foot cone of bright light, and dim light for 60 feet past that. One flask of oil lasts 6 hours.

    - Kind: gear.
    - Area: a 60-foot cone of bright light and 60 more feet of dim.
    - Duration: 6 hours per flask of oil.
    - Cost: 10 gp.

  @things:gear
  Scenario: Burnt Othur Fumes
    Source: Poisons
    Also called: othur fumes
    Matters in: damage

    A creature that fails a DC 13 Constitution save takes 3d6 poison damage. It saves again as each of its turns starts,
    and each failure deals 1d6 more. Three successes end it. The text is unclear on whether one that passes the first
    save has to keep rolling. It catches creatures in a 5-foot cube and is gone at once. Holding your breath is no
    defense.

    - Kind: poison.
    - Type: inhaled.
    - Cost: 500 gp.
    - Save: Constitution.
    - Dc: 13.
    - Damage: 3d6, then 1d6 for each later failure.
    - Damage type: poison.
    - Area: 5-foot cube.

  @things:gear
  Scenario: Caltrops
    Also called: caltrop
    Matters in: move, speed, save, damage

    As an action, you scatter them over a 5-foot square. A creature makes a DC 15 Dexterity save when it enters. On a
    failure it takes 1 piercing damage and moves no farther that turn. The damage also cuts its walking speed by 10 feet
    until it heals at least 1 hit point. Going at half speed avoids the save.

    - Kind: gear.
    - Takes: action.
    - Save: Dexterity.
    - Dc: 15.
    - Damage: 1.
    - Damage type: piercing.
    - On a save: no effect.
    - Area: 5-foot square.
    - Cost: 1 gp.

    - Can I avoid the save by moving at half speed? Yes. A creature that crosses caltrops at half speed makes no save.
    - What happens on a failed save? Failing against caltrops stops a creature and deals 1 piercing damage. Its walking
      speed is 10 feet lower until it regains a hit point.

  @things:gear
  Scenario: Candle
    Matters in: spot, hide, attack

    It gives 5 feet of bright light and 5 more of dim, for 1 hour.

    - Kind: gear.
    - Area: 5 feet of bright light and 5 more of dim.
    - Duration: 1 hour.
    - Cost: 1 cp.

  @things:gear
  Scenario: Chain
    Matters in: escape

    It has 10 hit points. Breaking it takes a DC 20 Strength check.

    - Kind: gear.
    - Cost: 5 gp for 10 feet.

  @things:gear
  Scenario: Climber's Kit
    Also called: climbing kit
    Matters in: fall, move

    As an action, you anchor yourself. A fall then stops 25 feet from the anchor at most. To climb farther than 25 feet
    from it, you have to undo it.

    - Kind: gear.
    - Takes: action.
    - Range: 25 feet.
    - Cost: 25 gp.

  @things:gear
  Scenario: Crawler Mucus
    Source: Poisons
    Also called: carrion crawler mucus
    Matters in: attack, save, skill, turn, move

    A creature that fails a DC 13 Constitution save is poisoned for 1 minute, and paralyzed for as long as that lasts.
    It saves again as each of its turns ends, and a success ends the effect. It works when bare skin touches it, and it
    stays on an object until touched or washed away.

    - Kind: poison.
    - Type: contact.
    - Cost: 200 gp.
    - Save: Constitution.
    - Dc: 13.
    - On a save: no effect.
    - Duration: 1 minute.

  @things:gear
  Scenario: Crowbar
    Also called: pry bar
    Matters in: skill

    Your Strength check has Advantage whenever prying with it would help.

    - Kind: gear.
    - Cost: 2 gp.

    - Does it give Advantage? Yes. A crowbar gives Advantage on a Strength check where its leverage helps.

  @things:gear
  Scenario: Drow Poison
    Source: Poisons
    Also called: spider's sting, drow sleep poison
    Matters in: attack, skill, turn

    A creature that fails a DC 13 Constitution save is poisoned for 1 hour. Missing the DC by 5 or more also leaves it
    unconscious for as long as that lasts. Damage wakes it, and so does someone spending an action to shake it. It works
    when something coated with it deals piercing or slashing damage, and it lasts until then unless washed away.

    - Kind: poison.
    - Type: injury.
    - Cost: 200 gp.
    - Save: Constitution.
    - Dc: 13.
    - On a save: no effect.
    - Duration: 1 hour.

  @things:gear
  Scenario: Essence of Ether
    Source: Poisons
    Matters in: attack, save, skill, turn

    A creature that fails a DC 15 Constitution save is poisoned for 8 hours, and unconscious for as long as that lasts.
    Damage wakes it, and so does someone spending an action to shake it. It catches creatures in a 5-foot cube and is
    gone at once. Holding your breath is no defense.

    - Kind: poison.
    - Type: inhaled.
    - Cost: 300 gp.
    - Save: Constitution.
    - Dc: 15.
    - On a save: no effect.
    - Duration: 8 hours.
    - Area: 5-foot cube.

  @things:gear
  Scenario: Healer's Kit
    Also called: healer kit, healing kit
    Matters in: death-save, heal

    As an action, you spend one use to make a creature at 0 hit points stable, with no Medicine check. The kit itself
    restores no hit points.

    - Kind: gear.
    - Takes: action.
    - Uses: 10 uses.
    - Cost: 5 gp.

    - Does it restore hit points? No. A healer's kit only stabilizes a creature at 0 hit points.
    - Do I need a check to use it? No. One use of a healer's kit stabilizes a creature with no Medicine check.

  @things:gear
  Scenario: Holy Water
    Matters in: attack, damage-roll, turn

    As an action, you splash it on a creature within 5 feet, or throw it at one within 20 feet. Either way it is a
    ranged attack with an improvised weapon, and a hit deals 2d6 radiant damage. Only fiends and undead take the damage.
    A cleric or paladin can make it with 1 hour, a level 1 slot and 25 gp of powdered silver.

    - Kind: gear.
    - Takes: action.
    - Uses: one use.
    - Damage: 2d6 to a fiend or undead.
    - Damage type: radiant.
    - Range: 20 feet.
    - Cost: 25 gp.

    - Does throwing it take my whole action? Yes. Throwing holy water takes your action.
    - Do I make an attack roll with it? Yes. You throw holy water as a ranged attack with an improvised weapon, up to 20
      feet.
    - Does it hurt anything but fiends and undead? No. Holy Water damages only fiends and undead.

  @things:gear
  Scenario: Hooded Lantern
    Matters in: spot, hide, attack

    It gives 30 feet of bright light and 30 more of dim. With the hood down, it gives only 5 feet of dim light. Lowering
    the hood takes an action. One flask of oil lasts 6 hours.

    - Kind: gear.
    - Area: 30 feet of bright light and 30 more of dim.
    - Duration: 6 hours per flask of oil.
    - Cost: 5 gp.

  @things:gear
  Scenario: Hunting Trap
    Also called: bear trap
    Matters in: move, speed, escape, save, damage

    Setting it takes an action, and it is chained to something fixed. A creature that steps on it makes a DC 13
    Dexterity save. On a failure it takes 1d4 piercing damage and stops moving. Until freed, it can go only as far as
    the chain, usually 3 feet. The victim, or anyone who can reach it, can open the trap with an action and a DC 13
    Strength check. Every failed try costs the victim 1 piercing damage.

    - Kind: gear.
    - Takes: action.
    - Save: Dexterity.
    - Dc: 13.
    - Damage: 1d4.
    - Damage type: piercing.
    - On a save: no effect.
    - Cost: 5 gp.

    - How does a creature get free? Getting free of a hunting trap takes an action and a DC 13 Strength check. Each
      failure deals 1 piercing damage.

  @things:gear
  Scenario: Lamp
    Also called: oil lamp
    Matters in: spot, hide, attack

    It gives 15 feet of bright light and 30 more of dim. One flask of oil lasts 6 hours.

    - Kind: gear.
    - Area: 15 feet of bright light and 30 more of dim.
    - Duration: 6 hours per flask of oil.
    - Cost: 5 sp.

  @things:gear
  Scenario: Malice (poison)
    Source: Poisons
    Matters in: attack, skill, spot

    A creature that fails a DC 15 Constitution save is poisoned for 1 hour, and blinded for as long as that lasts. It
    catches creatures in a 5-foot cube and is gone at once. Holding your breath is no defense.

    - Kind: poison.
    - Type: inhaled.
    - Cost: 250 gp.
    - Save: Constitution.
    - Dc: 15.
    - On a save: no effect.
    - Duration: 1 hour.
    - Area: 5-foot cube.

  @things:gear
  Scenario: Manacles
    Also called: handcuffs
    Matters in: escape

    They fit a Small or Medium creature. Slipping out takes a DC 20 Dexterity check. Breaking them takes a DC 20
    Strength check, and they have 15 hit points. They come with a key. Picking the lock takes proficiency with thieves'
    tools and a DC 15 Dexterity check.

    - Kind: gear.
    - Cost: 2 gp.

    - How does a creature get out of them? Slipping manacles is a DC 20 Dexterity check, and breaking them a DC 20
      Strength check. Picking the lock is DC 15.
    - Do they fit a Large creature? No. Manacles bind only a Small or Medium creature.

  @things:gear
  Scenario: Midnight Tears
    Source: Poisons
    Matters in: damage

    Nothing happens until midnight. Then, unless it has been neutralized, it deals 9d6 poison damage, halved by a DC 17
    Constitution save. The victim has to swallow a whole dose, though the GM may give part of one a weaker effect.

    - Kind: poison.
    - Type: ingested.
    - Cost: 1,500 gp.
    - Save: Constitution.
    - Dc: 17.
    - Damage: 9d6.
    - Damage type: poison.
    - On a save: half damage.

  @things:gear
  Scenario: Oil Flask
    Also called: flask of oil, lamp oil, lantern oil
    Matters in: attack, damage, turn

    As an action, you splash it on a creature within 5 feet, or throw it at a creature or object within 20 feet. Either
    way it is a ranged attack with an improvised weapon, and a hit coats the target. The oil dries in 1 minute. If the
    target takes fire damage before then, it takes 5 more. You can instead pour it over a level 5-foot square. Once lit,
    that burns for 2 rounds. Entering it or ending a turn in it deals 5 fire damage, at most once a turn. A flask also
    fuels a lamp or lantern for 6 hours.

    - Kind: gear.
    - Takes: action.
    - Uses: one use.
    - Added to later fire damage: 5.
    - Damage type: fire.
    - Range: 20 feet.
    - Area: 5-foot square.
    - Cost: 1 sp.

    - How much damage does burning oil add? A target covered by an oil flask takes 5 extra fire damage if it takes fire
      damage within 1 minute.

  @things:gear
  Scenario: Oil of Taggit
    Source: Poisons
    Also called: taggit oil
    Matters in: attack, save, skill, turn

    A creature that fails a DC 13 Constitution save is poisoned for 24 hours, and unconscious for as long as that lasts.
    Damage wakes it. It works when bare skin touches it, and it stays on an object until touched or washed away.

    - Kind: poison.
    - Type: contact.
    - Cost: 400 gp.
    - Save: Constitution.
    - Dc: 13.
    - On a save: no effect.
    - Duration: 24 hours.

  @things:gear
  Scenario: Pale Tincture
    Source: Poisons
    Matters in: damage, heal, attack, skill

    A creature that fails a DC 16 Constitution save takes 1d6 poison damage and is poisoned. It saves again every 24
    hours, and each failure deals 1d6 more. Seven successes end it. Nothing can heal this damage while the poison lasts.
    The victim has to swallow a whole dose, though the GM may give part of one a weaker effect.

    - Kind: poison.
    - Type: ingested.
    - Cost: 250 gp.
    - Save: Constitution.
    - Dc: 16.
    - Damage: 1d6.
    - Damage type: poison.
    - On a save: no effect.
    - Duration: until seven successful saves.

  @things:gear
  Scenario: Portable Ram
    Matters in: skill

    It adds 4 to your Strength check to break down a door. If one other character helps, you also have Advantage.

    - Kind: gear.
    - Bonus: +4.
    - Cost: 4 gp.

  @things:gear
  Scenario: Purple Worm Poison
    Source: Poisons
    Also called: purple worm venom
    Matters in: damage, damage-roll

    It deals 12d6 poison damage, halved by a DC 19 Constitution save. It works when something coated with it deals
    piercing or slashing damage, and it lasts until then unless washed away.

    - Kind: poison.
    - Type: injury.
    - Cost: 2,000 gp.
    - Save: Constitution.
    - Dc: 19.
    - Damage: 12d6.
    - Damage type: poison.
    - On a save: half damage.

  @things:gear
  Scenario: Rope
    Also called: hempen rope, hemp rope, silk rope
    Matters in: escape

    Hemp and silk rope both have 2 hit points. Breaking it takes a DC 17 Strength check.

    - Kind: gear.
    - Cost: 1 gp for 50 feet of hemp, or 10 gp for silk.

    - How hard is it to break? Bursting a rope takes a DC 17 Strength check. It has 2 hit points.

  @things:gear
  Scenario: Serpent Venom
    Source: Poisons
    Also called: snake venom
    Matters in: damage, damage-roll

    It deals 3d6 poison damage, halved by a DC 11 Constitution save. It works when something coated with it deals
    piercing or slashing damage, and it lasts until then unless washed away.

    - Kind: poison.
    - Type: injury.
    - Cost: 200 gp.
    - Save: Constitution.
    - Dc: 11.
    - Damage: 3d6.
    - Damage type: poison.
    - On a save: half damage.

  @things:gear
  Scenario: Torch
    Matters in: spot, hide, attack, damage-roll

    It gives 20 feet of bright light and 20 more of dim, for 1 hour. A melee hit with a lit torch deals 1 fire damage.
    Lighting it with a tinderbox takes an action.

    - Kind: gear.
    - Area: 20 feet of bright light and 20 more of dim.
    - Duration: 1 hour.
    - Damage: 1.
    - Damage type: fire.
    - Cost: 1 cp.

    - How much light does it give? A torch gives bright light for 20 feet and dim light for 20 more, for 1 hour.
    - Can I attack with it? Yes. A melee hit with a burning torch deals 1 fire damage.

  @things:gear
  Scenario: Torpor (poison)
    Source: Poisons
    Matters in: attack, skill, turn, concentration

    A creature that fails a DC 15 Constitution save is poisoned for 4d6 hours, and incapacitated for as long as that
    lasts. The victim has to swallow a whole dose, though the GM may give part of one a weaker effect.

    - Kind: poison.
    - Type: ingested.
    - Cost: 600 gp.
    - Save: Constitution.
    - Dc: 15.
    - On a save: no effect.
    - Duration: 4d6 hours.

  @things:gear
  Scenario: Truth Serum
    Source: Poisons
    Matters in: attack, skill

    A creature that fails a DC 11 Constitution save is poisoned for 1 hour. While that lasts, it can't say what it knows
    to be a lie, as in a Zone of Truth. The victim has to swallow a whole dose, though the GM may give part of one a
    weaker effect.

    - Kind: poison.
    - Type: ingested.
    - Cost: 150 gp.
    - Save: Constitution.
    - Dc: 11.
    - On a save: no effect.
    - Duration: 1 hour.

  @things:gear
  Scenario: Wyvern Poison
    Source: Poisons
    Also called: wyvern venom
    Matters in: damage, damage-roll

    It deals 7d6 poison damage, halved by a DC 15 Constitution save. It works when something coated with it deals
    piercing or slashing damage, and it lasts until then unless washed away.

    - Kind: poison.
    - Type: injury.
    - Cost: 1,200 gp.
    - Save: Constitution.
    - Dc: 15.
    - Damage: 7d6.
    - Damage type: poison.
    - On a save: half damage.
