Feature: Feats and fighting styles
  Source: Feats

  @things:feats
  Scenario: Alert (feat)
    Source: Feats
    Also called: Initiative Swap
    Matters in: initiative

    Your initiative rolls get your proficiency bonus. Right after rolling, you may trade initiative with one willing
    ally in that fight, unless either of you is incapacitated.

    - Kind: feat.
    - Takes: always on.
    - Bonus: your proficiency bonus, on initiative.

    - Does it stop me from being surprised? No. Alert does not prevent surprise. It adds your proficiency bonus to
      initiative and lets you swap initiative with a willing ally.
    - Can I swap initiative with an enemy? No. Alert swaps initiative only with a willing ally, right after the roll,
      and neither of you can be incapacitated.
    - Can I swap initiative with an ally? Yes. Right after rolling initiative, Alert lets you trade results with one
      willing ally in the fight, if neither of you is incapacitated.

  @things:feats
  Scenario: Archery
    Source: Feats

    Your attack rolls with ranged weapons get +2. It adds nothing to damage.

    - Kind: fighting style.
    - Needs: the Fighting Style feature.
    - Takes: always on.
    - Bonus: +2 to attack rolls.

    - Does it add to damage? No. Archery adds 2 to attack rolls only, not to damage.
    - Does it work with a thrown dagger or javelin? No. Archery applies only to ranged weapons, and a thrown dagger,
      handaxe, or javelin is still a melee weapon.
    - Does it work with crossbows, slings, and darts? Yes. Archery applies to every ranged weapon, including crossbows,
      slings, and darts.
    - Does it work with a spell attack? No. Archery applies only to ranged weapons, not to spell attacks.

  @things:feats
  Scenario: Blessed Warrior
    Source: Classes > Paladin
    Matters in: nothing

    In place of a Fighting Style feat, you learn two cleric cantrips, which you cast with Charisma as paladin spells.
    With each new paladin level, you may swap one for another cleric cantrip.

    - Kind: fighting style.
    - Needs: the Fighting Style feature of a paladin.
    - Takes: always on.

  @things:feats
  Scenario: Boon of Combat Prowess
    Source: Feats
    Also called: Peerless Aim
    Matters in: attack

    You may turn a missed attack roll of yours into a hit. You can't do so again until your next turn starts. You also
    add 1 to any one ability score, up to 30.

    - Kind: feat.
    - Needs: level 19 or higher.
    - Takes: no action.
    - Uses: once, and it comes back when your next turn starts.

  @things:feats
  Scenario: Boon of Dimensional Travel
    Source: Feats
    Also called: Blink Steps
    Matters in: move, turn

    Right after your Attack action or Magic action, you may teleport as far as 30 feet. You must see the space, and it
    must be empty. You also add 1 to any one ability score, up to 30.

    - Kind: feat.
    - Needs: level 19 or higher.
    - Takes: no action.
    - Range: 30 feet.

  @things:feats
  Scenario: Boon of Fate
    Source: Feats
    Also called: Improve Fate
    Matters in: attack, save, skill

    After an attack roll, ability check, or save succeeds or fails, you may add 2d4 to it or take 2d4 off it. The roll
    can be yours or that of a creature within 60 feet. You get one use, which comes back when you roll initiative or end
    a short or long rest. You also add 1 to any one ability score, up to 30.

    - Kind: feat.
    - Needs: level 19 or higher.
    - Takes: no action.
    - Uses: once.
    - Recharge: rolling initiative, or a short or long rest.
    - Die: 2d4.
    - Range: 60 feet.

  @things:feats
  Scenario: Boon of Irresistible Offense
    Source: Feats
    Also called: Overcome Defenses, Overwhelming Strike
    Matters in: damage, damage-roll

    Resistance never reduces your bludgeoning, piercing, or slashing damage. You add 1 to Strength or Dexterity, up
    to 30. When your attack roll's d20 shows 20, you may add that whole score, not its modifier, as extra damage of
    the attack's type.

    - Kind: feat.
    - Needs: level 19 or higher.
    - Takes: always on.
    - Damage: on a natural 20, the whole ability score that this feat raised.

  @things:feats
  Scenario: Boon of Spell Recall
    Source: Feats
    Matters in: cast

    Each time you cast with a slot of level 1 to 4, roll a d4. You keep the slot if the die matches its level. You also
    add 1 to Intelligence, Wisdom, or Charisma, up to 30.

    - Kind: feat.
    - Needs: level 19 or higher, and the Spellcasting feature.
    - Takes: always on.
    - Die: d4.

  @things:feats
  Scenario: Boon of Truesight
    Source: Feats
    Matters in: spot, hide, attack

    You have truesight out to 60 feet. You also add 1 to any one ability score, up to 30.

    - Kind: feat.
    - Needs: level 19 or higher.
    - Takes: always on.
    - Range: 60 feet.

  @things:feats
  Scenario: Boon of the Night Spirit
    Source: Feats
    Also called: Merge with Shadows, Shadowy Form
    Matters in: damage, hide, attack

    Dim light or darkness gives you resistance to every damage type but psychic and radiant, which takes no action.
    There you may also turn invisible with a bonus action. The invisibility ends right after your next action, bonus
    action, or reaction. You also add 1 to any one ability score, up to 30.

    - Kind: feat.
    - Needs: level 19 or higher.
    - Takes: bonus action.

  @things:feats
  Scenario: Defense (fighting style)
    Source: Feats

    You get +1 AC as long as you wear armor, whether light, medium, or heavy. A shield alone doesn't count.

    - Kind: fighting style.
    - Needs: the Fighting Style feature.
    - Takes: always on.
    - Ac: +1.
    - Bonus: +1 to AC.

    - Does it work without armor? No. Defense gives its +1 AC only while you wear armor. Mage Armor and Unarmored
      Defense do not count.

  @things:feats
  Scenario: Druidic Warrior
    Source: Classes > Ranger
    Matters in: nothing

    In place of a Fighting Style feat, you learn two druid cantrips, which you cast with Wisdom as ranger spells. With
    each new ranger level, you may swap one for another druid cantrip.

    - Kind: fighting style.
    - Needs: the Fighting Style feature of a ranger.
    - Takes: always on.

  @things:feats
  Scenario: Grappler
    Source: Feats
    Matters in: attack, grapple, move

    Your attack rolls have Advantage against any creature that you are grappling. Moving it costs you no extra movement
    if it is no larger than you. Once per turn, an unarmed strike that hits during your Attack action on your turn may
    both deal damage and try to grapple. You also add 1 to Strength or Dexterity, up to 20.

    - Kind: feat.
    - Needs: level 4 or higher, and Strength or Dexterity 13 or higher.
    - Takes: always on.

    - Does it give Advantage against a creature I am grappling? Yes. The Grappler feat gives you Advantage on attack
      rolls against a creature that you are grappling.
    - Can I damage and grapple with one punch? Yes. Once per turn, Grappler lets an unarmed hit in your Attack action
      both deal damage and attempt a grapple.

  @things:feats
  Scenario: Great Weapon Fighting
    Source: Feats

    You may count each damage die that shows 1 or 2 as a 3. There is no reroll. It works only on an attack with a
    two-handed or versatile melee weapon that you hold in both hands.

    - Kind: fighting style.
    - Needs: the Fighting Style feature.
    - Takes: always on.

    - Do I reroll 1s and 2s? No. Great Weapon Fighting gives no reroll. Each damage die that shows 1 or 2 counts as 3.
    - Can I reroll again if I get another 1? No. Great Weapon Fighting gives no reroll. Each damage die that shows 1 or
      2 counts as 3.
    - Does it work with a versatile weapon in two hands? Yes. Great Weapon Fighting works with a versatile melee weapon
      while you hold it in two hands.
    - Does it work with a bow or crossbow? No. Great Weapon Fighting works only with a melee weapon held in two hands.

  @things:feats
  Scenario: Magic Initiate
    Source: Feats
    Matters in: nothing

    You pick the cleric, druid, or wizard list, and learn two cantrips and one level 1 spell from it. You also pick
    Intelligence, Wisdom, or Charisma to cast them with. The level 1 spell is always prepared. It can be cast with no
    slot once per long rest, and with any slots that you have. With each new level, you may swap one of the spells for
    another of its level on that list. You can take the feat again, but only with another list.

    - Kind: feat.
    - Takes: always on.
    - Uses: once per long rest for the level 1 spell with no slot.

    - Can I cast its spell with my own slots? Yes. You can cast the level 1 spell from Magic Initiate with any slots
      that you have, as well as once free per long rest.
    - Does it come back on a short rest? No. The free casting from Magic Initiate comes back only on a long rest.

  @things:feats
  Scenario: Savage Attacker
    Source: Feats
    Matters in: damage-roll

    Once per turn, on a hit with a weapon, you may make two rolls of the weapon's damage dice and keep whichever you
    like.

    - Kind: feat.
    - Takes: no action.
    - Uses: once per turn.

    - Can I use it more than once in a turn? No. Savage Attacker works only once per turn.
    - Does it reroll Sneak Attack or smite dice? No. Savage Attacker rolls only the weapon's own damage dice twice.
    - Does it work with a bow or crossbow? Yes. Savage Attacker works on a hit with any weapon, melee or ranged.
    - Does it work with an unarmed strike? No. Savage Attacker needs a hit with a weapon, and an unarmed strike is not
      one.
    - Does it work on an opportunity attack? Yes. Savage Attacker works once per turn, on anyone's turn, so it can apply
      to an opportunity attack with a weapon.
    - Does it work with a spell attack? No. Savage Attacker works only on a hit with a weapon.

  @things:feats
  Scenario: Skilled (feat)
    Source: Feats
    Matters in: nothing

    You become proficient in three skills or tools, in any mix. The feat can be taken again.

    - Kind: feat.
    - Takes: always on.

  @things:feats
  Scenario: Two-Weapon Fighting style
    Source: Feats

    The extra attack that a light weapon gives you gets your ability modifier on its damage, unless something already
    adds it.

    - Kind: fighting style.
    - Needs: the Fighting Style feature.
    - Takes: always on.
    - Bonus: your ability modifier, on the extra attack's damage.

    - Does it add my modifier to the off-hand damage? Yes. With the Two-Weapon Fighting style, the extra attack's damage
      includes your ability modifier.
    - Does it let me use weapons that are not light? No. The Two-Weapon Fighting style only adds your modifier to the
      damage. Both weapons must still be light.
