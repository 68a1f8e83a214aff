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

  @things:feats
  Scenario: Archery
    Source: Feats

    Your attack rolls with ranged weapons get +2. It adds nothing to damage.

    - Kind: fighting style.
    - Needs: the Fighting Style feature.
    - Takes: always on.
    - Bonus: +2 to attack rolls.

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

  @things:feats
  Scenario: Great Weapon Fighting
    Source: Feats

    You may count each damage die that shows 1 or 2 as a 3. There is no reroll. It works only on an attack with a
    two-handed or versatile melee weapon that you hold in both hands.

    - Kind: fighting style.
    - Needs: the Fighting Style feature.
    - Takes: always on.

  @things:feats
  Scenario: Magic Initiate
    Source: Feats
    Matters in: cast

    You pick the cleric, druid, or wizard list, and learn two cantrips and one level 1 spell from it. You also pick
    Intelligence, Wisdom, or Charisma to cast them with. The level 1 spell is always prepared. It can be cast with no
    slot once per long rest, and with any slots that you have. With each new level, you may swap one of the spells for
    another of its level on that list. You can take the feat again, but only with another list.

    - Kind: feat.
    - Takes: always on.
    - Uses: once per long rest for the level 1 spell with no slot.

  @things:feats
  Scenario: Savage Attacker
    Source: Feats
    Matters in: damage-roll

    Once per turn, on a hit with a weapon, you may make two rolls of the weapon's damage dice and keep whichever you
    like.

    - Kind: feat.
    - Takes: no action.
    - Uses: once per turn.

  @things:feats
  Scenario: Skilled (feat)
    Source: Feats
    Matters in: skill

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
