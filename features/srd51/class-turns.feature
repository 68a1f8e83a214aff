Feature: Class features, turns and movement
  Source: Classes

  @entry:cunning-action,step-of-the-wind,patient-defense,fast-hands,vanish-feature
  Rule: Features that turn an action into a bonus action
    A monk is taken to have Step of the Wind and Patient Defense from level 2, and the points to pay for them.

    @clause:quick.deed @for:turn @group:turn.costs
    Scenario Outline: <Features> lets <doing> take the bonus action
      Given the turn includes <deed>
      And the character has <features>
      Then "turn.action.<id>" is set aside
      And each <deed> costs an action or bonus action

      Examples:
        | id         | deed       | doing           | Features                            | features                               |
        | dash       | dash       | a Dash          | Cunning Action or Step of the Wind  | Cunning Action, Step of the Wind or Ki |
        | disengage  | disengage  | Disengage       | Cunning Action or a monk's training | Cunning Action, Step of the Wind or Ki |
        | hide       | hide       | hiding          | Cunning Action or Vanish            | Cunning Action or Vanish               |
        | dodge      | dodge      | Dodge           | Patient Defense                     | Patient Defense or Ki                  |
        | object-use | object use | using an object | Fast Hands                          | Fast Hands                             |

    @clause:quick.has-bonus @for:turn @group:turn.actions
    Scenario: The turn's one bonus action is free for that
      Given "quick.deed" applies or "quick-spells" applies or "bonus-attack.alone" applies
      And the bonus actions needed are 0
      Then the turn has 1 bonus action

    @clause:quick.pays @for:turn
    Scenario: Either the action or the bonus action can pay
      Given "quick.deed" applies or "quick-spells" applies or "bonus-attack.alone" applies
      Then an action may pay for an action or bonus action
      And a bonus action may pay for an action or bonus action

    @clause:quick.points @for:turn
    Scenario: A monk pays for that with a ki point
      Given the character has Ki, Step of the Wind or Patient Defense
      And the turn includes dash, disengage or dodge
      Then the verdict says: as a monk's bonus action, a Dash, Disengage or Dodge costs 1 ki point

    Scenario Outline: An attack and something quick
      Given the turn includes an attack
      And <situation>
      When I take a turn
      Then <result>

      Examples:
        | situation                                                                                            | result                           |
        | the attacker has Cunning Action and the turn includes dash                                           | it is allowed                    |
        | the attacker has Cunning Action and the turn includes disengage                                      | it is allowed                    |
        | the attacker has Cunning Action and the turn includes hide                                           | it is allowed                    |
        | the attacker has Cunning Action and the turn includes dodge                                          | it is not allowed                |
        | the attacker has Cunning Action and the turn includes dash and the turn includes hide                | it is not allowed                |
        | the attacker has Cunning Action and the turn includes hide and the turn includes an off-hand attack  | it is not allowed                |
        | the attacker has Step of the Wind and the turn includes dash                                         | it is allowed                    |
        | the attacker has Step of the Wind and the turn includes disengage                                    | it is allowed                    |
        | the attacker has Ki and the turn includes dash                                                       | it is allowed                    |
        | the attacker has Ki and the turn includes disengage                                                  | it is allowed                    |
        | the attacker has Ki and the turn includes dodge                                                      | it is allowed                    |
        | the attacker has Patient Defense and the turn includes dodge                                         | it is allowed                    |
        | the attacker has Patient Defense and the turn includes disengage                                     | it is not allowed                |
        | the attacker has Vanish and the turn includes hide                                                   | it is allowed                    |
        | the attacker has Fast Hands and the turn includes object use                                         | it is allowed                    |
        | the turn includes dash                                                                               | it is not allowed                |
        | the turn includes disengage                                                                          | it is not allowed                |
        | the turn includes hide                                                                               | it is not allowed                |
        | the turn includes object use                                                                         | it is not allowed                |
        | the attacker has Cunning Action and the attacker has Patient Defense and the attacker has Fast Hands | "quick.deed" does not apply      |
        | the attacker has Cunning Action                                                                      | "quick.has-bonus" does not apply |
        | the attacker has Cunning Action                                                                      | "quick.pays" does not apply      |

    Scenario Outline: Other quick turns
      Given <situation>
      When I take a turn
      Then <result>

      Examples:
        | situation                                                                                             | result                         |
        | the attacker has Cunning Action and dashes are 2                                                      | it is allowed                  |
        | the attacker has Cunning Action and the turn includes dash and the turn includes a bonus action spell | it is allowed                  |
        | the attacker has Ki and the turn includes dodge                                                       | the verdict includes "costs 1" |
        | the attacker has Patient Defense and the turn includes dodge                                          | the verdict includes "costs 1" |
        | the attacker has Step of the Wind and the turn includes dash                                          | the verdict includes "costs 1" |
        | the attacker has Step of the Wind and the turn includes disengage                                     | the verdict includes "costs 1" |
        | the attacker has Patient Defense and the turn includes help                                           | "quick.points" does not apply  |
        | the turn includes dodge                                                                               | "quick.points" does not apply  |

    Scenario Outline: A quick deed still uses up the bonus action
      Given the turn includes an attack and the turn includes an off-hand attack
      And the attacker has <feature> and the turn includes <deed>
      When I take a turn
      Then it is not allowed

      Examples:
        | feature         | deed       |
        | Cunning Action  | disengage  |
        | Patient Defense | dodge      |
        | Fast Hands      | object use |

  @entry:martial-arts,flurry-of-blows,frenzy-feature
  Rule: Features that attack with the bonus action

    @clause:bonus-attack.martial-arts @for:turn @group:bonus-attack-features @group:unarmored-monk
    Scenario: Martial Arts gives one unarmed strike as a bonus action
      Given the attacker has Martial Arts
      And attacks are at least 2
      Then the attacks in the bonus action +1
      And note: The Attack action must use an unarmed strike or a monk weapon.

    @clause:bonus-attack.flurry @for:turn @group:bonus-attack-features
    Scenario: Flurry of Blows can make up to two unarmed strikes as a bonus action
      Given the attacker has Flurry of Blows or the attacker has Ki
      And attacks plus grapples plus shoves is at least 2
      Then the attacks in the bonus action go up by attacks plus grapples plus shoves minus 1, at most the lower of 2 and attacks
      And note: It costs 1 ki point, and comes right after the Attack action. A single strike by Martial Arts is free.

    @clause:bonus-attack.frenzy @for:turn @group:bonus-attack-features
    Scenario: Frenzy gives one melee weapon attack as a bonus action
      Given the attacker has Frenzy
      And the turn includes an attack
      Then the attacks in the bonus action +1
      And note: It starts on the turn after the rage does, and costs a level of exhaustion when the rage ends.

    @clause:bonus-attack.one @for:turn
    Scenario: The bonus action is counted with the one feature that gives the most attacks
      Then only the best of "bonus-attack-features" counts

    @clause:bonus-attack.holds @for:turn
    Scenario: With Extra Attack, the action holds several attacks
      Given "bonus-attack-features" applies
      And the attacker has Extra Attack
      Then the attacks in one action are the attacks per action

    @clause:bonus-attack.needed @for:turn
    Scenario: The attacks that the action cannot hold are made with the bonus action
      Given "bonus-attack-features" applies
      And attacks plus grapples plus shoves is more than the attacks in one action times the actions to spend
      Then the uses of a bonus attack are 1
      And the attacks left for the action are attacks plus grapples plus shoves minus the attacks in the bonus action
      And "turn.strike", "extra-attack.count" and "extra-attack.needed" are set aside

    @clause:bonus-attack.cost @for:turn @group:turn.costs
    Scenario: Those attacks take the bonus action, and the rest take the Attack action
      Given "bonus-attack.needed" applies
      Then each use of a bonus attack costs a bonus action
      And the Attack actions go up by the attacks left for the action divided by the attacks in one action rounded up

    @clause:bonus-attack.points @for:turn
    Scenario: More than one bonus attack takes Flurry of Blows
      Given "bonus-attack.needed" applies
      And attacks plus grapples plus shoves is more than 1 plus the attacks in one action times the actions to spend
      Then the verdict says: the bonus action's attacks are unarmed strikes from Flurry of Blows, for 1 ki point

    @clause:bonus-attack.alone @for:turn
    Scenario: The bonus action can attack without the Attack action
      Given "bonus-attack.frenzy" applies
      And "bonus-attack.needed" does not apply
      And attacks plus grapples plus shoves is at most 1
      Then the uses of a bonus attack are 1
      And "turn.strike", "extra-attack.count" and "extra-attack.needed" are set aside

    @clause:bonus-attack.either @for:turn @group:turn.costs
    Scenario: That attack takes the action or the bonus action
      Given "bonus-attack.alone" applies
      Then each use of a bonus attack costs an action or bonus action

    Scenario Outline: A monk's attacks
      Given the attacker's class is Monk
      And <situation>
      When I take a turn
      Then <result>

      Examples:
        | situation                                                                                                                     | result                                     |
        | the attacker's level is 1 and attacks are 2                                                                                   | it is allowed                              |
        | the attacker's level is 1 and attacks are 3                                                                                   | it is not allowed                          |
        | the attacker's level is 1 and attacks are 2 and the turn includes other bonus action                                          | it is not allowed                          |
        | the attacker's level is 1 and attacks are 2 and the attacker wears leather armor                                              | it is not allowed                          |
        | the attacker's level is 1 and attacks are 2                                                                                   | "bonus-attack.points" does not apply       |
        | the attacker's level is 1 and the turn includes an attack and the turn includes a grapple                                     | it is not allowed                          |
        | the attacker's level is 1 and the turn includes an attack and the turn includes help                                          | it is not allowed                          |
        | the attacker's level is 2 and attacks are 3                                                                                   | it is allowed                              |
        | the attacker's level is 2 and attacks are 3                                                                                   | the verdict includes "Flurry of Blows"     |
        | the attacker's level is 2 and attacks are 4                                                                                   | it is not allowed                          |
        | the attacker's level is 2 and attacks are 2 and the turn includes help                                                        | it is not allowed                          |
        | the attacker's level is 2 and the turn includes an attack and the turn includes a grapple                                     | it is allowed                              |
        | the attacker's level is 2 and grapples are 2                                                                                  | it is not allowed                          |
        | the attacker's level is 2 and the turn includes an attack                                                                     | "bonus-attack.flurry" does not apply       |
        | the attacker's level is 2 and the turn includes help                                                                          | "bonus-attack.martial-arts" does not apply |
        | the attacker's level is 5 and attacks are 2 and the turn includes other bonus action                                          | it is allowed                              |
        | the attacker's level is 5 and attacks are 4                                                                                   | it is allowed                              |
        | the attacker's level is 5 and attacks are 5                                                                                   | it is not allowed                          |
        | the attacker's level is 5 and attacks are 3 and the turn includes help                                                        | it is not allowed                          |
        | the attacker's level is 1 and the turn includes an attack and the turn includes help and the turn includes other bonus action | it is not allowed                          |
        | the attacker's level is 5 and the turn includes help                                                                          | "bonus-attack.holds" does not apply        |
        | the attacker's level is 10 and attacks are 5                                                                                  | it is not allowed                          |
        | the attacker's level is 10 and attacks are 6                                                                                  | it is not allowed                          |

    Scenario Outline: Other bonus attacks
      Given <situation>
      When I take a turn
      Then <result>

      Examples:
        | situation                                                                                                                   | result                               |
        | the attacker has Flurry of Blows and attacks are 3                                                                          | it is allowed                        |
        | attacks are 2                                                                                                               | it is not allowed                    |
        | attacks are 3                                                                                                               | "bonus-attack.points" does not apply |
        | attacks are 2                                                                                                               | "bonus-attack.needed" does not apply |
        | the turn includes an attack                                                                                                 | "bonus-attack.cost" does not apply   |
        | the turn includes an attack                                                                                                 | "bonus-attack.either" does not apply |
        | the turn includes help                                                                                                      | "bonus-attack.alone" does not apply  |
        | the attacker has Frenzy and attacks are 2                                                                                   | it is allowed                        |
        | the attacker has Frenzy and attacks are 3                                                                                   | it is not allowed                    |
        | the attacker has Frenzy and the attacker has Martial Arts and attacks are 3                                                 | it is not allowed                    |
        | the attacker has Frenzy and the turn includes an attack and the turn includes dash                                          | it is allowed                        |
        | the attacker has Frenzy and the turn includes an attack and the turn includes dash and the turn includes other bonus action | it is not allowed                    |
        | the attacker has Frenzy and the attacker has Extra Attack and attacks are 2 and the turn includes dash                      | it is not allowed                    |
        | the attacker has Frenzy and the turn includes a grapple and the turn includes dash                                          | it is not allowed                    |
        | the attacker has Frenzy and the turn includes an attack and the attacker is stunned                                         | "bonus-attack.alone" does not apply  |

  @entry:horde-breaker
  Rule: Horde Breaker adds a free attack
    Source: Classes > Ranger

    @clause:horde-breaker.free @for:turn
    Scenario: Horde Breaker gives one more attack, on a second creature
      Given the attacker has Horde Breaker
      And attacks are at least 2
      Then "turn.strike", "extra-attack.count" and "extra-attack.needed" are set aside
      And the verdict says: Horde Breaker's attack uses the same weapon, on a different creature in range and within 5 feet of the first

    @clause:horde-breaker.single @for:turn
    Scenario: The other attacks each take an Attack action
      Given "horde-breaker.free" applies
      And the attacker does not have Extra Attack
      Then the Attack actions go up by attacks plus grapples plus shoves minus 1

    @clause:horde-breaker.several @for:turn
    Scenario: The other attacks share the Attack action
      Given "horde-breaker.free" applies
      And the attacker has Extra Attack
      Then the number of strikes is attacks plus grapples plus shoves minus 1

    Scenario Outline: A hunter in a crowd
      Given the attacker's class is Ranger
      And <situation>
      When I take a turn
      Then <result>

      Examples:
        | situation                                                                                                               | result                                            |
        | the attacker has Horde Breaker and the attacker's level is 3 and attacks are 2                                          | it is allowed                                     |
        | the attacker has Horde Breaker and the attacker's level is 3 and attacks are 2                                          | the verdict includes "within 5 feet of the first" |
        | the attacker has Horde Breaker and the attacker's level is 3 and attacks are 3                                          | it is not allowed                                 |
        | the attacker has Horde Breaker and the attacker's level is 5 and attacks are 3                                          | it is allowed                                     |
        | the attacker has Horde Breaker and the attacker's level is 5 and attacks are 4                                          | it is not allowed                                 |
        | the attacker has Horde Breaker and the attacker's level is 3 and the turn includes an attack and the turn includes dash | it is not allowed                                 |
        | the attacker's level is 3 and attacks are 2                                                                             | it is not allowed                                 |
        | the attacker's level is 5 and attacks are 3                                                                             | it is not allowed                                 |
        | the attacker's level is 3 and attacks are 2                                                                             | "horde-breaker.single" does not apply             |

  @entry:volley-feature,whirlwind-attack
  Rule: One action attacks a whole crowd
    Source: Classes > Ranger

    @clause:crowd-attack.action @for:turn
    Scenario: Volley or Whirlwind Attack makes any number of attacks with one action
      Given the attacker has Volley or the attacker has Whirlwind Attack
      And the turn includes an attack
      And grapples plus shoves is 0
      Then "turn.strike", "extra-attack.count" and "extra-attack.needed" are set aside
      And the Attack actions +1
      And the verdict says: each creature gets one attack. Volley covers 10 feet around a point, and Whirlwind Attack 5 feet around the ranger

    Scenario Outline: Arrows for everyone
      Given <situation>
      When I take a turn
      Then <result>

      Examples:
        | situation                                                                          | result                                        |
        | the attacker has Volley and attacks are 5                                          | it is allowed                                 |
        | the attacker has Whirlwind Attack and attacks are 5                                | it is allowed                                 |
        | the attacker has Volley and the turn includes an attack and the turn includes dash | it is not allowed                             |
        | the attacker has Volley and attacks are 5 and the turn includes a shove            | it is not allowed                             |
        | the attacker has Volley and the turn includes dash                                 | it is allowed                                 |
        | the attacker has Volley and the turn includes an attack                            | the verdict includes "Each creature gets one" |
        | attacks are 5                                                                      | it is not allowed                             |

  @entry:cunning-action,step-of-the-wind,vanish-feature
  Rule: Quick ways to hide, run and get away

    @clause:quick.hide @for:hide
    Scenario: Cunning Action or Vanish hides with a bonus action
      Given the attacker has Cunning Action or the attacker has Vanish
      Then the verdict says: its feature lets it use a bonus action in place of the action

    @clause:quick.retreat @for:retreat
    Scenario: A bonus action could Disengage
      Given the character has Cunning Action or the character has Step of the Wind
      And it provokes an opportunity attack
      Then the verdict says: it can avoid that if it uses its feature to Disengage as a bonus action
      And note: With Step of the Wind, that costs 1 ki point.

    @clause:quick.move @for:move
    Scenario: A bonus action can Dash
      Given the attacker has Cunning Action or the attacker has Step of the Wind
      Then note: Only the Dashes that the question names are counted.

    Scenario Outline: Ducking away
      Given behind total cover
      And <situation>
      When I hide
      Then <result>

      Examples:
        | situation                                 | result                              |
        | the attacker has Cunning Action           | the verdict includes "bonus action" |
        | the attacker has Vanish                   | the verdict includes "bonus action" |
        | the attacker does not have Cunning Action | "quick.hide" does not apply         |

    Scenario Outline: Slipping away
      Given <situation>
      When I retreat
      Then <result>

      Examples:
        | situation                                                                        | result                                             |
        | the attacker has Cunning Action                                                  | the verdict includes "Disengage as a bonus action" |
        | the attacker has Step of the Wind                                                | the verdict includes "Disengage as a bonus action" |
        | the attacker has Cunning Action and the character has taken the Disengage action | "quick.retreat" does not apply                     |
        | the attacker does not have Cunning Action                                        | "quick.retreat" does not apply                     |

    Scenario Outline: Running
      Given <situation>
      When I move
      Then <result>

      Examples:
        | situation                                 | result                      |
        | the attacker has Cunning Action           | "quick.move" applies        |
        | the attacker has Step of the Wind         | "quick.move" applies        |
        | the attacker does not have Cunning Action | "quick.move" does not apply |

  @entry:fast-movement,unarmored-movement
  Rule: Features that add to speed
    They add to the usual speed, before anything halves or stops it. A speed of 40 feet or more is taken to count them
    already.

    @clause:fast-movement.speed @for:speed,move,jump,stand @group:speed-features
    Scenario: Fast Movement adds 10 feet of speed outside heavy armor
      Given the attacker has Fast Movement
      And the armor is not heavy armor
      And the usual speed leaves out class features
      Then the usual speed +10

    @clause:unarmored-movement.speed @for:speed,move,jump,stand @group:speed-features @group:unarmored-monk @group:by-level
    Scenario: Unarmored Movement adds 10 feet of speed with no armor or shield
      Given the attacker has Unarmored Movement
      And the usual speed leaves out class features
      Then the usual speed +10

    @clause:unarmored-movement.grows @for:speed,move,jump,stand
    Scenario Outline: Unarmored Movement adds 5 feet more from level <level>
      Given "unarmored-movement.speed" applies
      And the attacker's level is given
      And the attacker's level is at least <level>
      Then the usual speed +5

      Examples:
        | level |
        | 6     |
        | 10    |
        | 14    |
        | 18    |

    @clause:speed-features.told @for:speed
    Scenario: A feature adds to the speed of the character's species
      Given "speed-features" applies
      And the usual speed is not given
      Then the verdict says: its feature adds 10 feet to its usual speed. For a monk that is 15 from level 6, 20 from 10, 25 from 14 and 30 from 18

    Scenario Outline: A swift barbarian
      Given the attacker has Fast Movement
      And <situation>
      When I work out the speed
      Then <result>

      Examples:
        | situation                                               | result                               |
        | the usual speed is 30 feet                              | the speed is 40                      |
        | the usual speed is 40 feet                              | the speed is 40                      |
        | the usual speed is 30 feet and the armor is heavy armor | the speed is 30                      |
        | the usual speed is 30 feet and the attacker is grappled | the speed is 0                       |
        | the usual speed is 30 feet                              | "speed-features.told" does not apply |
        | the attacker's level is 5                               | the verdict includes "adds 10 feet"  |

    Scenario Outline: A swift monk
      Given the attacker has Unarmored Movement and the usual speed is 30 feet
      And <situation>
      When I work out the speed
      Then <result>

      Examples:
        | situation                                                       | result          |
        | bright light                                                    | the speed is 40 |
        | the attacker's level is 5                                       | the speed is 40 |
        | the attacker's level is 6                                       | the speed is 45 |
        | the attacker's level is 9                                       | the speed is 45 |
        | the attacker's level is 10                                      | the speed is 50 |
        | the attacker's level is 13                                      | the speed is 50 |
        | the attacker's level is 14                                      | the speed is 55 |
        | the attacker's level is 17                                      | the speed is 55 |
        | the attacker's level is 18                                      | the speed is 60 |
        | the attacker's level is 18 and the attacker is holding a shield | the speed is 30 |
        | the usual speed already counts class features                   | the speed is 30 |

    Scenario Outline: Anyone else's speed
      Given the attacker's level is 18
      And <situation>
      When I work out the speed
      Then <result>

      Examples:
        | situation                  | result                               |
        | the usual speed is 30 feet | the speed is 30                      |
        | bright light               | "speed-features.told" does not apply |

  @entry:unarmored-movement,lands-stride,second-story-work,dragon-wings
  Rule: Features that cross hard ground

    @clause:monk.walls @for:move @group:unarmored-monk
    Scenario: Unarmored Movement crosses walls and liquids from level 9
      Given the attacker has Unarmored Movement
      Then note: From level 9, on its turn, it does not fall while it is moving along a wall or across a liquid.

    @clause:second-story.climb @for:move
    Scenario: Second-Story Work makes climbing cost no extra movement
      Given the attacker has Second-Story Work
      Then "move.climb" is set aside

    @clause:lands-stride.terrain @for:move
    Scenario: Land's Stride crosses nonmagical difficult terrain at no extra cost
      Given the attacker has Land's Stride
      And the terrain is not made by magic
      And "space.difficult" does not apply
      Then "terrain.cost" is set aside
      And the stretch of difficult terrain is at most 0

    @clause:dragon-wings.speed @for:speed,move
    Scenario: Dragon Wings gives a flying speed
      Given the attacker has Dragon Wings
      Then the verdict says: Dragon Wings gives it a flying speed equal to its speed

    Scenario Outline: Hard going
      Given the usual speed is 30 feet
      And <situation>
      When I move
      Then <result>

      Examples:
        | situation                                                                                                 | result                              |
        | the attacker has Second-Story Work and the character is climbing                                          | the farthest it can go is 30        |
        | the character is climbing                                                                                 | the farthest it can go is 15        |
        | the attacker has Land's Stride and difficult terrain                                                      | the farthest it can go is 30        |
        | the attacker has Land's Stride and 10 feet of it are difficult terrain                                    | the farthest it can go is 30        |
        | the attacker has Land's Stride and difficult terrain and the terrain is made by magic                     | the farthest it can go is 15        |
        | the attacker has Land's Stride and the move goes through the creature's space and the creature is an ally | the cost of each foot is 2          |
        | difficult terrain                                                                                         | the farthest it can go is 15        |
        | the attacker has Unarmored Movement and the attacker's level is 9                                         | "monk.walls" applies                |
        | the attacker's level is 9                                                                                 | "monk.walls" does not apply         |
        | the attacker has Dragon Wings                                                                             | the verdict includes "flying speed" |
        | the attacker does not have Dragon Wings                                                                   | "dragon-wings.speed" does not apply |

  @entry:step-of-the-wind
  Rule: Step of the Wind doubles a jump
    Source: Classes > Monk

    @clause:step-of-the-wind.running @for:jump
    Scenario: Step of the Wind doubles a running jump, for a point
      Given the attacker has Step of the Wind
      And the jump has a run-up of 10 feet
      Then the jump distance goes up by the running jump

    @clause:step-of-the-wind.standing @for:jump
    Scenario: Step of the Wind doubles a standing jump, for a point
      Given the attacker has Step of the Wind
      And the jump has no run-up
      Then the jump distance goes up by half the running jump rounded down

    Scenario Outline: A monk leaps
      Given the Strength score is 12
      And <situation>
      When I jump
      Then <result>

      Examples:
        | situation                                                    | result                  |
        | the attacker has Step of the Wind                            | the jump distance is 24 |
        | the attacker has Step of the Wind and the jump has no run-up | the jump distance is 12 |
        | the jump has no run-up                                       | the jump distance is 6  |
        | the attacker does not have Step of the Wind                  | the jump distance is 12 |

  @entry:second-story-work,remarkable-athlete
  Rule: Features that lengthen a jump

    @clause:second-story.jump @for:jump
    Scenario: Second-Story Work adds the Dexterity modifier to a running jump
      Given the attacker has Second-Story Work
      And the jump has a run-up of 10 feet
      Then the running jump goes up by the Dexterity modifier
      And the verdict says: Second-Story Work adds its Dexterity modifier, in feet, to a running jump

    @clause:athlete.jump @for:jump
    Scenario: Remarkable Athlete adds the Strength modifier to a running long jump
      Given the attacker has Remarkable Athlete
      And the jump has a run-up of 10 feet
      And "jump.long" applies
      Then the running jump goes up by half the Strength score rounded down minus 5

    Scenario Outline: A longer leap
      Given the Strength score is 16 and the Dexterity modifier is +2
      And <situation>
      When I jump
      Then <result>

      Examples:
        | situation                                                      | result                                             |
        | the attacker has Second-Story Work                             | the jump distance is 18                            |
        | the attacker has Second-Story Work                             | the verdict includes "adds its Dexterity modifier" |
        | the attacker has Second-Story Work and the jump has no run-up  | the jump distance is 8                             |
        | the attacker has Remarkable Athlete                            | the jump distance is 19                            |
        | the attacker has Remarkable Athlete and the jump has no run-up | the jump distance is 8                             |
        | the attacker has Remarkable Athlete and a high jump            | the jump distance is 6                             |
        | a long jump                                                    | the jump distance is 16                            |

  @entry:turn-undead,open-hand-technique,turn-the-unholy
  Rule: Features that limit what a foe can do

    @clause:turned.told @for:turn,move,retreat
    Scenario: A turned creature can only flee
      Given the attacker has Turn Undead or the target has Turn Undead or the attacker has Turn the Unholy or the target has Turn the Unholy
      Then the verdict says: a turned creature must flee, and cannot react or choose to come within 30 feet. Its action can only Dash or try to get free, or Dodge if it has nowhere to go

    @clause:no-parting-blow.told @for:retreat
    Scenario Outline: <feature> has an option that avoids an opportunity attack
      Given the attacker has <feature>
      And it provokes an opportunity attack
      Then the verdict says: there is none if <when>

      Examples:
        | feature             | when                                                                  |
        | Open Hand Technique | the monk used Open Hand Technique to take away that enemy's reactions |

    Scenario Outline: A creature that is driven off
      Given the turn includes a move
      And <situation>
      When I take a turn
      Then <result>

      Examples:
        | situation                        | result                        |
        | the attacker has Turn Undead     | the verdict includes "turned" |
        | the target has Turn Undead       | the verdict includes "turned" |
        | the attacker has Turn the Unholy | the verdict includes "turned" |
        | the target has Turn the Unholy   | the verdict includes "turned" |
        | bright light                     | "turned.told" does not apply  |

    Scenario Outline: Walking away after the blow
      Given <situation>
      When I retreat
      Then <result>

      Examples:
        | situation                            | result                                |
        | the attacker has Open Hand Technique | the verdict includes "is none if"     |
        | bright light                         | "no-parting-blow.told" does not apply |

    Scenario: No attack to avoid
      Given the character teleports and the attacker has Open Hand Technique
      When I retreat
      Then "no-parting-blow.told" does not apply
