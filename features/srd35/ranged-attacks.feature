@for:attack
Feature: Ranged attacks
  Source: Combat I > Attack

  Rule: Firing into Melee
    Source: Combat I > Shooting or Throwing into a Melee
    Also called: shooting into melee, throwing into melee, into melee, friendly fire
    In brief: -4 if the target is in melee with your friend, unless it is 10 feet from every friend or you have Precise
    Shot.

    A shot or a throw is at -4 if its target is in melee with a friend of yours. Two enemies are in melee when either
    threatens the other. Someone who is unconscious or cannot move counts only while actually being attacked.

    - There is no penalty if the target is at least 10 feet from your nearest friend. With a big target, measure from
      the part that you aim at.
    - Precise Shot removes the penalty. It does nothing about cover, which a friend in the way still gives.
    - A miss is only a miss. The text has no rule for hitting the friend, except in a grapple or by a splash weapon.

    A foe beside the shooter is no penalty either, though the shot provokes an attack of opportunity.

    @clause:into-melee.penalty
    Scenario: A shot into melee is at -4
      Given the shot is into melee
      Then -4 to hit

    @clause:into-melee.clear
    Scenario: A target 10 feet from every friend can be shot freely
      Given the target is 10 feet or more from the nearest friend
      Then "into-melee.penalty" is set aside

    @clause:into-melee.precise
    Scenario: Precise Shot removes the penalty
      Source: Feats > Precise Shot
      Given the attacker has Precise Shot or Improved Precise Shot
      Then "into-melee.penalty" is set aside

    @clause:into-melee.helpless
    Scenario: A helpless target is in melee only while it is attacked
      Given "into-melee.penalty" applies
      And the target is helpless
      Then the verdict says: the -4 counts only if it is being attacked

    Scenario Outline: A foe at the feet of a friend
      Given <shot>
      And the target is <state>
      When I attack
      Then "into-melee.helpless" <outcome>

      Examples:
        | shot                   | state       | outcome        |
        | the shot is into melee | unconscious | applies        |
        | the shot is into melee | prone       | does not apply |
        | a ranged attack        | unconscious | does not apply |

    Scenario Outline: An orc is fighting the archer's friend
      Given the shot is into melee
      And <scene>
      When I attack
      Then the attack modifier is <change>

      Examples:
        | scene                                                 | change |
        | the target is close to a friend                       | -4     |
        | the target is 10 feet or more from the nearest friend | 0      |
        | the attacker has Precise Shot                         | 0      |
        | the attacker has Improved Precise Shot                | 0      |

    Scenario: Precise Shot leaves cover as it is
      When I ask "attack --into-melee --cover partial --feat precise-shot"
      Then the attack modifier is 0
      And the AC modifier is +4

    Scenario: Can a miss hit my friend when I shoot into melee?
      Answer: No. You take -4 on the roll, and a miss hits nobody. Only a splash weapon or a shot into a grapple can
      strike the wrong person.

      Given the shot is into melee
      And the roll is 16
      And the base AC is 15
      When I attack
      Then the attack misses
      And "held.random" does not apply

    Scenario: Does the penalty for firing into melee apply to a ray?
      Answer: Yes, as we read it. The text speaks of ranged weapons, and we count any ranged attack roll.

      Given the shot is into melee
      And a touch attack
      When I attack
      Then the attack modifier is -4

    Scenario: Does the penalty for firing into melee apply to a thrown weapon?
      Answer: Yes. A throw into melee is at -4, as a shot is.

      Given the shot is into melee
      And the weapon is thrown
      When I attack
      Then the attack modifier is -4

  Rule: Range Increments
    Source: Equipment > Weapon Qualities > Range Increment
    Also called: range increment, range, range penalty, maximum range, long range
    In brief: -2 for each full range increment. At most 5 increments thrown, or 10 for a projectile.

    A ranged attack is at -2 for each full range increment in the distance. So there is no penalty short of one
    increment, and the first -2 comes at exactly that distance.

    - A thrown weapon reaches five increments, and a projectile weapon ten. A net reaches only 10 feet.
    - Far Shot makes a projectile weapon's increment half as long again, and doubles a thrown weapon's.
    - An improvised weapon has an increment of 10 feet when thrown. So does a melee weapon that was not made for
      throwing, which is at -4 as well.

    @clause:range.throw
    Scenario: The weapon is thrown, and not shot
      Given a ranged attack
      And the weapon is thrown, the weapon has the property thrown, the weapon is listed as melee or improvised
      Then the attack is a throw

    @clause:range.makeshift
    Scenario: A makeshift missile has an increment of 10 feet
      Given "improvised" applies
      And the range increment is not given
      Then the plain increment is 10

    @clause:range.known
    Scenario: The distance and the increment are both known
      Given a ranged attack
      And the distance is given
      And the range increment is given or "range.makeshift" applies
      Then the range can be counted

    @clause:range.unknown
    Scenario: The range penalty turns on the weapon
      Given a ranged attack
      And the distance is given
      And the distance is at least 30 or the attack is a throw
      But the range cannot be counted
      And not a touch attack
      Then the verdict says: take 2 more off for each full range increment of the weapon

    @clause:range.far-shot
    Scenario: Far Shot adds half to a projectile's increment
      Source: Feats > Far Shot
      Given the attacker has Far Shot
      But the attack is not a throw
      Then the final increment goes up by half the plain increment, rounded down

    @clause:range.far-throw
    Scenario: Far Shot doubles a thrown weapon's increment
      Source: Feats > Far Shot
      Given the attacker has Far Shot
      And the attack is a throw
      Then the final increment goes up by the plain increment

    @clause:range.penalty
    Scenario: Each full range increment costs 2
      Given the range can be counted
      Then -2 to hit for each full final increment in the distance

    @clause:range.most-thrown
    Scenario: A thrown weapon reaches five increments
      Given the range can be counted
      And the attack is a throw
      And the distance is more than 5 times the final increment
      Then it is not allowed: a thrown weapon reaches five range increments, which is {5 times the final increment} feet

    @clause:range.most-shot
    Scenario: A projectile reaches ten increments
      Given the range can be counted
      And the distance is more than 10 times the final increment
      But the attack is not a throw
      Then it is not allowed: a projectile reaches ten range increments, which is {10 times the final increment} feet

    @clause:range.net
    Scenario: A net reaches 10 feet
      Source: Equipment > Net
      Given the weapon is a net
      And the distance is given
      And the target is beyond 10 feet
      Then it is not allowed: a net reaches only 10 feet

    Scenario Outline: The penalty grows with the distance
      Given a ranged attack
      And the weapon is a <weapon>
      And the target is <feet> feet away
      When I attack
      Then the attack modifier is <change>
      And it is allowed
      And "range.unknown" does not apply

      Examples:
        | weapon    | feet | change |
        | longbow   | 99   | 0      |
        | longbow   | 100  | -2     |
        | longbow   | 250  | -4     |
        | longbow   | 1000 | -20    |
        | dagger    | 25   | -4     |
        | dagger    | 50   | -10    |
        | longsword | 9    | -4     |
        | longsword | 20   | -8     |
        | net       | 10   | -2     |

    Scenario Outline: Too far
      Given a ranged attack
      And <weapon>
      And the target is <feet> feet away
      When I attack
      Then it is not allowed
      And "range.most-shot" <shot>

      Examples:
        | weapon                                             | feet | shot           |
        | the weapon is a longbow                            | 1001 | applies        |
        | the weapon is a dagger                             | 51   | does not apply |
        | the weapon is a javelin                            | 400  | does not apply |
        | the weapon is a longsword                          | 51   | does not apply |
        | the weapon is improvised                           | 51   | does not apply |
        | the weapon is thrown and the range increment is 20 | 101  | does not apply |
        | the weapon is a net                                | 11   | does not apply |

    Scenario Outline: The answer gives the maximum range
      Given the weapon is a <weapon>
      And the target is 2000 feet away
      When I attack
      Then the verdict includes "which is <most> feet"

      Examples:
        | weapon   | most |
        | javelin  | 150  |
        | shortbow | 600  |

    Scenario Outline: With Far Shot
      Given the attacker has Far Shot
      And the weapon is a <weapon>
      And the target is <feet> feet away
      When I attack
      Then the attack modifier is <change>

      Examples:
        | weapon  | feet | change |
        | longbow | 149  | 0      |
        | longbow | 150  | -2     |
        | javelin | 59   | 0      |
        | javelin | 60   | -2     |

    Scenario Outline: When the increment or the distance is missing
      Given <scene>
      When I attack
      Then the attack modifier is 0
      And it is allowed
      And "range.unknown" <outcome>

      Examples:
        | scene                                                       | outcome        |
        | a ranged attack 30 feet away                                | applies        |
        | a ranged attack 29 feet away                                | does not apply |
        | the weapon is thrown and the target is 15 feet away         | applies        |
        | the weapon is thrown                                        | does not apply |
        | a touch attack 40 feet away                                 | does not apply |
        | the weapon is a net                                         | does not apply |
        | a melee attack 40 feet away and the attacker moves up first | does not apply |

    Scenario: A stated increment stands for an improvised weapon
      Given the weapon is improvised
      And the range increment is 20
      And the target is 15 feet away
      When I attack
      Then the attack modifier is -4

    Scenario: A dagger in the hand has no range to count
      Given the weapon is a dagger
      And a melee attack 20 feet away
      And the attacker moves up first
      When I attack
      Then the attack modifier is 0
      And the attack is not a throw

  @entry:point-blank-shot
  Rule: Point Blank Shot, within 30 feet
    Source: Feats > Point Blank Shot

    @clause:point-blank-shot
    Scenario: Point Blank Shot gives +1 within 30 feet
      Given the attacker has Point Blank Shot
      And a ranged attack within 30 feet
      Then +1 to hit

    Scenario Outline: Close shooting
      Given the attacker has Point Blank Shot
      And a <kind> attack <feet> feet away
      When I attack
      Then the attack modifier is <change>

      Examples:
        | kind   | feet | change |
        | ranged | 30   | +1     |
        | ranged | 31   | 0      |
        | melee  | 5    | 0      |

  @entry:rapid-shot,manyshot
  Rule: More arrows, less aim
    Source: Feats > Rapid Shot; Manyshot

    An archer who is said to have one of these feats is taken to be using it.

    @clause:rapid-shot
    Scenario: Rapid Shot puts every shot at -2
      Given the archer uses Rapid Shot
      And a ranged attack
      Then -2 to hit

    @clause:manyshot.penalty
    Scenario: Manyshot is at -4 for two arrows, and -2 for each further one
      Given the archer uses Manyshot
      And a ranged attack
      Then hit goes down by twice the number of arrows

    @clause:manyshot.range
    Scenario: Manyshot reaches 30 feet
      Given "manyshot.penalty" applies
      And the distance is given
      And the target is beyond 30 feet
      Then it is not allowed: Manyshot reaches only 30 feet

    @clause:manyshot.most
    Scenario: Manyshot fires at most four arrows
      Given "manyshot.penalty" applies
      And the number of arrows is more than 4
      Then it is not allowed: Manyshot fires at most four arrows

    @clause:manyshot.skill
    Scenario: Each arrow takes more base attack bonus
      Given "manyshot.penalty" applies
      And the base attack bonus is given
      And the base attack bonus is less than 5 times the number of arrows minus 4
      Then it is not allowed: Manyshot takes a base attack bonus of +6 for two arrows, +11 for three and +16 for four

    Scenario Outline: Loosing a volley
      Given the attacker has <feat>
      And <scene>
      When I attack
      Then the attack modifier is <change>
      And it is allowed

      Examples:
        | feat       | scene                                                     | change |
        | Rapid Shot | a ranged attack                                           | -2     |
        | Rapid Shot | the archer takes a plain shot                             | 0      |
        | Rapid Shot | a melee attack                                            | 0      |
        | Manyshot   | a melee attack                                            | 0      |
        | Manyshot   | the target is 30 feet away                                | -4     |
        | Manyshot   | the number of arrows is 3 and the base attack bonus is 11 | -6     |
        | Manyshot   | the number of arrows is 4                                 | -8     |
        | Far Shot   | the base attack bonus is 1                                | 0      |

    Scenario: The limit of four arrows is Manyshot's alone
      Given the attacker has Rapid Shot
      And the number of arrows is 5
      When I attack
      Then it is allowed

    Scenario Outline: More than Manyshot can do
      Given the attacker has Manyshot
      And <scene>
      When I attack
      Then it is not allowed

      Examples:
        | scene                                                     |
        | the target is 31 feet away                                |
        | the number of arrows is 5                                 |
        | the number of arrows is 3 and the base attack bonus is 10 |

  @entry:light-crossbow,heavy-crossbow
  Rule: A crossbow in one hand
    Source: Equipment > Weapon Descriptions

    @clause:one-hand.light
    Scenario: A light crossbow is at -2 in one hand
      Given the crossbow is shot with one hand
      And the weapon is a light crossbow or a repeating light crossbow
      Then -2 to hit

    @clause:one-hand.heavy
    Scenario: A heavy crossbow is at -4 in one hand
      Given the crossbow is shot with one hand
      And the weapon is a heavy crossbow or a repeating heavy crossbow
      Then -4 to hit

    Scenario Outline: Shooting from the hip
      Given the weapon is a <weapon>
      And the crossbow <is> shot with one hand
      When I attack
      Then the attack modifier is <change>

      Examples:
        | weapon                   | is     | change |
        | hand crossbow            | is     | 0      |
        | light crossbow           | is     | -2     |
        | repeating light crossbow | is     | -2     |
        | heavy crossbow           | is     | -4     |
        | repeating heavy crossbow | is     | -4     |
        | heavy crossbow           | is not | 0      |
