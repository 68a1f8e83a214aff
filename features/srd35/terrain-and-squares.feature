@for:move,turn
Feature: Terrain and squares
  Source: Combat II > Movement, Position, and Distance

  Rule: Difficult Terrain
    Source: Combat II > Terrain and Obstacles; Special Movement Rules
    Also called: rough terrain, hampered movement, obstacles, rubble, minimum movement
    In brief: Each square costs 2, and each diagonal 3. No running, charging or 5-foot step.

    - Each square of difficult terrain costs 2 squares of movement, and each diagonal 3. You cannot run or charge across
      it, or take a 5-foot step in it.
    - A creature on several kinds of terrain goes by the worst. Flying and incorporeal creatures are not hampered.
    - An obstacle that only hinders costs 2 squares, on top of the square beyond it. It may need a skill check.
    - Poor visibility doubles the cost too. Two doublings make a square cost 4, or 6 on a diagonal. Three make it 8, or
      12.
    - However hampered you are, a full-round action moves you 5 feet, if you can move at all. That is no 5-foot step,
      and it provokes.

    @clause:terrain.hampers @for:move,turn,retreat,attack
    Scenario: Difficult terrain hampers those on foot
      Given the ground is difficult terrain
      And the character is not flying
      And the character is not incorporeal
      Then the terrain hampers the character

    @clause:terrain.doubled
    Scenario Outline: <what> multiplies the cost of each square
      Given <scene>
      Then the doublings of cost +<doublings>

      Examples:
        | id        | what                 | scene                                              | doublings |
        | terrain   | Difficult terrain    | the terrain hampers the character                  | 1         |
        | squeezing | Squeezing            | the character is squeezing                         | 1         |
        | climbing  | Climbing or swimming | the turn includes climbing along or swimming along | 2         |

    @clause:terrain.square
    Scenario Outline: Each square counts as <squares>
      Given the doublings of cost are <doublings>
      Then the cost of a square is <squares>

      Examples:
        | doublings | squares |
        | 1         | 2       |
        | 2         | 4       |
        | 3         | 8       |
        | 4         | 16      |

    Scenario Outline: Twenty feet of hard going
      Given 20 feet to cover
      And <scene>
      When I move
      Then the cost of the move is <feet>

      Examples:
        | scene                                                            | feet |
        | bright light                                                     | 20   |
        | the ground is difficult terrain                                  | 40   |
        | the ground is difficult terrain and the character is flying      | 20   |
        | the ground is difficult terrain and the character is incorporeal | 20   |
        | the character is squeezing                                       | 40   |
        | the ground is difficult terrain and the character is squeezing   | 80   |

    Scenario Outline: A hard climb
      Given 5 feet to cover
      And the turn includes climbing along
      And the ground is difficult terrain
      And the character is <state>
      When I move
      Then the cost of the move is <feet>

      Examples:
        | state         | feet |
        | not squeezing | 40   |
        | squeezing     | 80   |

    Scenario: Half as far through rubble
      Given the ground is difficult terrain
      When I move
      Then the farthest it can go is 15

    Scenario: Does difficult terrain slow a flying creature?
      Answer: No. Flying and incorporeal creatures are not hampered by difficult terrain.

      Given the ground is difficult terrain
      And the character is flying
      When I move
      Then the farthest it can go is 30

  Rule: Diagonals
    Source: Combat II > Measuring Distance
    Also called: diagonal movement, moving diagonally, measuring distance, cutting corners
    In brief: Diagonals cost 5, 10, 5, 10 feet. You cannot cut a wall's corner.

    The first diagonal counts as 1 square, the second as 2, the third as 1, and so on.

    You cannot go diagonally past a corner, even with a 5-foot step. You can go diagonally past a creature, even an
    opponent, and past a pit or the like. If two squares or creatures are equally near, roll to see which counts as the
    nearest.

    @clause:squares.straight
    Scenario: Each square costs 5 feet, or more if it is hampered
      Given the distance to cover is at least 1
      Then the cost of the move goes up by the distance to cover times the cost of a square
      And the cost of the move goes up by the further distance to cover times the cost of a square

    @clause:squares.diagonal
    Scenario: Every second diagonal costs double
      Given the number of diagonal squares is at least 1
      Then the cost of the move goes up by 5 for each full 2 in the half squares

    @clause:squares.halves
    Scenario: A diagonal is half as long again as a square
      Given the number of diagonal squares is at least 1
      Then the half squares are 3 times the number of diagonal squares times the cost of a square

    @clause:squares.corner
    Scenario: A corner cannot be cut
      Given the move cuts a corner
      Then it is not allowed: you cannot move diagonally past a corner, even with a 5-foot step

    Scenario Outline: Counting diagonals
      Given the number of diagonal squares is <squares>
      And the ground is <ground>
      When I move
      Then the cost of the move is <feet>

      Examples:
        | squares | ground                | feet |
        | 1       | not difficult terrain | 5    |
        | 2       | not difficult terrain | 15   |
        | 3       | not difficult terrain | 20   |
        | 4       | not difficult terrain | 30   |
        | 1       | difficult terrain     | 15   |
        | 2       | difficult terrain     | 30   |

    Scenario: Two stretches of one move
      Given 1 feet to cover
      And the further distance to cover is 10
      And the ground is difficult terrain
      When I move
      Then the cost of the move is 22

    Scenario: Does every second diagonal cost double?
      Answer: Yes. Diagonals cost 5 feet and 10 feet by turns.

      Given the number of diagonal squares is 2
      When I move
      Then the cost of the move is 15

    Scenario: Can I move diagonally past a corner?
      Answer: No. You cannot cut a corner, even with a 5-foot step.

      Given the move cuts a corner
      When I move
      Then it is not allowed

    Scenario: Can I move diagonally past an enemy?
      Answer: Yes. You can go diagonally past any creature, though leaving a threatened square still provokes.

      Given the move goes diagonally past the creature
      When I move
      Then it is allowed

  Rule: Squeezing
    Source: Combat II > Terrain and Obstacles > Squeezing
    Also called: squeeze, narrow space, tight space
    In brief: Down to half your width: each square costs 2, and you have -4 to hit and -4 AC.

    You can squeeze through a gap that is at least half as wide as your space. Each square costs 2, and while squeezed
    you have -4 on attack rolls and -4 AC. You can squeeze past an opponent, but not stop in its square.

    A narrower gap takes the Escape Artist skill. You then cannot attack, have -4 AC, and lose your Dexterity bonus to
    AC.

    Scenario: Does squeezing cost double movement?
      Answer: Yes. Each square that you squeeze into or through counts as 2.

      Given the character is squeezing
      And 10 feet to cover
      When I move
      Then the cost of the move is 20

  Rule: Occupied Squares
    Source: Combat II > Moving Through a Square
    Also called: moving through a square, moving through allies, moving through enemies, sharing a square
    In brief: You can pass through friends and the helpless, but not other foes. You cannot stop in a square unless its
    occupant is helpless.

    - You can pass through a friend's square, except on a charge. The friend gives you no cover.
    - You cannot pass through an opponent's, unless it is helpless. A very large helpless creature may cost 2 for each
      square, and a paralyzed one always does.
    - An overrun or the Tumble skill may get you through, though not past a creature that fills its squares completely.
    - You can pass through the square of a creature three sizes larger or smaller than you. We take that to mean three
      or more. You can always pass someone who lets you by.
    - A Tiny or smaller creature can enter or cross any occupied square, and provokes as it does.
    - Otherwise you cannot stop in another creature's square, unless it is helpless. If your move ends where it may not,
      go back to the last legal square, or to a nearer one.

    @clause:occupied.opponent
    Scenario: An opponent blocks its square
      Given the move goes through the creature's square
      And the creature is an opponent
      Then it is not allowed: you cannot move through an opponent's square, except by an overrun or a Tumble check

    @clause:occupied.friend
    Scenario: A friend lets you through
      Given the move goes through the creature's square
      And the creature is a friend
      Then the verdict says: you can pass through a friend's square, but not stop there

    @clause:occupied.ending
    Scenario: You cannot stop in an occupied square
      Given the move ends in the creature's square
      Then it is not allowed: you cannot end your move in another creature's square unless it is helpless

    @clause:occupied.open
    Scenario Outline: A square is open when <case>
      Given <state>
      Then "occupied.opponent" and "occupied.ending" are set aside

      Examples:
        | id       | case                      | state                                     |
        | helpless | its occupant is helpless  | the creature is helpless or dead          |
        | tiny     | the mover is Tiny or less | the character is Tiny, Diminutive or Fine |

    @clause:occupied.sizes
    Scenario Outline: A <mover> mover can pass a creature three sizes from it
      Given the character is <mover>
      And the creature is <other>
      Then "occupied.opponent" is set aside

      Examples:
        | mover      | other                                          |
        | Small      | Fine, Huge, Gargantuan or Colossal             |
        | Medium     | Fine, Diminutive, Gargantuan or Colossal       |
        | Large      | Fine, Diminutive, Tiny or Colossal             |
        | Huge       | Fine, Diminutive, Tiny or Small                |
        | Gargantuan | Fine, Diminutive, Tiny, Small or Medium        |
        | Colossal   | Fine, Diminutive, Tiny, Small, Medium or Large |

    Scenario Outline: Passing an opponent
      Given the move goes through the creature's square
      And the creature is an opponent
      And the character is <mover>
      And the creature is <other>
      When I move
      Then it is <verdict>

      Examples:
        | mover      | other      | verdict     |
        | Fine       | Small      | allowed     |
        | Diminutive | Small      | allowed     |
        | Tiny       | Small      | allowed     |
        | Small      | Fine       | allowed     |
        | Small      | Huge       | allowed     |
        | Small      | Gargantuan | allowed     |
        | Small      | Colossal   | allowed     |
        | Medium     | Fine       | allowed     |
        | Medium     | Diminutive | allowed     |
        | Medium     | Gargantuan | allowed     |
        | Medium     | Colossal   | allowed     |
        | Large      | Fine       | allowed     |
        | Large      | Diminutive | allowed     |
        | Large      | Tiny       | allowed     |
        | Large      | Colossal   | allowed     |
        | Huge       | Fine       | allowed     |
        | Huge       | Diminutive | allowed     |
        | Huge       | Tiny       | allowed     |
        | Huge       | Small      | allowed     |
        | Gargantuan | Fine       | allowed     |
        | Gargantuan | Diminutive | allowed     |
        | Gargantuan | Tiny       | allowed     |
        | Gargantuan | Small      | allowed     |
        | Gargantuan | Medium     | allowed     |
        | Colossal   | Fine       | allowed     |
        | Colossal   | Diminutive | allowed     |
        | Colossal   | Tiny       | allowed     |
        | Colossal   | Small      | allowed     |
        | Colossal   | Medium     | allowed     |
        | Colossal   | Large      | allowed     |
        | Small      | Large      | not allowed |
        | Medium     | Huge       | not allowed |
        | Medium     | Tiny       | not allowed |
        | Large      | Gargantuan | not allowed |
        | Huge       | Colossal   | not allowed |
        | Gargantuan | Large      | not allowed |
        | Colossal   | Huge       | not allowed |
        | Medium     | dead       | allowed     |

    Scenario: Can I move through an ally's square?
      Answer: Yes. You can pass through a friend's square unless you are charging, but you cannot stop there.

      Given the move goes through the creature's square
      And the creature is a friend
      When I move
      Then it is allowed
      And "occupied.friend" applies

    Scenario: Can I move through an enemy's square?
      Answer: No. An opponent blocks its square unless it is helpless or three sizes from you. You may try an overrun or
      a Tumble check.

      Given the move goes through the creature's square
      And the creature is an opponent
      When I move
      Then it is not allowed
      And "occupied.friend" does not apply

    Scenario: Can I move through a helpless enemy's square?
      Answer: Yes. You can pass through a helpless opponent's square, and even stop there.

      Given the move goes through the creature's square
      And the creature is an opponent
      And the creature is helpless
      When I move
      Then it is allowed

    Scenario: Can I end my move in an ally's square?
      Answer: No. You cannot stop in another creature's square unless it is helpless.

      Given the move ends in the creature's square
      And the creature is a friend
      When I move
      Then it is not allowed
      And "occupied.friend" does not apply

    Scenario: Can I end my move in a helpless creature's square?
      Answer: Yes. You can stop in the square of a helpless creature.

      Given the move ends in the creature's square
      And the creature is helpless
      When I move
      Then it is allowed

  Rule: Tumble
    Source: Combat II > Moving Through a Square
    Also called: tumbling, tumble check, tumbling past

    A character who is trained in Tumble may try to tumble through an opponent's square. That never works on a creature
    that fills its squares completely. Tumble is a Dexterity skill, and takes the armor check penalty.

    The skill's own description gives its DCs, and what it does about attacks of opportunity. This book does not have
    the skills.

    @clause:occupied.tumble
    Scenario: A trained tumbler may try to get through
      Given the character is tumbling
      And the move goes through the creature's square
      Then "occupied.opponent" is set aside
      And the verdict says: it takes training in Tumble, and a successful check

    Scenario: Can I tumble through an enemy's square?
      Answer: Yes. If you are trained in Tumble, you may try to tumble through an opponent's square.

      Given the move goes through the creature's square
      And the creature is an opponent
      And the character is tumbling
      When I move
      Then it is allowed
      And the verdict includes "training in Tumble"

    Scenario: Tumbling past nobody
      Given the character is tumbling
      When I move
      Then "occupied.tumble" does not apply
