Feature: Weapon descriptions
  Source: Equipment > Weapons > Weapon Descriptions

  @things:weapon
  Scenario: Gauntlet
    A metal glove that makes your unarmed strikes lethal. In every other way they are still unarmed attacks. Medium and
    heavy armors come with a pair, except the breastplate. The cost and weight are for one.

    - Does it deal lethal damage? Yes. A gauntlet makes your unarmed strikes lethal.
    - Does it count as armed? No. A blow with a plain gauntlet is still an unarmed attack.

  @things:weapon
  Scenario: Unarmed strike
    A punch, kick or head butt. Its damage is nonlethal, or lethal at -4 to hit. A monk, or anyone with Improved Unarmed
    Strike, chooses either at no penalty. It is always a light weapon, and bonuses to weapon damage apply to it.

  @things:weapon
  Scenario: Dagger
    You have +2 on Sleight of Hand checks to hide one on your person.

  @things:weapon
  Scenario: Spiked gauntlet
    An attack with it is an armed attack, and nobody can disarm you of it. The cost and weight are for one.

    - Can it be disarmed? No. A spiked gauntlet cannot be disarmed.
    - Does it count as armed? Yes. An attack with a spiked gauntlet is an armed attack.

  @things:weapon
  Scenario: Sickle
    It can trip. If the attempt goes against you, you may drop it and stay on your feet.

  @things:weapon
  Scenario: Shortspear
    It needs only one hand, and can be thrown.

  @things:weapon
  Scenario: Longspear
    It strikes at 10 feet, and cannot be used against an adjacent foe. Set against a charge with a readied action, it
    deals double damage to the charger.

    - Can it strike an adjacent foe? No. A longspear strikes at 10 feet, and cannot be used against an adjacent foe.
    - Can it strike 10 feet away? Yes. A longspear has reach, so a Small or Medium wielder strikes and threatens at 10
      feet.
    - Can I set it against a charge? Yes. With a readied action, a longspear deals double damage to a charging creature.

  @things:weapon
  Scenario: Quarterstaff
    You can fight with both ends, as with a one-handed and a light weapon. In one hand, only one end can be used in a
    round. It is a special monk weapon, which a monk can use in a flurry of blows.

  @things:weapon
  Scenario: Spear
    Set against a charge with a readied action, it deals double damage to the charger.

    - Can I set it against a charge? Yes. With a readied action, a spear deals double damage to a charging creature.

  @things:weapon
  Scenario: Heavy crossbow
    It takes two hands to load. You can shoot it in one hand at -4. With one in each hand, add the penalties for two
    one-handed weapons.

    - Does Strength change its damage? No. A crossbow's damage takes neither a Strength bonus nor a Strength penalty.
    - Can I load it with one hand? No. Loading a heavy crossbow takes two hands.
    - Can I shoot it with one hand? Yes. You take -4 to hit. Loading a heavy crossbow still takes two hands.

  @things:weapon
  Scenario: Light crossbow
    It takes two hands to load. You can shoot it in one hand at -2. With one in each hand, add the penalties for two
    light weapons.

    - Does Strength change its damage? No. A crossbow's damage takes neither a Strength bonus nor a Strength penalty.
    - Can I load it with one hand? No. Loading a light crossbow takes two hands.
    - Can I shoot it with one hand? Yes. You take -2 to hit. Loading a light crossbow still takes two hands.

  @things:weapon
  Scenario: Javelin
    It is not made for melee. If you stab with it, you count as not proficient and take -4.

    - Can I use it in melee? Yes. You take -4 to hit, since you count as not proficient with a javelin in melee.

  @things:weapon
  Scenario: Sling
    Your Strength modifier applies to its damage. It shoots from one hand, but takes two to load. With ordinary stones
    it is at -1 to hit, and deals damage as if one size smaller.

    - Does a Strength penalty apply to its damage? Yes. A Strength penalty comes off the damage of a sling.
    - Can I load it with one hand? No. Loading a sling takes two hands.
    - Can I shoot it with one hand? Yes. There is no penalty. Loading a sling still takes two hands.
    - Do I add my Strength to its damage? Yes. A sling adds your Strength modifier to damage, as a thrown weapon does.
    - Can it hurl ordinary stones? Yes. They are at -1 to hit, and deal the damage of a sling one size smaller.

  @things:weapon
  Scenario: Sap
    - Does it deal lethal damage? No. The damage of a sap is nonlethal.

  @things:weapon
  Scenario: Light shield bash
    A bash is an off-hand attack. It costs you the shield's AC until your next action, unless you have Improved Shield
    Bash. The shield's enhancement bonus does not help it, though the shield can be enchanted as a weapon too.

  @things:weapon
  Scenario: Spiked armor
    Spikes add 50 gp and 10 lb to a suit of armor. They deal their damage on a successful grapple attack, with -4 on the
    grapple check if you are not proficient. They can also make an ordinary or off-hand attack, but not along with
    another off-hand weapon. The armor's enhancement bonus does not help them, though they can be enchanted separately.

  @things:weapon
  Scenario: Light spiked shield
    Spikes add 10 gp and 5 lb to a shield, and make its bash pierce as if it were one size larger. The rest is as for
    any shield bash. A buckler or a tower shield cannot take them.

  @things:weapon
  Scenario: Flail
    It can trip. If the attempt goes against you, you may drop it and stay on your feet. It gives +2 on the opposed roll
    to disarm, and on the roll to keep it if you fail.

  @things:weapon
  Scenario: Rapier
    Weapon Finesse works with one of your own size, though it is not light. Holding it in two hands gives no extra
    Strength damage.

    - Do two hands give more Strength damage? No. A rapier never gets 1.5 times your Strength bonus, even in two hands.

  @things:weapon
  Scenario: Heavy shield bash
    A bash is an off-hand attack. It costs you the shield's AC until your next action, unless you have Improved Shield
    Bash. The shield's enhancement bonus does not help it, though the shield can be enchanted as a weapon too.

  @things:weapon
  Scenario: Heavy spiked shield
    Spikes add 10 gp and 5 lb to a shield, and make its bash pierce as if it were one size larger. The rest is as for
    any shield bash. A buckler or a tower shield cannot take them.

  @things:weapon
  Scenario: Trident
    Set against a charge with a readied action, it deals double damage to the charger.

    - Can I set it against a charge? Yes. With a readied action, a trident deals double damage to a charging creature.

  @things:weapon
  Scenario: Glaive
    It strikes at 10 feet, and cannot be used against an adjacent foe.

    - Can it strike an adjacent foe? No. A glaive strikes at 10 feet, and cannot be used against an adjacent foe.
    - Can it strike 10 feet away? Yes. A glaive has reach, so a Small or Medium wielder strikes and threatens at 10
      feet.

  @things:weapon
  Scenario: Heavy flail
    It can trip. If the attempt goes against you, you may drop it and stay on your feet. It gives +2 on the opposed roll
    to disarm, and on the roll to keep it if you fail.

  @things:weapon
  Scenario: Guisarme
    It strikes at 10 feet, and cannot be used against an adjacent foe. It can trip. If the attempt goes against you, you
    may drop it and stay on your feet.

    - Can it strike an adjacent foe? No. A guisarme strikes at 10 feet, and cannot be used against an adjacent foe.
    - Can it strike 10 feet away? Yes. A guisarme has reach, so a Small or Medium wielder strikes and threatens at 10
      feet.

  @things:weapon
  Scenario: Halberd
    It can trip. If the attempt goes against you, you may drop it and stay on your feet. Set against a charge with a
    readied action, it deals double damage to the charger.

    - Can I set it against a charge? Yes. With a readied action, a halberd deals double damage to a charging creature.

  @things:weapon
  Scenario: Lance
    It deals double damage from a charging mount. A rider can wield it in one hand.

    It strikes at 10 feet, and cannot be used against an adjacent foe.

    - Can it strike an adjacent foe? No. A lance strikes at 10 feet, and cannot be used against an adjacent foe.
    - Can it strike 10 feet away? Yes. A lance has reach, so a Small or Medium wielder strikes and threatens at 10 feet.
    - Does it deal double damage on a mounted charge? Yes. A lance deals double damage from the back of a charging
      mount.
    - Does it deal double damage on foot? No. A lance deals double damage only from the back of a charging mount.
    - Can I wield it in one hand while mounted? Yes. A rider can wield a lance in one hand.

  @things:weapon
  Scenario: Ranseur
    It strikes at 10 feet, and cannot be used against an adjacent foe. It gives +2 on the opposed roll to disarm, and on
    the roll to keep it if you fail.

    - Can it strike an adjacent foe? No. A ranseur strikes at 10 feet, and cannot be used against an adjacent foe.
    - Can it strike 10 feet away? Yes. A ranseur has reach, so a Small or Medium wielder strikes and threatens at 10
      feet.

  @things:weapon
  Scenario: Scythe
    It can trip. If the attempt goes against you, you may drop it and stay on your feet.

  @things:weapon
  Scenario: Longbow
    It needs two hands, and cannot be used from a mount. A Strength penalty applies to its damage, but a bonus does not.

    - Can I use it while mounted? No. A longbow is too unwieldy for a rider. A composite longbow or a shortbow will do.
    - Do I add my Strength bonus to its damage? No. A plain longbow takes a Strength penalty on damage, but never a
      bonus. That needs a composite bow.
    - Does a Strength penalty apply to its damage? Yes. A Strength penalty comes off the damage of a longbow.
    - Can I shoot it with one hand? No. Any bow needs two hands, whatever its size.

  @things:weapon
  Scenario: Composite longbow
    It needs two hands, and can be used from a mount. Each has a strength rating, which is +0 unless you pay 100 gp more
    for each point. You add your Strength bonus to damage up to that rating, and take -2 to hit if your bonus is below
    it. For proficiency and feats it counts as a longbow.

    - Can I use it while mounted? Yes. A composite longbow can be shot from a mount.
    - Does a Strength penalty apply to its damage? Yes. A Strength penalty comes off the damage of a composite longbow.
    - Can I shoot it with one hand? No. Any bow needs two hands, whatever its size.
    - Do I add my Strength bonus to its damage? Yes. You add it up to the bow's strength rating. An ordinary composite
      longbow has a rating of +0.
    - Is there a penalty if I am too weak for it? Yes. If your Strength bonus is below the bow's strength rating, you
      take -2 to hit with it.

  @things:weapon
  Scenario: Shortbow
    It needs two hands, and can be used from a mount. A Strength penalty applies to its damage, but a bonus does not.

    - Can I use it while mounted? Yes. A shortbow can be shot from a mount.
    - Do I add my Strength bonus to its damage? No. A plain shortbow takes a Strength penalty on damage, but never a
      bonus. That needs a composite bow.
    - Does a Strength penalty apply to its damage? Yes. A Strength penalty comes off the damage of a shortbow.
    - Can I shoot it with one hand? No. Any bow needs two hands, whatever its size.

  @things:weapon
  Scenario: Composite shortbow
    It needs two hands, and can be used from a mount. Each has a strength rating, which is +0 unless you pay 75 gp more
    for each point. You add your Strength bonus to damage up to that rating, and take -2 to hit if your bonus is below
    it. For proficiency and feats it counts as a shortbow.

    - Can I use it while mounted? Yes. A composite shortbow can be shot from a mount.
    - Does a Strength penalty apply to its damage? Yes. A Strength penalty comes off the damage of a composite shortbow.
    - Can I shoot it with one hand? No. Any bow needs two hands, whatever its size.
    - Do I add my Strength bonus to its damage? Yes. You add it up to the bow's strength rating. An ordinary composite
      shortbow has a rating of +0.
    - Is there a penalty if I am too weak for it? Yes. If your Strength bonus is below the bow's strength rating, you
      take -2 to hit with it.

  @things:weapon
  Scenario: Kama
    It can trip. If the attempt goes against you, you may drop it and stay on your feet. It is a special monk weapon,
    which a monk can use in a flurry of blows.

  @things:weapon
  Scenario: Nunchaku
    It gives +2 on the opposed roll to disarm, and on the roll to keep it if you fail. It is a special monk weapon,
    which a monk can use in a flurry of blows.

  @things:weapon
  Scenario: Sai
    It gives +4 on the opposed roll to disarm, and on the roll to keep it if you fail. It is a special monk weapon,
    which a monk can use in a flurry of blows.

  @things:weapon
  Scenario: Siangham
    It is a special monk weapon, which a monk can use in a flurry of blows.

  @things:weapon
  Scenario: Bastard sword
    In one hand it is an exotic weapon. In two hands it counts as a martial weapon.

    - Can I use it in two hands as a martial weapon? Yes. In two hands a bastard sword is a martial weapon. In one hand
      it is exotic.
    - Does one hand need special training? Yes. Using a bastard sword in one hand takes Exotic Weapon Proficiency.

  @things:weapon
  Scenario: Dwarven waraxe
    In one hand it is an exotic weapon, except to a dwarf. It counts as martial for a dwarf, for a Medium wielder who
    uses two hands, and for a Large one who uses one.

    - Can I use it in two hands as a martial weapon? Yes. In two hands a dwarven waraxe is a martial weapon to a
      Medium wielder. In one hand it is exotic, except to a dwarf or a Large wielder.
    - Is it a martial weapon for a dwarf? Yes. To a dwarf, a dwarven waraxe is a martial weapon, even in one hand.

  @things:weapon
  Scenario: Whip
    It strikes anywhere within 15 feet, adjacent squares included, but threatens none of them. Using it provokes as a
    ranged attack does. Its damage is nonlethal, and it deals none against an armor bonus of +1 or more, or natural
    armor of +3 or more. Weapon Finesse works with one of your own size.

    It can trip. If the attempt goes against you, you may drop it and stay on your feet. It gives +2 on the opposed roll
    to disarm, and on the roll to keep it if you fail.

    - Can it strike an adjacent foe? Yes. A whip strikes anywhere within 15 feet, adjacent squares included.
    - Do I threaten with it? No. A whip threatens no squares, so it makes no attacks of opportunity and cannot help to
      flank.
    - Does using it provoke? Yes. Attacking with a whip provokes an attack of opportunity, as a ranged attack does.
    - Does it hurt someone in armor? No. A whip deals no damage to anyone with an armor bonus of +1 or more, or natural
      armor of +3 or more.
    - Does it deal lethal damage? No. A whip deals nonlethal damage.

  @things:weapon
  Scenario: Orc double axe
    You can fight with both ends, as with a one-handed and a light weapon. In one hand, only one end can be used in a
    round.

  @things:weapon
  Scenario: Spiked chain
    It has reach, and unlike most reach weapons it can also strike an adjacent foe. Weapon Finesse works with one of
    your own size.

    It can trip. If the attempt goes against you, you may drop it and stay on your feet. It gives +2 on the opposed roll
    to disarm, and on the roll to keep it if you fail.

    - Can it strike an adjacent foe? Yes. A spiked chain strikes and threatens both adjacent foes and those 10 feet
      away.

  @things:weapon
  Scenario: Dire flail
    You can fight with both ends, as with a one-handed and a light weapon. In one hand, only one end can be used in a
    round. It can trip. If the attempt goes against you, you may drop it and stay on your feet. It gives +2 on the
    opposed roll to disarm, and on the roll to keep it if you fail.

  @things:weapon
  Scenario: Gnome hooked hammer
    Its blunt head bludgeons with a x3 critical, and its hook pierces with a x4. Either may be the primary end. The
    table gives the hook the smaller die: 1d6, or 1d4 if Small. The description's 1d6 and 1d4 match the Small weapon. To
    gnomes it is a martial weapon.

    You can fight with both ends, as with a one-handed and a light weapon. In one hand, only one end can be used in a
    round. It can trip. If the attempt goes against you, you may drop it and stay on your feet.

    - Is it a martial weapon for a gnome? Yes. To a gnome, a gnome hooked hammer is a martial weapon.

  @things:weapon
  Scenario: Two-bladed sword
    You can fight with both ends, as with a one-handed and a light weapon. In one hand, only one end can be used in a
    round.

  @things:weapon
  Scenario: Dwarven urgrosh
    Its axe head slashes for 1d8 and its spear head pierces for 1d6, or 1d6 and 1d4 if Small. Either may be the primary
    end. Against a charge it is the spear head that strikes. To dwarves it is a martial weapon.

    You can fight with both ends, as with a one-handed and a light weapon. In one hand, only one end can be used in a
    round. Set against a charge with a readied action, it deals double damage to the charger.

    - Can I set it against a charge? Yes. With a readied action, a dwarven urgrosh deals double damage to a charging
      creature.
    - Is it a martial weapon for a dwarf? Yes. To a dwarf, a dwarven urgrosh is a martial weapon.

  @things:weapon
  Scenario: Bolas
    They can trip at range, and a failed attempt never lets the target trip you back.

    - Does it deal lethal damage? No. The damage of bolas is nonlethal.
    - Can I be tripped in return? No. A failed trip with bolas never lets the target trip you.

  @things:weapon
  Scenario: Hand crossbow
    It takes two hands to load, but shoots from one at no penalty. With one in each hand, take the penalties for two
    light weapons.

    - Does Strength change its damage? No. A crossbow's damage takes neither a Strength bonus nor a Strength penalty.
    - Can I load it with one hand? No. Loading a hand crossbow takes two hands.
    - Can I shoot it with one hand? Yes. There is no penalty. Loading a hand crossbow still takes two hands.

  @things:weapon
  Scenario: Repeating heavy crossbow
    It holds a case of 5 bolts, and a lever loads each. It shoots from one hand as a heavy crossbow does, but the lever
    and a new case both need two.

    - Does Strength change its damage? No. A crossbow's damage takes neither a Strength bonus nor a Strength penalty.

  @things:weapon
  Scenario: Repeating light crossbow
    It holds a case of 5 bolts, and a lever loads each. It shoots from one hand as a light crossbow does, but the lever
    and a new case both need two.

    - Does Strength change its damage? No. A crossbow's damage takes neither a Strength bonus nor a Strength penalty.

  @things:weapon
  Scenario: Net
    Throwing it is a ranged touch attack, out to 10 feet, on a creature within one size of you. A hit entangles the
    target. Win an opposed Strength check while you hold the trailing rope, and the target can go only as far as the
    rope allows. To cast a spell it needs a DC 15 Concentration check.

    A full-round action frees it, with a DC 20 Escape Artist check or a DC 25 Strength check. The net has 5 hit points.
    Once unfolded it is at -4 to hit. Folding it takes 2 rounds, or 4 if you are not proficient.

    - Hit points: 5.

    - Is it a touch attack? Yes. Throwing a net is a ranged touch attack, out to 10 feet.
    - Does it deal damage? No. A net deals no damage. A hit entangles the target.

  @things:weapon
  Scenario: Shuriken
    It cannot be used in melee. It counts as ammunition when you draw it, craft it or try to recover it. The cost and
    weight are for five.

    It is a special monk weapon, which a monk can use in a flurry of blows.

    - Can I use it in melee? No. A shuriken cannot be used as a melee weapon.
    - Can I draw it as a free action? Yes. Shuriken are drawn as ammunition is, with a free action.
