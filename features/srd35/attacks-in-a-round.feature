@for:turn
Feature: Attacks in a round
  Source: Combat I > Actions in Combat

  @entry:actions-in-a-round
  Rule: One attack is a standard action, and more are a full attack
    Source: Combat I > Attack; Full Attack

    After your first attack you may give up the rest and take a move action. If you have taken a 5-foot step, that
    action cannot move you.

    The extra attack from Cleave or Great Cleave is an exception: it needs no full attack.

    @clause:attacks.one
    Scenario: One attack is a standard action
      Given attacking is 1
      And the turn does not include making a charge
      And the turn does not include making a full attack
      Then each attacking costs a standard action

    @clause:attacks.several
    Scenario: More than one attack takes a full attack
      Given attacking is at least 2
      And the turn does not include making a full attack
      Then making several attacks is 1
      And the verdict says: it is a full attack, for one who has that many attacks

    @clause:attacks.full
    Scenario: A full attack is a full-round action
      Given "attacks.several" applies
      Then each making several attacks costs a full-round action

    @clause:attacks.too-few
    Scenario: Extra attacks need a high base attack bonus
      Given attacking is at least 2
      And the base attack bonus is given
      And the base attack bonus plus 4 is less than 5 times attacking
      Then it is not allowed: a base attack bonus gives a second attack at +6, a third at +11 and a fourth at +16

    @clause:attacks.other-means
    Scenario: A second weapon or Rapid Shot gives another attack
      Given the attacker fights with two weapons or the character has Rapid Shot
      Then "attacks.too-few" is set aside

    Scenario Outline: Attacks and moves
      Given the turn includes <deeds>
      When I take my turn
      Then it is <verdict>

      Examples:
        | deeds                                         | verdict     |
        | attacking and casting a spell                 | not allowed |
        | attacking and attacking                       | allowed     |
        | attacking, attacking and moving               | not allowed |
        | attacking and making a charge                 | allowed     |
        | attacking and making a full attack            | allowed     |
        | attacking, attacking and making a full attack | allowed     |

    Scenario Outline: How many blows a bonus buys
      Given the turn includes <deeds>
      And the base attack bonus is <bonus>
      When I take my turn
      Then it is <verdict>

      Examples:
        | deeds                              | bonus | verdict     |
        | attacking                          | 0     | allowed     |
        | attacking and attacking            | 5     | not allowed |
        | attacking and attacking            | 6     | allowed     |
        | attacking, attacking and attacking | 10    | not allowed |
        | attacking, attacking and attacking | 11    | allowed     |

    Scenario Outline: Other ways to a second attack
      Given the turn includes attacking and attacking
      And the base attack bonus is 1
      And <means>
      When I take my turn
      Then it is allowed

      Examples:
        | means                                |
        | the attacker fights with two weapons |
        | the character has Rapid Shot         |

    Scenario: Two attacks are a full attack
      Given the turn includes attacking and attacking
      When I take my turn
      Then the verdict includes "for one who has that many attacks"

    Scenario: One attack, standing still
      Given the turn includes attacking
      When I take my turn
      Then "attacks.full" does not apply
      And "moves.cost" does not apply
      And "moves.count" does not apply
      And "draw.count" does not apply
      And "draw.cost" does not apply
      And "draw.paid" does not apply
      And "draw.hidden" does not apply
      And "step.free" does not apply
      And "squares.straight" does not apply
      And "squares.diagonal" does not apply
      And "squares.halves" does not apply

    Scenario: Must I use a full-round action to attack more than once?
      Answer: Yes. More than one attack takes a full attack, which is a full-round action. Cleave is the exception.

      Given the turn includes attacking and attacking
      When I take my turn
      Then the full-round actions needed are 1

    Scenario: Can I move and make a full attack?
      Answer: No. A full attack is a full-round action, so the only movement allowed is a 5-foot step.

      Given the turn includes moving and making a full attack
      When I take my turn
      Then it is not allowed

    Scenario: Can I give up a full attack after the first blow and move instead?
      Answer: Yes. After your first attack you may take a move action in place of the rest. If you took a 5-foot step,
      it cannot move you.

      Given the turn includes attacking and moving
      When I take my turn
      Then it is allowed

  @entry:actions-in-a-round,spring-attack,shot-on-the-run
  Rule: Moving on both sides of an attack takes a feat
    Source: Feats > Spring Attack; Shot on the Run

    Spring Attack fails in heavy armor, and a heavy load counts as that.

    @clause:moves.cost
    Scenario: Moving your speed is a move action
      Given the turn includes moving or closing in
      Then each movement costs a move action

    @clause:moves.count
    Scenario: Each stretch of movement counts
      Given the turn includes moving or closing in
      Then the movement goes up by moving plus closing in

    @clause:split.spring @group:split
    Scenario: Spring Attack splits one move around a melee attack
      Given the character has Spring Attack
      And attacking is 1
      And moving plus closing in is 2
      And the armor is not heavy armor
      And the load is not heavy
      And a melee attack
      Then the movement -1

    @clause:split.shot @group:split
    Scenario: Shot on the Run splits one move around a ranged attack
      Given the character has Shot on the Run
      And attacking is 1
      And moving plus closing in is 2
      And a ranged attack
      Then the movement -1

    @clause:split.limit
    Scenario: A split move is no longer than your speed
      Given "split" applies
      And the cost of the move is more than the speed
      Then it is not allowed: the two parts of the move may total no more than your speed, {the speed} feet

    @clause:moves.long
    Scenario: Going farther than your speed takes a second move action
      Given moving plus closing in is 1
      And the cost of the move is more than the speed
      Then the movement +1

    Scenario Outline: In, strike and out again
      Given the character has <feat>
      And <kind>
      And the character wears <armor>
      And the turn includes closing in, attacking and moving
      When I take my turn
      Then it is <verdict>

      Examples:
        | feat            | kind            | armor      | verdict     |
        | Spring Attack   | a melee attack  | chainmail  | allowed     |
        | Spring Attack   | a melee attack  | full plate | not allowed |
        | Spring Attack   | a ranged attack | chainmail  | not allowed |
        | Shot on the Run | a ranged attack | full plate | allowed     |
        | Shot on the Run | a melee attack  | chainmail  | not allowed |

    Scenario: Too laden to spring
      Given the character has Spring Attack
      And a melee attack
      And the load is heavy
      And the turn includes closing in, attacking and moving
      When I take my turn
      Then it is not allowed

    Scenario Outline: The feats need one attack between two moves
      Given the character has <feat>
      And <kind>
      And the turn includes <deeds>
      When I take my turn
      Then the move actions needed are <actions>

      Examples:
        | feat            | kind            | deeds                        | actions |
        | Spring Attack   | a melee attack  | moving, attacking and moving | 1       |
        | Spring Attack   | a melee attack  | moving and moving            | 2       |
        | Spring Attack   | a melee attack  | moving and attacking         | 1       |
        | Shot on the Run | a ranged attack | moving, attacking and moving | 1       |
        | Shot on the Run | a ranged attack | moving and moving            | 2       |
        | Shot on the Run | a ranged attack | moving and attacking         | 1       |

    Scenario Outline: A speed of 30 feet in all
      Given the character has Spring Attack
      And a melee attack
      And the turn includes <deeds>
      And <feet> feet to cover
      When I take my turn
      Then it is <verdict>

      Examples:
        | deeds                        | feet | verdict     |
        | moving, attacking and moving | 30   | allowed     |
        | moving, attacking and moving | 35   | not allowed |
        | moving and attacking         | 30   | allowed     |
        | moving and attacking         | 35   | not allowed |
        | closing in and attacking     | 35   | not allowed |
        | moving                       | 60   | allowed     |
        | moving and moving            | 60   | allowed     |

    Scenario: Can I split my move around an attack?
      Answer: No. You move before or after your attack. Doing both takes Spring Attack or Shot on the Run.

      Given the turn includes moving, attacking and moving
      When I take my turn
      Then it is not allowed
