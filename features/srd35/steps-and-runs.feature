@for:turn,move
Feature: Steps, withdrawals and runs
  Source: Combat I > Actions in Combat

  Rule: 5-Foot Step
    Source: Combat I > Take 5-Foot Step
    Also called: five-foot step, 5 ft step, 5' step, five foot adjust, shifting
    In brief: Once a round, if you move no other distance. No action, and never provokes. Not in difficult terrain or
    darkness.

    In a round in which you move no other distance, you may step 5 feet. It takes no action and never provokes.

    - It may come before, during or after your other actions, even between the attacks of a full attack.
    - A move action that does not move you, such as standing up or drawing a weapon, does not prevent it.
    - You get one a round, and none with a charge, a run or a withdrawal.
    - You cannot step while difficult terrain or darkness hampers you, or with a speed of 5 feet or less.
    - You cannot step by a kind of movement for which you have no listed speed, such as most characters' climbing.
    - It may be diagonal, but not past a corner.

    The text does not say whether a step out of difficult terrain is hampered, or one taken while blinded.

    @clause:step.moving
    Scenario Outline: Ground is covered by <deeds>
      Given the turn includes <deeds>
      Then the character moves some distance

      Examples:
        | id      | deeds                                                                |
        | slowly  | moving, closing in, crawling along, climbing along or swimming along |
        | all-out | running flat out, making a charge, withdrawing or struggling 5 feet  |

    @clause:step.barred
    Scenario Outline: No 5-foot step when <hindrance>
      Given the turn includes taking a 5-foot step
      And <hindrance>
      Then it is not allowed: <reason>

      Examples:
        | id      | hindrance                         | reason                                                   |
        | moved   | the character moves some distance | a 5-foot step is only for a round with no other movement |
        | terrain | the terrain hampers the character | you cannot take a 5-foot step in difficult terrain       |
        | dark    | darkness hampers the character    | you cannot take a 5-foot step while darkness hampers you |
        | slow    | the speed is at most 5            | a speed of 5 feet or less allows no 5-foot step          |

    @clause:step.once
    Scenario: One 5-foot step a round
      Given taking a 5-foot step is at least 2
      Then it is not allowed: you get only one 5-foot step a round

    @clause:step.free @for:turn
    Scenario: A 5-foot step takes no action
      Given the turn includes taking a 5-foot step
      Then note: it may come before, during or after the other actions
      And note: it needs a listed speed for that kind of movement

    Scenario Outline: A step and something else
      Given the turn includes taking a 5-foot step and <deed>
      When I take my turn
      Then it is <verdict>
      And "step.free" applies

      Examples:
        | deed                 | verdict     |
        | casting a spell      | allowed     |
        | drawing a weapon     | allowed     |
        | taking a 5-foot step | not allowed |
        | moving               | not allowed |
        | closing in           | not allowed |
        | crawling along       | not allowed |
        | climbing along       | not allowed |
        | swimming along       | not allowed |
        | running flat out     | not allowed |
        | making a charge      | not allowed |
        | withdrawing          | not allowed |
        | struggling 5 feet    | not allowed |

    Scenario Outline: Where a step is possible
      Given the turn includes <deed>
      And <scene>
      When I take my turn
      Then it is <verdict>

      Examples:
        | deed                 | scene                           | verdict     |
        | taking a 5-foot step | darkness                        | not allowed |
        | taking a 5-foot step | the base speed is 5             | not allowed |
        | taking a 5-foot step | the base speed is 6             | allowed     |
        | moving               | darkness                        | allowed     |
        | moving               | the base speed is 5             | allowed     |
        | moving               | the ground is difficult terrain | allowed     |

    Scenario: Can I take a 5-foot step into difficult terrain?
      Answer: No. Difficult terrain hampers you, so even 5 feet takes a move action and provokes.

      Given the turn includes taking a 5-foot step
      And the ground is difficult terrain
      When I take my turn
      Then it is not allowed

    Scenario: Can I take a 5-foot step during a full attack?
      Answer: Yes. The step can come at any point, even between two attacks.

      Given the turn includes taking a 5-foot step and making a full attack
      When I take my turn
      Then it is allowed

    Scenario: Can I stand up and take a 5-foot step?
      Answer: Yes. Standing up moves you no distance, so you may still take a 5-foot step.

      Given the character is prone
      And the turn includes standing up and taking a 5-foot step
      When I take my turn
      Then it is allowed

    Scenario: Can a 5-foot step be diagonal?
      Answer: Yes. It can go in any direction, but not diagonally past a corner.

      Given the turn includes taking a 5-foot step
      And the number of diagonal squares is 1
      When I take my turn
      Then it is allowed

    Scenario: Can I take a 5-foot step while climbing or swimming?
      Answer: No. You cannot step by a kind of movement for which you have no listed speed.

      Given the turn includes taking a 5-foot step
      When I take my turn
      Then "step.free" says "it needs a listed speed"

    Scenario: Does a 5-foot step use up an action?
      Answer: No. A 5-foot step is no action at all, though you cannot otherwise move in that round.

      Given the turn includes taking a 5-foot step, a standard task and a move-equivalent task
      When I take my turn
      Then it is allowed

  Rule: Withdraw
    Source: Combat I > Full-Round Actions > Withdraw
    Also called: withdrawing, withdrawal, disengage, retreating, leaving melee
    In brief: Full-round. Move up to double speed. Leaving the first square does not provoke from foes that you can see.

    Withdrawing is a full-round action in which you move up to double your speed. You need not leave the fight.

    - Enemies that you can see do not threaten the square where you start. Invisible ones still do.
    - Leaving any other threatened square provokes as usual, so a long reach may still catch you.
    - You cannot withdraw while blinded, or by a kind of movement for which you have no listed speed.
    - You take no 5-foot step in that round.
    - If you are limited to a standard action, you may withdraw with it, up to your speed.

    @clause:withdraw.blinded
    Scenario: The blinded cannot withdraw
      Given the turn includes withdrawing
      And the character is blinded
      Then it is not allowed: you cannot withdraw while blinded

    Scenario: Can I withdraw while blinded?
      Answer: No. A blinded character cannot use the withdraw action.

      Given the turn includes withdrawing
      And the character is blinded
      When I take my turn
      Then it is not allowed

    Scenario: The blinded may still walk
      Given the turn includes moving
      And the character is blinded
      When I take my turn
      Then it is allowed

    Scenario: Can I attack and then withdraw?
      Answer: No. Withdrawing is a full-round action. You can attack and then move away, but that provokes.

      Given the turn includes attacking and withdrawing
      When I take my turn
      Then it is not allowed

  @entry:withdraw,charge,restricted-activity
  Rule: A charge or a withdrawal takes all that you have

    @clause:dash.full
    Scenario Outline: It takes a full-round action and doubles your speed: <deed>
      Given the turn includes <deed>
      And the character is not limited to a single action
      Then each <deed> costs a full-round action
      And the multiple of speed +2

      Examples:
        | id       | deed            |
        | charge   | making a charge |
        | withdraw | withdrawing     |

    @clause:dash.short
    Scenario Outline: With a single action it goes only your speed: <deed>
      Given the turn includes <deed>
      And the character is limited to a single action
      Then each <deed> costs a standard action
      And the multiple of speed +1

      Examples:
        | id       | deed            |
        | charge   | making a charge |
        | withdraw | withdrawing     |

    Scenario Outline: With a speed of 30 feet
      Given the turn includes <deed>
      And the character is <state>
      When I move
      Then the farthest it can go is <feet>
      And the <action> actions needed are 1
      And it is allowed

      Examples:
        | deed            | state     | feet | action     |
        | making a charge | shaken    | 60   | full-round |
        | withdrawing     | shaken    | 60   | full-round |
        | making a charge | staggered | 30   | standard   |
        | withdrawing     | staggered | 30   | standard   |

  Rule: Run
    Source: Combat I > Full-Round Actions > Run
    Also called: running, sprinting, run action
    In brief: Full-round. Go straight, at four times your speed (three in heavy armor). You lose your Dexterity
    bonus to AC.

    Running is a full-round action, with no 5-foot step. You go in a straight line, up to four times your speed, or
    three times in heavy armor or with a heavy load. It provokes, and you lose your Dexterity bonus to AC. The Run feat
    adds one to the multiple and keeps that bonus.

    You cannot run through any square that would hamper you, where you cannot see, or while fatigued or entangled.

    You can keep it up for as many rounds as your Constitution score. Each round after that takes a Constitution check,
    at DC 10 and 1 higher each time. Once you fail, you must rest for 1 minute, moving no faster than a normal move.

    @clause:run.multiple
    Scenario: A run covers four times your speed
      Given the turn includes running flat out
      Then the multiple of speed +4

    @clause:run.heavy
    Scenario: Heavy armor or a heavy load shortens a run
      Given the turn includes running flat out
      And the armor is heavy armor or the load is heavy
      Then the multiple of speed -1

    @clause:run.feat
    Scenario: The Run feat lengthens a run
      Given the turn includes running flat out
      And the character has Run
      Then the multiple of speed +1

    @clause:run.stamina @for:move
    Scenario: You can run for as many rounds as your Constitution score
      Given the turn includes running flat out
      And the runner's Constitution score is given
      Then the number of rounds before a check is the runner's Constitution score

    @clause:run.barred
    Scenario Outline: No running when <hindrance>
      Given the turn includes running flat out
      And <hindrance>
      Then it is not allowed: <reason>

      Examples:
        | id    | hindrance                        | reason                                               |
        | sight | the character cannot see its way | you cannot run if you cannot see where you are going |
        | bent  | the path is not straight         | a run must be in a straight line                     |

    Scenario Outline: A human's run
      Given the turn includes running flat out
      And <gear>
      And the character <has> Run
      When I move
      Then the farthest it can go is <feet>

      Examples:
        | gear                           | has           | feet |
        | the character wears no armor   | does not have | 120  |
        | the character wears no armor   | has           | 150  |
        | the character wears chainmail  | does not have | 80   |
        | the character wears full plate | does not have | 60   |
        | the character wears full plate | has           | 80   |
        | the load is heavy              | does not have | 60   |

    Scenario Outline: How long the breath lasts
      Given the turn includes <deed>
      And <scene>
      When I move
      Then "run.stamina" <applies>

      Examples:
        | deed             | scene                                 | applies        |
        | running flat out | the runner's Constitution score is 14 | applies        |
        | running flat out | bright light                          | does not apply |
        | moving           | the runner's Constitution score is 14 | does not apply |

    Scenario: A hardy runner
      Given the turn includes running flat out
      And the runner's Constitution score is 14
      When I move
      Then the number of rounds before a check is 14

    Scenario: The feat does nothing for a walk
      Given the character has Run
      And the character wears full plate
      When I move
      Then the farthest it can go is 20

    Scenario: Does heavy armor shorten a run?
      Answer: Yes. In heavy armor or with a heavy load you run at three times your speed, not four.

      Given the turn includes running flat out
      And the character wears full plate
      When I move
      Then the multiple of speed is 3

    Scenario: Can I run while blinded?
      Answer: No. You cannot run if you cannot see where you are going.

      Given the turn includes running flat out
      And the character is blinded
      When I take my turn
      Then it is not allowed

    Scenario: Can I turn a corner while running?
      Answer: No. A run must be in a straight line.

      Given the turn includes running flat out
      And the path is not straight
      When I take my turn
      Then it is not allowed

  @entry:run,charge,fatigued,exhausted,entangled,difficult-terrain
  @for:turn,move,attack
  Rule: What stops both a run and a charge
    Source: Conditions > Fatigued; Entangled; Combat II > Terrain and Obstacles; Movement > Hampered Movement

    The text says that the fatigued cannot run or charge, and does not say so again of the exhausted. We take exhaustion
    to be the worse form of fatigue.

    @clause:rush.charging @for:turn,move,attack,retreat
    Scenario: A charge is under way
      Given the turn includes making a charge
      Then the attacker is charging

    @clause:rush.barred
    Scenario Outline: No run or charge when <hindrance>
      Given the turn includes running flat out or the attacker is charging
      And <hindrance>
      Then it is not allowed: you cannot run or charge <when>

      Examples:
        | id        | hindrance                         | when                     |
        | fatigued  | the character is fatigued         | while fatigued           |
        | entangled | the character is entangled        | while entangled          |
        | terrain   | the terrain hampers the character | across difficult terrain |
        | squeezing | the character is squeezing        | while squeezing          |
        | obstacle  | an obstacle is in the path        | across an obstacle       |

    @clause:rush.exhausted @reading
    Scenario: No run or charge when exhausted
      Given the turn includes running flat out or the attacker is charging
      And the character is exhausted
      Then it is not allowed: you cannot run or charge while exhausted, which is worse than fatigued

    Scenario Outline: Only a walk is left
      Given the turn includes <deed>
      And <hindrance>
      When I take my turn
      Then it is <verdict>

      Examples:
        | deed             | hindrance                       | verdict     |
        | running flat out | the character is fatigued       | not allowed |
        | making a charge  | the character is fatigued       | not allowed |
        | moving           | the character is fatigued       | allowed     |
        | running flat out | the character is exhausted      | not allowed |
        | making a charge  | the character is exhausted      | not allowed |
        | moving           | the character is exhausted      | allowed     |
        | running flat out | the character is entangled      | not allowed |
        | making a charge  | the character is entangled      | not allowed |
        | moving           | the character is entangled      | allowed     |
        | running flat out | the character is squeezing      | not allowed |
        | making a charge  | the character is squeezing      | not allowed |
        | moving           | the character is squeezing      | allowed     |
        | running flat out | the ground is difficult terrain | not allowed |
        | making a charge  | the ground is difficult terrain | not allowed |
        | moving           | the ground is difficult terrain | allowed     |
        | running flat out | an obstacle is in the path      | not allowed |
        | making a charge  | an obstacle is in the path      | not allowed |
        | moving           | an obstacle is in the path      | allowed     |

    Scenario: Can I charge while fatigued?
      Answer: No. A fatigued character can neither run nor charge.

      Given the turn includes making a charge
      And the character is fatigued
      When I take my turn
      Then it is not allowed

    Scenario: Can I run or charge while fatigued or entangled?
      Answer: No. Whoever is fatigued or entangled can neither run nor charge.

      Given the turn includes running flat out
      And the character is entangled
      When I take my turn
      Then it is not allowed

    Scenario: Can I run or charge across difficult terrain?
      Answer: No. Even one square of difficult terrain in the path rules out a run or a charge.

      Given the turn includes making a charge
      And the ground is difficult terrain
      When I take my turn
      Then it is not allowed

    Scenario: Can I run, charge or make a full attack while shaken or sickened?
      Answer: Yes. Those conditions give penalties on rolls, and take away no actions.

      Given the turn includes making a charge
      And the character is shaken and sickened
      When I take my turn
      Then it is allowed

    Scenario: Can I make a full attack while fatigued or entangled?
      Answer: Yes. Those conditions rule out running and charging, but not a full attack.

      Given the turn includes making a full attack
      And the character is fatigued and entangled
      When I take my turn
      Then it is allowed
