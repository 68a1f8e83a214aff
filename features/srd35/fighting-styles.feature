@for:attack
Feature: Ways of fighting
  Source: Combat I > Standard Actions

  Rule: Fighting Defensively
    Source: Combat I > Fighting Defensively
    Also called: fight defensively, defensive fighting
    In brief: -4 on all your attacks for the round, for a +2 dodge bonus to AC.

    You may fight defensively in an attack or a full attack. All your attacks that round are at -4, and you have a +2
    dodge bonus to AC for as long.

    You have to attack to do it, and the text does not offer it on a charge. The bonus adds to other dodge bonuses, and
    is lost with your Dexterity bonus. The text does not say whether it can be used with Combat Expertise. We allow it.

    @clause:defensive.attack
    Scenario: Fighting defensively costs 4 on attacks
      Given the attacker is fighting defensively
      Then -4 to hit
      And note: The attacker has a +2 dodge bonus to AC for the round.

    @clause:defensive.ac @group:foes-state
    Scenario: Fighting defensively gives +2 AC
      Given the target is fighting defensively
      Then a +2 dodge bonus to AC

    Scenario: Two wary duelists
      Given the attacker is fighting defensively
      And the target is fighting defensively
      When I attack
      Then the attack modifier is -4
      And the AC modifier is +2

    Scenario: Does the penalty for fighting defensively apply to attacks of opportunity?
      Answer: Yes. The -4 is on all your attacks for the round.

      Given the attacker is fighting defensively
      And the attack is an attack of opportunity
      When I attack
      Then the attack modifier is -4

    Scenario: Does the penalty for fighting defensively apply to every attack of the round?
      Answer: Yes. The -4 is on all your attacks for the round.

      Given the attacker is fighting defensively
      When I attack
      Then the attack modifier is -4

  @entry:fighting-defensively,combat-expertise,charge
  Rule: What an attack does to the attacker's own AC
    Source: Combat I > Fighting Defensively; Combat II > Charge; Feats > Combat Expertise

    These hold until the attacker's next turn, when it is somebody else's target.

    @clause:own-guard.foe
    Scenario: The foe's state and cover are no part of the attacker's AC
      Given the AC in question is the attacker's own
      Then "posture", "foes-state", "sightless" and "cover" are set aside

    @clause:own-guard.charge
    Scenario: A charge leaves the attacker at -2 AC
      Given the AC in question is the attacker's own
      And the attacker is charging
      Then AC -2

    @clause:own-guard.defensive
    Scenario: Fighting defensively gives the attacker +2 AC
      Given the AC in question is the attacker's own
      And the attacker is fighting defensively
      Then a +2 dodge bonus to AC

    @clause:own-guard.expertise
    Scenario: Combat Expertise's number goes to the attacker's AC
      Given the AC in question is the attacker's own
      Then AC goes up by the Combat Expertise number, as a dodge bonus

    Scenario Outline: After attacking a prone foe behind cover
      Given the AC in question is the attacker's own
      And the target is prone and blinded
      And the target has just charged
      And the target has improved cover
      And <scene>
      When I attack
      Then the AC modifier is <change>

      Examples:
        | scene                                                   | change |
        | the attacker is charging                                | -2     |
        | the attacker is fighting defensively and a melee attack | +2     |
        | the Combat Expertise number is 3                        | +3     |

    Scenario Outline: Otherwise the AC is the foe's
      Given <scene>
      When I attack
      Then the AC modifier is 0

      Examples:
        | scene                                |
        | the attacker is charging             |
        | the attacker is fighting defensively |
        | the Combat Expertise number is 3     |

  Rule: Total Defense
    Source: Combat I > Total Defense
    Also called: total defence, full defense, full defence
    In brief: A standard action: +4 dodge bonus to AC for 1 round. No attacks of opportunity.

    For a standard action, you have a +4 dodge bonus to AC for 1 round, starting at once. You make no attacks of
    opportunity meanwhile.

    It does not combine with fighting defensively or with Combat Expertise, since both of those need an attack.

    @clause:total-defense.ac @group:foes-state
    Scenario: Total defense gives +4 AC, in place of the lesser guards
      Given the target is using total defense
      Then a +4 dodge bonus to AC
      And "defensive.ac" and "expertise.ac" are set aside

    @clause:total-defense.no-attack
    Scenario: Total defense leaves no attack
      Given the attacker is using total defense
      Then it is not allowed: total defense takes the standard action, and allows no attacks of opportunity

    Scenario: Can I combine total defense with fighting defensively or Combat Expertise?
      Answer: No. Both of those need an attack, so you have only the +4 for total defense.

      Given the target is using total defense
      And the target is fighting defensively
      And the target's Combat Expertise number is 3
      When I attack
      Then the AC modifier is +4

    Scenario: Can I attack while using total defense?
      Answer: No. It takes your standard action, and rules out attacks of opportunity too.

      Given the attacker is using total defense
      When I attack
      Then it is not allowed

  @entry:power-attack
  Rule: Power Attack and the attack roll
    Source: Feats > Power Attack

    @clause:power.penalty
    Scenario: Power Attack's number comes off a melee attack roll
      Given a melee attack
      And the Power Attack number is at least 1
      Then hit goes down by the Power Attack number

    @clause:power.limit
    Scenario: Power Attack is limited by the base attack bonus
      Given the base attack bonus is given
      And the Power Attack number is more than the base attack bonus
      Then it is not allowed: Power Attack cannot take more than the base attack bonus

    @clause:power.melee-only
    Scenario: Power Attack is for melee
      Given a ranged attack
      And the Power Attack number is at least 1
      Then it is not allowed: Power Attack works only on melee attacks

    @clause:power.how-much
    Scenario: Power Attack takes whatever number is chosen
      Given the attacker has Power Attack
      And a melee attack
      And the Power Attack number is 0
      Then the verdict says: take off whatever number is chosen for Power Attack

    Scenario Outline: A fighter with a base attack bonus of +3
      Given the attacker has Power Attack
      And the base attack bonus is 3
      And the Power Attack number is <number>
      And a <kind> attack
      When I attack
      Then the attack modifier is <change>
      And it is <result>
      And "power.how-much" <hint>

      Examples:
        | number | kind   | change | result      | hint           |
        | 3      | melee  | -3     | allowed     | does not apply |
        | 1      | melee  | -1     | allowed     | does not apply |
        | 4      | melee  | -4     | not allowed | does not apply |
        | 1      | ranged | 0      | not allowed | does not apply |
        | 0      | ranged | 0      | allowed     | does not apply |
        | 0      | melee  | 0      | allowed     | applies        |

    Scenario: With no base attack bonus given, the number is taken on trust
      Given the Power Attack number is 5
      When I attack
      Then it is allowed

    Scenario: A plain swing has no number to choose
      Given a melee attack
      When I attack
      Then "power.how-much" does not apply
      And "power.penalty" does not apply

  @entry:combat-expertise
  Rule: Combat Expertise, on both sides
    Source: Feats > Combat Expertise

    @clause:expertise.attack
    Scenario: Combat Expertise's number comes off the attack roll
      Given the Combat Expertise number is at least 1
      Then hit goes down by the Combat Expertise number

    @clause:expertise.ac @group:foes-state
    Scenario: Combat Expertise's number is a dodge bonus to AC
      Given the target's Combat Expertise number is at least 1
      Then AC goes up by the target's Combat Expertise number, as a dodge bonus

    @clause:expertise.five
    Scenario: Combat Expertise takes at most 5
      Given the Combat Expertise number is more than 5
      Then it is not allowed: Combat Expertise cannot take more than 5

    @clause:expertise.limit
    Scenario: Combat Expertise is limited by the base attack bonus
      Given the base attack bonus is given
      And the Combat Expertise number is more than the base attack bonus
      Then it is not allowed: Combat Expertise cannot take more than the base attack bonus

    Scenario Outline: Trading aim for guard
      Given the Combat Expertise number is <number>
      And <scene>
      When I attack
      Then the attack modifier is -<number>
      And it is <result>

      Examples:
        | number | scene                      | result      |
        | 5      | a melee attack             | allowed     |
        | 6      | a melee attack             | not allowed |
        | 3      | the base attack bonus is 3 | allowed     |
        | 4      | the base attack bonus is 3 | not allowed |

    Scenario Outline: One point on each side, or none
      Given the Combat Expertise number is <number>
      And the target's Combat Expertise number is <number>
      When I attack
      Then "expertise.attack" <outcome>
      And "expertise.ac" <outcome>

      Examples:
        | number | outcome        |
        | 1      | applies        |
        | 0      | does not apply |

    Scenario: Combat Expertise adds to fighting defensively
      Given the target's Combat Expertise number is 3
      And the target is fighting defensively
      When I attack
      Then the AC modifier is +5

  @entry:dodge,mobility
  Rule: Dodge and Mobility
    Source: Feats > Dodge; Mobility

    @clause:dodge-feat @group:foes-state
    Scenario: Dodge gives +1 AC against the chosen foe
      Given the target has Dodge
      And the target's Dodge is against this attacker
      Then a +1 dodge bonus to AC

    @clause:mobility
    Scenario: Mobility gives +4 AC against attacks of opportunity for moving
      Given the target has Mobility
      And the attack is an attack of opportunity
      And the target provoked by moving
      Then a +4 dodge bonus to AC

    Scenario Outline: A nimble rogue
      Given the target has Dodge and Mobility
      And <scene>
      When I attack
      Then the AC modifier is <change>

      Examples:
        | scene                                                                                         | change |
        | a melee attack                                                                                | +1     |
        | the target's Dodge is against someone else                                                    | 0      |
        | the attack is an attack of opportunity                                                        | +5     |
        | the attack is an attack of opportunity and the target provoked by something other than moving | +1     |
        | the attack is an attack of opportunity and the target is flat-footed                          | 0      |

    Scenario: Anyone else has no bonus when it provokes
      Given the attack is an attack of opportunity
      When I attack
      Then the AC modifier is 0

  Rule: Fighting with Two Weapons
    Source: Combat II > Two-Weapon Fighting
    Also called: two weapons, dual wielding, dual wield, off hand, off-hand attack, two-weapon penalties
    In brief: Primary / off hand: -6 / -10. Light off-hand weapon: -4 / -8. With the feat: -4 / -4. With both: -2 / -2.

    A second weapon in your off hand gives one extra attack in a full attack. Your usual attacks are then at -6, and the
    extra one is at -10.

    - If the off-hand weapon is light, both penalties are 2 less. An unarmed strike is light, and so is the second end
      of a double weapon.
    - The Two-Weapon Fighting feat takes 2 off the primary hand's penalty, and 6 off the off hand's.
    - Throwing from both hands works in the same way. Darts and shuriken count as light. Bolas, javelins, nets and
      slings count as one-handed.

    As we read it, the penalties come only with the extra attack, and not from just holding two weapons.

    @clause:two.base @for:attack,full-attack
    Scenario: Two weapons are at -6 and -10
      Given the attacker fights with two weapons
      Then the primary hand's penalty -6
      And the off hand's penalty -10

    @clause:two.light @for:attack,full-attack
    Scenario: A light off-hand weapon eases both by 2
      Given the off-hand weapon is light
      Then the primary hand's penalty +2
      And the off hand's penalty +2

    @clause:two.feat @for:attack,full-attack
    Scenario: The Two-Weapon Fighting feat eases them by 2 and 6
      Given the attacker has Two-Weapon Fighting, Improved Two-Weapon Fighting or Greater Two-Weapon Fighting
      Then the primary hand's penalty +2
      And the off hand's penalty +6

    @clause:two.which-hand
    Scenario: The light weapon of an uneven pair is in the off hand
      Given the primary weapon is bigger than light
      And the weapon is a light weapon
      Then the attack is made with the off hand

    @clause:two.primary
    Scenario: The primary hand takes its two-weapon penalty
      Given the attacker fights with two weapons
      But the attack is not made with the off hand
      Then hit goes up by the primary hand's penalty
      And the verdict says: two weapons cost {the primary hand's penalty} primary, {the off hand's penalty} off hand

    @clause:two.off
    Scenario: The off hand takes its two-weapon penalty
      Given the attacker fights with two weapons
      And the attack is made with the off hand
      Then hit goes up by the off hand's penalty

    @clause:two.later
    Scenario: Each further off-hand attack is 5 lower
      Source: Feats > Improved Two-Weapon Fighting; Greater Two-Weapon Fighting
      Given the number of earlier off-hand attacks is at least 1
      Then -5 to hit for each earlier off-hand attack

    Scenario Outline: Three blows with a kukri in the off hand
      Given the attacker has Greater Two-Weapon Fighting
      And the attack is made with the off hand
      And the weapon is a kukri
      And the number of earlier off-hand attacks is <earlier>
      When I attack
      Then the attack modifier is <change>
      And "two.later" <outcome>

      Examples:
        | earlier | change | outcome        |
        | 0       | -2     | does not apply |
        | 1       | -7     | applies        |
        | 2       | -12    | applies        |

    Scenario Outline: The table of two-weapon penalties
      Given the attacker fights with two weapons
      And the off-hand weapon <light> light
      And the attacker has <feat>
      And the attack <hand> made with the off hand
      When I attack
      Then the attack modifier is <change>

      Examples:
        | light  | feat                         | hand   | change |
        | is not | Cleave                       | is not | -6     |
        | is not | Cleave                       | is     | -10    |
        | is     | Cleave                       | is not | -4     |
        | is     | Cleave                       | is     | -8     |
        | is not | Two-Weapon Fighting          | is not | -4     |
        | is not | Two-Weapon Fighting          | is     | -4     |
        | is     | Improved Two-Weapon Fighting | is not | -2     |
        | is     | Greater Two-Weapon Fighting  | is     | -2     |

    Scenario: The answer gives both hands' penalties
      Given the attacker fights with two weapons
      And the off-hand weapon is light
      When I attack
      Then the verdict includes "-4 primary, -8 off hand"

    Scenario Outline: Which hand a weapon is in
      Given the attacker fights with two weapons
      And the off-hand weapon is light
      And the primary weapon <is> bigger than light
      And the weapon is a <weapon>
      When I attack
      Then the attack modifier is <change>

      Examples:
        | is     | weapon    | change |
        | is     | longsword | -4     |
        | is     | dagger    | -8     |
        | is not | dagger    | -4     |

    Scenario Outline: Holding a second weapon costs nothing
      Given the attacker has Two-Weapon Fighting
      And the attack <hand> made with the off hand
      And the attacker fights with one weapon
      When I attack
      Then the attack modifier is 0
      And "two.base" does not apply

      Examples:
        | hand   |
        | is     |
        | is not |

    Scenario: Do I take the two-weapon penalties if I attack with only one of them?
      Answer: No. As we read it, they apply only when you take the extra attack with your off hand.

      Given the weapon is a longsword
      And the off-hand weapon is light
      When I attack
      Then the attack modifier is 0

    Scenario: Does a light weapon or an unarmed strike count as light in the off hand?
      Answer: Yes. It is light, so both two-weapon penalties are 2 less.

      Given the attack is made with the off hand
      And the weapon is an unarmed strike
      When I attack
      Then the attack modifier is -8

    Scenario: Does a one-handed weapon count as light in the off hand?
      Answer: No. It is a one-handed weapon, so the two-weapon penalties are not eased.

      Given the attack is made with the off hand
      And the weapon is a rapier
      When I attack
      Then the attack modifier is -10

    Scenario: Does the second end of a double weapon count as light?
      Answer: Yes. For the two-weapon penalties, the off-hand end of a double weapon is light.

      Given the attack is made with the off hand
      And the weapon is a quarterstaff
      When I attack
      Then the attack modifier is -8

  @entry:two-weapon-defense
  Rule: Attacking someone who parries with two weapons
    Source: Feats > Two-Weapon Defense

    We take the target to be wielding two weapons or a double weapon, and so no shield.

    @clause:two-guard.plain @group:foes-state
    Scenario: Two-Weapon Defense gives +1 AC
      Given the target has Two-Weapon Defense
      Then AC +1

    @clause:two-guard.wary @group:foes-state
    Scenario: Two-Weapon Defense gives +1 more on the defensive
      Given the target has Two-Weapon Defense
      And the target is fighting defensively or using total defense
      Then AC +1

    Scenario Outline: A ranger with a blade in each hand
      Given the target has Two-Weapon Defense
      And the target is <stance>
      When I attack
      Then the AC modifier is <change>

      Examples:
        | stance               | change |
        | dazzled              | +1     |
        | fighting defensively | +4     |
        | using total defense  | +6     |
