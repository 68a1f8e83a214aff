Feature: Magic items
  Source: Magic Items

  @things:items
  Scenario: +1 Ammunition
    Also called: +1 arrow, +1 arrows, +1 bolt, +1 bolts, +1 ammo, Ammunition +1
    Matters in: attack, damage-roll

    A shot with this magic ammunition gets +1 to hit and +1 damage. Each piece loses its magic when it hits a target.

    - Kind: weapon.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: always on.
    - Uses: each piece works until it hits.
    - Bonus: +1.

    - Does it stay magical after it hits? No. +1 ammunition loses its magic once it hits a target.
    - Does it stay magical after a miss? Yes. +1 ammunition loses its magic only when it hits a target.

  @things:items
  Scenario: +1 Armor
    Also called: Armor +1, +1 armour, +1 plate, +1 chain mail, +1 studded leather
    Matters in: armor-class, attack

    Wearing it gives you 1 more AC than ordinary armor of its kind. It can be any light, medium, or heavy armor.

    - Kind: armor.
    - Rarity: rare.
    - Attunement: no.
    - Takes: always on.
    - Bonus: +1.
    - Ac: +1.

  @things:items
  Scenario: +1 Shield
    Also called: shield +1, plus one shield
    Matters in: armor-class, attack

    Holding it adds 1 to your AC on top of a shield's usual 2, for 3 in all.

    - Kind: armor.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: always on.
    - Bonus: +1.
    - Ac: +1 on top of a shield's usual +2.

    - How much AC does it give in all? A +1 shield gives +3 to AC, which is the usual 2 and 1 more.

  @things:items
  Scenario: +1 Weapon
    Also called: weapon +1, plus one weapon
    Matters in: attack, damage-roll

    This magic weapon adds 1 to its attack and damage rolls.

    - Kind: weapon.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: always on.
    - Bonus: +1.

    - Does its bonus add to both attack and damage? Yes. A +1 weapon adds its bonus to both attack rolls and damage
      rolls.
    - Is its bonus doubled on a critical hit? No. A critical hit doubles only dice, so the bonus of a +1 weapon is added
      once.

  @things:items
  Scenario: +2 Ammunition
    Also called: +2 arrow, +2 arrows, +2 bolt, +2 bolts, +2 ammo, Ammunition +2
    Matters in: attack, damage-roll

    A shot with this magic ammunition gets +2 to hit and +2 damage. Each piece loses its magic when it hits a target.

    - Kind: weapon.
    - Rarity: rare.
    - Attunement: no.
    - Takes: always on.
    - Uses: each piece works until it hits.
    - Bonus: +2.

  @things:items
  Scenario: +2 Armor
    Also called: Armor +2, +2 armour, +2 plate, +2 chain mail, +2 studded leather
    Matters in: armor-class, attack

    Wearing it gives you 2 more AC than ordinary armor of its kind. It can be any light, medium, or heavy armor.

    - Kind: armor.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: always on.
    - Bonus: +2.
    - Ac: +2.

  @things:items
  Scenario: +2 Shield
    Also called: shield +2, plus two shield
    Matters in: armor-class, attack

    Holding it adds 2 to your AC on top of a shield's usual 2, for 4 in all.

    - Kind: armor.
    - Rarity: rare.
    - Attunement: no.
    - Takes: always on.
    - Bonus: +2.
    - Ac: +2 on top of a shield's usual +2.

  @things:items
  Scenario: +2 Weapon
    Also called: weapon +2, plus two weapon
    Matters in: attack, damage-roll

    This magic weapon adds 2 to its attack and damage rolls.

    - Kind: weapon.
    - Rarity: rare.
    - Attunement: no.
    - Takes: always on.
    - Bonus: +2.

    - Does its bonus add to both attack and damage? Yes. A +2 weapon adds its bonus to both attack rolls and damage
      rolls.

  @things:items
  Scenario: +3 Ammunition
    Also called: +3 arrow, +3 arrows, +3 bolt, +3 bolts, +3 ammo, Ammunition +3
    Matters in: attack, damage-roll

    A shot with this magic ammunition gets +3 to hit and +3 damage. Each piece loses its magic when it hits a target.

    - Kind: weapon.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: always on.
    - Uses: each piece works until it hits.
    - Bonus: +3.

  @things:items
  Scenario: +3 Armor
    Also called: Armor +3, +3 armour, +3 plate, +3 chain mail, +3 studded leather
    Matters in: armor-class, attack

    Wearing it gives you 3 more AC than ordinary armor of its kind. It can be any light, medium, or heavy armor.

    - Kind: armor.
    - Rarity: legendary.
    - Attunement: no.
    - Takes: always on.
    - Bonus: +3.
    - Ac: +3.

  @things:items
  Scenario: +3 Shield
    Also called: shield +3, plus three shield
    Matters in: armor-class, attack

    Holding it adds 3 to your AC on top of a shield's usual 2, for 5 in all.

    - Kind: armor.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: always on.
    - Bonus: +3.
    - Ac: +3 on top of a shield's usual +2.

  @things:items
  Scenario: +3 Weapon
    Also called: weapon +3, plus three weapon
    Matters in: attack, damage-roll

    This magic weapon adds 3 to its attack and damage rolls.

    - Kind: weapon.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: always on.
    - Bonus: +3.

    - Does its bonus add to both attack and damage? Yes. A +3 weapon adds its bonus to both attack rolls and damage
      rolls.

  @things:items
  Scenario: Adamantine Armor
    Also called: adamantine plate, adamantine armour
    Matters in: attack, damage, damage-roll

    Critical hits on the wearer count only as ordinary hits. It comes as any medium or heavy armor except hide.

    - Kind: armor.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: always on.

    - Does it stop critical hits? Yes. Adamantine Armor turns any critical hit on you into an ordinary hit.
    - Does a natural 20 still hit me? Yes. A natural 20 still hits someone in adamantine armor, but as an ordinary hit.
    - Does it raise my AC? No. Adamantine Armor gives the same AC as ordinary armor of its kind.

  @things:items
  Scenario: Amulet of Health
    Matters in: save, skill, concentration, breath, rest

    Wearing it sets your Constitution to 19. A score that is 19 or more on its own stays as it is.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: always on.

    - Does it add to my own score? No. An amulet of health sets your Constitution to 19. It does nothing if yours is
      already 19 or more.
    - Does it raise my hit point maximum? Yes. If an amulet of health raises your Constitution modifier, your hit point
      maximum rises by that much for each level you have.

  @things:items
  Scenario: Amulet of Proof against Detection and Location
    Also called: amulet of proof against detection
    Matters in: cast

    Wearing it hides you from divination magic. Such magic can't target you, and magical scrying sensors can't perceive
    you.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.

  @things:items
  Scenario: Amulet of the Planes
    Matters in: cast

    As an action, the wearer names a familiar place on another plane and rolls Intelligence against DC 15. Success casts
    Plane Shift. Failure sends you somewhere random, along with every creature and object up to 15 feet from you. On a
    d100, 1 to 60 is a random spot on the named plane, and 61 to 100 is a random plane.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: action.
    - Dc: 15.

  @things:items
  Scenario: Animated Shield
    Matters in: armor-class, attack, turn

    While you hold it, a bonus action and its command word set this shield floating in your space. It guards you just as
    a wielded shield does, and uses neither hand. That lasts 1 minute, and stops early if you end it with a bonus
    action, are incapacitated, or die. It then drops into a free hand, or to the ground if you have none.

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
    Matters in: attack, grapple, move, breath

    This 500-pound iron barrel is a Large vehicle that holds two creatures of up to Medium size and needs one as pilot.
    Finding the catch for its hatch takes Intelligence (Investigation) against DC 20. It has AC 20 and 200 hit points,
    and is immune to poison and psychic damage. It walks or swims 30 feet, but only with its legs and tail out. Someone
    inside can work up to two of its ten levers with one action. They control the legs, shutters, claws, movement,
    90-degree turns, lights, hatch, and rising or sinking up to 20 feet in liquid. One lever makes each extended claw
    attack at +8 with a 5-foot reach: pushed up, a hit deals 2d6 bludgeoning damage; pushed down, a hit grapples
    instead, with escape DC 15. Its lights are bright for 30 feet and dim for 30 more. Sealed, it holds 10 hours of air,
    split among those breathing it. It floats, and can dive to 900 feet; any deeper, it takes 2d6 bludgeoning damage a
    minute.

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
    Matters in: damage, fall

    The wearer of this plate armor resists nonmagical damage. An action turns that into immunity for 10 minutes, ending
    early if the armor comes off. The immunity is then spent until the next dawn.

    - Kind: armor.
    - Rarity: legendary.
    - Attunement: yes.
    - Uses: the immunity works once, and again after the next dawn.
    - Duration: 10 minutes for the immunity.

  @things:items
  Scenario: Armor of Resistance
    Matters in: damage

    The wearer resists one damage type, which the GM picks or rolls: acid, cold, fire, force, lightning, necrotic,
    poison, psychic, radiant, or thunder. It can be any light, medium, or heavy armor.

    - Kind: armor.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: always on.

  @things:items
  Scenario: Armor of Vulnerability
    Matters in: damage, fall

    This is plate armor. The wearer resists just one of bludgeoning, piercing, and slashing damage, which the GM picks
    or rolls. Attuning curses you with vulnerability to the other two. Taking the armor off doesn't lift the curse; that
    takes Remove Curse or similar magic cast on you. Only Identify or attuning shows that it is cursed.

    - Kind: armor.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: always on.

  @things:items
  Scenario: Arrow of Slaying
    Also called: Ammunition of Slaying, bolt of slaying, slaying arrow, arrow of dragon slaying
    Matters in: damage-roll

    Each is made to kill one type, race, or group of creature. Bolts and other ammunition of this kind also exist. When
    it damages such a creature, the victim rolls a DC 17 Constitution save. Failure adds 6d10 piercing damage, and
    success adds half of that. Its magic is gone once it has dealt the extra damage.

    - Kind: weapon.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: no action.
    - Uses: once.
    - Damage: 6d10 extra.
    - Damage type: piercing.
    - Save: Constitution.
    - Dc: 17.
    - On a save: half of the extra damage.

  @things:items
  Scenario: Arrow-Catching Shield
    Matters in: armor-class, attack

    Wielding it gives you +2 AC against ranged attacks, on top of what a shield normally gives. When a ranged attack is
    aimed at a target no more than 5 feet from you, you may spend your reaction to make yourself its target.

    - Kind: armor.
    - Rarity: rare.
    - Attunement: yes.
    - Bonus: +2 AC against ranged attacks.
    - Ac: +2 against ranged attacks, on top of the shield's usual bonus.
    - Range: 5 feet.

  @things:items
  Scenario: Bag of Beans
    Matters in: nothing

    The bag holds 3d4 beans. Emptying it onto the ground makes them blow up in a 10-foot radius. Everyone there, you
    too, rolls a DC 15 Dexterity save against 5d4 fire damage, taking half on a success. Flammable objects there catch
    fire unless worn or carried. A bean planted in dirt or sand and watered does something 1 minute later. The results
    are in the SRD's table, and the GM picks one, rolls, or makes one up.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Uses: 3d4 beans.
    - Damage: 5d4.
    - Damage type: fire.
    - Save: Dexterity.
    - Dc: 15.
    - On a save: half damage.
    - Area: 10-foot radius.

  @things:items
  Scenario: Bag of Devouring
    Matters in: escape

    It looks like a Bag of Holding, but it is a monster's mouth; turning it inside out shuts it. Animal or plant matter
    put all the way in is eaten for good. A living creature that puts any part of itself in is dragged inside 50 percent
    of the time. Whoever begins a turn in there is eaten, and the body is destroyed. Getting out takes an action and a
    Strength check against DC 15. Pulling someone out takes an action and the same check against DC 20, and the rescuer
    risks being dragged in first. It stores 1 cubic foot of objects, but spits them onto another plane once a day, when
    and where the GM decides. Piercing or tearing destroys it and sends its contents somewhere random on the Astral
    Plane.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: no.
    - Dc: 15 to get out, or 20 to pull someone out.

  @things:items
  Scenario: Bag of Holding
    Matters in: turn, breath

    It carries as much as 500 pounds or 64 cubic feet, whichever limit comes first, and always weighs 15 pounds. Getting
    something out takes an action. Overloading, piercing, or tearing destroys it and strews the contents across the
    Astral Plane. Turning it inside out dumps everything safely, and it is unusable until turned back. Creatures inside
    share 10 minutes of air between them, with at least 1 minute however many there are, and then start to suffocate.
    Putting it in a Portable Hole, a Handy Haversack, or any space like them destroys both items. Every creature up to
    10 feet away is then pulled to a random spot on the Astral Plane, through a one-way gate that shuts for good.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.

    - How much does it hold? A bag of holding holds up to 500 pounds and 64 cubic feet.
    - How much does it weigh? A bag of holding weighs 15 pounds, whatever is in it.
    - How long can someone breathe in it? A bag of holding has 10 minutes of air, divided among the creatures inside,
      with at least 1 minute each.
    - Does taking something out take an action? Yes. Taking an item out of a bag of holding takes an action.
    - What happens if it goes inside another such space? Putting a bag of holding in another extradimensional item
      destroys both, and pulls every creature within 10 feet into the Astral Plane.
    - What happens if it is torn or overloaded? A bag of holding that is overloaded, pierced, or torn is destroyed, and
      its contents scatter across the Astral Plane.
    - What happens if it is turned inside out? A bag of holding turned inside out spills its contents unharmed. It must
      be put right before it works again.
    - Can a creature go inside it? Yes. A creature that fits can go in a bag of holding, but the air lasts only 10
      minutes, shared among those inside.
    - Is there air inside it? Yes. A bag of holding has 10 minutes of air, divided among the creatures inside.
    - Does it get heavier as it fills? No. A bag of holding always weighs 15 pounds.
    - Is it destroyed if pierced or overloaded? Yes. A bag of holding that is pierced, torn, or overloaded is destroyed,
      and its contents scatter across the Astral Plane.
    - Is it destroyed inside a portable hole or haversack? Yes. Putting a bag of holding in another extradimensional
      item destroys both, and pulls every creature within 10 feet into the Astral Plane.

  @things:items
  Scenario: Bag of Tricks
    Also called: gray bag of tricks, rust bag of tricks, tan bag of tricks
    Matters in: turn, initiative

    As an action, you draw out a ball of fuzz and toss it as far as 20 feet, where it becomes an animal. Roll a d8 on
    the SRD's table for a gray, rust, or tan bag. The animal is friendly to your party and acts on your turn. A bonus
    action lets you order its move and action for its next turn, or give it general orders. Without orders, it follows
    its nature. The text doesn't say how long it stays. After three draws, the bag is spent until the next dawn.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: 3 times, and then not until the next dawn.
    - Range: 20 feet.

  @things:items
  Scenario: Bead of Force
    Also called: beads of force
    Matters in: attack, move, escape

    As an action, you throw it as far as 60 feet, and it is destroyed in a blast with a 10-foot radius. Everyone there
    rolls a DC 15 Dexterity save, taking 5d4 force damage on a failure and none on a success. A clear sphere then seals
    the area for 1 minute, trapping those who failed and are wholly inside. Anyone who saved or is only partly inside is
    pushed out. Breathable air gets through it, but attacks and all other effects don't. A trapped creature can spend an
    action to roll the sphere as far as half its own walking speed. The sphere can be lifted, and weighs 1 pound whoever
    is in it.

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
  Scenario: Belt of Dwarvenkind
    Matters in: save, skill, damage, concentration, spot, breath, rest

    Wearing it adds 2 to your Constitution, up to 20, and gives Advantage on Persuasion with dwarves. A wearer who is
    not a dwarf also gets 60 feet of darkvision, resistance to poison damage, and Advantage on saves against poison, and
    can speak, read, and write Dwarvish. Each dawn while you are attuned, there is a 50 percent chance that your beard
    grows in or thickens, if you can grow one.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: always on.
    - Bonus: +2 Constitution, up to 20.

  @things:items
  Scenario: Belt of Giant Strength
    Also called: Belt of Hill Giant Strength, Belt of Stone Giant Strength, Belt of Frost Giant Strength, Belt of Fire
      Giant Strength, Belt of Cloud Giant Strength, Belt of Storm Giant Strength
    Matters in: attack, damage-roll, save, skill, jump, grapple, shove, escape

    Wearing it sets your Strength by the kind of giant: 21 for hill (rare), 23 for stone or frost (very rare), 25 for
    fire (very rare), 27 for cloud (legendary), or 29 for storm (legendary). It does nothing if your own Strength is at
    least that high.

    - Kind: wondrous item.
    - Rarity: varies.
    - Attunement: yes.
    - Takes: always on.
    - Strength: 21 (hill), 23 (stone or frost), 25 (fire), 27 (cloud), or 29 (storm).

    - What Strength does it give? A belt of giant strength sets Strength to 21 for hill, 23 for frost or stone, 25 for
      fire, 27 for cloud, and 29 for storm.
    - Does it add to my own score? No. A belt of giant strength sets your Strength to its own score. It does nothing if
      yours is already that high.

  @things:items
  Scenario: Berserker Axe
    Also called: berserker's axe
    Matters in: attack, damage-roll, damage, turn

    This magic axe gets +1 to hit and +1 damage. Being attuned adds 1 hit point per level to your maximum, and also
    curses you. You won't give it up or let it out of reach, and your attacks with other weapons have Disadvantage
    whenever you can see or hear a foe up to 60 feet away. Each time a hostile creature damages you while you have it,
    roll a DC 15 Wisdom save, and go berserk on a failure. Each round, your action must then go to attacking the closest
    creature with it, friend or foe. You use any extra attacks too, moving on to the next closest when one falls. Ties
    are settled at random. The fit ends when you begin a turn unable to see or hear any creature up to 60 feet away.

    - Kind: weapon.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: always on.
    - Bonus: +1.
    - Save: Wisdom.
    - Dc: 15.

  @things:items
  Scenario: Boots of Elvenkind
    Also called: elven boots
    Matters in: skill, hide, spot

    The wearer's footsteps are silent on any surface. You get Advantage on those Stealth checks that depend on moving
    quietly.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: always on.

    - Do they give Advantage on all Stealth checks? No. Boots of Elvenkind give Advantage only on Stealth checks that
      depend on moving silently.

  @things:items
  Scenario: Boots of Levitation
    Matters in: cast, fly, move, fall, concentration

    As an action, the wearer can cast Levitate, as often as wanted. You can target only yourself, and must concentrate
    as usual.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: action.

  @things:items
  Scenario: Boots of Speed
    Matters in: speed, move, retreat, attack, turn

    Clicking your heels as a bonus action doubles your walking speed, and gives Disadvantage to opportunity attacks
    against you. Another click turns them off. After 10 minutes of use in all, they stop working until you have had a
    long rest.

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
    - Do they give an extra action? No. Boots of Speed double your walking speed, but give no extra action or attack.
    - Do I have to concentrate on it? No. Boots of Speed need no concentration.

  @things:items
  Scenario: Boots of Striding and Springing
    Matters in: speed, move, jump

    Wearing them raises your walking speed to 30 feet if it is lower. Neither heavy armor nor encumbrance slows you.
    Your jumps go three times as far, but never beyond the movement that you have left.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.
    - Speed: at least 30 feet.

    - How far can I jump? Boots of Striding and Springing triple your jump distance, but you can't jump farther than
      your remaining movement.

  @things:items
  Scenario: Boots of the Winterlands
    Matters in: damage, move

    The wearer resists cold damage, and ice and snow are not difficult terrain for you. You can bear cold down to 50
    below zero Fahrenheit with no other protection, or 100 below in heavy clothes.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.

  @things:items
  Scenario: Bowl of Commanding Water Elementals
    Matters in: initiative, concentration, cast

    With the bowl full of water, an action and its command word call up a water elemental. This works like casting
    Conjure Elemental, so you concentrate for up to 1 hour, and the elemental turns hostile if your concentration
    breaks. The bowl is then spent until the next dawn.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: once, and again after the next dawn.
    - Duration: concentration, up to 1 hour.

  @things:items
  Scenario: Bracers of Archery
    Matters in: damage-roll

    The wearer is proficient with longbows and shortbows, and deals +2 damage on ranged attacks with them. The +2 does
    not apply to the attack roll.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.
    - Bonus: +2 damage with a longbow or shortbow.

    - Do they work with crossbows? No. Bracers of Archery work only with a longbow or shortbow.
    - Do they add to attack rolls? No. Bracers of Archery add 2 to damage only, though they also make you proficient
      with longbows and shortbows.

  @things:items
  Scenario: Bracers of Defense
    Also called: bracers of defence
    Matters in: armor-class, attack

    The wearer gets +2 AC, but only with no armor on and no shield in use.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: always on.
    - Bonus: +2.
    - Ac: +2 with no armor and no shield.

    - Do they work with armor or a shield? No. Bracers of Defense give their +2 to AC only while you use no armor and no
      shield.
    - Do they work with Mage Armor or Unarmored Defense? Yes. Mage Armor and Unarmored Defense aren't worn armor, so
      Bracers of Defense add 2 to either, if you use no shield.

  @things:items
  Scenario: Brazier of Commanding Fire Elementals
    Matters in: initiative, concentration, cast

    With a fire lit in the brazier, an action and its command word call up a fire elemental. This works like casting
    Conjure Elemental, so you concentrate for up to 1 hour, and the elemental turns hostile if your concentration
    breaks. The brazier is then spent until the next dawn.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: once, and again after the next dawn.
    - Duration: concentration, up to 1 hour.

  @things:items
  Scenario: Brooch of Shielding
    Matters in: damage

    The wearer resists force damage, and takes no damage at all from Magic Missile.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.

    - Does it stop Magic Missile? Yes. A brooch of shielding makes you immune to the damage of Magic Missile, and
      resistant to other force damage.

  @things:items
  Scenario: Broom of Flying
    Also called: flying broom
    Matters in: fly, speed, move, fall

    Stand astride it and say its command word, and you can ride it through the air. The text names no action for this.
    It flies 50 feet, or 30 feet with more than 200 pounds aboard, and its limit is 400 pounds. It quits hovering once
    you land. The command word can also send it off alone to a familiar place that you name, up to 1 mile away. Another
    command word calls it back from up to 1 mile away.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Speed: fly 50 feet, or 30 feet with more than 200 pounds.

    - How fast is it, and how much can it carry? A broom of flying flies at 50 feet, or 30 with over 200 pounds aboard.
      It carries at most 400 pounds.
    - Do I have to concentrate on it? No. A broom of flying needs no concentration.

  @things:items
  Scenario: Candle of Invocation
    Matters in: attack, save, skill, initiative, death-save, concentration, cast, grapple, shove, escape, hide, spot

    Lighting it takes an action, and it gives dim light for 30 feet. It has the alignment of a god. Every creature of
    that alignment in the light has Advantage on attack rolls, saves, and ability checks. A cleric or druid of that
    alignment in the light casts prepared 1st-level spells without using slots, with the effect of a 1st-level slot. It
    burns for 4 hours in all, counted by the minute, and can be put out and relit. On its very first lighting you may
    cast Gate instead, which destroys it.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: 4 hours of burning in all.
    - Area: 30-foot radius.
    - Duration: 4 hours in all.

  @things:items
  Scenario: Cape of the Mountebank
    Matters in: cast, move, escape, retreat

    As an action, the wearer can cast Dimension Door, and then not again until the next dawn. Smoke lightly obscures
    both the space that you leave and the one where you arrive until your next turn ends. Even a light wind clears it.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: once, and again after the next dawn.

  @things:items
  Scenario: Carpet of Flying
    Also called: flying carpet, magic carpet
    Matters in: fly, speed, move, fall

    An action and its command word get it flying. It follows your spoken directions while you are no more than 30 feet
    from it. A 3-by-5-foot carpet carries 200 pounds at 80 feet; a 4-by-6, 400 pounds at 60 feet; a 5-by-7, 600 pounds
    at 40 feet; and a 6-by-9, 800 pounds at 30 feet. Each can take up to double that load, at half speed.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: action.
    - Speed: fly 80, 60, 40, or 30 feet, from the smallest carpet to the largest.
    - Range: 30 feet.

  @things:items
  Scenario: Censer of Controlling Air Elementals
    Matters in: initiative, concentration, cast

    With incense burning in the censer, an action and its command word call up an air elemental. This works like casting
    Conjure Elemental, so you concentrate for up to 1 hour, and the elemental turns hostile if your concentration
    breaks. The censer is then spent until the next dawn.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: once, and again after the next dawn.
    - Duration: concentration, up to 1 hour.

  @things:items
  Scenario: Chime of Opening
    Matters in: nothing

    As an action, you ring it at a door, lid, lock, or the like up to 120 feet away, and if the sound gets there, one
    lock or latch opens. With none left, the thing itself opens. It breaks after its tenth use.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: 10 times in all.
    - Range: 120 feet.

  @things:items
  Scenario: Circlet of Blasting
    Matters in: attack, cast

    As an action, the wearer can cast Scorching Ray, with +5 to hit for each ray. It is then spent until the next dawn.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: once, and again after the next dawn.
    - Bonus: +5 to hit.

  @things:items
  Scenario: Cloak of Arachnida
    Matters in: damage, move, speed, cast, escape

    The wearer resists poison damage. Your climbing speed matches your walking speed, and you can cross walls and
    ceilings without using your hands. No web can catch you, and webs are only difficult terrain for you. As an action,
    you can cast Web at DC 13 over double its usual area, and then not again until the next dawn.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: yes.
    - Uses: Web works once, and again after the next dawn.
    - Dc: 13.
    - Speed: climb equal to your walking speed.

  @things:items
  Scenario: Cloak of Displacement
    Also called: displacer cloak, displacement cloak
    Matters in: attack

    An illusion shows the wearer slightly out of place, so attack rolls against you have Disadvantage. Taking any damage
    turns it off until your next turn starts. It is also off whenever you are incapacitated, restrained, or can't move
    for any other reason.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: always on.

    - Does damage turn it off? Yes. Any damage stops a cloak of displacement from working until your next turn starts.
    - When does it start working again? After you take damage, a cloak of displacement works again when your next turn
      starts.
    - Does it work while I can't move? No. A cloak of displacement does nothing while you can't move, or are restrained
      or incapacitated.
    - Does it help with saves? No. A cloak of displacement affects only attack rolls against you.
    - Does it work against spell attacks? Yes. While it is working, a cloak of displacement gives Disadvantage to spell
      and weapon attacks alike. Damage turns it off until your next turn.
    - Do I have to concentrate on it? No. A cloak of displacement needs no concentration.

  @things:items
  Scenario: Cloak of Elvenkind
    Also called: elven cloak
    Matters in: skill, hide, spot

    With the hood up, others have Disadvantage on Perception checks to see you, and you get Advantage on Stealth checks
    to hide. Raising or lowering the hood takes an action.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.

    - Does the hood have to be up? Yes. A cloak of elvenkind works only with its hood up, and raising or lowering the
      hood takes an action.
    - Does it give Advantage on Stealth? Yes. With its hood up, a cloak of elvenkind gives Advantage on Stealth checks
      to hide.

  @things:items
  Scenario: Cloak of Protection
    Matters in: armor-class, attack, save, death-save, concentration

    The wearer gets +1 AC and +1 on every saving throw.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.
    - Bonus: +1 to AC and saves.
    - Ac: +1.

    - Does it stack with a Ring of Protection? Yes. A cloak of protection and a Ring of Protection are different items,
      so together they give +2 to AC and saves.
    - Do two of them stack? No. You can't attune to more than one cloak of protection.
    - Does it work with armor and a shield? Yes. A cloak of protection adds its +1 to AC whatever armor or shield you
      use.
    - Does it add to death saves and concentration saves? Yes. A cloak of protection adds 1 to every saving throw,
      including death saves and concentration saves.

  @things:items
  Scenario: Cloak of the Bat
    Matters in: skill, hide, fly, speed, move, fall, cast

    The wearer gets Advantage on Dexterity (Stealth) checks. In dim light or darkness, holding its edges in both hands
    lets you fly 40 feet. You lose that speed on letting go or leaving the dim light or darkness. In the same lighting,
    you can take an action to become a bat through Polymorph, keeping your own Intelligence, Wisdom, and Charisma. The
    bat form is then spent until the next dawn.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: yes.
    - Uses: the bat form works once, and again after the next dawn.
    - Speed: fly 40 feet in dim light or darkness.

  @things:items
  Scenario: Cloak of the Manta Ray
    Also called: manta ray cloak
    Matters in: breath, speed, move, attack

    With the hood up, you breathe underwater and have a 60-foot swimming speed. Raising or lowering the hood takes an
    action.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: always on.
    - Speed: swim 60 feet.

  @things:items
  Scenario: Crystal Ball
    Also called: Crystal Ball of Mind Reading, Crystal Ball of Telepathy, Crystal Ball of True Seeing
    Matters in: cast

    Touching the plain ball, which is very rare, lets you cast Scrying at DC 17. Three legendary kinds do more while you
    scry. Mind Reading: as an action, you cast Detect Thoughts at DC 17 on creatures that you see up to 30 feet from the
    sensor. Telepathy: you talk mind to mind with creatures that you see up to 30 feet from the sensor. As an action you
    can cast Suggestion at DC 17 on one of them, and then not again until the next dawn. Neither of those two spells
    needs concentration, and both end with the Scrying. True Seeing: you have truesight for 120 feet around the sensor.

    - Kind: wondrous item.
    - Rarity: varies.
    - Attunement: yes.
    - Takes: 10 minutes.
    - Dc: 17.

  @things:items
  Scenario: Cube of Force
    Matters in: attack, move, cast, damage

    As an action, you press a face to raise an invisible 15-foot cube that is centered on you and moves with you. For 1
    charge it blocks gas, wind, and fog; for 2, nonliving matter; for 3, living matter; for 4, spell effects; and for 5,
    everything. With the 2-charge and 5-charge faces, you may let walls, floors, and ceilings through. Nothing happens
    if you lack the charges. It lasts 1 minute, ending early if the charges run out or you press the sixth face, which
    costs an action but no charge. Paying for a different face swaps the effect and restarts the minute. Once the
    barrier touches a solid object that it blocks, you can get no nearer to it. Some magic drains charges on targeting
    or touching the barrier: 1d12 for Disintegrate, 1d10 for a Horn of Blasting, 1d6 for Passwall, 1d20 for Prismatic
    Spray, and 1d4 for Wall of Fire.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: 36 charges, and 1d20 come back at dawn.
    - Charges: 36.
    - Area: 15-foot cube.
    - Duration: 1 minute.

  @things:items
  Scenario: Cubic Gate
    Matters in: cast

    Each side is tied to its own plane: one to the Material Plane, and five to planes that the GM picks. For an action
    and 1 charge, press a side once to cast Gate to that plane, or twice to cast Plane Shift to it at DC 17.

    - Kind: wondrous item.
    - Rarity: legendary.
    - Attunement: no.
    - Takes: action.
    - Uses: 3 charges, and 1d3 come back at dawn.
    - Charges: 3.
    - Dc: 17.

  @things:items
  Scenario: Dagger of Venom
    Matters in: attack, damage-roll, turn

    This magic dagger gets +1 to hit and +1 damage. An action poisons the blade for 1 minute or until it next hits a
    creature. That creature rolls a DC 15 Constitution save. Failure means 2d10 poison damage and being poisoned for 1
    minute, and success avoids both. The poison is then spent until the next dawn.

    - Kind: weapon.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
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
    Matters in: attack, turn

    With a bonus action and its command word, you toss this magic sword up. It flies as far as 30 feet and attacks a
    creature that you pick up to 5 feet from it, using your attack roll and adding your ability modifier to damage. Each
    later bonus action can fly it 30 feet more and attack again, but it must end up no more than 30 feet from you. After
    its fourth attack it flies as far as 30 feet back toward your hand, landing at your feet if no hand is free. If its
    way is blocked, it gets as near as it can and drops. It also stops hovering if you grab it or move over 30 feet from
    it.

    - Kind: weapon.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: bonus action.
    - Range: 30 feet.

  @things:items
  Scenario: Decanter of Endless Water
    Matters in: turn

    An action and a command word make it pour fresh or salt water until your next turn starts: 1 gallon for Stream, 5
    for Fountain, or 30 for Geyser. The geyser reaches 30 feet and is 1 foot across. While holding it, you can aim it as
    a bonus action at one creature that you see up to 30 feet away. That creature rolls a DC 13 Strength save, and on a
    failure takes 1d4 bludgeoning damage and falls prone. You may instead hit an object of up to 200 pounds that nobody
    wears or carries, knocking it over or pushing it as far as 15 feet from you.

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
    Matters in: spot

    As an action, you draw a card at random and throw it on the ground up to 30 feet away; a chosen card does nothing. A
    lifelike but harmless illusion of one or more creatures appears over it; the results are in the SRD's table. If you
    see it and are no more than 120 feet from it, an action moves it to any spot up to 30 feet from the card. Things
    pass through it, so any touch gives it away. So does an action spent looking it over, with a successful Intelligence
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
    Also called: Mysterious Deck
    Matters in: nothing

    Three decks in four have 13 cards, and the others have 22. Say first how many you will draw, then draw at random;
    extra cards do nothing. Each card works at once, and the results are in the SRD's table and card list. Each draw
    must come no more than 1 hour after the last. If you stop short, the cards that you still owe fly out and all take
    effect together. Every drawn card returns to the deck except the Fool and the Jester, so one can come up twice.

    - Kind: wondrous item.
    - Rarity: legendary.
    - Attunement: no.

  @things:items
  Scenario: Defender (sword)
    Matters in: attack, damage-roll, armor-class

    This magic sword gets +3 to hit and +3 damage. On your first attack with it in each of your turns, you may move any
    part of that bonus to your AC. What you move comes off both attack and damage rolls. The split holds until your next
    turn starts, and the AC counts only while you hold the weapon.

    - Kind: weapon.
    - Rarity: legendary.
    - Attunement: yes.
    - Takes: no action.
    - Bonus: +3.
    - Ac: up to +3, taken from the weapon's bonus.

  @things:items
  Scenario: Demon Armor
    Matters in: armor-class, attack, damage-roll, save

    This is plate armor. The wearer gets +1 AC and speaks and understands Abyssal. Your unarmed strikes with your hands
    count as magic weapons, deal 1d8 slashing damage, and get +1 to hit and +1 damage. It is cursed: once on, it won't
    come off without Remove Curse or similar magic cast on you. While it is on, your attacks against demons have
    Disadvantage, and so do your saves against demons' spells and special abilities.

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
    Matters in: escape, move, cast

    As an action, you lock them on an incapacitated creature that is Small, Medium, or Large. They work as ordinary
    manacles too. The prisoner can't teleport, change planes, or use any other extradimensional movement, but can still
    go through a portal. Taking them off is an action for you, or for anyone that you named when putting them on. The
    prisoner gets one Strength (Athletics) check against DC 30 every 30 days, and success destroys them.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Dc: 30.

  @things:items
  Scenario: Dragon Scale Mail
    Also called: dragonscale mail, dragon scale armor
    Matters in: armor-class, attack, save, damage

    The wearer of this scale mail gets +1 AC, and Advantage on saves against dragons' breath weapons and Frightful
    Presence. You resist one damage type, set by the scales: acid for black or copper, lightning for blue or bronze,
    fire for brass, gold, or red, poison for green, and cold for silver or white. An action tells you how far and which
    way the nearest dragon of that kind is, out to 30 miles. That sense is then spent until the next dawn.

    - Kind: armor.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: always on.
    - Uses: sensing a dragon works once, and again after the next dawn.
    - Bonus: +1.
    - Ac: +1.

  @things:items
  Scenario: Dragon Slayer
    Also called: dragonslayer, dragon slayer sword
    Matters in: attack, damage-roll

    This magic sword gets +1 to hit and +1 damage. A hit on any creature of the dragon type adds 3d6 damage, of the type
    that the weapon deals. Wyverns and dragon turtles count.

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
    Matters in: attack, hide, spot, retreat

    Tossing it up as an action turns you invisible, along with every creature and object up to 10 feet from you. It
    lasts 2d4 minutes, rolled once for all. A creature that attacks or casts a spell reappears, and the others stay
    invisible.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: once.
    - Area: 10 feet around you.
    - Duration: 2d4 minutes.

  @things:items
  Scenario: Dust of Dryness
    Matters in: nothing

    As an action, one pinch shrinks a 15-foot cube of water to an almost weightless pellet the size of a marble.
    Smashing the pellet on something hard takes an action and lets the water out. A pinch also harms an elemental that
    is mostly water. It rolls a DC 13 Constitution save against 10d6 necrotic damage, taking half on a success.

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
    Matters in: breath, turn, concentration

    It passes for Dust of Disappearance, even to Identify. Tossing it up as an action forces a DC 15 Constitution save
    on you and every creature up to 30 feet from you that needs to breathe. Those who fail sneeze helplessly, and are
    incapacitated and suffocating. A victim saves again as each of its turns ends, if it is still conscious, and
    recovers on a success. Lesser Restoration also cures it.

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
    Matters in: armor-class, attack, shove, move

    The wearer of this plate armor gets +2 AC. When something forces you along the ground, your reaction can cut as much
    as 10 feet off the distance.

    - Kind: armor.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: always on.
    - Bonus: +2.
    - Ac: +2.

  @things:items
  Scenario: Dwarven Thrower
    Matters in: attack, damage-roll

    Only a dwarf can attune to this magic warhammer. It gets +3 to hit and +3 damage. It has the thrown property,
    reaching 20 feet, or 60 at long range. A thrown hit adds 1d8 damage, or 2d8 instead against a giant. Hit or miss, it
    returns to your hand right away.

    - Kind: weapon.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: always on.
    - Bonus: +3.
    - Damage: 1d8 extra when thrown, or 2d8 against a giant.
    - Range: 20 feet, or 60 feet at long range.

  @things:items
  Scenario: Efficient Quiver
    Matters in: nothing

    Its three pockets hold 60 things like arrows or bolts, 18 like javelins, and 6 like bows, quarterstaffs, or spears,
    yet it weighs 2 pounds at most. Drawing from it works as with an ordinary quiver or scabbard.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.

  @things:items
  Scenario: Efreeti Bottle
    Matters in: nothing

    Opening it takes an action, and as your turn ends an efreeti arrives in a free space up to 30 feet from you. The GM
    rolls a d100 at the first opening. On 1 to 10, it fights you for 5 rounds and vanishes, and the bottle's magic is
    gone. On 11 to 90, it obeys you for 1 hour and goes back in, and the bottle stays shut for 24 hours. It serves three
    times in all; a fourth opening frees it and ends the magic. On 91 to 100, it can cast Wish for you three times. It
    leaves after the last wish or 1 hour, and the bottle's magic is gone.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: action.
    - Range: 30 feet.

  @things:items
  Scenario: Elemental Gem
    Matters in: initiative, concentration, cast

    Breaking it as an action uses it up and calls an elemental: air from a blue sapphire, earth from a yellow diamond,
    fire from a red corundum, or water from an emerald. This works like casting Conjure Elemental, so you concentrate
    for up to 1 hour, and the elemental turns hostile if your concentration breaks.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: once.
    - Duration: concentration, up to 1 hour.

  @things:items
  Scenario: Elven Chain
    Also called: elven chain shirt, elven chainmail
    Matters in: armor-class, attack, cast

    The wearer of this chain shirt gets +1 AC. You count as proficient with it even without medium armor proficiency.

    - Kind: armor.
    - Rarity: rare.
    - Attunement: no.
    - Takes: always on.
    - Bonus: +1.
    - Ac: +1.

    - Can I wear it without armor proficiency? Yes. You count as proficient with elven chain even without proficiency in
      medium armor.

  @things:items
  Scenario: Eversmoking Bottle
    Also called: ever-smoking bottle
    Matters in: attack, hide, spot, retreat, cast

    Opening it as an action heavily obscures everything up to 60 feet from the bottle. The smoke spreads 10 feet for
    each minute that the bottle stays open inside it, to 120 feet at most. Closing it takes an action and its command
    word, and the smoke then lingers for 10 minutes. Wind of 11 to 20 miles per hour can clear it in 1 minute, and
    anything stronger in 1 round.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Area: 60-foot radius, growing to 120 feet.

  @things:items
  Scenario: Eyes of Charming
    Matters in: cast

    The wearer can spend an action and 1 charge to cast Charm Person at DC 13. The target must be a humanoid up to 30
    feet away, and each of you must see the other.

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
    Matters in: skill

    The wearer gets Advantage on sight-based Investigation checks to search or study anything up to 1 foot away.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: always on.
    - Range: 1 foot.

  @things:items
  Scenario: Eyes of the Eagle
    Matters in: skill, spot

    The wearer gets Advantage on sight-based Perception checks. When the view is clear, you can pick out details on
    things just 2 feet wide, even very far off.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.

  @things:items
  Scenario: Feather Token
    Also called: feather token whip, feather token bird, feather token tree, feather token anchor, feather token fan,
      feather token swan boat
    Matters in: attack, turn, fly

    Each token is one of six kinds, works once, and takes an action to use. Whip: a floating whip appears at a point up
    to 10 feet from you. As a bonus action, it makes a melee spell attack at +9 on a creature up to 10 feet from it, for
    1d6 + 5 force damage. Later bonus actions can fly it 20 feet and attack again. It lasts 1 hour, or until you are
    incapacitated or die. Bird: you get a roc that follows simple orders and can't attack. It flies 500 pounds at 16
    miles per hour, or 1,000 pounds at half that, resting 1 hour per 3 flown. It vanishes at 0 hit points or after a
    full day's distance, 144 miles at top speed. Tree: outdoors only, an ordinary oak grows in a free space that you
    touch, 60 feet tall with a 5-foot trunk and branches reaching 20 feet out. Anchor: nothing can move the vessel that
    you touch for 24 hours, or until the token touches it again. Fan: used aboard, it adds 5 miles per hour to one
    sailing ship for 8 hours. Swan Boat: on water at least 60 feet across, you get a 50-by-20-foot boat for 24 hours,
    which drives itself at 6 miles per hour. An action aboard orders it to move or turn as much as 90 degrees. It holds
    32 creatures of up to Medium size, counting a Large one as 4 and a Huge one as 9. An action dismisses the whip,
    bird, fan, or boat.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: once.

  @things:items
  Scenario: Figurine of Wondrous Power
    Also called: Golden Lions, Ivory Goats, Goat of Terror, Goat of Traveling, Goat of Travail, Marble Elephant,
      Obsidian Steed, Onyx Dog, Serpentine Owl, Silver Raven
    Matters in: turn, fly, spot

    With an action and its command word, you throw it to the ground up to 60 feet away, and it comes alive if it has
    enough free space. It is friendly to your party, knows your languages, and obeys spoken orders; without orders it
    only defends itself. It turns back when its time is up, at 0 hit points, or when you touch it and use an action and
    the command word. Its wait starts then. Bronze Griffon: a griffon for 6 hours, with a 5-day wait. Ebony Fly: a giant
    fly that you can ride for 12 hours, with a 2-day wait; it has AC 11 and 19 hit points, walks 30 feet, and flies 60.
    Golden Lions: two lions, together or apart, for 1 hour each, with a 7-day wait. Marble Elephant: an elephant for 24
    hours, with a 7-day wait. Onyx Dog: a mastiff for 6 hours, with a 7-day wait; it has Intelligence 8, speaks Common,
    and has darkvision and sees invisible things, both out to 60 feet. Serpentine Owl: a giant owl for 8 hours, with a
    2-day wait; it reaches you by telepathy anywhere on the same plane. Silver Raven: a raven for 12 hours, with a 2-day
    wait; you can cast Animal Messenger on it freely. Obsidian Steed: a nightmare for 24 hours that fights only in
    self-defense, with a 5-day wait. On 10 percent of uses by someone of good alignment it ignores all orders, and
    mounting it then takes you both to a random spot in Hades, where it turns back. Ivory Goats come in threes. The goat
    of traveling counts as a riding horse and spends 1 of its 24 charges per hour or part of one; when they run out, all
    return after 7 days. The goat of travail is a giant goat for 3 hours, with a 30-day wait. The goat of terror is a
    giant goat for 3 hours that can't attack, with a 15-day wait. Its horns come off, for an action each, as a +1 lance
    and a +2 longsword until it turns back. While you ride it, a hostile creature starting its turn up to 30 feet from
    it rolls a DC 15 Wisdom save. On a failure the goat frightens it for 1 minute, or until the goat turns back. The
    creature saves again as each of its turns ends, and any success makes it immune for 24 hours. The raven is uncommon,
    the steed is very rare, and the rest are rare.

    - Kind: wondrous item.
    - Rarity: varies.
    - Attunement: no.
    - Takes: action.
    - Uses: once, then a wait of 2 to 30 days by figurine; the goat of traveling has 24 charges.
    - Range: 60 feet.

  @things:items
  Scenario: Flame Tongue
    Also called: flametongue, flame tongue sword
    Matters in: damage-roll, turn

    A bonus action and its command word set this magic sword alight. While it burns, each hit adds 2d6 fire damage, and
    it gives bright light for 40 feet and dim light for 40 more. It goes out if you repeat the word as a bonus action,
    drop it, or sheathe it.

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
    - How long does it stay lit? A Flame Tongue burns until you put it out with a bonus action, or drop or sheathe it.
    - How much light does it give? A lit Flame Tongue gives bright light for 40 feet and dim light for 40 more.
    - Is lighting it a bonus action? Yes. Lighting a Flame Tongue takes a bonus action and its command word.
    - Do I have to concentrate on it? No. A Flame Tongue needs no concentration.

  @things:items
  Scenario: Folding Boat
    Matters in: nothing

    An action and a command word unfold this 4-pound box into a 10-foot boat for 4 Medium creatures or a 24-foot ship
    for 15, or fold it back up when nobody is aboard.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.

  @things:items
  Scenario: Frost Brand
    Also called: frostbrand
    Matters in: damage-roll, damage

    Each hit with this magic sword adds 1d6 cold damage. Holding it lets you resist fire damage. In freezing cold it
    gives bright light for 10 feet and dim light for 10 more. As you draw it, you may put out every nonmagical flame up
    to 30 feet from you, and then not again for 1 hour.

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
  Scenario: Gauntlets of Ogre Power
    Also called: gauntlets of ogre strength, ogre gauntlets
    Matters in: attack, damage-roll, save, skill, jump, grapple, shove, escape

    Wearing them sets your Strength to 19. A score that is 19 or more on its own stays as it is.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.
    - Strength: 19.

    - Does it add to my own score? No. Gauntlets of Ogre Power set your Strength to 19. They do nothing if it is already
      19 or more.
    - What Strength do they give? Gauntlets of Ogre Power set your Strength to 19, a +4 modifier.

  @things:items
  Scenario: Gem of Brightness
    Matters in: spot, attack

    While you hold it, an action and a command word do one of three things. For no charge, it gives bright light for 30
    feet and dim light for 30 more, until you repeat the word as a bonus action or use it another way. For 1 charge, it
    shoots a beam at a creature that you see up to 60 feet away. For 5 charges, it flashes at everyone in a 30-foot
    cone. Each target of the beam or flash must pass a DC 15 Constitution save or be blinded for 1 minute. It saves
    again as each of its turns ends, recovering on a success. With no charges left, it is an ordinary jewel worth 50 gp.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: 50 charges, which never come back.
    - Charges: 50.
    - Save: Constitution.
    - Dc: 15.
    - On a save: no effect.
    - Range: 60 feet.
    - Area: 30-foot cone.
    - Duration: 1 minute.

  @things:items
  Scenario: Gem of Seeing
    Matters in: spot, hide, attack

    Spend an action and 1 charge, and say its command word. For 10 minutes, looking through the gem gives you 120 feet
    of truesight.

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
    Also called: giantslayer
    Matters in: attack, damage-roll

    This magic axe or sword gets +1 to hit and +1 damage. A hit on any creature of the giant type adds 2d6 damage, of
    the type that the weapon deals. The giant also falls prone unless it passes a DC 15 Strength save. Ettins and trolls
    count.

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
    Also called: glamoured armor, glamered studded leather
    Matters in: armor-class, attack

    The wearer gets +1 AC. A bonus action and its command word make it look like any ordinary clothes or other armor
    that you like, with no change in bulk or weight. The look stays until you change it or take the armor off.

    - Kind: armor.
    - Rarity: rare.
    - Attunement: no.
    - Takes: always on.
    - Bonus: +1.
    - Ac: +1.

  @things:items
  Scenario: Gloves of Missile Snaring
    Matters in: damage

    Whenever a ranged weapon attack hits the wearer, a reaction takes 1d10 + your Dexterity modifier off the damage. You
    need a hand free. If no damage is left, you may catch the missile, so long as it fits in that hand.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: reaction.

  @things:items
  Scenario: Gloves of Swimming and Climbing
    Matters in: skill, move

    While wearing them, you climb and swim at no extra movement cost. You also add 5 to Athletics checks for climbing or
    swimming.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.
    - Bonus: +5 on Athletics checks to climb or swim.

  @things:items
  Scenario: Goggles of Night
    Also called: night goggles
    Matters in: spot, hide, attack

    The wearer gets 60 feet of darkvision, or 60 feet more on top of any that they have.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: always on.
    - Range: 60 feet.

    - Do they add to my darkvision? Yes. Goggles of Night add 60 feet to darkvision that you already have. Otherwise
      they give 60 feet.
    - Do they see through magical darkness? No. Goggles of Night give only darkvision, which can't see through the
      Darkness spell.

  @things:items
  Scenario: Hammer of Thunderbolts
    Matters in: attack, damage-roll, save, skill, jump, grapple, shove, escape

    This magic maul gets +1 to hit and +1 damage, even without attunement. Everything else needs attunement, which you
    can gain and keep only while wearing both a Belt of Giant Strength and Gauntlets of Ogre Power. For 1 charge, you
    can throw it as a ranged weapon attack, reaching 20 feet, or 60 at long range. A hit makes a thunderclap that
    carries 300 feet. The target and everyone up to 30 feet from it, you included if you are that close, must pass a DC
    17 Constitution save or be stunned until your next turn ends. The text doesn't say that the hammer comes back.
    Holding it adds 4 to your Strength, up to 30. A natural 20 on an attack with the hammer kills a giant unless it
    passes a DC 17 Constitution save.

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
    - Strength: +4, up to 30, with the belt and the gauntlets.

  @things:items
  Scenario: Handy Haversack
    Matters in: turn, breath

    This pack always weighs 5 pounds. Each of its two side pouches takes up to 20 pounds and 2 cubic feet, and the
    middle one up to 80 pounds and 8 cubic feet. Getting something out takes an action, and what you want is always on
    top. Putting something in is an ordinary object interaction. Overloading, piercing, or tearing destroys it, and all
    but artifacts are lost for good. Turning it inside out dumps everything safely, and it is unusable until turned
    back. A creature inside has 10 minutes of air, and then starts to suffocate. Putting it in a Portable Hole, a Bag of
    Holding, or any space like them destroys both items. Every creature up to 10 feet away is then pulled to a random
    spot on the Astral Plane, through a one-way gate that shuts for good.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.

    - How much does it hold? A handy haversack holds 80 pounds in its central pouch and 20 in each of two side pouches.
    - Can I take something out as a bonus action? No. Taking an item from a handy haversack takes an action.

  @things:items
  Scenario: Hat of Disguise
    Matters in: cast

    As an action, the wearer can cast Disguise Self, as often as wanted. The disguise ends when the hat comes off.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: action.

  @things:items
  Scenario: Headband of Intellect
    Matters in: save, skill, cast, attack

    Wearing it sets your Intelligence to 19. A score that is 19 or more on its own stays as it is.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.

    - Does it add to my own score? No. A headband of intellect sets your Intelligence to 19. It does nothing if yours is
      already 19 or more.

  @things:items
  Scenario: Helm of Brilliance
    Matters in: cast, damage, damage-roll

    It starts with 4d10 opals, 3d10 fire opals, 2d10 rubies, and 1d10 diamonds. A gem that is pried out crumbles, and
    with none left the magic is gone. As an action, the wearer can destroy one gem to cast a spell at DC 18: an opal for
    Daylight, a fire opal for Fireball, a ruby for Wall of Fire, or a diamond for Prismatic Spray. With a ruby left, you
    resist fire damage. With a diamond left, undead up to 30 feet away make it glow dimly that far, and take 1d6 radiant
    damage on starting a turn there. With a fire opal left, an action and a command word set one weapon in your hand
    alight, harming neither it nor you. Its hits add 1d6 fire damage, and it gives bright light for 10 feet and dim
    light for 10 more. A bonus action and the word put it out, as does dropping or stowing it. Whenever a failed save
    against a spell deals you fire damage, roll a d20. On a 1, every other creature up to 60 feet away must pass a DC 17
    Dexterity save or take 1 radiant damage per gem left, and the helm is destroyed.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: yes.
    - Uses: each spell destroys one gem.
    - Dc: 18 for its spells, or 17 if the helm bursts.

  @things:items
  Scenario: Helm of Comprehending Languages
    Also called: helm of comprehend languages
    Matters in: cast

    As an action, the wearer can cast Comprehend Languages, as often as wanted.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.

  @things:items
  Scenario: Helm of Telepathy
    Matters in: cast, concentration

    As an action, the wearer can cast Detect Thoughts at DC 13, as often as wanted. While you concentrate on it, a bonus
    action sends a mental message to the creature that you are focused on. It can answer with its own bonus action while
    that focus lasts. As an action, you can cast Suggestion at DC 13 on that creature, and then not again until the next
    dawn.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: action.
    - Uses: Suggestion works once, and again after the next dawn.
    - Dc: 13.

  @things:items
  Scenario: Helm of Teleportation
    Matters in: cast, move, escape, retreat

    The wearer can spend an action and 1 charge to cast Teleport.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: 3 charges, and 1d3 come back at dawn.
    - Charges: 3.

  @things:items
  Scenario: Holy Avenger
    Matters in: attack, damage-roll, save

    Only a paladin can attune to this magic sword. It gets +3 to hit and +3 damage, and a hit on a fiend or undead adds
    2d10 radiant damage. While it is drawn and in your hand, you and friendly creatures up to 10 feet from you get
    Advantage on saves against spells and all other magic. That reaches 30 feet once you have 17 paladin levels.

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
    Matters in: damage-roll

    As an action, you say its command word and blow it, and the noise carries 600 feet. Everyone in a 30-foot cone rolls
    a DC 15 Constitution save. Failure means 5d6 thunder damage and being deafened for 1 minute; success means half
    damage only. Glass or crystal creatures and objects save with Disadvantage, against 10d6 instead. On 20 percent of
    uses the horn blows up, which destroys it and deals you 10d6 fire damage.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: no limit, but each use has a 20 percent chance to destroy it.
    - Damage: 5d6.
    - Damage type: thunder.
    - Save: Constitution.
    - Dc: 15.
    - On a save: half damage, and not deafened.
    - Area: 30-foot cone.

  @things:items
  Scenario: Horn of Valhalla
    Also called: silver horn of Valhalla, brass horn of Valhalla, bronze horn of Valhalla, iron horn of Valhalla
    Matters in: nothing

    Blowing it as an action calls spirits with berserker statistics, up to 60 feet from you. Each stays for 1 hour or
    until it hits 0 hit points. A silver horn (rare) calls 2d4 + 2 and works for anyone. A brass one (rare) calls 3d4 +
    3 and needs proficiency in every simple weapon. A bronze one (very rare) calls 4d4 + 4 and needs proficiency in all
    medium armor. An iron one (legendary) calls 5d4 + 5 and needs proficiency in every martial weapon. If you qualify,
    they are friendly to your party and obey you; if not, they attack you. The horn is then spent for 7 days.

    - Kind: wondrous item.
    - Rarity: varies.
    - Attunement: no.
    - Takes: action.
    - Uses: once every 7 days.
    - Range: 60 feet.
    - Duration: 1 hour.

  @things:items
  Scenario: Horseshoes of Speed
    Matters in: speed, move

    A horse or similar creature wearing all four adds 30 feet to its walking speed.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: always on.
    - Speed: +30 feet.

  @things:items
  Scenario: Horseshoes of a Zephyr
    Also called: horseshoes of the zephyr
    Matters in: move

    A horse or similar creature wearing all four floats 4 inches up and moves as usual. It can cross or stand over
    water, lava, and other unsteady surfaces. Difficult terrain doesn't slow it, and it makes no tracks. It can travel
    at normal speed for 12 hours a day with no exhaustion from the long march.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: always on.

  @things:items
  Scenario: Immovable Rod
    Also called: unmovable rod
    Matters in: fall, move

    Pressing its button as an action locks it where it is, even in midair. Anyone can release it with another action and
    press. It bears 8,000 pounds, and any more makes it switch off and drop. Forcing it takes an action and a Strength
    check against DC 30, and success shifts it as far as 10 feet.

    - Kind: rod.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Dc: 30.

    - How much weight does it hold? An immovable rod holds up to 8,000 pounds. More than that makes it switch off and
      fall.
    - How hard is it to move? Moving a fixed immovable rod takes an action and a DC 30 Strength check, and shifts it up
      to 10 feet.
    - Does it stay up in midair? Yes. An immovable rod stays fixed wherever its button is pressed, even in midair.
    - Does pressing its button take an action? Yes. Fixing or freeing an immovable rod takes an action.

  @things:items
  Scenario: Instant Fortress
    Matters in: move, damage-roll

    With an action and its command word, you set this 1-inch cube on the ground and it grows into an adamantine tower,
    20 feet square and 30 feet tall. It has two floors, arrow slits all around, and a battlement. Everyone where it
    rises rolls a DC 15 Dexterity save against 10d10 bludgeoning damage, taking half on a success, and either way is
    pushed to a free space beside it. Objects that nobody wears or carries take the damage and are pushed too. The door
    faces you and opens only on your order, a bonus action; Knock and similar magic fail on it. The tower can't be
    toppled. Roof, door, and walls have 100 hit points apiece. They are immune to nonmagical weapons other than siege
    weapons, and resist every other kind of damage. Nothing but Wish repairs it, restoring 50 hit points to the roof,
    the door, or one wall per casting; that counts as copying a spell of up to 8th level. An action and a command word
    dismiss it, but only when it is empty.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Damage: 10d10.
    - Damage type: bludgeoning.
    - Save: Dexterity.
    - Dc: 15.
    - On a save: half damage, and still pushed out.
    - Area: 20-foot square, 30 feet high.

  @things:items
  Scenario: Ioun Stone
    Also called: Ioun stones, Ioun Stone of Absorption, Ioun Stone of Agility, Ioun Stone of Awareness, Ioun Stone of
      Fortitude, Ioun Stone of Greater Absorption, Ioun Stone of Insight, Ioun Stone of Intellect, Ioun Stone of
      Leadership, Ioun Stone of Mastery, Ioun Stone of Protection, Ioun Stone of Regeneration, Ioun Stone of Reserve,
      Ioun Stone of Strength, Ioun Stone of Sustenance
    Matters in: attack, save, skill, initiative, damage-roll, concentration, armor-class, heal, cast

    As an action, you toss it up to circle your head, 1d3 feet out. It works only while circling, and counts as worn.
    Putting it away takes an action. Another creature can snatch it with an action, by hitting AC 24 or passing
    Dexterity (Acrobatics) against DC 24. The stone has AC 24 and 10 hit points, and resists all damage. Each stone has
    one power. Six very rare kinds add 2 to one score, up to 20: Strength, Agility (Dexterity), Fortitude
    (Constitution), Intellect (Intelligence), Insight (Wisdom), and Leadership (Charisma). Protection (rare) gives +1
    AC. Awareness (rare) keeps you from being surprised. Sustenance (rare) frees you from eating and drinking. Mastery
    (legendary) adds 1 to your proficiency bonus. Regeneration (legendary) heals 15 hit points after each hour, unless
    you are at 0. Absorption (very rare) lets your reaction cancel a spell of up to 4th level, if you see the caster and
    you are its only target. It burns out after 20 spell levels in all, and can't cancel a spell of more levels than it
    has left. Greater Absorption (legendary) does the same up to 8th level, and burns out after 50. Reserve (rare)
    stores 3 levels of spells, and is found holding 1d4 - 1. Anyone touching it can cast a spell of 1st to 3rd level
    into it, filling space equal to the slot; a spell that doesn't fit is wasted. You can cast a stored spell once, with
    the first caster's slot level, DC, attack bonus, and spellcasting ability.

    - Kind: wondrous item.
    - Rarity: varies.
    - Attunement: yes.
    - Takes: action.

  @things:items
  Scenario: Iron Bands of Binding
    Also called: Iron Bands
    Matters in: attack, escape, move

    With an action and its command word, you throw this ball at a creature that you see up to 60 feet away and that is
    no bigger than Huge. Roll a ranged attack, adding your Dexterity modifier and proficiency bonus. A hit restrains it
    until you free it with a bonus action and the word. The captive or anyone else may spend an action on a Strength
    check against DC 20. Success frees the captive and destroys the bands. After one failure, that creature fails every
    try for 24 hours. Hit or miss, the bands are spent until the next dawn.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: once, and again after the next dawn.
    - Range: 60 feet.
    - Dc: 20.

  @things:items
  Scenario: Iron Flask
    Matters in: nothing

    With an action and its command word, you target a creature that you see up to 60 feet away. It works only on one
    whose home is a different plane from the one that you are on. The target is trapped unless it passes a DC 17 Wisdom
    save, with Advantage if this flask has held it before. The flask holds just one creature, which stays until let out,
    doesn't age, and needs no air, food, or water. Letting it out takes an action. For 1 hour it is friendly to your
    party and obeys you, and after that it follows its own nature. With no orders, or an order likely to get it killed,
    it only defends itself. A found flask may be occupied; Identify shows whether it is, but not by what.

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
    Also called: lightning javelin
    Matters in: damage-roll

    Throwing this magic javelin with its command word turns it into a bolt, 5 feet wide, that runs from you to a target
    up to 120 feet away. Everyone in between rolls a DC 13 Dexterity save against 4d6 lightning damage, taking half on a
    success. The target gets no save: you make a ranged weapon attack on it, and a hit deals the javelin's damage and
    4d6 lightning damage. The bolt is spent until the next dawn, but the javelin stays a magic weapon.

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

    - Does it come back to me? No. A javelin of lightning turns back into a javelin at its target, and has no power to
      return.
    - Does its lightning bolt need an attack roll? Yes. You make a ranged attack on the target of a javelin of
      lightning. Others in the line make a DC 13 Dexterity save.

  @things:items
  Scenario: Lantern of Revealing
    Matters in: spot, hide, attack

    Lit, it gives bright light for 30 feet and dim light for 30 more, and a pint of oil lasts 6 hours. Invisible
    creatures and objects can be seen while in the bright light, but not the dim. Lowering the hood takes an action and
    leaves only 5 feet of dim light.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Uses: 6 hours per pint of oil.
    - Area: 30-foot radius.
    - Duration: 6 hours per pint of oil.

  @things:items
  Scenario: Luck Blade
    Also called: luckblade
    Matters in: attack, damage-roll, save, skill, death-save, concentration, cast, grapple, shove, escape, hide, spot,
      initiative

    This magic sword gets +1 to hit and +1 damage. Just carrying it gives +1 on saves, and lets you reroll one attack
    roll, ability check, or save with no action. The new roll stands, and the reroll is spent until the next dawn. While
    holding it, you can spend an action and 1 of its 1d4 - 1 charges to cast Wish, and then not again until the next
    dawn. With no charges left, it loses Wish.

    - Kind: weapon.
    - Rarity: legendary.
    - Attunement: yes.
    - Uses: the reroll and Wish each work once, and again after the next dawn; Wish has 1d4 - 1 charges in all.
    - Bonus: +1 to attack rolls, damage, and saves.
    - Charges: 1d4 - 1.

  @things:items
  Scenario: Mace of Disruption
    Matters in: damage-roll

    A hit on a fiend or undead with this magic mace adds 2d6 radiant damage. If that leaves it with no more than 25 hit
    points, it rolls a DC 15 Wisdom save. Failure destroys it, and success leaves it frightened of you until your next
    turn ends. In your hand, the mace gives bright light for 20 feet and dim light for 20 more.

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
    Matters in: attack, damage-roll

    This magic mace gets +1 to hit and +1 damage, or +3 to both against a construct. A natural 20 on the attack adds 2d6
    bludgeoning damage, or 4d6 instead against a construct. If that blow leaves a construct with no more than 25 hit
    points, it is destroyed, with no save.

    - Kind: weapon.
    - Rarity: rare.
    - Attunement: no.
    - Takes: always on.
    - Bonus: +1, or +3 against a construct.
    - Damage: 2d6 extra on a natural 20, or 4d6 against a construct.
    - Damage type: bludgeoning.

  @things:items
  Scenario: Mace of Terror
    Matters in: turn, move, retreat

    While holding this magic mace, you can spend an action and 1 charge to scare any creatures that you pick up to 30
    feet from you. Each must pass a DC 15 Wisdom save or be frightened of you for 1 minute. A victim must use its turns
    to get as far from you as possible. It can't choose to move to any space 30 feet or less from you, and gets no
    reactions. Its only actions are to Dash or to try to break out of whatever holds it in place, though it may Dodge if
    it has nowhere to go. It saves again as each of its turns ends, recovering on a success.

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
  Scenario: Mantle of Spell Resistance
    Also called: cloak of spell resistance
    Matters in: save

    The wearer makes every save against a spell with Advantage.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: always on.

    - Does it reduce spell damage? No. A mantle of spell resistance gives Advantage on saves against spells, not
      resistance to their damage.
    - Does it work against effects that aren't spells? No. A mantle of spell resistance helps only on saves against
      spells.

  @things:items
  Scenario: Manual of Bodily Health
    Matters in: nothing

    Studying and practicing it for 48 hours, within 6 days, adds 2 to your Constitution and to its maximum. The book
    then has no magic for 100 years.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: 48 hours.
    - Uses: once a century.
    - Bonus: +2 Constitution.

  @things:items
  Scenario: Manual of Gainful Exercise
    Matters in: nothing

    Studying and practicing it for 48 hours, within 6 days, adds 2 to your Strength and to its maximum. The book then
    has no magic for 100 years.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: 48 hours.
    - Uses: once a century.
    - Bonus: +2 Strength.

  @things:items
  Scenario: Manual of Golems
    Matters in: nothing

    A spellcaster with two or more 5th-level slots can use it up to build one obedient golem of the book's kind, and
    anyone else who tries to read it takes 6d6 psychic damage. The work must be unbroken, with 8 hours of rest a day at
    most: clay takes 30 days and 65,000 gp, flesh 60 days and 50,000 gp, stone 90 days and 80,000 gp, and iron 120 days
    and 100,000 gp.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: 30 to 120 days.
    - Uses: once.
    - Cost: 50,000 to 100,000 gp, by golem.

  @things:items
  Scenario: Manual of Quickness of Action
    Matters in: nothing

    Studying and practicing it for 48 hours, within 6 days, adds 2 to your Dexterity and to its maximum. The book then
    has no magic for 100 years.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: 48 hours.
    - Uses: once a century.
    - Bonus: +2 Dexterity.

  @things:items
  Scenario: Marvelous Pigments
    Also called: marvellous pigments
    Matters in: nothing

    Objects and terrain that you paint, such as a door or pit, become real when you finish; one pot covers 1,000 square
    feet and makes up to 10,000 cubic feet, at 10 minutes per 100 square feet. Nothing made can be worth over 25 gp, and
    painted fire or other energy fades without doing harm.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: 10 minutes per 100 square feet.
    - Uses: 1d4 pots.
    - Area: 1,000 square feet per pot.

  @things:items
  Scenario: Medallion of Thoughts
    Matters in: cast, concentration

    The wearer can spend an action and 1 charge to cast Detect Thoughts at DC 13.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: action.
    - Uses: 3 charges, and 1d3 come back at dawn.
    - Charges: 3.
    - Dc: 13.

  @things:items
  Scenario: Mirror of Life Trapping
    Matters in: escape

    While it hangs on something upright and you are no more than 5 feet away, an action and its command word turn it on.
    The same action and word turn it off. While it is on, anyone but you who sees their reflection from up to 30 feet
    away must pass a DC 15 Charisma save or be shut in one of its 12 cells, gear and all. Knowing what the mirror is
    gives Advantage, and constructs always pass. A prisoner sees only 10 feet through fog, doesn't age, and needs no
    food, drink, or sleep. Its only way out by itself is magic that crosses planes. A thirteenth catch frees one
    prisoner at random. From up to 5 feet away, an action lets you see and talk with one prisoner, or free one with a
    second command word. The mirror weighs 50 pounds, has AC 11 and 10 hit points, and is vulnerable to bludgeoning
    damage. Breaking it frees all its prisoners, who appear near it.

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
    Also called: mithril armor, mithral plate, mithral chain shirt
    Matters in: skill, hide, speed

    This armor never gives Disadvantage on Stealth and needs no minimum Strength. It comes as any medium or heavy armor
    except hide. As a chain shirt or breastplate, it fits beneath ordinary clothing.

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
    Matters in: breath, save

    The wearer breathes normally anywhere. You get Advantage on saves against harmful gas and vapor, such as Cloudkill,
    Stinking Cloud, inhaled poison, and some dragons' breath.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.

  @things:items
  Scenario: Necklace of Fireballs
    Also called: necklace of fireball, fireball necklace
    Matters in: damage-roll

    As an action, you pull off a bead and throw it as far as 60 feet, where it bursts as a 3rd-level Fireball. Everyone
    in a 20-foot radius rolls a DC 15 Dexterity save against 8d6 fire damage, taking half on a success. One action can
    throw several beads or all of them, but they make a single Fireball. Each extra bead raises it one level, which adds
    1d6.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: 1d6 + 3 beads.
    - Damage: 8d6, and 1d6 more per extra bead.
    - Damage type: fire.
    - Save: Dexterity.
    - Dc: 15.
    - On a save: half damage.
    - Range: 60 feet.
    - Area: 20-foot radius.

    - What if I throw several beads? Each bead past the first from a necklace of fireballs raises the one fireball's
      level by 1, which adds 1d6.
    - Do the beads come back? No. Each bead of a necklace of fireballs is used once, and nothing restores it.

  @things:items
  Scenario: Necklace of Prayer Beads
    Matters in: cast, heal, turn

    Only a cleric, druid, or paladin can attune to it. It has 1d4 + 2 magic beads, whose kinds the GM picks or rolls;
    kinds can repeat. The wearer casts a bead's spell as a bonus action, with their own save DC, and that bead is spent
    until the next dawn. Blessing casts Bless. Curing casts 2nd-level Cure Wounds or Lesser Restoration. Favor casts
    Greater Restoration. Smiting casts Branding Smite. Summons casts Planar Ally. Wind Walking casts Wind Walk. A bead
    taken off the necklace stops being magical.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: bonus action.
    - Uses: 1d4 + 2 beads; each works once, and again after the next dawn.

  @things:items
  Scenario: Nine Lives Stealer
    Matters in: attack, damage-roll

    This magic sword gets +2 to hit and +2 damage. When it scores a critical hit on a creature with under 100 hit
    points, the creature dies unless it passes a DC 15 Constitution save. Constructs and undead are immune. A charge is
    spent only on a kill, and with none left, just the +2 remains.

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
    Also called: oath bow
    Matters in: attack, damage-roll

    As you shoot this longbow, you may say its oath to make the target your sworn enemy. That holds until the target
    dies, or until dawn on the seventh day after. You get one at a time, and after it dies you must wait for the next
    dawn to name another. Your shots at it with this bow have Advantage, ignore all cover short of total, and take no
    Disadvantage for long range. Each hit on it adds 3d6 piercing damage. As long as that enemy lives, your attacks with
    any other weapon have Disadvantage.

    - Kind: weapon.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: no action.
    - Uses: one sworn enemy at a time.
    - Damage: 3d6 extra against your sworn enemy.
    - Damage type: piercing.
    - Duration: until the enemy dies, or dawn 7 days later.

  @things:items
  Scenario: Oil of Etherealness
    Matters in: move, attack, spot

    Spending 10 minutes to rub it on gives a creature the effect of Etherealness for 1 hour. One vial covers a creature
    of up to Medium size and its gear, and each size larger needs one more.

    - Kind: potion.
    - Rarity: rare.
    - Attunement: no.
    - Takes: 10 minutes.
    - Uses: once.
    - Duration: 1 hour.

  @things:items
  Scenario: Oil of Sharpness
    Matters in: attack, damage-roll

    Spending 1 minute coats one weapon or up to 5 pieces of ammunition, which must deal slashing or piercing damage. For
    1 hour, what you coated is magical and gets +3 to hit and +3 damage.

    - Kind: potion.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: 1 minute.
    - Uses: once.
    - Bonus: +3.
    - Duration: 1 hour.

  @things:items
  Scenario: Oil of Slipperiness
    Matters in: move, speed, grapple, escape

    Spending 10 minutes to rub it on gives a creature the effect of Freedom of Movement for 8 hours. One vial covers a
    creature of up to Medium size and its gear, and each size larger needs one more. You can instead pour it out as an
    action, making a 10-foot square of ground act as the Grease spell for 8 hours. The text gives no save DC for that.

    - Kind: potion.
    - Rarity: uncommon.
    - Attunement: no.
    - Uses: once.
    - Duration: 8 hours.
    - Area: 10-foot square when poured.

  @things:items
  Scenario: Orb of Dragonkind
    Also called: Dragon Orb, Orbs of Dragonkind
    Matters in: cast, heal

    Once attuned, you can take an action to gaze into it and say its command word, and roll a Charisma check against
    DC 15. Success puts you in control, and failure leaves you charmed by it, either way for as long as you stay
    attuned. While charmed, you can't choose to end the attunement, and it casts Suggestion on you at DC 18 whenever
    it likes, for evil ends. In control, you can cast its spells as an action, at DC 18: 5th-level Cure Wounds for 3
    charges, Daylight for 1, Death Ward for 2, Scrying for 3, and Detect Magic for none. In control, you can also take
    an action to call every evil dragon up to 40 miles away, and then not again for 1 hour. They come as fast and
    directly as they can and may be hostile; dragon gods ignore it. It also has four random properties: two minor
    benefits, one minor drawback, and one major drawback. Most damage can't hurt it, but Disintegrate or one solid hit
    with a +3 weapon destroys it.

    - Kind: wondrous item.
    - Rarity: artifact.
    - Attunement: yes.
    - Uses: 7 charges, and 1d4 + 3 come back at dawn.
    - Charges: 7.
    - Dc: 15 to control it, and 18 for its spells.

  @things:items
  Scenario: Pearl of Power
    Matters in: cast

    With the pearl on you, you take an action and say its command word to get back one spent spell slot. A slot of level
    4 or more comes back as level 3. Only a spellcaster can attune to it.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: action.
    - Uses: once, and it comes back at dawn.

    - What slot does it give back? A pearl of power gives back one spent slot. One of level 4 or higher comes back as
      level 3.
    - Can it give back a slot of level 4 or higher? No. A pearl of power gives at most a level 3 slot, even if the spent
      one was higher.

  @things:items
  Scenario: Periapt of Health
    Matters in: nothing

    You can't catch a disease while you wear it. One that you already have is not cured, but does nothing while the
    pendant is on.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: always on.

  @things:items
  Scenario: Periapt of Proof against Poison
    Also called: periapt of poison proof
    Matters in: damage, save

    While you wear it, you take no poison damage and can't be poisoned. No poison affects you at all.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: always on.

  @things:items
  Scenario: Periapt of Wound Closure
    Matters in: death-save, rest

    While you wear it, you become stable if you start your turn dying. Each Hit Die that you roll to heal restores twice
    as much.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.

    - Does it stabilize me automatically? Yes. A periapt of wound closure stabilizes you when you start your turn dying.
    - Does it double healing from spells and potions? No. A periapt of wound closure doubles only the healing from Hit
      Dice that you roll.

  @things:items
  Scenario: Philter of Love
    Also called: love potion, potion of love
    Matters in: attack

    The first creature that you see in the 10 minutes after you drink it charms you for 1 hour, with no save. If its
    species and gender are ones that attract you, you think it your true love for that hour.

    - Kind: potion.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: one use.
    - Duration: 1 hour.

  @things:items
  Scenario: Pipes of Haunting
    Matters in: attack, skill, move

    You play them as an action, for 1 charge. Every creature within 30 feet that hears them makes a DC 15 Wisdom save,
    and one that fails is frightened of you for 1 minute. It saves again as each of its turns ends, and a success ends
    the effect. Any creature that passes a save is safe from these pipes for 24 hours. You can let all who aren't
    hostile to you pass without rolling. You need proficiency with wind instruments to use them.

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
    Matters in: turn

    While you are attuned, rats and giant rats don't attack you unless you hurt or threaten them. When you play as an
    action, you can add a bonus action and spend 1 to 3 charges, each calling one swarm of rats. The GM decides whether
    half a mile around holds enough rats, and a charge is lost if not. Called swarms head for the music but don't yet
    obey you. When a swarm that nobody else controls gets within 30 feet as you play, you can roll a Charisma check
    against its Wisdom check. If you win, it is friendly to your side and obeys you while you spend your action playing
    each round. Without orders it only defends itself. You lose it if it begins a turn unable to hear the music. A swarm
    that resists or is lost can't be won over for 24 hours. You need proficiency with wind instruments to use them.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: action.
    - Uses: 3 charges, and 1d3 come back at dawn.
    - Range: 30 feet.
    - Charges: 3.

  @things:items
  Scenario: Plate Armor of Etherealness
    Also called: plate of etherealness, armor of etherealness
    Matters in: armor-class, move, attack, spot

    This is plate armor. While you wear it, an action and its command word put you under the Etherealness spell for 10
    minutes. That ends early if you take the armor off, or spend an action giving the word again.

    - Kind: armor.
    - Rarity: legendary.
    - Attunement: yes.
    - Takes: action.
    - Uses: once, and it comes back at dawn.
    - Duration: 10 minutes.

  @things:items
  Scenario: Portable Hole
    Matters in: breath

    As an action, you spread this cloth on a solid surface to open a hole 6 feet across and 10 feet deep. The inside is
    on another plane, so it makes no way through a wall. Creatures can climb out while it is open. Folding it shut takes
    an action and leaves the contents inside, weighing almost nothing. A creature shut in can spend an action on a DC 10
    Strength check, and a success puts it within 5 feet of the cloth or its carrier. A creature shut in starts to
    suffocate after 10 minutes. Putting it into a Bag of Holding, a Handy Haversack or the like destroys both. Every
    creature within 10 feet is then pulled, one way, to a random spot on the Astral Plane.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Area: 6 feet across and 10 feet deep.
    - Dc: 10.

    - Can it make a way through a wall? No. The space in a portable hole is on another plane, so it never opens a
      passage.
    - How long can someone breathe in it? A creature can breathe for 10 minutes in a closed portable hole.
    - How big is it? A portable hole is 6 feet across and 10 feet deep.

  @things:items
  Scenario: Potion of Animal Friendship
    Also called: animal friendship potion
    Matters in: nothing

    For 1 hour after you drink it, you can cast Animal Friendship as often as you like. The save DC is 13.

    - Kind: potion.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: one use.
    - Save: Wisdom.
    - Dc: 13.
    - Duration: 1 hour.

  @things:items
  Scenario: Potion of Clairvoyance
    Also called: clairvoyance potion
    Matters in: spot

    Drinking it works as the Clairvoyance spell: you see or hear through an invisible sensor up to 1 mile away.

    - Kind: potion.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: one use.
    - Duration: up to 10 minutes.

  @things:items
  Scenario: Potion of Climbing
    Also called: climbing potion
    Matters in: speed, move, skill

    For 1 hour, your climbing speed matches your walking speed, and your Strength (Athletics) checks for climbing have
    Advantage.

    - Kind: potion.
    - Rarity: common.
    - Attunement: no.
    - Takes: action.
    - Uses: one use.
    - Duration: 1 hour.

  @things:items
  Scenario: Potion of Diminution
    Also called: diminution potion, shrinking potion, potion of shrinking
    Matters in: damage-roll, save, skill, grapple, shove, escape

    You shrink by one size for 1d4 hours, as with Enlarge/Reduce, and you don't need to concentrate. Your Strength
    checks and Strength saves have Disadvantage. Hits with your shrunken weapons lose 1d4 damage, but this can't take
    them under 1.

    - Kind: potion.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: one use.
    - Duration: 1d4 hours.

  @things:items
  Scenario: Potion of Flying
    Also called: flying potion, potion of flight, fly potion
    Matters in: fly, speed, move, fall

    For 1 hour, you can fly as fast as you walk, and you can hover. If it runs out in midair, you fall unless something
    else holds you up.

    - Kind: potion.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: action.
    - Uses: one use.
    - Duration: 1 hour.
    - Speed: a flying speed that matches your walking speed.

    - Do I have to concentrate on it? No. A potion of flying needs no concentration.
    - How fast do I fly? A potion of flying lets you fly at your walking speed and hover, for 1 hour.

  @things:items
  Scenario: Potion of Gaseous Form
    Also called: gaseous form potion
    Matters in: damage, save, fly, speed, move, fall, attack, cast

    You turn to mist for 1 hour, as with Gaseous Form, and you don't need to concentrate. You can only move by flying 10
    feet, and you hover. You resist nonmagical damage. Your Strength, Dexterity and Constitution saves have Advantage.
    You can share a creature's space and slip through narrow gaps, but liquids stop you. You can't attack, cast, speak
    or handle objects. A bonus action ends it early, and so does dropping to 0 hit points.

    - Kind: potion.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: one use.
    - Duration: 1 hour.
    - Speed: fly 10 feet.

  @things:items
  Scenario: Potion of Giant Strength
    Also called: giant strength potion, potion of hill giant strength, potion of frost giant strength, potion of stone
      giant strength, potion of fire giant strength, potion of cloud giant strength, potion of storm giant strength
    Matters in: attack, damage-roll, save, skill, grapple, shove, escape, jump

    For 1 hour, your Strength is set by the kind of giant: 21 for hill (uncommon), 23 for frost or stone (rare), 25 for
    fire (rare), 27 for cloud (very rare), or 29 for storm (legendary). It does nothing if you are already that strong
    or stronger.

    - Kind: potion.
    - Rarity: varies.
    - Attunement: no.
    - Takes: action.
    - Uses: one use.
    - Duration: 1 hour.
    - Strength: 21 (hill), 23 (frost or stone), 25 (fire), 27 (cloud) or 29 (storm).

    - What Strength does it give? A potion of giant strength sets Strength to 21 for hill, 23 for frost or stone, 25 for
      fire, 27 for cloud, and 29 for storm.
    - Do I have to concentrate on it? No. A potion of giant strength needs no concentration.

  @things:items
  Scenario: Potion of Greater Healing
    Also called: greater healing potion, greater health potion, greater potion of healing
    Matters in: heal

    The drinker gets back 4d4 + 4 hit points. It takes an action to drink it or to feed it to someone else.

    - Kind: potion.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: one use.
    - Healing: 4d4 + 4.

    - Can I give it to an unconscious ally? Yes. You can spend your action to give a potion of greater healing to
      another creature, even an unconscious one.
    - Is giving it to someone else a bonus action? No. Giving a potion of greater healing to another creature takes an
      action, as drinking one does.
    - Do I add a modifier to its healing? No. A potion of greater healing heals only its listed dice and bonus, with no
      ability modifier.

  @things:items
  Scenario: Potion of Growth
    Also called: growth potion
    Matters in: damage-roll, save, skill, grapple, shove, escape

    You grow by one size for 1d4 hours, as with Enlarge/Reduce, and you don't need to concentrate. Your Strength checks
    and Strength saves have Advantage. Hits with your enlarged weapons add 1d4 damage. In a tight space, you grow only
    as far as there is room.

    - Kind: potion.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: one use.
    - Duration: 1d4 hours.

    - Do I have to concentrate on it? No. A potion of growth needs no concentration.
    - How much damage does it add? A potion of growth enlarges you, which adds 1d4 damage to your weapon hits.

  @things:items
  Scenario: Potion of Healing
    Also called: healing potion, health potion, potions of healing
    Matters in: heal

    The drinker gets back 2d4 + 2 hit points. It takes an action to drink it or to feed it to someone else.

    - Kind: potion.
    - Rarity: common.
    - Attunement: no.
    - Takes: action.
    - Uses: one use.
    - Healing: 2d4 + 2.

    - Can I give it to an unconscious ally? Yes. You can spend your action to give a potion of healing to another
      creature, even an unconscious one.
    - Is giving it to someone else a bonus action? No. Giving a potion of healing to another creature takes an action,
      as drinking one does.
    - Do I add a modifier to its healing? No. A potion of healing heals only its listed dice and bonus, with no ability
      modifier.
    - Can it take me above my maximum? No. A potion of healing can't raise you past your hit point maximum, and the
      excess is lost.
    - Does drinking it count as casting a spell? No. Drinking a potion of healing isn't casting a spell.
    - Does it wake a creature at 0 hit points? Yes. A potion of healing restores hit points, so a dying creature wakes
      and its death saves reset.

  @things:items
  Scenario: Potion of Heroism
    Also called: heroism potion
    Matters in: attack, save, death-save, concentration, damage

    You get 10 temporary hit points, and you add 1d4 to your attack rolls and saves, as with Bless. Both last 1 hour,
    and you don't need to concentrate.

    - Kind: potion.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: one use.
    - Duration: 1 hour.
    - Bonus: 1d4 to attack rolls and saves.

    - Do I have to concentrate on it? No. A potion of heroism needs no concentration.

  @things:items
  Scenario: Potion of Invisibility
    Also called: invisibility potion
    Matters in: attack, hide, spot, retreat

    You are invisible for 1 hour, and so is all that you wear and carry. Attacking or casting a spell ends it.

    - Kind: potion.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: action.
    - Uses: one use.
    - Duration: 1 hour.

    - Do I have to concentrate on it? No. A potion of invisibility needs no concentration.
    - Does attacking end it? Yes. Attacking or casting a spell ends the invisibility from a potion of invisibility.

  @things:items
  Scenario: Potion of Mind Reading
    Also called: mind reading potion
    Matters in: spot

    Drinking it works as the Detect Thoughts spell, with a save DC of 13.

    - Kind: potion.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: one use.
    - Dc: 13.

  @things:items
  Scenario: Potion of Poison
    Also called: poison potion
    Matters in: damage, attack, skill

    It passes for a helpful potion, such as one of healing, though Identify shows what it is. The drinker takes 3d6
    poison damage whatever it rolls, and is poisoned unless it passes a DC 13 Constitution save. While so poisoned, it
    takes 3d6 poison damage as each of its turns starts, and can save again as each ends. Each success takes 1d6 off the
    later damage, and the poison is over when no dice are left.

    - Kind: potion.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: one use.
    - Damage: 3d6.
    - Damage type: poison.
    - Save: Constitution.
    - Dc: 13.
    - On a save: the same damage, but not poisoned.

  @things:items
  Scenario: Potion of Resistance
    Also called: resistance potion, potion of fire resistance, potion of cold resistance, potion of acid resistance,
      potion of lightning resistance, potion of poison resistance, potion of necrotic resistance, potion of force
      resistance, potion of psychic resistance, potion of radiant resistance, potion of thunder resistance
    Matters in: damage

    You resist one damage type for 1 hour. The GM picks or rolls it from acid, cold, fire, force, lightning, necrotic,
    poison, psychic, radiant and thunder.

    - Kind: potion.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: one use.
    - Duration: 1 hour.

  @things:items
  Scenario: Potion of Speed
    Also called: speed potion, haste potion, potion of haste
    Matters in: turn, speed, move, armor-class, attack, save

    You are under Haste for 1 minute, and you don't need to concentrate. You get double speed, +2 AC and Advantage on
    Dexterity saves. You also get one more action each turn, only for a single weapon attack, Dash, Disengage, Hide or
    Use an Object. When it ends, you can neither move nor act until your next turn is over.

    - Kind: potion.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: action.
    - Uses: one use.
    - Duration: 1 minute.
    - Ac: +2.
    - Speed: doubled.

    - Do I have to concentrate on it? No. A potion of speed needs no concentration.
    - Do I lose a turn when it wears off? Yes. A potion of speed works as Haste, so when it ends you can't move or take
      actions until your next turn is over.
    - Can I cast a spell with its extra action? No. The extra action from a potion of speed has the limits of Haste, so
      it can't cast a spell.

  @things:items
  Scenario: Potion of Superior Healing
    Also called: superior healing potion, superior health potion, superior potion of healing
    Matters in: heal

    The drinker gets back 8d4 + 8 hit points. It takes an action to drink it or to feed it to someone else.

    - Kind: potion.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: one use.
    - Healing: 8d4 + 8.

  @things:items
  Scenario: Potion of Supreme Healing
    Also called: supreme healing potion, supreme health potion, supreme potion of healing
    Matters in: heal

    The drinker gets back 10d4 + 20 hit points. It takes an action to drink it or to feed it to someone else.

    - Kind: potion.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: action.
    - Uses: one use.
    - Healing: 10d4 + 20.

  @things:items
  Scenario: Potion of Water Breathing
    Also called: water breathing potion
    Matters in: breath

    It lets you breathe underwater for 1 hour.

    - Kind: potion.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: one use.
    - Duration: 1 hour.

  @things:items
  Scenario: Restorative Ointment
    Also called: keoghtom's ointment
    Matters in: heal

    It takes an action to swallow a dose or rub one on the skin. Whoever gets it heals 2d8 + 2 hit points, stops being
    poisoned, and is rid of all disease.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: 1d4 + 1 doses.
    - Healing: 2d8 + 2.

  @things:items
  Scenario: Ring of Animal Influence
    Matters in: cast

    While you wear it, 1 charge casts Animal Friendship, Fear or Speak with Animals, with a save DC of 13. Its Fear
    works only on beasts with Intelligence 3 or less.

    - Kind: ring.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: 3 charges, and 1d3 come back at dawn.
    - Dc: 13.
    - Charges: 3.

  @things:items
  Scenario: Ring of Djinni Summoning
    Matters in: concentration

    While you wear it, an action and its command word bring one particular djinni to an empty space that you pick within
    120 feet. It stays while you concentrate, for up to 1 hour, and leaves at 0 hit points. It is friendly to your side
    and obeys you in any language. Without orders it only defends itself. If it dies, the ring loses its magic.

    - Kind: ring.
    - Rarity: legendary.
    - Attunement: yes.
    - Takes: action.
    - Uses: once, then not until 24 hours after the djinni leaves.
    - Range: 120 feet.
    - Duration: concentration, up to 1 hour.

  @things:items
  Scenario: Ring of Elemental Command
    Also called: ring of air elemental command, ring of earth elemental command, ring of fire elemental command, ring of
      water elemental command
    Matters in: attack, damage, cast, fly, fall, speed, move, breath

    Each ring is tied to air, earth, fire or water, and gives its wearer that element's language. Your attacks on
    elementals from its plane have Advantage, and their attacks on you have Disadvantage. For 2 charges, you can cast
    Dominate Monster on an elemental of the ring's kind. Its further powers need you to help slay such an elemental
    while attuned. The ring's spells have a save DC of 17, and the number after each is its cost in charges. Air: you
    fall 60 feet a round and land unhurt. After the slaying, you resist lightning damage, fly as fast as you walk and
    can hover. Its spells are then Wind Wall 1, Gust of Wind 2 and Chain Lightning 3. Earth: rubble, rocks and dirt
    don't slow you. After the slaying, you resist acid damage and can pass through solid earth or rock as difficult
    terrain. Ending a turn inside puts you back in the nearest empty space that you last stood in. Its spells are then
    Stone Shape 2, Stoneskin 3 and Wall of Stone 3. Fire: you resist fire damage. After the slaying, you take no fire
    damage. Its spells are then Burning Hands 1, Fireball 2 and Wall of Fire 3. Water: you can stand and walk on
    liquids. After the slaying, you breathe underwater and swim as fast as you walk. Its spells are then Create or
    Destroy Water 1, Ice Storm 2, Control Water 3 and Wall of Ice 3.

    - Kind: ring.
    - Rarity: legendary.
    - Attunement: yes.
    - Uses: 5 charges, and 1d4 + 1 come back at dawn.
    - Dc: 17.
    - Charges: 5.

  @things:items
  Scenario: Ring of Evasion
    Matters in: save

    While you wear it, your reaction and 1 charge turn a Dexterity save that you failed into a success.

    - Kind: ring.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: reaction.
    - Uses: 3 charges, and 1d3 come back at dawn.
    - Charges: 3.

    - Does it work like a rogue's Evasion? No. A ring of evasion turns a failed Dexterity save into a success. You still
      take whatever damage a success brings.
    - Can I use it after I fail? Yes. You use a ring of evasion as a reaction after failing a Dexterity save, and it
      costs 1 charge.

  @things:items
  Scenario: Ring of Feather Falling
    Also called: ring of feather fall, feather fall ring
    Matters in: fall

    While you wear it, you fall only 60 feet each round, and the fall does you no damage.

    - Kind: ring.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: always on.
    - Speed: a fall of 60 feet a round.

  @things:items
  Scenario: Ring of Free Action
    Matters in: speed, move

    While you wear it, you cross difficult terrain at the normal cost. Magic can't lower your speed, paralyze you or
    restrain you. The ring doesn't stop nonmagical things from doing so.

    - Kind: ring.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: always on.

    - Does it stop grapples? No. A ring of free action guards only against magic and difficult terrain, not an ordinary
      grapple or net.
    - Does it stop Hold Person? Yes. With a ring of free action, magic can't paralyze you, restrain you, or lower your
      speed.

  @things:items
  Scenario: Ring of Invisibility
    Also called: invisibility ring
    Matters in: attack, hide, spot, retreat

    While you wear it, an action makes you invisible, along with all that you wear and carry. That lasts until the ring
    comes off or you end it with a bonus action. Attacking or casting a spell also ends it.

    - Kind: ring.
    - Rarity: legendary.
    - Attunement: yes.
    - Takes: action.

  @things:items
  Scenario: Ring of Jumping
    Matters in: jump

    While you wear it, you can cast Jump with a bonus action as often as you like, but only on yourself. For 1 minute,
    you jump three times as far.

    - Kind: ring.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: bonus action.
    - Duration: 1 minute.

  @things:items
  Scenario: Ring of Mind Shielding
    Matters in: nothing

    While you wear it, no one's magic can read your thoughts, catch you lying, or learn your alignment or creature type.
    Telepathy reaches you only with your consent. An action makes the ring invisible until you undo that with another
    action, take it off or die. If you die wearing it and it holds no other soul, yours goes into it. You can then move
    on, or stay and speak in the mind of any wearer, who can't shut you out.

    - Kind: ring.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.

  @things:items
  Scenario: Ring of Protection
    Also called: protection ring
    Matters in: armor-class, attack, save, death-save, concentration

    Wearing it adds 1 to your AC and to all your saves.

    - Kind: ring.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: always on.
    - Bonus: +1.
    - Ac: +1.

    - Do two of them stack? No. Only one ring of protection can be attuned to you at a time.
    - Does it work with armor and a shield? Yes. A ring of protection adds its +1 to AC whatever armor or shield you
      use.
    - Does it add to death saves and concentration saves? Yes. A ring of protection adds 1 to every saving throw,
      including death saves and concentration saves.

  @things:items
  Scenario: Ring of Regeneration
    Also called: regeneration ring
    Matters in: heal

    While you wear it, you heal 1d6 hit points every 10 minutes, but not at 0 hit points. A lost body part grows back in
    1d6 + 1 days, so long as you never drop to 0 hit points in that time.

    - Kind: ring.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: always on.
    - Healing: 1d6 every 10 minutes.

    - Does it work at 0 hit points? No. A ring of regeneration heals only while you have 1 hit point or more.
    - Does it heal every round? No. A ring of regeneration heals 1d6 hit points every 10 minutes.

  @things:items
  Scenario: Ring of Resistance
    Also called: ring of fire resistance, ring of cold resistance, ring of acid resistance, ring of lightning
      resistance, ring of poison resistance, ring of necrotic resistance, ring of force resistance, ring of psychic
      resistance, ring of radiant resistance, ring of thunder resistance
    Matters in: damage

    While you wear it, you resist one damage type, which the GM picks or rolls. Its gem shows which: pearl for acid,
    tourmaline for cold, garnet for fire, sapphire for force, citrine for lightning, jet for necrotic, amethyst for
    poison, jade for psychic, topaz for radiant, or spinel for thunder.

    - Kind: ring.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: always on.

  @things:items
  Scenario: Ring of Shooting Stars
    Matters in: cast, concentration

    You must attune to it outdoors at night. Light and Dancing Lights cost no charges, but you must be in dim light or
    darkness. Faerie Fire costs 1 charge. Shooting stars: as an action, you spend 1 to 3 charges, each sending a spark
    to a point that you see within 60 feet. Creatures in a 15-foot cube from that point make a DC 15 Dexterity save
    against 5d4 fire damage, for half on a success. Lightning spheres: as an action, you spend 2 charges to put up to
    four spheres in empty spaces that you see within 120 feet. They give 30 feet of dim light and last while you
    concentrate, for up to 1 minute. A bonus action moves each up to 30 feet, staying within 120 feet of you. When any
    creature but you gets within 5 feet of a sphere, that creature is shocked and the sphere is gone. The lightning
    damage is 4d12 if you made one sphere, 5d4 for two, 2d6 for three, or 2d4 for four. A DC 15 Dexterity save avoids
    it.

    - Kind: ring.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: 6 charges, and 1d6 come back at dawn.
    - Save: Dexterity.
    - Dc: 15.
    - Charges: 6.

  @things:items
  Scenario: Ring of Spell Storing
    Also called: spell storing ring
    Matters in: cast, concentration

    It holds up to 5 levels of spells, and is found with 1d6 - 1 levels that the GM picks. Anyone touching it can cast a
    level 1 to 5 spell into it. That spell does nothing then, fills as many levels as its slot, and is wasted if it
    doesn't fit. The attuned wearer can cast a stored spell, which frees its room. The slot level, save DC, attack bonus
    and spellcasting ability are those of whoever stored it. In all other ways you are the caster, so any concentration
    is yours.

    - Kind: ring.
    - Rarity: rare.
    - Attunement: yes.
    - Uses: holds up to 5 levels of spells.

    - How much does it hold? A ring of spell storing holds 5 levels of spells in all, counted by the slots used to cast
      them.
    - Whose save DC does a stored spell use? A spell from a ring of spell storing uses the slot level, save DC, attack
      bonus, and spellcasting ability of whoever stored it.
    - Can a non-caster use it? Yes. Anyone attuned to a ring of spell storing can cast the spells in it.
    - Who concentrates on a stored spell? Whoever casts a spell out of a ring of spell storing concentrates on it, not
      whoever stored it.
    - Can it store a cantrip? No. A ring of spell storing stores only spells of levels 1 to 5.
    - Can someone else put spells in it? Yes. Anyone who touches a ring of spell storing while casting can store a level
      1 to 5 spell in it, if there is room.
    - Does casting from it use my slots? No. The slot for a spell in a ring of spell storing was spent when the spell
      was stored.
    - Do I concentrate on a spell that I cast from it? Yes. Whoever casts a concentration spell out of a ring of spell
      storing must concentrate on it.

  @things:items
  Scenario: Ring of Spell Turning
    Also called: spell turning ring
    Matters in: save

    While you wear it, you have Advantage on saves against spells aimed at you alone, but not area spells. If you roll a
    20 on such a save and the spell is level 7 or lower, it does nothing to you and targets its caster instead. It keeps
    the caster's slot level, save DC, attack bonus and spellcasting ability.

    - Kind: ring.
    - Rarity: legendary.
    - Attunement: yes.
    - Takes: always on.

  @things:items
  Scenario: Ring of Swimming
    Matters in: speed, move, attack

    Wearing it gives you a 40-foot swimming speed.

    - Kind: ring.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: always on.
    - Speed: swim 40 feet.

  @things:items
  Scenario: Ring of Telekinesis
    Matters in: cast, concentration

    Its wearer can cast Telekinesis without limit, but only on objects that nobody wears or carries.

    - Kind: ring.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: action.

  @things:items
  Scenario: Ring of Three Wishes
    Also called: ring of wishes, ring of 3 wishes
    Matters in: cast

    While you wear it, 1 charge casts Wish. After the third, the ring has no magic left.

    - Kind: ring.
    - Rarity: legendary.
    - Attunement: no.
    - Takes: action.
    - Uses: 3 charges, which never come back.
    - Charges: 3.

  @things:items
  Scenario: Ring of Warmth
    Matters in: damage

    While you wear it, you resist cold damage. Temperatures down to -50 degrees Fahrenheit don't harm you or your gear.

    - Kind: ring.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.

  @things:items
  Scenario: Ring of Water Walking
    Matters in: move

    While you wear it, the surface of any liquid holds you up like solid ground.

    - Kind: ring.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: always on.

  @things:items
  Scenario: Ring of X-ray Vision
    Also called: x-ray ring, ring of xray vision
    Matters in: spot, hide

    While you wear it, an action and its command word let you see through solid things within 30 feet for 1 minute. The
    most that you can see through is 1 inch of common metal, 1 foot of stone, or 3 feet of dirt or wood. Even thin lead
    blocks it. Each further use before a long rest costs you a level of exhaustion unless you pass a DC 15 Constitution
    save.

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
    Matters in: attack, damage-roll

    While you wear it, you can take an action and spend 1 to 3 charges on one attack at +7 against a creature that you
    see within 60 feet. A hit deals 2d10 force damage per charge and drives it 5 feet back per charge. You can instead
    try to break an object that you see within 60 feet and that nobody wears or carries. The ring then rolls a Strength
    check at +5 per charge.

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
    Matters in: spot, hide, skill, attack

    While you wear it, you see all around you, and your Wisdom (Perception) checks by sight have Advantage. Out to 120
    feet, you have darkvision and see invisible things and the Ethereal Plane. You never count as shutting or averting
    your eyes. You are blinded for 1 minute if someone casts Light on the robe, or Daylight within 5 feet of it. A
    Constitution save as each of your turns ends can clear that: DC 11 for Light, DC 15 for Daylight.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: always on.
    - Range: 120 feet.

  @things:items
  Scenario: Robe of Scintillating Colors
    Matters in: attack, spot

    While you wear it, an action and 1 charge make it dazzle until your next turn ends. It gives 30 feet of bright light
    and 30 more of dim, and attackers who can see you have Disadvantage. As it starts, every creature that can see you
    from within the bright light, friend or foe, makes a DC 15 Wisdom save. One that fails is stunned until the dazzle
    stops.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: 3 charges, and 1d3 come back at dawn.
    - Save: Wisdom.
    - Dc: 15.
    - Area: 30-foot radius.
    - Duration: until your next turn ends.
    - Charges: 3.

  @things:items
  Scenario: Robe of Stars
    Matters in: save, death-save, concentration, cast

    Wearing it adds 1 to your saves. As an action, you can spend one of its six stars to cast Magic Missile at level 5.
    An action also takes you and your gear to the Astral Plane, and another brings you back. You return to the space
    that you left, or the closest empty one if it is taken.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: yes.
    - Uses: 6 stars, and 1d6 come back at dusk.
    - Bonus: +1 to saves.
    - Damage: seven darts of 1d4 + 1.
    - Damage type: force.

  @things:items
  Scenario: Robe of Useful Items
    Matters in: nothing

    While you wear it, you can pull off a patch as an action, and it turns into the thing it shows. It has two each of
    dagger, lit bullseye lantern, mirror, pole, rope and sack. It has 4d4 more that the GM picks or rolls from the SRD's
    table. With no patches left, it is plain clothing.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: each patch works once.

  @things:items
  Scenario: Robe of the Archmagi
    Also called: robe of the archmage, robes of the archmagi
    Matters in: armor-class, attack, save, cast

    With the robe on and no armor, your base AC is 15 + your Dexterity modifier. Wearing it gives you Advantage on saves
    against spells and all other magic, and adds 2 to your spell attacks and spell save DC. Only a sorcerer, warlock or
    wizard can attune to it. Your alignment must match its color: good for white, neutral for gray, evil for black.

    - Kind: wondrous item.
    - Rarity: legendary.
    - Attunement: yes.
    - Takes: always on.
    - Ac: 15 + your Dexterity modifier, without armor.
    - Bonus: +2 to spell attacks and spell save DC.

  @things:items
  Scenario: Rod of Absorption
    Matters in: cast, save, damage

    While you hold it, your reaction cancels a spell that is aimed at you alone and has no area. The rod stores energy
    equal to the level it was cast at. It can take in only 50 levels ever, and does nothing to a spell that won't fit. A
    spellcaster holding it can spend stored levels as slots for spells they know or have prepared. Such a slot can't be
    above level 5, or above the caster's own highest slot. The rod is found with 1d10 levels, and loses its magic once
    it is empty and can absorb no more.

    - Kind: rod.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: reaction.
    - Uses: absorbs 50 spell levels in its whole life.

  @things:items
  Scenario: Rod of Alertness
    Matters in: initiative, skill, spot, hide, armor-class, attack, save, cast

    Holding it gives you Advantage on initiative and on Wisdom (Perception) checks. It also lets you cast See
    Invisibility, Detect Magic, Detect Evil and Good, or Detect Poison and Disease as an action. Once until dawn, you
    can plant it in the ground as an action, for 60 feet of bright light and 60 more of dim. In the bright light, you
    and your allies add 1 to AC and saves, and know where any invisible hostile creature in that light is. The aura
    lasts 10 minutes, or until someone spends an action pulling the rod up.

    - Kind: rod.
    - Rarity: very rare.
    - Attunement: yes.
    - Uses: the aura works once, and it comes back at dawn.
    - Bonus: +1 to AC and saves in the aura.
    - Area: 60-foot radius.
    - Duration: 10 minutes.

  @things:items
  Scenario: Rod of Lordly Might
    Matters in: attack, damage-roll, heal, skill

    It is a magic mace with +3 to attack and damage. A bonus action presses one of six buttons, and pressing the same
    one again restores the mace. Button 1 makes a Flame Tongue, of a sword type that you pick, which adds 2d6 fire
    damage while ablaze and gives 40 feet of bright light and 40 more of dim. Button 2 makes a +3 battleaxe, and 3 a +3
    spear. Button 4 makes a climbing pole of up to 50 feet that bears 4,000 pounds. Button 5 makes a ram with +10 to
    Strength checks to break barriers. Button 6 shows north and your rough height or depth. Three powers each work once
    until dawn, at DC 17. Drain Life: a creature that you hit with it in melee makes a Constitution save. On a failure
    it takes 4d6 more necrotic damage, and you heal half of that. Paralyze: a creature that you hit with it in melee
    makes a Strength save or is paralyzed for 1 minute. Terrify: as an action while you hold it, every creature that you
    see within 30 feet makes a Wisdom save or spends 1 minute frightened of you. A paralyzed or frightened target saves
    again as each of its turns ends.

    - Kind: rod.
    - Rarity: legendary.
    - Attunement: yes.
    - Uses: Drain Life, Paralyze and Terrify each work once, and come back at dawn.
    - Bonus: +3.
    - Dc: 17.

  @things:items
  Scenario: Rod of Rulership
    Matters in: attack

    As an action, you pick any creatures that you see within 120 feet. Each makes a DC 15 Wisdom save, and one that
    fails is charmed for 8 hours and treats you as a leader it trusts. It is freed if you or an ally harms it, or if it
    is given an order against its nature.

    - Kind: rod.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: once, and it comes back at dawn.
    - Save: Wisdom.
    - Dc: 15.
    - Range: 120 feet.
    - Duration: 8 hours.

  @things:items
  Scenario: Rod of Security
    Matters in: heal, rest

    While you hold it, an action takes you and as many as 199 willing creatures that you see to an extraplanar paradise
    of your design, with food and water. Visitors don't age, and each hour heals them as one Hit Die would. The stay can
    last 200 days divided by their number, rounded down, and you can end it with an action. All then return to where
    they were, or the closest empty space.

    - Kind: rod.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: action.
    - Uses: once, then not for 10 days.
    - Duration: 200 days divided by the number of visitors.

  @things:items
  Scenario: Rope of Climbing
    Matters in: skill, move

    This 60-foot rope bears 3,000 pounds. While you hold one end, an action and its command word wake it, and a bonus
    action then sends the other end toward a spot that you pick. It travels 10 feet right away and 10 more on each later
    turn, until it arrives or you stop it. It also ties, unties, knots or coils itself when told. Knotted, it is 50 feet
    long, and checks to climb it have Advantage. The rope is AC 20, with 20 hit points, and losing them all destroys it.
    Until then it mends 1 hit point every 5 minutes.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Range: 60 feet.
    - Speed: 10 feet a turn.
    - Ac: 20.

  @things:items
  Scenario: Rope of Entanglement
    Matters in: escape, speed, move, attack

    While you hold one end of this 30-foot rope, an action and its command word send the other at a creature that you
    see within 20 feet. It is restrained unless it passes a DC 15 Dexterity save. It can spend an action to get free
    with a DC 15 Strength or Dexterity check, whichever it prefers. You can free it with a bonus action and a second
    command word. The rope is AC 20, with 20 hit points, and losing them all destroys it. Until then it mends 1 hit
    point every 5 minutes.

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
    Matters in: save

    With it on you, you have Advantage on saves against spells. Your reaction and 1 charge turn a failed save into a
    success, but only against a necromancy spell or a harmful effect from an undead. Spending the last charge destroys
    it.

    - Kind: wondrous item.
    - Rarity: legendary.
    - Attunement: yes.
    - Uses: 12 charges, which never come back.
    - Charges: 12.

  @things:items
  Scenario: Scimitar of Speed
    Matters in: attack, damage-roll, turn

    This magic scimitar adds 2 to its attack and damage rolls. On each of your turns, your bonus action can be one
    attack with it, whatever you do with your action.

    - Kind: weapon.
    - Rarity: very rare.
    - Attunement: yes.
    - Bonus: +2.

    - Do I need the Attack action for its bonus attack? No. A scimitar of speed gives one bonus action attack every turn
      of yours, whatever you do with your action.

  @things:items
  Scenario: Shield of Missile Attraction
    Matters in: damage, attack, armor-class

    While you hold this shield, you resist the damage of ranged weapon attacks. Attuning to it curses you: any such
    attack on a target within 10 feet of you goes at you instead. Putting the shield down doesn't lift the curse. That
    takes Remove Curse or magic like it.

    - Kind: armor.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: always on.
    - Range: 10 feet.

  @things:items
  Scenario: Slippers of Spider Climbing
    Also called: spider climb slippers, slippers of spider climb
    Matters in: speed, move

    While you wear them, you climb as fast as you walk, and can cross walls and ceilings without using your hands. They
    don't work on anything slippery, such as ice or oil.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.
    - Speed: a climbing speed that matches your walking speed.

    - Do they leave my hands free? Yes. Slippers of Spider Climbing let you cross walls and ceilings with your hands
      free.
    - Do they work on ice or oil? No. Slippers of Spider Climbing don't work on a slippery surface, such as ice or oil.

  @things:items
  Scenario: Sovereign Glue
    Matters in: nothing

    An ounce covers 1 square foot and sets in 1 minute, joining two objects for good. Only Universal Solvent, Oil of
    Etherealness or Wish parts them. Its jar must be lined with Oil of Slipperiness.

    - Kind: wondrous item.
    - Rarity: legendary.
    - Attunement: no.
    - Uses: 1d6 + 1 ounces.
    - Area: 1 square foot per ounce.

  @things:items
  Scenario: Spellguard Shield
    Also called: spell guard shield
    Matters in: save, attack, armor-class

    Holding this shield gives you Advantage on saves against spells and all other magic. Spell attacks on you have
    Disadvantage.

    - Kind: armor.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: always on.

  @things:items
  Scenario: Sphere of Annihilation
    Matters in: damage

    This hovering 2-foot ball wipes out any matter that it engulfs, except artifacts that aren't open to its harm.
    Whatever only touches it takes 4d10 force damage. It stays still until someone controls it. From within 60 feet, you
    can try that with an action and a DC 25 Intelligence (Arcana) check. A failure draws it 10 feet toward you. A
    success moves it in one direction, up to 5 feet times your Intelligence modifier, or up to 5 feet if that modifier
    is below 1. If someone else controls it, you roll Arcana against their Arcana instead, and the winner has it. When
    it enters a creature's space, that creature takes the damage unless it passes a DC 13 Dexterity save. If the sphere
    meets a planar portal or an extradimensional space, the GM rolls on the SRD's table.

    - Kind: wondrous item.
    - Rarity: legendary.
    - Attunement: no.
    - Takes: action.
    - Damage: 4d10.
    - Damage type: force.
    - Save: Dexterity.
    - Dc: 13.
    - On a save: no damage.
    - Range: 60 feet.

  @things:items
  Scenario: Staff of Charming
    Matters in: cast, save

    While you hold it, 1 charge casts Charm Person, Command or Comprehend Languages with your spell save DC. Holding it
    also guards you against enchantment spells aimed at you alone. Once until dawn, you can make a failed save against
    one a success. After any successful save against one, your reaction and 1 charge send the spell back at its caster,
    as though you cast it. It serves as a magic quarterstaff. Spending the last charge calls for a d20 roll, and a 1
    leaves it a plain quarterstaff. Only a bard, cleric, druid, sorcerer, warlock or wizard can attune to it.

    - Kind: staff.
    - Rarity: rare.
    - Attunement: yes.
    - Uses: 10 charges, and 1d8 + 2 come back at dawn.
    - Charges: 10.

  @things:items
  Scenario: Staff of Fire
    Matters in: cast, damage

    While you hold it, you resist fire damage and can cast Burning Hands for 1 charge, Fireball for 3, or Wall of Fire
    for 4. They use your spell save DC. Spending the last charge calls for a d20 roll, and a 1 destroys the staff. Only
    a druid, sorcerer, warlock or wizard can attune to it.

    - Kind: staff.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: 10 charges, and 1d6 + 4 come back at dawn.
    - Charges: 10.

  @things:items
  Scenario: Staff of Frost
    Matters in: cast, damage

    While you hold it, you resist cold damage and can cast Fog Cloud for 1 charge, Ice Storm or Wall of Ice for 4, or
    Cone of Cold for 5. They use your spell save DC. Spending the last charge calls for a d20 roll, and a 1 destroys the
    staff. Only a druid, sorcerer, warlock or wizard can attune to it.

    - Kind: staff.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: 10 charges, and 1d6 + 4 come back at dawn.
    - Charges: 10.

  @things:items
  Scenario: Staff of Healing
    Also called: healing staff
    Matters in: cast, heal

    While you hold it, you can cast Cure Wounds at levels 1 to 4 for 1 charge a level, Lesser Restoration for 2 charges,
    or Mass Cure Wounds for 5. They use your own spellcasting modifier, and each takes an action. Spending the last
    charge calls for a d20 roll, and on a 1 the staff is gone for good. Only a bard, cleric or druid can attune to it.

    - Kind: staff.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: 10 charges, and 1d6 + 4 come back at dawn.
    - Charges: 10.

  @things:items
  Scenario: Staff of Power
    Matters in: attack, damage-roll, armor-class, save, death-save, concentration, cast

    It is a magic quarterstaff with +2 to attack and damage. Holding it adds 2 to your AC, saves and spell attacks. On a
    melee hit with it, 1 charge can add 1d6 force damage. As an action, you can cast from it with your spell save DC and
    spell attack bonus: Magic Missile or Ray of Enfeeblement for 1 charge; Levitate for 2; Cone of Cold, Hold Monster,
    Wall of Force, or a level 5 Fireball or Lightning Bolt for 5; Globe of Invulnerability for 6. Spending the last
    charge calls for a d20 roll. A 1 leaves it only its +2 to attack and damage, and a 20 restores 1d8 + 2 charges.
    Retributive strike: as an action, you break the staff, which destroys it in a blast that reaches 30 feet. There is a
    50 percent chance that you escape to a random plane. Otherwise you take 16 force damage per charge left. Everyone
    else in the blast makes a DC 17 Dexterity save, for half damage on a success. The damage per charge left is 8 within
    10 feet, 6 from 11 to 20 feet, and 4 from 21 to 30 feet. Only a sorcerer, warlock or wizard can attune to it.

    - Kind: staff.
    - Rarity: very rare.
    - Attunement: yes.
    - Uses: 20 charges, and 2d8 + 4 come back at dawn.
    - Bonus: +2.
    - Ac: +2.
    - Charges: 20.

  @things:items
  Scenario: Staff of Striking
    Matters in: attack, damage-roll

    It is a magic quarterstaff with +3 to attack and damage. On a melee hit with it, you can spend as many as 3 charges,
    each adding 1d6 force damage. Spending the last charge calls for a d20 roll, and a 1 leaves it a plain quarterstaff.

    - Kind: staff.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: no action.
    - Uses: 10 charges, and 1d6 + 4 come back at dawn.
    - Bonus: +3.
    - Damage: 1d6 extra per charge.
    - Damage type: force.
    - Charges: 10.

  @things:items
  Scenario: Staff of Swarming Insects
    Matters in: cast, attack, hide, spot

    While you hold it, you can cast Giant Insect for 4 charges or Insect Plague for 5, with your spell save DC. For an
    action and 1 charge, harmless insects fill the 30 feet around you for 10 minutes and move with you. The area is
    heavily obscured to everyone but you. Wind of 10 miles an hour or more ends the cloud. Spending the last charge
    calls for a d20 roll, and a 1 destroys the staff. Only a bard, cleric, druid, sorcerer, warlock or wizard can attune
    to it.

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
    Matters in: attack, damage-roll

    It is a magic quarterstaff with +2 to attack and damage. Each of its five powers works once until dawn. Lightning: a
    melee hit with it adds 2d6 lightning damage. Thunder: a target that you hit with it in melee makes a DC 17
    Constitution save or is stunned until your next turn ends. The noise carries 300 feet. Lightning Strike: as an
    action, you deal 9d6 lightning damage along a line 120 feet long and 5 wide, halved by a DC 17 Dexterity save.
    Thunderclap: as an action, you deal 2d6 thunder damage to every other creature within 60 feet and deafen it for 1
    minute. A DC 17 Constitution save halves the damage and stops the deafness. The noise carries 600 feet. Thunder and
    Lightning: one action gives both Lightning Strike and Thunderclap, without using up either.

    - Kind: staff.
    - Rarity: very rare.
    - Attunement: yes.
    - Uses: each of its five powers works once, and comes back at dawn.
    - Bonus: +2.
    - Dc: 17.

  @things:items
  Scenario: Staff of Withering
    Matters in: damage-roll, save, skill

    It is a magic quarterstaff. On a hit, you can spend 1 charge to add 2d10 necrotic damage. The target then makes a DC
    15 Constitution save. If it fails, its Strength and Constitution checks and saves have Disadvantage for 1 hour. Only
    a cleric, druid or warlock can attune to it.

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
    Matters in: attack, damage-roll, save, cast

    It is a magic quarterstaff with +2 to attack and damage. Holding it adds 2 to your spell attacks and gives you
    Advantage on saves against spells. While you hold it, your reaction cancels another creature's spell aimed at you
    alone, and the staff gains that spell's level in charges. Going over 50 sets off its retributive strike. As an
    action, you can cast from it with your spell save DC and spellcasting ability: Arcane Lock, Detect Magic, Mage Hand,
    Enlarge/Reduce, Light, or Protection from Evil and Good for free; Flaming Sphere, Invisibility, Knock or Web for 2
    charges; Dispel Magic for 3; Ice Storm or Wall of Fire for 4; Passwall or Telekinesis for 5; Conjure Elemental,
    Plane Shift, or a level 7 Fireball or Lightning Bolt for 7. Spending the last charge calls for a d20 roll, and a 20
    restores 1d12 + 1 charges. Retributive strike: as an action, you break the staff, which destroys it in a blast that
    reaches 30 feet. There is a 50 percent chance that you escape to a random plane. Otherwise you take 16 force damage
    per charge left. Everyone else in the blast makes a DC 17 Dexterity save, for half damage on a success. The damage
    per charge left is 8 within 10 feet, 6 from 11 to 20 feet, and 4 from 21 to 30 feet. Only a sorcerer, warlock or
    wizard can attune to it.

    - Kind: staff.
    - Rarity: legendary.
    - Attunement: yes.
    - Uses: 50 charges, and 4d6 + 2 come back at dawn.
    - Bonus: +2.
    - Charges: 50.

  @things:items
  Scenario: Staff of the Python
    Also called: python staff
    Matters in: initiative, turn

    As an action, you say its command word and throw it to the ground within 10 feet, where it turns into a giant
    constrictor snake. The snake has its own initiative. On your turn, you can choose its move and action by thought, or
    give it a standing order. For that, it must be within 60 feet and you can't be incapacitated. A bonus action and the
    command word turn it back into a staff, which heals it fully. If the snake drops to 0 hit points, it dies and the
    staff is destroyed. Only a cleric, druid or warlock can attune to it.

    - Kind: staff.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: action.
    - Range: 10 feet.

  @things:items
  Scenario: Staff of the Woodlands
    Also called: woodland staff
    Matters in: attack, damage-roll, cast, hide

    It is a magic quarterstaff with +2 to attack and damage. Holding it adds 2 to your spell attacks. As an action, you
    can cast from it with your spell save DC: Pass without Trace for free; Animal Friendship or Speak with Animals for 1
    charge; Barkskin or Locate Animals or Plants for 2; Speak with Plants for 3; Awaken for 5; Wall of Thorns for 6. For
    an action and 1 charge, you plant it in fertile earth, and it becomes a 60-foot tree with a trunk 5 feet thick and
    branches reaching 20 feet out. Touching the tree and taking an action to say its command word turns it back, and
    anyone in it falls. Spending the last charge calls for a d20 roll, and a 1 leaves it a plain quarterstaff. Only a
    druid can attune to it.

    - Kind: staff.
    - Rarity: rare.
    - Attunement: yes.
    - Uses: 10 charges, and 1d6 + 4 come back at dawn.
    - Bonus: +2.
    - Charges: 10.

  @things:items
  Scenario: Stone of Controlling Earth Elementals
    Also called: earth elemental stone
    Matters in: initiative, concentration

    With the stone touching the ground, an action and its command word summon an earth elemental, as Conjure Elemental
    does. It has its own initiative and obeys you while you concentrate, for up to 1 hour. If your concentration breaks,
    it stays and turns hostile.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: no.
    - Takes: action.
    - Uses: once, and it comes back at dawn.
    - Duration: concentration, up to 1 hour.

  @things:items
  Scenario: Stone of Good Luck
    Also called: luckstone, luck stone
    Matters in: save, skill, initiative, death-save, concentration, grapple, shove, escape, hide, spot

    Having it on you adds 1 to your ability checks and saves.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: always on.
    - Bonus: +1.

    - Does it add to death saves and concentration saves? Yes. A stone of good luck adds 1 to every saving throw,
      including death saves and concentration saves.
    - Does it add to initiative? Yes. Initiative is an ability check, so a stone of good luck adds 1 to it.
    - Does it add to attack rolls? No. A stone of good luck adds only to ability checks and saves.

  @things:items
  Scenario: Sun Blade
    Also called: sunblade
    Matters in: attack, damage-roll

    While you hold this hilt, a bonus action makes its blade of light appear or vanish. With the blade out, it is a
    magic longsword with finesse and +2 to attack and damage. Its damage is radiant, not slashing, and undead take 1d8
    more. Proficiency with either longswords or shortswords covers it. The blade gives real sunlight: 15 feet of bright
    light and 15 more of dim. An action widens or narrows both by 5 feet, between 10 and 30 feet each.

    - Kind: weapon.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: bonus action.
    - Bonus: +2.
    - Damage: a longsword's, and 1d8 extra against undead.
    - Damage type: radiant.

    - Is its light sunlight? Yes. The light of a Sun Blade is sunlight.
    - Can I use Dexterity or Sneak Attack with it? Yes. A Sun Blade has the finesse property, so it works with Dexterity
      and Sneak Attack.
    - Does it deal extra damage to undead? Yes. A Sun Blade deals an extra 1d8 radiant damage to undead.
    - Does it deal radiant damage? Yes. A Sun Blade deals radiant damage instead of slashing.

  @things:items
  Scenario: Sword of Life Stealing
    Also called: life stealing sword, sword of lifestealing
    Matters in: damage-roll

    This magic weapon is any sword. A natural 20 to hit a creature adds 3d6 necrotic damage, and you get as many
    temporary hit points as the extra damage dealt. It doesn't work on constructs or undead.

    - Kind: weapon.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: always on.
    - Damage: 3d6 extra on a natural 20.
    - Damage type: necrotic.

  @things:items
  Scenario: Sword of Sharpness
    Matters in: damage-roll

    This magic weapon is any slashing sword. When it hits an object, its damage dice count as their highest. A natural
    20 to hit a creature adds 4d6 slashing damage. You then roll a second d20, and another 20 cuts off a limb, or some
    other piece if it has none. The GM decides what that does. Its command word makes it give 10 feet of bright light
    and 10 more of dim, until you repeat the word or sheathe it.

    - Kind: weapon.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: always on.
    - Damage: 4d6 extra on a natural 20.
    - Damage type: slashing.

  @things:items
  Scenario: Sword of Wounding
    Matters in: damage-roll, heal, damage

    This magic weapon is any sword. Only a short or long rest restores the hit points that it takes away, so magic and
    regeneration don't. Once a turn, you can wound a creature that you hit with it. As each of its turns starts, the
    creature takes 1d4 necrotic damage per wound, and can then close them all with a DC 15 Constitution save. It, or
    anyone within 5 feet, can also close them with an action and a DC 15 Wisdom (Medicine) check.

    - Kind: weapon.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: no action.
    - Uses: one wound per turn.
    - Damage: 1d4 per wound each turn.
    - Damage type: necrotic.
    - Save: Constitution.
    - Dc: 15.
    - On a save: all its wounds close.

    - Does it stop healing? Yes. Hit points lost to a sword of wounding come back only through a short or long rest, not
      by magic or regeneration.

  @things:items
  Scenario: Talisman of Pure Good
    Matters in: attack, damage, cast

    Only a good creature can attune to it. Touching it deals 8d6 radiant damage to an evil creature, or 6d6 to one that
    is neither good nor evil. That repeats whenever such a creature ends its turn with it in hand or carried. A good
    cleric or paladin can use it as a holy symbol, and adds 2 to spell attacks while wearing or holding it. While you
    wear or hold it, an action and 1 charge open a fiery crack under one creature on the ground that you see within 120
    feet. This works only on an evil creature. It makes a DC 20 Dexterity save. A failure destroys it and leaves no
    body. Spending the last charge destroys the talisman.

    - Kind: wondrous item.
    - Rarity: legendary.
    - Attunement: yes.
    - Takes: action.
    - Uses: 7 charges, which never come back.
    - Bonus: +2 to spell attacks.
    - Save: Dexterity.
    - Dc: 20.
    - On a save: no effect.
    - Range: 120 feet.
    - Charges: 7.

  @things:items
  Scenario: Talisman of Ultimate Evil
    Matters in: attack, damage, cast

    Only an evil creature can attune to it. Touching it deals 8d6 necrotic damage to a good creature, or 6d6 to one that
    is neither good nor evil. That repeats whenever such a creature ends its turn with it in hand or carried. An evil
    cleric or paladin can use it as a holy symbol, and adds 2 to spell attacks while wearing or holding it. While you
    wear or hold it, an action and 1 charge open a fiery crack under one creature on the ground that you see within 120
    feet. This works only on a good creature. It makes a DC 20 Dexterity save. A failure destroys it and leaves no body.
    Spending the last charge destroys the talisman.

    - Kind: wondrous item.
    - Rarity: legendary.
    - Attunement: yes.
    - Takes: action.
    - Uses: 6 charges, which never come back.
    - Bonus: +2 to spell attacks.
    - Save: Dexterity.
    - Dc: 20.
    - On a save: no effect.
    - Range: 120 feet.
    - Charges: 6.

  @things:items
  Scenario: Talisman of the Sphere
    Matters in: skill

    While you hold it, your proficiency bonus counts twice on Intelligence (Arcana) checks to control a Sphere of
    Annihilation. If you control one as your turn starts, an action moves it 10 feet, plus 10 more for each point of
    your Intelligence modifier.

    - Kind: wondrous item.
    - Rarity: legendary.
    - Attunement: yes.

  @things:items
  Scenario: Tome of Clear Thought
    Matters in: nothing

    Studying it for 48 hours within 6 days raises your Intelligence by 2, and its maximum by 2 as well.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: 48 hours.
    - Uses: once a century.
    - Bonus: +2 Intelligence.

  @things:items
  Scenario: Tome of Leadership and Influence
    Also called: tome of leadership
    Matters in: nothing

    Studying it for 48 hours within 6 days raises your Charisma by 2, and its maximum by 2 as well.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: 48 hours.
    - Uses: once a century.
    - Bonus: +2 Charisma.

  @things:items
  Scenario: Tome of Understanding
    Matters in: nothing

    Studying it for 48 hours within 6 days raises your Wisdom by 2, and its maximum by 2 as well.

    - Kind: wondrous item.
    - Rarity: very rare.
    - Attunement: no.
    - Takes: 48 hours.
    - Uses: once a century.
    - Bonus: +2 Wisdom.

  @things:items
  Scenario: Trident of Fish Command
    Matters in: cast, concentration

    While you carry this magic trident, 1 charge casts Dominate Beast with a save DC of 15. The beast must have a
    swimming speed by nature.

    - Kind: weapon.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: action.
    - Uses: 3 charges, and 1d3 come back at dawn.
    - Dc: 15.
    - Charges: 3.

  @things:items
  Scenario: Universal Solvent
    Matters in: nothing

    As an action, you empty the tube on a surface that you can reach. It melts as much as 1 square foot of any glue at
    once, even Sovereign Glue.

    - Kind: wondrous item.
    - Rarity: legendary.
    - Attunement: no.
    - Takes: action.
    - Uses: one use.
    - Area: 1 square foot.

  @things:items
  Scenario: Vicious Weapon
    Also called: vicious sword, vicious longsword, vicious greatsword, vicious dagger, vicious rapier, vicious greataxe,
      vicious longbow
    Matters in: damage-roll

    This magic weapon adds 2d6 damage of its own type when you roll a natural 20 to hit.

    - Kind: weapon.
    - Rarity: rare.
    - Attunement: no.
    - Takes: always on.
    - Damage: 2d6 extra on a natural 20.
    - Damage type: the weapon's own.

    - Does its extra damage apply to every hit? No. A vicious weapon deals its extra 2d6 only when you roll a 20 on the
      attack.

  @things:items
  Scenario: Vorpal Sword
    Also called: vorpal blade, vorpal weapon
    Matters in: attack, damage-roll, damage

    This magic weapon is any slashing sword. It adds 3 to its attack and damage rolls, and slashing resistance doesn't
    work against it. A natural 20 to hit a creature takes off one head, which kills it if it can't live without that
    head. This fails on a creature that is immune to slashing, has no head or no need of one, has legendary actions, or
    is too big in the GM's view. That creature takes 6d8 more slashing damage instead.

    - Kind: weapon.
    - Rarity: legendary.
    - Attunement: yes.
    - Takes: always on.
    - Bonus: +3.
    - Damage: 6d8 extra on a natural 20, if the head stays on.
    - Damage type: slashing.

    - Does it behead on any critical hit? No. A Vorpal Sword beheads only when the attack's d20 shows a 20, not on other
      critical hits.
    - Can it behead a legendary creature? No. A Vorpal Sword can't behead a creature with legendary actions. That
      creature takes an extra 6d8 slashing damage instead.
    - Is there a save against losing the head? No. A Vorpal Sword allows no save when you roll a 20.

  @things:items
  Scenario: Wand of Binding
    Matters in: cast, concentration, save, escape

    While you hold it, you can cast Hold Person for 2 charges or Hold Monster for 5, with a save DC of 17. Your reaction
    and 1 charge give you Advantage on a save against being paralyzed or restrained. You can also spend 1 charge for
    Advantage on a check to get out of a grapple. Spending the last charge calls for a d20 roll, and a 1 destroys the
    wand. Only a spellcaster can attune to it.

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
    Matters in: spot, hide

    For an action, its command word and 1 charge, you sense for 1 minute which way the closest hostile creature within
    60 feet lies, but not how far off it is. It finds even hidden, invisible, disguised or ethereal ones. You must hold
    the wand the whole time. Spending the last charge calls for a d20 roll, and a 1 destroys the wand.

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
    Matters in: cast, attack, move, turn

    While you hold it, 1 charge works as Command with a save DC of 15, but the order must be to flee or grovel. For 2
    charges, each creature in a 60-foot cone makes a DC 15 Wisdom save, and one that fails is frightened of you for 1
    minute. It has to spend its turns getting as far from you as it can, won't choose to move to within 30 feet of you,
    and has no reactions. Its action can only be to Dash, to break free of what stops it moving, or to Dodge if it has
    nowhere to go. It saves again as each of its turns ends, and a success ends the effect. Spending the last charge
    calls for a d20 roll, and a 1 destroys the wand.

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
    Also called: wand of fireball, fireball wand
    Matters in: cast

    While you hold it, 1 charge casts Fireball at level 3, with a save DC of 15. Each extra charge raises it one level,
    for as many as you have. Spending the last charge calls for a d20 roll, and a 1 destroys the wand. Only a
    spellcaster can attune to it.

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
    - How many charges can I spend at once? You can spend as many charges as a wand of fireballs has left. Each one past
      the first raises the spell's level by 1.
    - Does it use my spell slots? No. A wand of fireballs spends its own charges, and needs no slot or components.
    - Can a non-caster use it? No. Only a spellcaster can attune to a wand of fireballs.
    - Does it use my spell save DC? No. A wand of fireballs always uses DC 15.
    - Can its last charge destroy it? Yes. When you spend the last charge of a wand of fireballs, roll a d20. On a 1, it
      is destroyed.
    - Can I spend several charges at once? Yes. Each charge past the first from a wand of fireballs raises the level of
      the spell by 1.

  @things:items
  Scenario: Wand of Lightning Bolts
    Also called: wand of lightning bolt, wand of lightning, lightning bolt wand
    Matters in: cast

    While you hold it, 1 charge casts Lightning Bolt at level 3, with a save DC of 15. Each extra charge raises it one
    level, for as many as you have. Spending the last charge calls for a d20 roll, and a 1 destroys the wand. Only a
    spellcaster can attune to it.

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
  Scenario: Wand of Magic Detection
    Also called: wand of detect magic
    Matters in: cast

    While you hold it, 1 charge casts Detect Magic.

    - Kind: wand.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: 3 charges, and 1d3 come back at dawn.
    - Charges: 3.

  @things:items
  Scenario: Wand of Magic Missiles
    Also called: wand of magic missile, magic missile wand
    Matters in: cast

    While you hold it, 1 charge casts Magic Missile at level 1. Each extra charge raises it one level, for as many as
    you have. Spending the last charge calls for a d20 roll, and a 1 destroys the wand.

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
    - How many charges can I spend at once? You can spend as many charges as a wand of magic missiles has left. Each one
      past the first raises the spell's level by 1.
    - Does it use my spell slots? No. A wand of magic missiles spends its own charges, and needs no slot or components.
    - Can a non-caster use it? Yes. Anyone holding a wand of magic missiles can use it, with no attunement.
    - Can its last charge destroy it? Yes. When you spend the last charge of a wand of magic missiles, roll a d20. On a
      1, it is destroyed.
    - Can I spend several charges at once? Yes. Each charge past the first from a wand of magic missiles raises the
      level of the spell by 1.

  @things:items
  Scenario: Wand of Paralysis
    Matters in: attack, save, turn

    While you hold it, an action and 1 charge send a ray at a creature that you see within 60 feet. It is paralyzed for
    1 minute unless it passes a DC 15 Constitution save. It saves again as each of its turns ends, and a success ends
    the effect. Spending the last charge calls for a d20 roll, and a 1 destroys the wand. Only a spellcaster can attune
    to it.

    - Kind: wand.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: 7 charges, and 1d6 + 1 come back at dawn.
    - Save: Constitution.
    - Dc: 15.
    - Range: 60 feet.
    - Duration: 1 minute.
    - Charges: 7.

  @things:items
  Scenario: Wand of Polymorph
    Also called: polymorph wand
    Matters in: cast, concentration

    While you hold it, 1 charge casts Polymorph with a save DC of 15. Spending the last charge calls for a d20 roll, and
    a 1 destroys the wand. Only a spellcaster can attune to it.

    - Kind: wand.
    - Rarity: very rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: 7 charges, and 1d6 + 1 come back at dawn.
    - Save: Wisdom.
    - Dc: 15.
    - Charges: 7.

  @things:items
  Scenario: Wand of Secrets
    Matters in: spot

    While you hold it, an action and 1 charge make it point to the closest trap or secret door within 30 feet, if there
    is one.

    - Kind: wand.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: 3 charges, and 1d3 come back at dawn.
    - Range: 30 feet.
    - Charges: 3.

  @things:items
  Scenario: Wand of Web
    Also called: wand of webs, web wand
    Matters in: cast, concentration

    While you hold it, 1 charge casts Web with a save DC of 15. Spending the last charge calls for a d20 roll, and a 1
    destroys the wand. Only a spellcaster can attune to it.

    - Kind: wand.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: action.
    - Uses: 7 charges, and 1d6 + 1 come back at dawn.
    - Save: Dexterity.
    - Dc: 15.
    - Charges: 7.

  @things:items
  Scenario: Wand of Wonder
    Matters in: cast

    While you hold it, you take an action, spend 1 charge and pick a creature, object or point within 120 feet. A d100
    roll on the SRD's table says what happens. Its spells have a save DC of 15, and any range given in feet becomes 120
    feet. An area is centered on your target and must include it. When several could be affected, the GM picks at
    random. Spending the last charge calls for a d20 roll, and a 1 destroys the wand. Only a spellcaster can attune to
    it.

    - Kind: wand.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: 7 charges, and 1d6 + 1 come back at dawn.
    - Dc: 15.
    - Range: 120 feet.
    - Charges: 7.

  @things:items
  Scenario: Wand of the War Mage
    Also called: war mage wand, +1 wand of the war mage, +2 wand of the war mage, +3 wand of the war mage
    Matters in: attack

    Holding it adds to your spell attack rolls: 1 if it is uncommon, 2 if rare, or 3 if very rare. Your spell attacks
    also ignore half cover. Only a spellcaster can attune to it.

    - Kind: wand.
    - Rarity: varies.
    - Attunement: yes.
    - Takes: always on.
    - Bonus: +1, +2 or +3 to spell attacks.

    - Does it raise my save DC or damage? No. A wand of the war mage adds only to spell attack rolls.
    - Does it ignore cover? Yes. Spell attacks with a wand of the war mage ignore half cover, but no greater cover.

  @things:items
  Scenario: Well of Many Worlds
    Matters in: nothing

    As an action, you spread this cloth on a solid surface to open a two-way portal to a world or plane that the GM
    picks each time. You can fold it shut with an action.

    - Kind: wondrous item.
    - Rarity: legendary.
    - Attunement: no.
    - Takes: action.
    - Uses: once, then not for 1d8 hours.
    - Area: 6 feet across.

  @things:items
  Scenario: Wind Fan
    Matters in: cast, concentration

    While you hold it, you can cast Gust of Wind with a save DC of 13. Each further use before dawn adds 20 percent to
    the chance that it fails and the fan is ruined.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: no.
    - Takes: action.
    - Uses: once safely until dawn, then at a risk.
    - Save: Strength.
    - Dc: 13.

  @things:items
  Scenario: Winged Boots
    Also called: boots of flying
    Matters in: fly, speed, move, fall

    While you wear them, you can fly as fast as you walk, for 4 hours in all. Each flight uses at least 1 minute. If the
    time runs out in midair, you sink 30 feet a round to the ground.

    - Kind: wondrous item.
    - Rarity: uncommon.
    - Attunement: yes.
    - Takes: no action.
    - Uses: 4 hours of flight, and 2 hours come back per 12 hours unused.
    - Speed: a flying speed that matches your walking speed.
    - Duration: 4 hours in all.

    - How fast do I fly? Winged Boots let you fly at your walking speed.
    - How long can I fly? Winged Boots give 4 hours of flight, in stretches of at least 1 minute. Every 12 hours unused
      restores 2 hours.
    - Do I fall when they run out? No. When Winged Boots run out in the air, you sink 30 feet a round until you land.
    - Do I have to concentrate on it? No. Winged Boots need no concentration.

  @things:items
  Scenario: Wings of Flying
    Matters in: fly, speed, move, fall

    While you wear this cloak, an action and its command word make it wings with a 60-foot flying speed. They last 1
    hour, or until you end them with another action.

    - Kind: wondrous item.
    - Rarity: rare.
    - Attunement: yes.
    - Takes: action.
    - Uses: once, then not until 1d12 hours after the wings go.
    - Speed: fly 60 feet.
    - Duration: 1 hour.
