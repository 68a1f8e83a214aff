@for:turn,move
Feature: Charging
  Source: Combat II > Charge

  Rule: Charge
    Source: Combat II > Special Attacks > Charge
    Also called: charging, charge attack
    In brief: Full-round. Move 10 feet to double speed, straight and clear, then one melee attack at +2. You have -2 AC
    until your next turn.

    A charge is a full-round action. You move at least 10 feet and at most double your speed, straight at an opponent,
    and then make one melee attack. It has +2, and you have -2 AC until your next turn starts. A bull rush gets the +2
    too.

    - You must see the opponent as your turn starts.
    - You must end in the nearest space from which you can attack it. If that is taken, you cannot charge.
    - Nothing in the path may block or slow you. Any creature there stops the charge, even an ally, unless it is
      helpless.
    - You get one attack however many you have, no movement after it, and no 5-foot step.
    - The charge does not itself provoke, but leaving a threatened square on the way does.
    - If you are limited to a single action, you may charge up to your speed.
    - A lance deals double damage from a charging mount. So do spears and the like when readied against a charge.

    @clause:charging.barred @for:turn,move,attack
    Scenario Outline: No charge when <hindrance>
      Given the attacker is charging
      And <hindrance>
      Then it is not allowed: <reason>

      Examples:
        | id       | hindrance                        | reason                                                |
        | creature | a creature is in the path        | any creature in the path stops a charge, even an ally |
        | bent     | the path is not straight         | a charge must go straight at the opponent             |
        | sight    | the character cannot see its way | you must be able to see whoever you charge            |

    @clause:charging.unseen
    Scenario: No charge at an unseen opponent
      Given the attacker is charging
      And the target is invisible or the target has total concealment or the target has total cover
      Then it is not allowed: you must have line of sight to whoever you charge

    @clause:charging.through
    Scenario: No charge through an occupied square
      Given the attacker is charging
      And the move goes through the creature's square
      And the creature is not helpless
      Then it is not allowed: you cannot charge through an occupied square, even an ally's

    @clause:charging.one-attack
    Scenario: A charge has one attack
      Given the attacker is charging
      And the turn includes making a full attack or attacking is at least 2
      Then it is not allowed: a charge gives only one attack, however many you have

    @clause:charging.melee
    Scenario: A charge ends in a melee attack
      Given the attacker is charging
      And the kind of attack is given
      And a ranged attack
      Then it is not allowed: a charge ends in a melee attack

    @clause:charging.least
    Scenario: A charge covers at least 10 feet
      Then the shortest charge is 10

    @clause:charging.short
    Scenario: A shorter move is no charge
      Given the attacker is charging
      And the cost of the move is at least 1
      And the cost of the move is less than the shortest charge
      Then it is not allowed: you must move at least 10 feet to charge

    @clause:charging.near
    Scenario: An opponent that one square would bring within reach is too near to charge
      Given the attacker is charging
      And the distance is given
      And the distance is at most the character's striking distance plus 5
      Then it is not allowed: you must move at least 10 feet to charge, and that opponent is too near

    @clause:charging.far
    Scenario: A charge must bring the opponent within reach
      Given the attacker is charging
      And the distance is given
      And the distance is more than the farthest it can go plus the character's striking distance
      Then it is not allowed: this charge can cover only {the farthest it can go} feet

    @clause:charging.big @for:turn,move,retreat
    Scenario Outline: A tall <size> attacker stops <feet> feet from its opponent
      Source: Combat II > Table: Creature Size and Scale

      Given the attacker is charging or the turn includes closing in
      And the character is <size>
      Then the character's bare striking distance is <feet>

      Examples:
        | size       | feet |
        | Large      | 10   |
        | Huge       | 15   |
        | Gargantuan | 20   |
        | Colossal   | 30   |

    @clause:charging.reach @for:turn,move,retreat
    Scenario: A reach weapon strikes from twice as far
      Given the attacker is charging or the turn includes closing in
      And the weapon has the property reach
      And the weapon is not a whip
      Then the character's striking distance is twice the character's bare striking distance

    @clause:charging.whip @for:turn,move,retreat
    Scenario: A whip strikes from 15 feet
      Source: Equipment > Whip

      Given the attacker is charging or the turn includes closing in
      And the weapon is a whip
      Then the character's striking distance is 15

    Scenario Outline: What spoils a charge
      Given the turn includes <deed>
      And <scene>
      When I take my turn
      Then it is <verdict>

      Examples:
        | deed            | scene                                       | verdict     |
        | making a charge | a creature is in the path                   | not allowed |
        | making a charge | the path is not straight                    | not allowed |
        | making a charge | the character is blinded                    | not allowed |
        | making a charge | the target is invisible                     | not allowed |
        | making a charge | the target has total concealment            | not allowed |
        | making a charge | the target has total cover                  | not allowed |
        | making a charge | the move goes through the creature's square | not allowed |
        | making a charge | a ranged attack                             | not allowed |
        | making a charge | 1 feet to cover                             | not allowed |
        | making a charge | 9 feet to cover                             | not allowed |
        | making a charge | the target is 10 feet away                  | not allowed |
        | making a charge | the target is 66 feet away                  | not allowed |
        | making a charge | a helpless creature is in the path          | allowed     |
        | making a charge | a melee attack                              | allowed     |
        | making a charge | 10 feet to cover                            | allowed     |
        | making a charge | the target is 11 feet away                  | allowed     |
        | making a charge | the target is 65 feet away                  | allowed     |
        | moving          | a creature is in the path                   | allowed     |
        | moving          | the path is not straight                    | allowed     |
        | moving          | the target is invisible                     | allowed     |
        | moving          | a ranged attack                             | allowed     |
        | moving          | 5 feet to cover                             | allowed     |
        | moving          | the target is 10 feet away                  | allowed     |
        | moving          | the target is 100 feet away                 | allowed     |

    Scenario Outline: Charging with a lance
      Given the turn includes making a charge
      And the weapon is a lance
      And the target is <feet> feet away
      When I take my turn
      Then it is <verdict>

      Examples:
        | feet | verdict     |
        | 15   | not allowed |
        | 20   | allowed     |
        | 70   | allowed     |
        | 71   | not allowed |

    Scenario Outline: How near an attacker must come
      Given <approach>
      And the character is <size>
      And the weapon is a <weapon>
      When I take my turn
      Then the character's striking distance is <feet>

      Examples:
        | approach                     | size       | weapon    | feet |
        | the attacker is charging     | Large      | longsword | 10   |
        | the attacker is charging     | Huge       | longsword | 15   |
        | the attacker is charging     | Gargantuan | longsword | 20   |
        | the attacker is charging     | Colossal   | longsword | 30   |
        | the attacker is charging     | Large      | longspear | 20   |
        | the attacker is charging     | Medium     | whip      | 15   |
        | the turn includes closing in | Large      | longsword | 10   |
        | the turn includes closing in | Huge       | longsword | 15   |
        | the turn includes closing in | Gargantuan | longsword | 20   |
        | the turn includes closing in | Colossal   | longsword | 30   |
        | the turn includes closing in | Medium     | whip      | 15   |

    Scenario Outline: A long reach at a walk
      Given the turn includes moving
      And the character is <size>
      And the weapon is a <weapon>
      When I take my turn
      Then "charging.reach" does not apply
      And "charging.whip" does not apply
      And "charging.big" does not apply

      Examples:
        | size       | weapon |
        | Large      | lance  |
        | Huge       | whip   |
        | Gargantuan | lance  |
        | Colossal   | lance  |

    Scenario: Over a sleeper
      Given the turn includes making a charge
      And the move goes through the creature's square
      And the creature is asleep
      When I take my turn
      Then it is allowed

    Scenario Outline: One blow only
      Given the turn includes making a charge and <attacks>
      When I take my turn
      Then "charging.one-attack" applies

      Examples:
        | attacks                 |
        | making a full attack    |
        | attacking and attacking |

    Scenario: Can I charge through an ally's square?
      Answer: No. Any creature in the path stops a charge, even an ally, unless it is helpless.

      Given the turn includes making a charge
      And a creature is in the path
      When I take my turn
      Then it is not allowed

    Scenario: Can I charge with a ranged weapon?
      Answer: No. A charge ends in a single melee attack.

      Given the turn includes making a charge
      And a ranged attack
      When I take my turn
      Then it is not allowed

    Scenario: Must I move at least 10 feet to charge?
      Answer: Yes. A charge covers at least 10 feet, and at most double your speed.

      Given the turn includes making a charge
      And 5 feet to cover
      When I take my turn
      Then it is not allowed

    Scenario: Can I charge over a helpless creature?
      Answer: Yes. A helpless creature does not stop a charge.

      Given the turn includes making a charge
      And a helpless creature is in the path
      When I take my turn
      Then it is allowed

    Scenario: Do I get all my attacks on a charge?
      Answer: No. A charge gives one melee attack, however many you have.

      Given the turn includes making a charge and making a full attack
      When I take my turn
      Then it is not allowed

    Scenario: Must a charge be in a straight line?
      Answer: Yes. You must go directly at the opponent, to the nearest space from which you can attack.

      Given the turn includes making a charge
      And the path is not straight
      When I take my turn
      Then it is not allowed

    Scenario: Can I keep moving after a charge?
      Answer: No. All of a charge's movement comes before the attack.

      Given the turn includes making a charge and moving
      When I take my turn
      Then it is not allowed
