Feature: Ranged and mounted feats
  Source: Feats

  @things:feats
  Scenario: Point Blank Shot
    Source: Feats > Point Blank Shot
    Also called: PBS, point blank
    Matters in: attack, damage-roll

    Your ranged weapons have +1 to hit and +1 damage against a target within 30 feet.

    - Prerequisites: none.
    - Fighter bonus feat: yes.
    - Bonus: +1 to hit and to damage, within 30 feet.
    - Range: 30 feet.

    - Does it add to damage? Yes. Point Blank Shot gives +1 damage as well as +1 to hit, within 30 feet.
    - Does it work with thrown weapons? Yes. Point Blank Shot works with any ranged weapon, thrown or shot, within 30
      feet.
    - Does it work at exactly 30 feet? Yes. Point Blank Shot reaches up to 30 feet, and that includes 30.
    - Does it work beyond 30 feet? No. Point Blank Shot gives nothing against a target more than 30 feet away.
    - Does it work in melee? No. Point Blank Shot is only for ranged weapons.
    - Does it remove the penalty for shooting into melee? No. That takes Precise Shot. Point Blank Shot only gives +1 to
      hit and damage within 30 feet.
    - Does it stop my shot from provoking? No. A ranged attack provokes as usual, with or without Point Blank Shot.

  @things:feats
  Scenario: Precise Shot
    Source: Feats > Precise Shot
    Matters in: attack

    You take no -4 for shooting or throwing at a target that is in melee. Any cover that it has still counts.

    - Prerequisites: Point Blank Shot.
    - Fighter bonus feat: yes.

    - Does it ignore cover? No. Precise Shot removes only the -4 for shooting into melee. Cover still counts, even from
      a creature in the way.
    - Does it remove the penalty for shooting into melee? Yes. With Precise Shot you take no -4 for shooting or throwing
      into melee.
    - Does it stop my shot from provoking? No. A ranged attack provokes as usual, with or without Precise Shot.
    - Does it let me pick my target in a grapple? No. You still roll at random for which grappler you strike, unless you
      have Improved Precise Shot.

  @things:feats
  Scenario: Improved Precise Shot
    Source: Feats > Improved Precise Shot
    Matters in: attack

    Your ranged attacks disregard the AC from cover and the miss chance from concealment, unless either is total. When
    you shoot or throw into a grapple, you never strike the wrong grappler. A ranger of the archery style has it from
    level 11, without its prerequisites, in light armor or none.

    - Prerequisites: Dexterity 19, Point Blank Shot, Precise Shot and a base attack bonus of +11.
    - Fighter bonus feat: yes.

    - Does it ignore cover and concealment? Yes. Improved Precise Shot ignores cover and concealment, unless they are
      total.
    - Does it ignore total cover or total concealment? No. Total cover and total concealment work as usual against
      Improved Precise Shot.
    - Can I pick my target in a grapple? Yes. With Improved Precise Shot, a shot into a grapple always goes at the
      opponent that you chose.

  @things:feats
  Scenario: Far Shot
    Source: Feats > Far Shot
    Matters in: attack

    Your range increment is half as long again with a projectile weapon, and twice as long with a thrown one.

    - Prerequisites: Point Blank Shot.
    - Fighter bonus feat: yes.

    - Does it work with thrown weapons? Yes. Far Shot doubles a thrown weapon's range increment.
    - Does it double a bow's range? No. Far Shot multiplies a projectile weapon's range increment by 1.5. Only a thrown
      weapon's is doubled.
    - Does it extend Point Blank Shot or Sneak Attack? No. Far Shot lengthens only range increments. Those limits stay
      at 30 feet.

  @things:feats
  Scenario: Rapid Shot
    Source: Feats > Rapid Shot
    Matters in: attack, full-attack, turn

    A full attack with a ranged weapon gives you one more attack, at your highest base attack bonus. All of your attacks
    that round are at -2. A ranger of the archery style has it from level 2, without its prerequisites, in light armor
    or none.

    - Prerequisites: Dexterity 13 and Point Blank Shot.
    - Fighter bonus feat: yes.
    - Penalty: -2 on every attack that round.
    - Action: a full attack, which is a full-round action.

    - Does it need a full attack? Yes. Rapid Shot works only in a full attack, so you can move no more than a 5-foot
      step.
    - Can I use it as a standard action? No. Rapid Shot needs a full attack, so you cannot also take a move action.
    - Does its penalty apply to every attack? Yes. With Rapid Shot, every attack that round is at -2, the extra one and
      the usual ones alike.
    - Does it work with thrown weapons? Yes. Rapid Shot works with any ranged weapon, if you can draw them fast enough,
      as with Quick Draw.
    - Can I use it along with Manyshot? No. Rapid Shot needs a full attack, and Manyshot is a standard action of its
      own.
    - Does it work with a crossbow? No. Rapid Shot needs a crossbow that reloads as a free action, as a repeating one
      does, or a light or hand one with Rapid Reload.

  @things:feats
  Scenario: Manyshot
    Source: Feats > Manyshot
    Also called: many shot
    Matters in: attack, full-attack

    As a standard action, you loose two arrows at one opponent within 30 feet, with one attack roll at -4. With a base
    attack bonus of +11 you may loose three at -6, and with +16 four at -8.

    Each arrow deals its own damage, and meets damage reduction and resistances separately. Precision damage counts
    once, and only the first arrow can deal critical damage. A ranger of the archery style has it from level 6, without
    its prerequisites, in light armor or none.

    - Prerequisites: Dexterity 17, Point Blank Shot, Rapid Shot and a base attack bonus of +6.
    - Fighter bonus feat: yes.
    - Penalty: -4 for two arrows, -6 for three and -8 for four.
    - Range: 30 feet.
    - Action: a standard action.

    - Is it a standard action? Yes. Manyshot is a standard action, so you can also move.
    - Can I use it in a full attack? No. Manyshot is a standard action of its own, and no part of a full attack.
    - Can I shoot at different targets? No. All of Manyshot's arrows go at one opponent, within 30 feet.
    - Does Sneak Attack apply to every arrow? No. With Manyshot, precision damage counts only once, and only the first
      arrow can be a critical hit.
    - Do I roll to hit for each arrow? No. Manyshot uses one attack roll for all its arrows.
    - Does it work beyond 30 feet? No. Manyshot's target must be within 30 feet.
    - Does it work with a crossbow or thrown weapons? No. Manyshot fires only arrows.
    - Does damage reduction apply to each arrow? Yes. Damage reduction and resistances apply to each of Manyshot's
      arrows separately.

  @things:feats
  Scenario: Shot on the Run
    Source: Feats > Shot on the Run
    Matters in: turn

    Whenever you make a single ranged attack with the attack action, you may move before it and after it, up to your
    speed in all.

    - Prerequisites: Dexterity 13, Dodge, Mobility, Point Blank Shot and a base attack bonus of +4.
    - Fighter bonus feat: yes.

    - Can I move before and after the shot? Yes. Shot on the Run lets you move both before and after one ranged attack,
      up to your speed in all.
    - Can I make a full attack with it? No. Shot on the Run allows only a single attack, with the attack action.
    - Does it stop attacks of opportunity? No. With Shot on the Run, both the movement and the shot provoke as usual.

  @things:feats
  Scenario: Rapid Reload
    Source: Feats > Rapid Reload
    Matters in: full-attack, turn

    Choose hand, light or heavy crossbows. You reload a hand or light one as a free action, and so can make a full
    attack with it as with a bow. You reload a heavy one as a move action. Reloading provokes as usual. You may take the
    feat again for another type.

    - Prerequisites: proficiency with the chosen crossbow.
    - Fighter bonus feat: yes.
    - Action: a free action to reload a hand or light crossbow, and a move action for a heavy one.

    - Does reloading still provoke? Yes. Reloading a crossbow provokes an attack of opportunity, even with Rapid Reload.
    - Can I make a full attack with a light crossbow? Yes. With Rapid Reload, a light or hand crossbow shoots as often
      in a full attack as a bow does.
    - Can I make a full attack with a heavy crossbow? No. Even with Rapid Reload, a heavy crossbow takes a move action
      to reload.
    - Does it work with a sling? No. Rapid Reload is only for one type of crossbow.

  @things:feats
  Scenario: Deflect Arrows
    Source: Feats > Deflect Arrows
    Also called: deflect arrow
    Matters in: attack

    Once a round, you may knock aside a ranged weapon that would hit you, and take no damage. It takes no action. You
    need an empty hand, must know of the attack, and cannot be flat-footed. It does not work on unusually massive
    missiles, or on the ranged attacks of spells. A monk may take this as a bonus feat at level 2, without its
    prerequisites.

    - Prerequisites: Dexterity 13 and Improved Unarmed Strike.
    - Fighter bonus feat: yes.
    - Uses: once a round.
    - Action: none.

    - Does it work while I am flat-footed? No. To use Deflect Arrows you must know of the attack and not be flat-footed.
    - Does it work on spells? No. Deflect Arrows cannot stop a spell's ranged attack, or an unusually massive missile.
    - Does it work on bolts and thrown weapons? Yes. Deflect Arrows works on any ranged weapon that is not unusually
      massive.
    - Can I use it more than once a round? No. Deflect Arrows works once a round.
    - Do I need a free hand? Yes. Deflect Arrows needs at least one hand that holds nothing.
    - Can I use it with both hands full? No. Deflect Arrows needs at least one hand that holds nothing.
    - Does it take an action or a roll? No. Deflect Arrows takes no action and no roll.

  @things:feats
  Scenario: Snatch Arrows
    Source: Feats > Snatch Arrows
    Matters in: nothing

    With an empty hand, you may catch a missile that you deflect. You may keep a thrown weapon, or hurl it straight back
    at the thrower, out of turn.

    - Prerequisites: Dexterity 15, Deflect Arrows and Improved Unarmed Strike.
    - Fighter bonus feat: yes.

    - Can I throw the weapon straight back? Yes. With Snatch Arrows you may throw a caught thrown weapon back at once,
      even out of turn.

  @things:feats
  Scenario: Mounted Combat
    Source: Feats > Mounted Combat
    Matters in: nothing

    Once a round, when an attack hits your mount, you may react with a Ride check. If the check beats the attack roll,
    the hit is undone.

    - Prerequisites: 1 rank in Ride.
    - Fighter bonus feat: yes.
    - Uses: once a round.

    - Can I negate a hit on my mount? Yes. Once a round, Mounted Combat undoes a hit on your mount if your Ride check
      beats the attack roll.
    - Can I use it more than once a round? No. Mounted Combat can undo a hit on your mount only once a round.
    - Does it protect the rider? No. Mounted Combat undoes only hits on your mount.

  @things:feats
  Scenario: Mounted Archery
    Source: Feats > Mounted Archery
    Matters in: attack

    You take half the penalty for shooting from a moving mount: -2 if it makes a double move, and -4 if it runs.

    - Prerequisites: 1 rank in Ride, and Mounted Combat.
    - Fighter bonus feat: yes.
    - Penalty: -2 if the mount makes a double move, and -4 if it runs.

    - Does it remove the penalty? No. Mounted Archery only halves it: -2 on a double move, and -4 at a run.

  @things:feats
  Scenario: Ride-By Attack
    Source: Feats > Ride-By Attack
    Also called: ride-by
    Matters in: nothing

    On a mounted charge, you may ride on after the attack, along the same straight line, up to twice your mount's speed
    in all. The creature that you attack gets no attack of opportunity on you or your mount.

    - Prerequisites: 1 rank in Ride, and Mounted Combat.
    - Fighter bonus feat: yes.

    - Can I keep moving after the attack? Yes. Ride-By Attack lets you go on along the line of the charge, up to twice
      your mount's speed in all.
    - Can I turn after the attack? No. With Ride-By Attack you must keep to the straight line of the charge.
    - Does my target get an attack of opportunity? No. With Ride-By Attack, the creature that you attack gets none on
      you or your mount. Others do.

  @things:feats
  Scenario: Spirited Charge
    Source: Feats > Spirited Charge
    Matters in: damage-roll

    On a mounted charge, your melee weapon deals double damage. A lance deals triple.

    - Prerequisites: 1 rank in Ride, Mounted Combat and Ride-By Attack.
    - Fighter bonus feat: yes.
    - Multiplier: double damage on a mounted charge, or triple with a lance.

    - Does a lance deal triple damage? Yes. With Spirited Charge, a lance deals triple damage on a mounted charge.
    - Does it work on foot? No. Spirited Charge works only on a mounted charge.
    - Does it work with any melee weapon? Yes. Spirited Charge doubles any melee weapon's damage on a mounted charge,
      and triples a lance's.

  @things:feats
  Scenario: Trample
    Source: Feats > Trample
    Matters in: overrun

    A creature that you overrun while mounted cannot choose to step aside. If it is knocked down, your mount may attack
    it once with a hoof, with the usual +4 against the prone.

    - Prerequisites: 1 rank in Ride, and Mounted Combat.
    - Fighter bonus feat: yes.

    - Can the target step aside? No. With Trample, the target of your overrun cannot choose to avoid you.
