Feature: Feats and fighting styles
  Source: Feats

  @things:feats
  Scenario: Archery
    Source: Classes > Fighter
    Also called: archery style, archery fighting style
    Matters in: attack

    Your attack rolls with ranged weapons get +2. It adds nothing to damage.

    - Kind: fighting style.
    - Needs: the Fighting Style feature of a fighter or ranger.
    - Takes: always on.
    - Bonus: +2 to attack rolls.

    - Does it add to damage? No. Archery adds 2 to attack rolls only, not to damage.
    - Does it work with a thrown dagger or javelin? No. Archery applies only to ranged weapons, and a thrown dagger,
      handaxe, or javelin is still a melee weapon.
    - Does it work with crossbows, slings, and darts? Yes. Archery applies to every ranged weapon, including crossbows,
      slings, and darts.
    - Does it work with a spell attack? No. Archery applies only to ranged weapons, not to spell attacks.

  @things:feats
  Scenario: Defense (fighting style)
    Source: Classes > Fighter
    Also called: defense style
    Matters in: armor-class

    You get +1 AC as long as you wear armor.

    - Kind: fighting style.
    - Needs: the Fighting Style feature of a fighter, paladin, or ranger.
    - Takes: always on.
    - Ac: +1.
    - Bonus: +1 to AC.

    - Does it work without armor? No. Defense gives its +1 AC only while you wear armor. Mage Armor and Unarmored
      Defense do not count.

  @things:feats
  Scenario: Dueling
    Source: Classes > Fighter
    Also called: dueling style, dueling fighting style, duelling
    Matters in: damage-roll

    A melee weapon that you wield one-handed gets +2 on its damage rolls, provided that you wield no other weapon.

    - Kind: fighting style.
    - Needs: the Fighting Style feature of a fighter, paladin, or ranger.
    - Takes: always on.
    - Damage: +2.
    - Bonus: +2 to damage rolls.

    - Does it work with a shield? Yes. A shield is not a weapon, so Dueling works with a one-handed weapon and a shield.
    - Does it work with two weapons? No. Dueling works only while you wield one melee weapon in one hand and no other
      weapon.
    - Does it work with a weapon in both hands? No. Dueling needs the weapon to be held in one hand.
    - Does it work on an attack roll? No. Dueling adds 2 to damage rolls only, not to attack rolls.

  @things:feats
  Scenario: Grappler
    Source: Feats
    Also called: Punch and Grab, Fast Wrestler
    Matters in: attack, grapple

    Your attack rolls have Advantage against any creature that you are grappling. With an action, you may also try to
    pin it by making another grapple check. A success leaves both of you restrained for as long as the grapple lasts.

    - Kind: feat.
    - Needs: Strength 13 or higher.
    - Takes: always on.

    - Does it give Advantage against a creature I am grappling? Yes. The Grappler feat gives you Advantage on attack
      rolls against a creature that you are grappling.
    - Can I damage and grapple with one punch? No. The Grappler feat gives no way to deal damage and grapple with one
      attack.
    - Does pinning restrain me too? Yes. A pin with the Grappler feat leaves both you and the target restrained until
      the grapple ends.

  @things:feats
  Scenario: Great Weapon Fighting
    Source: Classes > Fighter
    Also called: GWF
    Matters in: damage-roll

    You may reroll each damage die that shows 1 or 2, and the second roll stands even if it is 1 or 2 again. It works
    only on an attack with a two-handed or versatile melee weapon that you hold in both hands.

    - Kind: fighting style.
    - Needs: the Fighting Style feature of a fighter or paladin.
    - Takes: always on.

    - Do I reroll 1s and 2s? Yes. Great Weapon Fighting rerolls each damage die that shows 1 or 2, once, and you must
      keep the new roll.
    - Can I reroll again if I get another 1? No. With Great Weapon Fighting you must keep the new roll, even if it is a
      1 or 2.
    - Does it work with a versatile weapon in two hands? Yes. Great Weapon Fighting works with a versatile melee weapon
      while you hold it in two hands.
    - Does it work with a bow or crossbow? No. Great Weapon Fighting works only with a melee weapon held in two hands.

  @things:feats
  Scenario: Protection (fighting style)
    Source: Classes > Fighter
    Also called: protection style
    Matters in: attack

    While you wield a shield, your reaction gives Disadvantage to one attack roll against a target no more than 5 feet
    from you. You have to see the attacker, and the target can't be you.

    - Kind: fighting style.
    - Needs: the Fighting Style feature of a fighter or paladin.
    - Takes: reaction.
    - Range: 5 feet.

    - Can I use it on myself? No. Protection works only on an attack against someone else within 5 feet of you.
    - Do I need a shield? Yes. Protection works only while you wield a shield.
    - Does it work against ranged attacks? Yes. Protection works on any attack by a creature that you can see, if its
      target is within 5 feet of you.
    - Can I use it after I have spent my reaction? No. Protection takes your reaction and affects one attack roll.

  @things:feats
  Scenario: Two-Weapon Fighting style
    Source: Classes > Fighter
    Also called: TWF style, two-weapon fighting feat
    Matters in: damage-roll

    In two-weapon fighting, your second attack gets your ability modifier on its damage.

    - Kind: fighting style.
    - Needs: the Fighting Style feature of a fighter or ranger.
    - Takes: always on.
    - Bonus: your ability modifier, on the second attack's damage.

    - Does it add my modifier to the off-hand damage? Yes. With the Two-Weapon Fighting style, the extra attack's damage
      includes your ability modifier.
    - Does it let me use weapons that are not light? No. The Two-Weapon Fighting style only adds your modifier to the
      damage. Both weapons must still be light.
