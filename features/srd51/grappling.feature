Feature: Grappling and shoving
  Source: Combat > Making an Attack > Grappling

  Rule: The target can be at most one size larger

    @clause:grapple.size @for:grapple,shove
    Scenario Outline: Too big for a <size> attacker
      Given the attacker is <size>
      And the target is <too big>
      Then it is not allowed: the target is two or more sizes larger

      Examples:
        | size   | too big                           |
        | Tiny   | Medium, Large, Huge or Gargantuan |
        | Small  | Large, Huge or Gargantuan         |
        | Medium | Huge or Gargantuan                |
        | Large  | Gargantuan                        |

    Scenario Outline: Size against size
      Given the attacker is <attacker>
      And the target is <target>
      When I grapple
      Then it is <allowed>

      Examples:
        | attacker | target     | allowed     |
        | Tiny     | Small      | allowed     |
        | Tiny     | Medium     | not allowed |
        | Tiny     | Large      | not allowed |
        | Tiny     | Huge       | not allowed |
        | Tiny     | Gargantuan | not allowed |
        | Small    | Medium     | allowed     |
        | Small    | Large      | not allowed |
        | Small    | Huge       | not allowed |
        | Small    | Gargantuan | not allowed |
        | Medium   | Large      | allowed     |
        | Medium   | Huge       | not allowed |
        | Medium   | Gargantuan | not allowed |
        | Large    | Huge       | allowed     |
        | Large    | Gargantuan | not allowed |
        | Huge     | Gargantuan | allowed     |

  Rule: The target must be in reach, and a grapple needs a hand

    @clause:grapple.hand @for:grapple
    Scenario: A grapple needs a free hand
      Given the attacker has no free hand
      Then it is not allowed: a grapple needs a free hand

    @clause:grapple.reach @for:grapple,shove
    Scenario: Arms reach 5 feet
      Given the reach is not given
      And the target is beyond 5 feet
      Then it is not allowed: the target is out of reach

    Scenario Outline: Hands and reach
      When I ask "<question>"
      Then it is <allowed>

      Examples:
        | question                         | allowed     |
        | grapple                          | allowed     |
        | grapple --no-free-hand           | not allowed |
        | shove --no-free-hand             | allowed     |
        | shove --distance 5               | allowed     |
        | shove --distance 6               | not allowed |
        | grapple --distance 10 --reach 10 | allowed     |

  Rule: Each is a contest of ability checks
    A grapple or a shove replaces one attack of the Attack action. There is no attack roll, so only what changes
    ability checks counts.

    @clause:grapple.how @for:grapple
    Scenario: A grapple is a contest
      Then the verdict says: Strength (Athletics) against the target's choice of Athletics or Acrobatics. A win leaves it grappled
      And note: It replaces one attack of the Attack action.

    @clause:shove.how @for:shove
    Scenario: A shove is a contest
      Source: Combat > Making an Attack > Shoving a Creature
      Then the verdict says: Strength (Athletics) against the target's choice of Athletics or Acrobatics. A win knocks it prone or pushes it 5 feet
      And note: It replaces one attack of the Attack action.

    @clause:escape.how @for:escape
    Scenario: An escape is a contest
      Then the verdict says: it takes an action, and Athletics or Acrobatics against the grappler's Strength (Athletics)

    Scenario Outline: The contests
      When I ask "<question>"
      Then the roll <result>
      And the verdict includes "<words>"

      Examples:
        | question                    | result           | words                  |
        | grapple --attacker prone    | is normal        | leaves it grappled     |
        | shove --attacker poisoned   | has Disadvantage | knocks it prone        |
        | escape --condition grappled | is normal        | against the grappler's |

  Rule: There is no need to escape from the incapacitated
    Source: Conditions > Grappled

    @clause:escape.over @for:escape
    Scenario: An incapacitated grappler has let go
      Given the enemy is incapacitated
      Then the verdict says: no escape is needed, since a grapple ends when the grappler is incapacitated

    @clause:escape.needless
    Scenario: The grapple is over already
      Given "escape.over" applies
      Then "escape.how" is set aside

    Scenario: The grappler is stunned
      Given the enemy is stunned
      When I try to escape
      Then the verdict includes "escape is needed"
      And "escape.how" is set aside by "escape.needless"

  Rule: Dragging someone is slow

    @clause:grapple.drag @for:retreat,turn
    Scenario: Dragging a grappled creature
      Given the character is grappling
      Then note: Speed is halved, unless the one held is at least two sizes smaller.

    Scenario Outline: Hauling a prisoner away
      Given the character <is> grappling
      When I retreat
      Then "grapple.drag" <result>

      Examples:
        | is     | result         |
        | is     | says "halved"  |
        | is not | does not apply |
