Feature: The turn
  Source: Overview > Move, Minor, Standard

  Everyone in a fight acts in initiative order. The short ration of actions keeps any one player from taking over.

  Rule: A turn has three actions
    One is a standard action, one a move and one a minor. They can be taken in any order.

    @clause:turn.actions
    Scenario: One standard, one move and one minor action
      Then the turn has 1 standard action
      And the turn has 1 move action
      And the turn has 1 minor action

    @clause:turn.pay @for:turn
    Scenario: Each deed uses up an action
      Then every action must be paid for

    @clause:turn.nothing-listed @for:turn
    Scenario: Nothing is spent yet
      Given the standard actions needed plus the move actions needed plus the minor actions needed is 0
      But the character is not dazed
      And the character is not restricted
      Then the verdict says: a standard, a move and a minor action are still to spend

    Scenario: Closing in, drawing and attacking fill a turn
      Given the turn includes a move into melee, drawing a weapon and an attack
      When I plan the turn
      Then it is allowed
      And "turn.pay" says "the standard action pays for an attack"
      And "turn.nothing-listed" does not apply

    Scenario: Two attacks are one too many
      When I ask "turn --do attack,attack"
      Then it is not allowed
      And the verdict includes "no standard action is left for an attack"

    Scenario: A turn may be spent doing nothing
      When I plan the turn
      Then it is allowed
      And "turn.nothing-listed" applies

    Scenario Outline: Some conditions leave less than that
      Given the character is <state>
      When I plan the turn
      Then "turn.nothing-listed" does not apply

      Examples:
        | state      |
        | dazed      |
        | restricted |

  Rule: Actions trade down, never up
    A standard action can be spent as a move, and a move as a minor. Two trades make a standard action a minor one.

    @clause:turn.trade-down
    Scenario: A bigger action can stand in for a smaller one
      Given the move actions needed are more than the move actions to spend or the minor actions needed are more than the minor actions to spend
      Then a standard action may pay for a move action
      And a move action may pay for a minor action

    Scenario Outline: What trading can and cannot buy
      When I ask "turn --do <actions>"
      Then it is <verdict>

      Examples:
        | actions                 | verdict     |
        | move,move,minor         | allowed     |
        | minor,minor,minor       | allowed     |
        | standard,minor,minor    | allowed     |
        | move,move,standard      | not allowed |
        | move,move,move          | not allowed |
        | minor,minor,minor,minor | not allowed |

    Scenario: One of each needs no trade
      When I ask "turn --do standard,move,minor"
      Then it is allowed
      And "turn.trade-down" does not apply

  Rule: What each deed costs
    Whatever takes focus and effort is a standard action. Getting about is a move. Whatever needs little thought is a
    minor action.

    @clause:cost
    Scenario Outline: The cost of <deed>
      Given the turn includes <deed>
      Then each <one> costs a <action> action

      Examples:
        | id          | deed              | one              | action   |
        | attack      | an attack         | attack           | standard |
        | grab        | a grab            | grab             | standard |
        | standard    | a standard task   | standard task    | standard |
        | engage      | a move into melee | move into melee  | move     |
        | change-area | a change of area  | change of area   | move     |
        | mount       | mounting          | mounting         | move     |
        | dismount    | dismounting       | dismounting      | move     |
        | move        | a move            | move             | move     |
        | drink       | a potion          | potion           | minor    |
        | draw        | drawing a weapon  | drawing a weapon | minor    |
        | open-door   | opening a door    | opening a door   | minor    |
        | minor       | a minor task      | minor task       | minor    |

    Scenario Outline: Each deed is paid for by its own kind of action
      Given the turn includes <deed>
      When I plan the turn
      Then "turn.pay" says "the <action> action pays for <deed>"

      Examples:
        | deed              | action   |
        | an attack         | standard |
        | a grab            | standard |
        | a standard task   | standard |
        | a move into melee | move     |
        | a change of area  | move     |
        | mounting          | move     |
        | dismounting       | move     |
        | a move            | move     |
        | a potion          | minor    |
        | drawing a weapon  | minor    |
        | opening a door    | minor    |
        | a minor task      | minor    |

    Scenario: What is not done is not charged for
      When I plan the turn
      Then "cost" does not apply

  Rule: The DM prices anything else
    The lists above are only examples. The text does not say what a perception check costs, either.

    @clause:unlisted
    Scenario Outline: The DM counts it as a <action> action
      Given the turn includes an unlisted deed
      And the DM charges a <action> action
      Then each unlisted deed costs a <action> action

      Examples:
        | action   |
        | standard |
        | move     |
        | minor    |

    @clause:perception
    Scenario Outline: The DM counts a perception check as a <action> action
      Given the turn includes a perception check
      And the DM charges a <action> action
      Then each perception check costs a <action> action

      Examples:
        | action   |
        | standard |
        | move     |
        | minor    |

    Scenario: Looking around and attacking may or may not fit
      Given the turn includes an attack and a perception check
      When I plan the turn
      Then the answer depends on what the DM charges for it

    Scenario Outline: The DM has named the price
      Given the turn includes <deed>
      And the DM charges a <action> action
      When I plan the turn
      Then the <action> actions needed are 1
      And the standard actions needed plus the move actions needed plus the minor actions needed is 1

      Examples:
        | deed               | action   |
        | an unlisted deed   | standard |
        | an unlisted deed   | move     |
        | an unlisted deed   | minor    |
        | a perception check | standard |
        | a perception check | move     |
        | a perception check | minor    |

    Scenario: A listed deed has its price already
      Given the turn includes an attack
      When I plan the turn
      Then "unlisted" does not apply
      And "perception" does not apply

  Rule: Characters act on their own turn
    That is the usual case. The text's own exceptions are striking a foe who retreats and stepping in front of a friend.

    @clause:turn.own-turn @for:turn,engage,retreat,grab,stand,hide
    Scenario: Nobody usually acts out of turn
      Given it is someone else's turn
      Then it is not allowed: it is someone else's turn, unless the DM makes an exception

    @clause:turn.exception
    Scenario: The DM may make an exception
      Then the DM may rule that "turn.own-turn" is set aside

    @clause:turn.attack-out-of-turn @for:attack
    Scenario: An attack out of turn needs a reason
      Given it is someone else's turn
      Then the verdict says: out of turn, this needs a foe's retreat or the DM's leave

    Scenario: No potion on the ogre's turn
      Given it is someone else's turn
      And the turn includes a potion
      When I plan the turn
      Then it is not allowed
      And "turn.exception" is the DM's call

    Scenario: The DM lets it pass
      Given it is someone else's turn
      And the DM grants "turn.exception"
      When I engage
      Then it is allowed

    Scenario: Striking out of turn
      Given it is someone else's turn
      When I attack
      Then the verdict includes "out of turn"

    Scenario: Striking on one's own turn
      When I attack
      Then "turn.attack-out-of-turn" does not apply
