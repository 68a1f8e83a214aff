Feature: Ranged attacks
  Source: Combat > Making an Attack > Ranged Attacks

  Rule: Ranged Attacks
    Source: Combat > Making an Attack > Ranged Attacks
    Also called: range, long range, normal range, maximum range, shooting, ranged attacks in close combat, point blank,
      shooting in melee, firing into melee, ranged spell attack
    In brief: Disadvantage beyond normal range, or within 5 feet of an enemy who sees you and is not incapacitated. No
      attack beyond long range.

    A ranged attack is one that is shot or thrown, or a spell that calls for one.

    - A weapon has two ranges, such as a shortbow's 80/320 feet. Past the first, its normal range, you have
      Disadvantage. Past the second, its long range, you cannot attack.
    - An attack with one range, as a spell has, works without penalty up to that range and not at all beyond it.
    - Any ranged attack has Disadvantage while an enemy is within 5 feet of you, whoever the target is. An enemy does
      not count if it is incapacitated or cannot see you.

    There is no penalty for shooting into someone else's melee, though a creature in the way can give the target half
    cover. A miss hits nobody else, and shooting provokes no opportunity attack.

    Scenario: Can I shoot past my weapon's long range?
      Answer: No. A weapon cannot attack a target beyond its long range.

      Given the greatest range is 320
      And the target is 325 feet away
      When I attack
      Then it is not allowed

  @entry:ranged-attacks
  Rule: Long range is harder, and beyond it is impossible
    Source: Combat > Making an Attack > Range

    @clause:range.measured
    Scenario: The target is further off than the normal range
      Given the normal range is given
      And the distance is more than the normal range
      Then the target is beyond normal range

    @clause:range.too-far
    Scenario: The target is further off than the long range
      Given the greatest range is given
      And the distance is more than the greatest range
      Then the target is out of range

    Scenario Outline: Long range is not out of range
      Given the weapon is a <weapon> and the target is beyond normal range
      When I attack
      Then it is allowed and the roll has Disadvantage

      Examples:
        | weapon  |
        | longbow |
        | bow     |
        | javelin |

    @clause:range.long @for:attack
    Scenario: A shot beyond normal range has Disadvantage
      Given the target is beyond normal range
      But not a spell attack
      Then Disadvantage

    @clause:range.out @for:attack
    Scenario: No attack can be made beyond its range
      Given the target is out of range
      Then it is not allowed: the target is out of range

    @clause:range.unknown @for:attack
    Scenario: A shot past normal range must still be within long range
      Given "range.measured" applies
      And "range.long" applies
      And the greatest range is not given
      Then note: We take it that the target is inside it. Give the greatest range to check.

    @clause:range.spell @for:attack
    Scenario: A spell has a single range
      Given a spell attack
      And the target is beyond normal range
      Then it is not allowed: the target is beyond the spell's range

    Scenario Outline: A spell with a range of 120 feet
      Given a spell attack and the normal range is 120
      And the target is <feet> feet away
      When I attack
      Then it is <allowed>
      And the roll is normal

      Examples:
        | feet | allowed     |
        | 120  | allowed     |
        | 121  | not allowed |

    Scenario Outline: Only the first range is known
      Given the target is 150 feet away
      And <situation>
      When I attack
      Then "range.unknown" <applies>

      Examples:
        | situation                                            | applies        |
        | the normal range is 80                               | applies        |
        | the normal range is 80 and the greatest range is 320 | does not apply |
        | the normal range is 80 and a spell attack            | does not apply |
        | the target is beyond normal range                    | does not apply |

    Scenario Outline: A shortbow, with ranges of 80 and 320 feet
      Given the normal range is 80
      And the greatest range is 320
      And the target is <feet> feet away
      When I attack
      Then <result>

      Examples:
        | feet | result                                      |
        | 80   | it is allowed and the roll is normal        |
        | 81   | it is allowed and the roll has Disadvantage |
        | 320  | it is allowed and the roll has Disadvantage |
        | 321  | it is not allowed                           |

    Scenario Outline: Can I shoot past my weapon's normal range?
      Answer: Yes. You can shoot past normal range with Disadvantage, as far as the weapon's long range and no further.

      Given the normal range is 150
      And the greatest range is 600
      And the target is <feet> feet away
      When I attack
      Then <result>

      Examples:
        | feet | result                                      |
        | 600  | it is allowed and the roll has Disadvantage |
        | 605  | it is not allowed                           |

    Scenario: Can I cast an attack spell past its range with Disadvantage?
      Answer: No. A spell has one range, and cannot attack anything beyond it.

      Given a spell attack
      And the normal range is 120
      And the target is 125 feet away
      When I attack
      Then it is not allowed

  @entry:ranged-attacks
  Rule: It is hard to aim with an enemy beside you
    Source: Combat > Making an Attack > Ranged Attacks in Close Combat

    @clause:ranged.close @for:attack
    Scenario: A shot at an enemy within 5 feet has Disadvantage
      Given a ranged attack
      And the target is within 5 feet
      Then Disadvantage

    @clause:ranged.no-threat
    Scenario: A target that is friendly, incapacitated or unable to see you does not spoil your aim
      Given the target is incapacitated or the target cannot see the attacker or the enemy is not hostile
      Then "ranged.close" is set aside

    @clause:ranged.other-enemy @for:attack
    Scenario: Any enemy within 5 feet gives a shot Disadvantage
      Given a ranged attack
      And another foe is next to the attacker
      And that foe is able to see the attacker and to act
      Then Disadvantage

    Scenario Outline: The target is close
      Given a <kind> attack <feet> feet away and <situation>
      When I attack
      Then the roll <result>

      Examples:
        | kind   | feet | situation                   | result           |
        | ranged | 5    | bright light                | has Disadvantage |
        | ranged | 6    | bright light                | is normal        |
        | melee  | 5    | bright light                | is normal        |
        | ranged | 5    | a spell attack              | has Disadvantage |
        | ranged | 5    | the target is incapacitated | is normal        |
        | ranged | 5    | the target is blinded       | has Advantage    |
        | ranged | 5    | the enemy is not hostile    | is normal        |

    Scenario Outline: Someone else is close
      Given a <kind> attack 10 feet away and <situation>
      And another foe is next to the attacker
      When I attack
      Then the roll <result>

      Examples:
        | kind   | situation                 | result           |
        | ranged | bright light              | has Disadvantage |
        | melee  | bright light              | is normal        |
        | ranged | the attacker is invisible | has Advantage    |

    Scenario: Firing into melee costs nothing
      Given the shot is into someone else's melee
      And the target is 30 feet away
      When I attack
      Then the roll is normal
      And the attack modifier is 0
      And there is no rule for "firing into melee"

    Scenario: Do ranged spell attacks have Disadvantage in melee?
      Answer: Yes. An enemy within 5 feet spoils a ranged spell attack as it does a bowshot.

      Given a ranged attack
      And a spell attack
      And the target is 5 feet away
      When I attack
      Then the roll has Disadvantage

    Scenario: Do I have Disadvantage shooting a distant target with an enemy next to me?
      Answer: Yes. Any ranged attack has Disadvantage while an enemy within 5 feet can see you and is not incapacitated,
        whomever you shoot at.

      Given a ranged attack 40 feet away
      And another foe is next to the attacker
      When I attack
      Then the roll has Disadvantage

    Scenario: Does an incapacitated enemy next to me spoil my shot?
      Answer: No. An enemy beside you spoils a shot only if it can see you and is not incapacitated.

      Given a ranged attack 5 feet away
      And the target is incapacitated
      When I attack
      Then the roll is normal

    Scenario: Is there a penalty for shooting into melee?
      Answer: No. Shooting into melee has no penalty, though a creature in the way can give the target half cover.

      Given the shot is into someone else's melee
      And the target is 30 feet away
      When I attack
      Then the roll is normal
      And the attack modifier is 0
