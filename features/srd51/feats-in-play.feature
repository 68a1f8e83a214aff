Feature: What feats and fighting styles change
  Source: Classes > Fighter

  @entry:defense-fighting-style
  Rule: The Defense style in armor

    @clause:feat.defense
    Scenario: The Defense style adds 1 to AC in armor
      Given the attacker has Defense (fighting style)
      And the armor is light armor or the armor is medium armor or the armor is heavy armor
      Then the Armor Class +1

    Scenario Outline: A defensive fighter
      Given the attacker has Defense (fighting style)
      And the Dexterity modifier is 0
      And <situation>
      When I work out my Armor Class
      Then <outcome>

      Examples:
        | situation                      | outcome               |
        | the attacker wears leather     | the Armor Class is 12 |
        | the attacker wears chain shirt | the Armor Class is 14 |
        | the attacker wears plate       | the Armor Class is 19 |
        | the attacker wears no armor    | the Armor Class is 10 |

    Scenario: Another fighter
      Given the attacker wears plate
      When I work out my Armor Class
      Then the Armor Class is 18

  @entry:dueling
  Rule: Dueling with one weapon

    @clause:feat.dueling @group:item-weapons @group:item-extras @for:damage,damage-roll
    Scenario: Dueling adds 2 to a one-handed melee weapon's damage
      Given the attacker has Dueling
      And the weapon is not listed as ranged
      And the weapon does not have the property two-handed
      And the weapon is held in one hand
      And not the extra attack of two-weapon fighting
      And the attacker is wielding no second weapon
      Then the extra damage of the same type +2
      And note: Only for a melee weapon in one hand. A shield in the other is fine.

    Scenario Outline: A duelist's damage
      Given the attacker has Dueling
      And <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                                               | outcome                       |
        | the weapon is a longsword                                               | the damage to roll is 1d8 + 2 |
        | the weapon is a sling                                                   | the damage to roll is 1d4     |
        | the weapon is a greatsword                                              | the damage to roll is 2d6     |
        | the weapon is a longsword and the weapon is held in two hands           | the damage to roll is 1d10    |
        | the weapon is a shortsword and the extra attack of two-weapon fighting  | the damage to roll is 1d6     |
        | the weapon is a shortsword and the attacker is wielding a second weapon | the damage to roll is 1d6     |

    Scenario: Another fighter's damage
      Given the weapon is a longsword
      When I roll damage
      Then the damage to roll is 1d8

  @entry:great-weapon-fighting
  Rule: Low dice with a great weapon

    @clause:feat.great-weapon @group:item-weapons @for:damage,damage-roll
    Scenario: Great Weapon Fighting rerolls low damage dice
      Given the attacker has Great Weapon Fighting
      And the weapon is not listed as ranged
      And the weapon has the property two-handed or "weapon.versatile" applies or no weapon is named
      Then the verdict says: each damage die that shows 1 or 2 may be rerolled once, which no average here counts
      And note: Only for a two-handed or versatile melee weapon, held in both hands.

    Scenario Outline: A two-handed blow
      Given <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                                                                                                | outcome                            |
        | the attacker has Great Weapon Fighting and the weapon is a greatsword                                    | "feat.great-weapon" applies        |
        | the attacker has Great Weapon Fighting and a melee attack                                                | "feat.great-weapon" applies        |
        | the attacker has Great Weapon Fighting and the weapon is a longsword and the weapon is held in two hands | "feat.great-weapon" applies        |
        | the attacker has Great Weapon Fighting and the weapon is a longsword                                     | "feat.great-weapon" does not apply |
        | the attacker has Great Weapon Fighting and the weapon is a longbow                                       | "feat.great-weapon" does not apply |
        | the weapon is a greatsword                                                                               | "feat.great-weapon" does not apply |

  @entry:protection-fighting-style
  Rule: Shielding a neighbor

    @clause:feat.protection @for:attack
    Scenario: The Protection style gives the attack Disadvantage
      Given the target has Protection (fighting style)
      Then Disadvantage
      And the verdict says: that takes the reaction of someone else within 5 feet of the target, who has a shield and sees the attacker

    Scenario Outline: A swing at a protected target
      Given a melee attack
      And <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                            | outcome                                             |
        | the target has Protection (fighting style)           | the roll has Disadvantage                           |
        | the target has Protection (fighting style)           | the verdict includes "the reaction of someone else" |
        | the target does not have Protection (fighting style) | the roll is normal                                  |

  @entry:grappler
  Rule: A Grappler's own move
    Source: Feats

    @clause:feat.grappler @for:grapple
    Scenario: A Grappler can pin
      Given the attacker has Grappler
      Then the verdict says: once it holds the target, an action and another grapple check can pin it, which restrains them both until the grapple ends

    Scenario Outline: Grappling with the feat
      Given <situation>
      When I grapple
      Then <outcome>

      Examples:
        | situation                           | outcome                        |
        | the attacker has Grappler           | "feat.grappler" applies        |
        | the attacker does not have Grappler | "feat.grappler" does not apply |

  @entry:two-weapon-fighting-style
  Rule: The style by its other names

    @clause:feat.two-weapons
    Scenario: The Two-Weapon Fighting style adds the modifier to the extra attack
      Given the attacker has TWF style
      Then the attacker has the Two-Weapon Fighting style

    Scenario Outline: An off-hand blow
      Given the weapon is a shortsword
      And the extra attack of two-weapon fighting
      And the ability modifier is 3
      And <situation>
      When I roll damage
      Then <outcome>

      Examples:
        | situation                            | outcome                       |
        | the attacker has TWF style           | the damage to roll is 1d6 + 3 |
        | the attacker does not have TWF style | the damage to roll is 1d6     |
