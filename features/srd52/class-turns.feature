Feature: Class features, turns and movement
  Source: Classes

  @entry:cunning-action,step-of-the-wind,patient-defense,fast-hands
  Rule: Features that turn an action into a bonus action
    A monk is taken to have Step of the Wind and Patient Defense from level 2, and the points to pay for them.

    @clause:quick.deed @replaces @for:turn @group:turn.costs
    Scenario Outline: <Features> lets <doing> take the bonus action
      Given the turn includes <deed>
      And the character has <features>
      Then "turn.action.<id>" is set aside
      And each <deed> costs an action or bonus action

      Examples:
        | id         | deed       | doing           | Features                            | features                                                          |
        | dash       | dash       | a Dash          | Cunning Action or Step of the Wind  | Cunning Action, Step of the Wind or Monk's Focus                  |
        | disengage  | disengage  | Disengage       | Cunning Action or a monk's training | Cunning Action, Step of the Wind, Patient Defense or Monk's Focus |
        | hide       | hide       | hiding          | Cunning Action                      | Cunning Action                                                    |
        | dodge      | dodge      | Dodge           | Patient Defense                     | Patient Defense or Monk's Focus                                   |
        | object-use | object use | using an object | Fast Hands                          | Fast Hands                                                        |

    @clause:quick.has-bonus @replaces @for:turn @group:turn.actions
    Scenario: The turn's one bonus action is free for that
      Given "quick.deed" applies or "quick-spells" applies or "bonus-attack.alone" applies
      And the bonus actions needed are 0
      Then the turn has 1 bonus action

    @clause:quick.pays @replaces @for:turn
    Scenario: Either the action or the bonus action can pay
      Given "quick.deed" applies or "quick-spells" applies or "bonus-attack.alone" applies
      Then an action may pay for an action or bonus action
      And a bonus action may pay for an action or bonus action

    @clause:quick.points @replaces @for:turn
    Scenario: A monk pays for that with a Focus Point
      Given the character has Monk's Focus or the character has Patient Defense
      And the turn includes dodge
      Then the verdict says: as a monk's bonus action, a Dodge costs 1 Focus Point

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
        | the attacker has Monk's Focus and the turn includes dash                                             | it is allowed                    |
        | the attacker has Monk's Focus and the turn includes disengage                                        | it is allowed                    |
        | the attacker has Monk's Focus and the turn includes dodge                                            | it is allowed                    |
        | the attacker has Patient Defense and the turn includes dodge                                         | it is allowed                    |
        | the attacker has Patient Defense and the turn includes disengage                                     | it is allowed                    |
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
        | the attacker has Monk's Focus and the turn includes dodge                                             | the verdict includes "costs 1" |
        | the attacker has Patient Defense and the turn includes dodge                                          | the verdict includes "costs 1" |
        | the attacker has Patient Defense and the turn includes help                                           | "quick.points" does not apply  |
        | the turn includes dodge                                                                               | "quick.points" does not apply  |

    Scenario: Fast Hands uses up the bonus action
      Given the attacker has Fast Hands
      And the turn includes an attack, an off-hand attack and object use
      When I take a turn
      Then it is not allowed

  @entry:patient-defense,step-of-the-wind,fleet-step
  Rule: A Focus Point buys two actions in one bonus action
    Source: Classes > Monk

    @clause:focus-pair.dodge @for:turn @group:turn.costs
    Scenario: Patient Defense takes both Dodge and Disengage for 1 Focus Point
      Given the attacker has Patient Defense or the attacker has Monk's Focus
      And the turn includes dodge
      And the turn includes disengage
      Then "quick.deed.dodge", "quick.deed.disengage", "turn.action.dodge" and "turn.action.disengage" are set aside
      And each dodge costs a bonus action

    @clause:focus-pair.dash @for:turn @group:turn.costs
    Scenario: Step of the Wind takes both Dash and Disengage for 1 Focus Point
      Given the attacker has Step of the Wind or the attacker has Monk's Focus
      And the turn includes dash
      And the turn includes disengage
      And "focus-pair.dodge" does not apply
      Then "quick.deed.dash", "quick.deed.disengage", "turn.action.dash" and "turn.action.disengage" are set aside
      And each disengage costs a bonus action
      And the verdict says: one bonus action can both Dash and Disengage, for 1 Focus Point

    @clause:focus-pair.second-dash @for:turn @group:turn.costs
    Scenario: Another Dash
      Given "focus-pair.dash" applies
      Then the actions needed go up by dashes minus 1

    @clause:fleet-step.free @for:turn @group:turn.actions
    Scenario: Fleet Step adds Step of the Wind to another bonus action
      Given the attacker has Fleet Step
      And "quick.deed.dash" applies
      And the bonus actions needed are at least 1 or the turn includes dodge
      Then the turn has 1 action or bonus action

    Scenario Outline: A focused monk
      Given the turn includes an attack
      And <situation>
      When I take a turn
      Then <result>

      Examples:
        | situation                                                                                                                          | result                                   |
        | the attacker has Patient Defense and the turn includes dodge and the turn includes disengage                                       | it is allowed                            |
        | the attacker has Monk's Focus and the turn includes dodge and the turn includes disengage                                          | it is allowed                            |
        | the attacker has Step of the Wind and the turn includes dash and the turn includes disengage                                       | it is allowed                            |
        | the attacker has Step of the Wind and the turn includes dash and the turn includes disengage                                       | the verdict includes "for 1 Focus Point" |
        | the attacker has Monk's Focus and the turn includes dash and the turn includes disengage                                           | it is allowed                            |
        | the attacker has Monk's Focus and dashes are 2 and the turn includes disengage                                                     | it is not allowed                        |
        | the attacker has Monk's Focus and the turn includes dash and the turn includes dodge                                               | it is not allowed                        |
        | the attacker has Monk's Focus and the turn includes disengage                                                                      | "focus-pair.dodge" does not apply        |
        | the attacker has Monk's Focus and the turn includes disengage                                                                      | "focus-pair.dash" does not apply         |
        | the attacker has Monk's Focus and the turn includes dodge                                                                          | "focus-pair.dodge" does not apply        |
        | the attacker has Cunning Action and the turn includes dash and the turn includes disengage                                         | it is not allowed                        |
        | the attacker has Cunning Action and the turn includes dodge and the turn includes disengage                                        | it is not allowed                        |
        | the attacker has Monk's Focus and the attacker has Fleet Step and the turn includes dash and the turn includes other bonus action  | it is allowed                            |
        | the attacker has Monk's Focus and the attacker has Fleet Step and the turn includes dash and the turn includes dodge               | it is allowed                            |
        | the attacker has Monk's Focus and the attacker has Fleet Step and dashes are 2                                                     | it is not allowed                        |
        | the attacker has Monk's Focus and the attacker has Fleet Step and dashes are 2 and the turn includes other bonus action            | it is not allowed                        |
        | the attacker has Monk's Focus and the attacker has Fleet Step and the turn includes dodge and the turn includes other bonus action | it is not allowed                        |

    Scenario Outline: A monk that only runs
      Given the attacker has Monk's Focus and the turn includes disengage
      And <situation>
      When I take a turn
      Then it is allowed

      Examples:
        | situation                                          |
        | dashes are 2                                       |
        | the turn includes dash and the turn includes dodge |

    Scenario: Patient Defense uses up the bonus action
      Given the attacker has Patient Defense
      And the turn includes dodge and the turn includes disengage
      And the turn includes an attack and an off-hand attack
      When I take a turn
      Then it is not allowed

    Scenario: Step of the Wind uses up the bonus action
      Given the attacker has Step of the Wind
      And the turn includes dash and the turn includes disengage
      And the turn includes an attack and an off-hand attack
      When I take a turn
      Then it is not allowed

  @entry:martial-arts,flurry-of-blows,heightened-focus
  Rule: Features that attack with the bonus action

    @clause:bonus-attack.martial-arts @replaces @for:turn @group:bonus-attack-features @group:unarmored-monk
    Scenario: Martial Arts gives one unarmed strike as a bonus action
      Given the attacker has Martial Arts
      And attacks plus grapples plus shoves is at least 1
      Then the attacks in the bonus action +1
      And note: It must be unarmed, or hold only monk weapons.

    @clause:bonus-attack.flurry @replaces @for:turn @group:bonus-attack-features
    Scenario: Flurry of Blows can make up to two unarmed strikes as a bonus action
      Given the attacker has Flurry of Blows or the attacker has Monk's Focus
      And attacks plus grapples plus shoves is at least 2
      Then the attacks in the bonus action +2
      And note: It costs 1 Focus Point. A single strike by Martial Arts is free.

    @clause:bonus-attack.heightened @for:turn @group:bonus-attack-features
    Scenario: Heightened Focus makes Flurry of Blows three strikes
      Given the attacker has Heightened Focus
      And "bonus-attack.flurry" applies
      Then the attacks in the bonus action +3

    @clause:bonus-attack.one @replaces @for:turn
    Scenario: The bonus action is counted with the one feature that gives the most attacks
      Then only the best of "bonus-attack-features" counts

    @clause:bonus-attack.holds @replaces @for:turn
    Scenario: With Extra Attack, the action holds several attacks
      Given "bonus-attack-features" applies
      And the attacker has Extra Attack
      Then the attacks in one action are the attacks per action

    @clause:bonus-attack.needed @replaces @for:turn
    Scenario: The attacks that the action cannot hold are made with the bonus action
      Given "bonus-attack-features" applies
      And attacks plus grapples plus shoves is more than the attacks in one action times the actions to spend
      Then the uses of a bonus attack are 1
      And the attacks left for the action are attacks plus grapples plus shoves minus the attacks in the bonus action
      And "turn.strike", "extra-attack.count" and "extra-attack.needed" are set aside

    @clause:bonus-attack.cost @replaces @for:turn @group:turn.costs
    Scenario: Those attacks take the bonus action, and the rest take the Attack action
      Given "bonus-attack.needed" applies
      Then each use of a bonus attack costs a bonus action
      And the Attack actions go up by the attacks left for the action divided by the attacks in one action rounded up

    @clause:bonus-attack.points @replaces @for:turn
    Scenario: More than one bonus attack takes Flurry of Blows
      Given "bonus-attack.needed" applies
      And attacks plus grapples plus shoves is more than 1 plus the attacks in one action times the actions to spend
      Then the verdict says: the bonus action's attacks are unarmed strikes from Flurry of Blows, for 1 Focus Point

    @clause:bonus-attack.alone @replaces @for:turn
    Scenario: The bonus action can attack without the Attack action
      Given "bonus-attack-features" applies
      And "bonus-attack.needed" does not apply
      And attacks plus grapples plus shoves is at most the attacks in the bonus action
      Then the uses of a bonus attack are 1
      And "turn.strike", "extra-attack.count" and "extra-attack.needed" are set aside

    @clause:bonus-attack.either @replaces @for:turn @group:turn.costs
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
        | the attacker's level is 1 and the turn includes an attack and the turn includes a grapple                                     | it is allowed                              |
        | the attacker's level is 1 and the turn includes an attack and the turn includes help                                          | it is allowed                              |
        | the attacker's level is 2 and attacks are 3                                                                                   | it is allowed                              |
        | the attacker's level is 2 and attacks are 3                                                                                   | the verdict includes "Flurry of Blows"     |
        | the attacker's level is 2 and attacks are 4                                                                                   | it is not allowed                          |
        | the attacker's level is 2 and attacks are 2 and the turn includes help                                                        | it is allowed                              |
        | the attacker's level is 2 and the turn includes an attack and the turn includes a grapple                                     | it is allowed                              |
        | the attacker's level is 2 and grapples are 2                                                                                  | it is allowed                              |
        | the attacker's level is 2 and the turn includes an attack                                                                     | "bonus-attack.flurry" does not apply       |
        | the attacker's level is 2 and the turn includes help                                                                          | "bonus-attack.martial-arts" does not apply |
        | the attacker's level is 5 and attacks are 2 and the turn includes other bonus action                                          | it is allowed                              |
        | the attacker's level is 5 and attacks are 4                                                                                   | it is allowed                              |
        | the attacker's level is 5 and attacks are 5                                                                                   | it is not allowed                          |
        | the attacker's level is 5 and attacks are 3 and the turn includes help                                                        | it is not allowed                          |
        | the attacker's level is 1 and the turn includes an attack and the turn includes help and the turn includes other bonus action | it is not allowed                          |
        | the attacker's level is 5 and the turn includes help                                                                          | "bonus-attack.holds" does not apply        |
        | the attacker's level is 10 and attacks are 5                                                                                  | it is allowed                              |
        | the attacker's level is 10 and attacks are 6                                                                                  | it is not allowed                          |
        | the attacker's level is 10 and the turn includes an attack                                                                    | "bonus-attack.heightened" does not apply   |

    Scenario Outline: Other bonus attacks
      Given <situation>
      When I take a turn
      Then <result>

      Examples:
        | situation                                                                                                    | result                               |
        | the attacker has Flurry of Blows and attacks are 3                                                           | it is allowed                        |
        | attacks are 2                                                                                                | it is not allowed                    |
        | attacks are 3                                                                                                | "bonus-attack.points" does not apply |
        | attacks are 2                                                                                                | "bonus-attack.needed" does not apply |
        | the turn includes an attack                                                                                  | "bonus-attack.cost" does not apply   |
        | the turn includes an attack                                                                                  | "bonus-attack.either" does not apply |
        | the turn includes help                                                                                       | "bonus-attack.alone" does not apply  |
        | the attacker has Flurry of Blows and attacks are 2                                                           | "bonus-attack.alone" does not apply  |
        | the attacker has Martial Arts and the attacker has Extra Attack and attacks are 2 and the turn includes help | it is not allowed                    |

  @entry:two-extra-attacks,three-extra-attacks
  Rule: A fighter's third and fourth attacks
    Source: Classes > Fighter

    @clause:more-attacks.three @for:turn
    Scenario: Two Extra Attacks makes three attacks with one action
      Given the attacker has Two Extra Attacks
      And the attacker does not have Three Extra Attacks
      And the attacks per action are not given
      Then the character has Extra Attack
      And the attacks per action are 3

    @clause:more-attacks.four @for:turn
    Scenario: Three Extra Attacks makes four attacks with one action
      Given the attacker has Three Extra Attacks
      And the attacks per action are not given
      Then the character has Extra Attack
      And the attacks per action are 4

    Scenario Outline: A storm of blows
      Given <situation>
      When I take a turn
      Then <result>

      Examples:
        | situation                                                                                     | result                              |
        | the attacker has Two Extra Attacks and attacks are 3                                          | it is allowed                       |
        | the attacker has Two Extra Attacks and attacks are 4                                          | it is not allowed                   |
        | the attacker has Two Extra Attacks and the attacker has Three Extra Attacks and attacks are 4 | it is allowed                       |
        | the attacker has Three Extra Attacks and attacks are 5                                        | it is not allowed                   |
        | the attacker has Two Extra Attacks and 3 attacks per action                                   | "more-attacks.three" does not apply |
        | the attacker has Three Extra Attacks and 4 attacks per action                                 | "more-attacks.four" does not apply  |

  @entry:martial-arts
  Rule: A monk may grapple with Dexterity
    Source: Classes > Monk

    @clause:martial-arts.grapple @for:grapple,shove @group:unarmored-monk
    Scenario: Martial Arts may use Dexterity for the DC of a grapple or a shove
      Given the attacker has Martial Arts
      Then the verdict says: Martial Arts may use Dexterity in place of Strength for the DC

    @clause:martial-arts.dc @for:grapple,shove
    Scenario: The DC is 8 + the Dexterity modifier + the proficiency bonus
      Given "martial-arts.grapple" applies
      And the Dexterity modifier is given
      And the Strength modifier is not given or the Dexterity modifier is more than the Strength modifier
      Then the DC is 8 plus the Dexterity modifier plus the proficiency bonus
      And "grapple.dc" is set aside

    Scenario Outline: A monk's hold
      Given the proficiency bonus is 2
      And <situation>
      When I grapple
      Then <result>

      Examples:
        | situation                                                                                      | result       |
        | the attacker has Martial Arts and the Dexterity modifier is +3                                 | the DC is 13 |
        | the attacker has Martial Arts and the Dexterity modifier is +3 and the Strength modifier is +1 | the DC is 13 |
        | the attacker has Martial Arts and the Dexterity modifier is +3 and the Strength modifier is +4 | the DC is 14 |
        | the attacker has Martial Arts and the Strength modifier is +1                                  | the DC is 11 |
        | the Dexterity modifier is +3 and the Strength modifier is +1                                   | the DC is 11 |

  @entry:cunning-action,step-of-the-wind,patient-defense,tactical-shift,instinctive-pounce
  Rule: Quick ways to hide, run and get away

    @clause:quick.hide @replaces @for:hide
    Scenario: Cunning Action hides with a bonus action
      Given the attacker has Cunning Action
      Then the verdict says: its feature lets it use a bonus action in place of the action

    @clause:quick.retreat @replaces @for:retreat
    Scenario: A bonus action could Disengage
      Given the character has Cunning Action, Step of the Wind or Patient Defense
      And it provokes an opportunity attack
      Then the verdict says: it can avoid that if it uses its feature to Disengage as a bonus action
      And note: With Step of the Wind, that costs 1 Focus Point.

    @clause:quick.move @replaces @for:move
    Scenario: A bonus action can Dash
      Given the attacker has Cunning Action or the attacker has Step of the Wind
      Then note: Only the Dashes that the question names are counted.

    @clause:tactical-shift.retreat @for:retreat,move
    Scenario: Tactical Shift moves half its speed without provoking
      Given the attacker has Tactical Shift
      Then "retreat.provokes" is set aside
      And the verdict says: Tactical Shift is a free move of up to half its speed, when it uses Second Wind as a bonus action

    @clause:instinctive-pounce.move @for:move
    Scenario: Instinctive Pounce moves half its speed as the rage starts
      Given the attacker has Instinctive Pounce
      Then the verdict says: on top of that, Instinctive Pounce moves it up to half its speed with the bonus action that starts a rage

    Scenario Outline: Ducking away
      Given behind total cover
      And <situation>
      When I hide
      Then <result>

      Examples:
        | situation                                 | result                              |
        | the attacker has Cunning Action           | the verdict includes "bonus action" |
        | the attacker does not have Cunning Action | "quick.hide" does not apply         |

    Scenario Outline: Slipping away
      Given <situation>
      When I retreat
      Then <result>

      Examples:
        | situation                                                                        | result                                             |
        | the attacker has Cunning Action                                                  | the verdict includes "Disengage as a bonus action" |
        | the attacker has Step of the Wind                                                | the verdict includes "Disengage as a bonus action" |
        | the attacker has Patient Defense                                                 | the verdict includes "Disengage as a bonus action" |
        | the attacker has Cunning Action and the character has taken the Disengage action | "quick.retreat" does not apply                     |
        | the attacker does not have Cunning Action                                        | "quick.retreat" does not apply                     |
        | the attacker has Tactical Shift                                                  | it provokes no opportunity attack                  |
        | the attacker has Tactical Shift                                                  | the verdict includes "when it uses Second Wind"    |
        | the attacker does not have Tactical Shift                                        | it provokes an opportunity attack                  |

    Scenario Outline: Running
      Given <situation>
      When I move
      Then <result>

      Examples:
        | situation                                     | result                                   |
        | the attacker has Cunning Action               | "quick.move" applies                     |
        | the attacker has Step of the Wind             | "quick.move" applies                     |
        | the attacker does not have Cunning Action     | "quick.move" does not apply              |
        | the attacker has Instinctive Pounce           | the verdict includes "half its speed"    |
        | the attacker does not have Instinctive Pounce | "instinctive-pounce.move" does not apply |

  @entry:acrobatic-movement,roving-feature,second-story-work,dragon-wings
  Rule: Features that cross hard ground

    @clause:monk.walls @replaces @for:move @group:unarmored-monk
    Scenario: Acrobatic Movement crosses walls and liquids
      Given the attacker has Acrobatic Movement
      Then note: On its turn, it does not fall while it is moving along a wall or across a liquid.

    @clause:second-story.climb @replaces @for:move
    Scenario: Second-Story Work gives a climbing speed equal to its speed
      Given the attacker has Second-Story Work
      Then the character has a climbing speed

    @clause:roving.speed @for:speed,move,jump,stand @group:speed-features
    Scenario: Roving adds 10 feet of speed outside heavy armor
      Given the attacker has Roving
      And the armor is not heavy armor
      And the usual speed leaves out class features
      Then the usual speed +10

    @clause:roving.climb-and-swim
    Scenario: Roving gives climbing and swimming speeds equal to its speed
      Given the attacker has Roving
      Then the character has a climbing speed
      And the character has a swimming speed

    @clause:dragon-wings.speed @replaces @for:speed,move
    Scenario: Dragon Wings gives a flying speed
      Given the attacker has Dragon Wings
      Then the verdict says: Dragon Wings gives it a flying speed of 60 feet

    Scenario Outline: Hard going
      Given the usual speed is 30 feet
      And <situation>
      When I move
      Then <result>

      Examples:
        | situation                                                                          | result                              |
        | the attacker has Second-Story Work and the character is climbing                   | the farthest it can go is 30        |
        | the character is climbing                                                          | the farthest it can go is 15        |
        | the attacker has Roving and the character is climbing                              | the farthest it can go is 40        |
        | the attacker has Roving and the character is swimming and the armor is heavy armor | the farthest it can go is 30        |
        | the attacker has Roving and the usual speed already counts class features          | the farthest it can go is 30        |
        | the attacker has Acrobatic Movement and the attacker's level is 9                  | "monk.walls" applies                |
        | the attacker's level is 9                                                          | "monk.walls" does not apply         |
        | the attacker has Dragon Wings                                                      | the verdict includes "flying speed" |
        | the attacker does not have Dragon Wings                                            | "dragon-wings.speed" does not apply |

  @entry:second-story-work
  Rule: Features that lengthen a jump

    @clause:second-story.jump @replaces @for:jump
    Scenario: Second-Story Work may use Dexterity for a jump
      Given the attacker has Second-Story Work
      Then the verdict says: Second-Story Work may use Dexterity in place of Strength

    @clause:second-story.nimble @for:jump
    Scenario: This jump uses the Dexterity score
      Given the attacker has Second-Story Work
      And the Dexterity score is given
      And the Strength score is not given or the Dexterity score is more than the Strength score
      And "set-leaps" does not apply
      And "running-leap" does not apply
      Then "jump.long", "jump.high", "jump.high-score" and "jump.how" are set aside

    @clause:second-story.long @for:jump
    Scenario: A thief's long jump covers its Dexterity score in feet
      Given "second-story.nimble" applies
      And a long jump
      Then the running jump is the Dexterity score

    @clause:second-story.high @for:jump
    Scenario: A thief's high jump rises 3 feet plus its Dexterity modifier
      Given "second-story.nimble" applies
      And a high jump
      Then the running jump is half the Dexterity score rounded down minus 2

    Scenario Outline: A nimble leap
      Given <situation>
      When I jump
      Then <result>

      Examples:
        | situation                                                                                     | result                                   |
        | the attacker has Second-Story Work and the Dexterity score is 18                              | the jump distance is 18                  |
        | the attacker has Second-Story Work and the Dexterity score is 18 and the Strength score is 8  | the jump distance is 18                  |
        | the attacker has Second-Story Work and the Dexterity score is 12 and the Strength score is 14 | the jump distance is 14                  |
        | the attacker has Second-Story Work and the Dexterity score is 18 and a high jump              | the jump distance is 7                   |
        | the attacker has Second-Story Work and the Strength score is 8                                | the jump distance is 8                   |
        | the attacker has Second-Story Work                                                            | the verdict includes "may use Dexterity" |
        | the Dexterity score is 18 and the Strength score is 8                                         | the jump distance is 8                   |
        | the Dexterity score is 18 and the Strength score is 8 and a high jump                         | the jump distance is 2                   |
        | the Strength score is 8                                                                       | "second-story.jump" does not apply       |

    Scenario Outline: A leap of a set length goes by no score
      Given the attacker has Second-Story Work and the Dexterity score is 20
      And <situation>
      When I jump
      Then <result>

      Examples:
        | situation              | result                  |
        | the attacker is a Frog | the jump distance is 10 |
        | the attacker is a Lion | the jump distance is 25 |

  @entry:turn-undead,open-hand-technique,abjure-foes,cunning-strike,brutal-strike
  Rule: Features that limit what a foe can do

    @clause:turned.told @replaces @for:turn,move,retreat
    Scenario: A turned creature can only flee
      Given the attacker has Turn Undead or the target has Turn Undead
      Then the verdict says: a turned undead is frightened and incapacitated, so it can only move away, and makes no opportunity attack

    @clause:abjure-foes.turn @for:turn
    Scenario: Abjure Foes leaves a creature one thing to do
      Given the attacker has Abjure Foes or the target has Abjure Foes
      Then the verdict says: a creature frightened by Abjure Foes can only move, take an action or take a bonus action on its turn

    @clause:no-parting-blow.told @replaces @for:retreat
    Scenario Outline: <feature> has an option that avoids an opportunity attack
      Given the attacker has <feature>
      And it provokes an opportunity attack
      Then the verdict says: there is none if <when>

      Examples:
        | feature             | when                                                                            |
        | Open Hand Technique | the monk used Open Hand Technique to take away that enemy's opportunity attacks |

    @clause:no-parting-blow.told @for:retreat
    Scenario Outline: The <feature> feature has an option that avoids an opportunity attack
      Given the attacker has <feature>
      And it provokes an opportunity attack
      Then the verdict says: there is none if <when>

      Examples:
        | feature        | when                                                                                      |
        | Cunning Strike | it uses Withdraw from Cunning Strike, which moves it up to half its speed                 |
        | Brutal Strike  | it follows a Forceful Blow for up to half its speed, or that enemy took a Staggering Blow |

    Scenario Outline: A creature that is driven off
      Given the turn includes a move
      And <situation>
      When I take a turn
      Then <result>

      Examples:
        | situation                    | result                               |
        | the attacker has Turn Undead | the verdict includes "turned"        |
        | the target has Turn Undead   | the verdict includes "turned"        |
        | bright light                 | "turned.told" does not apply         |
        | the attacker has Abjure Foes | the verdict includes "frightened by" |
        | the target has Abjure Foes   | the verdict includes "frightened by" |
        | bright light                 | "abjure-foes.turn" does not apply    |

    Scenario Outline: Walking away after the blow
      Given <situation>
      When I retreat
      Then <result>

      Examples:
        | situation                            | result                                |
        | the attacker has Open Hand Technique | the verdict includes "is none if"     |
        | the attacker has Cunning Strike      | the verdict includes "Withdraw"       |
        | the attacker has Brutal Strike       | the verdict includes "Forceful Blow"  |
        | bright light                         | "no-parting-blow.told" does not apply |

    Scenario: No attack to avoid
      Given the character teleports and the attacker has Open Hand Technique and the attacker has Cunning Strike and the attacker has Brutal Strike
      When I retreat
      Then "no-parting-blow.told" does not apply
