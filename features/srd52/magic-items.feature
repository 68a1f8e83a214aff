Feature: Magic items
  Source: Magic Items

  @things:items
  Scenario: Amulet of Proof against Detection and Location
    While you wear it, divination spells can't target you, and magical scrying sensors can't perceive you. You may
    choose to let either through.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.

  @things:items
  Scenario: Amulet of the Planes
    As an action, the wearer names a familiar place on another plane and rolls Intelligence (Arcana) against DC 15.
    Success casts Plane Shift. Failure sends you somewhere random, along with every creature and object up to 15 feet
    from you. On a d100, 1 to 60 is a random spot on the named plane, and 61 to 100 is a random spot on a plane from the
    SRD's table.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: action.
    - Dc: 15.

  @things:items
  Scenario: Animated Shield
    While you hold it, a bonus action sets this shield floating in your space. It guards you just as a wielded shield
    does, and uses neither hand. That lasts 1 minute, and stops early if you end it with a bonus action, are
    incapacitated, or die. It then drops into a free hand, or to the ground if you have none.

    - Kind: armor.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: bonus action.
    - Duration: 1 minute.

    - Does it leave my hands free? Yes. Once animated, an animated shield protects you for 1 minute with both of your
      hands free.
    - Does it stack with another shield? No. Only one shield can protect you, and an animated shield counts as that one.
    - Do I have to concentrate on it? No. An animated shield needs no concentration.

  @things:items
  Scenario: Apparatus of the Crab
    This 500-pound iron barrel is a Large vehicle that holds two creatures of up to Medium size and needs one as pilot.
    Finding the catch for its hatch takes Intelligence (Investigation) against DC 20. It has AC 20 and 200 hit points,
    and is immune to poison and psychic damage. It walks or swims 30 feet, but only with its legs out. Someone inside
    can work up to two of its ten levers with one action. They control the legs, shutters, claws, movement, 90-degree
    turns, lights, hatch, and rising or sinking up to 20 feet in liquid. One lever makes each extended claw attack at +8
    with a 5-foot reach: pushed up, a hit deals 2d6 bludgeoning damage; pushed down, a hit grapples instead, with escape
    DC 15. Its lights are bright for 30 feet and dim for 30 more. Sealed, it holds 10 hours of air, split among those
    breathing it. It floats, and can dive to 900 feet; any deeper, it takes 2d6 bludgeoning damage a minute.

    - Kind: wondrous item.
    - Rarity: legendary.
    - Attunement: no.
    - Takes: action.
    - Ac: 20.
    - Speed: 30 feet, walking or swimming.
    - Damage: 2d6.
    - Damage type: bludgeoning.

  @things:items
  Scenario: Armor of Invulnerability
    The wearer of this plate armor resists bludgeoning, piercing, and slashing damage, magical or not. An action turns
    that into immunity for 10 minutes, ending early if the armor comes off. The immunity is then spent until the next
    dawn.

    - Kind: armor.
    - Rarity: legendary.
    - Attunement: yes.
    - Uses: the immunity works once, and again after the next dawn.
    - Duration: 10 minutes for the immunity.

  @things:items
  Scenario: Armor of Vulnerability
    It can be any light, medium, or heavy armor. The wearer resists just one of bludgeoning, piercing, and slashing
    damage, which the GM picks or rolls. Attuning curses you with vulnerability to the other two. Taking the armor off
    doesn't lift the curse; that takes Remove Curse or similar magic cast on you. Only Identify or attuning shows that
    it is cursed.

    - Kind: armor.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: always on.

  @things:items
  Scenario: Arrow of Slaying
    Each is made to kill one creature type, which the GM picks or rolls. It can be any kind of ammunition. When it
    damages such a creature, the victim rolls a DC 17 Constitution save. Failure adds 6d10 force damage, and success
    adds half of that. Its magic is gone once it has dealt the extra damage.

    - Kind: weapon.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: no action.
    - Uses: once.
    - Damage: 6d10 extra.
    - Damage type: force.
    - Save: Constitution.
    - Dc: 17.
    - On a save: half of the extra damage.

  @things:items
  Scenario: Bag of Beans
    The bag holds 3d4 beans. Dumping out one or more destroys them, and makes them blow up in a 10-foot radius. Everyone
    there, you too, rolls a DC 15 Dexterity save against 5d4 force damage, taking half on a success. A bean planted in
    dirt or sand and watered does something 1 minute later. The results are in the SRD's table, and the GM picks one or
    rolls.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Uses: 3d4 beans.
    - Damage: 5d4.
    - Damage type: force.
    - Save: Dexterity.
    - Dc: 15.
    - On a save: half damage.
    - Area: 10-foot radius.

  @things:items
  Scenario: Bag of Devouring
    It looks like a Bag of Holding, but it is a monster's mouth; turning it inside out shuts it. Animal or plant matter
    put all the way in is eaten for good. A living creature that puts any part of itself in is dragged inside 50 percent
    of the time. Whoever begins a turn in there is eaten, and the body is destroyed. Getting out takes an action and a
    Strength (Athletics) check against DC 15. Pulling someone out takes an action and the same check against DC 20, and
    the rescuer risks being dragged in first. It stores 1 cubic foot of objects, but spits them onto another plane once
    a day, when and where the GM decides. Piercing or tearing destroys it and sends its contents somewhere random on the
    Astral Plane.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: no.
    - Dc: 15 to get out, or 20 to pull someone out.

  @things:items
  Scenario: Bag of Holding
    It carries as much as 500 pounds or 64 cubic feet, whichever limit comes first, and always weighs 5 pounds. Getting
    something out takes an action. Overloading, piercing, or tearing destroys it and strews the contents across the
    Astral Plane. Turning it inside out dumps everything safely, and it is unusable until turned back. Creatures inside
    share 10 minutes of air between them. Putting it in a Portable Hole, a Handy Haversack, or any space like them
    destroys both items. Every creature up to 10 feet away is then pulled to a random spot on the Astral Plane, through
    a one-way gate that shuts for good.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.

    - How much does it hold? A bag of holding holds up to 500 pounds and 64 cubic feet.
    - How much does it weigh? A bag of holding weighs 5 pounds, whatever is in it.
    - How long can someone breathe in it? A bag of holding has 10 minutes of air, divided among the creatures breathing
      inside.
    - Does taking something out take an action? Yes. Taking an item out of a bag of holding takes the Utilize action.
    - What happens if it goes inside another such space? Putting a bag of holding in another extradimensional item
      destroys both, and pulls every creature within 10 feet into the Astral Plane.
    - What happens if it is torn or overloaded? A bag of holding that is overloaded, pierced, or torn is destroyed, and
      its contents scatter across the Astral Plane.
    - What happens if it is turned inside out? A bag of holding turned inside out spills its contents unharmed. It must
      be put right before it works again.
    - Can a creature go inside it? Yes. A creature that fits can go in a bag of holding, but the air lasts only 10
      minutes, shared among those inside.
    - Is there air inside it? Yes. A bag of holding has 10 minutes of air, divided among the creatures inside.
    - Does it get heavier as it fills? No. A bag of holding always weighs 5 pounds.
    - Is it destroyed if pierced or overloaded? Yes. A bag of holding that is pierced, torn, or overloaded is destroyed,
      and its contents scatter across the Astral Plane.
    - Is it destroyed inside a portable hole or haversack? Yes. Putting a bag of holding in another extradimensional
      item destroys both, and pulls every creature within 10 feet into the Astral Plane.

  @things:items
  Scenario: Bag of Tricks
    As an action, you draw out a ball of fuzz and toss it as far as 20 feet, where it becomes an animal. Roll a d8 on
    the SRD's table for a gray, rust, or tan bag. The animal is friendly to your party and acts right after you, on your
    initiative count. A bonus action lets you order its move and action for its next turn. Without orders, it follows
    its nature. It disappears at 0 hit points or at the next dawn. After three draws, the bag is spent until the next
    dawn.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: 3 times, and then not until the next dawn.
    - Range: 20 feet.
    - Duration: until the next dawn.

  @things:items
  Scenario: Bead of Force
    As an action, you throw it as far as 60 feet, and it is destroyed in a blast with a 10-foot radius. Everyone there
    rolls a DC 15 Dexterity save, taking 5d4 force damage on a failure and none on a success. A clear sphere then seals
    the area for 1 minute, trapping those who failed and are wholly inside. Anyone who saved or is only partly inside is
    pushed out. Breathable air gets through it, but attacks and all other effects don't. A trapped creature can spend an
    action to roll the sphere as far as half its own speed. The sphere can be lifted, and weighs 1 pound whoever is in
    it.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: once.
    - Damage: 5d4.
    - Damage type: force.
    - Save: Dexterity.
    - Dc: 15.
    - On a save: no damage, and pushed out of the sphere.
    - Range: 60 feet.
    - Area: 10-foot radius.
    - Duration: 1 minute.

  @things:items
  Scenario: Bead of Nourishment
    Matters in: nothing

    Letting it melt in your mouth feeds you as well as a day's rations would.

    - Kind: wondrous item.
    - Rarity: common.
    - Attunement: no.
    - Uses: once.

  @things:items
  Scenario: Belt of Dwarvenkind
    Wearing it adds 2 to your Constitution, up to 20, and gives Advantage on Persuasion with dwarves and duergar. You
    also know Dwarvish. A wearer who is not a dwarf or duergar also gets 60 feet of darkvision, resistance to poison
    damage, and Advantage on saves against becoming or staying poisoned. Each dawn while you are attuned, there is a 50
    percent chance that your beard grows in or thickens, if you can grow one.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: always on.
    - Bonus: +2 Constitution, up to 20.

  @things:items
  Scenario: Berserker Axe
    This magic battleaxe, greataxe, or halberd gets +1 to hit and +1 damage. Being attuned adds 1 hit point per level to
    your maximum, and also curses you. You won't give it up or let it out of reach, and your attacks with other weapons
    have Disadvantage. Each time another creature damages you while you have it, roll a DC 15 Wisdom save, and go
    berserk on a failure. The closest creature that you see or hear is then your enemy, even a friend. Each turn you
    must get as near to it as you can and take the Attack action against it. If you can't get near enough to use the
    weapon, your turn ends when your movement runs out. When it dies or you can neither see nor hear it, you move on to
    the next closest. Ties are settled at random. The fit ends when you begin a turn unable to see or hear any creature
    up to 60 feet away.

    - Kind: weapon.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: always on.
    - Bonus: +1.
    - Save: Wisdom.
    - Dc: 15.

  @things:items
  Scenario: Boots of Elvenkind
    The wearer's footsteps are silent on any surface. You get Advantage on all Dexterity (Stealth) checks.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: always on.

    - Do they give Advantage on all Stealth checks? Yes. Boots of Elvenkind give Advantage on every Stealth check.

  @things:items
  Scenario: Boots of Speed
    Clicking your heels as a bonus action doubles your speed, and gives Disadvantage to opportunity attacks against you.
    Another click turns them off. After 10 minutes of use in all, they stop working for you until you have had a long
    rest.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: bonus action.
    - Uses: 10 minutes in all, and then not until you finish a long rest.
    - Speed: doubled.
    - Duration: 10 minutes in all.

    - How long do they last? Boots of Speed work for 10 minutes in all, which you can split up. Then you need a long
      rest.
    - Do they prevent opportunity attacks? No. With Boots of Speed active you still provoke opportunity attacks, but
      they have Disadvantage.
    - Do they give an extra action? No. Boots of Speed double your speed, but give no extra action or attack.
    - Do I have to concentrate on it? No. Boots of Speed need no concentration.

  @things:items
  Scenario: Boots of Striding and Springing
    Wearing them raises your speed to 30 feet if it is lower. Neither heavy armor nor a load above your carrying
    capacity slows you. Once per turn, on your own turn, 10 feet of movement buys a jump as long as 30 feet.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.
    - Speed: at least 30 feet.

    - How far can I jump? Boots of Striding and Springing allow one jump of up to 30 feet on each of your turns, for
      just 10 feet of movement.

  @things:items
  Scenario: Boots of the Winterlands
    The wearer resists cold damage, and ice and snow are not difficult terrain for you. You can bear cold of zero
    Fahrenheit and below with no other protection.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.

  @things:items
  Scenario: Bowl of Commanding Water Elementals
    Matters in: initiative, turn

    With the bowl full of water and no more than 5 feet from you, an action calls up a water elemental. It arrives in
    the free space closest to the bowl, knows your languages, and does as you say. It acts right after you, on your
    initiative count. It stays 1 hour, unless it dies or you send it away with a bonus action. The bowl is then spent
    until the next dawn.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: once, and again after the next dawn.
    - Duration: up to 1 hour.

  @things:items
  Scenario: Bracers of Archery
    The wearer is proficient with longbows and shortbows, and deals +2 damage with them. The +2 does not apply to the
    attack roll.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.
    - Bonus: +2 damage with a longbow or shortbow.

    - Do they work with crossbows? No. Bracers of Archery work only with a longbow or shortbow.
    - Do they add to attack rolls? No. Bracers of Archery add 2 to damage only, though they also make you proficient
      with longbows and shortbows.

  @things:items
  Scenario: Brazier of Commanding Fire Elementals
    Matters in: initiative, turn

    With the brazier no more than 5 feet from you, an action calls up a fire elemental. It arrives in the free space
    closest to the brazier, knows your languages, and does as you say. It acts right after you, on your initiative
    count. It stays 1 hour, unless it dies or you send it away with a bonus action. The brazier is then spent until the
    next dawn.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: once, and again after the next dawn.
    - Duration: up to 1 hour.

  @things:items
  Scenario: Broom of Flying
    Stand astride it and take an action, and you can ride it through the air. It flies 50 feet, or 30 feet with more
    than 200 pounds aboard, and its limit is 400 pounds. It quits hovering once you land or stop riding it. An action
    can also send it off alone to a familiar place that you name, up to 1 mile away. An action and a command word call
    it back from up to 1 mile away.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: action.
    - Speed: fly 50 feet, or 30 feet with more than 200 pounds.

    - How fast is it, and how much can it carry? A broom of flying flies at 50 feet, or 30 with over 200 pounds aboard.
      It carries at most 400 pounds.
    - Do I have to concentrate on it? No. A broom of flying needs no concentration.

  @things:items
  Scenario: Candle of Invocation
    Lighting it takes an action, and it gives dim light for 30 feet. While in that light, you have Advantage on attack
    rolls, saves, and ability checks. A cleric or druid in the light casts prepared 1st-level spells without using
    slots. It burns for 4 hours in all, counted by the minute, and can be put out and relit. On its very first lighting
    you may cast Gate instead, which destroys it. That portal leads to an Outer Plane that the GM picks or rolls.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: 4 hours of burning in all.
    - Area: 30-foot radius.
    - Duration: 4 hours in all.

  @things:items
  Scenario: Cape of the Mountebank
    As an action, the wearer can cast Dimension Door, and then not again until the next dawn. Smoke lightly obscures the
    space that you leave until your next turn ends.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: once, and again after the next dawn.

  @things:items
  Scenario: Carpet of Flying
    An action and its command word get it flying. It follows your directions while you are no more than 30 feet from it.
    A 3-by-5-foot carpet carries 200 pounds at 80 feet; a 4-by-6, 400 pounds at 60 feet; a 5-by-7, 600 pounds at 40
    feet; and a 6-by-9, 800 pounds at 30 feet. Each can take up to double that load, at half speed.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: action.
    - Speed: fly 80, 60, 40, or 30 feet, from the smallest carpet to the largest.
    - Range: 30 feet.

  @things:items
  Scenario: Censer of Controlling Air Elementals
    Matters in: initiative, turn

    While you gently swing the censer, an action calls up an air elemental. It arrives in the free space closest to the
    censer, knows your languages, and does as you say. It acts right after you, on your initiative count. It stays 1
    hour, unless it dies or you send it away with a bonus action. The censer is then spent until the next dawn.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: once, and again after the next dawn.
    - Duration: up to 1 hour.

  @things:items
  Scenario: Chime of Opening
    Matters in: cast

    As an action, you ring it to cast Knock, with a chime that carries 300 feet in place of the knocking. It breaks
    after its tenth use.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: 10 times in all.

  @things:items
  Scenario: Cloak of Arachnida
    The wearer resists poison damage. Your climbing speed matches your speed, and you can cross walls and ceilings
    without using your hands. No web can catch you, and webs are only difficult terrain for you. As an action, you can
    cast Web at DC 13 over double its usual area, and then not again until the next dawn.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: yes.
    - Uses: Web works once, and again after the next dawn.
    - Dc: 13.
    - Speed: climb equal to your speed.

  @things:items
  Scenario: Cloak of Displacement
    An illusion shows the wearer slightly out of place, so attack rolls against you have Disadvantage. Taking any damage
    turns it off until your next turn starts. It is also off whenever your speed is 0.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: always on.

    - Does damage turn it off? Yes. Any damage stops a cloak of displacement from working until your next turn starts.
    - When does it start working again? After you take damage, a cloak of displacement works again when your next turn
      starts.
    - Does it work while I can't move? No. A cloak of displacement is suppressed while your speed is 0.
    - Does it help with saves? No. A cloak of displacement affects only attack rolls against you.
    - Does it work against spell attacks? Yes. While it is working, a cloak of displacement gives Disadvantage to spell
      and weapon attacks alike. Damage turns it off until your next turn.
    - Do I have to concentrate on it? No. A cloak of displacement needs no concentration.

  @things:items
  Scenario: Cloak of Elvenkind
    While you wear it, others have Disadvantage on Perception checks to notice you, and you get Advantage on all
    Dexterity (Stealth) checks.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.

    - Does the hood have to be up? No. A cloak of elvenkind works whenever you wear it.
    - Does it give Advantage on Stealth? Yes. A cloak of elvenkind gives Advantage on Stealth checks.

  @things:items
  Scenario: Cloak of Invisibility
    Also called: invisibility cloak
    Matters in: attack, hide, spot, initiative, retreat

    The wearer can spend an action and 1 charge to raise the hood and be invisible for 1 hour. It ends sooner if the
    cloak comes off or you lower the hood, which takes no action. Nothing in the text ends it when you attack or cast a
    spell.

    - Kind: wondrous item.
    - Rarity: legendary.
    - Attunement: yes.
    - Takes: action.
    - Uses: 3 charges, and 1d3 come back at dawn.
    - Charges: 3.
    - Duration: 1 hour.

  @things:items
  Scenario: Cloak of the Bat
    The wearer gets Advantage on Dexterity (Stealth) checks. In dim light or darkness, holding its edges lets you fly 40
    feet. You lose that speed on letting go or leaving the dim light or darkness. In the same lighting, you can take an
    action to become a bat through Polymorph, keeping your own Intelligence, Wisdom, and Charisma. The bat form is then
    spent until the next dawn.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: yes.
    - Uses: the bat form works once, and again after the next dawn.
    - Speed: fly 40 feet in dim light or darkness.

  @things:items
  Scenario: Cloak of the Manta Ray
    While you wear it, you breathe underwater and have a 60-foot swimming speed.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.
    - Speed: swim 60 feet.

  @things:items
  Scenario: Cube of Force
    Matters in: attack, move, cast, armor-class

    Pressing a face spends charges to cast its spell, at DC 17 and with the spell's usual casting time. Mage Armor and
    Shield cost 1 charge each, Tiny Hut costs 3, Private Sanctum and Resilient Sphere cost 4 each, and Wall of Force
    costs 5.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: yes.
    - Uses: 10 charges, and 1d6 come back at dawn.
    - Charges: 10.
    - Dc: 17.

  @things:items
  Scenario: Cubic Gate
    Each side is tied to its own plane: one to the Material Plane, and five to planes that the GM picks. For an action
    and 1 charge, press a side once to cast Gate to that plane, or twice to cast Plane Shift to it.

    - Kind: wondrous item.
    - Rarity: legendary.
    - Attunement: no.
    - Takes: action.
    - Uses: 3 charges, and 1d3 come back at dawn.
    - Charges: 3.

  @things:items
  Scenario: Dagger of Venom
    This magic dagger gets +1 to hit and +1 damage. A bonus action poisons the blade for 1 minute or until it next hits
    a creature. That creature rolls a DC 15 Constitution save. Failure means 2d10 poison damage and being poisoned for 1
    minute, and success avoids both. The poison is then spent until the next dawn.

    - Kind: weapon.
    - Rarity: rare.
    - Attunement: no.
    - Takes: bonus action.
    - Uses: the poison works once, and again after the next dawn.
    - Bonus: +1.
    - Damage: 2d10 extra.
    - Damage type: poison.
    - Save: Constitution.
    - Dc: 15.
    - On a save: no poison damage, and not poisoned.
    - Duration: 1 minute.

    - Does a miss waste its poison? No. The poison on a dagger of venom stays for 1 minute, or until it hits a creature.

  @things:items
  Scenario: Dancing Sword
    With a bonus action, you toss this magic greatsword, longsword, rapier, scimitar, or shortsword up. It flies as far
    as 30 feet and attacks a creature that you pick up to 5 feet from it, using your attack roll and adding your ability
    modifier to damage. Each later bonus action can fly it 30 feet more and attack again, but it must end up no more
    than 30 feet from you. After its fourth attack it flies back toward your hand, landing at your feet if no hand is
    free. If its way is blocked, it gets as near as it can and drops. It also stops hovering if you grab it or are over
    30 feet from it.

    - Kind: weapon.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: bonus action.
    - Range: 30 feet.

  @things:items
  Scenario: Decanter of Endless Water
    An action and a command word make it pour fresh or salt water until your next turn starts: 1 gallon for Splash, 5
    for Fountain, or 30 for Geyser. The geyser reaches 30 feet and is 1 foot across. While holding it, you can aim it
    with no action, and pick one creature in its line. That creature rolls a DC 13 Strength save, and on a failure takes
    1d4 bludgeoning damage and falls prone. You may instead hit an object of up to 200 pounds that nobody wears or
    carries, knocking it over.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Damage: 1d4.
    - Damage type: bludgeoning.
    - Save: Strength.
    - Dc: 13.
    - On a save: no effect.
    - Range: 30 feet.

  @things:items
  Scenario: Deck of Illusions
    As an action, you draw a card at random and throw it on the ground up to 30 feet away; a chosen card does nothing. A
    lifelike but harmless illusion of a creature appears over it; the results are in the SRD's table. If you see it and
    are no more than 120 feet from it, an action moves it to any spot up to 30 feet from the card. Things pass through
    it, so any touch gives it away. So does a Study action spent looking it over, with a successful Intelligence
    (Investigation) check against DC 15. It ends when dispelled or when the card is moved, and that card is used up. A
    found deck usually lacks 1d20 - 1 of its 34 cards.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: each card works once; a full deck has 34.
    - Range: 30 feet.
    - Dc: 15.

  @things:items
  Scenario: Deck of Many Things
    Three decks in four have 13 cards, and the others have 22. Say first how many you will draw, then draw at random;
    extra cards do nothing. Each card works at once, and the results are in the SRD's table and card list. Each draw
    must come no more than 1 hour after the last. If you stop short, the cards that you still owe fly out and all take
    effect together. Every drawn card returns to the deck except the Fool and the Jester, so one can come up twice. The
    2024 rules call it the Mysterious Deck, and many cards differ from their 2014 versions.

    - Kind: wondrous item.
    - Rarity: legendary.
    - Attunement: no.

  @things:items
  Scenario: Defender (sword)
    This magic melee weapon gets +3 to hit and +3 damage. On your first attack with it in each of your turns, you may
    move any part of that bonus to your AC. What you move comes off both attack and damage rolls. The split holds until
    your next turn starts, and the AC counts only while you hold the weapon.

    - Kind: weapon.
    - Rarity: legendary.
    - Attunement: yes.
    - Takes: no action.
    - Bonus: +3.
    - Ac: up to +3, taken from the weapon's bonus.

  @things:items
  Scenario: Demon Armor
    It can be any light, medium, or heavy armor. The wearer gets +1 AC and knows Abyssal. Your unarmed strikes deal 1d8
    slashing damage and get +1 to hit and +1 damage. It is cursed: once on, it won't come off without Remove Curse or
    similar magic cast on you. While it is on, your attacks against demons have Disadvantage, and so do your saves
    against demons' spells and special abilities.

    - Kind: armor.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: always on.
    - Bonus: +1.
    - Ac: +1.
    - Damage: 1d8.
    - Damage type: slashing.

  @things:items
  Scenario: Dimensional Shackles
    As an action, you lock them on an incapacitated creature that is Small, Medium, or Large. The prisoner can't
    teleport, change planes, or use any other extradimensional movement, but can still go through a portal. Taking them
    off is an action for you, or for anyone that you named when putting them on. The prisoner gets one Strength
    (Athletics) check against DC 30 every 30 days, and success destroys them.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Dc: 30.

  @things:items
  Scenario: Dragon Scale Mail
    The wearer of this scale mail gets +1 AC, and Advantage on saves against dragons' breath weapons. You resist one
    damage type, set by the scales: acid for black or copper, lightning for blue or bronze, fire for brass, gold, or
    red, poison for green, and cold for silver or white. An action tells you how far and which way the nearest dragon of
    that kind is, out to 30 miles. That sense is then spent until the next dawn.

    - Kind: armor.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: always on.
    - Uses: sensing a dragon works once, and again after the next dawn.
    - Bonus: +1.
    - Ac: +1.

  @things:items
  Scenario: Dragon Slayer
    This magic simple or martial weapon gets +1 to hit and +1 damage. A hit on any creature of the dragon type adds 3d6
    damage, of the type that the weapon deals.

    - Kind: weapon.
    - Rarity: rare.
    - Attunement: no.
    - Takes: always on.
    - Bonus: +1.
    - Damage: 3d6 extra against a dragon.
    - Damage type: the weapon's own.

    - Does it work on wyverns and dragon turtles? Yes. A Dragon Slayer deals its extra 3d6 to any creature of the dragon
      type, which includes wyverns and dragon turtles.
    - Does it work on dragonborn? No. A dragonborn is a humanoid, so a Dragon Slayer deals no extra damage to one.

  @things:items
  Scenario: Dust of Disappearance
    Matters in: attack, hide, spot, retreat, initiative

    Tossing it up as an action turns you invisible, along with every creature and object up to 10 feet from you. It
    lasts 2d4 minutes, rolled once for all. A creature that casts a spell, rolls an attack, or deals any damage
    reappears right afterward, and the others stay invisible.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: once.
    - Area: 10 feet around you.
    - Duration: 2d4 minutes.

  @things:items
  Scenario: Dust of Dryness
    As an action, one pinch shrinks as much as a 15-foot cube of water to an almost weightless pellet the size of a
    marble. Smashing the pellet on something hard takes an action and lets the water out. As an action, you can instead
    put a pinch on an elemental that is mostly water and no more than 5 feet from you. It rolls a DC 13 Constitution
    save against 10d6 necrotic damage, taking half on a success.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: 1d6 + 4 pinches.
    - Damage: 10d6.
    - Damage type: necrotic.
    - Save: Constitution.
    - Dc: 13.
    - On a save: half damage.
    - Area: 15-foot cube of water.

  @things:items
  Scenario: Dust of Sneezing and Choking
    It passes for Dust of Disappearance, even to Identify. Tossing it up as an action forces a DC 15 Constitution save
    on you and every creature up to 30 feet from you. Constructs, elementals, oozes, plants, and undead pass
    automatically. Those who fail sneeze helplessly, and are incapacitated and suffocating. A victim saves again as each
    of its turns ends, and recovers on a success. Lesser Restoration also cures it.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: once.
    - Save: Constitution.
    - Dc: 15.
    - On a save: no effect.
    - Area: 30 feet around you.

  @things:items
  Scenario: Dwarven Plate
    The wearer of this half plate or plate armor gets +2 AC. When something forces you along the ground, your reaction
    can cut as much as 10 feet off the distance.

    - Kind: armor.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: always on.
    - Bonus: +2.
    - Ac: +2.

  @things:items
  Scenario: Dwarven Thrower
    Only a dwarf, or someone attuned to a Belt of Dwarvenkind, can attune to this magic warhammer. It gets +3 to hit and
    +3 damage. It has the thrown property, reaching 20 feet, or 60 at long range. A thrown hit adds 1d8 force damage, or
    2d8 instead against a giant. Hit or miss, it returns to your hand right away.

    - Kind: weapon.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: always on.
    - Bonus: +3.
    - Damage: 1d8 extra when thrown, or 2d8 against a giant.
    - Damage type: force.
    - Range: 20 feet, or 60 feet at long range.

  @things:items
  Scenario: Efreeti Bottle
    Opening it takes an action, and as your turn ends an efreeti arrives in a free space up to 30 feet from you. The GM
    rolls a d10 at the first opening. On a 1, it fights you for 5 rounds and vanishes, and the bottle's magic is gone.
    On 2 to 9, it obeys you for 1 hour and goes back in, and the bottle stays shut for 24 hours. It serves three times
    in all; a fourth opening frees it and ends the magic. On a 10, it can cast Wish for you once. It leaves after that
    wish or 1 hour, and the bottle's magic is gone.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: action.
    - Range: 30 feet.

  @things:items
  Scenario: Elemental Gem
    Matters in: initiative, turn

    Breaking it as an action uses it up and calls an elemental: air from a blue sapphire, earth from a yellow diamond,
    fire from a red corundum, or water from an emerald. It arrives in the free space closest to the gem, knows your
    languages, and does as you say. It acts right after you, on your initiative count. It stays 1 hour, unless it dies
    or you send it away with a bonus action.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: once.
    - Duration: up to 1 hour.

  @things:items
  Scenario: Elixir of Health
    Matters in: heal, turn

    The drinker stops being blinded, deafened, paralyzed, and poisoned, and is rid of every magical contagion. Drinking
    it or giving it to someone else takes a bonus action.

    - Kind: potion.
    - Rarity: rare.
    - Attunement: no.
    - Takes: bonus action.
    - Uses: once.

  @things:items
  Scenario: Elven Chain
    The wearer of this chain shirt or chain mail gets +1 AC. You count as trained in it even without medium or heavy
    armor training.

    - Kind: armor.
    - Rarity: rare.
    - Attunement: no.
    - Takes: always on.
    - Bonus: +1.
    - Ac: +1.

    - Can I wear it without armor proficiency? Yes. You count as trained with elven chain even without medium or heavy
      armor training.

  @things:items
  Scenario: Energy Bow
    Matters in: attack, damage-roll, move, escape

    This magic longbow or shortbow gets +1 to hit and +1 damage. It makes its own arrows, which deal force damage in
    place of piercing and vanish after the shot. Each gives bright light for 20 feet and dim light for 20 more. Any
    ranged attack with it on a creature can try to bind it and deal no damage: if hit, the creature must pass a DC 15
    Strength save or be restrained for 1 minute. It can break loose with an action and Strength (Athletics) against
    DC 20. As an action, you can instead shoot a target that you see up to 60 feet away, teleporting it to a free
    space that you see up to 10 feet from you. That works on a willing creature no bigger than Medium, or an object
    that fits a 5-foot cube and that nobody wears or carries. Also as an action, you can shoot a ladder as long as 60
    feet onto a wall up to 60 feet away; it lasts 1 minute.

    - Kind: weapon.
    - Rarity: very rare.
    - Attunement: yes.
    - Bonus: +1.
    - Damage type: force.
    - Save: Strength.
    - Dc: 15.

  @things:items
  Scenario: Eversmoking Bottle
    Opening it as an action heavily obscures everything up to 60 feet from the bottle. The smoke spreads 10 feet for
    each minute that the bottle stays open, to 120 feet at most. Closing it takes an action, and the smoke then stays
    where it is for 10 minutes. A strong wind, like Gust of Wind, clears it in 1 minute.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Area: 60-foot radius, growing to 120 feet.

  @things:items
  Scenario: Eyes of Charming
    The wearer can spend an action and 1 charge to cast Charm Person at DC 13. Each extra charge that you spend raises
    the spell by one level.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: action.
    - Uses: 3 charges, and all come back at dawn.
    - Charges: 3.
    - Save: Wisdom.
    - Dc: 13.
    - Range: 30 feet.

  @things:items
  Scenario: Eyes of Minute Seeing
    The wearer gets Advantage on Investigation checks to examine anything up to 1 foot away, and has darkvision that
    far.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: always on.
    - Range: 1 foot.

  @things:items
  Scenario: Eyes of the Eagle
    The wearer gets Advantage on sight-based Perception checks. When the view is clear, you can pick out details on
    things just 2 feet wide, even very far off.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: always on.

  @things:items
  Scenario: Feather Token
    Each token is one of six kinds, works once, and takes an action to use. The anchor, fan, and tree are uncommon, and
    the others are rare. Whip: a floating whip appears at a point up to 10 feet from you. As a bonus action, it makes a
    melee spell attack at +9 on a creature up to 10 feet from it, for 1d6 + 5 force damage. Later bonus actions can fly
    it 20 feet and attack again. It lasts 1 hour, or until you are incapacitated or die. Bird: you get a roc that
    follows simple orders and can't attack. It flies 500 pounds at 16 miles per hour, or 1,000 pounds at half that,
    resting 1 hour per 3 flown. It vanishes at 0 hit points or after a full day's distance, 144 miles at top speed.
    Tree: outdoors only, an ordinary oak grows in a free space that you touch, 60 feet tall with a 5-foot trunk and
    branches reaching 20 feet out. Anchor: nothing can move the vessel that you touch for 24 hours, or until the token
    touches it again. Fan: used aboard, it adds 5 miles per hour to one sailing ship for 8 hours. Swan Boat: on water at
    least 60 feet across, you get a 50-by-20-foot boat for 24 hours, which drives itself at 6 miles per hour. An action
    aboard orders it to move or turn as much as 90 degrees. An action dismisses the whip, bird, fan, or boat.

    - Kind: wondrous item.
    - Rarity: varies.
    - Attunement: no.
    - Takes: action.
    - Uses: once.

  @things:items
  Scenario: Figurine of Wondrous Power
    Matters in: turn, fly, spot, initiative

    With an action, you throw it to the ground up to 60 feet away, and it comes alive if it has enough free space. It is
    friendly to your party, knows your languages, and obeys you; without orders it only defends itself. It acts right
    after you, on your initiative count. It turns back when its time is up, at 0 hit points, or when you touch it and
    use an action. Its wait starts then. Bronze Griffon: a griffon for 6 hours, with a 5-day wait. Ebony Fly: a giant
    fly that you can ride for 12 hours, with a 2-day wait; it has AC 11 and 19 hit points, walks 30 feet, and flies 60.
    Golden Lions: two lions, together or apart, for 1 hour each, with a 7-day wait. Marble Elephant: an elephant for 24
    hours, with a 7-day wait. Onyx Dog: a mastiff for 6 hours, with a 7-day wait; it has Intelligence 8, speaks Common,
    and has blindsight out to 60 feet. Serpentine Owl: a giant owl for 8 hours, with a 2-day wait; it reaches you by
    telepathy anywhere on the same plane. Silver Raven: a raven for 12 hours, with a 2-day wait; you can cast Animal
    Messenger on it freely. Obsidian Steed: a nightmare for 24 hours that fights only in self-defense, with a 5-day
    wait. On 10 percent of uses it ignores all orders, and mounting it then takes you both to a random spot in Hades,
    where it turns back. Ivory Goats come in threes. The goat of traveling counts as a riding horse and spends 1 of its
    24 charges per hour or part of one; when they run out, all return after 7 days. The goat of travail is a giant goat
    for 3 hours, with a 30-day wait. The goat of terror is a giant goat for 3 hours that can't attack, with a 15-day
    wait. Its horns come off, for an action each, as a +1 lance and a +2 longsword until it turns back. While you ride
    it, a hostile creature starting its turn up to 30 feet from it rolls a DC 15 Wisdom save. On a failure it is
    frightened for 1 minute, or until the goat turns back or you stop riding. The creature saves again as each of its
    turns ends, and any success makes it immune for 24 hours. The raven is uncommon, the steed is very rare, and the
    rest are rare.

    - Kind: wondrous item.
    - Rarity: varies.
    - Attunement: no.
    - Takes: action.
    - Uses: once, then a wait of 2 to 30 days by figurine; the goat of traveling has 24 charges.
    - Range: 60 feet.

  @things:items
  Scenario: Flame Tongue
    A bonus action and its command word set this magic melee weapon alight while you hold it. While it burns, each hit
    adds 2d6 fire damage, and it gives bright light for 40 feet and dim light for 40 more. It goes out if you repeat the
    word as a bonus action, drop it, or put it away.

    - Kind: weapon.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: bonus action.
    - Damage: 2d6 extra.
    - Damage type: fire.

    - Are its extra dice doubled on a critical hit? Yes. A critical hit doubles all of the attack's damage dice,
      including the 2d6 fire of a Flame Tongue.
    - Does its fire apply to every hit? Yes. While lit, a Flame Tongue deals its extra 2d6 fire damage on every hit.
    - Does it add to attack rolls? No. A Flame Tongue gives no bonus to attack rolls. It only adds fire damage while
      lit.
    - How long does it stay lit? A Flame Tongue burns until you put it out with a bonus action, or drop, stow, or
      sheathe it.
    - How much light does it give? A lit Flame Tongue gives bright light for 40 feet and dim light for 40 more.
    - Is lighting it a bonus action? Yes. Lighting a Flame Tongue takes a bonus action and its command word.
    - Do I have to concentrate on it? No. A Flame Tongue needs no concentration.

  @things:items
  Scenario: Folding Boat
    An action and a command word unfold this 4-pound box into a rowboat or a keelboat, or fold it back up when nobody is
    aboard. It is destroyed if either vessel drops to 0 hit points.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.

  @things:items
  Scenario: Frost Brand
    Each hit with this magic glaive, greatsword, longsword, rapier, scimitar, or shortsword adds 1d6 cold damage.
    Holding it lets you resist fire damage. In freezing cold it gives bright light for 10 feet and dim light for 10
    more. As you draw it, you may put out every nonmagical flame up to 30 feet from you, and then not again for 1 hour.

    - Kind: weapon.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: always on.
    - Uses: putting out flames works once an hour.
    - Damage: 1d6 extra.
    - Damage type: cold.

    - Are its extra dice doubled on a critical hit? Yes. A critical hit doubles all of the attack's damage dice,
      including the 1d6 cold of a Frost Brand.
    - Does it give fire resistance while sheathed? No. A Frost Brand gives resistance to fire only while you hold it.

  @things:items
  Scenario: Gem of Seeing
    Spend an action and 1 charge. For 10 minutes, looking through the gem gives you 120 feet of truesight.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: 3 charges, and 1d3 come back at dawn.
    - Charges: 3.
    - Range: 120 feet.
    - Duration: 10 minutes.

  @things:items
  Scenario: Giant Slayer
    This magic simple or martial weapon gets +1 to hit and +1 damage. A hit on any creature of the giant type adds 2d6
    damage, of the type that the weapon deals. The giant also falls prone unless it passes a DC 15 Strength save.

    - Kind: weapon.
    - Rarity: rare.
    - Attunement: no.
    - Takes: always on.
    - Bonus: +1.
    - Damage: 2d6 extra against a giant.
    - Damage type: the weapon's own.
    - Save: Strength.
    - Dc: 15.
    - On a save: not knocked prone, but still takes the extra damage.

  @things:items
  Scenario: Glamoured Studded Leather
    The wearer gets +1 AC. A bonus action makes it look like any ordinary clothes or other armor that you like, with no
    change in bulk or weight. The look stays until you change it or take the armor off.

    - Kind: armor.
    - Rarity: rare.
    - Attunement: no.
    - Takes: always on.
    - Bonus: +1.
    - Ac: +1.

  @things:items
  Scenario: Gloves of Missile Snaring
    Whenever an attack roll with a ranged or thrown weapon hits the wearer, a reaction takes 1d10 + your Dexterity
    modifier off the damage. You need a hand free. If no damage is left, you may catch the missile, so long as it fits
    in that hand.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: reaction.

  @things:items
  Scenario: Gloves of Swimming and Climbing
    Matters in: skill, move, speed, attack

    While wearing them, you have climbing and swimming speeds that match your speed. You also add 5 to Athletics checks
    for climbing or swimming.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.
    - Bonus: +5 on Athletics checks to climb or swim.
    - Speed: climb and swim equal to your speed.

  @things:items
  Scenario: Gloves of Thievery
    Matters in: skill

    The wearer adds 5 to Dexterity (Sleight of Hand) checks. Nobody can perceive the gloves while they are on.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: always on.
    - Bonus: +5 on Sleight of Hand checks.

  @things:items
  Scenario: Hammer of Thunderbolts
    This magic maul or warhammer gets +1 to hit and +1 damage. For 1 charge, you can throw it as a ranged attack,
    reaching 20 feet, or 60 at long range. A hit makes a thunderclap that carries 300 feet. The target and everyone up
    to 30 feet from it, except you, must pass a DC 17 Constitution save or be stunned until your next turn ends. Hit or
    miss, it returns to your hand right away. If you also wear Gauntlets of Ogre Power or any Belt of Giant Strength,
    and are attuned to that item, the Strength that it gives goes up by 4, to 30 at most. With that item, a natural 20
    on an attack with the hammer also kills a giant unless it passes a DC 17 Constitution save. Without the belt or the
    gauntlets, it does not.

    - Kind: weapon.
    - Rarity: legendary.
    - Attunement: yes.
    - Uses: 5 charges, and 1d4 + 1 come back at dawn.
    - Bonus: +1.
    - Charges: 5.
    - Save: Constitution.
    - Dc: 17.
    - On a save: no effect.
    - Range: 20 feet, or 60 feet at long range.
    - Area: 30 feet around the target.
    - Strength: +4, up to 30, with the belt or the gauntlets.

  @things:items
  Scenario: Handy Haversack
    This pack always weighs 5 pounds. Each of its two side pouches takes up to 200 pounds and 25 cubic feet, and the
    middle one up to 500 pounds and 64 cubic feet. Getting something out takes your choice of an action or a bonus
    action, and what you want is always on top. Overloading, piercing, or tearing destroys it, and all but artifacts are
    lost for good. Turning it inside out dumps everything safely, and it is unusable until turned back. Creatures in one
    pouch share 10 minutes of air between them. Putting it in a Portable Hole, a Bag of Holding, or any space like them
    destroys both items. Every creature up to 10 feet away that lacks total cover is then pulled to a random spot on the
    Astral Plane, through a one-way gate that shuts for good.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.

    - How much does it hold? A handy haversack holds 500 pounds in its central pouch and 200 in each of two side
      pouches.
    - Can I take something out as a bonus action? Yes. Taking an item from a handy haversack takes a bonus action or the
      Utilize action, as you choose.

  @things:items
  Scenario: Hat of Many Spells
    Matters in: cast

    Only a wizard can attune to it. Held, it is a focus for your wizard spells, and each one cast with it gains a
    somatic component of reaching into the hat. Holding it also lets you try a wizard spell that you don't know, of 1st
    level or higher and no higher than you can cast. Its material components can't cost over 1,000 gp. Spend a slot of
    the spell's level, then roll Intelligence (Arcana) against DC 10 + that level. Success casts it in its usual casting
    time, and you can't try again until after a short or long rest. Failure loses the slot and causes a random effect in
    place of the spell; the results are in the SRD's table. Spells from the hat use your own save DC and attack bonus.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: yes.
    - Uses: one successful unknown spell per short or long rest.
    - Dc: 10 + the spell's level, for the Arcana check.

  @things:items
  Scenario: Helm of Brilliance
    It starts with 4d10 opals, 3d10 fire opals, 2d10 rubies, and 1d10 diamonds. A gem that is pried out crumbles, and
    with none left the magic is gone. As an action, the wearer can destroy one gem to cast a spell at DC 18: an opal for
    Daylight, a fire opal for Fireball, a ruby for Wall of Fire, or a diamond for Prismatic Spray. With a ruby left, you
    resist fire damage. With a diamond left, undead up to 30 feet away make it glow dimly that far, and take 1d6 radiant
    damage on starting a turn there. With a fire opal left, an action sets one weapon in your hand alight, harming
    neither it nor you. Its hits add 1d6 fire damage, and it gives bright light for 10 feet and dim light for 10 more. A
    bonus action puts it out, as does dropping or stowing it. Whenever a failed save against a spell deals you fire
    damage, roll a d20. On a 1, every other creature up to 60 feet away must pass a DC 17 Dexterity save or take 1
    radiant damage per gem left, and the helm is destroyed.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: yes.
    - Uses: each spell destroys one gem.
    - Dc: 18 for its spells, or 17 if the helm bursts.

  @things:items
  Scenario: Helm of Telepathy
    The wearer has 30 feet of telepathy. As an action, you can cast Detect Thoughts or Suggestion at DC 13. Each of the
    two works once, and then not again until the next dawn.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: action.
    - Uses: each spell works once, and again after the next dawn.
    - Dc: 13.
    - Range: 30 feet for the telepathy.

  @things:items
  Scenario: Holy Avenger
    Only a paladin can attune to this magic simple or martial weapon. It gets +3 to hit and +3 damage, and a hit on a
    fiend or undead adds 2d10 radiant damage. While it is drawn and in your hand, you and friendly creatures up to 10
    feet from you get Advantage on saves against spells and all other magic. That reaches 30 feet once you have 17
    paladin levels.

    - Kind: weapon.
    - Rarity: legendary.
    - Attunement: yes.
    - Takes: always on.
    - Bonus: +3.
    - Damage: 2d10 extra against a fiend or undead.
    - Damage type: radiant.
    - Area: 10 feet around you, or 30 feet from paladin level 17.

  @things:items
  Scenario: Horn of Blasting
    As an action, you blow it, and the noise carries 600 feet. Everyone in a 30-foot cone rolls a DC 15 Constitution
    save. Failure means 5d8 thunder damage and being deafened for 1 minute; success means half damage only. Glass or
    crystal objects there take 10d8 thunder damage unless worn or carried. On 20 percent of uses the horn blows up,
    which destroys it and deals you 10d6 force damage.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: no limit, but each use has a 20 percent chance to destroy it.
    - Damage: 5d8.
    - Damage type: thunder.
    - Save: Constitution.
    - Dc: 15.
    - On a save: half damage, and not deafened.
    - Area: 30-foot cone.

  @things:items
  Scenario: Horn of Valhalla
    Blowing it as an action calls spirits with berserker statistics, up to 60 feet from you. Each stays for 1 hour or
    until it hits 0 hit points. They can't be charmed or frightened. A silver horn (rare) calls 2 and works for anyone.
    A brass one (rare) calls 3 and needs proficiency in every simple weapon. A bronze one (very rare) calls 4 and needs
    training in all medium armor. An iron one (legendary) calls 5 and needs proficiency in every martial weapon. If you
    qualify, they are friendly to your party and obey you; if not, they attack you. The horn is then spent for 7 days.

    - Kind: wondrous item.
    - Rarity: varies.
    - Attunement: no.
    - Takes: action.
    - Uses: once every 7 days.
    - Range: 60 feet.
    - Duration: 1 hour.

  @things:items
  Scenario: Horseshoes of Speed
    A horse or similar creature wearing all four adds 30 feet to its speed. Putting on or taking off each shoe takes an
    action.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: always on.
    - Speed: +30 feet.

  @things:items
  Scenario: Horseshoes of a Zephyr
    A horse or similar creature wearing all four floats 4 inches up and moves as usual. It can cross or stand over
    water, lava, and other unsteady surfaces. Difficult terrain doesn't slow it, and it makes no tracks. It can travel
    12 hours a day with no exhaustion from the long march. Putting on or taking off each shoe takes an action.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: always on.

  @things:items
  Scenario: Immovable Rod
    Pressing its button as an action locks it where it is, even in midair. Anyone can release it with another action and
    press. It bears 8,000 pounds, and any more makes it switch off and drop. Forcing it takes an action and a Strength
    (Athletics) check against DC 30, and success shifts it as far as 10 feet.

    - Kind: rod.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Dc: 30.

    - How much weight does it hold? An immovable rod holds up to 8,000 pounds. More than that makes it switch off and
      fall.
    - How hard is it to move? Moving a fixed immovable rod takes the Utilize action and a DC 30 Strength (Athletics)
      check, and shifts it up to 10 feet.
    - Does it stay up in midair? Yes. An immovable rod stays fixed wherever its button is pressed, even in midair.
    - Does pressing its button take an action? Yes. Fixing or freeing an immovable rod takes the Utilize action.

  @things:items
  Scenario: Instant Fortress
    Matters in: move

    With an action and its command word, you set this 1-inch statuette on the ground and it grows into an adamantine
    tower, 20 feet square and 30 feet tall. It has two floors, arrow slits all around, and a battlement. Everyone where
    it rises is pushed to a free space beside it, with no save or damage. Objects that nobody wears or carries are
    pushed too. The door faces you and opens only on your order, a bonus action; Knock and similar magic fail on it. The
    tower can't be toppled. Roof, door, and walls have AC 20 and 100 hit points apiece. They are immune to bludgeoning,
    piercing, and slashing damage unless siege equipment deals it, and resist every other kind of damage. Nothing but
    Wish repairs it, restoring all its hit points per casting; that counts as copying a spell of up to 8th level.
    Repeating the word shrinks it, but only when it is empty.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: action.
    - Ac: 20.
    - Area: 20-foot square, 30 feet high.

  @things:items
  Scenario: Ioun Stone
    Matters in: attack, save, skill, initiative, damage-roll, concentration, armor-class, heal, cast, spot

    As an action, you toss it up to circle your head, 1d3 feet out. It works only while circling, and counts as worn.
    Three can circle you at once, and one action puts away any number. Nobody else can attack or snatch a circling
    stone. It drops if your attunement ends. Each stone has one power. Six very rare kinds add 2 to one score, up to 20:
    Strength, Agility (Dexterity), Fortitude (Constitution), Intellect (Intelligence), Insight (Wisdom), and Leadership
    (Charisma). Protection (rare) gives +1 AC. Awareness (rare) gives Advantage on initiative and Perception checks.
    Sustenance (rare) frees you from eating and drinking. Mastery (legendary) adds 1 to your proficiency bonus.
    Regeneration (legendary) heals 15 hit points after each hour, unless you are at 0. Absorption (very rare) lets your
    reaction cancel a spell of up to 4th level, if you see the caster. It burns out after 20 spell levels in all.
    Whatever was spent on the canceled spell is lost. Greater Absorption (legendary) does the same up to 8th level, and
    also burns out after 20. Reserve (rare) stores 4 levels of spells, and is found holding 1d4. Anyone touching it can
    cast a spell of 1st to 4th level into it, filling space equal to the slot; a spell that doesn't fit is wasted. You
    can cast a stored spell once, with the first caster's slot level, DC, attack bonus, and spellcasting ability.

    - Kind: wondrous item.
    - Rarity: varies.
    - Attunement: yes.
    - Takes: action.

  @things:items
  Scenario: Iron Bands of Binding
    With an action, you throw this ball at a creature that you see up to 60 feet away and that is no bigger than Huge.
    Roll a ranged attack, adding your Dexterity modifier and proficiency bonus. A hit restrains it until you free it
    with a bonus action and a command. The captive or anyone else who can touch the bands may spend an action on a
    Strength (Athletics) check against DC 20. Success frees the captive and destroys the bands. After one failure, that
    creature fails every try for 24 hours. Hit or miss, the bands are spent until the next dawn.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: once, and again after the next dawn.
    - Range: 60 feet.
    - Dc: 20.

  @things:items
  Scenario: Iron Flask
    With an action, while holding the flask, you target a creature that you see up to 60 feet away. It works only on one
    whose home is a different plane from the one that you are on. The target is trapped unless it passes a DC 17 Wisdom
    save, with Advantage if this flask has held it before. The flask holds just one creature, which stays until let out,
    doesn't age, and needs no air, food, or water. Letting it out takes an action. For 1 hour it obeys you, whatever
    language you use, and after that it follows its own nature. With no orders, or an order likely to get it killed or
    imprisoned, it only defends itself. A found flask may be occupied; Identify shows whether it is, but not by what.

    - Kind: wondrous item.
    - Rarity: legendary.
    - Attunement: no.
    - Takes: action.
    - Save: Wisdom.
    - Dc: 17.
    - On a save: no effect.
    - Range: 60 feet.
    - Duration: 1 hour of obedience after release.

  @things:items
  Scenario: Javelin of Lightning
    On any hit, this magic javelin may deal lightning damage in place of piercing. When you throw it, you may skip the
    attack roll and turn it into a bolt, 5 feet wide, that runs from you to a target up to 120 feet away. Everyone in
    between, and the target too, rolls a DC 13 Dexterity save against 4d6 lightning damage, taking half on a success.
    The javelin is then back in your hand. The bolt is spent until the next dawn, but the javelin stays a magic weapon.

    - Kind: weapon.
    - Rarity: uncommon.
    - Attunement: no.
    - Uses: the bolt works once, and again after the next dawn.
    - Damage: 4d6.
    - Damage type: lightning.
    - Save: Dexterity.
    - Dc: 13.
    - On a save: half damage.
    - Range: 120 feet.
    - Area: 5-foot-wide line to the target.

    - Does it come back to me? Yes. A javelin of lightning reappears in your hand after its lightning bolt, but not
      after an ordinary throw.
    - Does its lightning bolt need an attack roll? No. With the bolt from a javelin of lightning, the target and
      everyone else in the line make a DC 13 Dexterity save.

  @things:items
  Scenario: Luck Blade
    Matters in: attack, damage-roll, save, skill, death-save, concentration, cast, grapple, shove, escape, hide, spot

    This magic glaive, greatsword, longsword, rapier, scimitar, sickle, or shortsword gets +1 to hit and +1 damage. Just
    carrying it gives +1 on saves, and lets you reroll one failed attack roll, ability check, or save with no action,
    unless you are incapacitated. The new roll stands, and the reroll is spent until the next dawn. While holding it,
    you can spend an action and 1 of its 1d3 charges to cast Wish, and then not again until the next dawn. With no
    charges left, it loses Wish.

    - Kind: weapon.
    - Rarity: legendary.
    - Attunement: yes.
    - Uses: the reroll and Wish each work once, and again after the next dawn; Wish has 1d3 charges in all.
    - Bonus: +1 to attack rolls, damage, and saves.
    - Charges: 1d3.

  @things:items
  Scenario: Mace of Disruption
    A hit on a fiend or undead with this magic mace adds 2d6 radiant damage. If that leaves it with no more than 25 hit
    points, it rolls a DC 15 Wisdom save. Failure destroys it, and success leaves it frightened until your next turn
    ends. In your hand, the mace gives bright light for 20 feet and dim light for 20 more.

    - Kind: weapon.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: always on.
    - Damage: 2d6 extra against a fiend or undead.
    - Damage type: radiant.
    - Save: Wisdom.
    - Dc: 15.
    - On a save: frightened until your next turn ends, instead of destroyed.

  @things:items
  Scenario: Mace of Smiting
    This magic mace gets +1 to hit and +1 damage, or +3 to both against a construct. A natural 20 on the attack adds 7
    bludgeoning damage, or 14 instead against a construct. If that blow leaves a construct with no more than 25 hit
    points, it is destroyed, with no save.

    - Kind: weapon.
    - Rarity: rare.
    - Attunement: no.
    - Takes: always on.
    - Bonus: +1, or +3 against a construct.
    - Damage: 7 extra on a natural 20, or 14 against a construct.
    - Damage type: bludgeoning.

  @things:items
  Scenario: Mace of Terror
    While holding this magic mace, you can spend an action and 1 charge to scare any creatures that you pick up to 30
    feet from you. Each must pass a DC 15 Wisdom save or be frightened for 1 minute. A victim must use its turns to get
    as far from you as possible. It makes no opportunity attacks. Its only actions are to Dash or to try to break out of
    whatever holds it in place, though it may Dodge if it has nowhere to go. It saves again as each of its turns ends,
    recovering on a success.

    - Kind: weapon.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: 3 charges, and 1d3 come back at dawn.
    - Charges: 3.
    - Save: Wisdom.
    - Dc: 15.
    - On a save: no effect.
    - Area: 30 feet around you.
    - Duration: 1 minute.

  @things:items
  Scenario: Manual of Bodily Health
    Studying and practicing it for 48 hours, within 6 days, adds 2 to your Constitution, up to 30. The book then has no
    magic for 100 years.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: 48 hours.
    - Uses: once a century.
    - Bonus: +2 Constitution.

  @things:items
  Scenario: Manual of Gainful Exercise
    Studying and practicing it for 48 hours, within 6 days, adds 2 to your Strength, up to 30. The book then has no
    magic for 100 years.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: 48 hours.
    - Uses: once a century.
    - Bonus: +2 Strength.

  @things:items
  Scenario: Manual of Quickness of Action
    Studying and practicing it for 48 hours, within 6 days, adds 2 to your Dexterity, up to 30. The book then has no
    magic for 100 years.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: 48 hours.
    - Uses: once a century.
    - Bonus: +2 Dexterity.

  @things:items
  Scenario: Marvelous Pigments
    Matters in: concentration

    Objects and terrain that you paint, such as a door or pit, become real when you finish; one pot fills up to a
    20-foot cube in 10 minutes, and is wasted if you leave the cube or lose concentration. Nothing made can be worth
    over 25 gp, or 500 gp in all per pot, and painted fire or other energy fades without doing harm.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: 10 minutes.
    - Uses: 1d4 pots.
    - Area: a 20-foot cube per pot.

  @things:items
  Scenario: Medallion of Thoughts
    The wearer can spend an action and 1 charge to cast Detect Thoughts at DC 13.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: action.
    - Uses: 5 charges, and 1d4 come back at dawn.
    - Charges: 5.
    - Dc: 13.

  @things:items
  Scenario: Mirror of Life Trapping
    While it hangs on something upright and you are no more than 5 feet away, an action and its command word turn it on.
    The same action and word turn it off. While it is on, anyone but you who sees their reflection from up to 30 feet
    away must pass a DC 15 Charisma save or be shut in one of its 12 cells, gear and all. Knowing what the mirror is
    gives Advantage, and constructs always pass. A prisoner sees only 10 feet through fog, doesn't age, and needs no
    food, drink, or sleep. Its only way out by itself is magic that crosses planes. A thirteenth catch frees one
    prisoner at random. From up to 5 feet away, an action lets you see and talk with one prisoner, or free one with a
    second command word. The mirror weighs 50 pounds, has AC 11 and 10 hit points, and is vulnerable to bludgeoning
    damage and immune to poison and psychic damage. Breaking it frees all its prisoners, who appear near it. Putting it
    in a Portable Hole, a Bag of Holding, or any space like them destroys both items. Every creature up to 10 feet away
    that lacks total cover is then pulled to a random spot on the Astral Plane, through a one-way gate that shuts for
    good.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: action.
    - Ac: 11.
    - Save: Charisma.
    - Dc: 15.
    - On a save: no effect.
    - Range: 30 feet.

  @things:items
  Scenario: Mithral Armor
    This armor never gives Disadvantage on Stealth and needs no minimum Strength. It comes as any medium or heavy armor
    except hide. It fits beneath ordinary clothing.

    - Kind: armor.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: always on.

    - Does it give Disadvantage on Stealth? No. Mithral Armor never gives Disadvantage on Stealth checks.
    - Does it have a Strength requirement? No. Mithral Armor has no Strength requirement.
    - Does it count as a lighter kind of armor? No. Mithral Armor is still medium or heavy armor, just as the ordinary
      kind is.

  @things:items
  Scenario: Necklace of Adaptation
    The wearer breathes normally anywhere. You get Advantage on saves against becoming or staying poisoned.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.

  @things:items
  Scenario: Necklace of Fireballs
    As an action, you pull off a bead and throw it as far as 60 feet, where it bursts as a 3rd-level Fireball. Everyone
    in a 20-foot radius rolls a DC 15 Dexterity save against 8d6 fire damage, taking half on a success. One action can
    throw several beads or all of them, but they make a single Fireball. Each extra bead adds 1d6, up to 12d6 in all.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: 1d6 + 3 beads.
    - Damage: 8d6, and 1d6 more per extra bead, up to 12d6.
    - Damage type: fire.
    - Save: Dexterity.
    - Dc: 15.
    - On a save: half damage.
    - Range: 60 feet.
    - Area: 20-foot radius.

    - What if I throw several beads? Each bead past the first from a necklace of fireballs adds 1d6 to the one fireball,
      up to 12d6.
    - Do the beads come back? No. Each bead of a necklace of fireballs is used once, and nothing restores it.

  @things:items
  Scenario: Necklace of Prayer Beads
    Only a cleric, druid, or paladin can attune to it. It has 1d4 + 2 magic beads, whose kinds the GM picks or rolls;
    kinds can repeat. The wearer casts a bead's spell as a bonus action, with their own save DC, and that bead is spent
    until the next dawn. Blessing casts Bless. Curing casts 2nd-level Cure Wounds. Favor casts Greater Restoration.
    Smiting casts Shining Smite. Summons casts Guardian of Faith. Wind Walking casts Wind Walk. A bead taken off the
    necklace stops being magical.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: bonus action.
    - Uses: 1d4 + 2 beads; each works once, and again after the next dawn.

  @things:items
  Scenario: Nine Lives Stealer
    This magic simple or martial weapon gets +2 to hit and +2 damage. On a natural 20 to hit a creature with under 100
    hit points, the creature dies unless it passes a DC 15 Constitution save. Constructs and undead pass automatically.
    A charge is spent only on a kill, and with none left, just the +2 remains.

    - Kind: weapon.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: always on.
    - Uses: 1d8 + 1 charges, which never come back.
    - Bonus: +2.
    - Charges: 1d8 + 1.
    - Save: Constitution.
    - Dc: 15.
    - On a save: not slain, and no charge is spent.

  @things:items
  Scenario: Oathbow
    As you shoot this longbow or shortbow, you may say or sign its oath to make the target your sworn enemy. That holds
    until the target dies, or until dawn on the seventh day after. You get one at a time, and after it dies you must
    wait for the next dawn to name another. Your shots at it with this bow have Advantage, ignore all cover short of
    total, and take no Disadvantage for long range. Each hit on it adds 3d6 piercing damage. As long as that enemy
    lives, your attacks with any other weapon have Disadvantage.

    - Kind: weapon.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: no action.
    - Uses: one sworn enemy at a time.
    - Damage: 3d6 extra against your sworn enemy.
    - Damage type: piercing.
    - Duration: until the enemy dies, or dawn 7 days later.

  @things:items
  Scenario: Oil of Sharpness
    Spending 1 minute coats one melee weapon or 20 pieces of ammunition, which must deal slashing or piercing damage and
    be nonmagical. What you coated becomes a +3 Weapon or +3 Ammunition, with no time limit given.

    - Kind: potion.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: 1 minute.
    - Uses: once.
    - Bonus: +3.
    - Duration: no end is given.

  @things:items
  Scenario: Orb of Dragonkind
    Once attuned, you can take an action to gaze into it, and roll a Charisma save against DC 15. Success puts you in
    control, and failure leaves you charmed by it, either way for as long as you stay attuned. While charmed, you can't
    choose to end the attunement, and it casts Suggestion on you at DC 18 whenever it likes, for evil ends. In control,
    you can cast its spells with their usual casting times: 9th-level Cure Wounds for 4 charges, Daylight for 1, Death
    Ward for 2, Scrying at DC 18 for 3, and Detect Magic for none. In control, you can also take an action to call every
    chromatic dragon up to 40 miles away, and then not again for 1 hour. They come as fast and directly as they can and
    may be hostile; dragon gods ignore it. It has AC 20. Damage from Disintegrate or a +3 weapon destroys it, and all
    else is harmless to it.

    - Kind: wondrous item.
    - Rarity: artifact.
    - Attunement: yes.
    - Uses: 7 charges, and 1d4 + 3 come back at dawn.
    - Charges: 7.
    - Dc: 15 to control it, and 18 for its Suggestion and Scrying.
    - Ac: 20.

  @things:items
  Scenario: Pearl of Power
    With the pearl on you, you take an action to get back one spent spell slot, which must be level 3 or lower. Only a
    spellcaster can attune to it.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: action.
    - Uses: once, and it comes back at dawn.

    - What slot does it give back? A pearl of power gives back one spent slot of level 3 or lower.
    - Can it give back a slot of level 4 or higher? No. A pearl of power works only on a spent slot of level 3 or lower.

  @things:items
  Scenario: Periapt of Health
    Matters in: heal, save

    While you wear it, you can take an action to heal yourself 2d4 + 2 hit points, and then not again until dawn.
    Wearing it also gives you Advantage on saves against becoming or staying poisoned.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Uses: the healing works once, and it comes back at dawn.
    - Healing: 2d4 + 2.

  @things:items
  Scenario: Periapt of Proof against Poison
    While you wear it, you take no poison damage and can't be poisoned.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: always on.

  @things:items
  Scenario: Periapt of Wound Closure
    While you wear it, you can count any death save roll of 9 or less as a 10, which is a success. Each Hit Die that you
    roll to heal restores twice as much.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.

    - Does it stabilize me automatically? No. You still roll death saves with a periapt of wound closure, but can turn
      any roll of 9 or lower into a 10.
    - Does it double healing from spells and potions? No. A periapt of wound closure doubles only the healing from Hit
      Dice that you roll.

  @things:items
  Scenario: Philter of Love
    The first creature that you see in the 10 minutes after you drink it charms you for 1 hour, with no save.

    - Kind: potion.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: bonus action.
    - Uses: one use.
    - Duration: 1 hour.

  @things:items
  Scenario: Pipes of Haunting
    You play them as an action, for 1 charge. Each creature that you pick within 30 feet makes a DC 15 Wisdom save, and
    one that fails is frightened for 1 minute. It saves again as each of its turns ends, and a success ends the effect.
    Any creature that passes a save is safe from these pipes for 24 hours.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: 3 charges, and 1d3 come back at dawn.
    - Save: Wisdom.
    - Dc: 15.
    - Range: 30 feet.
    - Duration: 1 minute.
    - Charges: 3.

  @things:items
  Scenario: Pipes of the Sewers
    While you have the pipes on you, rats and giant rats don't attack you unless you hurt or threaten them. When you
    play as an action, you can add a bonus action and spend 1 to 3 charges, each calling one swarm of rats. The GM
    decides whether half a mile around holds enough rats, and a charge is lost if not. Called swarms head for the music
    but don't yet obey you. When a swarm that nobody else controls gets within 30 feet as you play, it makes a DC 15
    Wisdom save. If it fails, it is friendly to your side and obeys you while you spend your action playing each round.
    Without orders it only defends itself. You lose it if it begins a turn over 30 feet from you. A swarm that resists
    or is lost can't be won over for 24 hours.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: action.
    - Uses: 3 charges, and 1d3 come back at dawn.
    - Range: 30 feet.
    - Charges: 3.
    - Save: Wisdom.
    - Dc: 15.

  @things:items
  Scenario: Plate Armor of Etherealness
    This is plate or half plate armor. While you wear it, an action and its command word put you under the Etherealness
    spell for up to 8 hours. That ends early if you take the armor off, or spend an action giving the word again.

    - Kind: armor.
    - Rarity: legendary.
    - Attunement: yes.
    - Takes: action.
    - Uses: once, and it comes back at dawn.
    - Duration: up to 8 hours.

  @things:items
  Scenario: Portable Hole
    As an action, you spread this cloth on a solid surface to open a hole 6 feet across and 10 feet deep. The inside is
    on another plane, so it makes no way through a wall. Creatures can climb out while it is open. Folding it shut takes
    an action and leaves the contents inside, weighing almost nothing. A creature shut in can spend an action on a DC 10
    Strength (Athletics) check, and a success puts it within 5 feet of the cloth. Once shut, it has 1 hour of air,
    shared among all who breathe inside. Putting it into a Bag of Holding, a Handy Haversack or the like destroys both.
    Every creature within 10 feet is then pulled, one way, to a random spot on the Astral Plane, unless it has total
    cover.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Area: 6 feet across and 10 feet deep.
    - Dc: 10.

    - Can it make a way through a wall? No. The space in a portable hole is on another plane, so it never opens a
      passage.
    - How long can someone breathe in it? A closed portable hole has 1 hour of air, divided among the creatures
      breathing inside.
    - How big is it? A portable hole is 6 feet across and 10 feet deep.

  @things:items
  Scenario: Potion of Animal Friendship
    Drinking it lets you cast Animal Friendship at level 3, which targets up to three beasts. The save DC is 13.

    - Kind: potion.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: bonus action.
    - Uses: one use.
    - Save: Wisdom.
    - Dc: 13.

  @things:items
  Scenario: Potion of Clairvoyance
    Drinking it works as the Clairvoyance spell: you see or hear through an invisible sensor up to 1 mile away. You
    don't need to concentrate.

    - Kind: potion.
    - Rarity: rare.
    - Attunement: no.
    - Takes: bonus action.
    - Uses: one use.
    - Duration: up to 10 minutes.

  @things:items
  Scenario: Potion of Climbing
    For 1 hour, your climbing speed matches your walking speed, and your Strength (Athletics) checks for climbing have
    Advantage.

    - Kind: potion.
    - Rarity: common.
    - Attunement: no.
    - Takes: bonus action.
    - Uses: one use.
    - Duration: 1 hour.

  @things:items
  Scenario: Potion of Diminution
    You shrink by one size for 1d4 hours, as with Enlarge/Reduce, and you don't need to concentrate. Your Strength
    checks and Strength saves have Disadvantage. Hits with your shrunken weapons or unarmed strikes lose 1d4 damage, but
    this can't take them under 1.

    - Kind: potion.
    - Rarity: rare.
    - Attunement: no.
    - Takes: bonus action.
    - Uses: one use.
    - Duration: 1d4 hours.

  @things:items
  Scenario: Potion of Flying
    For 1 hour, you can fly as fast as you walk, and you can hover. If it runs out in midair, you fall unless something
    else holds you up.

    - Kind: potion.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: bonus action.
    - Uses: one use.
    - Duration: 1 hour.
    - Speed: a flying speed that matches your walking speed.

    - Do I have to concentrate on it? No. A potion of flying needs no concentration.
    - How fast do I fly? A potion of flying lets you fly at your walking speed and hover, for 1 hour.

  @things:items
  Scenario: Potion of Gaseous Form
    You turn to mist for 1 hour, as with Gaseous Form, and you don't need to concentrate. You can only move by flying 10
    feet, and you hover. You resist bludgeoning, piercing and slashing damage and can't be prone. Your Strength,
    Dexterity and Constitution saves have Advantage. You can share a creature's space and slip through narrow gaps, but
    liquids stop you. You can't attack, cast, speak or handle objects. A bonus action ends it early, and so does
    dropping to 0 hit points.

    - Kind: potion.
    - Rarity: rare.
    - Attunement: no.
    - Takes: bonus action.
    - Uses: one use.
    - Duration: 1 hour.
    - Speed: fly 10 feet.

  @things:items
  Scenario: Potion of Giant Strength
    For 1 hour, your Strength is set by the kind of giant: 21 for hill (uncommon), 23 for frost or stone (rare), 25 for
    fire (rare), 27 for cloud (very rare), or 29 for storm (legendary). It does nothing if you are already that strong
    or stronger.

    - Kind: potion.
    - Rarity: varies.
    - Attunement: no.
    - Takes: bonus action.
    - Uses: one use.
    - Duration: 1 hour.
    - Strength: 21 (hill), 23 (frost or stone), 25 (fire), 27 (cloud) or 29 (storm).

    - What Strength does it give? A potion of giant strength sets Strength to 21 for hill, 23 for frost or stone, 25 for
      fire, 27 for cloud, and 29 for storm.
    - Do I have to concentrate on it? No. A potion of giant strength needs no concentration.

  @things:items
  Scenario: Potion of Greater Healing
    The drinker gets back 4d4 + 4 hit points. It takes a bonus action to drink it or to feed it to someone else.

    - Kind: potion.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: bonus action.
    - Uses: one use.
    - Healing: 4d4 + 4.

    - Can I give it to an unconscious ally? Yes. You can spend a bonus action to give a potion of greater healing to
      another creature, even an unconscious one.
    - Is giving it to someone else a bonus action? Yes. Giving a potion of greater healing to another creature takes a
      bonus action, as drinking one does.
    - Do I add a modifier to its healing? No. A potion of greater healing heals only its listed dice and bonus, with no
      ability modifier.

  @things:items
  Scenario: Potion of Growth
    You grow by one size for 10 minutes, as with Enlarge/Reduce, and you don't need to concentrate. Your Strength checks
    and Strength saves have Advantage. Hits with your enlarged weapons or unarmed strikes add 1d4 damage.

    - Kind: potion.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: bonus action.
    - Uses: one use.
    - Duration: 10 minutes.

    - Do I have to concentrate on it? No. A potion of growth needs no concentration.
    - How much damage does it add? A potion of growth enlarges you, which adds 1d4 damage to your weapon and unarmed
      hits.

  @things:items
  Scenario: Potion of Healing
    The drinker gets back 2d4 + 2 hit points. It takes a bonus action to drink it or to feed it to someone else within 5
    feet.

    - Kind: potion.
    - Rarity: common.
    - Attunement: no.
    - Takes: bonus action.
    - Uses: one use.
    - Healing: 2d4 + 2.

    - Can I give it to an unconscious ally? Yes. You can spend a bonus action to give a potion of healing to a creature
      within 5 feet, even an unconscious one.
    - Is giving it to someone else a bonus action? Yes. Giving a potion of healing to another creature takes a bonus
      action, as drinking one does.
    - Do I add a modifier to its healing? No. A potion of healing heals only its listed dice and bonus, with no ability
      modifier.
    - Can it take me above my maximum? No. A potion of healing can't raise you past your hit point maximum, and the
      excess is lost.
    - Does drinking it count as casting a spell? No. Drinking a potion of healing isn't casting a spell.
    - Does it wake a creature at 0 hit points? Yes. A potion of healing restores hit points, so a dying creature wakes
      and its death saves reset.

  @things:items
  Scenario: Potion of Heroism
    You get 10 temporary hit points, and you add 1d4 to your attack rolls and saves, as with Bless. Both last 1 hour,
    and you don't need to concentrate.

    - Kind: potion.
    - Rarity: rare.
    - Attunement: no.
    - Takes: bonus action.
    - Uses: one use.
    - Duration: 1 hour.
    - Bonus: 1d4 to attack rolls and saves.

    - Do I have to concentrate on it? No. A potion of heroism needs no concentration.

  @things:items
  Scenario: Potion of Invisibility
    Matters in: attack, hide, spot, retreat, initiative

    You are invisible for 1 hour. Making an attack roll, dealing damage or casting a spell ends it.

    - Kind: potion.
    - Rarity: rare.
    - Attunement: no.
    - Takes: bonus action.
    - Uses: one use.
    - Duration: 1 hour.

    - Do I have to concentrate on it? No. A potion of invisibility needs no concentration.
    - Does an attack, damage, or a spell end it? Yes. A potion of invisibility ends when you make an attack roll, cast a
      spell, or deal damage.

  @things:items
  Scenario: Potion of Invulnerability
    Also called: invulnerability potion
    Matters in: damage

    You resist every type of damage for 1 minute.

    - Kind: potion.
    - Rarity: rare.
    - Attunement: no.
    - Takes: bonus action.
    - Uses: one use.
    - Duration: 1 minute.

  @things:items
  Scenario: Potion of Longevity
    Also called: longevity potion
    Matters in: nothing

    Your body gets 1d6 + 6 years younger, but no younger than 13. Each later one that you drink adds 10 percent to the
    chance that it makes you 1d6 + 6 years older instead.

    - Kind: potion.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: bonus action.
    - Uses: one use.

  @things:items
  Scenario: Potion of Mind Reading
    Drinking it works as the Detect Thoughts spell, with a save DC of 13. It lasts 10 minutes, and you don't need to
    concentrate.

    - Kind: potion.
    - Rarity: rare.
    - Attunement: no.
    - Takes: bonus action.
    - Uses: one use.
    - Dc: 13.
    - Duration: 10 minutes.

  @things:items
  Scenario: Potion of Poison
    It passes for a helpful potion, such as one of healing, though Identify shows what it is. The drinker takes 4d6
    poison damage whatever it rolls, and is poisoned for 1 hour unless it passes a DC 13 Constitution save.

    - Kind: potion.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: bonus action.
    - Uses: one use.
    - Damage: 4d6.
    - Damage type: poison.
    - Save: Constitution.
    - Dc: 13.
    - On a save: the same damage, but not poisoned.
    - Duration: 1 hour.

  @things:items
  Scenario: Potion of Resistance
    You resist one damage type for 1 hour. The GM picks or rolls it from acid, cold, fire, force, lightning, necrotic,
    poison, psychic, radiant and thunder.

    - Kind: potion.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: bonus action.
    - Uses: one use.
    - Duration: 1 hour.

  @things:items
  Scenario: Potion of Speed
    You are under Haste for 1 minute, and you don't need to concentrate. You get double speed, +2 AC and Advantage on
    Dexterity saves. You also get one more action each turn, only for a single attack, Dash, Disengage, Hide or Utilize.
    Unlike the spell, it leaves no lethargy when it ends.

    - Kind: potion.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: bonus action.
    - Uses: one use.
    - Duration: 1 minute.
    - Ac: +2.
    - Speed: doubled.

    - Do I have to concentrate on it? No. A potion of speed needs no concentration.
    - Do I lose a turn when it wears off? No. A potion of speed ends without the lethargy that follows Haste.
    - Can I cast a spell with its extra action? No. The extra action from a potion of speed has the limits of Haste, so
      it can't cast a spell.

  @things:items
  Scenario: Potion of Superior Healing
    The drinker gets back 8d4 + 8 hit points. It takes a bonus action to drink it or to feed it to someone else.

    - Kind: potion.
    - Rarity: rare.
    - Attunement: no.
    - Takes: bonus action.
    - Uses: one use.
    - Healing: 8d4 + 8.

  @things:items
  Scenario: Potion of Supreme Healing
    The drinker gets back 10d4 + 20 hit points. It takes a bonus action to drink it or to feed it to someone else.

    - Kind: potion.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: bonus action.
    - Uses: one use.
    - Healing: 10d4 + 20.

  @things:items
  Scenario: Potion of Vitality
    Also called: vitality potion
    Matters in: heal, rest

    You lose all your levels of exhaustion and stop being poisoned. For 24 hours, each Hit Die that you spend heals as
    much as it can.

    - Kind: potion.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: bonus action.
    - Uses: one use.
    - Duration: 24 hours.

  @things:items
  Scenario: Potion of Water Breathing
    It lets you breathe underwater for 24 hours.

    - Kind: potion.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: bonus action.
    - Uses: one use.
    - Duration: 24 hours.

  @things:items
  Scenario: Quarterstaff of the Acrobat
    Also called: staff of the acrobat
    Matters in: attack, damage-roll, armor-class, skill, escape

    This magic quarterstaff adds 2 to its attack and damage rolls. While you hold it, a bonus action makes it a 6-inch
    rod, a 10-foot pole if there is room, or a quarterstaff again. Held as a staff or pole, it gives you Advantage on
    Dexterity (Acrobatics) checks. Only as a staff, it has two more uses. You can throw it 30 feet, or 120 at long
    range, and it returns to your hand right after the attack. When an attack hits you as you hold it, your reaction can
    add 5 to your AC against that attack, once per short or long rest. You can make it shed 10 feet of dim light with a
    bonus action or after rolling initiative, and a bonus action puts that out.

    - Kind: weapon.
    - Rarity: very rare.
    - Attunement: yes.
    - Uses: the deflection works once per short or long rest.
    - Bonus: +2.
    - Ac: +5 against one attack.
    - Range: 30 feet, or 120 feet at long range.

  @things:items
  Scenario: Ring of Animal Influence
    While you wear it, 1 charge casts Animal Friendship, Fear or Speak with Animals, with a save DC of 13. Its Fear
    works only on beasts.

    - Kind: ring.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: 3 charges, and 1d3 come back at dawn.
    - Dc: 13.
    - Charges: 3.

  @things:items
  Scenario: Ring of Djinni Summoning
    While you wear it, an action brings one particular djinni to an empty space that you pick within 120 feet. It stays
    while you concentrate, for up to 1 hour, and leaves at 0 hit points. It is friendly to your side and obeys you.
    Without orders it only defends itself. If it dies, the ring loses its magic.

    - Kind: ring.
    - Rarity: legendary.
    - Attunement: yes.
    - Takes: action.
    - Uses: once, then not until 24 hours after the djinni leaves.
    - Range: 120 feet.
    - Duration: concentration, up to 1 hour.

  @things:items
  Scenario: Ring of Elemental Command
    Each ring is tied to air, earth, fire or water, and gives its wearer that element's language. Your attacks on any
    elemental have Advantage, and their attacks on you have Disadvantage. As an action, you can make an elemental that
    you see within 60 feet roll a DC 18 Wisdom save. On a failure, it is charmed until your next turn starts, and you
    pick how it moves and acts when its turn next comes. The ring's spells have a save DC of 18, and the number after
    each is its cost in charges. Air: you resist lightning damage, fly as fast as you walk and can hover. Its spells are
    Feather Fall 0, Wind Wall 1, Gust of Wind 2 and Chain Lightning 3. Earth: rubble, rocks and dirt don't slow you. You
    resist acid damage and can pass through solid earth or rock as difficult terrain. Ending a turn inside puts you back
    in the nearest empty space that you last stood in. Its spells are Stone Shape 2, Stoneskin 3, Wall of Stone 3 and
    Earthquake 5. Fire: you take no fire damage. Its spells are Burning Hands 1, Fireball 2, Wall of Fire 3 and Fire
    Storm 4. Water: you breathe underwater and have a swimming speed of 60 feet. Its spells are Create or Destroy Water
    1, Ice Storm 2, Water Walk 2, Wall of Ice 3 and Tsunami 5.

    - Kind: ring.
    - Rarity: legendary.
    - Attunement: yes.
    - Uses: 5 charges, and 1d4 + 1 come back at dawn.
    - Dc: 18.
    - Charges: 5.

  @things:items
  Scenario: Ring of Invisibility
    Matters in: attack, hide, spot, retreat, initiative

    While you wear it, an action makes you invisible. That lasts until the ring comes off or you end it with a bonus
    action. Attacking or casting a spell doesn't end it.

    - Kind: ring.
    - Rarity: legendary.
    - Attunement: yes.
    - Takes: action.

  @things:items
  Scenario: Ring of Jumping
    While you wear it, you can cast Jump with a bonus action as often as you like, but only on yourself. For 1 minute,
    once on each of your turns, 10 feet of movement buys a jump of up to 30 feet.

    - Kind: ring.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: bonus action.
    - Duration: 1 minute.

  @things:items
  Scenario: Ring of Mind Shielding
    While you wear it, no one's magic can read your thoughts, catch you lying, or learn your alignment or creature type.
    Telepathy reaches you only with your consent. An action makes the ring imperceptible until you undo that with
    another action, take it off or die. If you die wearing it and it holds no other soul, yours goes into it. You can
    then move on, or stay and speak in the mind of any wearer, who can't shut you out.

    - Kind: ring.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.

  @things:items
  Scenario: Ring of Resistance
    While you wear it, you resist one damage type, which the GM picks or rolls. Its gem shows which: pearl for acid,
    tourmaline for cold, garnet for fire, sapphire for force, citrine for lightning, jet for necrotic, amethyst for
    poison, jade for psychic, topaz for radiant, or spinel for thunder.

    - Kind: ring.
    - Rarity: rare.
    - Attunement: no.
    - Takes: always on.

  @things:items
  Scenario: Ring of Shooting Stars
    Light and Dancing Lights cost no charges. Faerie Fire costs 1 charge. Shooting stars: as an action, you spend 1 to 3
    charges, each sending a spark to a point that you see within 60 feet. Creatures in a 15-foot cube from that point
    make a DC 15 Dexterity save against 5d4 radiant damage, for half on a success. Lightning spheres: as an action, you
    spend 2 charges to put up to four spheres in empty spaces that you see within 120 feet. They give 30 feet of dim
    light and last while you concentrate, for up to 1 minute. A bonus action moves each up to 30 feet, staying within
    120 feet of you. When a sphere first gets within 5 feet of any creature but you that lacks total cover, that
    creature is shocked and the sphere is gone. The lightning damage is 4d12 if you made one sphere, 5d4 for two, 2d6
    for three, or 2d4 for four. A DC 15 Dexterity save halves it.

    - Kind: ring.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: 6 charges, and 1d6 come back at dawn.
    - Save: Dexterity.
    - Dc: 15.
    - Charges: 6.

  @things:items
  Scenario: Ring of Spell Turning
    Matters in: save, damage

    While you wear it, you have Advantage on saves against all spells. A spell of level 7 or lower does nothing to you
    if you pass its save. If that spell was aimed at you alone and made no area, your reaction can send it back. Its
    caster then saves against their own spell save DC.

    - Kind: ring.
    - Rarity: legendary.
    - Attunement: yes.
    - Takes: always on.

  @things:items
  Scenario: Ring of Telekinesis
    Its wearer can cast Telekinesis without limit.

    - Kind: ring.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: action.

  @things:items
  Scenario: Ring of Warmth
    While you wear it, any cold damage that you take drops by 2d8. Temperatures at or below 0 degrees Fahrenheit don't
    harm you or your gear.

    - Kind: ring.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.

  @things:items
  Scenario: Ring of Water Walking
    Its wearer can cast Water Walk, with no other target. For 1 hour, the surface of any liquid holds you up like solid
    ground.

    - Kind: ring.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Duration: 1 hour.

  @things:items
  Scenario: Ring of X-ray Vision
    While you wear it, an action lets you see through solid things within 30 feet for 1 minute. The most that you can
    see through is 1 inch of common metal, 1 foot of stone, or 3 feet of dirt or wood. Even thin lead blocks it. Each
    further use before a long rest costs you a level of exhaustion unless you pass a DC 15 Constitution save.

    - Kind: ring.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: action.
    - Range: 30 feet.
    - Duration: 1 minute.
    - Save: Constitution.
    - Dc: 15.

  @things:items
  Scenario: Ring of the Ram
    While you wear it, you can take an action and spend 1 to 3 charges on one ranged spell attack at +7 against a
    creature that you see within 60 feet. A hit deals 2d10 force damage per charge and drives it 5 feet back per charge.
    You can instead try to break a nonmagical object that you see within 60 feet and that nobody wears or carries. The
    ring then rolls a Strength check at +5 per charge.

    - Kind: ring.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: 3 charges, and 1d3 come back at dawn.
    - Damage: 2d10 per charge.
    - Damage type: force.
    - Bonus: +7 to hit.
    - Range: 60 feet.
    - Charges: 3.

  @things:items
  Scenario: Robe of Eyes
    While you wear it, your Wisdom (Perception) checks by sight have Advantage. Out to 120 feet, you have darkvision and
    truesight. You are blinded for 1 minute if someone casts Light on the robe, or Daylight within 5 feet of it. A
    Constitution save as each of your turns ends can clear that: DC 11 for Light, DC 15 for Daylight.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: always on.
    - Range: 120 feet.

  @things:items
  Scenario: Robe of the Archmagi
    With the robe on and no armor, your base AC is 15 + your Dexterity modifier. Wearing it gives you Advantage on saves
    against spells and all other magic, and adds 2 to your spell attacks and spell save DC. Only a sorcerer, warlock or
    wizard can attune to it.

    - Kind: wondrous item.
    - Rarity: legendary.
    - Attunement: yes.
    - Takes: always on.
    - Ac: 15 + your Dexterity modifier, without armor.
    - Bonus: +2 to spell attacks and spell save DC.

  @things:items
  Scenario: Rod of Absorption
    While you hold it, your reaction cancels a spell that is aimed at you alone and has no area. Whatever was spent to
    cast it is lost. The rod stores energy equal to the level it was cast at. It can take in only 50 levels ever, and
    does nothing to a spell that won't fit. A spellcaster holding it can spend stored levels as slots for spells they
    know or have prepared. Such a slot can't be above level 5, or above the caster's own highest slot. The rod is
    usually found with 1d10 levels, and loses its magic once it is empty and can absorb no more.

    - Kind: rod.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: reaction.
    - Uses: absorbs 50 spell levels in its whole life.

  @things:items
  Scenario: Rod of Alertness
    Holding it gives you Advantage on initiative and on Wisdom (Perception) checks. It also lets you cast See
    Invisibility, Detect Magic, Detect Evil and Good, or Detect Poison and Disease as an action. Once until dawn, you
    can plant it in the ground as an action, for 60 feet of bright light and 60 more of dim. In the bright light, you
    and your allies add 1 to AC and saves, and know where any invisible creature in that light is. The aura lasts 10
    minutes, or until someone spends an action pulling the rod up.

    - Kind: rod.
    - Rarity: very rare.
    - Attunement: yes.
    - Uses: the aura works once, and it comes back at dawn.
    - Bonus: +1 to AC and saves in the aura.
    - Area: 60-foot radius.
    - Duration: 10 minutes.

  @things:items
  Scenario: Rod of Lordly Might
    It is a magic mace with +3 to attack and damage. A bonus action presses one of six buttons, and pressing the same
    one again restores the mace. Button 1 makes a flaming magic longsword or shortsword, which adds 2d6 fire damage and
    gives 40 feet of bright light and 40 more of dim. Button 2 makes a +3 battleaxe, and 3 a +3 spear. Button 4 makes a
    climbing pole of up to 50 feet that bears 4,000 pounds. Button 5 makes a ram with +10 to Strength (Athletics) checks
    to break barriers. Button 6 shows north and your rough height or depth. Three powers each work once until dawn, at
    DC 17. Drain Life: a creature that you hit with it in melee makes a Constitution save. On a failure it takes 4d6
    more necrotic damage, and you heal half of that. Paralyze: a creature that you hit with it in melee makes a
    Constitution save or is paralyzed for 1 minute. Terrify: as an action while you hold it, every creature that you see
    within 30 feet makes a Wisdom save or spends 1 minute frightened. A paralyzed or frightened target saves again as
    each of its turns ends.

    - Kind: rod.
    - Rarity: legendary.
    - Attunement: yes.
    - Uses: Drain Life, Paralyze and Terrify each work once, and come back at dawn.
    - Bonus: +3.
    - Dc: 17.

  @things:items
  Scenario: Rod of Resurrection
    Matters in: heal, cast

    While you hold it, 1 charge casts Heal, and 5 charges cast Resurrection, which takes its usual hour. Spending the
    last charge calls for a d20 roll, and on a 1 the rod vanishes.

    - Kind: rod.
    - Rarity: legendary.
    - Attunement: yes.
    - Uses: 5 charges, and 1 comes back at dawn.
    - Charges: 5.

  @things:items
  Scenario: Rod of Security
    While you hold it, an action takes you and as many as 199 willing creatures that you see to a demiplane of your
    design, with food and water. Its surroundings can't harm anyone. Visitors don't age, and each hour heals them as one
    Hit Die would. The stay can last 200 days divided by their number, rounded down, and you can end it with an action.
    All then return to where they were, or the closest empty space.

    - Kind: rod.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: action.
    - Uses: once, then not for 10 days.
    - Duration: 200 days divided by the number of visitors.

  @things:items
  Scenario: Rope of Climbing
    This 60-foot rope bears 3,000 pounds. While you hold one end, an action sends the other end toward a spot that you
    pick. It travels 10 feet right away and 10 more as you start each later turn, until it arrives or you stop it. It
    also ties, unties, knots or coils itself when told. Knotted, it is 50 feet long, and checks to climb it have
    Advantage. The rope is AC 20, with 20 hit points, and losing them all destroys it. Until then it mends 1 hit point
    every 5 minutes. Poison and psychic damage do nothing to it.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Range: 60 feet.
    - Speed: 10 feet a turn.
    - Ac: 20.

  @things:items
  Scenario: Rope of Entanglement
    While you hold one end of this 30-foot rope, an action sends the other at a creature that you see within 20 feet. It
    is restrained unless it passes a DC 15 Dexterity save. It can spend an action to get free with a DC 15 Strength
    (Athletics) or Dexterity (Acrobatics) check, whichever it prefers. You can free it with a bonus action, which coils
    the rope in your hand, or by letting go, which leaves the rope in its space. If it escapes while you hold on, your
    reaction can coil the rope in your hand. Otherwise the rope stays in its space. The rope is AC 20, with 20 hit
    points, and losing them all destroys it. Until then it mends 1 hit point every 5 minutes. Poison and psychic damage
    do nothing to it.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Save: Dexterity.
    - Dc: 15.
    - Range: 20 feet.
    - Ac: 20.

  @things:items
  Scenario: Scarab of Protection
    Matters in: save, armor-class, attack

    With it on you, you have +1 AC and Advantage on saves against spells. Your reaction and 1 charge turn a failed save
    into a success, but only against a necromancy spell or a harmful effect from an undead. Spending the last charge
    destroys it.

    - Kind: wondrous item.
    - Rarity: legendary.
    - Attunement: yes.
    - Uses: 12 charges, which never come back.
    - Charges: 12.
    - Ac: +1.

  @things:items
  Scenario: Sending Stones
    Also called: sending stone
    Matters in: nothing

    Touching one of the pair lets you cast Sending to whoever has the other. If nobody has it, you learn that and cast
    nothing. Destroying one stone ends the other's magic.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: once for the pair, and it comes back at dawn.

  @things:items
  Scenario: Sentinel Shield
    Matters in: initiative, skill, spot, armor-class

    Holding this shield gives you Advantage on initiative and on Wisdom (Perception) checks.

    - Kind: armor.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: always on.

  @things:items
  Scenario: Shield of Missile Attraction
    While you hold this shield, you resist the damage of attacks that use a ranged weapon. Attuning to it curses you:
    any such attack on a creature within 10 feet of you goes at you instead. Putting the shield down doesn't lift the
    curse. That takes Remove Curse or magic like it.

    - Kind: armor.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: always on.
    - Range: 10 feet.

  @things:items
  Scenario: Shield of the Cavalier
    Also called: cavalier shield
    Matters in: armor-class, attack, damage, damage-roll, shove, save, concentration

    Holding it adds 2 to your AC on top of a shield's usual 2, and lets you use two powers. Bash: one attack of your
    Attack action can use the shield on a target within 5 feet, adding your Strength modifier and proficiency bonus to
    hit. It deals 2d6 + 2 + your Strength modifier in force damage. You can push a creature that it hits as far as 10
    feet straight back, and also knock it prone if it is no bigger than you. Field: once until dawn, you can react when
    you, or an ally that you see within 5 feet, is the target of an attack or saves against an area effect. A fixed
    field reaches 5 feet out from you and pushes out anything not wholly inside. The attack or effect does nothing to
    those within. Nothing crosses the field, and no damage passes either way. It lasts while you concentrate, for up to
    1 minute.

    - Kind: armor.
    - Rarity: very rare.
    - Attunement: yes.
    - Uses: the field works once, and it comes back at dawn.
    - Bonus: +2.
    - Ac: +2 on top of a shield's usual +2.
    - Damage: 2d6 + 2 + your Strength modifier.
    - Damage type: force.

  @things:items
  Scenario: Sovereign Glue
    An ounce takes a Utilize action to apply, covers 1 square foot and sets in 1 minute, joining two objects for good.
    Only Universal Solvent, Oil of Etherealness or Wish parts them. Its jar must be lined with Oil of Slipperiness.

    - Kind: wondrous item.
    - Rarity: legendary.
    - Attunement: no.
    - Takes: action.
    - Uses: 1d6 + 1 ounces.
    - Area: 1 square foot per ounce.

  @things:items
  Scenario: Sphere of Annihilation
    This hovering 2-foot ball wipes out any matter that it engulfs, except artifacts that aren't open to its harm.
    Whatever only touches it takes 8d10 force damage. It stays still until someone controls it. From within 60 feet,
    you can try that with an action and a DC 25 Intelligence (Arcana) check. A failure draws it 10 feet toward you. A
    success takes it from any other controller and makes it yours until your next turn starts. A bonus action then
    moves it in one direction, up to 5 feet times your Intelligence modifier, or up to 5 feet if that modifier is
    below 1. When it enters a creature's space, that creature takes the damage unless it passes a DC 19 Dexterity
    save. A creature that this drops to 0 hit points is wiped out, and only its belongings are left. If the sphere
    meets a planar portal or an extradimensional space, the GM rolls on the SRD's table.

    - Kind: wondrous item.
    - Rarity: legendary.
    - Attunement: no.
    - Takes: action.
    - Damage: 8d10.
    - Damage type: force.
    - Save: Dexterity.
    - Dc: 19.
    - On a save: no damage.
    - Range: 60 feet.

  @things:items
  Scenario: Staff of Charming
    While you hold it, 1 charge casts Charm Person, Command or Comprehend Languages with your spell save DC. Holding it
    also guards you against enchantment spells aimed at you alone. Once until dawn, you can make a failed save against
    one a success. After any successful save against one, your reaction and 1 charge send the spell back at its caster,
    as though you cast it. Spending the last charge calls for a d20 roll, and a 1 destroys the staff. Only a bard,
    cleric, druid, sorcerer, warlock or wizard can attune to it.

    - Kind: staff.
    - Rarity: rare.
    - Attunement: yes.
    - Uses: 10 charges, and 1d8 + 2 come back at dawn.
    - Charges: 10.

  @things:items
  Scenario: Staff of Healing
    While you hold it, you can cast Cure Wounds at levels 1 to 4 for 1 charge a level, Lesser Restoration for 2 charges,
    or Mass Cure Wounds for 5. They use your own spellcasting modifier, and each takes its usual casting time. Spending
    the last charge calls for a d20 roll, and on a 1 the staff is gone for good. Only a bard, cleric or druid can attune
    to it.

    - Kind: staff.
    - Rarity: rare.
    - Attunement: yes.
    - Uses: 10 charges, and 1d6 + 4 come back at dawn.
    - Charges: 10.

  @things:items
  Scenario: Staff of Power
    It is a magic quarterstaff with +2 to attack and damage. Holding it adds 2 to your AC, saves and spell attacks. As
    an action, you can cast from it with your spell save DC: Magic Missile or Ray of Enfeeblement for 1 charge; Levitate
    for 2; Cone of Cold, Hold Monster, Wall of Force, or a level 5 Fireball or Lightning Bolt for 5; Globe of
    Invulnerability for 6. Spending the last charge calls for a d20 roll. A 1 leaves it only its +2 to attack and
    damage, and a 20 restores 1d8 + 2 charges. Retributive strike: as an action, you break the staff, which destroys it
    in a blast that reaches 30 feet. There is a 50 percent chance that you escape to a random plane. Otherwise you take
    16 force damage per charge left. Everyone else in the blast makes a DC 17 Dexterity save, for half damage on a
    success. That damage is 4 force damage per charge left. Only a sorcerer, warlock or wizard can attune to it.

    - Kind: staff.
    - Rarity: very rare.
    - Attunement: yes.
    - Uses: 20 charges, and 2d8 + 4 come back at dawn.
    - Bonus: +2.
    - Ac: +2.
    - Charges: 20.

  @things:items
  Scenario: Staff of Swarming Insects
    While you hold it, you can cast Giant Insect for 4 charges or Insect Plague for 5, with your spell save DC and spell
    attack bonus. For an action and 1 charge, harmless insects fill the 30 feet around you for 10 minutes and move with
    you. The area is heavily obscured to everyone but you. A strong wind, such as Gust of Wind, ends the cloud. Spending
    the last charge calls for a d20 roll, and a 1 destroys the staff. Only a bard, cleric, druid, sorcerer, warlock or
    wizard can attune to it.

    - Kind: staff.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: 10 charges, and 1d6 + 4 come back at dawn.
    - Charges: 10.
    - Area: 30 feet around you.
    - Duration: 10 minutes.

  @things:items
  Scenario: Staff of Thunder and Lightning
    It is a magic quarterstaff with +2 to attack and damage. Each of its five powers works once until dawn. Lightning: a
    melee hit with it adds 2d6 lightning damage. Thunder: a target that you hit with it in melee makes a DC 17
    Constitution save or is stunned until your next turn ends. The noise carries 300 feet. Lightning Strike: as an
    action, you deal 9d6 lightning damage along a line 120 feet long and 5 wide, halved by a DC 17 Dexterity save.
    Thunderclap: as an action, you deal 2d6 thunder damage to every other creature within 60 feet and deafen it for 1
    minute. A DC 17 Constitution save halves the damage and stops the deafness. The noise carries 600 feet. Thunder and
    Lightning: right after a melee hit with it, a bonus action gives both Lightning and Thunder, without using up
    either.

    - Kind: staff.
    - Rarity: very rare.
    - Attunement: yes.
    - Uses: each of its five powers works once, and comes back at dawn.
    - Bonus: +2.
    - Dc: 17.

  @things:items
  Scenario: Staff of Withering
    It is a magic quarterstaff. On a hit, you can spend 1 charge to add 2d10 necrotic damage. The target then makes a DC
    15 Constitution save. If it fails, its Strength and Constitution checks and saves have Disadvantage for 1 hour.

    - Kind: staff.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: no action.
    - Uses: 3 charges, and 1d3 come back at dawn.
    - Damage: 2d10 extra.
    - Damage type: necrotic.
    - Save: Constitution.
    - Dc: 15.
    - On a save: the same damage, but no Disadvantage.
    - Duration: 1 hour.
    - Charges: 3.

  @things:items
  Scenario: Staff of the Magi
    It is a magic quarterstaff with +2 to attack and damage. Holding it adds 2 to your spell attacks and gives you
    Advantage on saves against spells. While you hold it, your reaction cancels another creature's spell aimed at you
    alone, and the staff gains that spell's level in charges. Going over 50 sets off its retributive strike. You can
    cast from it with your spell save DC: Arcane Lock, Detect Magic, Enlarge/Reduce, Light, or Protection from Evil and
    Good for free; Flaming Sphere, Invisibility, Knock or Web for 2 charges; Dispel Magic for 3; Ice Storm or Wall of
    Fire for 4; Passwall or Telekinesis for 5; Conjure Elemental, Plane Shift, or a level 7 Fireball or Lightning Bolt
    for 7. Spending the last charge calls for a d20 roll, and a 20 restores 1d12 + 1 charges. Retributive strike: as an
    action, you break the staff, which destroys it in a blast that reaches 30 feet. There is a 50 percent chance that
    you escape to a random plane. Otherwise you take 16 force damage per charge left. Everyone else in the blast makes a
    DC 17 Dexterity save, for half damage on a success. That damage is 6 force damage per charge left. Only a sorcerer,
    warlock or wizard can attune to it.

    - Kind: staff.
    - Rarity: legendary.
    - Attunement: yes.
    - Uses: 50 charges, and 4d6 + 2 come back at dawn.
    - Bonus: +2.
    - Charges: 50.

  @things:items
  Scenario: Staff of the Python
    As an action, you throw it to an empty space within 10 feet, where it turns into a giant constrictor snake. The
    snake takes its turn right after yours. On your turn, you can choose its move and action by thought, or give it a
    standing order. For that, it must be within 60 feet and you can't be incapacitated. Orders take no action, and
    without any it defends itself. A bonus action turns it back into a staff, which heals it fully, and you then can't
    use it for 1 hour. If the snake drops to 0 hit points, it dies and the staff is destroyed.

    - Kind: staff.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: action.
    - Uses: not for 1 hour after you turn it back.
    - Range: 10 feet.

  @things:items
  Scenario: Staff of the Woodlands
    It is a magic quarterstaff with +2 to attack and damage. Holding it adds 2 to your spell attacks. You can cast from
    it with your spell save DC: Animal Friendship or Speak with Animals for 1 charge; Barkskin, Pass without Trace, or
    Locate Animals or Plants for 2; Speak with Plants for 3; Awaken for 5; Wall of Thorns for 6. For an action and 1
    charge, you plant it in earth in an empty space, and it becomes a 60-foot tree with a trunk 5 feet thick and
    branches reaching 20 feet out. Touching the tree and taking an action turns it back, and anyone in it falls.
    Spending the last charge calls for a d20 roll, and a 1 leaves it a plain quarterstaff. Only a druid can attune to
    it.

    - Kind: staff.
    - Rarity: rare.
    - Attunement: yes.
    - Uses: 6 charges, and 1d6 come back at dawn.
    - Bonus: +2.
    - Charges: 6.

  @things:items
  Scenario: Stone of Controlling Earth Elementals
    Matters in: initiative

    With the stone touching the ground, an action summons an earth elemental to an empty space that you pick within 30
    feet. It obeys you and takes its turn right after yours. It lasts 1 hour, unless it dies or you dismiss it with a
    bonus action.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: once, and it comes back at dawn.
    - Duration: 1 hour.
    - Range: 30 feet.

  @things:items
  Scenario: Stone of Good Luck
    Matters in: save, skill, initiative, death-save, concentration, escape, hide, spot

  @things:items
  Scenario: Sword of Life Stealing
    This magic weapon is a glaive, greatsword, longsword, rapier, scimitar or shortsword. A natural 20 to hit a creature
    adds 15 necrotic damage, and you get as many temporary hit points as the necrotic damage that it takes. It doesn't
    work on constructs or undead.

    - Kind: weapon.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: always on.
    - Damage: 15 extra on a natural 20.
    - Damage type: necrotic.

  @things:items
  Scenario: Sword of Sharpness
    This magic weapon is a glaive, greatsword, longsword or scimitar. When it hits an object, its damage dice count as
    their highest. A natural 20 to hit a creature adds 14 slashing damage and gives it a level of exhaustion.

    - Kind: weapon.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: always on.
    - Damage: 14 extra on a natural 20.
    - Damage type: slashing.

  @things:items
  Scenario: Sword of Wounding
    Matters in: damage-roll, heal

    This magic weapon is a glaive, greatsword, longsword, rapier, scimitar or shortsword. Each hit on a creature adds
    2d6 necrotic damage. The creature also makes a DC 15 Constitution save, and if it fails, it can't get hit points
    back for 1 hour. It saves again as each of its turns ends, and a success ends the effect.

    - Kind: weapon.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: no action.
    - Damage: 2d6 extra.
    - Damage type: necrotic.
    - Save: Constitution.
    - Dc: 15.
    - On a save: the same damage, but it can still heal.

    - Does it stop healing? Yes. A creature hit by a sword of wounding that fails a DC 15 Constitution save can't heal
      for 1 hour. It saves again as each of its turns ends.

  @things:items
  Scenario: Talisman of Pure Good
    Only a cleric or paladin can attune to it. Touching it deals 8d6 radiant damage to a fiend or undead. That repeats
    whenever such a creature ends its turn with it in hand or carried. It serves as a holy symbol, and wearing or
    holding it adds 2 to your spell attacks. While you wear or hold it, an action and 1 charge open a fiery crack under
    one creature on the ground that you see within 120 feet. It makes a DC 20 Dexterity save, with Disadvantage if it is
    a fiend or undead. A failure destroys it and leaves no body. On a success it takes 4d6 psychic damage. Spending the
    last charge destroys the talisman.

    - Kind: wondrous item.
    - Rarity: legendary.
    - Attunement: yes.
    - Takes: action.
    - Uses: 7 charges, which never come back.
    - Bonus: +2 to spell attacks.
    - Save: Dexterity.
    - Dc: 20.
    - On a save: 4d6 psychic damage.
    - Range: 120 feet.
    - Charges: 7.

  @things:items
  Scenario: Talisman of Ultimate Evil
    Touching it deals 8d6 necrotic damage to any creature but a fiend or undead. That repeats whenever such a creature
    ends its turn with it in hand or carried. It serves as a holy symbol, and wearing or holding it adds 2 to your spell
    attacks. While you wear or hold it, an action and 1 charge open a fiery crack under one creature on the ground that
    you see within 120 feet. It makes a DC 20 Dexterity save, with Disadvantage if it is a celestial. A failure destroys
    it and leaves no body. On a success it takes 4d6 psychic damage. Spending the last charge destroys the talisman.

    - Kind: wondrous item.
    - Rarity: legendary.
    - Attunement: yes.
    - Takes: action.
    - Uses: 6 charges, which never come back.
    - Bonus: +2 to spell attacks.
    - Save: Dexterity.
    - Dc: 20.
    - On a save: 4d6 psychic damage.
    - Range: 120 feet.
    - Charges: 6.

  @things:items
  Scenario: Talisman of the Sphere
    While you hold or wear it, you have Advantage on Intelligence (Arcana) checks to control a Sphere of Annihilation.
    If you control one as your turn starts, an action moves it 10 feet, plus 10 more for each point of your Intelligence
    modifier. Its path can bend.

    - Kind: wondrous item.
    - Rarity: legendary.
    - Attunement: yes.

  @things:items
  Scenario: Thunderous Greatclub
    Matters in: attack, damage-roll, save, skill, grapple, shove, escape, jump, concentration

    Attuning to this magic greatclub raises your Strength to 20 if it is lower. Its hits add 1d8 thunder damage to
    creatures, or 3d8 to objects that nobody wears or carries. Clap: as an action, you strike something hard, which is
    heard 300 feet away. Creatures in a 30-foot cone fall prone unless they pass a DC 15 Strength save, and nonmagical
    objects there that nobody wears or carries take 3d8 thunder damage. Earthquake: once until dawn, as an action, you
    strike the ground and shake it for 50 feet around. Structures on that ground take 50 bludgeoning damage, and
    creatures on it fall prone unless they pass a DC 20 Dexterity save. Such a creature that is concentrating also needs
    a DC 20 Constitution save to keep it up. You can open a crack in the area, 10 feet wide and 30 deep. A structure
    there collapses into it, and a creature there falls in unless it passes a DC 20 Dexterity save.

    - Kind: weapon.
    - Rarity: very rare.
    - Attunement: yes.
    - Uses: the earthquake works once, and it comes back at dawn.
    - Strength: 20.
    - Damage: 1d8 extra.
    - Damage type: thunder.

  @things:items
  Scenario: Tome of Clear Thought
    Studying it for 48 hours within 6 days raises your Intelligence by 2, but not past 30.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: 48 hours.
    - Uses: once a century.
    - Bonus: +2 Intelligence.

  @things:items
  Scenario: Tome of Leadership and Influence
    Studying it for 48 hours within 6 days raises your Charisma by 2, but not past 30.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: 48 hours.
    - Uses: once a century.
    - Bonus: +2 Charisma.

  @things:items
  Scenario: Tome of Understanding
    Studying it for 48 hours within 6 days raises your Wisdom by 2, but not past 30.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: 48 hours.
    - Uses: once a century.
    - Bonus: +2 Wisdom.

  @things:items
  Scenario: Trident of Fish Command
    While you carry this magic trident, 1 charge casts Dominate Beast with a save DC of 15. The beast must have a
    swimming speed.

    - Kind: weapon.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: action.
    - Uses: 3 charges, and 1d3 come back at dawn.
    - Dc: 15.
    - Charges: 3.

  @things:items
  Scenario: Universal Solvent
    As a Utilize action, you pour one or more ounces on a surface that you can reach. Each ounce melts as much as 1
    square foot of any glue at once, even Sovereign Glue.

    - Kind: wondrous item.
    - Rarity: legendary.
    - Attunement: no.
    - Takes: action.
    - Uses: 1d6 + 1 ounces.
    - Area: 1 square foot per ounce.

  @things:items
  Scenario: Vicious Weapon
    This magic weapon adds 2d6 damage of its own type whenever it hits a creature.

    - Kind: weapon.
    - Rarity: rare.
    - Attunement: no.
    - Takes: always on.
    - Damage: 2d6 extra.
    - Damage type: the weapon's own.

    - Does its extra damage apply to every hit? Yes. A vicious weapon deals its extra 2d6 to every creature that it
      hits.

  @things:items
  Scenario: Vorpal Sword
    This magic weapon is a glaive, greatsword, longsword or scimitar. It adds 3 to its attack and damage rolls, and
    slashing resistance doesn't work against it. A natural 20 to hit a creature takes off one head, which kills it if it
    can't live without that head. This fails on a creature that is immune to slashing, has no head or no need of one, or
    is too big in the GM's view. That creature takes 30 more slashing damage instead. A creature can also spend a use of
    Legendary Resistance to keep its head and take that damage.

    - Kind: weapon.
    - Rarity: legendary.
    - Attunement: yes.
    - Takes: always on.
    - Bonus: +3.
    - Damage: 30 extra on a natural 20, if the head stays on.
    - Damage type: slashing.

    - Does it behead on any critical hit? No. A Vorpal Sword beheads only when the attack's d20 shows a 20, not on other
      critical hits.
    - Can it behead a legendary creature? Yes. A Vorpal Sword can behead one, but it may spend a Legendary Resistance to
      take an extra 30 slashing damage instead.
    - Is there a save against losing the head? No. A Vorpal Sword allows no save when you roll a 20.

  @things:items
  Scenario: Wand of Binding
    Matters in: cast, concentration

    While you hold it, you can cast Hold Person for 2 charges or Hold Monster for 5, with a save DC of 17. Spending the
    last charge calls for a d20 roll, and a 1 destroys the wand.

    - Kind: wand.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: 7 charges, and 1d6 + 1 come back at dawn.
    - Save: Wisdom.
    - Dc: 17.
    - Charges: 7.

  @things:items
  Scenario: Wand of Enemy Detection
    For an action and 1 charge, you sense for 1 minute which way the closest hostile creature within 60 feet lies, but
    not how far off it is. It finds even hidden, invisible, disguised or ethereal ones. You must hold the wand the whole
    time. Spending the last charge calls for a d20 roll, and a 1 destroys the wand.

    - Kind: wand.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: 7 charges, and 1d6 + 1 come back at dawn.
    - Range: 60 feet.
    - Duration: 1 minute.
    - Charges: 7.

  @things:items
  Scenario: Wand of Fear
    Matters in: cast, attack, move, concentration

    While you hold it, 1 charge works as Command with a save DC of 15, but the order must be to flee or grovel. For 3
    charges, you cast Fear in a 60-foot cone, also at DC 15. Spending the last charge calls for a d20 roll, and a 1
    destroys the wand.

    - Kind: wand.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: 7 charges, and 1d6 + 1 come back at dawn.
    - Save: Wisdom.
    - Dc: 15.
    - Area: 60-foot cone.
    - Charges: 7.

  @things:items
  Scenario: Wand of Fireballs
    While you hold it, 1 charge casts Fireball at level 3, with a save DC of 15. Each extra charge raises it one level,
    but one casting can use only 3 charges, for level 5. Spending the last charge calls for a d20 roll, and a 1 destroys
    the wand. Only a spellcaster can attune to it.

    - Kind: wand.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: 7 charges, and 1d6 + 1 come back at dawn.
    - Damage: 8d6, and 1d6 more per extra charge.
    - Damage type: fire.
    - Save: Dexterity.
    - Dc: 15.
    - On a save: half damage.
    - Range: 150 feet.
    - Area: 20-foot radius.
    - Charges: 7.

    - What happens when I spend the last charge? When you spend the last charge of a wand of fireballs, roll a d20. On a
      1, it is destroyed.
    - How many charges can I spend at once? You can spend up to 3 charges of a wand of fireballs at once. Each one past
      the first raises the spell's level by 1.
    - Does it use my spell slots? No. A wand of fireballs spends its own charges, and needs no slot or components.
    - Can a non-caster use it? No. Only a spellcaster can attune to a wand of fireballs.
    - Does it use my spell save DC? No. A wand of fireballs always uses DC 15.
    - Can its last charge destroy it? Yes. When you spend the last charge of a wand of fireballs, roll a d20. On a 1, it
      is destroyed.
    - Can I spend several charges at once? Yes. You can spend up to 3 charges of a wand of fireballs at once. Each past
      the first raises the level of the spell by 1.

  @things:items
  Scenario: Wand of Lightning Bolts
    While you hold it, 1 charge casts Lightning Bolt at level 3, with a save DC of 15. Each extra charge raises it one
    level, but one casting can use only 3 charges, for level 5. Spending the last charge calls for a d20 roll, and a 1
    destroys the wand. Only a spellcaster can attune to it.

    - Kind: wand.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: 7 charges, and 1d6 + 1 come back at dawn.
    - Damage: 8d6, and 1d6 more per extra charge.
    - Damage type: lightning.
    - Save: Dexterity.
    - Dc: 15.
    - On a save: half damage.
    - Area: a line 100 feet long and 5 feet wide.
    - Charges: 7.

  @things:items
  Scenario: Wand of Magic Missiles
    While you hold it, 1 charge casts Magic Missile at level 1. Each extra charge raises it one level, but one casting
    can use only 3 charges, for level 3. Spending the last charge calls for a d20 roll, and a 1 destroys the wand.

    - Kind: wand.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: 7 charges, and 1d6 + 1 come back at dawn.
    - Damage: three darts of 1d4 + 1, and one more dart per extra charge.
    - Damage type: force.
    - Range: 120 feet.
    - Charges: 7.

    - What happens when I spend the last charge? When you spend the last charge of a wand of magic missiles, roll a d20.
      On a 1, it is destroyed.
    - How many charges can I spend at once? You can spend up to 3 charges of a wand of magic missiles at once. Each one
      past the first raises the spell's level by 1.
    - Does it use my spell slots? No. A wand of magic missiles spends its own charges, and needs no slot or components.
    - Can a non-caster use it? Yes. Anyone holding a wand of magic missiles can use it, with no attunement.
    - Can its last charge destroy it? Yes. When you spend the last charge of a wand of magic missiles, roll a d20. On a
      1, it is destroyed.
    - Can I spend several charges at once? Yes. You can spend up to 3 charges of a wand of magic missiles at once. Each
      past the first raises the level of the spell by 1.

  @things:items
  Scenario: Wand of Secrets
    While you hold it, an action and 1 charge make it point to the closest trap or secret door within 60 feet, if there
    is one.

    - Kind: wand.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: 3 charges, and 1d3 come back at dawn.
    - Range: 60 feet.
    - Charges: 3.

  @things:items
  Scenario: Wand of Web
    While you hold it, 1 charge casts Web with a save DC of 13. Spending the last charge calls for a d20 roll, and a 1
    destroys the wand. Only a spellcaster can attune to it.

    - Kind: wand.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: action.
    - Uses: 7 charges, and 1d6 + 1 come back at dawn.
    - Save: Dexterity.
    - Dc: 13.
    - Charges: 7.

  @things:items
  Scenario: Wand of Wonder
    While you hold it, you take an action, spend 1 charge and pick a point within 120 feet. A d100 roll on the SRD's
    table says what happens. Its spells have a save DC of 15, and any shorter range becomes 120 feet. The effect starts
    from your point, unless the table says otherwise. When several could be affected, the GM picks at random. Spending
    the last charge calls for a d20 roll, and a 1 destroys the wand.

    - Kind: wand.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: 7 charges, and 1d6 + 1 come back at dawn.
    - Dc: 15.
    - Range: 120 feet.
    - Charges: 7.

  @things:items
  Scenario: Weapon of Warning
    Also called: sword of warning, dagger of warning, bow of warning
    Matters in: initiative

    While you are attuned and can reach it, you and your allies within 30 feet roll initiative with Advantage. It also
    wakes any of you from natural sleep as a fight starts, but not from magical sleep.

    - Kind: weapon.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.
    - Range: 30 feet.

  @things:items
  Scenario: Well of Many Worlds
    As an action, you spread this cloth on a solid surface to open a two-way portal to a world or plane that the GM
    picks each time. Any creature within 5 feet can fold it shut with an action.

    - Kind: wondrous item.
    - Rarity: legendary.
    - Attunement: no.
    - Takes: action.
    - Uses: once, then not for 1d8 hours.
    - Area: 6 feet across.

  @things:items
  Scenario: Winged Boots
    While you wear them, an action and 1 charge give you a 30-foot flying speed for 1 hour. If the time runs out in
    midair, you sink 30 feet a round to the ground.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: action.
    - Uses: 4 charges, and 1d4 come back at dawn.
    - Speed: fly 30 feet.
    - Duration: 1 hour.
    - Charges: 4.

    - How long can I fly? Each of the 4 charges of Winged Boots gives 1 hour of flight. They regain 1d4 charges at dawn.
    - Do I fall when they run out? No. When Winged Boots run out in the air, you sink 30 feet a round until you land.
    - Do I have to concentrate on it? No. Winged Boots need no concentration.

  @things:items
  Scenario: Wings of Flying
    While you wear this cloak, an action makes it wings with a 60-foot flying speed. They last 1 hour, or until you end
    them with another action. If they go while you are in the air, you fall.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: once, then not until 1d12 hours after the wings go.
    - Speed: fly 60 feet.
    - Duration: 1 hour.
