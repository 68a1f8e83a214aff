Feature: Conditions
  Source: Overview > Conditions

  Conditions usually come from special attacks, and work the same on heroes and their foes. Grabbed has a topic of its own.

  Rule: Dazed
    Source: Overview > Conditions > Dazed

    A dazed character gets one action, of any kind, and attacks badly. As printed, it ends when their next turn starts,
    which is before the one-action limit could matter. It was probably meant to last through that turn. We give the
    printed ending, and apply the limit to anyone who is said to be dazed now.

    @clause:dazed.attack @group:hampered
    Scenario: Dazed spoils attacks
      Given the attacker is dazed
      Then -2 to hit

    @clause:dazed.one-action @for:turn
    Scenario: Dazed allows one action
      Given the character is dazed
      And the standard actions needed plus the move actions needed plus the minor actions needed is more than 1
      Then it is not allowed: a dazed character takes only one action

    @clause:dazed.whole-turn @for:turn,engage,retreat,grab,stand,hide
    Scenario: One action is all that a dazed character gets
      Given the character is dazed
      And it is allowed
      Then the verdict says: a dazed character gets just one action this turn
      And note: It can be a standard, move or minor action.

    @clause:dazed.ends @for:ends @reading
    Scenario: When Dazed ends
      Given the character is dazed
      Then the verdict says: Dazed ends at the start of the character's next turn
      And note: Taken as printed, it is gone before it can limit that turn. It was probably meant to last through it.

    Scenario: A dazed swing
      Given the attacker is dazed
      When I attack
      Then the attack modifier is -2

    Scenario Outline: A dazed turn
      When I ask "turn --condition dazed --do <actions>"
      Then it is <verdict>
      And "dazed.whole-turn" <reminder>

      Examples:
        | actions      | verdict     | reminder       |
        | attack       | allowed     | applies        |
        | stand,attack | not allowed | does not apply |
        | draw,drink   | not allowed | does not apply |

    Scenario: A clear head
      When I engage
      Then "dazed.whole-turn" does not apply

    Scenario: Shaking off a daze
      Given the character is dazed
      When I ask how it ends
      Then the verdict includes "at the start of the character's next turn"
      And another reading would change the answer

  Rule: Stunned
    Source: Overview > Conditions > Stunned

    A stunned character is dazed and open to attack. Its ending has the same oddity as Dazed's.

    @clause:stunned.dazed @for:attack,turn,engage,retreat,grab,stand,hide
    Scenario: Stunned includes Dazed
      Given the character is stunned
      Then the character is dazed

    @clause:stunned.advantage
    Scenario: A stunned target is open to attack
      Given the target is stunned
      Then the target is granting combat advantage

    @clause:stunned.ends @for:ends @reading
    Scenario: When Stunned ends
      Given the character is stunned
      Then the verdict says: Stunned ends at the start of the character's next turn
      And note: Taken as printed, its daze is gone before it can limit that turn. It was probably meant to last through it.

    Scenario: A stunned attacker takes the dazed penalty, once
      Given the attacker is stunned
      When I attack
      Then the attack modifier is -2

    Scenario: Attacking a stunned foe
      Given the target is stunned
      When I attack
      Then the attack modifier is +2

    Scenario: Coming round
      Given the character is stunned
      When I ask how it ends
      Then the verdict includes "Stunned ends at the start"

  Rule: Stress
    Source: Overview > Conditions > Stress

    Pressure spoils attacks and skill checks. No other condition touches a skill check, except Fear by way of this one.

    @clause:stress.attack @group:hampered
    Scenario: Stress spoils attacks
      Given the attacker is stressed
      Then -2 to hit

    @clause:stress.skill
    Scenario: Stress spoils skill checks
      Given the character is stressed
      Then -2 to skill checks

    @clause:stress.ends @for:ends
    Scenario: When Stress ends
      Given the character is stressed
      Then the verdict says: Stress ends with the encounter, or when its cause is removed
      And note: With several causes the penalty is no bigger, but lasts until all are gone.

    Scenario: Attacking under pressure
      Given the attacker is stressed
      When I attack
      Then the attack modifier is -2

    Scenario Outline: Which conditions spoil a check
      Given the character is <state>
      When I make a skill check
      Then the skill modifier is <change>

      Examples:
        | state                | change |
        | stressed             | -2     |
        | afraid               | -2     |
        | stressed and afraid  | -2     |
        | dazed and restricted | 0      |

    Scenario: The pressure lifts
      Given the character is stressed
      When I ask how it ends
      Then the verdict includes "when its cause is removed"

  Rule: Fear
    Source: Overview > Conditions > Fear

    A terrified character is stressed, whoever they face, and is open to attack from the thing that they fear. Nothing
    makes them run.

    @clause:fear.stress @for:attack,hide,spot,skill,escape
    Scenario: Fear includes Stress
      Given the character is afraid
      Then the character is stressed

    @clause:fear.advantage
    Scenario: The target is open to what it fears
      Given the target is afraid
      And the attacker is what the target fears
      Then the target is granting combat advantage

    @clause:fear.needs-the-condition @for:attack
    Scenario: Being feared counts only with the Fear condition
      Given the attacker is what the target fears
      But the target is not afraid
      Then the verdict says: being feared gives combat advantage only if the target has the Fear condition

    @clause:fear.ends @for:ends
    Scenario: When Fear ends
      Given the character is afraid
      Then the verdict says: Fear ends with the encounter, or when its cause is removed
      And note: A cause that is out of the fight is removed. The DM says whether out of sight is enough.

    Scenario Outline: Only the dragon gains from fear of the dragon
      Given the target is afraid
      And the attacker <is> what the target fears
      When I attack
      Then the attack modifier is <change>
      And "fear.needs-the-condition" does not apply

      Examples:
        | is     | change |
        | is     | +2     |
        | is not | 0      |

    Scenario: It matters who is feared
      Given the target is afraid
      When I attack
      Then the answer depends on whether the attacker is what the target fears

    Scenario: A fearsome name is not enough
      Given the attacker is what the target fears
      When I attack
      Then the attack modifier is 0
      And "fear.needs-the-condition" applies

    Scenario: Nobody fears anybody
      When I attack
      Then "fear.needs-the-condition" does not apply

    Scenario: The terror passes
      Given the character is afraid
      When I ask how it ends
      Then the verdict includes "Fear ends with the encounter"

  Rule: Restricted
    Source: Overview > Conditions > Restricted

    A restricted character takes no move actions, even by trading, and attacks badly. We let the unused move be traded
    for a minor action, since what is then taken is not a move.

    @clause:restricted.attack @group:hampered
    Scenario: Restricted spoils attacks
      Given the attacker is restricted
      Then -2 to hit

    @clause:restricted.no-moves @for:turn
    Scenario: Restricted allows no move actions
      Given the character is restricted
      And the move actions needed are at least 1
      Then it is not allowed: a restricted character cannot take move actions

    @clause:restricted.the-rest @for:turn
    Scenario: Restricted leaves the other actions alone
      Given the character is restricted
      And it is allowed
      Then the verdict says: a restricted character can take any action but a move

    @clause:restricted.stuck @for:engage,retreat,stand
    Scenario: Restricted bars anything that takes a move action
      Given the character is restricted
      Then it is not allowed: that takes a move action, and a restricted character has none

    @clause:restricted.trades @for:turn @reading
    Scenario: The unused move can still become a minor action
      Given the character is restricted
      And the minor actions needed are more than 1
      Then note: Only taking a move action is barred.

    @clause:restricted.ends @for:ends
    Scenario: When Restricted ends
      Given the character is restricted
      Then the DM decides: What that takes. A friend's help should serve as well.
      And the verdict says: Restricted ends when its source is ended

    Scenario: Swinging from inside a net
      Given the attacker is restricted
      When I attack
      Then the attack modifier is -2

    Scenario Outline: A turn in a net
      When I ask "turn --condition restricted --do <actions>"
      Then it is <verdict>
      And "restricted.the-rest" <reminder>
      And "restricted.trades" <trade>

      Examples:
        | actions           | verdict     | reminder       | trade          |
        | stand             | not allowed | does not apply | does not apply |
        | draw,attack       | allowed     | applies        | does not apply |
        | draw,drink,attack | allowed     | applies        | applies        |

    Scenario: The same turn, out of the net
      When I ask "turn --do draw,drink,attack"
      Then "restricted.trades" does not apply
      And "restricted.the-rest" does not apply

    Scenario: No way to close in
      Given the character is restricted
      When I engage
      Then it is not allowed

    Scenario: Cutting the net
      Given the character is restricted
      When I ask how it ends
      Then "restricted.ends" is the DM's call

  Rule: Prone
    Source: Overview > Conditions > Prone

    Someone on the ground is open to melee attacks. Lying down changes nothing about shots, or about their own attacks.
    The text does not bar moving while prone.

    @clause:prone.advantage
    Scenario: A prone target is open to melee attacks
      Given a prone target
      And a melee attack
      Then the target is granting combat advantage

    @clause:prone.ranged @for:attack
    Scenario: Prone makes no difference to a shot
      Given a prone target
      And a ranged attack
      Then note: It neither helps nor hinders, however close the shooter is.

    @clause:prone.stand @for:stand
    Scenario: Getting up
      Given the character is prone
      And it is allowed
      Then the verdict says: standing up takes a move action, and ends Prone
      And note: It is not a retreat, so it draws no attack.

    @clause:prone.moving @for:engage,retreat
    Scenario: Nothing bars moving while prone
      Given the character is prone
      Then the DM decides: Whether the character must stand up first. The text does not say.

    @clause:prone.cost
    Scenario: The cost of standing up
      Given the turn includes standing up
      Then each standing up costs a move action

    @clause:prone.ends @for:ends
    Scenario: When Prone ends
      Given the character is prone
      Then the verdict says: Prone ends when the character spends a move action to stand up

    @clause:prone.stuck @for:ends
    Scenario: A restricted character cannot get up
      Given the character is prone and restricted
      Then the verdict says: there is no standing up until Restricted has ended

    Scenario Outline: Attacking someone on the ground
      Given a <kind> attack
      And the target is <state>
      When I attack
      Then the attack modifier is <change>
      And "prone.ranged" <reminder>

      Examples:
        | kind   | state     | change | reminder       |
        | melee  | prone     | +2     | does not apply |
        | ranged | prone     | 0      | applies        |
        | ranged | not prone | 0      | does not apply |

    Scenario: Fighting from the ground costs nothing
      Given a melee attack
      And a prone attacker
      When I attack
      Then the attack modifier is 0

    Scenario: Back on one's feet
      When I stand up
      Then the verdict includes "takes a move action"

    Scenario: Already standing
      Given the character is not prone
      When I stand up
      Then "prone.stand" does not apply

    Scenario Outline: Crawling away
      Given the character is <state>
      When I retreat
      Then it is allowed
      And "prone.moving" <call>

      Examples:
        | state     | call             |
        | prone     | is the DM's call |
        | not prone | does not apply   |

    Scenario: Netted on the floor
      Given the character is restricted
      When I stand up
      Then it is not allowed
      And "prone.stand" does not apply

    Scenario: Standing and striking
      Given the turn includes standing up and an attack
      When I plan the turn
      Then "turn.pay" says "the move action pays for standing up"

    Scenario: Striking from where one lies
      Given the turn includes an attack
      When I plan the turn
      Then "prone.cost" does not apply

    Scenario Outline: How to stop being prone
      Given the character is <state>
      When I ask how it ends
      Then "prone.ends" <ending>
      And "prone.stuck" <stuck>

      Examples:
        | state                | ending         | stuck          |
        | prone                | applies        | does not apply |
        | prone and restricted | applies        | applies        |
        | restricted           | does not apply | does not apply |

  Rule: Surprised
    Source: Overview > Conditions > Surprised

    Someone caught unawares is open to attack, but loses no turn.

    @clause:surprised.advantage
    Scenario: A surprised target is open to attack
      Given the target is surprised
      Then the target is granting combat advantage

    @clause:surprised.ends @for:ends
    Scenario: When Surprised ends
      Given the character is surprised
      Then the verdict says: Surprised ends at the start of the character's next turn
      And note: As a fight opens, that is their first turn.

    Scenario: Catching a sentry off guard
      Given the target is surprised
      When I attack
      Then the attack modifier is +2

    Scenario: The sentry recovers
      Given the character is surprised
      When I ask how it ends
      Then the verdict includes "Surprised ends at the start"

  Rule: Different conditions add up
    The text has no rule on stacking. Dazed, Stress and Restricted each carry a penalty, and we add any two or all three.
    Stunned and Fear have none of their own, so they add nothing to Dazed and Stress.

    @clause:conditions.add @for:attack @reading
    Scenario: Penalties from different conditions add together
      Given the attacker is dazed or stressed
      And the attacker is dazed or restricted
      And the attacker is stressed or restricted
      Then note: Each counts once, however many times it is caused.

    Scenario Outline: Piling them on
      Given the attacker is <state>
      When I attack
      Then the attack modifier is <change>
      And "conditions.add" <stacking>

      Examples:
        | state                               | change | stacking       |
        | dazed and stunned                   | -2     | does not apply |
        | stressed and afraid                 | -2     | does not apply |
        | restricted                          | -2     | does not apply |
        | dazed, stunned, stressed and afraid | -4     | applies        |
        | dazed and restricted                | -4     | applies        |
        | stressed and restricted             | -4     | applies        |
        | dazed, stressed and restricted      | -6     | applies        |

    Scenario: With no condition, there is nothing to end
      When I ask how it ends
      Then the verdict includes "Name one of this game's conditions"
