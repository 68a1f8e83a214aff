Feature: Gear and poisons
  Source: Equipment > Adventuring Gear

  @things:gear
  Scenario: Acid Vial
    Matters in: save, damage-roll, turn

    Throwing it takes the place of one attack in your Attack action. A creature or object that you see within 20 feet
    takes 2d6 acid damage unless it passes a Dexterity save. The DC is 8 + your Dexterity modifier + your proficiency
    bonus.

    - Kind: gear.
    - Takes: one attack of the Attack action.
    - Uses: one use.
    - Damage: 2d6.
    - Damage type: acid.
    - Range: 20 feet.
    - Cost: 25 gp.
    - Save: Dexterity.
    - Dc: 8 + your Dexterity modifier + your proficiency bonus.
    - On a save: no damage.

    - Does throwing it take my whole action? No. Throwing an acid vial replaces one of the attacks of your Attack
      action.
    - Do I make an attack roll with it? No. The target of an acid vial makes a Dexterity save, at DC 8 plus your
      Dexterity modifier and Proficiency Bonus.

  @things:gear
  Scenario: Alchemist's Fire
    Matters in: save, damage, damage-roll, turn

    Throwing it takes the place of one attack in your Attack action. A creature or object that you see within 20 feet
    makes a Dexterity save. The DC is 8 + your Dexterity modifier + your proficiency bonus. On a failure it takes 1d4
    fire damage and burns, for 1d4 more as each of its turns starts. It can put the fire out by spending an action to
    drop prone and roll. Dousing, submerging or smothering the fire also works.

    - Kind: gear.
    - Takes: one attack of the Attack action.
    - Uses: one use.
    - Damage: 1d4, then 1d4 each turn.
    - Damage type: fire.
    - Range: 20 feet.
    - Cost: 50 gp.
    - Save: Dexterity.
    - Dc: 8 + your Dexterity modifier + your proficiency bonus.
    - On a save: no effect.

    - Does throwing it take my whole action? No. Throwing alchemist's fire replaces one of the attacks of your Attack
      action.
    - Do I make an attack roll with it? No. The target of alchemist's fire makes a Dexterity save, at DC 8 plus your
      Dexterity modifier and Proficiency Bonus.
    - How do I put it out? To put out alchemist's fire on yourself, spend an action to drop prone and roll. Dousing,
      submerging, or smothering also works.
    - Does it keep burning? Yes. A target of alchemist's fire takes 1d4 fire damage as each of its turns starts, until
      the fire is put out.

  @things:gear
  Scenario: Antitoxin
    Drinking it takes a bonus action and gives you Advantage on saves against becoming or staying poisoned for 1 hour.

    - Kind: gear.
    - Takes: bonus action.
    - Uses: one use.
    - Duration: 1 hour.
    - Cost: 50 gp.

    - Does it cure poison? No. Antitoxin cures nothing. For 1 hour it gives Advantage on saves to avoid or end being
      poisoned.
    - Does it help on saves against poison damage? No. Antitoxin helps only on saves to avoid or end the poisoned
      condition.

  @things:gear
  Scenario: Assassin's Blood
    Source: Gameplay Toolbox > Poison

  @things:gear
  Scenario: Ball Bearings
    As a Utilize action, you scatter them over a level 10-foot square within 10 feet. A creature falls prone unless it
    passes a DC 10 Dexterity save the first time it enters on a turn. Picking them up takes 10 minutes.

    - Kind: gear.
    - Takes: action.
    - Save: Dexterity.
    - Dc: 10.
    - Area: 10-foot square.
    - Cost: 1 gp.
    - Range: 10 feet.

    - Can I avoid the save by moving at half speed? No. Ball Bearings force a save however slowly a creature enters
      them.
    - Do they knock creatures prone? Yes. A creature that fails a DC 10 Dexterity save on ball bearings falls prone.

  @things:gear
  Scenario: Basic Poison
    As a bonus action, you coat one weapon, or as many as three pieces of ammunition. When that deals piercing or
    slashing damage to a creature, it adds 1d4 poison damage, with no save. The coating is spent once it deals its
    damage, or after 1 minute.

    - Kind: gear.
    - Takes: bonus action.
    - Uses: one use.
    - Damage: 1d4.
    - Damage type: poison.
    - Duration: 1 minute.
    - Cost: 100 gp.

    - Does it last for more than one hit? No. Basic Poison is spent once it deals its damage, or after 1 minute.
    - Does it cause the poisoned condition? No. Basic Poison only deals 1d4 poison damage.
    - How much does one vial coat? One vial of basic poison coats one weapon, or three pieces of ammunition. It works
      only with piercing or slashing damage.

  @things:gear
  Scenario: Bullseye Lantern
    It gives a 60-foot cone of bright light, and dim light for 60 feet past that. One flask of oil lasts 6 hours.
    Lighting it with a tinderbox takes a bonus action, and putting it out takes a Utilize action.

    - Kind: gear.
    - Area: a 60-foot cone of bright light and 60 more feet of dim.
    - Duration: 6 hours per flask of oil.
    - Cost: 10 gp.

  @things:gear
  Scenario: Burnt Othur Fumes
    Source: Gameplay Toolbox > Poison

  @things:gear
  Scenario: Caltrops
    As a Utilize action, you scatter them over a 5-foot square within 5 feet. A creature makes a DC 15 Dexterity save
    the first time it enters on a turn. On a failure it takes 1 piercing damage and has a speed of 0 until its next turn
    starts. Picking them up takes 10 minutes.

    - Kind: gear.
    - Takes: action.
    - Save: Dexterity.
    - Dc: 15.
    - Damage: 1.
    - Damage type: piercing.
    - On a save: no effect.
    - Area: 5-foot square.
    - Cost: 1 gp.
    - Range: 5 feet.

    - Can I avoid the save by moving at half speed? No. Caltrops force a save however slowly a creature enters them.
    - What happens on a failed save? Failing against caltrops deals 1 piercing damage, and the creature's speed is 0
      until its next turn starts.

  @things:gear
  Scenario: Candle
    It gives 5 feet of bright light and 5 more of dim, for 1 hour. Lighting it with a tinderbox takes a bonus action.

    - Kind: gear.
    - Area: 5 feet of bright light and 5 more of dim.
    - Duration: 1 hour.
    - Cost: 1 cp.

  @things:gear
  Scenario: Chain
    Matters in: escape, grapple, move

    Chaining an unwilling creature takes a Utilize action and a DC 13 Strength (Athletics) check. It must be within 5
    feet, and grappled, incapacitated or restrained. Chaining its legs keeps it restrained until it gets out. Slipping
    out takes an action and a DC 18 Dexterity (Acrobatics) check. Breaking it takes an action and a DC 20 Strength
    (Athletics) check.

    - Kind: gear.
    - Takes: action.
    - Cost: 5 gp.

  @things:gear
  Scenario: Climber's Kit
    As a Utilize action, you anchor yourself. A fall then stops 25 feet from the anchor at most. To move farther than 25
    feet from it, you have to undo it, which takes a bonus action.

    - Kind: gear.
    - Takes: action.
    - Range: 25 feet.
    - Cost: 25 gp.

  @things:gear
  Scenario: Crawler Mucus
    Source: Gameplay Toolbox > Poison

  @things:gear
  Scenario: Drow Poison
    Source: Gameplay Toolbox > Poison

    A creature that fails a DC 13 Constitution save is poisoned for 1 hour. Missing the DC by 5 or more also leaves it
    unconscious for as long as that lasts. Damage wakes it, and so does someone spending an action to shake it. Coating
    a weapon or a piece of ammunition takes a bonus action. It works when something coated with it deals piercing or
    slashing damage, and it lasts until then unless washed away.

    - Kind: poison.
    - Takes: bonus action.
    - Type: injury.
    - Cost: 200 gp.
    - Save: Constitution.
    - Dc: 13.
    - On a save: no effect.
    - Duration: 1 hour.

  @things:gear
  Scenario: Essence of Ether
    Source: Gameplay Toolbox > Poison

  @things:gear
  Scenario: Healer's Kit
    As a Utilize action, you spend one use to make an unconscious creature at 0 hit points stable, with no Medicine
    check. The kit itself restores no hit points.

    - Kind: gear.
    - Takes: action.
    - Uses: 10 uses.
    - Cost: 5 gp.

    - Does it restore hit points? No. A healer's kit only stabilizes a creature at 0 hit points.
    - Do I need a check to use it? No. One use of a healer's kit stabilizes a creature with no Medicine check.

  @things:gear
  Scenario: Holy Water
    Matters in: save, damage-roll, turn

    Throwing it takes the place of one attack in your Attack action. A creature that you see within 20 feet takes 2d8
    radiant damage unless it passes a Dexterity save. The DC is 8 + your Dexterity modifier + your proficiency bonus.
    Only fiends and undead take the damage.

    - Kind: gear.
    - Takes: one attack of the Attack action.
    - Uses: one use.
    - Damage: 2d8 to a fiend or undead.
    - Damage type: radiant.
    - Range: 20 feet.
    - Cost: 25 gp.
    - Save: Dexterity.
    - Dc: 8 + your Dexterity modifier + your proficiency bonus.
    - On a save: no damage.

    - Does throwing it take my whole action? No. Throwing holy water replaces one of the attacks of your Attack action.
    - Do I make an attack roll with it? No. The target of holy water makes a Dexterity save, at DC 8 plus your Dexterity
      modifier and Proficiency Bonus.
    - Does it hurt anything but fiends and undead? No. Holy Water damages only fiends and undead.

  @things:gear
  Scenario: Hooded Lantern
    It gives 30 feet of bright light and 30 more of dim. With the hood down, it gives only 5 feet of dim light. Lowering
    or raising the hood takes a bonus action. One flask of oil lasts 6 hours. Lighting it with a tinderbox takes a bonus
    action, and putting it out takes a Utilize action.

    - Kind: gear.
    - Area: 30 feet of bright light and 30 more of dim.
    - Duration: 6 hours per flask of oil.
    - Cost: 5 gp.

  @things:gear
  Scenario: Hunting Trap
    Setting it takes a Utilize action, and it is chained to something fixed. A creature that steps on it makes a DC 13
    Dexterity save. On a failure it takes 1d4 piercing damage and has a speed of 0 until its next turn starts. Until
    freed, it can go only as far as the chain, usually 3 feet. The victim, or anyone who can reach it, can open the trap
    with an action and a DC 13 Strength (Athletics) check. Every failed try costs the victim 1 piercing damage.

    - Kind: gear.
    - Takes: action.
    - Save: Dexterity.
    - Dc: 13.
    - Damage: 1d4.
    - Damage type: piercing.
    - On a save: no effect.
    - Cost: 5 gp.

    - How does a creature get free? Getting free of a hunting trap takes an action and a DC 13 Strength (Athletics)
      check. Each failure deals 1 piercing damage.

  @things:gear
  Scenario: Lamp
    It gives 15 feet of bright light and 30 more of dim. One flask of oil lasts 6 hours. Lighting it with a tinderbox
    takes a bonus action, and putting it out takes a Utilize action.

    - Kind: gear.
    - Area: 15 feet of bright light and 30 more of dim.
    - Duration: 6 hours per flask of oil.
    - Cost: 5 sp.

  @things:gear
  Scenario: Malice (poison)
    Source: Gameplay Toolbox > Poison

  @things:gear
  Scenario: Manacles
    Matters in: escape, attack, grapple, move

    They fit a Small or Medium creature. Putting them on an unwilling one takes a Utilize action and a DC 13 Dexterity
    (Sleight of Hand) check. It must be within 5 feet, and grappled, incapacitated or restrained. The wearer attacks
    with Disadvantage, and is restrained if they are fastened to a fixed chain or hook. Slipping out takes an action and
    a DC 20 Dexterity (Sleight of Hand) check. Breaking them takes an action and a DC 25 Strength (Athletics) check.
    They come with a key. Picking the lock takes thieves' tools and a DC 15 Dexterity (Sleight of Hand) check.

    - Kind: gear.
    - Takes: action.
    - Cost: 2 gp.

    - How does a creature get out of them? Slipping manacles is a DC 20 Sleight of Hand check, and bursting them a DC 25
      Athletics check. Each takes an action. Picking the lock is DC 15.
    - Do they fit a Large creature? No. Manacles bind only a Small or Medium creature.
    - Do they give Disadvantage on attacks? Yes. A creature bound with manacles has Disadvantage on its attack rolls.

  @things:gear
  Scenario: Midnight Tears
    Source: Gameplay Toolbox > Poison

    Nothing happens until midnight. Then, unless it has been neutralized, it deals 9d6 poison damage, halved by a DC 17
    Constitution save. Anything that cures the poisoned condition neutralizes it. The victim has to swallow a whole
    dose, though the GM may give part of one a weaker effect.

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
    Matters in: save, damage, turn

    Throwing it takes the place of one attack in your Attack action. A creature or object within 20 feet is coated
    unless it passes a Dexterity save. The DC is 8 + your Dexterity modifier + your proficiency bonus. The oil dries in
    1 minute. If the target takes fire damage before then, it takes 5 more. You can instead pour it over a level 5-foot
    square within 5 feet, as a Utilize action. Once lit, that burns for 2 rounds, to the end of that turn. Entering it
    or ending a turn in it deals 5 fire damage, at most once a turn. A flask also fuels a lamp or lantern for 6 hours.

    - Kind: gear.
    - Uses: one use.
    - Added to later fire damage: 5.
    - Damage type: fire.
    - Range: 20 feet.
    - Area: 5-foot square.
    - Cost: 1 sp.
    - Save: Dexterity.
    - Dc: 8 + your Dexterity modifier + your proficiency bonus.
    - On a save: no effect.

    - How much damage does burning oil add? A target covered by an oil flask takes 5 extra fire damage if it takes fire
      damage within 1 minute.

  @things:gear
  Scenario: Oil of Taggit
    Source: Gameplay Toolbox > Poison

  @things:gear
  Scenario: Pale Tincture
    Source: Gameplay Toolbox > Poison

  @things:gear
  Scenario: Purple Worm Poison
    Source: Gameplay Toolbox > Poison

    It deals 10d6 poison damage, halved by a DC 21 Constitution save. Coating a weapon or a piece of ammunition takes a
    bonus action. It works when something coated with it deals piercing or slashing damage, and it lasts until then
    unless washed away.

    - Kind: poison.
    - Takes: bonus action.
    - Type: injury.
    - Cost: 2,000 gp.
    - Save: Constitution.
    - Dc: 21.
    - Damage: 10d6.
    - Damage type: poison.
    - On a save: half damage.

  @things:gear
  Scenario: Rope
    Matters in: escape, grapple, move

    Tying a knot takes a Utilize action and a DC 10 Dexterity (Sleight of Hand) check. An unwilling creature can be tied
    up only while it is grappled, incapacitated or restrained. Tying its legs keeps it restrained until it gets out.
    Slipping out takes an action and a DC 15 Dexterity (Acrobatics) check. Breaking it takes a DC 20 Strength
    (Athletics) check.

    - Kind: gear.
    - Takes: action.
    - Cost: 1 gp.

    - How hard is it to break? Bursting a rope takes a DC 20 Strength (Athletics) check.

  @things:gear
  Scenario: Serpent Venom
    Source: Gameplay Toolbox > Poison

    It deals 3d6 poison damage, halved by a DC 11 Constitution save. Coating a weapon or a piece of ammunition takes a
    bonus action. It works when something coated with it deals piercing or slashing damage, and it lasts until then
    unless washed away.

    - Kind: poison.
    - Takes: bonus action.
    - Type: injury.
    - Cost: 200 gp.
    - Save: Constitution.
    - Dc: 11.
    - Damage: 3d6.
    - Damage type: poison.
    - On a save: half damage.

  @things:gear
  Scenario: Torch
    It gives 20 feet of bright light and 20 more of dim, for 1 hour. In your Attack action, you can swing it as a simple
    melee weapon, and a hit deals 1 fire damage. Lighting it with a tinderbox takes a bonus action.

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
    Source: Gameplay Toolbox > Poison
    Matters in: attack, skill, speed, move

    A creature that fails a DC 15 Constitution save is poisoned for 4d6 hours, and at half speed for as long as that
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
    Source: Gameplay Toolbox > Poison

    A creature that fails a DC 11 Constitution save is poisoned for 1 hour. While that lasts, it can't communicate what
    it knows to be a lie. The victim has to swallow a whole dose, though the GM may give part of one a weaker effect.

    - Kind: poison.
    - Type: ingested.
    - Cost: 150 gp.
    - Save: Constitution.
    - Dc: 11.
    - On a save: no effect.
    - Duration: 1 hour.

  @things:gear
  Scenario: Wyvern Poison
    Source: Gameplay Toolbox > Poison

    It deals 7d6 poison damage, halved by a DC 14 Constitution save. Coating a weapon or a piece of ammunition takes a
    bonus action. It works when something coated with it deals piercing or slashing damage, and it lasts until then
    unless washed away.

    - Kind: poison.
    - Takes: bonus action.
    - Type: injury.
    - Cost: 1,200 gp.
    - Save: Constitution.
    - Dc: 14.
    - Damage: 7d6.
    - Damage type: poison.
    - On a save: half damage.
