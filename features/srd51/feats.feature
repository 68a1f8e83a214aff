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
