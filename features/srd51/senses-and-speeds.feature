Feature: Creatures' senses and speeds
  Source: Monsters

  @entry:darkvision,blindsight,truesight
  Rule: A sense reaches only as far as its range
    A sense is taken to reach if its range or the distance is not given.

    @clause:short-attacker @for:attack,spot @group:sense-short
    Scenario Outline: The target is beyond the attacker's <sense>
      Given the distance is more than the attacker's <sense> range
      And the attacker cannot see the target
      Then note: It reaches {the attacker's <sense> range} feet.

      Examples:
        | sense      |
        | darkvision |
        | blindsight |
        | truesight  |

    @clause:short-target @for:attack,hide,retreat @group:sense-short
    Scenario Outline: The attacker is beyond the target's <sense>
      Given the distance is more than the target's <sense> range
      And the target cannot see the attacker
      Then note: It reaches {the target's <sense> range} feet.

      Examples:
        | sense      |
        | darkvision |
        | blindsight |
        | truesight  |

    Scenario Outline: At the edge of a sense, in the dark
      Given a ranged attack <feet> feet away and darkness
      And the <who> has <sense> to 60 feet
      When I attack
      Then the <who> <can> see the <other>
      And "short-<who>.<sense>" <short>

      Examples:
        | who      | other    | sense      | feet | can    | short          |
        | attacker | target   | darkvision | 60   | can    | does not apply |
        | attacker | target   | darkvision | 61   | cannot | applies        |
        | target   | attacker | darkvision | 60   | can    | does not apply |
        | target   | attacker | darkvision | 61   | cannot | applies        |
        | attacker | target   | blindsight | 60   | can    | does not apply |
        | attacker | target   | blindsight | 61   | cannot | applies        |
        | target   | attacker | blindsight | 60   | can    | does not apply |
        | target   | attacker | blindsight | 61   | cannot | applies        |
        | attacker | target   | truesight  | 60   | can    | does not apply |
        | attacker | target   | truesight  | 61   | cannot | applies        |
        | target   | attacker | truesight  | 60   | can    | does not apply |
        | target   | attacker | truesight  | 61   | cannot | applies        |

    Scenario Outline: Within range, it is something else that hides the foe
      Given a ranged attack 60 feet away
      And the <who> has <sense> to 60 feet
      And the <who> cannot see the <other>
      When I attack
      Then "sense-short" does not apply

      Examples:
        | who      | other    | sense      |
        | attacker | target   | darkvision |
        | target   | attacker | darkvision |
        | attacker | target   | blindsight |
        | target   | attacker | blindsight |
        | attacker | target   | truesight  |
        | target   | attacker | truesight  |

    Scenario Outline: The range is no matter in the light
      Given a ranged attack 100 feet away
      And the <who> has darkvision to 60 feet
      And the <who> has blindsight to 60 feet
      And the <who> has truesight to 60 feet
      When I attack
      Then the roll is normal
      And "sense-short" does not apply

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: The range is not given
      Given darkness and a ranged attack 200 feet away
      And the <who> has <sense>
      When I attack
      Then the <who> can see the <other>

      Examples:
        | who      | other    | sense      |
        | attacker | target   | darkvision |
        | target   | attacker | darkvision |
        | attacker | target   | blindsight |
        | target   | attacker | blindsight |
        | attacker | target   | truesight  |
        | target   | attacker | truesight  |

    Scenario Outline: A search, at no stated distance
      Given darkness
      And the character has <sense> to 60 feet
      When I try to spot
      Then the attacker can see the target

      Examples:
        | sense      |
        | darkvision |
        | blindsight |
        | truesight  |

    Scenario Outline: A retreat, at no stated distance
      Given darkness
      And the enemy has <sense> to 60 feet
      When I retreat
      Then it provokes an opportunity attack

      Examples:
        | sense      |
        | darkvision |
        | blindsight |
        | truesight  |

    Scenario Outline: Blinded, at the edge of blindsight
      Given a blinded <who> <feet> feet away
      And the <who> has blindsight to 60 feet
      When I attack
      Then the roll <result>

      Examples:
        | who      | feet | result           |
        | attacker | 60   | is normal        |
        | attacker | 61   | has Disadvantage |
        | target   | 60   | is normal        |
        | target   | 61   | has Advantage    |

    Scenario Outline: Keeping watch at dusk
      Given dim light
      And the character has <sense>
      When I try to spot
      Then the roll <result>

      Examples:
        | sense                                                | result           |
        | darkvision to 60 feet and the target is 60 feet away | is normal        |
        | darkvision to 60 feet and the target is 61 feet away | has Disadvantage |
        | darkvision to 60 feet                                | is normal        |
        | darkvision and the target is 61 feet away            | is normal        |
        | blindsight to 60 feet and the target is 60 feet away | is normal        |
        | blindsight to 60 feet and the target is 61 feet away | has Disadvantage |
        | blindsight to 60 feet                                | is normal        |
        | blindsight and the target is 61 feet away            | is normal        |

    Scenario Outline: A dragon outsees its blindsight
      Given the attacker is an Adult Red Dragon
      And a ranged attack <feet> feet away
      And <situation>
      When I attack
      Then the attacker <can> see the target

      Examples:
        | feet | situation           | can    |
        | 60   | an invisible target | can    |
        | 90   | an invisible target | cannot |
        | 90   | darkness            | can    |
        | 125  | darkness            | cannot |

    Scenario Outline: Past truesight, darkvision still shows darkness as dim
      Given darkness and the target is <feet> feet away
      And the character has truesight to 30 feet
      And the character has darkvision to 120 feet
      When I try to spot
      Then the roll <result>

      Examples:
        | feet | result           |
        | 30   | is normal        |
        | 60   | has Disadvantage |

  @entry:blindsight
  Rule: Some creatures have no sight but their blindsight

    @clause:eyeless
    Scenario Outline: The <who> is blind beyond its blindsight
      Given the <who> is an Animated Armor, Black Pudding, Flying Sword, Gelatinous Cube, Gray Ooze, Grimlock, Ochre Jelly, Rug of Smothering, Shambling Mound, Shrieker or Violet Fungus
      And "blindsight.sees.<who>" does not apply
      Then the <who> cannot see the <other>

      Examples:
        | who      | other    |
        | attacker | target   |
        | target   | attacker |

    @clause:grimlock-deaf
    Scenario Outline: The <who>, a deafened Grimlock, has blindsight to only 10 feet
      Given the <who> is a Grimlock
      And the <who> is deafened
      And the distance is given
      And the target is beyond 10 feet
      Then "blindsight.sees.<who>" is set aside

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: A shot from far off, in the light
      Given a ranged attack <feet> feet away
      And the <who> is <creature>
      When I attack
      Then the <who> <can> see the <other>

      Examples:
        | who      | other    | creature            | feet | can    |
        | attacker | target   | an Animated Armor   | 65   | cannot |
        | attacker | target   | a Black Pudding     | 65   | cannot |
        | attacker | target   | a Flying Sword      | 65   | cannot |
        | attacker | target   | a Gelatinous Cube   | 65   | cannot |
        | attacker | target   | a Gray Ooze         | 65   | cannot |
        | attacker | target   | a Grimlock          | 65   | cannot |
        | attacker | target   | an Ochre Jelly      | 65   | cannot |
        | attacker | target   | a Rug of Smothering | 65   | cannot |
        | attacker | target   | a Shambling Mound   | 65   | cannot |
        | attacker | target   | a Shrieker          | 65   | cannot |
        | attacker | target   | a Violet Fungus     | 65   | cannot |
        | attacker | target   | a Gray Ooze         | 60   | can    |
        | attacker | target   | a Bat               | 65   | can    |
        | target   | attacker | an Animated Armor   | 65   | cannot |
        | target   | attacker | a Black Pudding     | 65   | cannot |
        | target   | attacker | a Flying Sword      | 65   | cannot |
        | target   | attacker | a Gelatinous Cube   | 65   | cannot |
        | target   | attacker | a Gray Ooze         | 65   | cannot |
        | target   | attacker | a Grimlock          | 65   | cannot |
        | target   | attacker | an Ochre Jelly      | 65   | cannot |
        | target   | attacker | a Rug of Smothering | 65   | cannot |
        | target   | attacker | a Shambling Mound   | 65   | cannot |
        | target   | attacker | a Shrieker          | 65   | cannot |
        | target   | attacker | a Violet Fungus     | 65   | cannot |
        | target   | attacker | a Gray Ooze         | 60   | can    |
        | target   | attacker | a Bat               | 65   | can    |

    Scenario: A deafened Grimlock searches close by
      Given the character is a Grimlock
      And the character is deafened
      When I try to spot
      Then the attacker can see the target

    Scenario: Leaving a deafened Grimlock
      Given the enemy is a Grimlock
      And the enemy is deafened
      When I retreat
      Then it provokes an opportunity attack

    Scenario Outline: A Grimlock that cannot hear
      Given the <who> is a <creature>
      And <situation>
      When I attack
      Then the <who> <can> see the <other>

      Examples:
        | who      | other    | creature | situation                        | can    |
        | attacker | target   | Grimlock | a deafened attacker 11 feet away | cannot |
        | attacker | target   | Grimlock | a deafened attacker 10 feet away | can    |
        | attacker | target   | Grimlock | 11 feet away                     | can    |
        | attacker | target   | Shrieker | a deafened attacker 11 feet away | can    |
        | target   | attacker | Grimlock | a deafened target 11 feet away   | cannot |
        | target   | attacker | Grimlock | a deafened target 10 feet away   | can    |
        | target   | attacker | Grimlock | 11 feet away                     | can    |
        | target   | attacker | Shrieker | a deafened target 11 feet away   | can    |

  @entry:echolocation
  Rule: Echolocation needs hearing

    @clause:echolocation
    Scenario Outline: Echolocation gives the deafened <who> no blindsight
      Given the <who> has Echolocation
      And the <who> is deafened
      Then <uses> set aside

      Examples:
        | who      | uses                                                       |
        | attacker | "blindsight.sees.attacker" and "perception.blindsight" are |
        | target   | "blindsight.sees.target" is                                |

    Scenario Outline: A bat in the dark
      Given a melee attack and darkness
      And the <who> is a <creature>
      And the <who> is <state>
      When I attack
      Then the <who> <can> see the <other>

      Examples:
        | who      | other    | creature       | state        | can    |
        | attacker | target   | Bat            | deafened     | cannot |
        | attacker | target   | Bat            | not deafened | can    |
        | attacker | target   | Giant Scorpion | deafened     | can    |
        | target   | attacker | Bat            | deafened     | cannot |
        | target   | attacker | Bat            | not deafened | can    |
        | target   | attacker | Giant Scorpion | deafened     | can    |

  @entry:devils-sight
  Rule: Devil's Sight sees through any darkness
    Source: Classes > Warlock

    @clause:devil-sight
    Scenario Outline: The <who>'s Devil's Sight sees through darkness within 120 feet
      Given the <who> has Devil's Sight
      And the <who>'s special sense is within its range
      And the distance is not given or the target is within 120 feet
      Then "sight.dark.<who>" and "sight.magical.<who>" are set aside

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario: Leaving a warlock in the dark
      Given magical darkness
      And the enemy has Devil's Sight
      When I retreat
      Then it provokes an opportunity attack

    Scenario Outline: A warlock in the dark
      Given <situation>
      When I attack
      Then the <who> <can> see the <other>

      Examples:
        | who      | other    | situation                                                                                            | can    |
        | attacker | target   | the attacker has Devil's Sight and magical darkness and a melee attack                               | can    |
        | attacker | target   | the attacker has Devil's Sight and darkness and 120 feet away                                        | can    |
        | attacker | target   | the attacker has Devil's Sight and darkness and 121 feet away                                        | cannot |
        | attacker | target   | the attacker has Devil's Sight and the area is heavily obscured                                      | cannot |
        | attacker | target   | magical darkness                                                                                     | cannot |
        | attacker | target   | the attacker has Devil's Sight and darkness and the attacker's special sense is not within its range | cannot |
        | target   | attacker | the target has Devil's Sight and magical darkness and a melee attack                                 | can    |
        | target   | attacker | the target has Devil's Sight and darkness and 120 feet away                                          | can    |
        | target   | attacker | the target has Devil's Sight and darkness and 121 feet away                                          | cannot |
        | target   | attacker | the target has Devil's Sight and the area is heavily obscured                                        | cannot |
        | target   | attacker | magical darkness                                                                                     | cannot |
        | target   | attacker | the target has Devil's Sight and darkness and the target's special sense is not within its range     | cannot |

  @entry:devils-sight
  Rule: Devil's Sight on watch
    Source: Classes > Warlock

    @clause:devil-sight-watch @for:skill,spot
    Scenario: To Devil's Sight, darkness is no hindrance at all
      Given "devil-sight.attacker" applies
      Then "perception.darkvision" is set aside

    Scenario Outline: A warlock looks around
      Given <situation>
      When I try to spot
      Then the roll <result>

      Examples:
        | situation                                                                     | result           |
        | darkness and the character has darkvision and the character has Devil's Sight | is normal        |
        | darkness and the character has darkvision                                     | has Disadvantage |
        | dim light and the character has Devil's Sight                                 | has Disadvantage |

  @entry:devils-sight,darkvision
  Rule: A devil's own Devil's Sight is only darkvision
    A devil's stat block lets its darkvision work in magical darkness, and does no more.

    @clause:devil-dim @for:skill,spot
    Scenario: To a devil's darkvision, any darkness is dim light
      Given the character's type is fiend
      And "devil-sight.attacker" applies
      And a Perception check
      And the check is made by sight
      And darkness or magical darkness or the target is in darkness
      And "perception.blindsight" does not apply
      Then Disadvantage

    Scenario Outline: A fiend in magical darkness
      Given magical darkness
      And a ranged attack <feet> feet away
      And the attacker is <creature>
      When I attack
      Then the attacker <can> see the target

      Examples:
        | creature | feet | can    |
        | an Imp   | 120  | can    |
        | an Imp   | 125  | cannot |
        | a Quasit | 30   | cannot |

    Scenario Outline: An Imp peers about
      Given the character is an Imp
      And <situation>
      When I make an ability check
      Then the roll <result>

      Examples:
        | situation                                                                | result           |
        | magical darkness and a Perception check                                  | has Disadvantage |
        | darkness and a Perception check                                          | has Disadvantage |
        | the target is in darkness and a Perception check                         | has Disadvantage |
        | bright light and a Perception check                                      | is normal        |
        | magical darkness and the check is made by sight                          | is normal        |
        | magical darkness and a Perception check and the check is made by ear     | is normal        |
        | magical darkness and a Perception check and the character has blindsight | is normal        |

    Scenario: A Quasit sees nothing there
      Given the character is a Quasit
      And magical darkness
      When I try to spot
      Then it fails automatically
      And "devil-dim" does not apply

  @entry:movement,flying,climbing-and-swimming
  Rule: A creature flies, swims or climbs at its speed for that
    That speed stands in for the usual one, so whatever changes a speed changes it too. A creature whose walking speed
    is 0 is taken to fly or swim.

    @clause:own-speed
    Scenario Outline: The creature uses its <way> speed
      Given the character is <way>
      And the <way> speed is given
      Then the usual speed is at least the <way> speed
      And the usual speed is at most the <way> speed
      And note: That is {the <way> speed} feet.

      Examples:
        | way      |
        | flying   |
        | swimming |
        | climbing |

    @clause:no-wings @for:move,speed
    Scenario: The stat block gives no flying speed
      Given the character is flying
      And the attacker's stat block is given
      And the flying speed is not given
      Then the verdict says: its stat block gives it no flying speed of its own

    @clause:other-speed @for:speed
    Scenario Outline: The creature also has a <way> speed
      Given the character is walking
      And the <way> speed is given
      Then the verdict says: its usual <way> speed is {the <way> speed} feet

      Examples:
        | way       |
        | flying    |
        | swimming  |
        | climbing  |
        | burrowing |

    Scenario Outline: How far it goes
      Given <mover>
      And the character is <way>
      When I move
      Then the farthest it can go is <feet>

      Examples:
        | mover                                                 | way      | feet |
        | the character is an Adult Red Dragon                  | flying   | 80   |
        | the character is a Hunter Shark                       | swimming | 40   |
        | the character is a Giant Spider                       | climbing | 30   |
        | the character is an Adult Red Dragon                  | walking  | 40   |
        | the character is a Wolf                               | swimming | 20   |
        | the character is a Wolf                               | climbing | 20   |
        | the usual speed is 30 and a flying speed of 20 feet   | flying   | 20   |
        | the usual speed is 30 and a flying speed of 20 feet   | walking  | 30   |
        | the usual speed is 30 and a swimming speed of 20 feet | swimming | 20   |
        | the usual speed is 30 and a swimming speed of 20 feet | walking  | 30   |
        | the usual speed is 30 and a climbing speed of 20 feet | climbing | 20   |
        | the usual speed is 30 and a climbing speed of 20 feet | walking  | 30   |
        | the usual speed is 30                                 | flying   | 30   |
        | the usual speed is 20 and a climbing speed of 30 feet | climbing | 30   |

    Scenario: A held flier has no speed
      Given the character is an Eagle
      And the character is flying
      And the character is grappled
      When I work out the speed
      Then the speed is 0

    Scenario Outline: A creature that cannot walk still moves
      Given the usual speed is 0
      And a <way> speed of 40 feet
      When I move
      Then the farthest it can go is 40

      Examples:
        | way      |
        | flying   |
        | swimming |

    Scenario Outline: Taking to the air
      Given <situation>
      When I move
      Then "no-wings" <applies>

      Examples:
        | situation                                             | applies        |
        | the character is a Wolf and the character is flying   | applies        |
        | the character is a Wolf                               | does not apply |
        | the character is an Eagle and the character is flying | does not apply |
        | the character is flying                               | does not apply |

    Scenario Outline: Its other speeds
      Given the usual speed is 30
      And a <way> speed of 20 feet
      When I work out the speed
      Then the speed is 30
      And the verdict includes "usual <way> speed is 20 feet"

      Examples:
        | way       |
        | flying    |
        | swimming  |
        | climbing  |
        | burrowing |

    Scenario Outline: No other speed to tell of
      Given the usual speed is 30
      And <situation>
      When I work out the speed
      Then "other-speed" <applies>

      Examples:
        | situation                                                  | applies        |
        | the character is walking                                   | does not apply |
        | a flying speed of 20 feet and the character is crawling    | does not apply |
        | a swimming speed of 20 feet and the character is crawling  | does not apply |
        | a climbing speed of 20 feet and the character is crawling  | does not apply |
        | a burrowing speed of 20 feet and the character is crawling | does not apply |
